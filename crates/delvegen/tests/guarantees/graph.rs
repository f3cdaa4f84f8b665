//! The graph layout: a designer's graph comes out exactly, or is refused with its rooms named.

use delvegen::{Dice, DoorKind, Dungeon, Generator, Recipe, Room, Tile};
use serde_json::{Value, json};

use crate::dungeons;
use crate::graph_recipes::{layout, planar};
use crate::recipes::{self, Mood};

/// A recipe with these links, written as `a-b c-d`, and more text after them.
pub fn graph(links: &str, rest: &str) -> String {
    let links = Vec::from_iter(links.split_whitespace().map(|link| Vec::from_iter(link.split('-'))));
    format!("[layout]\nkind = 'graph'\nlinks = {links:?}\n{rest}")
}

fn verified(recipe: Value, seed: u64) -> Dungeon {
    let made =
        Recipe::from_value(recipe.clone()).and_then(Generator::new).and_then(|generator| generator.generate(seed));
    let dungeon = made.unwrap_or_else(|error| panic!("{error}\n{recipe}"));
    dungeon.verify().unwrap_or_else(|violation| panic!("seed {seed}: {violation}\n{recipe}"));
    dungeon
}

pub fn room<'a>(dungeon: &'a Dungeon, name: &str) -> Room<'a> {
    dungeon.rooms().find(|room| room.name() == Some(name)).unwrap()
}

#[track_caller]
pub fn assert_refused(links: &str, rest: &str, words: &[&str]) {
    let error = Recipe::from_toml(&graph(links, rest)).and_then(Generator::new).unwrap_err();
    assert!(!error.keys().is_empty() && error.help().is_some(), "{error}");
    for word in words {
        assert!(error.to_string().contains(word), "{word} is not in: {error}");
    }
}

#[test]
fn the_preset_works_at_every_level_and_differs_for_each_seed() {
    let mut maps = std::collections::BTreeSet::new();
    for level in 1..=20 {
        let toml = format!("level = {level}\n{}", delvegen::recipe::Preset::named("graph").unwrap().toml);
        for dungeon in dungeons(&toml, 3) {
            assert_eq!(room(&dungeon, "hoard").role(), "secret");
            assert!(maps.insert(Vec::from_iter(dungeon.rooms().map(|room| room.bounds().corner()))));
        }
    }
}

#[test]
fn random_planar_graphs_of_any_size_are_drawn() {
    for (seed, rooms) in (0..).zip([5, 6, 8, 11, 15, 20, 30, 45, 70, 110, 200, 200]) {
        let links = planar(rooms, rooms / 4, 6, seed % 2 == 0, &mut Dice::new(seed));
        assert_eq!(verified(json!({ "layout": layout(&links) }), seed).passages().len(), links.len());
    }
}

#[test]
fn graphs_with_every_link_that_fits_are_drawn_at_every_width() {
    for width in 1..=5 {
        let links = planar(14, 100, 20, false, &mut Dice::new(width));
        assert_eq!(links.len(), 3 * 14 - 6);
        let rooms = json!({ "shapes": { "round": 1, "l": 1, "cross": 1 }, "prefabs": ["crossing", "crypt"] });
        verified(json!({ "layout": layout(&links), "corridors": { "width": width }, "rooms": rooms }), width);
    }
}

#[test]
fn corridors_are_short() {
    let (mut tiles, mut passages) = (0, 0);
    for seed in 0..20 {
        let links = planar(30, 5, 5, true, &mut Dice::new(seed));
        let dungeon = verified(json!({ "layout": layout(&links) }), seed);
        let map = delvegen::Rect::new(0, 0, dungeon.width(), dungeon.height());
        tiles += map.points().filter(|&at| matches!(dungeon.tile_at(at), Tile::Corridor | Tile::Door)).count();
        passages += links.len();
    }
    assert!(tiles <= 6 * passages, "{tiles} tiles in {passages} passages");
}

#[test]
fn a_room_grows_until_its_doors_fit() {
    let star = Vec::from_iter((0..40).map(|cell| format!("hub-{cell}"))).join(" ");
    let dungeon = &dungeons(&graph(&star, "[corridors]\nwidth = 3"), 1)[0];
    assert!(room(dungeon, "hub").bounds().width > 20 && dungeon.recipe().rooms.size.is_none());
    assert_refused(&star, "[rooms]\nsize = [4, 9]", &["\"hub\" has 40 links", "rooms.size"]);
}

