//! Parses TOML and JSON into nodes that remember their place in the text.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Number, Value};
use toml::de::{DeTable, DeValue};

use super::key_path::shortened;
use super::limits;
use crate::{Error, ErrorKind, Location};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Toml,
    Json,
    /// What stands right of the `=` in TOML.
    TomlValue,
}

impl Syntax {
    pub fn of(text: &str) -> Self {
        if text.trim_start_matches(BYTE_ORDER_MARK).trim_start().starts_with('{') { Self::Json } else { Self::Toml }
    }
}

pub(super) struct Node {
    /// The value, with its key if it has one.
    pub bytes: Range<usize>,
    pub body: Body,
}

pub(super) enum Body {
    Plain(Value),
    /// A number that nothing can hold, such as `nan` or `1e999`.
    Unusable,
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
}

fn too_many_values() -> String {
    format!("the recipe has more values than the limit of {}", limits::TEXT_VALUES)
}

/// The text after its byte-order mark.
pub(super) struct Source<'a> {
    text: &'a str,
    skipped: usize,
    /// How many have been read. A table takes far more memory than text, so the text's size is not bound enough.
    values: Cell<usize>,
}

impl<'a> Source<'a> {
    pub fn parse(whole: &'a str, syntax: Syntax) -> Result<(Self, Node), Error> {
        if whole.len() > limits::TEXT_BYTES {
            let message = format!("the recipe is longer than the limit of {} MiB", limits::TEXT_BYTES >> 20);
            return Err(Error::new(ErrorKind::Invalid, message));
        }
        // The parser builds its whole tree before any value is counted.
        if b",={[".iter().any(|&sign| bytecount::count(whole.as_bytes(), sign) >= limits::TEXT_VALUES) {
            return Err(Error::new(ErrorKind::Invalid, too_many_values()));
        }
        let text = whole.trim_start_matches(BYTE_ORDER_MARK);
        let source = Source { text, skipped: whole.len() - text.len(), values: Cell::new(0) };
        let root = match syntax {
            Syntax::Json => source.json(serde_json::from_str(text).map_err(|error| source.json_error(&error))?, 0)?,
            Syntax::Toml => {
                let table = DeTable::parse(text).map_err(|error| source.toml_error(&error))?;
                source.toml(0..0, DeValue::Table(table.into_inner()), 0)?
            }
            Syntax::TomlValue => {
                let value = DeValue::parse(text).map_err(|error| source.toml_error(&error))?;
                source.toml(value.span(), value.into_inner(), 0)?
            }
        };
        Ok((source, root))
    }

    /// The place of the first line of these bytes.
    pub fn place(&self, bytes: &Range<usize>) -> Location {
        let start = self.text.floor_char_boundary(bytes.start);
        let inside = &self.text[start..self.text.ceil_char_boundary(bytes.end).max(start)];
        let end = start + inside.find(['\r', '\n']).unwrap_or(inside.len());
        let mut lines = self.text[..start].split('\n');
        Location {
            line: lines.clone().count(),
            column: lines.next_back().map_or(0, |line| line.chars().count()) + 1,
            bytes: start + self.skipped..end + self.skipped,
        }
    }

