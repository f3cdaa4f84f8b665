//! The pipeline from a recipe to a dungeon.

use crate::{Dungeon, Error, ErrorKind, Recipe};

/// A recipe that is checked and prepared, ready to make any number of dungeons on any thread.
#[derive(Debug)]
pub struct Generator {
    recipe: Recipe,
}

impl Generator {
    /// Checks the recipe and fills in its defaults.
    pub fn new(recipe: Recipe) -> Result<Self, Error> {
        recipe.check()?;
        Ok(Self { recipe })
    }

    /// The recipe, with defaults filled in.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Makes the dungeon of this seed.
    pub fn generate(&self, _seed: u64) -> Result<Dungeon, Error> {
        Err(Error::new(ErrorKind::NoFit, "no layout is built yet"))
    }
}
