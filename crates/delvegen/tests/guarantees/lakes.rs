//! Random recipes of every layout, with locks, lakes and rivers.
//!
//! `SOAK=200` tries that many recipes of each layout, from number `SOAK_FROM`. With `--nocapture`, `SOAK_JSON=1` prints the levels.

use delvegen::{Dice, Dungeon, Generator, Recipe};
use serde_json::{Value, json};

use crate::gate_recipes::push;
use crate::recipes::{self, Mood, one_of};

/// Adds from one to three tables of lakes and rivers: some that block, some that an item crosses, and some that anyone can.
pub fn add_lakes(recipe: &mut Value, dice: &mut Dice) {
    let mut kinds = [("mere", "reeds"), ("gorge", "scree"), ("marsh", "reeds"), ("torrent", "foam")];
    dice.shuffle(&mut kinds);
    let kinds = &kinds[..dice.between(1, 3) as usize];
    for (index, &(name, shallows)) in kinds.iter().enumerate() {
        let mut table = json!({ "name": name, "blocks": name != "marsh", "scale": one_of(dice, &[3, 10, 10, 25]) });
        if dice.chance(0.4) {
            table["pattern"] = json!("river");
            (table["count"], table["width"]) = (json!([1, 2]), json!(one_of(dice, &[[1, 1], [2, 4], [3, 7]])));
        } else {
            table["pattern"] = json!("lake");
            table["size"] = json!(one_of(dice, &[[4, 30], [60, 150], [200, 600]]));
            table["coverage"] = json!(one_of(dice, &[0.05, 0.15, 0.3]));
        }
        if name == "torrent" {
            (table["crossed_with"], table["crossings"]) = (json!("raft"), json!(0));
            push(&mut recipe["key"], json!({ "name": "raft", "found": "carried", "locks": 0 }));
        }
        if name != "marsh" && dice.chance(0.5) {
            table["bridge_saves"] = json!(4);
        }
        if dice.chance(0.5) {
            table["shallows"] = json!(shallows);
        }
        if index > 0 && dice.chance(0.3) {
            (table["away_from"], table["gap"]) = (json!([kinds[0].0]), json!(dice.between(1, 4)));
        }
        if dice.chance(0.15) {
            table["roles"] = json!(["normal"]);
        }
        push(&mut recipe["terrain"], table);
    }
}

fn fault(generator: &Generator, seed: u64) -> Result<usize, String> {
    let dungeon = generator.generate(seed).map_err(|error| error.to_string())?;
    dungeon.verify().map_err(|violation| violation.to_string())?;
    dungeon.winning_steps().ok_or("the player finds no way to win")?;
    let json = dungeon.to_json();
    if Dungeon::from_json(&json).map_err(|error| error.to_string())?.to_json() != json {
        return Err("it changes when it is saved and loaded".into());
    }
    if std::env::var_os("SOAK_JSON").is_some() {
        println!("{json}");
    }
    Ok(dungeon.breaches().len())
}

#[test]
fn lakes_and_rivers_keep_every_guarantee_in_every_layout() {
    let number = |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (first, mut faults) = (number("SOAK_FROM", 0), Vec::new());
    for (layout, offset) in ["bsp", "grid", "scatter", "caves", "accretion", "graph", "flow"].into_iter().zip(0..) {
        let mut breaches = 0;
        for index in first..first + number("SOAK", 8) {
            let dice = &mut Dice::new(7 * index + offset);
            let mood = one_of(dice, &[Mood::Gated, Mood::Gated, Mood::Furnished]);
            let mut recipe = recipes::random(layout, mood, dice);
            if dice.chance(0.3) {
                crate::walls::add_walls(&mut recipe, mood, dice);
            }
            add_lakes(&mut recipe, dice);
            let generator = Recipe::from_value(recipe.clone()).and_then(Generator::new).map_err(|it| it.to_string());
            for seed in 0..2 {
                match generator.as_ref().map_err(String::clone).and_then(|generator| fault(generator, seed)) {
                    Ok(count) => breaches += count,
                    Err(fault) => faults.push(format!("seed {seed}: {fault}\n  {recipe}")),
                }
            }
        }
        assert!(breaches > 0, "no wall was taken in the {layout} layout");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
