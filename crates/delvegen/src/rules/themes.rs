//! The themes that a recipe gives its rooms.

use crate::dungeon::{Glossary, Name};
use crate::recipe::Layout;
use crate::{Recipe, ThemeMap};

/// The themes of the rooms that have none from a `[[special]]` or a graph's node.
#[derive(Debug)]
pub(crate) struct Themes {
    /// From the start room's own table.
    pub start: Option<Name>,
    built: Option<Name>,
    cavern: Name,
}

impl Themes {
    pub fn new(recipe: &Recipe, glossary: &mut Glossary) -> Self {
        // Accretion sets caverns among built rooms, so there the recipe's theme is only for the built ones.
        let cavern = match &recipe.layout {
            Layout::Accretion(accretion) => &accretion.cavern_theme,
            _ => &recipe.theme,
        };
        let start = recipe.start_table().and_then(|table| recipe.special[table].theme.as_ref());
        Self {
            start: start.map(|theme| glossary.name(theme)),
            built: recipe.theme.as_ref().map(|theme| glossary.name(theme)),
            cavern: glossary.name(cavern.as_deref().unwrap_or(ThemeMap::CAVE)),
        }
    }

    pub fn usual(&self, is_cavern: bool) -> Option<Name> {
        if is_cavern { Some(self.cavern) } else { self.built }
    }
}
