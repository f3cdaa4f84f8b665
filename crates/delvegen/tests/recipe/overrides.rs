use delvegen::Recipe;
use serde_json::json;

use crate::{FULL, recipe};

fn changed(text: &str, settings: &[(&str, &str)]) -> Recipe {
    let mut changed = recipe(text);
    for (key, value) in settings {
        changed.set(key, value).unwrap_or_else(|error| panic!("{key} = {value}: {error}"));
    }
    changed
}

#[test]
fn setting_a_key_is_like_editing_the_text() {
    let cases = [
        ("corridors.loops", " 0.3 ", "loops = 0.25", "loops = 0.3"),
        ("Rooms.Count", "[8, 9]", "count = 12", "count = [8, 9]"),
        ("width[1]", "120", "[90, 100]", "[90, 120]"),
        ("rooms.shapes.l", "2", "round = 1", "round = 1, l = 2"),
        ("rooms.shapes", "{ l = 1 }", "{ rectangle = 6, round = 1 }", "{ l = 1 }"),
        ("rooms", "{ count = 9 }", "count = 12", "count = 9"),
        ("special[0].role", "Big Bad", "\"Boss\"", "\"Big Bad\""),
        ("special.0.place", "main-path", "farthest", "main_path"),
        ("spawn[1].table[0].kind", "'7'", "\"rat\"", "\"7\""),
        ("spawn[0].properties.Loot.\"a.b\"", "false", "= true", "= false"),
        ("prefab[0].legend.B.blocks", "true", "\"Lich\"", "{ entity = 'Lich', blocks = true }"),
        ("locks.keys[1]", "银", "[\"Gold\"]", "['Gold', '银']"),
        ("terrain[0].symbol", "#", "\"~\"", "'#'"),
    ];
    for (key, value, old, new) in cases {
        assert_eq!(changed(FULL, &[(key, value)]), recipe(&FULL.replace(old, new)), "{key}");
    }
}

#[test]
fn a_list_grows_an_item_at_a_time() {
    let settings = [("spawn[0].count", "4"), ("spawn[0].kind", "rat"), ("spawn[1]", "{ kind = 'bat' }")];
    assert_eq!(changed("", &settings), recipe("spawn = [{ kind = 'rat', count = 4 }, { kind = 'bat' }]"));
}

#[test]
fn only_a_new_kind_drops_the_layouts_keys() {
    let scatter = "layout = { kind = 'scatter', gap = 7 }";
    assert_eq!(changed(scatter, &[("layout.kind", "Scatter")]), recipe(scatter));
    assert_eq!(changed(scatter, &[("layout.kind", "grid")]), recipe("layout = 'grid'"));
    assert_eq!(changed(scatter, &[("layout", "{ kind = 'scatter' }")]), recipe(scatter));
    let caves = "{ fill = 0.3, kind = 'caves' }";
    assert_eq!(changed(scatter, &[("layout", caves)]), recipe(&format!("layout = {caves}")));
    assert_eq!(changed(scatter, &[("layout", "grid")]), recipe("layout = 'grid'"));
}

#[test]
fn unsetting_restores_the_default() {
    let mut full = recipe(FULL);
    for key in ["start", "corridors.loops", "spawn[0]", "doors.closed", "spawn[0].properties.absent.too"] {
        full.unset(key).unwrap();
    }
    full.set_value("rooms.count", json!(null)).unwrap();
    assert_eq!((full.start, full.corridors.loops, full.rooms.count), (None, 0.15, None));
    assert_eq!(full.spawn, recipe(FULL).spawn[1..]);
    assert_eq!(full.unset("rooms.cuont").unwrap_err().help(), Some("did you mean `count`?"));
    assert!(full.unset("spawn[1]").is_err());
}

#[test]
fn a_faulty_setting_says_why_and_changes_nothing() {
    let deep = "spawn[0].properties".to_owned() + &".a".repeat(100_000);
    let cases = [
        ("corridor.loops", "1", "corridor: unknown key; did you mean `corridors`?"),
        ("corridors.loops", "many", "corridors.loops: must be a number, not the text \"many\""),
        ("corridors.loops", "nan", "corridors.loops: must be a number"),
        ("corridors.loops", "11", "corridors.loops: must be from 0 to 10"),
        ("rooms.count", "[3, 4", "rooms.count: this is not valid TOML"),
        ("rooms.count", "3..9", "write [3, 9]"),
        ("rooms.count", "3\nlevel = 2", "rooms.count: must be a whole number"),
        ("layout.kind", "labyrinth", "layout.kind: unknown value"),
        ("layout.gap", "3", "belongs to the scatter layout"),
        ("spawn.count", "3", "spawn: is a list; say which item, as in `spawn[0].count`"),
        ("spawn[3].count", "3", "spawn: has no item 3"),
        ("level.deep", "3", "level: is 3, so it has no such part"),
        ("spawn[x]", "3", "is not a key"),
        ("", "3", "is not a key"),
        (&deep, "3", "nested deeper"),
    ];
    for (key, value, words) in cases {
        let mut full = recipe(FULL);
        let error = full.set(key, value).expect_err(key);
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(full, recipe(FULL));
    }
}
