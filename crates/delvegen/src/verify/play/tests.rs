//! The proof and the search, against a player who takes one step at a time on small random levels.

use std::collections::{BTreeMap, BTreeSet};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::gates::{Chance, Gate, GateGraph, Key, Lock, Pickup, Source};
use super::search::{self, Outcome};
use super::solve::{find_trap, landings, reach};
use super::work::{MOST_STEPS, Work};
use super::zones::Zones;
use crate::Way;

fn random_level(seed: u64) -> GateGraph {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |count: usize| dice.next_u32() as usize % count;
    let areas = 2 + below(6);
    let keys = Vec::from_iter((0..3).map(|_| Key { is_spent: below(2) == 0, carried: below(12).saturating_sub(9) }));
    let (mut gates, mut pickups) = (Vec::new(), Vec::new());
    for index in 1..areas + below(4) {
        let ends = if index < areas { [below(index), index] } else { [below(areas), below(areas)] };
        let way = [Way::OneWay, Way::OneWay, Way::Shortcut].get(below(if index < areas { 10 } else { 5 }));
        let lock = match below(8) {
            0 | 1 => Lock::Free,
            2 => Lock::Optional(Chance::Secret),
            _ => Lock::Key(below(3)),
        };
        if let Lock::Key(key) = lock {
            let area = [ends[0], below(ends[0] + 1), below(areas)][below(3)];
            pickups.extend((below(8) > 0).then_some(Pickup { area, key, entity: 0 }));
            pickups.extend((below(8) == 0).then_some(Pickup { area: below(areas), key, entity: 0 }));
        }
        gates.push(Gate { ends, way: way.copied().unwrap_or_default(), lock, source: Source::Door(0) });
    }
    GateGraph { areas, start: 0, exit: below(areas), gates, keys, pickups }
}

/// Whether every play can still win, and the areas that some play reaches.
fn play_by_steps(graph: &GateGraph) -> (bool, Vec<bool>) {
    // A state is an area, the pickups taken and the gates opened.
    let (first, arcs) = ((graph.start, 0_u32, 0_u32), graph.arcs());
    let (mut before, mut pending) = (BTreeMap::from([(first, Vec::new())]), vec![first]);
    while let Some(state @ (area, taken, opened)) = pending.pop() {
        let has = |key: usize| {
            let found =
                graph.pickups.iter().enumerate().filter(|(id, pickup)| pickup.key == key && taken >> id & 1 == 1);
            let used = (0..graph.gates.len()).filter(|&id| graph.spent_at(id) == Some(key) && opened >> id & 1 == 1);
            graph.keys[key].carried + found.count() > used.count()
        };
        let here = graph.pickups.iter().enumerate().filter(|(_, pickup)| pickup.area == area);
        let mut steps = Vec::from_iter(here.map(|(id, _)| ((area, taken | 1 << id, opened), true)));
        for arc in arcs.iter().filter(|arc| arc.from == area) {
            let Gate { lock, way, .. } = graph.gates[arc.gate];
            let (is_optional, is_spent) = (matches!(lock, Lock::Optional(_)), graph.spent_at(arc.gate).is_some());
            let after = opened | u32::from(is_optional || is_spent || way == Way::Shortcut) << arc.gate;
            if opened >> arc.gate & 1 == 1 {
                steps.push(((arc.to, taken, opened), true));
            } else if !arc.is_return && !matches!(lock, Lock::Key(key) if !has(key)) {
                // A player may spend a key on a door and not go through.
                steps.push(((if is_spent { area } else { arc.to }, taken, after), !is_optional));
            }
        }
        for (next, can_count_on) in steps {
            pending.extend((!before.contains_key(&next)).then_some(next));
            before.entry(next).or_default().extend(can_count_on.then_some(state));
        }
    }
    let mut pending = Vec::from_iter(before.keys().copied().filter(|state| state.0 == graph.exit));
    let mut can_win = BTreeSet::from_iter(pending.clone());
    while let Some(state) = pending.pop() {
        pending.extend(before[&state].iter().filter(|&&state| can_win.insert(state)));
    }
    let reached = (0..graph.areas).map(|area| before.keys().any(|state| state.0 == area));
    (can_win.len() == before.len(), reached.collect())
}

#[test]
fn verdicts_are_those_of_playing_step_by_step() {
    let levels = std::env::var("SOAK").map_or(2000, |count| count.parse().unwrap());
    let [mut traps, mut safe, mut proved] = [0; 3];
    for (seed, graph) in (0..levels).map(|seed| (seed, random_level(seed))) {
        let open = graph.deciding(|_| true);
        assert_eq!(
            reach(&open, &vec![true; graph.areas], MOST_STEPS),
            Some(play_by_steps(&open).1),
            "seed {seed}: {graph:?}"
        );
        if graph.deciding(|_| false).flood().reached[graph.exit] && !graph.is_reversible() {
            let is_safe = play_by_steps(&graph).0;
            assert_eq!(matches!(find_trap(&graph, MOST_STEPS).0, Outcome::Safe), is_safe, "seed {seed}: {graph:?}");
            // Few of these get past the proof, so the search is given them all by itself too.
            let searched = search::find_trap(&graph, landings(&graph), &Work::default());
            assert_eq!(matches!(searched, Outcome::Safe), is_safe, "seed {seed}: {graph:?}");
            *(if is_safe { &mut safe } else { &mut traps }) += 1;
            proved += u64::from(Zones::of(&graph, graph.flood().arcs).proves_safe());
        }
    }
    println!("{traps} traps, and {safe} safe levels of which {proved} needed no search");
    assert!(traps > levels / 10 && safe > levels / 10 && proved > safe * 9 / 10);
}
