//! Chooses the room for each key.

use super::Mission;
use crate::Dice;
use crate::room_graph::{RoomGraph, Walk};

/// Each room of a detour makes it this much more appealing, and a dead end counts as two rooms more.
const DETOUR_APPEAL: u32 = 2;
const DEAD_END_APPEAL: u32 = 4;
/// Chance can outweigh one room of detour, so that a graph's keys move from seed to seed.
const CHANCE_APPEAL: u32 = 3;

impl Mission {
    /// Gives each key that has no room one that is reached before its lock. `walk` is from the start.
    ///
    /// A key goes behind the lock before its own, so that every lock must be opened, and at the end of the longest
    /// detour there. Where no side room lies behind that lock, an earlier side room serves instead.
    pub fn place_keys(&mut self, graph: &RoomGraph, walk: &Walk, dice: &mut Dice) {
        if self.keys.iter().all(|key| key.room.is_some()) {
            return;
        }
        let playthrough = self.play(graph, walk);
        let exit = self.exit.unwrap_or(self.start);
        let path = walk.path_to(exit);
        let forks = self.forks(walk, &path);
        let mut ranked = Vec::with_capacity(walk.order.len());
        for &room in &walk.order {
            let appeal = match walk.depth(room) - forks[room] {
                0 => u32::from(room != self.start && room != exit),
                detour => {
                    let end = if self.is_dead_end(graph, room) { DEAD_END_APPEAL } else { 0 };
                    DETOUR_APPEAL * detour + end + dice.below(CHANCE_APPEAL)
                }
            };
            ranked.push((playthrough.tiers[room], appeal, room));
        }
        ranked.sort_unstable();

        let mut side_rooms = Vec::new();
        for (&key, tier) in playthrough.opened.iter().zip(ranked.chunk_by(|a, b| a.0 == b.0)) {
            side_rooms.extend(tier.iter().map(|&(_, _, room)| room).filter(|&room| !walk.is_on(&path, room)));
            let (_, _, best) = tier[tier.len() - 1];
            self.keys[key].room.get_or_insert_with(|| side_rooms.pop().unwrap_or(best));
        }
    }
}
