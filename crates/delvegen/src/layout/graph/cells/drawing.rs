//! A graph drawn on cells, and what is poor about it.

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::Problem;
use crate::ids::{LinkId, RoomId};
use crate::{Point, Rect};

// What a drawing is charged for. A room of 2 x 2 cells is a little better than the shortest corridor.
/// Each cell of a room beyond those that it must have.
pub(super) const EXTRA_CELL: i32 = 40;
/// A link that shares no wall, each cell of its corridor, and each bend.
pub(super) const CORRIDOR: i32 = 140;
pub(super) const CORRIDOR_CELL: i32 = 20;
pub(super) const BEND: i32 = 6;

/// A link's way: a cell of its first room, each cell where it bends, and a cell of its second room.
/// Rooms that share a wall have just the two cells beside their door.
pub(super) type Path = SmallVec<[Point; 2]>;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Placement {
    pub cells: Rect,
    /// Which of the room's footprints it has.
    pub footprint: usize,
}

#[derive(Clone)]
pub(super) struct Drawing {
    pub rooms: IndexVec<RoomId, Placement>,
    pub paths: IndexVec<LinkId, Path>,
}

impl Drawing {
    /// With nothing in its place yet.
    pub fn new(problem: &Problem<'_>) -> Self {
        Self { rooms: problem.graph.per_room(Placement::default()), paths: problem.graph.per_link(Path::new()) }
    }

    pub fn cost(&self, problem: &Problem<'_>) -> i32 {
        let rooms = self.rooms.iter_enumerated().map(|(room, &placement)| problem.footprint(room, placement).cost);
        rooms.chain(self.paths.iter().map(|path| path_cost(path))).sum()
    }

    pub fn has_corridor(&self) -> bool {
        self.paths.iter().any(|path| path_cost(path) > 0)
    }

    /// The box around all the cells in use.
    pub fn extent(&self) -> Rect {
        let bends = self.paths.iter().flatten().map(|&bend| single(bend));
        self.rooms.iter().map(|room| room.cells).chain(bends).reduce(Rect::union).unwrap_or_default()
    }

    /// Moves each cell to where `map` says, which may shift, mirror or turn the drawing.
    pub fn transform(&mut self, map: impl Fn(Point) -> Point) {
        for room in &mut self.rooms {
            room.cells = transformed(room.cells, &map);
        }
        self.paths.iter_mut().flatten().for_each(|bend| *bend = map(*bend));
    }
}

pub(super) fn single(cell: Point) -> Rect {
    Rect::at(cell, Point::new(1, 1))
}

pub(super) fn transformed(cells: Rect, map: impl Fn(Point) -> Point) -> Rect {
    single(map(cells.corner())).union(single(map(cells.corner() + cells.size() - Point::new(1, 1))))
}

/// The steps from the nearest cell of one box to the nearest of another: 1 if they share a wall.
pub(super) fn steps_between(a: Rect, b: Rect) -> i32 {
    let gaps = a.gaps(b);
    (gaps.x + 1).max(0) + (gaps.y + 1).max(0)
}

/// One step along a row or a column.
pub(super) fn step_toward(from: Point, to: Point) -> Point {
    Point::new((to.x - from.x).signum(), (to.y - from.y).signum())
}

/// The cells of a path that lie between its rooms.
pub(super) fn corridor_cells(path: &[Point]) -> impl Iterator<Item = Point> {
    let legs = path.windows(2).flat_map(|leg| {
        let (from, step) = (leg[0], step_toward(leg[0], leg[1]));
        (0..from.distance(leg[1])).map(move |index| from + step * index)
    });
    legs.skip(1)
}

pub(super) fn path_cost(path: &[Point]) -> i32 {
    match path.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<i32>() - 1 {
        ..=0 => 0,
        cells => CORRIDOR + CORRIDOR_CELL * cells + BEND * (path.len() as i32 - 2),
    }
}

/// The path through these cells, less those where it does not bend.
pub(super) fn path_through(cells: impl IntoIterator<Item = Point>) -> Path {
    let mut path = Path::new();
    for cell in cells {
        while let [.., a, b] = path[..]
            && (a.x == b.x && b.x == cell.x || a.y == b.y && b.y == cell.y)
        {
            path.pop();
        }
        if path.last() != Some(&cell) {
            path.push(cell);
        }
    }
    path
}
