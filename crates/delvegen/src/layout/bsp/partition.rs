//! The measures of a partition.

use crate::rooms::RoomSizes;
use crate::rules::Rules;
use crate::{Point, Rect};

/// The padding that lets a corridor run along every cut.
pub(super) fn street_padding(width: i32) -> i32 {
    (width + 3) / 2
}

/// How small parts may be, and how rooms sit in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partition {
    /// As the recipe has it, without what thick walls add.
    pub padding: i32,
    /// The shortest side that a cut may leave.
    pub smallest: i32,
    /// The tiles that a part keeps clear before its room, and on both sides together.
    pub inset: Point,
    pub margins: Point,
    border: Point,
}

impl Partition {
    pub fn new(padding: i32, smallest: i32, sizes: &RoomSizes, &Rules { width, walls, .. }: &Rules) -> Self {
        // A corridor along a cut has a wall on each side of it. Even with no padding, a wall follows each room.
        let before = if padding >= street_padding(width) { walls.extra() } else { Point::default() };
        let inset = Point::new(padding, padding) + before;
        let margins = Point::new(1, 1) * (2 * padding).max(1) + before + walls.extra();
        let smallest = smallest.max(sizes.smallest.x + margins.x.max(margins.y));
        Self { padding, smallest, inset, margins, border: walls.border() }
    }

    /// The longer of the margins.
    pub fn margin(self) -> i32 {
        self.margins.x.max(self.margins.y)
    }

    /// The part that all others are cut from. The wall that follows the last room may lie in the border.
    #[inline]
    pub fn root(self, map: Point) -> Rect {
        Rect::at(self.border, map - self.border * 2 + self.margins - self.inset * 2)
    }

    /// Where a part's room may lie.
    #[inline]
    pub fn space(self, part: Rect) -> Rect {
        Rect::at(part.corner() + self.inset, part.size() - self.margins)
    }

    /// The most parts that `part` can be cut into.
    pub fn parts_in(self, part: Rect) -> u32 {
        ((part.width / self.smallest).max(1) * (part.height / self.smallest).max(1)) as u32
    }

    /// How many of the smallest parts one of this size takes up, with `spare` more along each side that it overflows.
    pub fn parts_for(self, size: Point, spare: u32) -> u32 {
        let along = |side: i32| (side as u32).div_ceil(self.smallest as u32) + spare * u32::from(side > self.smallest);
        along(size.x) * along(size.y)
    }

    pub fn capacity(self, map: Point, sizes: &RoomSizes) -> u32 {
        let root = self.root(map);
        if sizes.fit(self.space(root).size()) { self.parts_in(root) } else { 0 }
    }
}
