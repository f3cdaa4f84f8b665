//! How cells of one size fit along a side of the map.

use std::ops::Range;

use crate::Point;
use crate::rooms::Walls;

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
