//! A beam search: places the rooms one by one, and after each keeps only the best few drawings.
//!
//! The drawings share their earlier rooms, so they are a tree of moves. One board goes from one to another by taking
//! moves back and making others.

use smallvec::SmallVec;

use super::board::Board;
use super::drawing::{CORRIDOR, CORRIDOR_CELL, Path, Placement, corridor_cells, path_cost};
use super::order::{Explorer, Step};
use super::outlook::Outlook;
use super::spots::Ties;
use crate::ids::{LinkId, RoomId};
use crate::{Dice, Point, Rect};

/// The chance that is mixed into the ranking, which makes each seed's drawing its own.
const NOISE: u32 = 24;
/// The free cells that are searched for a room that can go beside no neighbour, and then if that fails.
const REACHES: [usize; 2] = [12, 150];
/// The places that are tried for each drawing to keep. The rest are too unlikely to be worth it.
const TRIES: usize = 12;
/// About how many more rooms are taken back each time that the search is stuck at one place.
const REWIND: u32 = 6;
/// A corridor may be this many cells longer than it would be with nothing in its way.
const DETOUR: i32 = 48;

/// A room with its links to the rooms before it.
struct Move {
    /// The move before, and how many there are.
    parent: Option<usize>,
    depth: usize,
    room: RoomId,
    placement: Placement,
    paths: SmallVec<[(LinkId, Path); 2]>,
    extent_before: Rect,
    /// Of all moves up to this one.
    cost: i32,
}

/// A place for the next room in one of the drawings.
struct Candidate {
    /// The less the better.
    rank: i32,
    parent: Option<usize>,
    spot: Placement,
    least_cost: i32,
}

pub(super) struct Beam<'a, 'b> {
    board: &'b mut Board<'a>,
    explorer: &'b mut Explorer<'a>,
    /// How many drawings are kept, and the cost that they must stay under.
    width: usize,
    limit: i32,
    /// What counts against each column and row of a drawing. Below 0, it sprawls, which leaves more space for later rooms.
    tightness: i32,
    moves: Vec<Move>,
    /// The last move that is on the board.
    current: Option<usize>,
}

impl<'a, 'b> Beam<'a, 'b> {
    pub fn new(
        board: &'b mut Board<'a>,
        explorer: &'b mut Explorer<'a>,
        width: usize,
        limit: i32,
        tightness: i32,
    ) -> Self {
        Self { board, explorer, width, limit, tightness, moves: Vec::new(), current: None }
    }

    /// Adds the rooms to the board and gives their cost, or else leaves the board as it was. Where a room has no place, the
    /// search goes back some way and tries again, until the board has taken `patience` steps in all.
    pub fn place(mut self, steps: &[Step], patience: u64, dice: &mut Dice) -> Option<i32> {
        // The farthest that the search has come, and how often it has been stuck since.
        let (mut kept, mut farthest, mut setbacks) = (vec![None], 0, 0);
        while let Some(&step) = steps.get(self.depth(kept[0])) {
            if let Some(next) = self.advance(&kept, step, dice) {
                kept = next;
                continue;
            }
            let depth = self.depth(kept[0]);
            (farthest, setbacks) = if depth > farthest { (depth, 1) } else { (farthest, setbacks + 1) };
            let back = 1 + dice.below(REWIND * setbacks) as usize + REWIND as usize * setbacks as usize / 2;
            if self.board.steps >= patience || back > depth {
                self.go_to(None);
                return None;
            }
            kept = vec![(0..back).fold(kept[0], |last, _| self.moves[last?].parent)];
        }
        self.go_to(kept.into_iter().min_by_key(|&last| self.cost(last)).flatten());
        Some(self.cost(self.current))
    }

    /// The moves to keep for one more room, if it has any place.
    fn advance(&mut self, kept: &[Option<usize>], step: Step, dice: &mut Dice) -> Option<Vec<Option<usize>>> {
        self.go_to(kept[0]);
        let (ties, mut outlook) = (Ties::new(self.board, self.explorer, step), Outlook::default());
        [0].into_iter().chain(REACHES).find_map(|reach| {
            // A wide search is costly, and the drawings are much alike.
            let kept = if reach > 0 { &kept[..kept.len().min(2)] } else { kept };
            let candidates = self.candidates(kept, &ties, reach, dice);
            Some(self.best_moves(ties.room, candidates, &mut outlook)).filter(|moves| !moves.is_empty())
        })
    }

    fn depth(&self, last: Option<usize>) -> usize {
        last.map_or(0, |last| self.moves[last].depth)
    }

    fn cost(&self, last: Option<usize>) -> i32 {
        last.map_or(0, |last| self.moves[last].cost)
    }

