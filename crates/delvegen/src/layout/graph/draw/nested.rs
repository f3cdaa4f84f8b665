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

use index_vec::IndexVec;

use super::corridor::Corners;
use super::{Arrangement, Corridor, Placement, Problem};
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::cycles::{HalfLink, clockwise_after, faces};
use crate::layout::graph::named::START;
use crate::room_graph::RoomGraph;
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
    fn new(problem: &Problem<'_>, dice: &mut Dice) -> Self {
        let inside = problem.bounds.inside;
        let [north, east, south, west] = problem.bounds.margins().unwrap_or([0, inside.x, inside.y, 0]);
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
struct Stub {
    port: usize,
    facing: Direction,
    points: Corners,
}

impl Stub {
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
struct Wrapped {
    variant: usize,
    floor: Rect,
    cell: Rect,
    up: Option<Stub>,
    /// From left to right.
    down: Vec<Stub>,
}

struct Nester<'a> {
    problem: &'a Problem<'a>,
    graph: &'a RoomGraph,
    mirror: Mirror,
    tree: Walk,
    wrapped: IndexVec<RoomId, Wrapped>,
    placements: IndexVec<RoomId, Placement>,
    /// The two halves of each link.
    halves: IndexVec<LinkId, [Option<Stub>; 2]>,
    /// For each loop that is begun and not closed, the first row below all that lies inside it.
    depths: Vec<i32>,
}

/// Draws the embedded `graph`. Fails only with a room whose prefab has too few door marks that lead straight out.
pub(super) fn draw_nested(problem: &Problem<'_>, graph: &RoomGraph, dice: &mut Dice) -> Result<Arrangement, RoomId> {
    let is_pinned = problem.bounds.start.is_some();
    let faces = faces(graph, &graph.ends.indices().collect::<Vec<_>>());
    let corners = faces.iter().flat_map(|face| face.iter().map(|half| (face.len(), half)));
    let top =
        corners.filter(|(_, half)| !is_pinned || half.room == START).max_by_key(|&(length, _)| (length, dice.bits()));
    let top = top.map(|(_, &half)| half);
    let root = top.map_or(START, |top| top.room);
    let mirror = Mirror::new(problem, dice);
    let mut wrapped = IndexVec::with_capacity(graph.room_count());
    for room in graph.rooms() {
        wrapped.push(wrap(problem, room, room == root, mirror).ok_or(room)?);
    }
    let mut nester = Nester {
        problem,
        graph,
        mirror,
        tree: graph.walk(root),
        wrapped,
        placements: graph.per_room(Placement::default()),
        halves: graph.per_link([None, None]),
        depths: Vec::new(),
    };
    if let Some(top) = top {
        nester.lay(top, Point::default(), 0);
    }
    let Nester { placements, halves, .. } = nester;
    let corridors = halves.into_iter().zip(&graph.ends).filter_map(|([a, b], rooms)| {
        let (a, b) = (a?, b?);
        let ports = [a.port, b.port];
        let doors = [0, 1].map(|end| problem.doorway(rooms[end], placements[rooms[end]], ports[end]));
        let points = a.points.iter().chain(b.points.iter().rev());
        let points = points.map(|at| mirror.onto_map(Rect::new(at.x, at.y, problem.width, problem.width)).corner());
        Some(Corridor::through(ports, doors, points, problem.width))
    });
    Ok(Arrangement { corridors: corridors.collect(), placements })
}

impl Nester<'_> {
    /// Lays a room, which is entered by the given link, and all below it. It keeps right of and below
    /// `corner`, and its way up keeps right of `column`. Gives the first column that is still free.
    fn lay(&mut self, HalfLink { room, link: entry }: HalfLink, corner: Point, column: i32) -> i32 {
        let (graph, pitch) = (self.graph, self.problem.width + self.problem.walls.most());
        let wrapped = &mut self.wrapped[room];
        let (up, down) = (wrapped.up.take(), std::mem::take(&mut wrapped.down));
        let mut origin = corner - wrapped.cell.corner();
        origin.x = up.as_ref().map_or(origin.x, |up| origin.x.max(column - up.column()));
        let placed = |mut stub: Stub| {
            stub.points.iter_mut().for_each(|point| *point = *point + origin);
            stub
        };
        let (cell, floor) = (wrapped.cell.moved(origin), wrapped.floor.moved(origin));
        self.placements[room] = Placement { variant: wrapped.variant, corner: self.mirror.onto_map(floor).corner() };

        let links = clockwise_after(graph, entry, room).rev().chain(up.is_none().then_some(entry));
        let (mut free, below) =
            (if up.is_some() { cell.x } else { floor.x }, cell.bottom() + pitch * down.len() as i32);
        self.halves[entry][graph.end(entry, room)] = up.map(placed);
        self.deepen(below);
        for ((link, mut stub), track) in links.zip(down.into_iter().map(placed)).zip(1..) {
            let (other, end) = (graph.across(link, room), graph.end(link, room));
            let row = below - pitch * track;
            if self.tree.entry(other) == link {
                free = self.lay(HalfLink { room: other, link }, Point::new(free, below), stub.column());
                stub.shift(row, self.halves[link][1 - end].as_ref().map_or(0, Stub::column));
            } else {
                stub.shift(row, free.max(stub.column()));
                free = stub.column() + pitch;
                if let Some(column) = self.halves[link][1 - end].as_ref().map(Stub::column) {
                    let row = self.depths.pop().unwrap_or(0).max(below);
                    stub.shift(row, column);
                    self.deepen(row + pitch);
                } else {
                    self.depths.push(below);
                }
            }
            self.halves[link][end] = Some(stub);
        }
        free.max(cell.right())
    }

    fn deepen(&mut self, row: i32) {
        if let Some(depth) = self.depths.last_mut() {
            *depth = row.max(*depth);
        }
    }
}

