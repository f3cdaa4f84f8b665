using System.Collections.Generic;
using System.Linq;
using Delvegen;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Check;

static class TilemapTests
{
    public static void APlanIsThePaintingWithItsRowsFlipped()
    {
        using var dungeon = new Generator("bsp").Generate(1);
        using var tileset = Tileset.BuiltIn();
        var (plan, painted) = (new TilemapPlan(dungeon, tileset), tileset.Paint(dungeon));
        Equal("floor terrain shadows walls fixtures things", string.Join(" ", plan.Layers.Select(layer => layer.Name)));
        for (int y = 0; y < dungeon.Height; y++)
            for (int x = 0; x < dungeon.Width; x++)
            {
                int flipped = (dungeon.Height - 1 - y) * dungeon.Width + x;
                bool isSecret = dungeon.DoorAt(x, y)?.Kind == DoorKind.Secret;
                Equal(!dungeon.IsWalkable(x, y) || isSecret, plan.Solid[flipped]);
                for (int layer = 0; layer < painted.Count; layer++)
                {
                    int expected = isSecret && layer == 4 ? -1 : painted[layer].Tiles[y * dungeon.Width + x];
                    Equal(expected, plan.Layers[layer].Tiles[flipped]);
                }
            }
    }

    public static void AnArtistsDoorGivesWayToAnObject()
    {
        using var recipe = Recipe.Load(Root + "/crates/delvegen-formats/tests/tomb/tomb.toml");
        using var dungeon = new Generator(recipe).Generate(1);
        using var tileset = Tileset.BuiltIn().WithArt(dungeon);
        Equal(150, tileset.Animations.First().Last().Milliseconds);
        var (plain, plan) = (new TilemapPlan(dungeon, tileset), new TilemapPlan(dungeon, tileset, "door.closed".Equals));
        int Decor(TilemapPlan of, TilePoint at) =>
            of.Layers.First(layer => layer.Name == "art decor").Tiles[at.Y * of.Width + at.X];
        True(plan.Placements.Count > 0, "there are closed doors");
        True(plan.Placements.All(door => Decor(plain, door.Cell) >= 0 && Decor(plan, door.Cell) < 0), "no door is left");
    }

    public static void AnObjectTakesThePlaceOfItsPictureAndCollider()
    {
        using var dungeon = new Generator("bsp").Generate(1);
        var layerOf = new Dictionary<string, int> { ["chest"] = 5, ["exit"] = 4, ["door.secret"] = 3 };
        var plain = new TilemapPlan(dungeon, Tileset.BuiltIn());
        var plan = new TilemapPlan(dungeon, Tileset.BuiltIn(), layerOf.ContainsKey);
        Equal(3, plan.Placements.Select(placement => placement.Kind).Distinct().Count());
        foreach (var placement in plan.Placements)
        {
            int index = placement.Cell.Y * plan.Width + placement.Cell.X, layer = layerOf[placement.Kind];
            Equal(placement.Entity?.Position ?? placement.Door?.Tiles[0] ?? dungeon.Exit, plan.Flip(placement.Cell));
            True(plain.Layers[layer].Tiles[index] >= 0 && plan.Layers[layer].Tiles[index] == -1, "no picture is left");
            True(!plan.Solid[index] && plan.Layers[0].Tiles[index] >= 0, "there is open floor beneath");
        }
    }

    public static void ADoorWithNoFrameTakesNoObject()
    {
        using var generator = new Generator("regions");
        using var dungeon = Enumerable.Range(0, 100).Select(seed => generator.Generate((ulong)seed))
            .First(one => one.Doors.Any(door => !door.Framed));
        var plan = new TilemapPlan(dungeon, Tileset.BuiltIn(), "door.open".Equals);
        var archways = dungeon.Doors.Where(door => door.Kind == DoorKind.Open && door.Framed);
        True(plan.Placements.Select(placement => placement.Door).Distinct().SequenceEqual(archways), "only archways");
        True(dungeon.Breaches.Count > 0, "a lake has taken a wall");
        foreach (var breach in dungeon.Breaches)
        {
            var (terrain, cell) = (dungeon.TerrainAt(breach.Position.X, breach.Position.Y), plan.Flip(breach.Position));
            Equal((terrain.Name, terrain.Blocks), (breach.Terrain, plan.Solid[cell.Y * plan.Width + cell.X]));
        }
    }

