//! Sorts rooms into styles by the tiles of their walls, so that a cave's wall never turns up in a castle's corridor.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::art::artwork::{Artwork, DrawnRoom};
use crate::art::cells::{FLIPS, Gid};
use crate::art::model::Part;

/// A room has a style if more than one in this many of its wall tiles are found there.
const SHARED: usize = 3;

/// The indices of the rooms of each style, the commonest style first.
pub(super) fn by_walls(art: &Artwork) -> Vec<Vec<usize>> {
    let walls: Vec<BTreeMap<Gid, usize>> = art.rooms.iter().map(|room| walls(art, room)).collect();
    // The rooms with the most different tiles go first, as the plainer ones are likely to be made of those.
    let mut order: Vec<usize> = (0..walls.len()).collect();
    order.sort_by_key(|&room| Reverse(walls[room].len()));
    let mut styles: Vec<(Vec<usize>, BTreeSet<Gid>)> = Vec::new();
    for room in order {
        let shared = |known: &BTreeSet<Gid>| walls[room].iter().filter(|it| known.contains(it.0)).map(|it| it.1).sum();
        let nearest =
            styles.iter().map(|(_, known)| shared(known)).enumerate().max_by_key(|&(_, count): &(_, usize)| count);
        let is_near = |&(_, count): &(usize, usize)| SHARED * count >= walls[room].values().sum::<usize>();
        let style = nearest.filter(is_near).map_or(styles.len(), |(style, _)| style);
        styles.resize_with(styles.len().max(style + 1), Default::default);
        styles[style].0.push(room);
        styles[style].1.extend(walls[room].keys());
    }
    styles.sort_by_key(|(rooms, _)| Reverse(rooms.len()));
    styles.into_iter().map(|(rooms, _)| rooms).collect()
}

/// How often each tile is the topmost on a wall beside the floor.
fn walls(art: &Artwork, room: &DrawnRoom) -> BTreeMap<Gid, usize> {
    let mut counts = BTreeMap::new();
    for at in room.bounds.points().filter(|&at| room.part(at) == Part::Wall) {
        let is_by_floor = at.neighbours().into_iter().any(|near| matches!(room.part(near), Part::Floor | Part::Taken));
        if let Some(top) = art.stacks[room.stack(at)].iter().rfind(|&&tile| is_by_floor && art.is_seen(tile)) {
            *counts.entry(top.gid & !FLIPS).or_default() += 1;
        }
    }
    counts
}
