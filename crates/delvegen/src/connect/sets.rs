//! Which rooms are already joined.

/// Disjoint sets of rooms, for Kruskal's algorithm: each room's parent, and each root's size.
pub(crate) struct Sets(Vec<[u32; 2]>);

impl Sets {
    pub fn new(rooms: usize) -> Self {
        Self((0..rooms as u32).map(|room| [room, 1]).collect())
    }

    #[inline(always)]
    pub fn find(&mut self, room: u32) -> u32 {
        let parent = |room: u32| self.0[room as usize][0];
        // Trees stay so shallow that two blind steps nearly always reach the root.
        let mut root = parent(parent(room));
        while parent(root) != root {
            root = parent(root);
        }
        self.0[room as usize][0] = root;
        root
    }

    /// Merges the sets of two rooms if they are apart and `join` agrees.
    #[inline(always)]
    pub fn merge_if(&mut self, [a, b]: [u32; 2], join: impl FnOnce() -> bool) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        let merges = a != b && join();
        if merges {
            let (size_a, size_b) = (self.0[a as usize][1], self.0[b as usize][1]);
            let root = std::hint::select_unpredictable(size_a < size_b, b, a);
            (self.0[a as usize], self.0[b as usize]) = ([root, size_a + size_b], [root, size_a + size_b]);
        }
        merges
    }
}
