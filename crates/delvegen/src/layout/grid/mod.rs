//! A floor in the style of The Binding of Isaac: rooms fill the cells of a grid and share walls.

mod cell_size;
mod cycles;
mod ends;
mod growth;
mod lattice;
mod settings;
mod shapes;
mod slots;

use index_vec::IndexVec;

use self::growth::Growth;
use self::lattice::Lattice;
use self::settings::no_spot;
pub(super) use self::settings::{check_cell_size, resolve};
use self::shapes::{CellList, Shape};
use self::slots::SlotSets;
use super::axis;
use crate::dungeon::CellGrid;
use crate::ids::{PrefabId, RoomId};
use crate::plan::{Cells, Outline, PlannedLink, PlannedRoom, Routing};
use crate::recipe::{Grid, Place};
use crate::rooms::Walls;
use crate::rules::Special;
use crate::{Brief, Dice, Error, Plan, Planner, Point, Rect};

struct GridPlanner {
    settings: Grid,
    cell_size: Point,
    walls: Walls,
    /// The cells that each prefab takes up.
    shapes: IndexVec<PrefabId, Shape>,
    /// The doors that the start room can have, if it has prefabs of its own, and others, if all rooms are prefabs.
    start_slots: Option<SlotSets>,
    pool_slots: Option<SlotSets>,
    /// The large shapes, with their weights.
    large_shapes: Vec<(Shape, f64)>,
    /// Whether rooms are set against each other to close loops, in place of the classic neighbour rule.
    closes_loops: bool,
}

impl Planner for GridPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let (rooms, counts, caution) = (brief.shown.unwrap_or(1), brief.counts, brief.caution);
        let trunk = rooms - counts.ends();
        // A cycle is of no use if a lock stands on each of its sides, so some are to spare.
        let ways = counts.shortcuts + counts.one_way;
        let loops = brief.loops(rooms as usize + counts.hidden as usize);
        // A room in a corner between two others closes a loop of four, so longer loops are grown as those cycles are.
        let long_loops = if brief.rules.min_loop > 4 { (loops as u32).min(trunk / brief.rules.min_loop) } else { 0 };
        let cycles = ways + long_loops + (counts.locks / 2).min(ways + long_loops);
        // A straight line has the most ends, and small rooms pack best.
        let is_line = caution.aligns_rooms() && counts.ends() + counts.main_path > 0 && ways == 0;
        let large = self.settings.large_rooms * (1.0 - caution.shrink());
        // The neighbour rule leaves about two empty cells for each that is filled.
        let cells = (f64::from(rooms) * (3.0 + 7.0 * large)) as u32 + 4 * counts.hidden;
        let pitch = self.cell_size + self.walls.gap;
        let map = brief.area.preferred(pitch * (cells.isqrt() as i32 + 1), pitch.x.max(pitch.y), caution);
        let crowded = || self.crowded(brief.recipe(), brief.rules, rooms);
        let mut lattice =
            self.lattice(map, brief.start(), cells, if is_line { trunk } else { 0 }).ok_or_else(crowded)?;
        let first = self.start_cells(&mut lattice, brief).ok_or_else(crowded)?;

        let mut growth = Growth::new(self, &lattice, first, large, dice);
        let with_prefabs = brief.specials.iter().filter(|special| !special.is_end() && special.needs_space());
        growth.owed = with_prefabs.map(|&special| self.shape_for(special, brief)).collect();
        if self.closes_loops && !is_line && brief.rules.min_loop <= 4 {
            growth.close_loops(loops, counts.locks, trunk);
        }
        if is_line {
            growth.grow_line(trunk);
        } else {
            let depths = brief.specials.iter().map(|&special| brief.role(special).min_depth);
            // The farthest room adds one more.
            growth
                .grow_path(depths.fold(caution.least_depth(), u32::max).saturating_sub(counts.farthest.min(1)), trunk);
        }
        if !(growth.grow_with_cycles(trunk, cycles) && growth.add_ends(brief, rooms, is_line)) {
            return Err(self.lack(brief).unwrap_or_else(crowded));
        }
        growth.add_hidden(brief).map_err(|special| no_spot(brief.role(special), rooms).unwrap_or_else(crowded))?;
        Ok(self.draw(growth, brief))
    }
}

impl GridPlanner {
    /// The cells that a special room takes up.
    fn shape_for(&self, special: Special, brief: &Brief<'_>) -> Shape {
        let by_size = || brief.role(special).sizes.as_ref().and_then(|sizes| self.shape_of_side(sizes.smallest.y));
        brief.prefab_for(special).map(|prefab| self.shapes[prefab]).or_else(by_size).unwrap_or(Shape::ONE)
    }

