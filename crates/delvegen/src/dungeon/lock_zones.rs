//! The parts that locked doors cut a dungeon into.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::{Door, Dungeon, Room};

/// Rooms that no locked door parts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockZone<'a> {
    /// Every key that it takes to get here: those of the locked doors on the way, and those that it takes to fetch
    /// them. Their doors can be opened in this order, so the last is the key of this zone's entrance.
    pub keys: Vec<&'a str>,
    /// Its rooms, hidden ones too, nearest its entrance first.
    pub rooms: Vec<Room<'a>>,
}

/// A way into a zone that has not been entered yet.
struct Entrance<'a> {
    room: Room<'a>,
    /// The zone that it leads out of. The start's has none.
    from: Option<usize>,
    locks: Vec<&'a str>,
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
        let keys = self.entities().filter_map(|entity| Some((entity.key()?, self.room_at(entity.position())?)));
        let key_rooms: BTreeMap<&str, Room<'_>> = keys.collect();
        let mut zone_of_room: Vec<Option<usize>> = vec![None; self.rooms().len()];
        let mut entrances = VecDeque::from([Entrance { room: self.start_room(), from: None, locks: Vec::new() }]);
        let mut zones: Vec<LockZone<'_>> = Vec::new();
        loop {
            // Doors open as a player would open them, so the zone of each key is known before the zone behind its
            // door. In an edited dungeon whose keys are out of reach, any door will do.
            let zone_of_key = |key: &str| zone_of_room[key_rooms.get(key)?.id() as usize];
            let opens = |entrance: &Entrance<'_>| entrance.locks.iter().all(|key| zone_of_key(key).is_some());
            let next = entrances.iter().position(opens).unwrap_or(0);
            let Some(Entrance { room, from, locks }) = entrances.remove(next) else { return zones };
            if zone_of_room[room.id() as usize].is_some() {
                continue;
            }
            let visited = from.into_iter().chain(locks.iter().filter_map(|key| zone_of_key(key)));
            let mut keys: Vec<&str> = visited.flat_map(|zone| zones[zone].keys.iter().copied()).collect();
            keys.extend(locks);
            let mut listed = BTreeSet::new();
            keys.retain(|&key| listed.insert(key));
            let rooms = fill_zone(room, zones.len(), &mut zone_of_room, &mut entrances);
            zones.push(LockZone { keys, rooms });
        }
    }
}

/// Gives `zone` every room that `first` reaches through no lock, and notes the locked ways out.
fn fill_zone<'a>(
    first: Room<'a>,
    zone: usize,
    zone_of_room: &mut [Option<usize>],
    entrances: &mut VecDeque<Entrance<'a>>,
) -> Vec<Room<'a>> {
    zone_of_room[first.id() as usize] = Some(zone);
    let (mut rooms, mut next) = (vec![first], 0);
    while let Some(&room) = rooms.get(next) {
        next += 1;
        for passage in room.passages() {
            for other in passage.rooms() {
                if zone_of_room[other.id() as usize].is_some() {
                    continue;
                }
                let leaves = |door: &Door<'_>| door.facing_from(room).is_some();
                let enters = |door: &Door<'_>| !leaves(door) && door.facing_from(other).is_some();
                let crossed = passage.doors().filter(leaves).chain(passage.doors().filter(enters));
                let locks: Vec<&str> = crossed.filter_map(Door::key).collect();
                if locks.is_empty() {
                    zone_of_room[other.id() as usize] = Some(zone);
                    rooms.push(other);
                } else {
                    entrances.push_back(Entrance { room: other, from: Some(zone), locks });
                }
            }
        }
    }
    rooms
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::recipe::PRESETS;
    use crate::{Dungeon, Generator, Recipe, Tile};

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
        for recipe in PRESETS.iter().map(|preset| preset.toml).chain(["rooms.count = 16\nlocks.count = 6"]) {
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
