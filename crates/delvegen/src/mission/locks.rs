//! Places the locks and crossings that the recipe asks for.
//!
//! A lock goes on a link that is the only way to what lies behind it. Every link of a spanning tree is one, so locks
//! are placed before loops. They cut the level into zones, and loops and secret doors then stay inside a zone.

use super::{Gate, LinkRule, Mission};
use crate::dungeon::KeyRecord;
use crate::ids::{LinkId, RoomId};
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::{KeyRules, Lock, Rules};
use crate::{Dice, Error};

/// The level that locks are to go in.
pub(crate) struct Site<'a> {
    pub rules: &'a Rules,
    pub graph: &'a RoomGraph,
    /// From the start.
    pub walk: &'a Walk,
    /// The links that may yet become loops.
    pub spare: &'a [[RoomId; 2]],
    /// Whether a room has space for a crossing before its door.
    pub is_roomy: &'a dyn Fn(RoomId) -> bool,
    /// Whether a link has a door mark that takes a lock.
    pub may_lock: &'a dyn Fn(LinkId) -> bool,
}

impl Site<'_> {
    /// Whether a crossing has space at the way into `room`.
    pub(super) fn may_cross(&self, room: RoomId) -> bool {
        (self.is_roomy)(room) || (self.is_roomy)(self.walk.parent(room))
    }
}

impl Mission {
    /// The key that a room's `[[special]]` locks it with.
    pub fn lock_of(&self, room: RoomId, rules: &Rules) -> Option<KeyRecord> {
        rules.roles[self.room(room).special?.role].lock
    }

    /// The room that a link's lock stands at.
    pub fn room_before(&self, link: LinkId) -> RoomId {
        self.links[link][usize::from(self.rule(link).gates[0] == Gate::Free)]
    }

    /// Locks the special rooms, and adds those of the brief's `locks` that the planner has left.
    pub fn add_locks(&mut self, locks: &[Lock], site: &Site<'_>, dice: &mut Dice) -> Result<(), Error> {
        let keys = &site.rules.keys;
        for table in keys.tables() {
            self.key_id(table.key);
        }
        let mut locks = self.owed.take().unwrap_or_else(|| self.still_owed(locks, keys));
        if locks.is_empty() && site.rules.roles.iter().all(|role| role.lock.is_none()) {
            return Ok(());
        }
        let mut places = self.lockable(site.graph, site.walk);
        self.lock_specials(&mut places, site)?;
        let bridges = places.len();
        places.retain(|&room| (site.may_lock)(site.walk.entry(room)));
        let optional: Vec<Lock> = locks.extract_if(.., |lock| keys.is_optional(lock.key.name)).collect();
        let dead_ends = self.lock_dead_ends(&optional, &mut places, site, dice)?;

        let needed = locks.iter().filter(|lock| lock.is_needed).count();
        if places.len() < needed {
            let mark = if places.len() < bridges { ", and a door mark whose kinds take it" } else { "" };
            return Err(too_many_locks(keys, needed, &format!("a link with no way around{mark}"), places.len()));
        }
        locks.sort_by_key(|lock| !lock.is_needed);
        locks.truncate(places.len());
        let rooms = self.choose_places(locks.len(), &places, site, dice);
        let has_crossings = locks.iter().any(|lock| lock.terrain.is_some());
        let mut roomy = places.clone();
        roomy.retain(|&room| has_crossings && site.may_cross(room) && !rooms.contains(&room));
        let mut added = Vec::with_capacity(rooms.len());
        for (&room, lock) in rooms.iter().zip(self.in_order(locks, &rooms, site, dice)) {
            // A crossing that has no space here goes to the place nearest in depth that has.
            let nearest = |index: &usize| site.walk.depth(roomy[*index]).abs_diff(site.walk.depth(room));
            let is_cramped = lock.terrain.is_some() && !site.may_cross(room);
            match (0..roomy.len()).filter(|_| is_cramped).min_by_key(nearest) {
                Some(other) => added.push((roomy.remove(other), lock)),
                None if is_cramped && !lock.is_needed => {}
                None => added.push((room, lock)),
            }
        }
        added.iter().for_each(|&(room, lock)| self.lock_way_in(room, lock, site.walk));
        self.move_early_locks(added, dead_ends, places, site);
        Ok(())
    }

    /// A mission with plain locks of its own gets no more of those than the low end of the count needs.
    fn still_owed(&self, locks: &[Lock], keys: &KeyRules) -> Vec<Lock> {
        let is_plain = |key: KeyRecord| keys.table(key.name).is_none();
        let own = self.plain_locks(keys) as usize;
        let mut locks = locks.to_vec();
        if own > 0 {
            locks.retain(|lock| !is_plain(lock.key));
            let names = keys.plain.iter().filter(|&&name| self.keys.iter().all(|key| key.name != name));
            let more = names.take((keys.plain_count.low as usize).saturating_sub(own));
            locks.extend(more.map(|&name| Lock { key: KeyRecord::plain(name), terrain: None, is_needed: true }));
        }
        locks
    }

