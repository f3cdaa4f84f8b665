//! The map while it grows: its rooms, the passages that join them, and the rock that is left.

use index_vec::IndexVec;

use crate::ids::RoomId;
use crate::plan::{Outline, PlannedLink, PlannedRoom, Routing};
use crate::route::{Canvas, Doorway, Floor, Lane, Route, Router};
use crate::rules::Rules;
use crate::{Direction, Plan, Point, Rect, Tile};

/// A door in a corner, or back to back with another, counts as a passage this much longer.
const UGLY_TILES: i32 = 2;

/// A doorway of a room, before which another might grow.
#[derive(Clone, Copy)]
pub(super) struct Port {
    pub room: RoomId,
    pub doorway: Doorway,
}

pub(super) struct Site<'a> {
    pub rules: &'a Rules,
    /// Its links are the tree: each room's but the first, to the room that it grew from.
    pub plan: Plan,
    /// Where rooms may lie for now.
    pub window: Rect,
    /// Along that tree.
    pub depths: IndexVec<RoomId, u32>,
    /// How many more rooms may grow from each.
    pub spare_doors: IndexVec<RoomId, u32>,
    canvas: Canvas,
}

impl PlannedRoom {
    /// A room whose floor is settled. Other rooms may reach into its box, so it has no space for a prefab.
    pub(super) fn settled(bounds: Rect, anchor: Point, outline: Outline) -> Self {
        Self { bounds, space: Rect::at(anchor, Point::default()), anchor, outline, is_cavern: false }
    }
}

impl<'a> Site<'a> {
    pub fn new(rules: &'a Rules, size: Point, window: Rect) -> Self {
        let (plan, canvas) = (Plan::new(size.x, size.y), Canvas::new(size, rules.walls));
        Self { rules, plan, window, depths: IndexVec::new(), spare_doors: IndexVec::new(), canvas }
    }

    /// Whether a floor over all of `area` would keep the least wall from everything else.
    #[inline]
    pub fn is_free(&self, area: Rect) -> bool {
        self.window.encloses(area) && self.canvas.can_dig(area)
    }

    /// Keeps rooms out of `area`, and says whether it was free.
    pub fn reserve(&mut self, area: Rect) -> bool {
        let is_free = self.is_free(area);
        if is_free {
            self.canvas.dig(area, Tile::Floor);
        }
        is_free
    }

    pub fn release(&mut self, area: Rect) {
        self.canvas.erase(area);
    }

    fn floor(&self, room: RoomId) -> Floor<'_> {
        self.plan.floor(room, &self.rules.prefabs)
    }

    /// The square of floor that a room would have behind its door, at the end of a `hallway` of so many tiles.
    #[inline]
    pub fn threshold(&self, port: Port, hallway: i32) -> Rect {
        let width = self.rules.width;
        Rect::at(port.doorway.mouth(width) + port.doorway.facing.step() * hallway, Point::new(width, width))
    }

    pub fn ports(&self, room: RoomId) -> impl Iterator<Item = Port> + use<> {
        let doorways = self.floor(room).doorways(&self.canvas, self.rules.width);
        doorways.into_iter().map(move |doorway| Port { room, doorway })
    }

    pub fn add_first(&mut self, room: PlannedRoom) -> RoomId {
        let id = self.plan.push_room(room);
        self.plan.floor(id, &self.rules.prefabs).carve(&mut self.canvas);
        self.spare_doors.push(u32::MAX);
        self.depths.push(0)
    }

    /// Adds a room that lies free before `port`, if a straight passage of at most `longest` tiles can join the two.
    pub fn attach(&mut self, port: Port, room: PlannedRoom, longest: i32) -> Option<RoomId> {
        let id = self.plan.rooms.push(room);
        self.plan.floor(id, &self.rules.prefabs).carve(&mut self.canvas);
        let lane =
            (self.spare_doors[port.room] > 0).then(|| self.best_lane([port.room, id], port.doorway.facing, longest));
        let Some((lane, route)) = lane.flatten() else {
            self.plan.floor(id, &self.rules.prefabs).erase(&mut self.canvas);
            self.plan.rooms.pop();
            if let Outline::Mask(first) = room.outline {
                self.plan.masks.truncate(first as usize);
            }
            return None;
        };
        route.dig(&mut self.canvas);
        self.plan.links.push(PlannedLink { rooms: [port.room, id], routing: Routing::Along(lane) });
        self.depths.push(self.depths[port.room] + 1);
        self.spare_doors[port.room] -= 1;
        self.spare_doors.push(u32::MAX);
        Some(self.plan.mission.add_room())
    }

    /// The shortest straight passage that leaves the first room this way, and of those the one nearest the middle.
    pub fn best_lane(&self, rooms: [RoomId; 2], facing: Direction, longest: i32) -> Option<(Lane, Route)> {
        let (width, [a, b]) = (self.rules.width, rooms.map(|room| self.floor(room)));
        // A corridor is centred on a prefab's narrow door, and may then stick out past the room's corner.
        let overhang = |room: RoomId| if self.plan.rooms[room].stamp().is_some() { width - 1 } else { 0 };
        let (ours, theirs) = (a.lanes(facing, width), b.lanes(facing, width));
        let first = (ours.0 - overhang(rooms[0])).max(theirs.0 - overhang(rooms[1]));
        let last = (ours.1 + overhang(rooms[0])).min(theirs.1 + overhang(rooms[1]));
        let gaps = a.bounds.gaps(b.bounds);
        let least = self.rules.walls.ahead(facing).max(if facing.is_horizontal() { gaps.x } else { gaps.y });

        let router = Router { canvas: &self.canvas, width };
        let mut best: Option<(i32, Lane, Route)> = None;
        for turn in 0..=last - first {
            let at = (first + last) / 2 + if turn % 2 == 0 { -turn / 2 } else { turn / 2 + 1 };
            let lane = Lane { facing, at: at as i16 };
            let Some(route) = router.along([&a, &b], lane) else { continue };
            let length = route.doors[0].at.distance(route.doors[1].at) + 1;
            let cost = length + UGLY_TILES * (i32::from(at == first || at == last) + i32::from(length == 2));
            if length <= longest && best.as_ref().is_none_or(|best| cost < best.0) {
                best = Some((cost, lane, route));
                if length <= least {
                    break;
                }
            }
        }
        best.map(|(_, lane, route)| (lane, route))
    }
}
