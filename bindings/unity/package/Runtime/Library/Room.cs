#nullable enable
using System;
using System.Collections.Generic;
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>One connected piece of floor.</summary>
    public sealed class Room
    {
        internal unsafe Room(int id, DelvegenRoom* room)
        {
            Id = id;
            Role = Native.Text(room->role);
            Prefab = Native.TextOrNull(room->prefab);
            Name = Native.TextOrNull(room->name);
            Bounds = new TileRect(room->bounds);
            Anchor = new TilePoint(room->anchor);
            Depth = room->depth < 0 ? null : room->depth;
            IsHidden = room->hidden != 0;
            IsDeadEnd = room->dead_end != 0;
            IsOnMainPath = room->on_main_path != 0;
            Cells = Records.Points(room->cells);
        }

        /// <summary>Its index in <see cref="Dungeon.Rooms"/>.</summary>
        public int Id { get; }

        /// <summary>"start", "normal", or a special room's role.</summary>
        public string Role { get; }

        /// <summary>The name of the recipe's prefab that it was drawn from.</summary>
        public string? Prefab { get; }

        /// <summary>The name of its node in a graph layout.</summary>
        public string? Name { get; }

        /// <summary>The smallest box around its floor.</summary>
        public TileRect Bounds { get; }

        /// <summary>One of its floor tiles, near the middle.</summary>
        public TilePoint Anchor { get; }

        /// <summary>The fewest passages from the start room, ignoring locks. A hidden room has none.</summary>
        public int? Depth { get; }

        /// <summary>Whether only secret doors lead to it.</summary>
        public bool IsHidden { get; }

        /// <summary>Whether exactly one of its passages has no secret door.</summary>
        public bool IsDeadEnd { get; }

        /// <summary>Whether it is on <see cref="Dungeon.MainPath"/>.</summary>
        public bool IsOnMainPath { get; }

        /// <summary>The rooms one passage away, through secret doors too.</summary>
        public IReadOnlyList<Room> Neighbours { get; private set; } = Array.Empty<Room>();

        /// <summary>The doors in its walls.</summary>
        public IReadOnlyList<Door> Doors { get; private set; } = Array.Empty<Door>();

        /// <summary>The passages that leave it.</summary>
        public IReadOnlyList<Passage> Passages { get; private set; } = Array.Empty<Passage>();

        /// <summary>The column and row of each of its cells in a grid layout.</summary>
        public IReadOnlyList<TilePoint> Cells { get; }

        /// <summary>Its door slots in a grid layout.</summary>
        public IReadOnlyList<DoorSlot> Slots { get; private set; } = Array.Empty<DoorSlot>();

        /// <inheritdoc/>
        public override string ToString() => $"{Role} room {Id}";

        internal unsafe void Link(DelvegenRoom* room, Records records)
        {
            Neighbours = Records.Pick(records.Rooms, room->neighbours);
            Doors = Records.Pick(records.Doors, room->doors);
            Passages = Records.Pick(records.Passages, room->passages);
            Slots = Records.List(room->slot_count, index => new DoorSlot(room->slots[index], records));
        }
    }

    /// <summary>The middle of an outer side of a grid room's cell, where a door can be.</summary>
    public readonly struct DoorSlot
    {
        internal DoorSlot(DelvegenDoorSlot slot, Records records)
        {
            Cell = new TilePoint(slot.cell);
            Side = (Direction)slot.side;
            Door = slot.door < 0 ? null : records.Doors[slot.door];
        }

        /// <summary>The cell's column and row.</summary>
        public TilePoint Cell { get; }

        /// <summary>The side of the cell.</summary>
        public Direction Side { get; }

        /// <summary>The room's door there, if it has one.</summary>
        public Door? Door { get; }
    }
}