    public static void GatesTakeObjects()
    {
        using var dungeon = PlayerTests.Gates();
        string pit = "terrain." + dungeon.TerrainKinds.Single(kind => kind.CrossedWith != null).Name;
        var plan = new TilemapPlan(dungeon, Tileset.BuiltIn(), new[] { "warp", "door.shortcut", pit }.Contains);
        var placed = plan.Placements.ToLookup(placement => placement.Kind);
        Equal((6, 10), (placed["warp"].Count(placement => placement.Warp != null), placed[pit].Count()));
        Equal(dungeon.DoorAt(15, 9), placed["door.shortcut"].Single().Door);
        True(placed[pit].All(placement => !plan.Solid[placement.Cell.Y * plan.Width + placement.Cell.X]), "no pit collides");
    }

    public static void AnOwnTilesetGivesItsOwnNumbersAndCorners()
    {
        using var own = Tileset.Parse(
            "image = 'own.png'\ntile_size = 8\nmargin = 1\nspacing = 2\nfloor = 3\nwall = 5", Tileset.BuiltIn().Png);
        using var dungeon = new Generator("bsp").Generate(1);
        Equal(3, own.Paint(dungeon)[0].Tiles[dungeon.Start.Y * dungeon.Width + dungeon.Start.X]);
        Equal((21, 11), own.Corner(own.Columns + 2));
    }

    public static void TheComponentPaintsAndPlaces()
    {
        var map = new GameObject("map").AddComponent<DungeonTilemap>();
        map.overrides.Add(new DungeonTilemap.Setting { key = "width", value = "90" });
        map.prefabs.Add(new DungeonTilemap.KindPrefab { kind = "key", prefab = new GameObject("key") });
        var keys = new List<(Vector3 At, Entity Key)>();
        map.Placed += (instance, placement) => keys.Add((instance.transform.position, placement.Entity));
        map.Generate();

        True(keys.Count > 0, "keys are placed");
        foreach (var (at, key) in keys)
            Equal(new Vector3(key.Position.X + 0.5f, map.Dungeon.Height - key.Position.Y - 0.5f, 0), at);
        var level = map.transform.Children.Single();
        var walls = level.Children.Single(child => child.gameObject.name == "walls").GetComponent<Tilemap>();
        var (tileset, corner) = (Tileset.BuiltIn(), (Tile)walls.Blocks.Single()[0]);
        var (left, top) = tileset.Corner(tileset.Paint(map.Dungeon)[3].Tiles[(map.Dungeon.Height - 1) * 90]);
        Equal(new Rect(left, tileset.Rows * 16 - top - 16, 16, 16), corner.sprite.rect);

        map.preset = "castle";
        Throws<DelvegenException>("castle", map.Generate);
        True(!level.gameObject.IsDestroyed, "an error leaves the old level");
        map.preset = "bsp";
        map.Generate();
        True(level.gameObject.IsDestroyed && corner.IsDestroyed && corner.sprite.IsDestroyed, "the old level is freed");
    }

    public static void TheComponentLogsWarnings()
    {
        var map = new GameObject("map").AddComponent<DungeonTilemap>();
        map.recipe = new TextAsset { bytes = System.Text.Encoding.Unicode.GetBytes("\ufefflocks.keys = ['iron']") };
        Debug.Warnings.Clear();
        map.Generate();
        True(Debug.Warnings.Single().Contains("locks.keys"), "the warning names its key");

        var dungeon = new Generator(Recipe.Parse("spawn = [{ kind = 'zorp' }]")).Generate(1);
        Equal("entity.zorp", dungeon.Export("tmx").Warnings.Single().Keys.Single());
        map.Show(dungeon);
        map.prefabs.Add(new DungeonTilemap.KindPrefab { kind = "zorp", prefab = new GameObject("zorp") });
        map.Show(dungeon);
        Equal(1, Debug.Warnings.Count(message => message.Contains("entity.zorp")));
    }

    public static void TheManualsScriptPutsThePlayerAtTheStart()
    {
        var stairs = new GameObject("stairs").AddComponent<Stairs>();
        stairs.map = new GameObject("map").AddComponent<DungeonTilemap>();
        stairs.player = new GameObject("player").transform;
        stairs.GoDown();
        Equal(stairs.map.WorldPosition(stairs.map.Dungeon.Start), stairs.player.position);
    }
}
