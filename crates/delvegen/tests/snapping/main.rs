//! Rooms that snap together, with the verifier as the oracle.
//!
//! `RECIPES=3000 cargo test --release --test snapping random -- --nocapture` tries that many random recipes a layout.

mod pools;
mod random;

use std::collections::BTreeSet;

use delvegen::{Dungeon, Error, Generator, Recipe, Tile};

const ONLY: &str = "rooms.only_prefabs = true\nrooms.prefabs = ['room']\n";
const TRIANGLE: &str =
    "layout = { kind = 'graph', links = [['gate', 'a'], ['a', 'b'], ['b', 'c'], ['c', 'a'], ['c', 'end']] }\n";
/// Three cycles that share links, with trees beside them.
const KEEP: &str = "layout = { kind = 'graph', links = [['a', 'b'], ['b', 'c'], ['c', 'd'], ['d', 'a'], ['c', 'e'], ['e', 'f'], \
    ['f', 'd'], ['b', 'g'], ['g', 'h'], ['h', 'i'], ['i', 'j'], ['j', 'g'], ['f', 'k'], ['k', 'l'], ['l', 'm'], ['l', 'n'], ['i', 'o']] }\n";
const LAYOUTS: [&str; 3] = ["layout = 'scatter'\nrooms.count = 14\n", "layout = 'flow'\nrooms.count = 14\n", KEEP];

fn try_generator(toml: &str) -> Result<Generator, Error> {
    Generator::new(Recipe::from_toml(toml).unwrap_or_else(|error| panic!("{error}\n{toml}")))
}

/// The first `count` dungeons of a recipe, each verified.
fn dungeons(toml: &str, count: u64) -> Vec<Dungeon> {
    let generator = try_generator(toml).unwrap_or_else(|error| panic!("{error}\n{toml}"));
    let verified = |seed| {
        let dungeon = generator.generate(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}\n{toml}"));
        dungeon.verify().unwrap_or_else(|violation| panic!("seed {seed}: {violation}\n{toml}"));
        dungeon
    };
    (0..count).map(verified).collect()
}

fn corridor_tiles(dungeon: &Dungeon) -> usize {
    dungeon.tiles().iter().filter(|&&tile| tile == Tile::Corridor as u8).count()
}

fn prefabs(dungeon: &Dungeon) -> Vec<&str> {
    dungeon.rooms().map(|room| room.prefab().expect("every room is a prefab")).collect()
}

#[test]
fn at_length_0_rooms_share_one_door() {
    for layout in LAYOUTS {
        for rooms in [String::new(), format!("{ONLY}{}", pools::outlines()), format!("{ONLY}{}", pools::screens(1))] {
            for dungeon in dungeons(&format!("{layout}corridors.length = 0\n{rooms}"), 4) {
                assert_eq!((corridor_tiles(&dungeon), dungeon.doors().len()), (0, dungeon.passages().len()));
            }
        }
    }
}

#[test]
fn the_length_counts_the_tiles_between_the_doors() {
    for layout in LAYOUTS {
        for dungeon in dungeons(&format!("{layout}corridors.length = 4"), 4) {
            assert_eq!(corridor_tiles(&dungeon), 4 * dungeon.passages().len());
        }
    }
}

#[test]
fn the_verifier_measures_corridors() {
    let saved = |rest: &str| dungeons(&format!("{}corridors.length = 4\n{rest}", LAYOUTS[0]), 1)[0].to_json();
    for saved in [saved(""), saved("walls.thickness = 3"), saved(&format!("{ONLY}{}", pools::screens(3)))] {
        for (length, passes) in [("[2, 6]", true), ("[0, 3]", false), ("[5, 9]", false)] {
            let mut edited: serde_json::Value = saved.parse().unwrap();
            edited["recipe"]["corridors"]["length"] = length.parse().unwrap();
            let verdict = Dungeon::from_json(&edited.to_string()).unwrap().verify();
            assert_eq!(verdict.is_ok(), passes, "{length}");
            assert!(verdict.err().is_none_or(|violation| violation.to_string().contains("has a length of")));
        }
    }
}

