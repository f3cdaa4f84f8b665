//! The one router: finds a corridor between two rooms that touches nothing else on the map.
//!
//! It tries the cheap ways first. Most passages are [`Straight`]. Then come a few random straight, L and Z corridors
//! (`guess`), then the best of those over all doorways, and last an A* search around what is in the way (`search`).

mod branch;
mod canvas;
mod cost;
mod doorway;
mod dug;
mod floor;
mod guess;
mod lattice;
mod legs;
mod maze;
mod search;
mod straight;
mod tunnel;

pub(crate) use self::branch::Course;
pub(crate) use self::canvas::Canvas;
pub(crate) use self::cost::{BEND, TILE, length_cost, usual_gap};
pub(crate) use self::doorway::{Doorway, lane_of};
pub(crate) use self::dug::Lifted;
pub(crate) use self::floor::{Floor, FloorTiles};
pub(crate) use self::lattice::Lattice;
pub(crate) use self::legs::Route;
pub(crate) use self::maze::MazeArea;
use self::search::Search;
pub(crate) use self::straight::Straight;
use crate::{Dice, Direction, Point, Rect};

/// How many of the best straight, L and Z corridors are tried before a search.
const SIMPLE_TRIES: usize = 12;
/// A long wall offers only this many of its doorways to those tries, as each is paired with each.
const MOST_DOORWAYS: usize = 48;

/// How hard to look for a route.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effort {
    /// A few random straight, L and Z corridors.
    Guess,
    /// A search as well.
    Search,
}

/// A straight passage's place in a wall: its lane, and the way that it runs from the first room to the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lane {
    pub facing: Direction,
    /// A row or a column. A map's sides fit 16 bits.
    pub at: i16,
}

impl Lane {
    pub fn reversed(self) -> Self {
        Self { facing: self.facing.opposite(), ..self }
    }
}

/// A doorway that a route may use, and what using it costs.
#[derive(Clone, Copy)]
pub(crate) struct Terminal {
    pub doorway: Doorway,
    pub cost: i32,
}

/// What bounds the work for one route.
pub(crate) struct Limits<'a> {
    /// Where a search may lead. With none, there is no search.
    pub window: Option<Rect>,
    /// Only routes that are likely to cost less are looked for.
    pub cost: i32,
    /// The caller's own test of a route that is clear.
    pub accepts: &'a dyn Fn(&Route) -> bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Router<'a> {
    pub canvas: &'a Canvas,
    /// Of corridors.
    pub width: i32,
}

