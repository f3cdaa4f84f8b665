//! What each key is, and where it lies.

use std::collections::{BTreeMap, BTreeSet};

use super::{Subject, Verdict, need};
use crate::recipe::Layout;
use crate::verify::keys::{locks, pickups};
use crate::{Entity, Found, KeyKind};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    check_records(subject)?;
    let Subject { dungeon, recipe, links, .. } = subject;
    // How many of each key the designer put in each room, by the room's name.
    let mut by_design = BTreeMap::<(&str, &str), usize>::new();
    for room in dungeon.rooms() {
        for key in subject.holds(room) {
            *by_design.entry((room.name().unwrap_or_default(), key)).or_default() += 1;
        }
    }
    for (link, door) in links.iter().zip(&subject.shape.doors) {
        if let Some(room) = door.and_then(|door| door.key_in.as_deref()) {
            link.keys().into_iter().for_each(|key| *by_design.entry((room, key)).or_default() += 1);
        }
    }
    let held = BTreeSet::from_iter(recipe.layout.nodes().flat_map(|node| &node.holds).map(String::as_str));
    for entity in dungeon.entities() {
        let Some(key) = entity.key() else { continue };
        check_kind(subject, entity, key)?;
        let room = subject.plan.room_at(entity.position()).and_then(|id| dungeon.room(id));
        match room.and_then(|room| by_design.get_mut(&(room.name()?, key))) {
            Some(left @ 1..) => *left -= 1,
            // A file does not say which of these keys are the generator's.
            _ if recipe.layout == Layout::Custom || subject.may_add_gates() && held.contains(key) => {}
            _ => check_role(subject, entity, key, room.map(|room| room.role()))?,
        }
    }

    // An item lies in the level although it opens nothing, unless it is left out with a node that holds it.
    let mut excused = BTreeSet::from_iter(pickups(dungeon).map(|(key, _)| key));
    excused.extend(held);
    let items = recipe.key.iter().filter(|table| table.locks.is_some_and(|locks| locks.high == 0));
    for table in items.filter(|table| table.found == Found::Here && table.kind == KeyKind::Kept) {
        need!(excused.contains(table.name.as_str()), Recipe, None, "the key {:?} is nowhere", table.name);
    }
    Ok(())
}

fn check_records(subject: &Subject<'_>) -> Verdict {
    let mut lock_counts = BTreeMap::<&str, u32>::new();
    locks(subject.dungeon).for_each(|(key, _)| *lock_counts.entry(key).or_default() += 1);
    for key in subject.dungeon.keys() {
        let (name, table) = (key.name(), subject.key_tables.get(key.name()));
        let (kind, found) = table.map(|table| (table.kind, table.found)).unwrap_or_default();
        need!(key.kind() == kind, Recipe, None, "the kind of {name:?} is not {:?}", kind.name());
        need!(key.found() == found, Recipe, None, "{name:?} should have found = {:?}", found.name());
        let wanted = table.and_then(|table| table.count).or(lock_counts.get(name).copied());
        if let Some(wanted) = wanted.filter(|_| kind == KeyKind::Spent && found == Found::Carried) {
            let count = key.count().unwrap_or(1);
            need!(count == wanted, Recipe, None, "the player carries {count} of {name:?}, not {wanted}");
        }
    }
    Ok(())
}

fn check_kind(subject: &Subject<'_>, entity: Entity<'_>, key: &str) -> Verdict {
    let table = subject.key_tables.get(key);
    let usual = if table.is_some_and(|table| table.kind == KeyKind::Switch) { "lever" } else { "key" };
    let kind = table.and_then(|table| table.entity.as_deref()).unwrap_or(usual);
    need!(entity.kind() == kind, Recipe, entity.position(), "the entity that gives {key:?} is not a {kind:?}");
    Ok(())
}

/// A key in a corridor has no role.
fn check_role(subject: &Subject<'_>, entity: Entity<'_>, key: &str, role: Option<&str>) -> Verdict {
    let (locks, table) = (&subject.recipe.locks, subject.key_tables.get(key));
    let is_in = |roles: &[String]| roles.iter().any(|listed| Some(listed.as_str()) == role);
    let roles = table.map(|table| &table.roles).filter(|roles| !roles.is_empty()).unwrap_or(&locks.roles);
    let is_avoided = is_in(&locks.avoid) || table.is_some_and(|table| is_in(&table.avoid));
    let may_lie = (roles.is_empty() || is_in(roles)) && !is_avoided;
    need!(may_lie, Recipe, entity.position(), "the key {key:?} should not lie here");
    Ok(())
}