    /// The fewest cells whose floor is at least this wide and this high.
    fn shape_of_side(&self, side: i32) -> Option<Shape> {
        let floor = |shape: &Shape| {
            let (cells, pitch) = (Cells::span(&shape.cells(Point::default())), self.cell_size + self.walls.gap);
            Point::new(cells.width * pitch.x, cells.height * pitch.y) - self.walls.gap
        };
        Shape::BOXES.into_iter().find(|shape| floor(shape).x.min(floor(shape).y) >= side)
    }

    /// The cells of the start room. The lattice moves to suit its prefab, around a given start.
    fn start_cells(&self, lattice: &mut Lattice, brief: &Brief<'_>) -> Option<CellList> {
        let own = brief.start_stamp.filter(|_| self.start_slots.is_some());
        let shape = own.map_or(Shape::ONE, |stamp| self.shapes[brief.rules.stamp(stamp).prefab]);
        let cells =
            shape.over(lattice.start).find(|cells| cells.iter().all(|&cell| lattice.bounds().contains(cell)))?;
        let shift = axis::fit_start(&mut lattice.grid, &cells, brief).unwrap_or_default();
        Some(cells.into_iter().map(|cell| cell + shift).collect())
    }

    /// Says which doors the prefabs lack, if that may be why a floor did not grow.
    fn lack(&self, brief: &Brief<'_>) -> Option<Error> {
        let is_bounded = self.settings.cells.is_some() || brief.width().or(brief.height()).is_some();
        let of_start = || self.start_slots.as_ref()?.lack("the list of the start", brief.rules.start_key.clone());
        let of_pool = self.pool_slots.as_ref().and_then(|sets| sets.lack("the pool", "rooms.prefabs".into()));
        of_pool.or_else(of_start).map(|error| error.with_keys(is_bounded.then_some("rooms.count")))
    }

    /// Turns cells into tiles, on a map cropped to the cells in use.
    fn draw(&self, mut growth: Growth<'_>, brief: &Brief<'_>) -> Plan {
        let tree = growth.links.len();
        growth.link_neighbours();
        let used = growth.rooms.iter().map(|room| Cells::span(&room.cells)).reduce(Rect::union).unwrap_or_default();
        let corners = [used.corner(), used.corner() + used.size() - Point::new(1, 1)];
        let floor = Cells { grid: &growth.lattice.grid, cells: &corners }.floor();
        let origin = if brief.start().is_some() { floor.corner() } else { brief.area.centred(floor.size()) };
        let map = brief.area.size_around(Rect::at(origin, floor.size()));
        let mut plan = Plan::new(map.x, map.y);
        let cropped = |cells: &[Point]| cells.iter().map(|&cell| cell - used.corner()).collect();
        let cells = growth.rooms.iter().map(|room| cropped(&room.cells)).collect();
        let grid = CellGrid { origin, cell_size: self.cell_size, gap: self.walls.gap, size: used.size(), cells };
        plan.rooms.reserve(grid.cells.len());
        for cells in &grid.cells {
            add_room(&mut plan, Cells { grid: &grid, cells });
        }

        plan.mission.fix_start(RoomId::default());
        for &(room, special) in &growth.ends {
            plan.mission.set_special(room, Some(special));
            if special.place == Place::Farthest {
                plan.mission.exit.get_or_insert(room);
            }
        }
        plan.links.reserve(growth.links.len());
        for (index, link) in growth.links.iter().enumerate() {
            let lane = grid.lane(link.cell - used.corner(), link.side, brief.rules.width);
            let link = PlannedLink { rooms: link.rooms, routing: Routing::Along(lane) };
            if index >= tree && link.rooms.iter().any(|&room| plan.mission.is_hidden(room)) {
                plan.secret_links.push(link);
            } else {
                plan.links.push(link);
            }
        }
        Plan { grid: Some(grid), has_few_loops: !self.closes_loops, ..plan }
    }
}

fn add_room(plan: &mut Plan, cells: Cells<'_>) {
    let mut room = PlannedRoom::new(cells.floor(), cells.floor());
    if let Some(notch) = cells.notch() {
        room.outline = plan.add_mask(room.bounds.points().map(|at| u8::from(!notch.contains(at))));
        room.anchor = cells.grid.floor(cells.cells[0]).centre();
    } else if cells.cells.len() > 1 {
        room.outline = Outline::Rectangle;
    }
    plan.push_room(room);
}
