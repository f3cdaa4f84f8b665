//! Opening, checking and measuring, for src/tools.ts.

use delvegen::survey::{Conditions, Survey};
use delvegen::{Dungeon, Recipe};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::dungeon::NativeDungeon;
use crate::fault::Fault;
use crate::generator::NativeGenerator;
use crate::recipe::read_recipe;

#[wasm_bindgen]
pub fn load(json: &str) -> Result<NativeDungeon, Fault> {
    Dungeon::from_json(json).map(NativeDungeon::from).map_err(|error| Fault::in_text(&error, json))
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
impl NativeDungeon {
    pub fn metrics(&self) -> String {
        self.0.metrics().to_json()
    }

    pub fn violation(&self) -> String {
        let violation = self.0.verify().err().map(|violation| {
            json!({ "guarantee": violation.guarantee().name(), "message": violation.to_string(), "tile": violation.tile() })
        });
        crate::to_json(&violation)
    }
}

#[wasm_bindgen]
impl NativeGenerator {
    pub fn survey(&self, from: u64, to: u64) -> String {
        let mut survey = Survey::new(self.generator.recipe());
        for seed in from..to {
            survey.add(survey.sample(&self.generator, seed));
        }
        survey.report().to_json()
    }

    pub fn search(&self, conditions: Vec<String>, from: u64, to: u64, limit: usize) -> Result<Vec<u64>, Fault> {
        let wanted = Conditions::parse(conditions, self.generator.recipe())?;
        let is_wanted = |&seed: &u64| self.generator.generate(seed).is_ok_and(|dungeon| wanted.hold(&dungeon));
        Ok((from..to).filter(is_wanted).take(limit).collect())
    }
}
