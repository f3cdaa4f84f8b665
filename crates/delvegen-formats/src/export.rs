//! The one way in: a dungeon, a format and options become bytes.

use delvegen::{Dungeon, Error, ErrorKind};

use crate::shown::Shown;
use crate::{Format, Options, Style, editors, text, tileset, vtt};

/// A file's bytes, and the files that must be saved beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The file itself.
    pub bytes: Vec<u8>,
    /// The files that it refers to, such as a tileset's image.
    pub companions: Vec<Companion>,
}

/// A file that an [`Export`] refers to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Companion {
    /// Its file name, in the export's folder.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl Export {
    /// A file with no companions.
    pub(crate) fn alone(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), companions: Vec::new() }
    }
}

/// Turns a dungeon into a file.
///
/// # Errors
///
/// The options do not suit the format, or the picture would be too large. The error says what
/// would work.
pub fn export(dungeon: &Dungeon, format: Format, options: &Options) -> Result<Export, Error> {
    let shown = Shown::new(dungeon, options.players);
    match format {
        Format::Text => Ok(Export::alone(text::write(&shown, options))),
        Format::Png if options.style == Style::Tiles => tileset::picture::png(&shown, options).map(Export::alone),
        Format::Tmx => editors::tiled::tmx(&shown, options),
        Format::Tmj => editors::tiled::tmj(&shown, options),
        Format::Ldtk => editors::ldtk::project(&shown, options),
        Format::Uvtt => vtt::map(shown, options),
        _ => Err(Error::new(ErrorKind::Invalid, format!("{format} is not written yet"))),
    }
}

/// Draws many dungeons side by side as one PNG or SVG, each captioned with its seed.
///
/// # Errors
///
/// There is no dungeon, the format is not a picture, or the picture would be too large.
pub fn contact_sheet(_dungeons: &[Dungeon], format: Format, _options: &Options) -> Result<Export, Error> {
    Err(Error::new(ErrorKind::Invalid, format!("{format} is not written yet")))
}
