//! The kinds of file that a dungeon can become.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use delvegen::Error;

use crate::invalid;

/// A kind of file. It parses from its name or its extension, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One character a tile, with a legend.
    Text,
    /// The saved dungeon.
    Json,
    /// The saved dungeon on one line.
    Jsonl,
    /// A picture of pixels.
    Png,
    /// A picture of shapes.
    Svg,
    /// A Tiled map in XML.
    Tmx,
    /// A Tiled map in JSON.
    Tmj,
    /// An LDtk project.
    Ldtk,
    /// A Universal VTT map, for virtual tabletops.
    Uvtt,
    /// The level's mission as a Graphviz graph, which is also a recipe.
    Dot,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Self::Text,
        Self::Json,
        Self::Jsonl,
        Self::Png,
        Self::Svg,
        Self::Tmx,
        Self::Tmj,
        Self::Ldtk,
        Self::Uvtt,
        Self::Dot,
    ];

    /// Its name, such as `"text"`.
    pub fn name(self) -> &'static str {
        ["text", "json", "jsonl", "png", "svg", "tmx", "tmj", "ldtk", "uvtt", "dot"][self as usize]
    }

    /// Its usual file extension, without the dot.
    pub fn extension(self) -> &'static str {
        if self == Self::Text { "txt" } else { self.name() }
    }

    /// Its media type, such as `"image/png"`.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Text => "text/plain; charset=utf-8",
            Self::Json | Self::Tmj | Self::Ldtk | Self::Uvtt => "application/json",
            Self::Jsonl => "application/jsonl",
            Self::Png => "image/png",
            Self::Svg => "image/svg+xml",
            Self::Dot => "text/vnd.graphviz",
            Self::Tmx => "application/xml",
        }
    }

    /// Whether its bytes are not UTF-8 text.
    pub fn is_binary(self) -> bool {
        self == Self::Png
    }

    /// The format that a file's extension stands for.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let format = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
        format.ok_or_else(|| unknown(format!("the name {path:?} does not end in a known format"), Self::extension))
    }
}

fn unknown(message: String, spell: fn(Format) -> &'static str) -> Error {
    let known: Vec<_> = Format::ALL.iter().copied().map(spell).collect();
    invalid(message).with_help(format!("use one of {}", known.join(", ")))
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().trim_start_matches('.').to_ascii_lowercase().as_str() {
            "dd2vtt" | "df2vtt" => Ok(Self::Uvtt),
            "gv" => Ok(Self::Dot),
            "ndjson" => Ok(Self::Jsonl),
            name => (Self::ALL.iter().copied())
                .find(|format| name == format.name() || name == format.extension())
                .ok_or_else(|| unknown(format!("there is no format {text:?}"), Self::name)),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
