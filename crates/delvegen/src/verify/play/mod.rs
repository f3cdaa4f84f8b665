//! The `winnable` guarantee: no play puts the exit out of reach, and some play reaches each room.
//!
//! `areas` reads the level as a graph of areas and gates. `zones` then proves most levels safe, in time that grows
//! in step with that graph. Only where the proof falls short does `search` try every play.

mod areas;
mod choices;
mod gates;
mod history;
mod matching;
mod moves;
mod prune;
mod search;
mod solve;
mod story;
#[cfg(test)]
mod tests;
mod work;
mod zones;

use self::areas::Areas;
use self::gates::{Chance, Lock};
use self::search::Outcome;
use self::work::MOST_STEPS;
use super::interiors::has_pockets;
use super::keys::KeyIds;
use super::parts::Parts;
use super::{Floorplan, Verdict, doors, need};
use crate::recipe::Movement;
use crate::{Dungeon, Guarantee, Point, Violation};

pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan, parts: &Parts, key_ids: &KeyIds<'_>) -> Verdict {
    let areas = Areas::of(dungeon, parts, key_ids);
    let graph = &areas.graph;
    need!(graph.deciding(|_| false).flood().reached[graph.exit], Winnable, dungeon.exit, "the exit is out of reach");
    match solve::find_trap(graph, MOST_STEPS) {
        (Outcome::Safe, _) => {}
        (Outcome::Trap(moves), searched) => {
            return Err(story::trap(dungeon, searched.as_ref().unwrap_or(graph), &moves));
        }
        (Outcome::Unknown, _) => return Err(too_many_plays("no play gets stuck")),
    }

    let mut has_free_tiles = vec![false; graph.areas];
    let mut is_pocket = vec![false; parts.count()];
    let pockets = dungeon.pieces.values().flat_map(|pieces| &pieces.pockets);
    pockets.filter_map(|&at| parts.at(at)).for_each(|part| is_pocket[part] = true);
    let free_runs = || parts.free_runs().filter(|&(_, part)| !is_pocket[part]);
    free_runs().for_each(|(_, part)| has_free_tiles[areas.of_part[part]] = true);
    let reach = |opens: fn(Chance) -> bool| {
        solve::reach(&graph.deciding(opens), &has_free_tiles, MOST_STEPS)
            .ok_or_else(|| too_many_plays("some play reaches each room"))
    };
    let mut reached = reach(|chance| chance != Chance::Secret)?;
    check_rooms(dungeon, plan, |at| areas.at(at).map(|area| reached[area]))?;
    if graph.gates.iter().any(|gate| gate.lock == Lock::Optional(Chance::Secret)) {
        reached = reach(|_| true)?;
    }
    let lost = free_runs().find(|&(_, part)| !reached[areas.of_part[part]]);
    need!(lost.is_none(), Winnable, lost.map(|(at, _)| at), "a free tile is out of reach");
    check_blockers(dungeon, plan, |at| areas.at(at).is_some_and(|area| reached[area]))
}

fn too_many_plays(claim: &str) -> Violation {
    let detail =
        format!("the level has too many plays to show in {} million steps that {claim}", MOST_STEPS / 1_000_000);
    Violation::new(Guarantee::Winnable, None, detail)
}

/// Checks that the plays that use no secret door reach just the rooms that are not hidden.
/// `is_reached` has no answer for a tile that is not free.
fn check_rooms(dungeon: &Dungeon, plan: &Floorplan, is_reached: impl Fn(Point) -> Option<bool>) -> Verdict {
    let mut is_entered = vec![false; dungeon.rooms.len()];
    let warp_ends = dungeon.warps.iter().flat_map(|warp| warp.ends);
    for at in doors::outer(dungeon).iter().flat_map(doors::faces).chain(warp_ends).chain([dungeon.start]) {
        if let Some(room) = plan.room_at(at) {
            is_entered[room as usize] = is_entered[room as usize] || is_reached(at) == Some(true);
        }
    }
    for (id, (room, is_entered)) in dungeon.rooms.iter().zip(is_entered).enumerate() {
        need!(is_entered || room.hidden, Winnable, room.anchor, "room {id} is out of reach");
        need!(!is_entered || !room.hidden, Winnable, room.anchor, "room {id} is hidden, but in plain reach");
        let is_cut_off = !room.hidden && is_reached(room.anchor) == Some(false);
        need!(!is_cut_off, Winnable, room.anchor, "the anchor of room {id} is out of reach");
    }
    for passage in dungeon.passages().filter(|passage| !passage.is_secret() && !passage.is_inner()) {
        for room in passage.rooms() {
            need!(!room.is_hidden(), Winnable, room.anchor(), "hidden room {} has a plain passage", room.id());
        }
    }
    Ok(())
}

/// Checks that a player can stand beside each entity that blocks, unless it may be in a prefab's pocket.
fn check_blockers(dungeon: &Dungeon, plan: &Floorplan, is_reached: impl Fn(Point) -> bool) -> Verdict {
    let has_diagonals = dungeon.recipe().movement == Movement::EightWay;
    for entity in dungeon.entities().filter(|entity| entity.blocks()) {
        let (at, area) = (entity.position(), entity.bounds());
        let is_level_with =
            |side: &Point| (area.x..area.right()).contains(&side.x) || (area.y..area.bottom()).contains(&side.y);
        let mut around = area.grown(1).points().filter(|side| has_diagonals || is_level_with(side));
        let is_excused = || plan.room_at(at).is_some_and(|room| has_pockets(dungeon, room));
        need!(around.any(&is_reached) || is_excused(), Winnable, at, "no side of {:?} can be reached", entity.kind());
    }
    Ok(())
}
