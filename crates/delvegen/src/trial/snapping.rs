//! Whether rooms that snap together can make their level, which only a search can tell, and what would help if not.

use super::{MOST_STEPS, Run};
use crate::Error;
use crate::recipe::{Span, limits};
use crate::tries::Stage;

/// The levels that are made if none has a setback, and if some have.
const FEW_LEVELS: u64 = 3;
const MORE_LEVELS: u64 = 12;
/// If seeds spend more of their allowance than this on average, some will spend it all.
const SAFE_SHARE: f64 = 0.15;
/// How much longer than the recipe's the corridors are that are tried in their place.
const LONGER: [u32; 4] = [3, 8, 20, 60];

/// Refuses rooms that cannot be laid, or so seldom that some seeds would run out of tries.
pub(crate) fn check_snapping(run: impl Run) -> Result<(), Error> {
    let (mut levels, mut steps, mut spent, mut refusal) = (0, 0, 0.0, None);
    while if refusal.is_some() { levels < MORE_LEVELS } else { levels < FEW_LEVELS && steps < MOST_STEPS } {
        let (level, tries) = run(levels);
        level?;
        (levels, steps) = (levels + 1, steps + tries.steps);
        if let Some(setback) = tries.refusal().filter(|setback| setback.stage == Stage::Planning) {
            spent += tries.spent();
            let error = refusal.get_or_insert_with(|| setback.error.clone());
            if spent > SAFE_SHARE * MORE_LEVELS as f64 {
                return Err(error.clone());
            }
        }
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
