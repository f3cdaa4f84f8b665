//! Each layout keeps the rules that its name promises.

use std::collections::BTreeSet;

use delvegen::{Dungeon, Point, Tile};

use crate::dungeons;

fn loops(dungeon: &Dungeon) -> usize {
    dungeon.passages().filter(|passage| !passage.is_secret()).count() + 1 - shown(dungeon)
}

fn shown(dungeon: &Dungeon) -> usize {
    dungeon.rooms().filter(|room| !room.is_hidden()).count()
}

fn floor_share(dungeon: &Dungeon) -> f64 {
    dungeon.tiles().iter().filter(|&&code| code == Tile::Floor as u8).count() as f64 / dungeon.tiles().len() as f64
}

#[test]
fn a_bare_level_has_its_loops_and_its_exit_in_the_deepest_room() {
    for layout in ["bsp", "scatter", "caves", "accretion", "maze"] {
        for dungeon in dungeons(&format!("layout.kind = '{layout}'\ncorridors.loops = 0.2"), 100) {
            assert_eq!(
                loops(&dungeon),
                ((shown(&dungeon) - 1) as f64 * 0.2).round() as usize,
                "{layout} {}",
                dungeon.seed()
            );
            assert_eq!(dungeon.exit_room().depth(), dungeon.rooms().map(|room| room.depth()).max().unwrap());
        }
    }
}

#[test]
fn bsp_meets_any_count_up_to_its_capacity() {
    for count in 1..=21 {
        let recipe = format!("layout = {{ leaf_size = [10, 24], padding = 2 }}\nrooms.count = {count}");
        assert!(dungeons(&recipe, 10).iter().all(|dungeon| dungeon.rooms().len() == count));
    }
}

#[test]
fn bsp_defaults_give_way_on_a_crowded_or_tiny_map() {
    for recipe in [
        "rooms.count = 60",
        "width = 5\nheight = 5",
        "width = 4\nheight = 4",
        "width = 200\nheight = 5",
        "start = [1, 1]",
        "start = [120, 70]",
    ] {
        assert_eq!(dungeons(recipe, 20).len(), 20);
    }
}

#[test]
fn bsp_rooms_keep_their_padding_from_each_other() {
    for dungeon in dungeons("layout = { leaf_size = [10, 24], padding = 3 }", 50) {
        for (a, b) in dungeon.rooms().flat_map(|a| dungeon.rooms().take(a.id() as usize).map(move |b| (a, b))) {
            assert!(!a.bounds().grown(6).points().any(|at| b.bounds().contains(at)));
        }
    }
}

#[test]
fn the_grid_follows_the_level_formula() {
    for (level, least) in [(1, 7), (2, 10), (5, 18), (10, 31), (20, 57)] {
        let counts: BTreeSet<usize> =
            dungeons(&format!("layout.kind = 'grid'\nlevel = {level}"), 20).iter().map(shown).collect();
        assert_eq!(counts, BTreeSet::from([least, least + 1]));
    }
}

#[test]
fn one_cell_rooms_make_a_tree_in_which_neighbours_share_a_door() {
    for dungeon in dungeons("layout = { kind = 'grid', large_rooms = 0, cells = [9, 10] }\nlevel = 10", 30) {
        assert!(dungeon.grid().unwrap().columns() <= 9 && dungeon.grid().unwrap().rows() <= 10);
        let cells: BTreeSet<Point> = dungeon.rooms().map(|room| room.cells()[0]).collect();
        for slot in dungeon.rooms().flat_map(|room| room.slots()) {
            assert_eq!(slot.door.is_some(), cells.contains(&(slot.cell + slot.side.step())));
            let middle = dungeon.grid().unwrap().slot(slot.cell, slot.side);
            assert_eq!(dungeon.door_at(middle), slot.door);
        }
        assert_eq!(loops(&dungeon), 0);
    }
}

#[test]
fn the_grid_has_all_seven_large_rooms() {
    let mut shapes = BTreeSet::new();
    for dungeon in dungeons("layout.kind = 'grid'\nlevel = 10", 20) {
        for room in dungeon.rooms() {
            let first = room.cells()[0];
            shapes.insert(room.cells().iter().map(|&cell| cell - first).collect::<Vec<_>>());
            assert_eq!(room.slots().count(), [4, 6, 8, 8][room.cells().len() - 1]);
        }
    }
    assert_eq!(shapes.len(), 8);
}

