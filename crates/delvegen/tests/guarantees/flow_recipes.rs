//! Gives seeded random flows their settings, and patterns of their own.

use delvegen::{Dice, Generator, Recipe};
use serde_json::{Value, json};

use crate::recipes::{Mood, one_of};

pub fn add_flow(recipe: &mut Value, mood: Mood, dice: &mut Dice) {
    let width = recipe["corridors"]["width"].as_i64().unwrap() as i32;
    recipe["layout"]["nesting"] = json!(one_of(dice, &[0.0, 0.3, 0.3, 0.6, 1.0]));
    if dice.chance(0.4) {
        let is_small = mood == Mood::Bare || (mood == Mood::Wild && dice.chance(0.5));
        let small = [dice.between(width + 2, 14), dice.between(width + 2, 10)];
        recipe["layout"]["cell_size"] = json!(if is_small { small } else { [13, 7] });
    } else if mood != Mood::Wild && dice.chance(0.4) {
        recipe["rooms"]["size"] =
            json!([dice.between(if mood == Mood::Bare { 2 } else { 5 }, 6), dice.between(12, 18)]);
        recipe["rooms"]["aspect"] = one_of(dice, &[[1.0, 1.0], [1.0, 7.0], [1.2, 1.8]]).into();
    }
    if dice.chance(0.2) {
        recipe["layout"]["library"] = json!(false);
        recipe["layout"]["weights"] = json!({ one_of(dice, &["hub", "blocked_retreat", "drop", "bypass"]): 1 });
    }
    if dice.chance(0.4) {
        // Most random patterns are refused. Those that are not must be safe in any company.
        let is_accepted = |pattern: &Value| {
            let alone =
                json!({ "key": recipe["key"], "layout": { "kind": "flow", "library": false, "pattern": [pattern] } });
            mood == Mood::Wild || Recipe::from_value(alone).and_then(Generator::new).is_ok()
        };
        let has_tables = recipe["key"].is_array();
        let pattern = (0..20).map(|_| pattern(has_tables, dice)).find(is_accepted);
        recipe["layout"]["pattern"] = Value::from_iter(pattern);
    }
}

/// A ring with side rooms, and gates and keys anywhere.
fn pattern(has_tables: bool, dice: &mut Dice) -> Value {
    let (ring, name) = (one_of(dice, &[4, 4, 6]), |room: i32| format!("r{room}"));
    let rooms = ring + dice.between(0, 3);
    let mut links: Vec<[i32; 2]> = (0..ring).map(|room| [room, (room + 1) % ring]).collect();
    links.extend((ring..rooms).map(|room| [dice.between(0, room - 1), room]));
    let mut nodes: Vec<Value> = (0..rooms).map(|room| json!({ "name": name(room), "holds": [] })).collect();
    let keys: &[&str] = if has_tables { &["a", "a", "b", "small", "sluice", "coin"] } else { &["a", "a", "b"] };
    let mut doors = Vec::new();
    for (index, link) in links.iter().enumerate() {
        let mut door = json!({ "between": link.map(name) });
        match dice.below(10) {
            0..=2 => {
                let key = one_of(dice, keys);
                (door["kind"], door["key"]) = (json!("locked"), json!(key));
                if key != "coin" && dice.chance(0.8) {
                    nodes[dice.below(rooms as u32) as usize]["holds"].as_array_mut().unwrap().push(json!(key));
                }
            }
            3 | 4 if index < ring as usize => door["way"] = json!(one_of(dice, &["one_way", "shortcut"])),
            5 if dice.chance(0.5) => door["kind"] = json!("secret"),
            _ => continue,
        }
        doors.push(door);
    }
    for (key, value, chance) in
        [("exit", json!(true), 0.8), ("repeat", json!([1, 3]), 0.5), ("chance", json!(0.5), 0.3)]
    {
        if dice.chance(chance) {
            nodes[dice.between(1, rooms - 1) as usize][key] = value;
        }
    }
    let links = Vec::from_iter(links.into_iter().map(|link| link.map(name)));
    json!({ "name": "own", "weight": 20, "links": links, "node": nodes, "door": doors })
}
