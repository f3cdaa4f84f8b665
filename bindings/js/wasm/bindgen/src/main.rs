//! `bindgen FOLDER FILE.wasm...` does what `wasm-bindgen --target web` does. It builds much sooner than that tool,
//! and its version cannot drift from the library's.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().ok_or("usage: bindgen FOLDER FILE.wasm...")?;
    for file in arguments {
        Bindgen::new().input_path(file).web(true)?.typescript(true).omit_default_module_path(true).generate(&folder)?;
    }
    Ok(())
}
