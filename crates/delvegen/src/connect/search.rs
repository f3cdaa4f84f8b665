//! The A* search for a corridor that no straight line, L or Z can make.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Doorway, Route, Site};
use crate::canvas::Canvas;
use crate::{Direction, Point, Rect};

/// A bend costs as much as this many tiles, so that corridors run straight.
const BEND: u32 = 3;
/// Rooms farther apart than this many tiles' worth of window are left to the simple routes.
const LARGEST_WINDOW: i64 = 1 << 20;

/// One place for the top left of the corridor's square.
#[derive(Clone, Copy, Default)]
struct Node {
    /// One more than the cost from the first room, or 0 if not yet reached.
    cost: u32,
    heading: u8,
    is_source: bool,
    is_target: bool,
    is_closed: bool,
}

/// The cheapest clear route from `a` to `b` that stays near them. Adds the work done to `steps`.
pub(crate) fn search(canvas: &Canvas, a: &Site<'_>, b: &Site<'_>, width: i32, steps: &mut u64) -> Option<Route> {
    let (sources, targets) = (a.doorways(canvas, width), b.doorways(canvas, width));
    *steps += (sources.len() + targets.len()) as u64;
    close_by(canvas, &sources, &targets, width).or_else(|| {
        let window = a.bounds.union(b.bounds).grown(2 * width + 4).intersection(canvas.bounds());
        let area = i64::from(window.width) * i64::from(window.height);
        if area > LARGEST_WINDOW {
            return None;
        }
        *steps += area as u64 / 32;
        let (nodes, open) = (vec![Node::default(); area as usize], BinaryHeap::new());
        Search { canvas, width, window, goal: b.bounds.grown(width + 1), nodes, open }.run(&sources, &targets, steps)
    })
}

/// A straight route between rooms too close for the corridor's square to fit between them.
fn close_by(canvas: &Canvas, sources: &[Doorway], targets: &[Doorway], width: i32) -> Option<Route> {
    let pairs = sources.iter().flat_map(|from| targets.iter().map(move |to| (*from, *to)));
    pairs
        .filter(|(from, to)| from.at.distance(to.at) <= 2 * width && from.facing == to.facing.opposite())
        .filter_map(|(from, to)| Route::simple(from, to, width, |_| 0))
        .find(|route| route.is_clear(canvas))
}

struct Search<'a> {
    canvas: &'a Canvas,
    width: i32,
    window: Rect,
    /// Holds the mouth of every target.
    goal: Rect,
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u32, Point)>>,
}

impl Search<'_> {
    fn run(mut self, sources: &[Doorway], targets: &[Doorway], steps: &mut u64) -> Option<Route> {
        let mut has_target = false;
        for doorway in targets {
            let mouth = doorway.mouth(self.width);
            if self.is_free(mouth) {
                self.node(mouth).is_target = true;
                has_target = true;
            }
        }
        for doorway in sources.iter().filter(|_| has_target) {
            self.reach(doorway.mouth(self.width), 1, doorway.facing, true);
        }
        while let Some(Reverse((_, at))) = self.open.pop() {
            *steps += 1;
            let node = *self.node(at);
            if node.is_target {
                return self.trace(at, sources, targets);
            }
            if !std::mem::replace(&mut self.node(at).is_closed, true) {
                for heading in Direction::ALL {
                    let cost = node.cost + 1 + if heading as u8 == node.heading { 0 } else { BEND };
                    self.reach(at + heading.step(), cost, heading, false);
                }
            }
        }
        None
    }

    fn node(&mut self, at: Point) -> &mut Node {
        &mut self.nodes[((at.y - self.window.y) * self.window.width + at.x - self.window.x) as usize]
    }

    fn is_free(&self, at: Point) -> bool {
        self.window.contains(at) && self.canvas.can_dig(Rect::new(at.x, at.y, self.width, self.width))
    }

    fn reach(&mut self, at: Point, cost: u32, heading: Direction, is_source: bool) {
        if !self.window.contains(at) {
            return;
        }
        let node = *self.node(at);
        if node.is_closed || (node.cost != 0 && node.cost <= cost) {
            return;
        }
        if node.cost == 0 && !self.is_free(at) {
            self.node(at).is_closed = true;
            return;
        }
        *self.node(at) = Node { cost, heading: heading as u8, is_source, ..node };
        let gaps = self.goal.gaps(Rect::new(at.x, at.y, 1, 1));
        self.open.push(Reverse((cost + ((gaps.x + 1).max(0) + (gaps.y + 1).max(0)) as u32, at)));
    }

    fn trace(&mut self, end: Point, sources: &[Doorway], targets: &[Doorway]) -> Option<Route> {
        let (mut corners, mut at) = (vec![end], end);
        while !self.node(at).is_source {
            let heading = self.node(at).heading;
            at = at - Direction::ALL[usize::from(heading)].step();
            if self.node(at).heading != heading {
                corners.push(at);
            }
        }
        corners.push(at);
        corners.reverse();
        let with_mouth = |doorways: &[Doorway], at| doorways.iter().copied().find(|d| d.mouth(self.width) == at);
        Some(Route::through([with_mouth(sources, at)?, with_mouth(targets, end)?], &corners, self.width))
    }
}
