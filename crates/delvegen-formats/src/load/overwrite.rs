//! What a front end checks before it writes over a file.

use std::fs;
use std::path::{Path, PathBuf};

use delvegen::Error;

use crate::editors::checksum;
use crate::{Format, invalid};

/// Refuses to write over one of `sources`, the files that the output was made from, by whatever name it is reached.
pub fn check_not_source(path: &Path, sources: &[PathBuf]) -> Result<(), Error> {
    let real = |path: &Path| fs::canonicalize(path).ok().filter(|path| path.is_file());
    if real(path).is_some_and(|output| sources.iter().any(|source| real(source).as_ref() == Some(&output))) {
        let error = invalid(format!("{} is both the input and the output", path.display()));
        return Err(error.with_help("give the output another name"));
    }
    Ok(())
}

/// Refuses to write `bytes` over a Tiled or LDtk map that may hold someone's work: any but an untouched export.
pub fn check_not_edited(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let has_contents = fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0);
    let has_map_name = matches!(Format::from_path(path), Ok(Format::Tmx | Format::Tmj | Format::Ldtk));
    // Tiled's JSON maps are often named `.json`, so a map is also known by what replaces it.
    let is_map = has_contents && (has_map_name || checksum::holds(bytes));
    if is_map && !fs::read(path).is_ok_and(|found| checksum::holds(&found)) {
        let error = invalid(format!("{} is not an untouched export, so it may hold someone's work", path.display()));
        return Err(error.with_help("choose another name, or set the option `force` to replace it"));
    }
    Ok(())
}
