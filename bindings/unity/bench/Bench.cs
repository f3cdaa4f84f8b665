// Times generating a dungeon and reading its tiles from C#, in turns with the same batch in Rust.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using Delvegen;

const int Rounds = 200;
Console.WriteLine(System.Runtime.InteropServices.RuntimeInformation.FrameworkDescription);
Compare("bare bsp, 80 x 40", Recipe.Parse("{}"), 500);
Compare("bare bsp, 256 x 256", Recipe.Parse("width = 256\nheight = 256"), 25);
Compare("bare bsp, 1024 x 1024", Recipe.Parse("width = 1024\nheight = 1024"), 3);
foreach (string preset in Recipe.Presets)
    Compare(preset + " preset", Recipe.Preset(preset), 20);

void Compare(string name, Recipe recipe, int seeds)
{
    var start = new ProcessStartInfo(args[0]) { RedirectStandardInput = true, RedirectStandardOutput = true };
    start.UseShellExecute = false;
    using var peer = Process.Start(start);
    using var generator = new Generator(recipe);
    peer.StandardInput.WriteLine(recipe.ToJson().Replace('\n', ' '));
    List<double> rust = new List<double>(), sharp = new List<double>();
    for (int round = 0; round < Rounds; round++)
    {
        peer.StandardInput.WriteLine(seeds);
        rust.Add(double.Parse(peer.StandardOutput.ReadLine(), CultureInfo.InvariantCulture));
        var clock = Stopwatch.StartNew();
        for (int seed = 0; seed < seeds; seed++)
        {
            using var dungeon = generator.Generate(seed);
            if (dungeon.Tiles.IsEmpty || dungeon.TileAt(dungeon.Start.X, dungeon.Start.Y) != TileKind.Floor)
                throw new InvalidOperationException("The start is not floor.");
        }
        sharp.Add(clock.Elapsed.TotalSeconds);
    }
    peer.StandardInput.Close();

    // The least leaves out other programs' noise, but collections too. The mean has both.
    double least = sharp.Min() / rust.Min(), mean = sharp.Sum() / rust.Sum(), micros = 1e6 / seeds;
    Console.WriteLine($"{name,-24} Rust {rust.Min() * micros,8:F1} us   C# {sharp.Min() * micros,8:F1} us   "
        + $"{least:F2} times ({mean:F2} by the mean)");
}
