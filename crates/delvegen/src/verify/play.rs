//! The `winnable` and `locks` guarantees.
//!
//! Locked and secret doors are gates, which cut the free tiles into zones. The dungeon is played
//! on the graph of zones and gates, so each lock adds one step and no new flood.

use super::pieces::Pieces;
use super::sets::Sets;
use super::{Floorplan, Verdict, Violation, doors, need};
use crate::dungeon::DoorRecord;
use crate::{DoorKind, Dungeon, Point};

struct Gate<'a> {
    id: usize,
    door: &'a DoorRecord,
    zones: [u32; 2],
}

/// What a player finds in a zone.
#[derive(Clone, Copy)]
enum Find {
    /// An index into the gates.
    Gate(usize),
    /// The key of this gate.
    Key(usize),
}

pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan, mut free: Vec<u8>) -> Verdict {
    let is_gate = |(_, door): &(usize, &DoorRecord)| matches!(door.kind, DoorKind::Locked | DoorKind::Secret);
    let gate_doors = dungeon.doors.iter().enumerate().filter(is_gate);
    for index in gate_doors.clone().flat_map(|(_, door)| doors::tiles(door)).filter_map(|at| dungeon.index(at)) {
        free[index] = 0;
    }
    let zones = Pieces::of(&free, dungeon.width as usize);
    // Two gates back to back are a whole passage. The seam between them is a zone with no tiles.
    let zone_count = zones.count + dungeon.passages.len();
    let sides = |door| doors::faces(door).map(|at| zones.piece_at(at).unwrap_or(zones.count as u32 + door.passage));
    let gates: Vec<Gate<'_>> = gate_doors.map(|(id, door)| Gate { id, door, zones: sides(door) }).collect();

    let mut finds = pair_keys(dungeon, &gates, &zones)?;
    for (index, gate) in gates.iter().enumerate() {
        finds.extend(gate.zones.map(|zone| (zone, Find::Gate(index))));
    }
    finds.sort_unstable_by_key(|&(zone, _)| zone);
    let explore = |secrets| explore(zones.piece_at(dungeon.start), zone_count, &gates, &finds, secrets);

    let reached = explore(false);
    check_rooms(dungeon, plan, |at| zones.piece_at(at).is_some_and(|zone| reached[zone as usize]))?;
    let reached = explore(true);
    if reached[..zones.count].contains(&false) {
        let lost = zones.runs.iter().find(|run| !reached[run.piece as usize]);
        need!(false, Winnable, lost.map(|run| run.first()), "a free tile is out of reach");
    }
    for entity in dungeon.entities().filter(|entity| entity.blocks()) {
        let at = entity.position();
        let has_side = at.neighbours().into_iter().filter_map(|at| dungeon.index(at)).any(|index| free[index] != 0);
        need!(has_side, Winnable, at, "no side of {:?} can be reached", entity.kind());
    }
    check_no_way_round(&gates, zone_count)
}

/// Checks that keys and locks pair up, and gives the zone of each key that can be picked up.
fn pair_keys(dungeon: &Dungeon, gates: &[Gate<'_>], zones: &Pieces) -> Result<Vec<(u32, Find)>, Violation> {
    let names = &dungeon.glossary;
    let locks = gates.iter().enumerate().filter(|(_, gate)| gate.door.kind == DoorKind::Locked);
    let mut gate_of_key = vec![None; names.names.len()];
    for (index, Gate { id, door, .. }) in locks.clone() {
        need!(let Some(key) = door.key, Locks, door.at, "door {id} is locked, and names no key");
        let other = gate_of_key[key.0 as usize].replace(index);
        need!(other.is_none(), Locks, door.at, "two locks share the key {:?}", names.text(key));
    }
    let mut is_placed = vec![false; gates.len()];
    let mut finds = Vec::with_capacity(3 * gates.len());
    for entity in &dungeon.entities {
        let Some(key) = names.entities[entity.kind as usize].key else { continue };
        let name = names.text(key);
        need!(let Some(gate) = gate_of_key[key.0 as usize], Locks, entity.at, "the key {name:?} opens nothing");
        need!(!std::mem::replace(&mut is_placed[gate], true), Locks, entity.at, "the key {name:?} is placed twice");
        finds.extend(zones.piece_at(entity.at).map(|zone| (zone, Find::Key(gate))));
    }
    for (index, Gate { id, door, .. }) in locks {
        need!(is_placed[index], Locks, door.at, "the key of door {id} is nowhere");
    }
    Ok(finds)
}

/// Which zones a player reaches.
fn explore(start: Option<u32>, zones: usize, gates: &[Gate<'_>], finds: &[(u32, Find)], secrets: bool) -> Vec<bool> {
    let mut reached = vec![false; zones];
    let mut can_open: Vec<bool> = gates.iter().map(|gate| secrets && gate.door.kind == DoorKind::Secret).collect();
    let mut pending = Vec::from_iter(start);
    while let Some(zone) = pending.pop() {
        if std::mem::replace(&mut reached[zone as usize], true) {
            continue;
        }
        let first = finds.partition_point(|&(other, _)| other < zone);
        for &(_, find) in finds[first..].iter().take_while(|&&(other, _)| other == zone) {
            let (Find::Gate(gate) | Find::Key(gate)) = find;
            can_open[gate] |= matches!(find, Find::Key(_));
            if can_open[gate] && gates[gate].zones.iter().any(|&side| reached[side as usize]) {
                pending.extend(gates[gate].zones);
            }
        }
    }
    reached
}

/// Checks that a player who uses no secret door reaches the exit, and just the rooms that are not hidden.
fn check_rooms(dungeon: &Dungeon, plan: &Floorplan, is_reached: impl Fn(Point) -> bool) -> Verdict {
    need!(is_reached(dungeon.exit), Winnable, dungeon.exit, "the exit is out of reach");
    let mut is_entered = vec![false; dungeon.rooms.len()];
    for at in dungeon.doors.iter().flat_map(doors::faces).chain([dungeon.start]) {
        if let Some(room) =
            Some(at).filter(|&at| dungeon.tile_at(at) == crate::Tile::Floor).and_then(|at| plan.room_at(at))
        {
            is_entered[room as usize] = is_entered[room as usize] || is_reached(at);
        }
    }
    for (id, (room, is_entered)) in dungeon.rooms.iter().zip(is_entered).enumerate() {
        need!(is_entered || room.hidden, Winnable, room.anchor, "room {id} is out of reach");
        need!(!is_entered || !room.hidden, Winnable, room.anchor, "room {id} is hidden, but in plain reach");
    }
    for passage in dungeon.passages().filter(|passage| !passage.is_secret()) {
        for room in passage.rooms() {
            need!(!room.is_hidden(), Winnable, room.anchor(), "hidden room {} has a plain passage", room.id());
        }
    }
    Ok(())
}

/// Of the locks on a circuit, the last to be opened has already been walked around.
fn check_no_way_round(gates: &[Gate<'_>], zones: usize) -> Verdict {
    let mut sets = Sets::new(zones);
    for Gate { zones: [a, b], .. } in gates.iter().filter(|gate| gate.door.kind == DoorKind::Secret) {
        sets.join(*a, *b);
    }
    for Gate { id, door, zones: [a, b] } in gates.iter().filter(|gate| gate.door.kind == DoorKind::Locked) {
        need!(sets.join(*a, *b), Locks, door.at, "door {id} can be walked around");
    }
    Ok(())
}
