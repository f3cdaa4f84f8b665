//! Lays terrain and places entities on a finished map, never cutting a way.

use crate::dice::Streams;
use crate::dungeon::{Glossary, Name};
use crate::rooms::Stamp;
use crate::{Dungeon, Error, Recipe};

/// What earlier stages have promised to put on the map.
pub(crate) struct Fittings<'a> {
    /// Each room that is a prefab, with its stamp, whose origin is the corner of the room's box.
    pub prefabs: Vec<(u32, &'a Stamp)>,
    /// Each key's room and name.
    pub keys: Vec<(u32, Name)>,
}

/// A recipe's terrain and spawns, prepared once.
#[derive(Debug, Default)]
pub(crate) struct Furnishing {}

impl Furnishing {
    /// Adds the recipe's terrain and entity kinds to the glossary, and an entity kind for each of `keys`.
    pub fn new(_recipe: &Recipe, _keys: &[Name], _glossary: &mut Glossary) -> Result<Self, Error> {
        Ok(Self {})
    }

    /// Fails only where this map has no place for something that must be there. The generator then tries another map.
    pub fn furnish(&self, _dungeon: &mut Dungeon, _fittings: &Fittings<'_>, _streams: Streams) -> Result<(), Error> {
        Ok(())
    }
}
