//! Proves what it can of a level without trying its plays.
//!
//! An arc is *sure* if whoever stands before it can pass, whatever they did before: it is free, or they must have
//! opened it or hold its key, or can fetch a key for it. A *zone* is a set of areas that sure arcs join in every
//! direction. Larger zones make more arcs sure, so zones are merged until none grows.

use super::gates::{Arc, Chance, Gate, GateGraph, Lock, Pickup};
use super::history::{self, WaysBack};
use super::matching::Matching;
use super::work::Work;
use crate::Way;
use crate::verify::digraph::Lists;
use crate::verify::sets::Sets;

pub(super) struct Zones<'a> {
    graph: &'a GateGraph,
    arcs: Vec<Arc>,
    is_sure: Vec<bool>,
    /// Whether each lock of a spent key was found a copy of its own, by key.
    is_matched: Vec<bool>,
    /// The zone of each area, which is numbered as one of its areas.
    zone_of: Vec<usize>,
    ways_back: WaysBack,
}

impl<'a> Zones<'a> {
    /// `arcs` are those of the graph's flood, in whose order most levels need one round.
    pub fn of(graph: &'a GateGraph, arcs: Vec<Arc>) -> Self {
        let (work, zone_of) = (Work::default(), Vec::from_iter(0..graph.areas));
        let (is_sure, ways_back) = (history::surely_open(graph, &arcs), WaysBack::of(graph, &arcs, &zone_of, &work));
        let mut zones = Self { graph, arcs, is_sure, is_matched: vec![false; graph.keys.len()], zone_of, ways_back };
        let mut sets = Sets::new(graph.areas);
        // A round looks at each area and arc some times over.
        while work.spend(8 * (graph.areas + zones.arcs.len() + graph.pickups.len())) {
            zones.find_sure_arcs(&mut sets, &work);
            for (zone, other) in zones.sure_ways().components().into_iter().enumerate() {
                sets.join(zone as u32, other as u32);
            }
            let merged = Vec::from_iter((0..graph.areas).map(|area| sets.root(area as u32) as usize));
            if merged == zones.zone_of {
                break;
            }
            zones.ways_back = WaysBack::of(graph, &zones.arcs, &merged, &work);
            zones.zone_of = merged;
        }
        zones
    }

    /// Merges a zone into the one before it as soon as a sure arc leads there, so a row of locks takes one pass.
    fn find_sure_arcs(&mut self, sets: &mut Sets, work: &Work) {
        let Self { graph, arcs, is_sure, is_matched, zone_of, ways_back } = self;
        let (locks, sides) = spent_locks(graph, arcs, zone_of);
        let copies =
            Lists::new(graph.keys.len(), graph.pickups.iter().map(|pickup| [pickup.key, zone_of[pickup.area]]));
        let carries_enough = |key: usize| graph.keys[key].carried >= locks[key].len().max(1);
        let matching = |key: usize| {
            let carried = (zone_of[graph.start], graph.keys[key].carried.min(locks[key].len()));
            let copies = copies[key].iter().map(|&zone| (zone, 1)).chain([carried]);
            let is_needed = !locks[key].is_empty();
            is_needed.then(|| Matching::complete(&locks[key], copies, &sides, &ways_back.zones, work))?
        };
        let mut matchings = Vec::from_iter((0..graph.keys.len()).map(matching));
        for (key, matching) in matchings.iter().enumerate() {
            is_matched[key] |= graph.keys[key].is_spent && (matching.is_some() || carries_enough(key));
        }

        for (&Arc { gate, from, to, is_return }, is_sure) in arcs.iter().zip(is_sure) {
            let here = sets.root(from as u32);
            let mut is_here = |zone: usize| sets.root(zone as u32) == here;
            if is_return || is_here(to) {
                continue;
            }
            *is_sure = *is_sure
                || match graph.gates[gate].lock {
                    Lock::Free => true,
                    Lock::Optional(_) => false,
                    Lock::Key(key) if carries_enough(key) => true,
                    Lock::Key(key) if graph.keys[key].is_spent => matchings[key].as_mut().is_some_and(|matching| {
                        is_here(matching.source(gate)) || matching.can_serve_from(gate, zone_of[from])
                    }),
                    Lock::Key(key) => work.spend(copies[key].len()) && copies[key].iter().any(|&zone| is_here(zone)),
                };
            if *is_sure && ways_back.zones[zone_of[to]].is_some_and(is_here) {
                sets.join(from as u32, to as u32);
            }
        }
    }

    /// The zones that a player can surely get to from each zone.
    fn sure_ways(&self) -> Lists {
        let arcs = self.arcs.iter().zip(&self.is_sure).filter(|&(_, &is_sure)| is_sure);
        let ways_back = self.ways_back.zones.iter().enumerate().filter_map(|(zone, &back)| Some([zone, back?]));
        Lists::new(self.graph.areas, arcs.map(|(arc, _)| self.ends(arc)).chain(ways_back))
    }

