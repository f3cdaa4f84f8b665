//! Tiled's tilesets, as art holds them.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use delvegen::{Error, Rect};
use tiled::TileRenderSize;

use super::objects::{colour, plain, properties};
use crate::art::cells::Gid;
use crate::art::model::{Image, Sheet, SheetTile};
use crate::load::rooms::drawn::{Drawn, Tileset};
use crate::load::rooms::files::relative;

/// The tilesets that have been converted, by the address of their source.
pub(super) struct Tilesets {
    base: PathBuf,
    /// Those of files of their own, which the loader keeps, and so at one address.
    external: Vec<(*const tiled::Tileset, Rc<Tileset>)>,
    /// Those inside the map that is being read.
    embedded: Vec<(*const tiled::Tileset, Rc<Tileset>)>,
    map: PathBuf,
}

impl Tilesets {
    pub fn new(base: &Path) -> Self {
        Self { base: base.into(), external: Vec::new(), embedded: Vec::new(), map: PathBuf::new() }
    }

    pub fn start_map(&mut self, map: &tiled::Map) {
        self.embedded.clear();
        self.map.clone_from(&map.source);
    }

    /// The number of one of its tiles in `drawn`.
    pub fn gid(&mut self, source: &tiled::Tileset, id: u32, drawn: &mut Drawn) -> Result<Gid, Error> {
        if source.tile_render_size == TileRenderSize::Grid && [source.tile_width, source.tile_height] != drawn.tile_size
        {
            drawn.art_fault.get_or_insert_with(|| format!("the tileset {:?} is scaled to the grid", source.name));
        }
        let mut known = self.embedded.iter().chain(&self.external);
        if let Some((_, tileset)) = known.find(|(address, _)| std::ptr::eq(*address, source)) {
            return drawn.gid(tileset, id);
        }
        let tileset = Rc::new(self.convert(source));
        let list = if source.source == self.map { &mut self.embedded } else { &mut self.external };
        list.push((source, tileset.clone()));
        drawn.gid(&tileset, id)
    }

    /// An image layer's image, as a collection of one tile.
    pub fn of_picture(&self, source: &tiled::Image) -> Rc<Tileset> {
        Rc::new(Tileset::of_image(self.image(source), None))
    }

    fn convert(&self, source: &tiled::Tileset) -> Tileset {
        let mut tileset = Tileset::default();
        let mut tiles = Vec::new();
        for (id, tile) in source.tiles() {
            let details = SheetTile {
                id,
                class: tile.user_type.clone(),
                image: tile.image.as_ref().map(|image| self.image(image)),
                animation: tile.animation.iter().flatten().map(|frame| [frame.tile_id, frame.duration]).collect(),
                shapes: tile.collision.iter().flat_map(|shapes| shapes.object_data()).map(plain).collect(),
                properties: properties(&tile.properties),
            };
            if let Some((area, image)) = tile.image_rect.as_ref().zip(tile.image.as_ref()) {
                let area = Rect::new(area.x, area.y, area.width, area.height);
                if area != Rect::new(0, 0, image.width, image.height) {
                    tileset.crops.insert(id, area);
                }
            }
            if details != (SheetTile { id, ..SheetTile::default() }) {
                tiles.push(details);
            }
        }
        tiles.sort_by_key(|tile| tile.id);
        let image = source.image.as_ref().map(|image| self.image(image));
        let listed = tiles.last().map_or(0, |tile| tile.id.saturating_add(1));
        tileset.sheet = Sheet {
            name: source.name.clone(),
            class: source.user_type.clone(),
            tile_size: [source.tile_width, source.tile_height],
            margin: source.margin,
            spacing: source.spacing,
            columns: if image.is_some() { source.columns } else { 0 },
            count: if image.is_some() { source.tilecount } else { listed },
            offset: [source.offset_x, source.offset_y],
            image,
            tiles,
            properties: properties(&source.properties),
        };
        tileset
    }

    fn image(&self, source: &tiled::Image) -> Image {
        Image {
            file: relative(&self.base, &source.source),
            size: [source.width, source.height].map(|side| side.max(0) as u32),
            png: None,
            transparent: source.transparent_colour.map(colour),
        }
    }
}
