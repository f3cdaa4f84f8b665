//! What a key tells.

use crate::dungeon::KeyRecord;
use crate::{Dungeon, Found, KeyKind};

handle! {
    /// A key, an item or a switch. The entities that give it and the doors that need it have its name.
    Key
}

impl<'a> Key<'a> {
    pub(crate) fn record(self) -> &'a KeyRecord {
        &self.dungeon.keys[self.id as usize]
    }

    /// Its name.
    pub fn name(self) -> &'a str {
        self.dungeon.glossary.text(self.record().name)
    }

    /// How it is used.
    pub fn kind(self) -> KeyKind {
        self.record().kind
    }

    /// The kind of entity that gives it: its `[[key]]` table's `entity`, or `key`, or `lever` for a switch.
    pub fn entity_kind(self) -> &'a str {
        let table = self.dungeon.recipe().key.iter().find(|table| table.name == self.name());
        table.and_then(|table| table.entity.as_deref()).unwrap_or(self.kind().usual_entity())
    }

    /// Where the player gets it.
    pub fn found(self) -> Found {
        self.record().found
    }

    /// How many the player arrives with, if it is spent and carried.
    pub fn count(self) -> Option<u32> {
        self.record().count
    }
}