#[test]
fn only_prefabs_has_a_length_that_closes_cycles_and_is_saved() {
    let dungeon = dungeons(&format!("{TRIANGLE}{ONLY}{}", pools::screens(1)), 6).remove(3);
    assert_eq!(dungeon.recipe().corridors.length.map(|length| length.low), Some(0));
    let again = Generator::new(dungeon.recipe().clone()).unwrap().generate(3).unwrap();
    assert_eq!((again.tiles(), prefabs(&again)), (dungeon.tiles(), prefabs(&dungeon)));
}

#[test]
fn a_cycle_that_cannot_close_is_named_with_a_length_that_works() {
    let recipe = |length: &str| format!("{TRIANGLE}{ONLY}corridors.length = {length}\n{}", pools::screens(1));
    let error = try_generator(&recipe("0")).unwrap_err();
    assert!(error.reason().contains("cannot close the cycle of"), "{error}");
    let named = ["gate", "a", "b", "c", "end"].map(|name| error.reason().contains(&format!("{name:?}")));
    assert_eq!(named, [false, true, true, true, false], "{error}");
    let (length, _) =
        error.help().unwrap().strip_prefix("corridors.length = ").unwrap().split_once(" would work").unwrap();
    dungeons(&recipe(length), 6);
}

#[test]
fn a_room_with_more_links_than_doors_is_refused() {
    let error = try_generator(&format!("{TRIANGLE}{ONLY}{}", pools::row())).unwrap_err();
    assert!(error.reason().contains("\"a\" has 3 links"), "{error}");
}

#[test]
fn a_flow_gives_no_room_more_links_than_the_pool_has_doors() {
    let screens = pools::screens(1);
    let (without_crossing, _) = screens.rsplit_once("[[prefab]]").unwrap();
    dungeons(&format!("layout = 'flow'\nrooms.count = 40\n{ONLY}{without_crossing}"), 3);
}

#[test]
fn rooms_with_few_marks_close_many_cycles_that_share_links() {
    let link = |a: usize, b: usize| format!("['{a}', '{b}'],");
    let links = (0..16)
        .flat_map(|room| [(room % 4 < 3).then(|| link(room, room + 1)), (room < 12).then(|| link(room, room + 4))]);
    let lattice = format!("layout = {{ kind = 'graph', links = [{}] }}\n", String::from_iter(links.flatten()));
    for dungeon in
        dungeons(&format!("{lattice}corridors = {{ length = 0, width = 2 }}\n{ONLY}{}", pools::screens(1)), 3)
    {
        assert_eq!((dungeon.width(), dungeon.height()), (4 * 19 + 1, 4 * 9 + 1));
    }
}

#[test]
fn rooms_with_two_doors_make_a_row() {
    for dungeon in dungeons(&format!("layout = 'scatter'\nrooms.count = 9\n{ONLY}{}", pools::row()), 6) {
        assert!(prefabs(&dungeon).iter().filter(|&&name| name == "EW").count() >= 7);
    }
}

#[test]
fn scatter_makes_its_loops_and_stays_compact() {
    for rooms in [String::new(), format!("{ONLY}{}", pools::screens(1))] {
        let recipe =
            format!("layout = 'scatter'\nrooms.count = 21\ncorridors = {{ length = 0, loops = 0.15 }}\n{rooms}");
        let levels = dungeons(&recipe, 10);
        let loops: usize = levels.iter().map(|dungeon| dungeon.passages().len() - 20).sum();
        let floor = |dungeon: &Dungeon| dungeon.tiles().iter().filter(|&&tile| tile != 0).count() as f64;
        let filled: f64 = levels.iter().map(|dungeon| floor(dungeon) / dungeon.tiles().len() as f64).sum();
        assert!(loops >= 28 && filled > 4.0, "{loops} of 30 loops, and {filled} tenths are floor");
    }
}

