//! Seeded random recipes.

use delvegen::Dice;
use serde_json::{Value, json};

/// How much a recipe asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    /// Rooms and corridors only, with space to spare.
    Bare,
    /// Everything on, some of it at hostile settings, with space to spare.
    Furnished,
    /// The same with every kind of key and gate.
    Gated,
    /// Furnished or gated, with a pool of random prefabs that each have their own places.
    Pooled,
    /// Anything at all, whether or not it can fit.
    Wild,
}

pub fn one_of<T: Copy>(dice: &mut Dice, values: &[T]) -> T {
    *dice.pick(values).unwrap()
}

pub fn random(layout: &str, mood: Mood, dice: &mut Dice) -> Value {
    if layout == "regions" {
        return crate::region_recipes::random(mood, dice);
    }
    if mood == Mood::Pooled {
        let mut recipe = random(layout, one_of(dice, &[Mood::Furnished, Mood::Gated]), dice);
        crate::pool_recipes::add_pool(&mut recipe, mood, dice);
        let specials = recipe["special"].as_array_mut().into_iter().flatten();
        specials.filter(|special| special["prefabs"][0].is_string()).for_each(|special| special["size"] = Value::Null);
        return recipe;
    }
    let mut recipe = json!({
        "level": dice.between(1, 8),
        "layout": { "kind": layout },
        "corridors": { "width": one_of(dice, &[1, 1, 1, 2, 3, 4, 5]), "loops": one_of(dice, &[0.0, 0.15, 0.15, 0.4, 1.0, 10.0]) },
    });
    if dice.chance(0.5) {
        recipe["rooms"]["shapes"] = json!({ "rectangle": dice.below(4), "round": 1, "l": 1, "cross": 1, "polygon": 1 });
        recipe["rooms"]["roughness"] = json!(one_of(dice, &[0.0, 0.0, 0.3, 1.0]));
    }
    if mood == Mood::Wild {
        squeeze(&mut recipe, layout, dice);
    } else {
        spread(&mut recipe, layout, mood, dice);
    }
    if mood != Mood::Bare && (mood != Mood::Wild || dice.chance(0.5)) {
        furnish(&mut recipe, dice);
    }
    if mood == Mood::Gated || (mood == Mood::Wild && dice.chance(0.3)) {
        crate::gate_recipes::add_gates(&mut recipe, mood, dice);
    }
    if layout == "graph" {
        crate::graph_recipes::add_graph(&mut recipe, mood, dice);
    }
    if layout == "flow" {
        crate::flow_recipes::add_flow(&mut recipe, mood, dice);
    }
    if mood == Mood::Wild && dice.chance(0.3) {
        crate::pool_recipes::add_pool(&mut recipe, mood, dice);
    }
    // These rolls are apart from the others, which they would otherwise move.
    let own = &mut Dice::new(dice.clone().bits());
    if own.chance(0.25) {
        recipe["corridors"]["min_loop"] = json!(one_of(own, &[3, 4, 5, 6, 9, 32]));
    }
    if own.chance(0.4) {
        recipe["corridors"]["junctions"] = json!(one_of(own, &[0.1, 0.3, 0.5, 1.0]));
    }
    if own.chance(0.3) {
        recipe["corridors"]["dead_ends"] = one_of(own, &[[1, 1], [0, 8], [200, 200]]).into();
    }
    if layout == "maze" && own.chance(0.7) {
        recipe["layout"]["windiness"] = json!(one_of(own, &[0.0, 0.5, 1.0]));
        recipe["layout"]["dead_ends"] = json!(one_of(own, &[0.0, 0.0, 0.3, 1.0]));
    }
    if let Some(specials) = recipe.get_mut("special").and_then(Value::as_array_mut) {
        let plain = specials.iter_mut().filter(|special| special["prefabs"].as_array().is_none_or(Vec::is_empty));
        for special in plain.take(2) {
            special["size"] = one_of(own, &[None, None, None, Some([6, 8]), Some([9, 9]), Some([10, 14])]).into();
        }
    }
    recipe
}

