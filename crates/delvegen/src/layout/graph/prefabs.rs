//! Chooses the prefabs of a graph's rooms, before anything is drawn.

use std::borrow::Cow;

use index_vec::IndexVec;

use super::floors::{Floors, Rooms};
use crate::dungeon::Name;
use crate::ids::{LinkId, PrefabId, RoomId, StampId};
use crate::plan::{Chooser, Chosen, DoorSide, Doors, PlannedDoors, Setting, door_count};
use crate::rooms::PrefabList;
use crate::rules::Rules;
use crate::{Brief, Dice, Error, Point};

pub(super) struct Picked {
    pub prefabs: Vec<(RoomId, PrefabId)>,
    /// For each link of the mission, if any door mark is typed.
    pub doors: IndexVec<LinkId, PlannedDoors>,
}

/// A prefab fits a room if it can have as many doors. The drawing turns it.
struct Links<'a> {
    floors: &'a Floors,
    rules: &'a Rules,
    /// Each room's links, and whether it must make do with a prefab whose doors might clash.
    rooms: IndexVec<RoomId, (usize, bool)>,
}

impl Setting for Links<'_> {
    fn origin(&self, room: RoomId, stamp: StampId) -> Option<Point> {
        let ((links, may_clash), doors) = (self.rooms[room], self.floors.doors_of(self.rules.stamp(stamp).prefab));
        (links <= if may_clash { doors.most } else { doors.sure }).then(Point::default)
    }

    fn door(&self, _: RoomId, _: LinkId, _: StampId) -> Option<DoorSide> {
        None
    }

    fn describe(&self, room: RoomId) -> String {
        format!("with {}", door_count(self.rooms[room].0))
    }
}

/// On cells, the pool is dealt later, to the rooms whose doors suit it.
pub(super) fn pick(
    floors: &Floors,
    rooms: Rooms<'_>,
    brief: &Brief<'_>,
    shrink: f64,
    dice: &mut Dice,
) -> Result<Picked, Error> {
    let (Rooms { mission, graph, .. }, rules) = (rooms, brief.rules);
    if rules.prefabs.len() == 0 {
        return Ok(Picked { prefabs: Vec::new(), doors: IndexVec::new() });
    }
    let (mut own, mut ordinary, crossings) = (Vec::new(), Vec::new(), mission.crossing_rooms());
    let mut links: IndexVec<RoomId, _> = graph.rooms().map(|room| (graph.links(room).len(), false)).collect();
    for room in graph.rooms() {
        let role = mission.room(room).special.map(|special| brief.role(special));
        // The cells are laid out around a given start, so its prefab cannot wait for the others.
        let is_pinned = room == mission.start && brief.start().is_some() && rules.only_prefabs;
        if let Some(list) =
            floors.required(rooms.source(room), role).or(is_pinned.then_some(Cow::Borrowed(&rules.pool)))
        {
            let is_sure = |&prefab: &PrefabId| {
                floors.doors_of(prefab).sure >= links[room].0 && rules.prefabs[prefab].is_unlimited()
            };
            links[room].1 = !list.iter().any(is_sure);
            own.push((room, list));
        } else if floors.cells().is_none() {
            let is_plain = floors.size_rule(rooms.source(room), role).is_own || crossings.contains(&room);
            ordinary
                .extend((rules.only_prefabs || mission.role(room, rules) == Name::NORMAL && !is_plain).then_some(room));
        }
    }
    let mut chooser =
        Chooser::new(brief, mission, Links { floors, rules, rooms: links }, shrink, || Doors::of(mission, rules));
    chooser.require(own.iter().map(|(room, list): &(_, Cow<'_, PrefabList>)| (*room, &**list)).collect(), dice)?;
    chooser.deal(&rules.pool, brief.pool_key, rules.pool_share, &ordinary, dice)?;
    let Chosen { lies, doors } = chooser.finish();
    let prefabs = lies.into_iter_enumerated().filter_map(|(room, lie)| Some((room, rules.stamp(lie?.0).prefab)));
    Ok(Picked { prefabs: prefabs.collect(), doors })
}
