//! Cuts a player's moves down to the real choices, so that the search has few states and loses no verdict.
//!
//! The *range* is the set of areas that the player can roam. Each rule here rests on two facts. Whoever comes back to
//! any part of a range has all of it again. And a key in hand or an open gate never bars a move.

use smallvec::SmallVec;

use super::gates::{GateGraph, Lock};
use super::moves::{Move, Player, State};

/// A number for each key.
type Counts = SmallVec<[usize; 8]>;

/// What two states have in common if they play the same.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Signature {
    /// With every pickup and gate inside the range marked as done.
    outside: State,
    /// How many of each key are in hand, and how many lie in the range.
    keys: Vec<[u32; 2]>,
}

pub(super) struct Choices<'a> {
    pub player: Player<'a>,
    /// Where each one-way gate ends that may have no way back.
    landings: Vec<usize>,
    /// The areas where a player may be cut off from the range for good. To get there they must pass one of those
    /// gates after they were last in the range, or else they could retrace their steps.
    is_beyond: Vec<bool>,
}

impl<'a> Choices<'a> {
    pub fn new(graph: &'a GateGraph, landings: Vec<usize>) -> Self {
        Self { player: Player::new(graph), landings, is_beyond: vec![false; graph.areas] }
    }

    /// Makes every move that is no choice. Gives the choices that are left, and the signature of the state by then.
    pub fn settle(&mut self, state: &mut State) -> (Vec<Move>, Signature) {
        loop {
            self.player.look_at(state);
            self.player.mark_beyond(&self.landings, &mut self.is_beyond);
            let moves = self.player.moves(state);
            let gains = self.gains(state, &moves);
            if gains.is_empty() {
                state.area = self.player.can_roam.iter().position(|&can_roam| can_roam).unwrap_or(state.area);
                return (self.worth_trying(&moves), self.signature(state, &moves));
            }
            gains.into_iter().for_each(|step| self.player.apply(state, step));
        }
    }

    /// The moves that cost nothing, and that cannot help a player who is cut off from the range.
    ///
    /// A play that gets stuck without such a move can also be played with it. If it ends where the player can walk back
    /// to the range, they could make the move then, so it saves nobody. If not, it ends beyond, where the move changes
    /// nothing before the range is reached. Either way the play is stuck all the same.
    fn gains(&self, state: &State, moves: &[Move]) -> Vec<Move> {
        let Player { graph, ref held, .. } = self.player;
        let leads_beyond = |gate: usize| graph.gates[gate].ends.iter().any(|&area| self.is_beyond[area]);
        let is_shut = |gate: usize| !state.has(self.player.gate_bit(gate));
        let (shut, shut_beyond) = (self.locks(is_shut), self.locks(|gate| is_shut(gate) && leads_beyond(gate)));
        let is_gain = |&step: &Move| match step {
            Move::Take(pickup) => shut_beyond[graph.pickups[pickup].key] == 0,
            Move::Open(gate) => {
                // A key costs nothing to a player who has one for each lock that is left.
                let is_free = graph.spent_at(gate).is_none_or(|key| held[key] >= shut[key]);
                is_free && !graph.is_optional(gate) && !leads_beyond(gate)
            }
            Move::Drop(_) => false,
        };
        moves.iter().copied().filter(is_gain).collect()
    }

    /// Leaves out twins, and keys that can wait.
    ///
    /// Like keys in the range are twins, as whoever can fetch one can always fetch the other. So are like locks inside
    /// it, which only use up a key. And a key can wait until it is needed for a lock or the player is about to leave,
    /// since until then the range only grows.
    fn worth_trying(&self, moves: &[Move]) -> Vec<Move> {
        let Player { graph, ref held, .. } = self.player;
        let may_leave = moves.iter().any(|step| matches!(step, Move::Drop(_)));
        let faced = self.locks(|gate| self.player.faces(gate));
        let mut is_tried = vec![[false; 2]; graph.keys.len()];
        let mut is_first = |key: usize, sort: usize| !std::mem::replace(&mut is_tried[key][sort], true);
        let is_worth_it = |&step: &Move| match step {
            Move::Take(pickup) => {
                let key = graph.pickups[pickup].key;
                (may_leave || held[key] == 0 && faced[key] > 0) && is_first(key, 0)
            }
            Move::Open(gate) => {
                graph.spent_at(gate).filter(|_| self.player.is_inside(gate)).is_none_or(|key| is_first(key, 1))
            }
            Move::Drop(_) => true,
        };
        moves.iter().copied().filter(is_worth_it).collect()
    }

    /// Of the twins only the numbers count, and the keys in hand tell how many of the locks are open.
    fn signature(&self, state: &State, moves: &[Move]) -> Signature {
        let player @ Player { graph, .. } = &self.player;
        let (mut outside, mut keys) = (state.clone(), Vec::from_iter(player.held.iter().map(|&held| [held as u32, 0])));
        for &step in moves {
            if let Move::Take(pickup) = step {
                keys[graph.pickups[pickup].key][1] += 1;
                outside.set(pickup);
            }
        }
        (0..graph.gates.len())
            .filter(|&gate| player.is_inside(gate))
            .for_each(|gate| outside.set(player.gate_bit(gate)));
        Signature { outside, keys }
    }

    /// How many of each key's locks are `counted`.
    fn locks(&self, counted: impl Fn(usize) -> bool) -> Counts {
        let graph = self.player.graph;
        let mut counts = Counts::from_elem(0, graph.keys.len());
        for (id, gate) in graph.gates.iter().enumerate() {
            if let Lock::Key(key) = gate.lock {
                counts[key] += usize::from(counted(id));
            }
        }
        counts
    }
}
