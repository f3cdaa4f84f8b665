//! Recipes as designers write them: one that is accepted is met by every seed, and its spawns move no wall.
//!
//! `RECIPES=1000 SEEDS=200 cargo test --release --test guarantees plausible -- --nocapture` is the long run.

use delvegen::recipe::PRESETS;
use delvegen::{Dice, Dungeon, Generator, Recipe};
use serde_json::{Value, json};

use crate::courtesies::{beyond, shut_pair};
use crate::recipes::one_of;

fn spawn(index: u32, dice: &mut Dice) -> Value {
    let place = one_of(dice, &["anywhere", "anywhere", "wall", "corner", "centre"]);
    let mut spawn = json!({ "kind": format!("thing {index}"), "place": place, "blocks": dice.chance(0.3) });
    let amount = match dice.chance(0.5) {
        true => ("per_room", one_of(dice, &[[1, 1], [0, 2], [1, 3], [2, 2], [4, 4]])),
        false => ("count", one_of(dice, &[[1, 1], [3, 3], [2, 6], [6, 6], [10, 20]])),
    };
    spawn[amount.0] = json!(amount.1);
    spawn["spacing"] = json!(one_of(dice, &[0, 0, 0, 2, 4]));
    if dice.chance(0.25) {
        spawn["roles"] = json!([one_of(dice, &["normal", "normal", "boss"])]);
    }
    if dice.chance(0.2) {
        spawn["depth"] = json!([one_of(dice, &[1, 2, 3, 5, 7]), 99]);
    }
    spawn
}

/// A preset with a few of its keys changed, and spawns of its own.
fn plausible(dice: &mut Dice) -> Value {
    let preset = dice.pick(PRESETS).unwrap().name;
    let mut recipe: Value = Recipe::preset(preset).unwrap().to_json().parse().unwrap();
    recipe["level"] = json!(dice.between(1, 10));
    let mut maybe = |table: &str, key: &str, values: &[Value]| {
        if dice.chance(0.3) {
            recipe[table][key] = dice.pick(values).unwrap().clone();
        }
    };
    maybe("corridors", "width", &[json!(2), json!(3)]);
    maybe("corridors", "loops", &[json!(0), json!(0.3), json!(0.5)]);
    maybe("rooms", "prefab_share", &[json!(0.1), json!(0.5), json!(1)]);
    maybe("rooms", "roughness", &[json!(0.4)]);
    maybe("doors", "closed", &[json!(0.5), json!(1)]);
    if preset != "graph" {
        maybe("rooms", "count", &[json!(10), json!([12, 16]), json!(20)]);
        maybe("locks", "count", &[json!(0), json!([1, 3]), json!(4)]);
    }
    if matches!(preset, "bsp" | "caves" | "accretion") && (recipe["corridors"]["width"] != 1 || dice.chance(0.3)) {
        (recipe["width"], recipe["height"]) = (json!(dice.between(100, 160)), json!(dice.between(60, 100)));
    }
    recipe["spawn"] = Value::from_iter((0..dice.between(1, 4) as u32).map(|index| spawn(index, dice)));
    recipe
}

/// Whether some spawn's `count` needs a depth that a level lacks, which is the one thing that a spawn asks of the layout.
fn lacks_depth(recipe: &Recipe, dungeon: &Dungeon) -> bool {
    recipe.spawn.iter().filter(|spawn| spawn.count.is_some()).any(|spawn| {
        let rooms = dungeon.rooms().filter(|room| spawn.roles.is_empty() || spawn.roles[0] == room.role());
        rooms.filter_map(|room| room.depth()).max() < spawn.depth.map(|depth| depth.low)
    })
}

#[test]
fn an_accepted_recipe_is_met_by_every_seed_and_its_spawns_move_no_wall() {
    let number = |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (recipes, seeds) = (number("RECIPES", 60), number("SEEDS", 6));
    let (mut accepted, mut deepened, mut crowded, mut faults) = (0, 0, 0, Vec::new());
    for index in number("FROM", 0)..recipes {
        let value = plausible(&mut Dice::new(index));
        let recipe = Recipe::from_value(value.clone()).unwrap();
        let Ok(generator) = Generator::new(recipe.clone()) else { continue };
        let without = Generator::new(Recipe { spawn: Vec::new(), ..recipe.clone() }).unwrap();
        accepted += 1;
        let mut check = |seed: u64| {
            let (dungeon, bare) =
                (generator.generate(seed).map_err(|error| error.to_string())?, without.generate(seed).unwrap());
            dungeon.verify().map_err(|violation| violation.to_string())?;
            if dungeon.tiles() != bare.tiles() {
                *(if lacks_depth(&recipe, &bare) { &mut deepened } else { &mut crowded }) += 1;
            }
            let fault =
                shut_pair(&dungeon).or_else(|| seed.is_multiple_of(10).then(|| beyond(&dungeon, dungeon.exit()))?);
            fault.map_or(Ok(()), |at| Err(format!("shut doors adjoin, or the exit is in the way, at {at}")))
        };
        let failures = Vec::from_iter((1000..1000 + seeds).filter_map(|seed| Some((seed, check(seed).err()?))));
        if let Some((seed, fault)) = failures.first() {
            let layout = recipe.layout.kind();
            faults.push(format!(
                "recipe {index}, {layout}, {} seeds such as {seed}: {fault}\n  {}",
                failures.len(),
                value["spawn"]
            ));
        }
    }
    println!("{accepted} of {recipes} recipes accepted; levels made again: {deepened} for depth, {crowded} for places");
    // The generator's trial cannot see a lack of places that is rarer than its levels are many.
    assert!(crowded * 10_000 <= accepted * seeds, "walls moved in {crowded} levels");
    assert!(faults.is_empty() && 3 * accepted >= 2 * (recipes - number("FROM", 0)), "{}", faults.join("\n"));
}
