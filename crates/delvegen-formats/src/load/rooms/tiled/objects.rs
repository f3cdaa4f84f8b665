//! Tiled's objects and properties, as art holds them.

use delvegen::Error;
use serde_json::{Value, json};
use tiled::{Color, ObjectAlignment, ObjectData, ObjectShape, PropertyValue};

use super::flips;
use super::tilesets::Tilesets;
use crate::art::model::{Object, Property, Shape};
use crate::load::rooms::drawn::Drawn;
use crate::load::rooms::meaning::turned;
use crate::load::screen::ENUM_PREFIX;

/// An object of a map, in a layer with this offset.
pub(super) fn placed(
    source: tiled::Object<'_>,
    offset: [f64; 2],
    tilesets: &mut Tilesets,
    drawn: &mut Drawn,
) -> Result<Object, Error> {
    let mut object = plain(&source);
    let mut shift = [0.0; 2];
    if let Some(tile) = source.get_tile() {
        let tileset = tile.get_tileset();
        let gid = tilesets.gid(tileset, tile.id(), drawn)?;
        object.shape = Shape::Tile(gid | flips([tile.flip_h, tile.flip_v, tile.flip_d]));
        // Old maps leave out a size that is the tile's own.
        if object.size == [0.0; 2] {
            let own = tile.get_tile().and_then(|tile| tile.image.as_ref().map(|image| [image.width, image.height]));
            object.size =
                own.map_or([tileset.tile_width, tileset.tile_height].map(f64::from), |own| own.map(f64::from));
        }
        let [across, down] = anchor(tileset.object_alignment);
        shift = turned([-across * object.size[0], (1.0 - down) * object.size[1]], object.rotation);
    }
    object.at = [0, 1].map(|axis| object.at[axis] + offset[axis] + shift[axis]);
    Ok(object)
}

/// An object without its tile, such as a collision shape.
pub(super) fn plain(source: &ObjectData) -> Object {
    let corners = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| [x, y].map(exact)).collect();
    let (shape, size) = match source.shape {
        ObjectShape::Rect { width, height } => (Shape::Rectangle, [width, height]),
        ObjectShape::Ellipse { width, height } => (Shape::Ellipse, [width, height]),
        ObjectShape::Capsule { width, height } => (Shape::Capsule, [width, height]),
        ObjectShape::Polygon { ref points } => (Shape::Polygon(corners(points)), [0.0; 2]),
        ObjectShape::Polyline { ref points } => (Shape::Polyline(corners(points)), [0.0; 2]),
        ObjectShape::Point(..) => (Shape::Point, [0.0; 2]),
        ObjectShape::Text { width, height, .. } => (text(&source.shape), [width, height]),
    };
    Object {
        id: source.id(),
        name: source.name.clone(),
        class: source.user_type.clone(),
        at: [source.x, source.y].map(exact),
        size: size.map(exact),
        rotation: exact(source.rotation),
        hidden: !source.visible,
        shape,
        properties: properties(&source.properties),
        ..Object::default()
    }
}

fn text(shape: &ObjectShape) -> Shape {
    let ObjectShape::Text {
        font_family,
        pixel_size,
        wrap,
        color,
        bold,
        italic,
        underline,
        strikeout,
        kerning,
        halign,
        valign,
        text,
        ..
    } = shape
    else {
        return Shape::Rectangle;
    };
    let keys = json!({
        "text": text, "fontfamily": font_family, "pixelsize": pixel_size, "wrap": wrap, "color": colour(*color),
        "bold": bold, "italic": italic, "underline": underline, "strikeout": strikeout, "kerning": kerning,
        "halign": format!("{halign:?}").to_lowercase(), "valign": format!("{valign:?}").to_lowercase(),
    });
    Shape::Text(serde_json::from_value(keys).unwrap_or_default())
}

/// Where a tile object's position is in its box, as shares of its width and height.
fn anchor(alignment: ObjectAlignment) -> [f64; 2] {
    use ObjectAlignment::*;
    match alignment {
        TopLeft => [0.0, 0.0],
        Top => [0.5, 0.0],
        TopRight => [1.0, 0.0],
        Left => [0.0, 0.5],
        Center => [0.5, 0.5],
        Right => [1.0, 0.5],
        BottomLeft | Unspecified => [0.0, 1.0],
        Bottom => [0.5, 1.0],
        BottomRight => [1.0, 1.0],
    }
}

/// In order of name.
pub(super) fn properties(source: &tiled::Properties) -> Vec<Property> {
    let property = |(name, value): (&String, &PropertyValue)| {
        let mut property = Property { name: name.clone(), ..typed(value) };
        if let Some(PropertyValue::StringValue(name_of_enum)) = source.get(&format!("{ENUM_PREFIX}{name}")) {
            property.custom_type.clone_from(name_of_enum);
        }
        property
    };
    let mut all: Vec<_> = source.iter().filter(|(name, _)| !name.starts_with(ENUM_PREFIX)).map(property).collect();
    all.sort_by(|a, b| a.name.cmp(&b.name));
    all
}

fn typed(source: &PropertyValue) -> Property {
    let mut custom_type = String::new();
    let (kind, value): (&str, Value) = match source {
        PropertyValue::BoolValue(flag) => ("bool", (*flag).into()),
        PropertyValue::FloatValue(number) => ("float", exact(*number).into()),
        PropertyValue::IntValue(number) => ("int", (*number).into()),
        PropertyValue::ObjectValue(id) => ("object", (*id).into()),
        PropertyValue::ColorValue(Color { alpha, red, green, blue }) => {
            ("color", format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}").into())
        }
        PropertyValue::StringValue(text) => ("string", text.as_str().into()),
        PropertyValue::FileValue(path) => ("file", path.as_str().into()),
        PropertyValue::ListValue(items) => ("list", items.iter().map(|item| typed(item).value).collect()),
        PropertyValue::ClassValue { property_type, properties: members } => {
            custom_type.clone_from(property_type);
            ("class", properties(members).into_iter().map(|member| (member.name, member.value)).collect())
        }
    };
    Property { name: String::new(), kind: kind.into(), custom_type, value }
}

/// The number as it was written, so that 0.1 does not become 0.10000000149. JSON has none but finite ones.
pub(super) fn exact(number: f32) -> f64 {
    match number {
        _ if !number.is_finite() => 0.0,
        _ if number.fract() == 0.0 => number.into(),
        _ => number.to_string().parse().unwrap_or_default(),
    }
}

pub(super) fn colour(Color { red, green, blue, .. }: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
