//! The links that a plan is likely to get, by which prefabs and dead ends are placed before anything is carved.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use super::loops::{LoopGauge, rounds};
use super::spanning::span;
use crate::Direction;
use crate::ids::{LinkId, RoomId};
use crate::mission::Mission;
use crate::plan::{DoorSide, Doors, Plan, Routing};
use crate::room_graph::RoomGraph;
use crate::route::Effort;
use crate::rules::Rules;

/// All the links of a plan, and those that are likely to be dug.
pub(super) struct Forecast {
    pub graph: RoomGraph,
    pub is_likely: IndexVec<LinkId, bool>,
}

/// The doors that a room which must be a prefab may still get, and the sides that have one.
#[derive(Clone, Copy)]
struct Limit {
    doors: usize,
    is_open: [bool; 4],
}

type Limits = IndexVec<RoomId, Option<Limit>>;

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
    let likely = plan.links.iter().zip(&is_likely).filter(|(_, is_likely)| **is_likely);
    let mut gauge = LoopGauge::new(plan, rules, likely.map(|(link, _)| link.rooms));
    for least in rounds(plan, rules) {
        for (is_likely, link) in is_likely.iter_mut().zip(&plan.links) {
            if loops > 0 && !*is_likely && mission.may_loop(link.rooms) && gauge.is_long(link.rooms, least) {
                (*is_likely, loops) = (true, loops - 1);
                gauge.add(link.rooms);
            }
        }
    }
    is_likely
}

/// The spanning tree, within each room's limit of doors if that can be.
fn tree(plan: &Plan, mission: &Mission, mut limits: Option<Limits>) -> IndexVec<LinkId, bool> {
    let mut is_likely: IndexVec<LinkId, bool> =
        plan.links.indices().map(|link| link < mission.links.len_idx()).collect();
    let spanned = span(plan, mission, |link, effort| {
        let Some(limits) = &mut limits else { return !std::mem::replace(&mut is_likely[link], true) };
        let [a, b] = plan.links[link].rooms;
        let doors =
            [(a, b), (b, a)].map(|(room, other)| (room, plan.rooms[room].space.side_toward(plan.rooms[other].space)));
        // A prefab seldom has two marks in one wall, so a second door that way waits for the last round.
        let may_open = |&(room, side): &(RoomId, Direction)| {
            limits[room]
                .is_none_or(|limit| limit.doors > 0 && (effort == Effort::Search || !limit.is_open[side as usize]))
        };
        if !doors.iter().all(may_open) {
            return false;
        }
        for (room, side) in doors {
            if let Some(limit) = &mut limits[room] {
                (limit.doors, limit.is_open[side as usize]) = (limit.doors - 1, true);
            }
        }
        !std::mem::replace(&mut is_likely[link], true)
    });
    // A plan in pieces fails when it is dug, with a better message.
    if spanned.is_err() && limits.is_some() { tree(plan, mission, None) } else { is_likely }
}

/// The most doors of each room, if some that are not dead ends must be prefabs. On cells, the planner has seen to that.
fn door_limits(plan: &Plan, mission: &Mission, rules: &Rules) -> Option<Limits> {
    let limit = |room: RoomId| {
        let capacity = match mission.room(room).special {
            _ if room == mission.start && !rules.start.is_empty() => &rules.start_capacity,
            Some(special) if !rules.roles[special.role].prefabs.is_empty() => {
                return Some(Limit { doors: usize::MAX, is_open: [false; 4] });
            }
            _ if rules.only_prefabs => &rules.pool_capacity,
            _ => return None,
        };
        Some(Limit { doors: capacity.doors_in(plan.rooms[room].space)?, is_open: [false; 4] })
    };
    (plan.grid.is_none() && !rules.start_list().is_empty()).then(|| mission.rooms().map(limit).collect())
}
