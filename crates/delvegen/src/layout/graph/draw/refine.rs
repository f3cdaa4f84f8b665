//! Improves a finished drawing. Each change is kept only if it is better, so the drawing stays whole.

use index_vec::IndexVec;

use super::compact::compact;
use super::place::Goal;
use super::sketch::Sketch;
use super::{Arrangement, Problem};
use crate::Dice;
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::cycles::HalfLink;
use crate::layout::graph::named::START;
use crate::room_graph::RoomGraph;
use crate::route::TILE;

const MOST_ROUNDS: u32 = 32;
/// A drawing whose corridors cost no more than this each is left as it is.
const FINE_COST: i32 = TILE / 2;
/// A branch with more rooms is not grown again as one.
const LARGEST_BRANCH: usize = 16;
/// A drawing with more tiles than this is only compacted.
const LARGEST_CANVAS: i64 = 1 << 24;

/// Refines until that gains little, or `steps` has grown by `budget`.
pub(super) fn refine(
    problem: &Problem<'_>,
    mut arrangement: Arrangement,
    budget: u64,
    steps: &mut u64,
    dice: &mut Dice,
) -> Arrangement {
    let (branches, last_step) = (branches(&problem.graph), *steps + budget);
    let mut before = i32::MAX;
    for round in 0..MOST_ROUNDS {
        let is_transposed = round % 2 == 1;
        arrangement = compact(problem, &compact(problem, &arrangement, is_transposed, steps), !is_transposed, steps);
        let (extent, cost) = (arrangement.extent(problem), arrangement.cost());
        if *steps > last_step
            || cost >= before - before / 24
            || arrangement.is_within(FINE_COST)
            || i64::from(extent.width) * i64::from(extent.height) > LARGEST_CANVAS
        {
            break;
        }
        let mut refiner =
            Refiner { sketch: Sketch::of(problem, &arrangement), dice, budget: (last_step - *steps).min(budget / 4) };
        refiner.sweep(&branches);
        *steps += refiner.sketch.steps;
        (before, arrangement) = (cost, refiner.sketch.arrangement());
    }
    arrangement
}

/// For each link that a small tree hangs from: that tree's links from the top down, itself the first.
fn branches(graph: &RoomGraph) -> IndexVec<LinkId, Vec<HalfLink>> {
    let mut left: IndexVec<RoomId, usize> = graph.rooms().map(|room| graph.links(room).len()).collect();
    let (mut branches, mut below) = (graph.per_link(Vec::new()), graph.per_room(Vec::new()));
    let mut leaves = graph.rooms().filter(|&room| left[room] == 1).collect::<Vec<_>>();
    while let Some(room) = leaves.pop() {
        let link = graph.links(room).iter().copied().find(|&link| branches[link].is_empty());
        let Some(link) = link.filter(|_| below[room].len() < LARGEST_BRANCH.min(graph.room_count() / 2)) else {
            continue;
        };
        let host = graph.across(link, room);
        branches[link] = [&[HalfLink { room: host, link }], &below[room][..]].concat();
        below[host].extend_from_slice(&branches[link]);
        left[host] -= 1;
        if left[host] == 1 {
            leaves.push(host);
        }
    }
    branches
}

struct Refiner<'a, 'b> {
    sketch: Sketch<'a>,
    dice: &'b mut Dice,
    budget: u64,
}

impl Refiner<'_, '_> {
    /// Moves a room at each corridor that is long or bent: first with its small trees, and then alone.
    fn sweep(&mut self, branches: &IndexVec<LinkId, Vec<HalfLink>>) {
        let graph = &self.sketch.problem.graph;
        let mut links = graph.ends.indices().collect::<Vec<_>>();
        self.dice.shuffle(&mut links);
        for branches in [branches, &IndexVec::new()] {
            for &link in &links {
                if self.sketch.steps <= self.budget
                    && self.sketch.corridors[link].as_ref().is_some_and(|corridor| corridor.cost > TILE)
                {
                    let room = graph.ends[link][self.dice.below(2) as usize];
                    self.move_room(room, branches);
                }
            }
        }
    }

    fn is_pinned(&self, room: RoomId) -> bool {
        room == START && self.sketch.problem.bounds.start.is_some()
    }

    /// Moves a room, and with `branches` grows the small trees that hang from it again.
    fn move_room(&mut self, room: RoomId, branches: &IndexVec<LinkId, Vec<HalfLink>>) {
        let problem = self.sketch.problem;
        let hanging =
            |link: LinkId| branches.get(link).filter(|branch| branch.first().is_some_and(|top| top.room == room));
        let mut kept =
            problem.graph.links(room).iter().copied().filter(|&link| hanging(link).is_none()).collect::<Vec<_>>();
        let carried =
            problem.graph.links(room).iter().filter_map(|&link| hanging(link)).flatten().copied().collect::<Vec<_>>();
        self.dice.shuffle(&mut kept);
        let Some((&link, others)) = kept.split_first().filter(|_| !self.is_pinned(room)) else { return };
        let [floor, host] = [room, problem.graph.across(link, room)].map(|room| self.sketch.floor(room));
        let gaps = floor.gaps(host);
        let cost = |sketch: &Sketch<'_>| {
            kept.iter().chain(carried.iter().map(|half| &half.link)).map(|&link| sketch.cost(link)).sum::<i32>()
        };
        let (start, limit) = (self.sketch.now(), cost(&self.sketch));
        let stretch = if others.is_empty() { 0 } else { gaps.x.max(gaps.y).max(0) + problem.pitch / 2 };
        let goal = Goal { others, stretch, reach: Some(problem.pitch / 2), limit, ..Goal::at(floor.centre(), 0.0) };
        if self.regrow(room, link, goal, &carried).is_none() || cost(&self.sketch) >= limit {
            self.sketch.undo(start);
        }
    }

    /// Places `room` anew by `link`, and then the rooms that it carries.
    fn regrow(&mut self, room: RoomId, link: LinkId, goal: Goal<'_>, carried: &[HalfLink]) -> Option<()> {
        let graph = &self.sketch.problem.graph;
        for half in carried {
            let room = graph.across(half.link, half.room);
            (!self.is_pinned(room)).then(|| self.sketch.lift(room))?;
        }
        self.sketch.lift(room);
        let mut limit = goal.limit - self.sketch.place_beside(room, link, goal, self.dice)?;
        for &HalfLink { room, link } in carried {
            let goal = Goal { limit, ..Goal::at(self.sketch.extent.centre(), 0.3) };
            limit -= self.sketch.place_beside(graph.across(link, room), link, goal, self.dice)?;
        }
        Some(())
    }
}
