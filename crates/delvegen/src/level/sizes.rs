//! Gives special rooms the sizes that their tables ask for, where the planner has only left space for them.

use crate::ids::{LinkId, RoomId};
use crate::plan::{Outline, Plan, PlannedRoom, Routing};
use crate::room_graph::RoomGraph;
use crate::rules::Special;
use crate::{Brief, Point, Rect};

/// Whether a room can be given another box. One whose floor is settled cannot, nor one with a door on a fixed lane.
fn is_resizable(plan: &Plan, graph: &RoomGraph, room: RoomId) -> bool {
    let is_fixed =
        |&link: &LinkId| matches!(plan.links[link].routing, Routing::Along(_) | Routing::Bent(_) | Routing::Drawn);
    plan.rooms[room].outline == Outline::Open && !graph.links(room).iter().any(is_fixed)
}

/// 0 if the room can have the size that was drawn for `special`, and 1 if it can have only another that its table allows.
/// `graph` is of all the plan's links.
pub(super) fn rank(plan: &Plan, graph: &RoomGraph, room: RoomId, special: Special, brief: &Brief<'_>) -> Option<u32> {
    let (Some(drawn), Some(sizes)) = (special.size, &brief.role(special).sizes) else { return Some(0) };
    let PlannedRoom { bounds, space, .. } = plan.rooms[room];
    if is_resizable(plan, graph, room) {
        return sizes.fit(space.size()).then_some(u32::from(!space.holds(drawn)));
    }
    let is_too_long = bounds.width.max(bounds.height) > sizes.longest;
    (sizes.fit(bounds.size()) && plan.rooms[room].stamp().is_none()).then_some(u32::from(is_too_long))
}

/// Resizes each such room that has been placed.
pub(super) fn apply(plan: &mut Plan, graph: &RoomGraph, brief: &Brief<'_>) {
    for room in plan.mission.rooms() {
        let special = plan.mission.room(room).special.filter(|_| is_resizable(plan, graph, room));
        let wish = special.and_then(|special| special.size.zip(brief.role(special).sizes.as_ref()));
        let Some((drawn, sizes)) = wish else { continue };
        let PlannedRoom { bounds, space, is_cavern, .. } = plan.rooms[room];
        let size = sizes.snap(Point::new(drawn.x.min(space.width), drawn.y.min(space.height)), space.size());
        plan.rooms[room] =
            PlannedRoom { is_cavern, ..PlannedRoom::new(Rect::around(bounds.centre(), size, space), space) };
        for &link in graph.links(room) {
            if plan.links[link].routing == Routing::InLine {
                plan.links[link].routing = Routing::Any;
            }
        }
    }
}
