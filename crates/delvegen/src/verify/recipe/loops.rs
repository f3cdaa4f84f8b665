//! The loops that a layout adds to its tree: how many there are, and how long.

use std::collections::VecDeque;

use super::{Subject, Verdict, need};
use crate::Way;

pub(super) fn check(&Subject { dungeon, recipe, ref links, .. }: &Subject<'_>) -> Verdict {
    if !recipe.layout.adds_loops() {
        return Ok(());
    }
    let plain = links.iter().filter(|link| !link.is_secret() && link.way() == Way::Both);
    let joined: Vec<Vec<usize>> =
        plain.map(|link| link.rooms().iter().map(|room| room.id() as usize).collect()).collect();
    // A passage that forks does the work of one link for each room after its first.
    let count: usize = joined.iter().map(|rooms| rooms.len() - 1).sum();
    let rooms = dungeon.rooms.iter().filter(|room| !room.hidden).count();
    let (loops, most) = ((count + 1).saturating_sub(rooms), libm::round(recipe.corridors.loops * (rooms - 1) as f64));
    need!(loops as f64 <= most, Recipe, None, "the number of loops is {loops}, more than {most}");

    let Some(least) = recipe.corridors.min_loop else { return Ok(()) };
    if let Some((room, length)) = short_loop(dungeon.rooms.len(), &joined, least) {
        let at = dungeon.rooms[room].anchor;
        need!(false, Recipe, at, "a loop through room {room} has {length} rooms, fewer than {least}");
    }
    Ok(())
}

/// A room on a cycle of fewer than `least` rooms, and how many that has. `links` has the rooms of each link.
///
/// Each cycle has a last link, and is then a way between two of that link's rooms along the earlier ones.
fn short_loop(rooms: usize, links: &[Vec<usize>], least: u32) -> Option<(usize, u32)> {
    let (mut earlier, mut seen_for) = (vec![Vec::new(); rooms], vec![None; rooms]);
    for (link, joined) in links.iter().enumerate() {
        for (index, &from) in joined.iter().enumerate().skip(1) {
            // Each room comes with the number of rooms on the way to it, both ends included.
            let (mut queue, search) = (VecDeque::from([(from, 1)]), Some((link, index)));
            seen_for[from] = search;
            while let Some((room, length)) = queue.pop_front().filter(|&(_, length)| length < least) {
                if joined[..index].contains(&room) {
                    return Some((room, length));
                }
                for &next in &earlier[room] {
                    if std::mem::replace(&mut seen_for[next], search) != search {
                        queue.push_back((next, length + 1));
                    }
                }
            }
        }
        for &room in joined {
            earlier[room].extend(joined.iter().filter(|&&other| other != room));
        }
    }
    None
}
