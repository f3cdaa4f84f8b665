//! Gives each door its kind: its link's gate, or else open or closed by chance.

use super::carver::Carver;
use crate::dice::{mix, scale};
use crate::dungeon::DoorRecord;
use crate::mission::Gate;
use crate::{Brief, Dice, DoorKind};

#[inline]
pub(super) fn set_kinds(carver: &mut Carver<'_>, brief: &Brief<'_>, dice: &mut Dice) {
    let Carver { doors, passages, mission, adjoining, .. } = carver;
    // One roll of 64 bits serves eight doors. The odds are rounded up or down by chance, so that a small one is kept.
    let odds = (brief.recipe().doors.closed.unwrap_or_default() * 65536.0) as u32;
    for doors in doors.chunks_mut(8) {
        let rolls = dice.bits();
        let odds = (odds + scale(mix(rolls, 0), 256)) / 256;
        for (door, roll) in doors.iter_mut().zip(rolls.to_le_bytes()) {
            door.kind = if u32::from(roll) < odds { DoorKind::Closed } else { DoorKind::Open };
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
