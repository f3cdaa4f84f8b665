//! The rooms' art in a Tiled map, as the artist made it: their own tilesets, flips, objects and properties.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::art::artwork::LayerKind;
use crate::art::model::{Image, Object, Property, Shape, SharedArt, Sheet, SheetTile};
use crate::editors::art::Copies;
use crate::editors::level::Type;
use crate::shown::Shown;
use crate::tileset::overlay::Overlay;

/// The new id of each object of one room, by its old one.
type Ids = BTreeMap<u32, usize>;

/// They come first in the map, so the tiles of a project with one tileset keep their numbers.
pub fn tilesets(shared: &SharedArt, copies: &Copies) -> Vec<Value> {
    let describe = |(first, sheet): (u32, &Sheet)| {
        let count = if sheet.image.is_some() { sheet.count as usize } else { sheet.tiles.len() };
        let mut tileset = json!({
            "firstgid": first, "name": sheet.name, "tilewidth": sheet.tile_size[0], "tileheight": sheet.tile_size[1],
            "margin": sheet.margin, "spacing": sheet.spacing, "columns": sheet.columns, "tilecount": count,
            "tiles": sheet.tiles.iter().map(|it| tile(it, copies)).collect::<Value>(),
            "properties": properties(&sheet.properties, &Ids::new()),
        });
        set_text(&mut tileset, "class", &sheet.class);
        if sheet.offset != [0, 0] {
            tileset["tileoffset"] = json!({ "x": sheet.offset[0], "y": sheet.offset[1] });
        }
        sheet.image.iter().for_each(|image| set_image(&mut tileset, image, copies));
        tileset
    };
    shared.numbered().map(describe).collect()
}

fn tile(tile: &SheetTile, copies: &Copies) -> Value {
    let mut described = json!({ "id": tile.id, "properties": properties(&tile.properties, &Ids::new()) });
    set_text(&mut described, "type", &tile.class);
    tile.image.iter().for_each(|image| set_image(&mut described, image, copies));
    if !tile.animation.is_empty() {
        described["animation"] =
            tile.animation.iter().map(|[id, time]| json!({ "tileid": id, "duration": time })).collect();
    }
    if !tile.shapes.is_empty() {
        let shapes = tile.shapes.iter().zip(1..).map(|(shape, id)| object(shape, id, [0.0; 2], &Ids::new()));
        described["objectgroup"] = json!({
            "type": "objectgroup", "name": "", "draworder": "index", "x": 0, "y": 0, "opacity": 1, "visible": true,
            "objects": shapes.collect::<Value>(),
        });
    }
    described
}

fn set_text(part: &mut Value, key: &str, text: &str) {
    if !text.is_empty() {
        part[key] = text.into();
    }
}

fn set_image(part: &mut Value, image: &Image, copies: &Copies) {
    part["image"] = copies.name(image).into();
    (part["imagewidth"], part["imageheight"]) = (image.size[0].into(), image.size[1].into());
    set_text(part, "transparentcolor", image.transparent.as_deref().unwrap_or_default());
}

/// Lays a layer's own settings over the `head` that every layer has.
pub fn describe_layer(head: &mut Value, LayerKind { look, properties: own, has_tiles }: &LayerKind) {
    (head["visible"], head["opacity"]) = ((!look.hidden).into(), look.opacity.map_or(1.into(), Value::from));
    head["properties"] = properties(own, &Ids::new());
    set_text(head, "class", &look.class);
    set_text(head, "tintcolor", look.tint.as_deref().unwrap_or_default());
    if look.offset != [0, 0] {
        (head["offsetx"], head["offsety"]) = (look.offset[0].into(), look.offset[1].into());
    }
    if !has_tiles {
        head["draworder"] = "index".into();
    }
}

/// The objects of each layer of the artwork, numbered from `first_id`.
pub fn objects(overlay: &Overlay<'_>, shown: &Shown<'_>, first_id: usize) -> Vec<Vec<Value>> {
    let (artwork, composition) = (&overlay.art.artwork, &overlay.composition);
    let mut ids = vec![Ids::new(); composition.rooms.len()];
    for (placed, id) in composition.objects.iter().zip(first_id..) {
        ids[placed.room].insert(placed.object.id, id);
    }
    let corner = [shown.area.x, shown.area.y].map(|at| f64::from(at) * f64::from(artwork.shared.tile_size));
    let mut layers = vec![Vec::new(); artwork.layers.len()];
    for (placed, id) in composition.objects.iter().zip(first_id..) {
        layers[usize::from(placed.layer)].push(object(&placed.object, id, corner, &ids[placed.room]));
    }
    layers
}

fn object(object: &Object, id: usize, corner: [f64; 2], ids: &Ids) -> Value {
    let mut described = json!({
        "id": id, "name": object.name, "type": object.class, "visible": !object.hidden,
        "x": number(object.at[0] - corner[0]), "y": number(object.at[1] - corner[1]),
        "width": number(object.size[0]), "height": number(object.size[1]), "rotation": number(object.rotation),
        "properties": properties(&object.properties, ids),
    });
    let points = |points: &[[f64; 2]]| points.iter().map(|&[x, y]| json!({ "x": number(x), "y": number(y) })).collect();
    let (key, value): (_, Value) = match &object.shape {
        Shape::Rectangle => return described,
        Shape::Ellipse => ("ellipse", true.into()),
        Shape::Capsule => ("capsule", true.into()),
        Shape::Point => ("point", true.into()),
        Shape::Polygon(corners) => ("polygon", points(corners)),
        Shape::Polyline(corners) => ("polyline", points(corners)),
        Shape::Tile(gid) => ("gid", (*gid).into()),
        Shape::Text(text) => ("text", text.clone().into_iter().collect()),
    };
    described[key] = value;
    described
}

/// With no `.0`, as Tiled writes it.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
}

fn properties(properties: &[Property], ids: &Ids) -> Value {
    let describe = |Property { name, kind, custom_type, value }: &Property| {
        let value = match (kind.as_str(), value) {
            ("object", id) => id.as_u64().and_then(|id| ids.get(&u32::try_from(id).ok()?)).map_or(0, |&id| id).into(),
            ("list", Value::Array(items)) => items.iter().map(typed).collect(),
            _ => value.clone(),
        };
        let mut property = json!({ "name": name, "type": kind, "value": value });
        set_text(&mut property, "propertytype", custom_type);
        property
    };
    properties.iter().map(describe).collect()
}

/// A member of a class or an item of a list, with the type that its value shows.
pub fn typed(value: &Value) -> Value {
    match value {
        Value::Object(_) => json!({ "type": "class", "value": value }),
        Value::Array(items) => json!({ "type": "list", "value": items.iter().map(typed).collect::<Value>() }),
        _ => json!({ "type": Type::of(value).tiled_name(), "value": Type::of(value).cast(value) }),
    }
}
