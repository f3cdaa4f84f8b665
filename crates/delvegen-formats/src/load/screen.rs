//! Checks each file of a Tiled map before the `tiled` crate reads it.
//!
//! That crate trusts its input: it inflates data without limit, recurses without limit, and panics
//! on a layer with too few tiles. It also lacks some of what Tiled saves, which is rewritten here:
//! JSON files, an element for each tile, a colour that is not set, and an old tileset that does not
//! count its tiles.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use base64::Engine;
use delvegen::recipe::limits::NESTING;
use quick_xml::events::{BytesStart, BytesText, Event};

use super::{as_text, has_extension, json, read_bytes};

/// The most tiles in all of a map's layers and tilesets together.
pub(super) const MAX_TILES: u64 = 1 << 22;
/// The crate keeps a record for every tile of a tileset, about this many times the size of one in a layer.
const TILESET_TILE_COST: u64 = 16;
/// The most tilesets and templates that one map may use.
const MAX_FILES: usize = 256;
/// The crate caches a file by its path as written, so it may ask for one under a few spellings.
const MAX_OPENINGS: u32 = 8;

/// Starts the name of the property that names another's enum. It is a character for private use.
pub(super) const ENUM_PREFIX: char = '\u{E000}';

/// A tileset inside Tiled itself, which a map lists once its automapping tiles have been used.
const AUTOMAP_PATH: &str = ":/automap-tiles.tsx";
/// Its tiles say nothing about a room, so blank ones stand in.
const AUTOMAP_TILESET: &str = r#"<tileset name="automap" tilewidth="32" tileheight="32" tilecount="5" columns="5"/>"#;

/// Whether the tileset at this path is Tiled's own, and no file.
pub(crate) fn is_automap(path: &Path) -> bool {
    path.ends_with(AUTOMAP_PATH)
}

/// Hands the `tiled` crate only files that have passed.
#[derive(Default)]
pub(crate) struct Screen {
    openings: BTreeMap<PathBuf, u32>,
    tiles: u64,
}

impl tiled::ResourceReader for Screen {
    type Resource = Cursor<Vec<u8>>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        self.pass(path, &read_bytes).map(Cursor::new)
    }
}

impl Screen {
    /// The files that have passed.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.openings.keys().cloned()
    }

    /// One file, as the crate may be given it.
    pub fn pass(&mut self, path: &Path, read: &dyn Fn(&Path) -> io::Result<Vec<u8>>) -> io::Result<Vec<u8>> {
        if is_automap(path) {
            return Ok(AUTOMAP_TILESET.into());
        }
        let mut text = as_text(read(path)?)?;
        if ["tmj", "tsj", "tj", "json"].iter().any(|extension| has_extension(path, extension)) {
            text = json::to_xml(&text)?;
        }
        // An engine's files need not be on disk.
        let openings = self.openings.entry(path.canonicalize().unwrap_or_else(|_| path.into())).or_default();
        *openings += 1;
        if *openings > MAX_OPENINGS {
            return Err(io::Error::other("it refers to itself"));
        }
        if self.openings.len() > MAX_FILES {
            return Err(io::Error::other(format!("the map uses more than {MAX_FILES} files")));
        }
        screened(&text, &mut self.tiles)
    }
}

/// The `<data>` of the tile layer that is being read.
#[derive(Default)]
struct Data {
    encoding: Option<String>,
    compression: Option<String>,
    text: String,
}

