//! Seeded random recipes with regions.

use delvegen::Dice;
use serde_json::{Value, json};

use crate::recipes::{self, Mood, one_of};

const LAYOUTS: [&str; 6] = ["bsp", "grid", "scatter", "caves", "accretion", "maze"];

pub fn random(mood: Mood, dice: &mut Dice) -> Value {
    let mut recipe = recipes::random("scatter", mood, dice);
    let count = one_of(dice, &[1, 2, 2, 3, 3, 3, 4, 6]);
    recipe["region"] = (0..count).map(|index| region(index, mood, dice)).collect();
    recipe["region_order"] = json!(one_of(dice, &["listed", "listed", "any"]));
    if mood == Mood::Wild {
        return recipe;
    }
    recipe["corridors"]["length"].take();
    recipe["rooms"]["only_prefabs"].take();
    // Each region needs rooms of its own, and any of their layouts must have space for them.
    let rooms = recipe["rooms"]["count"].take();
    let rooms = rooms
        .as_i64()
        .or(rooms[0].as_i64())
        .map(|rooms| rooms as i32 + if mood == Mood::Bare { count } else { 4 * count });
    if let Some(rooms) = rooms {
        recipe["rooms"]["count"] = json!([rooms, rooms + one_of(dice, &[0, 4])]);
    } else if dice.chance(0.3) {
        recipe["region"][0]["share"].take();
        recipe["region"][0]["rooms"]["count"] = json!([12, 15]);
    }
    let side = 38 * (rooms.unwrap_or(30) + 4 * count).isqrt();
    let map = [side + dice.between(0, side), side];
    for (key, side) in ["width", "height"].into_iter().zip(map) {
        recipe[key] = if dice.chance(0.4) { json!(side) } else { Value::Null };
    }
    if !recipe["start"].is_null() {
        recipe["start"] = json!(map.map(|side| dice.between(12, side - 13)));
    }
    for table in ["special", "terrain", "spawn"] {
        for table in recipe[table].as_array_mut().into_iter().flatten() {
            let is_free = table["role"] != "start" && table["prefabs"].as_array().is_none_or(Vec::is_empty);
            let is_tied = ["main_path", "farthest"].contains(&table["place"].as_str().unwrap_or_default());
            if is_free && !is_tied && table["size"].is_null() && table["count"] != 30 && dice.chance(0.3) {
                table["regions"] = json!([format!("r{}", dice.below(count as u32)), "r0"]);
            }
        }
    }
    recipe
}

fn region(index: i32, mood: Mood, dice: &mut Dice) -> Value {
    let mood = if mood == Mood::Wild { mood } else { Mood::Furnished };
    let mut own = recipes::random(one_of(dice, &LAYOUTS), mood, dice);
    let mut region = json!({ "name": format!("r{index}"), "layout": own["layout"].take() });
    if dice.chance(0.5) {
        region["share"] = json!(one_of(dice, &[0.1, 0.15]));
    }
    for (table, keys) in [
        ("rooms", &["size", "aspect", "shapes", "roughness"][..]),
        ("corridors", &["width", "loops", "min_loop", "junctions", "dead_ends"]),
    ] {
        for &key in keys.iter().filter(|_| dice.chance(0.7)) {
            region[table][key] = own[table][key].take();
        }
    }
    if region["layout"]["kind"] == "grid" && mood != Mood::Wild {
        // The recipe's pool is not drawn for cells.
        region["rooms"]["prefabs"] = json!([]);
        region["layout"]["cells"].take();
    }
    region
}
