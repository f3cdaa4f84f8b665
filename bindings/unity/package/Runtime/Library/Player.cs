#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Delvegen.Interop;
using static Delvegen.Interop.Imports;

namespace Delvegen
{
    /// <summary>
    /// A player on a level: where they stand, what they hold, and what they have opened. No play of a generated level
    /// leaves them unable to win.
    /// </summary>
    public sealed unsafe class Player : IDisposable
    {
        readonly Handle<DelvegenPlayer> handle;
        readonly Linked linked;
        readonly IReadOnlyList<Key> keys;

        delegate T Call<T>(DelvegenPlayer* player);

        /// <summary>A player at the start, with the keys that are carried.</summary>
        public Player(Dungeon dungeon)
        {
            Dungeon = dungeon ?? throw new ArgumentNullException(nameof(dungeon));
            // Steps refer to these records. They are read now, so that the dungeon may be disposed of.
            (linked, keys, _) = (dungeon.Linked, dungeon.Keys, dungeon.Entities);
            using var level = dungeon.Handle.Borrow();
            handle = new Handle<DelvegenPlayer>(
                delvegen_player_new(level.Pointer), player => delvegen_player_free((DelvegenPlayer*)player));
        }

        /// <summary>The level that is played.</summary>
        public Dungeon Dungeon { get; }

        /// <summary>The tile that they stand on.</summary>
        public TilePoint Position => Use(player => new TilePoint(delvegen_player_info(player)->position));

        /// <summary>The steps on which they have moved.</summary>
        public int Steps => Use(player => delvegen_player_info(player)->steps);

        /// <summary>Whether they have reached the exit. They may walk on.</summary>
        public bool HasWon => Use(player => delvegen_player_info(player)->has_won != 0);

        /// <summary>The number of each key and item that they hold, by name. Switches are left out.</summary>
        public IReadOnlyDictionary<string, int> Inventory => Use(player =>
            Records.Pick(keys, delvegen_player_info(player)->inventory)
                .ToDictionary(key => key.Name, key => Count(key.Name)));

        /// <summary>
        /// Tries one step, such as 0, -1 for north. A diagonal one needs the recipe's movement to be eight_way. It
        /// opens doors, takes keys, works switches and takes warps. A step that is barred changes nothing.
        /// </summary>
        public Step Step(int dx, int dy) =>
            Use(player => new Step(Native.Check(delvegen_player_step(player, dx, dy)), linked));

        /// <summary>What would come of a step, without taking it.</summary>
        public Step Peek(int dx, int dy) =>
            Use(player => new Step(Native.Check(delvegen_player_peek(player, dx, dy)), linked));

        /// <summary>The fewest steps with which they walk into a tile, spending no key on the way, or null.</summary>
        public IReadOnlyList<TilePoint>? RouteTo(int x, int y) =>
            Use(player => Records.Steps(delvegen_player_route_to(player, x, y)));

        /// <summary>How many of a key they hold. A switch that was worked counts 1.</summary>
        public int Count(string key) => Use(player =>
        {
            fixed (byte* utf8 = Native.Utf8(key, nameof(key)))
                return Native.Check(delvegen_player_count(player, utf8));
        });

        /// <summary>Whether a door stands open: it is an archway, they have passed it, or its switch was worked.</summary>
        public bool IsOpen(Door door) => Use(player => delvegen_player_is_open(player, door.Id) == 1);

        /// <summary>Whether they have taken the key, or worked the switch, that an entity gives.</summary>
        public bool HasTaken(Entity entity) => Use(player => delvegen_player_has_taken(player, entity.Id) == 1);

        /// <summary>Hands them a key, as a game does with those that are found elsewhere. Only spent keys add up.</summary>
        public void Give(string key, int count = 1)
        {
            if (count < 0)
                throw new ArgumentOutOfRangeException(nameof(count));
            using var player = handle.Borrow();
            lock (handle)
                fixed (byte* utf8 = Native.Utf8(key, nameof(key)))
                    Native.Check(delvegen_player_give(player.Pointer, utf8, (uint)count));
        }

        /// <summary>Frees its native memory now.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>A call frees the result of the one before, so threads take turns.</summary>
        T Use<T>(Call<T> call)
        {
            using var player = handle.Borrow();
            lock (handle)
                return call(player.Pointer);
        }
    }
}
