//! The rules of play: where a player can walk, and what they can do there.

use smallvec::SmallVec;

use super::gates::{Arc, Gate, GateGraph, Lock};
use crate::Way;
use crate::verify::digraph::Lists;

/// Something that a player does and cannot undo.
#[derive(Clone, Copy)]
pub(super) enum Move {
    /// An index into the pickups.
    Take(usize),
    /// Opens a gate that then stays open: a shortcut, an optional gate, or the lock of a spent key.
    Open(usize),
    /// Passes a one-way gate with no way back for now.
    Drop(usize),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// The least of the areas that the player can walk to and back from.
    pub area: usize,
    /// A bit for each pickup that is taken, and then for each gate that is opened.
    done: SmallVec<[u64; 2]>,
}

impl State {
    pub fn has(&self, bit: usize) -> bool {
        self.done[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub fn set(&mut self, bit: usize) {
        self.done[bit / 64] |= 1 << (bit % 64);
    }
}

/// The rules of one level, and what follows from the state that was last looked at.
pub(super) struct Player<'a> {
    pub graph: &'a GateGraph,
    arcs: Vec<Arc>,
    /// The arcs that leave each area, and those that enter it.
    arcs_at: [Lists; 2],
    /// How many times the whole level was looked over.
    looks: usize,
    /// How many of each key are in hand.
    pub held: Vec<usize>,
    is_passable: Vec<bool>,
    /// The areas that the player can walk to.
    is_ahead: Vec<bool>,
    /// The areas that the player can walk to and back from. No gate ever shuts, so these stay joined for good.
    pub can_roam: Vec<bool>,
}

impl<'a> Player<'a> {
    pub fn new(graph: &'a GateGraph) -> Self {
        let arcs = graph.arcs();
        let list =
            |end: fn(&Arc) -> usize| Lists::new(graph.areas, arcs.iter().enumerate().map(|(id, arc)| [end(arc), id]));
        Self {
            graph,
            arcs_at: [list(|arc| arc.from), list(|arc| arc.to)],
            arcs,
            looks: 0,
            held: vec![0; graph.keys.len()],
            is_passable: vec![false; graph.gates.len()],
            is_ahead: vec![false; graph.areas],
            can_roam: vec![false; graph.areas],
        }
    }

    /// The steps of work since the last call.
    pub fn take_steps(&mut self) -> usize {
        let size = self.graph.areas + self.arcs.len() + self.graph.pickups.len() + self.graph.keys.len();
        size.saturating_mul(std::mem::take(&mut self.looks))
    }

    pub fn first_state(&self) -> State {
        let words = self.gate_bit(self.graph.gates.len()).div_ceil(64);
        State { area: self.graph.start, done: SmallVec::from_elem(0, words) }
    }

    pub fn apply(&self, state: &mut State, step: Move) {
        match step {
            Move::Take(pickup) => state.set(pickup),
            Move::Open(gate) => state.set(self.gate_bit(gate)),
            Move::Drop(gate) => state.area = self.graph.gates[gate].ends[1],
        }
    }

    pub fn gate_bit(&self, gate: usize) -> usize {
        self.graph.pickups.len() + gate
    }

    /// Whether a gate is shut until a move opens it.
    fn latches(&self, gate: usize) -> bool {
        let graph = self.graph;
        graph.gates[gate].way == Way::Shortcut || graph.is_optional(gate) || graph.spent_at(gate).is_some()
    }

    fn has_key(&self, gate: usize) -> bool {
        !matches!(self.graph.gates[gate].lock, Lock::Key(key) if self.held[key] == 0)
    }

    /// Whether a gate is shut, and the player can roam to a side that it opens from.
    pub fn faces(&self, gate: usize) -> bool {
        let Gate { ends: [near, far], way, .. } = self.graph.gates[gate];
        !self.is_passable[gate] && (self.can_roam[near] || self.can_roam[far] && way == Way::Both)
    }

    /// Whether the player can roam on both sides of a gate.
    pub fn is_inside(&self, gate: usize) -> bool {
        self.graph.gates[gate].ends.iter().all(|&area| self.can_roam[area])
    }

    pub fn look_at(&mut self, state: &State) {
        let graph = self.graph;
        self.looks += 1;
        self.held.iter_mut().zip(&graph.keys).for_each(|(held, key)| *held = key.carried);
        for (id, pickup) in graph.pickups.iter().enumerate() {
            self.held[pickup.key] += usize::from(state.has(id));
        }
        for gate in 0..graph.gates.len() {
            let is_opened = state.has(self.gate_bit(gate));
            self.is_passable[gate] = if self.latches(gate) { is_opened } else { self.has_key(gate) };
            if let Some(key) = graph.spent_at(gate).filter(|_| is_opened) {
                self.held[key] -= 1;
            }
        }
        let Self { arcs, arcs_at: [leaving, entering], is_passable, is_ahead, can_roam, .. } = self;
        let is_open = |arc: &Arc| is_passable[arc.gate];
        spread([state.area], is_ahead, |area| {
            leaving[area].iter().map(|&id| arcs[id]).filter(is_open).map(|arc| arc.to)
        });
        spread([state.area], can_roam, |area| {
            let before = entering[area].iter().map(|&id| arcs[id]).filter(is_open).map(|arc| arc.from);
            before.filter(|&from| is_ahead[from])
        });
    }

    /// Marks the areas that the `landings` lead to, through any gate, without passing one that the player can roam.
    pub fn mark_beyond(&mut self, landings: &[usize], marks: &mut [bool]) {
        let Self { arcs, arcs_at: [leaving, _], can_roam, looks, .. } = self;
        let is_outside = |area: &usize| !can_roam[*area];
        *looks += usize::from(landings.iter().any(is_outside));
        spread(landings.iter().copied().filter(is_outside), marks, |area| {
            leaving[area].iter().map(|&id| arcs[id].to).filter(is_outside)
        });
    }

    /// Every move of the state that was last looked at.
    pub fn moves(&self, state: &State) -> Vec<Move> {
        let Self { graph, can_roam, .. } = self;
        let mut moves = Vec::new();
        for (id, pickup) in graph.pickups.iter().enumerate() {
            let is_of_use = graph.keys[pickup.key].is_spent || self.held[pickup.key] == 0;
            if can_roam[pickup.area] && !state.has(id) && is_of_use {
                moves.push(Move::Take(id));
            }
        }
        for (id, gate) in graph.gates.iter().enumerate() {
            if self.is_passable[id] {
                moves.extend((can_roam[gate.ends[0]] && !self.is_inside(id)).then_some(Move::Drop(id)));
            } else if self.latches(id) && self.has_key(id) && self.faces(id) {
                // Between areas that are joined already, a gate matters only as a way to lose a key.
                moves.extend((!self.is_inside(id) || graph.spent_at(id).is_some()).then_some(Move::Open(id)));
            }
        }
        moves
    }
}

/// Marks just the areas that the `origins` lead to.
fn spread<I: Iterator<Item = usize>>(
    origins: impl IntoIterator<Item = usize>,
    marks: &mut [bool],
    next: impl Fn(usize) -> I,
) {
    marks.fill(false);
    let mut is_new = |area: &usize| !std::mem::replace(&mut marks[*area], true);
    let mut pending = SmallVec::<[usize; 32]>::from_iter(origins.into_iter().filter(&mut is_new));
    while let Some(area) = pending.pop() {
        pending.extend(next(area).filter(&mut is_new));
    }
}
