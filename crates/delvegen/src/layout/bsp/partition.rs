//! The measures of a partition.

use crate::rooms::RoomSizes;
use crate::{Point, Rect};

/// The padding that lets a corridor run along every cut.
pub(super) fn street_padding(width: i32) -> i32 {
    (width + 3) / 2
}

/// How small parts may be, and how rooms sit in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partition {
    pub padding: i32,
    /// The shortest side that a cut may leave.
    pub smallest: i32,
}

impl Partition {
    pub fn new(padding: i32, smallest: i32, sizes: &RoomSizes) -> Self {
        let partition = Self { padding, smallest };
        Self { padding, smallest: smallest.max(sizes.smallest.x + partition.margins()) }
    }

    /// The padding on both sides together. Even with none, a tile of wall follows each room.
    #[inline]
    pub fn margins(self) -> i32 {
        (2 * self.padding).max(1)
    }

    /// The part that all others are cut from.
    #[inline]
    pub fn root(self, map: Point) -> Rect {
        let border = 2 - i32::from(self.padding == 0);
        Rect::new(1, 1, map.x - border, map.y - border)
    }

    /// Where a part's room may lie.
    #[inline]
    pub fn space(self, part: Rect) -> Rect {
        Rect::new(
            part.x + self.padding,
            part.y + self.padding,
            part.width - self.margins(),
            part.height - self.margins(),
        )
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
