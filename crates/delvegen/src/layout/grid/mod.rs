//! A floor in the style of The Binding of Isaac: rooms fill the cells of a grid and share walls.

mod ends;
mod growth;
mod interior;
mod lattice;
mod settings;

use smallvec::SmallVec;

use self::growth::Growth;
pub(crate) use self::interior::Cells;
use self::lattice::Lattice;
use super::{Outline, Plan, PlannedRoom, Planner, largest_map};
use crate::dungeon::CellGrid;
use crate::recipe::Grid;
use crate::{Brief, Dice, Error, Point, Rect};

/// After this many setbacks, every other floor grows along a line, which gives the most ends.
const STRAIGHTEN_AFTER: u32 = 10;
/// Large rooms are given up over this many setbacks, since small ones pack better.
const SHRINK_OVER: u32 = 8;

pub(super) struct GridPlanner {
    settings: Grid,
    cell_size: Point,
}

impl Planner for GridPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let (rooms, ends) = (brief.shown.unwrap_or(1), brief.census.ends());
        let is_line =
            brief.setbacks >= STRAIGHTEN_AFTER && brief.setbacks % 2 == 1 && ends + brief.census.main_path > 0;
        let large =
            self.settings.large_rooms * f64::from(SHRINK_OVER.saturating_sub(brief.setbacks)) / f64::from(SHRINK_OVER);
        let cells = (f64::from(rooms) * (3.0 + 7.0 * large)) as u32 + 4 * brief.census.hidden;
        let map = largest_map(brief.width(), brief.height());
        let crowded = || self.crowded(brief.recipe(), brief.rules, rooms);
        let lattice = self
            .lattice(map, brief.recipe().start, cells, if is_line { rooms - ends } else { 0 })
            .ok_or_else(crowded)?;
        let mut growth = Growth::new(&lattice, self.settings.skip_chance, large, dice);
        let passed = brief.specials.iter().filter(|special| !special.is_end());
        growth.owed =
            passed.map(|special| growth.shape_for(special, brief)).filter(|shape| shape.count_ones() > 1).collect();
        if is_line {
            growth.grow_line(rooms - ends);
        }
        let is_grown = growth.grow_to(rooms - ends, u32::MAX) && growth.add_ends(brief, rooms, is_line);
        if !is_grown {
            return Err(crowded());
        }
        Ok(self.draw(growth, brief))
    }
}

impl GridPlanner {
    /// Turns cells into tiles, on a map cropped to the cells in use.
    fn draw(&self, mut growth: Growth<'_>, brief: &Brief<'_>) -> Plan {
        growth.link_neighbours();
        let used = growth.rooms.iter().map(|room| Cells::span(&room.cells)).reduce(Rect::union).unwrap_or_default();
        let floor = growth
            .lattice
            .grid
            .floor(used.corner())
            .union(growth.lattice.grid.floor(used.corner() + used.size() - Point::new(1, 1)));
        let origin = match brief.recipe().start {
            Some(_) => floor.corner(),
            None => {
                let centred = |map: Option<i32>, side: i32| map.map_or(1, |map| (map - side) / 2);
                Point::new(centred(brief.width(), floor.width), centred(brief.height(), floor.height))
            }
        };
        let end = origin + floor.size();
        let mut plan = Plan::new(brief.width().unwrap_or(end.x + 1), brief.height().unwrap_or(end.y + 1));
        let cropped = |cells: &[Point]| cells.iter().map(|&cell| cell - used.corner()).collect::<SmallVec<_>>();
        let cells = growth.rooms.iter().map(|room| cropped(&room.cells)).collect();
        let grid = CellGrid { origin, cell_size: self.cell_size, size: used.size(), cells };
        for cells in &grid.cells {
            let cells = Cells { grid: &grid, cells };
            let outline = match cells.notch() {
                Some(notch) => {
                    let first = plan.masks.len() as u32;
                    plan.masks.extend(cells.floor().points().map(|at| u8::from(!notch.contains(at))));
                    Outline::Mask(first)
                }
                None if cells.cells.len() == 1 => Outline::Open,
                None => Outline::Rectangle,
            };
            let anchor = if cells.notch().is_some() { grid.floor(cells.cells[0]) } else { cells.floor() }.centre();
            plan.rooms.push(PlannedRoom { anchor, outline, ..PlannedRoom::new(cells.floor(), cells.floor()) });
        }
        for link in &growth.links {
            plan.links.push(link.rooms);
            plan.slots.push(grid.lane(link.cell - used.corner(), link.side, brief.rules.width));
        }
        Plan { start: Some(0), ends: growth.ends, grid: Some(grid), ..plan }
    }
}