fn screened(xml: &str, tiles: &mut u64) -> io::Result<Vec<u8>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut writer = quick_xml::Writer::new(Vec::new());
    let mut open: Vec<BytesStart<'_>> = Vec::new();
    let mut data: Option<Data> = None;
    let mut after_start_tag = 0;
    loop {
        let mut event = reader.read_event().map_err(io::Error::other)?;
        match (&mut event, &mut data) {
            (Event::Eof, _) if open.is_empty() => return Ok(writer.into_inner()),
            (Event::Eof, _) => return Err(io::Error::other("the file is cut short")),
            (Event::Start(_), _) if open.len() >= NESTING => {
                return Err(io::Error::other(format!("it is nested more than {NESTING} deep")));
            }
            (Event::Start(tag), Some(data)) if tag.local_name().into_inner() == "tile" => {
                let comma = if data.text.trim_end().is_empty() { "" } else { "," };
                data.text.extend([comma, attribute(tag, "gid").as_deref().unwrap_or("0")]);
                reader.read_to_end(tag.name()).map_err(io::Error::other)?;
                continue;
            }
            (Event::Start(tag), _) => {
                if tag.local_name().into_inner() == "data"
                    && open.last().is_some_and(|parent| parent.local_name().into_inner() == "layer")
                {
                    let (encoding, compression) = (attribute(tag, "encoding"), attribute(tag, "compression"));
                    if encoding.is_none() {
                        tag.push_attribute(("encoding", "csv"));
                    }
                    data = Some(Data { encoding, compression, text: String::new() });
                }
                let is_tileset = tag.local_name().into_inner() == "tileset" && attribute(tag, "source").is_none();
                if is_tileset && attribute(tag, "tilecount").is_none() {
                    tag.push_attribute(("tilecount", "0"));
                }
                if is_unset_colour(tag) {
                    let typed = tag.clone();
                    let untyped = typed.attributes().flatten().filter(|it| it.key.into_inner() != "type");
                    tag.clear_attributes().extend_attributes(untyped);
                }
                if let Some(name_of_enum) = enum_property(tag) {
                    writer.write_event(Event::Empty(name_of_enum))?;
                }
                count(tiles, number(tag, "tilecount").saturating_mul(TILESET_TILE_COST))?;
                open.push(tag.clone());
            }
            (Event::Text(text), Some(data)) => {
                data.text.push_str(text.xml10_content().trim());
                continue;
            }
            (Event::CData(text), Some(data)) => {
                data.text.push_str(text.xml10_content().trim());
                continue;
            }
            (Event::End(_), Some(inside)) => {
                let is_infinite = open.first().and_then(|map| attribute(map, "infinite")).as_deref() == Some("1");
                let Some(tag) = open.pop() else { continue };
                let is_chunk = tag.local_name().into_inner() != "data";
                if let Some(frame) = if is_chunk { Some(&tag) } else { open.last().filter(|_| !is_infinite) } {
                    inside.check(frame, tiles)?;
                    writer.write_event(Event::Text(BytesText::new(&std::mem::take(&mut inside.text))))?;
                }
                data.take_if(|_| !is_chunk);
            }
            (Event::End(_), None) => drop(open.pop()),
            (_, Some(_)) => continue,
            _ => {}
        }
        let written = writer.get_mut();
        if matches!(event, Event::End(_)) && written.len() == after_start_tag {
            // The crate takes the end tag of `<tileset></tileset>` for the end of the map.
            written.insert(after_start_tag - 1, b'/');
        } else {
            writer.write_event(event.borrow())?;
        }
        if matches!(event, Event::Start(_)) {
            after_start_tag = writer.get_ref().len();
        }
    }
}

impl Data {
    /// Checks that there are as many tiles as `frame`, a layer or a chunk, says.
    fn check(&self, frame: &BytesStart<'_>, tiles: &mut u64) -> io::Result<()> {
        let expected = number(frame, "width").saturating_mul(number(frame, "height"));
        // A far position would overflow in the crate, which also keeps whole chunks however few tiles they have.
        count(&mut 0, ["x", "y", "width", "height"].map(|name| number(frame, name)).into_iter().fold(0, u64::max))?;
        count(tiles, expected.max(tiled::ChunkData::TILE_COUNT as u64))?;
        let found = if self.encoding.as_deref() == Some("base64") {
            let packed = base64::engine::general_purpose::STANDARD.decode(&self.text).map_err(io::Error::other)?;
            let bytes: Box<dyn Read> = match self.compression.as_deref() {
                None => Box::new(&packed[..]),
                Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                Some("zstd") => Box::new(zstd::Decoder::new(&packed[..])?),
                Some(other) => return Err(io::Error::other(format!("the compression {other:?} is unknown"))),
            };
            io::copy(&mut bytes.take(4 * (expected + 1)), &mut io::sink())? / 4
        } else {
            self.text.split(',').count() as u64
        };
        if found == expected {
            return Ok(());
        }
        let name = attribute(frame, "name").map_or("a chunk".into(), |name| format!("the layer {name:?}"));
        let amount = if found < expected { "fewer" } else { "more" };
        Err(io::Error::other(format!("{name} holds {amount} than the {expected} tiles that its size says")))
    }
}

/// The crate drops the name of a property's enum, so that gets a property of its own.
fn enum_property(tag: &BytesStart<'_>) -> Option<BytesStart<'static>> {
    if tag.local_name().into_inner() != "property" || attribute(tag, "type").as_deref() == Some("class") {
        return None;
    }
    let (name, name_of_enum) = (attribute(tag, "name")?, attribute(tag, "propertytype")?);
    // Both are still escaped, and may hold either quote.
    let [name, value] = [name, name_of_enum].map(|text| text.replace('"', "&quot;"));
    Some(BytesStart::from_content(format!(r#"property name="{ENUM_PREFIX}{name}" value="{value}""#), "property".len()))
}

/// Such a property is read as empty text, which is how Tiled's JSON has it.
fn is_unset_colour(tag: &BytesStart<'_>) -> bool {
    let is_property = ["property", "item"].contains(&tag.local_name().into_inner());
    is_property
        && attribute(tag, "type").as_deref() == Some("color")
        && attribute(tag, "value").is_none_or(|it| it.is_empty())
}

fn count(tiles: &mut u64, more: u64) -> io::Result<()> {
    *tiles = tiles.saturating_add(more);
    if *tiles > MAX_TILES {
        return Err(io::Error::other(format!("its layers and tilesets span more than {MAX_TILES} tiles")));
    }
    Ok(())
}

/// The size of a whole-number attribute, or 0.
fn number(tag: &BytesStart<'_>, name: &str) -> u64 {
    attribute(tag, name).and_then(|text| text.parse::<i64>().ok()).unwrap_or(0).unsigned_abs()
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}
