//! Turns a recipe's prefabs into stamps.

mod check;
mod drawing;
mod legend;
mod library;
mod orient;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::drawing::Drawing;
use super::Stamp;
use crate::dungeon::Glossary;
use crate::recipe::Prefab;
use crate::{Error, Recipe};

/// Every prefab that a recipe uses, in every orientation that it allows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prefabs {
    pub stamps: Vec<Stamp>,
    /// Each prefab's name and stamps, in the order of the names.
    by_name: Vec<(String, Range<u32>)>,
}

impl Prefabs {
    /// Copies each built-in prefab that the recipe names into the recipe.
    pub fn inline_library(recipe: &mut Recipe) -> Result<(), Error> {
        let wanted = library::wanted_by(recipe);
        recipe.prefab.extend(wanted);
        Ok(())
    }

    /// Checks the recipe's prefabs, and adds their names, entities and terrain to the glossary.
    pub fn compile(recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        glossary.add_recipe_terrain()?;
        legend::add_terrain(recipe, glossary)?;
        let mut prefabs = Self::default();
        for (index, prefab) in recipe.prefab.iter().enumerate() {
            prefabs.add(index, prefab, glossary)?;
        }
        Ok(prefabs)
    }

    fn add(&mut self, index: usize, prefab: &Prefab, glossary: &mut Glossary) -> Result<(), Error> {
        let key = |field: &str| format!("prefab[{index}].{field}");
        let name = &prefab.name;
        if let Some(file) = &prefab.file {
            return Err(Error::invalid(key("file"), format!("the prefab file {file:?} has not been read")).with_help(
                "put the room in `map`, or load the recipe from its file, so that the files beside it are read",
            ));
        }
        if name.trim().is_empty() {
            return Err(Error::invalid(key("name"), "this prefab has no name"));
        }
        let Err(place) = self.find(name) else {
            return Err(Error::invalid(key("name"), format!("two prefabs are named {name:?}")).with_help("rename one"));
        };
        let legend = legend::resolve(index, prefab, glossary)?;
        let rows = drawing::rows(&prefab.map);
        let drawing = Drawing::read(&rows, &legend)
            .and_then(|drawing| check::playable(&drawing).map(|()| drawing))
            .map_err(|fault| fault.into_error(key("map"), name, &prefab.map))?;

        let orientations = drawing.orientations(prefab.rotate, prefab.mirror);
        let (id, weight) = (glossary.name(name), prefab.weight / orientations.len() as f64);
        let first = self.stamps.len() as u32;
        self.stamps.extend(orientations.iter().map(|drawing| drawing.stamp(id, weight)));
        self.by_name.insert(place, (name.clone(), first..self.stamps.len() as u32));
        Ok(())
    }

    /// The indices of all stamps of the prefabs in `names`, which is the value of `key`.
    pub fn stamps_of(&self, names: &[String], key: &str) -> Result<Vec<u32>, Error> {
        let mut stamps = Vec::new();
        for name in names {
            stamps.extend(self.by_name[self.find(name).map_err(|_| self.unknown(name, key))?].1.clone());
        }
        Ok(stamps)
    }

    /// A number above that of every prefab's name.
    pub fn names(&self) -> usize {
        self.stamps.iter().map(|stamp| stamp.name.0 as usize + 1).max().unwrap_or(0)
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.by_name.binary_search_by(|(other, _)| other.as_str().cmp(name))
    }

    fn unknown(&self, name: &str, key: &str) -> Error {
        let known =
            self.by_name.iter().map(|(name, _)| name).chain(Prefab::library().iter().map(|prefab| &prefab.name));
        let help = match crate::recipe::nearest(name, &known.map(String::as_str).collect::<Vec<_>>()) {
            Some(nearest) => format!("did you mean {nearest:?}?"),
            None => "add a [[prefab]] with this name, or use one of the built-in library".into(),
        };
        Error::invalid(key, format!("there is no prefab named {name:?}")).with_help(help)
    }
}
