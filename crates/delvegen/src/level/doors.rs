//! Gives each door its kind, way and style: those of its link, or else open or closed by chance.

use super::carver::Carver;
use crate::dice::{mix, scale};
use crate::dungeon::{DoorRecord, PassageRecord};
use crate::ids::RoomId;
use crate::mission::{FittedDoors, Gate, LinkRule, Mission};
use crate::rules::Rules;
use crate::{Brief, Dice, DoorKind, Way};

#[inline]
pub(super) fn set_kinds(carver: &mut Carver<'_>, brief: &Brief<'_>, dice: &mut Dice) {
    let typed_links = carver.dug.indices().filter(|_| brief.rules.prefabs.has_typed_marks);
    let fitted: Vec<FittedDoors> =
        typed_links.filter_map(|link| carver.doors_of(link, &carver.mission.rule(link))).collect();
    let Carver { plan, doors, passages, mission, adjoining, .. } = carver;
    // One roll of 64 bits serves eight doors. The odds are rounded up or down by chance, so that a small one is kept.
    let odds = |closed: Option<f64>| (closed.unwrap_or_default() * 65536.0) as u32;
    let (recipe, usual) = (brief.recipe(), odds(brief.recipe().doors.closed));
    for doors in doors.chunks_mut(8) {
        let rolls = dice.bits();
        let rounding = scale(mix(rolls, 0), 256);
        for (door, roll) in doors.iter_mut().zip(rolls.to_le_bytes()) {
            let closed =
                plan.region_of(RoomId::from_raw(door.room)).and_then(|id| recipe.region[id.index()].doors.closed);
            let odds = (closed.map_or(usual, |closed| odds(Some(closed))) + rounding) / 256;
            door.kind = if u32::from(roll) < odds { DoorKind::Closed } else { DoorKind::Open };
        }
    }
    let untyped = mission.ruled_links().filter(|(_, rule)| !rule.is_warp && fitted.is_empty());
    for ((_, rule), passage) in untyped.zip(passages.iter_mut()) {
        if *rule != LinkRule::default() {
            apply(rule, passage, doors, mission, brief.rules);
        }
    }
    for (FittedDoors { rule, kinds }, passage) in fitted.iter().zip(passages.iter_mut()) {
        apply(rule, passage, doors, mission, brief.rules);
        for (&id, kinds) in passage.doors.iter().zip(kinds) {
            let door = &mut doors[id as usize];
            door.kind = kinds.first().filter(|_| !kinds.allows(door.kind)).unwrap_or(door.kind);
        }
    }
    for &first in adjoining.iter() {
        if let [a, b, ..] = &mut doors[first..] {
            keep_one_shut(a, b);
        }
    }
    let mut all_rules = brief.rules.regions.iter().map(|region| &region.rules).chain([brief.rules]);
    if all_rules.any(|rules| !rules.door_styles.is_empty()) || brief.rules.roles.iter().any(|role| role.style.is_some())
    {
        add_styles(doors, passages, mission, brief.rules, dice);
    }
}

fn apply(rule: &LinkRule, passage: &mut PassageRecord, doors: &mut [DoorRecord], mission: &Mission, rules: &Rules) {
    // Where two rooms share one door, that is the door of both ends.
    let ids = [passage.doors[0], passage.doors[passage.doors.len() - 1]].map(|id| id as usize);
    for id in ids {
        doors[id].kind = rule.door.unwrap_or(doors[id].kind);
    }
    let mut gated = None;
    for (gate, id) in rule.gates.into_iter().zip(ids) {
        let door = &mut doors[id];
        match gate {
            Gate::Secret => (door.kind, gated) = (DoorKind::Secret, Some(id)),
            Gate::Locked(key) => {
                let name = mission.keys[key].name;
                (door.kind, door.key, gated) = (DoorKind::Locked, Some(name), Some(id));
                door.style = rules.keys.table(name).and_then(|table| table.style);
            }
            Gate::Terrain(key, _) => passage.crossed_with = Some(mission.keys[key].name),
            Gate::Free => {}
        }
    }
    if rule.way != Way::Both {
        // At the far end, so that nobody walks a corridor only to find that it leads the other way.
        let door = &mut doors[*gated.get_or_insert(ids[1 - rule.from])];
        let leads_out = door.room == passage.rooms[rule.from];
        (door.way, door.toward) = (rule.way, Some(if leads_out { door.facing } else { door.facing.opposite() }));
        if rule.way == Way::Shortcut && door.kind == DoorKind::Open {
            door.kind = DoorKind::Closed;
        }
    }
    for id in ids.into_iter().filter(|&id| gated.is_none_or(|gated| gated == id)) {
        doors[id].style = rule.style.or(doors[id].style);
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
    if a.kind != DoorKind::Open && b.kind != DoorKind::Open {
        let matters = |door: &DoorRecord| (door.way != Way::Both, door.kind != DoorKind::Closed);
        let opened = if matters(a) <= matters(b) { a } else { b };
        (opened.kind, opened.style) = (DoorKind::Open, None);
    }
}

/// A special room's style goes on both doors of its passages, so that it shows from outside.
fn add_styles(doors: &mut [DoorRecord], passages: &[PassageRecord], mission: &Mission, rules: &Rules, dice: &mut Dice) {
    let style_of = |room: u32| rules.roles[mission.room(RoomId::from_raw(room)).special?.role].style;
    for door in doors.iter_mut().filter(|door| door.style.is_none()) {
        let rooms = &passages[door.passage as usize].rooms;
        door.style = style_of(door.room).or_else(|| rooms.iter().find_map(|&room| style_of(room)));
        if door.style.is_none() && door.kind == DoorKind::Closed && door.way == Way::Both {
            door.style = dice.pick(&rules.of(mission.room(RoomId::from_raw(door.room)).region).door_styles).copied();
        }
    }
}
