//! The drawing that always exists, which no luck can spoil.
//!
//! A spanning tree hangs from its root, with the links of each room in their embedded order. Every
//! other link drops from both of its rooms, and the two halves meet below. As the order is planar,
//! those loops nest like brackets.
//!
//! ```text
//!  [a]-----+------+
//!   |      |      |
//!  [b]--+ [c]-+  [d]
//!   |   |  |  |   |
//!   |   +--+  +---+
//!  [e]
//! ```

use super::way::Corners;
use super::{Draft, Seat, Task, Way};
use crate::layout::graph::web::{Stride, Web};
use crate::order::OrderBy;
use crate::room_graph::Walk;
use crate::{Dice, Direction, Point, Rect};

/// A corridor from a door as far as it is drawn. It goes on straight down, or up if it leads to the parent.
#[derive(Clone)]
struct Wire {
    port: usize,
    points: Corners,
}

impl Wire {
    fn column(&self) -> i32 {
        self.points[self.points.len() - 1].x
    }

    /// Runs along `row` to `column`.
    fn shift(&mut self, row: i32, column: i32) {
        self.points.extend([Point::new(self.column(), row), Point::new(column, row)]);
    }
}

/// A room with its corridors led around it, relative to its floor's box.
struct Harness {
    look: usize,
    cell: Rect,
    up: Option<Wire>,
    /// From left to right.
    down: Vec<Wire>,
}

struct Unroller<'a> {
    task: &'a Task<'a>,
    web: &'a Web,
    tree: Walk,
    harnesses: Vec<Harness>,
    seats: Vec<Seat>,
    /// The two halves of each link.
    halves: Vec<[Option<Wire>; 2]>,
    /// For each loop that is begun and not closed, the first row below all that lies inside it.
    depths: Vec<i32>,
}

/// Draws the embedded `web`. Fails only with a room whose prefab has too few door marks that lead straight out.
pub(super) fn unroll(task: &Task<'_>, web: &Web, dice: &mut Dice) -> Result<Draft, usize> {
    let is_pinned = task.frame.start.is_some();
    let faces = web.faces(&Vec::from_iter(0..web.ends.len()));
    let corners = faces.iter().flat_map(|face| face.iter().map(|stride| (face.len(), stride)));
    let top =
        corners.filter(|(_, stride)| !is_pinned || stride.room == 0).max_by_key(|&(length, _)| (length, dice.bits()));
    let top = top.map(|(_, &stride)| stride);
    let root = top.map_or(0, |top| top.room);
    let harnesses = (0..web.rooms()).map(|room| harness(task, room, room == root).ok_or(room));
    let mut unroller = Unroller {
        task,
        web,
        tree: web.walk(root),
        harnesses: harnesses.collect::<Result<_, _>>()?,
        seats: vec![Seat::default(); web.rooms()],
        halves: vec![[None, None]; web.ends.len()],
        depths: Vec::new(),
    };
    if let Some(top) = top {
        unroller.lay(top, Point::default(), 0);
    }
    let Unroller { seats, halves, .. } = unroller;
    let ways = halves.into_iter().zip(&web.ends).filter_map(|([a, b], rooms)| {
        let (a, b) = (a?, b?);
        let ports = [a.port, b.port];
        let doors = [0, 1].map(|end| task.doorway(rooms[end], seats[rooms[end]], ports[end]));
        Some(Way::through(ports, doors, a.points.into_iter().chain(b.points.into_iter().rev()), task.width))
    });
    Ok(Draft { ways: ways.collect(), seats })
}

