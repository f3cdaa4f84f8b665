//! What an entity tells.

use crate::dungeon::EntityKind;
use crate::recipe::{Decor, Properties};
use crate::{Direction, Dungeon, Point, Rect};

handle! {
    /// Something that stands on a tile.
    Entity
}

impl<'a> Entity<'a> {
    fn details(self) -> &'a EntityKind {
        &self.dungeon.glossary.entities[self.dungeon.entities[self.id as usize].kind as usize]
    }

    /// `"key"`, or a kind from the recipe.
    pub fn kind(self) -> &'a str {
        &self.details().kind
    }

    /// Its tile, or the top left one if it covers several.
    pub fn position(self) -> Point {
        self.dungeon.entities[self.id as usize].at
    }

    /// The columns and rows that it covers.
    pub fn size(self) -> Point {
        self.dungeon.entities[self.id as usize].spread.map(|beyond| i32::from(beyond) + 1).into()
    }

    /// The tiles that it covers.
    pub fn bounds(self) -> Rect {
        Rect::at(self.position(), self.size())
    }

    /// The way that it looks, if its prefab or its pattern says.
    pub fn facing(self) -> Option<Direction> {
        self.dungeon.entities[self.id as usize].facing
    }

    /// Whether it cannot be walked through.
    pub fn blocks(self) -> bool {
        self.details().blocks
    }

    /// The name of the key that it gives, whatever its kind.
    pub fn key(self) -> Option<&'a str> {
        self.details().key.map(|name| self.dungeon.glossary.text(name))
    }

    /// Whether a pattern of `[decor]` put it there.
    pub fn is_furniture(self) -> bool {
        self.details().is_furniture()
    }

    /// The designer's own values.
    pub fn properties(self) -> &'a Properties {
        match self.dungeon.entities[self.id as usize].pack {
            Some(pack) => &self.dungeon.derived.pack_properties(self.dungeon)[pack as usize],
            None => &self.details().properties,
        }
    }
}

impl EntityKind {
    pub fn is_furniture(&self) -> bool {
        self.properties.contains_key(Decor::PROPERTY)
    }
}
