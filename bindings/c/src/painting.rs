//! Every layer that draws a dungeon, with those of its rooms' art.

use std::ffi::c_char;
use std::{ptr, slice};

use delvegen_formats::TileLayer;

use crate::arguments::given;
use crate::dungeon::DelvegenDungeon;
use crate::error::{handle, or_null};
use crate::store::Store;
use crate::tileset::DelvegenTileset;

/// One layer of a painted dungeon.
#[repr(C)]
pub struct DelvegenPaintedLayer {
    /// Such as "walls", or for a layer of the rooms' art, "art" and the artist's name for it.
    pub name: *const c_char,
    /// A tile of the tileset for each tile of the map, row by row, or -1 for none.
    pub tiles: *const i16,
}

/// The layers that draw a dungeon, bottom first.
pub struct DelvegenPainting {
    layers: Vec<DelvegenPaintedLayer>,
    _store: Store,
}

impl DelvegenPainting {
    fn new(layers: Vec<TileLayer>) -> Self {
        let mut store = Store::default();
        let record = |layer: TileLayer| DelvegenPaintedLayer {
            name: store.text(&layer.full_name),
            tiles: store.list(layer.tiles).0,
        };
        Self { layers: layers.into_iter().map(record).collect(), _store: store }
    }
}

/// Paints a dungeon. With `for_players`, there is no secret door, hidden room or trap.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_painting_new(
    tileset: Option<&DelvegenTileset>,
    dungeon: Option<&DelvegenDungeon>,
    for_players: u8,
) -> Option<Box<DelvegenPainting>> {
    handle(|| {
        let (tileset, dungeon) = (&given("tileset", tileset)?.tileset, &given("dungeon", dungeon)?.dungeon);
        let layers = if for_players == 0 { tileset.paint(dungeon) } else { tileset.paint_for_players(dungeon) };
        Ok(DelvegenPainting::new(layers))
    })
}

/// Paints a dungeon once the `door_count` doors with these ids have been opened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_painting_opened(
    tileset: Option<&DelvegenTileset>,
    dungeon: Option<&DelvegenDungeon>,
    doors: *const i32,
    door_count: u32,
) -> Option<Box<DelvegenPainting>> {
    // SAFETY: it is not null, and by the crate's rules it is as long as stated.
    let doors = if doors.is_null() { &[] } else { unsafe { slice::from_raw_parts(doors, door_count as usize) } };
    let doors: Vec<u32> = doors.iter().map(|&id| id as u32).collect();
    handle(|| {
        let (tileset, dungeon) = (&given("tileset", tileset)?.tileset, &given("dungeon", dungeon)?.dungeon);
        Ok(DelvegenPainting::new(tileset.paint_opened(dungeon, &doors)))
    })
}

/// The layer with this index, from 0, or null past the last.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_painting_layer(
    painting: Option<&DelvegenPainting>,
    index: i32,
) -> *const DelvegenPaintedLayer {
    or_null(|| Ok(given("painting", painting)?.layers.get(index as usize).map_or(ptr::null(), ptr::from_ref)))
}

/// Frees a painting.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_painting_free(painting: Option<Box<DelvegenPainting>>) {
    drop(painting);
}
