//! Loops: a few new rooms from one laid room round to another, or a passage between two whose doorways happen to meet.

use smallvec::SmallVec;

use super::{Grower, Pending};
use crate::ids::RoomId;
use crate::layout::snap::placer::Host;
use crate::layout::snap::score::{Aim, Target};
use crate::rules::Special;
use crate::{Dice, Point};

/// Ways round that are tried before a plain room is laid instead, and the most new rooms in one.
const ATTEMPTS: usize = 12;
const MOST_ROOMS: usize = 4;
/// How straight such a way runs, in sixteenths.
const TAUTNESS: i32 = 10;

impl Grower<'_> {
    /// Lays the first few of `rooms` as a loop, and says whether it closed. The level has `left` more after the first.
    pub(super) fn lay_loop(&mut self, rooms: &[Option<Special>], left: usize, dice: &mut Dice) -> bool {
        let lacking = self.wanted_loops - self.loops.len();
        let longest = rooms.len().div_ceil(lacking).clamp(2, MOST_ROOMS).min(rooms.len());
        (0..ATTEMPTS).any(|attempt| {
            // The later attempts swap prefabs that have no mark to spare.
            let may_swap = 2 * attempt >= ATTEMPTS;
            let is_able = |room: RoomId| if may_swap { !self.is_end(room) } else { self.is_open(room) };
            let mut drawn = (0..ATTEMPTS).map(|_| RoomId::from_raw(dice.below(self.rooms.len() as u32)));
            let Some(from) = drawn.find(|&room| is_able(room)) else { return false };
            let count = 1 + dice.below(longest as u32) as usize;
            let mut ends = self.partners(from, count as u32 + 1, dice);
            // One room between two that are linked would be a loop that leads nowhere new.
            ends.retain(|&mut to| is_able(to) && (count > 1 || !self.are_linked(from, to)));
            ends.extend((count > 2).then_some(from));
            ends.first().is_some_and(|&to| {
                (!may_swap || (self.opens_up(from, dice) && self.opens_up(to, dice)))
                    && self.lay_way([from, to], &rooms[..count], left + 1 - count, dice)
            })
        })
    }

    /// Lays `rooms` in a row between two laid ones. Each hangs from the end that is the shorter way to the start.
    fn lay_way(&mut self, [from, to]: [RoomId; 2], rooms: &[Option<Special>], left: usize, dice: &mut Dice) -> bool {
        let (first, count) = (self.rooms.len(), rooms.len() as u32);
        let [near, far] = [from, to].map(|room| self.rooms[room].depth);
        let depth = |index: u32| (near + 1 + index).min(far + count - index);
        if !(0..count).all(|index| self.may_reach(depth(index))) {
            return false;
        }
        let (onward, forks_at) = (self.onward_doors(2, left, dice), dice.below(count));
        for (index, &special) in (0..).zip(rooms) {
            let between = (count - 1 - index) as i32;
            let target = (between > 0).then_some(Target { room: to, between, tautness: TAUTNESS, offset: None });
            let doors = onward.map(|more| if index == forks_at { 2 + more } else { 2 });
            let pending = Pending { special, depth: depth(index), doors, aim: Aim { target, ..Aim::default() } };
            let hosts = [if index == 0 { from } else { self.rooms.last_idx() }, to];
            if !self.add(pending, &hosts[..if between > 0 { 1 } else { 2 }], 0, dice) {
                self.keep(first);
                return false;
            }
        }
        let way: SmallVec<[RoomId; 6]> =
            [from].into_iter().chain((first..self.rooms.len()).map(RoomId::new)).chain([to]).collect();
        let outward = (0..count).take_while(|&index| depth(index) == near + 1 + index).count();
        for pair in way[outward + 1..].windows(2) {
            self.rooms[pair[0]].parent = pair[1];
        }
        self.loops.push([way[outward], way[outward + 1]]);
        true
    }

    fn are_linked(&self, a: RoomId, b: RoomId) -> bool {
        self.placer.board.rooms[a].iter().flat_map(|laid| &laid.doors).any(|door| door.other == b)
    }

    /// The rooms near `room` that a way of this many `links` may join it to, in a random order.
    fn partners(&self, room: RoomId, links: u32, dice: &mut Dice) -> SmallVec<[RoomId; 16]> {
        let (board, pitch) = (&self.placer.board, self.placer.pitch);
        let Some(laid) = &board.rooms[room] else { return SmallVec::new() };
        // Where depths matter, no loop may be a shorter way to any room.
        let keeps_depths = self.exit.is_some() || self.placer.brief.rules.prefabs.has_depths;
        let halves = if links == 1 { 1 } else { 2 };
        let mut near =
            board.rooms_in(board.bounds(laid).grown_by(Point::new(halves * pitch.x / 2, halves * pitch.y / 2)));
        near.retain(|&mut other| {
            let is_level = self.rooms[room].depth.abs_diff(self.rooms[other].depth) <= links;
            other != room && !self.is_end(other) && (is_level || !keeps_depths)
        });
        dice.shuffle(&mut near);
        near
    }

    /// Joins rooms whose doorways happen to meet, while loops are lacking.
    pub(super) fn join_neighbours(&mut self, dice: &mut Dice) {
        let mut rooms: Vec<RoomId> = self.rooms.indices().filter(|&room| self.is_open(room)).collect();
        dice.shuffle(&mut rooms);
        for (strain, &room) in [0, 2].into_iter().flat_map(|strain| rooms.iter().map(move |room| (strain, room))) {
            if self.loops.len() >= self.wanted_loops {
                return;
            }
            for other in self.partners(room, 1, dice) {
                let is_wanted = self.loops.len() < self.wanted_loops && !self.are_linked(room, other);
                if is_wanted && self.placer.join(&Host::plain(other), room, strain, dice) {
                    self.loops.push([other, room]);
                }
            }
        }
    }
}
