//! For src/tools.ts alone. This module has its own memory, so recipes and dungeons arrive as their JSON.

use delvegen::survey::{Conditions, Survey};
use delvegen::{Dungeon, Generator, Recipe};
use delvegen_js_dungeon::NativeDungeon;
use delvegen_js_fault::{Fault, read_recipe};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn load(json: &str) -> Result<NativeDungeon, Fault> {
    Dungeon::from_json(json).map(NativeDungeon::from).map_err(|error| Fault::in_text(&error, json))
}

#[wasm_bindgen]
pub fn metrics(dungeon: &str) -> Result<String, Fault> {
    Ok(Dungeon::from_json(dungeon)?.metrics().to_json())
}

#[wasm_bindgen]
pub fn violation(dungeon: &str) -> Result<Option<String>, Fault> {
    Ok(Dungeon::from_json(dungeon)?.verify().err().map(|violation| {
        let (guarantee, tile) = (violation.guarantee().name(), violation.tile());
        json!({ "guarantee": guarantee, "message": violation.to_string(), "tile": tile }).to_string()
    }))
}

#[wasm_bindgen]
pub fn schema() -> String {
    Recipe::schema().to_string()
}

#[wasm_bindgen]
pub fn recipe_to_toml(recipe: &str) -> Result<String, Fault> {
    Ok(read_recipe(recipe)?.to_toml())
}

#[wasm_bindgen]
pub fn survey(recipe: &str, from: u64, to: u64) -> Result<String, Fault> {
    let generator = Generator::new(read_recipe(recipe)?)?;
    let mut survey = Survey::new(generator.recipe());
    (from..to).for_each(|seed| survey.add(survey.sample(&generator, seed)));
    Ok(survey.report().to_json())
}

#[wasm_bindgen]
pub fn search(recipe: &str, conditions: Vec<String>, from: u64, to: u64, limit: usize) -> Result<Vec<u64>, Fault> {
    let generator = Generator::new(read_recipe(recipe)?)?;
    let wanted = Conditions::parse(conditions, generator.recipe())?;
    let is_wanted = |&seed: &u64| generator.generate(seed).is_ok_and(|dungeon| wanted.hold(&dungeon));
    Ok((from..to).filter(is_wanted).take(limit).collect())
}
