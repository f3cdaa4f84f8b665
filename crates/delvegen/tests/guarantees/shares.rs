//! Each share and weight is met within a fifth in each layout, or else is warned of.
//!
//! `cargo test --test guarantees shares -- --nocapture` prints the table.

use delvegen::{DoorKind, Dungeon, Room, Tile};

use crate::awkward::{LAYOUTS, recipe};
use crate::{dungeons, generator};

/// What one level has, and of how many.
type Measure = fn(&Dungeon) -> [usize; 2];

fn part<T>(all: impl Iterator<Item = T>, has: impl Fn(&T) -> bool) -> [usize; 2] {
    all.fold([0, 0], |[some, all], item| [some + usize::from(has(&item)), all + 1])
}

fn ordinary(dungeon: &Dungeon) -> impl Iterator<Item = Room<'_>> {
    dungeon.rooms().filter(|room| room.role() == "normal")
}

const LOOPS: Measure = |dungeon| [dungeon.passages().len() + 1 - dungeon.rooms().len(), dungeon.rooms().len() - 1];
const POOL: Measure = |dungeon| part(ordinary(dungeon), |room| room.prefab().is_some());
const FIRST_PREFAB: Measure = |dungeon| {
    let recipe = dungeon.recipe();
    let first = recipe.rooms.prefabs.first().unwrap_or_else(|| &recipe.special[0].prefabs[0]);
    part(dungeon.rooms().filter_map(Room::prefab), |prefab| prefab == first)
};
const SHAPED: Measure = |dungeon| {
    part(dungeon.rooms().filter(|room| room.cells().len() < 2), |room| {
        room.tiles().count() < room.bounds().points().count()
    })
};
const LARGE: Measure = |dungeon| part(ordinary(dungeon), |room| room.cells().len() > 1);
const COVERED: Measure = |dungeon| {
    part(dungeon.bounds().points().filter(|&at| dungeon.tile_at(at) == Tile::Floor), |&at| {
        dungeon.terrain_at(at).is_some()
    })
};
const CLOSED: Measure = |dungeon| {
    // Of two doors on adjoining tiles, at most one is shut.
    let is_apart = |tiles: usize, doors: usize| tiles > doors || doors == 1;
    let passages = dungeon.passages().filter(|passage| is_apart(passage.tiles().len(), passage.doors().len()));
    part(passages.flat_map(|passage| passage.doors()), |door| door.kind() == DoorKind::Closed)
};
const RATS: Measure = |dungeon| part(dungeon.entities(), |entity| entity.kind() == "rat");

const ALL: &str = "bsp grid scatter caves graph";
const BOXES: &str = "bsp grid scatter graph";
const ROUTED: &str = "bsp scatter caves graph";

/// The layouts, the setting, its key, what it asks for, and how that is measured.
const ROWS: &[(&str, &str, &str, f64, Measure)] = &[
    ("bsp grid scatter caves", "corridors.loops = 0.25", "corridors.loops", 0.25, LOOPS),
    ("bsp grid scatter caves", "corridors.loops = 0.5", "corridors.loops", 0.5, LOOPS),
    ("bsp grid scatter caves", "corridors.loops = 3", "corridors.loops", 3.0, LOOPS),
    (ALL, "doors.closed = 0.3", "doors.closed", 0.3, CLOSED),
    (BOXES, "rooms.shapes = { rectangle = 1, round = 1 }", "rooms.shapes", 0.5, SHAPED),
    (BOXES, "rooms.shapes = { cross = 1 }", "rooms.shapes", 1.0, SHAPED),
    (BOXES, "rooms.shapes = { rectangle = 1, l = 1 }\ncorridors.width = 3", "rooms.shapes", 0.5, SHAPED),
    (BOXES, "rooms.shapes = { round = 1 }\ncorridors.width = 5", "rooms.shapes", 1.0, SHAPED),
    ("bsp scatter graph", "rooms.shapes = { round = 1 }\nrooms.size = [3, 5]", "rooms.shapes", 1.0, SHAPED),
    (ROUTED, "rooms.prefabs = ['storeroom', 'crossing']", "rooms.prefab_share", 0.5, POOL),
    (ROUTED, "rooms.prefabs = ['pillared_hall']\nrooms.prefab_share = 0.9", "rooms.prefab_share", 0.9, POOL),
    (ALL, "rooms.prefabs = ['great_hall']", "rooms.prefab_share", 0.5, POOL),
    ("grid", "rooms.prefabs = ['cell_pond', 'cell_rocks']", "rooms.prefab_share", 0.5, POOL),
    (ROUTED, "rooms.prefabs = ['pillared_hall', 'guard_post']", "rooms.prefabs", 0.5, FIRST_PREFAB),
    ("grid", "rooms.prefabs = ['cell_pond', 'cell_rocks']", "rooms.prefabs", 0.5, FIRST_PREFAB),
    (ROUTED, "rooms.prefabs = ['great_hall', 'storeroom']", "rooms.prefabs", 0.5, FIRST_PREFAB),
    (
        ALL,
        "special = [{ role = 'loot', count = 2, prefabs = ['market', 'stall'] }]",
        "special[0].prefabs",
        0.5,
        FIRST_PREFAB,
    ),
    (
        ALL,
        "special = [{ role = 'boss', place = 'farthest', prefabs = ['throne_room', 'cache'] }]",
        "special[0].prefabs",
        0.5,
        FIRST_PREFAB,
    ),
    ("grid", "layout.large_rooms = 0.5", "layout.large_rooms", 0.5, LARGE),
    ("grid", "layout.large_rooms = 1", "layout.large_rooms", 1.0, LARGE),
    (ALL, "terrain = [{ name = 'grass', coverage = 0.3 }]", "terrain[0].coverage", 0.3, COVERED),
    (ALL, "terrain = [{ name = 'lava', coverage = 0.3, blocks = true }]", "terrain[0].coverage", 0.3, COVERED),
    (ALL, "terrain = [{ name = 'rug', coverage = 0.2, pattern = 'carpet' }]", "terrain[0].coverage", 0.2, COVERED),
    (ALL, "terrain = [{ name = 'rug', coverage = 0.9, pattern = 'carpet' }]", "terrain[0].coverage", 0.9, COVERED),
    (
        ALL,
        "spawn = [{ per_room = 2, table = [{ kind = 'rat' }, { kind = 'orc', weight = 3 }] }]",
        "spawn[0].table",
        0.25,
        RATS,
    ),
];

