//! How far rooms are from each other, by passages without a secret door.

use crate::Dungeon;

pub(super) struct Depths {
    /// Both ways of each link, sorted.
    links: Vec<[u32; 2]>,
    /// The index of each room's first link, and then the number of links.
    firsts: Vec<u32>,
    /// Each room's number of plain passages.
    pub exits: Vec<u32>,
    pub from_start: Vec<Option<u32>>,
}

impl Depths {
    pub fn of(dungeon: &Dungeon) -> Self {
        let mut links = Vec::with_capacity(2 * dungeon.passages.len());
        let mut exits = vec![0; dungeon.rooms.len()];
        let mut firsts = vec![0; dungeon.rooms.len() + 1];
        for (passage, _) in dungeon.passages.iter().zip(dungeon.passages()).filter(|(_, view)| !view.is_secret()) {
            for &from in passage.rooms.iter() {
                exits[from as usize] += 1;
                firsts[from as usize + 1] += passage.rooms.len() as u32 - 1;
                links.extend(passage.rooms.iter().filter(|&&to| to != from).map(|&to| [from, to]));
            }
        }
        links.sort_unstable_by_key(|&[from, _]| from);
        for room in 1..firsts.len() {
            firsts[room] += firsts[room - 1];
        }
        let mut depths = Self { links, firsts, exits, from_start: Vec::new() };
        depths.from_start = depths.from(dungeon.start_room);
        depths
    }

    pub fn from(&self, origin: u32) -> Vec<Option<u32>> {
        let mut depths = vec![None; self.exits.len()];
        let mut queue = std::collections::VecDeque::with_capacity(self.exits.len());
        depths[origin as usize] = Some(0);
        queue.push_back((origin as usize, 0));
        while let Some((room, depth)) = queue.pop_front() {
            for &[_, to] in &self.links[self.firsts[room] as usize..self.firsts[room + 1] as usize] {
                if depths[to as usize].is_none() {
                    depths[to as usize] = Some(depth + 1);
                    queue.push_back((to as usize, depth + 1));
                }
            }
        }
        depths
    }
}
