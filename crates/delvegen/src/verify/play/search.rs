//! Tries every play of a level, shortest first.

use std::collections::HashMap;

use super::gates::GateGraph;
use super::moves::{Move, Player, State};
use super::work::Work;
use crate::verify::digraph::Lists;

pub(super) enum Outcome {
    Safe,
    /// The fewest moves after which the exit is out of reach.
    Trap(Vec<Move>),
    /// The limit on work came first.
    Unknown,
}

/// The states that were found. They are numbered in that order, so the map's own order has no effect.
struct Search<'a> {
    player: Player<'a>,
    states: Vec<State>,
    numbers: HashMap<State, usize>,
    /// The state and the move that first led to each state.
    origins: Vec<Option<(usize, Move)>>,
    /// Each state that a move leads to and the state before it, but for moves that open an optional gate.
    steps_back: Vec<[usize; 2]>,
    work: Work,
}

impl<'a> Search<'a> {
    fn new(graph: &'a GateGraph, may_leave_keys: bool) -> Self {
        let mut player = Player::new(graph, may_leave_keys);
        let first = player.first_state();
        let numbers = HashMap::from([(first.clone(), 0)]);
        Self {
            player,
            states: vec![first],
            numbers,
            origins: vec![None],
            steps_back: Vec::new(),
            work: Work::default(),
        }
    }

    /// Makes each move of a state, after showing `look` where the player can roam. Fails at the limit on work.
    fn expand(&mut self, number: usize, look: impl FnOnce(&[bool])) -> bool {
        let state = self.states[number].clone();
        let moves = self.player.moves(&state);
        look(&self.player.can_roam);
        for step in moves {
            let next = self.player.after(&state, step);
            if !self.work.spend(self.player.take_steps()) {
                return false;
            }
            let next = *self.numbers.entry(next).or_insert_with_key(|next| {
                self.states.push(next.clone());
                self.origins.push(Some((number, step)));
                self.states.len() - 1
            });
            if !matches!(step, Move::Open(gate) if self.player.is_optional(gate)) {
                self.steps_back.push([next, number]);
            }
        }
        true
    }

    fn moves_to(&self, number: usize) -> Vec<Move> {
        let origins = std::iter::successors(self.origins[number], |&(before, _)| self.origins[before]);
        let mut moves = Vec::from_iter(origins.map(|(_, step)| step));
        moves.reverse();
        moves
    }
}

pub(super) fn find_trap(graph: &GateGraph, may_leave_keys: bool) -> Outcome {
    let (mut search, mut won, mut done) = (Search::new(graph, may_leave_keys), Vec::new(), 0);
    while done < search.states.len() && search.expand(done, |can_roam| won.extend(can_roam[graph.exit].then_some(done)))
    {
        done += 1;
    }
    // A state that was not tried may win, so a trap that is found before the limit is a real one.
    let count = search.states.len();
    let can_win = Lists::new(count, search.steps_back.iter().copied()).reach(won.into_iter().chain(done..count));
    match can_win.iter().position(|&can_win| !can_win) {
        Some(lost) => Outcome::Trap(search.moves_to(lost)),
        None if done < count => Outcome::Unknown,
        None => Outcome::Safe,
    }
}

/// Marks the areas that some play reaches, until `is_enough`. Fails at the limit on work.
pub(super) fn reach(graph: &GateGraph, reached: &mut [bool], is_enough: impl Fn(&[bool]) -> bool) -> bool {
    let (mut search, mut done) = (Search::new(graph, false), 0);
    while done < search.states.len() && !is_enough(reached) {
        let mark = |can_roam: &[bool]| reached.iter_mut().zip(can_roam).for_each(|(mark, &more)| *mark |= more);
        if !search.expand(done, mark) {
            return false;
        }
        done += 1;
    }
    true
}
