//! The cells of a maze, and the routes that keep to its lines.

use super::dug::square;
use super::{Course, Effort, Floor, Route, Router, TILE, lane_of};
use crate::rooms::Walls;
use crate::{Dice, Point, Rect};

/// Chance can outweigh this many steps of the lattice in the choice of a door. Doors that face each other would leave
/// the corridor between them nowhere to wind.
const DOOR_CHANCE_STEPS: i32 = 12;

/// Squares of corridor in rows and columns, with the least wall between them.
///
/// ```text
/// c - c - c      A cell, c, is as wide as a corridor.
/// | # | # |      A gap, - or |, joins two cells if it is dug.
/// c - c - c      The corners between are always wall.
/// ```
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    /// The top left tile of the first cell.
    pub origin: Point,
    /// From one cell to the next.
    pub pitch: Point,
    /// Columns and rows.
    pub cells: Point,
    pub width: i32,
}

impl Lattice {
    /// As many cells as fit `area`, in its middle.
    pub fn new(area: Rect, width: i32, walls: Walls) -> Self {
        let (pitch, span) = (walls.gap + Point::new(width, width), area.size() + walls.gap);
        let spare = Point::new(span.x % pitch.x / 2, span.y % pitch.y / 2);
        Self { origin: area.corner() + spare, pitch, cells: Point::new(span.x / pitch.x, span.y / pitch.y), width }
    }

    /// The tiles of the cell at this column and row.
    pub fn tiles(self, cell: Point) -> Rect {
        square(self.origin + Point::new(cell.x * self.pitch.x, cell.y * self.pitch.y), self.width)
    }

    /// The column and the row of the cell whose top left tile is `at` a point, or is the last before it.
    pub fn cell_before(self, at: Point) -> Point {
        let offset = at - self.origin;
        Point::new(offset.x.div_euclid(self.pitch.x), offset.y.div_euclid(self.pitch.y))
    }

    /// Whether a square of corridor with its top left tile `at` a point lies in a row or a column of cells.
    pub(super) fn is_on_a_line(self, at: Point) -> bool {
        let corner = self.tiles(self.cell_before(at)).corner();
        corner.x == at.x || corner.y == at.y
    }
}

impl Router<'_> {
    /// Like [`between`](Self::between), but along the lines of a `lattice` wherever it can be.
    pub fn on_lattice(
        self,
        rooms: [&Floor<'_>; 2],
        lattice: Lattice,
        effort: Effort,
        dice: &mut Dice,
        steps: &mut u64,
    ) -> Option<Route> {
        let most = DOOR_CHANCE_STEPS * lattice.pitch.x.max(lattice.pitch.y);
        let [ours, theirs] = rooms.map(|room| {
            // One roll serves a whole wall, or the nearest wall would nearly always have a cheap door.
            let rolls = [(); 4].map(|()| dice.between(0, most));
            self.terminals(room, |doorway| {
                let [first, pitch] = [lattice.origin, lattice.pitch].map(|point| lane_of(point, doorway.facing));
                let astray = if (doorway.lane(self.width) - first) % pitch == 0 { 0 } else { 2 * most };
                TILE * (rolls[doorway.facing as usize] + dice.between(0, most / 2) + astray)
            })
        });
        *steps += (ours.len() + theirs.len()) as u64;
        let window = self.window(rooms[0].bounds.union(rooms[1].bounds));
        let found = self.search([&ours, &theirs], window, Course::On(lattice), steps);
        // Rooms may stand too close for a square of corridor between them.
        found.or_else(|| self.between(rooms, effort, dice, steps))
    }
}
