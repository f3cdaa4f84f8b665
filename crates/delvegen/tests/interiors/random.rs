//! Random rooms with every feature, in every layout, with the verifier as the oracle.

use std::collections::BTreeMap;

use delvegen::{Dice, DoorKind, Dungeon, ErrorKind, Generator, Player, Point, Recipe, Rect, Tile, TileUse};

use crate::recipe;

const POOL: &str = "rooms.prefabs = ['den']\nrooms.prefab_share = 1";
const LAYOUTS: [&str; 7] = [
    "layout = 'bsp'\nwidth = 72\nheight = 44\nrooms.count = 6\nlocks.count = 1",
    "layout = 'caves'\nwidth = 72\nheight = 44\nrooms.count = 6",
    "layout = 'scatter'\nrooms.count = 6\nlocks.count = 1\nspecial = [{ role = 'cache', place = 'hidden', prefabs = ['den'] }]",
    "layout = 'grid'\nrooms.count = 6\nlocks.count = 1",
    "layout = 'flow'\nrooms.count = 8",
    "layout = 'scatter'\nrooms.count = 6\nrooms.only_prefabs = true\ncorridors.length = [0, 2]",
    "layout = { kind = 'graph', links = [['a', 'b'], ['b', 'c'], ['c', 'd'], ['d', 'b'], ['d', 'e']] }",
];
const FURNISHING: &str = "
terrain = [{ name = 'water', blocks = true, coverage = 0.3, roles = ['normal', 'start'] }]
spawn = [{ kind = 'crate', blocks = true, per_room = [2, 9] }, { kind = 'rat', per_room = 3 }]";

/// A room of up to 13 x 7 tiles of floor, cut by walls with doors in them, and strewn with things.
fn random_map(dice: &mut Dice) -> String {
    let (width, height) = (dice.between(7, 15), dice.between(6, 9));
    let (whole, mut tiles) = (Rect::new(0, 0, width, height), BTreeMap::new());
    let (floor, edge) = (whole.grown(-1), *dice.pick(&["%", "D", "#", ".", "%%#", "#. "]).unwrap());
    let mut any = |symbols: &str| symbols.as_bytes()[dice.below(symbols.len() as u32) as usize] as char;
    let clutter = format!("{}#mo~^x?A+", ".".repeat(if any("ab") == 'a' { 25 } else { 120 }));
    for at in whole.points() {
        tiles.insert(at, any(if floor.contains(at) { &clutter } else { edge }));
    }
    for _ in 0..dice.below(4) {
        let mut at = Point::new(dice.between(1, width - 2), dice.between(1, height - 2));
        let step = Point::from(*dice.pick(&[[1, 0], [0, 1], [1, 1], [1, -1]]).unwrap());
        while floor.contains(at - step) {
            at = at - step;
        }
        while floor.contains(at) {
            tiles.insert(at, *dice.pick(&['#', '#', '#', '#', '#', '#', 'x', '+', '+', 'D', '\'', 'S']).unwrap());
            at = at + step;
        }
    }
    let at = Point::new(dice.between(1, width - 3), dice.between(1, height - 3));
    if dice.chance(0.5) {
        tiles.extend(Rect::new(at.x, at.y, 2, 2).points().map(|at| (at, '.')));
        tiles.insert(at, *dice.pick(&['T', 'I', '>']).unwrap());
    }
    // The corners keep the map from losing a row or its indentation.
    tiles.extend([Point::new(0, 0), Point::new(width - 1, height - 1)].map(|at| (at, '#')));
    Vec::from_iter((0..height).map(|y| String::from_iter((0..width).map(|x| tiles[&Point::new(x, y)])))).join("\n")
}

fn random_recipe(layout: &str, dice: &mut Dice) -> Recipe {
    let movement = dice.pick(&["four_way", "eight_way"]).unwrap();
    let extra = dice.pick(&["", "", "corridors.width = 2", "walls.thickness = 2"]).unwrap();
    let furnishing = if dice.chance(0.7) { FURNISHING } else { "" };
    let rest = format!("movement = '{movement}'\n{layout}\n{POOL}\n{extra}{furnishing}");
    let mut recipe = recipe(&rest, &format!("rotate = true\nmirror = true\npockets = {}", dice.chance(0.5)), "");
    while recipe.prefab[0].inspect(&recipe).error().is_some() {
        recipe.prefab[0].map = random_map(dice);
    }
    recipe
}

/// Each room is what its placement and the inspection of its prefab say.
fn check_rooms(level: &Dungeon) {
    let prefab = &level.recipe().prefab[0];
    let (inspection, rows) = (prefab.inspect(level.recipe()), prefab.map.lines());
    let size = Point::new(rows.clone().map(|row| row.trim_end().len()).max().unwrap() as i32, rows.count() as i32);
    for room in level.rooms().filter(|room| room.prefab().is_some()) {
        for drawn in inspection.bounds().points() {
            let at = room.placement().unwrap().tile(drawn, size);
            let is_own = level.room_at(at) == Some(room);
            let is_right = match inspection.tile_at(drawn) {
                TileUse::Floor | TileUse::Pocket => is_own,
                TileUse::Blocked => is_own || level.tile_at(at) == Tile::Wall,
                TileUse::InnerDoor => is_own || room.inner_doors().any(|door| door.bounds().contains(at)),
                TileUse::Wall => level.tile_at(at) == Tile::Wall,
                _ => !is_own,
            };
            assert!(is_right, "seed {}: {drawn} is at {at}\n{}", level.seed(), prefab.map);
        }
    }
    let shut_at = |at: Point| level.door_at(at).filter(|door| door.kind() != DoorKind::Open);
    for door in level.doors().filter(|door| door.kind() != DoorKind::Open) {
        assert!(door.tiles().flat_map(Point::neighbours).filter_map(shut_at).all(|other| other == door));
    }
}

#[test]
fn random_rooms_keep_every_guarantee_in_every_layout() {
    let rooms: u64 = std::env::var("ROOMS").map_or(40, |rooms| rooms.parse().unwrap());
    for (index, layout) in (0..).zip(LAYOUTS) {
        let (mut made, mut drawn, mut doors, mut pockets) = (0, 0, 0, 0);
        for seed in 0..rooms {
            let recipe = random_recipe(layout, &mut Dice::new(7 * seed + index));
            let context = format!("seed {seed}\n{}", serde_json::to_string(&recipe).unwrap());
            let level = match Generator::new(recipe).and_then(|generator| generator.generate(seed)) {
                Ok(level) => level,
                Err(error) if error.kind() == ErrorKind::NoFit => continue,
                Err(error) => panic!("{error}\n{context}"),
            };
            level.verify().unwrap_or_else(|violation| panic!("{violation}\n{context}"));
            check_rooms(&level);
            let json = level.to_json();
            assert!(Dungeon::from_json(&json).unwrap().to_json() == json, "{context}");
            let mut player = Player::new(&level);
            let steps = level.winning_steps().unwrap_or_else(|| panic!("no way to win\n{context}"));
            assert!(steps.into_iter().all(|step| player.step(step).moved) && player.has_won(), "{context}");
            made += 1;
            drawn += level.rooms().filter(|room| room.prefab().is_some()).count() as u64;
            doors += level.doors().filter(|door| door.is_inner()).count() as u64;
            pockets += level.rooms().map(|room| room.pockets().len() as u64).sum::<u64>();
        }
        println!("{made} levels, {drawn} rooms, {doors} inner doors, {pockets} pockets: {layout:?}");
        assert!(made >= rooms * 9 / 10 && drawn >= rooms / 2 && doors > 0 && pockets > 0, "{layout}");
    }
}
