//! Keys as a file has them.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::names::Names;
use crate::dungeon::KeyRecord;
use crate::{Dungeon, Error, Found, KeyKind};

/// Far more than any level has locks, and few enough to add to without overflow.
const MOST_CARRIED: u32 = 1_000_000;

#[derive(Deserialize)]
pub(super) struct SavedKey {
    name: String,
    #[serde(default)]
    kind: KeyKind,
    #[serde(default)]
    found: Found,
    count: Option<u32>,
}

/// With no list, each key that the dungeon names is kept and lies in the level.
pub(super) fn read_keys(
    dungeon: &Dungeon,
    saved: Option<Vec<SavedKey>>,
    names: &mut Names,
) -> Result<Vec<KeyRecord>, Error> {
    let Some(saved) = saved else {
        let mut named = BTreeSet::from_iter(dungeon.doors.iter().filter_map(|door| door.key));
        named.extend(dungeon.warps.iter().filter_map(|warp| warp.key));
        named.extend(dungeon.passages.iter().filter_map(|passage| passage.crossed_with));
        named.extend(dungeon.glossary.entities.iter().filter_map(|kind| kind.key));
        named.extend(dungeon.terrain_kinds().iter().filter_map(|kind| names.of_any(&kind.crossed_with)));
        return Ok(named.into_iter().map(KeyRecord::plain).collect());
    };
    let read = |(index, SavedKey { name, kind, found, count })| match count {
        Some(count) if count > MOST_CARRIED => Err(Error::invalid(
            format!("keys[{index}].count"),
            format!("is {count}, and may be at most {MOST_CARRIED}"),
        )),
        _ => Ok(KeyRecord { name: names.of(&name), kind, found, count }),
    };
    saved.into_iter().enumerate().map(read).collect()
}
