//! The boxes of all that is laid, found at a cost that does not grow with their number, and easy to take up again.

use crate::ids::RoomId;
use crate::rooms::Walls;
use crate::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layer {
    Floor,
    /// Drawn wall that touches no floor.
    Wall,
    /// Doors and corridors.
    Way,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Obstacle {
    pub area: Rect,
    pub layer: Layer,
    pub room: RoomId,
}

/// Square buckets that wrap around, so the plane needs no bounds.
pub(super) struct Obstacles {
    buckets: Vec<Vec<Obstacle>>,
    /// A bucket's side is 2 to this power.
    shift: u32,
    /// Buckets a row, a power of two.
    columns: i32,
}

impl Obstacle {
    /// The tiles that another room's box of this `layer` must keep out of.
    #[inline]
    pub fn kept_from(&self, layer: Layer, walls: Walls) -> Rect {
        match (self.layer, layer) {
            // Only where walls are one tile thick do two rooms share their outermost wall.
            (Layer::Wall, Layer::Wall) => {
                self.area.grown_by(Point::new(-i32::from(walls.gap.x == 1), -i32::from(walls.gap.y == 1)))
            }
            (Layer::Wall, _) => walls.reaching(self.area),
            (_, Layer::Wall) => walls.with_own(self.area),
            _ => self.area.grown_by(walls.gap),
        }
    }
}

impl Obstacles {
    /// For about this many `rooms` of about this `side`.
    pub fn new(rooms: usize, side: i32) -> Self {
        let columns = if rooms <= 6 { 1 } else { (rooms as u32).isqrt().next_power_of_two() as i32 };
        let shift = (2 * side.max(2) as u32).next_power_of_two().ilog2();
        Self { buckets: vec![Vec::new(); (columns * columns) as usize], shift, columns }
    }

    #[inline]
    fn bucket(&self, at: Point) -> usize {
        let wrapped = |tile: i32| (tile >> self.shift) & (self.columns - 1);
        (wrapped(at.y) * self.columns + wrapped(at.x)) as usize
    }

    /// The buckets that `area` covers, each once.
    #[inline]
    fn covered(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let (shift, columns) = (self.shift, self.columns);
        let range =
            move |first: i32, end: i32| first >> shift..(((end - 1) >> shift) + 1).min((first >> shift) + columns);
        range(area.y, area.bottom()).flat_map(move |y| {
            range(area.x, area.right()).map(move |x| ((y & (columns - 1)) * columns + (x & (columns - 1))) as usize)
        })
    }

    pub fn insert(&mut self, obstacle: Obstacle) {
        self.covered(obstacle.area).for_each(|bucket| self.buckets[bucket].push(obstacle));
    }

    pub fn remove(&mut self, obstacle: Obstacle) {
        for bucket in self.covered(obstacle.area) {
            let bucket = &mut self.buckets[bucket];
            if let Some(index) = bucket.iter().rposition(|&other| other == obstacle) {
                bucket.swap_remove(index);
            }
        }
    }

    /// The first obstacle that shares a tile with `area` and passes `test`, which sees each at most once.
    #[inline]
    pub fn find(&self, area: Rect, mut test: impl FnMut(&Obstacle) -> bool) -> Option<&Obstacle> {
        self.covered(area).find_map(|bucket| {
            self.buckets[bucket].iter().find(|obstacle| {
                area.overlaps(obstacle.area)
                    && self.bucket(area.intersection(obstacle.area).corner()) == bucket
                    && test(obstacle)
            })
        })
    }

    #[inline]
    pub fn visit(&self, area: Rect, mut visit: impl FnMut(&Obstacle)) {
        self.find(area, |obstacle| {
            visit(obstacle);
            false
        });
    }
}
