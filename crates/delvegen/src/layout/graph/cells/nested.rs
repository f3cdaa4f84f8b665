//! The drawing that always exists, which no luck can spoil. It is very loose until it is compacted.
//!
//! A spanning tree hangs from the start, with the links of each room in their embedded order. Each link is led from
//! its slot to below the room, and then right to a column of its own. A link that is not in the tree drops from both of
//! its rooms, and the halves meet at the bottom. As the order is planar, those loops nest like brackets.
//!
//! ```text
//! [a]-+
//!  |  +-----------+
//!  +-----+        |
//!       [b]       |
//!        +---+    |
//!           [c]   |
//!            +--+ |
//!               +-+
//! ```

use super::drawing::{Drawing, Placement, path_through, transformed};
use super::footprint::Slot;
use super::frame::Frame;
use super::{Problem, START};
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::cycles::clockwise_after;
use crate::room_graph::RoomGraph;
use crate::{Dice, Direction, Point, Rect};

/// How a drawing that runs right and down lies on the map: perhaps transposed, and then flipped along either axis.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    signs: Point,
    is_transposed: bool,
}

impl Mirror {
    /// Toward the open side of a pinned start.
    pub fn new(frame: Frame, dice: &mut Dice) -> Self {
        let flips = match frame {
            Frame::Pinned { cells, .. } => [-cells.x > cells.right(), -cells.y > cells.bottom()],
            Frame::Floating(_) => [dice.chance(0.5), dice.chance(0.5)],
        };
        Self { signs: flips.map(|flips| if flips { -1 } else { 1 }).into(), is_transposed: dice.chance(0.5) }
    }

    fn flipped(self, cell: Point) -> Point {
        Point::new(cell.x * self.signs.x, cell.y * self.signs.y)
    }

    pub fn onto_map(self, cell: Point) -> Point {
        self.flipped(if self.is_transposed { cell.transposed() } else { cell })
    }

    pub fn off_map(self, cell: Point) -> Point {
        if self.is_transposed { self.flipped(cell).transposed() } else { self.flipped(cell) }
    }
}

/// A link on its way out of a room. It ends in the row where it turns right.
struct Line {
    link: LinkId,
    room: RoomId,
    cells: Vec<Point>,
    /// The first row below all the lines of its room.
    below: i32,
}

impl Line {
    fn run_to(&mut self, column: i32) {
        let end = self.cells[self.cells.len() - 1];
        self.cells.push(Point::new(column, end.y));
    }
}

struct Nested<'a> {
    problem: &'a Problem<'a>,
    /// The problem's graph, embedded.
    graph: &'a RoomGraph,
    frame: Frame,
    mirror: Mirror,
    drawing: Drawing,
    /// The first column and row that nothing uses.
    unused: Point,
    /// The lines to follow, the leftmost last.
    lines: Vec<Line>,
}

/// Draws to the right and down, so the result must still be put onto the map by `mirror`. The tree is
/// found depth first, from room to room where the second `may_hang` from the first.
pub(super) fn draw(
    problem: &Problem<'_>,
    embedded: &RoomGraph,
    frame: Frame,
    mirror: Mirror,
    may_hang: impl Fn(RoomId, RoomId) -> bool,
) -> Drawing {
    let (drawing, unused) = (Drawing::new(problem), Point::default());
    let mut nested = Nested { problem, graph: embedded, frame, mirror, drawing, unused, lines: Vec::new() };
    let (mut is_placed, mut halves, mut loops) = (embedded.per_room(false), Vec::<Line>::new(), Vec::new());
    for root in embedded.rooms() {
        if !std::mem::replace(&mut is_placed[root], true) {
            nested.hang(root, None);
        }
        while let Some(mut line) = nested.lines.pop() {
            let room = embedded.across(line.link, line.room);
            if may_hang(line.room, room) && !std::mem::replace(&mut is_placed[room], true) {
                nested.hang(room, Some(line));
                continue;
            }
            line.run_to(nested.unused.x);
            nested.unused.x += 1;
            match halves.pop_if(|half| half.link == line.link) {
                Some(half) => loops.push([half, line]),
                None => halves.push(line),
            }
        }
    }
    // An inner loop closes before those around it, and so gets a higher row.
    for (row, [mut first, second]) in (nested.unused.y..).zip(loops) {
        let bottom = [&first, &second].map(|half| Point::new(half.cells[half.cells.len() - 1].x, row));
        first.cells.extend(bottom.into_iter().chain(second.cells.into_iter().rev()));
        nested.finish(first);
    }
    nested.drawing
}

