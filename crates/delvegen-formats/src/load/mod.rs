//! Reads a recipe, and the prefab and graph files that it names, from disk.

mod companion;
mod dot;
mod json;
mod overwrite;
mod rooms;
pub(crate) mod screen;
mod source;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use delvegen::{Error, Recipe, Warning};

pub use self::companion::companion_to_save;
pub use self::overwrite::{check_replaceable, destination};
pub use self::rooms::{Contents, Room, Rooms, read_rooms};
pub use self::source::RecipeSource;
use crate::art::model::to_table;
use crate::{WINDOWS_PATH_HELP, decode_text, invalid};

/// The most that is read of any one file.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Reads a recipe in TOML or JSON, and copies the prefab and graph files that it names into it. A `.dot` or `.gv` file
/// is read as a recipe that has only that graph.
pub fn load_recipe(path: impl AsRef<Path>) -> Result<Recipe, Error> {
    load_recipe_with_warnings(path.as_ref()).map(|(recipe, _)| recipe)
}

/// Does what [`load_recipe`] does, and gives the warnings about the rooms' files, such as for a selector that matches nothing.
pub fn load_recipe_with_warnings(path: &Path) -> Result<(Recipe, Vec<Warning>), Error> {
    let text = read_text(path).map_err(|error| unreadable(path, error))?;
    let mut recipe = parse_recipe_file(path, &text)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let inlined = inline_prefab_files(&mut recipe, folder).map_err(|error| error.locate(&text))?;
    Ok((recipe, inlined.warnings))
}

/// Reads the `text` of the file at `path`, which is a recipe or, by its ending, a graph in DOT.
pub fn parse_recipe_file(path: &Path, text: &str) -> Result<Recipe, Error> {
    if dot::is_dot(path) { dot::recipe(path, text) } else { Recipe::parse(text) }
}

/// Whether [`inline_prefabs`] has any file to read.
pub fn names_files(recipe: &Recipe) -> bool {
    dot::names_file(recipe) || recipe.prefab.iter().any(|prefab| prefab.file.is_some())
}

/// Replaces each prefab that has a `file` under `base_dir` with its rooms, each as a `map`, a `legend` and any `art`,
/// so that the recipe needs no other file. A faulty room is refused here, while its
/// file can still be named. A graph's DOT `file` likewise becomes its links, nodes and doors.
/// After an error the recipe is unchanged.
pub fn inline_prefabs(recipe: &mut Recipe, base_dir: impl AsRef<Path>) -> Result<(), Error> {
    inline_prefab_files(recipe, base_dir.as_ref()).map(drop)
}

/// What went into a recipe from its files.
#[derive(Default)]
pub struct Inlined {
    /// Every file that was read.
    pub files: Vec<PathBuf>,
    /// What the user should hear of, though it refused no room.
    pub warnings: Vec<Warning>,
    /// For each prefab, the index of the table that the user wrote for it.
    pub tables: Vec<usize>,
}

/// Does what [`inline_prefabs`] does, and tells what it read.
pub fn inline_prefab_files(recipe: &mut Recipe, base_dir: &Path) -> Result<Inlined, Error> {
    let mut inlined = recipe.clone();
    let mut files = dot::inline(&mut inlined, base_dir)?;
    let mut tables: Vec<usize> = (0..recipe.prefab.len()).collect();
    let mut warnings = Vec::new();
    if recipe.prefab.iter().any(|prefab| prefab.file.is_some()) {
        let read = read_rooms(recipe, base_dir)?;
        refuse_faults(&read)?;
        if read.rooms.iter().any(|room| room.art.is_some()) {
            inlined.art = to_table(&read.shared);
        }
        // A table's first room takes its place and the rest go last, so that every table keeps its index in errors.
        for room in read.rooms {
            if inlined.prefab[room.table].file.is_some() {
                let table = room.table;
                inlined.prefab[table] = room.into_prefab();
            } else {
                tables.push(room.table);
                inlined.prefab.push(room.into_prefab());
            }
        }
        // An archway would take the artist's door away.
        if inlined.doors.closed.is_none() && crate::art::draws_doors(&inlined) {
            inlined.doors.closed = Some(1.0);
        }
        files.extend(read.files);
        warnings = read.warnings;
    }
    *recipe = inlined;
    Ok(Inlined { files, warnings, tables })
}

/// The first room's fault, with word of the others and of a selector that may be the cause.
fn refuse_faults(read: &Rooms) -> Result<(), Error> {
    let mut refused = read.rooms.iter().filter_map(|room| Some((room, room.fault.as_ref()?)));
    let Some((room, fault)) = refused.next() else { return Ok(()) };
    let mut help: Vec<String> = fault.help().map(str::to_owned).into_iter().collect();
    let table = format!("prefab[{}].read", room.table);
    let cause = read.warnings.iter().find(|warning| warning.keys().iter().any(|key| key.starts_with(&table)));
    help.extend(cause.map(Warning::to_string));
    match refused.count() {
        0 if room.contents.is_none() => {}
        0 => help.push("`delvegen rooms` shows how the room was read".into()),
        1 => help.push("1 other room is refused too, and `delvegen rooms` shows both".into()),
        others => help.push(format!("{others} other rooms are refused too, and `delvegen rooms` shows them all")),
    }
    Err(if help.is_empty() { fault.clone() } else { fault.clone().with_help(help.join("; ")) })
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
    read_bytes_up_to(path, MAX_FILE_BYTES)
}

fn read_bytes_up_to(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most {
        return Err(io::Error::other(format!("it is larger than {} MiB", most >> 20)));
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
