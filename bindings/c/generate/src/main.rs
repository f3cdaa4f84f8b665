//! Writes the C header and the C# imports. Given a folder, it writes them there instead of in their places.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let source = here.join("../src");
    let folder = |usual: &str| env::args_os().nth(1).map_or_else(|| here.join(usual), PathBuf::from);

    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(here.join("cbindgen.toml"))?)
        .with_src(source.join("lib.rs"))
        .generate()?
        .write_to_file(folder("../include").join("delvegen.h"));

    let mut files = fs::read_dir(source)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.sort();
    files
        .iter()
        .fold(csbindgen::Builder::new(), csbindgen::Builder::input_extern_file)
        .always_included_types(["DelvegenTile", "DelvegenAutotile"])
        .csharp_generate_const_filter(|name| name.starts_with("DELVEGEN_"))
        .csharp_namespace("Delvegen.Interop")
        .csharp_class_name("Imports")
        .csharp_dll_name("delvegen_c")
        .csharp_dll_name_if("UNITY_IOS && !UNITY_EDITOR", "__Internal")
        .generate_csharp_file(folder("../../unity/package/Runtime/Library/Interop").join("Imports.g.cs"))
}
