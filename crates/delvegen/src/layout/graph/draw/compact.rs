//! Compaction: takes the slack out of a drawing along one axis. Rooms and bends slide, and nothing passes anything else.
//!
//! The code reads as if it worked along x. For y, every point and box is transposed.

use index_vec::IndexVec;

use super::corridor::{Corners, heading};
use super::shifts::Shifts;
use super::{Arrangement, Corridor, Placement, Problem};
use crate::ids::RoomId;
use crate::layout::graph::named::START;
use crate::route::usual_gap;
use crate::{Point, Rect};

/// How hard the map's two edges pull inward, where a corridor pulls with 1.
const EDGE_PULL: i32 = 1;
/// Things are not moved closer to a room than this many tiles.
const ROOM_MARGIN: i32 = 2;

/// A room, or an upright stretch of a corridor. Level stretches just grow and shrink between those.
struct Piece {
    area: Rect,
    thing: usize,
    /// Whether a level stretch joins it to the piece before.
    is_joined: bool,
}

struct Compactor {
    is_transposed: bool,
    width: i32,
    /// The least wall between two pieces, as the code sees the map.
    walls: Point,
    shifts: Shifts,
    /// The rooms come first.
    pieces: Vec<Piece>,
}

pub(super) fn compact(
    problem: &Problem<'_>,
    arrangement: &Arrangement,
    is_transposed: bool,
    steps: &mut u64,
) -> Arrangement {
    let walls = if is_transposed { problem.walls.gap.transposed() } else { problem.walls.gap };
    let mut compactor =
        Compactor { is_transposed, width: problem.width, walls, shifts: Shifts::default(), pieces: Vec::new() };
    for (room, &placement) in arrangement.placements.iter_enumerated() {
        let piece = Piece {
            area: compactor.area(problem.footprint(room, placement)),
            thing: compactor.shifts.add(),
            is_joined: false,
        };
        compactor.pieces.push(piece);
    }
    let lines: Vec<_> = arrangement
        .corridors
        .iter()
        .zip(&problem.graph.ends)
        .map(|(corridor, &rooms)| compactor.add_corridor(corridor, rooms))
        .collect();
    compactor.keep_apart(problem, arrangement);
    *steps += 6 * compactor.pieces.len() as u64;

    let along = compactor.point(Point::new(1, 0));
    let shifts = compactor.shifts.solve(steps);
    let placements = arrangement
        .placements
        .iter()
        .zip(&shifts)
        .map(|(placement, &by)| Placement { corner: placement.corner + along * by, ..*placement });
    let placements: IndexVec<RoomId, Placement> = placements.collect();
    let corridors =
        arrangement.corridors.iter().zip(&problem.graph.ends).zip(lines).map(|((corridor, rooms), line)| {
            let doors = [0, 1].map(|end| problem.doorway(rooms[end], placements[rooms[end]], corridor.ports[end]));
            Corridor::through(
                corridor.ports,
                doors,
                line.iter().map(|&(at, thing)| at + along * shifts[thing]),
                problem.width,
            )
        });
    Arrangement { corridors: corridors.collect(), placements }
}

impl Compactor {
    fn point(&self, point: Point) -> Point {
        if self.is_transposed { point.transposed() } else { point }
    }

    fn area(&self, area: Rect) -> Rect {
        if self.is_transposed { area.transposed() } else { area }
    }

