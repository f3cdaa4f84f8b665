//! Which rooms are already joined.

use index_vec::IndexVec;

use crate::ids::{RoomId, room_ids};

/// Disjoint sets of rooms, for Kruskal's algorithm: each room's parent, and each root's size.
pub(crate) struct Sets(IndexVec<RoomId, (RoomId, u32)>);

impl Sets {
    pub fn new(rooms: usize) -> Self {
        Self(room_ids(rooms).map(|room| (room, 1)).collect())
    }

    #[inline(always)]
    pub fn find(&mut self, room: RoomId) -> RoomId {
        let parent = |room: RoomId| self.0[room].0;
        // Trees stay so shallow that two blind steps nearly always reach the root.
        let mut root = parent(parent(room));
        while parent(root) != root {
            root = parent(root);
        }
        self.0[room].0 = root;
        root
    }

    /// Merges the sets of two rooms if they are apart and `join` agrees.
    #[inline(always)]
    pub fn merge_if(&mut self, [a, b]: [RoomId; 2], join: impl FnOnce() -> bool) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        let merges = a != b && join();
        if merges {
            let (size_a, size_b) = (self.0[a].1, self.0[b].1);
            let merged = (std::hint::select_unpredictable(size_a < size_b, b, a), size_a + size_b);
            (self.0[a], self.0[b]) = (merged, merged);
        }
        merges
    }
}
