//! Tries straight, L and Z corridors between two rooms. The cost follows the corridor's length.

use super::straight::pick_lane;
use super::{Canvas, Doorway, Floor, FloorTiles, Route, Router, lane_of};
use crate::{Dice, Direction};

/// Rounds of straight, L and Z tries, each with a wider choice of lanes.
const SPREADS: [i32; 3] = [4, 8, 1024];

impl Router<'_> {
    /// A straight, L or Z route from `a` to `b` that is clear, if a few tries find one.
    pub(super) fn guess(self, a: &Floor<'_>, b: &Floor<'_>, dice: &mut Dice) -> Option<Route> {
        let (from, to) = (a.bounds.centre(), b.bounds.centre());
        let sideways = if from.x < to.x { Direction::East } else { Direction::West };
        let upright = if from.y < to.y { Direction::South } else { Direction::North };
        let gaps = a.bounds.gaps(b.bounds);
        let (main, other) = if gaps.x > gaps.y { (sideways, upright) } else { (upright, sideways) };
        let in_line = -gaps.x.min(gaps.y) >= self.width;
        let mut guesser = Guesser { canvas: self.canvas, a, b, width: self.width, dice, spread: 0 };
        for spread in SPREADS {
            guesser.spread = spread;
            if in_line && let Some(route) = guesser.facing(main, true) {
                return Some(route);
            }
            let [first, second] = if guesser.dice.below(2) == 0 { [main, other] } else { [other, main] };
            let bent = guesser.round_corner(first, second).or_else(|| guesser.round_corner(second, first));
            if let Some(route) = bent.or_else(|| guesser.facing(main, false)) {
                return Some(route);
            }
        }
        None
    }
}

struct Guesser<'a> {
    canvas: &'a Canvas,
    a: &'a Floor<'a>,
    b: &'a Floor<'a>,
    width: i32,
    dice: &'a mut Dice,
    /// How far from the nearest lane a bent corridor may start.
    spread: i32,
}

impl Guesser<'_> {
    /// Leaves `a` one way and enters `b` going the same way: straight if `in_line`, or else a Z.
    #[inline]
    fn facing(&mut self, way: Direction, in_line: bool) -> Option<Route> {
        let (a, b, back) = (self.a, self.b, way.opposite());
        let (ours, theirs) = (a.lanes(way, self.width), b.lanes(way, self.width));
        if !in_line {
            let lanes = [self.pick_near(ours, theirs.0)?, self.pick_near(theirs, ours.0)?];
            return self.join(self.doorway(a, way, lanes[0])?, self.doorway(b, back, lanes[1])?);
        }
        let lane = self.pick((ours.0.max(theirs.0), ours.1.min(theirs.1)))?;
        // The room with the fewer doorways chooses, and the other lines up with it.
        if matches!((a.tiles, b.tiles), (FloorTiles::Rectangle, FloorTiles::Mask(_)) | (_, FloorTiles::Stamp(_))) {
            let to = self.doorway(b, back, lane)?;
            self.join(self.doorway(a, way, to.lane(self.width))?, to)
        } else {
            let from = self.doorway(a, way, lane)?;
            self.join(from, self.doorway(b, back, from.lane(self.width))?)
        }
    }

    /// An L that goes `first`, then `second`.
    fn round_corner(&mut self, first: Direction, second: Direction) -> Option<Route> {
        let back = second.opposite();
        let lanes = [self.lane_past(self.a, first, self.b, back)?, self.lane_past(self.b, back, self.a, first)?];
        self.join(self.doorway(self.a, first, lanes[0])?, self.doorway(self.b, back, lanes[1])?)
    }

    /// A lane out of `floor` that passes `other` on the side where its door is.
    fn lane_past(&mut self, floor: &Floor<'_>, facing: Direction, other: &Floor<'_>, side: Direction) -> Option<i32> {
        let (first, last) = floor.lanes(facing, self.width);
        let (near, far) = other.lanes(facing, 0);
        let wall = self.canvas.walls().beside(facing);
        if lane_of(side.step(), facing) > 0 {
            self.pick_near((first.max(far + wall), last), far)
        } else {
            self.pick_near((first, last.min(near - wall - self.width)), near)
        }
    }

    /// One of the lanes nearest `target`, since a short corridor leaves more space for others.
    fn pick_near(&mut self, (first, last): (i32, i32), target: i32) -> Option<i32> {
        let nearest = target.min(last).max(first);
        self.pick((first.max(nearest - self.spread), last.min(nearest + self.spread)))
    }

    #[inline]
    fn pick(&mut self, (first, last): (i32, i32)) -> Option<i32> {
        (first <= last).then(|| pick_lane(first, last, self.dice.bits()))
    }

    #[inline]
    fn doorway(&self, floor: &Floor<'_>, facing: Direction, lane: i32) -> Option<Doorway> {
        floor.doorway(self.canvas, facing, lane, self.width)
    }

    #[inline]
    fn join(&mut self, from: Doorway, to: Doorway) -> Option<Route> {
        let route = Route::simple(from, to, self.width, |places| self.pick((0, places - 1)).unwrap_or(0));
        route.filter(|route| route.is_clear(self.canvas))
    }
}
