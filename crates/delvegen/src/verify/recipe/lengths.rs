//! The lengths of corridors: the shortest walk from door to door, less the walls at both ends.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Subject, Verdict, marks, need};
use crate::dungeon::DoorRecord;
use crate::recipe::{Flow, Graph, Layout, LegendEntry, PrefabTile};
use crate::verify::doors;
use crate::{Direction, Dungeon, Point, Tile};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, .. } = *subject;
    let is_obeyed = matches!(
        recipe.layout,
        Layout::Scatter(_)
            | Layout::Accretion(_)
            | Layout::Graph(Graph { cell_size: None, .. })
            | Layout::Flow(Flow { cell_size: None, .. })
    );
    let Some(wanted) = recipe.corridors.length.filter(|_| is_obeyed) else { return Ok(()) };
    let thickness = recipe.walls.thickness.unwrap_or(1) as i32;
    let height = recipe.walls.height.map_or(thickness, |height| height as i32);
    let wall = |door: &DoorRecord| if door.facing.is_horizontal() { thickness } else { height };
    let mut maps = BTreeMap::new();
    let between_rooms =
        dungeon.passages.iter().enumerate().filter(|(_, passage)| passage.rooms.first() != passage.rooms.last());
    for (id, passage) in between_rooms {
        let doors = || passage.doors.iter().map(|&door| &dungeon.doors[door as usize]);
        let (Some(first), Some(last)) = (doors().next(), doors().next_back()) else { continue };
        let [least, most] = if first.at == last.at {
            [0; 2]
        } else {
            let drawn = [first, last].map(|door| drawn_depth(subject, door, &mut maps));
            let (span, is_straight) = (walk(dungeon, first, last), first.facing == last.facing.opposite());
            need!(
                span > 2 || wall(first) > 1 || drawn != [1; 2],
                Recipe,
                first.at,
                "passage {id} has two doors and no corridor between them"
            );
            // Where a wall is drawn deep or the corridor bends, either room may own all but one tile of a thick wall.
            let own = |door: &DoorRecord, drawn: i32| drawn.max(wall(door) - 1);
            let fewest = wall(first).max(wall(last)).max(drawn[0] + drawn[1]);
            let is_plain = drawn == [1; 2] && is_straight;
            let walls = if is_plain { fewest } else { fewest.max(own(first, drawn[0]) + own(last, drawn[1])) };
            [(span - walls).max(0) as u32, (span - fewest).max(0) as u32]
        };
        let fits = least <= wanted.high && most >= wanted.low;
        need!(fits, Recipe, first.at, "the corridor of passage {id} has a length of {most}, not {wanted}");
    }
    Ok(())
}

/// The tiles of the shortest walk from one door of a passage to the other, both included.
fn walk(dungeon: &Dungeon, from: &DoorRecord, to: &DoorRecord) -> i32 {
    let mut seen: BTreeSet<Point> = doors::tiles(from).collect();
    let mut open: VecDeque<(Point, i32)> = seen.iter().map(|&at| (at, 1)).collect();
    while let Some((at, tiles)) = open.pop_front() {
        if doors::tiles(to).any(|tile| tile == at) {
            return tiles;
        }
        let is_way = |near: &Point| matches!(dungeon.tile_at(*near), Tile::Corridor | Tile::Door);
        open.extend(
            at.neighbours().into_iter().filter(is_way).filter(|&near| seen.insert(near)).map(|near| (near, tiles + 1)),
        );
    }
    0
}

/// The tiles of its prefab's map that the way out of a door passes through, the door's own included.
fn drawn_depth<'a>(
    subject: &Subject<'a>,
    door: &DoorRecord,
    maps: &mut BTreeMap<&'a str, (Point, Vec<Vec<char>>)>,
) -> i32 {
    let room = subject.dungeon.room(door.room);
    let Some((prefab, placement)) = room.and_then(|room| subject.prefab(room).zip(room.placement())) else { return 1 };
    let (size, rows) = maps.entry(&prefab.name).or_insert_with(|| marks::map_of(prefab));
    let corner = placement.tile(Point::default(), *size);
    let symbol = |at: Point| {
        let along = |drawn: Direction| {
            let (step, offset) = (placement.direction(drawn).step(), at - corner);
            usize::try_from(step.x * offset.x + step.y * offset.y).ok()
        };
        rows.get(along(Direction::South)?)?.get(along(Direction::East)?)
    };
    let is_drawn = |symbol: &char| match prefab.legend.get(symbol) {
        Some(LegendEntry::Detailed(entry)) => entry.tile != Some(PrefabTile::Outside),
        _ => !symbol.is_whitespace(),
    };
    1 + (1..).take_while(|&steps| symbol(door.at + door.facing.step() * steps).is_some_and(is_drawn)).count() as i32
}
