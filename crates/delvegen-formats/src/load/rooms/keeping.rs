//! Keeps the art of rooms: each one's layers, and the sheets that all share.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use delvegen::{Point, Rect};

use super::drawn::{Content, Drawn, Layer, Tileset, bounds};
use super::images;
use super::meaning::Interpreted;
use crate::art::cells::{Cells, FLIPS, Gid, MAX_CELLS};
use crate::art::model::{ArtLayer, Image, Object, Part, RoomArt, Shape, SharedArt, Sheet};

/// The most tiles of all sheets together, which leaves a tile's number its bits for flips.
const MAX_NUMBER: u64 = 1 << 27;

pub(super) struct Keeper {
    base: PathBuf,
    pub shared: SharedArt,
    /// What each sheet was made from, by its index. Those that the recipe came with have nothing.
    origins: Vec<(usize, Rc<Tileset>)>,
    /// The images that were asked for.
    pub files: BTreeSet<PathBuf>,
    /// Those of them that could not be read.
    pub missing: BTreeSet<String>,
    /// The size of those that could.
    pub bytes: usize,
}

impl Keeper {
    pub fn new(base: &Path, shared: SharedArt) -> Self {
        let (files, missing) = Default::default();
        Self { base: base.into(), shared, origins: Vec::new(), files, missing, bytes: 0 }
    }

    /// The room's art, or why it cannot be kept.
    pub fn keep(&mut self, drawn: &Drawn, read: &Interpreted) -> Result<RoomArt, String> {
        let room = read.area;
        let corners = [room.corner(), room.corner() + Point::new(room.width - 1, room.height - 1)];
        let tiles = drawn.layers.iter().flat_map(Layer::tiles).map(|&(at, _)| at);
        let area = bounds(tiles.chain(corners.into_iter().filter(|_| room.width > 0))).unwrap_or_default();
        self.check(drawn, area)?;
        self.shared.tile_size = drawn.tile_size[0];
        self.shared.background = self.shared.background.take().or_else(|| drawn.background.clone());

        let mut numbers = BTreeMap::new();
        let mut number = |gid: Gid| match *numbers.entry(gid & !FLIPS).or_insert_with(|| self.number(drawn, gid)) {
            0 => 0,
            number => number | (gid & FLIPS),
        };
        let mut layers: Vec<_> =
            (0..drawn.layers.len()).filter_map(|index| layer(drawn, index, read, area, &mut number)).collect();
        give_ids(&mut layers);
        if self.shared.sheets.iter().map(|sheet| u64::from(sheet.count)).sum::<u64>() > MAX_NUMBER {
            return Err(format!("the rooms' tilesets have more than {MAX_NUMBER} tiles"));
        }
        let part = |at| match read.part(at) {
            Part::Outside if !drawn.frame.contains(at) => Part::Beyond,
            part => part,
        };
        Ok(RoomArt {
            size: [area.width, area.height].map(i32::unsigned_abs),
            map: [room.x - area.x, room.y - area.y, room.width, room.height],
            parts: area.points().map(|at| char::from(part(at) as u8)).collect(),
            layers,
            class: drawn.class.clone(),
            properties: drawn.properties.clone(),
        })
    }

    fn check(&self, drawn: &Drawn, area: Rect) -> Result<(), String> {
        let ([width, height], shared) = (drawn.tile_size, self.shared.tile_size);
        if width != height {
            return Err(format!("its tiles of {width} x {height} pixels are not square"));
        }
        if ![0, width].contains(&shared) {
            return Err(format!("its tiles are {width} pixels wide, and those of the rooms before it {shared}"));
        }
        if area.width as u64 * area.height as u64 > MAX_CELLS as u64 {
            return Err(format!(
                "it spans {} x {} tiles, and the limit is {MAX_CELLS} in all",
                area.width, area.height
            ));
        }
        let sheets = drawn.tilesets.iter().map(|tileset| &tileset.sheet);
        let mut images = sheets.flat_map(|sheet| sheet.tiles.iter().flat_map(|tile| &tile.image).chain(&sheet.image));
        drawn.art_fault.clone().or_else(|| images.find_map(images::fault)).map_or(Ok(()), Err)
    }

    /// The number among all sheets of one of the room's tiles, or 0 if its tileset has no such tile.
    fn number(&mut self, drawn: &Drawn, gid: Gid) -> Gid {
        let (tileset, id) = drawn.tile(gid);
        let index = self.index_of(tileset);
        if tileset.sheet.image.is_none() {
            let Some(tile) = tileset.details(id).filter(|tile| tile.image.is_some()) else { return 0 };
            let frames = tile.animation.iter().map(|&[frame, _]| frame);
            frames.chain([id]).for_each(|id| self.add_to_collection(index, tileset, id));
        }
        let before = self.shared.sheets[..index].iter().fold(1, |sum: u32, sheet| sum.saturating_add(sheet.count));
        if id < self.shared.sheets[index].count { before.saturating_add(id) } else { 0 }
    }

