//! The cells that a floor may grow into, and where they lie on the map.

use super::GridPlanner;
use crate::dungeon::CellGrid;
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

/// The cells along one axis.
struct Axis {
    count: i32,
    /// The first cell's first tile.
    origin: i32,
    /// The start's cell.
    start: i32,
}

/// Up to `wanted` cells of this `side` on a `map` so long, with one of them over the tile `start`.
fn axis(map: i32, side: i32, start: Option<i32>, wanted: i32) -> Option<Axis> {
    let pitch = side + 1;
    let Some(start) = start else {
        let count = wanted.min((map - 1) / pitch);
        return (count > 0).then_some(Axis { count, origin: 1, start: count / 2 });
    };
    let firsts = (start - side + 1).max(1)..=start.min(map - 1 - side);
    let shifted = firsts.map(|first| {
        let (before, after) = ((first - 1) / pitch, (map - 1 - side - first) / pitch);
        let count = wanted.min(before + after + 1);
        let before = (count / 2).clamp(count - 1 - after, before);
        (Axis { count, origin: first - before * pitch, start: before }, (first + side / 2 - start).abs())
    });
    shifted.min_by_key(|(axis, off_centre)| (-axis.count, *off_centre)).map(|(axis, _)| axis)
}

impl GridPlanner {
    /// A lattice of about `cells` cells, with space for a `line` of rooms, as far as the map allows.
    pub(super) fn lattice(&self, map: Point, start: Option<Point>, cells: u32, line: u32) -> Option<Lattice> {
        let columns = |wanted| axis(map.x, self.cell_size.x, start.map(|start| start.x), wanted);
        let rows = |wanted| axis(map.y, self.cell_size.y, start.map(|start| start.y), wanted);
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
        Some(Lattice { grid: CellGrid { origin, cell_size: self.cell_size, size, cells: Vec::new() }, start: first })
    }
}
