//! Pictures and other programs' files.

use std::ffi::c_char;
use std::{iter, ptr};

use delvegen_formats::{Format, Options};

use crate::arguments::{given, item, text};
use crate::dungeon::DelvegenDungeon;
use crate::error::{handle, or_none, or_null};
use crate::store::Store;
use crate::tileset::DelvegenTileset;
use crate::warning::DelvegenWarnings;

/// An exported file, and then the files that must be saved beside it.
pub struct DelvegenFiles {
    files: Vec<DelvegenFile>,
    warnings: DelvegenWarnings,
    _store: Store,
}

/// One file of an export.
#[repr(C)]
pub struct DelvegenFile {
    /// Its name, with no folder.
    pub name: *const c_char,
    /// Its contents. A zero byte follows them, so text can be printed as it is.
    pub bytes: *const u8,
    /// The length of `bytes`, without that zero.
    pub size: u64,
}

/// Turns a dungeon into files, in memory. The format is one such as "text", "png" or "tmx". `options` is null or a JSON
/// object, such as {"style": "minimap", "players": true}. `tileset` is null or takes the place of the built-in one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_dungeon_export(
    dungeon: Option<&DelvegenDungeon>,
    format: *const c_char,
    options: *const c_char,
    tileset: Option<&DelvegenTileset>,
) -> Option<Box<DelvegenFiles>> {
    handle(|| {
        let format: Format = text!(format)?.parse()?;
        let mut options = if options.is_null() { Options::default() } else { Options::from_json(text!(options)?)? };
        options.tileset = tileset.map(|handle| handle.tileset.clone()).or(options.tileset);
        let export = delvegen_formats::export(&given("dungeon", dungeon)?.dungeon, format, &options)?;

        let mut store = Store::default();
        let first = (format!("{}.{}", options.name, format.extension()), export.bytes);
        let files = iter::once(first).chain(export.companions.into_iter().map(|file| (file.name, file.bytes)));
        let files = files.map(|(name, bytes)| DelvegenFile {
            name: store.text(&name),
            size: bytes.len() as u64,
            bytes: store.bytes(bytes),
        });
        Ok(DelvegenFiles { files: files.collect(), warnings: DelvegenWarnings::new(export.warnings), _store: store })
    })
}

/// The number of files, or -1 if the call fails.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_files_count(files: Option<&DelvegenFiles>) -> i32 {
    or_none(|| Ok(Some(given("files", files)?.files.len() as u32)))
}

/// The file with this index. File 0 is the export itself.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_files_get(files: Option<&DelvegenFiles>, index: i32) -> *const DelvegenFile {
    or_null(|| item("index", &given("files", files)?.files, index).map(ptr::from_ref))
}

/// What the export left out or ignored, such as things that the tileset has no picture for.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_files_warnings(files: Option<&DelvegenFiles>) -> *const DelvegenWarnings {
    or_null(|| Ok(&raw const given("files", files)?.warnings))
}

/// Frees an export's files.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_files_free(files: Option<Box<DelvegenFiles>>) {
    drop(files);
}
