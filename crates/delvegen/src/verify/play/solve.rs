//! Answers each question about a level in the cheapest way that can.

use super::gates::GateGraph;
use super::history::WaysBack;
use super::prune::pruned;
use super::search::{self, Outcome};
use super::work::Work;
use super::zones::Zones;

/// What is found, and the graph that its moves are about if any had to be searched.
pub(super) fn find_trap(graph: &GateGraph, limit: usize) -> (Outcome, Option<GateGraph>) {
    if graph.is_reversible() {
        return (Outcome::Safe, None);
    }
    let zones = Zones::of(graph, graph.flood().arcs);
    let search = |graph: &GateGraph| {
        search::find_trap(graph, if zones.has_drops() { landings(graph) } else { Vec::new() }, &Work::up_to(limit))
    };
    if zones.proves_safe() || matches!(search(&pruned(&zones.remainder())), Outcome::Safe) {
        return (Outcome::Safe, None);
    }
    // Merged zones forget which keys a player must have taken in them, so only the level itself can show a trap.
    let graph = pruned(graph);
    (search(&graph), Some(graph))
}

/// Where the one-way gates end that may have no way back.
pub(super) fn landings(graph: &GateGraph) -> Vec<usize> {
    let (arcs, areas) = (graph.flood().arcs, Vec::from_iter(0..graph.areas));
    WaysBack::of(graph, &arcs, &areas, &Work::default()).drops.into_iter().map(|id| arcs[id].to).collect()
}

/// Which of the `wanted` areas some play reaches, unless that takes too much work. The graph has no optional gates.
pub(super) fn reach(graph: &GateGraph, wanted: &[bool], limit: usize) -> Option<Vec<bool>> {
    let flood = graph.flood();
    if graph.is_reversible() {
        return Some(flood.reached);
    }
    let mut reached = Zones::of(graph, flood.arcs).reached(&Work::default());
    let is_enough =
        |reached: &[bool]| (0..graph.areas).all(|area| reached[area] || !wanted[area] || !flood.reached[area]);
    (is_enough(&reached) || search::reach(graph, &mut reached, &Work::up_to(limit), is_enough)).then_some(reached)
}
