//! How cells of one size fit along a side of the map.

/// The cells along one axis.
pub(super) struct Axis {
    pub count: i32,
    /// The first cell's first tile.
    pub origin: i32,
    /// The start's cell.
    pub start: i32,
}

/// Up to `wanted` cells of this `side` on a `map` so long, with one of them over the tile `start`.
pub(super) fn axis(map: i32, side: i32, start: Option<i32>, wanted: i32) -> Option<Axis> {
    let pitch = side + 1;
    let Some(start) = start else {
        let count = wanted.min((map - 1) / pitch);
        return (count > 0).then_some(Axis { count, origin: 1, start: count / 2 });
    };
    let firsts = (start - side + 1).max(1)..=start.min(map - 1 - side);
    let shifted = firsts.map(|first| {
        let (before, after) = ((first - 1) / pitch, (map - 1 - side - first) / pitch);
        let count = wanted.min(before + after + 1);
        let before = (count / 2).clamp(count - 1 - after, before);
        (Axis { count, origin: first - before * pitch, start: before }, (first + side / 2 - start).abs())
    });
    shifted.min_by_key(|(axis, off_centre)| (-axis.count, *off_centre)).map(|(axis, _)| axis)
}
