//! How cells of one size fit along a side of the map.

use std::ops::Range;

use crate::dungeon::CellGrid;
use crate::plan::Cells;
use crate::rooms::Walls;
use crate::{Brief, Point, Rect};

/// The cells along one axis.
pub(super) struct Axis {
    pub count: i32,
    /// The first cell's first tile.
    pub origin: i32,
    /// The start's cell.
    pub start: i32,
}

/// Up to `wanted` cells of this size from left to right on a `map`, with one of them over the tile `start`.
pub(super) fn columns(map: Point, cell: Point, walls: Walls, start: Option<Point>, wanted: i32) -> Option<Axis> {
    axis(walls.border().x..map.x - walls.border().x, cell.x, walls.gap.x, start.map(|start| start.x), wanted)
}

/// The same from top to bottom.
pub(super) fn rows(map: Point, cell: Point, walls: Walls, start: Option<Point>, wanted: i32) -> Option<Axis> {
    axis(walls.border().y..map.y - walls.border().y, cell.y, walls.gap.y, start.map(|start| start.y), wanted)
}

fn axis(inside: Range<i32>, side: i32, gap: i32, start: Option<i32>, wanted: i32) -> Option<Axis> {
    let pitch = side + gap;
    let Some(start) = start else {
        let count = wanted.min((inside.end - inside.start + gap) / pitch);
        return (count > 0).then_some(Axis { count, origin: inside.start, start: count / 2 });
    };
    let firsts = (start - side + 1).max(inside.start)..=start.min(inside.end - side);
    let shifted = firsts.map(|first| {
        let (before, after) = ((first - inside.start) / pitch, (inside.end - side - first) / pitch);
        let count = wanted.min(before + after + 1);
        let before = (count / 2).clamp(count - 1 - after, before);
        (Axis { count, origin: first - before * pitch, start: before }, (first + side / 2 - start).abs())
    });
    shifted.min_by_key(|(axis, off_centre)| (-axis.count, *off_centre)).map(|(axis, _)| axis)
}

/// Moves a `grid` by a few tiles, so that a given start is on empty floor of the prefab that was drawn for its room,
/// which has these `cells`. Columns and rows that then leave the map are dropped. Gives how far that moves each cell.
pub(super) fn fit_start(grid: &mut CellGrid, cells: &[Point], brief: &Brief<'_>) -> Option<Point> {
    let (start, stamp) = (brief.start()?, brief.rules.stamp(brief.start_stamp?));
    let (space, inside) = (Cells { grid, cells }.space(), brief.area.inside(brief.area.limit()));
    let origin = space.origin_for(stamp, &[], brief.rules.width)?;
    let shifts = stamp.free.iter().map(|&free| start - origin - free);
    let shift = shifts.filter(|&by| inside.encloses(space.area.moved(by))).min_by_key(|by| by.x.abs() + by.y.abs())?;
    grid.origin = grid.origin + shift;
    let cells = Rect::at(Point::default(), grid.size).points().filter(|&cell| inside.encloses(grid.floor(cell)));
    let kept = Cells::span(&cells.collect::<Vec<_>>());
    (grid.origin, grid.size) = (grid.floor(kept.corner()).corner(), kept.size());
    Some(kept.corner() * -1)
}