    fn ends(&self, arc: &Arc) -> [usize; 2] {
        [self.zone_of[arc.from], self.zone_of[arc.to]]
    }

    /// Whether a player may leave a key where they cannot fetch it.
    pub fn has_drops(&self) -> bool {
        !self.ways_back.drops.is_empty()
    }

    /// Whether no play gets stuck. A player can always go back to where their last drop ended, or else to the start.
    pub fn proves_safe(&self) -> bool {
        let wins = self.sure_ways().reversed().reach([self.zone_of[self.graph.exit]]);
        let landings = self.ways_back.drops.iter().map(|&id| self.arcs[id].to);
        landings.chain([self.graph.start]).all(|area| wins[self.zone_of[area]])
    }

    /// Areas that some play reaches: one that goes straight there, and takes each key in the zones on its way.
    pub fn reached(&self, work: &Work) -> Vec<bool> {
        let Self { graph, arcs, zone_of, .. } = self;
        let leaving = Lists::new(graph.areas, arcs.iter().enumerate().map(|(id, arc)| [zone_of[arc.from], id]));
        let lying = Lists::new(graph.areas, graph.pickups.iter().map(|pickup| [zone_of[pickup.area], pickup.key]));
        let has_key = |key: usize, zone: usize, entries: &[Option<usize>]| {
            let (mut found, mut used) = (graph.keys[key].carried, 0);
            for zone in std::iter::successors(Some(zone), |&zone| entries[zone].map(|id| zone_of[arcs[id].from])) {
                if !work.spend(1 + lying[zone].len()) {
                    return false;
                }
                found += lying[zone].iter().filter(|&&other| other == key).count();
                used += usize::from(entries[zone].is_some_and(|id| graph.spent_at(arcs[id].gate) == Some(key)));
            }
            found > used
        };
        let (mut is_reached, mut entries) = (vec![false; graph.areas], vec![None; graph.areas]);
        let mut queue = std::collections::VecDeque::from([zone_of[graph.start]]);
        is_reached[zone_of[graph.start]] = true;
        while let Some(zone) = queue.pop_front() {
            for &id in &leaving[zone] {
                let Arc { gate, to, is_return, .. } = arcs[id];
                // The copies of a matched key may have gone to the locks inside a zone.
                let opens = || matches!(graph.gates[gate].lock, Lock::Key(key) if !self.is_matched[key] && has_key(key, zone, &entries));
                if !is_reached[zone_of[to]] && (self.is_sure[id] || !is_return && opens()) {
                    (is_reached[zone_of[to]], entries[zone_of[to]]) = (true, Some(id));
                    queue.push_back(zone_of[to]);
                }
            }
        }
        zone_of.iter().map(|&zone| is_reached[zone]).collect()
    }

    /// The level with each zone as one area. If no play of that gets stuck, none of the level does.
    pub fn remainder(&self) -> GateGraph {
        let Self { graph, zone_of, .. } = self;
        let mut gates = Vec::new();
        for gate in &graph.gates {
            let is_matched = matches!(gate.lock, Lock::Key(key) if self.is_matched[key]);
            let lock = if is_matched { Lock::Optional(Chance::Key) } else { gate.lock };
            gates.push(Gate { ends: gate.ends.map(|area| zone_of[area]), lock, ..*gate });
        }
        for (arc, _) in self.arcs.iter().zip(&self.is_sure).filter(|&(_, &is_sure)| is_sure) {
            let gate = graph.gates[arc.gate];
            if matches!(gate.lock, Lock::Key(key) if self.is_matched[key] || !graph.keys[key].is_spent) {
                gates.push(Gate { ends: self.ends(arc), way: Way::OneWay, lock: Lock::Free, ..gate });
            }
        }
        let pickups = graph.pickups.iter().map(|&pickup| Pickup { area: zone_of[pickup.area], ..pickup }).collect();
        let (start, exit) = (zone_of[graph.start], zone_of[graph.exit]);
        GateGraph { areas: graph.areas, start, exit, gates, keys: graph.keys.clone(), pickups }
    }
}

/// The locks in reach of each spent key, and the zones that a player who opens a gate can then walk between.
fn spent_locks(graph: &GateGraph, arcs: &[Arc], zone_of: &[usize]) -> (Lists, Vec<[usize; 2]>) {
    let (mut locks, mut sides) = (Vec::new(), vec![None; graph.gates.len()]);
    for arc in arcs {
        if let Some(key) = graph.spent_at(arc.gate).filter(|_| sides[arc.gate].is_none()) {
            let far = if graph.gates[arc.gate].way == Way::OneWay { arc.from } else { arc.to };
            sides[arc.gate] = Some([zone_of[arc.from], zone_of[far]]);
            locks.push([key, arc.gate]);
        }
    }
    (Lists::new(graph.keys.len(), locks), sides.into_iter().map(Option::unwrap_or_default).collect())
}
