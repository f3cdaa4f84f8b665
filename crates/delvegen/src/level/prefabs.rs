//! Puts prefabs in the special rooms that have them, and in the pool's share of the ordinary rooms.

use smallvec::SmallVec;

use super::roles::{Forecast, no_place};
use crate::dungeon::Name;
use crate::ids::{PrefabId, RoomId};
use crate::plan::{DoorSide, Plan, Routing};
use crate::rooms::Picker;
use crate::{Brief, Dice, Error};

/// How much likelier an orientation is if it has a door mark toward each neighbour. The others need a corridor that
/// wraps around the room, so they should come up only where there is no choice.
const FACING_BONUS: f64 = 20.0;

impl Forecast {
    /// The doors that a room is likely to need.
    pub fn doors(&self, plan: &Plan, room: RoomId) -> SmallVec<[DoorSide; 8]> {
        let likely = self.graph.links(room).iter().filter(|&&link| self.is_likely[link]);
        let doors = likely.map(|&link| match plan.links[link].routing {
            Routing::Along(lane) => DoorSide::On(if self.graph.end(link, room) == 0 { lane } else { lane.reversed() }),
            Routing::Bent(index) => DoorSide::On(plan.bent_lanes[usize::from(index)].lanes[self.graph.end(link, room)]),
            _ => DoorSide::Toward(plan.rooms[room].space.side_toward(plan.rooms[self.graph.across(link, room)].space)),
        });
        doors.collect()
    }
}

pub(super) fn choose(plan: &mut Plan, forecast: &Forecast, brief: &Brief<'_>, dice: &mut Dice) -> Result<(), Error> {
    let (rules, mission) = (brief.rules, &plan.mission);
    let fits = |room: RoomId, prefab: PrefabId| {
        let space = plan.space(room);
        rules.prefabs.any(prefab, |stamp| space.holds(stamp)) && {
            let doors = forecast.doors(plan, room);
            rules.prefabs.any(prefab, |stamp| space.origin_for(stamp, &doors, rules.width).is_some())
        }
    };
    let is_open = |link| forecast.is_likely[link] && !mission.is_secret(link);
    let walk = rules.prefabs.has_depths.then(|| mission.walk_where(&forecast.graph, mission.start, is_open));
    let depth = |room: RoomId| walk.as_ref()?.depth_if_reached(room).filter(|_| !mission.is_hidden(room));
    let (mut picker, mut chosen) = (Picker::new(&rules.prefabs, 0.0), Vec::new());
    for (room, special) in mission.described_rooms().filter_map(|(id, room)| Some((id, room.special?))) {
        let list = &brief.role(special).prefabs;
        if !list.is_empty() && plan.rooms[room].stamp().is_none() {
            let prefab = picker.pick(list, brief.prefab_for(special), depth(room), |prefab| fits(room, prefab), dice);
            chosen.push((room, prefab.ok_or_else(|| no_place(brief, brief.role(special)))?));
        }
    }

    // Weights count among the prefabs that are made for one kind of room, such as those of two cells.
    let crossings = mission.crossing_rooms();
    let is_ordinary = |&room: &RoomId| {
        !rules.pool.is_empty()
            && mission.role(room, rules) == Name::NORMAL
            && !crossings.contains(&room)
            && plan.rooms[room].stamp().is_none()
    };
    let mut ordinary: Vec<_> =
        mission.rooms().filter(is_ordinary).map(|room| (plan.space(room).kind(), room)).collect();
    ordinary.sort_unstable();
    let mut kinds = Vec::new();
    for alike in ordinary.chunk_by(|a, b| a.0 == b.0) {
        let (kind, space) = (alike[0].0, plan.space(alike[0].1));
        let pool = rules.pool.only(|prefab| rules.prefabs.any(prefab, |stamp| space.is_filled_by(stamp)));
        if !pool.is_empty() {
            kinds.push((kind, pool, alike.iter().map(|&(_, room)| (room, depth(room))).collect::<Vec<_>>()));
        }
    }
    // The kinds that have prefabs make up for those that have none.
    let served: usize = kinds.iter().map(|(_, _, rooms)| rooms.len()).sum();
    let share = (rules.pool_share * ordinary.len() as f64 / served as f64).min(1.0);
    for (kind, pool, rooms) in kinds {
        chosen.extend(picker.deal(&pool, brief.pool_key.wrapping_add(kind.into()), share, rooms, fits, dice));
    }
    for (room, prefab) in chosen {
        orient(plan, forecast, brief, room, prefab, dice);
    }
    Ok(())
}

/// Lays a prefab that fits in a room, turned one of the ways that it may be.
fn orient(plan: &mut Plan, forecast: &Forecast, brief: &Brief<'_>, room: RoomId, prefab: PrefabId, dice: &mut Dice) {
    let (rules, doors) = (brief.rules, forecast.doors(plan, room));
    let mut choices = SmallVec::<[_; 8]>::new();
    for (id, stamp) in rules.prefabs.orientations(prefab) {
        if let Some(origin) = plan.space(room).origin_for(stamp, &doors, rules.width) {
            let is_facing = doors.iter().all(|door| stamp.marks.iter().any(|mark| mark.facing == door.facing()));
            choices.push((id, origin, if is_facing { FACING_BONUS } else { 1.0 }));
        }
    }
    if let Some(index) = dice.weighted(choices.iter().map(|&(_, _, weight)| weight)) {
        let (id, origin, _) = choices[index];
        plan.rooms[room].set_stamp(id, rules.stamp(id), origin);
    }
}
