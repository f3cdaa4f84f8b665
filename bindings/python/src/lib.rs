//! `delvegen._native`: carries data between the core and the Python package beside it, which has the public API.

mod dungeon;
mod error;
mod export;
mod generator;
mod player;
mod records;
mod values;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        dungeon::Dungeon,
        export::{Tileset, check_replaceable, companion_to_save, contact_sheet, export, format_of},
        generator::{Generator, Recipe, Survey},
        player::Player,
    };

    #[pymodule_export]
    const VERSION: &str = delvegen::VERSION;

    #[pyfunction]
    fn presets() -> Vec<(&'static str, &'static str)> {
        delvegen::recipe::PRESETS.iter().map(|preset| (preset.name, preset.toml)).collect()
    }

    #[pyfunction]
    fn decode_text(data: &[u8]) -> crate::error::Result<String> {
        Ok(delvegen_formats::decode_text(data)?)
    }

    #[pyfunction]
    fn schema() -> String {
        delvegen::Recipe::schema().to_string()
    }
}
