//! What a flow's warnings and refusals say, and that it is true.

use delvegen::recipe::FlowPattern;
use delvegen::{Error, Generator, Recipe};

use crate::flow::patterns;
use crate::{dungeons, generator};

const FLOW: &str = "layout.kind = 'flow'\n";
const PIT: &str = "terrain = [{ name = 'pit', blocks = true, crossed_with = 'hook', coverage = 0 }]\n";

fn warnings(recipe: &str) -> String {
    generator(recipe).warnings().iter().map(ToString::to_string).collect()
}

fn refusal(recipe: &str) -> Error {
    Recipe::from_toml(recipe).and_then(Generator::new).unwrap_err()
}

#[test]
fn a_pattern_that_is_asked_for_and_cannot_be_used_is_warned_of() {
    let long = "layout.pattern = [{ name = 'long', links = [['a', 'b']], node = [{ name = 'b', repeat = 12 }] }]";
    for (asking, lack, cure) in [
        ("layout.weights.switch = 9", "a switch", "key = [{ name = 'sluice', kind = 'switch' }]"),
        ("layout.weights.crossing = 9", "a crossing", PIT),
        ("layout.weights.hub = 9\nlocks.count = 1", "2 locks", "key = [{ name = 'big' }]"),
        ("layout.weights.drop = 9\nlocks.one_way = 0", "locks.one_way", ""),
        (&format!("{long}\nrooms.count = 10"), "12 rooms", ""),
    ] {
        let said = warnings(&format!("{FLOW}{asking}"));
        assert!(said.contains("never used") && said.contains(lack), "{asking}: {said}");
        let cured = if cure.is_empty() { asking.lines().next().unwrap().into() } else { format!("{asking}\n{cure}") };
        assert_eq!(warnings(&format!("{FLOW}{cured}")), "");
    }
}

#[test]
fn a_pattern_that_is_warned_of_is_in_no_level() {
    let mut warned = 0;
    for FlowPattern { name, .. } in FlowPattern::library() {
        for rest in ["", "locks.count = 0\nspecial = [{ role = 'boss', place = 'farthest', lock = 'big' }]"] {
            for rooms in 3..10 {
                let recipe =
                    format!("{FLOW}layout.library = false\nlayout.weights.{name} = 1\nrooms.count = {rooms}\n{rest}");
                if !warnings(&recipe).is_empty() {
                    assert!(patterns(&dungeons(&recipe, 10)).is_empty(), "{recipe}");
                    warned += 1;
                }
            }
        }
    }
    assert!(warned > 20);
}

#[test]
fn a_crossing_with_a_key_is_told_both_ways_to_write_it() {
    let recipe = |door: &str, held: &str, needs: &str| {
        format!(
            "{PIT}[layout]\nkind = 'flow'\nlibrary = false\n[[layout.pattern]]\nname = 'ford'\n{needs}
            links = [['a', 'b'], ['a', 'c']]
            node = [{{ name = 'b', holds = ['{held}'] }}, {{ name = 'c', exit = true }}]
            door = [{{ between = ['a', 'c'], {door} }}]"
        )
    };
    for door in ["terrain = 'pit', key = 'k'", "terrain = 'pit', kind = 'locked', key = 'k'"] {
        let error = refusal(&recipe(door, "k", ""));
        assert!(error.help().unwrap().contains("remove terrain, write kind = \"locked\", key = \"k\""), "{error}");
    }
    for good in
        [recipe("kind = 'locked', key = 'k'", "k", "needs = { k = 'crossing' }"), recipe("terrain = 'pit'", "hook", "")]
    {
        let levels = dungeons(&good, 5);
        assert!(patterns(&levels).contains("ford"));
        assert!(levels.iter().all(|level| level.passages().any(|passage| passage.crossed_with() == Some("hook"))));
    }
}

#[test]
fn the_map_that_a_refusal_offers_works_and_is_not_much_larger_than_the_rooms() {
    let temple = delvegen::recipe::Preset::named("temple").unwrap().toml;
    let flow = delvegen::recipe::Preset::named("flow").unwrap().toml;
    let cells = format!("{FLOW}layout.cell_size = [13, 7]\n");
    let shops = "special = [{ role = 'shop', count = 8 }]";
    let recipes = [
        temple.into(),
        flow.into(),
        format!("{cells}rooms.count = 8"),
        format!("{cells}rooms.count = 30\nstart = [5, 5]"),
        format!("{cells}rooms.count = 20\n{shops}"),
        format!("{FLOW}rooms.count = 24\nlocks = {{ count = 3, shortcuts = 2 }}"),
        format!("{FLOW}rooms.count = 200"),
    ];
    for text in recipes {
        let mut recipe = Recipe::from_toml(&text).unwrap();
        (recipe.width, recipe.height) = (Some(20.into()), Some(14.into()));
        let error = Generator::new(recipe.clone()).unwrap_err();
        for change in error.help().unwrap().trim_end_matches(" would work").split(" and ") {
            let (key, value) = change.split_once(" = ").unwrap_or_else(|| panic!("{error}"));
            recipe.set(key, value).unwrap();
        }
        for dungeon in dungeons(&recipe.to_toml(), 30) {
            let tiles_a_room = (dungeon.width() * dungeon.height()) as usize / dungeon.rooms().len();
            assert!(tiles_a_room < 300, "{tiles_a_room}: {error}");
        }
    }
}

#[test]
fn only_a_grid_is_advised_of_large_rooms() {
    let pool = "rooms = { prefabs = ['end'], prefab_share = 1 }
        prefab = [{ name = 'end', map = \"##D##\\n#...#\\n#...#\\n#...#\\n#####\" }]";
    for (layout, is_advised) in
        [("'grid', cell_size = [3, 3]", true), ("'flow', cell_size = [3, 3]", false), ("'flow'", false)]
    {
        let said = warnings(&format!("layout = {{ kind = {layout} }}\n{pool}"));
        assert!(said.contains("from the pool") && said.contains("large_rooms") == is_advised, "{layout}: {said}");
    }
}
