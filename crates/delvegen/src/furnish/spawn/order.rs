//! The order in which spawns go on the map.

use std::collections::BTreeSet;

use super::SpawnRule;
use crate::recipe::{Spot, limits};
use crate::{Error, Recipe};

/// Those with the fewest places come first, but each after the spawns whose entities its `holds` names.
pub(super) fn sort(rules: &mut [SpawnRule], recipe: &Recipe) -> Result<(), Error> {
    if rules.iter().any(|rule| !rule.holds.is_empty()) {
        set_waves(rules, recipe)?;
    }
    rules.sort_by_key(|rule| {
        let spots = [Spot::CorridorEnd, Spot::Centre, Spot::Corner, Spot::Wall];
        let spot = spots.iter().take_while(|&&spot| spot != rule.place).count();
        let is_anywhere =
            rule.depth.is_none() && rule.intensity.is_none() && rule.dead_end.is_none() && rule.holds.is_empty();
        let rooms = (!rule.roles.are_given(), is_anywhere, !rule.amount.is_by_room());
        (rule.wave, rule.within.is_none(), spot, rooms, !rule.blocks, rule.spacing < 2)
    });
    Ok(())
}

/// A spawn waits for a later wave as long as one of this wave or a later one may place what it looks for.
fn set_waves(rules: &mut [SpawnRule], recipe: &Recipe) -> Result<(), Error> {
    let kinds = |rule: &SpawnRule| recipe.spawn[rule.index].kinds();
    let held: BTreeSet<&String> = rules.iter().flat_map(|rule| &recipe.spawn[rule.index].holds).collect();
    for rule in rules.iter_mut() {
        rule.is_awaited = kinds(rule).any(|kind| held.contains(kind));
    }
    for wave in 0..limits::HOLDS_CHAIN {
        let to_come: BTreeSet<&String> = rules.iter().filter(|rule| rule.wave == wave).flat_map(kinds).collect();
        for rule in rules.iter_mut().filter(|rule| rule.holds.iter().any(|kind| to_come.contains(kind))) {
            rule.wave = wave + 1;
        }
    }
    // What may stand anywhere and is waited for by none could take the few tiles of a guard, so it comes after them.
    let last = rules.iter().map(|rule| rule.wave).max().filter(|&last| last < limits::HOLDS_CHAIN).unwrap_or(0);
    for rule in
        rules.iter_mut().filter(|rule| !rule.is_awaited && rule.holds.is_empty() && rule.place == Spot::Anywhere)
    {
        rule.wave = last;
    }
    let stuck = || rules.iter().filter(|rule| rule.wave == limits::HOLDS_CHAIN);
    let Some(first) = stuck().find(|rule| rule.is_awaited).or(stuck().next()) else { return Ok(()) };
    let message = format!(
        "{:?} waits for spawns that wait for each other or themselves, or for a chain of over {}",
        first.label,
        limits::HOLDS_CHAIN
    );
    Err(Error::invalid(first.key("holds"), message)
        .with_keys(
            stuck().filter(|rule| rule.is_awaited && rule.index != first.index).take(3).map(|rule| rule.key("holds")),
        )
        .with_help("a spawn is placed after all that it looks for, so take a kind out of holds, or spawn another kind"))
}
