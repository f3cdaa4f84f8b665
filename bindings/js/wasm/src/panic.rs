//! Keeps the message of a panic. By itself, WebAssembly would only report "unreachable".

use std::cell::Cell;

use wasm_bindgen::prelude::*;

thread_local! {
    static MESSAGE: Cell<Option<String>> = const { Cell::new(None) };
}

#[wasm_bindgen(start)]
fn keep_panics() {
    std::panic::set_hook(Box::new(|panic| MESSAGE.set(Some(panic.to_string()))));
}

/// What the last panic said, and where it was.
#[wasm_bindgen]
pub fn take_panic() -> Option<String> {
    MESSAGE.take()
}
