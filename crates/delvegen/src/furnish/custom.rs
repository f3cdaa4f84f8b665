//! Furnishing by the user's own code.

use std::fmt;
use std::sync::Arc;

use super::Editor;
use super::cuts::Reach;
use super::editor::{APART, DRAWN, KEPT, OPEN, TAKEN};
use crate::dungeon::EntityKind;
use crate::recipe::{Properties, Spawn, Terrain};
use crate::{Dice, Dungeon, Error, ErrorKind, Point, Tile};

/// A stage of your own that adds entities and terrain, after the recipe's.
///
/// Take all chance from `dice`, or a seed stops meaning one level. An error of the kind
/// [`ErrorKind::NoFit`] makes the generator try another map; any other is returned to its caller.
pub trait Furnisher: Send + Sync {
    /// Furnishes one dungeon.
    fn furnish(&self, editor: &mut Editor<'_>, dice: &mut Dice) -> Result<(), Error>;
}

impl fmt::Debug for dyn Furnisher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Furnisher")
    }
}

impl Editor<'_> {
    /// The dungeon, with every edit so far.
    pub fn dungeon(&self) -> &Dungeon {
        self.dungeon
    }

    /// Whether an entity that does not block could stand at a point.
    pub fn is_vacant(&self, at: impl Into<Point>) -> bool {
        self.dungeon.index(at).is_some_and(|tile| self.is_open_without(tile as u32, TAKEN))
    }

    /// Adds an entity.
    ///
    /// # Errors
    /// [`ErrorKind::Broken`], with nothing changed, if the tile is not vacant, if the entity would
    /// block a way, or if a spawn of the recipe counts this kind.
    pub fn place(
        &mut self,
        at: impl Into<Point>,
        kind: &str,
        blocks: bool,
        properties: Properties,
    ) -> Result<(), Error> {
        let at = at.into();
        let refuse = |why| refusal(kind, at, why);
        let counts_it = |spawn: &Spawn| spawn.kind == kind || spawn.kinds().chain(&spawn.holds).any(|own| own == kind);
        if kind.is_empty() {
            return Err(refuse("an entity needs a kind"));
        }
        if self.dungeon.recipe().spawn.iter().any(counts_it) {
            return Err(refuse("a spawn of the recipe counts this kind"));
        }
        let tile = self.clear_tile(at, true, blocks).map_err(refuse)?;
        let kind = EntityKind { kind: kind.into(), key: None, blocks, properties };
        let kind = Arc::make_mut(&mut self.dungeon.glossary).add_entity(kind);
        self.put(tile, kind);
        self.dungeon.derived.forget_entities();
        Ok(())
    }

    /// Lays terrain on one tile of floor or corridor, in place of any that does not block.
    ///
    /// # Errors
    /// [`ErrorKind::Broken`], with nothing changed, if the tile is blocked or has a prefab's
    /// terrain, if the terrain would block a way or an entity's tile, or if the recipe has terrain
    /// of this name and says otherwise about `blocks`, its roles or its levels.
    pub fn lay(&mut self, at: impl Into<Point>, terrain: &str, blocks: bool) -> Result<(), Error> {
        let at = at.into();
        let refuse = |why| refusal(terrain, at, why);
        let tile = self.clear_tile(at, blocks, blocks).map_err(refuse)?;
        if terrain.is_empty() {
            return Err(refuse("terrain needs a name"));
        }
        if self.has(tile, DRAWN) {
            return Err(refuse("a prefab has its own terrain there"));
        }
        if !self.recipe_allows(terrain, at) {
            return Err(refuse("the recipe holds this terrain to other roles, purposes or levels"));
        }
        let code = match self.dungeon.glossary.terrain_code(terrain) {
            Some(code) if self.dungeon.glossary.terrain_blocks(code) == blocks => code,
            Some(_) => return Err(refuse("terrain of one name either blocks or does not")),
            None => Arc::make_mut(&mut self.dungeon.glossary).add_terrain(terrain, blocks)?,
        };
        if self.is_too_near(tile, code) {
            return Err(refuse("it keeps away from terrain that is near"));
        }
        self.cover(tile, code);
        Ok(())
    }

    fn recipe_allows(&self, terrain: &str, at: Point) -> bool {
        let recipe = self.dungeon.recipe();
        let is_here = |role: &String| self.dungeon.room_at(at).is_some_and(|room| room.role() == role);
        let room = self.dungeon.room_at(at);
        let purpose = recipe.decor.purpose.iter().find(|it| room.is_some_and(|room| room.purpose() == Some(&it.name)));
        let is_ordinary = room.is_some_and(|room| room.role() == "normal");
        let allows = |table: &Terrain| {
            recipe.selects(table.levels)
                && !purpose.is_some_and(|purpose| purpose.keeps_out(table, is_ordinary))
                && (table.roles.is_empty() || table.roles.iter().any(is_here))
        };
        let mut tables = recipe.terrain.iter().filter(|table| table.name == terrain).peekable();
        tables.peek().is_none() || tables.any(allows)
    }

    /// The index of the tile at a point, or why it cannot be used.
    fn clear_tile(&mut self, at: Point, needs_vacancy: bool, blocks: bool) -> Result<u32, &'static str> {
        if matches!(self.dungeon.tile_at(at), Tile::Wall | Tile::Door) {
            return Err("that is a wall or a door");
        }
        let tile = self.index(at);
        let is_stairs = at == self.dungeon.start || at == self.dungeon.exit;
        if self.has(tile, APART) && self.dungeon.room_at(at).is_some_and(|room| room.prefab().is_some()) {
            Err("that is in a pocket, or behind a secret door within its room")
        } else if !self.has(tile, OPEN) && !is_stairs {
            Err("something blocks that tile already")
        } else if needs_vacancy && self.has(tile, TAKEN) {
            Err("an entity, the start or the exit is there")
        } else if blocks && self.has(tile, KEPT) {
            Err("it would block a door")
        } else if blocks && !self.may_block(tile, Reach::Far) {
            Err("it would cut off a tile or an entity")
        } else {
            Ok(tile)
        }
    }
}

fn refusal(name: &str, at: Point, why: &str) -> Error {
    Error::new(ErrorKind::Broken, format!("{name:?} cannot go at {at}: {why}"))
}
