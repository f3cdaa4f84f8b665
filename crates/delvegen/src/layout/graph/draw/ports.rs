//! Where a link may leave a room, and whether the links still to come have wall left for them.

use std::ops::Range;

use super::sketch::Sketch;
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::variant::{Kind, Port, Variant};
use crate::route::Canvas;
use crate::route::TILE;
use crate::{Point, Rect};

/// The cost of leaving a room no space for a neighbour that it still needs.
const CRAMPED: i32 = 10 * TILE;

/// The ports clockwise from the first to the second, both left out. None is the whole wall.
type Sector = Option<[usize; 2]>;

impl Sketch<'_> {
    fn port_of(&self, link: LinkId, room: RoomId) -> Option<usize> {
        self.corridors[link].as_ref().map(|corridor| corridor.ports[self.problem.graph.end(link, room)])
    }

    /// The ports of `room` by which `link` may leave.
    pub fn open_ports(&mut self, room: RoomId, link: LinkId) -> Vec<usize> {
        self.steps += self.variant(room).0.ports.len() as u64 / 4;
        let sector = self.fans[room].iter().find_map(|fan| {
            let index = fan.iter().position(|&other| other == link)?;
            let mut drawn = fan[index..].iter().chain(&fan[..index]).filter_map(|&other| self.port_of(other, room));
            let next = drawn.next()?;
            Some([drawn.next_back()?, next])
        });
        let wall = self.wall(room);
        let mut ports = Vec::with_capacity(wall.variant.ports.len());
        for port in wall.ports(sector) {
            if wall.is_free(wall.wrapped(port), 0) && self.problem.suits(room, link, wall.variant, wall.wrapped(port)) {
                ports.push(wall.wrapped(port));
            }
        }
        ports
    }

    fn wall(&self, room: RoomId) -> Wall<'_> {
        let ((variant, corner), mut taken) = (self.variant(room), 0);
        // In other rooms, a door's own corridor is in the way of another.
        if matches!(variant.kind, Kind::Stamp(_)) {
            for port in self.problem.graph.links(room).iter().filter_map(|&link| self.port_of(link, room)) {
                taken |= mark_bit(variant.ports[port]);
            }
        }
        Wall { canvas: &self.canvas, open_area: self.open_area(), width: self.problem.width, variant, corner, taken }
    }

    /// What the rooms near `area` have lost of the space that their missing links need. None if one has too little.
    pub fn crowding(&mut self, area: Rect) -> Option<i32> {
        let (depth, mut cost) = (self.problem.pitch / 2, 0);
        self.steps += self.waiting.len() as u64 / 8;
        for &room in &self.waiting {
            let gaps = self.floor(room).gaps(area);
            if gaps.x.max(gaps.y) < depth + depth / 3 + self.problem.width + 2 * self.problem.walls.most() {
                self.steps += 8;
                if !self.has_space(room, depth) {
                    cost += self.has_space(room, 0).then_some(CRAMPED)?;
                }
            }
        }
        Some(cost)
    }

    fn has_space(&self, room: RoomId, depth: i32) -> bool {
        let wall = self.wall(room);
        wall.holds(None, self.missing[room], depth)
            && self.fans[room].iter().all(|fan| {
                let drawn =
                    fan.iter().enumerate().filter_map(|(index, &link)| Some((index, self.port_of(link, room)?)));
                drawn.clone().zip(drawn.cycle().skip(1)).all(|((first, from), (next, to))| {
                    first == next || wall.holds(Some([from, to]), (next + fan.len() - first - 1) % fan.len(), depth)
                })
            })
    }
}

/// The wall of a room that is placed.
struct Wall<'a> {
    canvas: &'a Canvas,
    open_area: Rect,
    width: i32,
    variant: &'a Variant,
    corner: Point,
    /// The bits of a prefab's marks that have a door.
    taken: u64,
}

/// Past 64 marks, a door closes more than its own, and the drawing may have to fall back on the nested one.
fn mark_bit(port: Port) -> u64 {
    u64::from(!port.takes_many) << (port.mark % 64)
}

impl Wall<'_> {
    /// The ports in `sector`, counted on past the last.
    fn ports(&self, sector: Sector) -> Range<usize> {
        let count = self.variant.ports.len();
        sector.map_or(0..count, |[from, to]| from + 1..if to > from { to } else { to + count })
    }

    fn wrapped(&self, port: usize) -> usize {
        port.checked_sub(self.variant.ports.len()).unwrap_or(port)
    }

    /// Whether `port` has no door, and has space for a small room `depth` tiles out.
    fn is_free(&self, port: usize, depth: i32) -> bool {
        let Port { doorway, mouth, .. } = self.variant.ports[port];
        let is_free = |area: Rect| self.open_area.encloses(area) && self.canvas.can_dig(area);
        let mouth = Rect::at(mouth + self.corner, Point::new(self.width, self.width));
        let end = mouth.moved(doorway.facing.step() * depth);
        self.taken & mark_bit(self.variant.ports[port]) == 0
            && (depth == 0 || is_free(end.grown(depth / 3)))
            && is_free(mouth.union(end))
            && self.variant.doorway(port, self.corner).is_clear(self.canvas)
    }

    /// Whether `sector` has free ports for this many links, far enough apart.
    fn holds(&self, sector: Sector, mut links: usize, depth: i32) -> bool {
        let mut last: Option<&Port> = None;
        for port in self.ports(sector).map(|port| self.wrapped(port)) {
            if links == 0 {
                break;
            }
            let next = &self.variant.ports[port];
            let is_apart = last.is_none_or(|last| {
                let least = self.width + self.canvas.walls().beside(next.doorway.facing) + depth * 2 / 3;
                let is_far = last.doorway.at.distance(next.doorway.at) >= least;
                last.mark != next.mark && (is_far || last.doorway.facing != next.doorway.facing)
            });
            if is_apart && self.is_free(port, depth) {
                (last, links) = (Some(next), links - 1);
            }
        }
        links == 0
    }
}
