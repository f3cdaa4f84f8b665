//! The rules of play: where a player can walk, and what they can do there.

use smallvec::SmallVec;

use super::gates::{Arc, GateGraph, Lock};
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
    area: usize,
    /// A bit for each pickup that is taken, and then for each gate that is opened.
    done: SmallVec<[u64; 2]>,
}

impl State {
    fn has(&self, bit: usize) -> bool {
        self.done[bit / 64] >> (bit % 64) & 1 == 1
    }
}

/// The rules of one level, and what follows from the state that was last looked at.
pub(super) struct Player<'a> {
    graph: &'a GateGraph,
    arcs: Vec<Arc>,
    /// The arcs that leave each area, and those that enter it.
    arcs_at: [Lists; 2],
    /// Whether a key may be left behind for good. If not, a player may as well take each key and shortcut at once.
    may_leave_keys: bool,
    /// How many states were looked at.
    looks: usize,
    held: Vec<usize>,
    is_passable: Vec<bool>,
    /// The areas that the player can walk to.
    is_ahead: Vec<bool>,
    /// The areas that the player can walk to and back from.
    pub can_roam: Vec<bool>,
}

impl<'a> Player<'a> {
    pub fn new(graph: &'a GateGraph, may_leave_keys: bool) -> Self {
        let arcs = graph.arcs();
        let list =
            |end: fn(&Arc) -> usize| Lists::new(graph.areas, arcs.iter().enumerate().map(|(id, arc)| [end(arc), id]));
        Self {
            graph,
            arcs_at: [list(|arc| arc.from), list(|arc| arc.to)],
            arcs,
            may_leave_keys,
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

    pub fn first_state(&mut self) -> State {
        let words = self.gate_bit(self.graph.gates.len()).div_ceil(64);
        self.settled(State { area: self.graph.start, done: SmallVec::from_elem(0, words) })
    }

    pub fn after(&mut self, state: &State, step: Move) -> State {
        let mut state = state.clone();
        self.apply(&mut state, step);
        self.settled(state)
    }

    /// Looks at a state, and lists its moves.
    pub fn moves(&mut self, state: &State) -> Vec<Move> {
        self.look_at(state);
        self.moves_in_view(state)
    }

    fn apply(&self, state: &mut State, step: Move) {
        let bit = match step {
            Move::Take(pickup) => pickup,
            Move::Open(gate) => self.gate_bit(gate),
            Move::Drop(gate) => {
                state.area = self.graph.gates[gate].ends[1];
                return;
            }
        };
        state.done[bit / 64] |= 1 << (bit % 64);
    }

    /// The one state that stands for all that play the same as this one.
    fn settled(&mut self, mut state: State) -> State {
        loop {
            self.look_at(&state);
            let mut gains = if self.may_leave_keys { Vec::new() } else { self.moves_in_view(&state) };
            gains.retain(|&step| self.is_gain(step));
            if gains.is_empty() {
                state.area = self.can_roam.iter().position(|&can_roam| can_roam).unwrap_or(state.area);
                return state;
            }
            gains.into_iter().for_each(|step| self.apply(&mut state, step));
        }
    }

    fn is_gain(&self, step: Move) -> bool {
        match step {
            Move::Take(_) => true,
            Move::Open(gate) => self.graph.spent_at(gate).is_none() && !self.is_optional(gate),
            Move::Drop(_) => false,
        }
    }

    pub fn is_optional(&self, gate: usize) -> bool {
        matches!(self.graph.gates[gate].lock, Lock::Optional(_))
    }

    fn gate_bit(&self, gate: usize) -> usize {
        self.graph.pickups.len() + gate
    }

    /// Whether a gate is shut until a move opens it.
    fn latches(&self, gate: usize) -> bool {
        self.graph.gates[gate].way == Way::Shortcut || self.is_optional(gate) || self.graph.spent_at(gate).is_some()
    }

    fn has_key(&self, gate: usize) -> bool {
        !matches!(self.graph.gates[gate].lock, Lock::Key(key) if self.held[key] == 0)
    }

    fn look_at(&mut self, state: &State) {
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
        let open = |ids: &[usize]| {
            SmallVec::<[Arc; 8]>::from_iter(ids.iter().map(|&id| arcs[id]).filter(|arc| is_passable[arc.gate]))
        };
        spread(state.area, is_ahead, |area| open(&leaving[area]).into_iter().map(|arc| arc.to));
        spread(state.area, can_roam, |area| {
            open(&entering[area]).into_iter().map(|arc| arc.from).filter(|&from| is_ahead[from])
        });
    }

    fn moves_in_view(&self, state: &State) -> Vec<Move> {
        let Self { graph, can_roam, .. } = self;
        let mut moves = Vec::new();
        for (id, pickup) in graph.pickups.iter().enumerate() {
            let is_of_use = graph.keys[pickup.key].is_spent || self.held[pickup.key] == 0;
            if can_roam[pickup.area] && !state.has(id) && is_of_use {
                moves.push(Move::Take(id));
            }
        }
        for (id, gate) in graph.gates.iter().enumerate() {
            let [near, far] = gate.ends.map(|area| can_roam[area]);
            if self.is_passable[id] {
                moves.extend((near && !far).then_some(Move::Drop(id)));
            } else if self.latches(id) && self.has_key(id) && (near || far && gate.way == Way::Both) {
                // Between areas that are joined already, a gate matters only as a way to lose a key.
                moves.extend((!(near && far) || graph.spent_at(id).is_some()).then_some(Move::Open(id)));
            }
        }
        moves
    }
}

/// Marks just the areas that `first` leads to.
fn spread<I: Iterator<Item = usize>>(first: usize, marks: &mut [bool], next: impl Fn(usize) -> I) {
    marks.fill(false);
    marks[first] = true;
    let mut pending = SmallVec::<[usize; 32]>::from_elem(first, 1);
    while let Some(area) = pending.pop() {
        pending.extend(next(area).filter(|&other| !std::mem::replace(&mut marks[other], true)));
    }
}
