//! What users of other generators report, tried on every layout.

use delvegen::{Autotile, Dungeon, ErrorKind, Generator, Point, Recipe, Tile, WallRules};

use crate::awkward::{CLUTTER, LAYOUTS, PREFABS, recipe, special};
use crate::{dungeons, generator};

const ROOMY: &str = "width = 120\nheight = 80";
const SPECIALS: &str = "locks.count = 2
special = [
    { role = 'boss', place = 'farthest', prefabs = ['throne_room'] },
    { role = 'treasure', count = 2, prefabs = ['vault'] },
    { role = 'quest', place = 'main_path' },
    { role = 'secret', place = 'hidden' },
]";

/// A verified dungeon, or none if the recipe is refused with its keys and a way out.
fn made_or_refused(toml: &str, seed: u64) -> Option<Dungeon> {
    match Generator::new(Recipe::from_toml(toml).unwrap()).and_then(|generator| generator.generate(seed)) {
        Ok(dungeon) => Some(dungeon).inspect(|dungeon| assert_eq!(dungeon.verify(), Ok(()), "seed {seed}\n{toml}")),
        Err(error) => {
            let is_useful = error.kind() == ErrorKind::NoFit && !error.keys().is_empty() && error.help().is_some();
            assert!(is_useful, "seed {seed}: {error}\n{toml}");
            None
        }
    }
}

/// Each layout with each corridor width.
fn layouts_at<const N: usize>(widths: [u32; N]) -> impl Iterator<Item = (&'static str, String)> {
    LAYOUTS.into_iter().flat_map(move |layout| widths.map(|width| (layout, format!("corridors.width = {width}"))))
}

#[test]
fn strips_and_crowds_give_a_level_or_a_useful_refusal() {
    for layout in LAYOUTS {
        let cases = [(3, 3, 1), (3, 60, 3), (200, 12, 6), (7, 200, 6), (30, 30, 3), (80, 40, 20), (24, 16, 200)];
        let made = cases.map(|(width, height, rooms)| {
            made_or_refused(&recipe(layout, rooms, &format!("width = {width}\nheight = {height}")), 0).is_some()
        });
        assert!(made[4] && !made[6], "{layout}: {made:?}");
    }
}

#[test]
fn one_to_three_rooms_take_every_lock_and_hidden_rooms() {
    for (layout, width) in layouts_at([1, 3]) {
        for rooms in 1..=3 {
            let hidden = "special = [{ role = 'secret', place = 'hidden', count = 2 }]";
            let rest = format!("{ROOMY}\n{width}\nlocks.count = {}\n{hidden}", rooms - 1);
            for dungeon in dungeons(&recipe(layout, rooms, &rest), 4) {
                assert!(dungeon.rooms().len() == rooms as usize + 2 && dungeon.start() != dungeon.exit());
            }
        }
    }
}

#[test]
fn the_start_can_be_pinned_in_a_corner_of_a_full_level() {
    for (layout, width) in layouts_at([1, 5]) {
        for start in [(1, 1), (118, 1), (2, 77), (118, 78)].map(Point::from) {
            let rest = format!("{ROOMY}\n{width}\nstart = [{}, {}]\n{SPECIALS}", start.x, start.y);
            assert!(dungeons(&recipe(layout, 10, &rest), 2).iter().all(|dungeon| dungeon.start() == start));
        }
    }
}

#[test]
fn every_door_of_a_ragged_crowded_level_is_listed_once_and_faces_out_of_its_room() {
    let ragged = "rooms.roughness = 1\nrooms.shapes = { cross = 1, round = 1, polygon = 1 }\ncorridors.loops = 10";
    for (layout, width) in layouts_at([1, 2, 4]) {
        for dungeon in dungeons(&recipe(layout, 12, &format!("{ROOMY}\n{width}\n{ragged}")), 4) {
            let drawn = dungeon.bounds().points().filter(|&at| dungeon.tile_at(at) == Tile::Door);
            assert_eq!(drawn.count(), dungeon.doors().flat_map(|door| door.tiles()).count());
            for (door, at) in dungeon.doors().flat_map(|door| door.tiles().map(move |at| (door, at))) {
                assert_eq!(dungeon.door_at(at), Some(door));
                assert_eq!(dungeon.room_at(at - door.facing().step()), Some(door.room()));
                assert!(dungeon.is_walkable(at + door.facing().step()));
            }
        }
    }
}

#[test]
fn a_level_full_of_lava_and_chests_can_be_won() {
    for (layout, width) in layouts_at([1, 3]) {
        for rooms in [2, 3, 12] {
            let rest = format!("{width}\nlocks.count = {}\n{CLUTTER}", rooms - 1);
            for dungeon in dungeons(&recipe(layout, rooms, &rest), 4) {
                let floor = Vec::from_iter(dungeon.rooms().flat_map(|room| room.tiles()));
                assert!(2 * floor.iter().filter(|&&at| !dungeon.is_walkable(at)).count() > floor.len(), "{layout}");
            }
        }
    }
}

