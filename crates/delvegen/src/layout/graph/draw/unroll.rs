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
//!
//! The code reads as if it drew to the right and down. It may be mirrored, to head away from the edges near a pinned start.

use super::way::Corners;
use super::{Draft, Seat, Task, Way};
use crate::layout::graph::gather::{Both, Gather};
use crate::layout::graph::web::{Stride, Web};
use crate::order::OrderBy;
use crate::room_graph::Walk;
use crate::{Dice, Direction, Point, Rect};

/// How the drawing lies on the map: flipped along either axis, and then perhaps transposed.
#[derive(Clone, Copy)]
struct Mirror {
    flips: [bool; 2],
    is_transposed: bool,
}

impl Mirror {
    /// Toward the wider margins of a pinned start, and most often the same way round as the map.
    fn new(task: &Task<'_>, dice: &mut Dice) -> Self {
        let inside = task.frame.inside();
        let [north, east, south, west] = task.frame.margins().unwrap_or([0, inside.x, inside.y, 0]);
        let is_transposed = dice.chance(if west.max(east) < north.max(south) { 0.6 } else { 0.4 });
        Self { flips: [west > east, north > south], is_transposed }
    }

    fn flipped(self, area: Rect) -> Rect {
        let x = if self.flips[0] { 1 - area.right() } else { area.x };
        Rect { x, y: if self.flips[1] { 1 - area.bottom() } else { area.y }, ..area }
    }

    fn off_map(self, area: Rect) -> Rect {
        if self.is_transposed { self.flipped(area).transposed() } else { self.flipped(area) }
    }

    fn onto_map(self, area: Rect) -> Rect {
        self.flipped(if self.is_transposed { area.transposed() } else { area })
    }

    fn facing(self, on_map: Direction) -> Direction {
        let flipped = if self.flips[usize::from(!on_map.is_horizontal())] { on_map.opposite() } else { on_map };
        if self.is_transposed { Direction::ALL[3 - flipped as usize] } else { flipped }
    }
}

/// A corridor from a door as far as it is drawn. It goes on straight down, or up if it leads to the parent.
#[derive(Clone)]
struct Wire {
    port: usize,
    facing: Direction,
    points: Corners,
}

impl Wire {
    fn column(&self) -> i32 {
        self.points[self.points.len() - 1].x
    }

    /// Runs along `row` to `column`.
    fn shift(&mut self, row: i32, column: i32) {
        self.points.push(Point::new(self.column(), row));
        self.points.push(Point::new(column, row));
    }
}

/// A room with its corridors led around it.
struct Harness {
    look: usize,
    floor: Rect,
    cell: Rect,
    up: Option<Wire>,
    /// From left to right.
    down: Vec<Wire>,
}

struct Unroller<'a> {
    task: &'a Task<'a>,
    web: &'a Web,
    mirror: Mirror,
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
    let faces = web.faces(&(0..web.ends.len()).gather());
    let corners = faces.iter().flat_map(|face| face.iter().map(|stride| (face.len(), stride)));
    let top =
        corners.filter(|(_, stride)| !is_pinned || stride.room == 0).max_by_key(|&(length, _)| (length, dice.bits()));
    let top = top.map(|(_, &stride)| stride);
    let root = top.map_or(0, |top| top.room);
    let mirror = Mirror::new(task, dice);
    let mut harnesses = Vec::with_capacity(web.rooms());
    for room in 0..web.rooms() {
        harnesses.push(harness(task, room, room == root, mirror).ok_or(room)?);
    }
    let mut unroller = Unroller {
        task,
        web,
        mirror,
        tree: web.walk(root),
        harnesses,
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
        let doors = [0, 1].both(|end| task.doorway(rooms[end], seats[rooms[end]], ports[end]));
        let points = a.points.iter().chain(b.points.iter().rev());
        let mut points = points.map(|at| mirror.onto_map(Rect::new(at.x, at.y, task.width, task.width)).corner());
        Some(Way::through(ports, doors, &mut points, task.width))
    });
    Ok(Draft { ways: ways.gather(), seats })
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
        let placed = |mut wire: Wire| {
            wire.points.iter_mut().for_each(|point| *point = *point + origin);
            wire
        };
        let (cell, floor) = (harness.cell.moved(origin), harness.floor.moved(origin));
        self.seats[room] = Seat { look: harness.look, corner: self.mirror.onto_map(floor).corner() };

        let links = web.after(entry, room).rev().chain(up.is_none().then_some(entry));
        let (mut free, below) =
            (if up.is_some() { cell.x } else { floor.x }, cell.bottom() + pitch * down.len() as i32);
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

fn harness(task: &Task<'_>, room: usize, is_root: bool, mirror: Mirror) -> Option<Harness> {
    use Direction::{East, North, South, West};
    let (width, pitch, links) = (task.width, task.width + 1, task.web.around[room].len());
    // A pinned start may be in a corner of the map, or on an edge.
    let shunned: &[&[Direction]] = if is_root { &[&[North, West], &[North], &[West], &[]] } else { &[&[]] };
    let (index, look, rays) = shunned.iter().find_map(|shunned| {
        let sides = Direction::ALL.map(|side| !shunned.contains(&mirror.facing(side)));
        let mut looks = task.looks[room].iter().enumerate();
        looks.find_map(|(index, look)| Some((index, look, look.rays(links, sides, task.stamps, width)?)))
    })?;
    let stub = |port: usize| {
        let doorway = look.ports[port].doorway;
        let mouth = mirror.off_map(Rect::at(doorway.mouth(width), Point::new(width, width))).corner();
        Wire { port, facing: mirror.facing(doorway.facing), points: Corners::from_slice(&[mouth]) }
    };
    let mut down = rays.into_iter().map(stub).gather();
    // Anticlockwise from the top left.
    down.order_by(|wire| {
        let Point { x, y } = wire.points[0];
        [(3, -x), (2, -y), (1, x), (0, y)][wire.facing as usize]
    });
    let count = |side: Direction| down.iter().filter(|wire| wire.facing == side).count() as i32;
    let (core, [north, east, south, west]) = (mirror.off_map(look.bulk).grown(width), Direction::ALL.map(count));
    for (index, wire) in (0..).zip(&mut down) {
        let (mouth, right) = (wire.points[0], core.right() + 1 + pitch * (index - west - south));
        match wire.facing {
            West => wire.shift(mouth.y, core.x - pitch * (west - index)),
            South => {}
            East => wire.shift(mouth.y, right),
            North => wire.shift(core.y - pitch * (1 + index - west - south - east), right),
        }
    }
    let up = (!is_root).then(|| {
        let mut wire = down.remove(if north + east > 0 { down.len() - 1 } else { 0 });
        match wire.facing {
            North => wire.points.truncate(1),
            South => wire.shift(core.bottom() + 1, core.x - pitch),
            East | West => {}
        }
        wire
    });
    let corner = core.corner() - Point::new(west + 1, north + 1) * pitch;
    let end = Point::new(core.right() + 1 + pitch * (east + north), core.bottom() + 1 + pitch);
    let floor = mirror.off_map(Rect::at(Point::default(), look.size));
    Some(Harness { look: index, floor, cell: Rect::at(corner, end - corner), up, down })
}
