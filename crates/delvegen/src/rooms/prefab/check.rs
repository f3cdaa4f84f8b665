//! Refuses a drawing that could break a guarantee, wherever it was laid.

use super::drawing::{Cell, Drawing, Fault};
use crate::{Direction, Point};

pub(super) fn playable(drawing: &Drawing) -> Result<(), Fault> {
    walled(drawing)?;
    door_marks(drawing)?;
    walkable(drawing)
}

/// The way out of the room through the mark at `at`, if floor lies on just one of its sides.
pub(super) fn facing(drawing: &Drawing, at: Point) -> Option<Direction> {
    let mut ways = Direction::ALL.into_iter().filter(|way| drawing.is_floor(at - way.step()));
    ways.next().filter(|_| ways.next().is_none())
}

fn walled(drawing: &Drawing) -> Result<(), Fault> {
    let mut floor = drawing.floor().map(|(at, _)| at);
    let Some(first) = floor.next() else {
        return Err(Fault::whole("it has no floor", "draw the room in `map`, with . for floor"));
    };
    let is_exposed = |at: Point| at.neighbours().into_iter().any(|near| drawing.cell(near) == Cell::Outside);
    if let Some((at, _)) = drawing.floor().find(|&(at, _)| is_exposed(at)) {
        return Err(Fault::at(at, "this floor touches the outside", "close the wall with #, and line up the rows"));
    }
    let is_joined = reach(drawing, first, |at| drawing.is_floor(at));
    match floor.find(|&at| !is_joined(at)) {
        Some(at) => Err(Fault::at(at, "this floor is a separate piece", "join it to the rest, side to side")),
        None => Ok(()),
    }
}

fn door_marks(drawing: &Drawing) -> Result<(), Fault> {
    if drawing.marks().next().is_none() {
        return Err(Fault::whole("it has no door mark", "put a D in the wall wherever a door may go"));
    }
    // A corridor may touch no floor, even diagonally.
    let is_clear = |at| drawing.cell(at) == Cell::Outside && !drawing.touches_floor(at);
    let corridors_reach = reach(drawing, Point::new(-1, -1), is_clear);
    let leads_in = |at: Point, way: Direction| drawing.is_floor(at + way.step() * drawing.depth(at, way));
    for at in drawing.marks() {
        if !drawing.touches_floor(at) && Direction::ALL.into_iter().any(|way| leads_in(at, way)) {
            continue;
        }
        let refuse = |what| Err(Fault::at(at, what, "put it in a straight stretch of the outer wall"));
        let Some(way) = facing(drawing, at) else {
            let is_inside = at.neighbours().into_iter().any(|near| drawing.is_floor(near));
            return refuse(if is_inside {
                "this door mark has floor on more than one side"
            } else {
                "this door mark is in a corner, or has no floor beside it"
            });
        };
        let beyond = at + way.step() * drawing.depth(at, way);
        if drawing.cell(beyond) != Cell::Outside {
            return refuse("this door mark leads into wall");
        }
        if !corridors_reach(beyond) {
            return refuse("this door mark is closed off, so no corridor can come to it");
        }
        if !drawing.is_open(at - way.step()) {
            return Err(Fault::at(at - way.step(), "this tile blocks a door mark", "move what is here, or the mark"));
        }
    }
    Ok(())
}

fn walkable(drawing: &Drawing) -> Result<(), Fault> {
    let door_face = drawing.marks().flat_map(Point::neighbours).find(|&at| drawing.is_open(at));
    let is_reached = reach(drawing, door_face.unwrap_or_default(), |at| drawing.is_open(at));
    for (at, contents) in drawing.floor() {
        if !contents.blocks && !is_reached(at) {
            return Err(Fault::at(at, "things that block cut this floor off from the rest", "leave a way to it"));
        }
        if contents.entity.is_some() && contents.blocks && !at.neighbours().iter().any(|&near| drawing.is_open(near)) {
            return Err(Fault::at(at, "this blocking entity cannot be reached", "leave one of its four sides free"));
        }
    }
    match drawing.free().next() {
        Some(_) => Ok(()),
        None => Err(Fault::whole("it has no free floor", "leave a tile empty for a start, an exit or a key")),
    }
}

/// A test of whether a tile can be reached from `from`, within the drawing and one tile around it.
fn reach(drawing: &Drawing, from: Point, is_way: impl Fn(Point) -> bool) -> impl Fn(Point) -> bool {
    let area = drawing.bounds().grown(1);
    let index = move |at: Point| ((at.y + 1) * area.width + at.x + 1) as usize;
    let mut reached = vec![false; (area.width * area.height) as usize];
    let mut open = vec![from];
    while let Some(at) = open.pop() {
        if area.contains(at) && !reached[index(at)] && is_way(at) {
            reached[index(at)] = true;
            open.extend(at.neighbours());
        }
    }
    move |at| reached[index(at)]
}
