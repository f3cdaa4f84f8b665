//! Tells which door tiles are doors within the room.

use super::drawing::{Cell, Drawing};
use super::fault::Fault;
use super::grid::{Grid, Pieces, around, box_of};
use super::marks::Survey;
use crate::{Direction, DoorKind, Point};

/// Turns those door tiles into inner doors.
pub(super) fn find_doors(drawing: &mut Drawing, survey: &Survey) -> Result<(), Fault> {
    let is_enclosed = |drawing: &Drawing, at: Point| {
        drawing.cell(at).door().is_some_and(|door| door.may_be_inner) && !drawing.touches_outside(at)
    };
    let mut enclosed = Grid::from_fn(drawing.bounds(), |at| is_enclosed(drawing, at));
    let straight = in_straight_walls(drawing, &enclosed);
    straight.iter().for_each(|&at| enclosed.set(at, false));
    make_inner(drawing, straight)?;
    if enclosed.find(|is_enclosed| is_enclosed).next().is_none() {
        return Ok(());
    }
    // A mark needs its own tiles, and wall beside them.
    for at in survey.drawn(drawing).into_iter().flat_map(|mark| mark.drawn_tiles()) {
        around(at, false)
            .chain([at])
            .filter(|&at| drawing.bounds().contains(at))
            .for_each(|at| enclosed.set(at, false));
    }
    let groups = Pieces::of(drawing.bounds(), drawing.has_diagonals, |at| enclosed.get(at));
    let odd = groups.list.iter().filter(|group| joins_something(drawing, group)).flatten().copied().collect();
    make_inner(drawing, odd)
}

/// The tiles of each line of door tiles with floor at both its ends.
fn in_straight_walls(drawing: &Drawing, enclosed: &Grid<bool>) -> Vec<Point> {
    let mut found = Vec::new();
    for step in [Direction::East.step(), Direction::South.step()] {
        for first in enclosed.find(|is_enclosed| is_enclosed).filter(|&at| drawing.is_floor(at - step)) {
            let length = (0..).take_while(|&steps| enclosed.get(first + step * steps)).count() as i32;
            if drawing.is_floor(first + step * length) {
                found.extend((0..length).map(|steps| first + step * steps));
            }
        }
    }
    found
}

/// Whether one can step into a group of door tiles from two places that wall parts, as at a corner or on a diagonal.
fn joins_something(drawing: &Drawing, group: &[Point]) -> bool {
    let mut beside = Grid::new(box_of(group.iter().copied()).grown(1));
    for at in group.iter().flat_map(|&at| around(at, true)) {
        beside.set(at, drawing.cell(at).is_inside());
    }
    let places = Pieces::of(beside.bounds, false, |at| beside.get(at));
    let mut entered = group.iter().flat_map(|&at| around(at, drawing.has_diagonals)).filter_map(|at| places.at(at));
    entered.next().is_some_and(|first| entered.any(|other| other != first))
}

fn make_inner(drawing: &mut Drawing, tiles: Vec<Point>) -> Result<(), Fault> {
    for at in tiles {
        let Some(door) = drawing.cell(at).door() else { continue };
        let kind =
            [DoorKind::Closed, DoorKind::Open, DoorKind::Secret].into_iter().find(|&kind| door.kinds.allows(kind));
        let help = "let its `kinds` have closed, open or secret; locks go on the doors between rooms";
        let kind = kind.ok_or_else(|| Fault::at(at, "this door is within the room, and cannot be locked", help))?;
        drawing.cells.set(at, Cell::InnerDoor(kind));
    }
    Ok(())
}
