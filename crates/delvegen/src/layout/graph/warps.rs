//! The part of a mission that is drawn, which is all but its warps.
//!
//! Rooms that only warps lead to are held in place by a *tie*: a link that is drawn like any other, and never dug.

use index_vec::IndexVec;

use crate::ids::{LinkId, RoomId};
use crate::mission::Mission;
use crate::plan::{Plan, PlannedLink, Routing};
use crate::room_graph::RoomGraph;
use crate::sets::Sets;

/// The rooms of each link that is no warp.
pub(super) fn corridors(mission: &Mission) -> IndexVec<LinkId, [RoomId; 2]> {
    mission.links.iter_enumerated().filter(|&(link, _)| !mission.rule(link).is_warp).map(|(_, &rooms)| rooms).collect()
}

/// The mission's corridors in order, and then its ties. `most_doors` is how many links a room can have.
/// Gives a room whose part of the graph has no wall to spare for a tie.
pub(super) fn drawn_graph(mission: &Mission, most_doors: impl Fn(RoomId) -> usize) -> Result<RoomGraph, RoomId> {
    let warps: Vec<LinkId> = mission.links.indices().filter(|&link| mission.rule(link).is_warp).collect();
    let mut ends = corridors(mission);
    let mut sets = Sets::new(mission.room_count());
    for &rooms in ends.iter().filter(|_| !warps.is_empty()) {
        sets.merge_if(rooms, || true);
    }
    for warp in warps {
        if sets.merge_if(mission.links[warp], || true) {
            let graph = RoomGraph::new(mission.room_count(), ends);
            let with_wall = |room: RoomId| {
                graph.walk(room).order.into_iter().find(|&near| graph.links(near).len() < most_doors(near)).ok_or(room)
            };
            let [a, b] = mission.links[warp].map(with_wall);
            ends = graph.ends;
            ends.push([a?, b?]);
        }
    }
    Ok(RoomGraph::new(mission.room_count(), ends))
}

/// Gives the plan of a drawn graph the mission's own links in place of the drawn ones.
pub(super) fn restore(plan: &mut Plan, mission: &Mission) {
    for (link, _) in mission.ruled_links().filter(|(_, rule)| rule.is_warp) {
        plan.links.insert(link, PlannedLink { rooms: mission.links[link], routing: Routing::Any });
        // A warp has no route, but the routes after it must keep their places.
        if let Some(route) = plan.routes.get(link).cloned() {
            plan.routes.insert(link, route);
        }
    }
    plan.links.truncate(mission.links.len());
}
