//! Plays a mission in every order, to prove that no play makes it unwinnable, or to find the shortest one that does.
//!
//! A *state* is where the player can roam, which keys are taken and which gates are open. The search lists all states
//! breadth first, and then marks those from which the exit can be reached. Moves that nobody could regret are made at
//! once, so a mission with neither spent keys nor drops has hardly more than one state.

mod loss;
mod puzzle;

use std::collections::BTreeMap;

use index_vec::IndexVec;
use smallvec::{SmallVec, smallvec};

pub(crate) use self::loss::{Event, Loss, Outcome};
use self::puzzle::{AreaId, GateId, Puzzle};
use super::{Mission, Trap};
use crate::ids::KeyId;
use crate::recipe::limits;
use crate::room_graph::{RoomGraph, Walk};
use crate::{KeyKind, Way};

/// What a state costs to keep, in steps, beside the areas and gates that are looked at.
const STATE_STEPS: u64 = 32;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The first of the areas that the player can walk to and back from.
    area: AreaId,
    /// A bit for each pickup that is taken, and then for each gate that is opened.
    bits: SmallVec<[u64; 2]>,
}

#[derive(Clone, Copy)]
enum Move {
    Take(usize),
    /// A gate, and the end of it where the player stands.
    Open(GateId, usize),
    Drop(GateId),
}

struct Search<'a> {
    puzzle: &'a Puzzle<'a>,
    states: Vec<State>,
    ids: BTreeMap<State, usize>,
    /// For each state but the first, the state and the move that first led to it.
    origins: Vec<Option<(usize, Move)>>,
    /// For each state, the states that one move leads to, and whether a player can count on that move.
    next: Vec<SmallVec<[(u32, bool); 4]>>,
    /// For each state, whether the exit is at hand.
    is_won: Vec<bool>,
    /// The areas that some play reaches without a secret door.
    is_reached: IndexVec<AreaId, bool>,
    steps: u64,
}

impl Mission {
    /// Proves that every play can be won, and that some play reaches each room that is not hidden.
    pub fn check(&self, graph: &RoomGraph) -> Result<(), Trap> {
        let puzzle = Puzzle::new(self, graph);
        let search = Search::run(&puzzle)?;
        let (can_win, exit) = (search.can_win(), self.exit.unwrap_or(self.start));
        let is_missed = |&room: &_| !self.is_hidden(room) && !search.is_reached[puzzle.areas[room]];
        let loss = match can_win.iter().position(|can_win| !can_win) {
            Some(0) => search.loss(Outcome::Unwinnable, 0, exit, graph),
            Some(state) => search.loss(Outcome::Stuck, state, exit, graph),
            None => match self.rooms().find(is_missed) {
                Some(room) => search.loss(Outcome::Unreached, 0, room, graph),
                None => return Ok(()),
            },
        };
        Err(Trap::Lost(Box::new(loss)))
    }

    /// Whether the rule by which `place_keys` works is proof enough: no link leads one way between two areas, and the
    /// planner has neither placed a key itself nor counted out the carried ones.
    pub(super) fn is_safe_by_rule(&self, graph: &RoomGraph, given: usize) -> bool {
        let is_spent = |key: KeyId| self.keys[key].kind == KeyKind::Spent;
        self.pickups[..given].iter().all(|pickup| !is_spent(pickup.key))
            && self.keys.iter().all(|key| key.count.is_none())
            && Puzzle::new(self, graph).gates.iter().all(|gate| gate.way == Way::Both)
    }
}

impl State {
    fn has(&self, bit: usize) -> bool {
        self.bits[bit / 64] >> (bit % 64) & 1 == 1
    }

    fn set(&mut self, bit: usize) {
        self.bits[bit / 64] |= 1 << (bit % 64);
    }
}

/// What a player in one state has and can do.
struct View {
    held: IndexVec<KeyId, u32>,
    ahead: Walk,
    /// The ways that lead back to the player. Without drops, all do.
    back: Option<Walk>,
}

impl View {
    fn roams(&self, area: AreaId) -> bool {
        self.ahead.reaches(area) && self.back.as_ref().is_none_or(|back| back.reaches(area))
    }
}

