//! Takes out of a level what has no bearing on whether a play gets stuck, so that there are fewer plays to try.

use std::collections::BTreeSet;

use super::gates::{Gate, GateGraph, Lock, Pickup};
use crate::Way;

/// Leaves out keys that cannot run short or open nothing, and dead ends where a player can gain and lose nothing.
pub(super) fn pruned(graph: &GateGraph) -> GateGraph {
    let graph = &without_ample_keys(graph);
    // Spending a key is a loss only if it has a lock that matters. Each such key may bring more locks into play.
    let mut is_scarce = vec![false; graph.keys.len()];
    loop {
        let mut rest = without_dead_ends(graph, &is_scarce);
        let has_lock = keys_with_locks(&rest.gates, graph.keys.len());
        let more = Vec::from_iter(graph.keys.iter().zip(&has_lock).map(|(key, &has_lock)| key.is_spent && has_lock));
        if more == is_scarce {
            rest.pickups.retain(|pickup| has_lock[pickup.key]);
            return rest;
        }
        is_scarce = more;
    }
}

/// A lock is no bar to a player who arrives with a key for every lock of its kind.
fn without_ample_keys(graph: &GateGraph) -> GateGraph {
    let mut locks = vec![0; graph.keys.len()];
    (0..graph.gates.len()).filter_map(|gate| graph.spent_at(gate)).for_each(|key| locks[key] += 1);
    let mut eased = graph.clone();
    for gate in &mut eased.gates {
        if matches!(gate.lock, Lock::Key(key) if graph.keys[key].carried >= locks[key].max(1)) {
            gate.lock = Lock::Free;
        }
    }
    eased
}

fn keys_with_locks(gates: &[Gate], keys: usize) -> Vec<bool> {
    let mut has_lock = vec![false; keys];
    for gate in gates {
        if let Lock::Key(key) = gate.lock {
            has_lock[key] = true;
        }
    }
    has_lock
}

fn without_dead_ends(graph: &GateGraph, is_scarce: &[bool]) -> GateGraph {
    let is_a_loss = |gate: &Gate| matches!(gate.lock, Lock::Key(key) if is_scarce[key]);
    let mut gates =
        Vec::from_iter(graph.gates.iter().filter(|gate| gate.ends[0] != gate.ends[1] || is_a_loss(gate)).copied());
    let is_used = keys_with_locks(&gates, graph.keys.len());
    let (mut matters, mut neighbours) = (vec![false; graph.areas], vec![BTreeSet::new(); graph.areas]);
    for gate @ &Gate { ends: [a, b], way, .. } in &gates {
        for (area, other) in [(a, b), (b, a)] {
            matters[area] |= way == Way::OneWay || is_a_loss(gate);
            neighbours[area].insert(other);
        }
    }
    let mut pickups = Vec::from_iter(graph.pickups.iter().filter(|pickup| is_used[pickup.key]).copied());
    for area in pickups.iter().map(|pickup| pickup.area).chain([graph.start, graph.exit]) {
        matters[area] = true;
    }

    let (mut is_kept, mut pending) = (vec![true; graph.areas], Vec::from_iter(0..graph.areas));
    while let Some(area) = pending.pop() {
        if !matters[area] && neighbours[area].len() <= 1 {
            is_kept[area] = false;
            if let Some(other) = neighbours[area].pop_first() {
                neighbours[other].remove(&area);
                pending.push(other);
            }
        }
    }
    let kept = Vec::from_iter((0..graph.areas).filter(|&area| is_kept[area]));
    let number = |area: usize| kept.partition_point(|&other| other < area);
    gates.retain(|gate| gate.ends.iter().all(|&area| is_kept[area]));
    gates.iter_mut().for_each(|gate| gate.ends = gate.ends.map(number));
    pickups.iter_mut().for_each(|Pickup { area, .. }| *area = number(*area));
    let (start, exit) = (number(graph.start), number(graph.exit));
    GateGraph { areas: kept.len(), start, exit, gates, keys: graph.keys.clone(), pickups }
}
