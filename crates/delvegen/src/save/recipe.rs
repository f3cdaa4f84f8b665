//! Reads the recipe inside a saved dungeon.

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::invalid;
use crate::recipe::{FilledKeys, GivenRecipe, SizeLimit};
use crate::{Error, Recipe};

/// Reads the table at `key`, whose contents are the user's own and may be of any size.
pub(super) fn read_table<T: DeserializeOwned>(key: &str, json: &str, limit: &mut SizeLimit) -> Result<T, Error> {
    limit.count(json)?;
    serde_json::from_str(json)
        .map_err(|_| Error::invalid(key, "must be a table, of finite numbers and not nested deeply"))
}

pub(super) fn read_recipe(recipe: &RawValue) -> Result<Recipe, Error> {
    Recipe::from_value(read_table("recipe", recipe.get(), &mut SizeLimit::new("the recipe"))?).map_err(|error| {
        let keys = error.keys().iter().map(|key| format!("recipe.{key}"));
        let moved = invalid(format!("the recipe in this dungeon is faulty: {}", error.reason())).with_keys(keys);
        error.help().into_iter().fold(moved, Error::with_help)
    })
}

pub(super) fn read_given(recipe: &Recipe, filled: Option<&RawValue>) -> Result<GivenRecipe, Error> {
    let keys = match filled {
        Some(filled) => read_table("filled", filled.get(), &mut SizeLimit::new("`filled`"))?,
        None => FilledKeys::new(),
    };
    GivenRecipe::restore(recipe, keys).map_err(|error| {
        Error::invalid("filled", format!("does not fit the recipe: {}", error.reason()))
            .with_keys(error.keys().iter().map(|key| format!("recipe.{key}")))
            .with_help("remove that key from `filled`")
    })
}
