//! How far tiles are from the start, for spawns that keep away from it.

use crate::recipe::Movement;
use crate::{Dungeon, Tile};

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
        // The border is all wall, so no step leaves the map.
        let row = dungeon.width as isize;
        let ways = [-row, 1, row, -1, -row - 1, -row + 1, row - 1, row + 1];
        let ways = &ways[..if recipe.movement == Movement::EightWay { 8 } else { 4 }];
        let (mut found, mut done) = (Vec::with_capacity(256), 0);
        found.extend(dungeon.index(dungeon.start).inspect(|&start| steps[start] = 0));
        while let Some(&tile) = found.get(done).filter(|&&tile| u32::from(steps[tile]) + 1 < reach) {
            for next in ways.iter().map(|&way| tile.wrapping_add_signed(way)) {
                if steps[next] == u16::MAX && dungeon.tiles[next] != Tile::Wall as u8 {
                    steps[next] = steps[tile] + 1;
                    found.push(next);
                }
            }
            done += 1;
        }
        Self(steps)
    }

    /// Whether the tile with this index is `least` steps from the start, or more.
    #[inline]
    pub fn is_beyond(&self, tile: u32, least: u32) -> bool {
        least == 0 || u32::from(self.0[tile as usize]) >= least
    }
}
