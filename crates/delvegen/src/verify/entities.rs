//! The `entities` guarantee.

use super::{Violation, need};
use crate::{Dungeon, Tile};

/// Checks the entities, and returns a layer that is 1 where a player can stand and 0 elsewhere.
pub(super) fn free_tiles(dungeon: &Dungeon) -> Result<Vec<u8>, Violation> {
    const TAKEN: u8 = 2;
    let mut free: Vec<u8> = dungeon.tiles.iter().map(|&code| u8::from(code != Tile::Wall as u8)).collect();
    for (code, _) in (1..=u8::MAX).zip(dungeon.terrain_kinds()).filter(|(_, kind)| kind.blocks) {
        free.iter_mut().zip(&dungeon.terrain).for_each(|(free, &terrain)| *free &= u8::from(terrain != code));
    }
    let covered = || dungeon.entities().flat_map(|entity| entity.bounds().points().map(move |at| (entity, at)));
    for (entity, at) in covered() {
        let index = dungeon.index(at).filter(|_| matches!(dungeon.tile_at(at), Tile::Floor | Tile::Corridor));
        need!(let Some(index) = index, Entities, at, "{:?} is in a wall or a door", entity.kind());
        need!(free[index] != 0, Entities, at, "{:?} is in blocking terrain", entity.kind());
        need!(free[index] != TAKEN, Entities, at, "{:?} shares its tile", entity.kind());
        free[index] = TAKEN;
    }
    for (entity, at) in covered() {
        if let Some(index) = dungeon.index(at) {
            free[index] = u8::from(!entity.blocks());
        }
    }
    for (name, at) in [("start", dungeon.start), ("exit", dungeon.exit)] {
        let is_free = dungeon.tile_at(at) == Tile::Floor && dungeon.index(at).is_some_and(|index| free[index] != 0);
        need!(is_free, Entities, at, "the {name} is not on free floor");
    }
    need!(dungeon.start != dungeon.exit, Entities, dungeon.start, "the start is the exit");
    Ok(free)
}
