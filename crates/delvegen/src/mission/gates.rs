//! What it takes to walk each link.

use super::Mission;
use crate::dungeon::{KeyRecord, Name};
use crate::ids::{KeyId, LinkId, RoomId};
use crate::recipe::Span;
use crate::rules::{KeyRules, Lock};
use crate::{DoorKind, KeyKind, Recipe, Way};

/// What stands at one end of a link. It bars the link from both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Gate {
    #[default]
    Free,
    Secret,
    Locked(KeyId),
    /// The terrain with this code, which the key lets one cross.
    Terrain(KeyId, u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LinkRule {
    /// For each of the link's two rooms.
    pub gates: [Gate; 2],
    pub way: Way,
    /// The end that it leads from, unless its way is both.
    pub from: usize,
    /// The kind of the doors that have no gate, unless that is left to chance.
    pub door: Option<DoorKind>,
    pub style: Option<Name>,
    pub is_warp: bool,
}

/// A key that lies in a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pickup {
    pub key: KeyId,
    pub room: RoomId,
}

pub(crate) struct Excess {
    pub what: &'static str,
    pub count: u32,
    /// The recipe's key, and its value.
    pub key: &'static str,
    pub asked: Span<u32>,
}

impl LinkRule {
    /// That of a link with a lock, for where it makes no difference which key opens it.
    pub fn locked() -> Self {
        Self { gates: [Gate::Locked(KeyId::default()), Gate::Free], ..Self::default() }
    }

    /// Whether it may be walked from this end.
    #[inline]
    pub fn leads_from(&self, end: usize) -> bool {
        self.way == Way::Both || self.from == end
    }

    /// Whether anyone can walk it either way.
    pub fn is_free(&self) -> bool {
        self.gates == [Gate::Free; 2] && self.way == Way::Both
    }

    /// The same with its two rooms the other way round.
    pub fn reversed(self) -> Self {
        Self { gates: [self.gates[1], self.gates[0]], from: 1 - self.from, ..self }
    }

    pub fn is_secret(&self) -> bool {
        self.gates.contains(&Gate::Secret)
    }

    /// The key that it needs.
    pub fn key(&self) -> Option<KeyId> {
        self.gates.iter().find_map(|gate| match *gate {
            Gate::Locked(key) | Gate::Terrain(key, _) => Some(key),
            Gate::Free | Gate::Secret => None,
        })
    }
}

impl Mission {
    #[inline]
    pub fn rule(&self, link: LinkId) -> LinkRule {
        self.rules.get(link).copied().unwrap_or_default()
    }

    pub fn rule_mut(&mut self, link: LinkId) -> &mut LinkRule {
        self.rules.resize(self.links.len().max(self.rules.len()), LinkRule::default());
        &mut self.rules[link]
    }

    /// The links that may be other than free.
    pub fn ruled_links(&self) -> impl Iterator<Item = (LinkId, &LinkRule)> + Clone {
        self.rules.iter_enumerated()
    }

    /// Whether any link has a lock or a direction.
    pub fn has_gates(&self) -> bool {
        self.rules.iter().any(|rule| rule.key().is_some() || rule.way != Way::Both)
    }

    #[inline]
    pub fn is_secret(&self, link: LinkId) -> bool {
        self.rules.get(link).is_some_and(LinkRule::is_secret)
    }

    /// Whether leaving `room` by `link` goes against no one-way door or shortcut.
    #[inline]
    pub fn leads_from(&self, link: LinkId, room: RoomId) -> bool {
        self.rules.get(link).is_none_or(|rule| rule.way == Way::Both || self.links[link][rule.from] == room)
    }

    /// Which end of `link` is at `room`: 0 or 1.
    pub fn end(&self, link: LinkId, room: RoomId) -> usize {
        usize::from(self.links[link][0] != room)
    }

    /// The id of a key, which is added if its name is new.
    pub fn key_id(&mut self, key: KeyRecord) -> KeyId {
        self.keys.position(|known| known.name == key.name).unwrap_or_else(|| self.keys.push(key))
    }

    /// Puts a lock on a link, at the room where the player meets it.
    pub fn set_lock(&mut self, link: LinkId, near: RoomId, lock: Lock) {
        let (key, end) = (self.key_id(lock.key), self.end(link, near));
        self.rule_mut(link).gates[end] = lock.terrain.map_or(Gate::Locked(key), |code| Gate::Terrain(key, code));
    }

    /// Has a room hold a key. A second spent key is one more, and a second kept one is the same.
    pub fn hold(&mut self, pickup: Pickup) {
        if self.keys[pickup.key].kind == KeyKind::Spent || !self.pickups.contains(&pickup) {
            self.pickups.push(pickup);
        }
    }

    /// How many links have this way.
    pub fn count_of(&self, way: Way) -> u32 {
        self.rules.iter().filter(|rule| rule.way == way).count() as u32
    }

    /// How many locks have a key with no table.
    pub(super) fn plain_locks(&self, keys: &KeyRules) -> u32 {
        self.rules.iter().filter_map(LinkRule::key).filter(|&key| keys.table(self.keys[key].name).is_none()).count()
            as u32
    }

    /// A kind of gate that the planner has given it more of than the recipe allows.
    pub fn excess(&self, recipe: &Recipe, keys: &KeyRules) -> Option<Excess> {
        let kinds = [
            ("locks", "locks.count", recipe.locks.count, self.plain_locks(keys)),
            ("shortcuts", "locks.shortcuts", recipe.locks.shortcuts, self.count_of(Way::Shortcut)),
            ("one-way links", "locks.one_way", recipe.locks.one_way, self.count_of(Way::OneWay)),
        ];
        kinds.into_iter().find_map(|(what, key, asked, count)| {
            Some(Excess { what, key, asked: asked.filter(|asked| count > asked.high)?, count })
        })
    }

    pub fn set_way(&mut self, link: LinkId, way: Way, from: RoomId) {
        let from = self.end(link, from);
        let rule = self.rule_mut(link);
        (rule.way, rule.from) = (way, from);
    }

    /// Moves the free links that were `merged` into forks, which are in order, after all others. Each link that has a
    /// passage of its own then has that passage's place again.
    pub fn move_to_end(&mut self, merged: &[LinkId]) {
        let kept = self.links.indices().filter(|link| merged.binary_search(link).is_err());
        let order: Vec<LinkId> = kept.chain(merged.iter().copied()).collect();
        for link in &mut self.unkeyed {
            *link -= merged.partition_point(|other| other < link);
        }
        if !self.rules.is_empty() {
            self.rules = order.iter().map(|&link| self.rule(link)).collect();
        }
        self.links = order.iter().map(|&link| self.links[link]).collect();
    }

    /// Makes a link secret if it leads into a hidden room. From inside, the way out to an ordinary room is plain to see.
    pub fn hide_ways_in(&mut self, link: LinkId) {
        let [a, b] = self.links[link].map(|room| self.is_hidden(room));
        if a || b {
            self.rule_mut(link).gates = [b, a].map(|leads_in| if leads_in { Gate::Secret } else { Gate::Free });
        }
    }
}
