//! Tells a game which pack each entity is in.

use std::ops::Range;
use std::sync::Arc;

use crate::Dungeon;
use crate::recipe::SizeLimit;

/// Gives the members of each pack its number, as the property `pack`.
pub(crate) struct Numbering {
    next: u32,
    /// Each pack has properties of its own, and a saved dungeon may have only so many.
    limit: SizeLimit,
}

impl Numbering {
    pub fn new() -> Self {
        Self { next: 0, limit: SizeLimit::new("the packs") }
    }

    /// Says whether the dungeon can still be saved and opened.
    pub fn add(&mut self, dungeon: &mut Dungeon, members: Range<usize>) -> bool {
        let (kinds, members) = (&mut Arc::make_mut(&mut dungeon.glossary).entities, &mut dungeon.entities[members]);
        let mut kind = kinds[members[0].kind as usize].clone();
        kind.properties.insert("pack".into(), self.next.into());
        self.next += 1;
        let json = serde_json::to_string(&kind.properties).expect("every key is text");
        members.iter_mut().for_each(|member| member.kind = kinds.len() as u32);
        kinds.push(kind);
        // Counted twice, which leaves half of the limit to other entities.
        self.limit.count(&json).and_then(|()| self.limit.count(&json)).is_ok()
    }
}
