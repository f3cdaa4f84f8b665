//! How far tiles are from the start, for spawns that keep away from it.

use std::collections::VecDeque;

use crate::recipe::Movement;
use crate::{Dungeon, Point, Rect, Tile};

/// The steps from the start to each tile, where only walls are in the way.
pub(crate) struct StartSteps(Vec<u16>);

impl StartSteps {
    /// Walks only as far as some spawn of the recipe keeps away.
    pub fn new(dungeon: &Dungeon) -> Self {
        let recipe = dungeon.recipe();
        let reach = recipe.spawn.iter().filter_map(|spawn| spawn.safe_start).max().unwrap_or(0);
        if reach == 0 {
            return Self(Vec::new());
        }
        let mut steps = vec![u16::MAX; dungeon.tiles.len()];
        let mut queue = VecDeque::from([(dungeon.start, 0)]);
        while let Some((at, walked)) = queue.pop_front() {
            let Some(tile) = dungeon.index(at).filter(|&tile| steps[tile] == u16::MAX && walked < reach) else {
                continue;
            };
            steps[tile] = walked as u16;
            let is_step = |next: &Point| recipe.movement == Movement::EightWay || next.distance(at) == 1;
            let around = Rect::at(at, Point::new(1, 1)).grown(1).points().filter(is_step);
            queue.extend(around.filter(|&next| dungeon.tile_at(next) != Tile::Wall).map(|next| (next, walked + 1)));
        }
        Self(steps)
    }

    /// Whether the tile with this index is `least` steps from the start, or more.
    #[inline]
    pub fn is_beyond(&self, tile: u32, least: u32) -> bool {
        least == 0 || u32::from(self.0[tile as usize]) >= least
    }
}
