//! A dungeon's flat layers.

use delvegen::{Autotile, Dungeon, WallRules};

use crate::arguments::{fill, given, item};
use crate::dungeon::DelvegenDungeon;
use crate::error::{DelvegenStatus, Failure, or_null, status};

/// What a tile is.
#[repr(u8)]
#[expect(dead_code, reason = "it names the codes for the header")]
pub enum DelvegenTile {
    /// Solid.
    Wall = 0,
    /// Part of a room.
    Floor = 1,
    /// Part of a passage.
    Corridor = 2,
    /// Where a passage meets a room.
    Door = 3,
}

/// A way to number a tile by the neighbours that it joins.
#[repr(i32)]
#[expect(dead_code, reason = "C may pass any number, so functions take it as one")]
pub enum DelvegenAutotile {
    /// 0 to 46, for a 47-tile set: the place of the tile's mask among all blob masks, ascending.
    Blob = 0,
    /// The sum of N=1, NE=2, E=4, SE=8, S=16, SW=32, W=64 and NW=128. A corner counts only with both of its edges.
    BlobMask = 1,
    /// 0 to 15, for a 16-tile set: the sum of N=1, E=2, S=4 and W=8.
    Edges = 2,
}

/// Stands in a layer of autotile numbers where there is nothing to draw.
pub const DELVEGEN_NO_MASK: u8 = 254;
const _: () = assert!(DELVEGEN_NO_MASK == Autotile::NO_MASK);

fn autotile(numbering: i32) -> Result<Autotile, Failure> {
    item("numbering", &[Autotile::Blob, Autotile::BlobMask, Autotile::Edges], numbering).copied()
}

/// Works out a layer, and copies it to the `out` and `capacity` of a function that is `unsafe`.
macro_rules! layer {
    ($dungeon:ident, $out:ident, $capacity:ident, $layer:expr) => {
        status(|| {
            let $dungeon: &Dungeon = &given("dungeon", $dungeon)?.dungeon;
            let layer: Vec<u8> = $layer;
            // SAFETY: by the crate's rules, the array is null or as long as stated.
            unsafe { fill($out, $capacity, &[&layer]) }
        })
    };
}

/// The terrain layer: 0 for none, or 1 more than the id of a kind of terrain.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_terrain(dungeon: Option<&DelvegenDungeon>) -> *const u8 {
    or_null(|| Ok(given("dungeon", dungeon)?.dungeon.terrain().as_ptr()))
}

/// The layer of room ids: -1 for every tile that is not floor, and for breaches.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_room_ids(dungeon: Option<&DelvegenDungeon>) -> *const i32 {
    or_null(|| Ok(given("dungeon", dungeon)?.dungeon.room_ids().as_ptr()))
}

/// Fills `out` with a layer: 1 where a player can stand, and 0 on walls and on terrain and entities that block. Doors
/// of every kind count as walkable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_dungeon_walkable(
    dungeon: Option<&DelvegenDungeon>,
    out: *mut u8,
    capacity: u64,
) -> DelvegenStatus {
    layer!(dungeon, out, capacity, dungeon.walkable())
}

/// Fills `out` with the layer of wall numbers, in a `DelvegenAutotile` numbering. With `hide_secret_doors`, those count
/// as wall. With `skip_rock`, walls join only each other, like a fence.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_dungeon_wall_masks(
    dungeon: Option<&DelvegenDungeon>,
    numbering: i32,
    hide_secret_doors: u8,
    skip_rock: u8,
    out: *mut u8,
    capacity: u64,
) -> DelvegenStatus {
    let rules = WallRules { hide_secret_doors: hide_secret_doors != 0, skip_rock: skip_rock != 0 };
    layer!(dungeon, out, capacity, dungeon.wall_masks(autotile(numbering)?, rules))
}

/// Fills `out` with a layer: 0 for an open tile, 1 for wall that touches one, and 2 for the solid rock beyond.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_dungeon_wall_kinds(
    dungeon: Option<&DelvegenDungeon>,
    hide_secret_doors: u8,
    out: *mut u8,
    capacity: u64,
) -> DelvegenStatus {
    layer!(dungeon, out, capacity, dungeon.wall_kinds(hide_secret_doors != 0))
}

/// Fills `out` with the layer of terrain numbers, in a `DelvegenAutotile` numbering. Each kind joins only itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_dungeon_terrain_masks(
    dungeon: Option<&DelvegenDungeon>,
    numbering: i32,
    out: *mut u8,
    capacity: u64,
) -> DelvegenStatus {
    layer!(dungeon, out, capacity, dungeon.terrain_masks(autotile(numbering)?))
}

/// Fills `out` with a layer of numbers below `count`, to choose among pictures of floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_dungeon_floor_variants(
    dungeon: Option<&DelvegenDungeon>,
    count: u8,
    out: *mut u8,
    capacity: u64,
) -> DelvegenStatus {
    layer!(dungeon, out, capacity, dungeon.floor_variants(count))
}
