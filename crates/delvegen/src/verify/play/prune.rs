//! Takes out of a level what has no bearing on whether a play gets stuck, so that there are fewer plays to try.

use std::collections::BTreeSet;

use super::gates::{Gate, GateGraph, Lock, Pickup};
use crate::Way;

/// Leaves out keys that open nothing, and dead ends where a player can gain and lose nothing.
pub(super) fn pruned(graph: &GateGraph) -> GateGraph {
    let is_spent = |gate: &Gate| matches!(gate.lock, Lock::Key(key) if graph.keys[key].is_spent);
    let mut gates =
        Vec::from_iter(graph.gates.iter().filter(|gate| gate.ends[0] != gate.ends[1] || is_spent(gate)).copied());
    let mut is_used = vec![false; graph.keys.len()];
    let (mut matters, mut neighbours) = (vec![false; graph.areas], vec![BTreeSet::new(); graph.areas]);
    for gate @ &Gate { ends: [a, b], way, lock, .. } in &gates {
        if let Lock::Key(key) = lock {
            is_used[key] = true;
        }
        for (area, other) in [(a, b), (b, a)] {
            matters[area] |= way == Way::OneWay || is_spent(gate);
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
