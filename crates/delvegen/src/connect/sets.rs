//! Which rooms are already joined.

/// Disjoint sets of rooms, for Kruskal's algorithm.
pub(crate) struct Sets(Vec<u32>);

impl Sets {
    pub fn new(rooms: usize) -> Self {
        Self((0..rooms as u32).collect())
    }

    #[inline]
    pub fn find(&mut self, mut room: u32) -> u32 {
        loop {
            let parent = self.0[room as usize];
            let grandparent = self.0[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.0[room as usize] = grandparent;
            room = grandparent;
        }
    }

    /// Merges the sets of two rooms if they are apart and `join` agrees.
    #[inline]
    pub fn merge_if(&mut self, [a, b]: [u32; 2], join: impl FnOnce() -> bool) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        let merges = a != b && join();
        if merges {
            self.0[a.max(b) as usize] = a.min(b);
        }
        merges
    }
}
