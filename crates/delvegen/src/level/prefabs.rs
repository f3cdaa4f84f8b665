//! Puts prefabs in the rooms that have their own, and in the pool's share of the others.
//!
//! That is done before any corridor is dug, from a forecast of the doors. On cells, a door's place does not depend on the
//! room, so where the choice is exacting, the pool waits until each room's very doors and depth are known.

use std::borrow::Cow;

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::forecast::Forecast;
use crate::dungeon::Name;
use crate::ids::{LinkId, PrefabId, RegionId, RoomId, StampId};
use crate::mission::Mission;
use crate::plan::{Chooser, DoorSide, Plan, PlannedRoom, Setting, Space};
use crate::rooms::{PrefabList, Stamp};
use crate::rules::Rules;
use crate::{Brief, Dice, Error, Point};

/// How much likelier an orientation is if it has a door mark toward each neighbour. The others need a corridor that
/// wraps around the room, so they should come up only where there is no choice.
const FACING_BONUS: f64 = 20.0;

/// The rooms of a plan, with the doors that each is to have.
struct Spaces<'a> {
    plan: &'a Plan,
    forecast: &'a Forecast,
    rules: &'a Rules,
    rooms: IndexVec<RoomId, (Space<'a>, SmallVec<[DoorSide; 8]>)>,
    /// The rooms that must have a door mark toward each neighbour, in order.
    facing: Vec<RoomId>,
}

impl Setting for Spaces<'_> {
    fn origin(&self, room: RoomId, stamp: StampId) -> Option<Point> {
        let (space, doors) = &self.rooms[room];
        let stamp = self.rules.stamp(stamp);
        let origin = space.origin_for(stamp, doors, self.rules.of(self.plan.region_of(room)).width)?;
        (self.facing.binary_search(&room).is_err() || faces(stamp, doors)).then_some(origin)
    }

    fn door(&self, room: RoomId, link: LinkId, _: StampId) -> Option<DoorSide> {
        Some(self.forecast.door(self.plan, room, link))
    }

    fn is_on_map(&self) -> bool {
        true
    }

    fn appeal(&self, room: RoomId, stamp: &Stamp) -> f64 {
        if faces(stamp, &self.rooms[room].1) { FACING_BONUS } else { 1.0 }
    }

    fn describe(&self, room: RoomId) -> String {
        self.rooms[room].0.describe(&self.rooms[room].1)
    }
}

/// Whether a stamp has a mark toward each door.
fn faces(stamp: &Stamp, doors: &[DoorSide]) -> bool {
    doors.iter().all(|door| stamp.marks.iter().any(|mark| mark.facing == door.facing()))
}

impl Spaces<'_> {
    /// Whether a room that must be a prefab can be sure of one that faces all its neighbours.
    fn can_face(&self, room: RoomId) -> bool {
        let ((space, doors), rules) = (&self.rooms[room], self.rules);
        let own = own_list(&self.plan.mission, room, rules);
        let is_sure = |&prefab: &PrefabId| {
            rules.prefabs[prefab].is_unlimited()
                && rules
                    .prefabs
                    .any(prefab, |stamp| faces(stamp, doors) && space.origin_for(stamp, doors, rules.width).is_some())
        };
        (if own.is_empty() && rules.only_prefabs { &rules.pool } else { own }).iter().any(is_sure)
    }
}

