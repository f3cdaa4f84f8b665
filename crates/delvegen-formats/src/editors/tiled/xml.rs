//! Spells a Tiled map as TMX: a part's plain values become attributes, and its lists become elements.

use std::borrow::Cow;
use std::io::{self, Write};

use quick_xml::events::{BytesDecl, Event};
use serde_json::{Value, json};

use super::{Collisions, map, object_layers, objects, properties, tile_layers};
use crate::editors::level::Level;

type Writer = quick_xml::Writer<Vec<u8>>;

/// A TMJ list, the element around its items if there is one, and each item's element.
const LISTS: [(&str, Option<&str>, &str); 7] = [
    ("properties", Some("properties"), "property"),
    ("tilesets", None, "tileset"),
    ("tiles", None, "tile"),
    ("wangsets", Some("wangsets"), "wangset"),
    ("colors", None, "wangcolor"),
    ("wangtiles", None, "wangtile"),
    ("objects", None, "object"),
];

pub fn write(level: &Level<'_>) -> io::Result<Vec<u8>> {
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 1);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let collisions = &Collisions::new(level);
    // SuperTiled2Unity, which reads only TMX, looks for this on a rectangle itself, and for a tile object on its layer.
    let trigger = [("unity:IsTrigger".into(), true.into())];
    let mut inner = |writer: &mut Writer| {
        for (head, layer) in tile_layers(level) {
            let mut data = |writer: &mut Writer| csv(writer, collisions.gids(layer), level.shown.area.width as usize);
            element(writer, "layer", &head, Some(&mut data))?;
        }
        for (mut head, group, first_id) in object_layers(level) {
            head["properties"] = properties(&trigger);
            let mut all = |writer: &mut Writer| {
                objects(level, collisions, group, first_id, &trigger)
                    .try_for_each(|object| element(writer, "object", &object, None))
            };
            element(writer, "objectgroup", &head, Some(&mut all))?;
        }
        Ok(())
    };
    element(&mut writer, "map", &map(level, collisions), Some(&mut inner))?;
    writeln!(writer.get_mut())?;
    Ok(writer.into_inner())
}

type Inner<'a> = Option<&'a mut dyn FnMut(&mut Writer) -> io::Result<()>>;

fn element(writer: &mut Writer, tag: &str, part: &Value, inner: Inner<'_>) -> io::Result<()> {
    let fields = part.as_object().into_iter().flatten();
    let attributes = fields.filter_map(|(key, value)| Some((key.as_str(), attribute(tag, key, value)?)));
    let start = writer.create_element(tag).with_attributes(attributes);
    let items = |key: &str| part[key].as_array().map_or(&[][..], Vec::as_slice);
    if inner.is_none() && tag != "tileset" && LISTS.iter().all(|list| items(list.0).is_empty()) {
        return start.write_empty().map(drop);
    }
    let written = start.write_inner_content(|writer| {
        if tag == "tileset" {
            let image = json!({ "source": part["image"], "width": part["imagewidth"], "height": part["imageheight"] });
            element(writer, "image", &image, None)?;
        }
        for (key, around, tag) in LISTS.into_iter().filter(|list| !items(list.0).is_empty()) {
            let all = |writer: &mut Writer| items(key).iter().try_for_each(|item| element(writer, tag, item, None));
            match around {
                Some(around) => drop(writer.create_element(around).write_inner_content(all)?),
                None => all(writer)?,
            }
        }
        if let Some(shapes) = part.get("objectgroup") {
            element(writer, "objectgroup", shapes, None)?;
        }
        inner.map_or(Ok(()), |inner| inner(writer))
    });
    written.map(drop)
}

/// A field's text, or none where TMX has it elsewhere or by default.
fn attribute<'a>(tag: &str, key: &str, value: &'a Value) -> Option<Cow<'a, str>> {
    match (tag, key, value) {
        ("map" | "layer" | "objectgroup", "type" | "x" | "y", _) => None,
        (_, "visible" | "opacity" | "rotation" | "image" | "imagewidth" | "imageheight", _) => None,
        (_, "infinite", _) => Some("0".into()),
        (_, "wangid", _) => Some(value.to_string().replace(['[', ']'], "").into()),
        (_, _, Value::Array(_) | Value::Object(_)) => None,
        (_, _, Value::String(text)) => Some(text.replace(is_forbidden, "\u{fffd}").into()),
        _ => Some(value.to_string().into()),
    }
}

/// XML cannot hold these, even escaped.
fn is_forbidden(letter: char) -> bool {
    matches!(letter, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !matches!(letter, '\t' | '\n' | '\r')
}

fn csv(writer: &mut Writer, gids: impl Iterator<Item = i32>, width: usize) -> io::Result<()> {
    let out = writer.get_mut();
    write!(out, "\n  <data encoding=\"csv\">")?;
    for (column, gid) in (0..width).cycle().zip(gids) {
        if column == 0 {
            out.push(b'\n');
        }
        serde_json::to_writer(&mut *out, &gid)?;
        out.push(b',');
    }
    out.pop();
    write!(out, "\n</data>")
}