#[test]
fn each_share_is_met_within_a_fifth_or_warned_of() {
    let (mut faults, mut met) = (Vec::new(), 0);
    println!("| Setting | Asked | {} |", LAYOUTS.join(" | "));
    for &(layouts, setting, key, asked, measure) in ROWS {
        let mut cells = Vec::new();
        for layout in LAYOUTS {
            if !layouts.contains(layout) {
                cells.push(String::new());
                continue;
            }
            let toml = match layout {
                "bsp" | "caves" => format!("layout.kind = '{layout}'\n{setting}"),
                _ => recipe(layout, 17, setting),
            };
            let levels = dungeons(&toml, if setting.starts_with("special") { 200 } else { 30 });
            let [some, all] =
                levels.iter().map(measure).fold([0, 0], |sum, level| [sum[0] + level[0], sum[1] + level[1]]);
            let got = some as f64 / all as f64;
            let is_warned = generator(&toml).warnings().iter().any(|warning| warning.keys()[0] == key);
            let is_met = (got - asked).abs() <= asked / 5.0;
            if (!is_met && !is_warned) || (is_warned && (got - asked).abs() <= asked / 20.0) {
                faults.push(format!("{layout}, {setting}: {got:.2} for {asked}, warned: {is_warned}"));
            }
            met += usize::from(is_met);
            cells.push(format!("{got:.2}{}", if is_warned { ", warned" } else { "" }));
        }
        println!("| `{}` | {asked} | {} |", setting.replace('\n', "`, `"), cells.join(" | "));
    }
    assert!(faults.is_empty() && met >= 70, "{met} met\n{}", faults.join("\n"));
}

#[test]
fn a_tiny_chance_of_a_closed_door_is_not_rounded_away() {
    let levels = dungeons("width = 400\nheight = 400\ndoors.closed = 0.001", 30);
    let [closed, doors] = levels.iter().map(CLOSED).fold([0, 0], |sum, level| [sum[0] + level[0], sum[1] + level[1]]);
    assert!((doors / 2000..doors / 500).contains(&closed), "{closed} of {doors}");
}

#[test]
fn a_depth_that_no_room_has_is_warned_of() {
    let keys = |toml: &str| Vec::from_iter(generator(toml).warnings().iter().map(|warning| warning.keys()[0].clone()));
    assert_eq!(keys("spawn = [{ kind = 'rat', per_room = [0, 1], depth = [40, 50] }]"), ["spawn[0].depth"]);
    let table = "[{ kind = 'rat', depth = [2, 3] }, { kind = 'dragon', depth = [30, 99] }]";
    assert_eq!(keys(&format!("spawn = [{{ per_room = 1, table = {table} }}]")), ["spawn[0].table[1].depth"]);
}

#[test]
fn a_grid_keeps_the_classic_neighbour_rule_until_loops_are_set() {
    let loops =
        |rest: &str| dungeons(&recipe("grid", 20, rest), 30).iter().map(|dungeon| LOOPS(dungeon)[0]).sum::<usize>();
    assert_eq!(loops("layout.large_rooms = 0"), 0);
    assert!(loops("layout.large_rooms = 0\ncorridors.loops = 0.5") >= 30 * 9);
}
