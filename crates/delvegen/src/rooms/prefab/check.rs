//! Works out a drawing's doors and the floor that counts, and refuses one that could break a guarantee.
//!
//! Every tile that is left to chance is taken at its worst here, so any roll only opens more ways.

use super::drawing::{Cell, Drawing};
use super::fault::Fault;
use super::grid::{Grid, Pieces, around};
use super::marks::{self, Survey};
use super::{inner, slips};
use crate::rooms::Mark;
use crate::{DoorKind, Point, Rect};

/// What is known of a drawing. After a fault, some of it may be missing.
#[derive(Default)]
pub(super) struct Findings {
    pub marks: Vec<Mark>,
    /// The floor for stairs and keys: it has nothing on it, and the marks lead to it past no secret door. Row by row.
    pub free: Vec<Point>,
    /// What the marks lead to, through secret doors too.
    pub reached: Option<Grid<bool>>,
}

const POCKETS: &str = "leave a way to it, or set pockets = true if that is meant";

pub(super) fn playable(drawing: &mut Drawing, has_pockets: bool, found: &mut Findings) -> Result<(), Fault> {
    if drawing.floor().next().is_none() {
        return Err(Fault::whole("it has no floor", "draw the room in `map`, with . for floor"));
    }
    drawing.spread_entities()?;
    let survey = Survey::of(drawing);
    inner::find_doors(drawing, &survey)?;
    let drawing = &*drawing;

    let drawn = survey.drawn(drawing);
    let mut marks = if drawn.is_empty() { survey.anywhere(drawing) } else { drawn.clone() };
    let (in_plain_reach, in_reach) = (walkable(drawing, false), walkable(drawing, true));
    let entrance = entrance(drawing, &marks, &in_plain_reach);
    let is_main = |at: Point| entrance.is_some_and(|entrance| in_plain_reach.join(entrance, at));
    let is_reached = |at: Point| entrance.is_some_and(|entrance| in_reach.join(entrance, at));
    marks.retain(|mark| is_main(mark.face()));
    if drawn.is_empty() {
        marks::keep_shallow(&mut marks);
    }
    found.marks = marks::runs(drawing, &marks);
    found.free = drawing.floor().map(|(at, _)| at).filter(|&at| drawing.is_free(at) && is_main(at)).collect();
    found.reached = entrance.map(|_| Grid::from_fn(drawing.bounds(), is_reached));

    if !has_pockets {
        one_piece(drawing, entrance)?;
    }
    // Where some of a room is out of reach on purpose, so may some of its marks be.
    if !has_pockets || drawn.is_empty() || marks.is_empty() {
        slips::check(drawing, &drawn, &marks, is_reached)?;
    }
    if !has_pockets {
        all_reached(drawing, is_reached)?;
        if let Some((at, _)) = drawing.floor().find(|&(at, _)| drawing.is_stairs(at) && !is_main(at)) {
            return Err(Fault::at(at, "these stairs lie behind a secret door", "move them, or give them a plain way"));
        }
    }
    if found.free.is_empty() {
        return Err(Fault::whole("it has no free floor", "leave a tile empty for a start, an exit or a key"));
    }
    Ok(())
}

fn walkable(drawing: &Drawing, finds_secrets: bool) -> Pieces {
    Pieces::of(drawing.bounds(), drawing.has_diagonals, |at| match drawing.cell(at) {
        Cell::InnerDoor(kind) => finds_secrets || kind != DoorKind::Secret,
        _ => drawing.is_open(at),
    })
}

/// The face of a mark on the largest piece that has both a mark and free floor.
fn entrance(drawing: &Drawing, marks: &[Mark], pieces: &Pieces) -> Option<Point> {
    let worth = |piece: &Vec<Point>| (piece.iter().any(|&at| drawing.is_free(at)), piece.len());
    let worths = Vec::from_iter(pieces.list.iter().map(worth));
    let faces = marks.iter().rev().filter_map(|mark| Some((mark.face(), worths[pieces.at(mark.face())?])));
    faces.max_by_key(|&(_, worth)| worth).map(|(face, _)| face)
}

fn one_piece(drawing: &Drawing, entrance: Option<Point>) -> Result<(), Fault> {
    let pieces = |has_diagonals| Pieces::of(drawing.bounds(), has_diagonals, |at| drawing.cell(at).is_inside());
    let joined = pieces(drawing.has_diagonals);
    let main = entrance.unwrap_or(joined.list[0][0]);
    let Some(at) = joined.firsts().find(|&at| !joined.join(main, at)) else { return Ok(()) };
    let help = if pieces(true).join(main, at) {
        "it joins the rest only at a corner, so set movement = \"eight_way\", or join it side to side"
    } else {
        POCKETS
    };
    Err(Fault::at(at, "this floor is a separate piece", help))
}

fn all_reached(drawing: &Drawing, is_reached: impl Fn(Point) -> bool) -> Result<(), Fault> {
    let is_beside = |at: Point| around(at, drawing.has_diagonals).any(&is_reached);
    for at in drawing.cells.find(Cell::is_inside) {
        let floor = drawing.cell(at).floor().unwrap_or_default();
        let is_cut_off = if floor.may_block { !floor.must_block && !is_beside(at) } else { !is_reached(at) };
        if is_cut_off {
            let is_rolled = drawing.floor().any(|(_, floor)| floor.may_block && !floor.must_block);
            let verb = if is_rolled { "may cut" } else { "cut" };
            return Err(Fault::at(at, format!("things that block {verb} this floor off from the rest"), POCKETS));
        }
        let area = || Rect::at(at, drawing.fillings[floor.filling as usize].size);
        if floor.is_taken && floor.may_block && !floor.is_covered && !area().points().any(is_beside) {
            return Err(Fault::at(at, "this blocking entity cannot be reached", POCKETS));
        }
    }
    Ok(())
}
