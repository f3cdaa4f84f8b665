//! The boxes of cells that a room may take up, and the door slots that it then has.

use super::drawing::EXTRA_CELL;
use crate::ids::StampId;
use crate::recipe::limits;
use crate::{Direction, Point, Rect};

/// A place for a door: one of a room's cells, and the cell on the other side of its wall.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Slot {
    pub cell: Point,
    pub beyond: Point,
}

impl Slot {
    pub fn moved(self, by: Point) -> Self {
        Self { cell: self.cell + by, beyond: self.beyond + by }
    }

    /// The same door, seen from the other side.
    pub fn reversed(self) -> Self {
        Self { cell: self.beyond, beyond: self.cell }
    }

    pub fn side(self) -> Direction {
        Direction::ALL.into_iter().find(|side| self.cell + side.step() == self.beyond).unwrap_or(Direction::North)
    }
}

#[derive(Clone)]
pub(super) struct Footprint {
    /// In cells. The top left one is at 0, 0.
    pub size: Point,
    pub slots: Vec<Slot>,
    /// A prefab, and where its floor begins from the first tile of the cells.
    pub stamp: Option<(StampId, Point)>,
    pub cost: i32,
}

/// The columns and rows of cells whose floor is at least this many tiles wide and high.
pub(super) fn cells_for(tiles: Point, cell_size: Point, gap: Point) -> Point {
    let cells = |tiles: i32, cell: i32, gap: i32| (tiles + gap - 1) / (cell + gap) + 1;
    Point::new(cells(tiles.x, cell_size.x, gap.x), cells(tiles.y, cell_size.y, gap.y))
}

pub(super) fn is_within_limit(size: Point) -> bool {
    (size.x * size.y) as usize <= limits::ROOM_CELLS
}

pub(super) fn all_slots(size: Point) -> Vec<Slot> {
    let cells = Rect::at(Point::default(), size);
    let sides = cells.points().flat_map(|cell| cell.neighbours().map(|beyond| Slot { cell, beyond }));
    sides.filter(|slot| !cells.contains(slot.beyond)).collect()
}

/// The boxes for a room with no prefab: the smallest that has the `least` size and a slot for each of its `doors`, and
/// then a few larger ones. They are near to square, and a room that needs no more stays within 2 x 2.
pub(super) fn plain(least: Point, doors: usize) -> Vec<Footprint> {
    let half_round = (least.x + least.y).max(doors.div_ceil(2) as i32);
    let mut sizes = Vec::new();
    for sum in half_round..=half_round + 2 {
        let ways = (least.x..=sum - least.y).map(|x| Point::new(x, sum - x));
        let skew = |size: Point| (size.x - size.y).abs();
        let least_skew = ways.clone().map(skew).min().unwrap_or(0);
        sizes.extend(ways.filter(|&size| skew(size) == least_skew && is_within_limit(size)));
    }
    // A hall of three cells by two is a poor way to close a cycle, so it is only for rooms that need it.
    let is_small = |size: &Point| size.x.max(size.y) <= 2;
    if sizes.first().is_some_and(is_small) && doors < 8 {
        sizes.retain(is_small);
    }
    priced(sizes.into_iter().map(|size| Footprint { size, slots: all_slots(size), stamp: None, cost: 0 }).collect())
}

/// These without their stamps, and without those whose slots another of the same size has too.
pub(super) fn distinct<'a>(footprints: impl Iterator<Item = &'a Footprint>) -> Vec<Footprint> {
    let covers = |a: &Footprint, b: &Footprint| a.size == b.size && b.slots.iter().all(|slot| a.slots.contains(slot));
    let mut distinct: Vec<Footprint> = Vec::new();
    for footprint in footprints {
        if !distinct.iter().any(|known| covers(known, footprint)) {
            distinct.retain(|known| !covers(footprint, known));
            distinct.push(Footprint { stamp: None, ..footprint.clone() });
        }
    }
    distinct
}

/// The smallest first, and the others at a cost for each further cell.
pub(super) fn priced(mut footprints: Vec<Footprint>) -> Vec<Footprint> {
    let cells = |footprint: &Footprint| footprint.size.x * footprint.size.y;
    footprints.sort_by_key(cells);
    let fewest = footprints.first().map_or(0, cells);
    footprints.iter_mut().for_each(|footprint| footprint.cost = EXTRA_CELL * (cells(footprint) - fewest));
    footprints
}
