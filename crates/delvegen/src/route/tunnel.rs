//! Necks and winding tunnels, for caves.

use smallvec::{SmallVec, smallvec};

use super::Canvas;
use super::legs::ahead;
use super::{Doorway, Effort, Floor, Route, Router};
use crate::rooms::Walls;
use crate::{Dice, Point};

const TRIES: u32 = 6;
/// Doors at most this far apart are joined straight through the rock.
const NECK: i32 = 4;
/// The farthest that a tunnel strays from its line.
const SWAY: i32 = 2;

impl Router<'_> {
    /// Like [`between`](Self::between), but the corridor winds.
    pub fn winding(self, [a, b]: [&Floor<'_>; 2], effort: Effort, dice: &mut Dice, steps: &mut u64) -> Option<Route> {
        tunnel(self.canvas, a, b, self.width, dice)
            .or_else(|| Some(meander(self.canvas, self.between([a, b], effort, dice, steps)?, self.width, dice)))
    }
}

/// A short neck or a winding tunnel from `a` to `b` that is clear, if a few tries find one.
fn tunnel(canvas: &Canvas, a: &Floor<'_>, b: &Floor<'_>, width: i32, dice: &mut Dice) -> Option<Route> {
    let way = a.bounds.side_toward(b.bounds);
    let (ours, theirs) = (a.lanes(way, width), b.lanes(way, width));
    let (first, last) = (ours.0.max(theirs.0), ours.1.min(theirs.1));
    (0..TRIES).find_map(|_| {
        let from = a.doorway(canvas, way, dice.between(first.min(last), last).max(ours.0).min(ours.1), width)?;
        let toward = |lane: i32| b.doorway(canvas, way.opposite(), lane.max(theirs.0).min(theirs.1), width);
        let to = toward(from.lane(width))?;
        let route = if from.at.distance(to.at) <= NECK.max(width + 1) + i32::from(from.depth + to.depth - 2) {
            Route::simple(from, to, width, |_| 0)
        } else {
            wind(from, toward(from.lane(width) + dice.between(-3, 3))?, width, canvas.walls(), dice)
        };
        route.filter(|route| route.is_clear(canvas))
    })
}

/// A tunnel between doorways that face each other.
fn wind(from: Doorway, to: Doorway, width: i32, walls: Walls, dice: &mut Dice) -> Option<Route> {
    let (start, end) = (from.mouth(width), to.mouth(width));
    (ahead(from, start, end) >= 0).then(|| {
        let mut corners = SmallVec::new();
        sway([start, end], from.facing.step(), width, walls, &mut corners, dice);
        Route::through([from, to], &corners, width)
    })
}

/// Appends the corners of a way `forward` from `at` to `end` that sways from side to side.
pub(super) fn sway(
    [mut at, end]: [Point; 2],
    forward: Point,
    width: i32,
    walls: Walls,
    corners: &mut SmallVec<[Point; 16]>,
    dice: &mut Dice,
) {
    let across = forward.transposed();
    let measure = |step: Point, from: Point| (end.x - from.x) * step.x + (end.y - from.y) * step.y;
    let (mut side, mut stride) = (dice.between(0, 1) * 2 - 1, dice.between(0, 1));
    // Two sidesteps any closer would merge into a blob.
    let least = width + if forward.x == 0 { walls.gap.y } else { walls.gap.x };
    corners.push(at);
    while measure(forward, at) >= stride + least {
        at = at + forward * stride;
        let (off, steps_left) = (measure(across, at), measure(forward, at) / least);
        if off.abs() >= steps_left.min(SWAY) {
            side = off.signum();
        } else if dice.below(4) == 0 {
            side = -side;
        }
        let aside = at + across * (side * (off.abs() / (steps_left + 1)).max(1));
        corners.extend([at, aside]);
        (at, stride) = (aside, least + dice.between(0, 1));
    }
    at = at + forward * stride.min(measure(forward, at));
    corners.extend([at, at + across * measure(across, at), end]);
}

/// `route` with its long stretches bent into curves, if that is still clear.
pub(super) fn meander(canvas: &Canvas, route: Route, width: i32, dice: &mut Dice) -> Route {
    if route.legs.is_empty() {
        return route;
    }
    let bends = route.legs.windows(2).map(|legs| legs[0].intersection(legs[1]).corner());
    let corners: SmallVec<[Point; 16]> =
        [route.doors[0].mouth(width)].into_iter().chain(bends).chain([route.doors[1].mouth(width)]).collect();
    // Stretches stay straight this near a bend, or they would sway into each other.
    let margin = width + SWAY + canvas.walls().most();
    let has_space = |index: usize| {
        let mut others = route.legs.iter().enumerate().filter(|(other, _)| other.abs_diff(index) > 1);
        corners[index].distance(corners[index + 1]) > 2 * margin
            && others.all(|(_, leg)| leg.gaps(route.legs[index]).x.max(leg.gaps(route.legs[index]).y) > 2 * SWAY)
    };
    let mut best = route.clone();
    let mut kept: SmallVec<[Point; 16]> = smallvec![corners[0]];
    for (index, &[from, to]) in corners.array_windows().enumerate() {
        for _ in 0..if has_space(index) { TRIES } else { 0 } {
            let forward = Point::new((to.x - from.x).signum(), (to.y - from.y).signum());
            let mut swayed = kept.clone();
            sway([from + forward * margin, to - forward * margin], forward, width, canvas.walls(), &mut swayed, dice);
            let bent = Route::through(route.doors, &[&swayed, &corners[index + 1..]].concat(), width);
            if bent.is_clear(canvas) {
                (best, kept) = (bent, swayed);
                break;
            }
        }
        kept.push(to);
    }
    best
}
