//! Reading, writing, changing and checking recipes.

mod errors;
mod given;
mod limits;
mod overrides;
mod reading;
mod schema;
mod warnings;

use delvegen::{Error, ErrorKind, Recipe};

/// A recipe that uses every table.
const FULL: &str = include_str!("full.toml");

fn recipe(text: &str) -> Recipe {
    Recipe::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn refusal(text: &str) -> Error {
    let error = Recipe::parse(text).expect_err(text);
    assert_eq!(error.kind(), ErrorKind::Invalid);
    error
}
