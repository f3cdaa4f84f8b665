//! Recipes, which JavaScript holds as JSON text.

use delvegen::Recipe;
use delvegen::recipe::{Override, PRESETS};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::to_json;

/// The user never saw this text, so its errors have keys and no location.
pub fn read_recipe(json: &str) -> Result<Recipe, Fault> {
    Ok(Recipe::from_value(serde_json::from_str(json)?)?)
}

/// Lists `[name, summary, toml]`.
#[wasm_bindgen]
pub fn presets() -> String {
    to_json(&Vec::from_iter(PRESETS.iter().map(|preset| [preset.name, preset.summary(), preset.toml])))
}

#[wasm_bindgen]
pub fn preset(name: &str) -> Result<String, Fault> {
    Ok(to_json(&Recipe::preset(name)?))
}

#[wasm_bindgen]
pub fn parse_recipe(text: &str) -> Result<String, Fault> {
    Ok(to_json(&Recipe::parse(text).map_err(|error| Fault::in_text(&error, text))?))
}

#[wasm_bindgen]
pub fn check_recipe(json: &str) -> Result<String, Fault> {
    Ok(to_json(&read_recipe(json)?))
}

/// `overrides` lists each as `key=value` or as `[key, value]`.
#[wasm_bindgen]
pub fn override_recipe(json: &str, overrides: &str) -> Result<String, Fault> {
    let (mut recipe, mut changes) = (read_recipe(json)?, Vec::new());
    for entry in serde_json::from_str::<Value>(overrides)?.as_array().into_iter().flatten() {
        changes.push(match entry.as_str() {
            Some(line) => line.parse()?,
            None => Override::new(entry[0].as_str().unwrap_or_default(), entry[1].clone()),
        });
    }
    recipe.set_all(changes)?;
    check_recipe(&to_json(&recipe))
}