    fn index_of(&mut self, tileset: &Rc<Tileset>) -> usize {
        let is_same = |known: &Rc<Tileset>| Rc::ptr_eq(known, tileset) || known.is_like(tileset);
        if let Some(&(index, _)) = self.origins.iter().find(|(_, known)| is_same(known)) {
            return index;
        }
        let mut sheet = tileset.sheet.clone();
        match &mut sheet.image {
            Some(image) => self.embed(image, None),
            // A collection may have thousands of images, so it gets only those in use.
            None => sheet.tiles.clear(),
        }
        count_tiles(&mut sheet);
        self.origins.push((self.shared.sheets.len(), tileset.clone()));
        self.shared.sheets.push(sheet);
        self.shared.sheets.len() - 1
    }

    fn add_to_collection(&mut self, index: usize, tileset: &Tileset, id: u32) {
        let place = self.shared.sheets[index].tiles.binary_search_by_key(&id, |tile| tile.id);
        let (Err(place), Some(mut tile)) = (place, tileset.details(id).cloned()) else { return };
        if let Some(image) = &mut tile.image {
            self.embed(image, tileset.crops.get(&id).copied());
        }
        self.shared.sheets[index].tiles.insert(place, tile);
    }

    fn embed(&mut self, image: &mut Image, crop: Option<Rect>) {
        self.files.insert(self.base.join(&image.file));
        if images::embed(image, &self.base, crop).is_none() {
            self.missing.insert(image.file.clone());
        }
        self.bytes += image.png.as_ref().map_or(0, String::len);
    }
}

/// Counts a sheet's tiles from its image as Tiled does, since the image may have grown since the tileset was saved.
fn count_tiles(sheet: &mut Sheet) {
    let Some(image) = sheet.image.as_ref().filter(|image| image.png.is_some() || sheet.count == 0) else { return };
    let [columns, rows] = [0, 1].map(|axis| {
        let room = image.size[axis].saturating_add(sheet.spacing).saturating_sub(sheet.margin);
        room.checked_div(sheet.tile_size[axis].saturating_add(sheet.spacing)).unwrap_or(0)
    });
    (sheet.columns, sheet.count) = (columns, columns.saturating_mul(rows));
    sheet.tiles.retain(|tile| tile.id < sheet.count);
}

/// One of the room's layers, counted from the corner of `area`.
fn layer(
    drawn: &Drawn,
    index: usize,
    read: &Interpreted,
    area: Rect,
    number: &mut impl FnMut(Gid) -> Gid,
) -> Option<ArtLayer> {
    let source = &drawn.layers[index];
    let mut layer =
        ArtLayer { look: source.look.clone(), properties: source.properties.clone(), ..ArtLayer::default() };
    let objects = match &source.content {
        Content::IntGrid(..) => return None,
        Content::Tiles(tiles) | Content::AutoTiles(tiles) => {
            let mut cells = vec![0; (area.width * area.height) as usize];
            for &(at, gid) in tiles {
                cells[((at.y - area.y) * area.width + at.x - area.x) as usize] = number(gid);
            }
            return Some(ArtLayer { tiles: Some(Cells(cells)), ..layer });
        }
        Content::Objects(objects) => objects.iter().map(|(object, _)| object).collect(),
        Content::Picture(object) => vec![object],
    };
    let corner = [area.x, area.y].map(|tiles| f64::from(tiles) * f64::from(drawn.tile_size[0]));
    for (own, object) in objects.into_iter().enumerate() {
        let at = [0, 1].map(|axis| object.at[axis] - corner[axis]);
        let mut object = Object { at, is_door: read.door_objects.contains(&[index, own]), ..object.clone() };
        if let Shape::Tile(gid) = object.shape {
            object.shape = Some(number(gid)).filter(|&gid| gid != 0).map_or(Shape::Rectangle, Shape::Tile);
            object.at[1] -= if object.shape == Shape::Rectangle { object.size[1] } else { 0.0 };
        }
        layer.objects.push(object);
    }
    Some(layer)
}

/// Numbers the objects that have no id of their own, as pictures and those of old maps do not.
fn give_ids(layers: &mut [ArtLayer]) {
    let mut last = layers.iter().flat_map(|layer| &layer.objects).map(|object| object.id).max().unwrap_or(0);
    let mut seen = BTreeSet::from([0]);
    for object in layers.iter_mut().flat_map(|layer| &mut layer.objects).filter(|object| !seen.insert(object.id)) {
        last = last.wrapping_add(1);
        object.id = last;
    }
}
