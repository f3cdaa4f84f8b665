//! The places where a room might go next, each with a guess at what it would cost.

use super::board::Board;
use super::drawing::{CORRIDOR, CORRIDOR_CELL, EXTRA_CELL, Placement, steps_between};
use super::footprint::Slot;
use super::order::{Explorer, Step};
use crate::ids::{LinkId, RoomId};
use crate::{Dice, Point, Rect};

/// How far ahead the rooms to come are followed, to find the placed rooms that they lead back to.
const ROOMS_AHEAD: usize = 24;
/// The cells that are tried for a room that no link joins to the placed ones.
const LOOSE_TRIES: usize = 12;

/// What one room is tied to. That is the same in each drawing of a search.
pub(super) struct Ties {
    pub room: RoomId,
    neighbours: Vec<RoomId>,
    /// The placed rooms that it leads to through rooms to come, each with the links to there.
    targets: Vec<(RoomId, i32)>,
}

impl Ties {
    pub fn new(board: &Board<'_>, explorer: &mut Explorer<'_>, Step { room, target }: Step) -> Self {
        let graph = board.problem.graph;
        let leads_on = |link: LinkId| !graph.ends[link].contains(&room) || !board.is_placed[graph.across(link, room)];
        let met = explorer.walk(room, &board.is_placed, leads_on, |_, rooms| rooms >= ROOMS_AHEAD);
        let targets = met.into_iter().map(|met| (met.room, met.depth)).chain(target).filter(|&(_, links)| links > 1);
        let neighbours = graph.neighbours(room).filter(|&other| board.is_placed[other]).collect();
        Self { room, neighbours, targets: targets.collect() }
    }

    /// The free places that share a door with a placed neighbour.
    pub fn beside(&self, board: &Board<'_>, dice: &mut Dice) -> Vec<Placement> {
        let mut spots = Vec::new();
        for door in self.neighbours.iter().take(2).flat_map(|&other| board.free_slots(other)) {
            self.enter(board, door, i32::MAX, &mut spots);
        }
        if self.neighbours.is_empty() {
            self.anywhere(board, dice, &mut spots);
        }
        spots
    }

    /// The free places that a corridor leads to from a placed neighbour, through the nearest `cells` free cells.
    pub fn apart(&self, board: &mut Board<'_>, cells: usize, dice: &mut Dice) -> Vec<Placement> {
        let mut spots = Vec::new();
        let Some(&neighbour) = dice.pick(&self.neighbours) else {
            (0..cells / LOOSE_TRIES).for_each(|_| self.anywhere(board, dice, &mut spots));
            return spots;
        };
        let mut flood: Vec<Point> = board.free_slots(neighbour).map(|slot| slot.beyond).collect();
        board.begin_search();
        flood.iter().for_each(|&cell| board.note(cell, 0));
        for index in 0..cells {
            let Some(&cell) = flood.get(index) else { break };
            for beyond in cell.neighbours() {
                if board.is_free(beyond) && board.noted(beyond).is_none() {
                    board.note(beyond, 0);
                    flood.push(beyond);
                    self.enter(board, Slot { cell, beyond }, 0, &mut spots);
                }
            }
        }
        spots
    }

    /// Adds the places that `door` leads into, for the footprints that cost up to `most`.
    fn enter(&self, board: &Board<'_>, door: Slot, most: i32, spots: &mut Vec<Placement>) {
        for (index, footprint) in
            board.problem.footprints[self.room].iter().enumerate().filter(|(_, footprint)| footprint.cost <= most)
        {
            for slot in footprint.slots.iter().filter(|slot| slot.cell - slot.beyond == door.beyond - door.cell) {
                offer(
                    board,
                    Placement { cells: Rect::at(door.beyond - slot.cell, footprint.size), footprint: index },
                    spots,
                );
            }
        }
    }

    /// Adds places for the first room of all, or for one that only warps lead to.
    fn anywhere(&self, board: &Board<'_>, dice: &mut Dice, spots: &mut Vec<Placement>) {
        let is_first = !board.is_placed.iter().any(|&is_placed| is_placed);
        for (index, footprint) in board.problem.footprints[self.room].iter().enumerate() {
            let area = board.extent().grown(footprint.size.x.max(footprint.size.y) + 1);
            for _ in 0..LOOSE_TRIES {
                let corner =
                    Point::new(dice.between(area.x, area.right() - 1), dice.between(area.y, area.bottom() - 1));
                let cells = Rect::at(if is_first { Point::default() } else { corner }, footprint.size);
                offer(board, Placement { cells, footprint: index }, spots);
            }
        }
    }

    /// The least that the room and its links to placed rooms can cost here.
    pub fn least_cost(&self, board: &Board<'_>, spot: Placement) -> i32 {
        let link_cost = |&other: &RoomId| {
            let theirs = board.drawing.rooms[other];
            match board.problem.shared_door((self.room, spot), (other, theirs)) {
                Some(_) => 0,
                None => CORRIDOR + CORRIDOR_CELL * (steps_between(spot.cells, theirs.cells) - 1).max(1),
            }
        };
        board.problem.footprint(self.room, spot).cost + self.neighbours.iter().map(link_cost).sum::<i32>()
    }

    /// What the rooms to come will have to spend, at a guess, to get from here back to the placed rooms.
    pub fn strain(&self, board: &Board<'_>, spot: Placement) -> i32 {
        let strain = |&(target, links): &(RoomId, i32)| {
            let theirs = board.drawing.rooms[target].cells;
            let spare = links - steps_between(spot.cells, theirs);
            // Single cells are like a chessboard's: a way between two has an odd length, or an even one, whatever its course.
            let are_single = spot.cells.size() == Point::new(1, 1) && theirs.size() == Point::new(1, 1);
            EXTRA_CELL * if spare < 0 { -spare } else { i32::from(are_single && spare % 2 == 1) }
        };
        self.targets.iter().map(strain).max().unwrap_or(0)
    }
}

fn offer(board: &Board<'_>, spot: Placement, spots: &mut Vec<Placement>) {
    if spot.cells.points().all(|cell| board.is_free(cell)) && !spots.iter().rev().take(64).any(|&known| known == spot) {
        spots.push(spot);
    }
}
