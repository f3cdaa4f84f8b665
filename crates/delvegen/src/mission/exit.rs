//! Where the exit goes, and how deep it must be.

use super::Mission;
use crate::Brief;
use crate::ids::RoomId;
use crate::recipe::Place;
use crate::room_graph::{RoomGraph, Walk};

/// Whether a room at `depth` is nearly as deep as one at `deepest`: three quarters of the way, or more.
pub(crate) fn is_nearly_as_deep(depth: u32, deepest: u32) -> bool {
    4 * depth >= 3 * deepest
}

impl Mission {
    /// The exit: the one already chosen, or else the deepest room, and an ordinary one if one is nearly as deep.
    /// `walk` is from the start.
    #[inline]
    pub fn choose_exit(&mut self, brief: &Brief<'_>, walk: &Walk) -> RoomId {
        let may_stay_shut =
            |room: RoomId| self.lock_of(room, brief.rules).is_some_and(|key| brief.rules.keys.is_optional(key.name));
        let rooms = || walk.deepest_first().filter(|&room| self.may_hold_exit(room));
        let farthest = rooms().find(|&room| !self.is_hidden(room) && !may_stay_shut(room)).unwrap_or(self.start);
        let is_far = |&room: &RoomId| {
            is_nearly_as_deep(walk.depth(room), walk.depth(farthest)) && walk.depth(room) > brief.counts.main_path
        };
        let ordinary = || rooms().take_while(is_far).find(|&room| self.is_vacant(room));
        *self.exit.insert(self.exit.or_else(ordinary).unwrap_or(farthest))
    }

    /// The dead ends that may hold the exit, deepest first.
    pub fn dead_ends(&self, graph: &RoomGraph, walk: &Walk) -> impl Iterator<Item = RoomId> {
        walk.deepest_first().filter(|&room| self.is_dead_end(graph, room) && self.may_hold_exit(room))
    }

    /// Why `room` is too shallow to be the `farthest` room. One with a prefab need only be nearly the deepest.
    pub fn too_shallow(&self, room: RoomId, has_prefab: bool, graph: &RoomGraph, walk: &Walk) -> Option<&'static str> {
        let (depth, deepest) = (walk.depth(room), self.dead_ends(graph, walk).next().map_or(0, |end| walk.depth(end)));
        if depth < 2 {
            return Some("is less than two links from the start");
        }
        (depth < deepest && !(has_prefab && is_nearly_as_deep(depth, deepest))).then_some("is not the deepest dead end")
    }

    /// A `main_path` room that is on no shortest way between the start and the exit, if there is one.
    pub fn off_main_path(&self, graph: &RoomGraph, walk: &Walk) -> Option<RoomId> {
        let (exit, mut rooms) = (self.exit?, self.described_rooms().map(|(room, _)| room));
        let mut from_exit = None;
        rooms.find(|&room| {
            self.place(room) == Some(Place::MainPath) && {
                let to_exit = from_exit
                    .get_or_insert_with(|| self.walk_back(graph, exit, |link| !self.is_secret(link)))
                    .depth(room);
                room == exit || walk.depth(room).saturating_add(to_exit) != walk.depth(exit)
            }
        })
    }
}
