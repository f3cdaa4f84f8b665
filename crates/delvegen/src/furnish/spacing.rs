//! Keeps the entities of one spawn apart.

use crate::{Point, Rect};

/// Smaller buckets would take more memory than they save time.
const SMALLEST_BUCKET: u32 = 8;

/// The points taken so far, in square buckets.
pub(super) struct Spacing {
    steps: i32,
    /// A bucket's side is 2 to this power.
    shift: u32,
    map: Rect,
    /// For each bucket, 1 more than the index of its newest point, or 0.
    newest: Vec<u32>,
    /// Each point, with the one before it in its bucket, numbered the same way.
    points: Vec<(Point, u32)>,
}

impl Spacing {
    /// None where `steps` asks no more than one to a tile.
    pub fn new(steps: u32, map: Rect) -> Option<Self> {
        let steps = i32::try_from(steps).ok().filter(|&steps| steps > 1)?;
        let shift = (steps as u32).max(SMALLEST_BUCKET).next_power_of_two().ilog2();
        let buckets = ((map.width >> shift) + 1) * ((map.height >> shift) + 1);
        Some(Self { steps, shift, map, newest: vec![0; buckets as usize], points: Vec::with_capacity(64) })
    }

    pub fn allows(&self, at: Point) -> bool {
        let near = Rect::at(at, Point::new(1, 1)).grown(self.steps - 1).intersection(self.map);
        let (first, last) = (self.bucket(near.corner()), self.bucket(near.corner() + near.size() - Point::new(1, 1)));
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let mut number = self.newest[self.slot(Point::new(x, y))];
                while let Some(index) = number.checked_sub(1) {
                    let (other, before) = self.points[index as usize];
                    if at.distance(other) < self.steps {
                        return false;
                    }
                    number = before;
                }
            }
        }
        true
    }

    pub fn add(&mut self, at: Point) {
        let slot = self.slot(self.bucket(at));
        self.points.push((at, self.newest[slot]));
        self.newest[slot] = self.points.len() as u32;
    }

    fn bucket(&self, at: Point) -> Point {
        Point::new(at.x >> self.shift, at.y >> self.shift)
    }

    fn slot(&self, bucket: Point) -> usize {
        (bucket.y * ((self.map.width >> self.shift) + 1) + bucket.x) as usize
    }
}
