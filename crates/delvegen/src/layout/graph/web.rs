//! Rooms and links as bare numbers, with the links of each room in order around it.

use super::gather::Both;
use crate::room_graph::{RoomGraph, Walk};

#[derive(Clone, Debug)]
pub(super) struct Web {
    /// The two rooms of each link.
    pub ends: Vec<[usize; 2]>,
    /// The links of each room. Once the web is embedded, they run clockwise.
    pub around: Vec<Vec<usize>>,
}

/// A link, and the room that it is walked from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stride {
    pub room: usize,
    pub link: usize,
}

impl Web {
    pub fn new(rooms: usize, ends: Vec<[usize; 2]>) -> Self {
        let mut around = vec![Vec::new(); rooms];
        for (link, ends) in ends.iter().enumerate() {
            ends.iter().for_each(|&room| around[room].push(link));
        }
        Self { ends, around }
    }

    pub fn rooms(&self) -> usize {
        self.around.len()
    }

    /// Which end of `link` is at `room`: 0 or 1.
    pub fn end(&self, link: usize, room: usize) -> usize {
        usize::from(self.ends[link][0] != room)
    }

    /// The room that `link` leads to from `room`.
    pub fn across(&self, link: usize, room: usize) -> usize {
        self.ends[link][1 - self.end(link, room)]
    }

    /// The graph of the links that are `kept`, built as a dungeon builds its own, so that both settle ties alike.
    pub fn graph(&self, kept: impl Fn(usize) -> bool) -> RoomGraph {
        let mut graph = RoomGraph::new(self.rooms(), self.ends.len());
        for link in (0..self.ends.len()).rev().filter(|&link| kept(link)) {
            graph.join(self.ends[link].both(|room| room as u32), link as u32);
        }
        graph
    }

    pub fn walk(&self, root: usize) -> Walk {
        self.graph(|_| true).walk(root as u32)
    }

    /// The links of each block: a bridge alone, or all that share a cycle. The web must be connected.
    pub fn blocks(&self) -> Vec<Vec<usize>> {
        let mut search = BlockSearch { web: self, depths: vec![0; self.rooms()], open: Vec::new(), blocks: Vec::new() };
        search.visit(0, usize::MAX, 1);
        search.blocks
    }

    /// Whether each link is the only way between its two sides.
    pub fn bridges(&self) -> Vec<bool> {
        let mut is_bridge = vec![false; self.ends.len()];
        self.blocks().iter().filter(|block| block.len() == 1).for_each(|block| is_bridge[block[0]] = true);
        is_bridge
    }

    /// The faces that `links` alone make in an embedded web. Each is walked with the face on the left.
    pub fn faces(&self, links: &[usize]) -> Vec<Vec<Stride>> {
        let mut is_left = vec![None; self.ends.len()];
        links.iter().for_each(|&link| is_left[link] = Some([true; 2]));
        let mut faces = Vec::new();
        for (mut link, mut room) in links.iter().flat_map(|&link| self.ends[link].both(|room| (link, room))) {
            let mut face = Vec::new();
            while is_left[link].as_mut().is_some_and(|ends| std::mem::take(&mut ends[self.end(link, room)])) {
                face.push(Stride { room, link });
                room = self.across(link, room);
                link = self.after(link, room).find(|&next| is_left[next].is_some()).unwrap_or(link);
            }
            if !face.is_empty() {
                faces.push(face);
            }
        }
        faces
    }

    /// The other links of `room`, clockwise from `link`.
    pub fn after(&self, link: usize, room: usize) -> impl DoubleEndedIterator<Item = usize> {
        let around = &self.around[room];
        let index = around.iter().position(|&other| other == link).unwrap_or(0);
        around[index + 1..].iter().chain(&around[..index]).copied()
    }
}

struct BlockSearch<'a> {
    web: &'a Web,
    /// 0 for a room that is not yet seen.
    depths: Vec<usize>,
    open: Vec<usize>,
    blocks: Vec<Vec<usize>>,
}

impl BlockSearch<'_> {
    /// Gives the least depth that one link reaches from `room` or from below it.
    fn visit(&mut self, room: usize, entry: usize, depth: usize) -> usize {
        self.depths[room] = depth;
        let mut least = depth;
        for &link in self.web.around[room].iter().filter(|&&link| link != entry) {
            let (other, first) = (self.web.across(link, room), self.open.len());
            if self.depths[other] == 0 {
                self.open.push(link);
                let reached = self.visit(other, link, depth + 1);
                if reached >= depth {
                    self.blocks.push(self.open.split_off(first));
                }
                least = least.min(reached);
            } else if self.depths[other] < depth {
                self.open.push(link);
                least = least.min(self.depths[other]);
            }
        }
        least
    }
}
