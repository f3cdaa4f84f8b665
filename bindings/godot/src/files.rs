//! Files by Godot's paths, which may be inside an exported game's pack.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use delvegen::Error;
use godot::classes::Engine;
use godot::classes::file_access::ModeFlags;
use godot::prelude::*;

use crate::error::invalid;

pub fn read_text(path: &str) -> Result<String, Error> {
    let mut text = String::new();
    let read = GFile::open(path, ModeFlags::READ).and_then(|mut file| file.read_to_string(&mut text));
    read.map_err(|error| invalid(format!("cannot read {path:?}: {error}")))?;
    Ok(text)
}

/// Where `res://` or `user://` is on disk.
pub fn on_disk(path: &str) -> PathBuf {
    let mut settings = Engine::singleton().get_singleton("ProjectSettings").expect("Godot always has settings");
    settings.call("globalize_path", &[path.to_variant()]).to_string().into()
}

pub fn folder_of(path: &str) -> PathBuf {
    on_disk(path).parent().map(Path::to_owned).unwrap_or_default()
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path)).map_err(|error| {
        fs::remove_file(&partial).ok();
        invalid(format!("cannot write {path:?}: {error}"))
    })
}
