//! The choices that an export leaves to its user.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use delvegen::{Error, Recipe};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::art::artwork::Artwork;
use crate::{Format, Tileset, invalid};

/// How to export. A format ignores the options that mean nothing to it.
///
/// End the struct with `..Default::default()`, so that your code still builds when a release adds
/// an option.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How a picture looks. Left out, it is ink, or in a PNG or a tabletop's map, tiles if there is a `tileset` or
    /// the rooms have art.
    pub style: Option<Style>,
    /// Whether to make a handout, which has only the walls, ordinary doors, stairs, terrain and scenery that are no secret.
    pub players: bool,
    /// Pixels a tile. Left out, it suits the style, and shrinks for a big map.
    pub scale: Option<u32>,
    /// Whether an ink map has a grid on its floor.
    pub grid: bool,
    /// Whether an ink map numbers and labels its rooms, and text labels them.
    pub numbers: bool,
    /// Whether text, ink maps, minimaps and diagrams explain their symbols.
    pub legend: bool,
    /// Whether text has a terminal's colours.
    #[serde(alias = "color")]
    pub colour: bool,
    /// The file's name without its folder or extension. Companion files are named after it.
    pub name: String,
    /// The tiles of the tiles style, Tiled and LDtk. Left out, they are the built-in ones. In JSON, it is the path of
    /// a file to [load](Tileset::load).
    pub tileset: Option<Tileset>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            style: None,
            players: false,
            scale: None,
            grid: true,
            numbers: true,
            legend: true,
            colour: false,
            name: "dungeon".into(),
            tileset: None,
        }
    }
}

impl Options {
    /// The style of a picture in this format.
    pub(crate) fn style(&self, format: Format) -> Style {
        let has_tiles = self.tileset.is_some() && format != Format::Svg;
        self.style.unwrap_or(if has_tiles { Style::Tiles } else { Style::Ink })
    }

    /// These options, with the art of the recipe's rooms in their tileset if the format will show it. An export does
    /// this itself, so call it only to spare many dungeons of one recipe the work.
    ///
    /// # Errors
    ///
    /// Those of [`Tileset::with_art`].
    pub fn with_art(&self, recipe: &Recipe, format: Format) -> Result<Cow<'_, Self>, Error> {
        let has_tiles = match format {
            Format::Png | Format::Uvtt => self.style.is_none_or(|style| style == Style::Tiles),
            _ => matches!(format, Format::Tmx | Format::Tmj | Format::Ldtk),
        };
        let is_done = || self.tileset.as_ref().map_or(!Artwork::is_in(recipe), |tileset| tileset.has_art_of(recipe));
        if !has_tiles || is_done() {
            return Ok(Cow::Borrowed(self));
        }
        let tileset = self.tileset.clone().unwrap_or_default().with_art(recipe)?;
        Ok(Cow::Owned(Self { tileset: Some(tileset), ..self.clone() }))
    }

    /// Reads options from a JSON object, such as `{"style": "minimap", "players": true}`.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let refuse = |error: serde_json::Error| invalid(format!("export options: {error}"));
        // By way of a table, as an error's place would be in text that a binding wrote and the user never saw.
        let given: Map<String, Value> = serde_json::from_str(text).map_err(refuse)?;
        Self::deserialize(&given).map_err(|error| {
            let fails_alone = |&(key, value): &(&String, &Value)| Self::deserialize(json!({ key: value })).is_err();
            invalid(error.to_string()).with_keys(given.iter().find(fails_alone).map(|(key, _)| key))
        })
    }
}

/// How a picture looks. It parses from its name, in any letter case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
#[non_exhaustive]
pub enum Style {
    /// A hatched map in ink on paper.
    #[default]
    Ink,
    /// Pixel art from a tileset. PNG only.
    Tiles,
    /// Rooms as blocks, with marks for their roles.
    Minimap,
    /// A diagram of the rooms, their links, and the keys and locks between. PNG and SVG only.
    Mission,
}

impl Style {
    /// Every style.
    pub const ALL: &[Style] = &[Self::Ink, Self::Tiles, Self::Minimap, Self::Mission];

    /// Its name, such as `"ink"`.
    pub fn name(self) -> &'static str {
        ["ink", "tiles", "minimap", "mission"][self as usize]
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|style| style.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            invalid(format!("there is no style {text:?}")).with_help("use ink, tiles, minimap or mission")
        })
    }
}

impl TryFrom<String> for Style {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
