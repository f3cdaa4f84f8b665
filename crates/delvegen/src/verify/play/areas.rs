//! Reads a level's areas and gates from its parts.

use super::gates::{Chance, Gate, GateGraph, Key, Lock, Pickup, Source};
use crate::dungeon::DoorRecord;
use crate::verify::doors;
use crate::verify::keys::KeyIds;
use crate::verify::parts::Parts;
use crate::verify::sets::Sets;
use crate::{DoorKind, Dungeon, Found, KeyKind, Point, Way};

/// Parts that plain doors and warps join are one area.
pub(super) struct Areas<'a> {
    pub parts: &'a Parts,
    /// The area of each part.
    pub of_part: Vec<usize>,
    pub graph: GateGraph,
}

impl<'a> Areas<'a> {
    pub fn of(dungeon: &Dungeon, parts: &'a Parts, key_ids: &KeyIds<'_>) -> Self {
        // Earlier checks have shown that stairs, warps and keys are on free tiles.
        let part_at = |at: Point| parts.at(at).unwrap_or_default();
        let lock_of = |key: usize| match dungeon.keys[key].found {
            Found::Elsewhere => Lock::Optional(Chance::Key),
            _ => Lock::Key(key),
        };
        let named_lock = |name: Option<&str>| name.map_or(Lock::Free, |name| lock_of(key_ids[name]));

        // Two doors back to back are a whole passage. The seam between them counts as a part with no tiles.
        let mut count = parts.count() + dungeon.passages.len();
        let sides = |door: &DoorRecord| {
            let [behind, ahead] =
                doors::faces(door).map(|at| parts.at(at).unwrap_or(parts.count() + door.passage as usize));
            if door.toward == Some(door.facing.opposite()) { [ahead, behind] } else { [behind, ahead] }
        };
        let mut gates = Vec::with_capacity(dungeon.doors.len());
        for (door, record) in dungeon.doors().zip(doors::outer(dungeon)) {
            let is_secret = record.kind == DoorKind::Secret;
            let lock = if is_secret { Lock::Optional(Chance::Secret) } else { named_lock(door.key()) };
            gates.push(Gate { ends: sides(record), way: record.way, lock, source: Source::Door(door.id()) });
        }
        for warp in dungeon.warps() {
            let (ends, lock) = (warp.ends().map(part_at), named_lock(warp.key()));
            gates.push(Gate { ends, way: warp.way(), lock, source: Source::Warp(warp.id()) });
        }
        let edge = |ends, key| Gate { ends, way: Way::Both, lock: lock_of(key), source: Source::Terrain(key) };
        for &[a, b] in &parts.contacts {
            match [parts.keys[a], parts.keys[b]] {
                // Between two terrains is a seam too, as the step takes both keys.
                [Some(first), Some(second)] => {
                    gates.extend([edge([a, count], second), edge([count, b], first)]);
                    count += 1;
                }
                [first, second] => gates.extend(first.or(second).map(|key| edge([a, b], key))),
            }
        }

        let is_plain = |gate: &Gate| gate.way == Way::Both && gate.lock == Lock::Free;
        let mut sets = Sets::new(count);
        for &Gate { ends: [a, b], .. } in gates.iter().filter(|gate| is_plain(gate)) {
            sets.join(a as u32, b as u32);
        }
        let (of_part, areas) = sets.numbered();
        gates.retain(|gate| !is_plain(gate));
        gates.iter_mut().for_each(|gate| gate.ends = gate.ends.map(|part| of_part[part]));

        let area_at = |at: Point| of_part[part_at(at)];
        let keys = dungeon.keys.iter().map(|key| Key {
            is_spent: key.kind == KeyKind::Spent,
            carried: if key.found == Found::Carried { key.count.unwrap_or(1) as usize } else { 0 },
        });
        let pickups = dungeon.entities().filter_map(|entity| {
            let key = key_ids[entity.key()?];
            Some(Pickup { area: area_at(entity.position()), key, entity: entity.id() })
        });
        let [start, exit] = [dungeon.start, dungeon.exit].map(area_at);
        let graph = GateGraph { areas, start, exit, gates, keys: keys.collect(), pickups: pickups.collect() };
        Self { parts, of_part, graph }
    }

    /// The area of a free tile.
    pub fn at(&self, at: Point) -> Option<usize> {
        self.parts.at(at).filter(|&part| self.parts.keys[part].is_none()).map(|part| self.of_part[part])
    }
}
