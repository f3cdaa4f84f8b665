//! Art as a recipe holds it, so that a saved dungeon needs no other file. Every editor's files are read into this form,
//! which follows Tiled's. Lengths are in pixels unless they say otherwise.

use delvegen::Error;
use delvegen::recipe::Properties;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::cells::Cells;
use crate::invalid;

/// A recipe's `art`: what all its rooms share.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SharedArt {
    /// The side of a tile of the map.
    pub tile_size: u32,
    /// Their tiles are numbered from 1, each sheet's after those of the one before. See [`Gid`](super::cells::Gid).
    pub sheets: Vec<Sheet>,
    /// The colour behind all layers, as `#rrggbb`.
    #[serde(skip_serializing_if = "is_default")]
    pub background: Option<String>,
}

/// One of the artist's tilesets: an image cut into tiles, or a collection in which each tile has its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sheet {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    /// A tile that is larger than the map's stands on the bottom left corner of its place.
    pub tile_size: [u32; 2],
    pub margin: u32,
    pub spacing: u32,
    /// 0 in a collection.
    pub columns: u32,
    /// One more than the highest id of its tiles.
    pub count: u32,
    /// How far its tiles are drawn from their places.
    #[serde(skip_serializing_if = "is_default")]
    pub offset: [i32; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub image: Option<Image>,
    /// The tiles that have more than a place in the image, in order of id.
    #[serde(skip_serializing_if = "is_default")]
    pub tiles: Vec<SheetTile>,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Image {
    /// Its path from the recipe's folder, with `/`. It names the copy beside an export, and the image in errors.
    pub file: String,
    pub size: [u32; 2],
    /// The file in base64, or none if it could not be read. A level can be made without it, but not painted.
    #[serde(skip_serializing_if = "is_default")]
    pub png: Option<String>,
    /// The colour that stands for no pixel, as `#rrggbb`.
    #[serde(skip_serializing_if = "is_default")]
    pub transparent: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SheetTile {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    /// In a collection.
    #[serde(skip_serializing_if = "is_default")]
    pub image: Option<Image>,
    /// Each frame's tile id and milliseconds.
    #[serde(skip_serializing_if = "is_default")]
    pub animation: Vec<[u32; 2]>,
    /// Its collision shapes.
    #[serde(skip_serializing_if = "is_default")]
    pub shapes: Vec<Object>,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Vec<Property>,
}

/// A prefab's `art`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomArt {
    /// Columns and rows of `parts` and of every tile layer.
    pub size: [u32; 2],
    /// The column, row, width and height in tiles of the prefab's `map` within the art. It may reach past the art.
    pub map: [i32; 4],
    /// What each tile was read as, row by row with no line ends: see [`Part`].
    pub parts: String,
    /// Bottom first. Groups are flattened, so each has what it inherited, and a name such as `group/layer`.
    pub layers: Vec<ArtLayer>,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Vec<Property>,
}

/// What one tile of a room's art shows. Its number is its character in [`RoomArt::parts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Part {
    /// Not the room, though it may have art, such as the sea around it.
    Outside = b' ',
    /// Past the edge of what the artist drew, where only a shifted layer reaches.
    Beyond = b'?',
    Wall = b'#',
    /// A door mark, at every depth of the wall, or an inner door.
    Door = b'D',
    Floor = b'.',
    /// Floor with an entity or terrain of the room's own, which is therefore no example of plain floor.
    Taken = b'o',
}

impl Part {
    pub fn from_code(code: u8) -> Option<Self> {
        [Self::Outside, Self::Beyond, Self::Wall, Self::Door, Self::Floor, Self::Taken]
            .into_iter()
            .find(|&part| part as u8 == code)
    }
}

/// A layer of tiles, or else of objects.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ArtLayer {
    #[serde(flatten)]
    pub look: Look,
    #[serde(skip_serializing_if = "is_default")]
    pub tiles: Option<Cells>,
    /// In the order that they are drawn.
    #[serde(skip_serializing_if = "is_default")]
    pub objects: Vec<Object>,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Vec<Property>,
}

/// What the layers of two rooms must agree on to become one layer of a level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// Left out, it is 1.
    #[serde(skip_serializing_if = "is_default")]
    pub opacity: Option<f64>,
    /// Less than a tile each way: whole tiles are in the cells, and an object layer's offset is in its objects.
    #[serde(skip_serializing_if = "is_default")]
    pub offset: [i32; 2],
    /// As `#aarrggbb`.
    #[serde(skip_serializing_if = "is_default")]
    pub tint: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Object {
    /// Unique in its room. A property of type `object` holds one.
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    /// From the art's top left corner to its own: the bottom left of a tile, and the top left of any other.
    pub at: [f64; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub size: [f64; 2],
    /// Degrees clockwise around `at`.
    #[serde(skip_serializing_if = "is_default")]
    pub rotation: f64,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub shape: Shape,
    /// Whether it was read as a door mark, so that it goes when the mark is walled up.
    #[serde(skip_serializing_if = "is_default")]
    pub is_door: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    /// Its points are relative to the object's place.
    Polygon(Vec<[f64; 2]>),
    Polyline(Vec<[f64; 2]>),
    /// A tile with its flips, stretched to the object's size. An image layer becomes one of these.
    Tile(u32),
    /// The keys of Tiled's JSON for a text, such as `text`, `wrap` and `pixelsize`.
    Text(Properties),
}

/// A value of the designer's own, with the type that their editor gave it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Property {
    pub name: String,
    /// Tiled's name for it: `string`, `int`, `float`, `bool`, `color`, `file`, `object`, `class` or `list`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The name of its enum or class.
    #[serde(skip_serializing_if = "is_default")]
    pub custom_type: String,
    /// Never null, which TOML cannot hold. A class is a table of its members, and a list an array.
    pub value: Value,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Art as the table that a recipe holds.
#[cfg(feature = "load")]
pub(crate) fn to_table(art: &impl Serialize) -> Properties {
    match serde_json::to_value(art) {
        Ok(Value::Object(table)) => table.into_iter().collect(),
        _ => Properties::new(),
    }
}

/// Reads the table at this `key` of a recipe.
pub(crate) fn from_table<T: DeserializeOwned>(table: &Properties, key: &str) -> Result<T, Error> {
    let entries = serde::de::value::MapDeserializer::<_, serde_json::Error>::new(
        table.iter().map(|(name, value)| (name.as_str(), value)),
    );
    T::deserialize(entries).map_err(|error| damaged(key, error))
}

pub(crate) fn damaged(key: &str, cause: impl std::fmt::Display) -> Error {
    invalid(format!("this art is damaged: {cause}")).with_keys([key]).with_help("read the rooms from their files again")
}
