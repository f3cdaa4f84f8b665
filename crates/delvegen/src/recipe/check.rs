//! Checks each value of a recipe by itself.

use super::Recipe;
use crate::Error;

impl Recipe {
    /// Refuses values that are faulty whatever the rest of the recipe says.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if !(1..=5).contains(&self.corridors.width) {
            return Err(Error::invalid("corridors.width", "must be from 1 to 5"));
        }
        Ok(())
    }
}