/// Lays anew the prefabs of the rooms of links that could not be dug, each facing its neighbours if it can. `planned`
/// has the rooms as they were without prefabs. Says whether there were any such rooms, and they have prefabs again.
pub(super) fn choose_again(
    plan: &mut Plan,
    (planned, stranded): (&[PlannedRoom], &[[RoomId; 2]]),
    forecast: &Forecast,
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> bool {
    let mut rooms = stranded.as_flattened().to_vec();
    rooms.retain(|&room| plan.grid.is_none() && plan.rooms[room].stamp().is_some());
    rooms.sort_unstable();
    rooms.iter().for_each(|&room| plan.rooms[room] = planned[room.index()]);
    !rooms.is_empty() && lay(plan, forecast, brief.rules.only_prefabs, rooms, brief, dice).is_ok()
}

/// Whether the pool's prefabs are laid only once the mission is complete.
pub(super) fn is_pool_late(plan: &Plan, rules: &Rules) -> bool {
    plan.grid.is_some() && rules.is_exacting() && (rules.only_prefabs || !rules.pool.is_empty())
}

/// Lays the prefabs of the rooms that have lists of their own, and `with_pool` those of the pool.
pub(super) fn choose(
    plan: &mut Plan,
    forecast: &Forecast,
    with_pool: bool,
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> Result<(), Error> {
    if brief.rules.prefabs.len() == 0 {
        return Ok(());
    }
    let is_wary = brief.caution.spreads_rooms() && brief.rules.only_prefabs && plan.grid.is_none();
    let facing = plan.rooms.indices().filter(|_| is_wary).collect();
    lay(plan, forecast, with_pool, facing, brief, dice)
}

/// The rooms that are to be `facing` their neighbours, which are in order, need no corridor around them.
fn lay(
    plan: &mut Plan,
    forecast: &Forecast,
    with_pool: bool,
    mut facing: Vec<RoomId>,
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> Result<(), Error> {
    let (rules, mission) = (brief.rules, &plan.mission);
    let rooms = mission.rooms().map(|room| (plan.space_at(room, brief.start()), forecast.doors(plan, room))).collect();
    let mut spaces = Spaces { plan, forecast, rules, rooms, facing: Vec::new() };
    facing.retain(|&room| spaces.can_face(room));
    spaces.facing = facing;
    let (mut own, mut ordinary, crossings) = (Vec::new(), Vec::new(), mission.crossing_rooms());
    for room in mission.rooms().filter(|&room| plan.rooms[room].stamp().is_none()) {
        let list = own_list(mission, room, rules);
        if !list.is_empty() {
            own.push((room, list));
        } else if with_pool
            && (rules.only_prefabs || mission.role(room, rules) == Name::NORMAL && !crossings.contains(&room))
        {
            ordinary.push(((plan.region_of(room), spaces.rooms[room].0.kind()), room));
        }
    }

    // Weights count among the prefabs that are made for one kind of room, such as those of two cells.
    ordinary.sort_unstable();
    let mut kinds: Vec<(_, Cow<'_, PrefabList>, Vec<RoomId>)> = Vec::new();
    for alike in ordinary.chunk_by(|a, b| a.0 == b.0) {
        let pool = spaces.rooms[alike[0].1].0.pool(rules.of(alike[0].0.0));
        if !pool.is_empty() || rules.only_prefabs {
            kinds.push((alike[0].0, pool, alike.iter().map(|&(_, room)| room).collect()));
        }
    }
    // The kinds that have prefabs make up for those that have none.
    let served: usize = kinds.iter().map(|(_, _, rooms)| rooms.len()).sum();
    let share_in = |region: Option<RegionId>| match region {
        Some(_) => rules.of(region).pool_share,
        None => (rules.pool_share * ordinary.len() as f64 / served as f64).min(1.0),
    };
    let doors: IndexVec<RoomId, usize> = spaces.rooms.iter().map(|(_, doors)| doors.len()).collect();
    // A room that nothing fits would have the whole pool looked through.
    let is_able = |&room: &RoomId| {
        let (space, doors) = &spaces.rooms[room];
        rules.only_prefabs || space.may_take_from_pool(doors, rules.of(plan.region_of(room)))
    };
    let able: Vec<Vec<RoomId>> =
        kinds.iter().map(|(_, _, rooms)| rooms.iter().copied().filter(is_able).collect()).collect();

    let mut chooser = Chooser::new(brief, mission, spaces, 0.0, || forecast.to_doors(mission, rules));
    for (id, room) in plan.rooms.iter_enumerated() {
        room.stamp().map_or(Ok(()), |stamp| chooser.keep(id, (stamp, room.bounds.corner()), dice))?;
    }
    chooser.require(own, dice)?;
    if rules.only_prefabs && plan.grid.is_some() {
        let rooms = kinds.iter().flat_map(|(_, pool, rooms)| rooms.iter().map(|&room| (room, &**pool, doors[room])));
        chooser.fill_closely(rooms.collect(), dice)?;
    } else {
        for (&((region, kind), ref pool, ref rooms), able) in kinds.iter().zip(able) {
            let share = share_in(region) * rooms.len() as f64 / able.len().max(1) as f64;
            chooser.deal(pool, brief.pool_key_of(region).wrapping_add(kind.into()), share, &able, dice)?;
        }
    }
    chooser.finish().apply(plan, rules);
    Ok(())
}

/// The prefabs that a room's role gives it.
pub(super) fn own_list<'a>(mission: &Mission, room: RoomId, rules: &'a Rules) -> &'a PrefabList {
    let of_role = mission.room(room).special.map(|special| &rules.roles[special.role].prefabs);
    let of_start = if room == mission.start { &rules.start } else { PrefabList::EMPTY };
    of_role.filter(|list| !list.is_empty()).unwrap_or(of_start)
}
