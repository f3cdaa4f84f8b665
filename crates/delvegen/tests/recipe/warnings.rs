use delvegen::recipe::{PRESETS, Prefab};
use delvegen::{Generator, Recipe, Warning};

use crate::recipe;

const CELL: &str = "[[prefab]]\nname = 'cell'\nmap = \"##D##\\n#...#\\nD...D\\n#...#\\n##D##\"\n";
const GRAPH: &str = "[layout]\nkind = 'graph'\nlinks = [['a', 'b'], ['b', 'c']]\n";

/// The first key of each warning.
fn warned(recipe: Recipe) -> Vec<String> {
    Generator::new(recipe).unwrap().warnings().iter().map(|warning| warning.keys()[0].clone()).collect()
}

#[test]
fn each_key_that_does_nothing_is_named() {
    for (text, key) in [
        ("layout = 'grid'\nrooms.size = [5, 9]", "rooms.size"),
        ("layout = 'grid'\nrooms.aspect = 1", "rooms.aspect"),
        ("layout = 'caves'\nrooms.shapes = { round = 1 }", "rooms.shapes"),
        ("layout = 'caves'\nrooms.roughness = 0.5", "rooms.roughness"),
        (&format!("corridors.loops = 0.5\n{GRAPH}"), "corridors.loops"),
        ("rooms.prefab_share = 0.9", "rooms.prefab_share"),
        ("rooms = { prefabs = ['crypt'], prefab_share = 0 }", "rooms.prefabs"),
        ("locks.keys = ['iron']", "locks.keys"),
        ("locks = { count = [0, 1], keys = ['iron', 'gold'] }", "locks.keys"),
        (
            &format!(
                "locks.keys = ['gold']\n{GRAPH}door = [{{ between = ['b', 'c'], kind = 'locked', key = 'iron' }}]"
            ),
            "locks.keys",
        ),
        (CELL, "prefab[0]"),
        (&format!("rooms.prefabs = ['cell']\n{CELL}legend = {{ x = 'rat' }}"), "prefab[0].legend"),
        ("terrain = [{ name = 'rug', pattern = 'carpet', scale = 4 }]", "terrain[0].scale"),
        (
            "spawn = [{ levels = [1, 3], table = [{ kind = 'a' }, { kind = 'b', levels = 4 }] }]",
            "spawn[0].table[1].levels",
        ),
    ] {
        assert_eq!(warned(recipe(text)), [key], "{text}");
    }
}

#[test]
fn keys_that_work_get_no_warning() {
    for text in [
        "",
        "layout = 'caves'",
        "rooms.size = [5, 9]",
        "locks = { count = 2, keys = ['iron'] }",
        "special = [{ role = 'shop', levels = 9 }]",
        &format!("special = [{{ role = 'jail', prefabs = ['cell'] }}]\n{CELL}"),
        &format!("locks.keys = ['gold']\n{GRAPH}door = [{{ between = ['b', 'c'], kind = 'locked' }}]"),
    ] {
        assert_eq!(warned(recipe(text)), [""; 0], "{text}");
    }
    for preset in PRESETS {
        assert_eq!(warned(recipe(preset.toml)), [""; 0], "{}", preset.name);
    }
    let library = warned(Recipe { prefab: Prefab::library().to_vec(), ..Recipe::default() });
    assert!(library.iter().all(|key| !key.ends_with("legend")), "{library:?}");
}

#[test]
fn a_warning_prints_whole_and_safely() {
    let warning = Warning::new("\u{1b}[2J is idle").with_keys(["rooms.size"]).with_help("remove it");
    assert_eq!(warning.to_string(), "rooms.size: \\u{1b}[2J is idle; remove it");
    assert_eq!(warning.locate("[rooms]\nsize = 4").location().map(|place| place.line), Some(2));
}
