//! Lets the exit lie anywhere on a floor whose start is given.
//!
//! The exit is the deepest room, and left alone that is the one farthest across the map. On floors that each start at
//! the last one's exit, the stairs would then swap between two sides for ever. So a room is drawn as the goal, and the
//! links that cross a line between it and the start are offered last. The way to it must then wind around that line.
//!
//! ```text
//! start ─ o ─ o ─ o
//! ━━━━━━━━━━━━━●  │
//! goal ── o ─ o ─ o
//! ```

use index_vec::IndexVec;

use super::exit::could_hold;
use super::forecast::{graph_of, likely_links};
use crate::ids::{LinkId, RoomId};
use crate::mission::is_nearly_as_deep;
use crate::plan::{Plan, PlannedLink};
use crate::{Brief, Dice, Point};

/// Each costs a forecast of the level's links.
const LINES_TRIED: usize = 8;

/// Reorders the links of a plan that has left both the tree and the exit open.
pub(super) fn lead_to_a_goal(plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice) {
    let is_open =
        plan.mission.exit.is_none() && plan.mission.links.is_empty() && plan.grid.is_none() && plan.regions.is_empty();
    let is_plain = plan.tree.is_empty() && plan.doors.is_empty() && plan.routes.is_empty();
    if brief.start().is_none() || !is_open || !is_plain || brief.caution.aligns_rooms() {
        return;
    }
    let rooms = Vec::from_iter(plan.mission.rooms().filter(|&room| may_be_exit(plan, brief, room)));
    let Some(goal) = dice.pick(&rooms).map(|&room| plan.rooms[room].anchor) else { return };
    let between = plan.rooms[plan.mission.start].anchor + goal;
    let between = Point::new(between.x / 2, between.y / 2);

    let offered = plan.links.clone();
    let miss = |plan: &Plan| likely_exit(plan, brief).map_or(i32::MAX, |exit| plan.rooms[exit].anchor.distance(goal));
    let mut best = (miss(plan), offered.clone());
    for _ in 0..LINES_TRIED {
        if best.0 == 0 {
            break;
        }
        let end = Point::new(dice.between(0, plan.size.x - 1), dice.between(0, plan.size.y - 1));
        let crosses = |link: &PlannedLink| crosses_ray(link.rooms.map(|room| plan.rooms[room].anchor), end, between);
        let (late, mut links): (IndexVec<LinkId, _>, IndexVec<LinkId, _>) = offered.iter().copied().partition(crosses);
        links.extend(late);
        plan.links = links;
        let missed = miss(plan);
        if missed < best.0 {
            best = (missed, std::mem::take(&mut plan.links));
        }
    }
    plan.links = best.1;
}

fn may_be_exit(plan: &Plan, brief: &Brief<'_>, room: RoomId) -> bool {
    let prefabs = brief.rules.farthest().map_or(&[][..], |role| &role.prefabs);
    plan.mission.is_vacant(room) && (prefabs.is_empty() || could_hold(plan, brief, room, prefabs))
}

/// The deepest room that may be the exit, if it is deep enough.
fn likely_exit(plan: &Plan, brief: &Brief<'_>) -> Option<RoomId> {
    let is_likely = likely_links(plan, &plan.mission, brief.rules, brief.loops(plan.rooms.len()));
    let walk = graph_of(plan).walk_where(plan.mission.start, |link| is_likely[link]);
    let exit = walk.deepest_first().find(|&room| may_be_exit(plan, brief, room))?;
    is_nearly_as_deep(walk.depth(exit), walk.depth(walk.farthest())).then_some(exit)
}

/// Whether the line from `a` to `b` crosses the ray that begins at `end` and passes `through` another point.
fn crosses_ray([a, b]: [Point; 2], end: Point, through: Point) -> bool {
    let cross = |p: Point, q: Point| i64::from(p.x) * i64::from(q.y) - i64::from(p.y) * i64::from(q.x);
    let [a, b, ray] = [a, b, through].map(|point| point - end);
    let is_left = |point: Point| cross(ray, point) > 0;
    is_left(a) != is_left(b) && (cross(a, b) > 0) == is_left(b)
}
