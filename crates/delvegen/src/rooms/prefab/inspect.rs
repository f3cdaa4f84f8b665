//! Checks one prefab by itself, and tells how each of its tiles was read.

use std::sync::Arc;

use super::drawing::{self, Cell, Drawing};
use super::{check, legend};
use crate::dungeon::Glossary;
use crate::recipe::{GivenRecipe, Prefab};
use crate::{Error, Point, Recipe, Rect};

/// What a tile of a prefab's map turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TileUse {
    /// No part of the room.
    Outside,
    /// Wall: drawn so, added beside an open edge, or a door tile that can take no door.
    Wall,
    /// Floor that can be walked to.
    Floor,
    /// Floor with something on it that blocks, or may.
    Blocked,
    /// Floor that cannot be walked to.
    Pocket,
    /// A door to another room may go here.
    Mark,
    /// A door within the room.
    InnerDoor,
}

/// How a prefab was read, from [`Prefab::inspect`]. Points count from the top left of its map.
#[derive(Clone, Debug, Default)]
pub struct Inspection {
    bounds: Rect,
    tiles: Vec<TileUse>,
    error: Option<Error>,
    error_at: Option<Point>,
}

impl Inspection {
    /// The box of all that is not outside. Wall that was added may lie a tile beyond the map.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// What a tile is. In a room that is refused, it is what was known by then.
    pub fn tile_at(&self, at: Point) -> TileUse {
        let index = || ((at.y - self.bounds.y) * self.bounds.width + at.x - self.bounds.x) as usize;
        if self.bounds.contains(at) { self.tiles[index()] } else { TileUse::Outside }
    }

    /// Why a generator would refuse the room.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// The tile that the error is about, if it is about one.
    pub fn error_at(&self) -> Option<Point> {
        self.error_at
    }
}

impl Prefab {
    /// Checks this room as a generator would, under the recipe's movement and `[[terrain]]`, without regard to its
    /// other prefabs. An error's keys name the recipe's prefab of this name, or else the first.
    pub fn inspect(&self, recipe: &Recipe) -> Inspection {
        let mut inspection = Inspection::default();
        inspection.error = self.read_into(&mut inspection, recipe).err();
        inspection
    }

    fn read_into(&self, inspection: &mut Inspection, recipe: &Recipe) -> Result<(), Error> {
        let index = recipe.prefab.iter().position(|prefab| prefab.name == self.name).unwrap_or(0);
        let terrain = Recipe { terrain: recipe.terrain.clone(), ..Recipe::default() };
        let mut glossary = Glossary::new(Arc::new(terrain), GivenRecipe::new(Recipe::default()));
        glossary.add_recipe_terrain()?;
        legend::add_terrain([(index, self)], &mut glossary)?;
        let legend = legend::resolve(index, self, &mut glossary)?;
        let checked = Drawing::read(&drawing::rows(&self.map), &legend).and_then(|drawing| {
            let tile_use = |at| match drawing.cell(at) {
                Cell::Outside => TileUse::Outside,
                Cell::Wall => TileUse::Wall,
                Cell::Mark(_) => TileUse::Mark,
                Cell::Floor(contents) if contents.blocks => TileUse::Blocked,
                Cell::Floor(_) => TileUse::Floor,
            };
            (inspection.bounds, inspection.tiles) =
                (drawing.bounds(), drawing.bounds().points().map(tile_use).collect());
            check::playable(&drawing)
        });
        checked.map_err(|fault| {
            inspection.error_at = fault.at;
            fault.into_error(format!("prefab[{index}].map"), &self.name, &self.map)
        })
    }
}
