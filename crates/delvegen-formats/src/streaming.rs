//! Writes big JSON files without first building them as values.

use delvegen::Error;
use serde::{Serialize, Serializer};

use crate::invalid;

pub fn bytes(value: &impl Serialize) -> Result<Vec<u8>, Error> {
    let mut bytes = serde_json::to_vec(value).map_err(unwritable)?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub fn unwritable(error: impl std::fmt::Display) -> Error {
    invalid(format!("cannot write the map: {error}"))
}

/// A list whose items are made as it is written, since a big map's would not fit in memory as JSON values.
pub struct Each<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// The JSON object `head`, with one more field that is written without becoming a JSON value.
pub struct With<H, T>(pub H, pub &'static str, pub T);

impl<H: Serialize, T: Serialize> Serialize for With<H, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Both<A, B> {
            #[serde(flatten)]
            head: A,
            #[serde(flatten)]
            tail: B,
        }
        Both { head: &self.0, tail: std::collections::BTreeMap::from([(self.1, &self.2)]) }.serialize(serializer)
    }
}
