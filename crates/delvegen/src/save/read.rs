//! Parses a saved dungeon, and explains a file that is not one.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::FORMAT;
use crate::recipe::{limits, shortened_to};
use crate::{DoorKind, Dungeon, Error, ErrorKind, Location, Point, Recipe, TerrainKind};

/// The fields that a dungeon is rebuilt from. All others are worked out again.
#[derive(Deserialize)]
pub(super) struct Saved<'a> {
    format: u64,
    pub generator: String,
    pub seed: String,
    #[serde(borrow)]
    pub recipe: &'a RawValue,
    #[serde(borrow)]
    pub filled: Option<&'a RawValue>,
    pub width: i32,
    pub height: i32,
    #[serde(deserialize_with = "rows")]
    pub tiles: Vec<String>,
    pub terrain: Option<SavedTerrain>,
    pub start: Point,
    pub exit: Point,
    pub grid: Option<SavedGrid>,
    pub rooms: Vec<SavedRoom>,
    pub doors: Vec<SavedDoor>,
    pub passages: Vec<SavedPassage>,
    #[serde(default, borrow)]
    pub entities: Vec<SavedEntity<'a>>,
}

#[derive(Default, Deserialize)]
pub(super) struct SavedTerrain {
    pub kinds: Vec<TerrainKind>,
    #[serde(deserialize_with = "rows")]
    pub rows: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct SavedGrid {
    pub columns: i32,
    pub rows: i32,
    pub cell_size: Point,
    pub origin: Point,
}

#[derive(Deserialize)]
pub(super) struct SavedRoom {
    pub id: usize,
    pub role: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub anchor: Point,
    #[serde(default)]
    pub hidden: bool,
    pub prefab: Option<String>,
    pub name: Option<String>,
    #[serde(default)]
    pub cells: Vec<Point>,
}

#[derive(Deserialize)]
pub(super) struct SavedDoor {
    pub id: usize,
    pub kind: DoorKind,
    pub key: Option<String>,
    pub tiles: Vec<Point>,
}

#[derive(Deserialize)]
pub(super) struct SavedPassage {
    pub id: usize,
    pub rooms: Vec<u32>,
    pub doors: Vec<u32>,
}

#[derive(Deserialize)]
pub(super) struct SavedEntity<'a> {
    pub kind: String,
    pub key: Option<String>,
    pub x: i32,
    pub y: i32,
    #[serde(default)]
    pub blocks: bool,
    #[serde(borrow)]
    pub properties: Option<&'a RawValue>,
}

/// Stops at more rows than any map has, as a short one takes far more memory than text.
fn rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Rows;
    impl<'de> Visitor<'de> for Rows {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a list of at most {} rows", limits::MAP_SIDE.end())
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<String>, A::Error> {
            let most = *limits::MAP_SIDE.end() as usize;
            let rows = std::iter::from_fn(|| list.next_element().transpose()).take(most + 1);
            let rows: Vec<String> = rows.collect::<Result<_, _>>()?;
            if rows.len() > most { Err(de::Error::invalid_length(rows.len(), &self)) } else { Ok(rows) }
        }
    }
    deserializer.deserialize_seq(Rows)
}

impl Dungeon {
    /// Reads a dungeon that [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    ///
    /// A file whose lists disagree with its tiles is refused with [`ErrorKind::Broken`], so every
    /// query on the result is safe. Call [`verify`](Self::verify) to check the other guarantees.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let json = text.trim_start_matches('\u{feff}');
        // An error would quote such a value whole, at several times its size.
        if json.len() > limits::SAVED_BYTES && json.split('"').any(|run| run.len() > limits::SAVED_BYTES) {
            return Err(invalid(format!(
                "this is not a saved dungeon: it has a value of over {} MiB",
                limits::SAVED_BYTES >> 20
            )));
        }
        let saved: Saved<'_> = serde_json::from_str(json).map_err(|error| explain(text, json, &error))?;
        check_format(saved.format)?;
        saved.load()
    }
}

pub(super) fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}

fn check_format(format: u64) -> Result<(), Error> {
    match format {
        1..=FORMAT => Ok(()),
        0 => Err(invalid("there is no dungeon format 0")),
        _ => {
            Err(invalid(format!("this dungeon has the newer format {format}, and this release reads format {FORMAT}"))
                .with_help("update delvegen to open it"))
        }
    }
}

/// Why `json`, which is `text` less its byte-order mark, is not a saved dungeon.
fn explain(text: &str, json: &str, error: &serde_json::Error) -> Error {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }
    #[derive(Deserialize)]
    struct Tiled {
        tiles: Option<IgnoredAny>,
    }
    let other_file = |fault: &str| match Recipe::parse(json) {
        Ok(_) => invalid("this is a recipe, not a dungeon").with_help("generate a dungeon from the recipe first"),
        Err(_) => invalid(format!("this is not a saved dungeon, which {fault}"))
            .with_help("only the json format is read back; exports for other programs are not"),
    };
    if json.trim().is_empty() {
        return invalid("the file is empty");
    }
    if !json.trim_start().starts_with('{') {
        return other_file("is a JSON object");
    }
    let format = serde_json::from_str(json).map(|Versioned { format }| check_format(format));
    if let Ok(Err(error)) = format {
        return error;
    }
    if format.is_err() && matches!(serde_json::from_str(json), Ok(Tiled { tiles: None })) {
        return other_file("has `tiles`");
    }
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let fault = if error.is_eof() || (message == "invalid number" && !json.trim_end().ends_with('}')) {
        invalid("the file is truncated: it ends in the middle of the dungeon")
    } else if message == "trailing characters" {
        invalid("more text follows the dungeon").with_help("keep one to a file")
    } else {
        invalid(shortened_to(message, 200))
    };
    let before: usize = json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = json.floor_char_boundary(before + error.column().saturating_sub(1));
    let (column, first) = (json[before..at].chars().count() + 1, text.len() - json.len() + at);
    fault.with_location(Location { line: error.line(), column, bytes: first..text.ceil_char_boundary(first + 1) })
}
