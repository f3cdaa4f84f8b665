//! Finds the corridor between two rooms that both have their seats.

use super::Way;
use super::sketch::Sketch;
use super::way::{BEND, are_in_line, length_cost, longest};
use crate::connect::{Doorway, Route};
use crate::layout::graph::gather::{Both, Gather};
use crate::order::OrderBy;
use crate::{Point, Rect};

/// How many of the best straight, L and Z corridors are tried before a search.
const SIMPLE_TRIES: usize = 12;
/// A long wall offers only some of its ports to those tries.
const MOST_PORTS: usize = 48;

impl Sketch<'_> {
    /// Draws `link`, and gives its cost with the flaws of its doors. It looks only for
    /// ways that are likely to cost less than `limit`, and searches only within `reach` of the two rooms.
    pub fn join(&mut self, link: usize, reach: Option<i32>, limit: i32) -> Option<i32> {
        let rooms = self.task.web.ends[link];
        let ports = rooms.both(|room| self.open_ports(room, link));
        let way = self.simple_way(rooms, &ports, limit).or_else(|| self.searched_way(rooms, &ports, reach?, limit))?;
        self.set_way(link, Some(way));
        Some(self.cost(link))
    }

    /// The cost of a link's corridor with the flaws of its doors, or 0 if it has none.
    pub fn cost(&self, link: usize) -> i32 {
        self.ways[link].as_ref().map_or(0, |way| way.cost + self.flaws(self.task.web.ends[link], way.ports))
    }

    fn flaws(&self, rooms: [usize; 2], ports: [usize; 2]) -> i32 {
        (0..2).map(|end| self.look(rooms[end]).0.ports[ports[end]].flaw).sum()
    }

    fn simple_way(&mut self, rooms: [usize; 2], ports: &[Vec<usize>; 2], limit: i32) -> Option<Way> {
        let width = self.task.width;
        let [ours, theirs] = [0, 1].both(|end| {
            let other = self.floor(rooms[1 - end]);
            let doorways = ports[end].iter().map(|&port| (port, self.doorway(rooms[end], port)));
            let mut facing: Vec<(usize, Doorway)> = doorways.filter(|(_, doorway)| faces(*doorway, other)).gather();
            if facing.len() > MOST_PORTS {
                facing.order_by(|(_, doorway)| doorway.at.distance(other.centre()));
                facing.truncate(MOST_PORTS);
            }
            facing
        });
        self.steps += (ours.len() * theirs.len()) as u64 / 8;
        let mut pairs = Vec::with_capacity(ours.len() * theirs.len());
        let [our_look, their_look] = rooms.both(|room| self.look(room).0);
        let tile = |door: Doorway| Rect::at(door.at, Point::new(1, 1));
        for &(from, a) in &ours {
            for &(to, b) in &theirs {
                if a.facing != b.facing && faces(a, tile(b)) && faces(b, tile(a)) {
                    let length = a.at.distance(b.at) + 1;
                    let bends = match (are_in_line([a, b], width), a.facing == b.facing.opposite()) {
                        (true, _) => 2 * i32::from(length == 2),
                        (false, true) => 2,
                        (false, false) => 1,
                    };
                    let cost = length_cost(length, width)
                        + BEND * bends
                        + our_look.ports[from].flaw
                        + their_look.ports[to].flaw;
                    if cost < limit {
                        pairs.push((cost, [from, to]));
                    }
                }
            }
        }
        (0..SIMPLE_TRIES).find_map(|_| {
            let (_, ports) = pairs.swap_remove((0..pairs.len()).min_by_key(|&pair| pairs[pair].0)?);
            let [a, b] = [0, 1].both(|end| self.doorway(rooms[end], ports[end]));
            let route = Route::simple(a, b, width, |places| places / 2)?;
            self.clear_way(ports, route)
        })
    }

    pub fn clear_way(&self, ports: [usize; 2], route: Route) -> Option<Way> {
        let way = route.is_clear(&self.canvas).then(|| Way::new(ports, route, self.task.width));
        way.filter(|way| self.allows(way.bounds()))
    }

    fn searched_way(&mut self, rooms: [usize; 2], ports: &[Vec<usize>; 2], reach: i32, limit: i32) -> Option<Way> {
        let width = self.task.width;
        // Doors keep out of corners where the room has any other place for them.
        let mut ports = [0, 1].both(|end| {
            let is_good = |&port: &usize| !self.look(rooms[end]).0.ports[port].is_in_corner();
            let has_good = ports[end].iter().any(is_good);
            ports[end].iter().copied().filter(|port| !has_good || is_good(port)).gather()
        });
        // The first run to reach a tile keeps it.
        let goal = self.floor(rooms[1]).centre();
        ports[0].order_by(|&port| self.doorway(rooms[0], port).at.distance(goal));
        let doorways = [0, 1].both(|end| ports[end].iter().map(|&port| self.doorway(rooms[end], port)).gather());
        let [a, b] = rooms.both(|room| self.floor(room));
        let flood = self.flood(&doorways[0], &doorways[1], a.union(b).grown(reach + 2 * width), longest(limit, width));
        let corners = flood.trace(flood.best?);
        let ends = [corners[0], corners[corners.len() - 1]];
        let door = |end: usize| doorways[end].iter().position(|door| door.mouth(width) == ends[end]);
        let (from, to) = (door(0)?, door(1)?);
        let way = Way::through(
            [ports[0][from], ports[1][to]],
            [doorways[0][from], doorways[1][to]],
            &mut corners.iter().copied(),
            width,
        );
        self.clear_way(way.ports, way.route)
    }
}

/// Whether some of `area` lies level with the doorway or ahead of it.
fn faces(doorway: Doorway, area: Rect) -> bool {
    let Point { x, y } = doorway.at;
    [area.y <= y, area.right() > x, area.bottom() > y, area.x <= x][doorway.facing as usize]
}
