//! Gives each door its kind: its link's gate, or else open or closed by chance.

use super::carver::Carver;
use crate::dungeon::DoorRecord;
use crate::mission::Gate;
use crate::{Brief, Dice, DoorKind};

#[inline]
pub(super) fn set_kinds(carver: &mut Carver<'_>, brief: &Brief<'_>, dice: &mut Dice) {
    let Carver { doors, passages, mission, adjoining, .. } = carver;
    // One roll of 64 bits serves eight doors. A byte that ties with the odds is settled by their fraction.
    let odds = brief.recipe().doors.closed.unwrap_or_default() * 256.0;
    let (whole, fraction) = (odds as u32, odds % 1.0);
    for doors in doors.chunks_mut(8) {
        for (door, roll) in doors.iter_mut().zip(dice.bits().to_le_bytes()) {
            let is_closed =
                u32::from(roll) < whole || (u32::from(roll) == whole && fraction > 0.0 && dice.chance(fraction));
            door.kind = if is_closed { DoorKind::Closed } else { DoorKind::Open };
        }
    }
    for (link, rule) in mission.ruled_links() {
        // Where two rooms share one door, that is the door of both ends.
        let ids = &passages[link.index()].doors;
        for (gate, id) in rule.gates.into_iter().zip([ids[0], ids[ids.len() - 1]]) {
            let door = &mut doors[id as usize];
            match gate {
                Gate::Secret => door.kind = DoorKind::Secret,
                Gate::Locked(key) => (door.kind, door.key) = (DoorKind::Locked, Some(mission.keys[key].name)),
                Gate::Free => door.kind = rule.door.unwrap_or(door.kind),
            }
        }
    }
    for &first in adjoining.iter() {
        if let [a, b, ..] = &mut doors[first..] {
            keep_one_shut(a, b);
        }
    }
}

/// Two doors on adjoining tiles are one doorway to a player, so one of them becomes an archway.
///
/// ```text
/// . # # .
/// . D D .
/// . # # .
/// ```
fn keep_one_shut(a: &mut DoorRecord, b: &mut DoorRecord) {
    match (a.kind, b.kind) {
        (DoorKind::Open, _) | (_, DoorKind::Open) => {}
        (DoorKind::Closed, _) => a.kind = DoorKind::Open,
        _ => b.kind = DoorKind::Open,
    }
}
