//! Puts a room in each leaf, and links it to the rooms across its cuts.

use super::Partition;
use crate::ids::RoomId;
use crate::layout::links::GradedLinks;
use crate::plan::{Plan, PlannedRoom, Routing};
use crate::rooms::RoomSizes;
use crate::{Brief, Dice, Point, Rect};

pub(super) struct Leaves<'a> {
    plan: Plan,
    links: GradedLinks,
    partition: Partition,
    sizes: &'a RoomSizes,
    width: i32,
    start: Option<Point>,
    /// The part that all leaves are cut from.
    root: Rect,
    is_aligned: bool,
    /// For each row, then each column, where a stretch of frontier begins: the leaf behind it.
    /// Leaves come left and top first, so these are a new leaf's neighbours.
    frontier: Vec<Behind>,
}

/// A leaf on the frontier, as seen from its right. A map's sides fit 16 bits.
#[derive(Clone, Copy, Default)]
struct Behind {
    id: RoomId,
    /// The row after the leaf.
    end: u16,
    /// The room's first row, the row after it, and the column after it.
    top: u16,
    bottom: u16,
    right: u16,
}

/// A number from `low` to `high`, by a roll of 0 to 255.
#[inline]
fn scaled(roll: u8, low: i32, high: i32) -> i32 {
    low + ((i32::from(roll) * (high - low + 1)) >> 8)
}

impl<'a> Leaves<'a> {
    #[inline]
    pub fn new(
        brief: &Brief<'_>,
        partition: Partition,
        sizes: &'a RoomSizes,
        map: Point,
        expected: usize,
        is_aligned: bool,
    ) -> Self {
        let (mut plan, root) = (Plan::new(map.x, map.y), partition.root(map));
        plan.rooms.reserve(expected);
        let pitch = (map.x as u32 * map.y as u32 / expected as u32).isqrt() as i32;
        Self {
            plan,
            links: GradedLinks::new(3 * expected, 3 * pitch / 2),
            partition,
            sizes,
            width: brief.rules.width,
            start: brief.start(),
            root,
            is_aligned,
            frontier: vec![Behind::default(); (root.width + root.height + 2).max(0) as usize],
        }
    }

    pub fn map(&self) -> Point {
        self.plan.size
    }

    #[inline]
    pub fn add(&mut self, leaf: Rect, dice: &mut Dice) {
        let id = self.plan.rooms.next_idx();
        let room = self.room_in(id, self.partition.space(leaf), dice);
        self.plan.push_room(room);
        let (rows, columns) = self.frontier.split_at_mut(self.root.height as usize + 1);
        let leaf = leaf.moved(self.root.corner() * -1);
        link_across(rows, &mut self.links, id, leaf, room.bounds, self.width);
        link_across(columns, &mut self.links, id, leaf.transposed(), room.bounds.transposed(), self.width);
    }

    #[inline]
    fn room_in(&mut self, id: RoomId, space: Rect, dice: &mut Dice) -> PlannedRoom {
        let rolls = dice.bits().to_le_bytes();
        let (least, most) = (self.sizes.smallest.y, self.sizes.longest);
        // The larger of two rolls, since a map of mostly tiny rooms is mostly corridor.
        let side = |a: u8, b: u8, space: i32| scaled(a.max(b), least, space.min(most));
        let wish = Point::new(side(rolls[0], rolls[1], space.width), side(rolls[2], rolls[3], space.height));
        let size = self.sizes.snap(wish, space.size());
        let slack = if self.is_aligned { Point::default() } else { space.size() - size };
        let corner = space.corner() + Point::new(scaled(rolls[4], 0, slack.x), scaled(rolls[5], 0, slack.y));
        let Some(start) = self.start.filter(|&start| space.contains(start)) else {
            return PlannedRoom::new(Rect::at(corner, size), space);
        };
        self.plan.mission.fix_start(id);
        PlannedRoom::new(Rect::around(start, size, space), space)
    }

    #[inline]
    pub fn into_plan(mut self) -> Plan {
        // Rooms in line across a cut have nothing between them, and their lanes keep a wall apart.
        self.links.append_to(&mut self.plan.links, [Routing::InLine, Routing::Any]);
        self.plan
    }
}

/// Links a leaf's room to those on its left. Transposed, the same goes for those above. The leaf is
/// measured from the root.
///
/// ```text
/// +---+-----+    The frontier has `a` at a's first row and `b` at b's. The new leaf is linked to both.
/// | a | new |    It then takes a's entry, and `b` gets one at the first row below the new leaf.
/// +---+     |
/// | b +-----+
/// +---+
/// ```
#[inline(always)]
fn link_across(frontier: &mut [Behind], links: &mut GradedLinks, id: RoomId, leaf: Rect, room: Rect, width: i32) {
    let end = leaf.bottom() as u16;
    if leaf.x > 0 {
        let mut row = leaf.y as usize;
        loop {
            let behind = frontier[row];
            let shared = room.bottom().min(behind.bottom.into()) - room.y.max(behind.top.into());
            links.push_straight_first([behind.id, id], room.x - i32::from(behind.right), width - shared);
            if behind.end >= end {
                // The rest of a longer neighbour is still on the frontier. Otherwise this write is lost below.
                frontier[std::hint::select_unpredictable(behind.end > end, end.into(), leaf.y as usize)] = behind;
                break;
            }
            row = behind.end.into();
        }
    }
    frontier[leaf.y as usize] =
        Behind { id, end, top: room.y as u16, bottom: room.bottom() as u16, right: room.right() as u16 };
}
