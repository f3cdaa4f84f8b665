//! The cells that a map has space for.

use crate::rooms::Walls;
use crate::route::Floor;
use crate::{Point, Rect};

/// More columns or rows than any drawing has.
const ENDLESS: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) enum Frame {
    /// So many columns and rows, wherever the drawing lies.
    Floating(Point),
    /// Just these cells, of which 0, 0 is the start room's first, and begins at the tile `origin`.
    Pinned { cells: Rect, origin: Point },
}

/// The columns and rows of cells on a map. `pitch` is a cell's size with one wall.
pub(super) fn cells_on(map: Point, pitch: Point, walls: Walls) -> Point {
    let span = (map - walls.border() * 2 + walls.gap).at_least(Point::default());
    Point::new(span.x / pitch.x, span.y / pitch.y)
}

impl Frame {
    pub const ENDLESS: Self = Self::Floating(Point::new(ENDLESS, ENDLESS));

    /// The frame that puts `start` on the `floor` of a room of `size` cells, whose first cell begins at the tile 0, 0.
    /// The start is as near to the middle of the room as leaves the most cells, up to an `ample` number each way.
    pub fn pinned(
        map: Point,
        pitch: Point,
        walls: Walls,
        start: Point,
        floor: &Floor<'_>,
        size: Point,
        ample: i32,
    ) -> Option<Self> {
        let frames = floor.free_tiles().filter_map(|tile| {
            let origin = start - tile;
            let cells_in = |tiles: Point| Point::new(tiles.x.div_euclid(pitch.x), tiles.y.div_euclid(pitch.y));
            let (before, from_start) =
                (cells_in(origin - walls.border()), cells_in(map - walls.border() + walls.gap - origin));
            let cells = Rect::at(before * -1, before + from_start);
            let rank = (-cells.width.min(ample) - cells.height.min(ample), tile.distance(floor.bounds.centre()));
            cells.encloses(Rect::at(Point::default(), size)).then_some((rank, Self::Pinned { cells, origin }))
        });
        frames.min_by_key(|&(rank, _)| rank).map(|(_, frame)| frame)
    }

    pub fn is_pinned(self) -> bool {
        matches!(self, Self::Pinned { .. })
    }

    pub fn holds(self, extent: Rect) -> bool {
        match self {
            Self::Floating(size) => Rect::at(Point::default(), size).holds(extent.size()),
            Self::Pinned { cells, .. } => cells.encloses(extent),
        }
    }

    /// The cells that a drawing of this `extent` may spread to.
    pub fn around(self, extent: Rect) -> Rect {
        match self {
            Self::Floating(size) => Rect::at(extent.corner() + extent.size() - size, size * 2 - extent.size()),
            Self::Pinned { cells, .. } => cells,
        }
    }
}
