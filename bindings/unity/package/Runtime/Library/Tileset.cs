#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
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
            var frames = new ReadOnlySpan<DelvegenFrame>(info->frames, info->frame_count).ToArray();
            Animations = frames.ToLookup(frame => frame.tile, frame => (frame.shows, (int)frame.milliseconds));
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

        /// <summary>The frames of each animated tile in the rooms' art, by the tile that layers hold.</summary>
        public ILookup<int, (int Tile, int Milliseconds)> Animations { get; }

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

        /// <summary>A new tileset with the art of this dungeon's rooms too. It serves every dungeon of that recipe.</summary>
        public Tileset WithArt(Dungeon dungeon)
        {
            using var map = (dungeon ?? throw new ArgumentNullException(nameof(dungeon))).Handle.Borrow();
            using var tileset = Handle.Borrow();
            return new Tileset(delvegen_tileset_with_art(tileset.Pointer, map.Pointer));
        }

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
            return Layers(delvegen_painting_new(tileset.Pointer, map.Pointer, Native.Flag(forPlayers)), dungeon.Area);
        }

        /// <summary>The same, once these doors have been opened.</summary>
        public IReadOnlyList<TileLayer> PaintOpened(Dungeon dungeon, IEnumerable<Door> doors)
        {
            using var map = (dungeon ?? throw new ArgumentNullException(nameof(dungeon))).Handle.Borrow();
            using var tileset = Handle.Borrow();
            var ids = doors.Select(door => door.Id).ToArray();
            fixed (int* first = ids)
                return Layers(delvegen_painting_opened(tileset.Pointer, map.Pointer, first, (uint)ids.Length), dungeon.Area);
        }

        static IReadOnlyList<TileLayer> Layers(DelvegenPainting* painting, int area)
        {
            Native.Check(painting);
            try
            {
                var layers = new List<TileLayer>();
                DelvegenPaintedLayer* next;
                while ((next = delvegen_painting_layer(painting, layers.Count)) != null)
                    layers.Add(new TileLayer(Native.Text(next->name), new ReadOnlySpan<short>(next->tiles, area).ToArray()));
                return layers.AsReadOnly();
            }
            finally { delvegen_painting_free(painting); }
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

        /// <summary>
        /// "floor", "terrain", "shadows", "walls", "fixtures" (doors and stairs), "things", or for a layer of the rooms'
        /// art, "art" and the artist's name for it.
        /// </summary>
        public string Name { get; }

        /// <summary>A tile of the tileset for each tile of the map, row by row, or -1 for none.</summary>
        public Span<short> Tiles => tiles.Span;
    }
}
