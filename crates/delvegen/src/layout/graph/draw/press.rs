//! Presses the slack out of a drawing along one axis. Rooms and bends slide, and nothing passes anything else.
//!
//! The code reads as if it pressed along x. For y, every point and box is transposed.

use super::slide::Slide;
use super::way::{Corners, heading, usual_gap};
use super::{Draft, Seat, Task, Way};
use crate::layout::graph::gather::{Both, Gather};
use crate::order::OrderBy;
use crate::{Point, Rect};

/// How hard the map's two edges pull inward, where a corridor pulls with 1.
const EDGE_PULL: i32 = 1;
/// Things are not pressed closer to a room than this many tiles.
const ELBOW_ROOM: i32 = 2;

/// A room, or an upright stretch of a corridor. Level stretches just grow and shrink between those.
struct Piece {
    area: Rect,
    thing: usize,
    /// Whether a level stretch joins it to the piece before.
    is_joined: bool,
}

struct Press {
    is_transposed: bool,
    width: i32,
    slide: Slide,
    /// The rooms come first.
    pieces: Vec<Piece>,
}

pub(super) fn press(task: &Task<'_>, draft: &Draft, is_transposed: bool, steps: &mut u64) -> Draft {
    let mut press = Press { is_transposed, width: task.width, slide: Slide::default(), pieces: Vec::new() };
    for (room, &seat) in draft.seats.iter().enumerate() {
        let piece = Piece { area: press.area(task.bulk(room, seat)), thing: press.slide.add(), is_joined: false };
        press.pieces.push(piece);
    }
    let lines: Vec<_> = draft.ways.iter().zip(&task.web.ends).map(|(way, &rooms)| press.add_way(way, rooms)).gather();
    press.keep_apart(task, draft);
    *steps += 6 * press.pieces.len() as u64;

    let along = press.point(Point::new(1, 0));
    let shifts = press.slide.solve(steps);
    let seats = draft.seats.iter().zip(&shifts).map(|(seat, &by)| Seat { corner: seat.corner + along * by, ..*seat });
    let seats: Vec<Seat> = seats.gather();
    let ways = draft.ways.iter().zip(&task.web.ends).zip(lines).map(|((way, rooms), line)| {
        let doors = [0, 1].both(|end| task.doorway(rooms[end], seats[rooms[end]], way.ports[end]));
        Way::through(way.ports, doors, &mut line.iter().map(|&(at, thing)| at + along * shifts[thing]), task.width)
    });
    Draft { ways: ways.gather(), seats }
}

impl Press {
    fn point(&self, point: Point) -> Point {
        if self.is_transposed { point.transposed() } else { point }
    }

    fn area(&self, area: Rect) -> Rect {
        if self.is_transposed { area.transposed() } else { area }
    }

    /// Adds a corridor, and gives each of its corners with the thing that it moves with.
    fn add_way(&mut self, way: &Way, rooms: [usize; 2]) -> Vec<(Point, usize)> {
        let (width, corners, [a, b]) = (self.width, way.corners(self.width), way.route.doors);
        let is_straight = way.is_straight(width);
        if is_straight && a.at.distance(b.at) <= width + 1 {
            self.slide.tie(rooms[0], rooms[1]);
            self.pieces.push(Piece { area: self.area(way.bounds()), thing: rooms[0], is_joined: false });
            return corners.into_iter().map(|at| (at, rooms[0])).gather();
        }
        // With a point inside each door, every stretch has a heading before it and one after.
        let inside = [corners[0] - a.facing.step(), corners[corners.len() - 1] - b.facing.step()];
        let mut line = Corners::from_slice(&corners);
        line.insert(0, inside[0]);
        line.push(inside[1]);
        line.iter_mut().for_each(|point| *point = self.point(*point));
        let square = |at: Point| Rect::at(at, Point::new(width, width));
        let (mut thing, mut things) = (rooms[0], Vec::with_capacity(corners.len()));
        things.push((corners[0], thing));
        self.pieces.push(Piece { area: square(line[1]), thing, is_joined: false });
        for (points, &corner) in line.windows(4).zip(&corners[1..]) {
            let [before, from, to, after] = [points[0], points[1], points[2], points[3]];
            if from.x != to.x {
                let shortest = match heading(before, from).y * heading(to, after).y {
                    1 => 0,
                    -1 => width + 1,
                    _ if is_straight => (usual_gap(width) - width).max(1),
                    _ => 1,
                };
                let last = std::mem::replace(&mut thing, self.slide.add());
                let [left, right] = if from.x < to.x { [last, thing] } else { [thing, last] };
                self.slide.stop(left, right, (to.x - from.x).abs() - shortest);
                self.slide.spring(left, right, 1);
                self.pieces.push(Piece { area: square(to), thing, is_joined: true });
            } else if let Some(piece) = self.pieces.last_mut() {
                piece.area = piece.area.union(square(to));
            }
            things.push((corner, thing));
        }
        self.slide.tie(thing, rooms[1]);
        things
    }

    /// Sweeps from left to right, and stops each piece at those that it sees on its left.
    fn keep_apart(&mut self, task: &Task<'_>, draft: &Draft) {
        let (extent, rooms) = (self.area(draft.extent(task)), draft.seats.len());
        let mut order = (0..self.pieces.len()).gather();
        order.order_by(|&piece| self.pieces[piece].area.x);
        let (pieces, slide, edge) = (&mut self.pieces, &mut self.slide, order.len());
        // A tile outside each edge, so that what is on the edge has its wall.
        for &x in &[extent.x - 2, extent.right() + 1] {
            pieces.push(Piece { area: Rect { x, width: 1, ..extent }, thing: slide.add(), is_joined: false });
        }
        order.push(edge + 1);
        // For each row, the piece that reaches farthest right in it or in the row above.
        let mut skyline = vec![edge; extent.height as usize + 1];
        for second in order {
            let (right, mut last) = (&pieces[second], second);
            for seen in &mut skyline[(right.area.y - extent.y) as usize..][..=right.area.height as usize] {
                let (first, left) = (*seen, &pieces[*seen]);
                let is_joined = first.abs_diff(second) == 1 && pieces[first.max(second)].is_joined;
                if std::mem::replace(&mut last, first) != first && !is_joined {
                    let least = if first.min(second) < rooms && first.max(second) < edge { ELBOW_ROOM } else { 1 };
                    match right.area.x - left.area.right() {
                        // One lies in a hollow of the other.
                        ..1 => slide.tie(left.thing, right.thing),
                        gap => slide.stop(left.thing, right.thing, gap - least),
                    }
                }
                if right.area.right() >= left.area.right() {
                    *seen = second;
                }
            }
        }
        self.add_edges(task, draft, extent, [edge, edge + 1].both(|edge| self.pieces[edge].thing));
    }

    /// Pulls the drawing's edges in, and hard while they are past the map's.
    fn add_edges(&mut self, task: &Task<'_>, draft: &Draft, extent: Rect, [left, right]: [usize; 2]) {
        self.slide.spring(left, right, EDGE_PULL);
        self.slide.leash(left, right, self.point(task.frame.inside()).x - extent.width);
        if let Some(fence) = task.fence(draft.seats[0]).map(|fence| self.area(fence)) {
            self.slide.leash(left, 0, extent.x - fence.x);
            self.slide.leash(0, right, fence.right() - extent.right());
        }
    }
}
