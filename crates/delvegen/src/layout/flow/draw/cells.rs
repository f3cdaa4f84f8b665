//! One room to a screen. Neighbours share a wall, and a door is in the middle of it.

use smallvec::smallvec;

use super::{links, plan_around, prefabs};
use crate::dungeon::CellGrid;
use crate::ids::RoomId;
use crate::layout::flow::FlowPlanner;
use crate::layout::flow::growth::Grown;
use crate::plan::{Cells, PlannedRoom};
use crate::{Brief, Dice, Error, Plan, Point, Rect};

/// `lattice` says where the cells lie on the map. The plan's own grid is cropped to those in use.
pub(in crate::layout::flow) fn draw(
    planner: &FlowPlanner,
    grown: Grown<'_>,
    lattice: &CellGrid,
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> Result<Plan, Error> {
    let (rules, one) = (brief.rules, Point::new(1, 1));
    let points = grown.rooms.iter().map(|room| grown.lattice.point(room.cell));
    let used = points.clone().map(|at| Rect::at(at, one)).reduce(Rect::union).unwrap_or_default();
    let floor = Cells { grid: lattice, cells: &[used.corner(), used.corner() + used.size() - one] }.floor();
    let origin = if brief.start().is_some() { floor.corner() } else { brief.area.centred(floor.size()) };
    let cells = points.map(|at| smallvec![at - used.corner()]).collect();
    let grid = CellGrid { origin, cell_size: lattice.cell_size, gap: lattice.gap, size: used.size(), cells };
    let cell = |room: RoomId| grid.cells[room.index()][0];

    let mut plan = plan_around(brief, Rect::at(origin, floor.size()));
    plan.rooms =
        grown.rooms.indices().map(|room| grid.floor(cell(room))).map(|floor| PlannedRoom::new(floor, floor)).collect();
    prefabs::choose(planner, &grown, Some(&grid), brief, 0.0, dice)?.apply(&mut plan, rules);
    plan.awaits_pool = prefabs::is_pool_left(Some(&grid), brief);
    plan.links = links(&grown, |link| grid.lane(cell(grown.mission.links[link][0]), grown.sides[link], rules.width));
    Ok(Plan { grid: Some(grid), mission: grown.mission, ..plan })
}
