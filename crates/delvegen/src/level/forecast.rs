//! The links that a plan is likely to get, by which prefabs and dead ends are placed before anything is carved.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use super::spanning::span;
use crate::ids::{LinkId, RoomId};
use crate::mission::Mission;
use crate::plan::{DoorSide, Doors, Plan, Routing};
use crate::room_graph::RoomGraph;
use crate::rules::Rules;

/// All the links of a plan, and those that are likely to be dug.
pub(super) struct Forecast {
    pub graph: RoomGraph,
    pub is_likely: IndexVec<LinkId, bool>,
}

impl Forecast {
    /// For a plan whose mission has all its links.
    pub fn certain(plan: &Plan) -> Self {
        Self { graph: graph_of(plan), is_likely: index_vec![true; plan.links.len()] }
    }

    /// The doors that a room is likely to need.
    pub fn doors(&self, plan: &Plan, room: RoomId) -> SmallVec<[DoorSide; 8]> {
        let has_door = |&&link: &&LinkId| self.is_likely[link] && !plan.mission.rule(link).is_warp;
        self.graph.links(room).iter().filter(has_door).map(|&link| self.door(plan, room, link)).collect()
    }

    pub fn door(&self, plan: &Plan, room: RoomId, link: LinkId) -> DoorSide {
        match plan.links[link].routing {
            Routing::Along(lane) => DoorSide::On(if self.graph.end(link, room) == 0 { lane } else { lane.reversed() }),
            Routing::Bent(index) => DoorSide::On(plan.bent_lanes[usize::from(index)].lanes[self.graph.end(link, room)]),
            _ => DoorSide::Toward(plan.rooms[room].space.side_toward(plan.rooms[self.graph.across(link, room)].space)),
        }
    }

    /// The likely links, with the gates that they are going to get.
    pub fn to_doors(&self, mission: &Mission, rules: &Rules) -> Doors {
        Doors::new(self.graph.clone(), self.is_likely.clone(), mission, rules)
    }
}

pub(super) fn graph_of(plan: &Plan) -> RoomGraph {
    RoomGraph::new(plan.rooms.len(), plan.links.iter().map(|link| link.rooms).collect())
}

/// The mission's own links, the spanning tree, and the first `loops` other links.
pub(super) fn likely_links(plan: &Plan, mission: &Mission, rules: &Rules, mut loops: usize) -> IndexVec<LinkId, bool> {
    let mut is_likely = tree(plan, mission, door_limits(plan, mission, rules));
    for (is_likely, link) in is_likely.iter_mut().zip(&plan.links) {
        if loops > 0 && !*is_likely && mission.may_loop(link.rooms) {
            (*is_likely, loops) = (true, loops - 1);
        }
    }
    is_likely
}

/// The spanning tree, within each room's limit of doors if that can be.
fn tree(plan: &Plan, mission: &Mission, mut doors_left: Option<IndexVec<RoomId, usize>>) -> IndexVec<LinkId, bool> {
    let mut is_likely: IndexVec<LinkId, bool> =
        plan.links.indices().map(|link| link < mission.links.len_idx()).collect();
    let spanned = span(plan, mission, |link, _| {
        let rooms = plan.links[link].rooms;
        if let Some(left) = &mut doors_left {
            if rooms.iter().any(|&room| left[room] == 0) {
                return false;
            }
            rooms.iter().for_each(|&room| left[room] -= 1);
        }
        !std::mem::replace(&mut is_likely[link], true)
    });
    // A plan in pieces fails when it is dug, with a better message.
    if spanned.is_err() && doors_left.is_some() { tree(plan, mission, None) } else { is_likely }
}

/// The most doors of each room, if some that are not dead ends must be prefabs. On cells, the planner has seen to that.
fn door_limits(plan: &Plan, mission: &Mission, rules: &Rules) -> Option<IndexVec<RoomId, usize>> {
    let limit = |room: RoomId| {
        let capacity = match mission.room(room).special {
            _ if room == mission.start && !rules.start.is_empty() => &rules.start_capacity,
            Some(special) if !rules.roles[special.role].prefabs.is_empty() => return usize::MAX,
            _ if rules.only_prefabs => &rules.pool_capacity,
            _ => return usize::MAX,
        };
        capacity.doors_in(plan.rooms[room].space).unwrap_or(usize::MAX)
    };
    (plan.grid.is_none() && !rules.start_list().is_empty()).then(|| mission.rooms().map(limit).collect())
}
