//! Reads recipes from text.

use super::Recipe;
use crate::{Error, ErrorKind};

impl Recipe {
    /// Reads a recipe written in TOML.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        toml::from_str(text).map_err(|error| Error::new(ErrorKind::Invalid, error.to_string()))
    }

    /// Reads a recipe written in JSON.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        serde_json::from_str(text).map_err(|error| Error::new(ErrorKind::Invalid, error.to_string()))
    }
}
