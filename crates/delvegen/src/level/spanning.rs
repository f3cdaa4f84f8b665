//! Kruskal's spanning tree over a plan's links, joining two sets of rooms only once their corridor has been dug.

use crate::ids::{LinkId, RoomId};
use crate::mission::Mission;
use crate::plan::{Plan, Routing};
use crate::route::Effort;
use crate::sets::Sets;

/// Joins the rooms that the mission's own links leave apart, calling `join` to try an offered link. Ends are attached
/// last, by one link each. On failure, gives the links that would have helped.
#[inline]
pub(super) fn span(
    plan: &Plan,
    mission: &Mission,
    mut join: impl FnMut(LinkId, Effort) -> bool,
) -> Result<(), Vec<[RoomId; 2]>> {
    let mut sets = Sets::new(plan.rooms.len());
    let mut loose_ends: Vec<RoomId> = mission.described_rooms().map(|(room, _)| room).collect();
    loose_ends.retain(|&room| mission.is_end(room));
    let (ends, mut gaps) = (loose_ends.len(), plan.rooms.len() - loose_ends.len() - 1);
    let mut attached = Vec::new();
    for (link, &rooms) in mission.links.iter_enumerated() {
        // A secret link is the way into a hidden room, but no way between others.
        let is_open = !mission.is_secret(link) && !rooms.iter().any(|&room| mission.is_hidden(room));
        attached.extend(rooms.into_iter().filter(|&room| mission.is_end(room) && (is_open || mission.is_hidden(room))));
        gaps -= usize::from(is_open && mission.may_loop(rooms) && sets.merge_if(rooms, || true));
    }
    attached.sort_unstable();
    loose_ends.retain(|end| attached.binary_search(end).is_err());

    let is_loose = |room: RoomId| loose_ends.binary_search(&room).is_ok();
    for (mut missing, is_for_ends) in [(gaps, false), (loose_ends.len(), true)] {
        let serves = |[a, b]: [RoomId; 2]| match (ends > 0 && mission.is_end(a), ends > 0 && mission.is_end(b)) {
            (false, false) => !is_for_ends,
            (true, true) => false,
            (true, false) => is_for_ends && is_loose(a),
            (false, true) => is_for_ends && is_loose(b),
        };
        for (id, _) in plan.tree.iter_enumerated().skip(mission.links.len()).filter(|(_, is_in_tree)| **is_in_tree) {
            let rooms = plan.links[id].rooms;
            missing -= usize::from(missing > 0 && serves(rooms) && sets.merge_if(rooms, || join(id, Effort::Search)));
        }
        for effort in [Effort::Guess, Effort::Search] {
            for (id, link) in plan.links.iter_enumerated().skip(mission.links.len()) {
                if missing == 0 {
                    break;
                }
                let effort = if link.routing == Routing::Preferred { Effort::Search } else { effort };
                missing -= usize::from(serves(link.rooms) && sets.merge_if(link.rooms, || join(id, effort)));
            }
        }
        if missing > 0 {
            let links = plan.links.iter().map(|link| link.rooms);
            return Err(links.filter(|&[a, b]| serves([a, b]) && sets.find(a) != sets.find(b)).collect());
        }
    }
    Ok(())
}
