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
    match &recipe.layout {
        Layout::Maze(maze) if maze.dead_ends > 0.0 => usize::MAX,
        _ => recipe.corridors.dead_ends.high as usize,
    }
}
