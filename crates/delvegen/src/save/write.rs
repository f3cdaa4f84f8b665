//! Writes a dungeon as JSON.

use serde::ser::{Error, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::to_raw_value;

use super::FORMAT;
use super::layers::Rows;
use super::load::SavedGrid;
use crate::{Dungeon, Room, record};

impl Dungeon {
    /// The whole dungeon as one line of JSON, which [`from_json`](Self::from_json) reads back.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&File { dungeon: self, is_pretty: false }).expect("every key is text")
    }

    /// The same JSON with a row of tiles, a room or a door on each line.
    pub fn to_json_pretty(&self) -> String {
        serde_json::to_string_pretty(&File { dungeon: self, is_pretty: true }).expect("every key is text")
    }
}

struct File<'a> {
    dungeon: &'a Dungeon,
    is_pretty: bool,
}

impl Serialize for File<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Terrain<'a> {
            kinds: Vec<Line<record::TerrainKind<'a>>>,
            rows: Rows<'a>,
        }
        let dungeon = self.dungeon;
        let terrain = Terrain { kinds: self.lines(record::terrain_kinds(dungeon)), rows: Rows::of_terrain(dungeon) };
        let main_path: Vec<u32> = dungeon.main_path().map(Room::id).collect();

        let mut file = serializer.serialize_map(None)?;
        file.serialize_entry("format", &FORMAT)?;
        file.serialize_entry("generator", &dungeon.glossary.version)?;
        file.serialize_entry("seed", &dungeon.seed().to_string())?;
        file.serialize_entry("recipe", dungeon.recipe())?;
        file.serialize_entry("filled", &self.line(dungeon.glossary.given.filled_keys(dungeon.recipe())))?;
        file.serialize_entry("width", &dungeon.width())?;
        file.serialize_entry("height", &dungeon.height())?;
        file.serialize_entry("tiles", &Rows::of_tiles(dungeon))?;
        file.serialize_entry("terrain", &terrain)?;
        file.serialize_entry("start", &self.line(dungeon.start()))?;
        file.serialize_entry("exit", &self.line(dungeon.exit()))?;
        file.serialize_entry("main_path", &self.line(main_path))?;
        if let Some(grid) = dungeon.grid() {
            file.serialize_entry("grid", &self.line(SavedGrid::of(grid)))?;
        }
        file.serialize_entry("rooms", &self.lines(record::rooms(dungeon)))?;
        file.serialize_entry("doors", &self.lines(record::doors(dungeon)))?;
        file.serialize_entry("passages", &self.lines(record::passages(dungeon)))?;
        file.serialize_entry("entities", &self.lines(record::entities(dungeon)))?;
        file.end()
    }
}

impl File<'_> {
    fn line<T>(&self, value: T) -> Line<T> {
        Line { value, is_pretty: self.is_pretty }
    }

    fn lines<T>(&self, values: impl Iterator<Item = T>) -> Vec<Line<T>> {
        values.map(|value| self.line(value)).collect()
    }
}

/// A value that stays on one line, where pretty JSON would give each of its numbers a line.
struct Line<T> {
    value: T,
    is_pretty: bool,
}

impl<T: Serialize> Serialize for Line<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_pretty {
            to_raw_value(&self.value).map_err(S::Error::custom)?.serialize(serializer)
        } else {
            self.value.serialize(serializer)
        }
    }
}
