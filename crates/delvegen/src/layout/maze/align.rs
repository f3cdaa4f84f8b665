//! Fits rooms to the cells of a maze. One that does not fit them has a thicker wall on some side, and no other harm.

use crate::plan::PlannedRoom;
use crate::rooms::{RoomSizes, Stamp};
use crate::route::Lattice;
use crate::{Point, Rect};

/// From a cell to those around the point that it comes before.
const AROUND: [Point; 4] = [Point::new(0, 0), Point::new(1, 0), Point::new(0, 1), Point::new(1, 1)];

/// The block of whole cells that is most like a room's box, among those in its space that `sizes` allows.
pub(super) fn room(room: &PlannedRoom, lattice: Lattice, sizes: &RoomSizes, start: Option<Point>) -> Option<Rect> {
    let PlannedRoom { bounds, space, .. } = *room;
    let last_square = bounds.corner() + bounds.size() - Point::new(lattice.width, lattice.width);
    let [firsts, lasts] = [bounds.corner(), last_square].map(|at| AROUND.map(|step| lattice.cell_before(at) + step));
    let blocks = firsts.into_iter().flat_map(|first| lasts.map(|last| lattice.tiles(first).union(lattice.tiles(last))));
    let is_allowed = |block: &Rect| {
        space.encloses(*block)
            && sizes.fit(block.size())
            && sizes.snap(block.size(), block.size()) == block.size()
            && start.is_none_or(|start| block.contains(start) == bounds.contains(start))
    };
    // Of two that are as near, the larger has more space for its furniture.
    let unlikeness = |block: &Rect| (block.size().distance(bounds.size()), -block.width * block.height);
    blocks.filter(is_allowed).min_by_key(unlikeness)
}

/// Where the floor of a room's prefab should begin: at a cell, or in line with one, if its space allows.
pub(super) fn prefab(room: &PlannedRoom, stamp: &Stamp, lattice: Lattice) -> Point {
    let origin = room.bounds.corner();
    let cells = AROUND.map(|step| lattice.tiles(lattice.cell_before(origin) + step).corner());
    let in_line = cells.into_iter().flat_map(|at| [Point::new(at.x, origin.y), Point::new(origin.x, at.y)]);
    let fits = |&at: &Point| room.space.encloses(stamp.footprint.moved(at));
    cells.into_iter().chain(in_line).find(fits).unwrap_or(origin)
}
