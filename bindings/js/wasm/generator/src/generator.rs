//! Generating.

use delvegen::{Error, Generator};
use delvegen_js_dungeon::NativeDungeon;
use delvegen_js_fault::{Fault, read_recipe, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn seed_from_text(text: &str) -> Result<u64, Fault> {
    Ok(delvegen::seed_from_text(text)?)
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
        let generator = Generator::new(read_recipe(json)?).map_err(|error| located(error, source.as_deref()))?;
        Ok(Self { generator, source })
    }

    pub fn recipe(&self) -> String {
        to_json(self.generator.recipe())
    }

    pub fn generate(&self, seed: u64) -> Result<NativeDungeon, Fault> {
        self.generator.generate(seed).map(NativeDungeon::from).map_err(|error| located(error, self.source.as_deref()))
    }
}

fn located(error: Error, source: Option<&str>) -> Fault {
    match source {
        Some(text) => Fault::in_text(&error.locate(text), text),
        None => error.into(),
    }
}
