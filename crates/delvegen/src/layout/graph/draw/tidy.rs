//! Improves a finished drawing. Each change is kept only if it is better, so the drawing stays whole.

use super::press::press;
use super::seat::Aim;
use super::sketch::Sketch;
use super::way::TILE;
use super::{Draft, Task};
use crate::Dice;
use crate::layout::graph::gather::{Both, Gather};
use crate::layout::graph::web::{Stride, Web};

const MOST_ROUNDS: u32 = 32;
/// A drawing whose corridors cost no more than this each is left as it is.
const FINE_COST: i32 = TILE / 2;
/// A branch with more rooms is not grown again as one.
const LARGEST_BRANCH: usize = 16;
/// A drawing with more tiles than this is only pressed.
const LARGEST_CANVAS: i64 = 1 << 24;

/// Tidies until that gains little, or `steps` has grown by `budget`.
pub(super) fn tidy(task: &Task<'_>, mut draft: Draft, budget: u64, steps: &mut u64, dice: &mut Dice) -> Draft {
    let (branches, last_step) = (branches(&task.web), *steps + budget);
    let mut before = i32::MAX;
    for round in 0..MOST_ROUNDS {
        let is_transposed = round % 2 == 1;
        draft = press(task, &press(task, &draft, is_transposed, steps), !is_transposed, steps);
        let (extent, cost) = (draft.extent(task), draft.cost());
        if *steps > last_step
            || cost >= before - before / 24
            || draft.is_within(FINE_COST)
            || i64::from(extent.width) * i64::from(extent.height) > LARGEST_CANVAS
        {
            break;
        }
        let mut tidier =
            Tidier { sketch: Sketch::of(task, &draft), dice, budget: (last_step - *steps).min(budget / 4) };
        tidier.sweep(&branches);
        *steps += tidier.sketch.steps;
        (before, draft) = (cost, tidier.sketch.draft());
    }
    draft
}

/// For each link that a small tree hangs from: that tree's links from the top down, itself the first.
fn branches(web: &Web) -> Vec<Vec<Stride>> {
    let mut left: Vec<usize> = web.around.iter().map(Vec::len).gather();
    let (mut branches, mut below) = (vec![Vec::new(); web.ends.len()], vec![Vec::new(); web.rooms()]);
    let mut leaves = (0..web.rooms()).filter(|&room| left[room] == 1).gather();
    while let Some(room) = leaves.pop() {
        let link = web.around[room].iter().copied().find(|&link| branches[link].is_empty());
        let Some(link) = link.filter(|_| below[room].len() < LARGEST_BRANCH.min(web.rooms() / 2)) else { continue };
        let host = web.across(link, room);
        branches[link] = [&[Stride { room: host, link }], &below[room][..]].concat();
        below[host].extend_from_slice(&branches[link]);
        left[host] -= 1;
        if left[host] == 1 {
            leaves.push(host);
        }
    }
    branches
}

struct Tidier<'a, 'b> {
    sketch: Sketch<'a>,
    dice: &'b mut Dice,
    budget: u64,
}

impl Tidier<'_, '_> {
    /// Moves a room at each corridor that is long or bent: first with its small trees, and then alone.
    fn sweep(&mut self, branches: &[Vec<Stride>]) {
        let web = &self.sketch.task.web;
        let mut links = (0..web.ends.len()).gather();
        self.dice.shuffle(&mut links);
        for branches in [branches, &[]] {
            for &link in &links {
                if self.sketch.steps <= self.budget
                    && self.sketch.ways[link].as_ref().is_some_and(|way| way.cost > TILE)
                {
                    let room = web.ends[link][self.dice.below(2) as usize];
                    self.reseat(room, branches);
                }
            }
        }
    }

    fn is_pinned(&self, room: usize) -> bool {
        room == 0 && self.sketch.task.frame.start.is_some()
    }

    /// Moves a room, and with `branches` grows the small trees that hang from it again.
    fn reseat(&mut self, room: usize, branches: &[Vec<Stride>]) {
        let task = self.sketch.task;
        let hanging =
            |link: usize| branches.get(link).filter(|branch| branch.first().is_some_and(|top| top.room == room));
        let mut kept = task.web.around[room].iter().copied().filter(|&link| hanging(link).is_none()).gather();
        let carried = task.web.around[room].iter().filter_map(|&link| hanging(link)).flatten().copied().gather();
        self.dice.shuffle(&mut kept);
        let Some((&link, others)) = kept.split_first().filter(|_| !self.is_pinned(room)) else { return };
        let [floor, host] = [room, task.web.across(link, room)].both(|room| self.sketch.floor(room));
        let gaps = floor.gaps(host);
        let cost = |sketch: &Sketch<'_>| {
            kept.iter().chain(carried.iter().map(|stride| &stride.link)).map(|&link| sketch.cost(link)).sum::<i32>()
        };
        let (start, limit) = (self.sketch.now(), cost(&self.sketch));
        let stretch = if others.is_empty() { 0 } else { gaps.x.max(gaps.y).max(0) + task.pitch / 2 };
        let aim = Aim { others, stretch, reach: Some(task.pitch / 2), limit, ..Aim::at(floor.centre(), 0.0) };
        if self.replant(room, link, aim, &carried).is_none() || cost(&self.sketch) >= limit {
            self.sketch.undo(start);
        }
    }

    /// Seats `room` anew by `link`, and then the rooms that it carries.
    fn replant(&mut self, room: usize, link: usize, aim: Aim<'_>, carried: &[Stride]) -> Option<()> {
        let web = &self.sketch.task.web;
        for stride in carried {
            let room = web.across(stride.link, stride.room);
            (!self.is_pinned(room)).then(|| self.sketch.lift(room))?;
        }
        self.sketch.lift(room);
        let mut limit = aim.limit - self.sketch.seat_beside(room, link, aim, self.dice)?;
        for &Stride { room, link } in carried {
            let aim = Aim { limit, ..Aim::at(self.sketch.extent.centre(), 0.3) };
            limit -= self.sketch.seat_beside(web.across(link, room), link, aim, self.dice)?;
        }
        Some(())
    }
}
