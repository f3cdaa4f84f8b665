//! Tells what the designer gave from what the generator filled in.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde_json::Value;

use super::Recipe;
use super::key_path::{KeyPath, Step};
use super::overrides::put;
use super::schema::SCHEMA;
use crate::Error;

/// Each key that the generator filled in, with what the designer had there: null, unless the
/// generator rewrote a value.
pub(crate) type FilledKeys = BTreeMap<String, Value>;

/// A recipe as it was before its defaults were filled in.
#[derive(Debug, PartialEq)]
pub(crate) struct GivenRecipe {
    pub recipe: Recipe,
    /// Worked out when the first dungeon is saved.
    filled_keys: OnceLock<FilledKeys>,
}

impl GivenRecipe {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, filled_keys: OnceLock::new() }
    }

    /// Takes `keys` out of the `filled` recipe again.
    pub fn restore(filled: &Recipe, keys: FilledKeys) -> Result<Self, Error> {
        if keys.is_empty() {
            return Ok(Self::new(filled.clone()));
        }
        let mut changes = BTreeMap::new();
        for (key, given) in keys {
            changes.insert(KeyPath::parse_checked(&key)?, given);
        }
        let mut recipe = filled.to_value()?;
        // Last first, since removing an item from a list renumbers those after it.
        for (KeyPath(steps), given) in changes.into_iter().rev() {
            put(&mut recipe, &SCHEMA, &steps, given, &mut KeyPath::default())?;
        }
        Recipe::from_value(recipe).map(Self::new)
    }

    /// The keys in which `filled`, which must be the same at every call, differs from this recipe.
    pub fn filled_keys(&self, filled: &Recipe) -> &FilledKeys {
        self.filled_keys.get_or_init(|| {
            let [given, filled] = [&self.recipe, filled]
                .map(|recipe| serde_json::to_value(recipe).expect("a recipe's keys are all text"));
            let mut keys = FilledKeys::new();
            compare(&given, &filled, &mut KeyPath::default(), &mut keys);
            keys
        })
    }
}

fn compare(given: &Value, filled: &Value, key: &mut KeyPath, keys: &mut FilledKeys) {
    match (given, filled) {
        _ if given == filled => {}
        (Value::Object(before), Value::Object(after)) => {
            for name in before.keys().chain(after.keys().filter(|name| !before.contains_key(*name))) {
                key.inside(Step::Name(name.clone()), |key| compare(&given[name], &filled[name], key, keys));
            }
        }
        (Value::Array(before), Value::Array(after)) if after.starts_with(before) => {
            for added in before.len()..after.len() {
                keys.insert(format!("{key}[{added}]"), Value::Null);
            }
        }
        _ => {
            keys.insert(key.to_string(), given.clone());
        }
    }
}
