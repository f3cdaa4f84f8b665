//! Turns a recipe's prefabs into stamps.

mod check;
mod drawing;
mod inspect;
mod legend;
mod library;
mod orient;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::{Index, Range};

use index_vec::IndexVec;

use self::drawing::Drawing;
pub use self::inspect::{Inspection, TileUse};
use super::Stamp;
use crate::dungeon::{Glossary, Name};
use crate::ids::{PrefabId, StampId};
use crate::recipe::Prefab;
use crate::{Dice, Error, Point, Recipe};

/// Every prefab that a recipe uses, in every orientation that it allows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prefabs {
    pub stamps: IndexVec<StampId, Stamp>,
    prefabs: IndexVec<PrefabId, CheckedPrefab>,
    by_name: BTreeMap<String, PrefabId>,
}

#[derive(Clone, Debug)]
pub(crate) struct CheckedPrefab {
    pub name: Name,
    /// Its name, for messages.
    pub text: String,
    pub weight: f64,
    stamps: Range<usize>,
}

impl Index<PrefabId> for Prefabs {
    type Output = CheckedPrefab;

    fn index(&self, prefab: PrefabId) -> &CheckedPrefab {
        &self.prefabs[prefab]
    }
}

impl Prefabs {
    /// The built-in prefabs that the recipe names and does not define.
    pub fn from_library(recipe: &Recipe) -> Vec<Prefab> {
        library::wanted_by(recipe)
    }

    /// Checks the recipe's prefabs, and adds their names, entities and terrain to the glossary.
    pub fn compile(recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        glossary.add_recipe_terrain()?;
        legend::add_terrain(recipe.prefab.iter().enumerate(), glossary)?;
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
        if self.by_name.contains_key(name) {
            return Err(Error::invalid(key("name"), format!("two prefabs are named {name:?}")).with_help("rename one"));
        }
        let legend = legend::resolve(index, prefab, glossary)?;
        let rows = drawing::rows(&prefab.map);
        let drawing = Drawing::read(&rows, &legend)
            .and_then(|drawing| check::playable(&drawing).map(|()| drawing))
            .map_err(|fault| fault.into_error(key("map"), name, &prefab.map))?;

        let orientations = drawing.orientations(prefab);
        let (id, first) = (self.prefabs.next_idx(), self.stamps.len());
        self.stamps.extend(orientations.iter().map(|(placement, drawing)| drawing.stamp(id, *placement)));
        let stamps = first..self.stamps.len();
        self.prefabs.push(CheckedPrefab {
            name: glossary.name(name),
            text: name.clone(),
            weight: prefab.weight,
            stamps,
        });
        self.by_name.insert(name.clone(), id);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.prefabs.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = PrefabId> {
        self.prefabs.indices()
    }

    /// The prefabs in `names`, which is the value of `key`.
    pub fn named(&self, names: &[String], key: &str) -> Result<Vec<PrefabId>, Error> {
        names.iter().map(|name| self.by_name.get(name).copied().ok_or_else(|| self.unknown(name, key))).collect()
    }

    /// Each way that a prefab may lie, the way it was drawn first.
    pub fn orientations(&self, prefab: PrefabId) -> impl ExactSizeIterator<Item = (StampId, &Stamp)> + Clone {
        self[prefab].stamps.clone().map(|index| (StampId::new(index), &self.stamps[index]))
    }

    /// One of those ways, at random.
    pub fn any_orientation(&self, prefab: PrefabId, dice: &mut Dice) -> (StampId, &Stamp) {
        let stamps = &self[prefab].stamps;
        let index = stamps.start + dice.below(stamps.len() as u32) as usize;
        (StampId::new(index), &self.stamps[index])
    }

    /// Whether a prefab passes `test` in one of its orientations.
    pub fn any(&self, prefab: PrefabId, test: impl FnMut(&Stamp) -> bool) -> bool {
        self.stamps.raw[self[prefab].stamps.clone()].iter().any(test)
    }

    /// A prefab the way it was drawn.
    pub fn upright(&self, prefab: PrefabId) -> &Stamp {
        &self.stamps[self[prefab].stamps.start]
    }

    /// The space that a prefab needs the way it was drawn.
    pub fn size(&self, prefab: PrefabId) -> Point {
        self.upright(prefab).footprint.size()
    }

    pub fn area(&self, prefab: PrefabId) -> i32 {
        self.size(prefab).x * self.size(prefab).y
    }

    fn unknown(&self, name: &str, key: &str) -> Error {
        let known = self.by_name.keys().chain(Prefab::library().iter().map(|prefab| &prefab.name));
        let help = match crate::recipe::nearest(name, &known.map(String::as_str).collect::<Vec<_>>()) {
            Some(nearest) => format!("did you mean {nearest:?}?"),
            None => "add a [[prefab]] with this name, or use one of the built-in library".into(),
        };
        Error::invalid(key, format!("there is no prefab named {name:?}")).with_help(help)
    }
}
