//! Dungeons as the bytes that fill a `TileMapLayer` in one call.

use std::path::Path;

use delvegen::{Dungeon, Point};
use delvegen_formats::{TileLayer, Tileset};
use godot::prelude::*;

use crate::dungeon::DelvegenDungeon;
use crate::error::{attempt, invalid};
use crate::files;
use crate::warning::DelvegenWarning;

/// An image of square tiles, and which of them stands for what.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenTileset {
    /// The side of a tile, in pixels.
    #[var(no_set)]
    tile_size: u32,
    /// The image's columns and rows of tiles.
    #[var(no_set)]
    grid: Vector2i,
    /// The pixels between the image's edge and its tiles.
    #[var(no_set)]
    margin: u32,
    /// The pixels between two tiles.
    #[var(no_set)]
    spacing: u32,
    core: Tileset,
}

#[godot_api]
impl DelvegenTileset {
    /// The 16-pixel tileset that comes with delvegen.
    #[func]
    fn built_in() -> Gd<Self> {
        Self::wrap(Tileset::built_in())
    }

    /// Reads a tileset written in TOML. `png` is the file that its `image` or `base` names, if it names one.
    /// Returns null after an error.
    #[func]
    fn from_toml(text: String, #[opt(default = &PackedByteArray::new())] png: PackedByteArray) -> Option<Gd<Self>> {
        attempt(|| Tileset::from_toml(&text, Some(png.as_slice()).filter(|png| !png.is_empty())).map(Self::wrap))
    }

    /// Opens a `.toml`, `.tsx`, `.tsj`, `.tmx` or `.png` tileset, and the files that it names. `png` takes the place of
    /// its image. Returns null after an error.
    #[func]
    fn open(path: String, #[opt(default = &PackedByteArray::new())] png: PackedByteArray) -> Option<Gd<Self>> {
        // A path would take the two slashes of `res://` for one.
        let (root, inside) = path.split_at(path.find("://").map_or(0, |scheme| scheme + 3));
        let read = |file: &Path| {
            let file = format!("{root}{}", file.display());
            match file.to_lowercase().ends_with(".png") {
                true if png.is_empty() => files::read_image(&file),
                true => Ok(png.to_vec()),
                false => files::read_bytes(&file),
            }
        };
        attempt(|| Tileset::load_with(inside.as_ref(), &read).map(Self::wrap))
    }

    /// A tileset with the art of this dungeon's Tiled and LDtk rooms too. It serves every dungeon of that recipe.
    /// Returns null after an error.
    #[func]
    fn with_art(&self, dungeon: Option<Gd<DelvegenDungeon>>) -> Option<Gd<Self>> {
        let made = with_core(dungeon, |dungeon| self.core.with_art(dungeon.recipe()))?;
        attempt(|| made.map(Self::wrap))
    }

    /// Whether it has the art of this dungeon's rooms and no other, so that `with_art` would change nothing.
    #[func]
    fn has_art_of(&self, dungeon: Option<Gd<DelvegenDungeon>>) -> bool {
        with_core(dungeon, |dungeon| self.core.has_art_of(dungeon.recipe())).unwrap_or_default()
    }

    /// The frames of each animated tile in the rooms' art: each is a tile of the image, and its milliseconds. In painted
    /// layers, the animation with index `n` is tile 0, `n` of source 1.
    #[func]
    fn get_animations(&self) -> Array<VarArray> {
        let frame = |&(tile, milliseconds): &(i16, u32)| Vector2i::new(tile.into(), milliseconds as i32).to_variant();
        self.core
            .animations()
            .iter()
            .map(|animation| animation.frames.iter().map(frame).collect::<VarArray>())
            .collect()
    }

    /// The names of the painted layers that every dungeon has, bottom first.
    #[func]
    fn get_layer_names() -> PackedStringArray {
        TileLayer::NAMES.into_iter().map(GString::from).collect()
    }

    /// The image, as a PNG file.
    #[func]
    fn get_png(&self) -> PackedByteArray {
        self.core.png().into()
    }

