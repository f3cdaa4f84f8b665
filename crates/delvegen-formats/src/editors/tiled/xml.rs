//! Spells a Tiled map as TMX: a part's plain values become attributes, and its lists become elements.

use std::borrow::Cow;
use std::io::{self, Write};

use quick_xml::events::{BytesDecl, BytesText, Event};
use serde_json::{Value, json};

use super::layers::{Content, Objects};
use super::{Map, art, properties};

type Writer = quick_xml::Writer<Vec<u8>>;

/// A TMJ list, the element around its items if there is one, and each item's element.
const LISTS: [(&str, Option<&str>, &str); 8] = [
    ("properties", Some("properties"), "property"),
    ("animation", Some("animation"), "frame"),
    ("tilesets", None, "tileset"),
    ("tiles", None, "tile"),
    ("wangsets", Some("wangsets"), "wangset"),
    ("colors", None, "wangcolor"),
    ("wangtiles", None, "wangtile"),
    ("objects", None, "object"),
];

/// The fields that TMX has as elements, each of which a part has one of at most.
const CHILDREN: [&str; 9] =
    ["image", "tileoffset", "objectgroup", "ellipse", "capsule", "point", "polygon", "polyline", "text"];

pub fn write(map: &Map<'_>) -> io::Result<Vec<u8>> {
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 1);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    // SuperTiled2Unity, which reads only TMX, looks for this on a rectangle itself, and for a tile object on its layer.
    let trigger = [("unity:IsTrigger".into(), true.into())];
    let mut inner = |writer: &mut Writer| {
        map.layers.iter().try_for_each(|(head, content)| match content {
            Content::Tiles(tiles) => {
                let mut data = |writer: &mut Writer| csv(writer, tiles.gids(map), map.level.shown.area.width as usize);
                element(writer, "layer", head, Some(&mut data))
            }
            Content::Objects(objects) => {
                let mut head = head.clone();
                if matches!(objects, Objects::Group(..)) {
                    head["properties"] = properties(&trigger);
                }
                let mut all = |writer: &mut Writer| {
                    objects.each(map, &trigger).try_for_each(|object| element(writer, "object", &object, None))
                };
                element(writer, "objectgroup", &head, Some(&mut all))
            }
        })
    };
    element(&mut writer, "map", &map.head, Some(&mut inner))?;
    writeln!(writer.get_mut())?;
    Ok(writer.into_inner())
}

type Inner<'a> = Option<&'a mut dyn FnMut(&mut Writer) -> io::Result<()>>;

fn element(writer: &mut Writer, tag: &str, part: &Value, inner: Inner<'_>) -> io::Result<()> {
    let fields = part.as_object().into_iter().flatten();
    let attributes = fields.filter_map(|(key, value)| Some((key.as_str(), attribute(tag, key, value)?)));
    let start = writer.create_element(tag).with_attributes(attributes);
    let items = |key: &str| part[key].as_array().map_or(&[][..], Vec::as_slice);
    if let ("text", Some(text)) = (tag, part["text"].as_str()) {
        return start.write_text_content(BytesText::new(&text.replace(is_forbidden, "\u{fffd}"))).map(drop);
    }
    let children = || CHILDREN.into_iter().filter(|key| part.get(key).is_some());
    let is_nested = part["value"].is_object() || part["value"].is_array();
    if inner.is_none() && !is_nested && children().count() == 0 && LISTS.iter().all(|list| items(list.0).is_empty()) {
        return start.write_empty().map(drop);
    }
    let written = start.write_inner_content(|writer| {
        // Readers want an image before its tiles, and shapes after the properties.
        let (before, after): (Vec<_>, Vec<_>) = children().partition(|key| ["image", "tileoffset"].contains(key));
        before.into_iter().try_for_each(|key| element(writer, key, &child(part, key), None))?;
        members(writer, &part["value"])?;
        for (key, around, tag) in LISTS.into_iter().filter(|list| !items(list.0).is_empty()) {
            let all = |writer: &mut Writer| items(key).iter().try_for_each(|item| element(writer, tag, item, None));
            match around {
                Some(around) => drop(writer.create_element(around).write_inner_content(all)?),
                None => all(writer)?,
            }
        }
        after.into_iter().try_for_each(|key| element(writer, key, &child(part, key), None))?;
        inner.map_or(Ok(()), |inner| inner(writer))
    });
    written.map(drop)
}

/// The element for one of a part's [`CHILDREN`].
fn child(part: &Value, key: &str) -> Value {
    match key {
        "image" => {
            let clear = part["transparentcolor"].as_str().map(|colour| colour.trim_start_matches('#'));
            json!({ "source": part["image"], "width": part["imagewidth"], "height": part["imageheight"], "trans": clear })
        }
        "polygon" | "polyline" => {
            let points = part[key].as_array().into_iter().flatten().map(|at| format!("{},{}", at["x"], at["y"]));
            json!({ "points": points.collect::<Vec<_>>().join(" ") })
        }
        _ => part[key].clone(),
    }
}

/// The items of a property that is a list, or the members of one that is a class.
fn members(writer: &mut Writer, value: &Value) -> io::Result<()> {
    value.as_array().into_iter().flatten().try_for_each(|item| element(writer, "item", item, None))?;
    let Some(members) = value.as_object() else { return Ok(()) };
    let all = |writer: &mut Writer| {
        members.iter().try_for_each(|(name, value)| {
            let mut member = art::typed(value);
            member["name"] = name.as_str().into();
            element(writer, "property", &member, None)
        })
    };
    writer.create_element("properties").write_inner_content(all).map(drop)
}

/// A field's text, or none where TMX has it elsewhere or by default.
fn attribute<'a>(tag: &str, key: &str, value: &'a Value) -> Option<Cow<'a, str>> {
    match (tag, key, value) {
        ("map" | "layer" | "objectgroup", "type" | "x" | "y", _) => None,
        (_, "imagewidth" | "imageheight" | "transparentcolor", _) | (_, "visible", Value::Bool(true)) => None,
        (_, "opacity", _) if *value == 1 => None,
        (_, "rotation", _) if *value == 0 => None,
        // The keys of a text come from a saved file, and must not become markup.
        _ if CHILDREN.contains(&key) || value.is_null() || !key.bytes().all(|it| it.is_ascii_alphabetic()) => None,
        (_, _, Value::Bool(flag)) if key != "value" => Some(u8::from(*flag).to_string().into()),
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

fn csv(writer: &mut Writer, gids: impl Iterator<Item = u32>, width: usize) -> io::Result<()> {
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
