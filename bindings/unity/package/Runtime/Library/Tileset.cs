#nullable enable
using System;
using System.Collections.Generic;
using Delvegen.Interop;
using static Delvegen.Interop.Imports;

namespace Delvegen
{
    /// <summary>An image of square tiles, and which of them stands for what.</summary>
    public sealed unsafe class Tileset : IDisposable
    {
        internal readonly Handle<DelvegenTileset> Handle;
        readonly int margin, spacing;

        Tileset(DelvegenTileset* pointer)
        {
            Handle = new Handle<DelvegenTileset>(pointer, tileset => delvegen_tileset_free((DelvegenTileset*)tileset));
            var info = delvegen_tileset_info(pointer);
            Png = new ReadOnlySpan<byte>(info->png, checked((int)info->png_size)).ToArray();
            (TileSize, Columns, Rows) = (info->tile_size, info->columns, info->rows);
            (margin, spacing) = (info->margin, info->spacing);
            GC.KeepAlive(Handle);
        }

        /// <summary>The image, as a PNG file.</summary>
        public byte[] Png { get; }

        /// <summary>The side of a tile, in pixels.</summary>
        public int TileSize { get; }

        /// <summary>The tiles in a row of the image.</summary>
        public int Columns { get; }

        /// <summary>The rows of tiles in the image.</summary>
        public int Rows { get; }

        /// <summary>The 16-pixel tileset that comes with delvegen.</summary>
        public static Tileset BuiltIn() => new Tileset(delvegen_tileset_built_in());

        /// <summary>Opens a tileset's TOML file, a Tiled tileset, or a PNG in the built-in tileset's layout.</summary>
        public static Tileset Load(string path)
        {
            fixed (byte* utf8 = Native.Utf8(path, nameof(path)))
                return new Tileset(delvegen_tileset_load(utf8));
        }

        /// <summary>Reads a tileset written in TOML, with the PNG that it names, touching no file.</summary>
        public static Tileset Parse(string toml, byte[]? png = null)
        {
            fixed (byte* utf8 = Native.Utf8(toml, nameof(toml)), image = png)
                return new Tileset(delvegen_tileset_parse(utf8, image, (ulong)(png?.Length ?? 0)));
        }

        /// <summary>The same, from the TOML file's bytes: UTF-8, or UTF-16 with a byte-order mark.</summary>
        public static Tileset Parse(ReadOnlySpan<byte> file, byte[]? png = null) => Parse(Native.Decode(file), png);

        /// <summary>The pixels from the image's left and top edges to the tile with this number.</summary>
        public (int Left, int Top) Corner(int tile)
        {
            if (tile < 0 || tile >= Columns * Rows)
                throw new ArgumentOutOfRangeException(nameof(tile));
            return (margin + tile % Columns * (TileSize + spacing), margin + tile / Columns * (TileSize + spacing));
        }

        /// <summary>The layers that draw a dungeon, bottom first.</summary>
        /// <param name="dungeon">What to draw.</param>
        /// <param name="forPlayers">Leave out secret doors, hidden rooms and traps.</param>
        public IReadOnlyList<TileLayer> Paint(Dungeon dungeon, bool forPlayers = false)
        {
            using var map = (dungeon ?? throw new ArgumentNullException(nameof(dungeon))).Handle.Borrow();
            using var tileset = Handle.Borrow();
            var tiles = new short[DELVEGEN_PAINT_LAYERS * dungeon.Area];
            fixed (short* first = tiles)
                Native.Check(delvegen_tileset_paint(
                    tileset.Pointer, map.Pointer, Native.Flag(forPlayers), first, (ulong)tiles.Length));
            return Records.List(DELVEGEN_PAINT_LAYERS, index => new TileLayer(
                Native.Text(delvegen_paint_layer_name(index)), tiles.AsMemory(index * dungeon.Area, dungeon.Area)));
        }

        /// <summary>What it has no picture for, when it paints this dungeon.</summary>
        public IReadOnlyList<Warning> Warnings(Dungeon dungeon)
        {
            using var map = (dungeon ?? throw new ArgumentNullException(nameof(dungeon))).Handle.Borrow();
            using var tileset = Handle.Borrow();
            var warnings = Native.Check(delvegen_tileset_warnings(tileset.Pointer, map.Pointer));
            try { return Warning.All(warnings); }
            finally { delvegen_warnings_free(warnings); }
        }

        /// <summary>Frees its native memory now.</summary>
        public void Dispose() => Handle.Dispose();
    }

    /// <summary>One layer of a painted dungeon.</summary>
    public sealed class TileLayer
    {
        readonly Memory<short> tiles;

        internal TileLayer(string name, Memory<short> tiles) => (Name, this.tiles) = (name, tiles);

        /// <summary>"floor", "terrain", "shadows", "walls", "fixtures" (doors and stairs) or "things".</summary>
        public string Name { get; }

        /// <summary>A tile of the tileset for each tile of the map, row by row, or -1 for none.</summary>
        public Span<short> Tiles => tiles.Span;
    }
}
