//! Settles the exit on the passages that were really dug.

use super::Cast;
use crate::Error;
use crate::layout::{Outline, Plan};
use crate::recipe::Place;
use crate::room_graph::{RoomGraph, Walk};

/// After this many setbacks, a farthest prefab stays where it is if it is deep enough, even where
/// a deeper room might have held it.
const LENIENT_AFTER: u32 = 24;

impl Cast<'_> {
    /// The exit: the one already chosen, or else the deepest room, and an ordinary one if one is nearly as deep.
    #[inline]
    pub fn pick_exit(&mut self, walk: &Walk) -> u32 {
        let farthest = walk.deepest_first().find(|&room| !self.is_hidden(room)).unwrap_or(self.start);
        let deepest = walk.depth(farthest);
        let is_far =
            |room: &u32| 4 * walk.depth(*room) >= 3 * deepest && walk.depth(*room) > self.brief.census.main_path;
        let ordinary = || walk.deepest_first().take_while(is_far).find(|&room| self.is_free(room));
        *self.exit.insert(self.exit.or_else(ordinary).unwrap_or(farthest))
    }

    /// Makes sure that the exit is far, and that a `farthest` room is the deepest dead end. A role
    /// with no prefab moves to a deeper one that it `may_take`.
    pub fn settle_exit(
        &mut self,
        plan: &Plan,
        graph: &RoomGraph,
        walk: &Walk,
        may_take: impl Fn(u32) -> bool,
    ) -> Result<u32, Error> {
        let exit = self.pick_exit(walk);
        let Some(special) = self.special(exit).filter(|special| special.role.place == Place::Farthest) else {
            let is_deeper = |room: &u32| 3 * walk.depth(*room) > 4 * walk.depth(exit);
            let deeper = walk.deepest_first().take_while(is_deeper).find(|&room| may_take(room) && self.is_free(room));
            return Ok(*self.exit.insert(deeper.unwrap_or(exit)));
        };
        let ends = || walk.deepest_first().filter(|&room| graph.is_leaf(room));
        let deepest = ends().next().map_or(0, |room| walk.depth(room));
        let deeper = || ends().take_while(|&room| walk.depth(room) > walk.depth(exit));
        if deepest < 2 {
            return Err(self.no_place(special));
        }
        let is_plain = |room: u32| !matches!(plan.rooms[room as usize].outline, Outline::Stamp(_));
        let can_swap = |room: u32| {
            let place = self.place(room);
            place == Some(Place::Farthest) || (is_plain(exit) && is_plain(room) && place != Some(Place::MainPath))
        };
        let moved =
            deeper().take_while(|&room| walk.depth(room) == deepest).find(|&room| may_take(room) && can_swap(room));
        if let Some(room) = moved {
            if self.place(room) != Some(Place::Farthest) {
                self.parts.swap(exit as usize, room as usize);
            }
            return Ok(*self.exit.insert(room));
        }
        let could_hold = |room: u32| self.special(room).is_none() && self.has_space(plan, room, special);
        let is_ruled_out = self.brief.setbacks >= LENIENT_AFTER || !deeper().any(could_hold);
        let is_deep_enough = special.stamp.is_some() && is_ruled_out && 4 * walk.depth(exit) >= 3 * deepest;
        let is_settled = walk.depth(exit) == deepest || (is_deep_enough && walk.depth(exit) >= 2);
        if is_settled { Ok(exit) } else { Err(self.no_place(special)) }
    }

    /// Checks that every `main_path` room lies between the start and the exit.
    pub fn check_main_path(&self, walk: &Walk, exit: u32) -> Result<(), Error> {
        let Some(special) = self.brief.specials.iter().find(|special| special.role.place == Place::MainPath) else {
            return Ok(());
        };
        let path = walk.path_to(exit);
        let passed = path[..path.len() - 1].iter().filter(|&&room| self.place(room) == Some(Place::MainPath));
        if passed.count() as u32 == self.brief.census.main_path { Ok(()) } else { Err(self.no_place(special)) }
    }
}
