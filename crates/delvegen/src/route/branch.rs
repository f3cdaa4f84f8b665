//! Corridors that leave the side of another: to a room, or to nowhere.
//!
//! The opening in a corridor's wall is a [`Doorway`] with no door, so a branch is routed as any passage is.
//!
//! ```text
//! . D + + + + D .
//! # # # o # # # #      o is the opening
//!     # + #
//!   # # D # #
//! ```

use smallvec::{SmallVec, smallvec};

use super::dug::square;
use super::search::Search;
use super::tunnel::{meander, sway};
use super::{Doorway, Floor, Lattice, Limits, Route, Router, TILE, Terminal};
use crate::{Dice, Point, Rect, Tile};

/// An opening across from another branch makes a crossing, which is worth a corridor this much longer.
const CROSSING_APPEAL: i32 = 4 * TILE;
/// The first stretch of a dead end runs up to this many tiles past its least length, and so does the one after its bend.
const DEAD_END_SPREAD: i32 = 5;

/// How a corridor is drawn.
#[derive(Clone, Copy)]
pub(crate) enum Course {
    Straight,
    Winding,
    On(Lattice),
}

/// A corridor that leads nowhere.
pub(crate) struct DeadEnd(SmallVec<[Rect; 4]>);

impl DeadEnd {
    pub fn dig(&self, canvas: &mut super::Canvas) {
        self.0.iter().for_each(|&area| canvas.dig(area, Tile::Corridor));
    }
}

impl Router<'_> {
    /// A clear route from a room to the side of one of these `squares` of corridor. The room's door comes first.
    pub fn branch(
        self,
        room: &Floor<'_>,
        squares: &[Point],
        course: Course,
        dice: &mut Dice,
        steps: &mut u64,
    ) -> Option<Route> {
        let host = squares.iter().map(|&at| square(at, self.width)).reduce(Rect::union)?;
        let as_terminal = |opening: Doorway| {
            let across = opening.at - opening.facing.step() * (self.width + 1);
            Terminal { doorway: opening, cost: if self.canvas.is_way(across) { 0 } else { CROSSING_APPEAL } }
        };
        let openings: Vec<Terminal> = self.openings(squares).into_iter().map(as_terminal).collect();
        let doors = self.terminals(room, |doorway| corner_cost(room, doorway, self.width));
        let (terminals, boxes) = ([&doors[..], &openings[..]], [room.bounds, host]);
        *steps += (doors.len() + openings.len()) as u64;
        let window = self.window(room.bounds.union(host));
        // On a lattice, a simple corridor would stray from its lines, unless it only leads through a wall.
        let suits = |route: &Route| match course {
            Course::On(_) => route.legs.iter().all(|leg| leg.width.min(leg.height) < self.width),
            _ => true,
        };
        let simple = self.connect(terminals, boxes, &Limits { window: None, cost: i32::MAX, accepts: &suits }, steps);
        let route = simple.map(|(route, _)| route).or_else(|| self.search(terminals, window, course, steps))?;
        Some(self.styled(route, course, dice))
    }

    /// A clear route between two rooms that has some corridor, and leaves them as near to a `third` as it can.
    pub fn trunk(
        self,
        rooms: [&Floor<'_>; 2],
        third: Rect,
        course: Course,
        dice: &mut Dice,
        steps: &mut u64,
    ) -> Option<Route> {
        let [ours, theirs] = rooms.map(|room| {
            self.terminals(room, |doorway| {
                let gaps = third.gaps(doorway.tiles()).at_least(Point::default());
                TILE * (gaps.x + gaps.y) / 2 + corner_cost(room, doorway, self.width)
            })
        });
        let window = self.window(rooms[0].bounds.union(rooms[1].bounds));
        Some(self.styled(self.search([&ours, &theirs], window, course, steps)?, course, dice))
    }

    /// A dead end from an `opening`, if a roll of its lengths finds rock for it.
    pub fn dead_end(self, opening: Doorway, course: Course, dice: &mut Dice) -> Option<DeadEnd> {
        let (walls, forward) = (self.canvas.walls(), opening.facing.step());
        let (least, mouth) = (self.width + walls.most(), opening.mouth(self.width));
        let bend = mouth + forward * dice.between(0, least + DEAD_END_SPREAD);
        let aside = opening.facing.across() * dice.between(-1, 1) * (least + dice.between(0, DEAD_END_SPREAD));
        let mut corners: SmallVec<[Point; 16]> = smallvec![mouth, bend, bend + aside];
        if matches!(course, Course::Winding) && aside == Point::default() {
            corners.clear();
            sway([mouth, bend], forward, self.width, walls, &mut corners, dice);
            corners.push(bend + forward * least);
        }
        // A shorter one would look like a flaw in the wall.
        let is_long = corners[corners.len() - 1].distance(mouth) >= least;
        let legs = Route::through([opening; 2], &corners, self.width).legs;
        let is_clear = is_long && self.is_free(opening) && legs.iter().all(|&leg| self.canvas.can_dig(leg));
        is_clear.then(|| DeadEnd(legs.into_iter().chain([opening.stretch()]).collect()))
    }

    /// The cheapest route that has at least one square of corridor.
    pub(super) fn search(
        self,
        terminals: [&[Terminal]; 2],
        window: Rect,
        course: Course,
        steps: &mut u64,
    ) -> Option<Route> {
        let mut search = Search::new(self, window, i32::MAX, steps)?;
        if let Course::On(lattice) = course {
            search.lattice = Some(lattice);
        }
        search.between(terminals, steps).map(|(route, _)| route).filter(|route| route.doubles_back_widely(self.canvas))
    }

    fn styled(self, route: Route, course: Course, dice: &mut Dice) -> Route {
        match course {
            Course::Winding => meander(self.canvas, route, self.width, dice),
            _ => route,
        }
    }
}

/// A door in a room's corner looks wrong, so it is worth two tiles of corridor to avoid one.
fn corner_cost(room: &Floor<'_>, doorway: Doorway, width: i32) -> i32 {
    let (first, last) = room.lanes(doorway.facing, width);
    if [first, last].contains(&doorway.lane(width)) { 2 * TILE } else { 0 }
}
