//! Turns a drawing on cells into a plan on tiles.

use super::drawing::{Drawing, step_toward};
use super::footprint::Slot;
use super::frame::Frame;
use super::{Cellular, Problem};
use crate::dungeon::CellGrid;
use crate::plan::{BentLane, Cells, Outline, PlannedLink, PlannedRoom, Routing};
use crate::rules::{Area, Rules};
use crate::{Plan, Point, Rect};

impl Cellular {
    /// The map is cropped to the cells in use, or has them in its middle if its size is given.
    pub(super) fn to_plan(
        &self,
        problem: &Problem<'_>,
        mut drawing: Drawing,
        frame: Frame,
        area: Area,
        rules: &Rules,
    ) -> Plan {
        let (extent, pitch) = (drawing.extent(), self.pitch());
        drawing.transform(|cell| cell - extent.corner());
        let tiles = |cells: Point| Point::new(cells.x * pitch.x, cells.y * pitch.y);
        let floor = tiles(extent.size()) - self.walls.gap;
        let origin = match frame {
            Frame::Pinned { origin, .. } => origin + tiles(extent.corner()),
            Frame::Floating(_) => area.centred(floor),
        };
        let map = area.size_around(Rect::at(origin, floor));
        let mut plan = Plan::new(map.x, map.y);
        let cells = drawing.rooms.iter().map(|room| room.cells.points().collect()).collect();
        let grid = CellGrid { origin, cell_size: self.cell_size, gap: self.walls.gap, size: extent.size(), cells };

        for ((room, &placement), cells) in drawing.rooms.iter_enumerated().zip(&grid.cells) {
            let floor = Cells { grid: &grid, cells }.floor();
            let mut planned = PlannedRoom::new(floor, floor);
            match problem.footprint(room, placement).stamp {
                Some((id, offset)) => planned.set_stamp(id, rules.stamp(id), floor.corner() + offset),
                None if cells.len() > 1 => planned.outline = Outline::Rectangle,
                None => {}
            }
            plan.push_room(planned);
        }
        for (path, &rooms) in drawing.paths.iter().zip(&problem.graph.ends) {
            let lane = |cell: Point, toward: Point| {
                grid.lane(cell, Slot { cell, beyond: cell + step_toward(cell, toward) }.side(), rules.width)
            };
            let last = path.len() - 1;
            let lanes = [lane(path[0], path[1]), lane(path[last], path[last - 1])];
            let routing = if last == 1 {
                Routing::Along(lanes[0])
            } else {
                let corner = |&cell: &Point| grid.floor(cell).centre() - Point::new(1, 1) * (rules.width / 2);
                plan.bent_lanes.push(BentLane { lanes, corners: path[1..last].iter().map(corner).collect() });
                Routing::Bent(plan.bent_lanes.len() as u16 - 1)
            };
            plan.links.push(PlannedLink { rooms, routing });
        }
        Plan { grid: Some(grid), awaits_pool: true, ..plan }
    }
}