#[test]
fn a_rooms_size_is_its_floor_and_a_maps_size_has_its_border() {
    for (layout, key) in [
        ("bsp", "rooms.aspect = 1\nrooms.size = 7"),
        ("scatter", "rooms.aspect = 1\nrooms.size = 7"),
        ("graph", "rooms.aspect = 1\nrooms.size = 7"),
        ("grid", "layout.large_rooms = 0\nlayout.cell_size = [7, 7]"),
    ] {
        for rooms in [1, 2, 9] {
            for dungeon in dungeons(&recipe(layout, rooms, &format!("width = 91\nheight = 67\n{key}")), 4) {
                assert_eq!((dungeon.width(), dungeon.height()), (91, 67));
                assert_eq!(Vec::from_iter(dungeon.rooms().map(|room| room.tiles().count())), [49].repeat(rooms as _));
            }
        }
    }
}

/// The seed catalogue covers other platforms.
#[test]
fn a_seed_that_takes_many_tries_is_the_same_on_any_thread_and_after_any_other() {
    for layout in LAYOUTS {
        let rest = format!("{ROOMY}\nstart = [1, 1]\ncorridors.width = 5\n{SPECIALS}\n{CLUTTER}");
        let generator = generator(&recipe(layout, 10, &rest));
        let made = |seed| generator.generate(seed).unwrap().to_json();
        let at_once = std::thread::scope(|scope| {
            [3, 2, 1, 0].map(|seed| scope.spawn(move || made(seed))).map(|thread| thread.join().unwrap())
        });
        assert!(at_once.into_iter().rev().eq((0..4).map(made)), "{layout}");
    }
}

#[test]
fn walls_at_the_edge_of_the_map_have_their_masks() {
    for layout in LAYOUTS {
        for dungeon in dungeons(&recipe(layout, 3, "start = [1, 1]"), 2) {
            let is_wall = |at: Point| dungeon.tile_at(at) == Tile::Wall;
            let masks = dungeon.wall_masks(Autotile::Edges, WallRules::default());
            for (at, mask) in dungeon.bounds().points().zip(masks) {
                let sides = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|step| is_wall(at + Point::from(step)));
                let joined = sides.into_iter().zip([1, 2, 4, 8]).map(|(is_joined, bit)| u8::from(is_joined) * bit);
                assert_eq!(mask, if is_wall(at) { joined.sum() } else { Autotile::NO_MASK }, "{layout} at {at}");
            }
        }
    }
}

#[track_caller]
fn assert_undamaged(dungeon: &Dungeon, map: &str, count: u32) {
    let rows = map.lines().zip(0..);
    let drawn = Vec::from_iter(rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| (c, Point::new(x, y)))));
    let first_floor = drawn.iter().find(|(symbol, _)| *symbol == '.').unwrap().1;
    let rooms = Vec::from_iter(dungeon.rooms().filter(|room| room.role() == "odd"));
    assert_eq!(rooms.len(), count as usize);
    for room in rooms {
        let corner = room.tiles().min_by_key(|at| (at.y, at.x)).unwrap() - first_floor;
        for &(symbol, offset) in &drawn {
            let is_whole = matches!(
                (symbol, dungeon.tile_at(corner + offset)),
                (' ', _) | ('#' | 'D', Tile::Wall) | ('D', Tile::Door) | ('.', Tile::Floor)
            );
            assert!(is_whole, "seed {}, at {offset} of\n{map}\n{}", dungeon.seed(), dungeon.recipe().to_toml());
        }
    }
}

#[test]
fn awkward_prefabs_end_a_way_and_come_out_as_drawn() {
    for (layout, width) in layouts_at([1, 3]) {
        for (_, map) in PREFABS {
            for (place, count, rooms) in
                [("dead_end", 1, 2), ("farthest", 1, 10), ("dead_end", 3, 10), ("hidden", 2, 5)]
            {
                let rest = format!("{ROOMY}\n{width}\ncorridors.loops = 1\n{}", special(map, place, count));
                dungeons(&recipe(layout, rooms, &rest), 2).iter().for_each(|made| assert_undamaged(made, map, count));
            }
        }
    }
}

#[test]
fn a_way_through_an_awkward_prefab_leaves_it_whole_or_is_refused() {
    for layout in LAYOUTS {
        let made = PREFABS.into_iter().filter_map(|(name, map)| {
            let dungeon = made_or_refused(&recipe(layout, 6, &special(map, "main_path", 1)), 0)?;
            assert_undamaged(&dungeon, map, 1);
            Some(name)
        });
        assert!(Vec::from_iter(made).ends_with(&["a slot", "a ring"]), "{layout}");
    }
}
