//! Parses a saved dungeon, and explains a file that is not one.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::load::Saved;
use super::{FORMAT, invalid};
use crate::recipe::{limits, shortened_to};
use crate::{Dungeon, Error, Location, Recipe};

impl Dungeon {
    /// Reads a dungeon that [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    ///
    /// A file whose lists disagree with its tiles is refused with [`Broken`](crate::ErrorKind::Broken), so every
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
    struct MaybeTiles {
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
    if format.is_err() && matches!(serde_json::from_str(json), Ok(MaybeTiles { tiles: None })) {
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
