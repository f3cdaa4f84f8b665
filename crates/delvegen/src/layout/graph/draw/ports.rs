//! Where a link may leave a room, and whether the links still to come have wall left for them.

use smallvec::SmallVec;

use super::sketch::Sketch;
use super::way::TILE;
use crate::{Point, Rect};

/// The cost of leaving a room no space for a neighbour that it still needs.
const CRAMPED: i32 = 10 * TILE;

/// The ports clockwise from the first to the second, both left out. None is the whole wall.
type Sector = Option<[usize; 2]>;

impl Sketch<'_> {
    fn port_of(&self, link: usize, room: usize) -> Option<usize> {
        self.ways[link].as_ref().map(|way| way.ports[self.task.web.end(link, room)])
    }

    /// The ports of `room` by which `link` may leave.
    pub fn open_ports(&mut self, room: usize, link: usize) -> Vec<usize> {
        self.steps += self.look(room).0.ports.len() as u64 / 4;
        let sector = self.fans[room].iter().find_map(|fan| {
            let index = fan.iter().position(|&other| other == link)?;
            let mut drawn = fan[index..].iter().chain(&fan[..index]).filter_map(|&other| self.port_of(other, room));
            let next = drawn.next()?;
            Some([drawn.next_back()?, next])
        });
        self.free_ports(room, sector, 0).collect()
    }

    /// The ports in `sector` that have no door, and have space for a small room `depth` tiles out.
    fn free_ports(&self, room: usize, sector: Sector, depth: i32) -> impl Iterator<Item = usize> {
        let ((look, corner), width) = (self.look(room), self.task.width);
        let taken = self.task.web.around[room].iter().filter_map(|&link| self.port_of(link, room));
        let taken: SmallVec<[usize; 8]> = taken.map(|port| look.ports[port].mark).collect();
        let count = look.ports.len();
        let ports = sector.map_or(0..count, |[from, to]| from + 1..if to > from { to } else { to + count });
        ports.map(move |port| port % count).filter(move |&port| {
            let doorway = look.doorway(port, corner);
            let mouth = Rect::at(doorway.mouth(width), Point::new(width, width));
            let end = mouth.moved(doorway.facing.step() * depth);
            !taken.contains(&look.ports[port].mark)
                && self.is_free(mouth.union(end))
                && (depth == 0 || self.is_free(end.grown(depth / 3)))
                && doorway.is_clear(&self.canvas)
        })
    }

    /// What the rooms near `area` have lost of the space that their missing links need. None if one has too little.
    pub fn crowding(&mut self, area: Rect) -> Option<i32> {
        let (depth, mut cost) = (self.task.pitch / 2, 0);
        self.steps += self.seats.len() as u64 / 16;
        for room in 0..self.seats.len() {
            if self.missing[room] == 0 || self.seats[room].is_none() {
                continue;
            }
            let gaps = self.floor(room).gaps(area);
            if gaps.x.max(gaps.y) <= depth + depth / 3 + self.task.width + 1 {
                self.steps += 8;
                if !self.has_space(room, depth) {
                    cost += self.has_space(room, 0).then_some(CRAMPED)?;
                }
            }
        }
        Some(cost)
    }

    fn has_space(&self, room: usize, depth: i32) -> bool {
        let (look, _) = self.look(room);
        let holds = |sector: Sector, links: usize| {
            let mut last: Option<usize> = None;
            let apart = self.free_ports(room, sector, depth).filter(|&port| {
                let is_apart = last.map(|last| (look.ports[last], look.ports[port])).is_none_or(|(a, b)| {
                    let is_far = a.doorway.at.distance(b.doorway.at) > self.task.width + depth * 2 / 3;
                    a.mark != b.mark && (is_far || a.doorway.facing != b.doorway.facing)
                });
                last = if is_apart { Some(port) } else { last };
                is_apart
            });
            apart.take(links).count() == links
        };
        holds(None, self.missing[room])
            && self.fans[room].iter().all(|fan| {
                let drawn =
                    fan.iter().enumerate().filter_map(|(index, &link)| Some((index, self.port_of(link, room)?)));
                drawn.clone().zip(drawn.cycle().skip(1)).all(|((first, from), (next, to))| {
                    first == next || holds(Some([from, to]), (next + fan.len() - first - 1) % fan.len())
                })
            })
    }
}
