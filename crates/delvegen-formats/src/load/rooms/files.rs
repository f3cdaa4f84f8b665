//! Finds the files that a prefab's `file` names, and spells their paths the same on every platform.

use std::path::{Component, Path, PathBuf};

use delvegen::Error;
use delvegen::recipe::limits::LIST_ITEMS;
use glob::{MatchOptions, Pattern};

use crate::invalid;
use crate::load::{beside, has_extension, unreadable};

const EDITOR_EXTENSIONS: [&str; 3] = ["tmx", "tmj", "ldtk"];

pub(super) struct Found {
    pub path: PathBuf,
    /// Its path from the last folder that the pattern spells out, without its extension.
    pub name: String,
}

/// The files in order of name, and whether `file` is a pattern or a folder.
pub(super) fn find(base: &Path, file: &str) -> Result<(Vec<Found>, bool), Error> {
    let path = beside(base, file)?;
    if path.is_file() || !(path.is_dir() || is_pattern(file)) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        return Ok((vec![Found { path, name }], false));
    }
    let mut found = if path.is_dir() {
        in_folder(&path)?
    } else {
        // A folder that exists is no pattern, even if its name has brackets.
        let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(""));
        matching(folder, &relative(folder, &path))?
    };
    if found.is_empty() {
        let error = invalid(format!("no room's file matches {path:?}"));
        return Err(
            error.with_help("a path starts at the recipe's folder; `*` stays in one folder, and `**/` goes into all")
        );
    }
    found.sort_by(|a, b| (&a.name, a.path.extension()).cmp(&(&b.name, b.path.extension())));
    Ok((found, true))
}

fn is_pattern(text: &str) -> bool {
    text.contains(['*', '?', '['])
}

/// Text files count only where there is no map, since they are often notes.
fn in_folder(folder: &Path) -> Result<Vec<Found>, Error> {
    let is_map = |found: &Found| EDITOR_EXTENSIONS.iter().any(|extension| has_extension(&found.path, extension));
    let (maps, mut others): (Vec<_>, Vec<_>) = matching(folder, "*")?.into_iter().partition(is_map);
    others.retain(|found| has_extension(&found.path, "txt"));
    Ok(if maps.is_empty() { others } else { maps })
}

fn matching(folder: &Path, pattern: &str) -> Result<Vec<Found>, Error> {
    let whole = Path::new(&Pattern::escape(&folder.to_string_lossy())).join(pattern);
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let paths = glob::glob_with(&whole.to_string_lossy(), options)
        .map_err(|error| invalid(format!("{pattern:?} is not a pattern: {}", error.msg)))?;
    let mut found = Vec::new();
    for path in paths {
        let path = path.map_err(|error| unreadable(error.path(), error.error()))?;
        let name = relative(folder, &path.with_extension(""));
        // Such as the `._room.tmx` that macOS leaves, and Git's folder.
        let is_hidden = name.split('/').any(|part| part.starts_with('.') && part != "..");
        if is_hidden || !path.is_file() {
            continue;
        }
        if found.len() == LIST_ITEMS {
            return Err(invalid(format!("more than {LIST_ITEMS} files match {pattern:?}")));
        }
        found.push(Found { path, name });
    }
    Ok(found)
}

/// `path` from `folder`, with `/` between its parts. Like Tiled, it takes `a/../b` for `b`.
pub(super) fn relative(folder: &Path, path: &Path) -> String {
    let plain = |path: &Path| path.components().filter(|part| *part != Component::CurDir).collect::<PathBuf>();
    let (folder, path) = (plain(folder), plain(path));
    let text = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
    let mut parts: Vec<&str> = Vec::new();
    for part in text.split('/') {
        if part == ".." && parts.last().is_some_and(|last| !["..", ""].contains(last)) {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}
