//! A room as its editor saved it, before anything in it has a meaning. Each format's reader makes one.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use delvegen::{Error, Point, Rect};
use serde_json::Value;

use crate::art::cells::{FLIPS, Gid};
use crate::art::model::{Image, Look, Object, Property, Sheet, SheetTile};
use crate::invalid;

/// Until a room joins a recipe, a tile's number holds its tileset's index above this many bits of id.
const ID_BITS: u32 = 20;
const MAX_TILESETS: usize = 255;

#[derive(Default)]
pub(super) struct Drawn {
    /// Width and height, in pixels.
    pub tile_size: [u32; 2],
    /// The map's own tiles. Shifted layers and objects may reach past it.
    pub frame: Rect,
    pub tilesets: Vec<Rc<Tileset>>,
    /// Bottom first.
    pub layers: Vec<Layer>,
    pub class: String,
    pub properties: Vec<Property>,
    pub background: Option<String>,
    /// Why the art cannot be kept, though the room's shape can be read.
    pub art_fault: Option<String>,
}

/// A sheet whose images have not been read.
#[derive(Default)]
pub(super) struct Tileset {
    pub sheet: Sheet,
    /// The tiles of a collection that are a part of their image.
    pub crops: BTreeMap<u32, Rect>,
    /// LDtk's enum values, by tile. They count as classes.
    pub tags: BTreeMap<u32, Vec<String>>,
}

#[derive(Clone, Default)]
pub(super) struct Layer {
    pub look: Look,
    /// What a selector may call it: its class and name, and then those of each group around it.
    pub names: Vec<String>,
    pub properties: Vec<Property>,
    pub content: Content,
}

#[derive(Clone)]
pub(super) enum Content {
    Tiles(Vec<(Point, Gid)>),
    /// Tiles that only dress the IntGrid layer of the same name, so that the name does not select them.
    AutoTiles(Vec<(Point, Gid)>),
    /// Each with the tags that count as further classes.
    Objects(Vec<(Object, Vec<String>)>),
    /// An image layer, which means nothing.
    Picture(Object),
    /// Every cell, and the names of each value.
    IntGrid(Vec<(Point, u32)>, BTreeMap<u32, Vec<String>>),
}

impl Default for Content {
    fn default() -> Self {
        Self::Tiles(Vec::new())
    }
}

impl Layer {
    pub fn tiles(&self) -> &[(Point, Gid)] {
        match &self.content {
            Content::Tiles(tiles) | Content::AutoTiles(tiles) => tiles,
            _ => &[],
        }
    }
}

impl Drawn {
    /// The number of a tile of this tileset, which joins the room's if it is new.
    pub fn gid(&mut self, tileset: &Rc<Tileset>, id: u32) -> Result<Gid, Error> {
        let known = self.tilesets.iter().position(|known| Rc::ptr_eq(known, tileset));
        let index = known.unwrap_or_else(|| {
            self.tilesets.push(tileset.clone());
            self.tilesets.len() - 1
        });
        if index >= MAX_TILESETS {
            return Err(invalid(format!("the room uses more than {MAX_TILESETS} tilesets and images")));
        }
        if id >> ID_BITS != 0 {
            return Err(invalid(format!("the tile id {id} is past the limit of {}", (1 << ID_BITS) - 1)));
        }
        Ok((index as u32 + 1) << ID_BITS | id)
    }

    /// The tileset and id of a tile that [`gid`](Self::gid) numbered.
    pub fn tile(&self, gid: Gid) -> (&Rc<Tileset>, u32) {
        let number = gid & !FLIPS;
        (&self.tilesets[(number >> ID_BITS) as usize - 1], number & ((1 << ID_BITS) - 1))
    }
}

impl Tileset {
    /// An image, or a part of it, as a collection of one tile.
    pub fn of_image(image: Image, crop: Option<Rect>) -> Self {
        let name = Path::new(&image.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let tile_size = crop.map_or(image.size, |crop| [crop.width, crop.height].map(i32::unsigned_abs));
        let tiles = vec![SheetTile { image: Some(image), ..SheetTile::default() }];
        let sheet = Sheet { name, tile_size, count: 1, tiles, ..Sheet::default() };
        Self { sheet, crops: crop.map(|crop| (0, crop)).into_iter().collect(), ..Self::default() }
    }

    /// Whether both are the same but for their names, as those embedded in different maps often are.
    pub fn is_like(&self, other: &Self) -> bool {
        let (a, b) = (&self.sheet, &other.sheet);
        let grid = |it: &Sheet| (it.tile_size, it.margin, it.spacing, it.offset);
        (&a.image, grid(a), &a.tiles, &a.class, &a.properties) == (&b.image, grid(b), &b.tiles, &b.class, &b.properties)
            && self.crops == other.crops
    }

    pub fn details(&self, id: u32) -> Option<&SheetTile> {
        let tiles = &self.sheet.tiles;
        tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &tiles[index])
    }

    /// A tile's class, and then its tags.
    pub fn classes(&self, id: u32) -> impl Iterator<Item = &str> {
        let class = self.details(id).map(|tile| &tile.class).filter(|class| !class.is_empty());
        class.into_iter().chain(self.tags.get(&id).into_iter().flatten()).map(String::as_str)
    }
}

/// The least box that holds these tiles.
pub(super) fn bounds(tiles: impl IntoIterator<Item = Point>) -> Option<Rect> {
    let widen = |(low, high): (Point, Point), (at, _): (Point, Point)| {
        (Point::new(low.x.min(at.x), low.y.min(at.y)), Point::new(high.x.max(at.x), high.y.max(at.y)))
    };
    let (low, high) = tiles.into_iter().map(|at| (at, at)).reduce(widen)?;
    Some(Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1))
}

/// `under`, with the properties `over` laid on it, in order of name.
pub(super) fn overlaid(under: &[Property], over: &[Property]) -> Vec<Property> {
    let by_name: BTreeMap<_, _> = under.iter().chain(over).map(|property| (&property.name, property)).collect();
    by_name.into_values().cloned().collect()
}

/// The items of a property that is a list, or text with commas.
pub(super) fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => text.split(',').map(str::trim).filter(|word| !word.is_empty()).map(Into::into).collect(),
        Value::Array(items) => items.iter().flat_map(words).collect(),
        other => vec![other.to_string()],
    }
}
