//! Chooses the start room, where the planner has left that open.

use crate::ids::RoomId;
use crate::plan::Plan;
use crate::{Brief, Dice, Point};

/// Picks a start at random. It may yet move away from a `farthest` room, unless it has prefabs of its own.
#[inline]
pub(super) fn choose(plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice) {
    let mission = &plan.mission;
    if mission.is_start_fixed {
        return;
    }
    let (count, first) = (mission.room_count(), dice.below(mission.room_count() as u32) as usize);
    let mut shown = (0..count).map(|step| RoomId::new((first + step) % count)).filter(|&room| !mission.is_hidden(room));
    let mut ordinary = shown.clone().filter(|&room| mission.room(room).role.is_none() && Some(room) != mission.exit);
    match with_space(ordinary.clone(), plan, brief) {
        Some(room) => plan.mission.fix_start(room),
        None => plan.mission.start = ordinary.next().or_else(|| shown.next()).unwrap_or_default(),
    }
}

/// One of `rooms` that holds one of the start's own prefabs, and if it can the one that was drawn.
fn with_space(rooms: impl Iterator<Item = RoomId>, plan: &Plan, brief: &Brief<'_>) -> Option<RoomId> {
    let rules = brief.rules;
    let drawn = rules.stamp(brief.start_stamp.filter(|_| !rules.start.is_empty())?).prefab;
    let middle = Point::new(plan.size.x / 2, plan.size.y / 2);
    let rank = |&room: &RoomId| {
        let holds_drawn = rules.prefabs.any(drawn, |stamp| plan.space(room).holds(stamp));
        // On the rim, it leaves the most depth for a `farthest` room.
        let from_middle = if brief.counts.farthest > 0 { plan.rooms[room].anchor.distance(middle) } else { 0 };
        (!holds_drawn, -from_middle)
    };
    rooms.filter(|&room| rules.start_capacity.doors_in(plan.rooms[room].space).is_some()).min_by_key(rank)
}
