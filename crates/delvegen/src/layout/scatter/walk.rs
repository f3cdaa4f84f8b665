//! The diagonal walk that places rooms.

use index_vec::IndexVec;

use crate::ids::RoomId;
use crate::plan::{BoxIndex, PlannedRoom};
use crate::rules::Rules;
use crate::{Brief, Dice, Point, Rect};

/// The most tiles that a room stands farther off than it must.
const SLACK: i32 = 3;
/// The walk's first bounds, in tenths of the area of the rooms and their gaps.
const FIRST_BOUNDS: i64 = 19;

/// A room that is yet to be placed.
#[derive(Clone, Copy)]
pub(super) struct PendingRoom {
    size: Point,
    /// What it keeps free: its size, or more for a prefab.
    space: Point,
}

impl PendingRoom {
    pub fn new(size: Point) -> Self {
        Self { size, space: size }
    }

    pub fn make_space(&mut self, need: Point) {
        self.space = Point::new(self.space.x.max(need.x), self.space.y.max(need.y));
    }
}

pub(super) struct Walker<'a> {
    pub rooms: IndexVec<RoomId, PlannedRoom>,
    pub depths: IndexVec<RoomId, u32>,
    /// The link by which each room but the first was reached.
    pub road: Vec<[RoomId; 2]>,
    pub index: BoxIndex,
    pub dice: &'a mut Dice,
    /// The map inside its border.
    inside: Rect,
    /// Where the walk may go for now. Keeping it tight keeps the map compact.
    bounds: Rect,
    pub gap: Point,
    /// The gap that a corridor can bend in.
    street: Point,
    width: i32,
    /// Rooms go straight beside each other, as close as they may.
    is_aligned: bool,
}

