//! Grows the rooms that close long cycles, which shortcuts and one-way doors need.

use smallvec::smallvec;

use super::growth::{Growth, Side};
use crate::ids::RoomId;

/// Two rooms that are farther apart on foot than this are all equally good.
const FAR: u32 = 32;

impl Growth<'_> {
    /// Grows until there are `count` rooms, and says whether it could. The last of them each touch a second room, as far
    /// away on foot as can be, until `cycles` such places are made.
    pub fn grow_with_cycles(&mut self, count: u32, mut cycles: u32) -> bool {
        while cycles > 0 && self.rooms.len() < count as usize {
            if !self.grow_to(count.saturating_sub(cycles), u32::MAX) {
                return false;
            }
            let before = self.rooms.len();
            // One round leaves a room between any two of its own, so that the cycles are different ones.
            let mut is_used = index_vec::index_vec![false; before];
            for from in self.meeting_places() {
                let touched = self.touched(&[from.entry()]);
                let is_apart = touched.iter().all(|&room| is_used.get(room) == Some(&false));
                if cycles > 0
                    && self.rooms.len() < count as usize
                    && self.is_free(from.entry())
                    && is_apart
                    && self.may_grow(from)
                {
                    touched.iter().for_each(|&room: &RoomId| is_used[room] = true);
                    self.add(from, smallvec![from.entry()]);
                    cycles = cycles.saturating_sub(touched.len() as u32 - 1);
                }
            }
            if self.rooms.len() == before && !self.grow_to(count.min(before as u32 + 1), u32::MAX) {
                return false;
            }
        }
        self.grow_to(count, u32::MAX)
    }

    /// The ways into each free cell that touches several rooms, from the deepest of those. The longest cycles come first.
    fn meeting_places(&mut self) -> Vec<Side> {
        let mut places = Vec::new();
        for from in self.rooms.indices().flat_map(|room| self.sides(room)).filter(|from| self.is_free(from.entry())) {
            let touched = self.touched(&[from.entry()]);
            if touched.len() > 1 && touched.iter().all(|&room| self.rooms[room].depth <= self.rooms[from.room].depth) {
                places.push((touched.iter().map(|&other| self.steps_apart([from.room, other])).max(), from));
            }
        }
        self.dice.shuffle(&mut places);
        places.sort_by_key(|&(steps, _)| std::cmp::Reverse(steps));
        places.into_iter().map(|(_, from)| from).collect()
    }

    /// The links between two rooms, along those by which the rooms were grown.
    fn steps_apart(&self, [mut a, mut b]: [RoomId; 2]) -> u32 {
        let mut steps = 0;
        while a != b && steps < FAR {
            let deeper = if self.rooms[a].depth > self.rooms[b].depth { &mut a } else { &mut b };
            *deeper = self.links[deeper.index() - 1].rooms[0];
            steps += 1;
        }
        steps
    }
}
