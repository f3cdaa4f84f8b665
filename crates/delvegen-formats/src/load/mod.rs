//! Reads a recipe, and the prefab files that it names, from disk.

mod objects;
pub(crate) mod screen;
mod sketch;
#[cfg(test)]
mod tests;
mod tmx;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use delvegen::recipe::Prefab;
use delvegen::{Error, Recipe};

use crate::{Export, invalid};

/// The most that is read of any one file.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Reads a recipe in TOML or JSON, and copies the prefab files that it names into it.
pub fn load_recipe(path: impl AsRef<Path>) -> Result<Recipe, Error> {
    let path = path.as_ref();
    let text = read_text(path).map_err(|error| unreadable(path, error))?;
    let mut recipe = Recipe::parse(&text)?;
    inline_prefabs(&mut recipe, path.parent().unwrap_or(Path::new(""))).map_err(|error| error.locate(&text))?;
    Ok(recipe)
}

/// Replaces each prefab's `file`, a text or Tiled map under `base_dir`, with a `map` and a
/// `legend`, so that the recipe needs no other file. After an error the recipe is unchanged.
pub fn inline_prefabs(recipe: &mut Recipe, base_dir: impl AsRef<Path>) -> Result<(), Error> {
    let mut prefabs = recipe.prefab.clone();
    for (index, prefab) in prefabs.iter_mut().enumerate() {
        inline(prefab, base_dir.as_ref()).map_err(|error| error.with_keys([format!("prefab[{index}].file")]))?;
    }
    recipe.prefab = prefabs;
    Ok(())
}

impl Export {
    /// Call before saving as `path`. Refuses if a companion would replace a file that differs from
    /// it: nobody named that file, and it may have been repainted.
    pub fn check_companions(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        for companion in &self.companions {
            let path = path.as_ref().with_file_name(&companion.name);
            if std::fs::read(&path).is_ok_and(|found| found != companion.bytes) {
                let error = invalid(format!("{path:?} is not the image that this export would write there"));
                return Err(error.with_help("use it as the tileset, or move it away"));
            }
        }
        Ok(())
    }
}

fn inline(prefab: &mut Prefab, base_dir: &Path) -> Result<(), Error> {
    let Some(file) = prefab.file.take() else { return Ok(()) };
    if !prefab.map.trim().is_empty() {
        return Err(invalid("this prefab has both a file and a map").with_help("remove one of them"));
    }
    // A recipe written on Windows must open everywhere.
    let path = base_dir.join(file.replace('\\', "/"));
    if prefab.name.is_empty() {
        prefab.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    if has_extension(&path, "tmx") {
        (prefab.map, prefab.legend) = tmx::read(&path)?;
    } else if has_extension(&path, "tmj") || has_extension(&path, "json") {
        return Err(unreadable(&path, "Tiled's JSON maps are not read").with_help("save the map as TMX"));
    } else {
        prefab.map = read_text(&path).map_err(|error| unreadable(&path, error))?;
    }
    Ok(())
}

pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(bytes)
}

pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(read_bytes(path)?).map_err(|_| io::Error::other("it is not UTF-8 text"))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub(crate) fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    invalid(format!("cannot read {path:?}: {cause}"))
}
