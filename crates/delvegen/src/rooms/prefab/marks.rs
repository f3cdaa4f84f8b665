//! Where a drawing can take a door to another room.

use super::drawing::{Cell, Drawing};
use super::grid::{Grid, Pieces};
use crate::rooms::{DoorKinds, Mark};
use crate::{Direction, Point};

/// A drawn run of this many marks is a whole wall, and not the place for one wide door.
const LONG_RUN: i32 = 7;

impl Mark {
    /// The floor just inside its first tile.
    pub(super) fn face(&self) -> Point {
        self.at - self.facing.step()
    }

    /// Its tiles, at every depth.
    pub(super) fn drawn_tiles(self) -> impl Iterator<Item = Point> {
        let row =
            move |depth| (0..self.length).map(move |along| self.facing.step() * depth + self.facing.across() * along);
        (0..self.depth).flat_map(row).map(move |offset| self.at + offset)
    }
}

/// Finds marks of one tile each, whatever lies on their faces.
pub(super) struct Survey {
    /// The first piece is what corridors can come to.
    outside: Pieces,
}

impl Survey {
    pub fn of(drawing: &Drawing) -> Self {
        Self { outside: Pieces::of(drawing.bounds().grown(1), false, |at| drawing.cell(at) == Cell::Outside) }
    }

    /// Each way from the floor to the outside that is a door tile at every depth.
    pub fn drawn(&self, drawing: &Drawing) -> Vec<Mark> {
        drawing.door_tiles().filter_map(|at| self.way_out(drawing, at, |cell| cell.door().is_some())).collect()
    }

    /// Each such way through any wall.
    pub fn anywhere(&self, drawing: &Drawing) -> Vec<Mark> {
        let is_wall = |cell: Cell| matches!(cell, Cell::Wall | Cell::Door(_));
        let marks = drawing.cells.find(is_wall).filter_map(|at| self.way_out(drawing, at, is_wall));
        marks.map(|mark| Mark { takes_many: true, ..mark }).collect()
    }

    fn way_out(&self, drawing: &Drawing, at: Point, may_dig: impl Fn(Cell) -> bool) -> Option<Mark> {
        let facing = facing(drawing, at)?;
        let tile = |depth: i32| at + facing.step() * depth;
        // Beyond the door it is corridor, which may touch no floor, even diagonally.
        let depth = (1..).find(|&depth| !may_dig(drawing.cell(tile(depth))) || drawing.touches_inside(tile(depth)))?;
        let (socket, kinds) = drawing.cell(at).door().map_or((None, DoorKinds::ANY), |door| (door.socket, door.kinds));
        let mark = Mark { at, length: 1, facing, depth, socket, kinds, takes_many: false };
        (self.outside.at(tile(depth)) == Some(0)).then_some(mark)
    }
}

/// The way out of the room through the tile at `at`, if floor lies on one of its sides and none of the others is inside.
pub(super) fn facing(drawing: &Drawing, at: Point) -> Option<Direction> {
    let mut ways = Direction::ALL.into_iter().filter(|way| drawing.cell(at - way.step()).is_inside());
    ways.next().filter(|way| ways.next().is_none() && drawing.is_floor(at - way.step()))
}

/// Drops the marks that would tunnel through much more wall than their side of the room has at its thinnest.
pub(super) fn keep_shallow(marks: &mut Vec<Mark>) {
    let least = Direction::ALL.map(|way| marks.iter().filter(|mark| mark.facing == way).map(|mark| mark.depth).min());
    marks.retain(|mark| Some(mark.depth - 1) <= least[mark.facing as usize]);
}

/// Joins marks of one tile, given row by row, into straight runs of those that are alike.
pub(super) fn runs(drawing: &Drawing, marks: &[Mark]) -> Vec<Mark> {
    let mut runs: Vec<Mark> = Vec::new();
    let mut run_at: Grid<Option<u32>> = Grid::new(drawing.bounds());
    for &mark in marks {
        let is_alike = |&run: &u32| Mark { at: mark.at, length: 1, ..runs[run as usize] } == mark;
        let run = run_at.get(mark.at - mark.facing.across()).filter(is_alike).unwrap_or_else(|| {
            runs.push(Mark { length: 0, ..mark });
            runs.len() as u32 - 1
        });
        runs[run as usize].length += 1;
        run_at.set(mark.at, Some(run));
    }
    runs.iter_mut().for_each(|run| run.takes_many |= run.length >= LONG_RUN);
    runs
}