    fn error(&self, bytes: &Range<usize>, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Invalid, message).with_location(self.place(bytes))
    }

    fn admit(&self, bytes: &Range<usize>, depth: usize) -> Result<(), Error> {
        if self.values.replace(self.values.get() + 1) == limits::TEXT_VALUES {
            return Err(self.error(bytes, too_many_values()));
        }
        if depth > limits::NESTING { Err(self.error(bytes, too_deep())) } else { Ok(()) }
    }

    fn toml_error(&self, error: &toml::de::Error) -> Error {
        let bytes = error.span().unwrap_or_default();
        let written = shortened(self.text.get(bytes.clone()).unwrap_or_default());
        match error.message() {
            "duplicate key" => self.error(&bytes, "this key is given twice").with_keys([written]),
            message if message.contains("recurs") => self.error(&bytes, too_deep()),
            message if message.contains("escape") || message.contains("unicode value") => self
                .error(&bytes, "inside \"double quotes\", a backslash starts an escape, and this one is not valid")
                .with_help("write a path with /, or put the text in 'single quotes'"),
            message => {
                let error = self.error(&bytes, format!("this is not valid TOML: {message}"));
                // Curly quotes and no-break spaces look right, and a bare name in another script is not TOML.
                let from = self.text.get(bytes.start..).unwrap_or_default();
                match written.chars().chain(from.chars().take(1)).find(|c| !c.is_ascii()) {
                    Some(c) => {
                        error.with_help(format!("U+{:04X} ({c}) may stand only inside plain \"quotes\"", u32::from(c)))
                    }
                    None => error,
                }
            }
        }
    }

    fn toml(&self, bytes: Range<usize>, value: DeValue<'_>, depth: usize) -> Result<Node, Error> {
        self.admit(&bytes, depth)?;
        let number = |number: Option<Number>| number.map_or(Body::Unusable, |number| Body::Plain(number.into()));
        let body = match value {
            // A file's line ends are no part of its meaning.
            DeValue::String(text) if self.text.get(bytes.clone()).is_some_and(|written| written.contains('\r')) => {
                Body::Plain(text.replace("\r\n", "\n").into())
            }
            DeValue::String(text) => Body::Plain(text.into()),
            DeValue::Boolean(flag) => Body::Plain(flag.into()),
            DeValue::Datetime(_) => Body::Plain(self.text.get(bytes.clone()).into()),
            DeValue::Integer(whole) => {
                number(i128::from_str_radix(whole.as_str(), whole.radix()).ok().and_then(Number::from_i128))
            }
            DeValue::Float(real) => number(real.as_str().trim_start_matches('+').parse().ok()),
            DeValue::Array(items) => {
                let nodes = items.into_iter().map(|item| self.toml(item.span(), item.into_inner(), depth + 1));
                Body::List(nodes.collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let mut entries = Vec::new();
                for (name, value) in table {
                    let mut node = self.toml(value.span(), value.into_inner(), depth + 1)?;
                    node.bytes = name.span().start.min(node.bytes.start)..name.span().end.max(node.bytes.end);
                    entries.push((name.into_inner().into_owned(), node));
                }
                Body::Table(entries)
            }
        };
        Ok(Node { bytes, body })
    }

    fn json_error(&self, error: &serde_json::Error) -> Error {
        if error.is_eof() {
            let end = self.text.trim_end().len();
            return self.error(&(end..end), "the JSON ends too early").with_help("the file may have been cut short");
        }
        let before: usize = self.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let end = before + error.column();
        self.error(&(end.saturating_sub(1)..end), not_json(error))
    }

    /// Where a slice of the text lies in it.
    fn bytes_of(&self, raw: &RawValue) -> Range<usize> {
        let start = raw.get().as_ptr().addr() - self.text.as_ptr().addr();
        start..start + raw.get().len()
    }

    fn json(&self, raw: &RawValue, depth: usize) -> Result<Node, Error> {
        let (text, bytes) = (raw.get(), self.bytes_of(raw));
        self.admit(&bytes, depth)?;
        let faulty = |error| self.error(&bytes, not_json(&error));
        let body = match text.as_bytes().first() {
            Some(b'[') => {
                let items: Vec<&RawValue> = serde_json::from_str(text).map_err(faulty)?;
                Body::List(items.into_iter().map(|item| self.json(item, depth + 1)).collect::<Result<_, _>>()?)
            }
            Some(b'{') => {
                let mut entries = Vec::new();
                for (name, value) in
                    serde_json::Deserializer::from_str(text).deserialize_map(Entries).map_err(faulty)?
                {
                    let mut node = self.json(value, depth + 1)?;
                    node.bytes.start = self.bytes_of(name).start;
                    entries.push((serde_json::from_str(name.get()).map_err(faulty)?, node));
                }
                Body::Table(entries)
            }
            Some(b'-' | b'0'..=b'9') => serde_json::from_str(text).map_or(Body::Unusable, Body::Plain),
            _ => Body::Plain(serde_json::from_str(text).map_err(faulty)?),
        };
        Ok(Node { bytes, body })
    }
}

pub(super) fn too_deep() -> String {
    format!("tables and lists are nested deeper than the limit of {}", limits::NESTING)
}

fn not_json(error: &serde_json::Error) -> String {
    let message = error.to_string();
    format!("this is not valid JSON: {}", message.split(" at line ").next().unwrap_or_default())
}

/// Reads a JSON object's entries as slices of the text, repeated keys included.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(&'de RawValue, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
