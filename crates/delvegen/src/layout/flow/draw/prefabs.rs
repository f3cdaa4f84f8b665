//! Chooses the prefabs, each turned so that it has a door mark on every side where its room has a link.

use crate::dungeon::{CellGrid, Name};
use crate::ids::{LinkId, RoomId, StampId};
use crate::layout::flow::FlowPlanner;
use crate::layout::flow::doors::origin_in_cell;
use crate::layout::flow::growth::{Grown, START};
use crate::mission::Gate;
use crate::plan::{Chooser, Chosen, DoorSide, Doors, Setting, doors_on};
use crate::rooms::PrefabList;
use crate::route::Lane;
use crate::{Brief, Dice, Error, Point};

/// Whether terrain is to bar one of a room's doors, which takes a plain floor with space to spare.
pub(super) fn has_crossing(grown: &Grown<'_>, id: RoomId) -> bool {
    let (room, mission) = (&grown.rooms[id], &grown.mission);
    let mut links = room.doors.iter().map(|side| room.links[side as usize]);
    links.any(|link| matches!(mission.rule(link).gates[mission.end(link, id)], Gate::Terrain(..)))
}

/// The prefabs that a room must be drawn from, if it has any of its own.
pub(super) fn own_list<'a>(grown: &Grown<'a>, id: RoomId, brief: &Brief<'a>) -> Option<&'a PrefabList> {
    let of_role = grown.mission.room(id).special.map(|special| &brief.role(special).prefabs);
    let lists = [of_role, (id == START).then_some(&brief.rules.start), grown.rooms[id].part.map(|part| &part.prefabs)];
    lists.into_iter().flatten().find(|list| !list.is_empty())
}

/// The rooms of a grown mission, each with a door on some of its sides.
struct Sided<'a> {
    planner: &'a FlowPlanner,
    grown: &'a Grown<'a>,
    brief: &'a Brief<'a>,
    /// If each room has a cell.
    grid: Option<&'a CellGrid>,
}

impl Setting for Sided<'_> {
    fn origin(&self, room: RoomId, stamp: StampId) -> Option<Point> {
        let (rules, sides) = (self.brief.rules, self.grown.rooms[room].doors);
        if !self.planner.doors.stamps[stamp].sets.allow(sides) {
            return None;
        }
        let Some(grid) = self.grid else { return Some(Point::default()) };
        let start = self.brief.start().filter(|_| room == START);
        origin_in_cell(rules.stamp(stamp), (grid, grid.cells[room.index()][0]), sides, start, rules.width)
    }

    fn door(&self, room: RoomId, link: LinkId, stamp: StampId) -> Option<DoorSide> {
        let side = self.grown.sides[link];
        let facing = if self.grown.mission.end(link, room) == 0 { side } else { side.opposite() };
        Some(DoorSide::On(match self.grid {
            Some(grid) => grid.lane(grid.cells[room.index()][0], facing, self.brief.rules.width),
            None => Lane { facing, at: self.planner.doors.stamps[stamp].lanes[facing as usize] as i16 },
        }))
    }

    fn is_on_map(&self) -> bool {
        self.grid.is_some()
    }

    fn describe(&self, room: RoomId) -> String {
        format!("with {}", doors_on(self.grown.rooms[room].doors.iter()))
    }
}

/// Whether the pool is left to be dealt once the generator has added its own gates.
pub(super) fn is_pool_left(grid: Option<&CellGrid>, brief: &Brief<'_>) -> bool {
    grid.is_some() && brief.rules.is_exacting()
}

/// How each room's prefab lies, which is empty if none has one. With more `shrink`, fewer and smaller ones are chosen.
pub(super) fn choose(
    planner: &FlowPlanner,
    grown: &Grown<'_>,
    grid: Option<&CellGrid>,
    brief: &Brief<'_>,
    shrink: f64,
    dice: &mut Dice,
) -> Result<Chosen, Error> {
    let (rules, mission) = (brief.rules, &grown.mission);
    if rules.prefabs.len() == 0 {
        return Ok(Chosen::default());
    }
    let (mut own, mut ordinary) = (Vec::new(), Vec::new());
    for (id, room) in grown.rooms.iter_enumerated() {
        let is_plain = room.part.is_some_and(|part| part.sizes.is_some()) || has_crossing(grown, id);
        match own_list(grown, id, brief) {
            Some(list) => own.push((id, list)),
            None if is_pool_left(grid, brief) => {}
            None => ordinary
                .extend((rules.only_prefabs || mission.role(id, rules) == Name::NORMAL && !is_plain).then_some(id)),
        }
    }
    let mut chooser =
        Chooser::new(brief, mission, Sided { planner, grown, brief, grid }, shrink, || Doors::of(mission, rules));
    chooser.require(own, dice)?;
    chooser.deal(&rules.pool, brief.pool_key, rules.pool_share * (1.0 - shrink), &ordinary, dice)?;
    Ok(chooser.finish())
}
