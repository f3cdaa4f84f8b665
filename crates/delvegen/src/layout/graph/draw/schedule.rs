//! The order in which a drawing grows.
//!
//! Each block is drawn a face at a time, and each new face lies outside all that came before. So
//! nothing has to squeeze into a ring that is already closed.

use std::cmp::Reverse;

use crate::Dice;
use crate::layout::graph::web::{Stride, Web};
use crate::order::OrderBy;

pub(super) enum Step {
    /// Seat the room that `from` leads to. This many rooms will hang from it, itself included.
    Branch { from: Stride, weight: usize },
    /// Close a face, of which the first `new` links are still to be drawn.
    Ear { face: Vec<Stride>, new: usize },
}

pub(super) struct Schedule {
    pub root: usize,
    pub steps: Vec<Step>,
    /// About how many rooms' worth of corridor will have to wrap around what is already drawn.
    pub strain: usize,
    /// For each room, the clockwise orders that some of its links must keep.
    pub fans: Vec<Vec<Vec<usize>>>,
}

struct Scheduler<'a> {
    web: &'a Web,
    dice: &'a mut Dice,
    blocks: &'a [Vec<usize>],
    /// For each room: the link that it is reached by, the blocks that hang from it, and the rooms in and beyond those.
    entries: Vec<Option<usize>>,
    hanging: Vec<Vec<usize>>,
    weights: Vec<usize>,
    block_weights: Vec<usize>,
    is_seated: Vec<bool>,
    is_drawn: Vec<bool>,
    schedule: Schedule,
}

impl Schedule {
    /// `web` is embedded. With `is_pinned`, the drawing grows from the start room, and keeps that on its outside.
    pub fn new(web: &Web, is_pinned: bool, dice: &mut Dice) -> Self {
        let (blocks, rooms) = (web.blocks(), web.rooms());
        let core = blocks.iter().enumerate().max_by_key(|(_, links)| links.len()).filter(|(_, links)| links.len() > 1);
        let root = match core {
            _ if is_pinned => 0,
            Some((_, links)) => dice.pick(links).map_or(0, |&link| web.ends[link][0]),
            None => middle(web),
        };
        let mut scheduler = Scheduler {
            web,
            dice,
            blocks: &blocks,
            entries: vec![None; rooms],
            hanging: vec![Vec::new(); rooms],
            weights: vec![1; rooms],
            block_weights: vec![0; blocks.len()],
            is_seated: vec![false; rooms],
            is_drawn: vec![false; web.ends.len()],
            schedule: Self { root, steps: Vec::new(), strain: 0, fans: vec![Vec::new(); rooms] },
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
        scheduler.schedule
    }
}

/// The room halfway along a tree's longest path.
fn middle(web: &Web) -> usize {
    let walk = web.walk(web.walk(0).farthest() as usize);
    let path = walk.path_to(walk.farthest());
    path[path.len() / 2] as usize
}

impl Scheduler<'_> {
    fn weigh(&mut self, root: usize) {
        let (walk, mut block_of) = (self.web.walk(root), vec![0; self.web.ends.len()]);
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
        for (room, block, top) in members.into_iter().rev() {
            self.weights[top] += self.weights[room];
            self.block_weights[block] += self.weights[room];
        }
    }

