//! Improves a finished drawing. Each change is kept only if it is better, so the drawing stays whole.

use super::press::press;
use super::seat::Aim;
use super::sketch::Sketch;
use super::{Draft, Task};
use crate::Dice;
use crate::layout::graph::web::{Stride, Web};

const MOST_ROUNDS: u32 = 32;
/// A branch with more rooms is not grown again as one.
const LARGEST_BRANCH: usize = 16;
/// A drawing with more tiles than this is only pressed.
const LARGEST_CANVAS: i64 = 1 << 24;

/// Tidies until that gains little, or `steps` has grown by `budget`.
pub(super) fn tidy(task: &Task<'_>, mut draft: Draft, budget: u64, steps: &mut u64, dice: &mut Dice) -> Draft {
    let (branches, last_step) = (branches(&task.web), *steps + budget);
    for round in 0..MOST_ROUNDS {
        let (before, is_transposed) = (draft.cost(), round % 2 == 1);
        draft = press(task, &press(task, &draft, is_transposed, steps), !is_transposed, steps);
        let extent = draft.extent(task);
        if *steps > last_step
            || draft.cost() == 0
            || i64::from(extent.width) * i64::from(extent.height) > LARGEST_CANVAS
        {
            break;
        }
        let mut tidier =
            Tidier { sketch: Sketch::of(task, &draft), dice, budget: (last_step - *steps).min(budget / 4) };
        tidier.sweep(&branches);
        *steps += tidier.sketch.steps;
        draft = tidier.sketch.draft();
        if draft.cost() >= before - before / 48 {
            break;
        }
    }
    draft
}

/// For each link that a small tree hangs from: that tree's links from the top down, itself the first.
fn branches(web: &Web) -> Vec<Vec<Stride>> {
    let mut left: Vec<usize> = web.around.iter().map(Vec::len).collect();
    let (mut branches, mut below) = (vec![Vec::new(); web.ends.len()], vec![Vec::new(); web.rooms()]);
    let mut leaves = Vec::from_iter((0..web.rooms()).filter(|&room| left[room] == 1));
    while let Some(room) = leaves.pop() {
        let link = web.around[room].iter().copied().find(|&link| branches[link].is_empty());
        let Some(link) = link.filter(|_| below[room].len() < LARGEST_BRANCH.min(web.rooms() / 2)) else { continue };
        let host = web.across(link, room);
        branches[link] = [&[Stride { room: host, link }], &below[room][..]].concat();
        below[host].extend_from_slice(&branches[link]);
        left[host] -= 1;
        leaves.extend((left[host] == 1).then_some(host));
    }
    branches
}

struct Tidier<'a, 'b> {
    sketch: Sketch<'a>,
    dice: &'b mut Dice,
    budget: u64,
}

impl Tidier<'_, '_> {
    /// Tries to mend each corridor that is long or bent.
    fn sweep(&mut self, branches: &[Vec<Stride>]) {
        let web = &self.sketch.task.web;
        let is_poor = |sketch: &Sketch<'_>, link: usize| sketch.ways[link].as_ref().is_some_and(|way| way.cost > 0);
        let mut links = Vec::from_iter(0..web.ends.len());
        self.dice.shuffle(&mut links);
        // The cheap remedies come first, in case the budget runs out.
        for remedy in 0..4 {
            for &link in &links {
                if self.sketch.steps > self.budget || !is_poor(&self.sketch, link) {
                    continue;
                }
                match remedy {
                    0 => self.regrow(&branches[link]),
                    1 => self.reroute(link),
                    _ => {
                        let room = web.ends[link][self.dice.below(2) as usize];
                        self.reseat(room, if remedy == 2 { branches } else { &[] });
                    }
                }
            }
        }
    }

    /// Keeps what `change` does if it makes `links` cheaper. It is told their cost so far.
    fn attempt(&mut self, links: &[usize], change: impl FnOnce(&mut Self, i32) -> Option<i32>) {
        let cost = |sketch: &Sketch<'_>| links.iter().map(|&link| sketch.cost(link)).sum::<i32>();
        let (start, before) = (self.sketch.now(), cost(&self.sketch));
        if change(self, before).is_none() || cost(&self.sketch) >= before {
            self.sketch.undo(start);
        }
    }

    fn reroute(&mut self, link: usize) {
        let [a, b] = self.sketch.task.web.ends[link].map(|room| self.sketch.floor(room));
        let Some(bounds) = self.sketch.ways[link].as_ref().map(|way| way.bounds()) else { return };
        let beyond = bounds.union(a).union(b).size() - a.union(b).size();
        self.attempt(&[link], |tidier, _| {
            tidier.sketch.set_way(link, None);
            tidier.sketch.join(link, Some(beyond.x.max(beyond.y) + 2))
        });
    }

    fn is_pinned(&self, room: usize) -> bool {
        room == 0 && self.sketch.task.frame.start.is_some()
    }

    /// Moves a room, and with `branches` grows the small trees that hang from it again.
    fn reseat(&mut self, room: usize, branches: &[Vec<Stride>]) {
        let task = self.sketch.task;
        let hanging =
            |link: usize| branches.get(link).filter(|branch| branch.first().is_some_and(|top| top.room == room));
        let mut kept = Vec::from_iter(task.web.around[room].iter().copied().filter(|&link| hanging(link).is_none()));
        let carried = Vec::from_iter(task.web.around[room].iter().filter_map(|&link| hanging(link)).flatten().copied());
        self.dice.shuffle(&mut kept);
        let Some((&link, others)) = kept.split_first().filter(|_| !self.is_pinned(room)) else { return };
        let [floor, host] = [room, task.web.across(link, room)].map(|room| self.sketch.floor(room));
        let gaps = floor.gaps(host);
        let links = Vec::from_iter(kept.iter().copied().chain(carried.iter().map(|stride| stride.link)));
        self.attempt(&links, |tidier, limit| {
            tidier.fell(&carried)?;
            tidier.sketch.lift(room);
            let stretch = if others.is_empty() { 0 } else { gaps.x.max(gaps.y).max(0) + task.pitch / 2 };
            let aim = Aim { others, target: floor.centre(), pull: 0.0, stretch, reach: Some(task.pitch / 2), limit };
            tidier.sketch.seat_beside(room, link, aim, tidier.dice)?;
            tidier.plant(&carried, limit)
        });
    }

    fn regrow(&mut self, branch: &[Stride]) {
        self.attempt(&Vec::from_iter(branch.iter().map(|stride| stride.link)), |tidier, limit| {
            tidier.fell(branch)?;
            tidier.plant(branch, limit)
        });
    }

    /// Takes out the rooms of a branch, unless one of them must stay.
    fn fell(&mut self, branch: &[Stride]) -> Option<()> {
        let web = &self.sketch.task.web;
        let mut rooms = branch.iter().map(|stride| web.across(stride.link, stride.room));
        rooms.try_for_each(|room| (!self.is_pinned(room)).then(|| self.sketch.lift(room)))
    }

    fn plant(&mut self, branch: &[Stride], limit: i32) -> Option<i32> {
        let aim = Aim { others: &[], target: self.sketch.extent.centre(), pull: 0.3, stretch: 0, reach: None, limit };
        branch.iter().try_fold(0, |_, &Stride { room, link }| {
            self.sketch.seat_beside(self.sketch.task.web.across(link, room), link, aim, self.dice)
        })
    }
}
