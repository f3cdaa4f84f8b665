//! What is known of a player's past from where they stand.

use super::gates::{Arc, GateGraph, Lock};
use super::work::Work;
use crate::Way;
use crate::verify::digraph::{Dominators, Lists};

/// For each arc, whether whoever stands before it has passed its gate, or another with the same kept key.
pub(super) fn surely_open(graph: &GateGraph, arcs: &[Arc]) -> Vec<bool> {
    // The nodes are the areas, and then the gates.
    let node = |gate: usize| graph.areas + gate;
    let steps = arcs.iter().filter(|arc| !arc.is_return);
    let steps = steps.flat_map(|arc| [[arc.from, node(arc.gate)], [node(arc.gate), arc.to]]);
    let dominators = Dominators::of(&Lists::new(node(graph.gates.len()), steps), graph.start);
    let leaving = Lists::new(graph.areas, arcs.iter().enumerate().map(|(id, arc)| [arc.from, id]));
    let kept_key = |gate: usize| match graph.gates[gate].lock {
        Lock::Key(key) if !graph.keys[key].is_spent => Some(key),
        _ => None,
    };
    // How far along the dominators' order each key is surely held.
    let mut held_until = vec![0; graph.keys.len()];
    let mut is_open = vec![false; arcs.len()];
    for (index, &here) in dominators.order.iter().enumerate() {
        if let Some(gate) = here.checked_sub(graph.areas) {
            if let Some(key) = kept_key(gate) {
                held_until[key] = held_until[key].max(dominators.spans[here].end);
            }
            continue;
        }
        for &id in &leaving[here] {
            let Arc { gate, is_return, .. } = arcs[id];
            let is_held = !is_return && kept_key(gate).is_some_and(|key| index < held_until[key]);
            is_open[id] = is_held || dominators.dominates(node(gate), here);
        }
    }
    is_open
}

/// How far a player can retrace their steps, from zone to zone.
///
/// A gate that was passed once can be passed again. So a one-way gate into a zone that the player must have been in
/// before is harmless: they can walk to the gate as they did then. Any other one-way gate is a *drop*.
pub(super) struct WaysBack {
    /// Indices into the arcs.
    pub drops: Vec<usize>,
    /// For each zone, its nearest dominator, unless a player may have come from there by a drop.
    pub zones: Vec<Option<usize>>,
}

impl WaysBack {
    /// `zone_of` has the zone of each area, which is numbered as one of its areas.
    pub fn of(graph: &GateGraph, arcs: &[Arc], zone_of: &[usize], work: &Work) -> Self {
        let ends = |id: usize| [zone_of[arcs[id].from], zone_of[arcs[id].to]];
        let between = Vec::from_iter((0..arcs.len()).filter(|&id| !arcs[id].is_return && ends(id)[0] != ends(id)[1]));
        let dominators =
            Dominators::of(&Lists::new(graph.areas, between.iter().map(|&id| ends(id))), zone_of[graph.start]);
        let onward = between.iter().copied().filter(|&id| !dominators.dominates(ends(id)[1], ends(id)[0]));
        let is_drop = |id: usize| graph.gates[arcs[id].gate].way == Way::OneWay;
        let drops = Vec::from_iter(onward.clone().filter(|&id| is_drop(id)));
        if drops.is_empty() {
            return Self { drops, zones: dominators.parents };
        }

        let entering = Lists::new(graph.areas, onward.map(|id| [ends(id)[1], id]));
        let mut last_seen_from = vec![usize::MAX; graph.areas];
        let mut may_follow_drop = |zone: usize, dominator: usize| {
            let mut pending = vec![zone];
            (last_seen_from[zone], last_seen_from[dominator]) = (zone, zone);
            while let Some(here) = pending.pop() {
                if !work.spend(entering[here].len()) || entering[here].iter().any(|&id| is_drop(id)) {
                    return true;
                }
                let before = entering[here].iter().map(|&id| ends(id)[0]);
                pending.extend(before.filter(|&before| std::mem::replace(&mut last_seen_from[before], zone) != zone));
            }
            false
        };
        let parents = dominators.parents.iter().enumerate();
        let zones = parents.map(|(zone, parent)| parent.filter(|&parent| !may_follow_drop(zone, parent))).collect();
        Self { drops, zones }
    }
}