    /// Schedules all that hangs from `rooms`. Their neighbours come first, so that no branch walls another in.
    fn hang(&mut self, rooms: &[usize]) {
        let mut blocks: Vec<(usize, usize)> = Vec::new();
        for &room in rooms {
            blocks.extend(self.hanging[room].drain(..).map(|block| (block, room)));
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
        self.mark(from.link);
        self.schedule.steps.push(Step::Branch { from, weight });
    }

    fn mark(&mut self, link: usize) {
        self.is_drawn[link] = true;
        self.web.ends[link].iter().for_each(|&room| self.is_seated[room] = true);
    }

    /// Schedules a block of cycles that hangs from `top`, or else is the first thing drawn. Gives the rooms of its rim.
    fn block(&mut self, block: usize, top: Option<usize>) -> Vec<usize> {
        let mut faces = self.web.faces(&self.blocks[block]);
        self.dice.shuffle(&mut faces);
        let has_top = |face: &[Stride]| top.is_none_or(|top| face.iter().any(|stride| stride.room == top));
        let load = |face: &[Stride]| -> usize {
            face.iter().filter(|stride| Some(stride.room) != top).map(|stride| 1 + self.weights[stride.room]).sum()
        };
        let outer = (0..faces.len())
            .max_by_key(|&face| (has_top(&faces[face]), load(&faces[face]) * self.dice.between(8, 12) as usize));
        let outer = faces.swap_remove(outer.unwrap_or(0));
        self.add_fans(block, &outer, top);

        let mut is_outer = vec![false; self.web.rooms()];
        outer.iter().for_each(|stride| is_outer[stride.room] = true);
        let exposure = |face: &[Stride]| 4 * face.iter().filter(|stride| is_outer[stride.room]).count() / face.len();
        let is_central = self.dice.chance(0.5);
        let first =
            (0..faces.len()).min_by_key(|&face| (!has_top(&faces[face]), is_central.then(|| exposure(&faces[face]))));
        let mut ring = faces.swap_remove(first.unwrap_or(0));
        let at_top = ring.iter().position(|stride| Some(stride.room) == top);
        ring.rotate_left(at_top.unwrap_or(0));
        if top.is_none() {
            self.schedule.root = ring[0].room;
        }
        self.branch(ring[0], self.block_weights[block]);
        ring.rotate_left(1);
        let mut rim = ring.len();
        self.ear(ring, rim - 1);
        while let Some((index, (first, new))) = self.next_face(&faces, rim) {
            let mut face = faces.remove(index);
            face.rotate_left(first);
            let (old, enclosed) = (face.len() - new, Vec::from_iter(face[new + 1..].iter().map(|stride| stride.room)));
            let load: usize = enclosed.iter().map(|&room| self.weights[room] - 1).sum();
            let wrap = if 2 * old > rim { 2 * old } else { old } + (6 * load).isqrt();
            self.schedule.strain += wrap.saturating_sub(new + new / 2);
            rim = rim + new - old;
            self.hang(&enclosed);
            self.ear(face, new);
        }
        outer.iter().map(|stride| stride.room).filter(|&room| Some(room) != top).collect()
    }

    fn ear(&mut self, face: Vec<Stride>, new: usize) {
        face[..new].iter().for_each(|stride| self.mark(stride.link));
        self.schedule.steps.push(Step::Ear { face, new });
    }

    /// A face that touches the drawing along one stretch, with where its new links begin and their number.
    /// The most nearly closed comes first, unless it would have to wrap around most of the `rim`.
    fn next_face(&self, faces: &[Vec<Stride>], rim: usize) -> Option<(usize, (usize, usize))> {
        let opening = |face: &[Stride]| {
            let is_new = |index: usize| !self.is_drawn[face[index % face.len()].link];
            let mut firsts = (0..face.len()).filter(|&index| is_new(index) && self.is_seated[face[index].room]);
            let (first, new) = (firsts.next()?, (0..face.len()).filter(|&index| is_new(index)).count());
            (firsts.next().is_none() && new < face.len()).then_some((first, new))
        };
        let open = faces.iter().enumerate().filter_map(|(index, face)| Some((index, opening(face)?)));
        open.min_by_key(|&(index, (_, new))| {
            let old = faces[index].len() - new;
            (2 * old > rim, 8 * new / old)
        })
    }

    /// Has the block's links keep their order at each room. At `top`, the way in lies in the outer face.
    fn add_fans(&mut self, block: usize, outer: &[Stride], top: Option<usize>) {
        let links = &self.blocks[block];
        let mut rooms: Vec<usize> = links.iter().flat_map(|&link| self.web.ends[link]).collect();
        rooms.order_by(|&room| room);
        rooms.dedup();
        for room in rooms {
            let mut fan = Vec::from_iter(self.web.around[room].iter().copied().filter(|link| links.contains(link)));
            if let Some(entry) = self.entries[room].filter(|_| Some(room) == top) {
                let outward = fan.iter().position(|&link| outer.contains(&Stride { room, link }));
                fan.insert(outward.unwrap_or(0), entry);
            }
            self.schedule.fans[room].extend((fan.len() > 2).then_some(fan));
        }
    }
}
