using System;
using Delvegen;
using static Check;

static class ErrorTests
{
    public static void ABadRecipeSaysWhereAndWhatToChange()
    {
        var error = Throws<DelvegenException>("line 2, column 3: hieght", () => Recipe.Parse("width = 80\n  hieght = 4"));
        Equal((ErrorKind.Invalid, 2, 3, "hieght"), (error.Kind, error.Line.Value, error.Column.Value, error.Keys[0]));
        True(error.Help.Contains("height"), "the help names the nearest key");
        Equal(null, Throws<DelvegenException>("castle", () => new Generator("castle")).Line);
        Throws<DelvegenException>("missing.toml", () => Recipe.Load("missing.toml"));
        Throws<DelvegenException>("corridors.loops", () => Recipe.Preset("bsp").Set("corridors.loops", double.NaN));
    }

    public static void ARecipeThatCannotBeMetIsNoFit()
    {
        using var recipe = Recipe.Parse("width = 30\nheight = 30").Set("rooms.count", 900);
        Equal(ErrorKind.NoFit, Throws<DelvegenException>("rooms.count", () => new Generator(recipe)).Kind);
        Equal(30, new Generator(recipe.Unset("rooms.count")).Generate(1).Width);
    }

    public static void AKeyThatDoesNothingIsWarnedOf()
    {
        var warnings = new Generator(Recipe.Parse("layout = 'grid'\nrooms.size = 5")).Warnings;
        Equal((1, "rooms.size", 2), (warnings.Count, warnings[0].Keys[0], warnings[0].Line.Value));
        Equal(0, new Generator("grid").Warnings.Count);
    }

    public static void AFaultyOptionIsNamed()
    {
        using var dungeon = new Generator("bsp").Generate(1);
        var error = Throws<DelvegenException>("oil", () => dungeon.Export("png", new ExportOptions { Style = "oil" }));
        Equal("style: there is no style \"oil\"; use ink, tiles, minimap or mission", error.Message);
    }

    public static void AnEditedSaveIsBroken()
    {
        string save = new Generator(Recipe.Parse("spawn = [{ kind = 'rat', count = 2 }]")).Generate(1).ToJson();
        using var edited = Dungeon.FromJson(save.Replace("\"count\":2", "\"count\":3"));
        Equal(ErrorKind.Broken, Throws<DelvegenException>("rat", edited.Verify).Kind);
    }

    public static void NullAndEmptyArgumentsAreRefused()
    {
        using var recipe = Recipe.Preset("bsp");
        using var generator = new Generator(recipe);
        using var dungeon = generator.Generate(1);
        var calls = new Action<string>[]
        {
            text => Recipe.Preset(text), text => Recipe.Parse(text), text => Recipe.Load(text),
            text => recipe.Set(text, 1), text => recipe.Set("width", text), text => recipe.Unset(text),
            text => new Generator(text), text => generator.Generate(text), text => Dungeon.FromJson(text),
            text => dungeon.Metric(text), text => dungeon.Export(text), text => Tileset.Load(text),
            text => Tileset.Parse(text),
        };
        foreach (var call in calls)
        {
            Throws<ArgumentNullException>("", () => call(null));
            Throws<ArgumentException>("is empty", () => call(""));
            Throws<ArgumentException>("zero character", () => call("bsp\0"));
        }
        Throws<ArgumentNullException>("recipe", () => new Generator((Recipe)null));
        Throws<ArgumentNullException>("dungeon", () => Tileset.BuiltIn().Paint(null));
        Throws<ArgumentNullException>("tileset", () => new TilemapPlan(dungeon, null));
        Throws<ArgumentException>("numbering", () => dungeon.WallMasks((Autotile)9));
    }
}
