//! Reads a recipe, and the prefab and graph files that it names, from disk.

mod companion;
mod dot;
mod json;
mod objects;
mod overwrite;
pub(crate) mod screen;
mod shape;
mod sketch;
mod source;
#[cfg(test)]
mod tests;
mod tmx;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use delvegen::recipe::{Prefab, Terrain, limits};
use delvegen::{Error, Generator, Recipe};

pub use self::companion::companion_to_save;
pub use self::overwrite::{check_replaceable, destination};
pub use self::source::RecipeSource;
use crate::{WINDOWS_PATH_HELP, decode_text, invalid};

/// The most that is read of any one file.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Reads a recipe in TOML or JSON, and copies the prefab and graph files that it names into it. A `.dot` or `.gv` file
/// is read as a recipe that has only that graph.
pub fn load_recipe(path: impl AsRef<Path>) -> Result<Recipe, Error> {
    let path = path.as_ref();
    let text = read_text(path).map_err(|error| unreadable(path, error))?;
    let mut recipe = parse_recipe_file(path, &text)?;
    inline_prefabs(&mut recipe, path.parent().unwrap_or(Path::new(""))).map_err(|error| error.locate(&text))?;
    Ok(recipe)
}

/// Reads the `text` of the file at `path`, which is a recipe or, by its ending, a graph in DOT.
pub fn parse_recipe_file(path: &Path, text: &str) -> Result<Recipe, Error> {
    if dot::is_dot(path) { dot::recipe(path, text) } else { Recipe::parse(text) }
}

/// Whether [`inline_prefabs`] has any file to read.
pub fn names_files(recipe: &Recipe) -> bool {
    dot::names_file(recipe) || recipe.prefab.iter().any(|prefab| prefab.file.is_some())
}

/// Replaces each prefab's `file`, a text or Tiled map under `base_dir`, with a `map` and a
/// `legend`, so that the recipe needs no other file. A faulty room is refused here, while its
/// file can still be named. A graph's DOT `file` likewise becomes its links, nodes and doors.
/// After an error the recipe is unchanged.
pub fn inline_prefabs(recipe: &mut Recipe, base_dir: impl AsRef<Path>) -> Result<(), Error> {
    inline_prefab_files(recipe, base_dir.as_ref()).map(drop)
}

/// Does what [`inline_prefabs`] does, and lists every file that the rooms are made of.
pub fn inline_prefab_files(recipe: &mut Recipe, base_dir: &Path) -> Result<Vec<PathBuf>, Error> {
    let (mut prefabs, mut files, mut bytes) = (recipe.prefab.clone(), Vec::new(), 0);
    let mut inlined = recipe.clone();
    let mut sources = dot::inline(&mut inlined, base_dir)?;
    for (index, prefab) in prefabs.iter_mut().enumerate() {
        let Some(file) = prefab.file.take() else { continue };
        let path = beside(base_dir, &file);
        let read = path.and_then(|path| inline(prefab, &path, &mut sources).map(|()| path));
        files.push((index, read.map_err(|error| error.with_keys([file_key(index)]))?));
        // The maps become part of the recipe, whose text must still be short enough to read.
        bytes += prefab.map.len();
        if bytes > limits::TEXT_BYTES {
            let message = format!("the prefabs' maps are longer than the limit of {} MiB", limits::TEXT_BYTES >> 20);
            return Err(invalid(message).with_keys([file_key(index)]));
        }
    }
    if !files.is_empty() {
        check_rooms(&prefabs, &recipe.terrain, &files)?;
    }
    *recipe = Recipe { prefab: prefabs, ..inlined };
    Ok(sources)
}

fn file_key(prefab: usize) -> String {
    format!("prefab[{prefab}].file")
}

fn inline(prefab: &mut Prefab, path: &Path, sources: &mut Vec<PathBuf>) -> Result<(), Error> {
    if !prefab.map.trim().is_empty() {
        return Err(invalid("this prefab has both a file and a map").with_help("remove one of them"));
    }
    if prefab.name.is_empty() {
        prefab.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    sources.push(path.into());
    if has_extension(path, "tmx") {
        (prefab.map, prefab.legend) = tmx::read(path, sources)?;
    } else if has_extension(path, "tmj") || has_extension(path, "json") {
        return Err(unreadable(path, "Tiled's JSON maps are not read").with_help("save the map as TMX"));
    } else {
        // The map is saved in each dungeon, which must not depend on the editor or the checkout.
        let text = read_text(path).map_err(|error| unreadable(path, error))?.replace("\r\n", "\n");
        let lines = text.trim_end().split(['\n', '\r']);
        prefab.map = lines.flat_map(|line| [line.trim_end(), "\n"]).collect();
    }
    Ok(())
}

/// Has the core check the rooms by themselves, and blames their `files`. Any other fault waits for the real generator.
fn check_rooms(prefabs: &[Prefab], terrain: &[Terrain], files: &[(usize, PathBuf)]) -> Result<(), Error> {
    let as_drawn = |prefab: &Prefab| Prefab { rotate: false, mirror: false, ..prefab.clone() };
    let prefab = prefabs.iter().map(as_drawn).collect();
    let Err(error) = Generator::new(Recipe { prefab, terrain: terrain.into(), ..Recipe::default() }) else {
        return Ok(());
    };
    let Some((index, path)) = files.iter().find(|(index, _)| error.keys() == [format!("prefab[{index}].map")]) else {
        return Ok(());
    };
    let blamed = invalid(format!("in {path:?}, {}", error.reason())).with_keys([file_key(*index)]);
    Err(error.help().into_iter().fold(blamed, Error::with_help))
}

/// The path of a file that another file, in `folder`, names.
pub(crate) fn beside(folder: &Path, file: &str) -> Result<PathBuf, Error> {
    // As in "rooms\throne.txt", which TOML and JSON read as having a tab.
    if file.contains(char::is_control) {
        let error =
            invalid(format!("in the path {file:?}, a backslash and the letter after it were read as an escape"));
        return Err(error.with_help(WINDOWS_PATH_HELP));
    }
    // A file written on Windows must open everywhere.
    Ok(folder.join(file.replace('\\', "/")))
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
    as_text(read_bytes(path)?)
}

pub(crate) fn as_text(bytes: Vec<u8>) -> io::Result<String> {
    decode_text(&bytes).map_err(io::Error::other)
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub(crate) fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    invalid(format!("cannot read {path:?}: {cause}"))
}

/// An error of the `tiled` crate in the file at `path`, or in one that it names.
pub(crate) fn tiled_fault(path: &Path, error: tiled::Error) -> Error {
    match error {
        tiled::Error::ResourceLoadingError { path, err } => unreadable(&path, err),
        other => unreadable(path, other.to_string().escape_debug()),
    }
}
