#nullable enable
using System.Collections.Generic;
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>What it takes to pass a door.</summary>
    public enum DoorKind
    {
        /// <summary>An archway.</summary>
        Open = (int)DelvegenDoorKind.Open,
        /// <summary>Anyone can open it.</summary>
        Closed = (int)DelvegenDoorKind.Closed,
        /// <summary>It needs its key.</summary>
        Locked = (int)DelvegenDoorKind.Locked,
        /// <summary>It looks like wall.</summary>
        Secret = (int)DelvegenDoorKind.Secret,
    }

    /// <summary>A straight run of tiles where a passage meets a room.</summary>
    public sealed class Door
    {
        readonly Records records;
        readonly int passage;

        internal unsafe Door(int id, DelvegenDoor* door, Records records)
        {
            this.records = records;
            passage = door->passage;
            Id = id;
            Kind = (DoorKind)door->kind;
            Facing = (Direction)door->facing;
            Key = Native.TextOrNull(door->key);
            Bounds = new TileRect(door->bounds);
            Room = records.Rooms[door->room];
        }

        /// <summary>Its index in <see cref="Dungeon.Doors"/>.</summary>
        public int Id { get; }

        /// <summary>What it takes to pass.</summary>
        public DoorKind Kind { get; }

        /// <summary>The way that one walks through it to leave <see cref="Room"/>.</summary>
        public Direction Facing { get; }

        /// <summary>The name of a locked door's key.</summary>
        public string? Key { get; }

        /// <summary>The box of its tiles.</summary>
        public TileRect Bounds { get; }

        /// <summary>Its tiles, left to right or top to bottom.</summary>
        public IReadOnlyList<TilePoint> Tiles => Records.List(
            Bounds.Width * Bounds.Height, i => new TilePoint(Bounds.X + i % Bounds.Width, Bounds.Y + i / Bounds.Width));

        /// <summary>The room that it opens. Where one door joins two rooms, this is the first of its passage.</summary>
        public Room Room { get; }

        /// <summary>The passage that it is part of.</summary>
        public Passage Passage => records.Passages[passage];
    }
}
