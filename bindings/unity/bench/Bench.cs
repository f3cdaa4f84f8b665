// Times generating a dungeon and reading its tiles from C#, in turns with the same batch in Rust.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using Delvegen;

const int WarmUp = 50, Rounds = 400;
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
    double rustBefore = 0, sharpBefore = 0;
    for (int round = -WarmUp; round < Rounds; round++)
    {
        if (round == 0)
            (rustBefore, sharpBefore) = (Busy(peer), Busy(Process.GetCurrentProcess()));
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
    // The quickest batch leaves out other programs' noise, but collections too. Processor time has those.
    double busy = (Busy(Process.GetCurrentProcess()) - sharpBefore) / (Busy(peer) - rustBefore);
    double least = sharp.Min() / rust.Min(), micros = 1e6 / seeds;
    peer.StandardInput.Close();
    Console.WriteLine($"{name,-24} Rust {rust.Min() * micros,8:F1} us   C# {sharp.Min() * micros,8:F1} us   "
        + $"{least:F2} times ({busy:F2} by processor time)");
}

// User and system ticks. Mono's TotalProcessorTime is always 0 for another process.
static double Busy(Process process) =>
    File.ReadAllText($"/proc/{process.Id}/stat").Split(") ")[1].Split(' ').Skip(11).Take(2).Sum(long.Parse);