#[test]
fn a_saved_size_holds_for_every_room() {
    let toml = graph("a-b b-c c-d", "node = [{ name = 'b', size = 20 }]\n[rooms]\nsize = [4, 6]");
    for dungeon in dungeons(&toml, 4) {
        assert_eq!(dungeon.recipe().rooms.size, Some((4..=20).into()));
        assert!(dungeon.rooms().all(|room| (room.bounds().width > 6) == (room.name() == Some("b"))));
    }
}

#[test]
fn one_room_is_a_graph() {
    assert_eq!(dungeons(&graph("", "node = [{ name = 'cell' }]"), 2)[0].rooms().len(), 1);
}

#[test]
fn hidden_rooms_leave_the_saved_links_and_the_start_stays_first() {
    let secret = "door = [{ between = ['den', 'gate'], kind = 'secret' }]";
    for (links, saved) in [("gate-den den-nook hall-gate", vec![["gate", "hall"]]), ("gate-den den-nook", vec![])] {
        let dungeon = &dungeons(&graph(links, secret), 1)[0];
        assert!(room(dungeon, "den").is_hidden() && room(dungeon, "nook").is_hidden());
        let delvegen::recipe::Layout::Graph(graph) = &dungeon.recipe().layout else { panic!() };
        assert_eq!(graph.links, saved);
        let again = Generator::new(dungeon.recipe().clone()).unwrap().generate(0).unwrap();
        assert_eq!(crate::level_of(&again), crate::level_of(dungeon));
    }
}

#[test]
fn specials_share_the_rooms_that_suit_them() {
    let specials = "[[special]]\nrole = 'shop'\nplace = 'anywhere'\n[[special]]\nrole = 'loot'\n\
        [[special]]\nrole = 'boss'\nplace = 'farthest'\n[[special]]\nrole = 'quest'\nplace = 'main_path'\ncount = 2\n\
        [[special]]\nrole = 'den'\nplace = 'hidden'";
    for dungeon in dungeons(&graph("a-b b-c c-d a-e e-f", specials), 8) {
        let roles = ["b", "c", "d", "e", "f"].map(|name| room(&dungeon, name).role());
        assert_eq!(roles, ["quest", "quest", "boss", "shop", "loot"]);
        assert_eq!(dungeon.rooms().filter(|room| room.is_hidden() && room.name().is_none()).count(), 1);
    }
}

#[test]
fn counted_locks_go_on_bridges() {
    let links = "a-b b-c c-a c-d d-e e-f f-d f-g";
    for dungeon in dungeons(&graph(links, "[locks]\ncount = 2"), 8) {
        assert_eq!(dungeon.doors().filter(|door| door.kind() == DoorKind::Locked).count(), 2);
    }
    assert_refused(links, "[locks]\ncount = 3", &["locks.count = 2 would work"]);
}

#[test]
fn the_start_can_be_pinned_in_any_corner() {
    for start in [[1, 1], [118, 2], [3, 78], [60, 40]] {
        let rest = graph("a-b b-c c-d d-a c-e e-f f-g g-e b-h h-i", "");
        dungeons(&format!("width = 120\nheight = 80\nstart = {start:?}\n{rest}"), 6);
    }
}

#[test]
fn dense_graphs_head_away_from_the_edges_near_a_pinned_start() {
    for (mood, indexes) in [(Mood::Bare, &[704, 976, 2440][..]), (Mood::Furnished, &[78, 708, 2196, 5885])] {
        for &index in indexes {
            let recipe = recipes::random("graph", mood, &mut Dice::new(index));
            assert!(recipe.get("start").is_some());
            (8 * index..8 * index + 8).for_each(|seed| drop(verified(recipe.clone(), seed)));
        }
    }
}

#[test]
fn a_start_with_many_links_can_be_pinned_in_any_corner_and_on_any_edge() {
    for ([width, height], corridor) in [([330, 220], 3), ([900, 70], 1), ([70, 900], 1)] {
        let (xs, ys) = ([1, width / 2, width - 2], [1, height / 2, height - 2]);
        for (seed, start) in (0..).zip(xs.into_iter().flat_map(|x| ys.map(|y| [x, y]))) {
            let mut links = planar(8, 12, 5, false, &mut Dice::new(seed));
            links.extend((8..12).map(|room| [0, room]));
            let corridors = json!({ "width": corridor });
            let recipe = json!({ "layout": layout(&links), "width": width, "height": height, "start": start, "corridors": corridors });
            assert_eq!(verified(recipe, seed).start(), start.into());
        }
    }
}

