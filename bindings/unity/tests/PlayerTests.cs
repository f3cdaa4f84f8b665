using System.IO;
using System.Linq;
using Delvegen;
using static Check;

static class PlayerTests
{
    /// <summary>A level with every kind of gate.</summary>
    internal static Dungeon Gates() =>
        Dungeon.FromJson(File.ReadAllBytes(Path.Combine(Root, "crates/delvegen-formats/tests/mission.json")));

    public static void TheWinningStepsWinEveryPreset()
    {
        foreach (var dungeon in Recipe.Presets.Select(preset => new Generator(preset).Generate(7)).Append(Gates()))
        {
            using var player = new Player(dungeon);
            var (steps, walk) = (dungeon.WinningSteps, dungeon.WinningWalk);
            Equal(dungeon.ExitRoom, walk.Last().Room);
            dungeon.Dispose();
            True(steps.All(step => player.Step(step.X, step.Y).Moved) && player.HasWon, "the player wins");
            True(walk.SelectMany(visit => visit.Takes).All(player.HasTaken), "the walk's keys are taken");
            Equal((steps.Count, dungeon.Exit), (player.Steps, player.Position));
        }
    }

    public static void ASmallKeyIsSpentOnItsLock()
    {
        using var dungeon = Gates();
        using var player = new Player(dungeon);
        var door = dungeon.DoorAt(19, 3);
        foreach (var (dx, dy) in player.RouteTo(18, 3))
            player.Step(dx, dy);
        Equal(null, player.RouteTo(19, 3));
        var barred = player.Step(1, 0);
        Equal((Outcome.NeedsKey, door, "You need a small key to open the door."), (barred.Outcome, barred.Door, barred.Message));
        Throws<DelvegenException>("smell", () => player.Give("smell"));
        player.Give("small", 3);
        Equal((Outcome.Unlocked, false), (player.Peek(1, 0).Outcome, player.IsOpen(door)));
        player.Step(1, 0);
        Equal((2, true), (player.Inventory["small"], player.IsOpen(door)));
    }

    public static void GatesAreRecords()
    {
        using var dungeon = Gates();
        var warp = dungeon.WarpAt(13, 22);
        Equal(("red", "stairs", dungeon.RoomAt(13, 22)), (warp.Key, warp.Style, warp.Rooms[1]));
        Equal((Way.OneWay, (Direction?)Direction.South), (dungeon.DoorAt(4, 6).Way, dungeon.DoorAt(4, 6).Toward));
        Equal(KeyKind.Switch, dungeon.Keys.Single(key => key.Name == "sluice").Kind);
        Equal((0, 100), (dungeon.StartRoom.Intensity, dungeon.ExitRoom.Intensity));
    }
}
