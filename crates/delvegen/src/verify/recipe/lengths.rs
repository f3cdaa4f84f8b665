//! The lengths of corridors: the shortest walk from door to door, less the walls at both ends.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Subject, Verdict, need};
use crate::dungeon::DoorRecord;
use crate::recipe::{Flow, Graph, Layout, LegendEntry, Prefab, PrefabTile};
use crate::verify::doors;
use crate::{Direction, Dungeon, Point, Tile};

pub(super) fn check(&Subject { dungeon, recipe, .. }: &Subject<'_>) -> Verdict {
    let is_obeyed = matches!(
        recipe.layout,
        Layout::Scatter(_) | Layout::Graph(Graph { cell_size: None, .. }) | Layout::Flow(Flow { cell_size: None, .. })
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
            let drawn = [first, last].map(|door| drawn_depth(dungeon, door, &mut maps));
            let (span, is_straight) = (walk(dungeon, first, last), first.facing == last.facing.opposite());
            need!(
                span > 2 || wall(first) > 1,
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
fn drawn_depth<'a>(dungeon: &'a Dungeon, door: &DoorRecord, maps: &mut BTreeMap<&'a str, Vec<Vec<bool>>>) -> i32 {
    let Some((name, placement)) = dungeon.room(door.room).and_then(|room| room.prefab().zip(room.placement())) else {
        return 1;
    };
    let prefab = || dungeon.recipe().prefab.iter().find(|prefab| prefab.name == name);
    let rows = maps.entry(name).or_insert_with(|| prefab().map(drawn_tiles).unwrap_or_default());
    let size = Point::new(rows.iter().map(Vec::len).max().unwrap_or(0) as i32, rows.len() as i32);
    let corner = placement.tile(Point::default(), size);
    let is_drawn = |at: Point| {
        let along = |drawn: Direction| {
            let (step, offset) = (placement.direction(drawn).step(), at - corner);
            usize::try_from(step.x * offset.x + step.y * offset.y).ok()
        };
        let tile = along(Direction::South).and_then(|y| rows.get(y)?.get(along(Direction::East)?));
        tile == Some(&true)
    };
    1 + (1..).take_while(|&steps| is_drawn(door.at + door.facing.step() * steps)).count() as i32
}

/// Whether each tile of a prefab's map is part of the room, row by row.
fn drawn_tiles(prefab: &Prefab) -> Vec<Vec<bool>> {
    let lines = prefab
        .map
        .trim_start_matches('\u{FEFF}')
        .split(['\n', '\r'])
        .map(str::trim_end)
        .filter(|line| !line.is_empty());
    let indent = lines.clone().map(|line| line.chars().take_while(|symbol| symbol.is_whitespace()).count()).min();
    let is_drawn = |symbol: char| match prefab.legend.get(&symbol) {
        Some(LegendEntry::Detailed(entry)) => entry.tile != Some(PrefabTile::Outside),
        _ => !symbol.is_whitespace(),
    };
    lines.map(|line| line.chars().skip(indent.unwrap_or(0)).map(is_drawn).collect()).collect()
}
