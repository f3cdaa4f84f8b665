//! Finds the boxes near a place, at a cost that does not grow with their number.

use std::ops::{ControlFlow, RangeInclusive};

use crate::Rect;
use crate::ids::RoomId;

/// Up to this many boxes, a look at each is quicker than buckets.
const FEW: usize = 24;
/// Ends the list of a bucket.
const END: u32 = u32::MAX;

/// Boxes sorted into square buckets. The buckets wrap around, so the plane needs no bounds.
pub(crate) struct BoxIndex {
    boxes: Vec<Rect>,
    /// A bucket's side is 2 to this power.
    shift: u32,
    /// Buckets a row: a power of two, or 0 with few boxes.
    columns: i32,
    /// Each bucket's newest entry.
    first: Vec<u32>,
    /// A box, and the next entry of its bucket.
    entries: Vec<[u32; 2]>,
}

impl BoxIndex {
    /// An index for about `count` boxes of about this side.
    pub fn new(count: usize, side: i32) -> Self {
        let columns = if count <= FEW { 0 } else { (2 * count as u32).isqrt().next_power_of_two() as i32 };
        Self {
            boxes: Vec::with_capacity(count),
            shift: (side.max(2) as u32).next_power_of_two().ilog2(),
            columns,
            first: vec![END; (columns * columns) as usize],
            entries: Vec::new(),
        }
    }

    /// The rows or columns of buckets that a stretch covers, each once.
    #[inline]
    fn covered(&self, first: i32, end: i32) -> RangeInclusive<i32> {
        first >> self.shift..=((end - 1) >> self.shift).min((first >> self.shift) + self.columns - 1)
    }

    #[inline]
    fn bucket(&self, x: i32, y: i32) -> usize {
        ((y & (self.columns - 1)) * self.columns + (x & (self.columns - 1))) as usize
    }

    /// Adds the next room's box.
    pub fn insert(&mut self, area: Rect) {
        for y in self.covered(area.y, area.bottom()) {
            for x in self.covered(area.x, area.right()) {
                let bucket = self.bucket(x, y);
                let next = std::mem::replace(&mut self.first[bucket], self.entries.len() as u32);
                self.entries.push([self.boxes.len() as u32, next]);
            }
        }
        self.boxes.push(area);
    }

    /// Whether some box shares a tile with `area`.
    #[inline]
    pub fn overlaps(&self, area: Rect) -> bool {
        if self.columns == 0 {
            return self.boxes.iter().fold(false, |found, &other| found | area.overlaps(other));
        }
        self.visit(area, RoomId::new(self.boxes.len()), |_| ControlFlow::Break(())).is_break()
    }

    /// Visits each box with an id below `end` that shares a tile with `area`, some more than once.
    #[inline]
    pub fn visit(&self, area: Rect, end: RoomId, mut visit: impl FnMut(RoomId) -> ControlFlow<()>) -> ControlFlow<()> {
        let mut offer = |id: u32| {
            let is_hit = (id < end.raw()) & area.overlaps(self.boxes[id as usize]);
            if is_hit { visit(RoomId::from_raw(id)) } else { ControlFlow::Continue(()) }
        };
        if self.columns == 0 {
            return (0..end.raw().min(self.boxes.len() as u32)).try_for_each(offer);
        }
        for y in self.covered(area.y, area.bottom()) {
            for x in self.covered(area.x, area.right()) {
                let mut next = self.first[self.bucket(x, y)];
                while let Some(&[id, after]) = self.entries.get(next as usize) {
                    offer(id)?;
                    next = after;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
