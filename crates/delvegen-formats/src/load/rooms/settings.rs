//! The keys of a prefab that its map may set, as properties of its own.

use delvegen::Recipe;
use delvegen::recipe::Prefab;
use serde_json::{Value, json};

use super::drawn::words;
use crate::art::model::Property;

const KEYS: [&str; 8] = ["weight", "tags", "max", "levels", "depth", "rotate", "mirror", "pockets"];

/// Sets them over the table's, though tags add up. A value that does not suit may be meant for the game, so it only
/// gets a note.
pub(super) fn apply(properties: &[Property], prefab: &mut Prefab) -> Vec<String> {
    let mut notes = Vec::new();
    for Property { name, value, .. } in properties {
        let key = name.to_lowercase();
        if !KEYS.contains(&key.as_str()) || value == "" {
            continue;
        }
        let mut table = json!(prefab);
        table[&key] = match (key.as_str(), value) {
            ("tags", _) => tags(&prefab.tags, value),
            // An editor has no type for a range.
            (_, Value::String(text)) => serde_json::from_str(text).unwrap_or_else(|_| value.clone()),
            _ => value.clone(),
        };
        match Recipe::from_value(json!({ "prefab": [table] })) {
            Ok(mut recipe) => *prefab = recipe.prefab.remove(0),
            Err(error) => notes.push(format!("the property {name:?} is not used: {}", error.reason())),
        }
    }
    notes
}

fn tags(known: &[String], value: &Value) -> Value {
    let more = words(value).into_iter().filter(|tag| !known.contains(tag));
    known.iter().cloned().chain(more).collect()
}
