//! Looks ahead from a room that has just been placed: whether the rooms to come still have space.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::board::Board;
use super::order::Explorer;
use crate::Point;
use crate::ids::{LinkId, RoomId};

/// Rooms to come and free cells are counted only up to here.
const PLENTY: usize = 48;

/// The rooms to come that one link leads to.
struct Beyond {
    link: LinkId,
    rooms: usize,
    /// The placed rooms that they lead back to by other links.
    returns: Vec<RoomId>,
}

/// For one step of a search, in all of whose drawings the same rooms are placed.
#[derive(Default)]
pub(super) struct Outlook {
    beyond: Vec<Beyond>,
    /// The size of each stretch of free cells that has been measured, by the number that its cells note.
    regions: Vec<usize>,
    /// The cells of each that no link has claimed yet.
    unclaimed: Vec<usize>,
    /// The rooms to look at.
    rooms: SmallVec<[RoomId; 16]>,
    flood: Vec<Point>,
}

impl Outlook {
    /// Whether each room that `filled` cells lie beside, or have shut in, can still make its links.
    pub fn has_space(&mut self, board: &mut Board<'_>, explorer: &mut Explorer<'_>, filled: &[Point]) -> bool {
        board.begin_search();
        self.regions.clear();
        self.unclaimed.clear();
        self.rooms.clear();
        for &cell in filled {
            self.watch(board, cell);
            for near in cell.neighbours() {
                self.watch(board, near);
                if board.is_free(near) {
                    self.region(board, near);
                }
            }
        }
        self.rooms.clone().into_iter().all(|room| self.has_slots(board, explorer, room))
    }

    fn watch(&mut self, board: &Board<'_>, cell: Point) {
        let room = board.waiting_at(cell).filter(|room| !self.rooms.contains(room));
        self.rooms.extend(room);
    }

    /// The number of the stretch that a free cell is in, or none if it has plenty of cells.
    fn region(&mut self, board: &mut Board<'_>, first: Point) -> Option<usize> {
        let number = board.noted(first).map_or_else(|| self.measure(board, first), |number| number as usize);
        (self.regions[number] < PLENTY).then_some(number)
    }

    fn measure(&mut self, board: &mut Board<'_>, first: Point) -> usize {
        let (number, mut flood) = (self.regions.len(), std::mem::take(&mut self.flood));
        flood.clear();
        flood.push(first);
        board.note(first, number as i32);
        let (mut next, mut is_plenty) = (0, false);
        while next < flood.len() && !is_plenty {
            is_plenty = flood.len() >= PLENTY || board.is_in_the_open(flood[next]);
            for near in flood[next].neighbours() {
                if !board.is_free(near) {
                    continue;
                }
                match board.noted(near) {
                    // Only the flood of a stretch with plenty of cells stops short of its rim.
                    Some(other) => is_plenty |= other != number as i32,
                    None => {
                        board.note(near, number as i32);
                        flood.push(near);
                    }
                }
            }
            next += 1;
        }
        if !is_plenty {
            flood.iter().flat_map(|cell| cell.neighbours()).for_each(|near| self.watch(board, near));
        }
        self.regions.push(if is_plenty { PLENTY } else { flood.len() });
        self.unclaimed.push(flood.len());
        self.flood = flood;
        number
    }

    fn slot_regions(&mut self, board: &mut Board<'_>, room: RoomId) -> SmallVec<[Option<usize>; 8]> {
        let cells: SmallVec<[Point; 8]> = board.free_slots(room).map(|slot| slot.beyond).collect();
        cells.into_iter().map(|cell| self.region(board, cell)).collect()
    }

    /// Whether each link that `room` has still to make has a slot of its own, in a stretch that holds what lies beyond it.
    fn has_slots(&mut self, board: &mut Board<'_>, explorer: &mut Explorer<'_>, room: RoomId) -> bool {
        let mut slots = self.slot_regions(board, room);
        if slots.len() < board.pending[room] as usize {
            return false;
        }
        let graph = board.problem.graph;
        let pending = graph.links(room).iter().filter(|&&link| !board.is_placed[graph.across(link, room)]);
        let mut needs: SmallVec<[usize; 8]> = pending.map(|&link| self.beyond(board, explorer, link, room)).collect();
        needs.sort_by_key(|&need| Reverse((self.beyond[need].returns.len(), self.beyond[need].rooms)));
        needs.into_iter().all(|need| {
            let mut suited = slots.clone();
            suited.retain(|slot| slot.is_none_or(|number| self.regions[number] >= self.beyond[need].rooms));
            for index in 0..self.beyond[need].returns.len() {
                let theirs = self.slot_regions(board, self.beyond[need].returns[index]);
                suited.retain(|slot| theirs.contains(slot));
            }
            // A branch takes the amplest place that is left, and an ear the tightest, as most lie inside a cycle.
            let Beyond { rooms, returns, .. } = &self.beyond[need];
            let space = |slot: &Option<usize>| slot.map_or(PLENTY, |number| self.unclaimed[number]);
            let share = rooms / (1 + returns.len());
            let suited = suited.into_iter().filter(|slot| slot.is_none() || space(slot) >= share);
            let best = if returns.is_empty() { suited.max_by_key(space) } else { suited.min_by_key(space) };
            if let Some(Some(number)) = best {
                self.unclaimed[number] -= share;
            }
            let taken = slots.iter().position(|&slot| Some(slot) == best);
            taken.map(|index| slots.swap_remove(index)).is_some()
        })
    }

    /// The place in `beyond` of what `link` leads to from the placed `room`.
    fn beyond(&mut self, board: &Board<'_>, explorer: &mut Explorer<'_>, link: LinkId, room: RoomId) -> usize {
        self.beyond.iter().position(|known| known.link == link).unwrap_or_else(|| {
            let first = board.problem.graph.across(link, room);
            let met =
                explorer.walk(first, &board.is_placed, |other| other != link, |met, rooms| met >= 4 || rooms >= PLENTY);
            let returns = met.into_iter().map(|met| met.room).collect();
            self.beyond.push(Beyond { link, rooms: explorer.reached.len(), returns });
            self.beyond.len() - 1
        })
    }
}
