//! The `locks` guarantee: what the generator locks cannot be walked around.

use std::collections::BTreeSet;

use super::digraph::{Dominators, Lists};
use super::keys::{self, KeyIds};
use super::{Floorplan, Verdict, doors, need};
use crate::recipe::Layout;
use crate::{DoorKind, Dungeon, Passage, Way};

pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan, key_ids: &KeyIds<'_>) -> Verdict {
    match &dungeon.recipe().layout {
        Layout::Bsp(_)
        | Layout::Grid(_)
        | Layout::Scatter(_)
        | Layout::Caves(_)
        | Layout::Accretion(_)
        | Layout::Maze(_) => {
            keys::check_numbers(dungeon, key_ids)?;
            check_no_way_round(dungeon, plan, |_| true)
        }
        layout @ Layout::Graph(_) => {
            let own = layout.doors().filter(|door| door.kind == DoorKind::Locked || door.terrain.is_some());
            let own = BTreeSet::from_iter(own.map(|door| door.between.each_ref().map(String::as_str)));
            check_no_way_round(dungeon, plan, |passage| !is_among(passage, &own))
        }
        Layout::Flow(flow) if flow.pattern.is_empty() => check_no_way_round(dungeon, plan, |_| true),
        // A file does not say which locks are a designer's pattern's or a planner's own.
        Layout::Flow(_) | Layout::Custom => Ok(()),
    }
}

/// Whether a passage joins the rooms of one of these pairs of nodes. The last room of a run has a number after its name.
fn is_among(passage: Passage<'_>, pairs: &BTreeSet<[&str; 2]>) -> bool {
    let names = Vec::from_iter(passage.rooms().filter_map(|room| room.name()));
    let [a, b] = names[..] else { return false };
    let [a, b] = [a, b].map(|name| {
        let unnumbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
        [name, unnumbered.map_or(name, |(name, _)| name)]
    });
    a.iter().any(|&a| b.iter().any(|&b| pairs.contains(&[a, b]) || pairs.contains(&[b, a])))
}

/// A lock has no way round if it dominates what lies on one side of it. A way back out changes no dominator.
fn check_no_way_round(dungeon: &Dungeon, plan: &Floorplan, is_bound: impl Fn(Passage<'_>) -> bool) -> Verdict {
    let has_crossing = dungeon.passages.iter().any(|passage| passage.crossed_with.is_some());
    if !has_crossing && dungeon.doors.iter().all(|door| door.key.is_none()) {
        return Ok(());
    }
    // The nodes are the rooms, then the passages, then the doors.
    let passage_node = |id: u32| dungeon.rooms.len() + id as usize;
    let door_node = |id: u32| dungeon.rooms.len() + dungeon.passages.len() + id as usize;
    let mut arcs = Vec::new();
    let mut link = |[a, b]: [usize; 2], forward: bool, backward: bool| {
        arcs.extend(forward.then_some([a, b]).into_iter().chain(backward.then_some([b, a])));
    };
    for (id, door) in (0..).zip(&dungeon.doors) {
        let (leads_out, leads_in) = (door.toward != Some(door.facing.opposite()), door.toward != Some(door.facing));
        link([door.room as usize, door_node(id)], leads_out, leads_in);
        link([door_node(id), passage_node(door.passage)], leads_out, leads_in);
        if let Some(room) = plan.room_at(doors::faces(door)[1]) {
            link([passage_node(door.passage), room as usize], true, true);
        }
    }
    for warp in &dungeon.warps {
        link(warp.rooms.map(|room| room as usize), true, warp.way == Way::Both);
    }
    let graph = Lists::new(door_node(dungeon.doors.len() as u32), arcs);
    let dominators = Dominators::of(&graph, dungeon.start_room as usize);

    for door in dungeon.doors().filter(|door| door.key().is_some() && is_bound(door.passage())) {
        let sides = [door.room().id() as usize, passage_node(door.passage().id())];
        let is_only_way = sides.into_iter().any(|side| dominators.dominates(door_node(door.id()), side));
        need!(is_only_way, Locks, door.bounds().corner(), "door {} can be walked around", door.id());
    }
    for passage in dungeon.passages().filter(|&passage| passage.crossed_with().is_some() && is_bound(passage)) {
        let (id, at) = (passage.id(), passage.doors().next().map(|door| door.bounds().corner()));
        let is_only_way = passage.rooms().any(|room| dominators.dominates(passage_node(id), room.id() as usize));
        need!(is_only_way, Locks, at, "the crossing of passage {id} can be walked around");
    }
    Ok(())
}
