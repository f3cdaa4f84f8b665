//! The commonest passage by far: a straight one between two rectangles, where walls are thin.
//!
//! Which way it runs is a coin toss that no processor can predict, so nothing here branches on it.

use std::hint::select_unpredictable as select;

use super::Canvas;
use super::Doorway;
use crate::dice::scale;
use crate::{Direction, Point, Rect};

#[derive(Clone, Copy)]
pub(crate) struct Straight {
    pub doors: [Doorway; 2],
    /// The top or left door's first tile.
    first: Point,
    /// Tiles from door to door, both included.
    length: i32,
}

/// One of these lanes, off the ends where there is a choice: a door in a corner looks wrong.
#[inline]
pub(super) fn pick_lane(first: i32, last: i32, roll: u64) -> i32 {
    let inset = i32::from(last - first >= 2);
    first + inset + scale(roll, (last - first - 2 * inset + 1) as u32) as i32
}

impl Straight {
    /// A passage on a random lane that both rooms share, if they share one.
    #[inline(always)]
    pub fn between(a: Rect, b: Rect, width: i32, roll: u64) -> Option<Self> {
        let shared = a.intersection(b);
        let is_level = shared.width < shared.height;
        let (start, length) = (select(is_level, shared.right(), shared.bottom()), -shared.width.min(shared.height));
        let (lane, lanes) = (select(is_level, shared.y, shared.x), shared.width.max(shared.height));
        if lanes < width {
            return None;
        }
        let lane = pick_lane(lane, lane + lanes - width, roll);
        let at = |depth: i32| Point::new(select(is_level, depth, lane), select(is_level, lane, depth));
        let is_forward = select(is_level, a.x < b.x, a.y < b.y);
        let facing = Direction::ALL[usize::from(is_level) + 2 * usize::from(is_forward != is_level)];
        let end = start + length - 1;
        let doors = [
            Doorway::new(at(select(is_forward, start, end)), width, facing),
            Doorway::new(at(select(is_forward, end, start)), width, facing.opposite()),
        ];
        Some(Self { doors, first: at(start), length })
    }

    /// Whether neither door meets another at a corner of its room.
    #[inline(always)]
    pub fn has_clear_corners(&self, canvas: &Canvas) -> bool {
        !canvas.has_way_at_ends(self.first, self.doors[0].facing.is_horizontal(), self.length, self.doors[0].width)
    }

    /// Whether it touches nothing but its own two rooms.
    #[inline]
    pub fn is_clear(&self, canvas: &Canvas) -> bool {
        let tiles = self.doors[0].tiles().union(self.doors[1].tiles());
        let along = self.doors[0].facing.across().transposed();
        let corridor = Rect::at(tiles.corner() + along, tiles.size() - along * 2);
        canvas.can_dig(corridor) && !canvas.is_kept(tiles) && self.has_clear_corners(canvas)
    }

    #[inline(always)]
    pub fn dig(&self, canvas: &mut Canvas) {
        canvas.dig_line(self.first, self.doors[0].facing.is_horizontal(), self.length, self.doors[0].width);
    }
}
