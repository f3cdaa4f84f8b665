//! The sockets and kinds of door marks, read from each prefab's map and its room's placement.

use std::collections::BTreeMap;

use super::{Subject, Verdict, need};
use crate::recipe::{LegendEntry, LegendTile, Prefab};
use crate::{Door, Point, Room};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let mut typed = BTreeMap::<(u32, Point), &LegendTile>::new();
    for room in subject.dungeon.rooms() {
        let (Some(prefab), Some(placement)) = (subject.prefab(room), room.placement()) else { continue };
        let (size, tiles) = typed_tiles(prefab);
        typed.extend(tiles.into_iter().map(|(at, entry)| ((room.id(), placement.tile(at, size)), entry)));
    }
    if typed.is_empty() {
        return Ok(());
    }
    for passage in subject.dungeon.passages().filter(|passage| !passage.is_inner()) {
        let mut sockets = Vec::new();
        for room in passage.rooms().filter(|room| room.prefab().is_some()) {
            // Two rooms may share one door, which then lies in the marks of both.
            let is_its = |door: &Door<'_>| opens_into(subject, *door, room);
            let Some(door) = passage.doors().find(is_its) else { continue };
            let (at, kind) = (door.bounds().corner(), door.kind());
            let entry = typed.get(&(room.id(), at));
            let is_taken = entry.is_none_or(|entry| entry.kinds.is_empty() || entry.kinds.contains(&kind));
            need!(is_taken, Recipe, at, "the door mark of room {} does not take a door that is {kind:?}", room.id());
            sockets.push((entry.and_then(|entry| entry.socket.as_deref()), at));
        }
        if let [(ours, at), (theirs, _)] = sockets[..] {
            need!(ours == theirs, Recipe, at, "a passage joins door marks whose sockets differ");
        }
    }
    Ok(())
}

fn opens_into(subject: &Subject<'_>, door: Door<'_>, room: Room<'_>) -> bool {
    let (at, step) = (door.bounds().corner(), door.facing().step());
    [at - step, at + step].into_iter().any(|at| subject.plan.room_at(at) == Some(room.id()))
}

/// The size of a prefab's map, and its tiles that have a socket or kinds.
fn typed_tiles(prefab: &Prefab) -> (Point, Vec<(Point, &LegendTile)>) {
    let typed = |symbol: char| match prefab.legend.get(&symbol) {
        Some(LegendEntry::Detailed(entry)) if entry.socket.is_some() || !entry.kinds.is_empty() => Some(entry),
        _ => None,
    };
    if !prefab.legend.keys().any(|&symbol| typed(symbol).is_some()) {
        return (Point::default(), Vec::new());
    }
    let (size, rows) = map_of(prefab);
    let mut tiles = Vec::new();
    for (y, row) in (0..).zip(&rows) {
        tiles.extend((0..).zip(row).filter_map(|(x, &symbol)| Some((Point::new(x, y), typed(symbol)?))));
    }
    (size, tiles)
}

/// The size of a prefab's map, and its rows without their indentation.
pub(super) fn map_of(prefab: &Prefab) -> (Point, Vec<Vec<char>>) {
    let lines = prefab.map.trim_start_matches('\u{FEFF}').split(['\n', '\r']).map(str::trim_end);
    let mut rows: Vec<Vec<char>> = lines.filter(|line| !line.is_empty()).map(|line| line.chars().collect()).collect();
    let is_indent = |&x: &usize| rows.iter().all(|row| row.get(x).is_some_and(|symbol| symbol.is_whitespace()));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let indent = (0..width).take_while(is_indent).count();
    rows.iter_mut().for_each(|row| drop(row.drain(..indent)));
    (Point::new((width - indent) as i32, rows.len() as i32), rows)
}
