//! The order in which a drawing grows.

use std::cmp::Reverse;

use index_vec::IndexVec;

use super::Problem;
use super::faces::{Ear, Faces};
use crate::Dice;
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::cycles::{HalfLink, blocks};
use crate::layout::graph::named::START;
use crate::room_graph::RoomGraph;

/// Ways to close a block's faces are compared until there are this many, or they have had this many links in all.
const EMBEDDINGS: usize = 12;
const ORDERED_LINKS: usize = 4_000;

pub(super) enum Step {
    /// Places the room that `from` leads to. This many rooms will hang from it, itself included, and
    /// its corridor is longer by `clearance` rooms.
    Branch {
        from: HalfLink,
        weight: usize,
        clearance: f32,
    },
    Ear(Ear),
}

pub(super) struct Schedule {
    pub root: RoomId,
    pub steps: Vec<Step>,
    /// For each room, the clockwise orders that some of its links must keep.
    pub fans: IndexVec<RoomId, Vec<Vec<LinkId>>>,
    /// How many rooms hang from each, itself included.
    pub weights: IndexVec<RoomId, usize>,
}

struct Scheduler<'a> {
    problem: &'a Problem<'a>,
    graph: &'a RoomGraph,
    /// Planar orders of the links. Each block takes the one that suits it best.
    embeddings: Vec<RoomGraph>,
    dice: &'a mut Dice,
    blocks: &'a [Vec<LinkId>],
    block_of: IndexVec<LinkId, usize>,
    /// For each room: the link that it is reached by, the blocks that hang from it, and the rooms in and beyond those.
    entries: IndexVec<RoomId, Option<LinkId>>,
    hanging: IndexVec<RoomId, Vec<usize>>,
    weights: IndexVec<RoomId, usize>,
    block_weights: Vec<usize>,
    /// How many rooms' lengths a bridge must span, for all beyond it to have space.
    clearances: IndexVec<LinkId, f32>,
    schedule: Schedule,
}