    /// The `tile_map_data` of each layer, by name, for a TileSet whose source 0 is this image. For `players`, it
    /// leaves out secret doors, hidden rooms and traps. It is empty after an error.
    #[func]
    fn paint(&self, dungeon: Option<Gd<DelvegenDungeon>>, #[opt(default = false)] players: bool) -> VarDictionary {
        let paint = if players { Tileset::paint_for_players } else { Tileset::paint };
        with_core(dungeon, |dungeon| self.by_name(dungeon, paint(&self.core, dungeon))).unwrap_or_default()
    }

    /// What it has no picture for, when it paints this dungeon.
    #[func]
    fn get_warnings(&self, dungeon: Option<Gd<DelvegenDungeon>>) -> Array<Gd<DelvegenWarning>> {
        with_core(dungeon, |dungeon| self.core.warnings(dungeon).iter().map(DelvegenWarning::of).collect())
            .unwrap_or_default()
    }

    /// The same as `paint`, once the doors with these ids have been opened.
    #[func]
    fn paint_opened(&self, dungeon: Option<Gd<DelvegenDungeon>>, doors: PackedInt32Array) -> VarDictionary {
        let doors: Vec<u32> = doors.as_slice().iter().map(|&id| id as u32).collect();
        with_core(dungeon, |dungeon| self.by_name(dungeon, self.core.paint_opened(dungeon, &doors))).unwrap_or_default()
    }

    /// The `tile_map_data` that puts tile 0, 0 of source 0 on blocking terrain, and on each wall that touches an open tile.
    #[func]
    fn paint_obstacles(dungeon: Option<Gd<DelvegenDungeon>>) -> PackedByteArray {
        let data = with_core(dungeon, |dungeon| {
            let blocks =
                |&(at, wall): &(Point, u8)| wall == 1 || dungeon.terrain_at(at).is_some_and(|kind| kind.blocks);
            tile_map_data(
                dungeon.bounds().points().zip(dungeon.wall_kinds(false)).filter(blocks).map(|(at, _)| (at, [0; 3])),
            )
        });
        data.unwrap_or_default()
    }
}

impl DelvegenTileset {
    fn by_name(&self, dungeon: &Dungeon, layers: Vec<TileLayer>) -> VarDictionary {
        let (mut painted, columns) = (VarDictionary::new(), self.core.columns() as i32);
        let cell = |tile: i16| match self.core.animations().binary_search_by_key(&tile, |animation| animation.tile) {
            Ok(row) => [1, 0, row as i32],
            Err(_) => [0, i32::from(tile) % columns, i32::from(tile) / columns],
        };
        for layer in layers {
            let tiles = dungeon.bounds().points().zip(layer.tiles).filter(|&(_, tile)| tile >= 0);
            let data = tile_map_data(tiles.map(|(at, tile)| (at, cell(tile))));
            painted.set(&layer.full_name.to_variant(), &data.to_variant());
        }
        painted
    }

    fn wrap(core: Tileset) -> Gd<Self> {
        let grid = Vector2i::new(core.columns() as i32, core.rows() as i32);
        Gd::from_object(Self {
            tile_size: core.tile_size(),
            grid,
            margin: core.margin(),
            spacing: core.spacing(),
            core,
        })
    }
}

fn with_core<T>(dungeon: Option<Gd<DelvegenDungeon>>, work: impl FnOnce(&Dungeon) -> T) -> Option<T> {
    attempt(|| Ok(work(&dungeon.ok_or_else(|| invalid("the dungeon is null"))?.bind().core)))
}

/// Version 0 of the engine's format: the version, then each cell's x, y, source, atlas x, atlas y and alternative.
/// All have 16 bits, which the largest map fits.
fn tile_map_data(cells: impl Iterator<Item = (Point, [i32; 3])>) -> PackedByteArray {
    let mut data = vec![0; 2];
    for (at, [source, column, row]) in cells {
        data.extend_from_slice(
            [at.x, at.y, source, column, row, 0].map(|number| (number as u16).to_le_bytes()).as_flattened(),
        );
    }
    data.as_slice().into()
}
