//! `bindgen FOLDER FILE.wasm` does what `wasm-bindgen --target web` does. It builds much sooner than that tool,
//! and its version cannot drift from the library's.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (folder, file) = arguments.next().zip(arguments.next()).ok_or("usage: bindgen FOLDER FILE.wasm")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(file).web(true)?.typescript(true).omit_default_module_path(true);
    // A panic's message names its file and line, so the names of functions would only add to the download.
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