impl Schedule {
    /// With a pinned start, the drawing grows from that room, and keeps that on its outside.
    pub fn new(problem: &Problem<'_>, dice: &mut Dice) -> Self {
        let (graph, is_pinned) = (&problem.graph, problem.bounds.start.is_some());
        let blocks = blocks(graph);
        let core = blocks.iter().enumerate().max_by_key(|(_, links)| links.len()).filter(|(_, links)| links.len() > 1);
        let root = match core {
            _ if is_pinned => START,
            Some((_, links)) => dice.pick(links).map_or(START, |&link| graph.ends[link][0]),
            None => middle(graph),
        };
        let mut scheduler = Scheduler {
            problem,
            graph,
            embeddings: Vec::new(),
            dice,
            blocks: &blocks,
            block_of: graph.per_link(0),
            entries: graph.per_room(None),
            hanging: graph.per_room(Vec::new()),
            weights: graph.per_room(1),
            block_weights: vec![0; blocks.len()],
            clearances: graph.per_link(0.0),
            schedule: Self { root, steps: Vec::new(), weights: IndexVec::new(), fans: graph.per_room(Vec::new()) },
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
/// Up to about ten rooms fit around the host, and the rest need a disc whose radius grows as their root.
fn radius(rooms: usize) -> f32 {
    3.2 * (libm::sqrtf(rooms as f32) - 3.2)
}

/// The room halfway along a tree's longest path.
fn middle(graph: &RoomGraph) -> RoomId {
    let walk = graph.walk(graph.walk(START).farthest());
    let path = walk.path_to(walk.farthest());
    path[path.len() / 2]
}

impl Scheduler<'_> {
    fn weigh(&mut self, root: RoomId) {
        let (walk, block_of) = (self.graph.walk(root), &mut self.block_of);
        self.blocks.iter().enumerate().for_each(|(block, links)| links.iter().for_each(|&link| block_of[link] = block));
        let mut tops = vec![None; self.blocks.len()];
        let mut members = Vec::new();
        for &room in &walk.order[1..] {
            let (link, parent) = (walk.entry(room), walk.parent(room));
            let top = *tops[block_of[link]].get_or_insert_with(|| {
                self.hanging[parent].push(block_of[link]);
                parent
            });
            self.entries[room] = Some(link);
            members.push((room, block_of[link], top));
        }
        // How far all that hangs from each room reaches. A step from room to room gains about half its length.
        let mut radii = self.graph.per_room(0.0f32);
        for (room, block, top) in members.into_iter().rev() {
            if let (&[link], true) = (&self.blocks[block][..], self.problem.is_large()) {
                self.clearances[link] = (radius(self.weights[room]) - radii[room]).max(0.0);
                radii[room] += self.clearances[link];
            }
            let parent = walk.parent(room);
            radii[parent] = radii[parent].max(radii[room] + 0.5);
            self.weights[top] += self.weights[room];
            self.block_weights[block] += self.weights[room];
        }
    }

    /// Schedules all that hangs from `rooms`. Their neighbours come first, so that no branch walls another in.
    fn hang(&mut self, rooms: &[RoomId]) {
        let mut blocks: Vec<(usize, RoomId)> = Vec::new();
        for &room in rooms {
            blocks.extend(std::mem::take(&mut self.hanging[room]).iter().map(|&block| (block, room)));
        }
        self.dice.shuffle(&mut blocks);
        blocks.sort_by_key(|&(block, _)| (self.blocks[block].len() > 1, Reverse(self.block_weights[block])));
        let mut ends = Vec::new();
        for (block, room) in blocks {
            if let [link] = self.blocks[block][..] {
                self.branch(HalfLink { room, link }, self.block_weights[block]);
                ends.push((self.block_weights[block], vec![self.graph.across(link, room)]));
            } else {
                ends.push((self.block_weights[block], self.block(block, Some(room))));
            }
        }
        // The light branches are finished while there is still space near them.
        ends.sort_by_key(|&(weight, _)| weight);
        ends.iter().for_each(|(_, rooms)| self.hang(rooms));
    }

    fn branch(&mut self, from: HalfLink, weight: usize) {
        self.schedule.steps.push(Step::Branch { from, weight, clearance: self.clearances[from.link] });
    }

    /// Schedules a block of cycles that hangs from `top`, or else is the first thing drawn. Gives the rooms of its rim.
    fn block(&mut self, block: usize, top: Option<RoomId>) -> Vec<RoomId> {
        let (links, mut best) = (&self.blocks[block], None::<(usize, Faces)>);
        for index in 0..(ORDERED_LINKS / links.len()).clamp(1, EMBEDDINGS) {
            if index == self.embeddings.len() {
                self.embeddings.push(self.problem.embedding(self.dice));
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
            self.hang(&ear.face[ear.new + 1..].iter().map(|half| half.room).collect::<Vec<_>>());
            self.schedule.steps.push(Step::Ear(ear));
        }
        outer.iter().map(|half| half.room).filter(|&room| Some(room) != top).collect::<Vec<_>>()
    }

    /// Has the block's links keep their order at each room. At `top`, the way in lies in the outer face.
    fn add_fans(&mut self, block: usize, embedding: usize, outer: &[HalfLink], top: Option<RoomId>) {
        for HalfLink { room, link } in
            self.blocks[block].iter().flat_map(|&link| self.graph.ends[link].map(|room| HalfLink { room, link }))
        {
            let around = self.embeddings[embedding].links(room).iter().copied();
            let mut fan = around.filter(|&link| self.block_of[link] == block).collect::<Vec<_>>();
            if fan[0] != link {
                continue;
            }
            if let Some(entry) = self.entries[room].filter(|_| Some(room) == top) {
                let outward = fan.iter().position(|&link| outer.contains(&HalfLink { room, link }));
                fan.insert(outward.unwrap_or(0), entry);
            }
            if fan.len() > 2 {
                self.schedule.fans[room].push(fan);
            }
        }
    }
}
