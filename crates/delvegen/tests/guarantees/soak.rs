//! Any recipe and any seed give a verified dungeon or a useful refusal.
//!
//! With `--nocapture`, `SOAK_RECIPES=1` prints each recipe before it is tried, and `SOAK_JSON=1` its first dungeon.

use std::panic::{AssertUnwindSafe, catch_unwind};

use delvegen::{Dice, Dungeon, Error, Generator, Recipe};

use crate::recipes::{self, Mood};

fn number(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap())
}

fn seeds_a_recipe() -> u64 {
    number("SEEDS").unwrap_or(8)
}

/// What is wrong with one random recipe's dungeons, if anything.
fn fault(recipe: &serde_json::Value, mood: Mood, first_seed: u64, made: &mut u64) -> Result<(), String> {
    let refused = |error: Error| match mood {
        Mood::Wild if !error.keys().is_empty() && error.help().is_some() => Ok(()),
        // Rooms that snap together may have no way to close a cycle.
        Mood::Pooled if error.to_string().contains("cannot close the cycle") => Ok(()),
        _ => Err(format!("refused: {error}")),
    };
    let generator = match Recipe::from_value(recipe.clone()).and_then(Generator::new) {
        Ok(generator) => generator,
        // A random pool may not suit its layout. `soak` sees to it that this stays rare.
        Err(error) if mood == Mood::Pooled && !error.keys().is_empty() && error.help().is_some() => {
            println!("refused: {error}\n  {recipe}");
            return Ok(());
        }
        Err(error) => return refused(error),
    };
    for seed in first_seed..first_seed + seeds_a_recipe() {
        let dungeon = match generator.generate(seed) {
            Ok(dungeon) => dungeon,
            Err(error) => return refused(error).map_err(|fault| format!("seed {seed}: {fault}")),
        };
        dungeon.verify().map_err(|violation| format!("seed {seed}: {violation}"))?;
        if let Some(at) = crate::courtesies::shut_pair(&dungeon) {
            return Err(format!("seed {seed}: two shut doors adjoin at {at}"));
        }
        if mood == Mood::Gated && dungeon.winning_steps().is_none() {
            return Err(format!("seed {seed}: the player finds no way to win"));
        }
        *made += 1;
        if seed == first_seed {
            let again = Generator::new(dungeon.recipe().clone()).and_then(|generator| generator.generate(seed));
            let json = dungeon.to_json();
            if again.as_ref().map(crate::level_of) != Ok(crate::level_of(&dungeon)) {
                return Err(format!("seed {seed}: the saved recipe makes something else: {:?}", again.err()));
            }
            if Dungeon::from_json(&json).map(|loaded| loaded.to_json()).as_ref() != Ok(&json) {
                return Err(format!("seed {seed}: it changes when it is saved and loaded"));
            }
            if std::env::var_os("SOAK_JSON").is_some() {
                println!("{json}");
            }
        }
    }
    Ok(())
}

fn soak(layout: &str, mood: Mood) {
    let is_slow = mood == Mood::Pooled || layout == "graph" && matches!(mood, Mood::Gated | Mood::Wild);
    let wanted = number("SOAK").unwrap_or(if is_slow { 48 } else { 160 });
    let (first, mut made, mut faults) = (number("SOAK_FROM").unwrap_or(0), 0, Vec::new());
    for index in first.. {
        let is_often_refused = mood == Mood::Pooled && index - first > 3 + made / seeds_a_recipe() * 11 / 10;
        assert!(!is_often_refused, "{} recipes gave only {made} dungeons", index - first);
        if made >= wanted || faults.len() >= 10 {
            break;
        }
        let dice = &mut Dice::new(index);
        let mut recipe = recipes::random(layout, mood, dice);
        if u64::from(dice.below(100)) < number("WALLS").unwrap_or(25) {
            crate::walls::add_walls(&mut recipe, mood, dice);
        }
        if mood != Mood::Bare && u64::from(dice.below(100)) < number("PLACES").unwrap_or(30) {
            crate::place_recipes::add_places(&mut recipe, dice);
        }
        if std::env::var_os("SOAK_RECIPES").is_some() {
            println!("{recipe}");
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| fault(&recipe, mood, index * seeds_a_recipe(), &mut made)));
        if let Err(fault) = outcome.unwrap_or(Err("panicked".into())) {
            faults.push(format!("{fault}\n  {recipe}"));
        }
    }
    assert!(faults.is_empty(), "after {made} dungeons:\n{}", faults.join("\n"));
}

macro_rules! soak {
    ($($layout:ident),*) => {$(
        mod $layout {
            use super::{Mood, soak};

            #[test]
            fn bare() {
                soak(stringify!($layout), Mood::Bare);
            }

            #[test]
            fn furnished() {
                soak(stringify!($layout), Mood::Furnished);
            }

            #[test]
            fn gated() {
                soak(stringify!($layout), Mood::Gated);
            }

            #[test]
            fn pooled() {
                soak(stringify!($layout), Mood::Pooled);
            }

            #[test]
            fn wild() {
                soak(stringify!($layout), Mood::Wild);
            }
        }
    )*};
}

soak!(bsp, grid, scatter, caves, accretion, maze, graph, flow, regions);
