//! Has the router find the corridor between two rooms that are both placed.

use super::Corridor;
use super::sketch::Sketch;
use crate::ids::{LinkId, RoomId};
use crate::route::{Limits, Route, Router, Terminal};

impl Sketch<'_> {
    /// Draws `link`, and gives its cost with the flaws of its doors. It looks only for corridors that are likely to
    /// cost less than `limit`, and searches only within `reach` of the two rooms.
    pub fn join(&mut self, link: LinkId, reach: Option<i32>, limit: i32) -> Option<i32> {
        let (rooms, width) = (self.problem.graph.ends[link], self.problem.width);
        let ports = rooms.map(|room| self.open_ports(room, link));
        let [ours, theirs] = [0, 1].map(|end| self.terminals(rooms[end], &ports[end]));
        let [a, b] = rooms.map(|room| self.floor(room));
        let window = reach.map(|reach| {
            a.union(b).grown(reach + 2 * width).grown_by(self.problem.walls.extra()).intersection(self.open_area())
        });
        let (limits, mut steps) = (Limits { window, cost: limit, accepts: &|route| self.accepts(route) }, 0);
        let found = self.router().connect([&ours, &theirs], [a, b], &limits, &mut steps);
        self.steps += steps;
        let (route, [from, to]) = found?;
        self.set_corridor(link, Some(Corridor::new([ports[0][from], ports[1][to]], route, width)));
        Some(self.cost(link))
    }

    pub fn router(&self) -> Router<'_> {
        Router { canvas: &self.canvas, width: self.problem.width }
    }

    pub fn terminals(&self, room: RoomId, ports: &[usize]) -> Vec<Terminal> {
        let (variant, corner) = self.variant(room);
        ports
            .iter()
            .map(|&port| Terminal { doorway: variant.doorway(port, corner), cost: variant.ports[port].flaw })
            .collect()
    }

    /// Whether a clear route keeps within bounds. Its doors must not adjoin, as a designer may want both shut.
    pub fn accepts(&self, route: &Route) -> bool {
        route.doors[0].at.distance(route.doors[1].at) != 1 && self.allows(route.bounds())
    }

    /// The cost of a link's corridor with the flaws of its doors, or 0 if it has none.
    pub fn cost(&self, link: LinkId) -> i32 {
        let Some(corridor) = &self.corridors[link] else { return 0 };
        let flaw = |end: usize| self.variant(self.problem.graph.ends[link][end]).0.ports[corridor.ports[end]].flaw;
        corridor.cost + flaw(0) + flaw(1)
    }
}
