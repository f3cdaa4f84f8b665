//! Recipes, which JavaScript holds as JSON text.

use delvegen::Recipe;
use delvegen::recipe::{PRESETS, Preset};
use delvegen_js_fault::Fault;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn presets() -> String {
    let describe = |preset: &Preset| json!({ "name": preset.name, "summary": preset.summary(), "toml": preset.toml });
    Value::from_iter(PRESETS.iter().map(describe)).to_string()
}

#[wasm_bindgen]
pub fn schema() -> String {
    Recipe::schema().to_string()
}

#[wasm_bindgen]
pub fn preset(name: &str) -> Result<String, Fault> {
    Ok(Recipe::preset(name)?.to_json())
}

#[wasm_bindgen]
pub fn parse_recipe(text: &str) -> Result<String, Fault> {
    Ok(Recipe::parse(text).map_err(|error| Fault::in_text(&error, text))?.to_json())
}

#[wasm_bindgen]
pub fn check_recipe(json: &str) -> Result<String, Fault> {
    Ok(read(json)?.to_json())
}

/// `overrides` lists `[key, value, whether the value is TOML text]`.
#[wasm_bindgen]
pub fn override_recipe(json: &str, overrides: &str) -> Result<String, Fault> {
    let mut recipe = read(json)?;
    for entry in serde_json::from_str::<Value>(overrides)?.as_array().into_iter().flatten() {
        let key = entry[0].as_str().unwrap_or_default();
        match entry[1].as_str().filter(|_| entry[2] == true) {
            Some(text) => recipe.set(key, text)?,
            None => recipe.set_value(key, entry[1].clone())?,
        }
    }
    check_recipe(&recipe.to_json())
}

#[wasm_bindgen]
pub fn recipe_to_toml(json: &str) -> Result<String, Fault> {
    Ok(read(json)?.to_toml())
}

/// The user never saw this text, so its errors have keys and no location.
pub fn read(json: &str) -> Result<Recipe, Fault> {
    Ok(Recipe::from_value(serde_json::from_str(json)?)?)
}
