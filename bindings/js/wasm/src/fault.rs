//! Errors and warnings, with the fields that src/error.ts and src/warning.ts give them.

use delvegen::{Error, ErrorKind, Location, Warning};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

/// An error on its way to JavaScript, which catches it as JSON text.
pub struct Fault(Value);

impl Fault {
    /// An error about `text`.
    pub fn in_text(error: &Error, text: &str) -> Self {
        Self(json!({
            "message": error.to_string(),
            "kind": error.kind().name(),
            "reason": error.reason(),
            "keys": error.keys(),
            "help": error.help(),
            "location": error.location().map(|place| location(place, text)),
        }))
    }
}

/// Warnings about `text`, which is empty if the user wrote none.
pub fn warnings(warnings: &[Warning], text: &str) -> Value {
    let fields = |warning: Warning| {
        json!({
            "message": warning.to_string(),
            "reason": warning.reason(),
            "keys": warning.keys(),
            "help": warning.help(),
            "location": warning.location().map(|place| location(place, text)),
        })
    };
    Warning::locate_all(warnings, text).into_iter().map(fields).collect()
}

/// JavaScript counts places in UTF-16 units, where the core counts bytes.
fn location(place: &Location, text: &str) -> Value {
    let units = |byte: usize| text[..text.floor_char_boundary(byte)].encode_utf16().count();
    json!({ "line": place.line, "column": place.column, "start": units(place.bytes.start), "end": units(place.bytes.end) })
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
        fault.0.to_string().into()
    }
}
