//! Which prefab goes where: tags, limits, the start, levels of prefabs only, repeats and typed door marks.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::{DoorKind, Dungeon, Generator, Recipe, Room};

use crate::pool_recipes::{room_map, text};
use crate::{dungeons, generator};

const LINKS: &str = "[['a', 'b'], ['b', 'c'], ['c', 'd'], ['b', 'e'], ['e', 'f'], ['f', 'g'], ['g', 'h'], ['e', 'i']]";

fn layouts() -> Vec<String> {
    let counted = ["'bsp'", "'caves'", "'scatter'", "'grid'", "'flow'", "{ kind = 'flow', cell_size = [13, 7] }"];
    let graphs =
        ["", ", cell_size = [13, 7]"].map(|cells| format!("layout = {{ kind = 'graph', links = {LINKS}{cells} }}\n"));
    counted.iter().map(|layout| format!("layout = {layout}\nrooms.count = 10\n")).chain(graphs).collect()
}

/// A `[[prefab]]` table, with these marks to the north, east, south and west.
fn sized(name: &str, size: [usize; 2], width: usize, marks: &str, rest: &str) -> String {
    let marks: [char; 4] = marks.chars().collect::<Vec<_>>().try_into().unwrap();
    format!("[[prefab]]\nname = '{name}'\nmap = '''\n{}'''\n{rest}\n", text(&room_map(size, width, marks)))
}

fn prefab(name: &str, marks: &str, rest: &str) -> String {
    sized(name, [7, 5], 1, marks, rest)
}

fn uses(dungeon: &Dungeon) -> BTreeMap<&str, usize> {
    let mut uses = BTreeMap::new();
    dungeon.rooms().filter_map(Room::prefab).for_each(|name| *uses.entry(name).or_default() += 1);
    uses
}

fn used(levels: &[Dungeon]) -> BTreeSet<&str> {
    levels.iter().flat_map(|dungeon| uses(dungeon).into_keys()).collect()
}

/// The keys, the reason and the help of a recipe's refusal.
fn refusal(toml: &str) -> String {
    Recipe::from_toml(toml).and_then(Generator::new).expect_err(toml).to_string()
}

/// What the verifier says of a level once its saved recipe has another value at `pointer`.
fn violation(dungeon: &Dungeon, pointer: &str, key: &str, value: serde_json::Value) -> String {
    let mut saved: serde_json::Value = dungeon.to_json().parse().unwrap();
    saved["recipe"].pointer_mut(pointer).unwrap()[key] = value;
    let verdict = Dungeon::from_json(&saved.to_string()).map_err(|error| error.to_string());
    verdict.and_then(|dungeon| dungeon.verify().map_err(|violation| violation.to_string())).unwrap_err()
}

#[test]
fn a_name_stands_for_the_prefab_and_for_all_with_that_tag() {
    let own =
        prefab("den", "DDDD", "") + &prefab("lair", "DDDD", "tags = ['den', 'vault']") + &prefab("odd", "DDDD", "");
    let names = |list: &str, own: &str| {
        Vec::from_iter(used(&dungeons(&format!("rooms.prefabs = {list}\n{own}"), 8)).into_iter().map(String::from))
    };
    assert_eq!(names("['den']", &own), ["den", "lair"]);
    assert_eq!(names("['vault']", &own), ["lair"]);
    assert_eq!(names("['secret']", ""), ["cache", "hidden_spring"]);
    assert_eq!(names("['secret', 'cache']", &prefab("secret", "DDDD", "")), ["cache", "secret"]);
    assert!(refusal(&format!("rooms.prefabs = ['vaultt']\n{own}")).contains("did you mean the tag \"vault\"?"));
    assert!(refusal(&format!("rooms.prefabs = ['rooms/odd.tmx']\n{own}")).contains("did you mean \"odd\"?"));
}

#[test]
fn max_levels_and_depth_hold_in_every_layout() {
    let pool = prefab("once", "DDDD", "tags = ['t']\nmax = 1\nweight = 50")
        + &prefab("later", "DDDD", "tags = ['t']\nlevels = [2, 9]")
        + &prefab("deep", "DDDD", "tags = ['t']\ndepth = [3, 4]\nweight = 50")
        + &prefab("plain", "DDDD", "tags = ['t']");
    for (layout, rest) in
        layouts().iter().flat_map(|layout| ["prefab_share = 1", "only_prefabs = true"].map(|rest| (layout, rest)))
    {
        let special = "special = [{ role = 'shop', prefabs = ['once'] }]\ncorridors.loops = 0.5";
        let levels = dungeons(&format!("{layout}rooms.prefabs = ['t']\nrooms.{rest}\n{special}\n{pool}"), 6);
        assert_eq!(Vec::from_iter(used(&levels)), ["deep", "once", "plain"], "{layout}");
        for dungeon in &levels {
            assert_eq!(uses(dungeon)["once"], 1);
            let mut deep = dungeon.rooms().filter(|room| room.prefab() == Some("deep"));
            assert!(deep.all(|room| matches!(room.depth(), Some(3 | 4))), "{layout}");
        }
    }
}

