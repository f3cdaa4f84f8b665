//! Makes a few levels from fixed seeds, to learn what a recipe's text cannot tell: whether its spawns and gates have places on
//! every seed, and whether its shares and weights are met.

mod parts;
mod shares;
mod snapping;
mod spawns;

use self::shares::Tally;
pub(crate) use self::snapping::{check_snapping, with_length_that_works};
use crate::rules::{Role, Rules};
use crate::tries::{Stage, Tries};
use crate::{Dungeon, Error, Recipe, Warning};

/// Makes the level of a seed, and tells the work that it took.
pub(crate) trait Run: Fn(u64) -> (Result<Dungeon, Error>, Tries) {}
impl<F: Fn(u64) -> (Result<Dungeon, Error>, Tries)> Run for F {}

/// A trial ends with the level that takes it past these steps, about 10 ms, so a large map is made only once.
const MOST_STEPS: u64 = 1_000_000;
const SPAWN_LEVELS: u64 = 200;
/// If a seed spends this share of its allowance on average, fewer than one in a hundred million spends it all.
const SAFE_SHARE: f64 = 0.05;
const MISSION_LEVELS: u64 = 32;
/// What the few levels of a large map may spend in all. One setback there is a larger share, and says little.
const LONE_SHARE: f64 = 0.3;
/// Shares are first judged on this many rooms. Only if one looks short are enough made to be sure.
const GLANCE_ROOMS: usize = 100;
const SURE_ROOMS: usize = 3_000;

/// Refuses a spawn whose `count` some map has no places for, as trying other maps would bend the levels to suit it.
/// Depth is asked of the layout instead, and is refused only if that takes so many tries that some seeds would run out.
pub(crate) fn check_spawns(run: impl Run) -> Result<(), Error> {
    let (mut levels, mut steps, mut spent, mut too_shallow) = (0, 0, 0.0, None);
    while levels < SPAWN_LEVELS && steps < MOST_STEPS {
        let (_, tries) = run(levels);
        (levels, steps) = (levels + 1, steps + tries.steps);
        match tries.refusal().filter(|refusal| refusal.stage == Stage::Spawning) {
            Some(refusal) if refusal.depth == 0 => return Err(refusal.error.clone()),
            Some(refusal) => {
                spent += tries.spent();
                too_shallow.get_or_insert_with(|| refusal.error.clone());
            }
            None => {}
        }
    }
    too_shallow.filter(|_| spent > SAFE_SHARE * levels as f64).map_or(Ok(()), Err)
}

/// Refuses special rooms, gates, prefabs or regions that take so many tries that some seeds would run out.
pub(crate) fn check_mission(rules: &Rules, run: impl Run) -> Result<(), Error> {
    let is_demanding =
        |role: &Role| role.min_depth > 2 || role.sizes.is_some() || role.neighbours.is_some_and(|count| count.low > 1);
    let has_demands =
        rules.roles.iter().any(is_demanding) || rules.keys.is_demanding() || rules.has_demanding_prefabs();
    if !has_demands && rules.regions.is_empty() {
        return Ok(());
    }
    let (mut levels, mut steps, mut spent, mut refusal) = (0, 0, 0.0, None);
    while levels < MISSION_LEVELS && steps < MOST_STEPS {
        let (_, tries) = run(levels);
        (levels, steps) = (levels + 1, steps + tries.steps);
        if let Some(setback) = tries.refusal() {
            spent += tries.spent();
            refusal.get_or_insert_with(|| setback.error.clone());
        }
    }
    let allowed = (SAFE_SHARE * levels as f64).max(LONE_SHARE);
    refusal.filter(|_| spent > allowed).map_or(Ok(()), Err)
}

/// Warns of each share and weight of `recipe`, which has its defaults, that levels fall well short of.
pub(crate) fn shortfalls(recipe: &Recipe, run: impl Run) -> Vec<Warning> {
    let mut tally = Tally::new(recipe);
    let (mut seed, mut rooms, mut steps) = (0, 0, 0);
    while tally.has_shares()
        && steps < MOST_STEPS
        && rooms < SURE_ROOMS
        && (rooms < GLANCE_ROOMS || tally.looks_short())
    {
        let (Ok(dungeon), tries) = run(seed) else { break };
        tally.add(&dungeon);
        (seed, rooms, steps) = (seed + 1, rooms + dungeon.rooms().len().max(GLANCE_ROOMS / 25), steps + tries.steps);
    }
    tally.warnings()
}
