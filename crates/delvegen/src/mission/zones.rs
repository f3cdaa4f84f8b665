//! The parts of a level between its locks, and the links that may join them without leading around one.

use std::cmp::Reverse;

use index_vec::IndexVec;

use super::{LinkRule, Mission};
use crate::ids::RoomId;
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::KeyRules;
use crate::{Dice, Error, Way};

/// A walk of more rooms than this is not measured to its end, so that large levels stay fast.
const LONGEST_WALK: u32 = 256;
/// A shortcut back past a lock is worth as much as one that saves this many rooms more.
const PAST_LOCK_APPEAL: u32 = 4;
/// Chance can outweigh two rooms of walk.
const CHANCE_APPEAL: u32 = 3;

#[derive(Default)]
pub(crate) struct Zones {
    /// For each room, the first room of its zone. Empty if there is but one zone.
    first_rooms: IndexVec<RoomId, RoomId>,
}

impl Zones {
    /// A zone also ends after each room of the main path that no loop may lead around, for which `is_checkpoint` holds.
    pub fn new(mission: &Mission, graph: &RoomGraph, walk: &Walk, is_checkpoint: impl Fn(RoomId) -> bool) -> Self {
        let path = walk.path_to(mission.exit.unwrap_or(mission.start));
        let mut first_rooms = graph.per_room(mission.start);
        for &room in &walk.order[1..] {
            let parent = walk.parent(room);
            let is_gated = !mission.rule(walk.entry(room)).is_free();
            let begins_zone = is_gated || (walk.is_on(&path, room) && is_checkpoint(parent));
            first_rooms[room] = if begins_zone { room } else { first_rooms[parent] };
        }
        // A hidden room is in the zone that it is entered from.
        for room in mission.rooms().filter(|&room| mission.is_hidden(room)) {
            if let Some(host) = graph.neighbours(room).next() {
                first_rooms[room] = first_rooms[host];
            }
        }
        Self { first_rooms }
    }

    #[inline]
    pub fn are_together(&self, [a, b]: [RoomId; 2]) -> bool {
        self.first_rooms.get(a) == self.first_rooms.get(b)
    }

    /// Those of `links` that may be given this way, with the room that each then leads from. The best come first,
    /// which are those that save the longest walk. None is on the tree of `walk`, which is from the start.
    ///
    /// Within a zone, the tree leads back. Between zones, a link may only lead to one that was passed on the way, so
    /// it leads around no lock and the way back is open. That takes locks with no way around them: `may_cross`.
    pub fn directed<L: Copy>(
        &self,
        links: impl Iterator<Item = (L, [RoomId; 2])>,
        way: Way,
        may_cross: bool,
        walk: &Walk,
        dice: &mut Dice,
    ) -> Vec<(L, RoomId)> {
        let mut ranked = Vec::new();
        for (link, mut rooms) in links.filter(|(_, rooms)| rooms.iter().all(|&room| walk.reaches(room))) {
            rooms.sort_by_key(|&room| walk.depth(room));
            let (fork, length) = fork(walk, rooms);
            let [shallow, deep] = rooms;
            let (from, bonus) = if self.are_together(rooms) {
                // A drop ahead makes the player come back the long way.
                (if way == Way::OneWay && may_cross && dice.chance(0.5) { shallow } else { deep }, 0)
            } else if let Some(fork) = fork.filter(|_| may_cross)
                && let Some(end) = rooms.iter().position(|&room| self.are_together([room, fork]))
            {
                (rooms[1 - end], if way == Way::Shortcut { PAST_LOCK_APPEAL } else { 0 })
            } else {
                continue;
            };
            ranked.push((length + bonus + dice.below(CHANCE_APPEAL), link, from));
        }
        ranked.sort_by_key(|&(appeal, _, _)| Reverse(appeal));
        ranked.into_iter().map(|(_, link, from)| (link, from)).collect()
    }
}

impl Mission {
    /// Gives this way to links that close cycles, until the mission has as many as are `wanted`. They lead back toward
    /// the start, so no depth changes.
    pub fn direct_cycles(
        &mut self,
        way: Way,
        wanted: u32,
        keys: &KeyRules,
        zones: &Zones,
        walk: &Walk,
        dice: &mut Dice,
    ) -> Result<(), Error> {
        let missing = wanted.saturating_sub(self.count_of(way)) as usize;
        if missing > 0 {
            let is_on_tree = |link, room: RoomId| room != self.start && walk.entry(room) == link;
            let links = self.links.iter_enumerated().map(|(link, &rooms)| (link, rooms));
            let spare = links.filter(|&(link, [a, b])| {
                !is_on_tree(link, a) && !is_on_tree(link, b) && self.rule(link) == LinkRule::default()
            });
            for (link, from) in zones.directed(spare, way, false, walk, dice).into_iter().take(missing) {
                self.set_way(link, way, from);
            }
        }
        let (key, least, what) = match way {
            Way::Shortcut => ("locks.shortcuts", keys.shortcuts.low, "shortcut"),
            _ => ("locks.one_way", keys.one_way.low, "one-way door"),
        };
        match self.count_of(way) {
            count if count >= least => Ok(()),
            count => Err(Error::no_fit(
                [key],
                format!("each {what} needs a cycle that leads around no lock, and the level has {count} of the {least} that it takes"),
            )
            .with_help(format!("{key} = {count} would work, as might more rooms or fewer locks"))),
        }
    }
}

/// The room where the ways to two rooms part, and the links between the two through it.
fn fork(walk: &Walk, [mut a, mut b]: [RoomId; 2]) -> (Option<RoomId>, u32) {
    for length in 0..LONGEST_WALK {
        if a == b {
            return (Some(a), length);
        }
        let deeper = if walk.depth(a) > walk.depth(b) { &mut a } else { &mut b };
        *deeper = walk.parent(*deeper);
    }
    (None, LONGEST_WALK)
}
