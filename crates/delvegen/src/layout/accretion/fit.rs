//! Finds a box or a prefab its place in the rock before a doorway.

use super::site::{Port, Site};
use crate::ids::{PrefabId, RoomId, StampId};
use crate::plan::{Outline, PlannedRoom};
use crate::rooms::RoomSizes;
use crate::route::lane_of;
use crate::{Dice, Direction, Point, Rect};

/// A room takes up to this many more tiles on a side to lie against the next wall, where a door may then go.
const STRETCH: i32 = 2;

/// `area` with so many more tiles on one side.
#[inline]
fn extended(area: Rect, side: Direction, tiles: i32) -> Rect {
    area.union(area.moved(side.step() * tiles))
}

/// The side of a box that runs this way.
#[inline]
pub(super) fn along(size: Point, heading: Direction) -> i32 {
    lane_of(size.transposed(), heading)
}

impl Site<'_> {
    /// How many tiles, up to `most`, a free box can gain on one side.
    #[inline]
    fn clearance(&self, area: Rect, side: Direction, most: i32) -> i32 {
        let strip = area.moved(side.step()).intersection(area.moved(side.step() * along(area.size(), side)));
        if most <= 0 || self.is_free(extended(strip, side, most - 1)) {
            return most.max(0);
        }
        (0..most).take_while(|&steps| self.is_free(strip.moved(side.step() * steps))).count() as i32
    }

    /// The least that must be free for a box that is `side` deep to begin at `threshold`.
    #[inline]
    pub fn free_stub(&self, threshold: Rect, facing: Direction, side: i32) -> Option<Rect> {
        Some(extended(threshold, facing, (side - self.rules.width).max(0))).filter(|&stub| self.is_free(stub))
    }

    /// Widens a free `stub` and then deepens it, until it has the size that is `wished` or meets a wall.
    pub fn free_box(&self, stub: Rect, facing: Direction, wished: Point, dice: &mut Dice) -> Rect {
        let turn = 1 + 2 * dice.below(2) as usize;
        let hand = Direction::ALL[(facing as usize + turn) % 4];
        let lacking = |area: Rect, side: Direction| along(wished - area.size(), side);
        let mut area = extended(stub, hand, self.clearance(stub, hand, dice.between(0, lacking(stub, hand))));
        for side in [hand.opposite(), hand, facing] {
            area = extended(area, side, self.clearance(area, side, lacking(area, side)));
        }
        area
    }

    /// A free box with each thin seam of rock beside it taken in, as far as `sizes` allow.
    pub fn stretched(&self, mut area: Rect, facing: Direction, sizes: &RoomSizes) -> Rect {
        for side in Direction::ALL.into_iter().filter(|&side| side != facing.opposite()) {
            let seam = self.clearance(area, side, STRETCH + 1);
            if seam <= STRETCH && along(area.size(), side) + seam <= sizes.longest {
                area = extended(area, side, seam);
            }
        }
        area
    }

    /// Attaches a prefab, turned so that one of its door marks looks back at `port` down a `hallway`.
    pub fn attach_prefab(&mut self, port: Port, hallway: i32, prefab: PrefabId, dice: &mut Dice) -> Option<RoomId> {
        let (rules, facing, threshold) = (self.rules, port.doorway.facing, self.threshold(port, hallway));
        if !self.is_free(threshold) {
            return None;
        }
        let (lane, mut places) = (port.doorway.lane(rules.width), Vec::new());
        for (id, stamp) in rules.prefabs.orientations(prefab) {
            let flush = extended(threshold, facing, along(stamp.footprint.size(), facing) - 1);
            let corner = Rect::around(threshold.centre() - facing.step() * rules.width, stamp.footprint.size(), flush);
            let level = corner.corner() - stamp.footprint.corner();
            for mark in stamp.marks.iter().filter(|mark| mark.facing == facing.opposite()) {
                let sideways = lane - mark.doorway(level, lane, rules.width).lane(rules.width);
                let origin = level + facing.across() * sideways;
                places.extend(self.is_free(stamp.footprint.moved(origin)).then_some((id, origin)));
            }
        }
        let &(stamp, origin) = dice.pick(&places)?;
        self.attach(port, self.prefab_room(stamp, origin), i32::MAX)
    }

    pub fn prefab_room(&self, id: StampId, origin: Point) -> PlannedRoom {
        let stamp = self.rules.stamp(id);
        let mut room = PlannedRoom::settled(Rect::default(), origin, Outline::Rectangle);
        room.set_stamp(id, stamp, origin);
        room
    }
}
