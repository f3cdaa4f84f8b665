//! delvegen as one WebAssembly module, for the TypeScript in ../src alone.
//!
//! Layers cross as typed arrays, and all other values as JSON text.

mod dungeon;
mod fault;
mod formats;
mod generator;
mod panic;
mod recipe;
mod tools;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