impl Router<'_> {
    /// A clear route from `a` to `b` that stays near them. Adds the work done to `steps`.
    pub fn between(self, [a, b]: [&Floor<'_>; 2], effort: Effort, dice: &mut Dice, steps: &mut u64) -> Option<Route> {
        let guessed = self.guess(a, b, dice);
        if guessed.is_some() || effort == Effort::Guess {
            return guessed;
        }
        let [ours, theirs] = [a, b].map(|floor| self.terminals(floor, |_| 0));
        *steps += (ours.len() + theirs.len()) as u64;
        let window = Some(self.window(a.bounds.union(b.bounds)));
        let limits = Limits { window, cost: i32::MAX, accepts: &|_| true };
        self.connect([&ours, &theirs], [a.bounds, b.bounds], &limits, steps).map(|(route, _)| route)
    }

    /// The clear doorways of a room, each at a `cost`.
    fn terminals(self, floor: &Floor<'_>, mut cost: impl FnMut(Doorway) -> i32) -> Vec<Terminal> {
        let doorways = floor.doorways(self.canvas, self.width).into_iter();
        doorways.map(|doorway| Terminal { doorway, cost: cost(doorway) }).collect()
    }

    /// Where to search for a route between what lies in `area`. The margin lets it pass around the far side of a room.
    fn window(self, area: Rect) -> Rect {
        area.grown(2 * self.width + 4).grown_by(self.canvas.walls().extra() * 3)
    }

    /// The straight route along one lane.
    pub fn along(self, [a, b]: [&Floor<'_>; 2], lane: Lane) -> Option<Route> {
        self.straight(self.on_lane(a, lane)?, self.on_lane(b, lane.reversed())?)
    }

    /// The straight route between two doorways, if they face each other and it is clear.
    pub fn straight(self, a: Doorway, b: Doorway) -> Option<Route> {
        let [a, b] = [a, b].map(|doorway| doorway.through(self.canvas.walls()));
        let route = Route::simple(a, b, self.width, |_| 0).filter(|_| a.is_in_line_with(b, self.width));
        route.filter(|route| route.is_clear(self.canvas))
    }

    /// The route that leaves each room along its lane, and bends at these top left corners.
    pub fn bent(self, [a, b]: [&Floor<'_>; 2], lanes: [Lane; 2], corners: &[Point]) -> Option<Route> {
        let doors = [self.on_lane(a, lanes[0])?, self.on_lane(b, lanes[1])?];
        let [first, last] = doors.map(|door| door.mouth(self.width));
        let route = Route::through(doors, &[&[first], corners, &[last]].concat(), self.width);
        route.is_clear(self.canvas).then_some(route)
    }

    fn on_lane(self, floor: &Floor<'_>, Lane { facing, at }: Lane) -> Option<Doorway> {
        let doorway = floor.doorway(self.canvas, facing, at.into(), self.width);
        doorway.filter(|doorway| doorway.lane(self.width) == i32::from(at))
    }

    /// About the cheapest clear route between the terminals of two `rooms`, and the indices of the two that it uses.
    pub fn connect(
        self,
        terminals: [&[Terminal]; 2],
        rooms: [Rect; 2],
        limits: &Limits<'_>,
        steps: &mut u64,
    ) -> Option<(Route, [usize; 2])> {
        self.best_simple(terminals, rooms, limits, steps).or_else(|| {
            let search = Search::new(self, limits.window?, cost::longest(limits.cost, self.width), steps)?;
            search
                .between(terminals, steps)
                .filter(|(route, _)| route.keeps_off_itself(self.canvas) && (limits.accepts)(route))
        })
    }

    /// Each place for the top left of a corridor that can be reached from `terminals` within `window`, with its
    /// distance, which is less than `limit` tiles.
    pub fn reachable(self, terminals: &[Terminal], window: Rect, limit: i32, steps: &mut u64) -> Vec<(Point, i32)> {
        Search::new(self, window, limit, steps).map_or(Vec::new(), |search| search.spread(terminals, steps))
    }

    fn best_simple(
        self,
        terminals: [&[Terminal]; 2],
        rooms: [Rect; 2],
        limits: &Limits<'_>,
        steps: &mut u64,
    ) -> Option<(Route, [usize; 2])> {
        let [ours, theirs] = [0, 1].map(|end| facing(terminals[end], rooms[1 - end]));
        *steps += (ours.len() * theirs.len()) as u64 / 8;
        let mut pairs = Vec::with_capacity(ours.len() * theirs.len());
        for &(from, a) in &ours {
            for &(to, b) in &theirs {
                let cost = cost::simple_cost(a.doorway, b.doorway, self.width).map(|cost| cost + a.cost + b.cost);
                pairs.extend(cost.filter(|&cost| cost < limits.cost).map(|cost| (cost, [from, to])));
            }
        }
        let doorways = |pair: [usize; 2]| [0, 1].map(|end| terminals[end][pair[end]].doorway);
        let attempt = |pair: [usize; 2]| {
            let [a, b] = doorways(pair);
            let route = Route::simple(a, b, self.width, |places| places / 2)?;
            (route.is_clear(self.canvas) && (limits.accepts)(&route)).then_some((route, pair))
        };
        let best = (0..SIMPLE_TRIES).find_map(|_| {
            let cheapest = (0..pairs.len()).min_by_key(|&pair| pairs[pair].0)?;
            attempt(pairs.swap_remove(cheapest).1)
        });
        // A search needs space for a square of corridor, so it cannot join doorways that are closer than that.
        let is_close = |&pair: &[usize; 2]| {
            let [a, b] = doorways(pair);
            a.at.distance(b.at) <= 2 * self.width + i32::from(a.depth + b.depth - 2)
        };
        best.or_else(|| pairs.into_iter().map(|(_, pair)| pair).filter(is_close).find_map(attempt))
    }
}

/// The terminals that face `other` and are nearest to it, each with its index.
fn facing(terminals: &[Terminal], other: Rect) -> Vec<(usize, Terminal)> {
    let mut facing = Vec::with_capacity(terminals.len());
    facing.extend(terminals.iter().copied().enumerate().filter(|(_, terminal)| terminal.doorway.faces(other)));
    if facing.len() > MOST_DOORWAYS {
        facing.sort_by_key(|(_, terminal)| terminal.doorway.at.distance(other.centre()));
        facing.truncate(MOST_DOORWAYS);
    }
    facing
}
