//! The order in which a drawing grows.

use std::cmp::Reverse;

use super::Task;
use super::faces::{Ear, Faces};
use crate::Dice;
use crate::layout::graph::gather::{Both, Gather};
use crate::layout::graph::web::{Stride, Web};
use crate::order::OrderBy;

/// Ways to close a block's faces are compared until there are this many, or they have had this many links in all.
const EMBEDDINGS: usize = 12;
const ORDERED_LINKS: usize = 4_000;

pub(super) enum Step {
    /// Seat the room that `from` leads to. This many rooms will hang from it, itself included, and
    /// its corridor is longer by `berth` rooms.
    Branch {
        from: Stride,
        weight: usize,
        berth: f32,
    },
    Ear(Ear),
}

pub(super) struct Schedule {
    pub root: usize,
    pub steps: Vec<Step>,
    /// For each room, the clockwise orders that some of its links must keep.
    pub fans: Vec<Vec<Vec<usize>>>,
    /// How many rooms hang from each, itself included.
    pub weights: Vec<usize>,
}

struct Scheduler<'a> {
    task: &'a Task<'a>,
    web: &'a Web,
    /// Planar orders of the links. Each block takes the one that suits it best.
    embeddings: Vec<Web>,
    dice: &'a mut Dice,
    blocks: &'a [Vec<usize>],
    block_of: Vec<usize>,
    /// For each room: the link that it is reached by, the blocks that hang from it, and the rooms in and beyond those.
    entries: Vec<Option<usize>>,
    hanging: Vec<Vec<usize>>,
    weights: Vec<usize>,
    block_weights: Vec<usize>,
    /// How many rooms' lengths a bridge must span, for all beyond it to have space.
    berths: Vec<f32>,
    schedule: Schedule,
}

impl Schedule {
    /// With a pinned start, the drawing grows from that room, and keeps that on its outside.
    pub fn new(task: &Task<'_>, dice: &mut Dice) -> Self {
        let (web, is_pinned) = (&task.web, task.frame.start.is_some());
        let (blocks, rooms) = (web.blocks(), web.rooms());
        let core = blocks.iter().enumerate().max_by_key(|(_, links)| links.len()).filter(|(_, links)| links.len() > 1);
        let root = match core {
            _ if is_pinned => 0,
            Some((_, links)) => dice.pick(links).map_or(0, |&link| web.ends[link][0]),
            None => middle(web),
        };
        let mut scheduler = Scheduler {
            task,
            web,
            embeddings: Vec::new(),
            dice,
            blocks: &blocks,
            block_of: vec![0; web.ends.len()],
            entries: vec![None; rooms],
            hanging: vec![Vec::new(); rooms],
            weights: vec![1; rooms],
            block_weights: vec![0; blocks.len()],
            berths: vec![0.0; web.ends.len()],
            schedule: Self { root, steps: Vec::new(), weights: Vec::new(), fans: vec![Vec::new(); rooms] },
        };
        scheduler.weigh(root);
        match core.filter(|_| !is_pinned) {
            Some((core, _)) => {
                scheduler.hanging[root].retain(|&block| block != core);
                scheduler.weights[root] -= scheduler.block_weights[core];
                let rim = scheduler.block(core, None);
                scheduler.hang(&rim);
            }
            None => scheduler.hang(&[root]),
        }
        Self { weights: scheduler.weights, ..scheduler.schedule }
    }
}

/// How many rooms' lengths a branch of this many rooms must reach, to have space for them all.
fn radius(rooms: usize) -> f32 {
    3.2 * (libm::sqrtf(rooms as f32) - 3.2)
}

/// The room halfway along a tree's longest path.
fn middle(web: &Web) -> usize {
    let walk = web.walk(web.walk(0).farthest() as usize);
    let path = walk.path_to(walk.farthest());
    path[path.len() / 2] as usize
}

