using System;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Delvegen;
using static Check;

static class LifetimeTests
{
    public static void WhatWasReadOutlivesItsDungeon()
    {
        var generator = new Generator("bsp");
        var dungeon = generator.Generate(1);
        generator.Dispose();
        Throws<ObjectDisposedException>("Delvegen.Generator", () => generator.Generate(1));
        var room = dungeon.StartRoom;
        var tiles = dungeon.Tiles;
        dungeon.Dispose();
        dungeon.Dispose();
        Equal(TileKind.Floor, tiles.ToArray()[room.Anchor.Y * dungeon.Width + room.Anchor.X]);
        True(room.Neighbours[0].Neighbours.Contains(room), "the rooms are still linked");
        Throws<ObjectDisposedException>("Delvegen.Dungeon", () => dungeon.ToJson());
    }

    public static void ThreadsShareAGeneratorAndKeepTheirOwnErrors()
    {
        using var generator = new Generator("scatter");
        var alone = Enumerable.Range(0, 64).Select(seed => generator.Generate(seed).ToJson()).ToList();
        Parallel.For(0, alone.Count, seed =>
        {
            Equal(alone[seed], generator.Generate(seed).ToJson());
            Throws<DelvegenException>($"\"keep{seed}\"", () => Recipe.Preset($"keep{seed}"));
        });
    }

    public static void MemoryStaysFlatOverAMillionDungeons()
    {
        using var generator = new Generator(Recipe.Parse("width = 32\nheight = 20"));
        long early = ResidentKiBAfter(generator, 0, 250_000), late = ResidentKiBAfter(generator, 250_000, 1_000_000);
        Console.WriteLine($"memory: {early} KiB after 250,000 dungeons, {late} KiB after a million");
        // Leaking only the dungeons that are not disposed of would take over 100 MiB.
        True(late - early < 24 * 1024, "memory stays flat");
    }

    static long ResidentKiBAfter(Generator generator, int first, int end)
    {
        for (int seed = first; seed < end; seed++)
        {
            var dungeon = generator.Generate(seed);
            True(dungeon.Tiles.Length == 32 * 20, "the tiles are read");
            if (seed % 64 == 0)
                True(dungeon.Rooms.Count > 0 && dungeon.ToJson().Length > 0, "the records are read");
            if (seed % 8 != 0)
                dungeon.Dispose();
            // How much garbage the runtime lets pile up depends on the processor's cache.
            if (seed % 10_000 == 9_999)
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
        }
        string line = File.ReadLines("/proc/self/status").Single(line => line.StartsWith("VmRSS:"));
        return long.Parse(string.Concat(line.Where(char.IsDigit)));
    }
}
