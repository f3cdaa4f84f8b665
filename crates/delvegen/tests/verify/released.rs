//! Files saved with a released format open whole. Never edit the fixtures: add a migration instead.

use delvegen::{Dungeon, Generator, Recipe};
use serde_json::Value;

/// The path of the first value of `old` that `new` lacks. A later release may add keys.
fn lost(old: &Value, new: &Value) -> Option<String> {
    match old {
        Value::Object(table) => {
            table.iter().find_map(|(key, old)| lost(old, &new[key]).map(|path| format!(".{key}{path}")))
        }
        Value::Array(items) if new.as_array().is_some_and(|new| new.len() == items.len()) => items
            .iter()
            .enumerate()
            .find_map(|(index, old)| lost(old, &new[index]).map(|path| format!("[{index}]{path}"))),
        _ => (old != new).then(String::new),
    }
}

/// Opens each line, and gives the dungeons' layouts.
fn open_whole(lines: &str) -> Vec<&'static str> {
    let mut layouts = Vec::new();
    for line in lines.lines() {
        let dungeon = Dungeon::from_json(line).unwrap();
        dungeon.verify().unwrap();
        let mut old: Value = line.parse().unwrap();
        old["format"] = 2.into();
        assert_eq!(lost(&old, &dungeon.to_json().parse().unwrap()), None);
        Generator::new(dungeon.recipe().clone()).unwrap().generate(dungeon.seed()).unwrap();
        layouts.push(dungeon.recipe().layout.kind());
    }
    layouts
}

#[test]
fn dungeons_of_format_1_open_whole() {
    assert_eq!(open_whole(include_str!("../format-1/dungeons.jsonl")), ["bsp", "grid", "scatter", "caves", "graph"]);
}

#[test]
fn dungeons_of_format_2_open_whole() {
    assert_eq!(open_whole(include_str!("../format-2/dungeons.jsonl")), ["bsp", "graph", "flow"]);
    assert_eq!(open_whole(include_str!("../format-2/tomb.json")), ["scatter"]);
}

#[test]
fn a_recipe_of_format_1_opens_whole() {
    let text = include_str!("../format-1/recipe.toml");
    let recipe = Recipe::from_toml(text).unwrap();
    assert_eq!(lost(&toml::from_str(text).unwrap(), &recipe.to_json().parse().unwrap()), None);
    Generator::new(recipe).unwrap().generate(1).unwrap().verify().unwrap();
}