impl Unroller<'_> {
    /// Lays a room, which is entered by the given link, and all below it. It keeps right of and below
    /// `corner`, and its way up keeps right of `column`. Gives the first column that is still free.
    fn lay(&mut self, Stride { room, link: entry }: Stride, corner: Point, column: i32) -> i32 {
        let (web, pitch) = (self.web, self.task.width + 1);
        let harness = &mut self.harnesses[room];
        let (up, down) = (harness.up.take(), std::mem::take(&mut harness.down));
        let mut origin = corner - harness.cell.corner();
        origin.x = up.as_ref().map_or(origin.x, |up| origin.x.max(column - up.column()));
        let placed = |wire: Wire| Wire { points: wire.points.iter().map(|&point| point + origin).collect(), ..wire };
        let cell = harness.cell.moved(origin);
        self.seats[room] = Seat { look: harness.look, corner: origin };

        let links = web.after(entry, room).rev().chain(up.is_none().then_some(entry));
        let (mut free, below) =
            (if up.is_some() { cell.x } else { origin.x }, cell.bottom() + pitch * down.len() as i32);
        self.halves[entry][web.end(entry, room)] = up.map(placed);
        self.deepen(below);
        for ((link, mut wire), track) in links.zip(down.into_iter().map(placed)).zip(1..) {
            let (other, end) = (web.across(link, room), web.end(link, room));
            let row = below - pitch * track;
            if self.tree.link(other as u32) == link as u32 {
                free = self.lay(Stride { room: other, link }, Point::new(free, below), wire.column());
                wire.shift(row, self.halves[link][1 - end].as_ref().map_or(0, Wire::column));
            } else {
                wire.shift(row, free.max(wire.column()));
                free = wire.column() + pitch;
                if let Some(column) = self.halves[link][1 - end].as_ref().map(Wire::column) {
                    let row = self.depths.pop().unwrap_or(0).max(below);
                    wire.shift(row, column);
                    self.deepen(row + pitch);
                } else {
                    self.depths.push(below);
                }
            }
            self.halves[link][end] = Some(wire);
        }
        free.max(cell.right())
    }

    fn deepen(&mut self, row: i32) {
        if let Some(depth) = self.depths.last_mut() {
            *depth = row.max(*depth);
        }
    }
}

fn harness(task: &Task<'_>, room: usize, is_root: bool) -> Option<Harness> {
    use Direction::{East, North, South, West};
    let (width, pitch, links) = (task.width, task.width + 1, task.web.around[room].len());
    // A pinned start may be in the map's top left corner.
    let liked: &[Direction] = if is_root { &[East, South] } else { &Direction::ALL };
    let mut looks = task.looks[room].iter().enumerate();
    let (index, look, mut rays) =
        looks.find_map(|(index, look)| Some((index, look, look.rays(links, liked, task.stamps, width)?)))?;
    // Anticlockwise from the top left.
    rays.order_by(|&port| {
        let doorway = look.ports[port].doorway;
        let lane = doorway.lane(width);
        [(3, -lane), (2, -lane), (1, lane), (0, lane)][doorway.facing as usize]
    });
    let facing = |port: usize| look.ports[port].doorway.facing;
    let count = |side: Direction| rays.iter().filter(|&&port| facing(port) == side).count() as i32;
    let (core, [north, east, south, west]) = (look.bulk.grown(width), Direction::ALL.map(count));
    let wire = |(index, &port): (i32, &usize)| {
        let mouth = look.ports[port].doorway.mouth(width);
        let mut wire = Wire { port, points: Corners::from_slice(&[mouth]) };
        let right = core.right() + 1 + pitch * (index - west - south);
        match facing(port) {
            West => wire.shift(mouth.y, core.x - pitch * (west - index)),
            South => {}
            East => wire.shift(mouth.y, right),
            North => wire.shift(core.y - pitch * (1 + index - west - south - east), right),
        }
        wire
    };
    let mut down: Vec<Wire> = (0..).zip(&rays).map(wire).collect();
    let up = (!is_root).then(|| {
        let mut wire = down.remove(if north + east > 0 { down.len() - 1 } else { 0 });
        match facing(wire.port) {
            North => wire.points.truncate(1),
            South => wire.shift(core.bottom() + 1, core.x - pitch),
            East | West => {}
        }
        wire
    });
    let corner = core.corner() - Point::new(west + 1, north + 1) * pitch;
    let end = Point::new(core.right() + 1 + pitch * (east + north), core.bottom() + 1 + pitch);
    Some(Harness { look: index, cell: Rect::at(corner, end - corner), up, down })
}
