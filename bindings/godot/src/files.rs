//! Files by Godot's paths, which may be inside an exported game's pack.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use delvegen::Error;
use godot::classes::Engine;
use godot::classes::file_access::ModeFlags;
use godot::prelude::*;

use crate::error::invalid;

pub fn read_bytes(path: &str) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    GFile::open(path, ModeFlags::READ)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_text(path: &str) -> Result<String, Error> {
    let bytes = read_bytes(path).map_err(|error| invalid(format!("cannot read {path:?}: {error}")))?;
    delvegen_formats::decode_text(&bytes)
}

/// An image as a PNG file. An exported game has only the texture that was imported from it.
pub fn read_image(path: &str) -> io::Result<Vec<u8>> {
    read_bytes(path).or_else(|error| {
        let texture = try_load::<Resource>(path).ok();
        let image = texture.and_then(|mut texture| texture.call("get_image", &[]).try_to::<Gd<Object>>().ok());
        let png = image.and_then(|mut image| image.call("save_png_to_buffer", &[]).try_to::<PackedByteArray>().ok());
        png.map(|png| png.to_vec()).ok_or(error)
    })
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
