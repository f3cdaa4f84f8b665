//! The order in which rooms are placed: those with the least freedom first.
//!
//! An *ear* is a run of rooms that leaves the placed ones and comes back to them. The shortest ear always goes next, so
//! that each cycle closes before anything can be in its way. Branches wait until no ear is left, and dead ends lead them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use index_vec::IndexVec;

use super::board::Board;
use crate::Dice;
use crate::ids::{LinkId, RoomId};
use crate::room_graph::RoomGraph;

/// A room to place, and the placed room that its ear must get back to, with the links to there.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub room: RoomId,
    pub target: Option<(RoomId, i32)>,
}

/// A room that a walk has reached: the links to it from the first, and the place in the walk of the room before it.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub room: RoomId,
    pub depth: i32,
    pub parent: usize,
}

/// Walks breadth first over the rooms that are not placed yet.
pub(super) struct Explorer<'a> {
    graph: &'a RoomGraph,
    /// The walk that last saw each room.
    seen: IndexVec<RoomId, u32>,
    walks: u32,
    /// The rooms of the last walk.
    pub reached: Vec<Reached>,
}

impl<'a> Explorer<'a> {
    pub fn new(graph: &'a RoomGraph) -> Self {
        Self { graph, seen: graph.per_room(0), walks: 0, reached: Vec::new() }
    }

    /// Walks from `first` along `usable` links. Gives the placed rooms that it meets, until it `has_enough` of those or
    /// of other rooms.
    pub fn walk(
        &mut self,
        first: RoomId,
        is_placed: &IndexVec<RoomId, bool>,
        usable: impl Fn(LinkId) -> bool,
        has_enough: impl Fn(usize, usize) -> bool,
    ) -> Vec<Reached> {
        self.walks += 1;
        self.seen[first] = self.walks;
        self.reached.clear();
        self.reached.push(Reached { room: first, depth: 0, parent: 0 });
        let (mut met, mut parent) = (Vec::new(), 0);
        while parent < self.reached.len() && !has_enough(met.len(), self.reached.len()) {
            let Reached { room: from, depth, .. } = self.reached[parent];
            for &link in self.graph.links(from).iter().filter(|&&link| usable(link)) {
                let room = self.graph.across(link, from);
                if std::mem::replace(&mut self.seen[room], self.walks) != self.walks {
                    let list = if is_placed[room] { &mut met } else { &mut self.reached };
                    list.push(Reached { room, depth: depth + 1, parent });
                }
            }
            parent += 1;
        }
        met
    }
}

struct Orderer<'a, 'b> {
    explorer: &'b mut Explorer<'a>,
    is_placed: &'b mut IndexVec<RoomId, bool>,
    may_return: &'b dyn Fn(LinkId) -> bool,
    steps: Vec<Step>,
    /// The links that begin an ear: its length, its turn, and the room that the link leads to.
    ears: BinaryHeap<Reverse<(usize, usize, LinkId, RoomId)>>,
    branches: Vec<RoomId>,
    dead_ends: Vec<RoomId>,
}

/// Puts `rooms`, which are all that the board lacks, in order. Where nothing leads to the next, it is the first that is left.
/// A link may be part of an ear only if it `may_return`.
pub(super) fn order<'a>(
    board: &mut Board<'a>,
    explorer: &mut Explorer<'a>,
    rooms: &[RoomId],
    may_return: &dyn Fn(LinkId) -> bool,
    dice: &mut Dice,
) -> Vec<Step> {
    let graph = board.problem.graph;
    let mut placed: Vec<RoomId> =
        rooms.iter().flat_map(|&room| graph.neighbours(room)).filter(|&room| board.is_placed[room]).collect();
    placed.sort_unstable();
    placed.dedup();
    let (steps, ears, branches, dead_ends) = Default::default();
    let mut orderer =
        Orderer { explorer, is_placed: &mut board.is_placed, may_return, steps, ears, branches, dead_ends };
    placed.into_iter().for_each(|room| orderer.look_around(room, dice));
    let mut left = rooms.iter().copied();
    while orderer.steps.len() < rooms.len() {
        let run = match orderer.ears.pop() {
            Some(Reverse((_, _, link, room))) => orderer.ear(link, room),
            None => {
                let next = orderer.dead_ends.pop().or_else(|| orderer.branches.pop()).or_else(|| left.next());
                Vec::from_iter(next.filter(|&room| !orderer.is_placed[room]).map(|room| Step { room, target: None }))
            }
        };
        run.iter().for_each(|step| orderer.is_placed[step.room] = true);
        orderer.steps.extend(&run);
        run.iter().for_each(|step| orderer.look_around(step.room, dice));
    }
    rooms.iter().for_each(|&room| orderer.is_placed[room] = false);
    orderer.steps
}

impl Orderer<'_, '_> {
    /// Notes what begins at a room that has just been placed.
    fn look_around(&mut self, room: RoomId, dice: &mut Dice) {
        let graph = self.explorer.graph;
        let mut links = graph.links(room).to_vec();
        dice.shuffle(&mut links);
        for link in links {
            let next = graph.across(link, room);
            match self.ear(link, next).len() {
                0 if self.is_placed[next] => {}
                0 if graph.links(next).len() == 1 => self.dead_ends.push(next),
                0 => self.branches.push(next),
                length => self.ears.push(Reverse((length, self.steps.len(), link, next))),
            }
        }
    }

    /// The shortest ear that begins with `link` to `first`, or nothing.
    fn ear(&mut self, link: LinkId, first: RoomId) -> Vec<Step> {
        if self.is_placed[first] || !(self.may_return)(link) {
            return Vec::new();
        }
        let usable = |other: LinkId| other != link && (self.may_return)(other);
        let met = self.explorer.walk(first, self.is_placed, usable, |met, _| met > 0);
        let Some(end) = met.first() else { return Vec::new() };
        let reached = &self.explorer.reached;
        let back =
            std::iter::successors(Some(reached[end.parent]), |room| (room.depth > 0).then(|| reached[room.parent]));
        let mut ear: Vec<Step> = back
            .map(|Reached { room, depth, .. }| Step { room, target: Some((end.room, end.depth - depth)) })
            .collect();
        ear.reverse();
        ear
    }
}
