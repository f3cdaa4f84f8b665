//! Digs two passages of one room anew, as one that forks.

use smallvec::SmallVec;

use crate::dungeon::DoorRecord;
use crate::ids::RoomId;
use crate::level::carver::Carver;
use crate::route::{Course, Doorway, Lifted, Route, Router};
use crate::{Dice, Point};

impl Carver<'_> {
    /// Gives the one of the `pair` that is now the fork, and leaves the other with no rooms. Where the rock has no
    /// space for a fork, nothing changes. The second of the pair must have two rooms.
    pub(super) fn reroute(
        &mut self,
        pair: [usize; 2],
        shared: RoomId,
        course: Course,
        dice: &mut Dice,
    ) -> Option<usize> {
        let [first, second] = pair;
        let is_new = self.passages[first].rooms.len() == 2;
        let sizes = pair.map(|passage| self.squares_of(passage).len());
        // The longer corridor is the likelier to pass near the third room.
        let [host, other] = if is_new && sizes[1] > sizes[0] { [second, first] } else { pair };
        if self.attach(host, other, shared, course, dice) {
            Some(host)
        } else if is_new && self.attach(other, host, shared, course, dice) {
            Some(other)
        } else {
            (is_new && self.dig_both_anew(pair, shared, course, dice)).then_some(first)
        }
    }

    /// The room at the other end of a passage of two.
    fn beyond(&self, passage: usize, room: RoomId) -> RoomId {
        let rooms = &self.passages[passage].rooms;
        RoomId::from_raw(if rooms[0] == room.raw() { rooms[1] } else { rooms[0] })
    }

    /// A new door for a room in place of the one that it has in a passage, and of the same kind.
    fn moved_door(&mut self, passage: usize, room: RoomId, Doorway { at, width, facing, .. }: Doorway) -> u32 {
        let doors = self.passages[passage].doors.iter().map(|&door| self.doors[door as usize]);
        let old = doors.reduce(|first, door| if door.room == room.raw() { door } else { first });
        self.doors.extend(old.map(|old| DoorRecord { at, width: width as u8, facing, room: room.raw(), ..old }));
        self.doors.len() as u32 - 1
    }

    /// A route from a room to the side of the passage `at` a tile.
    fn branch(&mut self, room: RoomId, at: Point, course: Course, dice: &mut Dice) -> Option<Route> {
        let (width, floor) =
            (self.rules.of(self.plan.region_of(room)).width, self.plan.floor(room, &self.rules.prefabs));
        let squares = self.canvas.squares_of_passage(at, width);
        let route = Router { canvas: &self.canvas, width }.branch(&floor, &squares, course, dice, &mut self.steps)?;
        self.spares_start(&route).then_some(route)
    }

    /// Fills in `other`, and leads its far room to the side of `host` instead.
    fn attach(&mut self, host: usize, other: usize, shared: RoomId, course: Course, dice: &mut Dice) -> bool {
        let (room, door) = (self.beyond(other, shared), self.first_door(other));
        let lifted = Lifted::take(&mut self.canvas, door);
        let Some(route) = self.branch(room, self.first_door(host), course, dice) else {
            lifted.put_back(&mut self.canvas);
            return false;
        };
        route.dig(&mut self.canvas);
        let door = self.moved_door(other, room, route.doors[0]);
        self.passages[host].rooms.push(room.raw());
        self.passages[host].doors.push(door);
        self.passages[other].rooms.clear();
        true
    }

    /// Fills in both passages, joins any two of their three rooms, and leads the third to that corridor.
    fn dig_both_anew(&mut self, pair: [usize; 2], shared: RoomId, course: Course, dice: &mut Dice) -> bool {
        let doors = pair.map(|passage| self.first_door(passage));
        let lifted = doors.map(|door| Lifted::take(&mut self.canvas, door));
        // Each room, with the passage that has its old door.
        let [a, b] = pair.map(|passage| (self.beyond(passage, shared), passage));
        for ends in [[a, b, (shared, pair[0])], [(shared, pair[0]), a, b], [(shared, pair[1]), b, a]] {
            let [first, second, third] = ends.map(|(room, _)| self.plan.floor(room, &self.rules.prefabs));
            let router = Router { canvas: &self.canvas, width: self.width_of(pair[0]) };
            let trunk = router.trunk([&first, &second], third.bounds, course, dice, &mut self.steps);
            let Some(trunk) = trunk.filter(|trunk| self.spares_start(trunk)) else { continue };
            trunk.dig(&mut self.canvas);
            let Some(branch) = self.branch(ends[2].0, trunk.doors[0].at, course, dice) else {
                trunk.erase(&mut self.canvas);
                continue;
            };
            branch.dig(&mut self.canvas);
            let moves = ends.into_iter().zip([trunk.doors[0], trunk.doors[1], branch.doors[0]]);
            let doors: SmallVec<_> = moves.map(|((room, old), door)| self.moved_door(old, room, door)).collect();
            self.passages[pair[0]].doors = doors;
            self.passages[pair[0]].rooms = ends.iter().map(|(room, _)| room.raw()).collect();
            self.passages[pair[1]].rooms.clear();
            return true;
        }
        lifted.iter().for_each(|lifted| lifted.put_back(&mut self.canvas));
        false
    }

    /// Whether no door of a route would open onto a given start.
    fn spares_start(&self, route: &Route) -> bool {
        let opens_onto =
            |start: Point| route.doors.iter().any(|door| door.tiles().contains(start + door.facing.step()));
        !self.start.is_some_and(opens_onto)
    }
}
