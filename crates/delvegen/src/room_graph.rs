//! Which rooms join which, and how far apart they are.

/// The depth of a room that cannot be reached, and the parent of one that has none.
pub(crate) const NONE: u32 = u32::MAX;

/// The half-link that ends every list. It leads to a spare room past the last, and is its own next.
const END: u32 = 0;

/// Rooms and the links between them, as lists that are cheap to build and to walk.
#[derive(Clone, Debug)]
pub(crate) struct RoomGraph {
    /// Each room's newest half-link.
    first: Vec<u32>,
    /// The room that a half-link leads to, the link's label, and the next half-link of its room.
    halves: Vec<[u32; 3]>,
}

impl RoomGraph {
    pub fn new(rooms: usize, links: usize) -> Self {
        let mut halves = Vec::with_capacity(2 * links + 1);
        halves.push([rooms as u32, NONE, END]);
        Self { first: vec![END; rooms], halves }
    }

    /// The graph of these pairs, each labelled with its index.
    pub fn from_links(rooms: usize, links: impl ExactSizeIterator<Item = [u32; 2]>) -> Self {
        let mut graph = Self::new(rooms, links.len());
        for (label, pair) in links.enumerate() {
            graph.join(pair, label as u32);
        }
        graph
    }

    pub fn len(&self) -> usize {
        self.first.len()
    }

    #[inline]
    pub fn join(&mut self, [a, b]: [u32; 2], label: u32) {
        let half = self.halves.len() as u32;
        let nexts =
            [(a, half), (b, half + 1)].map(|(from, half)| std::mem::replace(&mut self.first[from as usize], half));
        self.halves.extend([[b, label, nexts[0]], [a, label, nexts[1]]]);
    }

    /// Each neighbour of `room` with its link's label, newest first.
    #[inline]
    pub fn links(&self, room: u32) -> impl Iterator<Item = (u32, u32)> + Clone {
        let half = |index: u32| (index != END).then(|| self.halves[index as usize]);
        std::iter::successors(half(self.first[room as usize]), move |last| half(last[2])).map(|half| (half[0], half[1]))
    }

    pub fn neighbours(&self, room: u32) -> impl Iterator<Item = u32> + Clone {
        self.links(room).map(|(to, _)| to)
    }

    /// Whether exactly one link leaves `room`.
    pub fn is_leaf(&self, room: u32) -> bool {
        self.links(room).take(2).count() == 1
    }

    /// Walks outward from `root`, breadth first.
    pub fn walk(&self, root: u32) -> Walk {
        let unseen = Step { depth: NONE, parent: NONE, link: NONE };
        let (mut order, mut steps) = (vec![root; self.len() + 1], vec![unseen; self.len() + 1]);
        (steps[root as usize].depth, steps[self.len()].depth) = (0, 0);
        let (mut next, mut reached) = (0, 1);
        while next < reached {
            let room = order[next];
            let depth = steps[room as usize].depth + 1;
            next += 1;
            let mut half = self.first[room as usize];
            // Links go three at a time, and a room seen before is written to the spare step: both
            // cost less than a branch that cannot be foreseen.
            loop {
                for _ in 0..3 {
                    let [to, link, after] = self.halves[half as usize];
                    let is_new = steps[to as usize].depth == NONE;
                    steps[std::hint::select_unpredictable(is_new, to as usize, self.len())] =
                        Step { depth, parent: room, link };
                    order[reached] = to;
                    (reached, half) = (reached + usize::from(is_new), after);
                }
                if half == END {
                    break;
                }
            }
        }
        order.truncate(reached);
        Walk { order, steps }
    }
}

/// The shortest ways from one room to all others.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// The rooms reached, nearest first.
    pub order: Vec<u32>,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    depth: u32,
    parent: u32,
    link: u32,
}

impl Walk {
    pub fn depth(&self, room: u32) -> u32 {
        self.steps[room as usize].depth
    }

    pub fn parent(&self, room: u32) -> u32 {
        self.steps[room as usize].parent
    }

    /// The label of the link by which `room` is entered.
    pub fn link(&self, room: u32) -> u32 {
        self.steps[room as usize].link
    }

    /// The rooms reached, deepest first.
    pub fn deepest_first(&self) -> impl Iterator<Item = u32> {
        self.order.iter().rev().copied()
    }

    pub fn farthest(&self) -> u32 {
        self.order[self.order.len() - 1]
    }

    /// The rooms from the root to `room`, both included; none if it was not reached.
    pub fn path_to(&self, room: u32) -> Vec<u32> {
        let mut path = vec![room; self.depth(room).wrapping_add(1) as usize];
        for index in (1..path.len()).rev() {
            path[index - 1] = self.parent(path[index]);
        }
        path
    }
}