#[test]
fn the_verifier_finds_a_prefab_out_of_its_place() {
    let pool = prefab("a", "DDDD", "legend.D = { kinds = ['open', 'closed'] }") + &prefab("b", "DDDD", "");
    let head = "rooms = { count = 12, prefabs = ['a', 'b'], prefab_share = 0.8 }\ndoors.closed = 1";
    let level = &dungeons(&format!("{head}\n{pool}"), 1)[0];
    let start = serde_json::json!([{ "role": "start", "prefabs": ["a"] }]);
    for (pointer, key, value, said) in [
        ("/prefab/0", "max", 1.into(), "more than 1 rooms"),
        ("/prefab/0", "levels", 7.into(), "not for level 1"),
        ("/prefab/0", "depth", 40.into(), "not at depth 40"),
        ("/rooms", "only_prefabs", true.into(), "is not a prefab"),
        ("", "special", start, "start room is not drawn"),
        ("/prefab/0/legend/D", "kinds", ["secret"].into(), "does not take a door"),
        ("/prefab/0/legend/D", "socket", "pipe".into(), "sockets differ"),
    ] {
        let violation = violation(level, pointer, key, value);
        assert!(violation.contains(said), "{key}: {violation}");
    }
}

#[test]
fn the_start_room_takes_its_prefabs_even_around_a_given_start() {
    let start = "special = [{ role = 'start', prefabs = ['fountain_court'] }, { role = 'boss', place = 'farthest' }]";
    for (layout, at) in layouts().iter().flat_map(|layout| ["", "start = [31, 22]"].map(|at| (layout, at))) {
        for dungeon in dungeons(&format!("{layout}{at}\n{start}"), 4) {
            assert_eq!(dungeon.start_room().prefab(), Some("fountain_court"), "{layout}");
        }
    }
}

#[test]
fn no_prefab_repeats_while_another_is_unused() {
    let pool = |count: usize| {
        String::from_iter(
            (0..count).map(|n| prefab(&format!("p{n}"), "DDDD", &format!("tags = ['t']\nweight = {}", 1 + 9 * n))),
        )
    };
    for (layout, count) in layouts().iter().flat_map(|layout| [(layout, 5), (layout, 30)]) {
        for dungeon in
            dungeons(&format!("{layout}rooms.prefabs = ['t']\nrooms.only_prefabs = true\n{}", pool(count)), 4)
        {
            assert_eq!(uses(&dungeon).len(), count.min(dungeon.rooms().len()), "{layout}");
        }
    }
}

#[test]
fn a_grid_follows_a_pool_with_one_room_for_each_set_of_doors() {
    let marks = |set: usize| String::from_iter((0..4).map(|side| if set >> side & 1 == 1 { 'D' } else { '#' }));
    let pool = |sets: &[usize]| {
        String::from_iter(sets.iter().map(|&set| sized(&marks(set), [18, 8], 2, &marks(set), "tags = ['t']")))
    };
    let head = "layout = 'grid'\ncorridors.width = 2\nrooms = { count = 8, prefabs = ['t'], only_prefabs = true }\n";
    let (mut spare, mut rooms) = (0, 0);
    for dungeon in dungeons(&format!("{head}{}", pool(&Vec::from_iter(1..16))), 20) {
        let cell = dungeon.grid().unwrap().floor(Default::default());
        assert_eq!([cell.width, cell.height], [18, 8]);
        spare += dungeon
            .rooms()
            .map(|room| room.prefab().unwrap().matches('D').count() - room.passages().count())
            .sum::<usize>();
        rooms += dungeon.rooms().len();
    }
    assert!(2 * spare < rooms, "{spare} marks are walled up in {rooms} rooms");
    // With only corners and straight rooms, a floor is one winding way.
    for dungeon in dungeons(&format!("{head}{}", pool(&[3, 5, 6, 9, 10, 12])), 10) {
        assert!(dungeon.rooms().all(|room| room.passages().count() <= 2));
    }
    assert!(refusal(&format!("{head}{}", pool(&[1, 2]))).contains("a room of one cell with a door to the south"));
}

#[test]
fn a_flow_on_cells_keeps_to_the_doors_that_its_pool_has() {
    let pool = ["#DDD", "D#DD", "DD#D", "DDD#"].map(|marks| sized(marks, [13, 7], 1, marks, "tags = ['t']")).concat();
    let head = "layout = { kind = 'flow', cell_size = [13, 7] }\nrooms = { prefabs = ['t'], only_prefabs = true }";
    for dungeon in dungeons(&format!("{head}\n{pool}"), 6) {
        assert!(dungeon.rooms().all(|room| room.passages().count() <= 3));
    }
}

