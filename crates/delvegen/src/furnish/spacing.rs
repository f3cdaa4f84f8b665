//! Keeps the entities of one spawn apart.

use crate::{Point, Rect};

/// Smaller buckets would take more memory than they save time.
const SMALLEST_BUCKET: i32 = 8;

/// The points taken so far, in square buckets.
pub(super) struct Spacing {
    steps: i32,
    bucket_side: i32,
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
        let bucket_side = steps.max(SMALLEST_BUCKET);
        let buckets = (map.width / bucket_side + 1) * (map.height / bucket_side + 1);
        Some(Self { steps, bucket_side, map, newest: vec![0; buckets as usize], points: Vec::new() })
    }

    pub fn allows(&self, at: Point) -> bool {
        let near = Rect::at(at, Point::new(1, 1)).grown(self.steps - 1).intersection(self.map);
        let (first, last) = (self.bucket(near.corner()), self.bucket(near.corner() + near.size() - Point::new(1, 1)));
        Rect::at(first, last - first + Point::new(1, 1)).points().all(|bucket| {
            let numbered = |number: u32| number.checked_sub(1).map(|index| self.points[index as usize]);
            let mut points = std::iter::successors(numbered(self.newest[self.slot(bucket)]), |point| numbered(point.1));
            points.all(|(other, _)| at.distance(other) >= self.steps)
        })
    }

    pub fn add(&mut self, at: Point) {
        let slot = self.slot(self.bucket(at));
        self.points.push((at, self.newest[slot]));
        self.newest[slot] = self.points.len() as u32;
    }

    fn bucket(&self, at: Point) -> Point {
        Point::new(at.x / self.bucket_side, at.y / self.bucket_side)
    }

    fn slot(&self, bucket: Point) -> usize {
        (bucket.y * (self.map.width / self.bucket_side + 1) + bucket.x) as usize
    }
}
