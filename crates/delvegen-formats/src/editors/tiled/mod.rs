//! Tiled maps. Each part is described once, as TMJ has it, and `xml` spells the same parts as TMX.

mod collisions;
mod tileset;
mod xml;

use delvegen::Error;
use serde::Serialize;
use serde_json::{Value, json};

use self::collisions::{Collision, Collisions};
use super::checksum;
use super::level::{BACKGROUND, Group, Level, Object, Property, Type};
use crate::shown::Shown;
use crate::streaming::{self, Each, With};
use crate::{Export, Options, TileLayer};

/// The file is 15 to 45 bytes a tile.
const MOST_TILES: usize = 4096 * 4096;

pub fn tmj(shown: &Shown<'_>, options: &Options) -> Result<Export, Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Layer<T, O> {
        Tiles(T),
        Objects(O),
    }
    let level = &Level::new(shown, options, MOST_TILES)?;
    let collisions = &Collisions::new(level);
    let layers = Each(|| {
        let tiles =
            tile_layers(level).map(|(head, layer)| Layer::Tiles(With(head, "data", Each(|| collisions.gids(layer)))));
        tiles.chain(object_layers(level).map(|(head, group, first_id)| {
            Layer::Objects(With(head, "objects", Each(move || objects(level, collisions, group, first_id, &[]))))
        }))
    });
    Ok(level.export(checksum::within_json(streaming::bytes(&With(map(level, collisions), "layers", layers))?)))
}

pub fn tmx(shown: &Shown<'_>, options: &Options) -> Result<Export, Error> {
    let level = Level::new(shown, options, MOST_TILES)?;
    Ok(level.export(checksum::after_xml(xml::write(&level).map_err(streaming::unwritable)?)))
}

fn map(level: &Level<'_>, collisions: &Collisions<'_>) -> Value {
    let (area, side) = (level.shown.area, level.tileset.tile_size());
    json!({
        "type": "map", "version": "1.10",
        // Some readers refuse a map that does not say which Tiled saved it.
        "tiledversion": "1.10.0",
        "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": area.width, "height": area.height, "tilewidth": side, "tileheight": side,
        "backgroundcolor": BACKGROUND,
        "nextlayerid": level.layers.len() + level.groups.len() + 1,
        "nextobjectid": level.groups.iter().map(|group| group.objects.len()).sum::<usize>() + 1,
        "properties": properties(&level.properties),
        "tilesets": tileset::all(level, collisions),
    })
}

fn tile_layers<'a>(level: &'a Level<'_>) -> impl Iterator<Item = (Value, &'a TileLayer)> {
    level.layers.iter().zip(1..).map(|(layer, id)| {
        let head = json!({
            "type": "tilelayer", "id": id, "name": layer.name, "x": 0, "y": 0, "opacity": 1, "visible": true,
            "width": level.shown.area.width, "height": level.shown.area.height,
        });
        (head, layer)
    })
}

/// Each with the id of its first object.
fn object_layers<'a>(level: &'a Level<'_>) -> impl Iterator<Item = (Value, &'a Group<'a>, usize)> {
    level.groups.iter().enumerate().map(|(index, group)| {
        let head = json!({
            "type": "objectgroup", "id": level.layers.len() + index + 1, "name": group.name, "color": group.colour,
            "x": 0, "y": 0, "opacity": 1, "visible": true, "draworder": "topdown",
        });
        (head, group, level.groups[..index].iter().map(|group| group.objects.len()).sum::<usize>() + 1)
    })
}

/// Importers make a solid collider of every rectangle that does not say otherwise, so each says what YATI reads, and
/// `trigger` too.
fn objects(
    level: &Level<'_>,
    collisions: &Collisions<'_>,
    group: &Group<'_>,
    first_id: usize,
    trigger: &[Property<'_>],
) -> impl Iterator<Item = Value> {
    let side = level.tileset.tile_size() as i32;
    group.objects.iter().zip(first_id..).map(move |(Object { class, name, bounds, tile, properties: own }, id)| {
        // An object with a picture hangs from its bottom left corner.
        let y = if tile.is_some() { bounds.bottom() } else { bounds.y };
        let mut object = json!({
            "id": id, "name": name, "type": class, "rotation": 0, "visible": true,
            "x": bounds.x * side, "y": y * side, "width": bounds.width * side, "height": bounds.height * side,
        });
        let mut all = own.clone();
        if let Some(tile) = *tile {
            object["gid"] = collisions.gid(tile, Collision::Passable).into();
        } else {
            let marks = [("godot_node_type".into(), "area".into())].into_iter().chain(trigger.iter().cloned());
            all.extend(marks.filter(|mark| own.iter().all(|(name, _)| *name != mark.0)));
        }
        object["properties"] = properties(&all);
        object
    })
}

fn properties(properties: &[Property<'_>]) -> Value {
    let property = |name: &str, value: &Value| {
        let kind = Type::of(value);
        json!({ "name": name, "type": (["bool", "int", "float", "string"][kind as usize]), "value": kind.cast(value) })
    };
    properties.iter().map(|(name, value)| property(name, value)).collect()
}
