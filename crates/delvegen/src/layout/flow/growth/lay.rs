//! Adds a pattern that fits to the mission.

use smallvec::SmallVec;

use super::Growth;
use super::choice::Purpose;
use super::fit::Fit;
use crate::ids::{LinkId, RoomId};
use crate::layout::flow::doors::DoorSets;
use crate::layout::flow::pattern::{Part, Pattern, PatternLink};
use crate::layout::flow::stock::Slot;
use crate::mission::{Gate, Pickup};
use crate::rules::Lock;
use crate::{DoorKind, Found, KeyKind, Way};

/// For each slot of a pattern, the locks that it stands for. The next to be used is last.
type Locks = SmallVec<[SmallVec<[Lock; 2]>; 4]>;

impl<'a> Growth<'a, '_> {
    /// Gives the room of its exit.
    pub(super) fn lay(
        &mut self,
        host: RoomId,
        pattern: &'a Pattern,
        fit: &Fit<'_>,
        purpose: Purpose<'_>,
    ) -> Option<RoomId> {
        self.uses[pattern.table] += 1;
        self.mission.is_reversible &= !pattern.is_tangled;
        for (owed, ways) in self.ways.iter_mut().zip(pattern.ways) {
            *owed = owed.map(|owed| owed - ways);
        }
        let (first_new, first_link) = (self.rooms.next_idx(), self.mission.links.next_idx());
        let locks = self.take_locks(pattern, purpose);
        let mut rooms = SmallVec::<[RoomId; 16]>::new();
        for (room, &cell) in fit.shape.rooms.iter().zip(&fit.cells) {
            let (part, old) = (&pattern.parts[usize::from(room.part)], self.lattice.owner(cell));
            let id = old.unwrap_or_else(|| self.add_room(cell, part.is_hidden));
            // A room that has a part already keeps it.
            if self.rooms[id].is_blank {
                self.set_part(id, part);
                self.rooms[id].is_blank = part.is_plain && fit.shape.exit == Some(rooms.len());
            }
            for lock in part.holds.iter().filter(|_| room.is_first).filter_map(|&slot| locks[slot].last()) {
                let key = self.mission.key_id(lock.key);
                self.mission.hold(Pickup { key, room: id });
                self.rooms[id].holds_key = true;
            }
            rooms.push(id);
        }
        self.add_links(pattern, fit, &rooms, first_new, locks);
        self.measure_depths(first_link);

        let exit = fit.shape.exit.map(|exit| rooms[exit]);
        if let Purpose::Spine { .. } | Purpose::Finale(_) = purpose {
            let ends = fit.shape.rooms.iter().zip(&rooms).filter(|(room, _)| room.is_dead_end);
            let depths = ends.map(|(_, &room)| self.rooms[room].depth).filter(|&depth| depth != u32::MAX);
            self.least_depth = depths.fold(self.least_depth, u32::max);
        } else if let Some(exit) = exit.filter(|&exit| self.rooms[exit].is_blank) {
            self.rooms[exit].is_prize = true;
            self.move_key(host, exit, pattern);
        }
        exit
    }

    fn set_part(&mut self, id: RoomId, part: &'a Part) {
        let room = &mut self.rooms[id];
        (room.part, room.door_sets) = (Some(part), if part.is_closed { DoorSets::NONE } else { part.door_sets });
        let room = self.mission.room_mut(id);
        (room.name, room.role, room.intensity, room.is_hidden) =
            (Some(part.name), part.role, part.intensity, part.is_hidden);
        room.theme = part.theme;
    }

    fn take_locks(&mut self, pattern: &Pattern, purpose: Purpose<'_>) -> Locks {
        let last_key = if let Purpose::Finale(special) = purpose { self.brief.role(special).lock } else { None };
        let given = pattern.exit_slot.filter(|_| last_key.is_some());
        let drawn = self.stock.choose(&pattern.slots, given, Some(self.dice));
        // A draw for one slot may take what only another could use. The pattern was weighed by the choice with no draws.
        let choice = drawn.or_else(|| self.stock.choose(&pattern.slots, given, None)).unwrap_or_default();
        let lock = |key| Lock { key, terrain: None, is_needed: true };
        let taken = pattern.slots.iter().zip(choice).map(|(&slot, stack)| match (slot, stack) {
            (Slot::Any { locks, .. }, Some(stack)) => self.stock.take(stack, locks),
            (Slot::Any { .. }, None) => last_key.into_iter().map(lock).collect(),
            (Slot::Named { key, .. }, _) => smallvec::smallvec![lock(key)],
            (Slot::Unused, _) => SmallVec::new(),
        });
        taken.collect()
    }

    fn add_links(&mut self, pattern: &Pattern, fit: &Fit<'_>, rooms: &[RoomId], first_new: RoomId, mut locks: Locks) {
        let has_spent_key = locks.iter().flatten().any(|lock| lock.key.kind == KeyKind::Spent);
        for link in &fit.shape.links {
            let (ends, side) = (link.rooms.map(|room| rooms[usize::from(room)]), fit.turn[link.side as usize]);
            if ends.iter().all(|&room| room < first_new) {
                let was_bridge = std::mem::take(&mut self.rooms[ends[0].max(ends[1])].has_bridge);
                self.bridges = self.bridges.saturating_sub(was_bridge.into());
                if has_spent_key {
                    self.keep_unlocked(self.rooms[ends[0]].links[side as usize]);
                }
                continue;
            }
            let door = link.link.map_or_else(PatternLink::default, |link| pattern.links[usize::from(link)]);
            let id = self.add_link(ends, side, !door.has_table);
            if door.has_table {
                self.set_door(id, door);
            } else if has_spent_key || ends.iter().any(|&room| self.rooms[room].door_sets == DoorSets::NONE) {
                self.keep_unlocked(id);
            }
            let Some(slot) = door.slot else { continue };
            let next = if locks[slot].len() > 1 { locks[slot].pop() } else { locks[slot].last().copied() };
            let Some(lock) = next else { continue };
            self.mission.set_lock(id, ends[0], Lock { terrain: door.terrain.or(lock.terrain), ..lock });
            if lock.key.found == Found::Here && !pattern.parts.iter().any(|part| part.holds.contains(&slot)) {
                self.mission.unkeyed.push(id);
            }
        }
    }

    /// Settles a link's kind of door, after which the generator puts no lock on it. Here one could part a spent key from
    /// its lock, or shut in a player who has left its key behind a one-way door.
    fn keep_unlocked(&mut self, link: LinkId) {
        let is_closed = self.dice.chance(self.brief.recipe().doors.closed.unwrap_or_default());
        self.mission.rule_mut(link).door = Some(if is_closed { DoorKind::Closed } else { DoorKind::Open });
    }

    fn set_door(&mut self, link: LinkId, door: PatternLink) {
        let rule = self.mission.rule_mut(link);
        (rule.way, rule.style) = (door.way, door.style);
        match door.kind {
            Some(DoorKind::Secret) => rule.gates = [Gate::Secret; 2],
            kind => rule.door = kind,
        }
    }

    /// Gives the new rooms their depths, by the links from `first` on.
    fn measure_depths(&mut self, first: LinkId) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for link in (first.index()..self.mission.links.len()).map(LinkId::new) {
                let ([a, b], rule) = (self.mission.links[link], self.mission.rule(link));
                let [from, to] =
                    if rule.way == Way::Both && self.rooms[b].depth < self.rooms[a].depth { [b, a] } else { [a, b] };
                let depth = self.rooms[from].depth.saturating_add(1);
                if depth < self.rooms[to].depth && !rule.is_secret() {
                    (self.rooms[to].depth, self.rooms[to].parent, has_changed) = (depth, from, true);
                }
            }
        }
    }

    /// A pattern that is nested in the room of a key takes that room's place, and the key lies at its exit.
    ///
    /// A spent key stays, as it must be within reach whenever its own lock is.
    fn move_key(&mut self, host: RoomId, exit: RoomId, pattern: &'a Pattern) {
        let has_own_keys = pattern.slots.iter().enumerate().all(|(index, slot)| {
            matches!(slot, Slot::Any { .. }) && pattern.parts.iter().any(|part| part.holds.contains(&index))
        });
        let is_movable = |part: &&Part| {
            part.holds.len() == 1 && part.prefabs.is_empty() && pattern.parts[0].is_plain && has_own_keys
        };
        let Some(part) = self.rooms[host].part.filter(is_movable).filter(|_| self.rooms[host].holds_key) else {
            return;
        };
        let Some(pickup) = self.mission.pickups.iter_mut().find(|pickup| pickup.room == host) else { return };
        if self.mission.keys[pickup.key].kind == KeyKind::Spent {
            return;
        }
        pickup.room = exit;
        self.set_part(exit, part);
        self.set_part(host, &pattern.parts[0]);
        self.rooms[host].holds_key = false;
        let exit = &mut self.rooms[exit];
        (exit.holds_key, exit.is_blank, exit.is_prize) = (true, false, false);
    }
}
