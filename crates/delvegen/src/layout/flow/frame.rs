//! How many cells a level may grow on, and where the first is.

use std::sync::Arc;

use super::FlowPlanner;
use super::draw::SHRINK_STEPS;
use crate::dungeon::CellGrid;
use crate::layout::axis::{self, Axis};
use crate::layout::snap::Kit;
use crate::rooms::{RoomSizes, Walls};
use crate::{Brief, Dice, Point};

/// Cells for each room, and more for a small level. Fewer would cramp the patterns, and more would let the level straggle.
const CELLS_A_ROOM: f64 = 2.0;
const MORE_CELLS: u32 = 48;
/// Rooms shrink for the sake of more cells only while there are fewer than this for each.
const FEWEST_CELLS_A_ROOM: f64 = 1.4;
/// The tiles between rooms of the usual size, on average.
const USUAL_GAP: i32 = 3;

/// Where the rooms' sizes come from.
pub(super) enum Floors {
    Cells(Point),
    Sized(RoomSizes),
    /// With `corridors.length`.
    Snapped(RoomSizes, Arc<Kit>),
}

pub(super) struct Frame {
    /// With no rooms. Only where rooms fill cells does it say where those lie.
    pub grid: CellGrid,
    pub start: Point,
    /// The step of shrinking that is worth trying first.
    pub step: u32,
}

impl Floors {
    /// The tiles that a cell takes on a `map`, less one wall, at a step of shrinking.
    pub fn cell_size(&self, map: Point, walls: Walls, step: u32) -> Point {
        let (sizes, kit) = match self {
            Self::Cells(size) => return *size,
            Self::Sized(sizes) => (sizes, None),
            Self::Snapped(sizes, kit) => (sizes, Some(kit)),
        };
        let least =
            if map.x - 2 * walls.border().x < sizes.smallest.x { sizes.smallest.transposed() } else { sizes.smallest };
        let usual = (3 * sizes.smallest.y + 2 * sizes.longest) / 5 + USUAL_GAP - 1;
        let [least, usual] = kit.and_then(|kit| kit.pool_sizes).unwrap_or([least, Point::new(usual, usual)]);
        let corridor = kit.map_or(0, |kit| kit.length.low as i32);
        let side = |least: i32, usual: i32| {
            corridor + least + (usual - least).max(0) * (SHRINK_STEPS - step) as i32 / SHRINK_STEPS as i32
        };
        Point::new(side(least.x, usual.x), side(least.y, usual.y))
    }

    /// The most cells that a map can have.
    pub fn capacity(&self, map: Point, walls: Walls, start: Option<Point>) -> u32 {
        axes(map, self.cell_size(map, walls, SHRINK_STEPS), walls, start, 1 << 28, 0)
            .map_or(0, |[x, y]| (x.count * y.count) as u32)
    }
}

/// About `cells` cells, with no side shorter than `span`, as far as the map allows.
fn axes(map: Point, cell: Point, walls: Walls, start: Option<Point>, cells: u32, span: i32) -> Option<[Axis; 2]> {
    let columns = |wanted: i32| axis::columns(map, cell, walls, start, wanted.max(span));
    let rows = |wanted: i32| axis::rows(map, cell, walls, start, wanted.max(span));
    // Where the map is narrow one way, the lattice is longer the other way.
    let beside = |other: &Axis| cells.div_ceil(other.count as u32) as i32;
    let y = rows(beside(&columns((cells + cells / 4).isqrt() as i32)?))?;
    Some([columns(beside(&y))?, y])
}

impl FlowPlanner {
    /// New lengths for those `sides` of a crowded map that are too short for so many `rooms`, of which some are dead `ends`.
    pub(super) fn ample_map(
        &self,
        sides: [Option<i32>; 2],
        rooms: u32,
        ends: u32,
        start: Option<Point>,
    ) -> [Option<i32>; 2] {
        let cell = self.floors.cell_size(Point::new(i32::MAX, i32::MAX), self.walls, SHRINK_STEPS / 2);
        let (pitch, margin) = (cell + self.walls.gap, self.walls.border() * 2 - self.walls.gap);
        // Cells that are lined up with a start may leave most of one unused.
        let margin = if start.is_some() { margin + pitch - Point::new(1, 1) } else { margin };
        let (pitches, margins) = ([pitch.x, pitch.y], [margin.x, margin.y]);
        let with_cells = |wanted: u32| {
            // Patterns need some breadth, so length makes up for only so much of it.
            let longest = 2 * wanted.isqrt() as i32 + 1;
            let count = |side: usize| sides[side].map_or(longest, |tiles| (tiles - margins[side]) / pitches[side]);
            let had = [0, 1].map(|side| count(side).clamp(0, longest));
            let mut counts = had;
            while counts[0] * counts[1] < wanted as i32 {
                counts[usize::from(counts[1] < counts[0])] += 1;
            }
            [0, 1].map(|side| (counts[side] > had[side]).then(|| counts[side] * pitches[side] + margins[side]))
        };
        // Dead ends lie on the rim. A map that was crowded in spite of the fewest cells is offered the usual number.
        let fewest = (FEWEST_CELLS_A_ROOM * f64::from(rooms)) as u32 + 2 * ends;
        let usual = (CELLS_A_ROOM * f64::from(rooms)) as u32 + 4 * ends + MORE_CELLS;
        [fewest, usual].into_iter().map(with_cells).find(|longer| *longer != [None; 2]).unwrap_or_default()
    }

