//! The map that a drawing must fit, and where on it the start must be.

use crate::route::Floor;
use crate::rules::Area;
use crate::{Point, Rect};

/// A side that is not given fits the drawing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    area: Area,
    pub start: Option<Point>,
    /// The size of the largest drawing.
    pub inside: Point,
    /// The size that it should keep within around a pinned start, if that costs little.
    preferred: Point,
}

impl Bounds {
    pub fn new(area: Area, preferred: Point) -> Self {
        Self { area, start: area.start, inside: area.inside(area.limit()).size(), preferred }
    }

    /// With a pinned start, where the inside of the map lies around `extent`, which holds the start `room`.
    /// The start is as near to the middle of its room as lets all fit, and then leaves `margin` tiles around.
    pub fn fence(self, extent: Rect, room: &Floor<'_>, margin: i32) -> Option<Rect> {
        let start = self.start?;
        let fence = |tile: Point| Rect::at(tile - start + self.area.walls.border(), self.inside);
        let overflow = |tile: Point, margin: i32| fence(tile).union(extent.grown(margin)).size().distance(self.inside);
        room.free_tiles()
            .min_by_key(|&tile| (overflow(tile, 0), overflow(tile, margin), tile.distance(room.bounds.centre())))
            .map(fence)
    }

    /// The columns and rows by which `area` passes the preferred size, given the `fence` of a pinned start.
    pub fn excess(self, fence: Option<Rect>, area: Rect) -> i32 {
        let Some(end) = fence.map(|fence| fence.corner() + self.preferred) else { return 0 };
        (area.right() - end.x).max(0) + (area.bottom() - end.y).max(0)
    }

    /// The tiles between a pinned start and the edge of the map, in each direction.
    pub fn margins(self) -> Option<[i32; 4]> {
        let before = self.start? - self.area.walls.border();
        Some([before.y, self.inside.x - 1 - before.x, self.inside.y - 1 - before.y, before.x])
    }

    /// The columns and rows by which a drawing is too large, or lies off the map.
    pub fn overflow(self, extent: Rect, start_room: &Floor<'_>) -> i32 {
        let fence = self.fence(extent, start_room, 0).unwrap_or(Rect::at(extent.corner(), self.inside));
        fence.union(extent).size().distance(self.inside)
    }

    /// How far a drawing must move to lie on the map, and the map's size, if it fits.
    pub fn place(self, extent: Rect, start_room: &Floor<'_>) -> Option<(Point, Point)> {
        let border = self.area.walls.border();
        let centred = extent.corner() + border - self.area.centred(extent.size());
        let fence = self.fence(extent, start_room, 0).unwrap_or(Rect::at(centred, self.inside));
        let shift = border - fence.corner();
        fence.encloses(extent).then_some((shift, self.area.size_around(extent.moved(shift))))
    }
}
