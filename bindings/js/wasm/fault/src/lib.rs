//! Carries values and the core's errors across as JSON text. src/error.ts makes a `DelvegenError` of the latter.

use delvegen::{Error, ErrorKind, Recipe};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// An error on its way to JavaScript.
pub struct Fault(String);

impl Fault {
    /// An error about `text`. JavaScript counts places in UTF-16 units, so its bytes are converted.
    pub fn in_text(error: &Error, text: &str) -> Self {
        let offset = |byte: usize| text[..text.floor_char_boundary(byte)].encode_utf16().count();
        let location = error
            .location()
            .map(|place| [place.line, place.column, offset(place.bytes.start), offset(place.bytes.end)]);
        Self(to_json(&(error.to_string(), error.kind().name(), error.reason(), error.keys(), error.help(), location)))
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::in_text(&error, "")
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Error::new(ErrorKind::Invalid, error.to_string()).into()
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        fault.0.into()
    }
}

/// On one line, as indenting would take a second copy of the code that writes it.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// The user never saw this text, so its errors have keys and no location.
pub fn read_recipe(json: &str) -> Result<Recipe, Fault> {
    Ok(Recipe::from_value(serde_json::from_str(json)?)?)
}
