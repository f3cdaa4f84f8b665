//! The way from the start to the exit: a chain of patterns, each entered from the exit of the one before.

use super::choice::{Attempt, Purpose};
use super::{Growth, START};
use crate::Direction;
use crate::ids::RoomId;
use crate::layout::flow::doors::{DoorSets, Sides};
use crate::recipe::Place;
use crate::rules::Special;

/// A pattern that begins before the chain is long enough ends about this many rooms past that.
const OVERSHOOT: u32 = 3;
/// The rooms that are kept for the pattern that ends in a locked exit, and the places where it is tried.
pub(super) const FINALE_ROOMS: u32 = 5;
const FINALE_TRIES: u32 = 3;
/// The chain goes on only from a room that has this many free cells beyond it, if it has that far to go.
const WAY_AHEAD: u32 = 10;
/// How often the last pattern's exit is the level's, so that its lock stands right before the exit's room.
const LAST_DOOR_CHANCE: f64 = 0.5;

/// How far the chain has got.
struct Progress {
    /// The rooms that it has and should have, special ones left out, and those that it must have even with no pattern.
    made: u32,
    length: u32,
    least: u32,
    /// The special rooms that it should have.
    specials: u32,
    /// The rooms that are kept for its last pattern.
    kept: u32,
}

impl Growth<'_, '_> {
    /// Gives the exit's room.
    pub(super) fn grow_spine(&mut self) -> Option<RoomId> {
        let Some(goal) = self.goal else { return Some(START) };
        let finale = goal.filter(|&special| self.has_finale(special));
        let (rooms, kept) = (self.unowed().max(0) as u32, if finale.is_some() { FINALE_ROOMS } else { 0 });
        let length = self.spine_length(rooms).saturating_sub(kept);
        let least = if self.brief.caution.aligns_rooms() { length } else { length.min(rooms / 4 + 1) };
        let mut progress = Progress { made: 0, length, least, specials: self.on_path.len() as u32, kept };
        let mut tip = START;
        while let Some(next) = self.lengthen(tip, &progress) {
            (tip, progress.made) = (next, rooms.saturating_sub(self.unowed().max(0) as u32));
        }
        if !self.on_path.is_empty() {
            return None;
        }
        // A key with more locks should be needed again on the way, and an exit that has its own lock can take none.
        if goal.is_some_and(|special| self.brief.role(special).lock.is_some()) && self.may_repeat_lock(0) {
            tip = self.add_passage(tip, WAY_AHEAD).unwrap_or(tip);
        }
        let exit = self.add_goal(tip, goal, finale)?;
        (self.rooms[exit].door_sets, self.rooms[exit].is_blank) = (DoorSets::NONE, false);
        (self.rooms[exit].depth >= self.least_depth || goal.is_none()).then_some(exit)
    }

    /// Adds a pattern or a room after `tip`, and gives the new tip, unless the chain is done or is shut in.
    fn lengthen(
        &mut self,
        mut tip: RoomId,
        &Progress { made, length, least, specials, kept }: &Progress,
    ) -> Option<RoomId> {
        let (lack, unplaced) = (self.least_depth.saturating_sub(self.rooms[tip].depth + 1), self.on_path.len() as u32);
        let to_go = length.saturating_sub(made).max(lack) + unplaced;
        let is_done = to_go == 0;
        if (is_done && !self.stock.has_item()) || (unplaced == 0 && self.unowed() <= 0) {
            return None;
        }
        let ahead = WAY_AHEAD.min(to_go + kept + 1);
        if !self.has_way_on(tip, ahead) {
            tip = self.back_up(tip, ahead, to_go / 2).unwrap_or(tip);
        }
        // The special rooms are spread evenly along the chain.
        let is_due =
            u64::from(made) * u64::from(specials + 1) >= u64::from(length) * u64::from(specials - unplaced + 1);
        if unplaced > 0 && (is_due || self.unowed() <= 0) {
            return self.add_path_special(tip, ahead);
        }
        if self.may_repeat_lock(kept) && self.rooms[tip].plain != Sides::default() {
            return self.add_passage(tip, ahead);
        }
        match self.add_pattern(tip, Purpose::Spine { to_go, kept, ahead }) {
            Attempt::Laid(exit) => exit,
            Attempt::NoneLeft if made >= least && lack == 0 && self.stock.owed() <= self.bridges => {
                if unplaced > 0 {
                    self.add_path_special(tip, ahead)
                } else {
                    None
                }
            }
            Attempt::NoSpace if is_done && made > length + FINALE_ROOMS => None,
            Attempt::NoneLeft if is_done => None,
            Attempt::NoneLeft | Attempt::NoSpace => self.add_passage(tip, ahead),
        }
    }

    fn may_repeat_lock(&self, kept: u32) -> bool {
        !self.stock.repeats.is_empty() && self.spare(1, [0; 2]) > kept as i32
    }

