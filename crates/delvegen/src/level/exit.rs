//! Settles the exit on the passages that were really dug, which may differ from the forecast.

use super::roles::no_place;
use crate::ids::{PrefabId, RoomId};
use crate::mission::{Mission, is_nearly_as_deep};
use crate::plan::Plan;
use crate::recipe::Place;
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::Special;
use crate::{Brief, Error};

/// Past this depth, a few steps more are not worth another try at a large map, whose forecast is seldom exact.
const EXACT_DEPTH: u32 = 16;

/// Makes sure that the exit is far, that a `farthest` room is the deepest dead end, and that `main_path` rooms are on
/// the way. The exit moves only to a room that it `may_take`. `walk` is from the start.
pub(super) fn settle(
    mission: &mut Mission,
    plan: &Plan,
    brief: &Brief<'_>,
    graph: &RoomGraph,
    walk: &Walk,
    may_take: impl Fn(RoomId) -> bool,
) -> Result<(), Error> {
    let exit = mission.choose_exit(brief, walk);
    // No secret door leads into the exit's room if that can be helped.
    let may_take = |mission: &Mission, room: RoomId| {
        let has_secret = graph.links(room).iter().any(|&link| mission.is_secret(link))
            || plan.secret_links.iter().any(|link| link.rooms.contains(&room));
        !mission.is_exit_fixed && mission.may_hold_exit(room) && may_take(room) && !has_secret
    };
    match mission.room(exit).special.filter(|special| special.place == Place::Farthest) {
        Some(special) => {
            move_to_deepest_end(mission, plan, brief, graph, walk, exit, may_take);
            check_depth(mission, plan, brief, graph, walk, special)?;
        }
        None => {
            let mut deeper =
                walk.deepest_first().take_while(|&room| !is_nearly_as_deep(walk.depth(exit), walk.depth(room)));
            mission.exit = deeper.find(|&room| mission.is_vacant(room) && may_take(mission, room)).or(Some(exit));
        }
    }
    let astray = mission.off_main_path(graph, walk).and_then(|room| mission.room(room).special);
    astray.map_or(Ok(()), |special| Err(no_place(brief, brief.role(special))))
}

/// A `farthest` room with no prefabs or size of its own trades places with a deeper dead end.
fn move_to_deepest_end(
    mission: &mut Mission,
    plan: &Plan,
    brief: &Brief<'_>,
    graph: &RoomGraph,
    walk: &Walk,
    exit: RoomId,
    may_take: impl Fn(&Mission, RoomId) -> bool,
) {
    let deepest = mission.dead_ends(graph, walk).next().map_or(0, |room| walk.depth(room));
    let can_trade = |room: RoomId| {
        let has_own = mission.room(room).special.is_some_and(|special| special.stamp.is_some());
        (plan.rooms[room].stamp().is_none() || brief.rules.only_prefabs && !has_own)
            && mission.room(room).special.is_none_or(|special| special.size.is_none())
            && mission.room(room).role.is_none()
            && mission.place(room) != Some(Place::MainPath)
    };
    let is_farthest = |room: RoomId| mission.place(room) == Some(Place::Farthest);
    let found = (mission.dead_ends(graph, walk))
        .take_while(|&room| walk.depth(room) == deepest && deepest > walk.depth(exit))
        .find(|&room| may_take(mission, room) && (is_farthest(room) || (can_trade(exit) && can_trade(room))));
    let Some(room) = found else { return };
    if !is_farthest(room) {
        let [ours, theirs] = [exit, room].map(|room| mission.room(room).special);
        mission.set_special(room, ours);
        mission.set_special(exit, theirs);
    }
    mission.exit = Some(room);
}

fn check_depth(
    mission: &Mission,
    plan: &Plan,
    brief: &Brief<'_>,
    graph: &RoomGraph,
    walk: &Walk,
    special: Special,
) -> Result<(), Error> {
    let (exit, prefabs) = (mission.exit.unwrap_or(mission.start), &brief.role(special).prefabs);
    let mut deeper = mission.dead_ends(graph, walk).take_while(|&room| walk.depth(room) > walk.depth(exit));
    // A room that needs space may be a little short of the deepest, unless a deeper one could have held its prefab or is
    // as far itself.
    let slack = walk.depth(exit).saturating_sub(EXACT_DEPTH) / 4;
    let is_better = |room: RoomId| {
        let is_able = walk.depth(room) > walk.depth(exit) + slack
            && mission.room(room).special.is_none()
            && could_hold(plan, brief, room, prefabs);
        mission.place(room) == Some(Place::Farthest) || (is_able && !brief.caution.accepts_nearer_exit())
    };
    let is_excused = brief.role(special).needs_space() && !deeper.any(is_better);
    mission.too_shallow(exit, is_excused, graph, walk).map_or(Ok(()), |_| Err(no_place(brief, brief.role(special))))
}

/// Whether a room has the space for one of these prefabs.
pub(super) fn could_hold(plan: &Plan, brief: &Brief<'_>, room: RoomId, prefabs: &[PrefabId]) -> bool {
    prefabs.iter().any(|&prefab| brief.rules.prefabs.any(prefab, |stamp| plan.space(room).holds(stamp)))
}