#[test]
fn the_grid_grows_as_many_ends_as_its_rooms_can_have() {
    for (rooms, ends) in [(5, 4), (7, 4), (8, 5), (9, 6), (21, 12), (300, 100)] {
        let recipe =
            format!("layout.kind = 'grid'\nrooms.count = {rooms}\nspecial = [{{ role = 'cell', count = {ends} }}]");
        assert_eq!(dungeons(&recipe, 10).len(), 10);
    }
}

#[test]
fn a_default_count_rises_to_hold_a_thousand_dead_ends() {
    for layout in ["grid", "scatter"] {
        assert_eq!(
            dungeons(&format!("layout = '{layout}'\nspecial = [{{ role = 'cell', count = 1000 }}]"), 2).len(),
            2
        );
    }
}

#[test]
fn the_grid_makes_a_large_room_for_a_large_prefab() {
    for place in ["anywhere", "main_path", "dead_end", "farthest", "hidden"] {
        let special = format!("special = [{{ role = 'nave', place = '{place}', prefabs = ['wide_nave'] }}]");
        assert_eq!(dungeons(&format!("layout = {{ kind = 'grid', large_rooms = 0 }}\n{special}"), 20).len(), 20);
    }
}

#[test]
fn a_secret_room_takes_the_cell_that_touches_the_most_rooms_but_never_the_boss() {
    let specials = "special = [{ role = 'boss', place = 'farthest' }, { role = 'secret', place = 'hidden' }]";
    for dungeon in dungeons(&format!("layout = {{ kind = 'grid', large_rooms = 0 }}\nlevel = 6\n{specials}"), 50) {
        let shown = || dungeon.rooms().filter(|room| !room.is_hidden());
        let touched = |cell: Point| shown().filter(move |room| room.cells()[0].distance(cell) == 1);
        let is_open = |&cell: &Point| {
            shown().all(|room| room.cells()[0] != cell) && touched(cell).all(|room| room.role() != "boss")
        };
        let best = shown()
            .flat_map(|room| room.cells()[0].neighbours())
            .filter(is_open)
            .map(|cell| touched(cell).count())
            .max();
        let secret = dungeon.rooms().find(|room| room.is_hidden()).unwrap();
        assert!(is_open(&secret.cells()[0]));
        assert_eq!(Some(secret.neighbours().count()), best, "seed {}", dungeon.seed());
    }
}

#[test]
fn scatter_is_compact_and_joins_its_rooms_in_order() {
    for count in [2, 5, 12, 100, 2000] {
        let levels = dungeons(&format!("layout.kind = 'scatter'\nrooms.count = {count}"), 1 + 400 / count);
        assert!(levels.iter().map(floor_share).sum::<f64>() / levels.len() as f64 > 0.1, "{count} rooms");
        let rooms = || levels.iter().flat_map(|dungeon| dungeon.rooms().skip(1));
        assert!(rooms().all(|room| room.bounds().width > room.bounds().height));
        assert!(rooms().all(|room| room.neighbours().any(|other| other.id() < room.id())));
        let follows = rooms().filter(|room| room.neighbours().any(|other| other.id() + 1 == room.id())).count();
        assert!(3 * follows > 2 * rooms().count(), "{count} rooms");
    }
}

#[test]
fn more_fill_makes_less_cave_and_larger_chambers_make_fewer() {
    let mean = |settings: &str, measure: fn(&Dungeon) -> f64| {
        dungeons(&format!("layout = {{ kind = 'caves', {settings} }}"), 10).iter().map(measure).sum::<f64>() / 10.0
    };
    assert!(mean("fill = 0.3", floor_share) > 1.3 * mean("fill = 0.5", floor_share));
    let rooms = |dungeon: &Dungeon| dungeon.rooms().len() as f64;
    assert!(mean("chamber_size = 12", rooms) > 2.0 * mean("chamber_size = 26", rooms));
}

#[test]
fn a_larger_map_never_loses_the_space_for_wide_corridors() {
    for layout in ["bsp", "caves"] {
        for (width, smallest) in [(3, 14), (5, 18)] {
            for side in smallest..40 {
                let map = format!("width = {side}\nheight = {side}\ncorridors.width = {width}");
                dungeons(&format!("layout.kind = '{layout}'\nrooms.count = 3\n{map}"), 3);
            }
        }
    }
}
