//! Entities as a file has them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::names::Names;
use crate::dungeon::{EntityKind, EntityRecord};
use crate::recipe::SizeLimit;
use crate::save::recipe::read_table;
use crate::{Error, Point};

#[derive(Deserialize)]
pub(super) struct SavedEntity<'a> {
    kind: String,
    key: Option<String>,
    x: i32,
    y: i32,
    #[serde(default)]
    blocks: bool,
    #[serde(borrow)]
    properties: Option<&'a RawValue>,
}

/// Entities that differ only in their place share one entry of `kinds`.
pub(super) fn read_entities(
    saved: Vec<SavedEntity<'_>>,
    names: &mut Names,
    kinds: &mut Vec<EntityKind>,
) -> Result<Vec<EntityRecord>, Error> {
    let (mut known, mut limit) = (BTreeMap::new(), SizeLimit::new("the entities' properties"));
    let read = |(index, SavedEntity { kind, key, x, y, blocks, properties })| {
        let (key, json) = (key.map(|key| names.of(&key)), properties.map(RawValue::get));
        let kind = match known.entry((kind, key, blocks, json)) {
            Entry::Occupied(like) => *like.get(),
            Entry::Vacant(new) => {
                let read = |json| read_table(&format!("entities[{index}].properties"), json, &mut limit);
                let properties = json.map(read).transpose()?.unwrap_or_default();
                kinds.push(EntityKind { kind: new.key().0.clone(), key, blocks, properties });
                *new.insert(kinds.len() as u32 - 1)
            }
        };
        Ok(EntityRecord { at: Point::new(x, y), kind })
    };
    saved.into_iter().enumerate().map(read).collect()
}
