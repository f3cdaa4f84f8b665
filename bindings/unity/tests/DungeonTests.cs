using System;
using System.Linq;
using System.Text.RegularExpressions;
using Delvegen;
using static Check;

static class DungeonTests
{
    public static void RecordsAgreeWithTheSave()
    {
        foreach (string preset in Recipe.Presets)
        {
            using var dungeon = new Generator(preset).Generate(7);
            string save = dungeon.ToJson();
            void Saved(string text) => True(save.Contains(text), $"{preset} has {text}");
            string Pair(TilePoint at) => $"[{at.X},{at.Y}]";

            Saved(string.Join("\",\"", Enumerable.Range(0, dungeon.Height).Select(y =>
                string.Concat(Enumerable.Range(0, dungeon.Width).Select(x => "#.+D"[(int)dungeon.TileAt(x, y)])))));
            Saved($"\"start\":{Pair(dungeon.Start)},\"exit\":{Pair(dungeon.Exit)}");
            foreach (var room in dungeon.Rooms)
                Saved($"\"id\":{room.Id},\"role\":\"{room.Role}\",\"x\":{room.Bounds.X},\"y\":{room.Bounds.Y},"
                    + $"\"width\":{room.Bounds.Width},\"height\":{room.Bounds.Height},\"anchor\":{Pair(room.Anchor)}");
            foreach (var door in dungeon.Doors)
            {
                Saved($"\"id\":{door.Id},\"kind\":\"{door.Kind.ToString().ToLowerInvariant()}\"");
                Saved($"\"tiles\":[{string.Join(",", door.Tiles.Select(Pair))}]");
            }
            foreach (var passage in dungeon.Passages)
                Saved($"\"id\":{passage.Id},\"rooms\":[{string.Join(",", passage.Rooms.Select(room => room.Id))}],"
                    + $"\"doors\":[{string.Join(",", passage.Doors.Select(door => door.Id))}]");
            Equal(dungeon.Metric("entities"), dungeon.Entities.Count);
            Equal(dungeon.Metric("dead_ends"), dungeon.Rooms.Count(room => room.IsDeadEnd));
        }
    }

    public static void RecordsAreLinked()
    {
        using var dungeon = new Generator("grid").Generate(3);
        Equal(dungeon.StartRoom, dungeon.RoomAt(dungeon.Start.X, dungeon.Start.Y));
        Equal((dungeon.ExitRoom, dungeon.ExitRoom.Depth), (dungeon.MainPath.Last(), dungeon.MainPath.Count - 1));
        foreach (var door in dungeon.Doors)
        {
            Equal(door, dungeon.DoorAt(door.Bounds.X, door.Bounds.Y));
            True(door.Passage.Doors.Contains(door) && door.Room.Doors.Contains(door), "a door is listed");
            True(door.Passage.Tiles.Contains(door.Tiles[0]), "a passage covers its doors");
            True(door.Room.Slots.Any(slot => slot.Door == door && slot.Side == door.Facing), "a door has its slot");
            Equal(door.Kind == DoorKind.Locked, dungeon.Entities.Any(key => key.Key != null && key.Key == door.Key));
        }
        Equal((dungeon.StartRoom, 0), (dungeon.LockZones[0].Rooms[0], dungeon.LockZones[0].Keys.Count));
        Equal(dungeon.Rooms.Count, dungeon.LockZones.Sum(zone => zone.Rooms.Count));
        foreach (var entity in dungeon.Entities)
            Equal(entity, dungeon.EntityAt(entity.Position.X, entity.Position.Y));
        True(dungeon.Rooms.SelectMany(room => room.Cells).All(cell => cell.X < dungeon.GridColumns), "cells fit");
        Equal((TileKind.Wall, null, false), (dungeon.TileAt(-1, 2), dungeon.RoomAt(9999, 0), dungeon.IsWalkable(0, -1)));
    }

    public static void LayersAgreeWithTheTiles()
    {
        using var recipe = Recipe.Parse("terrain = [{ name = 'lava', coverage = 0.2, blocks = true }]");
        using var dungeon = new Generator(recipe).Generate(1);
        var (walls, kinds, lava) = (dungeon.WallMasks(), dungeon.WallKinds(), dungeon.TerrainMasks(Autotile.Edges));
        var (tiles, walkable) = (dungeon.Tiles.ToArray(), dungeon.Walkable.ToArray());
        for (int i = 0; i < walls.Length; i++)
        {
            bool isWall = tiles[i] == TileKind.Wall;
            bool isLava = dungeon.TerrainAt(i % dungeon.Width, i / dungeon.Width)?.Name == "lava";
            Equal((isWall, isLava), (walls[i] != Dungeon.NoMask, lava[i] < 16));
            Equal((!isWall && !isLava, walls[i] == 46), (walkable[i], kinds[i] == 2));
        }
        True(lava.Any(mask => mask < 16), "there is lava");
        Equal("0 1 2", string.Join(" ", dungeon.FloorVariants(3).Distinct().OrderBy(variant => variant)));
    }

    public static void PropertiesKeepTheirTypes()
    {
        using var recipe = Recipe.Parse(
            "[[spawn]]\nkind = '龙'\ncount = 1\nproperties = { hp = 2.5, asleep = true, says = 'hi', loot = [1, 2] }");
        var dragon = new Generator(recipe).Generate(1).Entities.Single();
        Equal("龙", dragon.Kind);
        var values = dragon.Properties;
        Equal<(object, object, object, object)>(
            (2.5, true, "hi", "[1,2]"), (values["hp"], values["asleep"], values["says"], values["loot"]));
    }

    public static void WholeNumbersStayWhole()
    {
        using var recipe = Recipe.Parse(
            "[[spawn]]\nkind = 'chest'\nproperties = { gold = -200, id = 9007199254740993, weight = 2.0 }");
        var values = new Generator(recipe).Generate(1).Entities.Single().Properties;
        Equal((-200, 9007199254740993, 2.0), ((int)values["gold"], (long)values["id"], (double)values["weight"]));
    }

    public static void TheFloorBelowStartsAtTheExitAbove()
    {
        var above = new Generator("bsp").Generate(1);
        Equal(above.Exit, new Generator(Recipe.Preset("bsp").Set("start", above.Exit)).Generate(2).Start);
    }

    public static void ExportsTakeOptions()
    {
        using var dungeon = new Generator("bsp").Generate(1);
        var map = dungeon.Export("tmx", new ExportOptions { Name = "墓 one" });
        Equal("墓 one.tmx", map.Name);
        True(map.Text.Contains($"source=\"{map.Companions.Single().Name}\""), "the map names its companion");
        var every = new ExportOptions
        {
            Style = "tiles", Players = true, Scale = 16, Grid = false, Numbers = false, Legend = false, Colour = false,
            Tileset = Tileset.BuiltIn(),
        };
        byte[] forPlayers = dungeon.Export("png", every).Bytes;
        every.Players = false;
        byte[] png = dungeon.Export("png", every).Bytes;
        Equal((16 * dungeon.Width, false), (png[18] << 8 | png[19], png.SequenceEqual(forPlayers)));
        Throws<DelvegenException>("no style", () => dungeon.Export("png", new ExportOptions { Style = "\"oil\\" }));
    }

    public static void ThePackageHasTheLibrarysVersion()
    {
        string manifest = System.IO.File.ReadAllText(Root + "/bindings/unity/package/package.json");
        Equal(Generator.Version, Regex.Match(manifest, "\"version\": \"(.*)\"").Groups[1].Value);
    }
}