    /// The rooms whose way in may be locked, nearest to the start first.
    pub fn lockable(&self, graph: &RoomGraph, walk: &Walk) -> Vec<RoomId> {
        let bridges = (self.links.len() >= self.room_count()).then(|| graph.bridges());
        let is_lockable = |&room: &RoomId| {
            let link = walk.entry(room);
            bridges.as_ref().is_none_or(|is_bridge| is_bridge[link]) && self.rule(link) == LinkRule::default()
        };
        walk.order[1..].iter().copied().filter(is_lockable).collect()
    }

    pub(super) fn lock_way_in(&mut self, room: RoomId, lock: Lock, walk: &Walk) {
        self.set_lock(walk.entry(room), walk.parent(room), lock);
        self.unkeyed.push(walk.entry(room));
    }

    fn lock_specials(&mut self, places: &mut Vec<RoomId>, &Site { rules, walk, .. }: &Site<'_>) -> Result<(), Error> {
        let is_sure = |mission: &Self, room: RoomId, key: KeyRecord| {
            Some(room) != mission.exit || !rules.keys.is_optional(key.name)
        };
        places.retain(|&room| {
            let key = self.lock_of(room, rules).filter(|&key| is_sure(self, room, key));
            key.map(|key| self.lock_way_in(room, Lock { key, terrain: None, is_needed: true }, walk)).is_none()
        });
        for (room, special) in self.described_rooms().filter_map(|(id, room)| Some((id, room.special?))) {
            let role = &rules.roles[special.role];
            let has = |key: KeyRecord| {
                room != self.start && self.rule(walk.entry(room)).key().is_some_and(|id| self.keys[id] == key)
            };
            if role.lock.is_some_and(|key| !has(key)) {
                let message = format!("the {:?} room has no way in that its lock could bar", role.text);
                return Err(Error::no_fit([role.key("lock"), role.key("place")], message).with_help(
                    "give it a link that is on no cycle and has no door table, or lock its doors yourself",
                ));
            }
        }
        Ok(())
    }

    /// A player may have no key for these, so nothing that is needed may lie behind them.
    fn lock_dead_ends(
        &mut self,
        locks: &[Lock],
        places: &mut Vec<RoomId>,
        site: &Site<'_>,
        dice: &mut Dice,
    ) -> Result<Vec<(RoomId, Lock)>, Error> {
        if locks.is_empty() {
            return Ok(Vec::new());
        }
        let is_spare =
            |&room: &RoomId| Some(room) != self.exit && self.pickups.iter().all(|pickup| pickup.room != room);
        let mut ends: Vec<RoomId> =
            places.iter().copied().filter(|&room| self.is_dead_end(site.graph, room)).filter(is_spare).collect();
        let needed = locks.iter().filter(|lock| lock.is_needed).count();
        if ends.len() < needed {
            return Err(too_many_locks(
                &site.rules.keys,
                needed,
                "a dead end if a player may have no key for it",
                ends.len(),
            ));
        }
        dice.shuffle(&mut ends);
        // A special room is worth a key, unless other keys must lie in it.
        let is_needed = |room: RoomId| {
            self.keys
                .indices()
                .any(|key| site.rules.keys.is_confined(self.keys[key].name) && self.may_hold(room, key, site.rules))
        };
        ends.sort_by_cached_key(|&room| (is_needed(room), self.is_vacant(room)));
        let added: Vec<(RoomId, Lock)> = ends.into_iter().zip(locks.iter().copied()).collect();
        added.iter().for_each(|&(room, lock)| self.lock_way_in(room, lock, site.walk));
        places.retain(|&room| self.rule(site.walk.entry(room)).is_free());
        Ok(added)
    }

    /// Deals `locks` to the `rooms` that they are to shut.
    fn in_order(&self, mut locks: Vec<Lock>, rooms: &[RoomId], site: &Site<'_>, dice: &mut Dice) -> Vec<Lock> {
        let keys = &site.rules.keys;
        let is_plain = |lock: &Lock| keys.table(lock.key.name).is_none();
        if locks.iter().all(is_plain) {
            return locks;
        }
        let plain: Vec<Lock> = locks.iter().copied().filter(is_plain).collect();
        dice.shuffle(&mut locks);
        // The later a lock, the likelier it is that a room for its key comes before it.
        let is_held = |lock: &Lock| self.pickups.iter().any(|pickup| self.keys[pickup.key] == lock.key);
        locks.sort_by_key(|lock| keys.is_confined(lock.key.name) || is_held(lock));
        for index in 0..locks.len() {
            if locks[index].terrain.is_some() && !site.may_cross(rooms[index]) {
                let other =
                    (0..locks.len()).find(|&other| locks[other].terrain.is_none() && site.may_cross(rooms[other]));
                locks.swap(index, other.unwrap_or(index));
            }
        }
        // Plain keys are named in the order that they are found.
        locks.iter_mut().filter(|lock| is_plain(lock)).zip(plain).for_each(|(lock, plain)| *lock = plain);
        locks
    }
}

fn too_many_locks(keys: &KeyRules, needed: usize, what: &str, places: usize) -> Error {
    let keys: Vec<String> = keys.demanding_keys().collect();
    let help = match &keys[..] {
        [key] => format!("{key} = {places} would work"),
        _ => "ask for fewer locks, or for more rooms".into(),
    };
    Error::no_fit(keys, format!("each lock needs {what}, and the level has {places} of the {needed} that it takes"))
        .with_help(help)
}
