//! The loops that a layout adds to its tree: how many there are, and how long.

use std::collections::VecDeque;

use super::{Subject, Verdict, need};
use crate::recipe::RegionOrder;
use crate::verify::breaches::is_bridge;
use crate::{Dungeon, Recipe, Way};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, links, .. } = subject;
    if !recipe.layout.adds_loops() {
        return Ok(());
    }
    let plain = links.iter().filter(|link| !link.is_secret() && link.way() == Way::Both);
    let joined: Vec<Vec<usize>> =
        plain.map(|link| link.rooms().iter().map(|room| room.id() as usize).collect()).collect();
    let regions: Vec<Option<usize>> = dungeon.rooms().map(|room| subject.region_of(room)).collect();
    // Each region is checked as a level by itself. Gives its rooms, and the loops that it may have.
    let check_region = |region: Option<usize>, Recipe { corridors, .. }: &Recipe| {
        let is_own = |room: usize| regions[room] == region;
        let rooms = (0..regions.len()).filter(|&room| is_own(room) && !dungeon.rooms[room].hidden).count();
        let own = Vec::from_iter(joined.iter().filter(|link| link.iter().copied().all(is_own)).cloned());
        // Bridges that save a walk come on top of the recipe's loops.
        let bridges = dungeon.passages.iter().filter(|it| is_own(it.rooms[0] as usize) && is_bridge(dungeon, it));
        let most = libm::round(corridors.loops * (rooms - 1) as f64) as usize + bridges.count();
        check_part(dungeon, rooms, &own, most, corridors.min_loop).map(|()| (rooms, most))
    };
    if recipe.region.is_empty() {
        return check_region(None, recipe).map(drop);
    }
    // In any order, each two regions that do not follow one another may have a loop between them.
    let count = recipe.region.len();
    let between = if recipe.region_order == RegionOrder::Any { (count - 1) * count.saturating_sub(2) / 2 } else { 0 };
    let (mut rooms, mut most) = (0, between);
    for (region, settings) in subject.regions.iter().enumerate() {
        let (own_rooms, own_most) = check_region(Some(region), settings)?;
        (rooms, most) = (rooms + own_rooms, most + own_most);
    }
    let least = subject.regions.iter().map(|region| region.corridors.min_loop).min().flatten();
    check_part(dungeon, rooms, &joined, most, least)
}

/// Checks that the `links` among so many `rooms` close at `most` so many loops, each of at `least` so many rooms.
fn check_part(dungeon: &Dungeon, rooms: usize, links: &[Vec<usize>], most: usize, least: Option<u32>) -> Verdict {
    // A passage that forks does the work of one link for each room after its first.
    let count: usize = links.iter().map(|rooms| rooms.len() - 1).sum();
    let loops = (count + 1).saturating_sub(rooms);
    need!(loops <= most, Recipe, None, "the number of loops is {loops}, more than {most}");

    let Some(least) = least else { return Ok(()) };
    if let Some((room, length)) = short_loop(dungeon.rooms.len(), links, least) {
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
