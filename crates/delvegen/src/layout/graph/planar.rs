//! The left-right planarity test of de Fraysseix and Rosenstiehl, after Ulrik Brandes's account of it.
//!
//! A depth-first search makes a tree, and every other link returns to an ancestor. The graph is
//! planar if those links can each be given a side of the tree, so that none that would cross share one.

use index_vec::IndexVec;

use crate::ids::{LinkId, RoomId};
use crate::room_graph::RoomGraph;

/// The same graph with each room's links in an order that can be drawn with no crossing, if there is one.
pub(super) fn embed(graph: &RoomGraph) -> Option<RoomGraph> {
    let mut tester =
        Tester { graph, rooms: graph.per_room(Vertex::default()), arcs: graph.per_link(Arc::default()), stack: vec![] };
    let mut roots = Vec::new();
    for room in graph.rooms() {
        if tester.rooms[room].height.is_none() {
            roots.push(room);
            tester.orient(room, 0);
        }
    }
    tester.sort_exits();
    roots.iter().try_for_each(|&root| tester.assign_sides(root))?;
    for link in graph.ends.indices() {
        if tester.is_left(link) {
            tester.arcs[link].nesting *= -1;
        }
    }
    tester.sort_exits();
    let mut around: IndexVec<RoomId, Vec<LinkId>> = tester.rooms.iter().map(|room| room.exits.clone()).collect();
    roots.iter().for_each(|&root| tester.insert_entries(root, &mut around));
    let mut embedded = graph.clone();
    graph.rooms().for_each(|room| embedded.links_mut(room).copy_from_slice(&around[room]));
    Some(embedded)
}

#[derive(Clone, Default)]
struct Vertex {
    height: Option<i32>,
    entry: Option<LinkId>,
    /// The links that the search leaves by.
    exits: Vec<LinkId>,
    /// The links beside which the next one to return here goes, on the left and on the right.
    flanks: [LinkId; 2],
}

/// A link, in the direction that the search took it.
#[derive(Clone, Copy, Default)]
struct Arc {
    to: Option<RoomId>,
    /// The two least heights that it and the links beyond it return to.
    low: i32,
    second_low: i32,
    /// A link that returns to `low`.
    lowest: LinkId,
    nesting: i32,
    /// The link that decides its side, and whether it takes the other one.
    follows: Option<LinkId>,
    is_flipped: bool,
}

/// Returning links that share a side, chained by `follows` from the highest to the lowest.
#[derive(Clone, Copy)]
struct Run {
    low: LinkId,
    high: LinkId,
}

/// Two runs that must take opposite sides.
#[derive(Clone, Copy, Default)]
struct Conflict {
    left: Option<Run>,
    right: Option<Run>,
}

struct Tester<'a> {
    graph: &'a RoomGraph,
    rooms: IndexVec<RoomId, Vertex>,
    arcs: IndexVec<LinkId, Arc>,
    stack: Vec<Conflict>,
}

