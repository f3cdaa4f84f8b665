//! Turns a recipe's prefabs into stamps.

mod check;
mod doors;
mod drawing;
mod fault;
mod grid;
mod inner;
mod inspect;
mod interior;
mod legend;
mod library;
mod marks;
mod names;
mod orient;
mod slips;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::{Index, Range};

use index_vec::IndexVec;

use self::check::Findings;
use self::drawing::Drawing;
pub use self::inspect::{Inspection, TileUse};
pub(crate) use self::interior::{Contents, Interior};
pub(crate) use self::legend::{Filling, LegendOwner, Outcome, add_terrain as add_legend_terrain};
use super::{Mark, Stamp};
use crate::dungeon::{Glossary, Name};
use crate::ids::{PrefabId, StampId};
use crate::recipe::{Movement, Prefab, Span};
use crate::{Dice, Error, Point, Recipe};

/// Every prefab that a recipe uses, in every orientation that it allows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prefabs {
    pub stamps: IndexVec<StampId, Stamp>,
    prefabs: IndexVec<PrefabId, CheckedPrefab>,
    by_name: BTreeMap<String, PrefabId>,
    by_tag: BTreeMap<String, Vec<PrefabId>>,
    level: u32,
    /// That of the smallest prefab.
    pub least_area: i32,
    /// Whether any prefab keeps to some depths.
    pub has_depths: bool,
    /// Whether any door mark has a socket, or takes only some kinds of door.
    pub has_typed_marks: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct CheckedPrefab {
    pub name: Name,
    /// Its name, for messages.
    pub text: String,
    pub weight: f64,
    /// The most on this level, which is 0 if its `levels` leave that out.
    pub max: u32,
    pub depth: Option<Span<u32>>,
    is_on_level: bool,
    stamps: Range<usize>,
}

impl CheckedPrefab {
    /// Whether any number of rooms may be drawn from it, at any depth.
    pub fn is_unlimited(&self) -> bool {
        self.max == u32::MAX && self.depth.is_none()
    }

    /// Whether a room at this depth may be drawn from it. A room that only secret doors lead to has no depth.
    pub fn suits(&self, depth: Option<u32>) -> bool {
        self.depth.is_none_or(|span| depth.is_some_and(|depth| span.contains(depth)))
    }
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
        legend::add_terrain(
            recipe.prefab.iter().enumerate().map(|(index, prefab)| LegendOwner::of(index, prefab)),
            glossary,
        )?;
        let mut prefabs = Self { level: recipe.level, ..Self::default() };
        for (index, prefab) in recipe.prefab.iter().enumerate() {
            prefabs.add(index, prefab, glossary)?;
        }
        prefabs.least_area = prefabs.ids().map(|prefab| prefabs.area(prefab)).min().unwrap_or(1);
        prefabs.has_depths = prefabs.prefabs.iter().any(|prefab| prefab.max > 0 && prefab.depth.is_some());
        prefabs.has_typed_marks = prefabs.stamps.iter().flat_map(|stamp| &stamp.marks).any(Mark::is_typed);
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
        let mut found = Findings::default();
        let drawing = Drawing::read(&prefab.map, legend, glossary.recipe.movement == Movement::EightWay)
            .and_then(|mut drawing| check::playable(&mut drawing, prefab.pockets, &mut found).map(|()| drawing))
            .map_err(|fault| fault.into_error(key("map"), name, &prefab.map))?;

        let (id, first) = (self.prefabs.next_idx(), self.stamps.len());
        self.stamps.extend(orient::stamps(id, prefab, drawing, &found));
        let stamps = first..self.stamps.len();
        let is_on_level = prefab.levels.is_none_or(|levels| levels.contains(self.level));
        self.prefabs.push(CheckedPrefab {
            name: glossary.new_name(name),
            text: name.clone(),
            weight: prefab.weight,
            max: if is_on_level { prefab.max.unwrap_or(u32::MAX) } else { 0 },
            depth: prefab.depth,
            is_on_level,
            stamps,
        });
        self.by_name.insert(name.clone(), id);
        for tag in &prefab.tags {
            self.by_tag.entry(tag.clone()).or_default().push(id);
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.prefabs.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = PrefabId> {
        self.prefabs.indices()
    }

    /// A prefab's key in the recipe.
    pub fn key(prefab: PrefabId, field: &str) -> String {
        format!("prefab[{}].{field}", prefab.index())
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
}