    /// About how many of these `rooms` the chain should have.
    fn spine_length(&self, rooms: u32) -> u32 {
        let caution = self.brief.caution;
        // No dead end may be deeper than the exit, so a short chain leaves few places for the other rooms.
        let nested = self.planner.nesting * (1.0 - caution.shrink());
        let length = ((1.0 - nested) * f64::from(rooms)) as u32;
        let shortest = (2 * rooms.isqrt()).min(rooms / 3).max(1);
        let most = (self.spare(self.stock.owed(), [0; 2]).max(0) as u32).min(rooms);
        length.saturating_sub(if nested > 0.0 { OVERSHOOT } else { 0 }).max(shortest).min(most)
    }

    fn has_way_on(&self, room: RoomId, ahead: u32) -> bool {
        self.open_sides(room).count() > 0 && self.lattice.has_space(self.rooms[room].cell, ahead, &[])
    }

    /// The nearest room on the way to `tip` that has a way on, up to `most` rooms back. The rooms after it become a side branch.
    fn back_up(&mut self, tip: RoomId, ahead: u32, most: u32) -> Option<RoomId> {
        let before = |&room: &RoomId| (room != START).then(|| self.rooms[room].parent);
        let fork = std::iter::successors(Some(tip), before)
            .take(most as usize + 1)
            .find(|&room| self.has_way_on(room, ahead))?;
        self.least_depth = self.least_depth.max(self.rooms[tip].depth);
        let mut room = tip;
        while room != fork {
            if self.mission.place(room) == Some(Place::MainPath) {
                self.on_path.extend(self.mission.room(room).special);
                self.mission.set_special(room, None);
            }
            room = self.rooms[room].parent;
        }
        Some(fork)
    }

    /// The side of `tip` for a room that allows these sets of doors, and that has a way on if any has.
    fn way_on(&mut self, tip: RoomId, sets: DoorSets, ahead: u32) -> Option<Direction> {
        let sides = self.open_sides_by_chance(tip);
        let (lattice, room) = (&self.lattice, &self.rooms[tip]);
        let rank = |&side: &Direction| {
            let cell = lattice.beside(room.cell, side);
            let leads_on = |on: Direction| {
                lattice.is_free(lattice.beside(cell, on)) && sets.allow(Sides::of(side.opposite()).with(on))
            };
            // A straight chain has the most places for dead ends.
            let is_straight = self.brief.caution.aligns_rooms() && room.doors.has(side.opposite());
            (
                Direction::ALL.into_iter().any(leads_on),
                lattice.has_space(cell, ahead.saturating_sub(1), &[]),
                is_straight,
                lattice.elbow_room(cell, &[]),
            )
        };
        sides.filter(|side| sets.allow(Sides::of(side.opposite()))).max_by_key(rank)
    }

    fn add_passage(&mut self, tip: RoomId, ahead: u32) -> Option<RoomId> {
        let side = self.way_on(tip, self.door_sets(None), ahead).filter(|_| self.unowed() > 0)?;
        self.bridges += 1;
        Some(self.add_beside(tip, side, None, true))
    }

    fn add_path_special(&mut self, tip: RoomId, ahead: u32) -> Option<RoomId> {
        let special = self.on_path.last().copied();
        let Some(side) = self.way_on(tip, self.door_sets(special), ahead) else { return self.add_passage(tip, ahead) };
        self.on_path.pop();
        Some(self.add_beside(tip, side, special, true))
    }

    /// Whether a pattern may hold the key to this room's lock.
    fn has_finale(&self, special: Special) -> bool {
        self.brief.role(special).lock.is_some_and(|key| self.planner.finale_key == Some(key.name))
            && self.brief.counts.farthest == 1
            && self.spare(0, [0; 2]) >= FINALE_ROOMS as i32
    }

    fn add_goal(&mut self, mut tip: RoomId, goal: Option<Special>, finale: Option<Special>) -> Option<RoomId> {
        for tried in 0..FINALE_TRIES {
            let Some(special) = finale else { break };
            if tried > 0 && self.spare(0, [0; 2]) > 1 {
                tip = self.add_passage(tip, WAY_AHEAD).unwrap_or(tip);
            }
            match self.add_pattern(tip, Purpose::Finale(special)) {
                Attempt::Laid(exit) => return exit.map(|exit| self.make_goal(exit, goal)),
                Attempt::NoneLeft => break,
                Attempt::NoSpace => {}
            }
        }
        let may_be_tip = self.can_become(tip, goal) && self.rooms[tip].depth >= self.least_depth;
        let is_tip = may_be_tip && self.stock.repeats.is_empty() && self.dice.chance(LAST_DOOR_CHANCE);
        for _ in 0..if is_tip { 0 } else { FINALE_TRIES } {
            if let Some(side) = self.way_on(tip, self.door_sets(goal), 0) {
                self.goal = None;
                return Some(self.add_beside(tip, side, goal, true));
            }
            // A prefab that cannot be turned needs a room on the side where its door is.
            let Some(next) = self.add_passage(tip, WAY_AHEAD) else { break };
            tip = next;
        }
        self.can_become(tip, goal).then(|| self.make_goal(tip, goal))
    }

    fn make_goal(&mut self, room: RoomId, goal: Option<Special>) -> RoomId {
        (self.goal, self.bridges) = (None, self.bridges.saturating_sub(1));
        goal.into_iter().for_each(|special| self.set_special(room, special));
        room
    }
}