#[test]
fn once_the_pool_is_used_up_few_marks_are_walled_up() {
    for layout in ["scatter", "flow"] {
        let recipe =
            format!("layout = '{layout}'\nrooms.count = 60\ncorridors.length = 0\n{ONLY}{}", pools::screens(1));
        for dungeon in dungeons(&recipe, 3) {
            let walled_up = prefabs(&dungeon).concat().len() - 2 * dungeon.passages().len();
            assert!(walled_up <= 15, "{walled_up} marks");
        }
    }
}

#[test]
fn no_prefab_repeats_while_an_unused_one_fits() {
    for layout in LAYOUTS {
        for dungeon in dungeons(&format!("{layout}{ONLY}{}", pools::crossings(24, |_| String::new())), 4) {
            assert_eq!(BTreeSet::from_iter(prefabs(&dungeon)).len(), dungeon.rooms().len());
        }
    }
}

#[test]
fn prefabs_keep_to_their_max_and_depth_and_the_start_has_its_own() {
    let settings =
        |index: usize| ["weight = 50\nmax = 1", "weight = 50\ndepth = [2, 3]", "weight = 0", "", ""][index].to_owned();
    let start = "special = [{ role = 'start', prefabs = ['c2'] }]\n";
    for layout in LAYOUTS {
        for dungeon in dungeons(&format!("{layout}{start}{ONLY}{}", pools::crossings(5, settings)), 4) {
            let rooms = |name: &'static str| dungeon.rooms().filter(move |room| room.prefab() == Some(name));
            assert_eq!((rooms("c0").count(), dungeon.start_room().prefab()), (1, Some("c2")));
            assert!(rooms("c1").all(|room| matches!(room.depth(), Some(2 | 3))));
        }
    }
}

#[test]
fn marks_meet_only_those_of_their_socket() {
    for dungeon in dungeons(&format!("{}{ONLY}{}", LAYOUTS[0], pools::sockets()), 4) {
        // Only rooms that are turned alike have like sockets on opposite sides, and only those that are not can bend.
        let is_stone = |door: delvegen::Door<'_>| {
            door.facing().is_horizontal() == (door.room().bounds().width < door.room().bounds().height)
        };
        for passage in dungeon.passages() {
            let turns = BTreeSet::from_iter(passage.rooms().map(|room| room.bounds().width));
            let sockets = BTreeSet::from_iter(passage.doors().map(is_stone));
            assert_eq!(if passage.doors().count() == 1 { turns.len() } else { sockets.len() }, 1);
        }
    }
}

#[test]
fn a_given_map_and_start_are_kept() {
    for layout in LAYOUTS {
        for (start, rooms) in [("[2, 2]", String::new()), ("[70, 30]", format!("{ONLY}{}", pools::mixed(1)))] {
            dungeons(
                &format!("{layout}width = 90\nheight = 64\nstart = {start}\ncorridors.length = [0, 8]\n{rooms}"),
                4,
            );
        }
    }
}

#[test]
fn rooms_that_only_a_warp_leads_to_need_no_door() {
    let doors = "door = [{ between = ['b', 'c'], warp = true }, { between = ['d', 'e'], warp = true }]";
    let graph = format!("layout = {{ kind = 'graph', links = [['a', 'b'], ['c', 'd']], {doors} }}\n");
    for dungeon in dungeons(&format!("{graph}{ONLY}{}", pools::row()), 6) {
        assert_eq!((dungeon.passages().len(), dungeon.warps().len()), (2, 2));
    }
}

#[test]
fn a_length_or_a_gap_that_does_nothing_gets_a_warning() {
    for (layout, key) in [
        ("'bsp'", "corridors.length"),
        ("{ kind = 'flow', cell_size = [9, 7] }", "corridors.length"),
        ("{ kind = 'scatter', gap = 2 }", "layout.gap"),
    ] {
        let generator = try_generator(&format!("layout = {layout}\ncorridors.length = 2")).unwrap();
        assert_eq!(Vec::from_iter(generator.warnings().iter().map(|warning| &warning.keys()[0])), [key]);
        assert_eq!(generator.generate(0).unwrap().verify(), Ok(()));
    }
}
