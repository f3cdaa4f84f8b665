//! The Godot 4 extension. It carries data; the node that paints is GDScript, in `project/addons/delvegen`.

mod dungeon;
mod error;
mod files;
mod generator;
mod packing;
mod player;
mod records;
mod tileset;
mod values;
mod warning;

use godot::prelude::*;

struct Delvegen;

// SAFETY: the library's only use of Godot is through the `godot` crate's own bindings.
#[gdextension]
unsafe impl ExtensionLibrary for Delvegen {}
