//! The cells that a floor may grow into, and where they lie on the map.

use super::GridPlanner;
use crate::dungeon::CellGrid;
use crate::layout::axis::{self, Axis};
use crate::{Point, Rect};

pub(super) struct Lattice {
    /// With no rooms.
    pub grid: CellGrid,
    pub start: Point,
}

impl Lattice {
    pub fn bounds(&self) -> Rect {
        Rect::at(Point::default(), self.grid.size)
    }
}

impl GridPlanner {
    /// A lattice of about `cells` cells, with space for a `line` of rooms, as far as the map allows.
    pub(super) fn lattice(&self, map: Point, start: Option<Point>, cells: u32, line: u32) -> Option<Lattice> {
        let columns = |wanted| axis::columns(map, self.cell_size, self.walls, start, wanted);
        let rows = |wanted| axis::rows(map, self.cell_size, self.walls, start, wanted);
        let (x, y) = match self.settings.cells {
            Some([x, y]) => (columns(x as i32)?, rows(y as i32)?),
            None => {
                let side = cells.isqrt() as i32 + 6;
                // Where the map is narrow one way, the lattice is longer the other way.
                let beside = |other: &Axis| side.max(cells as i32 / other.count + 6);
                let y = rows(beside(&columns(side)?))?;
                (columns(beside(&y).max(2 * line as i32 + 4))?, y)
            }
        };
        let (origin, size) = (Point::new(x.origin, y.origin), Point::new(x.count, y.count));
        let mut first = Point::new(x.start, y.start);
        if line > 0 && start.is_none() {
            first.x = first.x.min((size.x - 2 - line as i32).max(1));
        }
        Some(Lattice {
            grid: CellGrid { origin, cell_size: self.cell_size, gap: self.walls.gap, size, cells: Vec::new() },
            start: first,
        })
    }
}
