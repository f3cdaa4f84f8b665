//! The passages that two ports allow, whatever else is in the way.
//!
//! A passage's *span* is the tiles from floor to floor by the shortest walk. Its *length* is what is left of that beyond
//! the walls at its ends. Its *neck* is the part within one room's wall, which is only as wide as the door.

use smallvec::{SmallVec, smallvec};

use super::piece::{Port, strip};
use crate::rooms::Walls;
use crate::route::{Doorway, Route, lane_of};
use crate::{Dice, Point, Rect};

#[derive(Clone, Copy)]
pub(super) struct Joiner {
    /// Of corridors.
    pub width: i32,
    pub walls: Walls,
    /// The least and the greatest length.
    pub lengths: [i32; 2],
}

impl Joiner {
    /// The tiles that a corridor must run straight out of a port, its door included.
    pub fn neck(self, port: &Port) -> i32 {
        port.mark.doorway(Point::default(), 0, self.width).through(self.walls).depth.into()
    }

    /// The tiles of a passage that do not count toward its length.
    fn walls_between(self, a: &Port, b: &Port) -> i32 {
        let own = |port: &Port| self.walls.own(port.facing()).max(port.mark.depth);
        (own(a) + own(b)).max(self.walls.ahead(a.facing())).max(self.walls.ahead(b.facing()))
    }

    /// The least and the greatest span of a passage with two doors.
    pub fn spans(self, a: &Port, b: &Port) -> [i32; 2] {
        let [least, most] = self.lengths;
        let least = if self.shared_span(a, b).is_some() { 1 } else { least };
        [least, most].map(|length| length + self.walls_between(a, b))
    }

    /// The span at which two rooms share their outermost wall, if they may.
    pub fn shared_span(self, a: &Port, b: &Port) -> Option<i32> {
        (self.lengths[0] == 0 && self.walls.ahead(a.facing()) == 1).then(|| a.mark.depth + b.mark.depth - 1)
    }

    /// The line of the top left of a bend that has `arm` tiles between it and a port's floor.
    pub fn bend_line(self, port: &Port, arm: i32) -> i32 {
        port.line(arm).min(port.line(arm + self.width - 1))
    }

    /// A straight passage. Each `attempt` is on another lane.
    pub fn straight(self, a: &Port, b: &Port, attempt: u32, dice: &mut Dice) -> Option<Route> {
        let (first, last) = (a.lanes[0].max(b.lanes[0]), a.lanes[1].min(b.lanes[1]));
        if a.facing() != b.facing().opposite() || first + attempt as i32 > last {
            return None;
        }
        let (span, [least, most]) = (a.distance_to(b.line(0)) + 1, self.spans(a, b));
        if !(least..=most).contains(&span) && self.shared_span(a, b) != Some(span) {
            return None;
        }
        let lane = match attempt {
            0 if a.mark.takes_many && b.mark.takes_many => (dice.between(first, last) + dice.between(first, last)) >> 1,
            0 => (first + last) >> 1,
            1 => last,
            _ => first,
        };
        self.along(a, b, lane, span)
    }

    fn along(self, a: &Port, b: &Port, lane: i32, span: i32) -> Option<Route> {
        let [neck_a, neck_b] = [a, b].map(|port| if port.width < self.width { self.neck(port) } else { 0 });
        // A corridor that widened for one tile would be all stubs, so it stays as narrow as its narrower door.
        let widens = neck_a + neck_b == 0 || span - neck_a - neck_b >= 2;
        if !widens && span > 1 && !(a.is_prefab && b.is_prefab) {
            return None;
        }
        let doors =
            [a, b].map(|port| port.doorway(lane, if widens { port.width } else { a.width.min(b.width) }, self.width));
        let stretch = |from: i32, to: i32, door: Doorway| {
            let first = lane_of(door.at, door.facing);
            (from <= to).then(|| strip(a.facing(), [a.line(from), a.line(to)], [first, first + door.width - 1]))
        };
        let (last, wide) = (span - 2, a.doorway(lane, self.width, self.width));
        let legs = if widens {
            let middle = stretch(neck_a.max(1), last.min(span - 1 - neck_b), wide);
            [stretch(1, neck_a - 1, doors[0]), middle, stretch(span - neck_b, last, doors[1])]
        } else {
            [stretch(1, last, doors[0]), None, None]
        };
        Some(Route { doors, legs: legs.into_iter().flatten().collect() })
    }

    /// An L or a Z. The first `attempt` is the shortest, and the others are by chance.
    pub fn bent(self, a: &Port, b: &Port, attempt: u32, dice: &mut Dice) -> Option<Route> {
        let ([least, most], is_z) = (self.spans(a, b), a.facing() == b.facing().opposite());
        let necks = [a, b].map(|port| self.neck(port));
        if a.facing() == b.facing() || most <= necks[0] + necks[1] {
            return None;
        }
        let mouths = [self.bend_line(a, necks[0]), self.bend_line(b, necks[1])];
        let mut lane = |port: &Port, wish: i32| match port.lanes {
            [first, last] if attempt == 0 => wish.clamp(first, last),
            [first, last] => dice.between(first, last),
        };
        let lane_a = lane(a, if is_z { b.middle() } else { mouths[1] });
        let lane_b = lane(b, if is_z { lane_a } else { mouths[0] });
        let doors = [a.doorway(lane_a, a.width, self.width), b.doorway(lane_b, b.width, self.width)];
        let gaps = doors[0].tiles().gaps(doors[1].tiles());
        if !(least..=most).contains(&((gaps.x + 1).max(0) + (gaps.y + 1).max(0) + 1)) {
            return None;
        }

        let corner = |port: &Port, line: i32, lane: i32| strip(port.facing(), [line; 2], [lane; 2]).corner();
        let arm = |port: &Port, mouth: i32, line: i32| port.distance_to(line) - port.distance_to(mouth);
        let [from, to] = [corner(a, mouths[0], lane_a), corner(b, mouths[1], lane_b)];
        let corners: SmallVec<[Point; 4]> = if is_z {
            // A smaller step aside would look like a slip.
            if arm(a, mouths[0], mouths[1]) < 0 || (lane_a - lane_b).abs() <= self.width {
                return None;
            }
            let [first, last] = [mouths[0].min(mouths[1]), mouths[0].max(mouths[1])];
            let line = if attempt == 0 { (first + last) >> 1 } else { dice.between(first, last) };
            smallvec![from, corner(a, line, lane_a), corner(a, line, lane_b), to]
        } else if arm(a, mouths[0], lane_b) >= 0 && arm(b, mouths[1], lane_a) >= 0 {
            smallvec![from, corner(a, lane_b, lane_a), to]
        } else {
            return None;
        };
        let mut route = Route::through(doors, &corners, self.width);
        for (door, neck) in doors.into_iter().zip(necks).filter(|&(_, neck)| neck > 1) {
            let beyond = |tiles: i32| door.tiles().moved(door.facing.step() * tiles);
            route.legs.push(beyond(1).union(beyond(neck - 1)));
        }
        Some(route)
    }
}

/// The boxes of a passage's doors and corridor.
pub(super) fn parts(route: &Route) -> impl Iterator<Item = Rect> {
    let doors = if route.doors[0].at == route.doors[1].at { 1 } else { 2 };
    route.doors[..doors].iter().map(|door| door.tiles()).chain(route.legs.iter().copied())
}
