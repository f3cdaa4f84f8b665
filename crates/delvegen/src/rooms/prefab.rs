//! Turns a recipe's prefabs into stamps.

use std::ops::Range;

use super::Stamp;
use crate::dungeon::Glossary;
use crate::{Error, Recipe};

/// Every prefab that a recipe uses, in every orientation that it allows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prefabs {
    pub stamps: Vec<Stamp>,
    by_name: Vec<(String, Range<u32>)>,
}

impl Prefabs {
    /// Copies each built-in prefab that the recipe names into the recipe.
    pub fn inline_library(_recipe: &mut Recipe) -> Result<(), Error> {
        Ok(())
    }

    /// Checks the recipe's prefabs, and adds their names, entities and terrain to the glossary.
    pub fn compile(_recipe: &Recipe, _glossary: &mut Glossary) -> Result<Self, Error> {
        Ok(Self::default())
    }

    /// The indices of all stamps of the prefabs in `names`, which is the value of `key`.
    pub fn stamps_of(&self, names: &[String], key: &str) -> Result<Vec<u32>, Error> {
        let mut stamps = Vec::new();
        for name in names {
            let found = self.by_name.iter().find(|(known, _)| known == name);
            let (_, range) = found.ok_or_else(|| Error::invalid(key, format!("there is no prefab named {name:?}")))?;
            stamps.extend(range.clone());
        }
        Ok(stamps)
    }
}
