//! The parts that locks cut a dungeon into.

use crate::{Dungeon, Room};

/// Rooms that no lock parts. A lock is a locked door or warp, or a crossing.
///
/// A room belongs to the first zone from which a player gets to it, so a shortcut or a one-way door that leads back
/// joins no zones, and a lock that can be walked around makes none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockZone<'a> {
    /// The key of each lock that it takes to get here: those on the way, and those on the way to their keys. The locks
    /// can be opened in this order, so the last is this zone's entrance. A key with several of them is listed for each.
    pub keys: Vec<&'a str>,
    /// Its rooms, hidden ones too, nearest its entrance first.
    pub rooms: Vec<Room<'a>>,
}

impl Dungeon {
    /// The zones between its locks. The start's comes first, and each comes after the one that leads to it.
    ///
    /// ```
    /// let dungeon = delvegen::Generator::new(delvegen::Recipe::preset("bsp")?)?.generate(42)?;
    /// let zones = dungeon.lock_zones();
    /// assert!(zones[0].keys.is_empty() && zones[0].rooms[0] == dungeon.start_room());
    /// # Ok::<(), delvegen::Error>(())
    /// ```
    pub fn lock_zones(&self) -> Vec<LockZone<'_>> {
        let zones = self.derived.zones(self);
        let describe = |zone: usize| LockZone {
            keys: zones.locks_before(zone).filter_map(|gate| Some(self.glossary.text(gate.key?.name))).collect(),
            rooms: zones.list[zone].rooms.iter().map(|room| Room::new(self, room.raw())).collect(),
        };
        (0..zones.list.len()).map(describe).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::{Dungeon, Generator, Recipe, Tile};

    const WITH_SECRETS: &str = "locks.count = 3\nspecial = [{ role = 'secret', place = 'hidden' }]";

    /// The rooms that a player reaches, tile by tile, who picks up every key but one.
    fn reached_without(dungeon: &Dungeon, left_lying: &str) -> BTreeSet<u32> {
        let mut held = BTreeSet::new();
        loop {
            let (mut seen, mut open) = (BTreeSet::from([dungeon.start()]), vec![dungeon.start()]);
            let is_locked = |at| dungeon.door_at(at).and_then(|door| door.key()).is_some_and(|key| !held.contains(key));
            let is_barred = |at| dungeon.tile_at(at) == Tile::Wall || is_locked(at);
            while let Some(at) = open.pop() {
                open.extend(at.neighbours().into_iter().filter(|&at| !is_barred(at) && seen.insert(at)));
            }
            let found = dungeon.entities().filter(|entity| seen.contains(&entity.position()));
            let found: BTreeSet<&str> = found.filter_map(|key| key.key()).filter(|&key| key != left_lying).collect();
            if found == held {
                return seen.into_iter().filter_map(|at| Some(dungeon.room_at(at)?.id())).collect();
            }
            held = found;
        }
    }

    #[test]
    fn a_zone_lists_exactly_the_keys_that_it_cannot_be_reached_without() {
        let mut locks = 0;
        for recipe in ["rooms.count = 16\nlocks.count = 6", "layout = 'grid'\nlocks.count = 2", WITH_SECRETS] {
            let generator = Generator::new(Recipe::parse(recipe).unwrap()).unwrap();
            for dungeon in (0..20).map(|seed| generator.generate(seed).unwrap()) {
                let zones = dungeon.lock_zones();
                assert_eq!(zones.iter().map(|zone| zone.rooms.len()).sum::<usize>(), dungeon.rooms().len());
                for key in dungeon.doors().filter_map(|door| door.key()) {
                    let free = zones.iter().filter(|zone| !zone.keys.contains(&key)).flat_map(|zone| &zone.rooms);
                    assert_eq!(free.map(|room| room.id()).collect::<BTreeSet<_>>(), reached_without(&dungeon, key));
                    locks += 1;
                }
            }
        }
        assert!(locks > 50);
    }
}
