//! The thickness and height of walls, which are part of the `recipe` guarantee.

use std::collections::{BTreeMap, BTreeSet};

use super::{Floorplan, Verdict, doors, need};
use crate::{Door, Dungeon, Point, Rect, Room, Tile};

/// `built` has the walls that lakes and rivers took. They part spaces, but are no blocks for a tileset to draw.
pub(super) fn check(dungeon: &Dungeon, built: &Dungeon, plan: &Floorplan) -> Verdict {
    let block = dungeon.walls();
    if block == Point::new(1, 1) {
        return Ok(());
    }
    check_border(dungeon, block)?;
    check_blocks(dungeon, plan, block)?;
    check_corners(built, plan, block)
}

fn is_open(dungeon: &Dungeon, at: Point) -> bool {
    dungeon.tile_at(at) != Tile::Wall
}

fn check_border(dungeon: &Dungeon, block: Point) -> Verdict {
    let (columns, rows) = (block.x - 1, block.y - 1);
    let inside = Rect::new(columns, rows, dungeon.width - 2 * columns, dungeon.height - 2 * rows);
    let hole = dungeon.bounds().points().find(|&at| !inside.contains(at) && is_open(dungeon, at));
    need!(hole.is_none(), Recipe, hole, "the border is less than {columns} wide or {rows} high");
    Ok(())
}

/// Each wall tile must lie in a whole block of wall, unless a prefab was drawn with less.
fn check_blocks(dungeon: &Dungeon, plan: &Floorplan, block: Point) -> Verdict {
    let thin = thin_walls(dungeon.bounds(), block, |at| is_open(dungeon, at));
    if thin.is_empty() {
        return Ok(());
    }
    let mut is_drawn = vec![false; dungeon.tiles.len()];
    for (id, room) in (0..).zip(&dungeon.rooms).filter(|(_, room)| room.prefab.is_some()) {
        let is_own_floor = |at: Point| plan.room_at(at) == Some(id);
        let doors = BTreeSet::from_iter(Room::new(dungeon, id).inner_doors().flat_map(Door::tiles));
        let area = doors.iter().map(|at| Rect::new(at.x, at.y, 1, 1)).fold(room.bounds, Rect::union);
        let drawn = thin_walls(area, block, |at| is_own_floor(at) || doors.contains(&at));
        drawn.into_iter().filter_map(|at| dungeon.index(at)).for_each(|index| is_drawn[index] = true);
    }
    let fault = thin.into_iter().find(|&at| dungeon.index(at).is_some_and(|index| !is_drawn[index]));
    need!(fault.is_none(), Recipe, fault, "a wall is less than {} thick or {} high", block.x, block.y);
    Ok(())
}

/// The tiles of `area` that are not open, and lie in no block without an open tile. All around `area` is wall.
fn thin_walls(area: Rect, block: Point, is_open: impl Fn(Point) -> bool) -> Vec<Point> {
    let stride = (area.width + block.x) as usize;
    let index = |at: Point| (at.y - area.y) as usize * stride + (at.x - area.x) as usize;
    // At first, by its bottom right tile, whether a block holds an open one.
    let mut marks = vec![false; stride * (area.height + block.y) as usize];
    area.points().for_each(|at| marks[index(at)] = is_open(at));
    let steps =
        || std::iter::repeat_n(1, block.x as usize - 1).chain(std::iter::repeat_n(stride, block.y as usize - 1));
    for step in steps() {
        (step..marks.len()).rev().for_each(|tile| marks[tile] |= marks[tile - step]);
    }
    // And then, whether all the blocks over a tile do.
    for step in steps() {
        (step..marks.len()).for_each(|tile| marks[tile - step] &= marks[tile]);
    }
    area.points().filter(|&at| marks[index(at)] && !is_open(at)).collect()
}

/// Two blocks may meet at their corners with no wall between two spaces, so those are measured diagonally too.
fn check_corners(dungeon: &Dungeon, plan: &Floorplan, block: Point) -> Verdict {
    // The way through a wall is near its room's floor by right.
    let mut is_doorway = vec![false; dungeon.tiles.len()];
    for door in doors::outer(dungeon) {
        let depth = if door.facing.is_horizontal() { block.x } else { block.y };
        let way = doors::tiles(door).flat_map(|at| (0..depth).map(move |steps| at + door.facing.step() * steps));
        way.filter_map(|at| dungeon.index(at)).for_each(|index| is_doorway[index] = true);
    }
    let inner = doors::inner(dungeon).flat_map(|(_, door)| doors::tiles(door).map(|at| (at, door.room)));
    let inner = BTreeMap::from_iter(inner);
    let room_at = |at: Point| plan.room_at(at).or_else(|| inner.get(&at).copied());
    let counts = |at: Point| is_open(dungeon, at) && dungeon.index(at).is_some_and(|index| !is_doorway[index]);
    for at in dungeon.bounds().points().filter(|&at| counts(at) && !is_open(dungeon, at + Point::new(0, 1))) {
        let room = room_at(at);
        for side in [-1, 1].into_iter().filter(|&side| !is_open(dungeon, at + Point::new(side, 0))) {
            let mut near =
                Rect::new(1, 1, block.x, block.y).points().map(|step| at + Point::new(side * step.x, step.y));
            let other = near.find(|&other| counts(other) && (room.is_none() || room_at(other) != room));
            need!(other.is_none(), Recipe, at, "a wall is less than {} thick or {} high at a corner", block.x, block.y);
        }
    }
    Ok(())
}