impl<'a> Walker<'a> {
    pub fn new<'n>(
        inside: Rect,
        gap: Point,
        rules: &Rules,
        pending: impl Iterator<Item = &'n PendingRoom>,
        is_aligned: bool,
        dice: &'a mut Dice,
    ) -> Self {
        let (width, street) = (rules.width, rules.walls.gap * 2 + Point::new(1, 1) * rules.width);
        let apart = gap.at_least(street);
        let footprint = |room: &PendingRoom| i64::from(room.space.x + apart.x) * i64::from(room.space.y + apart.y);
        let (count, area) = pending.fold((0, 0), |(count, area), room| (count + 1, area + footprint(room)));
        // Space is wasted along the edges, which matters most to a short walk.
        let wanted = (area + area / (3 * (count as i64).isqrt())) * FIRST_BOUNDS / 10;
        let height = (wanted * 2 / 3).isqrt().max(wanted / i64::from(inside.width)).clamp(1, inside.height.into());
        let size = Point::new((wanted / height).min(inside.width.into()) as i32, height as i32);
        Self {
            rooms: IndexVec::with_capacity(count),
            depths: IndexVec::with_capacity(count),
            road: Vec::with_capacity(count),
            index: BoxIndex::new(count, (area / count as i64).isqrt() as i32 * 3 / 2),
            dice,
            inside,
            bounds: if is_aligned { inside } else { Rect::at(inside.corner(), size) },
            gap,
            street,
            width,
            is_aligned,
        }
    }

    /// Like `place_beside`, but anywhere on the map if there is no space within the bounds.
    pub fn place_beyond(&mut self, host: RoomId, pending: PendingRoom) -> bool {
        if self.place_beside(host, pending) {
            return true;
        }
        let bounds = std::mem::replace(&mut self.bounds, self.inside);
        let is_placed = (0..3).any(|_| self.place_beside(host, pending));
        self.bounds = bounds;
        is_placed
    }

    /// Places all of `road`, the first room over the start if there is one, and says whether they fitted.
    pub fn walk(&mut self, road: &[PendingRoom], brief: &Brief<'_>) -> bool {
        let size = Point::new(self.bounds.width.max(road[0].space.x), self.bounds.height.max(road[0].space.y));
        let margin = road[0].space.x.max(road[0].space.y) + 1;
        let (start, map) = (brief.start(), brief.area.preferred(size + brief.border() * 2, margin, brief.caution));
        self.bounds = Rect::around(start.unwrap_or(self.inside.centre()), size, brief.area.inside(map));
        let Rect { x, y, width, height } = self.bounds;
        let drawn = Point::new(x + self.dice.between(0, width - 1), y + self.dice.between(0, height - 1));
        let first = start.unwrap_or(if self.is_aligned { self.bounds.corner() } else { drawn });
        self.add(Rect::around(first, road[0].space, self.bounds), road[0], 0);
        // The rooms that may still have space beside them, the latest last.
        let mut trail = vec![RoomId::default()];
        for &pending in &road[1..] {
            let mut passes_at_limit = 0;
            loop {
                match trail.last() {
                    Some(&host) if self.place_beside(host, pending) => break,
                    Some(_) => drop(trail.pop()),
                    None if passes_at_limit == 4 => return false,
                    None => {
                        passes_at_limit += u32::from(self.bounds == self.inside);
                        let more = self.gap.x.max(self.gap.y) + 4 + self.bounds.width.max(self.bounds.height) / 16;
                        self.bounds = self.bounds.grown(more).intersection(self.inside);
                        trail.extend(self.rooms.indices());
                    }
                }
            }
            trail.push(self.rooms.last_idx());
        }
        true
    }

    /// Tries to place a room diagonally off from `host`, and joins it to the road.
    pub fn place_beside(&mut self, host: RoomId, pending: PendingRoom) -> bool {
        let (beside, first) = (self.rooms[host].space, if self.is_aligned { 0 } else { self.dice.below(8) });
        // Each of the four diagonals, once clear of the host sideways and once above or below it.
        for way in (first..first + 8).map(|turn| turn * 3 % 8) {
            let space = match (way & 1 == 0, way & 2 == 0, way & 4 == 0) {
                (true, ahead, aside) => {
                    self.draw_spot(beside, pending.space, self.bounds, [self.gap.x, self.street.x], ahead, aside)
                }
                (false, ahead, aside) => self
                    .draw_spot(
                        beside.transposed(),
                        pending.space.transposed(),
                        self.bounds.transposed(),
                        [self.gap.y, self.street.y],
                        ahead,
                        aside,
                    )
                    .transposed(),
            };
            if self.bounds.encloses(space) && !self.index.overlaps(space.grown_by(self.gap)) {
                self.road.push([host, self.rooms.next_idx()]);
                self.add(space, pending, self.depths[host] + 1);
                return true;
            }
        }
        false
    }

    /// A spot that is clear of `host` to the right or left, and moved down or up as well.
    #[inline]
    fn draw_spot(
        &mut self,
        host: Rect,
        size: Point,
        bounds: Rect,
        [gap, street]: [i32; 2],
        is_right: bool,
        is_down: bool,
    ) -> Rect {
        let (mut y, mut apart) = (host.y, gap);
        if !self.is_aligned {
            let (level, farthest) = (host.centre().y - size.y / 2, (host.height + size.y) / 2 + 1);
            let aside = self.dice.between(1, farthest);
            y = (level + if is_down { aside } else { -aside }).min(bounds.bottom() - size.y).max(bounds.y);
            // Rooms that are not in line need space between them for a corridor to bend.
            let shared = host.bottom().min(y + size.y) - host.y.max(y);
            apart = if shared < self.width { apart.max(street) } else { apart } + self.dice.between(0, SLACK);
        }
        Rect::new(if is_right { host.right() + apart } else { host.x - apart - size.x }, y, size.x, size.y)
    }

    fn add(&mut self, space: Rect, pending: PendingRoom, depth: u32) {
        self.rooms.push(PlannedRoom::new(Rect::around(space.centre(), pending.size, space), space));
        self.depths.push(depth);
        self.index.insert(space);
    }
}
