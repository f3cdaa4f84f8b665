//! The rooms beside the road.

use super::{Grower, Pending};
use crate::Dice;
use crate::ids::RoomId;
use crate::layout::snap::score::Aim;
use crate::recipe::Place;
use crate::rules::Special;

/// Times that all rooms are offered as hosts for one new room, each with more strain.
const PASSES: u32 = 4;
/// How often a branch goes on from its last room.
const RUN_CHANCE: f64 = 0.55;
/// With this many open doorways left among the latest hosts, a new room need not bring more.
const AMPLE_DOORWAYS: usize = 4;
const LATEST_HOSTS: usize = 16;

impl Grower<'_> {
    /// Lays the `rest` of the rooms, and says whether all found a place.
    pub(super) fn lay_branches(&mut self, rest: &[Option<Special>], dice: &mut Dice) -> bool {
        self.placer.needs.iter_mut().for_each(|need| need.doors = 0);
        self.hosts = self.rooms.indices().collect();
        let through = rest.iter().take_while(|special| !special.is_some_and(Special::is_end)).count();
        let mut index = 0;
        while let Some(&special) = rest.get(index) {
            let (first, left) = (self.rooms.len(), rest.len() - index - 1);
            // Loops come early, while there are rooms left to close them with.
            let is_due =
                index < through && self.loops.len() * through < self.wanted_loops * (3 * index + 1).min(through);
            let mut passes = (0..PASSES).map(|strain| {
                if strain > 0 {
                    self.hosts = self.rooms.indices().collect();
                }
                (is_due && strain == 0 && self.lay_loop(&rest[index..through], left, dice))
                    || self.lay_branch(special, left, strain, dice)
            });
            if !passes.any(|is_laid| is_laid) || self.placer.visits > self.most_visits {
                return false;
            }
            for room in (first..self.rooms.len()).map(RoomId::new) {
                self.placer.needs[room].doors = 0;
                self.hosts.push(room);
                index += 1;
            }
        }
        true
    }

    pub(super) fn is_end(&self, room: RoomId) -> bool {
        self.exit == Some(room) || self.rooms[room].special.is_some_and(Special::is_end)
    }

    /// Whether a room has a doorway to spare, once its prefab is swapped for another if need be.
    pub(super) fn opens_up(&mut self, room: RoomId, dice: &mut Dice) -> bool {
        !self.is_end(room) && (self.placer.board.has_space_for(room, 1) || self.placer.open_up(room, dice))
    }

    /// Whether a room could have one more door, and is no end.
    pub(super) fn is_open(&self, room: RoomId) -> bool {
        let board = &self.placer.board;
        !self.is_end(room) && board.rooms[room].iter().any(|laid| board.free_ports(laid).next().is_some())
    }

    /// Whether a dead end at this depth would be no deeper than the exit.
    pub(super) fn may_reach(&self, depth: u32) -> bool {
        self.exit.is_none_or(|exit| depth <= self.rooms[exit].depth)
    }

    /// The doors beyond its own links that a new room must have and is likely to get, with `left` more rooms to come.
    /// It will use this many of the doorways that are open.
    pub(super) fn onward_doors(&self, uses: usize, left: usize, dice: &mut Dice) -> [u32; 2] {
        let hosts = self.hosts.iter().rev().take(LATEST_HOSTS).copied();
        let hosts = hosts.filter(|&room| self.is_open(room) && self.may_reach(self.rooms[room].depth + 1));
        let open = hosts.flat_map(|room| self.placer.board.openings(room)).take(uses + AMPLE_DOORWAYS).count();
        match open.saturating_sub(uses) {
            open if open >= left => [0, 0],
            0 => [1, 2.min(left as u32)],
            open if open < AMPLE_DOORWAYS => [0, 1 + dice.below(2)],
            _ => [0, dice.below(3)],
        }
    }

    /// Whether a room beside this one is likely to make the map larger than it should be.
    fn is_outlying(&self, room: RoomId) -> bool {
        let (board, pitch) = (&self.placer.board, self.placer.pitch);
        let preferred = board.window(self.placer.preferred);
        board.rooms[room].iter().any(|laid| !preferred.encloses(board.bounds(laid).grown_by(pitch)))
    }

    /// Lays one room beside any of the hosts, with `left` more to come. Hosts that have no space are struck off.
    fn lay_branch(&mut self, special: Option<Special>, left: usize, strain: u32, dice: &mut Dice) -> bool {
        let is_end = special.is_some_and(Special::is_end);
        let is_hidden = special.is_some_and(|special| special.place == Place::Hidden);
        while !self.hosts.is_empty() {
            let runs_on = !is_end && dice.chance(RUN_CHANCE);
            let mut drawn = || dice.below(self.hosts.len() as u32) as usize;
            let [index, other] = [if runs_on { self.hosts.len() - 1 } else { drawn() }, drawn()];
            let index = if self.is_outlying(self.hosts[index]) { other } else { index };
            let (host, depth) = (self.hosts[index], self.rooms[self.hosts[index]].depth + 1);
            if (is_hidden || self.may_reach(depth))
                && if strain > 0 { self.opens_up(host, dice) } else { self.is_open(host) }
            {
                let [needed, likely] = if is_end { [0; 2] } else { self.onward_doors(1, left, dice) };
                let aim = Aim { load: likely, ..Aim::default() };
                if self.add(Pending { special, depth, doors: [1 + needed, 1 + likely], aim }, &[host], strain, dice) {
                    return true;
                }
            }
            self.hosts.swap_remove(index);
        }
        false
    }
}
