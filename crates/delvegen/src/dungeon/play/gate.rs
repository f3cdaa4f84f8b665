//! When a door, a warp or a crossing lets a player through, and what that costs.

use std::collections::{BTreeMap, BTreeSet};

use crate::dungeon::{KeyRecord, Name};
use crate::{Door, Dungeon, Entity, Found, KeyKind, Outcome, Passage, Point, Warp, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GateId {
    Door(u32),
    Warp(u32),
    /// The terrain that bars the passage with this id.
    Crossing(u32),
}

/// A door, a warp or a crossing, as it is met from one side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    pub id: GateId,
    pub key: Option<KeyRecord>,
    pub way: Way,
    /// Whether this is the side that a one-way gate or a shortcut leads from.
    pub is_forward: bool,
}

impl Gate {
    /// The door, for a player who enters it with this step.
    pub fn door(dungeon: &Dungeon, door: Door<'_>, step: Point) -> Self {
        let toward = door.toward().map(|toward| toward.step()).unwrap_or_default();
        let is_forward = toward.x * step.x + toward.y * step.y > 0;
        Self::new(dungeon, GateId::Door(door.id()), door.key(), door.way(), is_forward)
    }

    /// The warp, for a player at its first end (0) or its second (1).
    pub fn warp(dungeon: &Dungeon, warp: Warp<'_>, end: usize) -> Self {
        Self::new(dungeon, GateId::Warp(warp.id()), warp.key(), warp.way(), end == 0)
    }

    pub fn crossing(dungeon: &Dungeon, passage: Passage<'_>) -> Self {
        Self::new(dungeon, GateId::Crossing(passage.id()), passage.crossed_with(), Way::Both, true)
    }

    fn new(dungeon: &Dungeon, id: GateId, key: Option<&str>, way: Way, is_forward: bool) -> Self {
        Self { id, key: key.and_then(|name| dungeon.key(name)).map(|key| *key.record()), way, is_forward }
    }

    /// The same gate from its other side.
    pub fn reversed(self) -> Self {
        Self { is_forward: !self.is_forward, ..self }
    }

    /// The key that opening it uses up.
    pub fn spent_key(&self) -> Option<Name> {
        self.key.filter(|key| key.kind == KeyKind::Spent).map(|key| key.name)
    }
}

/// What a player holds, has taken and has opened.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    /// Switches that were worked are held too.
    held: BTreeMap<Name, u32>,
    /// The ids of entities.
    taken: BTreeSet<u32>,
    opened: BTreeSet<GateId>,
}

impl Progress {
    /// That of a player who has just arrived.
    pub fn new(dungeon: &Dungeon) -> Self {
        let carried = dungeon.keys.iter().filter(|key| key.found == Found::Carried);
        let held = carried.map(|key| (key.name, key.count.unwrap_or(1))).collect();
        Self { held, taken: BTreeSet::new(), opened: BTreeSet::new() }
    }

    pub fn count(&self, key: Name) -> u32 {
        self.held.get(&key).copied().unwrap_or(0)
    }

    pub fn has_taken(&self, entity: u32) -> bool {
        self.taken.contains(&entity)
    }

    pub fn has_opened(&self, gate: GateId) -> bool {
        self.opened.contains(&gate)
    }

    /// Whether it holds the same keys as `other`, from the same places.
    pub fn has_same_keys(&self, other: &Self) -> bool {
        self.held == other.held && self.taken == other.taken
    }

    /// Only spent keys add up.
    pub fn give(&mut self, key: KeyRecord, count: u32) {
        let held = self.held.entry(key.name).or_default();
        *held = held.saturating_add(count).min(if key.kind == KeyKind::Spent { u32::MAX } else { 1 });
    }

    pub fn take(&mut self, entity: Entity<'_>, key: KeyRecord) {
        if self.taken.insert(entity.id()) {
            self.give(key, 1);
        }
    }

    /// Why a gate cannot be passed now.
    pub fn bars(&self, gate: &Gate) -> Option<Outcome> {
        let is_shut = || !self.has_opened(gate.id);
        match gate.way {
            Way::OneWay if !gate.is_forward => Some(Outcome::WrongWay),
            Way::Shortcut if !gate.is_forward && is_shut() => Some(Outcome::WrongSide),
            _ => gate.key.is_some_and(|key| self.count(key.name) == 0 && is_shut()).then_some(Outcome::NeedsKey),
        }
    }

    /// Whether passing a gate would use up a key.
    pub fn would_spend(&self, gate: &Gate) -> bool {
        gate.spent_key().is_some() && !self.has_opened(gate.id)
    }

    /// Passes a gate that nothing [`bars`](Self::bars).
    pub fn pass(&mut self, gate: &Gate) {
        let is_first = self.opened.insert(gate.id);
        if let Some(held) = gate.spent_key().filter(|_| is_first).and_then(|key| self.held.get_mut(&key)) {
            *held = held.saturating_sub(1);
        }
    }
}
