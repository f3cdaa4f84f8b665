//! What each tile of a map is taken for, and which maps are refused.

use delvegen::{Generator, Point, Recipe, TileUse};

use crate::recipe;

const EIGHT_WAY: &str = "movement = 'eight_way'";

/// Maps here have `/` between their rows.
fn den(rest: &str, keys: &str, map: &str) -> Recipe {
    recipe(rest, keys, &map.replace('/', "\n"))
}

/// `D` is a mark, `+` an inner door, `o` blocked floor and `p` a pocket.
#[track_caller]
fn read(rest: &str, keys: &str, map: &str) -> String {
    let recipe = den(rest, keys, map);
    let inspection = recipe.prefab[0].inspect(&recipe);
    assert_eq!(inspection.error().map(ToString::to_string), None);
    let symbol = |at: Point| match inspection.tile_at(at) {
        TileUse::Wall => '#',
        TileUse::Floor => '.',
        TileUse::Blocked => 'o',
        TileUse::Pocket => 'p',
        TileUse::Mark => 'D',
        TileUse::InnerDoor => '+',
        _ => ' ',
    };
    let bounds = inspection.bounds();
    let row = |y| String::from_iter((bounds.x..bounds.right()).map(|x| symbol(Point::new(x, y))));
    Vec::from_iter((bounds.y..bounds.bottom()).map(row)).join("/")
}

#[test]
fn a_door_with_floor_on_both_sides_is_an_inner_door() {
    for (map, read_as) in [
        ("#####/D.D.#/#####", "#####/D.+.#/#####"),
        ("######/D.DD.#/######", "######/D.++.#/######"),
        ("#####/D.+.#/#.+.#/#####", "#####/D.+.#/#.+.#/#####"),
        ("#####/D.D.#/#...#/#####", "#####/D.+.#/#...#/#####"),
        ("#####/D.D##/##..#/#####", "#####/D.+##/##..#/#####"),
        // It leads nowhere, or may be only a mark.
        ("#####/D..D#/#...#/#####", "#####/D..##/#...#/#####"),
        ("#####/D.%.#/#...#/#####", "#####/D.#.#/#...#/#####"),
    ] {
        assert_eq!(read("", "", map), read_as);
    }
}

#[test]
fn eight_way_movement_joins_floor_and_doors_at_corners() {
    assert_eq!(read(EIGHT_WAY, "", "####/D.##/##.#/####"), "####/D.##/##.#/####");
    assert_eq!(read(EIGHT_WAY, "", "#####/D.###/##+##/###.#/#####"), "#####/D.###/##+##/###.#/#####");
    assert_eq!(read("", "pockets = true", "####/D.##/##.#/####"), "####/D.##/##p#/####");
}

#[test]
fn the_largest_piece_with_a_mark_is_the_room_and_the_rest_are_pockets() {
    assert_eq!(read("", "pockets = true", "#D#D##/#.#..#/######"), "###D##/#p#..#/######");
    assert_eq!(read("", "pockets = true", "#D#####/#.~...#/#######"), "#D#####/#.oppp#/#######");
}

#[test]
fn open_edges_get_a_wall_and_a_room_with_no_mark_takes_doors_anywhere() {
    assert_eq!(read("", "", "../.."), "#DD#/D..D/D..D/#DD#");
    assert_eq!(read("", "", "#D#/#../###"), "#D##/#..#/####");
    assert_eq!(read("", "", "####/####/#.o#/####"), "#D##/#D##/D.o#/#D##");
    // No door tunnels through much more wall than its side has elsewhere.
    assert_eq!(read("", "", "#####/#.###/#.###/#...#/#####"), "#D###/D.###/D.###/D...D/#DDD#");
}

#[test]
fn marks_that_can_take_no_door_are_wall() {
    assert_eq!(read("", "", "%%%%/%.o%/%%%%"), "#D##/D.o#/#D##");
    assert_eq!(read("", "", "DDDD/D.oD/DDDD"), "#D##/D.o#/#D##");
    assert_eq!(read("", "", "%#%#/D.o#/####"), "####/D.o#/####");
    assert_eq!(read("", "pockets = true", "D###/#..D/####"), "####/#..D/####");
    assert_eq!(read("", "", "#%#%#/#.S.#/#.###/#####"), "#D###/#.+.#/#.###/#####");
}

#[test]
fn a_faulty_room_is_refused_at_its_tile() {
    for (map, at, words) in [
        ("####/D.##/##.#/####", [2, 2], "eight_way"),
        ("#####/D.#.#/#####", [3, 1], "pockets = true"),
        ("#####/D.x.#/#####", [3, 1], "may cut this floor off"),
        ("#####/D.~?#/#####", [3, 1], "may cut this floor off"),
        ("#####/D.L.#/#####", [2, 1], "cannot be locked"),
        ("######/D..S.D/######", [4, 1], "only a secret door"),
        ("#####/D.S>#/#####", [3, 1], "stairs lie behind a secret door"),
        ("####/D.T#/####", [2, 1], "2 x 1 tiles"),
        ("#####/D.Tm#/#####", [2, 1], "2 x 1 tiles"),
        ("#####/Dx..D/#####", [1, 1], "blocks a door mark"),
        ("#%##/#o.#/####", [1, 1], "blocks a door mark"),
    ] {
        let recipe = den("", "", map);
        let (inspection, refusal) = (recipe.prefab[0].inspect(&recipe), Generator::new(recipe).unwrap_err());
        assert_eq!(inspection.error().map(ToString::to_string), Some(refusal.to_string()));
        assert_eq!(inspection.error_at(), Some(at.into()), "{map}: {refusal}");
        assert!(refusal.to_string().contains(words), "{map}: {refusal}");
    }
}

#[test]
fn a_faulty_legend_is_refused() {
    for (entry, words) in [
        ("{ tile = 'wall', entity = 'torch' }", "can have nothing on it"),
        ("{ tile = 'door', chance = 0.5 }", "no such choice"),
        ("{ tile = 'floor', socket = 'wide' }", "is no door"),
        ("{ entity = 'bat', choose = [{}] }", "both `choose` and contents"),
        ("{ choose = [{ weight = 0 }] }", "no choice with a weight"),
        ("{ choose = [{ tile = 'door' }] }", "neither floor nor wall"),
        ("{ choose = [{ tile = 'wall', terrain = 'moss' }] }", "in a wall"),
        ("{ entity = 'exit', chance = 0.5 }", "cannot be left to chance"),
        ("{ entity = 'bat', together = true }", "neither `chance` nor `choose`"),
        ("{ terrain = 'moss', size = [2, 2] }", "a size but no entity"),
        ("{ terrain = 'moss', facing = 'west' }", "a facing but no entity"),
    ] {
        let error = Generator::new(den("", &format!("legend.z = {entry}"), "#D#/#.#/###")).unwrap_err();
        assert!(error.keys() == ["prefab[0].legend.z"] && error.reason().contains(words), "{entry}: {error}");
    }
}
