//! Refuses a `D` that was surely meant to take a door, and cannot. Any other door tile that cannot is wall.

use super::drawing::{Cell, Drawing};
use super::fault::Fault;
use super::grid::{Grid, Pieces, around};
use super::marks::facing;
use crate::Point;
use crate::rooms::Mark;

const STRAIGHT: &str = "put it in a straight stretch of the outer wall";

/// The `drawn` marks lead from floor to the outside, and the `usable` ones can take a door.
pub(super) fn check(
    drawing: &Drawing,
    drawn: &[Mark],
    usable: &[Mark],
    is_reached: impl Fn(Point) -> bool,
) -> Result<(), Fault> {
    let tiles_of = |marks: &[Mark]| {
        let mut tiles = Grid::new(drawing.bounds());
        marks.iter().for_each(|mark| tiles.set(mark.at, true));
        tiles
    };
    let (is_drawn, is_usable) = (tiles_of(drawn), tiles_of(if drawn.is_empty() { &[] } else { usable }));
    let fault = |at: Point| match facing(drawing, at).filter(|_| is_drawn.get(at)) {
        Some(way) => bad_face(drawing, at - way.step(), &is_reached),
        None => misplaced(drawing, at),
    };
    // The corners of a ring of marks are no slip, nor is the blocked part of a run.
    let serves =
        |at: Point| is_usable.get(at) || around(at, true).any(|at| matches!(drawing.cell(at), Cell::InnerDoor(_)));
    let groups = Pieces::of(drawing.bounds(), true, |at| drawing.cell(at).door().is_some());
    for group in groups.list.iter().filter(|group| !group.iter().any(|&at| serves(at))) {
        // A group that leads to floor is judged by the tiles that do.
        let has_mark = group.iter().any(|&at| is_drawn.get(at));
        let is_plain = |at: Point| drawing.cell(at).door().is_some_and(|door| door.is_plain);
        let mut judged =
            Vec::from_iter(group.iter().copied().filter(|&at| is_plain(at) && is_drawn.get(at) == has_mark));
        judged.sort_by_key(|&at| (facing(drawing, at).is_none(), at.y, at.x));
        judged.into_iter().find_map(fault).map_or(Ok(()), Err)?;
    }
    if !usable.is_empty() {
        return Ok(());
    }
    Err(drawn.iter().find_map(|mark| fault(mark.at)).unwrap_or_else(|| {
        Fault::whole("it has no place for a door", "leave some floor free beside a straight stretch of the outer wall")
    }))
}

/// What is wrong with the floor inside a mark that is not usable. A mark on a pocket is only wall.
fn bad_face(drawing: &Drawing, face: Point, is_reached: impl Fn(Point) -> bool) -> Option<Fault> {
    if !drawing.is_open(face) {
        return Some(Fault::at(face, "this tile blocks a door mark", "move what is here, or the mark"));
    }
    let what = "this tile is inside a door mark, and only a secret door joins it to the rest";
    is_reached(face).then(|| Fault::at(face, what, "give it a plain way, or remove the mark"))
}

/// What is wrong with a door tile that leads nowhere, if it is in the outer wall.
fn misplaced(drawing: &Drawing, at: Point) -> Option<Fault> {
    let Some(way) = facing(drawing, at) else {
        let what = if around(at, false).any(|near| drawing.is_floor(near)) {
            "this door mark has floor on more than one side"
        } else {
            "this door mark is in a corner, or has no floor beside it"
        };
        return drawing.touches_outside(at).then(|| Fault::at(at, what, STRAIGHT));
    };
    let mut line = (1..).map(|depth| at + way.step() * depth).skip_while(|&at| drawing.cell(at).door().is_some());
    let first = line.next()?;
    if drawing.cell(first) == Cell::Outside {
        return Some(Fault::at(at, "this door mark is closed off, so no corridor can come to it", STRAIGHT));
    }
    let end =
        [first].into_iter().chain(line).find(|&at| drawing.cell(at) != Cell::Wall || drawing.touches_inside(at))?;
    let help = "draw a D at every depth of the wall, where a corridor can come to it";
    (drawing.cell(end) == Cell::Outside || drawing.touches_outside(at))
        .then(|| Fault::at(at, "this door mark leads into wall", help))
}
