#nullable enable
using System.Collections.Generic;
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>The doors and the corridor that join rooms.</summary>
    public sealed class Passage
    {
        internal unsafe Passage(int id, DelvegenPassage* passage, Records records)
        {
            Id = id;
            Rooms = Records.Pick(records.Rooms, passage->rooms);
            Doors = Records.Pick(records.Doors, passage->doors);
            Tiles = Records.Points(passage->tiles);
            IsSecret = passage->secret != 0;
        }

        /// <summary>Its index in <see cref="Dungeon.Passages"/>.</summary>
        public int Id { get; }

        /// <summary>The rooms that it joins.</summary>
        public IReadOnlyList<Room> Rooms { get; }

        /// <summary>Its doors: one for each room, or one for both where they share a wall.</summary>
        public IReadOnlyList<Door> Doors { get; }

        /// <summary>Its door and corridor tiles, nearest its first door first.</summary>
        public IReadOnlyList<TilePoint> Tiles { get; }

        /// <summary>Whether one of its doors is secret.</summary>
        public bool IsSecret { get; }
    }
}
