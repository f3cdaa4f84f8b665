//! The widths of doors and corridors.
//!
//! A corridor is wide enough when a square brush of its width can slide along all of it.

use std::collections::BTreeSet;

use super::floorplan::WAY;
use super::pieces::Pieces;
use super::{Floorplan, Verdict, dead_ends, doors, need};
use crate::{Dungeon, Point, Rect, Room, Tile};

pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    let recipe = dungeon.recipe();
    let of_room = |room: Room<'_>| {
        let region = recipe.region.iter().find(|region| Some(region.name.as_str()) == room.region());
        region.and_then(|region| region.corridors.width).unwrap_or(recipe.corridors.width) as i32
    };
    // A passage between two regions has the lesser of their widths.
    let of_passages: Vec<i32> =
        dungeon.passages().map(|passage| passage.rooms().map(of_room).min().unwrap_or(1)).collect();
    let mut widths = vec![recipe.corridors.width as i32; plan.pieces.count];
    for door in doors::outer(dungeon) {
        if let Some(piece) = plan.pieces.piece_at(door.at) {
            widths[piece as usize] = of_passages[door.passage as usize];
        }
    }
    let is_prefab = |at: Point| plan.room_at(at).is_some_and(|room| dungeon.rooms[room as usize].prefab.is_some());
    let mut may_narrow = vec![false; plan.pieces.count];
    for (id, door) in doors::outer(dungeon).iter().enumerate() {
        let width = of_passages[door.passage as usize];
        if i32::from(door.width) == width {
            continue;
        }
        // A wall may be too short for a way through it to widen, and both of its doors are then as narrow.
        let ends = dungeon.passages[door.passage as usize].doors.iter().map(|&end| &dungeon.doors[end as usize]);
        let mut alike = ends.filter(|end| end.width == door.width && doors::are_in_line(door, end));
        let is_allowed = i32::from(door.width) < width && alike.any(|end| doors::faces(end).into_iter().any(is_prefab));
        need!(is_allowed, Doors, door.at, "door {id} is {} wide, and corridors are {width}", door.width);
        if let Some(piece) = plan.pieces.piece_at(door.at) {
            may_narrow[piece as usize] = true;
        }
    }
    let is_way = |at: Point| dungeon.tile_at(at) as u8 >= WAY;
    for run in plan.pieces.runs.iter().filter(|run| run.value == WAY) {
        let width = widths[run.piece as usize];
        for x in run.left..run.right - width {
            let is_blob = Rect::new(x, run.y + 1, width + 1, width).points().all(is_way);
            need!(!is_blob, Passages, Point::new(x, run.y), "a corridor swells into a blob");
        }
    }
    for width in BTreeSet::from_iter(of_passages).into_iter().filter(|&width| width > 1) {
        let is_exempt =
            Vec::from_iter(widths.iter().zip(&may_narrow).map(|(&own, &may_narrow)| own != width || may_narrow));
        check_brush(dungeon, plan, width, &is_exempt)?;
    }
    Ok(())
}

fn check_brush(dungeon: &Dungeon, plan: &Floorplan, width: i32, is_exempt: &[bool]) -> Verdict {
    let stride = dungeon.width as usize;
    let layer = |test: fn(u8) -> bool| dungeon.tiles.iter().map(|&code| u8::from(test(code))).collect();
    // The top left corners of the squares that hold some corridor and no wall.
    let walled = near(layer(|code| code == Tile::Wall as u8), stride, width);
    let mut fits = near(layer(|code| code == Tile::Corridor as u8), stride, width);
    fits.iter_mut().zip(walled).for_each(|(fits, walled)| *fits &= !walled);

    let fits_at = |at: Point| dungeon.index(at).is_some_and(|index| fits[index] != 0);
    let square = |corner: Point| Rect::new(corner.x, corner.y, width, width);
    for (at, piece) in plan.ways().filter(|&(at, _)| dungeon.tile_at(at) == Tile::Corridor) {
        let is_covered = || square(at - Point::new(width - 1, width - 1)).points().any(fits_at);
        need!(is_exempt[piece as usize] || is_covered(), Passages, at, "a corridor is narrower than {width}");
    }

    let strokes = Pieces::of(&fits, stride);
    let mut stroke_of_piece = vec![None; plan.pieces.count];
    let runs = strokes.runs.iter().filter_map(|run| {
        let corridor = square(run.first()).points().find(|&at| dungeon.tile_at(at) == Tile::Corridor)?;
        let piece = plan.pieces.piece_at(corridor).filter(|&piece| !is_exempt[piece as usize])?;
        Some((run, corridor, piece))
    });
    for (run, corridor, piece) in runs.clone() {
        let stroke = *stroke_of_piece[piece as usize].get_or_insert(run.piece);
        need!(stroke == run.piece, Passages, corridor, "a corridor pinches to less than {width}");
    }
    let mut ends = Vec::new();
    for (run, ..) in runs {
        for end in [run.first(), Point::new(run.right - 1, run.y)] {
            let goes_on = end.neighbours().into_iter().filter(|&at| fits_at(at)).count() >= 2;
            let meets_door = || square(end).grown(1).points().any(|at| dungeon.tile_at(at) == Tile::Door);
            ends.extend((!goes_on && !meets_door() && ends.last() != Some(&end)).then_some(end));
        }
    }
    dead_ends::check(dungeon, &ends)
}

/// Marks each top left corner whose square holds a marked tile.
fn near(mut marks: Vec<u8>, stride: usize, side: i32) -> Vec<u8> {
    for step in [1, stride] {
        let source = marks.clone();
        for shifted in (1..side as usize).filter_map(|count| source.get(count * step..)) {
            marks.iter_mut().zip(shifted).for_each(|(mark, other)| *mark |= other);
        }
    }
    marks
}
