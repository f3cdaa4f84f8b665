//! Generating.

use delvegen::{Error, Generator};
use wasm_bindgen::prelude::*;

use crate::dungeon::NativeDungeon;
use crate::fault::{Fault, warnings};
use crate::recipe::read_recipe;
use crate::to_json;

#[wasm_bindgen]
pub fn seed_from_text(text: &str) -> Result<u64, Fault> {
    Ok(delvegen::seed_from_text(text)?)
}

#[wasm_bindgen]
pub struct NativeGenerator {
    pub(crate) generator: Generator,
    /// The text that the user wrote the recipe in, for messages to point into. Empty if there is none.
    source: String,
}

#[wasm_bindgen]
impl NativeGenerator {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, source: String) -> Result<Self, Fault> {
        let generator = Generator::new(read_recipe(json)?).map_err(|error| located(error, &source))?;
        Ok(Self { generator, source })
    }

    pub fn recipe(&self) -> String {
        to_json(self.generator.recipe())
    }

    pub fn warnings(&self) -> String {
        warnings(self.generator.warnings(), &self.source).to_string()
    }

    pub fn generate(&self, seed: u64) -> Result<NativeDungeon, Fault> {
        self.generator.generate(seed).map(NativeDungeon::from).map_err(|error| located(error, &self.source))
    }
}

fn located(error: Error, source: &str) -> Fault {
    Fault::in_text(&error.locate(source), source)
}
