//! Tilesets, and the layers of tile numbers that draw a dungeon.

use std::ffi::{CString, c_char};
use std::slice;
use std::sync::LazyLock;

use delvegen_formats::{TileLayer, Tileset};

use crate::arguments::{fill, given, text};
use crate::dungeon::DelvegenDungeon;
use crate::error::{DelvegenStatus, handle, or_null, status};
use crate::store::Store;
use crate::warning::DelvegenWarnings;

/// The number of layers that `delvegen_tileset_paint` fills.
pub const DELVEGEN_PAINT_LAYERS: i32 = 6;
const _: () = assert!(DELVEGEN_PAINT_LAYERS as usize == TileLayer::NAMES.len());

/// An image of square tiles, and which of them stands for what.
pub struct DelvegenTileset {
    pub(crate) tileset: Tileset,
    info: DelvegenTilesetInfo,
    _store: Store,
}

/// A tileset's image. Tile n is in column n % columns and row n / columns.
#[repr(C)]
pub struct DelvegenTilesetInfo {
    /// The image, as a PNG file.
    pub png: *const u8,
    /// The length of `png`.
    pub png_size: u64,
    /// The side of a tile, in pixels.
    pub tile_size: i32,
    /// The tiles in a row of the image.
    pub columns: i32,
    /// The rows of tiles in the image.
    pub rows: i32,
    /// The pixels between the image's edge and its tiles.
    pub margin: i32,
    /// The pixels between two tiles.
    pub spacing: i32,
    /// The frames of the animated tiles in the rooms' art, each tile's together and in order.
    pub frames: *const DelvegenFrame,
    /// The length of `frames`.
    pub frame_count: i32,
}

/// One frame of an animated tile.
#[repr(C)]
pub struct DelvegenFrame {
    /// The tile that layers hold.
    pub tile: i32,
    /// The tile to draw in its place.
    pub shows: i32,
    /// How long that lasts.
    pub milliseconds: u32,
}

impl From<Tileset> for DelvegenTileset {
    fn from(tileset: Tileset) -> Self {
        let frames = tileset.animations().iter().flat_map(|animation| {
            let tile = animation.tile.into();
            let frames = animation.frames.iter();
            frames.map(move |&(shows, milliseconds)| DelvegenFrame { tile, shows: shows.into(), milliseconds })
        });
        let mut store = Store::default();
        let (frames, frame_count) = store.list(frames);
        let info = DelvegenTilesetInfo {
            frames,
            frame_count,
            png: tileset.png().as_ptr(),
            png_size: tileset.png().len() as u64,
            tile_size: tileset.tile_size() as i32,
            columns: tileset.columns() as i32,
            rows: tileset.rows() as i32,
            margin: tileset.margin() as i32,
            spacing: tileset.spacing() as i32,
        };
        Self { tileset, info, _store: store }
    }
}

/// The 16-pixel tileset that comes with delvegen.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_tileset_built_in() -> Option<Box<DelvegenTileset>> {
    handle(|| Ok(Tileset::built_in().into()))
}

/// Opens a tileset's TOML file, a Tiled tileset, or a PNG in the built-in tileset's layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_tileset_load(path: *const c_char) -> Option<Box<DelvegenTileset>> {
    handle(|| Ok(Tileset::load(text!(path)?)?.into()))
}

/// Reads a tileset written in TOML, touching no file. `png` is the image that it names, or null if it names none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_tileset_parse(
    toml: *const c_char,
    png: *const u8,
    png_size: u64,
) -> Option<Box<DelvegenTileset>> {
    // SAFETY: it is not null, and by the crate's rules it is as long as stated.
    let png = (!png.is_null()).then(|| unsafe { slice::from_raw_parts(png, png_size as usize) });
    handle(|| Ok(Tileset::from_toml(text!(toml)?, png)?.into()))
}

/// A new tileset that has the art of this dungeon's Tiled and LDtk rooms too. It serves every dungeon of that recipe.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_tileset_with_art(
    tileset: Option<&DelvegenTileset>,
    dungeon: Option<&DelvegenDungeon>,
) -> Option<Box<DelvegenTileset>> {
    handle(|| Ok(given("tileset", tileset)?.tileset.with_art(given("dungeon", dungeon)?.dungeon.recipe())?.into()))
}

/// The tileset's image.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_tileset_info(tileset: Option<&DelvegenTileset>) -> *const DelvegenTilesetInfo {
    or_null(|| Ok(&raw const given("tileset", tileset)?.info))
}

/// Fills `out` with the `DELVEGEN_PAINT_LAYERS` layers that draw a dungeon, one after another, bottom first. Each item
/// is a tile of the tileset, or -1 for none. With `for_players`, there is no secret door, hidden room or trap.
/// The layers of the rooms' art are left out: `delvegen_painting_new` has them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_tileset_paint(
    tileset: Option<&DelvegenTileset>,
    dungeon: Option<&DelvegenDungeon>,
    for_players: u8,
    out: *mut i16,
    capacity: u64,
) -> DelvegenStatus {
    status(|| {
        let (tileset, dungeon) = (&given("tileset", tileset)?.tileset, &given("dungeon", dungeon)?.dungeon);
        let layers = if for_players == 0 { tileset.paint(dungeon) } else { tileset.paint_for_players(dungeon) };
        let own = layers.iter().filter(|layer| TileLayer::NAMES.contains(&layer.name));
        let parts: Vec<&[i16]> = own.map(|layer| &layer.tiles[..]).collect();
        // SAFETY: by the crate's rules, the array is null or as long as stated.
        unsafe { fill(out, capacity, &parts) }
    })
}

/// What the tileset has no picture for, when it paints this dungeon.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_tileset_warnings(
    tileset: Option<&DelvegenTileset>,
    dungeon: Option<&DelvegenDungeon>,
) -> Option<Box<DelvegenWarnings>> {
    handle(|| {
        Ok(DelvegenWarnings::new(given("tileset", tileset)?.tileset.warnings(&given("dungeon", dungeon)?.dungeon)))
    })
}

/// The name of the painted layer with this index, such as "walls", or null past the last.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_paint_layer_name(index: i32) -> *const c_char {
    static NAMES: LazyLock<Vec<CString>> =
        LazyLock::new(|| TileLayer::NAMES.into_iter().flat_map(CString::new).collect());
    NAMES.get(index as usize).map(|name| name.as_ptr()).unwrap_or_default()
}

/// Frees a tileset.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_tileset_free(tileset: Option<Box<DelvegenTileset>>) {
    drop(tileset);
}
