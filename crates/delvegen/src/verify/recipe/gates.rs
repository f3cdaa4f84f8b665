//! How many locks, crossings, shortcuts and one-way doors there are.

use std::collections::{BTreeMap, BTreeSet};

use super::links::Link;
use super::{Subject, Verdict, check_count, need};
use crate::recipe::{Layout, Span};
use crate::{DoorKind, Room, Way};

/// The locks of one key that count toward its `locks`. A room does not say which `[[special]]` table it came from,
/// so it may be in doubt whether a lock is that room's.
#[derive(Clone, Copy, Default)]
struct Tally {
    least: u32,
    most: u32,
}

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { recipe, links, .. } = subject;
    for (what, way, wanted) in [
        ("the number of shortcuts", Way::Shortcut, recipe.locks.shortcuts),
        ("the number of one-way doors", Way::OneWay, recipe.locks.one_way),
    ] {
        let count = || links.iter().filter(|link| link.way() == way).count();
        wanted.map_or(Ok(()), |wanted| check_count(what, count(), Some(allowed(subject, wanted, false))))?;
    }
    check_plain_locks(subject)?;
    check_locks_of_tables(subject)?;
    check_crossings(subject)
}

/// A count, with space for those that a planner may add unseen, or a flow's own pattern if a door `is_named` so.
fn allowed(subject: &Subject<'_>, wanted: Span<u32>, is_named: bool) -> Span<u32> {
    match subject.recipe.layout {
        Layout::Custom => Span::new(wanted.low, u32::MAX),
        Layout::Flow(_) if is_named => Span::new(wanted.low, u32::MAX),
        _ => wanted,
    }
}

/// The locks whose keys have no table.
fn check_plain_locks(subject: &Subject<'_>) -> Verdict {
    let Subject { recipe, links, .. } = subject;
    let (mut used, mut count, mut added) = (BTreeSet::new(), 0, 0);
    for (number, link) in links.iter().enumerate() {
        for key in link.keys().into_iter().filter(|key| !subject.key_tables.contains_key(key)) {
            used.insert(key);
            count += 1;
            added += usize::from(!is_locked_by_design(subject, number) && !subject.may_add_gates());
        }
    }
    check_count("the number of locks", count, recipe.locks.count)?;
    for key in recipe.locks.keys.iter().take(added) {
        need!(used.contains(key.as_str()), Recipe, None, "no lock has the key {key:?}");
    }
    Ok(())
}

fn is_locked_by_design(subject: &Subject<'_>, link: usize) -> bool {
    subject.door(link).is_some_and(|door| door.kind == DoorKind::Locked)
}

fn check_locks_of_tables(subject: &Subject<'_>) -> Verdict {
    let Subject { recipe, links, .. } = subject;
    if recipe.key.is_empty() {
        return Ok(());
    }
    let mut tallies = BTreeMap::<&str, Tally>::new();
    for (_, &link) in links.iter().enumerate().filter(|&(number, _)| !is_locked_by_design(subject, number)) {
        for key in link.keys() {
            let behind = link.rooms().into_iter().filter(|&room| subject.is_way_in(link, room));
            let claims = behind.filter_map(|room| claim(subject, room, key)).max();
            let tally = tallies.entry(key).or_default();
            tally.least += u32::from(claims.is_none());
            tally.most += u32::from(claims != Some(true));
        }
    }
    let mut named = BTreeSet::from_iter(recipe.special.iter().flat_map(|special| &special.lock));
    named.extend(recipe.terrain.iter().flat_map(|terrain| &terrain.crossed_with));
    named.extend(recipe.layout.nodes().flat_map(|node| &node.holds));
    let on_doors = BTreeSet::from_iter(recipe.layout.doors().flat_map(|door| &door.key));
    named.extend(&on_doors);
    for table in &recipe.key {
        let name = &table.name;
        let wanted = table.locks.unwrap_or(u32::from(!named.contains(name)).into());
        let Tally { least, most } = tallies.get(name.as_str()).copied().unwrap_or_default();
        need!(most >= wanted.low, Recipe, None, "the number of locks of {name:?} is {most}, not {wanted}");
        let is_few_enough = least <= allowed(subject, wanted, on_doors.contains(name)).high;
        need!(is_few_enough, Recipe, None, "the number of locks of {name:?} is {least}, not {wanted}");
    }
    Ok(())
}

/// Whether a room's own lock surely has this key, if it may have.
fn claim(subject: &Subject<'_>, room: Room<'_>, key: &str) -> Option<bool> {
    let mut locks = subject.specials(room).map(|special| special.lock.as_deref());
    let is_by_node = subject.node(room).is_some_and(|node| node.role.is_some());
    locks.clone().any(|lock| lock == Some(key)).then(|| !is_by_node && locks.all(|lock| lock == Some(key)))
}

fn check_crossings(subject: &Subject<'_>) -> Verdict {
    let Subject { recipe, links, .. } = subject;
    let mut counts = BTreeMap::<&str, (usize, Span<u32>)>::new();
    for terrain in recipe.terrain.iter().filter(|terrain| subject.is_on_this_level(terrain.levels)) {
        let Some(key) = &terrain.crossed_with else { continue };
        let is_named = recipe.layout.doors().any(|door| door.terrain.as_ref() == Some(&terrain.name));
        let more = terrain.crossings.unwrap_or(Span::new(0, u32::from(!is_named)));
        let (_, wanted) = counts.entry(key).or_default();
        let more = allowed(subject, more, is_named);
        *wanted = Span::new(wanted.low + more.low, wanted.high.saturating_add(more.high));
    }
    let is_added = |(number, _): &(usize, &Link<'_>)| subject.door(*number).is_none_or(|door| door.terrain.is_none());
    for key in links.iter().enumerate().filter(is_added).filter_map(|(_, link)| link.crossed_with()) {
        counts.entry(key).or_default().0 += 1;
    }
    for (key, (count, wanted)) in counts {
        let is_met = wanted.contains(count as u32) || recipe.layout == Layout::Custom && count >= wanted.low as usize;
        need!(is_met, Recipe, None, "the number of crossings with {key:?} is {count}, not {wanted}");
    }
    Ok(())
}
