//! The order in which a player is meant to open a mission's locks.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use index_vec::IndexVec;

use super::{Gate, Mission};
use crate::dungeon::{KeyRecord, Name};
use crate::ids::{KeyId, LinkId, RoomId};
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::Rules;
use crate::{Found, KeyKind};

/// One way to play, using no secret door.
pub(super) struct Playthrough {
    /// The locks in the order that they are opened.
    pub opened: Vec<Opening>,
    /// For each room that can be reached, how many locks are open by then. Rooms with the same number are a *tier*.
    pub tiers: IndexVec<RoomId, Option<u32>>,
    /// The locks that first barred every way on, when no room that may hold one of their keys had been reached.
    pub early: Vec<Opening>,
}

/// The keys that are still to be placed, and that none of the rooms reached so far may hold.
struct Homeless {
    /// In order. Only a key that is restricted to some rooms can be among them, so most levels have none.
    keys: Vec<KeyId>,
    roles: Vec<Name>,
}

impl Homeless {
    fn new(mission: &Mission, rules: &Rules) -> Self {
        let may_lack = |key: KeyRecord| key.found == Found::Here && rules.keys.is_restricted(key.name);
        let mut keys = Vec::from_iter(mission.keys.indices().filter(|&key| may_lack(mission.keys[key])));
        if !keys.is_empty() {
            let placed = BTreeSet::from_iter(mission.pickups.iter().map(|pickup| pickup.key));
            keys.retain(|key| !placed.contains(key));
        }
        Self { keys, roles: Vec::new() }
    }

    fn has(&self, key: KeyId) -> bool {
        self.keys.binary_search(&key).is_ok()
    }

    fn reach(&mut self, room: RoomId, mission: &Mission, rules: &Rules) {
        if self.keys.is_empty() {
            return;
        }
        let role = mission.role(room, rules);
        if !self.roles.contains(&role) {
            self.roles.push(role);
            self.keys.retain(|&key| !mission.may_hold(room, key, rules));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Opening {
    pub link: LinkId,
    pub key: KeyId,
    /// The room that it is opened from.
    pub near: RoomId,
}

impl Mission {
    /// Plays with luck: a key that has no room yet is found when its lock is met, and spent keys never run out.
    ///
    /// `walk` is from the start. Locks are opened in the order that they branch off the way to the exit, so side rooms
    /// are seen before the player moves on. A lock waits until a room that may hold its key is reached, and those that a
    /// player may have no key for come last.
    pub(super) fn play(&self, rules: &Rules, graph: &RoomGraph, walk: &Walk) -> Playthrough {
        let forks = self.forks(walk, &walk.path_to(self.exit.unwrap_or(self.start)));
        let (mut tiers, mut opened) = (graph.per_room(None), Vec::new());
        let (mut is_met, mut met, mut openable) = (graph.per_link(false), Vec::new(), BinaryHeap::new());
        let (mut open, mut homeless, mut early) = (vec![self.start], Homeless::new(self, rules), Vec::new());
        tiers[self.start] = Some(0);
        loop {
            while let Some(room) = open.pop() {
                homeless.reach(room, self, rules);
                for &link in graph.links(room).iter().filter(|&&link| self.is_plain_from(link, room)) {
                    let beyond = graph.across(link, room);
                    match self.rules.get(link).and_then(|rule| rule.key()) {
                        // A lock on a cycle is opened from the side where it is first met.
                        Some(key) if !std::mem::replace(&mut is_met[link], true) => {
                            met.push(Opening { link, key, near: room })
                        }
                        None if tiers[beyond].is_none() => {
                            tiers[beyond] = tiers[room];
                            open.push(beyond);
                        }
                        _ => {}
                    }
                }
            }
            let is_held = |key: KeyId| {
                let mut rooms = self.pickups.iter().filter(|pickup| pickup.key == key).peekable();
                self.keys[key].kind == KeyKind::Spent
                    || rooms.peek().is_none()
                    || rooms.any(|pickup| tiers[pickup.room].is_some())
            };
            let in_order = |opening: Opening| {
                let beyond = graph.across(opening.link, opening.near);
                let is_optional = rules.keys.is_optional(self.keys[opening.key].name);
                Reverse(((is_optional, forks[beyond], walk.depth(beyond)), opening))
            };
            let is_ready = |opening: &mut Opening| is_held(opening.key) && !homeless.has(opening.key);
            openable.extend(met.extract_if(.., is_ready).map(in_order));
            if openable.peek().is_none_or(|&Reverse(((is_optional, ..), _))| is_optional) {
                let waiting: Vec<Opening> = met.extract_if(.., |opening| is_held(opening.key)).collect();
                openable.extend(waiting.iter().copied().map(in_order));
                if early.is_empty() {
                    early = waiting;
                }
            }
            let Some(Reverse((_, next))) = openable.pop() else {
                return Playthrough { opened, tiers, early };
            };
            opened.push(next);
            let beyond = graph.across(next.link, next.near);
            if tiers[beyond].is_none() {
                tiers[beyond] = Some(opened.len() as u32);
                open.push(beyond);
            }
        }
    }

    /// Moves each lock to the end of its link where the player meets it.
    pub fn face_locks(&mut self, rules: &Rules, graph: &RoomGraph, walk: &Walk) {
        for Opening { link, near, .. } in self.play(rules, graph, walk).opened {
            let end = self.end(link, near);
            let gates = &mut self.rule_mut(link).gates;
            if gates[end] == Gate::Free {
                gates.reverse();
            }
        }
    }
}