    pub(super) fn frame(&self, brief: &Brief<'_>, count: u32, dice: &mut Dice) -> Option<Frame> {
        let (caution, rooms) = (brief.caution, count + brief.counts.hidden);
        let ends = brief.counts.ends() + brief.counts.hidden;
        // Dead ends lie on the rim, so a level with many needs space to spread.
        let roominess =
            CELLS_A_ROOM + if caution.spreads_rooms() { 1.0 + 8.0 * f64::from(ends) / f64::from(rooms) } else { 0.0 };
        let cells = (roominess * f64::from(rooms)) as u32 + MORE_CELLS;
        let span = self.patterns.weighted.iter().map(|pattern| pattern.shapes[0].span + 2).max().unwrap_or(0);

        let pitch = self.floors.cell_size(brief.area.limit(), self.walls, 0) + self.walls.gap;
        let map = brief.area.preferred(
            pitch * ((cells - 3 * MORE_CELLS / 4).isqrt() as i32 + 1),
            pitch.x.max(pitch.y),
            caution,
        );
        let at_step = |step: u32| {
            let cell = self.floors.cell_size(map, self.walls, step);
            Some((
                axes(map - self.space_for_prefabs(brief, cell, map), cell, self.walls, brief.start(), cells, span)?,
                cell,
                step,
            ))
        };
        let steps = if matches!(self.floors, Floors::Cells(_)) { 0 } else { SHRINK_STEPS };
        let is_enough = |([x, y], _, _): &([Axis; 2], Point, u32)| {
            f64::from(x.count * y.count) >= (FEWEST_CELLS_A_ROOM + caution.shrink() / 2.0) * f64::from(rooms)
        };
        let ([x, y], cell_size, step) = (0..steps).filter_map(at_step).find(is_enough).or_else(|| at_step(steps))?;

        let size = Point::new(x.count, y.count);
        let mut start = if brief.start().is_some() { Point::new(x.start, y.start) } else { near_an_end(size, dice) };
        let mut grid = CellGrid {
            origin: Point::new(x.origin, y.origin),
            cell_size,
            gap: self.walls.gap,
            size,
            cells: Vec::new(),
        };
        if matches!(self.floors, Floors::Cells(_)) {
            start = start + axis::fit_start(&mut grid, &[start], brief).unwrap_or_default();
        }
        Some(Frame { grid, start, step: step.saturating_sub(1) })
    }

    /// Special prefabs that are larger than a cell push the other rooms aside. A cautious try leaves them space for that.
    fn space_for_prefabs(&self, brief: &Brief<'_>, cell: Point, map: Point) -> Point {
        if matches!(self.floors, Floors::Cells(_)) || brief.start().is_some() || !brief.caution.spreads_rooms() {
            return Point::default();
        }
        let excess: i32 = brief.prefab_sizes().map(|size| (size.x.max(size.y) - cell.x.min(cell.y)).max(0)).sum();
        Point::new((excess / 2).min(map.x / 4), (excess / 2).min(map.y / 4))
    }
}

/// A cell from which the level can grow the length of the lattice.
fn near_an_end(size: Point, dice: &mut Dice) -> Point {
    let is_tall = size.y > 2 * size.x || (size.x <= 2 * size.y && dice.chance(0.5));
    let size = if is_tall { size.transposed() } else { size };
    let inset = |side: i32| (side / 4).min(2);
    let x = if dice.chance(0.5) { inset(size.x.min(size.y)) } else { size.x - 1 - inset(size.x.min(size.y)) };
    let start = Point::new(x, dice.between(inset(size.y), size.y - 1 - inset(size.y)));
    if is_tall { start.transposed() } else { start }
}
