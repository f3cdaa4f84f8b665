//! The loops that a layout adds to its tree: how many there are, and how long.

use std::collections::VecDeque;

use super::{Subject, Verdict, need};
use crate::Way;

pub(super) fn check(&Subject { dungeon, recipe, ref links, .. }: &Subject<'_>) -> Verdict {
    if !recipe.layout.adds_loops() {
        return Ok(());
    }
    // A passage that forks counts as a link from its first room to each other one.
    let mut pairs = Vec::new();
    for link in links.iter().filter(|link| !link.is_secret() && link.way() == Way::Both) {
        let rooms = link.rooms();
        pairs.extend(rooms.iter().skip(1).map(|room| [rooms[0].id() as usize, room.id() as usize]));
    }
    let rooms = dungeon.rooms.iter().filter(|room| !room.hidden).count();
    let (loops, most) =
        ((pairs.len() + 1).saturating_sub(rooms), libm::round(recipe.corridors.loops * (rooms - 1) as f64));
    need!(loops as f64 <= most, Recipe, None, "the number of loops is {loops}, more than {most}");

    let Some(least) = recipe.corridors.min_loop else { return Ok(()) };
    if let Some((room, length)) = short_loop(dungeon.rooms.len(), &pairs, least) {
        let at = dungeon.rooms[room].anchor;
        need!(false, Recipe, at, "a loop through room {room} has {length} rooms, fewer than {least}");
    }
    Ok(())
}

/// A room on a cycle of fewer than `least` rooms, and how many that has.
///
/// Each cycle has a last pair, and is then a way between that pair's rooms along the earlier ones.
fn short_loop(rooms: usize, pairs: &[[usize; 2]], least: u32) -> Option<(usize, u32)> {
    let (mut earlier, mut seen_for) = (vec![Vec::new(); rooms], vec![usize::MAX; rooms]);
    for (pair, &[from, to]) in pairs.iter().enumerate() {
        // Each room comes with the number of rooms on the way to it, both ends included.
        let mut queue = VecDeque::from([(to, 1)]);
        seen_for[to] = pair;
        while let Some((room, length)) = queue.pop_front().filter(|&(_, length)| length < least) {
            if room == from {
                return Some((room, length));
            }
            for &next in &earlier[room] {
                if std::mem::replace(&mut seen_for[next], pair) != pair {
                    queue.push_back((next, length + 1));
                }
            }
        }
        earlier[from].push(to);
        earlier[to].push(from);
    }
    None
}
