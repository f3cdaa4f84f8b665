//! All that lies beside the way to the exit: nested patterns, dead ends, hidden rooms, and the rooms that make up the count.

use super::choice::{Attempt, Purpose};
use super::{Growth, START};
use crate::Direction;
use crate::ids::RoomId;
use crate::layout::flow::doors::{DoorSets, Sides};
use crate::recipe::Place;
use crate::rules::Special;

/// Rooms in a row that may fail to take a pattern, for each room that is still to be made.
const MISSES_A_ROOM: u32 = 4;
/// Places that are compared for a hidden room, which looks best with rooms all around it.
const HIDING_PLACES: u32 = 3;

impl<'a> Growth<'a, '_> {
    pub(super) fn grow_aside(&mut self, exit: RoomId) -> Option<()> {
        let deepest = self.rooms[exit].depth;
        self.nest(Purpose::Nested { deepest }, |_| true);
        for (way, pattern) in self.planner.patterns.makeshifts.iter().enumerate() {
            self.nest(Purpose::Makeshift(pattern), |growth| growth.ways[way].is_some_and(|owed| owed > 0));
        }
        // Only a `farthest` room has to be the deepest dead end.
        let limits = [Some(deepest), self.mission.place(exit).is_none().then_some(u32::MAX)];
        limits.into_iter().flatten().find(|&limit| self.add_dead_ends(limit))?;
        self.add_hidden_rooms()?;
        self.place_the_others(exit)?;
        self.mark_rewards(exit);
        Some(())
    }

    /// The rooms that others might be added to.
    fn hosts(&self, deepest: u32) -> Vec<RoomId> {
        let is_open =
            |&room: &RoomId| self.rooms[room].depth <= deepest && self.rooms[room].door_sets != DoorSets::NONE;
        let mut hosts = Vec::with_capacity(self.rooms.len() + self.left as usize);
        hosts.extend(self.rooms.indices().filter(is_open));
        hosts
    }

    /// Nests patterns in rooms that are drawn by chance, those of nested patterns too.
    fn nest(&mut self, purpose: Purpose<'a>, is_wanted: impl Fn(&Self) -> bool) {
        if !is_wanted(self) || self.unowed() <= 0 {
            return;
        }
        let (mut hosts, mut misses) = (self.hosts(u32::MAX), 0);
        let is_needed = matches!(purpose, Purpose::Makeshift(_));
        while !hosts.is_empty()
            && is_wanted(self)
            && self.unowed() > 0
            && (is_needed || misses < MISSES_A_ROOM * self.left)
        {
            let index = self.dice.below(hosts.len() as u32) as usize;
            let (host, first_new) = (hosts[index], self.rooms.len());
            match if self.open_sides(host).count() > 0 { self.add_pattern(host, purpose) } else { Attempt::NoSpace } {
                Attempt::Laid(exit) => {
                    exit.into_iter().for_each(|exit| self.offer_as_end(exit));
                    let new = (first_new..self.rooms.len()).map(RoomId::new);
                    hosts.extend(new.filter(|&room| self.rooms[room].door_sets != DoorSets::NONE));
                    misses = 0;
                }
                Attempt::NoSpace => {
                    hosts.swap_remove(index);
                    misses += 1;
                }
                Attempt::NoneLeft => return,
            }
        }
    }

    /// A special dead end is the best thing that a nested pattern can lead to.
    fn offer_as_end(&mut self, room: RoomId) {
        let has_optional_locks = self.brief.counts.side_locks > 0;
        if let Some(&Some(special)) = self.ends.last().filter(|&&end| !has_optional_locks && self.can_become(room, end))
        {
            self.ends.pop();
            self.bridges = self.bridges.saturating_sub(1);
            self.set_special(room, special);
        }
    }

    /// One of `hosts` and a side of it, for a room with one door. Those that are full are taken off the list.
    fn find_place(&mut self, hosts: &mut Vec<RoomId>, sets: DoorSets) -> Option<(RoomId, Direction)> {
        let (mut index, mut passed) = (self.dice.below(hosts.len() as u32) as usize, 0);
        // The start is the last resort, as nothing is earned there.
        let mut at_start = None;
        while passed < hosts.len() {
            index %= hosts.len();
            let (host, mut sides) = (hosts[index], self.open_sides_by_chance(hosts[index]).peekable());
            if sides.peek().is_none() {
                hosts.swap_remove(index);
                continue;
            }
            match sides.find(|side| sets.allow(Sides::of(side.opposite()))) {
                Some(side) if host != START => return Some((host, side)),
                side => at_start = at_start.or(side),
            }
            (index, passed) = (index + 1, passed + 1);
        }
        at_start.map(|side| (START, side))
    }

    /// Adds the dead ends that are owed, and then others until the count is met. Says whether there were places for all.
    fn add_dead_ends(&mut self, deepest: u32) -> bool {
        let mut hosts = self.hosts(deepest.saturating_sub(1));
        while self.left > 0 {
            let owed = self.ends.last().copied();
            let for_end = owed.and_then(|end| self.find_place(&mut hosts, self.door_sets(end)));
            // A room that is not owed may make a place for one that is.
            let place = for_end
                .or_else(|| if self.unowed() > 0 { self.find_place(&mut hosts, self.door_sets(None)) } else { None });
            let Some((host, side)) = place else { return false };
            let end = for_end.and_then(|_| self.ends.pop());
            let may_lock = self.brief.counts.side_locks == 0 || end.is_none();
            let room = self.add_beside(host, side, end.flatten(), may_lock);
            if end.is_some() {
                self.rooms[room].door_sets = DoorSets::NONE;
            } else if self.rooms[room].depth < deepest {
                hosts.push(room);
            }
        }
        self.ends.is_empty()
    }

    fn specials(&self, place: Place) -> Vec<Special> {
        self.brief.specials.iter().copied().filter(|special| special.place == place).collect()
    }

    fn add_hidden_rooms(&mut self) -> Option<()> {
        if self.brief.counts.hidden == 0 {
            return Some(());
        }
        let mut hosts = self.hosts(u32::MAX);
        for special in self.specials(Place::Hidden) {
            let sets = self.door_sets(Some(special));
            let places = [(); HIDING_PLACES as usize].map(|()| self.find_place(&mut hosts, sets));
            let contacts = |&(host, side): &(RoomId, Direction)| {
                self.lattice.contacts(self.lattice.beside(self.rooms[host].cell, side))
            };
            let (host, side) = places.into_iter().flatten().max_by_key(contacts)?;
            self.add_beside(host, side, Some(special), false);
        }
        Some(())
    }

    /// Gives the special rooms that may lie anywhere a room each, at best one whose part has no settings.
    fn place_the_others(&mut self, exit: RoomId) -> Option<()> {
        if self.brief.counts.anywhere == 0 {
            return Some(());
        }
        let is_vacant = |&id: &RoomId| {
            let room = &self.rooms[id];
            let has_floor = room.part.is_some_and(|part| part.sizes.is_some() || !part.prefabs.is_empty());
            self.mission.is_vacant(id) && !self.mission.is_hidden(id) && !room.holds_key && !has_floor
        };
        let mut rooms: Vec<RoomId> = self.rooms.indices().filter(is_vacant).collect();
        self.dice.shuffle(&mut rooms);
        rooms.sort_by_key(|&room| (room != exit, self.mission.room(room).intensity.is_none()));
        for special in self.specials(Place::Anywhere) {
            let index = rooms.iter().rposition(|&room| self.door_sets(Some(special)).allow(self.rooms[room].doors))?;
            self.mission.set_special(rooms.remove(index), Some(special));
        }
        Some(())
    }

    /// A detour should be worth the walk.
    fn mark_rewards(&mut self, exit: RoomId) {
        for (id, room) in self.rooms.iter_enumerated() {
            let is_detour = (room.is_prize && room.is_blank) || room.doors.count() == 1;
            if is_detour && id != exit && !room.holds_key && self.mission.is_vacant(id) {
                self.mission.room_mut(id).role = self.planner.reward;
            }
        }
    }
}