    /// Adds a corridor, and gives each of its corners with the thing that it moves with.
    fn add_corridor(&mut self, corridor: &Corridor, rooms: [RoomId; 2]) -> Vec<(Point, usize)> {
        let (width, corners, [a, b]) = (self.width, corridor.corners(self.width), corridor.route.doors);
        let is_straight = corridor.is_straight(width);
        if is_straight && a.at.distance(b.at) < width + i32::from(a.depth + b.depth) {
            self.shifts.tie(rooms[0].index(), rooms[1].index());
            self.pieces.push(Piece {
                area: self.area(corridor.route.bounds()),
                thing: rooms[0].index(),
                is_joined: false,
            });
            return corners.into_iter().map(|at| (at, rooms[0].index())).collect::<Vec<_>>();
        }
        // With a point inside each door, every stretch has a heading before it and one after.
        let inside = [corners[0] - a.facing.step(), corners[corners.len() - 1] - b.facing.step()];
        let mut line = Corners::from_slice(&corners);
        line.insert(0, inside[0]);
        line.push(inside[1]);
        line.iter_mut().for_each(|point| *point = self.point(*point));
        let square = |at: Point| Rect::at(at, Point::new(width, width));
        let (mut thing, mut things) = (rooms[0].index(), Vec::with_capacity(corners.len()));
        things.push((corners[0], thing));
        self.pieces.push(Piece { area: square(line[1]), thing, is_joined: false });
        for (points, &corner) in line.windows(4).zip(&corners[1..]) {
            let [before, from, to, after] = [points[0], points[1], points[2], points[3]];
            if from.x != to.x {
                let shortest = match heading(before, from).y * heading(to, after).y {
                    1 => 0,
                    -1 => width + self.walls.x,
                    _ if is_straight => (usual_gap(width) - width).max(1),
                    _ => 1,
                };
                let last = std::mem::replace(&mut thing, self.shifts.add());
                let [left, right] = if from.x < to.x { [last, thing] } else { [thing, last] };
                self.shifts.stop(left, right, (to.x - from.x).abs() - shortest);
                self.shifts.spring(left, right, 1);
                self.pieces.push(Piece { area: square(to), thing, is_joined: true });
            } else if let Some(piece) = self.pieces.last_mut() {
                piece.area = piece.area.union(square(to));
            }
            things.push((corner, thing));
        }
        self.shifts.tie(thing, rooms[1].index());
        things
    }

    /// Sweeps from left to right, and stops each piece at those that it sees on its left.
    fn keep_apart(&mut self, problem: &Problem<'_>, arrangement: &Arrangement) {
        let (extent, rooms) = (self.area(arrangement.extent(problem)), arrangement.placements.len());
        let mut order = (0..self.pieces.len()).collect::<Vec<_>>();
        order.sort_by_key(|&piece| self.pieces[piece].area.x);
        let (pieces, shifts, edge) = (&mut self.pieces, &mut self.shifts, order.len());
        // Outside each edge, so that what is on the edge has its wall.
        let walls = self.walls;
        for &x in &[extent.x - 1 - walls.x, extent.right() + walls.x] {
            pieces.push(Piece { area: Rect { x, width: 1, ..extent }, thing: shifts.add(), is_joined: false });
        }
        order.push(edge + 1);
        // For each row, the piece that reaches farthest right in it or within a wall's height above.
        let mut skyline = vec![edge; (extent.height + walls.y) as usize];
        for second in order {
            let (right, mut last) = (&pieces[second], second);
            for seen in &mut skyline[(right.area.y - extent.y) as usize..][..(right.area.height + walls.y) as usize] {
                let (first, left) = (*seen, &pieces[*seen]);
                let is_joined = first.abs_diff(second) == 1 && pieces[first.max(second)].is_joined;
                if std::mem::replace(&mut last, first) != first && !is_joined {
                    let least = if first.min(second) < rooms && first.max(second) < edge { ROOM_MARGIN } else { 1 };
                    match right.area.x - left.area.right() {
                        // One lies in a hollow of the other.
                        ..1 => shifts.tie(left.thing, right.thing),
                        gap => shifts.stop(left.thing, right.thing, gap - least - (walls.x - 1)),
                    }
                }
                if right.area.right() >= left.area.right() {
                    *seen = second;
                }
            }
        }
        self.add_edges(problem, arrangement, extent, [edge, edge + 1].map(|edge| self.pieces[edge].thing));
    }

    /// Pulls the drawing's edges in, and hard while they are past the map's.
    fn add_edges(&mut self, problem: &Problem<'_>, arrangement: &Arrangement, extent: Rect, [left, right]: [usize; 2]) {
        self.shifts.spring(left, right, EDGE_PULL);
        self.shifts.leash(left, right, self.point(problem.bounds.inside).x - extent.width);
        if let Some(fence) = problem.fence(arrangement.placements[START]).map(|fence| self.area(fence)) {
            self.shifts.leash(left, 0, extent.x - fence.x);
            self.shifts.leash(0, right, fence.right() - extent.right());
        }
    }
}