impl Tester<'_> {
    fn orient(&mut self, room: RoomId, height: i32) {
        self.rooms[room].height = Some(height);
        for &link in self.graph.links(room) {
            if self.arcs[link].to.is_some() {
                continue;
            }
            let to = self.graph.across(link, room);
            let low = self.rooms[to].height.unwrap_or(height);
            self.arcs[link] = Arc { to: Some(to), low, second_low: height, lowest: link, ..Arc::default() };
            self.rooms[room].exits.push(link);
            if self.rooms[to].height.is_none() {
                self.rooms[to].entry = Some(link);
                self.orient(to, height + 1);
            }
            let Arc { low, second_low, .. } = self.arcs[link];
            self.arcs[link].nesting = 2 * low + i32::from(second_low < height);
            if let Some(entry) = self.rooms[room].entry.map(|entry| &mut self.arcs[entry]) {
                let lows = [entry.low, entry.second_low, low, second_low];
                entry.low = entry.low.min(low);
                entry.second_low = lows.into_iter().filter(|&low| low > entry.low).fold(height - 1, i32::min);
            }
        }
    }

    fn sort_exits(&mut self) {
        self.rooms.iter_mut().for_each(|room| room.exits.sort_by_key(|&link| self.arcs[link].nesting));
    }

    fn assign_sides(&mut self, room: RoomId) -> Option<()> {
        let (height, entry) = (self.rooms[room].height?, self.rooms[room].entry);
        for index in 0..self.rooms[room].exits.len() {
            let (link, bottom) = (self.rooms[room].exits[index], self.stack.len());
            let to = self.graph.across(link, room);
            if self.rooms[to].entry == Some(link) {
                self.assign_sides(to)?;
            } else {
                self.stack.push(Conflict { left: None, right: Some(Run { low: link, high: link }) });
            }
            match entry.filter(|_| self.arcs[link].low < height) {
                Some(entry) if index == 0 => self.arcs[entry].lowest = self.arcs[link].lowest,
                Some(entry) => self.constrain(link, entry, bottom)?,
                None => {}
            }
        }
        if let Some(entry) = entry {
            self.leave(entry, self.graph.across(entry, room), height - 1);
        }
        Some(())
    }

    /// Puts the returns of `link` on one side, and those of earlier exits that they would cross on the other.
    fn constrain(&mut self, link: LinkId, entry: LinkId, bottom: usize) -> Option<()> {
        let mut merged = Conflict::default();
        while self.stack.len() > bottom {
            let Conflict { left, right } = self.stack.pop()?;
            let run = left.xor(right)?;
            if self.arcs[run.low].low > self.arcs[entry].low {
                self.append(&mut merged.right, Some(run));
            } else {
                self.arcs[run.low].follows = Some(self.arcs[entry].lowest);
            }
        }
        while let Some(&Conflict { left, right }) = self.stack.last() {
            let crosses = |run: Option<Run>| run.is_some_and(|run| self.arcs[run.high].low > self.arcs[link].low);
            let (crossed, other) = match (crosses(left), crosses(right)) {
                (true, true) => return None,
                (true, false) => (left, right),
                (false, true) => (right, left),
                (false, false) => break,
            };
            self.stack.pop();
            self.append(&mut merged.right, other);
            self.append(&mut merged.left, crossed);
        }
        if merged.left.or(merged.right).is_some() {
            self.stack.push(merged);
        }
        Some(())
    }

    fn append(&mut self, upper: &mut Option<Run>, lower: Option<Run>) {
        match (upper.as_mut(), lower) {
            (Some(upper), Some(lower)) => {
                self.arcs[upper.low].follows = Some(lower.high);
                upper.low = lower.low;
            }
            _ => *upper = upper.or(lower),
        }
    }

    /// Goes back along `entry` to `parent`, and drops the links that return there.
    fn leave(&mut self, entry: LinkId, parent: RoomId, height: i32) {
        let least = |arcs: &IndexVec<LinkId, Arc>, conflict: &Conflict| {
            [conflict.left, conflict.right].into_iter().flatten().map(|run| arcs[run.low].low).min()
        };
        while let Some(conflict) = self.stack.pop_if(|conflict| least(&self.arcs, conflict) == Some(height)) {
            if let Some(left) = conflict.left {
                self.arcs[left.low].is_flipped = true;
            }
        }
        let Some(Conflict { left, right }) = self.stack.pop() else { return };
        let left = self.trim(left, right, parent);
        let right = self.trim(right, left, parent);
        self.stack.push(Conflict { left, right });
        if self.arcs[entry].low < height {
            let highs = [left, right].into_iter().flatten().map(|run| run.high);
            self.arcs[entry].follows = highs.max_by_key(|&link| self.arcs[link].low);
        }
    }

    fn trim(&mut self, run: Option<Run>, opposite: Option<Run>, room: RoomId) -> Option<Run> {
        let Run { low, high } = run?;
        let mut chain = std::iter::successors(Some(high), |&link| self.arcs[link].follows);
        let rest = chain.find(|&link| self.arcs[link].to != Some(room));
        if rest.is_none() {
            (self.arcs[low].follows, self.arcs[low].is_flipped) = (opposite.map(|run| run.low), true);
        }
        rest.map(|high| Run { low, high })
    }

    fn is_left(&mut self, link: LinkId) -> bool {
        if let Some(leader) = self.arcs[link].follows.take() {
            self.arcs[link].is_flipped ^= self.is_left(leader);
        }
        self.arcs[link].is_flipped
    }

    /// Adds each link to the order of the room that it arrives at.
    fn insert_entries(&mut self, room: RoomId, around: &mut IndexVec<RoomId, Vec<LinkId>>) {
        for link in std::mem::take(&mut self.rooms[room].exits) {
            let to = self.graph.across(link, room);
            if self.rooms[to].entry == Some(link) {
                around[to].insert(0, link);
                self.rooms[room].flanks = [link; 2];
                self.insert_entries(to, around);
                continue;
            }
            let side = usize::from(!self.arcs[link].is_flipped);
            let flank = around[to].iter().position(|&other| other == self.rooms[to].flanks[side]);
            around[to].insert(flank.unwrap_or(0) + side, link);
            if side == 0 {
                self.rooms[to].flanks[0] = link;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    /// By Euler's formula, the order of a connected graph's links is planar just if it makes this many faces.
    fn is_drawable(graph: &RoomGraph) -> bool {
        super::super::cycles::faces(graph, &Vec::from_iter(graph.ends.indices())).len() + graph.room_count()
            == graph.ends.len() + 2
    }

    /// Adding every link that keeps a graph planar must end at a full triangulation.
    #[test]
    fn accepts_links_until_every_face_is_a_triangle() {
        for seed in 0..150 {
            let (mut dice, rooms) = (Dice::new(seed), 4 + seed as usize % 14);
            let mut ends: Vec<[usize; 2]> = (1..rooms).map(|room| [dice.below(room as u32) as usize, room]).collect();
            let mut pairs: Vec<[usize; 2]> = (0..rooms).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
            pairs.retain(|pair| !ends.contains(pair));
            dice.shuffle(&mut pairs);
            for pair in pairs {
                let mut more = [&ends[..], &[pair]].concat();
                dice.shuffle(&mut more);
                if let Some(graph) =
                    embed(&RoomGraph::new(rooms, more.iter().map(|pair| pair.map(RoomId::new)).collect()))
                {
                    assert!(is_drawable(&graph), "{graph:?}");
                    ends.push(pair);
                }
            }
            assert_eq!(ends.len(), 3 * rooms - 6, "seed {seed}");
        }
    }
}
