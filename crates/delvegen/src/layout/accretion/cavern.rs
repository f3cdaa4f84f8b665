//! Erodes a cavern out of the rock that is left between rooms.

use super::fit::along;
use super::site::Site;
use crate::layout::bits::Bits;
use crate::plan::{Outline, PlannedRoom};
use crate::{Dice, Direction, Point, Rect};

/// The share of tiles that start open. Less breaks a cavern into pieces, and more leaves it no bays or pillars.
const OPEN: f64 = 0.56;
const SMOOTHING: u32 = 3;
/// The side of the floor that is always open in the middle.
const CORE: i32 = 3;
/// A cavern keeps within an ellipse whose area is this many times that of the one inside its box.
const BULGE: f64 = 1.4;
/// One that covers less of its box than this is a crack, and is given up.
const LEAST_COVER: f64 = 0.35;

impl Site<'_> {
    /// A cavern of at most this `size` that begins about at `threshold`, and its tiles. Its floor is the plan's last mask.
    pub fn erode(
        &mut self,
        threshold: Rect,
        facing: Direction,
        size: Point,
        dice: &mut Dice,
    ) -> Option<(PlannedRoom, u32)> {
        let area = Rect::around(threshold.centre() + facing.step() * (along(size, facing) / 2 - 1), size, self.window);
        let core = Point::new(1, 1) * self.rules.width.max(CORE);
        let heart = Rect::around(area.centre(), Point::new(area.width / 2, area.height / 2).at_least(core), area);
        if !area.holds(core * 2) || !self.is_free(heart) {
            return None;
        }
        // The automaton runs on a map of its own, with a clear border.
        let (frame, core) = (area.grown(1), Rect::around(area.centre(), core, heart));
        let (allowed, mut kept) = (self.free_oval(area), Bits::new(frame.size()));
        kept.fill(core.moved(frame.corner() * -1));
        let mut open = Bits::random(frame.size(), OPEN, dice);
        open.erode(&allowed, &kept, SMOOTHING);
        open.keep_squares(self.rules.width);

        let first = self.plan.masks.len();
        let bounds = open.take_floor(core.corner() - frame.corner(), &mut self.plan.masks).moved(frame.corner());
        let mask = &mut self.plan.masks[first..];
        self.rules.walls.clear_spurs(bounds.size(), mask);
        let tiles: u32 = mask.iter().map(|&tile| u32::from(tile)).sum();
        // Wide corridors or thick walls can leave a plain box, which is no cavern either.
        let is_box = tiles as usize == mask.len();
        if is_box || f64::from(tiles) < LEAST_COVER * f64::from(area.width * area.height) {
            self.plan.masks.truncate(first);
            return None;
        }
        let room = PlannedRoom::settled(bounds, core.centre(), Outline::Mask(first as u32));
        Some((PlannedRoom { is_cavern: true, ..room }, tiles))
    }

    /// The tiles of `area` that may become floor, less its corners, on a map with a border of one around it.
    fn free_oval(&self, area: Rect) -> Bits {
        let frame = area.grown(1);
        let mut allowed = Bits::new(frame.size());
        for y in 0..area.height {
            let rise = f64::from(2 * y + 1 - area.height) / f64::from(area.height);
            let reach = libm::sqrt(BULGE - rise * rise).min(1.0);
            let inset = ((1.0 - reach) * f64::from(area.width) / 2.0 + 0.5) as i32;
            let row = Rect::new(area.x + inset, area.y + y, area.width - 2 * inset, 1);
            let mut allow = |run: Rect| allowed.fill(run.moved(frame.corner() * -1));
            if self.is_free(row) {
                allow(row);
            } else {
                row.points()
                    .map(|at| Rect::at(at, Point::new(1, 1)))
                    .filter(|&tile| self.is_free(tile))
                    .for_each(allow);
            }
        }
        allowed
    }
}