#[test]
fn a_start_whose_doors_would_face_off_the_map_is_refused() {
    let star = |start: &str| {
        format!("start = {start}\n{}", graph("a-b a-c a-d a-e a-f a-g a-h", "node = [{ name = 'a', size = 5 }]"))
    };
    let error = Recipe::from_toml(&star("[1, 1]")).and_then(Generator::new).unwrap_err();
    assert!(error.to_string().contains("only 2 of its walls face into the map, and they hold 6 doors"), "{error}");
    dungeons(&star("[30, 30]"), 4);
}

#[test]
fn default_rooms_shrink_to_a_narrow_map() {
    for size in ["width = 200\nheight = 7", "width = 7\nheight = 200"] {
        dungeons(&format!("{size}\n{}", graph("a-b a-c c-d c-e e-f", "")), 8);
    }
}

#[test]
fn a_prefab_whose_doors_clash_is_cast_onto_a_dead_end() {
    let rest = "[[special]]\nrole = 'odd'\nplace = 'anywhere'\ncount = 2\nprefabs = ['odd']\n\
        [[prefab]]\nname = 'odd'\nmap = \"#D#####\\nD.....#\\n#.....#\\n#######\"";
    for dungeon in dungeons(&graph("a-b b-c c-d d-e e-f b-g d-h", rest), 4) {
        assert!(dungeon.rooms().filter(|room| room.role() == "odd").all(|room| room.is_dead_end()));
    }
}

#[test]
fn a_large_tree_of_rings_has_short_corridors() {
    let ring = |ring: usize| {
        let parent = ring.checked_sub(1).map(|before| [5 * (before / 2) + 1 + 2 * (before % 2), 5 * ring]);
        [[0, 1], [1, 2], [2, 3], [3, 0], [2, 4]].map(|link| link.map(|room| 5 * ring + room)).into_iter().chain(parent)
    };
    let links = Vec::from_iter((0..48).flat_map(ring));
    for seed in 0..4 {
        let tiles: usize =
            verified(json!({ "layout": layout(&links) }), seed).passages().map(|way| way.tiles().len()).sum();
        assert!(tiles <= 8 * links.len(), "seed {seed}: {tiles} tiles in {} passages", links.len());
    }
}

#[test]
fn faulty_links_are_refused() {
    assert_refused("", "", &["no rooms"]);
    assert_refused("a-b c-d", "", &["\"c\" and \"d\""]);
    assert_refused("gate-hall Hall-crypt", "", &["\"Hall\" means \"hall\""]);
    assert_refused("a-b b-b", "", &["layout.links[1]", "\"b\" is linked to itself"]);
    assert_refused("a-b b-a", "", &["layout.links[1]", "twice"]);
    assert_refused("gate-crypt", "node = [{ name = 'cript' }]", &["did you mean \"crypt\""]);
    assert_refused("gate-crypt", "door = [{ between = ['gate', 'cript'], kind = 'locked' }]", &["mean \"crypt\""]);
    assert_refused("gate-crypt", "door = [{ between = ['gate', 'cyrpt'], kind = 'secret' }]", &["mean \"crypt\""]);
    assert_refused("a-b b-c", "[rooms]\ncount = 4", &["rooms.count", "3 rooms"]);
    let path = Vec::from_iter((0..1000).map(|room| format!("{room}-{}", room + 1))).join(" ");
    assert_refused(&path, "", &["limit of 1000"]);
}

#[test]
fn a_graph_that_is_not_planar_is_refused_with_its_knot() {
    let k5 = "in-a a-b a-c a-d a-e b-c b-d b-e c-d c-x x-e d-e e-out";
    assert_refused(k5, "", &["between \"a\", \"b\", \"c\", \"d\" and \"e\" would cross"]);
    let k33 = "in-a a-x a-y a-z b-x b-y b-z c-x c-y c-z z-p p-q q-z";
    assert_refused(k33, "", &["between \"a\", \"x\", \"y\", \"z\", \"b\" and \"c\" would cross", "layout.links[9]"]);
}

#[test]
fn roles_and_prefabs_that_cannot_be_placed_are_refused() {
    assert_refused("a-b b-c c-a", "[[special]]\nrole = 'loot'", &["\"loot\"", "dead ends"]);
    assert_refused("a-b", "[[special]]\nrole = 'boss'\nplace = 'farthest'", &["\"b\" is less than two links"]);
    assert_refused(
        "a-b b-c",
        "node = [{ name = 'b', role = 'loot' }]\n[[special]]\nrole = 'loot'",
        &["\"b\"", "dead end"],
    );
    assert_refused(
        "a-b a-c a-d a-e a-f",
        "node = [{ name = 'a', prefabs = ['vault'] }]",
        &["\"a\" has 5 links", "4 door"],
    );
}
