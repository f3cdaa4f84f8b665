//! Generating, surveying and searching.

use delvegen::survey::{Conditions, Survey};
use delvegen::{Error, Generator};
use delvegen_js_fault::Fault;
use wasm_bindgen::prelude::*;

use crate::dungeon::NativeDungeon;
use crate::recipe;

#[wasm_bindgen]
pub fn seed_from_text(text: &str) -> u64 {
    delvegen::seed_from_text(text)
}

#[wasm_bindgen]
pub struct NativeGenerator {
    generator: Generator,
    /// The text that the user wrote the recipe in, if any, for errors to point into.
    source: Option<String>,
}

#[wasm_bindgen]
impl NativeGenerator {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, source: Option<String>) -> Result<Self, Fault> {
        let generator = Generator::new(recipe::read(json)?).map_err(|error| located(error, source.as_deref()))?;
        Ok(Self { generator, source })
    }

    pub fn recipe(&self) -> String {
        self.generator.recipe().to_json()
    }

    pub fn generate(&self, seed: u64) -> Result<NativeDungeon, Fault> {
        self.generator.generate(seed).map(NativeDungeon).map_err(|error| located(error, self.source.as_deref()))
    }

    pub fn survey(&self, from: u64, to: u64) -> String {
        let mut survey = Survey::new(self.generator.recipe());
        (from..to).for_each(|seed| survey.add(survey.sample(&self.generator, seed)));
        survey.report().to_json()
    }

    pub fn search(&self, conditions: Vec<String>, from: u64, to: u64, limit: usize) -> Result<Vec<u64>, Fault> {
        let wanted = Conditions::parse(conditions, self.generator.recipe())?;
        let is_wanted = |&seed: &u64| self.generator.generate(seed).is_ok_and(|dungeon| wanted.hold(&dungeon));
        Ok((from..to).filter(is_wanted).take(limit).collect())
    }
}

fn located(error: Error, source: Option<&str>) -> Fault {
    match source {
        Some(text) => Fault::in_text(&error.locate(text), text),
        None => error.into(),
    }
}