impl Nested<'_> {
    fn finish(&mut self, line: Line) {
        let mut path = path_through(line.cells);
        if self.graph.end(line.link, line.room) == 1 {
            path.reverse();
        }
        self.drawing.paths[line.link] = path;
    }

    /// A room's size and as many slots as it has links, anticlockwise from the top of its west side.
    fn slots(&self, room: RoomId, has_entry: bool) -> (Point, Vec<Slot>) {
        let (footprint, map) = (&self.problem.footprints[room][0], |cell| self.mirror.off_map(cell));
        let cells = transformed(Rect::at(Point::default(), footprint.size), map);
        let mut slots = footprint.slots.clone();
        if let (START, Frame::Pinned { cells, .. }) = (room, self.frame) {
            slots.retain(|slot| cells.contains(slot.beyond));
        }
        for slot in &mut slots {
            *slot = Slot { cell: map(slot.cell), beyond: map(slot.beyond) }.moved(cells.corner() * -1);
        }
        // A way in from above and ways out below need the fewest bends.
        let entry = slots.iter().copied().find(|slot| has_entry && slot.side() == Direction::North);
        slots.sort_by_key(|&slot| (Some(slot) != entry, [3, 1, 0, 2][slot.side() as usize]));
        slots.truncate(self.graph.links(room).len());
        slots.sort_by_key(|slot| match slot.side() {
            Direction::West => (0, slot.cell.y),
            Direction::South => (1, slot.cell.x),
            Direction::East => (2, -slot.cell.y),
            Direction::North => (3, -slot.cell.x),
        });
        (cells.size(), slots)
    }

    /// Places a room in new columns, at the end of the line that leads to it, and starts a line for each of its other links.
    fn hang(&mut self, room: RoomId, entry: Option<Line>) {
        let (size, slots) = self.slots(room, entry.is_some());
        let count = |side: Direction| slots.iter().filter(|slot| slot.side() == side).count() as i32;
        let top = entry.as_ref().map_or(0, |line| line.below);
        let cells =
            Rect::at(Point::new(self.unused.x + 1 + count(Direction::West), top + count(Direction::North)), size);
        self.drawing.rooms[room] = Placement { cells, footprint: 0 };

        // Each way leads out to a column beside the room, and the ways on one side nest.
        let (mut left, mut right, mut above) = (self.unused.x, cells.right() - 1, cells.y);
        let mut ways: Vec<Vec<Point>> = Vec::new();
        for Slot { cell, beyond } in slots.iter().map(|slot| slot.moved(cells.corner())) {
            let mut way = vec![cell];
            match (Slot { cell, beyond }).side() {
                Direction::West => {
                    left += 1;
                    way.push(Point::new(left, cell.y));
                }
                Direction::South => way.push(beyond),
                Direction::East => {
                    right += 1;
                    way.push(Point::new(right, cell.y));
                }
                Direction::North => {
                    (right, above) = (right + 1, above - 1);
                    way.extend([Point::new(cell.x, above), Point::new(right, above)]);
                }
            }
            ways.push(way);
        }
        let mut links = self.graph.links(room).to_vec();
        if let Some(mut line) = entry {
            links = clockwise_after(self.graph, line.link, room).collect();
            let way = way_up(&mut ways, count(Direction::North) > 0, cells);
            line.run_to(way[way.len() - 1].x);
            line.cells.extend(way.into_iter().rev());
            self.finish(line);
        }
        let below = cells.bottom() + 1 + links.len() as i32;
        for (row, (link, mut way)) in (cells.bottom() + 1..).zip(links.into_iter().zip(ways).rev()) {
            way.push(Point::new(way[way.len() - 1].x, row));
            self.lines.push(Line { link, room, cells: way, below });
        }
        self.unused = Point::new(right + 1, self.unused.y.max(below));
    }
}

/// Takes the one of a room's `ways` that can lead upward: the last if it leaves by the north, or else the first.
fn way_up(ways: &mut Vec<Vec<Point>>, has_north: bool, room: Rect) -> Vec<Point> {
    let mut way = ways.remove(if has_north { ways.len() - 1 } else { 0 });
    let end = way[way.len() - 1];
    if has_north {
        way.truncate(1);
    } else if end.x >= room.x {
        way.extend([Point::new(end.x, room.bottom()), Point::new(room.x - 1, room.bottom())]);
    }
    way
}
