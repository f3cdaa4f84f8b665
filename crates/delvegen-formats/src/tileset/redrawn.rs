//! Recognises rooms whose walls are built-in tiles. The built-in tileset knows every piece of wall, shadow and door,
//! so it draws those afresh to suit each level, and the rooms keep the rest.

use std::collections::BTreeSet;

use super::Tileset;
use super::themes::unthemed;
use crate::art::artwork::{Artwork, DrawnRoom};
use crate::art::cells::{FLIPS, Gid};
use crate::art::images::Images;
use crate::art::model::Part;

/// The brushes, by the first word of their names, whose tiles depend on the level around a room.
const BRUSHES: [&str; 6] = ["wall", "rock", "shadow", "door", "lock", "style"];

/// The rooms' tiles that `built_in` draws afresh, without their flips. None if a room has walls of another kind.
pub(super) fn tiles(artwork: &Artwork, images: &Images<'_>, built_in: &Tileset) -> BTreeSet<Gid> {
    let is_redrawn = |name: &str| unthemed(name).split('.').next().is_some_and(|word| BRUSHES.contains(&word));
    let brushes = built_in.brushes.iter().filter(|(name, _)| is_redrawn(name));
    let ids = brushes.flat_map(|(_, brush)| brush.choices.iter().flatten()).filter_map(|&id| Gid::try_from(id).ok());
    let (mut tiles, mut first) = (BTreeSet::new(), 1 as Gid);
    for (index, sheet) in artwork.shared.sheets.iter().enumerate() {
        if sheet.tile_size == [built_in.tile_size(); 2] && images.is_sheet(index, built_in.atlas.pixels()) {
            tiles.extend(ids.clone().filter(|&id| id < sheet.count).map(|id| first.saturating_add(id)));
        }
        first = first.saturating_add(sheet.count);
    }
    let has_such_walls = |room: &DrawnRoom| {
        let walls = room.bounds.points().filter(|&at| room.part(at) == Part::Wall);
        let mut drawn = walls.map(|at| &artwork.stacks[room.stack(at)]).filter(|stack| !stack.is_empty());
        drawn.all(|stack| stack.iter().any(|tile| tiles.contains(&(tile.gid & !FLIPS))))
    };
    if artwork.rooms.iter().all(has_such_walls) { tiles } else { BTreeSet::new() }
}
