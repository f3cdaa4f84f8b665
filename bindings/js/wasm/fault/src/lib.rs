//! Carries the core's errors across as JSON text, which src/error.ts turns into a `DelvegenError`.

use delvegen::{Error, ErrorKind};
use serde_json::json;
use wasm_bindgen::JsValue;

/// An error on its way to JavaScript.
pub struct Fault(String);

impl Fault {
    /// An error about `text`. JavaScript counts places in UTF-16 units, so its bytes are converted.
    pub fn in_text(error: &Error, text: &str) -> Self {
        let offset = |byte: usize| text[..text.floor_char_boundary(byte)].encode_utf16().count();
        let location = error.location().map(|place| {
            let (start, end) = (offset(place.bytes.start), offset(place.bytes.end));
            json!({ "line": place.line, "column": place.column, "start": start, "end": end })
        });
        let fields = json!({
            "message": error.to_string(),
            "kind": error.kind().name(),
            "reason": error.message(),
            "keys": error.keys(),
            "help": error.help(),
            "location": location,
        });
        Self(fields.to_string())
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
