//! What a level makes of a room's doors, chances and entities.

use std::collections::BTreeSet;

use delvegen::{Direction, DoorKind, Dungeon, Outcome, Player, Point, Tile};

use crate::{ONE_DEN, den, levels, placed, recipe};

const TURNED: &str = "rotate = true\nmirror = true";

#[test]
fn inner_doors_are_doors_of_one_room() {
    let map = "#%%%#####\n%...+...#\n%...+...#\n%...###S#\n%...'.#.#\n#%%%###.#\n      ###";
    for level in levels(recipe(ONE_DEN, TURNED, map), 16) {
        let room = den(&level);
        let doors = Vec::from_iter(room.inner_doors().map(|door| (door.kind(), door.tiles().len())));
        assert_eq!(doors, [(DoorKind::Closed, 2), (DoorKind::Secret, 1), (DoorKind::Open, 1)]);
        let door = level.door_at(placed(&level, 4, 1)).unwrap();
        assert!(door.is_inner() && door.room() == room && door.passage().rooms().all(|joined| joined == room));
        assert_eq!(door.passage().tiles(), Vec::from_iter(door.tiles()));
        assert_eq!((level.rooms().len(), room.parts().len(), room.tiles().count()), (4, 4, 21));
        assert!(room.doors().all(|door| !door.is_inner()) && room.neighbours().all(|other| other != room));
        let between_rooms = level.passages().filter(|passage| !passage.is_inner()).count();
        assert_eq!(level.metrics().get("loops").unwrap(), between_rooms as f64 - 3.0);

        let mut player = Player::new(&level);
        assert_eq!(player.route_to(placed(&level, 7, 5)), None);
        let mut opened = Vec::new();
        for step in player.route_to(placed(&level, 7, 2)).unwrap() {
            let step = player.step(step);
            opened.extend(step.door.filter(|_| step.outcome == Outcome::Opened).map(|door| door.id()));
        }
        assert_eq!(opened.last(), Some(&door.id()));
    }
}

#[test]
fn of_two_doors_in_a_row_one_is_an_archway() {
    for level in levels(recipe(ONE_DEN, TURNED, "#%%#####\n%..++..#\n#%%#####"), 8) {
        let kinds = [3, 4].map(|x| level.door_at(placed(&level, x, 1)).unwrap().kind());
        assert_eq!(kinds, [DoorKind::Closed, DoorKind::Open]);
    }
}

#[test]
fn chances_are_met_and_a_door_goes_with_its_walls() {
    let map = "#%%%%%%%#\n%.......%\n%..x+x..%\n%.......%\n%.^^^^^.%\n%.......%\n%.?.?.?.%\n%.......%\n#%%%%%%%#";
    let levels = levels(recipe(ONE_DEN, TURNED, map), 200);
    let total = |count: &dyn Fn(&Dungeon) -> usize| levels.iter().map(count).sum::<usize>() as f64 / 200.0;
    let entities = |kind: &str| total(&|level| level.entities().filter(|entity| entity.kind() == kind).count());
    let is_wall = |level: &Dungeon, x, y| level.tile_at(placed(level, x, y)) == Tile::Wall;
    for (mean, wanted) in [
        (entities("trap"), 5.0 * 0.25),
        (entities("gold"), 3.0 * 0.375),
        (total(&|level| [2, 4, 6].into_iter().filter(|&x| is_wall(level, x, 6)).count()), 3.0 * 0.125),
        (total(&|level| is_wall(level, 3, 2).into()), 0.5),
    ] {
        assert!((mean / wanted - 1.0).abs() < 0.25, "{mean} for {wanted}");
    }
    for level in &levels {
        assert_eq!(is_wall(level, 3, 2), is_wall(level, 5, 2));
        assert_eq!(is_wall(level, 3, 2), level.door_at(placed(level, 4, 2)).is_some());
    }
}

#[test]
fn entities_turn_with_their_room() {
    let mut seen = BTreeSet::new();
    for level in levels(recipe(ONE_DEN, TURNED, "#%%%%%#\n%.....%\n%.TT..%\n%.....%\n%.A...%\n#%%%%%#"), 64) {
        let level = Dungeon::from_json(&level.to_json()).unwrap();
        let archer = level.entity_at(placed(&level, 2, 4)).unwrap();
        assert_eq!(archer.facing().map(Direction::step), Some(placed(&level, 2, 3) - archer.position()));
        let (tiles, table) = ([2, 3].map(|x| placed(&level, x, 2)), level.entity_at(placed(&level, 3, 2)).unwrap());
        assert_eq!(BTreeSet::from_iter(table.bounds().points()), tiles.into());
        assert!(tiles.iter().all(|&at| level.entity_at(at) == Some(table) && !level.is_walkable(at)));
        assert_eq!((level.entities().len(), table.facing(), archer.size()), (2, None, Point::new(1, 1)));
        seen.extend(den(&level).placement().map(|placement| (placement.turns, placement.mirrored)));
    }
    assert_eq!(seen.len(), 8);
}

#[test]
fn a_long_wall_takes_several_doors_and_a_short_run_one() {
    let star = "layout = { kind = 'graph', links = [['hub', 'a'], ['hub', 'b']], node = [{ name = 'hub', prefabs = ['den'] }] }";
    let room = |run: usize| format!("#{}#\n#{}#\n#{}#", "D".repeat(run), ".".repeat(run), "#".repeat(run));
    for level in levels(recipe(star, "", &room(12)), 4) {
        assert_eq!(Vec::from_iter(den(&level).doors().map(|door| door.facing())), [Direction::North; 2]);
    }
    assert!(delvegen::Generator::new(recipe(star, "", &room(6))).is_err());
}

#[test]
fn the_map_of_a_room_with_open_edges_is_placed_as_it_was_given() {
    for level in levels(recipe(ONE_DEN, TURNED, "m...\n....\n.."), 16) {
        assert_eq!(level.entity_at(placed(&level, 0, 0)).map(|entity| entity.kind()), Some("monster"));
        assert_eq!(den(&level).tiles().count(), 10);
    }
}
