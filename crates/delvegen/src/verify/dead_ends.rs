//! How many corridors may end with no door.

use super::{Verdict, need};
use crate::recipe::{Layout, Recipe};
use crate::{Dungeon, Point};

/// Checks that the recipe asks for corridors that end at all of these places.
pub(super) fn check(dungeon: &Dungeon, ends: &[Point]) -> Verdict {
    let most = most(dungeon.recipe());
    let extra = ends.get(most).copied();
    need!(extra.is_none() || most > 0, Passages, extra, "a corridor ends in a stub");
    need!(extra.is_none(), Passages, extra, "corridors have {} dead ends, more than {most}", ends.len());
    Ok(())
}

fn most(recipe: &Recipe) -> usize {
    if recipe.layouts().any(|layout| matches!(layout, Layout::Maze(maze) if maze.dead_ends > 0.0)) {
        return usize::MAX;
    }
    let of_regions = recipe.region.iter().filter_map(|region| region.corridors.dead_ends);
    of_regions.chain([recipe.corridors.dead_ends]).map(|count| count.high as usize).sum()
}
