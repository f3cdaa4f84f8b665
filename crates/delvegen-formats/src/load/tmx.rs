//! Reads a room that was drawn in Tiled.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use delvegen::recipe::Properties;
use delvegen::{Error, Point, Rect};
use serde_json::Value;
use tiled::{ChunkData, Layer, LayerTile, LayerType, Orientation, PropertyValue, TileLayer};

use super::screen::Screen;
use super::sketch::{Legend, Meaning, Part, Sketch};
use super::{invalid, objects, tiled_fault};

/// What a layer has of its own and from the groups around it.
#[derive(Clone, Default)]
pub(super) struct Setting {
    pub part: Option<Part>,
    pub properties: Properties,
    /// A tile's size in pixels.
    pub tile_size: (f32, f32),
    /// In pixels.
    pub offset: (f32, f32),
}

/// The room as a prefab's `map` and `legend`. Its tilesets, their images and its templates join `sources`.
pub(super) fn read(path: &Path, sources: &mut Vec<PathBuf>) -> Result<(String, Legend), Error> {
    let mut loader = tiled::Loader::with_reader(Screen::default());
    let map = loader.load_tmx_map(path).map_err(|error| tiled_fault(path, error))?;
    sources.extend(loader.reader().files());
    sources.extend(map.tilesets().iter().filter_map(|tileset| Some(tileset.image.as_ref()?.source.clone())));
    room(&map).map_err(|error| {
        let placed = invalid(format!("in {path:?}, {}", error.reason()));
        error.help().into_iter().fold(placed, Error::with_help)
    })
}

fn room(map: &tiled::Map) -> Result<(String, Legend), Error> {
    let tile_size = match map.orientation {
        _ if map.tile_width == 0 || map.tile_height == 0 => return Err(invalid("the tiles have no size")),
        Orientation::Orthogonal => (map.tile_width as f32, map.tile_height as f32),
        other => return Err(invalid(format!("the map is {other}")).with_help("draw the room on an orthogonal map")),
    };
    let mut sketch = Sketch::default();
    let setting = Setting { tile_size, ..Setting::default() };
    map.layers().try_for_each(|layer| draw_layer(layer, &setting, &mut sketch))?;
    sketch.finish()
}

fn draw_layer(layer: Layer<'_>, outer: &Setting, sketch: &mut Sketch) -> Result<(), Error> {
    let setting = Setting {
        part: Part::named(&layer.user_type).or(Part::named(&layer.name)).or(outer.part),
        properties: overlaid(outer.properties.clone(), &layer.properties),
        tile_size: outer.tile_size,
        offset: (outer.offset.0 + layer.offset_x, outer.offset.1 + layer.offset_y),
    };
    match layer.layer_type() {
        LayerType::Tiles(tiles) => draw_tiles(&tiles, &setting, sketch),
        LayerType::Objects(group) => group.objects().try_for_each(|object| objects::draw(object, &setting, sketch)),
        LayerType::Group(group) => group.layers().try_for_each(|layer| draw_layer(layer, &setting, sketch)),
        LayerType::Image(_) => Ok(()),
    }
}

fn draw_tiles(layer: &TileLayer<'_>, setting: &Setting, sketch: &mut Sketch) -> Result<(), Error> {
    let mut areas = match layer {
        TileLayer::Finite(layer) => vec![Rect::new(0, 0, layer.width() as i32, layer.height() as i32)],
        TileLayer::Infinite(layer) => {
            let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            layer.chunks().map(|((x, y), _)| Rect::new(x * width, y * height, width, height)).collect()
        }
    };
    // Chunks come in hash order, which must not decide which fault is reported.
    areas.sort_by_key(|area| area.corner());
    // Walls are often nudged by a few pixels for looks, which moves them to no other tile.
    let whole_tiles = |pixels: f32, tile: f32| i32::from((pixels / tile) as i16);
    let (x, y) = setting.offset;
    let shift = Point::new(whole_tiles(x, setting.tile_size.0), whole_tiles(y, setting.tile_size.1));
    let mut meanings = BTreeMap::new();
    for at in areas.into_iter().flat_map(Rect::points) {
        let Some(tile) = layer.get_tile(at.x, at.y) else { continue };
        let meaning = match meanings.entry((tile.tileset_index(), tile.id())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(meaning(tile, setting)?),
        };
        if !meaning.is_decoration() {
            sketch.draw(at + shift, meaning)?;
        }
    }
    Ok(())
}

fn meaning(tile: LayerTile<'_>, setting: &Setting) -> Result<Meaning, Error> {
    let properties = setting.properties.clone();
    match tile.get_tile() {
        Some(tile) => {
            let part = Part::named(&tile.user_type).or(setting.part);
            Meaning::new(part, None, overlaid(properties, &tile.properties))
        }
        None => Meaning::new(setting.part, None, properties),
    }
}

/// `under`, with Tiled's properties laid over it.
pub(super) fn overlaid(mut under: Properties, over: &tiled::Properties) -> Properties {
    under.extend(over.iter().map(|(name, value)| (name.clone(), json(value))));
    under
}

fn json(value: &PropertyValue) -> Value {
    match value {
        PropertyValue::BoolValue(flag) => (*flag).into(),
        // Through text, so that 0.1 does not become 0.10000000149.
        PropertyValue::FloatValue(number) => number.to_string().parse::<f64>().ok().into(),
        PropertyValue::IntValue(number) => (*number).into(),
        PropertyValue::ObjectValue(id) => (*id).into(),
        PropertyValue::ColorValue(tiled::Color { alpha, red, green, blue }) => {
            format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}").into()
        }
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => text.as_str().into(),
        PropertyValue::ListValue(items) => items.iter().map(json).collect(),
        PropertyValue::ClassValue { properties, .. } => overlaid(Properties::new(), properties).into_iter().collect(),
    }
}
