//! Chooses the room for each key.

use crate::Dice;
use crate::order::OrderBy;
use crate::room_graph::{NONE, RoomGraph, Walk};

/// The room for the key of each of `locks` locks, where `tier` says how many of them, in order,
/// must be open to reach a room.
///
/// A key goes behind the lock before its own, so that every lock must be opened, and at the end of
/// the longest detour there. Where the lock before is on the main path and no side room lies behind
/// it, an earlier side room serves instead.
pub(crate) fn place_keys(
    graph: &RoomGraph,
    walk: &Walk,
    exit: u32,
    locks: usize,
    tier: impl Fn(u32) -> usize,
    dice: &mut Dice,
) -> Vec<u32> {
    let mut detours = vec![NONE; graph.len()];
    walk.path_to(exit).into_iter().for_each(|room| detours[room as usize] = 0);
    let mut ranked = Vec::with_capacity(walk.order.len());
    for &room in &walk.order {
        if detours[room as usize] == NONE {
            detours[room as usize] = detours[walk.parent(room) as usize] + 1;
        }
        let appeal = match detours[room as usize] {
            0 => u32::from(walk.depth(room) > 0 && room != exit),
            detour => 2 + 2 * detour + 4 * u32::from(graph.is_leaf(room)) + dice.below(3),
        };
        ranked.push((tier(room), appeal, room));
    }
    ranked.order_by(|&item| item);
    let (mut keys, mut side_rooms) = (Vec::with_capacity(locks), Vec::new());
    let mut tiers = ranked.chunk_by(|a, b| a.0 == b.0);
    while keys.len() < locks
        && let Some([others @ .., (_, _, best)]) = tiers.next()
    {
        let is_aside = |room: &u32| detours[*room as usize] > 0;
        keys.push(if is_aside(best) { *best } else { side_rooms.pop().unwrap_or(*best) });
        side_rooms.extend(others.iter().map(|&(_, _, room)| room).filter(is_aside));
    }
    keys
}