#[test]
fn typed_marks_take_only_their_own_doors() {
    let arch = "legend.A = { kinds = ['open'] }";
    let prefabs = prefab("lair", "L#L#", "rotate = true\nlegend.L = { kinds = ['locked'] }")
        + &prefab("nook", "SSSS", "legend.S = { kinds = ['secret'] }")
        + &prefab("hall", "AAAA", arch);
    let specials = "special = [{ role = 'boss', place = 'farthest', lock = 'big', prefabs = ['lair'] }, \
                    { role = 'cache', place = 'hidden', prefabs = ['nook'] }]";
    for layout in layouts() {
        let toml =
            format!("{layout}rooms.prefabs = ['hall']\nlocks.count = 1\ndoors.closed = 1\n{specials}\n{prefabs}");
        let levels = dungeons(&toml, 6);
        assert_eq!(used(&levels).len(), 3, "{layout}");
        for door in levels.iter().flat_map(Dungeon::doors) {
            let kinds = [("lair", DoorKind::Locked), ("nook", DoorKind::Secret), ("hall", DoorKind::Open)];
            let wanted = kinds.into_iter().find(|&(name, _)| door.room().prefab() == Some(name));
            assert!(wanted.is_none_or(|(_, kind)| door.kind() == kind), "{layout}");
        }
    }
}

#[test]
fn sockets_meet_only_their_like() {
    let pipe = "tags = ['t']\nlegend.P = { socket = 'pipe' }";
    let pool = prefab("hall", "DDDD", "tags = ['t']")
        + &prefab("sewer", "PPPP", pipe)
        + &prefab("drain", "DPDP", pipe)
        + &prefab("sluice", "PDPD", pipe);
    for layout in layouts() {
        let levels = dungeons(&format!("{layout}rooms.prefabs = ['t']\nrooms.only_prefabs = true\n{pool}"), 8);
        assert!(used(&levels).is_superset(&["hall", "sewer"].into()), "{layout}");
        for passage in levels.iter().flat_map(Dungeon::passages) {
            assert_ne!(BTreeSet::from_iter(passage.rooms().filter_map(Room::prefab)), ["hall", "sewer"].into());
        }
    }
}

#[test]
fn what_no_prefab_allows_is_refused_by_its_key() {
    let only = "rooms = { count = 8, prefabs = ['a'], only_prefabs = true }";
    let special = |rest: &str| format!("special = [{{ prefabs = ['a'], {rest} }}]");
    for (head, rest, key) in [
        (special("role = 'shop', count = 2"), "max = 1", "prefab[0].max"),
        (special("role = 'shop'"), "levels = 3", "prefab[0].levels"),
        (special("role = 'shop'"), "depth = 50", "special[0].prefabs"),
        (special("role = 'cache', place = 'hidden'"), "depth = [0, 9]", "prefab[0].depth"),
        (special("role = 'start'"), "depth = [1, 9]", "prefab[0].depth"),
        (special("role = 'start', count = 2"), "", "special[0].count"),
        (special("role = 'start', place = 'farthest'"), "", "special[0].place"),
        (special("role = 'shop'"), "legend.D = { kinds = ['locked'] }", "prefab[0].legend"),
        (only.into(), "max = 3", "prefab[0].max"),
        (only.into(), "depth = [0, 1]", "prefab[0].depth"),
        (only.into(), "levels = 2", "rooms.only_prefabs"),
        (format!("{only}\nlocks.count = 1"), "legend.D = { kinds = ['open'] }", "locks.count"),
    ] {
        let said = refusal(&format!("width = 70\nheight = 50\n{head}\n{}", prefab("a", "DDDD", rest)));
        assert!(said.contains(key), "{head}, {rest}: {said}");
    }
}

#[test]
fn a_large_pool_is_drawn_from_evenly() {
    let pool = String::from_iter((0..200).map(|n| prefab(&format!("p{n}"), "DDDD", "tags = ['t']")));
    let generator = generator(&format!("rooms = {{ count = 20, prefabs = ['t'], only_prefabs = true }}\n{pool}"));
    let levels: Vec<Dungeon> = (0..50).map(|seed| generator.generate(seed).unwrap()).collect();
    assert!(used(&levels).len() >= 190);
}

#[test]
fn a_special_room_has_space_for_a_prefab_that_suits_its_depth() {
    let room = |size| crate::pool_recipes::text(&crate::pool_recipes::room_map(size, 1, ['D'; 4]));
    let (small, large) = (room([3, 3]), room([17, 13]));
    let recipe = format!(
        "width = 200\nheight = 100\nrooms.count = 90\nspecial = [{{ role = 'boss', place = 'farthest', prefabs = ['near', 'any'] }}]\n\
         prefab = [{{ name = 'near', depth = [1, 2], weight = 50, map = {small:?} }}, {{ name = 'any', map = {large:?} }}]"
    );
    for dungeon in crate::dungeons(&recipe, 12) {
        assert_eq!(dungeon.exit_room().prefab(), Some("any"));
    }
}
