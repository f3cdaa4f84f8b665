//! The cycles of a room graph: its blocks, and once it is embedded, its faces.
//!
//! A graph is *embedded* when each room's links are in clockwise order as they would be drawn with no crossing.

use index_vec::IndexVec;

use crate::ids::{LinkId, RoomId};
use crate::room_graph::RoomGraph;

/// A link, and the room that it is walked from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct HalfLink {
    pub room: RoomId,
    pub link: LinkId,
}

/// The links of each block: a bridge alone, or all that share a cycle. The graph must be in one piece.
pub(super) fn blocks(graph: &RoomGraph) -> Vec<Vec<LinkId>> {
    let mut search = BlockSearch { graph, depths: graph.per_room(None), open: Vec::new(), blocks: Vec::new() };
    search.visit(RoomId::default(), None, 0);
    search.blocks
}

/// The faces that `links` alone make in an embedded graph. Each is walked with the face on the left.
pub(super) fn faces(graph: &RoomGraph, links: &[LinkId]) -> Vec<Vec<HalfLink>> {
    // For each of those links, whether it is still to be walked from each end.
    let mut unwalked = graph.per_link(None);
    links.iter().for_each(|&link| unwalked[link] = Some([true; 2]));
    let mut faces = Vec::new();
    for (mut link, mut room) in links.iter().flat_map(|&link| graph.ends[link].map(|room| (link, room))) {
        let mut face = Vec::new();
        while unwalked[link].as_mut().is_some_and(|ends| std::mem::take(&mut ends[graph.end(link, room)])) {
            face.push(HalfLink { room, link });
            room = graph.across(link, room);
            link = clockwise_after(graph, link, room).find(|&next| unwalked[next].is_some()).unwrap_or(link);
        }
        if !face.is_empty() {
            faces.push(face);
        }
    }
    faces
}

/// The other links of `room`, clockwise from `link`.
pub(super) fn clockwise_after(
    graph: &RoomGraph,
    link: LinkId,
    room: RoomId,
) -> impl DoubleEndedIterator<Item = LinkId> {
    let around = graph.links(room);
    let index = around.iter().position(|&other| other == link).unwrap_or(0);
    around[index + 1..].iter().chain(&around[..index]).copied()
}

/// Hopcroft and Tarjan's depth-first search for biconnected components.
struct BlockSearch<'a> {
    graph: &'a RoomGraph,
    depths: IndexVec<RoomId, Option<u32>>,
    open: Vec<LinkId>,
    blocks: Vec<Vec<LinkId>>,
}

impl BlockSearch<'_> {
    /// Gives the least depth that one link reaches from `room` or from below it.
    fn visit(&mut self, room: RoomId, entry: Option<LinkId>, depth: u32) -> u32 {
        self.depths[room] = Some(depth);
        let mut least = depth;
        for &link in self.graph.links(room).iter().filter(|&&link| Some(link) != entry) {
            let (other, first) = (self.graph.across(link, room), self.open.len());
            match self.depths[other] {
                None => {
                    self.open.push(link);
                    let reached = self.visit(other, Some(link), depth + 1);
                    if reached >= depth {
                        self.blocks.push(self.open.split_off(first));
                    }
                    least = least.min(reached);
                }
                Some(above) if above < depth => {
                    self.open.push(link);
                    least = least.min(above);
                }
                Some(_) => {}
            }
        }
        least
    }
}
