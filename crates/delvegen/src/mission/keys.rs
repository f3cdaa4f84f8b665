//! Chooses the room for each key.
//!
//! A kept key may lie anywhere that is reached before its first lock. A spent key lies in its lock's own tier, or in one
//! that must be passed to get there. So every lock that a player meets has a key of its own within reach, and it does
//! not matter which key is spent where. Only a planner's own gates can spoil that, and the solver checks those.

use index_vec::IndexVec;

use super::playthrough::{Opening, Playthrough};
use super::{LinkRule, Mission, Pickup, Trap};
use crate::dungeon::KeyRecord;
use crate::ids::{KeyId, LinkId, RoomId};
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::Rules;
use crate::{Dice, Found, KeyKind};

/// Each room of a detour makes it this much more appealing, and a dead end counts as two rooms more.
const DETOUR_APPEAL: u32 = 2;
const DEAD_END_APPEAL: u32 = 4;
/// Chance can outweigh one room of detour, so that a graph's keys move from seed to seed.
const CHANCE_APPEAL: u32 = 3;
/// In this share of levels a special dead end, such as a treasure room, is the best place for a key. In the others it
/// is its own reward, and a last resort.
const SPECIAL_ENDS_CHANCE: f64 = 0.5;
const SPECIAL_END_APPEAL: u32 = 12;

/// The rooms that have been reached so far, each tier's least appealing first.
#[derive(Default)]
struct Reached {
    all: Vec<RoomId>,
    /// Those with no key yet: side rooms, the side rooms that are spared if they can be, and the main path.
    unused: [Vec<RoomId>; 3],
}

impl Reached {
    /// The last room that `suits`: a side room if one is unused, and one that has a key already only if it must.
    fn take(&mut self, suits: impl Fn(RoomId) -> bool) -> Option<RoomId> {
        let unused = |rooms: &mut Vec<RoomId>| Some(rooms.remove(rooms.iter().rposition(|&room| suits(room))?));
        self.unused.iter_mut().find_map(unused).or_else(|| self.all.iter().copied().rfind(|&room| suits(room)))
    }
}

