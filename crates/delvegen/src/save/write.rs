//! Writes a dungeon as JSON.

use serde::Serialize;

use super::FORMAT;
use crate::recipe::Properties;
use crate::{Direction, Door, DoorKind, Dungeon, Entity, Passage, Point, Rect, Room, Tile};

impl Dungeon {
    /// The whole dungeon as one line of JSON, which [`from_json`](Self::from_json) reads back.
    pub fn to_json(&self) -> String {
        self.write(false, &serde_json::to_string(self.recipe()).expect("every key is text"))
    }

    /// The same JSON with a row of tiles, a room or a door on each line.
    pub fn to_json_pretty(&self) -> String {
        self.write(true, &self.recipe().to_json().replace('\n', "\n  "))
    }

    fn write(&self, is_pretty: bool, recipe: &str) -> String {
        let capacity = 2048 + self.tiles.len() + self.terrain.len() + 600 * self.rooms.len() + 80 * self.entities.len();
        let mut json = Writer { text: Vec::with_capacity(capacity), is_pretty, depth: 0, is_first: true };
        let width = self.width as usize;
        json.open(b'{');
        json.key("format").value(FORMAT);
        json.key("generator").value(&self.glossary.version);
        json.key("seed").value(self.seed.to_string());
        json.key("recipe").text.extend_from_slice(recipe.as_bytes());
        json.key("filled").value(self.glossary.given.filled_keys(self.recipe()));
        json.key("width").value(self.width);
        json.key("height").value(self.height);
        json.key("tiles").rows(&self.tiles, width, &Tile::ALL.map(Tile::symbol));
        json.key("terrain").open(b'{');
        json.key("kinds").list(self.terrain_kinds());
        let symbols: Vec<char> = [' '].into_iter().chain(self.terrain_kinds().iter().map(|kind| kind.symbol)).collect();
        json.key("rows").rows(&self.terrain, width, &symbols);
        json.close(b'}');
        json.key("start").value(self.start);
        json.key("exit").value(self.exit);
        json.key("main_path").value(Each(|| self.main_path().map(Room::id)));
        if let Some(grid) = self.grid() {
            let (origin, cell_size, columns, rows) = (grid.origin, grid.cell_size, grid.columns(), grid.rows());
            json.key("grid").value(GridLine { columns, rows, cell_size, origin });
        }
        json.key("rooms").list(self.rooms().map(room_line));
        json.key("doors").list(self.doors().map(door_line));
        json.key("passages").list(self.passages().map(passage_line));
        json.key("entities").list(self.entities().map(entity_line));
        json.close(b'}');
        String::from_utf8(json.text).expect("JSON is UTF-8")
    }
}

/// Lays out the top levels of the file. Everything below them is one line.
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

/// A list that is written straight from an iterator.
struct Each<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct GridLine {
    columns: i32,
    rows: i32,
    cell_size: Point,
    origin: Point,
}

fn room_line(room: Room<'_>) -> impl Serialize {
    #[derive(Serialize)]
    struct Slot {
        cell: Point,
        side: Direction,
        door: Option<u32>,
    }
    #[derive(Serialize)]
    struct Line<'a, N> {
        id: u32,
        role: &'a str,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        anchor: Point,
        hidden: bool,
        prefab: Option<&'a str>,
        name: Option<&'a str>,
        depth: Option<u32>,
        neighbours: N,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        cells: &'a [Point],
        #[serde(skip_serializing_if = "Vec::is_empty")]
        slots: Vec<Slot>,
    }
    let Rect { x, y, width, height } = room.bounds();
    Line {
        id: room.id(),
        role: room.role(),
        x,
        y,
        width,
        height,
        anchor: room.anchor(),
        hidden: room.is_hidden(),
        prefab: room.prefab(),
        name: room.name(),
        depth: room.depth(),
        neighbours: Each(move || room.neighbours().map(Room::id)),
        cells: room.cells(),
        slots: room
            .slots()
            .map(|slot| Slot { cell: slot.cell, side: slot.side, door: slot.door.map(Door::id) })
            .collect(),
    }
}

fn door_line(door: Door<'_>) -> impl Serialize {
    #[derive(Serialize)]
    struct Line<'a, T> {
        id: u32,
        kind: DoorKind,
        key: Option<&'a str>,
        tiles: T,
        room: u32,
        facing: Direction,
    }
    let tiles = Each(move || door.tiles());
    Line { id: door.id(), kind: door.kind(), key: door.key(), tiles, room: door.room().id(), facing: door.facing() }
}

fn passage_line(passage: Passage<'_>) -> impl Serialize {
    #[derive(Serialize)]
    struct Line<R, D> {
        id: u32,
        rooms: R,
        doors: D,
    }
    let (rooms, doors) = (Each(move || passage.rooms().map(Room::id)), Each(move || passage.doors().map(Door::id)));
    Line { id: passage.id(), rooms, doors }
}

fn entity_line(entity: Entity<'_>) -> impl Serialize {
    #[derive(Serialize)]
    struct Line<'a> {
        kind: &'a str,
        key: Option<&'a str>,
        x: i32,
        y: i32,
        blocks: bool,
        #[serde(skip_serializing_if = "Properties::is_empty")]
        properties: &'a Properties,
    }
    let Point { x, y } = entity.position();
    Line { kind: entity.kind(), key: entity.key(), x, y, blocks: entity.blocks(), properties: entity.properties() }
}
