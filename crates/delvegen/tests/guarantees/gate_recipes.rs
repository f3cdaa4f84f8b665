//! Gives seeded random recipes every kind of key and gate.

use delvegen::Dice;
use serde_json::{Value, json};

use crate::recipes::{Mood, one_of};

pub fn push(list: &mut Value, item: Value) {
    if list.is_null() {
        *list = json!([]);
    }
    list.as_array_mut().unwrap().push(item);
}

/// Asks the generator for gates. Unless it is wild, the recipe is one that was furnished and has rooms to spare.
pub fn add_gates(recipe: &mut Value, mood: Mood, dice: &mut Dice) {
    let is_graph = recipe["layout"]["kind"] == "graph";
    // A graph has only the dead ends and the links with no way around that its recipe gave it.
    let most = if mood == Mood::Wild {
        6
    } else if is_graph {
        1
    } else {
        3
    };
    recipe["locks"] = json!({ "count": dice.between(0, most.min(2)) });
    let mut keys = vec![
        json!({ "name": "small", "kind": "spent", "locks": dice.between(0, most), "style": "iron" }),
        json!({ "name": "big", "locks": [0, 1], "entity": "big_key" }),
        json!({ "name": "sluice", "kind": "switch", "locks": [0, most], "style": "portcullis" }),
        json!({ "name": "bomb", "found": "carried", "kind": one_of(dice, &["kept", "spent"]), "locks": [0, 1] }),
        json!({ "name": "pick", "found": "carried", "kind": "spent", "count": 1, "locks": [0, 2] }),
        json!({ "name": "coin", "found": "elsewhere", "kind": one_of(dice, &["kept", "spent"]), "locks": [0, 1] }),
    ];
    if dice.chance(0.3) {
        (keys[1]["roles"], keys[0]["avoid"]) = (json!(["normal"]), json!(["start"]));
    }
    if mood == Mood::Wild && dice.chance(0.2) {
        recipe["locks"][one_of(dice, &["roles", "avoid"])] = json!([one_of(dice, &["start", "normal"])]);
    }
    recipe["key"] = json!(keys);
    for special in recipe.get_mut("special").and_then(Value::as_array_mut).into_iter().flatten() {
        let locks: &[&str] = match special["place"].as_str() {
            _ if mood == Mood::Wild && dice.chance(0.1) => &["coin", "small"],
            Some("hidden") => &[],
            Some("main_path") if is_graph => &[],
            Some("farthest" | "main_path") => &["big", "small", "sluice"],
            _ => &["small", "coin", "pick", "bomb", "gold"],
        };
        if let Some(&lock) = dice.pick(locks).filter(|_| dice.chance(0.5)) {
            special["lock"] = json!(lock);
        }
        if dice.chance(0.3) {
            special["style"] = json!("carved");
        }
    }
    if dice.chance(0.6) {
        let mut pit =
            json!({ "name": "pit", "blocks": true, "crossed_with": "hookshot", "coverage": one_of(dice, &[0.0, 0.1]) });
        let has_plain_rooms = recipe.pointer("/rooms/prefab_share") != Some(&json!(1.0));
        if !is_graph || mood == Mood::Wild {
            pit["crossings"] = json!(if has_plain_rooms { dice.between(1, 2) } else { 0 });
        }
        push(&mut recipe["terrain"], pit);
    }
    for way in ["shortcuts", "one_way"] {
        let count = dice.between(0, most.min(2));
        recipe["locks"][way] = if is_graph && mood != Mood::Wild { json!([0, 8]) } else { json!(count) };
    }
    if dice.chance(0.3) {
        recipe["doors"] = json!({ "styles": ["oak", "curtain"] });
    }
    if dice.chance(0.4) {
        recipe["movement"] = json!("eight_way");
    }
}

