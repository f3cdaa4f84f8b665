//! Tries every play of a level, shortest first.

use std::collections::HashMap;

use super::choices::{Choices, Signature};
use super::gates::GateGraph;
use super::moves::{Move, State};
use super::work::Work;
use crate::verify::digraph::Lists;

/// What it costs to find the state that a move leads to among those that are known.
const MOVE_STEPS: usize = 8;

pub(super) enum Outcome {
    Safe,
    /// The fewest moves after which the exit is out of reach.
    Trap(Vec<Move>),
    /// The limit on work came first.
    Unknown,
}

/// One state, which stands for all that have its signature.
struct Node {
    state: State,
    /// Its choices, until they are tried.
    moves: Vec<Move>,
    /// The state and the move that first led to it.
    origin: Option<(usize, Move)>,
}

/// The states that were found. They are numbered in that order, so a map's own order has no effect.
struct Search<'a> {
    choices: Choices<'a>,
    nodes: Vec<Node>,
    numbers: HashMap<Signature, usize>,
    /// The number that each state came to once it was settled.
    settled: HashMap<State, usize>,
    /// Each state that a move leads to and the state before it, but for moves that open an optional gate.
    steps_back: Vec<[usize; 2]>,
    work: &'a Work,
}

impl<'a> Search<'a> {
    /// `look` is shown each new state's number, and where the player can roam in it.
    fn new(graph: &'a GateGraph, landings: Vec<usize>, work: &'a Work, look: impl FnMut(usize, &[bool])) -> Self {
        let (nodes, numbers, settled, steps_back) = Default::default();
        let mut search = Self { choices: Choices::new(graph, landings), nodes, numbers, settled, steps_back, work };
        search.arrive(search.choices.player.first_state(), None, look);
        search
    }

    fn arrive(&mut self, first: State, origin: Option<(usize, Move)>, mut look: impl FnMut(usize, &[bool])) -> usize {
        *self.settled.entry(first).or_insert_with_key(|first| {
            let mut state = first.clone();
            let (moves, signature) = self.choices.settle(&mut state);
            *self.numbers.entry(signature).or_insert_with(|| {
                look(self.nodes.len(), &self.choices.player.can_roam);
                self.nodes.push(Node { state, moves, origin });
                self.nodes.len() - 1
            })
        })
    }

    /// Makes each move of a state. Fails at the limit on work.
    fn expand(&mut self, number: usize, mut look: impl FnMut(usize, &[bool])) -> bool {
        std::mem::take(&mut self.nodes[number].moves).into_iter().all(|step| {
            let mut next = self.nodes[number].state.clone();
            self.choices.player.apply(&mut next, step);
            let next = self.arrive(next, Some((number, step)), &mut look);
            if !matches!(step, Move::Open(gate) if self.choices.player.graph.is_optional(gate)) {
                self.steps_back.push([next, number]);
            }
            self.work.spend(MOVE_STEPS.saturating_add(self.choices.player.take_steps()))
        })
    }

    fn moves_to(&self, number: usize) -> Vec<Move> {
        let origins = std::iter::successors(self.nodes[number].origin, |&(before, _)| self.nodes[before].origin);
        let mut moves = Vec::from_iter(origins.map(|(_, step)| step));
        moves.reverse();
        moves
    }
}

/// `landings` are where the one-way gates end that may have no way back.
pub(super) fn find_trap(graph: &GateGraph, landings: Vec<usize>, work: &Work) -> Outcome {
    let (mut won, mut done) = (Vec::new(), 0);
    let mut look = |number: usize, can_roam: &[bool]| won.extend(can_roam[graph.exit].then_some(number));
    let mut search = Search::new(graph, landings, work, &mut look);
    while done < search.nodes.len() && search.expand(done, &mut look) {
        done += 1;
    }
    // A state that was not tried may win, so a trap that is found before the limit is a real one.
    let count = search.nodes.len();
    let can_win = Lists::new(count, search.steps_back.iter().copied()).reach(won.into_iter().chain(done..count));
    match can_win.iter().position(|&can_win| !can_win) {
        Some(lost) => Outcome::Trap(search.moves_to(lost)),
        None if done < count => Outcome::Unknown,
        None => Outcome::Safe,
    }
}

/// Marks the areas that some play reaches, until `is_enough`. Fails at the limit on work.
pub(super) fn reach(graph: &GateGraph, reached: &mut [bool], work: &Work, is_enough: impl Fn(&[bool]) -> bool) -> bool {
    fn mark(reached: &mut [bool]) -> impl FnMut(usize, &[bool]) {
        |_, can_roam| reached.iter_mut().zip(can_roam).for_each(|(mark, &more)| *mark |= more)
    }
    // Nobody gets further by leaving a key behind, so drops need no care. The newest state goes first, as it is deepest.
    let (mut search, mut pending) = (Search::new(graph, Vec::new(), work, mark(reached)), vec![0]);
    while let Some(number) = pending.pop() {
        let known = search.nodes.len();
        if !search.expand(number, mark(reached)) {
            return false;
        }
        if known < search.nodes.len() && is_enough(reached) {
            break;
        }
        pending.extend(known..search.nodes.len());
    }
    true
}
