//! Rooms as editors save them, written into a folder and read back.

mod art;
mod files;
mod ldtk;
mod table;

use std::fs;

use delvegen::{Error, Recipe};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Rooms, read_rooms};
use crate::art::model::{RoomArt, SharedArt, from_table};
use crate::{load_recipe, raster};

/// Eight tiles of 8 pixels in a row.
const TILESET: &str = r#"<tileset name="stone" tilewidth="8" tileheight="8" tilecount="8" columns="8">
 <image source="stone.png" width="64" height="8"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="3" type="pool"><animation><frame tileid="3" duration="100"/><frame tileid="4" duration="50"/></animation></tile>
 <tile id="5"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>"#;

/// Each digit is a tile's id, and `-` is no tile.
const CELL: &str = "000000 011110 011110 011110 000000";

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write("art/stone.tsx", TILESET).write("art/stone.png", png(64, 8));
        project
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn load(&self, recipe: &str) -> Result<Recipe, Error> {
        load_recipe(self.write("level.toml", recipe).0.path().join("level.toml"))
    }

    fn read(&self, recipe: &str) -> Rooms {
        read_rooms(&Recipe::parse(recipe).unwrap(), self.0.path()).unwrap()
    }
}

/// An image in which no two pixels are alike.
fn png(width: u8, height: u8) -> Vec<u8> {
    let pixels = (0..height).flat_map(|y| (0..width).flat_map(move |x| [x, y, 200, 255]));
    raster::encode(width.into(), height.into(), pixels.collect()).unwrap()
}

fn gids(rows: &str) -> Vec<u32> {
    rows.chars().filter(|&tile| tile != ' ').map(|tile| tile.to_digit(10).map_or(0, |id| id + 1)).collect()
}

fn size(rows: &str) -> String {
    format!("width='{}' height='{}'", rows.split(' ').next().unwrap().len(), rows.split(' ').count())
}

fn layer(name: &str, rows: &str) -> String {
    let tiles = json!(gids(rows)).to_string().replace(['[', ']'], "");
    format!("<layer name='{name}' {}><data encoding='csv'>{tiles}</data></layer>", size(rows))
}

fn objects(layer: &str, objects: &str) -> String {
    format!("<objectgroup name='{layer}'>{objects}</objectgroup>")
}

/// A map for a folder beside `art`, with one layer of tiles and then `more`.
fn tmx(rows: &str, more: &str) -> String {
    format!(
        "<map version='1.10' orientation='orthogonal' {} tilewidth='8' tileheight='8'>\
         <tileset firstgid='1' source='../art/stone.tsx'/>{}{more}</map>",
        size(rows),
        layer("Layer 1", rows)
    )
}

/// A recipe for one file, with these keys of `read`.
fn recipe(file: &str, read: &str) -> String {
    format!("[[prefab]]\nfile = '{file}'\nread = {{ {read} }}")
}

fn art(recipe: &Recipe, prefab: usize) -> (SharedArt, RoomArt) {
    (from_table(&recipe.art, "art").unwrap(), from_table(&recipe.prefab[prefab].art, "art").unwrap())
}

/// A room's rows with `|` between them, and its legend. The room need not be one that the generator accepts.
fn drawn(rooms: &Rooms, index: usize) -> (String, Value) {
    let prefab = &rooms.rooms[index].prefab;
    (prefab.map.trim_end().replace('\n', "|"), json!(prefab.legend))
}
