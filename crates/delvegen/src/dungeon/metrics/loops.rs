//! The longest loop.
//!
//! The longest cycle of a graph is slow to find, and flatters a level: a row of small loops would count as one large
//! one. So each link gets the shortest loop through it, which is the detour if it were shut, and the longest of those
//! is taken. Locks and directions are ignored, and secret doors are left out.

use index_vec::IndexVec;

use crate::Dungeon;
use crate::ids::{LinkId, RoomId};

/// Its rooms, or 0 where there is no loop.
pub(super) fn longest_loop(dungeon: &Dungeon) -> usize {
    let ways = dungeon.derived.ways(dungeon);
    let is_plain = |link| ways.passages.get(link).and_then(|&id| dungeon.passage(id)).is_none_or(|it| !it.is_secret());
    let is_bridge = ways.graph.bridges_where(RoomId::from_raw(dungeon.start_room), is_plain);
    let is_on_loop: IndexVec<LinkId, bool> =
        is_bridge.indices().map(|link| is_plain(link) && !is_bridge[link]).collect();

    // No link of a loop that was found can have a longer one.
    let mut is_settled = ways.graph.per_link(false);
    let mut entries: IndexVec<RoomId, Option<LinkId>> = ways.graph.per_room(None);
    let mut longest = 0;
    for (shut, &[first, last]) in ways.graph.ends.iter_enumerated() {
        if !is_on_loop[shut] || is_settled[shut] {
            continue;
        }
        // A passage that forks is several links, and no loop by itself.
        let is_shut =
            |link| link == shut || ways.passages.get(link).is_some_and(|id| ways.passages.get(shut) == Some(id));
        let (mut reached, mut next) = (vec![first], 0);
        while let Some(&from) = reached.get(next).filter(|_| entries[last].is_none()) {
            next += 1;
            for &link in ways.graph.links(from).iter().filter(|&&link| is_on_loop[link] && !is_shut(link)) {
                let room = ways.graph.across(link, from);
                if room != first && entries[room].is_none() {
                    entries[room] = Some(link);
                    reached.push(room);
                }
            }
        }
        let (mut room, mut rooms) = (last, 1);
        while let Some(link) = entries[room] {
            is_settled[link] = true;
            (room, rooms) = (ways.graph.across(link, room), rooms + 1);
            longest = longest.max(rooms);
        }
        reached.into_iter().for_each(|room| entries[room] = None);
    }
    longest
}
