//! Whether rooms that snap together can make their level, which only a search can tell, and what would help if not.

use super::MOST_STEPS;
use crate::recipe::{Span, limits};
use crate::tries::Tries;
use crate::{Dungeon, Error};

/// The levels that are made if no search fails, and if some do.
const FEW_LEVELS: u64 = 2;
const MORE_LEVELS: u64 = 8;
/// If seeds spend more than one in this many of their searches on average, some will spend them all.
const SAFE_PART: u32 = 6;
/// How much longer than the recipe's the corridors are that are tried in their place.
const LONGER: [u32; 3] = [4, 16, 64];

/// Refuses rooms that cannot be laid, or so seldom that some seeds would run out of their `most` searches.
/// `run` makes the level of a seed, with so many searches that may fail.
pub(crate) fn check_snapping(
    most: u32,
    run: impl Fn(u64, u32) -> (Result<Dungeon, Error>, Tries),
) -> Result<(), Error> {
    let (mut levels, mut steps, mut failed) = (0, 0, 0);
    while if failed > 0 { levels < MORE_LEVELS } else { levels < FEW_LEVELS && steps < MOST_STEPS } {
        // Half of a seed's searches allow for bad luck, and each level that is made earns a few more.
        let (level, tries) = run(levels, (most / 2 + levels as u32 * most / SAFE_PART - failed).clamp(1, most));
        level?;
        (levels, steps, failed) = (levels + 1, steps + tries.steps, failed + tries.plannings());
    }
    Ok(())
}

/// Adds to a refusal that blames the corridors' `length` a longer range that `works`, if there is one.
pub(crate) fn with_length_that_works(error: Error, length: Span<u32>, works: impl Fn(Span<u32>) -> bool) -> Error {
    if error.keys().first().is_none_or(|key| key != "corridors.length") {
        return error;
    }
    let longer = LONGER.map(|more| Span::new(length.low, (length.high + more).min(*limits::DISTANCE.end())));
    let shorter = (length.low > 0).then_some(Span::new(0, length.high));
    let Some(length) = longer.into_iter().chain(shorter).find(|&length| works(length)) else { return error };
    let help = format!("corridors.length = {length} would work; or {}", error.help().unwrap_or_default());
    error.with_help(help)
}
