//! Finds the boxes near a place, at a cost that does not grow with their number.

use crate::Rect;
use crate::room_graph::NONE;

/// Boxes sorted into square buckets. The buckets wrap around, so the plane needs no bounds.
pub(crate) struct BoxIndex {
    boxes: Vec<Rect>,
    /// A bucket's side is 2 to this power.
    shift: u32,
    /// Buckets a row, a power of two.
    columns: i32,
    /// Each bucket's newest entry.
    first: Vec<u32>,
    /// A box, and the next entry of its bucket.
    entries: Vec<[u32; 2]>,
}

impl BoxIndex {
    /// An index for about `count` boxes of about this side.
    pub fn new(count: usize, side: i32) -> Self {
        let columns = (2 * count as u32).isqrt().max(4).next_power_of_two() as i32;
        Self {
            boxes: Vec::with_capacity(count),
            shift: (side.max(2) as u32).next_power_of_two().ilog2(),
            columns,
            first: vec![NONE; (columns * columns) as usize],
            entries: Vec::with_capacity(3 * count),
        }
    }

    /// Each bucket that `area` covers, once.
    fn buckets(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let (shift, columns) = (self.shift, self.columns);
        let covered = move |first: i32, end: i32| (first >> shift..((end - 1) >> shift) + 1).take(columns as usize);
        covered(area.y, area.bottom()).flat_map(move |y| {
            covered(area.x, area.right()).map(move |x| ((y & (columns - 1)) * columns + (x & (columns - 1))) as usize)
        })
    }

    /// Adds a box. Ids count up from 0.
    pub fn insert(&mut self, area: Rect) {
        for bucket in self.buckets(area) {
            let next = std::mem::replace(&mut self.first[bucket], self.entries.len() as u32);
            self.entries.push([self.boxes.len() as u32, next]);
        }
        self.boxes.push(area);
    }

    /// The ids of the boxes that share a tile with `area`, some more than once.
    pub fn overlapping(&self, area: Rect) -> impl Iterator<Item = u32> {
        let entry = |index: u32| self.entries.get(index as usize);
        self.buckets(area)
            .flat_map(move |bucket| std::iter::successors(entry(self.first[bucket]), move |[_, next]| entry(*next)))
            .map(|[id, _]| *id)
            .filter(move |&id| {
                let gaps = self.boxes[id as usize].gaps(area);
                gaps.x.max(gaps.y) < 0
            })
    }
}
