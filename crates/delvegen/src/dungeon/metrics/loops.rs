//! The longest loop.
//!
//! The longest cycle of a graph is slow to find, and flatters a level: a row of small loops would count as one large
//! one. So each link gets the shortest loop through it, which is the detour if it were shut, and the longest of those
//! is taken. Locks and directions are ignored, and secret doors are left out.

use index_vec::IndexVec;

use crate::Dungeon;
use crate::ids::{LinkId, RoomId};
use crate::room_graph::RoomGraph;

/// Its rooms, or 0 where there is no loop.
pub(super) fn longest_loop(dungeon: &Dungeon) -> usize {
    let graph = with_passages_as_nodes(dungeon);
    let is_bridge = graph.bridges_where(RoomId::from_raw(dungeon.start_room), |_| true);

    // No link of a loop that was found can have a longer one.
    let mut is_settled = graph.per_link(false);
    let mut entries: IndexVec<RoomId, Option<LinkId>> = graph.per_room(None);
    let mut longest = 0;
    for (shut, &[first, last]) in graph.ends.iter_enumerated() {
        if is_bridge[shut] || is_settled[shut] {
            continue;
        }
        let (mut reached, mut next) = (vec![first], 0);
        while let Some(&from) = reached.get(next).filter(|_| entries[last].is_none()) {
            next += 1;
            for &link in graph.links(from).iter().filter(|&&link| !is_bridge[link] && link != shut) {
                let node = graph.across(link, from);
                if node != first && entries[node].is_none() {
                    entries[node] = Some(link);
                    reached.push(node);
                }
            }
        }
        let (mut node, mut nodes) = (last, 1);
        while let Some(link) = entries[node] {
            is_settled[link] = true;
            (node, nodes) = (graph.across(link, node), nodes + 1);
        }
        // Every other node of a loop is a room.
        longest = longest.max(nodes / 2);
        reached.into_iter().for_each(|node| entries[node] = None);
    }
    longest
}

/// The rooms, and after them a node for each passage and warp that is linked to its rooms. So a fork is no loop.
fn with_passages_as_nodes(dungeon: &Dungeon) -> RoomGraph {
    let plain = dungeon.passages().filter(|passage| !passage.is_secret() && !passage.is_inner());
    let of_passages = plain.map(|passage| &dungeon.passages[passage.id() as usize].rooms[..]);
    let (mut nodes, mut ends) = (dungeon.rooms.len(), IndexVec::new());
    for rooms in of_passages.chain(dungeon.warps.iter().map(|warp| &warp.rooms[..])) {
        ends.extend(rooms.iter().map(|&room| [RoomId::from_raw(room), RoomId::new(nodes)]));
        nodes += 1;
    }
    RoomGraph::new(nodes, ends)
}
