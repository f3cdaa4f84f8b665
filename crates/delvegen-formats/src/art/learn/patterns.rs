//! Tiles that always lie side by side, as the pieces of a two-tile arch or of a repeating floor do.

use std::collections::{BTreeMap, HashMap};

use delvegen::Direction;

use crate::art::artwork::{Artwork, DrawnRoom, Stack, Tile};

/// The ways in which a level is painted, and so those in which a tile can decide the next.
pub(crate) const ONWARD: [Direction; 2] = [Direction::East, Direction::South];
/// Two tiles belong together if they are neighbours in this many of a hundred cases, for each of them.
const TOGETHER: u64 = 85;

/// For each of the [`ONWARD`] ways, the tile that must follow a tile.
pub(super) fn followers(art: &Artwork, rooms: &[&DrawnRoom]) -> [BTreeMap<Tile, Tile>; 2] {
    ONWARD.map(|way| {
        let mut stacks: HashMap<[Stack; 2], u64> = HashMap::new();
        for room in rooms {
            for at in room.bounds.points().filter(|&at| room.bounds.contains(at + way.step())) {
                *stacks.entry([room.stack(at), room.stack(at + way.step())]).or_default() += 1;
            }
        }
        let mut pairs: BTreeMap<[Tile; 2], u64> = BTreeMap::new();
        let mut totals: [BTreeMap<Tile, u64>; 2] = Default::default();
        for (pair, count) in stacks {
            let [first, second] = pair.map(|stack| &art.stacks[stack]);
            for (totals, tiles) in totals.iter_mut().zip([first, second]) {
                tiles.iter().for_each(|&tile| *totals.entry(tile).or_default() += count);
            }
            for &a in first {
                let next = second.iter().filter(|b| b.layer == a.layer && b.gid != a.gid);
                next.for_each(|&b| *pairs.entry([a, b]).or_default() += count);
            }
        }
        let is_bound = |&([a, b], count): &([Tile; 2], u64)| {
            let is_seen_enough = count > 2 || art.are_apart_by(a.gid, b.gid, way.step());
            is_seen_enough && 100 * count >= TOGETHER * totals[0][&a].max(totals[1][&b])
        };
        pairs.into_iter().filter(is_bound).map(|([a, b], _)| (a, b)).collect()
    })
}