/// Sizes and counts that plainly fit.
fn spread(recipe: &mut Value, layout: &str, mood: Mood, dice: &mut Dice) {
    let (width, is_bare) = (recipe["corridors"]["width"].as_i64().unwrap() as i32, mood == Mood::Bare);
    let count =
        if is_bare { one_of(dice, &[1, 2, 3, 5, 12, 12, 30, 120]) } else { one_of(dice, &[14, 16, 20, 30, 80]) };
    let count = if mood == Mood::Gated { count.max(24) } else { count };
    let has_count = dice.chance(0.6);
    if has_count {
        recipe["rooms"]["count"] = if dice.chance(0.8) { json!(count) } else { json!([count, count + 4]) };
    }
    let mut map = None;
    if matches!(layout, "bsp" | "caves" | "maze") || (has_count && dice.chance(0.25)) {
        let pitch = if layout == "grid" || layout == "flow" { 28 } else { 17 + 2 * width };
        let rows = if is_bare { one_of(dice, &[1, 2, 3, 6]) } else { one_of(dice, &[3, 4, 6]) };
        let sides = [(count + 4 + rows) / rows * pitch + dice.between(2, 12), rows * pitch + dice.between(2, 12)];
        let sides = if dice.chance(0.3) { [sides[1], sides[0]] } else { sides };
        (recipe["width"], recipe["height"]) = (json!(sides[0]), json!(sides[1]));
        map = Some(sides);
    }
    if dice.chance(0.25) {
        let [x, y] = map.unwrap_or([200, 120]).map(|side| dice.between(5, side - 6));
        recipe["start"] = json!([x, y]);
    }
    match layout {
        "bsp" if dice.chance(0.5) => {
            recipe["layout"]["padding"] = json!(dice.between(0, 3));
            recipe["layout"]["leaf_size"] = json!([dice.between(10, 14), dice.between(20, 30)]);
            recipe["rooms"]["size"] = json!([dice.between(if is_bare { 2 } else { 4 }, 6), dice.between(10, 24)]);
            recipe["rooms"]["aspect"] = one_of(dice, &[[1.0, 1.0], [1.0, 7.0], [1.2, 1.8]]).into();
        }
        "caves" if dice.chance(0.6) => {
            recipe["layout"]["fill"] = json!(one_of(dice, &[0.0, 0.3, 0.45, if is_bare { 1.0 } else { 0.45 }]));
            recipe["layout"]["smoothing"] = json!(one_of(dice, &[0, 1, 4, 12]));
            recipe["layout"]["chamber_size"] = json!(dice.between(14, 22));
        }
        "accretion" if dice.chance(0.6) => {
            recipe["layout"]["caverns"] = json!(one_of(dice, &[0.0, 0.3, 0.6, 1.0]));
            recipe["layout"]["hallways"] = json!(one_of(dice, &[0.0, 0.3, 1.0]));
            recipe["layout"]["cavern_size"] = json!(dice.between(12, 50));
            recipe["rooms"]["size"] = json!([dice.between(if is_bare { 2 } else { 4 }, 6), dice.between(10, 18)]);
        }
        "grid" => {
            recipe["layout"]["skip_chance"] = json!(one_of(dice, &[0.0, 0.5, 0.5, 0.9, 1.0]));
            recipe["layout"]["large_rooms"] = json!(one_of(dice, &[0.0, 0.2, 0.2, 1.0]));
            if is_bare && dice.chance(0.5) {
                recipe["layout"]["cell_size"] = json!([dice.between(width + 2, 14), dice.between(width + 2, 10)]);
            }
            if has_count && count <= 30 && map.is_none() && dice.chance(0.3) {
                recipe["layout"]["cells"] = json!([9, 10]);
            }
        }
        "maze" if dice.chance(0.5) => {
            recipe["rooms"]["size"] = json!([dice.between(if is_bare { 2 } else { 4 }, 6), dice.between(8, 16)]);
        }
        "scatter" if dice.chance(0.5) => {
            recipe["layout"]["gap"] = json!(dice.between(1, 6));
            recipe["rooms"]["size"] = json!([dice.between(if is_bare { 2 } else { 4 }, 6), dice.between(10, 18)]);
        }
        _ => {}
    }
}

