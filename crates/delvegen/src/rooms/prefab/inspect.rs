//! Checks one prefab by itself, and tells how each of its tiles was read.

use std::sync::Arc;

use super::check::{self, Findings};
use super::drawing::{self, Cell, Drawing};
use super::grid::Grid;
use super::legend;
use crate::dungeon::Glossary;
use crate::recipe::{GivenRecipe, Movement, Prefab};
use crate::{Error, Point, Recipe, Rect};

/// What a tile of a prefab's map turns out to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TileUse {
    /// No part of the room.
    #[default]
    Outside,
    /// Wall: drawn so, added beside an open edge, or a door tile that can take no door.
    Wall,
    /// Floor that can be walked to.
    Floor,
    /// Floor with something on it that blocks, or may.
    Blocked,
    /// Floor that cannot be walked to, or may not be.
    Pocket,
    /// A door to another room may go here.
    Mark,
    /// A door within the room.
    InnerDoor,
}

/// How a prefab was read, from [`Prefab::inspect`]. Points count from the top left of its map.
#[derive(Clone, Debug, Default)]
pub struct Inspection {
    tiles: Grid<TileUse>,
    error: Option<Error>,
    error_at: Option<Point>,
}

impl Inspection {
    /// The box of the map, and of any wall that was added a tile beyond it.
    pub fn bounds(&self) -> Rect {
        self.tiles.bounds
    }

    /// What a tile is. In a room that is refused, it is what was known by then.
    pub fn tile_at(&self, at: Point) -> TileUse {
        self.tiles.get(at)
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
    /// The rows of its map as they count: without blank lines, trailing spaces or the indentation that all share.
    pub fn rows(&self) -> Vec<&str> {
        drawing::rows(&self.map)
    }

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
        legend::add_terrain([legend::LegendOwner::of(index, self)], &mut glossary)?;
        let legend = legend::resolve(index, self, &mut glossary)?;
        let checked =
            Drawing::read(&self.map, legend, recipe.movement == Movement::EightWay).and_then(|mut drawing| {
                let mut found = Findings::default();
                let checked = check::playable(&mut drawing, self.pockets, &mut found);
                inspection.tiles = tile_uses(&drawing, &found);
                checked
            });
        checked.map_err(|fault| {
            inspection.error_at = fault.at;
            fault.into_error(format!("prefab[{index}].map"), &self.name, &self.map)
        })
    }
}

fn tile_uses(drawing: &Drawing, found: &Findings) -> Grid<TileUse> {
    let bounds = Rect::at(Point::default(), drawing.size).union(drawing.extent());
    let mut tiles = Grid::from_fn(bounds, |at| match drawing.cell(at) {
        Cell::Outside => TileUse::Outside,
        Cell::Wall | Cell::Door(_) => TileUse::Wall,
        Cell::InnerDoor(_) => TileUse::InnerDoor,
        Cell::Floor(floor) if floor.may_block => TileUse::Blocked,
        Cell::Floor(_) if found.reached.as_ref().is_some_and(|reached| !reached.get(at)) => TileUse::Pocket,
        Cell::Floor(_) => TileUse::Floor,
    });
    found.marks.iter().flat_map(|mark| mark.drawn_tiles()).for_each(|at| tiles.set(at, TileUse::Mark));
    tiles
}
