//! The A* search for a corridor that no straight line, L or Z can make.
//!
//! It moves a square as wide as the corridor, one tile at a time, and a point stands for the square's top left.

use super::{BEND, Lattice, Route, Router, TILE, Terminal};
use crate::{Direction, Point, Rect};

/// A window with more tiles than this is not searched, so rooms that far apart get only the simple routes.
const LARGEST_WINDOW: i64 = 1 << 20;
/// A tile off the lines of a lattice costs this many more.
const ASTRAY: i32 = 4;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Unseen,
    Open,
    /// Its cheapest way is known, or it cannot be dug.
    Closed,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// In tiles, from the first room.
    cost: u16,
    /// The way that it was entered, as an index into `Direction::ALL`.
    heading: u8,
    state: State,
    is_source: bool,
    is_target: bool,
}

/// The open points by their estimated totals. Those are small whole numbers, so a list for each beats a heap.
#[derive(Default)]
struct Queue {
    /// For each total, its newest entry.
    newest: Vec<Option<u32>>,
    /// Each point, and the entry before it with the same total.
    entries: Vec<(Point, Option<u32>)>,
    /// No total below this has an entry.
    least: usize,
}

impl Queue {
    fn push(&mut self, total: usize, at: Point) {
        if total >= self.newest.len() {
            self.newest.resize(total + 32, None);
        }
        self.entries.push((at, self.newest[total]));
        self.newest[total] = Some(self.entries.len() as u32 - 1);
    }

    fn pop(&mut self) -> Option<(i32, Point)> {
        loop {
            let newest = self.newest.get_mut(self.least)?;
            if let Some(entry) = *newest {
                let (at, older) = self.entries[entry as usize];
                *newest = older;
                return Some((self.least as i32, at));
            }
            self.least += 1;
        }
    }
}

pub(super) struct Search<'a> {
    router: Router<'a>,
    window: Rect,
    /// Holds every target.
    goal: Rect,
    /// Ways of this many tiles or more are not followed.
    limit: i32,
    /// The lines that it keeps to where it can.
    pub lattice: Option<Lattice>,
    nodes: Vec<Node>,
    open: Queue,
}

impl<'a> Search<'a> {
    pub fn new(router: Router<'a>, window: Rect, limit: i32, steps: &mut u64) -> Option<Self> {
        let window = window.intersection(router.canvas.bounds());
        let area = i64::from(window.width.max(0)) * i64::from(window.height.max(0));
        if area > LARGEST_WINDOW {
            return None;
        }
        *steps += area as u64 / 128;
        let (nodes, limit) = (vec![Node::default(); area as usize], limit.min(u16::MAX.into()));
        let open = Queue { entries: Vec::with_capacity(256), ..Queue::default() };
        Some(Self { router, window, goal: window, limit, lattice: None, nodes, open })
    }

    /// The cheapest route from one of the first terminals to one of the second, and their indices.
    pub fn between(mut self, [sources, targets]: [&[Terminal]; 2], steps: &mut u64) -> Option<(Route, [usize; 2])> {
        let width = self.router.width;
        let mut goal = None;
        for mouth in targets.iter().map(|target| target.doorway.mouth(width)) {
            if self.window.contains(mouth) && self.can_dig(mouth) {
                self.node(mouth).is_target = true;
                let tile = Rect::at(mouth, Point::new(1, 1));
                goal = Some(tile.union(goal.unwrap_or(tile)));
            }
        }
        self.goal = goal?;
        self.begin(sources);
        let mut best = None;
        while let Some((at, node)) = self.advance() {
            if !node.is_target {
                continue;
            }
            for (index, target) in targets.iter().enumerate().filter(|(_, target)| target.doorway.mouth(width) == at) {
                let is_head_on = target.doorway.facing.opposite() as u8 == node.heading;
                let cost = i32::from(node.cost) + (target.cost + if is_head_on { 0 } else { BEND }) / TILE;
                if cost < self.limit {
                    (best, self.limit) = (Some((at, index)), cost);
                }
            }
        }
        *steps += self.open.entries.len() as u64 / 3;
        let (end, to) = best?;
        let corners = self.trace(end);
        let heading = self.node(corners[0]).heading;
        let leaves =
            |source: &Terminal| source.doorway.mouth(width) == corners[0] && source.doorway.facing as u8 == heading;
        let from = sources.iter().position(leaves)?;
        Some((Route::through([sources[from].doorway, targets[to].doorway], &corners, width), [from, to]))
    }

    /// Every point within the limit, with its cost.
    pub fn spread(mut self, sources: &[Terminal], steps: &mut u64) -> Vec<(Point, i32)> {
        self.begin(sources);
        let reached: Vec<_> = std::iter::from_fn(|| self.advance()).map(|(at, node)| (at, node.cost.into())).collect();
        *steps += reached.len() as u64 / 3;
        reached
    }

    fn can_dig(&self, at: Point) -> bool {
        let Router { canvas, width } = self.router;
        canvas.can_dig(Rect::new(at.x, at.y, width, width))
    }

    fn node(&mut self, at: Point) -> &mut Node {
        &mut self.nodes[((at.y - self.window.y) * self.window.width + at.x - self.window.x) as usize]
    }

    fn begin(&mut self, sources: &[Terminal]) {
        for &Terminal { doorway, cost } in sources {
            self.reach(doorway.mouth(self.router.width), cost / TILE, doorway.facing, true);
        }
    }

    /// Closes the most promising point, and opens its neighbours.
    fn advance(&mut self) -> Option<(Point, Node)> {
        loop {
            let (_, at) = self.open.pop().filter(|&(total, _)| total < self.limit)?;
            let node = *self.node(at);
            if node.state == State::Open {
                self.node(at).state = State::Closed;
                for (quarters, bend) in [(1, BEND / TILE), (3, BEND / TILE), (0, 0)] {
                    let heading = Direction::ALL[(usize::from(node.heading) + quarters) % 4];
                    self.reach(at + heading.step(), i32::from(node.cost) + bend, heading, false);
                }
                return Some((at, node));
            }
        }
    }

    /// Opens a point that is entered after a way of this cost, unless it has a cheaper way already.
    #[inline]
    fn reach(&mut self, at: Point, before: i32, heading: Direction, is_source: bool) {
        if !self.window.contains(at) {
            return;
        }
        let node = *self.node(at);
        if node.state == State::Closed {
            return;
        }
        let before = before + if self.lattice.is_some_and(|lattice| !lattice.is_on_a_line(at)) { ASTRAY } else { 0 };
        if node.state == State::Open && i32::from(node.cost) <= before + 1 {
            return;
        }
        if node.state == State::Unseen && !self.can_dig(at) {
            self.node(at).state = State::Closed;
            return;
        }
        let gaps = self.goal.gaps(Rect::at(at, Point::new(1, 1)));
        let (cost, left) = (before + 1, (gaps.x + 1).max(0) + (gaps.y + 1).max(0));
        if cost + left < self.limit {
            *self.node(at) = Node { cost: cost as u16, heading: heading as u8, state: State::Open, is_source, ..node };
            self.open.push((cost + left) as usize, at);
        }
    }

    /// The corners of the way to `end`, from the first to the last.
    fn trace(&mut self, end: Point) -> Vec<Point> {
        let (mut corners, mut at) = (vec![end], end);
        while !self.node(at).is_source {
            let heading = self.node(at).heading;
            at = at - Direction::ALL[usize::from(heading)].step();
            if self.node(at).heading != heading && !self.node(at).is_source {
                corners.push(at);
            }
        }
        corners.push(at);
        corners.reverse();
        corners
    }
}
