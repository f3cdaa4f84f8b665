//! Tiled maps. Each part is described once, as TMJ has it, and `xml` spells the same parts as TMX.

mod art;
mod collisions;
mod layers;
mod tileset;
mod xml;

use delvegen::Error;
use serde::Serialize;
use serde_json::{Value, json};

use self::collisions::{Collision, Collisions};
use self::layers::Content;
use super::art::Copies;
use super::checksum;
use super::level::{ArtForm, Group, Level, Object, Property, Type};
use crate::shown::Shown;
use crate::streaming::{self, Each, With};
use crate::{Export, Options};

/// The file is 15 to 45 bytes a tile.
const MOST_TILES: usize = 4096 * 4096;

/// The parts of a map.
struct Map<'a> {
    level: &'a Level<'a>,
    collisions: Collisions<'a>,
    /// All but its layers.
    head: Value,
    /// Bottom first, each with all but its tiles or objects.
    layers: Vec<(Value, Content<'a>)>,
}

pub fn tmj(shown: &Shown<'_>, options: &Options) -> Result<Export, Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Layer<T, O> {
        Tiles(T),
        Objects(O),
    }
    write(shown, options, |map| {
        let layers = Each(|| {
            map.layers.iter().map(|(head, content)| match content {
                Content::Tiles(tiles) => Layer::Tiles(With(head, "data", Each(|| tiles.gids(map)))),
                Content::Objects(objects) => Layer::Objects(With(head, "objects", Each(|| objects.each(map, &[])))),
            })
        });
        streaming::bytes(&With(&map.head, "layers", layers)).map(checksum::within_json)
    })
}

pub fn tmx(shown: &Shown<'_>, options: &Options) -> Result<Export, Error> {
    write(shown, options, |map| xml::write(map).map(checksum::after_xml).map_err(streaming::unwritable))
}

fn write(
    shown: &Shown<'_>,
    options: &Options,
    spell: impl FnOnce(&Map<'_>) -> Result<Vec<u8>, Error>,
) -> Result<Export, Error> {
    let level = &Level::new(shown, options, MOST_TILES, ArtForm::Original)?;
    let (collisions, layers) = (Collisions::new(level), layers::all(level));
    let (mut copies, mut tilesets) = (Copies::default(), Vec::new());
    if let Some(art) = &level.tileset.art {
        copies = Copies::new(&art.artwork.shared, &options.name)?;
        tilesets = art::tilesets(&art.artwork.shared, &copies);
    }
    for mut tileset in tileset::all(level, &collisions) {
        if tilesets.iter().any(|theirs| theirs["name"] == tileset["name"]) {
            tileset["name"] = format!("delvegen_{}", tileset["name"].as_str().unwrap_or_default()).into();
        }
        tilesets.push(tileset);
    }
    let (area, side) = (level.shown.area, level.tileset.tile_size());
    let head = json!({
        "type": "map", "version": "1.10",
        // Some readers refuse a map that does not say which Tiled saved it.
        "tiledversion": "1.10.0",
        "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": area.width, "height": area.height, "tilewidth": side, "tileheight": side,
        "backgroundcolor": level.tileset.background(),
        "nextlayerid": layers.len() + 1,
        "nextobjectid": layers.iter().map(|(_, content)| content.objects()).sum::<usize>() + 1,
        "properties": properties(&level.properties),
        "tilesets": tilesets,
    });
    let mut export = level.export(spell(&Map { level, collisions, head, layers })?);
    export.companions.extend(copies.files.into_iter().map(|(_, copy)| copy));
    Ok(export)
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
    group.objects.iter().zip(first_id..).map(move |(Object { class, name, bounds, tile, properties: own, .. }, id)| {
        // An object with a picture hangs from its bottom left corner.
        let y = if tile.is_some() { bounds.bottom() } else { bounds.y };
        let mut object = json!({
            "id": id, "name": name, "type": class, "rotation": 0, "visible": true,
            "x": bounds.x * side, "y": y * side, "width": bounds.width * side, "height": bounds.height * side,
        });
        let mut all = own.clone();
        // In Tiled an object has a name of its own, and pytmx refuses a property that is called so.
        if let Some(index) = all.iter().position(|(name, value)| name == "name" && value.is_string()) {
            object["name"] = all.remove(index).1;
        }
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
        json!({ "name": name, "type": kind.tiled_name(), "value": kind.cast(value) })
    };
    properties.iter().map(|(name, value)| property(name, value)).collect()
}
