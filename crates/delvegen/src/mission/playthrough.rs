//! The order in which a player is meant to open a mission's locks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use index_vec::IndexVec;

use super::{Gate, Mission};
use crate::KeyKind;
use crate::ids::{KeyId, LinkId, RoomId};
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::KeyRules;

/// One way to play, using no secret door.
pub(super) struct Playthrough {
    /// The locks in the order that they are opened.
    pub opened: Vec<Opening>,
    /// For each room that can be reached, how many locks are open by then. Rooms with the same number are a *tier*.
    pub tiers: IndexVec<RoomId, Option<u32>>,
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
    /// are seen before the player moves on. Those that a player may have no key for come last.
    pub(super) fn play(&self, rules: &KeyRules, graph: &RoomGraph, walk: &Walk) -> Playthrough {
        let forks = self.forks(walk, &walk.path_to(self.exit.unwrap_or(self.start)));
        let (mut tiers, mut opened) = (graph.per_room(None), Vec::new());
        let (mut is_met, mut met, mut openable) = (graph.per_link(false), Vec::new(), BinaryHeap::new());
        let mut open = vec![self.start];
        tiers[self.start] = Some(0);
        loop {
            while let Some(room) = open.pop() {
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
            for opening in met.extract_if(.., |opening| is_held(opening.key)) {
                let (beyond, is_optional) =
                    (graph.across(opening.link, opening.near), rules.is_optional(self.keys[opening.key].name));
                let order = (is_optional, forks[beyond], walk.depth(beyond));
                openable.push(Reverse((order, opening)));
            }
            let Some(Reverse((_, next))) = openable.pop() else {
                return Playthrough { opened, tiers };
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
    pub fn face_locks(&mut self, rules: &KeyRules, graph: &RoomGraph, walk: &Walk) {
        for Opening { link, near, .. } in self.play(rules, graph, walk).opened {
            let end = self.end(link, near);
            let gates = &mut self.rule_mut(link).gates;
            if gates[end] == Gate::Free {
                gates.reverse();
            }
        }
    }
}
