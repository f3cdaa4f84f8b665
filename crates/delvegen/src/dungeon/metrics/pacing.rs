//! The metrics of the winning walk.

use std::collections::{BTreeMap, BTreeSet};

use super::share;
use crate::dungeon::play::Progress;
use crate::ids::LinkId;
use crate::{Dungeon, Found};

pub(super) fn optional_rooms(dungeon: &Dungeon) -> usize {
    let entered: BTreeSet<u32> = dungeon.derived.winning_walk(dungeon).iter().map(|stop| stop.room.raw()).collect();
    dungeon.rooms().filter(|room| !room.is_hidden() && !entered.contains(&room.id())).count()
}

pub(super) fn backtracking(dungeon: &Dungeon) -> u64 {
    let links = dungeon.derived.winning_walk(dungeon).iter().filter_map(|stop| stop.entry);
    // The links of a fork are all one passage.
    let passages = &dungeon.derived.ways(dungeon).passages;
    let ways: BTreeSet<Result<u32, LinkId>> =
        links.clone().map(|link| passages.get(link).copied().ok_or(link)).collect();
    let moves = links.count();
    share(moves - ways.len(), moves)
}

/// Of the locks that the walk opens with keys from this level, the share that it first meets, on either side, without
/// a key for them. A key in the same room is had first.
pub(super) fn locks_seen_first(dungeon: &Dungeon) -> u64 {
    let (graph, links) = (&dungeon.derived.ways(dungeon).graph, dungeon.derived.links(dungeon));
    let (mut progress, mut lacked_key) = (Progress::new(dungeon), BTreeMap::new());
    for stop in dungeon.derived.winning_walk(dungeon) {
        if let Some(link) = stop.entry {
            links.pass(link, graph.across(link, stop.room), &mut progress);
        }
        for (entity, key) in links.pickups(dungeon, stop.room).filter(|(entity, _)| stop.takes.contains(&entity.id())) {
            progress.take(entity, key);
        }
        for gate in graph.links(stop.room).iter().flat_map(|&link| links.gates(link, stop.room)) {
            if let Some(key) = gate.key.filter(|key| key.found == Found::Here) {
                lacked_key.entry(gate.id).or_insert(progress.count(key.name) == 0);
            }
        }
    }
    lacked_key.retain(|&gate, _| progress.has_opened(gate));
    share(lacked_key.values().filter(|&&lacked| lacked).count(), lacked_key.len())
}
