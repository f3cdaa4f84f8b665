//! Places the locks that `locks.count` asks for, and keeps later links from leading around any lock.
//!
//! A lock goes on a link that is the only way to what lies behind it. Every link of a spanning tree is one, so locks
//! are placed before loops. They cut the level into zones, and loops and secret doors then stay inside a zone.

use std::cmp::Reverse;

use index_vec::IndexVec;

use super::{Gate, Key, Mission};
use crate::ids::RoomId;
use crate::room_graph::{RoomGraph, Walk};
use crate::{Brief, Dice, Error};

/// One lock in this many shuts a side room, which holds the next key.
const SIDE_LOCK_EVERY: usize = 3;
/// The costs of a place on the main path. Most of all, a lock should follow a side room that can hold its key.
const NO_DETOUR_COST: f64 = 5.0;
/// Then the locks should be spread evenly. This is for being a whole stride from that.
const UNEVEN_COST: f64 = 2.0;
/// And each loop that the lock rules out costs a little, up to a number past which the level has enough others.
const LOST_LOOP_COST: f64 = 0.5;
const MOST_LOST_LOOPS: i32 = 8;

/// The way from the start to the exit, and where each other room leaves it.
struct MainPath<'a> {
    walk: &'a Walk,
    rooms: Vec<RoomId>,
    forks: IndexVec<RoomId, u32>,
}

impl MainPath<'_> {
    fn holds(&self, room: RoomId) -> bool {
        self.walk.is_on(&self.rooms, room)
    }
}

impl Mission {
    /// Adds locks until the level has the brief's count. `walk` is from the start, and `spare` are the links that may
    /// yet become loops. A mission with locks of its own gets no more than the low end of the count needs.
    pub fn add_locks(
        &mut self,
        brief: &Brief<'_>,
        graph: &RoomGraph,
        walk: &Walk,
        spare: impl Iterator<Item = [RoomId; 2]>,
        dice: &mut Dice,
    ) -> Result<(), Error> {
        let needed = (brief.rules.locks.low as usize).saturating_sub(self.keys.len());
        let wanted = if self.keys.is_empty() { brief.counts.locks as usize } else { needed };
        if wanted == 0 {
            return Ok(());
        }
        let rooms = walk.path_to(self.exit.unwrap_or(self.start));
        let path = MainPath { walk, forks: self.forks(walk, &rooms), rooms };
        let (on_path, mut aside): (Vec<_>, Vec<_>) = self.lockable(graph, walk).partition(|&room| path.holds(room));
        let places = on_path.len() + aside.len();
        if places < needed {
            return Err(too_many_locks(needed, places));
        }
        let count = wanted.min(places);
        let main = (count - (count / SIDE_LOCK_EVERY).min(aside.len())).min(on_path.len());
        let mut locked = main_locks(&on_path, main, &path, spare, dice);
        if count > main {
            let last = locked.last().map_or(0, |&room| walk.depth(room));
            dice.shuffle(&mut aside);
            // A side lock matters only if another lock follows it, or a special room lies behind it.
            aside.sort_by_key(|&room| Reverse((path.forks[room] < last, !self.is_vacant(room))));
            locked.extend(&aside[..count - main]);
            locked.sort_by_key(|&room| (path.forks[room], walk.depth(room), room));
        }
        let mut names = brief.rules.key_names.clone();
        names.retain(|&name| self.keys.iter().all(|key| key.name != name));
        for (room, name) in locked.into_iter().zip(names) {
            let key = self.keys.push(Key { name, lock: walk.entry(room), room: None });
            self.set_gate(key, walk);
        }
        Ok(())
    }

    /// Refuses a count of locks that the mission's links cannot hold.
    pub fn check_lock_count(&self, least: u32, graph: &RoomGraph, walk: &Walk) -> Result<(), Error> {
        let (needed, places) = ((least as usize).saturating_sub(self.keys.len()), self.lockable(graph, walk).count());
        if places < needed { Err(too_many_locks(needed, places)) } else { Ok(()) }
    }

    /// The rooms whose way in may be locked, nearest to the start first.
    fn lockable(&self, graph: &RoomGraph, walk: &Walk) -> impl Iterator<Item = RoomId> {
        let bridges = (self.links.len() >= self.room_count()).then(|| graph.bridges());
        walk.order[1..].iter().copied().filter(move |&room| {
            let (link, rule) = (walk.entry(room), self.rule(walk.entry(room)));
            bridges.as_ref().is_none_or(|is_bridge| is_bridge[link])
                && rule.door.is_none()
                && rule.gates == [Gate::Free; 2]
        })
    }
}

fn too_many_locks(needed: usize, places: usize) -> Error {
    let message = format!("{needed} locks need as many links with no way around, and the graph has {places}");
    Error::no_fit(["locks.count", "layout.links"], message).with_help(format!("locks.count = {places} would work"))
}

/// Picks `count` of the `choices`, which are rooms along the main path, to have their way in locked.
fn main_locks(
    choices: &[RoomId],
    count: usize,
    path: &MainPath<'_>,
    spare: impl Iterator<Item = [RoomId; 2]>,
    dice: &mut Dice,
) -> Vec<RoomId> {
    // For the link into each room of the path: the spare links that lead around it, and the side rooms before it.
    let (mut around, mut sides) = (vec![0; path.rooms.len() + 1], vec![0; path.rooms.len() + 1]);
    for [a, b] in spare.map(|rooms| rooms.map(|room| path.forks[room] as usize)) {
        around[a.min(b) + 1] += 1;
        around[a.max(b) + 1] -= 1;
    }
    for &room in path.walk.order.iter().filter(|&&room| !path.holds(room)) {
        sides[path.forks[room] as usize + 1] += 1;
    }
    for index in 1..around.len() {
        around[index] += around[index - 1];
        sides[index] += sides[index - 1];
    }

    let (mut locked, mut first, mut used_sides) = (Vec::with_capacity(count), 0, 0);
    // The last stretch is short, so the last lock tends to stand just before the exit.
    let stride = choices.len() as f64 / (count as f64 + 0.25);
    for lock in 0..count {
        let ideal = (lock + 1) as f64 * stride - 0.5;
        let last = (choices.len() - (count - lock)).min(first + 3 * stride as usize + 2);
        let mut best = (f64::INFINITY, first);
        for (index, &room) in choices.iter().enumerate().take(last + 1).skip(first) {
            let depth = path.walk.depth(room) as usize;
            let cost = if sides[depth] > used_sides { 0.0 } else { NO_DETOUR_COST }
                + UNEVEN_COST * (index as f64 - ideal).abs() / stride
                + LOST_LOOP_COST * f64::from(MOST_LOST_LOOPS.min(around[depth]))
                + dice.unit();
            if cost < best.0 {
                best = (cost, index);
            }
        }
        locked.push(choices[best.1]);
        (first, used_sides) = (best.1 + 1, sides[path.walk.depth(choices[best.1]) as usize]);
    }
    locked
}

/// The parts of a level between its locks.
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
            let is_locked = mission.rule(walk.entry(room)).gates != [Gate::Free; 2];
            let begins_zone = is_locked || (walk.is_on(&path, room) && is_checkpoint(parent));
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
}