/// Sizes and counts with no thought for whether they fit.
fn squeeze(recipe: &mut Value, layout: &str, dice: &mut Dice) {
    let mut maybe = |path: &[&str], chance: f64, value: &dyn Fn(&mut Dice) -> Value| {
        if dice.chance(chance) {
            *path.iter().fold(&mut *recipe, |table, key| &mut table[*key]) = value(dice);
        }
    };
    let range = |low: i32, high: i32| {
        move |dice: &mut Dice| {
            let first = dice.between(low, high);
            if dice.chance(0.4) { json!(first) } else { json!([first, dice.between(first, high)]) }
        }
    };
    let side = |dice: &mut Dice| range(3, one_of(dice, &[12, 40, 100, 200]))(dice);
    maybe(&["width"], 0.6, &side);
    maybe(&["height"], 0.6, &side);
    maybe(&["start"], 0.2, &|dice| json!([dice.between(0, 30), dice.between(0, 20)]));
    maybe(&["rooms", "count"], 0.6, &|dice| range(1, one_of(dice, &[3, 12, 40]))(dice));
    maybe(&["rooms", "size"], 0.4, &range(1, 14));
    maybe(&["rooms", "aspect"], 0.2, &range(1, 4));
    match layout {
        "bsp" => {
            maybe(&["layout", "padding"], 0.4, &|dice| json!(dice.below(5)));
            maybe(&["layout", "leaf_size"], 0.4, &range(3, 30));
        }
        "grid" => {
            maybe(&["layout", "cells"], 0.4, &|dice| json!([dice.between(1, 10), dice.between(1, 10)]));
            maybe(&["layout", "cell_size"], 0.5, &|dice| json!([dice.between(1, 16), dice.between(1, 12)]));
            maybe(&["layout", "large_rooms"], 0.5, &|dice| json!(dice.unit()));
        }
        "caves" => {
            maybe(&["layout", "fill"], 0.5, &|dice| json!(dice.unit()));
            maybe(&["layout", "chamber_size"], 0.5, &|dice| json!(dice.between(4, 40)));
        }
        "accretion" => {
            maybe(&["layout", "caverns"], 0.5, &|dice| json!(dice.unit()));
            maybe(&["layout", "cavern_size"], 0.5, &|dice| json!(dice.between(12, 256)));
            maybe(&["layout", "hallways"], 0.5, &|dice| json!(dice.unit()));
        }
        "scatter" => maybe(&["layout", "gap"], 0.6, &|dice| json!(dice.between(1, 12))),
        _ => {}
    }
}

fn furnish(recipe: &mut Value, dice: &mut Dice) {
    let has_prefabs = dice.chance(0.5);
    let roles = [
        ("boss", "farthest", 1, ["throne_room", "ritual_circle"]),
        ("treasure", "dead_end", dice.between(1, 2), ["vault", "strongroom"]),
        ("shop", one_of(dice, &["dead_end", "anywhere"]), 1, ["market", "stall"]),
        ("quest", "main_path", 1, ["study", "shrine"]),
        ("secret", "hidden", dice.between(1, 2), ["cache", "hidden_spring"]),
    ];
    let mut specials = Vec::new();
    for (role, place, count, prefabs) in roles {
        if dice.chance(0.8) {
            let prefabs = if has_prefabs && dice.chance(0.7) { &prefabs[..] } else { &[] };
            specials.push(json!({ "role": role, "place": place, "count": count, "prefabs": prefabs }));
        }
    }
    recipe["special"] = json!(specials);
    if has_prefabs && dice.chance(0.6) {
        recipe["rooms"]["prefabs"] = json!(["crossing", "storeroom", "guard_post", "pillared_hall", "cell_pond"]);
        recipe["rooms"]["prefab_share"] = json!(one_of(dice, &[0.3, 1.0]));
    }
    recipe["locks"] = json!({ "count": one_of(dice, &[0, 1, 2, 3, 8]) });
    recipe["terrain"] = json!([
        { "name": "lava", "coverage": one_of(dice, &[0.05, 0.3]), "blocks": true },
        { "name": "grass", "coverage": 0.15, "scale": 5 },
        { "name": "carpet", "coverage": 0.1, "pattern": "carpet" },
    ]);
    recipe["spawn"] = json!([
        { "kind": "chest", "count": one_of(dice, &[3, 30]), "blocks": true, "place": one_of(dice, &["anywhere", "wall"]) },
        { "kind": "monster", "per_room": [0, 2], "spacing": 2 },
    ]);
}
