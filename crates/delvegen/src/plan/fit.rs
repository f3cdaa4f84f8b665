//! Whether a prefab fits a room, and where in it.

use crate::dungeon::CellGrid;
use crate::rooms::{Mark, Stamp};
use crate::route::{Lane, lane_of};
use crate::{Direction, Point, Rect};

/// Where a prefab may lie.
#[derive(Clone, Copy)]
pub(crate) struct Space<'a> {
    pub area: Rect,
    /// Where its middle should be.
    pub middle: Point,
    /// The cells that it must take up, if the room has cells.
    pub cells: Option<Cells<'a>>,
    /// A tile where it must have empty floor.
    pub start: Option<Point>,
}

/// A door that a room needs.
#[derive(Clone, Copy)]
pub(crate) enum DoorSide {
    /// Best on this side, though a corridor can go round.
    Toward(Direction),
    On(Lane),
}

impl DoorSide {
    pub fn facing(self) -> Direction {
        match self {
            Self::Toward(facing) | Self::On(Lane { facing, .. }) => facing,
        }
    }

    fn lane(self) -> Option<Lane> {
        if let Self::On(lane) = self { Some(lane) } else { None }
    }
}

impl Space<'_> {
    /// Whether the stamp has a size for this room, whatever its doors.
    pub fn holds(self, stamp: &Stamp) -> bool {
        let size = stamp.footprint.size();
        self.area.holds(size) && self.cells.is_none_or(|cells| cells.are_all_needed_by(size))
    }

    /// Where the stamp's floor must begin to lie here with a mark for each door: in the middle if it can, or else
    /// moved to line up with the first door that has a lane.
    pub fn origin_for(self, stamp: &Stamp, doors: &[DoorSide], width: i32) -> Option<Point> {
        if !self.holds(stamp) || stamp.most_doors() < doors.len() {
            return None;
        }
        let middle = Rect::around(self.middle, stamp.footprint.size(), self.area).corner() - stamp.footprint.corner();
        let lanes = doors.iter().filter_map(|door| door.lane());
        let moved = lanes.clone().take(1).flat_map(|Lane { facing, at }| {
            stamp.marks.iter().filter(move |mark| mark.facing == facing).flat_map(move |mark| {
                let sideways = i32::from(at) - mark.doorway(middle, at.into(), width).lane(width);
                let lined_up = middle + facing.across() * sideways;
                [lined_up, lined_up + facing.step() * inset(self.area, stamp.footprint.moved(lined_up), facing)]
            })
        });
        let notch = self.cells.and_then(Cells::notch);
        let suits = |&origin: &Point| {
            let is_served = |lane| stamp.marks.iter().any(|mark| self.serves(mark, origin, lane, width));
            self.area.encloses(stamp.footprint.moved(origin))
                && lanes.clone().all(is_served)
                && notch.is_none_or(|notch| !has_floor_in(stamp, origin, notch))
        };
        match self.start {
            Some(start) => stamp.free.iter().map(|&free| start - free).find(suits),
            None => std::iter::once(middle).chain(moved).find(suits),
        }
    }

    /// Whether a mark of a stamp at `origin` can be the door on `lane`.
    pub fn serves(self, mark: &Mark, origin: Point, lane: Lane, width: i32) -> bool {
        let doorway = mark.doorway(origin, lane.at.into(), width);
        // A narrow door must be in the shared wall itself, or far enough back for a corridor to widen.
        let is_in_thin_wall = mark.depth == 1 && self.cells.is_none_or(|cells| cells.grid.wall(lane.facing) == 1);
        let is_cramped = is_in_thin_wall
            && doorway.width < width
            && matches!(inset(self.area.grown(1), doorway.tiles(), lane.facing), 1 | 2);
        mark.facing == lane.facing && doorway.lane(width) == i32::from(lane.at) && !is_cramped
    }

    /// Whether the stamp is made for a room of this kind, as an ordinary room's interior should be. A room of several
    /// cells needs one with floor in each of them, and none where an L lacks a cell.
    pub fn is_filled_by(self, stamp: &Stamp) -> bool {
        let Some(cells) = self.cells else { return true };
        Self { start: None, ..self }.origin_for(stamp, &[], 1).is_some_and(|origin| {
            cells.cells.len() == 1
                || cells.cells.iter().all(|&cell| has_floor_in(stamp, origin, cells.grid.floor(cell)))
        })
    }
}

/// The cells of one room.
#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub grid: &'a CellGrid,
    pub cells: &'a [Point],
}

impl<'a> Cells<'a> {
    /// The columns and rows that `cells` span.
    pub fn span(cells: &[Point]) -> Rect {
        cells.iter().map(|&cell| Rect::at(cell, Point::new(1, 1))).reduce(Rect::union).unwrap_or_default()
    }

    /// Which cells of a 2 x 2 block they are, as bits in reading order.
    pub fn bits(cells: &[Point]) -> u8 {
        let corner = Self::span(cells).corner();
        cells.iter().map(|&cell| cell - corner).fold(0, |bits, Point { x, y }| bits | 1 << (2 * y + x))
    }

    /// The box of the room's floor.
    pub fn floor(self) -> Rect {
        self.cells.iter().map(|&cell| self.grid.floor(cell)).reduce(Rect::union).unwrap_or_default()
    }

    pub fn space(self) -> Space<'a> {
        Space { area: self.floor(), middle: self.floor().centre(), cells: Some(self), start: None }
    }

    /// The missing cell of an L, with its walls.
    pub fn notch(self) -> Option<Rect> {
        let missing = || Self::span(self.cells).points().find(|cell| !self.cells.contains(cell));
        (self.cells.len() == 3).then(missing)?.map(|cell| self.grid.floor(cell).grown_by(self.grid.gap))
    }

    /// Whether something of this size reaches into every column and row. A smaller prefab would float in rock.
    fn are_all_needed_by(self, size: Point) -> bool {
        let (span, cell) = (Self::span(self.cells), self.grid.cell_size);
        (span.width == 1 || size.x > cell.x) && (span.height == 1 || size.y > cell.y)
    }
}

impl CellGrid {
    /// The tiles of wall on one side of a cell.
    fn wall(&self, side: Direction) -> i32 {
        if side.is_horizontal() { self.gap.x } else { self.gap.y }
    }

    /// The lane through the door slot on one side of a cell.
    pub(crate) fn lane(&self, cell: Point, side: Direction, width: i32) -> Lane {
        Lane { facing: side, at: (lane_of(self.slot(cell, side), side) - width / 2) as i16 }
    }
}

/// The tiles between `inner` and one side of `outer`.
fn inset(outer: Rect, inner: Rect, side: Direction) -> i32 {
    match side {
        Direction::North => inner.y - outer.y,
        Direction::East => outer.right() - inner.right(),
        Direction::South => outer.bottom() - inner.bottom(),
        Direction::West => inner.x - outer.x,
    }
}

pub(crate) fn has_floor_in(stamp: &Stamp, origin: Point, area: Rect) -> bool {
    let shared = area.moved(origin * -1).intersection(Rect::at(Point::default(), stamp.size));
    shared.points().any(|at| stamp.floor[(at.y * stamp.size.x + at.x) as usize] != 0)
}
