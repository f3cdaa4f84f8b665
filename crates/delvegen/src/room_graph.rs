//! Which rooms join which, and how far apart they are.

use std::hint::select_unpredictable as select;

use index_vec::{IndexVec, index_vec};

use crate::ids::{LinkId, RoomId, room_ids};

/// Rooms and the links between them.
#[derive(Clone, Debug)]
pub(crate) struct RoomGraph {
    /// The two rooms of each link.
    pub ends: IndexVec<LinkId, [RoomId; 2]>,
    /// The links of each room in turn, and where each room's begin.
    around: Vec<LinkId>,
    starts: Vec<u32>,
}

impl RoomGraph {
    /// Each room's links are in the order of their ids.
    pub fn new(rooms: usize, ends: IndexVec<LinkId, [RoomId; 2]>) -> Self {
        let mut starts = vec![0; rooms + 1];
        for room in ends.raw.as_flattened() {
            starts[room.index()] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each entry now marks its room's end, and moves to the beginning as the room is filled backward.
        let mut around = vec![LinkId::default(); total as usize];
        for (link, pair) in ends.iter_enumerated().rev() {
            for room in pair {
                starts[room.index()] -= 1;
                around[starts[room.index()] as usize] = link;
            }
        }
        Self { ends, around, starts }
    }

    pub fn room_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn rooms(&self) -> impl DoubleEndedIterator<Item = RoomId> + Clone + use<> {
        room_ids(self.room_count())
    }

    /// A value for each room.
    pub fn per_room<T: Clone>(&self, value: T) -> IndexVec<RoomId, T> {
        index_vec![value; self.room_count()]
    }

    /// A value for each link.
    pub fn per_link<T: Clone>(&self, value: T) -> IndexVec<LinkId, T> {
        index_vec![value; self.ends.len()]
    }

    fn range(&self, room: RoomId) -> std::ops::Range<usize> {
        self.starts[room.index()] as usize..self.starts[room.index() + 1] as usize
    }

    pub fn links(&self, room: RoomId) -> &[LinkId] {
        &self.around[self.range(room)]
    }

    /// For putting a room's links in another order, as a planar embedding does.
    pub fn links_mut(&mut self, room: RoomId) -> &mut [LinkId] {
        let range = self.range(room);
        &mut self.around[range]
    }

    /// Which end of `link` is at `room`: 0 or 1.
    pub fn end(&self, link: LinkId, room: RoomId) -> usize {
        usize::from(self.ends[link][0] != room)
    }

    /// The room that `link` leads to from `room`.
    #[inline]
    pub fn across(&self, link: LinkId, room: RoomId) -> RoomId {
        let [a, b] = self.ends[link];
        select(a == room, b, a)
    }

    pub fn neighbours(&self, room: RoomId) -> impl Iterator<Item = RoomId> + Clone {
        self.links(room).iter().map(move |&link| self.across(link, room))
    }

    /// Walks outward from `root`, breadth first.
    pub fn walk(&self, root: RoomId) -> Walk {
        self.walk_where(root, |_| true)
    }

    /// The same, along only the links that are `usable`.
    #[inline]
    pub fn walk_where(&self, root: RoomId, usable: impl Fn(LinkId) -> bool) -> Walk {
        self.walk_directed(root, |link, _| usable(link))
    }

    /// The same, where a link may be `usable` from only one of its rooms.
    #[inline]
    pub fn walk_directed(&self, root: RoomId, usable: impl Fn(LinkId, RoomId) -> bool) -> Walk {
        // A step that reaches nothing new is written to one spare entry past the last room, and links
        // go three at a time. Both cost less than branches that the processor cannot foresee.
        let spare = RoomId::new(self.room_count());
        let mut order = vec![root; spare.index() + 1];
        let mut steps = index_vec![Step { depth: UNREACHED, parent: root, entry: LinkId::default() }; order.len()];
        steps[root].depth = 0;
        let (mut next, mut reached) = (0, 1);
        while next < reached {
            let parent = order[next];
            let depth = steps[parent].depth + 1;
            next += 1;
            for links in self.links(parent).chunks(3) {
                for entry in [links[0], links[links.len() / 2], links[links.len() - 1]] {
                    let room = self.across(entry, parent);
                    let is_new = (steps[room].depth == UNREACHED) & usable(entry, parent);
                    steps[select(is_new, room, spare)] = Step { depth, parent, entry };
                    order[reached] = room;
                    reached += usize::from(is_new);
                }
            }
        }
        order.truncate(reached);
        Walk { order, steps }
    }

    /// Whether each link is the only way between its two sides. The graph must be in one piece.
    pub fn bridges(&self) -> IndexVec<LinkId, bool> {
        self.bridges_where(RoomId::default(), |_| true)
    }

    /// The same, among the links that are `usable` and that such links lead to from `root`. No other is a bridge.
    pub fn bridges_where(&self, root: RoomId, usable: impl Fn(LinkId) -> bool) -> IndexVec<LinkId, bool> {
        let (tree, mut is_bridge) = (self.walk_where(root, &usable), self.per_link(false));
        for &room in &tree.order[1..] {
            is_bridge[tree.entry(room)] = true;
        }
        // Each other link closes a cycle, through the tree above its two ends.
        let closes_cycle = |&link: &LinkId| !is_bridge[link] && usable(link) && tree.reaches(self.ends[link][0]);
        let others: Vec<LinkId> = self.ends.indices().filter(closes_cycle).collect();
        for link in others {
            let [mut a, mut b] = self.ends[link];
            while a != b {
                let deeper = if tree.depth(a) > tree.depth(b) { &mut a } else { &mut b };
                is_bridge[tree.entry(*deeper)] = false;
                *deeper = tree.parent(*deeper);
            }
        }
        is_bridge
    }
}

const UNREACHED: u32 = u32::MAX;

/// The shortest ways from one room to all others.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// The rooms reached, nearest first.
    pub order: Vec<RoomId>,
    steps: IndexVec<RoomId, Step>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    depth: u32,
    parent: RoomId,
    entry: LinkId,
}

impl Walk {
    pub fn reaches(&self, room: RoomId) -> bool {
        self.steps[room].depth != UNREACHED
    }

    /// The links between the root and a room that was reached.
    pub fn depth(&self, room: RoomId) -> u32 {
        self.steps[room].depth
    }

    /// The same for any room.
    pub fn depth_if_reached(&self, room: RoomId) -> Option<u32> {
        self.reaches(room).then(|| self.depth(room))
    }

    /// The room before this one, which must not be the root.
    pub fn parent(&self, room: RoomId) -> RoomId {
        self.steps[room].parent
    }

    /// The link from that room to this one.
    pub fn entry(&self, room: RoomId) -> LinkId {
        self.steps[room].entry
    }

    /// The rooms reached, deepest first.
    pub fn deepest_first(&self) -> impl Iterator<Item = RoomId> + Clone {
        self.order.iter().rev().copied()
    }

    pub fn farthest(&self) -> RoomId {
        self.order[self.order.len() - 1]
    }

    /// The rooms from the root to `room`, both included; none if it was not reached.
    pub fn path_to(&self, room: RoomId) -> Vec<RoomId> {
        let mut path = vec![room; if self.reaches(room) { self.depth(room) as usize + 1 } else { 0 }];
        for index in (1..path.len()).rev() {
            path[index - 1] = self.parent(path[index]);
        }
        path
    }

    /// Whether `room` is on `path`, which came from [`path_to`](Self::path_to).
    pub fn is_on(&self, path: &[RoomId], room: RoomId) -> bool {
        path.get(self.depth(room) as usize) == Some(&room)
    }
}
