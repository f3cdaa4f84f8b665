//! The C header and the C# imports, from the C interface's source.

use std::error::Error;
use std::fs;
use std::path::Path;

pub fn c_header(root: &Path) -> Result<String, Box<dyn Error>> {
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(root.join("bindings/generate/cbindgen.toml"))?)
        .with_src(root.join("bindings/c/src/lib.rs"))
        .generate()?
        .write(&mut header);
    Ok(String::from_utf8(header)?)
}

pub fn csharp_imports(root: &Path) -> Result<String, Box<dyn Error>> {
    let entries = fs::read_dir(root.join("bindings/c/src"))?;
    let mut sources = entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    sources.sort();
    // csbindgen writes only to a file.
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("Imports.cs");
    sources
        .iter()
        .fold(csbindgen::Builder::new(), csbindgen::Builder::input_extern_file)
        .always_included_types(["DelvegenTile", "DelvegenAutotile"])
        .csharp_generate_const_filter(|name| name.starts_with("DELVEGEN_"))
        .csharp_namespace("Delvegen.Interop")
        .csharp_class_name("Imports")
        .csharp_dll_name("delvegen_c")
        .csharp_dll_name_if("UNITY_IOS && !UNITY_EDITOR", "__Internal")
        .generate_csharp_file(&file)?;
    Ok(fs::read_to_string(file)?)
}
