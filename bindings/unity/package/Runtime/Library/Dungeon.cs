#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using Delvegen.Interop;
using static Delvegen.Interop.Imports;

namespace Delvegen
{
    /// <summary>
    /// One floor of a dungeon. It never changes, and any thread may read it. Whatever was read from it stays valid
    /// after it is disposed of.
    /// </summary>
    public sealed unsafe partial class Dungeon : IDisposable
    {
        internal readonly Handle<DelvegenDungeon> Handle;
        readonly int startRoom, exitRoom;
        Linked? linked;
        Room[]? mainPath;

        delegate T Reader<T>(Dungeon self, DelvegenDungeon* dungeon);

        internal Dungeon(DelvegenDungeon* pointer)
        {
            Handle = new Handle<DelvegenDungeon>(pointer, dungeon => delvegen_dungeon_free((DelvegenDungeon*)dungeon));
            var info = delvegen_dungeon_info(pointer);
            (Seed, Width, Height) = (info->seed, info->width, info->height);
            (Start, Exit) = (new TilePoint(info->start), new TilePoint(info->exit));
            (startRoom, exitRoom) = (info->start_room, info->exit_room);
            (GridColumns, GridRows) = (info->grid_columns, info->grid_rows);
            // A span of native memory would dangle once the dungeon was collected. The copy also tells the collector
            // how big the dungeon is.
            tiles = new ReadOnlySpan<TileKind>(info->tiles, Area).ToArray();
            GC.KeepAlive(Handle);
        }

        /// <summary>The seed that made it.</summary>
        public ulong Seed { get; }

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }

        /// <summary>The tile where the player starts.</summary>
        public TilePoint Start { get; }

        /// <summary>The tile that leads to the next floor.</summary>
        public TilePoint Exit { get; }

        /// <summary>The columns of cells in a grid layout, or 0.</summary>
        public int GridColumns { get; }

        /// <summary>The rows of cells in a grid layout, or 0.</summary>
        public int GridRows { get; }

        /// <summary>The rooms on a shortest way from the start to the exit, ignoring locks and secret doors.</summary>
        public IReadOnlyList<Room> MainPath => Once(ref mainPath, (self, dungeon) =>
            Records.Pick(self.Linked.Rooms, *Native.Check(delvegen_dungeon_main_path(dungeon))));

        /// <summary>The room that holds the start.</summary>
        public Room StartRoom => Rooms[startRoom];

        /// <summary>The room that holds the exit.</summary>
        public Room ExitRoom => Rooms[exitRoom];

        /// <summary>Steps with which a new <see cref="Player"/> wins, or null if an edited dungeon cannot be won.</summary>
        public IReadOnlyList<TilePoint>? WinningSteps
        {
            get
            {
                using var dungeon = Handle.Borrow();
                return Records.Steps(delvegen_dungeon_winning_steps(dungeon.Pointer));
            }
        }

        internal Linked Linked => Once(ref linked, (self, dungeon) => new Linked(self, dungeon));

        /// <summary>Reads a saved dungeon.</summary>
        public static Dungeon FromJson(string json)
        {
            fixed (byte* utf8 = Native.Utf8(json, nameof(json)))
                return new Dungeon(delvegen_dungeon_from_json(utf8));
        }

        /// <summary>Reads a saved dungeon from its file's bytes: UTF-8, or UTF-16 with a byte-order mark.</summary>
        public static Dungeon FromJson(ReadOnlySpan<byte> file) => FromJson(Native.Decode(file));

        /// <summary>The dungeon's save, on one line. Every later release can read it.</summary>
        public string ToJson()
        {
            using var dungeon = Handle.Borrow();
            return Native.Take(delvegen_dungeon_to_json(dungeon.Pointer));
        }

        /// <summary>A copy of the recipe that made it, with defaults filled in.</summary>
        public Recipe CopyRecipe()
        {
            using var dungeon = Handle.Borrow();
            return new Recipe(delvegen_dungeon_recipe(dungeon.Pointer));
        }

        /// <summary>A copy of the recipe as its designer gave it. Start from this one to make another floor.</summary>
        public Recipe CopyGivenRecipe()
        {
            using var dungeon = Handle.Borrow();
            return new Recipe(delvegen_dungeon_given_recipe(dungeon.Pointer));
        }

        /// <summary>Throws if a guarantee does not hold. This is for saves that were edited.</summary>
        public void Verify()
        {
            using var dungeon = Handle.Borrow();
            Native.Check(delvegen_dungeon_verify(dungeon.Pointer));
        }

        /// <summary>The metric of this name, such as "loops" or "entity.chest".</summary>
        public double Metric(string name)
        {
            using var dungeon = Handle.Borrow();
            double value;
            fixed (byte* utf8 = Native.Utf8(name, nameof(name)))
                Native.Check(delvegen_dungeon_metric(dungeon.Pointer, utf8, &value));
            return value;
        }

        /// <summary>Turns the dungeon into a file in memory, of a format such as "text", "png" or "tmx".</summary>
        public ExportedFile Export(string format, ExportOptions? options = null)
        {
            using var dungeon = Handle.Borrow();
            using var tileset = options?.Tileset is { } own ? own.Handle.Borrow() : default;
            byte[] json = Native.Utf8(options?.ToJson() ?? "{}", nameof(options));
            fixed (byte* utf8Format = Native.Utf8(format, nameof(format)), utf8Options = json)
            {
                var files = Native.Check(
                    delvegen_dungeon_export(dungeon.Pointer, utf8Format, utf8Options, tileset.Pointer));
                try { return new ExportedFile(files, 0); }
                finally { delvegen_files_free(files); }
            }
        }

        /// <summary>Frees its native memory now.</summary>
        public void Dispose() => Handle.Dispose();

        /// <summary>Reads on first use. Threads that race all end up with the same objects.</summary>
        T Once<T>(ref T? kept, Reader<T> read) where T : class
        {
            if (Volatile.Read(ref kept) == null)
            {
                using var dungeon = Handle.Borrow();
                Interlocked.CompareExchange(ref kept, read(this, dungeon.Pointer), null);
            }
            return kept!;
        }
    }
}
