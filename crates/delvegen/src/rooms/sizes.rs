//! The room sizes that a recipe's `size` and `aspect` allow.

use std::hint::select_unpredictable as select;

use crate::recipe::Span;
use crate::{Error, Point};

/// A table of the allowed pairs of sides, so that any roll snaps to one without a retry.
#[derive(Clone, Debug)]
pub(crate) struct RoomSizes {
    /// The smallest room, long side first.
    pub smallest: Point,
    pub longest: i32,
    /// Indexed by a side.
    rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Row {
    /// The largest allowed short side that is at most this side, and the longest side to go with it.
    short: i32,
    long: i32,
    /// The largest short side that this side is long enough for.
    widest: i32,
}

impl RoomSizes {
    /// Rooms must also be as wide as `door`.
    pub fn new(size: Span<u32>, aspect: Span<f64>, door: i32) -> Result<Self, Error> {
        let (low, high) = ((size.low as i32).max(door), size.high as i32);
        if high < door {
            return Err(Error::no_fit(
                ["rooms.size", "corridors.width"],
                format!("a door {door} wide does not fit a room whose sides are at most {high}"),
            )
            .with_help(format!("rooms.size = [{door}, {}] or corridors.width = {high} would work", 3 * door)));
        }
        // The slack lets a ratio such as 8 / 5 count as 1.6.
        let longs = |short: i32| {
            let least = libm::ceil(f64::from(short) * aspect.low - 1e-9) as i32;
            (least.max(short), (libm::floor(f64::from(short) * aspect.high + 1e-9) as i32).min(high))
        };
        let mut rows = vec![Row::default(); high as usize + 1];
        let mut smallest = None;
        for short in low..=high {
            let (least, most) = longs(short);
            if least <= most {
                smallest.get_or_insert(Point::new(least, short));
                rows[short as usize..].iter_mut().for_each(|row| (row.short, row.long) = (short, most));
                rows[least as usize..].iter_mut().for_each(|row| row.widest = short);
            }
        }
        let smallest = smallest.ok_or_else(|| {
            let message = format!("no room with sides of {low} to {high} has an aspect of {aspect}");
            let square = format!("rooms.aspect = [1, {}] would work", aspect.high);
            Error::no_fit(["rooms.aspect", "rooms.size"], message).with_help(square)
        })?;
        Ok(Self { smallest, longest: high, rows })
    }

    /// Whether some room fits in a space of this size.
    pub fn fit(&self, space: Point) -> bool {
        space.x.max(space.y) >= self.smallest.x && space.x.min(space.y) >= self.smallest.y
    }

    /// How many of the smallest rooms fit a `space`, in rows and columns that are `gap` apart.
    pub fn places_in(&self, space: Point, gap: Point) -> u32 {
        let along = |space: i32, side: i32, gap: i32| ((space.max(0) + gap) / (side + gap)) as u32;
        let size = if space.x < self.smallest.x { self.smallest.transposed() } else { self.smallest };
        along(space.x, size.x, gap.x) * along(space.y, size.y, gap.y)
    }

    /// The allowed size nearest to `wish` that fits `space`. Both must be at least the smallest
    /// room's short side, and some room must fit.
    #[inline]
    pub fn snap(&self, wish: Point, space: Point) -> Point {
        let is_wide = ((wish.x >= wish.y) & (space.x >= self.smallest.x)) | (space.y < self.smallest.x);
        let turned = |size: Point| Point::new(select(is_wide, size.x, size.y), select(is_wide, size.y, size.x));
        let wish = turned(wish);
        let long = wish.x.min(self.longest).max(self.smallest.x);
        let row = self.rows[wish.y.min(self.rows[long as usize].widest) as usize];
        turned(Point::new(long.min(row.long), row.short))
    }
}
