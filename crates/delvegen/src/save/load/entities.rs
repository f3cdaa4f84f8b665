//! Entities as a file has them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::names::Names;
use crate::dungeon::{EntityKind, EntityRecord};
use crate::recipe::SizeLimit;
use crate::recipe::limits::PREFAB_SIDE;
use crate::save::recipe::read_table;
use crate::verify::need;
use crate::{Direction, Dungeon, Error, Point, Rect};

#[derive(Deserialize)]
pub(super) struct SavedEntity<'a> {
    kind: String,
    key: Option<String>,
    x: i32,
    y: i32,
    size: Option<Point>,
    facing: Option<Direction>,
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
    let read = |(index, SavedEntity { kind, key, x, y, size, facing, blocks, properties })| {
        let size = size.unwrap_or(Point::new(1, 1));
        if ![size.x, size.y].iter().all(|side| (1..=PREFAB_SIDE as i32).contains(side)) {
            let message = format!("is {size}, and each side must be from 1 to {PREFAB_SIDE}");
            return Err(Error::invalid(format!("entities[{index}].size"), message));
        }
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
        Ok(EntityRecord::new(Rect::at(Point::new(x, y), size), kind, facing))
    };
    saved.into_iter().enumerate().map(read).collect()
}

/// Checks that each lies in the map, and that large ones do not pile up, as looking them up costs their tiles.
pub(super) fn check_places(dungeon: &Dungeon) -> Result<(), Error> {
    let mut covered = 0;
    for entity in dungeon.entities() {
        let at = entity.position();
        let is_inside = dungeon.index(at).is_some() && dungeon.bounds().encloses(entity.bounds());
        need!(is_inside, Entities, at, "{:?} is outside the map", entity.kind());
        covered += (entity.size().x * entity.size().y) as usize - 1;
        need!(covered <= dungeon.tiles.len(), Entities, at, "the entities cover more tiles than the map has");
    }
    Ok(())
}
