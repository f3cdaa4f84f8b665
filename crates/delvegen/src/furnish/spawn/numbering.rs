//! Tells a game which pack each entity is in.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::Dungeon;
use crate::recipe::SizeLimit;

/// The most that a pack's number adds to the JSON of its properties.
const NUMBER_JSON: &str = r#","pack":4294967295"#;

/// Gives the members of each pack its number, which they show as the property `pack`.
pub(crate) struct Numbering {
    next: u32,
    /// Each pack has properties of its own, and a saved dungeon may have only so many.
    limit: SizeLimit,
    /// What a pack of each kind of entity counts for.
    json: BTreeMap<u32, String>,
}

impl Numbering {
    pub fn new() -> Self {
        Self { next: 0, limit: SizeLimit::new("the packs"), json: BTreeMap::new() }
    }

    /// Says whether the dungeon can still be saved and opened.
    pub fn add(&mut self, dungeon: &mut Dungeon, members: Range<usize>) -> bool {
        let members = &mut dungeon.entities[members];
        members.iter_mut().for_each(|member| member.pack = Some(self.next));
        self.next += 1;
        let json = self.json.entry(members[0].kind).or_insert_with_key(|&kind| {
            let properties = &dungeon.glossary.entities[kind as usize].properties;
            serde_json::to_string(properties).expect("every key is text") + NUMBER_JSON
        });
        // Counted twice, which leaves half of the limit to other entities.
        self.limit.count(json).and_then(|()| self.limit.count(json)).is_ok()
    }
}
