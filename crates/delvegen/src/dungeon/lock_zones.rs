//! The parts that locked doors cut a dungeon into.

use std::collections::VecDeque;

use crate::{Door, Dungeon, Room};

/// Rooms that no locked door parts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockZone<'a> {
    /// The keys of the locked doors on the way here from the start, in the order that those doors are met.
    pub keys: Vec<&'a str>,
    /// Its rooms, hidden ones too, nearest its entrance first.
    pub rooms: Vec<Room<'a>>,
}

impl Dungeon {
    /// The zones between its locked doors. The start's comes first, and each comes after the one that leads to it.
    ///
    /// ```
    /// let dungeon = delvegen::Generator::new(delvegen::Recipe::preset("bsp")?)?.generate(42)?;
    /// let zones = dungeon.lock_zones();
    /// assert!(zones[0].keys.is_empty() && zones[0].rooms[0] == dungeon.start_room());
    /// # Ok::<(), delvegen::Error>(())
    /// ```
    pub fn lock_zones(&self) -> Vec<LockZone<'_>> {
        let mut is_zoned = vec![false; self.rooms.len()];
        let mut claim = |room: Room<'_>| !std::mem::replace(&mut is_zoned[room.id() as usize], true);
        let mut entrances = VecDeque::from([(self.start_room(), Vec::new())]);
        let mut zones = Vec::new();
        while let Some((entrance, keys)) = entrances.pop_front() {
            if !claim(entrance) {
                continue;
            }
            let (mut rooms, mut next) = (vec![entrance], 0);
            while let Some(&room) = rooms.get(next) {
                next += 1;
                for passage in room.passages() {
                    for other in passage.rooms().filter(|&other| other != room) {
                        let leaves = |door: &Door<'_>| door.facing_from(room).is_some();
                        let enters = |door: &Door<'_>| !leaves(door) && door.facing_from(other).is_some();
                        let crossed = passage.doors().filter(leaves).chain(passage.doors().filter(enters));
                        let mut needed = crossed.filter_map(Door::key).peekable();
                        if needed.peek().is_some() {
                            entrances.push_back((other, keys.iter().copied().chain(needed).collect()));
                        } else if claim(other) {
                            rooms.push(other);
                        }
                    }
                }
            }
            zones.push(LockZone { keys, rooms });
        }
        zones
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::recipe::PRESETS;
    use crate::{Dungeon, Generator, Recipe, Tile};

    /// The rooms that can be reached, tile by tile, with every key but one.
    fn reached_without(dungeon: &Dungeon, key: &str) -> BTreeSet<u32> {
        let (mut seen, mut open) = (BTreeSet::from([dungeon.start()]), vec![dungeon.start()]);
        let is_barred =
            |at| dungeon.tile_at(at) == Tile::Wall || dungeon.door_at(at).is_some_and(|d| d.key() == Some(key));
        while let Some(at) = open.pop() {
            open.extend(at.neighbours().into_iter().filter(|&at| !is_barred(at) && seen.insert(at)));
        }
        seen.into_iter().filter_map(|at| Some(dungeon.room_at(at)?.id())).collect()
    }

    #[test]
    fn a_zone_lists_exactly_the_keys_that_bar_the_way_to_it() {
        let mut locks = 0;
        for preset in PRESETS {
            let generator = Generator::new(Recipe::preset(preset.name).unwrap()).unwrap();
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
