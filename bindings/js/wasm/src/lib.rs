//! delvegen as one WebAssembly module, for the TypeScript in ../src alone.
//!
//! Layers cross as typed arrays, and all other values as JSON text.

mod dungeon;
mod fault;
mod formats;
mod generator;
mod panic;
mod player;
mod recipe;
mod tools;

/// Faster than the standard library's allocator for WebAssembly.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
