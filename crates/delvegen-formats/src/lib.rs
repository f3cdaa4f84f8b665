//! Pictures and exports of delvegen dungeons: text, PNG, SVG, Tiled, LDtk, Universal VTT and Graphviz DOT.
//!
//! [`export`] turns a dungeon into the bytes of a file. It touches no file itself, so it works in
//! a browser too, and the same input always gives the same bytes.
//!
//! ```
//! use delvegen::{Generator, Recipe};
//! use delvegen_formats::{Format, Options, export};
//!
//! let dungeon = Generator::new(Recipe::preset("bsp")?)?.generate(42)?;
//! let handout = export(&dungeon, Format::Svg, &Options { players: true, ..Default::default() })?;
//! assert!(handout.bytes.starts_with(b"<svg"));
//! # Ok::<(), delvegen::Error>(())
//! ```

mod art;
mod dot;
mod drawn;
mod editors;
mod encoding;
mod export;
mod file_kind;
mod format;
mod key_colours;
mod keys;
mod layer;
mod mission;
mod names;
mod options;
mod palette;
mod raster;
mod scene;
mod scenery;
mod sheet;
mod shown;
mod streaming;
mod styles;
mod terrain;
mod text;
mod tileset;
mod unseen;
mod vtt;

pub use self::encoding::decode_text;
pub use self::export::{Companion, Export, contact_sheet, export};
pub use self::file_kind::FileKind;
pub use self::format::Format;
pub use self::key_colours::key_colours;
pub use self::options::{Options, Style};
pub use self::tileset::{Animation, TileLayer, Tileset};

#[cfg(feature = "load")]
mod load;
#[cfg(feature = "load")]
pub use self::load::{inline_prefabs, load_recipe, load_recipe_with_warnings};
// For this project's own front ends.
#[doc(hidden)]
pub use self::export::check_sheet;
#[cfg(feature = "load")]
#[doc(hidden)]
pub use self::load::{
    Contents, Inlined, RecipeSource, Room, Rooms, check_replaceable, companion_to_save, destination,
    inline_prefab_files, names_files, parse_recipe_file, read_rooms,
};

#[cfg(doctest)]
#[allow(rustdoc::invalid_codeblock_attributes, reason = "the command's tests read the other blocks")]
#[doc = include_str!("../../../docs/art.md")]
#[doc = include_str!("../../../docs/player.md")]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../docs/tilesets.md")]
#[doc = include_str!("../../../docs/tutorial.md")]
struct ManualExamples;

const WINDOWS_PATH_HELP: &str = "write a path with /, or in TOML put it in 'single quotes'";

fn invalid(message: impl Into<String>) -> delvegen::Error {
    delvegen::Error::new(delvegen::ErrorKind::Invalid, message)
}

/// A number that stands for some text, the same on every platform.
fn hash(text: &str) -> u64 {
    xxhash_rust::xxh64::xxh64(text.trim().as_bytes(), 0)
}
