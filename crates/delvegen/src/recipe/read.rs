//! Reads recipes from text and from plain values.

use serde_json::Value;

use super::Recipe;
use super::conform::{Nulls, conform};
use super::document::Document;
use super::source::Syntax;
use crate::{Error, ErrorKind, Warning};

impl Recipe {
    /// Reads a recipe written in TOML or JSON. It is JSON if it opens with `{`.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::read(text, Syntax::of(text))
    }

    /// Reads a recipe written in TOML.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::read(text, Syntax::Toml)
    }

    /// Reads a recipe written in JSON.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::read(text, Syntax::Json)
    }

    /// Reads a recipe from maps, lists and plain values. A key that is null counts as left out.
    pub fn from_value(value: Value) -> Result<Self, Error> {
        if value.get("tiles").is_some() && value.get("recipe").is_some() {
            let error = Error::new(ErrorKind::Invalid, "this is a saved dungeon, not a recipe");
            return Err(error.with_help("open it as a dungeon, or use its `recipe` field"));
        }
        let recipe = Self::from_value_by_schema(value)?;
        recipe.check_rules()?;
        Ok(recipe)
    }

    fn read(text: &str, syntax: Syntax) -> Result<Self, Error> {
        let document = Document::parse(text, syntax)?;
        document.value().and_then(Self::from_value).map_err(|error| document.locate(error))
    }

    /// Checks keys, types and limits, and leaves the rules that a later override could still satisfy.
    pub(super) fn from_value_by_schema(mut value: Value) -> Result<Self, Error> {
        conform(&mut value, Nulls::LeftOut)?;
        serde_json::from_value(value).map_err(|error| Error::new(ErrorKind::Invalid, error.to_string()))
    }
}

impl Error {
    /// Adds the place in a recipe's text where this error's keys stand, if it has no place yet.
    ///
    /// ```
    /// use delvegen::{Error, ErrorKind};
    ///
    /// let error = Error::new(ErrorKind::NoFit, "too many").with_keys(["rooms.count"]);
    /// assert_eq!(error.locate("[rooms]\ncount = 900").location().map(|place| place.line), Some(2));
    /// ```
    #[must_use]
    pub fn locate(self, recipe_text: &str) -> Self {
        match Document::parse(recipe_text, Syntax::of(recipe_text)) {
            Ok(document) => document.locate(self),
            Err(_) => self,
        }
    }
}

impl Warning {
    /// Adds the place in a recipe's text where its keys stand, as [`Error::locate`] does.
    #[must_use]
    pub fn locate(self, recipe_text: &str) -> Self {
        Self(self.0.locate(recipe_text))
    }

    /// Copies of `warnings`, each with its place. The text is parsed only once.
    pub fn locate_all(warnings: &[Self], recipe_text: &str) -> Vec<Self> {
        if warnings.is_empty() {
            return Vec::new();
        }
        match Document::parse(recipe_text, Syntax::of(recipe_text)) {
            Ok(document) => warnings.iter().map(|warning| Self(document.locate(warning.0.clone()))).collect(),
            Err(_) => warnings.to_vec(),
        }
    }
}
