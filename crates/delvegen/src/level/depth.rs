//! Holds the `farthest` room to its `min_depth`.

use crate::rules::Rules;
use crate::tries::{Setback, Stage};
use crate::{Dungeon, Error};

/// Sets back a level whose exit is too near, so that the next try is asked for that depth.
pub(crate) fn check_depth(dungeon: &Dungeon, rules: &Rules) -> Result<(), Setback> {
    let (exit, depth) = (dungeon.exit_room(), dungeon.exit_room().depth().unwrap_or(0));
    let tables = rules.roles.iter().filter(|role| role.min_depth > 0 && role.text == exit.role());
    let Some(role) = tables.max_by_key(|role| role.min_depth).filter(|role| role.min_depth > depth) else {
        return Ok(());
    };
    let message = format!(
        "the {:?} room must lie at depth {} or more, and levels of {} rooms have it at about {depth}",
        role.text,
        role.min_depth,
        dungeon.rooms().len(),
    );
    let error = Error::no_fit([role.key("min_depth")], message).with_help("lower it, or give the level more rooms");
    Err(Setback { stage: Stage::Furnishing, error, depth: role.min_depth })
}
