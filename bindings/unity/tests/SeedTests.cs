using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using Delvegen;
using static Check;

static class SeedTests
{
    public static void TheCatalogueHolds()
    {
        var lines = File.ReadLines(Root + "/crates/delvegen/tests/catalogue.tsv").Where(line => !line.StartsWith("#"));
        True(lines.Any(), "the catalogue has lines");
        foreach (string[] fields in lines.Select(line => line.Split('\t')))
        {
            using var recipe = Recipe.Preset(fields[0]);
            foreach (string[] pair in fields[2].Split(';').Where(pair => pair != "-").Select(pair => pair.Split('=', 2)))
                recipe.Set(pair[0], pair[1]);
            string json = new Generator(recipe).Generate(ulong.Parse(fields[1])).ToJson();
            byte[] hash = SHA256.Create().ComputeHash(Encoding.UTF8.GetBytes(json));
            Equal(fields[3], string.Concat(hash.Select(part => part.ToString("x2"))));
        }
    }

    public static void SeedsAreNumbersOrText()
    {
        using var generator = new Generator("bsp");
        Equal(generator.Generate(42).ToJson(), generator.Generate(" 42 ").ToJson());
        Equal(generator.Generate("-5").Seed, generator.Generate(-5).Seed);
        True(generator.Generate("地牢").Seed != generator.Generate("地下").Seed, "any script is a seed");
    }

    public static void TypedValuesDoNotDependOnTheCulture()
    {
        var (usual, commas) = (CultureInfo.CurrentCulture, (CultureInfo)CultureInfo.InvariantCulture.Clone());
        commas.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = commas;
        var typed = Recipe.Parse("{}").Set("corridors.loops", 0.3f).Set("rooms.roughness", 0.00001).Set("width", 90)
            .Set("rooms.size", 4, 9).Set("spawn[0].kind", "rat").Set("spawn[0].count", 1).Set("spawn[0].blocks", true);
        CultureInfo.CurrentCulture = usual;
        var written = Recipe.Parse("width = 90\ncorridors.loops = 0.3\nrooms = { roughness = 0.00001, size = [4, 9] }\n"
            + "spawn = [{ kind = 'rat', count = 1, blocks = true }]");
        Equal(written.ToJson(), typed.ToJson());
        Equal(written.ToJson(), Recipe.Parse(typed.ToToml()).ToJson());
    }

    public static void ASaveGivesTheDungeonAndItsRecipeBack()
    {
        string save = new Generator("grid").Generate(ulong.MaxValue).ToJson();
        using var loaded = Dungeon.FromJson(save);
        loaded.Verify();
        Equal(save, loaded.ToJson());
        Equal(save, new Generator(loaded.CopyGivenRecipe()).Generate(loaded.Seed).ToJson());
    }

    public static void TheFloorBelowChoosesItsOwnDefaults()
    {
        using var above = new Generator(Recipe.Parse("layout = 'grid'")).Generate(1);
        int RoomsBelow(Recipe recipe) => new Generator(recipe.Set("level", 10)).Generate(1).Rooms.Count;
        True(RoomsBelow(above.CopyGivenRecipe()) > 2 * RoomsBelow(above.CopyRecipe()), "the count follows the level");
    }

    public static void Utf16IsRead()
    {
        byte[] Utf16(string text) => Encoding.Unicode.GetBytes("\ufeff" + text);
        using var dungeon = new Generator(Recipe.Parse(Utf16("width = 50 # 地牢"))).Generate(1);
        Equal((50, dungeon.ToJson()), (dungeon.Width, Dungeon.FromJson(Utf16(dungeon.ToJson())).ToJson()));
    }

    public static void AFileAsPeopleSaveItLoads()
    {
        string folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"地牢 {Guid.NewGuid()}")).FullName;
        File.WriteAllText(folder + "/厅.txt", "##D##\r\n#...#\r\nD...D\r\n#...#\r\n##D##\r\n");
        File.WriteAllText(
            folder + "/墓.toml",
            "[[prefab]]\r\nfile = '厅.txt'\r\n[[special]]\r\nrole = '王'\r\nprefabs = ['厅']\r\n",
            new UTF8Encoding(encoderShouldEmitUTF8Identifier: true));
        using var recipe = Recipe.Load(folder + "/墓.toml");
        Directory.Delete(folder, recursive: true);
        Equal("厅", new Generator(recipe).Generate(1).Rooms.Single(room => room.Role == "王").Prefab);
    }
}