impl Mission {
    /// Places the keys of the `unkeyed` locks, and the items that open nothing. `walk` is from the start.
    ///
    /// A key goes behind the lock before its own, so that every lock must be opened, and at the end of the longest
    /// detour there. Where no side room lies behind that lock, an earlier side room serves instead.
    ///
    /// Says whether every spent key lies in a tier that must be passed to reach its lock.
    pub fn place_keys(&mut self, rules: &Rules, graph: &RoomGraph, walk: &Walk, dice: &mut Dice) -> Result<bool, Trap> {
        let is_item = |key: &KeyRecord| rules.keys.table(key.name).is_some_and(|table| table.is_item);
        let mut is_missing: IndexVec<KeyId, bool> = self.keys.iter().map(|key| key.found == Found::Here).collect();
        self.pickups.iter().for_each(|pickup| is_missing[pickup.key] = false);
        let mut items: IndexVec<KeyId, bool> = self
            .keys
            .iter()
            .zip(&is_missing)
            .map(|(key, &is_missing)| is_missing && key.kind != KeyKind::Spent && is_item(key))
            .collect();
        self.rules.iter().filter_map(LinkRule::key).for_each(|key| items[key] = false);
        if self.unkeyed.is_empty() && !items.contains(&true) {
            return Ok(true);
        }
        self.unkeyed.sort_unstable();
        let playthrough = self.play(rules, graph, walk);
        let path = walk.path_to(self.exit.unwrap_or(self.start));
        let favours_specials = dice.chance(SPECIAL_ENDS_CHANCE);
        let is_favoured = |room: RoomId| favours_specials && self.is_end(room);
        // A side room that is locked must hold the next key, or nobody would need to open it.
        let is_spared = |room: RoomId| !favours_specials && self.is_end(room) && self.rule(walk.entry(room)).is_free();
        let mut ranked = self.ranked_rooms(&playthrough, graph, walk, &path, is_favoured, dice).into_iter().peekable();
        let is_bridge = self.is_designed.then(|| graph.bridges());
        let is_only_way = |link: LinkId| is_bridge.as_ref().is_none_or(|is_bridge| is_bridge[link]);
        // Items that open nothing are placed once all that is sure to be reached has been.
        let is_optional = |opening: &Opening| rules.keys.is_optional(self.keys[opening.key].name);
        let sure = playthrough.opened.iter().position(is_optional).unwrap_or(playthrough.opened.len());

        let (mut reached, mut placed, mut are_on_the_way) = (Reached::default(), Vec::new(), true);
        for tier in 0..=playthrough.opened.len() {
            while let Some((_, _, room)) = ranked.next_if(|&(other, _, _)| other == Some(tier as u32)) {
                reached.all.push(room);
                reached.unused[if walk.is_on(&path, room) { 2 } else { usize::from(is_spared(room)) }].push(room);
            }
            let mut place = |key: KeyId, near: Option<RoomId>, tiers: Option<&[u32]>| {
                let is_sure = |room: RoomId| {
                    tiers.zip(playthrough.tiers[room]).is_none_or(|(tiers, tier)| tiers.binary_search(&tier).is_ok())
                };
                let suits = |room: RoomId| is_sure(room) && self.may_hold(room, key, rules);
                // A key that lies at its own lock is no errand.
                let room = reached.take(|room| Some(room) != near && suits(room)).or_else(|| reached.take(suits));
                room.map(|room| placed.push(Pickup { key, room })).ok_or(Trap::NoRoom(key))
            };
            if let Some(&Opening { link, key, near }) = playthrough.opened.get(tier) {
                if self.keys[key].kind != KeyKind::Spent {
                    if std::mem::take(&mut is_missing[key]) {
                        place(key, Some(near), None)?;
                    }
                } else if self.keys[key].found == Found::Here && self.unkeyed.binary_search(&link).is_ok() {
                    let on_the_way = playthrough.tiers_before(near, is_only_way);
                    match place(key, Some(near), Some(&on_the_way)) {
                        // Another try would meet the same gates. Any tier that every player can open may serve.
                        Err(_) if self.is_designed && !self.is_reversible => {
                            place(key, Some(near), Some(&Vec::from_iter(0..=sure as u32)))?;
                            are_on_the_way = false;
                        }
                        placed => placed?,
                    }
                }
            }
            if tier == sure {
                items.indices().filter(|&key| items[key]).try_for_each(|key| place(key, None, None))?;
            }
        }
        self.pickups.append(&mut placed);
        Ok(are_on_the_way)
    }

    pub(super) fn may_hold(&self, room: RoomId, key: KeyId, rules: &Rules) -> bool {
        rules.keys.may_lie(self.keys[key].name, self.role(room, rules))
    }

    /// The tier and the appeal of each room that is reached, in order.
    fn ranked_rooms(
        &self,
        playthrough: &Playthrough,
        graph: &RoomGraph,
        walk: &Walk,
        path: &[RoomId],
        is_favoured: impl Fn(RoomId) -> bool,
        dice: &mut Dice,
    ) -> Vec<(Option<u32>, u32, RoomId)> {
        let forks = self.forks(walk, path);
        let mut ranked = Vec::with_capacity(walk.order.len());
        for &room in walk.order.iter().filter(|&&room| playthrough.tiers[room].is_some()) {
            let appeal = match walk.depth(room) - forks[room] {
                0 => u32::from(room != self.start && Some(room) != self.exit),
                detour => {
                    let end = if self.is_dead_end(graph, room) { DEAD_END_APPEAL } else { 0 };
                    let special = if is_favoured(room) { SPECIAL_END_APPEAL } else { 0 };
                    DETOUR_APPEAL * detour + end + special + dice.below(CHANCE_APPEAL)
                }
            };
            ranked.push((playthrough.tiers[room], appeal, room));
        }
        ranked.sort_unstable();
        ranked
    }
}

impl Playthrough {
    /// The tier of `room` and those that must be passed to get there, in order.
    fn tiers_before(&self, room: RoomId, is_only_way: impl Fn(LinkId) -> bool) -> Vec<u32> {
        let before = |tier: &u32| {
            let entrance = self.opened[tier.checked_sub(1)? as usize];
            self.tiers[entrance.near].filter(|_| is_only_way(entrance.link))
        };
        let mut tiers: Vec<u32> = std::iter::successors(self.tiers[room], before).collect();
        tiers.reverse();
        tiers
    }
}
