//! LDtk's tilesets, as art holds them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use delvegen::Rect;

use super::file::{TileArea, TilesetDefinition};
use crate::art::model::{Image, Property, Sheet, SheetTile};
use crate::load::rooms::drawn::Tileset;
use crate::load::rooms::files::relative;

pub(super) struct Tilesets {
    base: PathBuf,
    /// The project's folder.
    folder: PathBuf,
    by_uid: BTreeMap<i64, Rc<Tileset>>,
    /// The parts of images that entities show, where those are not one tile.
    parts: BTreeMap<(i64, [u16; 4]), Rc<Tileset>>,
}

impl Tilesets {
    pub fn new(base: &Path, folder: &Path, definitions: &[TilesetDefinition]) -> Self {
        let mut all =
            Self { base: base.into(), folder: folder.into(), by_uid: BTreeMap::new(), parts: BTreeMap::new() };
        all.by_uid =
            definitions.iter().filter(|it| it.tile_grid_size > 0).map(|it| (it.uid, all.convert(it))).collect();
        all
    }

    pub fn get(&self, uid: i64) -> Option<Rc<Tileset>> {
        self.by_uid.get(&uid).cloned()
    }

    pub fn image(&self, path: &str, size: [u32; 2]) -> Image {
        Image { file: relative(&self.base, &self.folder.join(path)), size, ..Image::default() }
    }

    /// The tileset and id of the tile that shows this area, unless it is one of LDtk's own icons.
    pub fn showing(&mut self, area: &TileArea) -> Option<(Rc<Tileset>, u32)> {
        let tileset = self.get(area.tileset_uid)?;
        let (sheet, pixels) = (&tileset.sheet, [area.x, area.y, area.w, area.h]);
        let image = sheet.image.clone()?;
        let step = sheet.tile_size[0] + sheet.spacing;
        let place = |pixels: u16| u32::from(pixels).checked_sub(sheet.margin).filter(|it| it % step == 0);
        if let (Some(x), Some(y), true) =
            (place(area.x), place(area.y), [area.w, area.h].map(u32::from) == sheet.tile_size)
        {
            let id = y / step * sheet.columns + x / step;
            return Some((tileset, id));
        }
        let [x, y, width, height] = pixels.map(i32::from);
        let part = || Rc::new(Tileset::of_image(image, Some(Rect::new(x, y, width, height))));
        Some((self.parts.entry((area.tileset_uid, pixels)).or_insert_with(part).clone(), 0))
    }

    fn convert(&self, source: &TilesetDefinition) -> Rc<Tileset> {
        let [side, margin, spacing] = [source.tile_grid_size, source.padding, source.spacing].map(u32::from);
        let size = [source.px_wid, source.px_hei].map(u32::from);
        let [columns, rows] = size.map(|pixels| (pixels + spacing).saturating_sub(margin) / (side + spacing));

        let mut tags: BTreeMap<u32, Vec<String>> = BTreeMap::new();
        for tag in &source.enum_tags {
            tag.tile_ids.iter().for_each(|&id| tags.entry(id).or_default().push(tag.enum_value_id.clone()));
        }
        let mut tiles: BTreeMap<u32, SheetTile> = BTreeMap::new();
        let data = source.custom_data.iter().map(|it| (it.tile_id, "data", it.data.clone()));
        for (id, name, text) in data.chain(tags.iter().map(|(&id, tags)| (id, "tags", tags.join(",")))) {
            let property =
                Property { name: name.into(), kind: "string".into(), value: text.into(), ..Property::default() };
            tiles.entry(id).or_insert_with(|| SheetTile { id, ..SheetTile::default() }).properties.push(property);
        }
        let sheet = Sheet {
            name: source.identifier.clone(),
            tile_size: [side; 2],
            margin,
            spacing,
            columns,
            count: columns.saturating_mul(rows),
            image: source.rel_path.as_ref().map(|path| self.image(path, size)),
            tiles: tiles.into_values().collect(),
            ..Sheet::default()
        };
        Rc::new(Tileset { sheet, tags, ..Tileset::default() })
    }
}
