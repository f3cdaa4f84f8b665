//! How far a player walks to win.

use std::collections::BTreeMap;

use super::flood::{Flood, Meet};
use crate::{DoorKind, Dungeon, Point, Tile};

/// A tile that matters, with the number of its key's name.
#[derive(Clone, Copy)]
enum Site {
    Lock(usize),
    Key(usize),
}

#[derive(Clone, Copy, Default)]
struct Key {
    /// The last lock on the way to this key, and the last on the way to its lock. Each is 1 more
    /// than the number of that lock's key, or 0 for none.
    behind: [Option<u32>; 2],
    is_needed: bool,
    is_held: bool,
}

/// The steps of a player who knows the map, uses no secret door, and goes each time to the nearest
/// key that the way to the exit needs. None if the dungeon cannot be won.
pub(super) fn steps_to_win(dungeon: &Dungeon) -> Option<u64> {
    let (mut flood, sites) = prepare(dungeon);
    let mut keys = vec![Key::default(); dungeon.glossary.names.len()];

    // A lock cannot be walked around, so one flood through them all shows what lies behind each.
    let (mut exit_behind, mut unmet) = (None, sites.len());
    let direct = flood.spread([dungeon.start], |at, mark| {
        match sites.get(&at) {
            Some(&Site::Key(key)) => keys[key].behind[0] = Some(*mark),
            Some(&Site::Lock(key)) => {
                keys[key].behind[1].get_or_insert(*mark);
                *mark = key as u32 + 1;
            }
            None => {}
        }
        unmet -= usize::from(sites.contains_key(&at));
        exit_behind = exit_behind.or((at == dungeon.exit).then_some(*mark));
        if exit_behind.is_some_and(|lock| lock == 0 || unmet == 0) { Meet::Finish } else { Meet::Pass }
    });
    let mut locks = match exit_behind? {
        0 => return direct.map(u64::from),
        lock => vec![lock],
    };
    while let Some(lock) = locks.pop() {
        if let Some(key) = lock.checked_sub(1).map(|key| &mut keys[key as usize]).filter(|key| !key.is_needed) {
            key.is_needed = true;
            locks.extend(key.behind.into_iter().flatten());
        }
    }

    let (mut here, mut steps) = (dungeon.start, 0);
    loop {
        let mut has_won = false;
        steps += u64::from(flood.spread([here], |at, _| {
            (here, has_won) = (at, at == dungeon.exit);
            match sites.get(&at) {
                _ if has_won => Meet::Finish,
                Some(&Site::Lock(key)) if !keys[key].is_held => Meet::TurnBack,
                Some(&Site::Key(key)) if keys[key].is_needed && !keys[key].is_held => {
                    keys[key].is_held = true;
                    Meet::Finish
                }
                _ => Meet::Pass,
            }
        })?);
        if has_won {
            return Some(steps);
        }
    }
}

fn prepare(dungeon: &Dungeon) -> (Flood, BTreeMap<Point, Site>) {
    let mut flood = Flood::new(dungeon, |code| code != Tile::Wall as u8);
    for (code, _) in (1..=u8::MAX).zip(dungeon.terrain_kinds()).filter(|(_, kind)| kind.blocks) {
        flood.block_all(&dungeon.terrain, code);
    }
    let mut sites = BTreeMap::new();
    for entity in &dungeon.entities {
        let details = &dungeon.glossary.entities[entity.kind as usize];
        sites.extend(details.key.map(|key| (entity.at, Site::Key(key.0 as usize))));
        if details.blocks {
            flood.block(entity.at);
        }
    }
    for (door, record) in dungeon.doors().zip(&dungeon.doors) {
        match (record.kind, record.key) {
            (DoorKind::Locked, Some(key)) => sites.extend(door.tiles().map(|at| (at, Site::Lock(key.0 as usize)))),
            (DoorKind::Locked | DoorKind::Secret, _) => door.tiles().for_each(|at| flood.block(at)),
            (DoorKind::Open | DoorKind::Closed, _) => {}
        }
    }
    sites.keys().chain([&dungeon.exit]).for_each(|&at| flood.watch(at));
    (flood, sites)
}
