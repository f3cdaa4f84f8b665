//! Writes a dungeon as JSON.

use serde::Serialize;

use super::FORMAT;
use super::load::SavedGrid;
use crate::{Dungeon, Room, Tile, record};

impl Dungeon {
    /// The whole dungeon as one line of JSON, which [`from_json`](Self::from_json) reads back.
    pub fn to_json(&self) -> String {
        self.write(false, &serde_json::to_string(self.recipe()).expect("every key is text"))
    }

    /// The same JSON with a row of tiles, a room or a door on each line.
    pub fn to_json_pretty(&self) -> String {
        let recipe = serde_json::to_string_pretty(self.recipe()).expect("every key is text");
        self.write(true, &recipe.replace('\n', "\n  "))
    }

    fn write(&self, is_pretty: bool, recipe: &str) -> String {
        let records = 600 * self.rooms().len() + 80 * self.entities().len();
        let text = Vec::with_capacity(1024 + recipe.len() + self.tiles().len() + self.terrain.len() + records);
        let mut json = Writer { text, is_pretty, depth: 0, is_first: true };
        let width = self.width() as usize;
        json.open(b'{');
        json.key("format").value(FORMAT);
        json.key("generator").value(&self.glossary.version);
        json.key("seed").value(self.seed().to_string());
        json.key("recipe").text.extend_from_slice(recipe.as_bytes());
        json.key("filled").value(self.glossary.given.filled_keys(self.recipe()));
        json.key("width").value(self.width());
        json.key("height").value(self.height());
        json.key("tiles").rows(self.tiles(), width, &Tile::ALL.map(Tile::symbol));
        json.key("terrain").open(b'{');
        json.key("kinds").list(record::terrain_kinds(self));
        let symbols: Vec<char> = [' '].into_iter().chain(self.terrain_kinds().iter().map(|kind| kind.symbol)).collect();
        // There are no rows where no terrain was laid.
        json.key("rows").rows(&self.terrain, width, &symbols);
        json.close(b'}');
        if !self.breaches.is_empty() {
            json.key("breaches").value(super::layers::breach_runs(self));
        }
        json.key("start").value(self.start());
        json.key("exit").value(self.exit());
        json.key("main_path").value(Vec::from_iter(self.main_path().map(Room::id)));
        if let Some(grid) = self.grid() {
            json.key("grid").value(SavedGrid::of(grid));
        }
        json.key("rooms").list(record::rooms(self));
        json.key("doors").list(record::doors(self));
        json.key("passages").list(record::passages(self));
        json.key("warps").list(record::warps(self));
        json.key("keys").list(record::keys(self));
        json.key("entities").list(record::entities(self));
        json.close(b'}');
        String::from_utf8(json.text).expect("JSON is UTF-8")
    }
}

/// Lays out the top levels of the file. Everything below them is one line.
///
/// Rows are most of a file, and `serde_json` would copy each and search it for characters to escape.
struct Writer {
    text: Vec<u8>,
    is_pretty: bool,
    depth: usize,
    /// Whether the innermost list or object is still empty.
    is_first: bool,
}

impl Writer {
    fn new_line(&mut self) {
        if self.is_pretty {
            self.text.push(b'\n');
            self.text.extend(std::iter::repeat_n(b' ', 2 * self.depth));
        }
    }

    fn open(&mut self, bracket: u8) {
        self.text.push(bracket);
        self.depth += 1;
        self.is_first = true;
    }

    fn close(&mut self, bracket: u8) {
        self.depth -= 1;
        if !std::mem::take(&mut self.is_first) {
            self.new_line();
        }
        self.text.push(bracket);
    }

    fn item(&mut self) -> &mut Self {
        if !std::mem::take(&mut self.is_first) {
            self.text.push(b',');
        }
        self.new_line();
        self
    }

    fn key(&mut self, name: &str) -> &mut Self {
        self.item().value(name);
        self.text.extend_from_slice(if self.is_pretty { b": " } else { b":" });
        self
    }

    fn value(&mut self, value: impl Serialize) {
        serde_json::to_writer(&mut self.text, &value).expect("every key is text");
    }

    fn list(&mut self, items: impl IntoIterator<Item: Serialize>) {
        self.open(b'[');
        items.into_iter().for_each(|item| self.item().value(item));
        self.close(b']');
    }

    /// The code of each character is its index in `symbols`.
    fn rows(&mut self, layer: &[u8], width: usize, symbols: &[char]) {
        let needs_no_escape = |symbol: &char| matches!(symbol, ' '..='~') && !matches!(symbol, '"' | '\\');
        if !symbols.iter().all(needs_no_escape) {
            let text = |row: &[u8]| row.iter().map(|&code| symbols[usize::from(code)]).collect::<String>();
            return self.list(layer.chunks(width).map(text));
        }
        let mut bytes = [b' '; 256];
        bytes.iter_mut().zip(symbols).for_each(|(byte, &symbol)| *byte = symbol as u8);
        self.open(b'[');
        for row in layer.chunks(width) {
            self.item().text.push(b'"');
            self.text.extend(row.iter().map(|&code| bytes[usize::from(code)]));
            self.text.push(b'"');
        }
        self.close(b']');
    }
}
