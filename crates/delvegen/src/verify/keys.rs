//! The `locks` guarantee, as far as it is about the list of keys and the entities that give them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Verdict, Violation, need};
use crate::{DoorKind, Dungeon, Found, KeyKind, Point};

/// The index of each key in the dungeon's list.
pub(super) type KeyIds<'a> = BTreeMap<&'a str, usize>;

/// The key and the place of each locked door and warp.
pub(super) fn locks(dungeon: &Dungeon) -> impl Iterator<Item = (&str, Point)> {
    let doors = dungeon.doors().filter_map(|door| Some((door.key()?, door.bounds().corner())));
    doors.chain(dungeon.warps().filter_map(|warp| Some((warp.key()?, warp.ends()[0]))))
}

/// The key and the place of each entity that gives one.
pub(super) fn pickups(dungeon: &Dungeon) -> impl Iterator<Item = (&str, Point)> {
    dungeon.entities().filter_map(|entity| Some((entity.key()?, entity.position())))
}

/// Checks that each key that something names is listed, once.
pub(super) fn check_list(dungeon: &Dungeon) -> Result<KeyIds<'_>, Violation> {
    let mut ids = KeyIds::new();
    for (id, key) in dungeon.keys().enumerate() {
        need!(ids.insert(key.name(), id).is_none(), Locks, None, "the key {:?} is listed twice", key.name());
    }
    for (name, at) in locks(dungeon).chain(pickups(dungeon)) {
        need!(ids.contains_key(name), Locks, at, "the key {name:?} is not listed");
    }
    for name in dungeon.passages().filter_map(|passage| passage.crossed_with()) {
        need!(ids.contains_key(name), Locks, None, "the key {name:?} of a crossing is not listed");
    }
    // The kinds of terrain are those of all floors, so only one that lies here needs its key.
    for (code, kind) in (1..=u8::MAX).zip(dungeon.terrain_kinds()) {
        if let Some(name) = kind.crossed_with.as_deref().filter(|name| !ids.contains_key(name)) {
            need!(!dungeon.terrain.contains(&code), Locks, None, "the key {name:?} of {:?} is not listed", kind.name);
        }
    }
    Ok(ids)
}

/// Checks that each key is used and found as the list says.
pub(super) fn check_uses(dungeon: &Dungeon, ids: &KeyIds<'_>) -> Verdict {
    let record = |name: &str| dungeon.keys[ids[name]];
    for (id, door) in dungeon.doors.iter().enumerate() {
        let is_locked = door.kind == DoorKind::Locked;
        need!(!is_locked || door.key.is_some(), Locks, door.at, "door {id} is locked, and names no key");
        need!(is_locked || door.key.is_none(), Locks, door.at, "door {id} names a key, and is not locked");
    }
    let mut given = BTreeSet::new();
    for entity in dungeon.entities() {
        let (Some(name), at) = (entity.key(), entity.position()) else { continue };
        need!(!entity.blocks(), Locks, at, "the key {name:?} blocks its tile");
        need!(record(name).found != Found::Elsewhere, Locks, at, "the key {name:?} lies here, and is found elsewhere");
        given.insert(name);
    }
    let mut named = given.clone();
    named.extend(dungeon.recipe().key.iter().map(|table| table.name.as_str()));
    for (name, at) in locks(dungeon) {
        need!(record(name).found != Found::Here || given.contains(name), Locks, at, "the key {name:?} is nowhere");
        named.insert(name);
    }
    for kind in dungeon.terrain_kinds() {
        if let Some(name) = kind.crossed_with.as_deref().filter(|name| ids.contains_key(name)) {
            need!(record(name).kind != KeyKind::Spent, Locks, None, "the spent key {name:?} crosses {:?}", kind.name);
            named.insert(name);
        }
    }
    for key in dungeon.keys() {
        let (name, may_count) = (key.name(), key.kind() == KeyKind::Spent && key.found() == Found::Carried);
        need!(
            may_count || key.count().is_none(),
            Locks,
            None,
            "the key {name:?} has a count, and is not spent and carried"
        );
        need!(key.found() != Found::Here || named.contains(name), Locks, None, "nothing names the key {name:?}");
    }
    Ok(())
}

/// Checks how often each key is placed and used, in a level where the generator placed them all.
pub(super) fn check_numbers(dungeon: &Dungeon, ids: &KeyIds<'_>) -> Verdict {
    let tables = BTreeSet::from_iter(dungeon.recipe().key.iter().map(|key| key.name.as_str()));
    let (mut opened, mut placed) = (vec![0; ids.len()], vec![0; ids.len()]);
    for (name, at) in locks(dungeon) {
        opened[ids[name]] += 1;
        need!(opened[ids[name]] == 1 || tables.contains(name), Locks, at, "two locks share the key {name:?}");
    }
    for (name, at) in pickups(dungeon) {
        let id = ids[name];
        placed[id] += 1;
        need!(opened[id] > 0 || tables.contains(name), Locks, at, "the key {name:?} opens nothing");
        need!(dungeon.keys[id].found == Found::Here, Locks, at, "the key {name:?} lies here, and is carried");
        need!(
            placed[id] == 1 || dungeon.keys[id].kind == KeyKind::Spent,
            Locks,
            at,
            "the key {name:?} is placed twice"
        );
    }
    for ((key, locks), copies) in dungeon.keys().zip(opened).zip(placed) {
        let is_counted = key.kind() == KeyKind::Spent && key.found() == Found::Here;
        need!(
            !is_counted || copies == locks,
            Locks,
            None,
            "{copies} of the key {:?} lie here, for {locks} locks",
            key.name()
        );
    }
    Ok(())
}