impl Puzzle<'_> {
    fn bit(&self, gate: GateId) -> usize {
        self.pickups.len() + gate.index()
    }

    fn is_passable(&self, gate: GateId, state: &State, held: &IndexVec<KeyId, u32>) -> bool {
        let barrier = self.gates[gate];
        if barrier.latches() { state.has(self.bit(gate)) } else { barrier.key.is_none_or(|key| held[key] > 0) }
    }

    fn view(&self, state: &State) -> View {
        let mut held: IndexVec<KeyId, u32> = self.mission.keys.iter().map(|key| key.count.unwrap_or(0)).collect();
        for (index, &(_, key)) in self.pickups.iter().enumerate() {
            held[key] += u32::from(state.has(index));
        }
        for (id, gate) in self.gates.iter_enumerated() {
            if let Some(key) = gate.key.filter(|_| gate.spends && state.has(self.bit(id))) {
                held[key] -= 1;
            }
        }
        let walk = |end: usize| {
            self.graph.walk_directed(state.area, |gate, from| {
                self.is_passable(gate, state, &held)
                    && (self.gates[gate].way != Way::OneWay || self.graph.ends[gate][end] == from)
            })
        };
        let (ahead, back) = (walk(0), self.has_drops.then(|| walk(1)));
        View { held, ahead, back }
    }

    fn moves(&self, state: &State, view: &View) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, pickup) in self.pickups.iter().enumerate() {
            // It makes no difference which of two like keys in one area is taken.
            let is_twin = |other: &Move| matches!(*other, Move::Take(other) if self.pickups[other] == *pickup);
            if !state.has(index) && view.roams(pickup.0) && !moves.iter().any(is_twin) {
                moves.push(Move::Take(index));
            }
        }
        for (id, gate) in self.gates.iter_enumerated() {
            let [near, far] = self.graph.ends[id].map(|area| view.roams(area));
            if self.is_passable(id, state, &view.held) {
                moves.extend((near && !far).then_some(Move::Drop(id)));
            } else if gate.latches() && gate.key.is_none_or(|key| view.held[key] > 0) {
                moves.extend((near || (far && gate.way == Way::Both)).then_some(Move::Open(id, usize::from(!near))));
            }
        }
        moves
    }

    fn make(&self, choice: Move, state: &mut State) {
        match choice {
            Move::Take(pickup) => state.set(pickup),
            Move::Open(gate, _) => state.set(self.bit(gate)),
            Move::Drop(gate) => state.area = self.graph.ends[gate][1],
        }
    }

    /// Whether every play comes to this move sooner or later, and is no worse off for it. After a drop, a player may
    /// regret even a key left lying, so no move is sure where there are drops.
    fn is_sure(&self, choice: Move, state: &State, view: &View) -> bool {
        let Move::Open(gate, _) = choice else { return !self.has_drops };
        let gate = self.gates[gate];
        let has_enough = |key: KeyId| {
            let shut =
                self.gates.iter_enumerated().filter(|&(id, other)| other.key == gate.key && !state.has(self.bit(id)));
            view.held[key] as usize >= shut.count()
        };
        !self.has_drops && !gate.is_optional && (!gate.spends || gate.key.is_some_and(has_enough))
    }
}

impl<'a> Search<'a> {
    fn run(puzzle: &'a Puzzle<'a>) -> Result<Self, Trap> {
        let (states, ids, origins, next, is_won) = Default::default();
        let is_reached = puzzle.graph.per_room(false);
        let mut search = Self { puzzle, states, ids, origins, next, is_won, is_reached, steps: 0 };
        let bits = smallvec![0; (puzzle.pickups.len() + puzzle.gates.len()).div_ceil(64)];
        search.arrive(State { area: puzzle.areas[puzzle.mission.start], bits }, None)?;
        while search.next.len() < search.states.len() {
            search.expand(search.next.len())?;
        }
        Ok(search)
    }

    fn view(&mut self, state: &State) -> Result<View, Trap> {
        self.steps += STATE_STEPS + (self.puzzle.graph.room_count() + self.puzzle.gates.len()) as u64;
        if self.steps > limits::SOLVER_STEPS { Err(Trap::TooComplex) } else { Ok(self.puzzle.view(state)) }
    }

    /// Makes the moves that are sure, and gives the id of the state that results.
    fn arrive(&mut self, mut state: State, origin: Option<(usize, Move)>) -> Result<usize, Trap> {
        let puzzle = self.puzzle;
        loop {
            if let Some(&id) = self.ids.get(&state) {
                return Ok(id);
            }
            let view = self.view(&state)?;
            let mut sure = if puzzle.has_drops { Vec::new() } else { puzzle.moves(&state, &view) };
            sure.retain(|&choice| puzzle.is_sure(choice, &state, &view));
            if sure.is_empty() {
                state.area = puzzle.graph.rooms().find(|&area| view.roams(area)).unwrap_or(state.area);
                break;
            }
            sure.into_iter().for_each(|choice| puzzle.make(choice, &mut state));
        }
        Ok(*self.ids.entry(state.clone()).or_insert_with(|| {
            self.states.push(state);
            self.origins.push(origin);
            self.states.len() - 1
        }))
    }

    fn expand(&mut self, id: usize) -> Result<(), Trap> {
        let (puzzle, state) = (self.puzzle, self.states[id].clone());
        let view = self.view(&state)?;
        self.is_won.push(view.ahead.reaches(puzzle.areas[puzzle.mission.exit.unwrap_or(puzzle.mission.start)]));
        if !puzzle.gates.iter_enumerated().any(|(gate, barrier)| barrier.is_secret && state.has(puzzle.bit(gate))) {
            view.ahead.order.iter().for_each(|&area| self.is_reached[area] = true);
        }
        let mut moves = puzzle.moves(&state, &view);
        if puzzle.is_monotone() {
            // All that is left to learn is which rooms the keys from elsewhere lead to, and any order will tell.
            moves.retain(|&choice| matches!(choice, Move::Open(gate, _) if !puzzle.gates[gate].is_secret));
            moves.truncate(1);
        }
        let mut next = SmallVec::new();
        for choice in moves {
            let mut after = state.clone();
            puzzle.make(choice, &mut after);
            let is_optional = matches!(choice, Move::Open(gate, _) if puzzle.gates[gate].is_optional);
            next.push((self.arrive(after, Some((id, choice)))? as u32, !is_optional));
        }
        self.next.push(next);
        Ok(())
    }

    /// For each state, whether moves that a player can count on lead from it to the exit.
    fn can_win(&self) -> Vec<bool> {
        let mut before = vec![SmallVec::<[u32; 4]>::new(); self.states.len()];
        for (id, next) in (0..).zip(&self.next) {
            next.iter().filter(|(_, is_sure)| *is_sure).for_each(|&(after, _)| before[after as usize].push(id));
        }
        let mut can_win = vec![false; self.states.len()];
        let mut open: Vec<u32> = (0..).zip(&self.is_won).filter(|(_, is_won)| **is_won).map(|(id, _)| id).collect();
        while let Some(id) = open.pop() {
            if !std::mem::replace(&mut can_win[id as usize], true) {
                open.extend(&before[id as usize]);
            }
        }
        can_win
    }
}
