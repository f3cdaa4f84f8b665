#nullable enable
using System;

namespace Delvegen.Interop
{
    /// <summary>A dungeon's records, copied out at once and linked to each other.</summary>
    internal sealed unsafe class Records
    {
        public readonly Room[] Rooms, MainPath;
        public readonly Door[] Doors;
        public readonly Passage[] Passages;
        public readonly Entity[] Entities;
        public readonly TerrainKind[] TerrainKinds;

        public Records(DelvegenDungeon* dungeon)
        {
            var info = Imports.delvegen_dungeon_info(dungeon);
            var mainPath = Native.Check(Imports.delvegen_dungeon_main_path(dungeon));
            Rooms = List(info->room_count, id => new Room(id, Imports.delvegen_dungeon_room(dungeon, id)));
            Doors = List(info->door_count, id => new Door(id, Imports.delvegen_dungeon_door(dungeon, id), this));
            Passages = List(
                info->passage_count, id => new Passage(id, Imports.delvegen_dungeon_passage(dungeon, id), this));
            foreach (var room in Rooms)
                room.Link(Imports.delvegen_dungeon_room(dungeon, room.Id), this);
            MainPath = Pick(Rooms, *mainPath);
            Entities = List(info->entity_count, id => new Entity(Imports.delvegen_dungeon_entity(dungeon, id)));
            TerrainKinds = List(
                info->terrain_kind_count, id => new TerrainKind(Imports.delvegen_dungeon_terrain_kind(dungeon, id)));
        }

        public static T[] List<T>(int count, Func<int, T> item)
        {
            var items = count == 0 ? Array.Empty<T>() : new T[count];
            for (int index = 0; index < count; index++)
                items[index] = item(index);
            return items;
        }

        public static T[] Pick<T>(T[] all, DelvegenIds list) => List(list.count, index => all[list.ids[index]]);

        public static TilePoint[] Points(DelvegenPoints list) =>
            List(list.count, index => new TilePoint(list.points[index]));
    }
}
