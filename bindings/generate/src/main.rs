//! Writes the bindings' generated files. Its test fails if one is out of date.

mod c;
mod csharp;
mod godot;
mod header;
mod manual;
mod model;
mod python;
mod text;
mod typescript;

use std::error::Error;
use std::fs;
use std::path::Path;

/// Calls `visit` with each file's path and its right text. The C interface's Rust comes before
/// the two files that are made by reading it.
fn for_each_file(mut visit: impl FnMut(&Path, &str) -> std::io::Result<()>) -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut file = |path: &str, text: String| visit(&root.join(path), &text);
    file("bindings/js/src/records.g.ts", typescript::types())?;
    file("bindings/js/src/lists.g.ts", typescript::list_getters())?;
    file("bindings/python/python/delvegen/_records.py", python::classes())?;
    file("bindings/python/src/records.g.rs", python::conversions())?;
    file("bindings/godot/src/records.g.rs", godot::classes())?;
    file("bindings/unity/package/Runtime/Library/Records.g.cs", csharp::classes())?;
    file("docs/records.md", manual::page())?;
    file("bindings/c/src/records.g.rs", c::structs())?;
    file("bindings/c/include/delvegen.h", header::c_header(&root)?)?;
    file("bindings/unity/package/Runtime/Library/Interop/Imports.g.cs", header::csharp_imports(&root)?)?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    // A file that is already right keeps its date, so that nothing is rebuilt for it.
    for_each_file(|path, text| if is_current(path, text) { Ok(()) } else { fs::write(path, text) })
}

fn is_current(path: &Path, text: &str) -> bool {
    fs::read_to_string(path).is_ok_and(|old| old == text)
}

#[test]
fn the_generated_files_are_current() {
    for_each_file(|path, text| {
        assert!(is_current(path, text), "{path:?} is stale: cargo run --manifest-path bindings/generate/Cargo.toml");
        Ok(())
    })
    .unwrap();
}
