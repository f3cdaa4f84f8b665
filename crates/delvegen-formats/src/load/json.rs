//! Spells Tiled's JSON maps, tilesets and templates as XML, which is all that the `tiled` crate reads.

use std::io;

use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};
use serde_json::{Map, Value, json};

type Writer = quick_xml::Writer<Vec<u8>>;

/// A JSON list, the element around its items if there is one, and each item's element.
const LISTS: [(&str, Option<&str>, &str); 8] = [
    ("tilesets", None, "tileset"),
    ("properties", Some("properties"), "property"),
    ("tiles", None, "tile"),
    ("animation", Some("animation"), "frame"),
    ("wangsets", Some("wangsets"), "wangset"),
    ("colors", None, "wangcolor"),
    ("wangtiles", None, "wangtile"),
    ("objects", None, "object"),
];

/// The JSON objects that become one element of the same name. A template's tileset must come before its object.
const PARTS: [&str; 6] = ["tileset", "object", "objectgroup", "tileoffset", "transformations", "text"];

pub fn to_xml(text: &str) -> io::Result<String> {
    let file: Value = serde_json::from_str(text)?;
    let tag = match file["type"].as_str() {
        Some("map") | None if file.get("layers").is_some() => "map",
        Some("template") => "template",
        Some("tileset") | None if file.get("tilewidth").is_some() => "tileset",
        _ => return Err(io::Error::other("it is not a Tiled map, tileset or template")),
    };
    let mut writer = Writer::new(Vec::new());
    element(&mut writer, tag, &file)?;
    String::from_utf8(writer.into_inner()).map_err(io::Error::other)
}

fn element(writer: &mut Writer, tag: &str, part: &Value) -> io::Result<()> {
    let mut start = BytesStart::new(tag);
    // On these, `type` tells what the JSON object is, and XML would take it for a class.
    let is_tagged = ["map", "tileset", "layer", "objectgroup", "imagelayer", "group"].contains(&tag);
    let is_attribute = |key: &str| !(is_tagged && ["type", "data"].contains(&key));
    for (key, value) in part.as_object().into_iter().flatten().filter(|(key, _)| is_attribute(key)) {
        start.extend_attributes(attribute(key, value).as_deref().map(|text| (key.as_str(), text)));
    }
    writer.write_event(Event::Start(start))?;
    match tag {
        "text" => writer.write_event(Event::Text(BytesText::new(part["text"].as_str().unwrap_or_default())))?,
        "layer" => data(writer, part)?,
        _ => {}
    }
    children(writer, part)?;
    writer.write_event(Event::End(BytesEnd::new(tag)))
}

/// The tiles of a layer, whole or in chunks.
fn data(writer: &mut Writer, layer: &Value) -> io::Result<()> {
    let tiles = |writer: &mut Writer, part: &Value| {
        let text = match &part["data"] {
            Value::Array(gids) => Vec::from_iter(gids.iter().map(Value::to_string)).join(","),
            packed => packed.as_str().unwrap_or_default().into(),
        };
        writer.write_event(Event::Text(BytesText::new(&text)))
    };
    let encoding = ("encoding", layer["encoding"].as_str().unwrap_or("csv"));
    let compression = layer["compression"].as_str().filter(|name| !name.is_empty()).map(|name| ("compression", name));
    let start = writer.create_element("data").with_attribute(encoding).with_attributes(compression);
    let content = |writer: &mut Writer| {
        for chunk in layer["chunks"].as_array().into_iter().flatten() {
            let frame = ["x", "y", "width", "height"].map(|key| (key, chunk[key].to_string()));
            let start =
                writer.create_element("chunk").with_attributes(frame.iter().map(|(key, it)| (*key, it.as_str())));
            start.write_inner_content(|writer| tiles(writer, chunk))?;
        }
        tiles(writer, layer)
    };
    start.write_inner_content(content).map(drop)
}

fn attribute(key: &str, value: &Value) -> Option<String> {
    match (key, value) {
        // Tiled has no other keys, and another might not be a name in XML.
        _ if key.is_empty() || !key.bytes().all(|letter| letter.is_ascii_lowercase()) => None,
        ("wangid", Value::Array(colours)) => Some(Vec::from_iter(colours.iter().map(Value::to_string)).join(",")),
        ("value", Value::Bool(flag)) => Some(flag.to_string()),
        (_, Value::Bool(flag)) => Some(u8::from(*flag).to_string()),
        (_, Value::Number(number)) => Some(number.to_string()),
        (_, Value::String(text)) => Some(text.clone()),
        _ => None,
    }
}

fn children(writer: &mut Writer, part: &Value) -> io::Result<()> {
    if part["image"].as_str().is_some_and(|file| !file.is_empty()) {
        let [source, width, height, trans] =
            ["image", "imagewidth", "imageheight", "transparentcolor"].map(|key| &part[key]);
        element(writer, "image", &json!({ "source": source, "width": width, "height": height, "trans": trans }))?;
    }
    for tag in PARTS.into_iter().filter(|&tag| part[tag].is_object()) {
        element(writer, tag, &part[tag])?;
    }
    for shape in ["point", "ellipse", "capsule"].into_iter().filter(|&shape| part[shape] == true) {
        element(writer, shape, &Value::Null)?;
    }
    for shape in ["polygon", "polyline"] {
        if let Some(points) = part[shape].as_array() {
            let points: Vec<_> = points.iter().map(|point| format!("{},{}", point["x"], point["y"])).collect();
            element(writer, shape, &json!({ "points": points.join(" ") }))?;
        }
    }
    for (key, around, tag) in LISTS {
        part[key].as_array().map_or(Ok(()), |items| list(writer, around, tag, items))?;
    }
    for layer in part["layers"].as_array().into_iter().flatten() {
        match layer["type"].as_str() {
            Some("tilelayer") => element(writer, "layer", layer)?,
            Some(tag @ ("objectgroup" | "imagelayer" | "group")) => element(writer, tag, layer)?,
            _ => return Err(io::Error::other(format!("a layer has the unknown type {}", layer["type"]))),
        }
    }
    // The value of a property that is a class or a list.
    match &part["value"] {
        Value::Object(members) => list(writer, Some("properties"), "property", &typed(members)),
        Value::Array(items) => list(writer, None, "item", items),
        _ => Ok(()),
    }
}

fn list(writer: &mut Writer, around: Option<&str>, tag: &str, items: &[Value]) -> io::Result<()> {
    let all = |writer: &mut Writer| items.iter().try_for_each(|item| element(writer, tag, item));
    match around {
        Some(around) => writer.create_element(around).write_inner_content(all).map(drop),
        None => all(writer),
    }
}

/// The members of a class as properties. JSON does not record their types, so each goes by its value.
fn typed(members: &Map<String, Value>) -> Vec<Value> {
    let type_of = |value: &Value| match value {
        Value::Bool(_) => "bool",
        Value::Number(number) if number.as_i64().is_some_and(|whole| i32::try_from(whole).is_ok()) => "int",
        Value::Number(_) => "float",
        Value::Object(_) => "class",
        Value::Array(_) => "list",
        Value::String(_) | Value::Null => "string",
    };
    members.iter().map(|(name, value)| json!({ "name": name, "type": type_of(value), "value": value })).collect()
}