fn wrap(problem: &Problem<'_>, room: RoomId, is_root: bool, mirror: Mirror) -> Option<Wrapped> {
    use Direction::{East, North, South, West};
    let (width, wall) = (problem.width, problem.walls.most());
    let (pitch, links) = (width + wall, problem.graph.links(room).len());
    // A pinned start may be in a corner of the map, or on an edge.
    let shunned: &[&[Direction]] = if is_root { &[&[North, West], &[North], &[West], &[]] } else { &[&[]] };
    let (index, variant, rays) = shunned.iter().find_map(|shunned| {
        let sides = Direction::ALL.map(|side| !shunned.contains(&mirror.facing(side)));
        let mut variants = problem.variants[room].iter().enumerate();
        variants.find_map(|(index, variant)| Some((index, variant, variant.rays(links, sides, problem.rules)?)))
    })?;
    let stub_at = |port: usize| {
        let doorway = variant.ports[port].doorway;
        let mouth = mirror.off_map(Rect::at(doorway.mouth(width), Point::new(width, width))).corner();
        Stub { port, facing: mirror.facing(doorway.facing), points: Corners::from_slice(&[mouth]) }
    };
    let mut down = rays.into_iter().map(stub_at).collect::<Vec<_>>();
    // Anticlockwise from the top left.
    down.sort_by_key(|stub| {
        let Point { x, y } = stub.points[0];
        [(3, -x), (2, -y), (1, x), (0, y)][stub.facing as usize]
    });
    let count = |side: Direction| down.iter().filter(|stub| stub.facing == side).count() as i32;
    let (core, [north, east, south, west]) =
        (mirror.off_map(variant.footprint).grown(width), Direction::ALL.map(count));
    for (index, stub) in (0..).zip(&mut down) {
        let (mouth, right) = (stub.points[0], core.right() + wall + pitch * (index - west - south));
        match stub.facing {
            West => stub.shift(mouth.y, core.x - pitch * (west - index)),
            South => {}
            East => stub.shift(mouth.y, right),
            North => stub.shift(core.y - pitch * (1 + index - west - south - east), right),
        }
    }
    let up = (!is_root).then(|| {
        let mut stub = down.remove(if north + east > 0 { down.len() - 1 } else { 0 });
        match stub.facing {
            North => stub.points.truncate(1),
            South => stub.shift(core.bottom() + wall, core.x - pitch),
            East | West => {}
        }
        stub
    });
    let corner = core.corner() - Point::new(west + 1, north + 1) * pitch;
    let end = Point::new(core.right() + wall + pitch * (east + north), core.bottom() + wall + pitch);
    let floor = mirror.off_map(Rect::at(Point::default(), variant.size));
    Some(Wrapped { variant: index, floor, cell: Rect::at(corner, end - corner), up, down })
}
