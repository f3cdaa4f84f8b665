//! One room of a recipe, and its check.

use std::path::PathBuf;

use delvegen::recipe::Prefab;
use delvegen::{Error, Inspection, Point, Recipe, TileUse};

use super::{Contents, reworded, within};
use crate::art::model::{RoomArt, from_table, to_table};

/// One room, as far as it could be read.
#[derive(Default)]
pub struct Room {
    /// The index of its `[[prefab]]` table.
    pub table: usize,
    /// Its file, if it has one.
    pub path: PathBuf,
    /// It, with no `art` yet.
    pub prefab: Prefab,
    /// Why it is refused.
    pub fault: Option<Error>,
    /// What was not read just as it was drawn.
    pub notes: Vec<String>,
    /// What its editor drew it with.
    pub contents: Option<Contents>,
    /// Where its editor has the top left tile of its map.
    pub corner: Point,
    /// What the generator makes of each tile of its map.
    pub inspection: Option<Inspection>,
    pub(in crate::load) art: Option<RoomArt>,
}

impl Room {
    /// The room of the recipe's prefab at `table`, which has its own `map`.
    pub fn written(recipe: &Recipe, table: usize) -> Self {
        let prefab = recipe.prefab[table].clone();
        let art = Some(&prefab.art).filter(|art| !art.is_empty()).and_then(|art| from_table(art, "art").ok());
        let inspection = prefab.inspect(recipe);
        Self { table, prefab, art, fault: inspection.error().cloned(), inspection: Some(inspection), ..Self::default() }
    }

    /// Has the core check the room by itself. Any other fault waits for the real generator.
    pub(super) fn check(&mut self, recipe: &Recipe) -> Result<(), Error> {
        let inspection = self.inspection.insert(self.prefab.inspect(recipe));
        let Some(error) = inspection.error() else { return Ok(()) };
        let Some(at) = inspection.error_at().filter(|_| self.contents.is_some()) else {
            return Err(within(&self.path, error));
        };
        // The user has never seen the map as text, so its lines and columns give way to the editor's.
        let what = error.reason().split_once("\"): ").map_or(error.reason(), |(_, what)| what);
        let placed = format!("prefab {:?}, tile {}: {what}", self.prefab.name, self.corner + at);
        Err(within(&self.path, &reworded(error, placed)))
    }

    /// A note on the tiles that were drawn as doors, and that the generator can only wall up.
    pub(super) fn note_walled_doors(&mut self, doors: Vec<Point>) {
        let Some(inspection) = self.inspection.as_ref().filter(|inspection| inspection.error().is_none()) else {
            return;
        };
        let mut walled = doors.into_iter().filter(|&at| inspection.tile_at(at - self.corner) == TileUse::Wall);
        if let Some(first) = walled.next() {
            let others = match walled.count() {
                0 => String::new(),
                count => format!(", like {count} more"),
            };
            self.notes.push(format!("the door tile at {first} is wall{others}: no way into the room leads through it"));
        }
    }

    pub(super) fn blame(&self, error: &Error) -> Error {
        within(&self.path, &reworded(error, format!("prefab {:?}: {}", self.prefab.name, error.reason())))
    }

    /// Why it is refused, without its file or name.
    pub fn refusal(&self) -> Option<String> {
        let reason = self.fault.as_ref()?.reason();
        let reason = reason.strip_prefix(&format!("in {:?}, ", self.path)).unwrap_or(reason);
        let reason = reason.strip_prefix(&format!("prefab {:?}", self.prefab.name)).unwrap_or(reason);
        Some(reason.trim_start_matches([',', ':', ' ']).into())
    }

    pub(in crate::load) fn into_prefab(self) -> Prefab {
        Prefab { art: self.art.as_ref().map(to_table).unwrap_or_default(), ..self.prefab }
    }
}
