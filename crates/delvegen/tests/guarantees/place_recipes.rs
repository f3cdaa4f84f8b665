//! Turns on all that makes a level a place: lakes, themes, decor and encounters.

use delvegen::Dice;
use serde_json::{Value, json};

use crate::gate_recipes::push;
use crate::recipes::one_of;

pub fn add_places(recipe: &mut Value, dice: &mut Dice) {
    add_lakes(recipe, dice);
    let mut theme = || {
        json!(one_of(dice, &[None, None, Some("keep"), Some("cave"), Some("crypt"), Some("swamp"), Some("Ice Caves")]))
    };
    recipe["theme"] = theme();
    for table in ["special", "region"] {
        recipe[table].as_array_mut().into_iter().flatten().for_each(|table| table["theme"] = theme());
    }
    recipe["decor"] = json!({ "purposes": ["keep", "crypt", "cave"] });
    push(&mut recipe["terrain"], json!({ "name": "moss", "coverage": 0.1, "corridors": true }));
    let table = json!([{ "kind": "rat", "pack": [2, 4] }, { "kind": "ogre", "cost": 5 }]);
    push(
        &mut recipe["spawn"],
        json!({ "kind": "foes", "budget": { "per_depth": 1, "max": 12 }, "safe_start": 8, "table": table }),
    );
    push(&mut recipe["spawn"], json!({ "kind": "guard", "per_room": 1, "holds": ["key"], "within": 2 }));
    let finds = json!({ "kind": "cache", "count": [0, 9], "place": "corridor_end", "blocks": dice.chance(0.5) });
    push(&mut recipe["spawn"], finds);
    if let Some(region) = recipe["region"][0]["name"].as_str().map(String::from).filter(|_| dice.chance(0.5)) {
        let tables = recipe["terrain"].as_array_mut().unwrap().iter_mut().rev();
        tables.take(2).for_each(|table| table["regions"] = json!([region]));
    }
}

/// Adds from one to three tables of lakes and rivers: some that block, some that an item crosses, and some that anyone can.
fn add_lakes(recipe: &mut Value, dice: &mut Dice) {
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
