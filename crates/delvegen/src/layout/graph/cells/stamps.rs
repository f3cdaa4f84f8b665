//! How a prefab lies in cells.

use super::footprint::{Footprint, Slot, all_slots, cells_for, is_within_limit};
use crate::dungeon::CellGrid;
use crate::ids::StampId;
use crate::plan::{Cells, DoorSide};
use crate::rooms::Stamp;
use crate::rules::Rules;
use crate::{Point, Rect};

/// Each way for a stamp to lie in the fewest cells that hold it, with the slots that its door marks then line up with.
pub(super) fn footprints(id: StampId, stamp: &Stamp, cell_size: Point, rules: &Rules) -> Vec<Footprint> {
    let (width, gap) = (rules.width, rules.walls.gap);
    let size = cells_for(stamp.footprint.size(), cell_size, gap);
    if !is_within_limit(size) {
        return Vec::new();
    }
    let grid = CellGrid { origin: Point::default(), cell_size, gap, size, cells: Vec::new() };
    let cells: Vec<Point> = Rect::at(Point::default(), size).points().collect();
    let (space, all) = (Cells { grid: &grid, cells: &cells }.space(), all_slots(size));
    let lane = |slot: &Slot| grid.lane(slot.cell, slot.side(), width);
    let mut origins = Vec::from_iter(space.origin_for(stamp, &[], width));
    origins.extend(all.iter().filter_map(|slot| space.origin_for(stamp, &[DoorSide::On(lane(slot))], width)));
    let mut footprints: Vec<Footprint> = Vec::new();
    for origin in origins {
        // A run of marks takes one door, even if it spans two slots.
        let served =
            stamp.marks.iter().filter_map(|mark| all.iter().find(|slot| space.serves(mark, origin, lane(slot), width)));
        let mut slots: Vec<Slot> = Vec::new();
        for &slot in served {
            if !slots.contains(&slot) {
                slots.push(slot);
            }
        }
        if !footprints.iter().any(|known| slots.iter().all(|slot| known.slots.contains(slot))) {
            footprints.push(Footprint { size, slots, stamp: Some((id, origin)), cost: 0 });
        }
    }
    footprints
}