impl Scheduler<'_> {
    fn weigh(&mut self, root: usize) {
        let (walk, block_of) = (self.web.walk(root), &mut self.block_of);
        self.blocks.iter().enumerate().for_each(|(block, links)| links.iter().for_each(|&link| block_of[link] = block));
        let mut tops = vec![None; self.blocks.len()];
        let mut members = Vec::new();
        for &room in &walk.order[1..] {
            let (link, parent) = (walk.link(room) as usize, walk.parent(room) as usize);
            let top = *tops[block_of[link]].get_or_insert_with(|| {
                self.hanging[parent].push(block_of[link]);
                parent
            });
            self.entries[room as usize] = Some(link);
            members.push((room as usize, block_of[link], top));
        }
        // How far all that hangs from each room reaches. A step from room to room gains about half its length.
        let mut radii = vec![0.0f32; self.web.rooms()];
        for (room, block, top) in members.into_iter().rev() {
            if let (&[link], true) = (&self.blocks[block][..], self.task.is_large()) {
                self.berths[link] = (radius(self.weights[room]) - radii[room]).max(0.0);
                radii[room] += self.berths[link];
            }
            let parent = walk.parent(room as u32) as usize;
            radii[parent] = radii[parent].max(radii[room] + 0.5);
            self.weights[top] += self.weights[room];
            self.block_weights[block] += self.weights[room];
        }
    }

    /// Schedules all that hangs from `rooms`. Their neighbours come first, so that no branch walls another in.
    fn hang(&mut self, rooms: &[usize]) {
        let mut blocks: Vec<(usize, usize)> = Vec::new();
        for &room in rooms {
            std::mem::take(&mut self.hanging[room]).iter().map(|&block| (block, room)).add_to(&mut blocks);
        }
        self.dice.shuffle(&mut blocks);
        blocks.order_by(|&(block, _)| (self.blocks[block].len() > 1, Reverse(self.block_weights[block])));
        let mut ends = Vec::new();
        for (block, room) in blocks {
            if let [link] = self.blocks[block][..] {
                self.branch(Stride { room, link }, self.block_weights[block]);
                ends.push((self.block_weights[block], vec![self.web.across(link, room)]));
            } else {
                ends.push((self.block_weights[block], self.block(block, Some(room))));
            }
        }
        // The light branches are finished while there is still space near them.
        ends.order_by(|&(weight, _)| weight);
        ends.iter().for_each(|(_, rooms)| self.hang(rooms));
    }

    fn branch(&mut self, from: Stride, weight: usize) {
        self.schedule.steps.push(Step::Branch { from, weight, berth: self.berths[from.link] });
    }

    /// Schedules a block of cycles that hangs from `top`, or else is the first thing drawn. Gives the rooms of its rim.
    fn block(&mut self, block: usize, top: Option<usize>) -> Vec<usize> {
        let (links, mut best) = (&self.blocks[block], None::<(usize, Faces)>);
        for index in 0..(ORDERED_LINKS / links.len()).clamp(1, EMBEDDINGS) {
            if index == self.embeddings.len() {
                self.embeddings.push(self.task.embedding(self.dice));
            }
            let faces = Faces::new(&self.embeddings[index], links, top, &self.weights, self.dice);
            let is_last = faces.strain == 0 || index + 1 >= faces.ears.len().pow(2);
            best = best.filter(|best| best.1.strain <= faces.strain).or(Some((index, faces)));
            if is_last {
                break;
            }
        }
        let Some((embedding, Faces { outer, ears, .. })) = best else { return Vec::new() };
        self.add_fans(block, embedding, &outer, top);
        let first = ears[0].face[ears[0].new];
        if top.is_none() {
            self.schedule.root = first.room;
        }
        self.branch(first, self.block_weights[block]);
        for ear in ears {
            self.hang(&ear.face[ear.new + 1..].iter().map(|stride| stride.room).gather());
            self.schedule.steps.push(Step::Ear(ear));
        }
        outer.iter().map(|stride| stride.room).filter(|&room| Some(room) != top).gather()
    }

    /// Has the block's links keep their order at each room. At `top`, the way in lies in the outer face.
    fn add_fans(&mut self, block: usize, embedding: usize, outer: &[Stride], top: Option<usize>) {
        for Stride { room, link } in
            self.blocks[block].iter().flat_map(|&link| self.web.ends[link].both(|room| Stride { room, link }))
        {
            let around = self.embeddings[embedding].around[room].iter().copied();
            let mut fan = around.filter(|&link| self.block_of[link] == block).gather();
            if fan[0] != link {
                continue;
            }
            if let Some(entry) = self.entries[room].filter(|_| Some(room) == top) {
                let outward = fan.iter().position(|&link| outer.contains(&Stride { room, link }));
                fan.insert(outward.unwrap_or(0), entry);
            }
            if fan.len() > 2 {
                self.schedule.fans[room].push(fan);
            }
        }
    }
}
