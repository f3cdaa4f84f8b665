//! What a front end checks before it writes over a file.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use delvegen::Error;

use super::has_extension;
use crate::editors::checksum;
use crate::editors::level::IMAGE_SUFFIX;
use crate::{Format, decode_text, invalid};

const FORCE_HELP: &str = "choose another name, or replace it with --force (from a program, the option `force`)";

/// Refuses to write `bytes` where that would lose one of `sources` or, without `force`, someone's work.
pub fn check_replaceable(path: &Path, bytes: &[u8], sources: &[PathBuf], force: bool) -> Result<(), Error> {
    check_not_source(path, sources)?;
    if force { Ok(()) } else { check_not_edited(path, bytes).and_then(|()| check_not_shared(path, path)) }
}

/// Where `path` leads once its missing folders are made. Until then, the system finds nothing at `new/../old`.
pub fn destination(path: &Path) -> PathBuf {
    if path.exists() || !path.components().any(|part| part == Component::ParentDir) {
        return path.into();
    }
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = fs::canonicalize(&real).unwrap_or(real);
        }
    }
    real
}

/// Refuses to write over one of `sources`, the files that the output was made from, by whatever name it is reached.
pub(super) fn check_not_source(path: &Path, sources: &[PathBuf]) -> Result<(), Error> {
    let real = |path: &Path| fs::canonicalize(path).ok().filter(|path| path.is_file());
    if real(&destination(path))
        .is_some_and(|output| sources.iter().any(|source| real(source).as_ref() == Some(&output)))
    {
        let error = invalid(format!("{} is both the input and the output", path.display()));
        return Err(error.with_help("give the output another name"));
    }
    Ok(())
}

/// Refuses to write `bytes` over a map, a recipe, a tileset or any JSON, unless delvegen wrote it and it seems untouched.
/// Pictures and text bear no mark to tell by.
fn check_not_edited(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let real = destination(path);
    if !fs::metadata(&real).is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Ok(());
    }
    let format = Format::from_path(path).ok();
    // Tiled's JSON maps are often named `.json`, so a file is also known by what replaces it.
    let is_map =
        matches!(format, Some(Format::Tmx | Format::Tmj | Format::Ldtk | Format::Dot)) || checksum::holds(bytes);
    let is_data = matches!(format, Some(Format::Json | Format::Jsonl | Format::Uvtt))
        || ["toml", "tsx", "tsj", "tx"].iter().any(|extension| has_extension(path, extension))
        || bytes.starts_with(b"{");
    let is_free = !is_map && (!is_data || starts_as_our_json(&real));
    if !is_free && !fs::read(&real).is_ok_and(|found| checksum::holds(&found)) {
        let error = invalid(format!("{} is not an untouched export, so it may hold someone's work", path.display()));
        return Err(error.with_help(FORCE_HELP));
    }
    Ok(())
}

/// Whether a file is saved dungeons, a survey's report or our Universal VTT. JSON Lines may be too long to read whole.
fn starts_as_our_json(path: &Path) -> bool {
    let mut start = Vec::new();
    if File::open(path).and_then(|file| file.take(256).read_to_end(&mut start)).is_err() {
        return false;
    }
    // Without its spaces and numbers, it is the same in any encoding, layout and release.
    let outline: Vec<u8> =
        start.iter().copied().filter(|byte| byte.is_ascii_graphic() && !byte.is_ascii_digit()).collect();
    outline.starts_with(br#"{"format":,"generator":""#)
        || outline.starts_with(br#"{"generator":"..","recipe":""#)
        || start.starts_with(br#"{"format":0.3,"resolution":{"map_origin":"#)
}

/// Refuses to change a tileset's image while a map beside it uses it, other than the `map` that is being replaced.
pub(super) fn check_not_shared(image: &Path, map: &Path) -> Result<(), Error> {
    let real = destination(image);
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    let Some(stem) = name.strip_suffix(IMAGE_SUFFIX).filter(|_| real.is_file()) else { return Ok(()) };
    // XML and JSON spell these characters in their own ways.
    let spelled = name.rsplit(['&', '<', '>', '"', '\'', '\\']).next().unwrap_or_default();
    let map = fs::canonicalize(destination(map)).ok();
    let uses_image = |other: &PathBuf| {
        let own = other.file_stem().unwrap_or_default().to_string_lossy();
        ["tmx", "tmj", "ldtk", "json", "tsx", "tsj"].iter().any(|extension| has_extension(other, extension))
            // Maps with images of their own go unread, or each file of a range would read all the rest.
            && (own == stem || !other.with_file_name(format!("{own}{IMAGE_SUFFIX}")).exists())
            && other.is_file()
            && fs::canonicalize(other).ok() != map
            && fs::read(other).is_ok_and(|bytes| decode_text(&bytes).is_ok_and(|text| text.contains(spelled)))
    };
    let beside = fs::read_dir(real.with_file_name(".")).into_iter().flatten().flatten();
    beside.map(|entry| entry.path()).find(uses_image).map_or(Ok(()), |other| {
        let other = other.file_name().unwrap_or_default().display();
        Err(invalid(format!("{} would change, and {other} uses it", image.display())).with_help(FORCE_HELP))
    })
}