    /// The places for a room after each of the `kept` moves, the best first: beside a neighbour, or within a `reach`.
    fn candidates(&mut self, kept: &[Option<usize>], ties: &Ties, reach: usize, dice: &mut Dice) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for &parent in kept {
            let before = self.cost(parent);
            if reach > 0 && before + CORRIDOR >= self.limit {
                continue;
            }
            self.go_to(parent);
            let spots = if reach == 0 { ties.beside(self.board, dice) } else { ties.apart(self.board, reach, dice) };
            self.board.steps += 4 * spots.len() as u64;
            for spot in spots {
                let least_cost = before + ties.least_cost(self.board, spot);
                let extent = self.board.extent().union(spot.cells);
                if least_cost < self.limit {
                    let taste = self.tightness * (extent.width + extent.height) + dice.below(NOISE) as i32;
                    candidates.push(Candidate {
                        rank: least_cost + ties.strain(self.board, spot) + taste,
                        parent,
                        spot,
                        least_cost,
                    });
                }
            }
        }
        candidates.sort_by_key(|candidate| candidate.rank);
        candidates
    }

    /// Makes the moves of the best candidates that leave space for the rooms to come, and gives those to keep.
    fn best_moves(&mut self, room: RoomId, candidates: Vec<Candidate>, outlook: &mut Outlook) -> Vec<Option<usize>> {
        let mut made: Vec<(i32, Option<usize>, usize)> = Vec::new();
        for (tries, candidate) in candidates.into_iter().enumerate() {
            let is_beaten = made.get(self.width - 1).is_some_and(|&(worst, ..)| worst <= candidate.rank);
            // A drawing that is a whole corridor worse than the best is seldom of use.
            let is_far_behind = made.first().is_some_and(|&(best, ..)| best + 2 * CORRIDOR <= candidate.rank);
            if is_beaten || is_far_behind || tries >= TRIES * (self.width + if made.is_empty() { TRIES } else { 0 }) {
                break;
            }
            self.go_to(candidate.parent);
            if let Some(last) = self.try_move(room, &candidate, outlook) {
                let rank = candidate.rank + self.moves[last].cost - candidate.least_cost;
                made.insert(made.partition_point(|&(other, ..)| other <= rank), (rank, candidate.parent, last));
            }
        }
        made.truncate(self.width);
        // Drawings with one parent come together, so that the board has little to change between them.
        made.sort_by_key(|&(_, parent, _)| parent);
        made.into_iter().map(|(_, _, last)| Some(last)).collect()
    }

    fn try_move(&mut self, room: RoomId, candidate: &Candidate, outlook: &mut Outlook) -> Option<usize> {
        let (graph, parent, placement) = (self.board.problem.graph, candidate.parent, candidate.spot);
        let depth = self.depth(parent) + 1;
        let cost = self.cost(parent) + self.board.problem.footprint(room, placement).cost;
        let extent_before = self.board.extent();
        let mut made = Move { parent, depth, room, placement, paths: SmallVec::new(), extent_before, cost };
        let mut filled: SmallVec<[Point; 16]> = placement.cells.points().collect();
        self.board.steps += 16;
        self.board.put_room(room, placement);
        let longest = candidate.least_cost - cost + CORRIDOR_CELL * DETOUR;
        let is_linked = graph.links(room).iter().all(|&link| {
            !self.board.is_placed[graph.across(link, room)]
                || self.board.find_path(link, longest.min(self.limit - made.cost - CORRIDOR)).is_some_and(|path| {
                    made.cost += path_cost(&path);
                    filled.extend(corridor_cells(&path));
                    self.board.put_path(link, path.clone());
                    made.paths.push((link, path));
                    made.cost < self.limit
                })
        });
        if is_linked
            && self.board.frame.holds(self.board.extent())
            && outlook.has_space(self.board, self.explorer, &filled)
        {
            self.moves.push(made);
            self.current = Some(self.moves.len() - 1);
            return self.current;
        }
        made.take_back(self.board);
        None
    }

    /// Puts on the board the moves up to `last`, and no others.
    fn go_to(&mut self, mut last: Option<usize>) {
        let (target, mut ahead) = (last, SmallVec::<[usize; 16]>::new());
        while self.current != last {
            match (self.current, last) {
                (_, Some(next)) if self.depth(last) > self.depth(self.current) => {
                    ahead.push(next);
                    last = self.moves[next].parent;
                }
                (Some(current), _) => {
                    self.moves[current].take_back(self.board);
                    self.current = self.moves[current].parent;
                }
                (None, _) => break,
            }
        }
        ahead.into_iter().rev().for_each(|next| self.moves[next].make(self.board));
        self.current = target;
    }
}

impl Move {
    fn make(&self, board: &mut Board<'_>) {
        board.steps += 4;
        board.put_room(self.room, self.placement);
        self.paths.iter().for_each(|(link, path)| board.put_path(*link, path.clone()));
    }

    fn take_back(&self, board: &mut Board<'_>) {
        self.paths.iter().for_each(|&(link, _)| drop(board.take_path(link)));
        board.take_room(self.room);
        board.set_extent(self.extent_before);
    }
}
