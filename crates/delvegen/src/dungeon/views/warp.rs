//! What a warp tells.

use crate::dungeon::WarpRecord;
use crate::{Dungeon, Point, Room, Way};

handle! {
    /// Two tiles that lead to each other with no corridor, as stairs or teleporters do.
    Warp
}

impl<'a> Warp<'a> {
    fn record(self) -> &'a WarpRecord {
        &self.dungeon.warps[self.id as usize]
    }

    /// Its two tiles. Unless its way is both, it leads from the first to the second.
    pub fn ends(self) -> [Point; 2] {
        self.record().ends
    }

    /// The rooms of its two ends.
    pub fn rooms(self) -> [Room<'a>; 2] {
        self.record().rooms.map(|id| Room::new(self.dungeon, id))
    }

    /// Which way it can be taken.
    pub fn way(self) -> Way {
        self.record().way
    }

    /// The name of the key that it needs.
    pub fn key(self) -> Option<&'a str> {
        self.record().key.map(|name| self.dungeon.glossary.text(name))
    }

    /// A name such as `"teleporter"`, which changes its picture and nothing else.
    pub fn style(self) -> Option<&'a str> {
        self.record().style.map(|name| self.dungeon.glossary.text(name))
    }
}
