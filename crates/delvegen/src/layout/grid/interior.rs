//! Fits prefabs to a room's cells and door slots.

use crate::connect::lane_of;
use crate::dungeon::CellGrid;
use crate::layout::Slot;
use crate::rooms::{Mark, Stamp};
use crate::{Direction, Point, Rect};

impl CellGrid {
    /// The lane through the door slot on one side of a cell.
    pub(crate) fn lane(&self, cell: Point, side: Direction, width: i32) -> Slot {
        Slot { facing: side, lane: lane_of(self.slot(cell, side), side) - width / 2 }
    }
}

/// The cells of one room.
#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub grid: &'a CellGrid,
    pub cells: &'a [Point],
}

impl Cells<'_> {
    /// The columns and rows that `cells` span.
    pub fn span(cells: &[Point]) -> Rect {
        cells.iter().map(|&cell| Rect::at(cell, Point::new(1, 1))).reduce(Rect::union).unwrap_or_default()
    }

    /// The box of the room's floor.
    pub fn floor(self) -> Rect {
        self.cells.iter().map(|&cell| self.grid.floor(cell)).reduce(Rect::union).unwrap_or_default()
    }

    /// The missing cell of an L, with its walls.
    pub fn notch(self) -> Option<Rect> {
        let missing = || Self::span(self.cells).points().find(|cell| !self.cells.contains(cell));
        (self.cells.len() == 3).then(missing)?.map(|cell| self.grid.floor(cell).grown(1))
    }

    /// Where the stamp's floor must begin to lie in these cells with a door mark on each slot: in
    /// the middle if it can, or else moved to line up with the first slot.
    pub fn seat(self, stamp: &Stamp, slots: &[Slot], width: i32) -> Option<Point> {
        let space = self.floor();
        if !space.holds(stamp.footprint.size()) {
            return None;
        }
        let middle = space.centre() - Rect::at(Point::default(), stamp.size).centre();
        let moved = slots.first().into_iter().flat_map(|&slot| {
            stamp.marks.iter().filter(move |mark| mark.facing == slot.facing).flat_map(move |mark| {
                let sideways = slot.lane - mark.doorway(middle, slot.lane, width).lane(width);
                let lined_up = middle + slot.facing.across() * sideways;
                [lined_up, lined_up + slot.facing.step() * inset(space, stamp.footprint.moved(lined_up), slot.facing)]
            })
        });
        std::iter::once(middle).chain(moved).find(|&origin| {
            space.encloses(stamp.footprint.moved(origin))
                && slots.iter().all(|&slot| stamp.marks.iter().any(|mark| serves(mark, origin, slot, space, width)))
                && self.notch().is_none_or(|notch| !has_floor_in(stamp, origin, notch))
        })
    }

    /// Whether the stamp has floor in every cell, as the interior of a large room should.
    pub fn is_filled_by(self, stamp: &Stamp, origin: Point) -> bool {
        let is_half = 3 * stamp.size.x.max(stamp.size.y) > 2 * self.floor().width.max(self.floor().height);
        self.cells.len() == 1
            || (is_half && self.cells.iter().all(|&cell| has_floor_in(stamp, origin, self.grid.floor(cell))))
    }
}

/// The tiles between `inner` and one side of `outer`.
fn inset(outer: Rect, inner: Rect, side: Direction) -> i32 {
    [inner.y - outer.y, outer.right() - inner.right(), outer.bottom() - inner.bottom(), inner.x - outer.x]
        [side as usize]
}

fn serves(mark: &Mark, origin: Point, slot: Slot, space: Rect, width: i32) -> bool {
    let doorway = mark.doorway(origin, slot.lane, width);
    // A narrow door must be in the shared wall itself, or far enough back for a corridor to widen.
    let is_cramped = doorway.width < width && matches!(inset(space.grown(1), doorway.tiles(), slot.facing), 1 | 2);
    mark.facing == slot.facing && doorway.lane(width) == slot.lane && !is_cramped
}

fn has_floor_in(stamp: &Stamp, origin: Point, area: Rect) -> bool {
    let shared = area.moved(origin * -1).intersection(Rect::at(Point::default(), stamp.size));
    shared.points().any(|at| stamp.floor[(at.y * stamp.size.x + at.x) as usize] != 0)
}