/// Gives the links of a graph's first `rooms` rooms gates of the designer's own, and makes it vary.
///
/// Its first `rooms - 1` links are a tree that leads away from the start. Unless the recipe is wild, nothing leads one way
/// along that tree, and the generator places all keys, so the graph can be made safe.
pub fn design_gates(recipe: &mut Value, rooms: usize, cycles: usize, mood: Mood, dice: &mut Dice) {
    let is_wild = mood == Mood::Wild;
    let has_pit =
        recipe["terrain"].as_array().is_some_and(|terrain| terrain.iter().any(|terrain| terrain["name"] == "pit"));
    let has_plain_rooms = recipe.pointer("/rooms/prefab_share") != Some(&json!(1.0));
    let layout = &mut recipe["layout"];
    let links = layout["links"].as_array().unwrap().clone();
    let mut ways = 0;
    for (index, link) in links.iter().enumerate().take(rooms - 1 + cycles) {
        let mut door = json!({ "between": link });
        match dice.below(10) {
            0 | 1 => {
                (door["kind"], door["key"]) =
                    (json!("locked"), json!(one_of(dice, &["small", "small", "big", "sluice", "bomb"])))
            }
            2 if is_wild => {
                (door["kind"], door["key"]) = (json!("locked"), json!(one_of(dice, &["coin", "pick", "odd"])))
            }
            3 if has_pit && has_plain_rooms => door["terrain"] = json!("pit"),
            4 => (door["kind"], door["style"]) = (json!("closed"), json!("shutter")),
            _ => {}
        }
        if door.get("terrain").is_none() && dice.chance(0.08) {
            door["warp"] = json!(true);
        }
        if ways < 4
            && dice.chance(if index >= rooms - 1 {
                0.5
            } else if is_wild {
                0.05
            } else {
                0.0
            })
        {
            (door["way"], ways) = (json!(one_of(dice, &["one_way", "shortcut"])), ways + 1);
            if dice.chance(0.5) {
                door["between"] = json!([link[1], link[0]]);
            }
        }
        if door.as_object().unwrap().len() > 1 {
            push(&mut layout["door"], door);
        }
    }
    // Where these keys lock every way out of the start, they need another room to lie in.
    let at_start = |link: &Value| link.as_array().unwrap().contains(&json!(crate::graph_recipes::name(0)));
    let is_barred = |door: &&Value| {
        let leads_in = door.get("way").is_some() && door["between"][1] == crate::graph_recipes::name(0);
        leads_in || at_start(&door["between"]) && (door["key"] == "small" || door["key"] == "big")
    };
    let barred = layout["door"].as_array().unwrap().iter().filter(is_barred).count();
    if !is_wild && barred == links.iter().filter(|link| at_start(link)).count() {
        push(&mut layout["links"], json!([crate::graph_recipes::name(0), "lobby"]));
        push(&mut layout["node"], json!({ "name": "lobby", "role": "normal" }));
    }
    if is_wild {
        for room in 1..rooms {
            if dice.chance(0.15) {
                let name = crate::graph_recipes::name(room);
                push(
                    &mut layout["node"],
                    json!({ "name": name, "holds": [one_of(dice, &["small", "small", "big", "sluice"])] }),
                );
            }
        }
    }
    if dice.chance(0.5) {
        vary(recipe, rooms);
    }
}

/// Lengthens the way to the exit, hangs optional rooms from the start, and gives those two forms.
fn vary(recipe: &mut Value, rooms: usize) {
    let (start, tail) = (crate::graph_recipes::name(0), crate::graph_recipes::name(rooms + 4));
    let layout = &mut recipe["layout"];
    push(&mut layout["node"], json!({ "name": tail, "repeat": [1, 4] }));
    push(&mut layout["node"], json!({ "name": "closet", "chance": 0.5 }));
    layout["alternative"] = json!([
        { "door": [{ "between": [start, "closet"], "kind": "locked", "key": "small" }] },
        { "weight": 2, "links": [["closet", "cellar"]], "door": [{ "between": [start, "closet"], "warp": true }],
          "node": [{ "name": "cellar", "chance": 0.7, "repeat": [1, 2] }] },
    ]);
    push(&mut recipe["special"], json!({ "role": "shrine", "count": [1, 2], "beside": ["normal"] }));
}
