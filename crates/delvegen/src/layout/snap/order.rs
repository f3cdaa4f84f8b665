//! The order in which a graph's rooms are laid.
//!
//! Each step is one room, or an *ear*: a row of rooms whose two ends are linked to rooms that are laid, so that it closes
//! a cycle. The cycles that share links are laid together, the shortest ear first. The rest goes breadth first, so that
//! little hangs from a room that has to move.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use index_vec::IndexVec;

use crate::Dice;
use crate::ids::{LinkId, RoomId};
use crate::room_graph::RoomGraph;

/// The way to a cycle runs this many rooms ahead of the trees beside it.
const HEAD_START: u32 = 2;
const UNLAID: usize = usize::MAX;

pub(super) struct Step {
    pub rooms: Vec<RoomId>,
    /// For an ear, the laid room that its last is linked to.
    pub target: Option<RoomId>,
}

pub(super) struct Order<'a> {
    pub graph: &'a RoomGraph,
    pub steps: Vec<Step>,
    pub step_of: IndexVec<RoomId, usize>,
    /// The rooms that hang from each.
    pub loads: IndexVec<RoomId, u32>,
    is_bridge: IndexVec<LinkId, bool>,
    /// Whether a room is on a cycle, or one hangs from it.
    has_cycle: IndexVec<RoomId, bool>,
}

impl<'a> Order<'a> {
    /// Begins with `root`, or else with a room at the heart of the graph. The graph may be in pieces.
    pub fn new(graph: &'a RoomGraph, root: Option<RoomId>, dice: &mut Dice) -> Self {
        let (step_of, loads, has_cycle) = (graph.per_room(UNLAID), graph.per_room(0), graph.per_room(false));
        let mut order = Self { graph, steps: Vec::new(), step_of, loads, is_bridge: graph.per_link(false), has_cycle };
        for (room, is_given) in root.map(|root| (root, true)).into_iter().chain(graph.rooms().map(|room| (room, false)))
        {
            if order.step_of[room] == UNLAID {
                order.add_piece(room, is_given, dice);
            }
        }
        order
    }

    fn add_piece(&mut self, mut root: RoomId, is_given: bool, dice: &mut Dice) {
        let graph = self.graph;
        for (is_bridge, found) in self.is_bridge.iter_mut().zip(graph.bridges_where(root, |_| true)) {
            *is_bridge |= found;
        }
        if !is_given {
            let rank = |&room: &RoomId| (self.is_on_cycle(room), 2 * graph.links(room).len() as u32 + dice.below(3));
            root = graph.walk(root).order.into_iter().max_by_key(rank).unwrap_or(root);
        }
        let walk = graph.walk(root);
        for &room in walk.order[1..].iter().rev() {
            let (parent, has_cycle) = (walk.parent(room), self.has_cycle[room] || self.is_on_cycle(room));
            self.loads[parent] += self.loads[room] + 1;
            self.has_cycle[room] = has_cycle;
            self.has_cycle[parent] |= has_cycle;
        }

        let mut queue = BinaryHeap::from([Reverse((0, 0, Reverse(0), root))]);
        while let Some(Reverse((_, _, _, room))) = queue.pop() {
            let first = self.steps.len();
            self.add(vec![room], None);
            self.add_ears(room);
            for &host in self.steps[first..].iter().flat_map(|step| &step.rooms) {
                for next in graph.neighbours(host).filter(|&next| self.step_of[next] == UNLAID) {
                    let turn = walk.depth(room) + if self.has_cycle[next] { 0 } else { HEAD_START };
                    queue.push(Reverse((turn, self.step_of[host], Reverse(self.loads[next]), next)));
                }
            }
        }
    }

    fn is_on_cycle(&self, room: RoomId) -> bool {
        self.graph.links(room).iter().any(|&link| !self.is_bridge[link])
    }

    fn add(&mut self, rooms: Vec<RoomId>, target: Option<RoomId>) {
        rooms.iter().for_each(|&room| self.step_of[room] = self.steps.len());
        self.steps.push(Step { rooms, target });
    }

    /// The rooms that are not laid, and that links of cycles lead to from `room`.
    fn onward(&self, room: RoomId) -> impl Iterator<Item = (LinkId, RoomId)> {
        let links = self.graph.links(room).iter().filter(|&&link| !self.is_bridge[link]);
        links.map(move |&link| (link, self.graph.across(link, room))).filter(|&(_, next)| self.step_of[next] == UNLAID)
    }

    /// Adds all the cycles that can be reached from `first` without crossing a bridge.
    fn add_ears(&mut self, first: RoomId) {
        let mut rim = vec![first];
        loop {
            rim.retain(|&room| self.onward(room).next().is_some());
            let mut best: Option<(Vec<RoomId>, RoomId)> = None;
            for (link, next) in rim.iter().flat_map(|&room| self.onward(room)) {
                let longest = best.as_ref().map_or(usize::MAX, |(ear, _)| ear.len() - 1);
                best = self.shortest_ear(link, next, longest).or(best);
            }
            let Some((ear, target)) = best else { return };
            rim.extend(&ear);
            self.add(ear, Some(target));
        }
    }

    /// The fewest rooms, from `first` on, that lead back to a laid room other than by `entry`, if `longest` will do.
    fn shortest_ear(&self, entry: LinkId, first: RoomId, longest: usize) -> Option<(Vec<RoomId>, RoomId)> {
        // Each room that is reached, with the index of the one before it.
        let (mut reached, mut queue) = (vec![(first, 0)], VecDeque::from([(0, 1)]));
        while let Some((index, length)) = queue.pop_front().filter(|&(_, length)| length <= longest) {
            let room = reached[index].0;
            let mut links = self.graph.links(room).iter().filter(|&&link| link != entry);
            if let Some(&link) = links.find(|&&link| self.step_of[self.graph.across(link, room)] != UNLAID) {
                let back = std::iter::successors(Some(index), |&index| Some(reached[index].1)).take(length);
                let mut ear: Vec<RoomId> = back.map(|index| reached[index].0).collect();
                ear.reverse();
                return Some((ear, self.graph.across(link, room)));
            }
            for (_, next) in self.onward(room) {
                if reached.iter().all(|&(seen, _)| seen != next) {
                    queue.push_back((reached.len(), length + 1));
                    reached.push((next, index));
                }
            }
        }
        None
    }

    /// The steps that a step's rooms are linked to, earlier and later ones alike.
    pub fn linked(&self, step: usize) -> impl Iterator<Item = usize> {
        self.steps[step].rooms.iter().flat_map(|&room| self.graph.neighbours(room)).map(|room| self.step_of[room])
    }

    /// The rooms of the shortest cycle that an ear closes, in order.
    pub fn cycle(&self, step: usize) -> Option<Vec<RoomId>> {
        let Step { rooms, target } = &self.steps[step];
        let is_earlier = |room: RoomId| self.step_of[room] < step;
        let walk = self.graph.walk_where((*target)?, |link| self.graph.ends[link].into_iter().all(is_earlier));
        let is_other_end = |&room: &RoomId| is_earlier(room) && (rooms.len() > 1 || Some(room) != *target);
        let mut cycle = walk.path_to(self.graph.neighbours(rooms[0]).find(is_other_end)?);
        cycle.extend(rooms);
        Some(cycle)
    }
}
