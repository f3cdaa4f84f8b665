#nullable enable
using System;
using System.Runtime.InteropServices;
using Delvegen.Interop;
using static Delvegen.Interop.Imports;

namespace Delvegen
{
    /// <summary>What a tile is.</summary>
    public enum TileKind : byte
    {
        /// <summary>Solid.</summary>
        Wall = (byte)DelvegenTile.Wall,
        /// <summary>Part of a room.</summary>
        Floor = (byte)DelvegenTile.Floor,
        /// <summary>Part of a passage.</summary>
        Corridor = (byte)DelvegenTile.Corridor,
        /// <summary>Where a passage meets a room.</summary>
        Door = (byte)DelvegenTile.Door,
    }

    /// <summary>A way to number a tile by the neighbours that it joins.</summary>
    public enum Autotile
    {
        /// <summary>0 to 46, for a 47-tile set: the place of the tile's mask among all blob masks, ascending.</summary>
        Blob = (int)DelvegenAutotile.Blob,
        /// <summary>The sum of N=1, NE=2, E=4 and so on to NW=128. A corner counts only with both its edges.</summary>
        BlobMask = (int)DelvegenAutotile.BlobMask,
        /// <summary>0 to 15, for a 16-tile set: the sum of N=1, E=2, S=4 and W=8.</summary>
        Edges = (int)DelvegenAutotile.Edges,
    }

    public sealed unsafe partial class Dungeon
    {
        /// <summary>Stands in a layer of autotile numbers where there is nothing to draw.</summary>
        public const byte NoMask = DELVEGEN_NO_MASK;

        readonly TileKind[] tiles;
        byte[]? terrain, walkable;
        int[]? roomIds;

        delegate DelvegenStatus Filler(DelvegenDungeon* dungeon, byte* layer, ulong capacity);

        /// <summary>The layer of tiles. In every layer, the tile at x, y is item y * Width + x.</summary>
        public ReadOnlySpan<TileKind> Tiles => tiles;

        /// <summary>The terrain layer: 0 for none, or 1 more than an index into <see cref="TerrainKinds"/>.</summary>
        public ReadOnlySpan<byte> Terrain => TerrainLayer;

        /// <summary>The layer of room ids: -1 for every tile that is not floor, and for breaches.</summary>
        public ReadOnlySpan<int> RoomIds => RoomLayer;

        /// <summary>The layer of tiles where a player can stand. Doors of every kind count as walkable.</summary>
        public ReadOnlySpan<bool> Walkable => MemoryMarshal.Cast<byte, bool>(WalkableLayer.AsSpan());

        internal int Area => Width * Height;

        // The library reads arrays, as Mono 6.8 cannot index a ReadOnlySpan from a netstandard2.1 build.
        byte[] TerrainLayer => terrain ??= ReadTerrain();

        int[] RoomLayer => roomIds ??= ReadRoomIds();

        byte[] WalkableLayer =>
            walkable ??= Fill((dungeon, layer, capacity) => delvegen_dungeon_walkable(dungeon, layer, capacity));

        /// <summary>The tile at a point. Outside the map, all is wall.</summary>
        public TileKind TileAt(int x, int y) => At(tiles, x, y, TileKind.Wall);

        /// <summary>Whether a player can stand at a point: it is no wall, and nothing blocks it.</summary>
        public bool IsWalkable(int x, int y) => At(WalkableLayer, x, y, (byte)0) != 0;

        /// <summary>The terrain at a point.</summary>
        public TerrainKind? TerrainAt(int x, int y) =>
            At(TerrainLayer, x, y, (byte)0) is > 0 and var code ? TerrainKinds[code - 1] : null;

        /// <summary>The room whose floor is at a point.</summary>
        public Room? RoomAt(int x, int y) => At(RoomLayer, x, y, -1) is >= 0 and var id ? Rooms[id] : null;

        /// <summary>The door that covers a point.</summary>
        public Door? DoorAt(int x, int y)
        {
            using var dungeon = Handle.Borrow();
            return delvegen_dungeon_door_at(dungeon.Pointer, x, y) is >= 0 and var id ? Doors[id] : null;
        }

        /// <summary>The warp that has an end at a point.</summary>
        public Warp? WarpAt(int x, int y)
        {
            using var dungeon = Handle.Borrow();
            return delvegen_dungeon_warp_at(dungeon.Pointer, x, y) is >= 0 and var id ? Warps[id] : null;
        }

        /// <summary>The entity that stands at a point.</summary>
        public Entity? EntityAt(int x, int y)
        {
            using var dungeon = Handle.Borrow();
            return delvegen_dungeon_entity_at(dungeon.Pointer, x, y) is >= 0 and var id ? Entities[id] : null;
        }

        /// <summary>The layer of wall numbers, with <see cref="NoMask"/> for every other tile.</summary>
        /// <param name="numbering">How to number them.</param>
        /// <param name="hideSecretDoors">Secret doors count as wall.</param>
        /// <param name="skipRock">Solid rock does not count, so walls join only each other, like a fence.</param>
        public byte[] WallMasks(
            Autotile numbering = Autotile.Blob, bool hideSecretDoors = false, bool skipRock = false) =>
            Fill((dungeon, layer, capacity) => delvegen_dungeon_wall_masks(
                dungeon, (int)numbering, Native.Flag(hideSecretDoors), Native.Flag(skipRock), layer, capacity));

        /// <summary>A layer: 0 for an open tile, 1 for wall that touches one, and 2 for the rock beyond.</summary>
        public byte[] WallKinds(bool hideSecretDoors = false) => Fill((dungeon, layer, capacity) =>
            delvegen_dungeon_wall_kinds(dungeon, Native.Flag(hideSecretDoors), layer, capacity));

        /// <summary>The layer of terrain numbers, with <see cref="NoMask"/> where there is none.</summary>
        public byte[] TerrainMasks(Autotile numbering = Autotile.Blob) => Fill((dungeon, layer, capacity) =>
            delvegen_dungeon_terrain_masks(dungeon, (int)numbering, layer, capacity));

        /// <summary>A layer of numbers below <paramref name="count"/>, to choose among pictures of floor.</summary>
        public byte[] FloorVariants(byte count) =>
            Fill((dungeon, layer, capacity) => delvegen_dungeon_floor_variants(dungeon, count, layer, capacity));

        T At<T>(T[] layer, int x, int y, T outside) =>
            x >= 0 && x < Width && y >= 0 && y < Height ? layer[y * Width + x] : outside;

        byte[] Fill(Filler filler)
        {
            using var dungeon = Handle.Borrow();
            var layer = new byte[Area];
            fixed (byte* first = layer)
                Native.Check(filler(dungeon.Pointer, first, (ulong)layer.Length));
            return layer;
        }

        byte[] ReadTerrain()
        {
            using var dungeon = Handle.Borrow();
            return new ReadOnlySpan<byte>(Native.Check(delvegen_dungeon_terrain(dungeon.Pointer)), Area).ToArray();
        }

        int[] ReadRoomIds()
        {
            using var dungeon = Handle.Borrow();
            return new ReadOnlySpan<int>(Native.Check(delvegen_dungeon_room_ids(dungeon.Pointer)), Area).ToArray();
        }
    }
}
