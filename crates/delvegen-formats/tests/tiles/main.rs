//! Tilesets, and the exports that are made of tiles.

#[cfg(feature = "load")]
mod art;
mod autotile;
#[cfg(feature = "load")]
mod corners;
mod ldtk;
mod missions;
#[cfg(feature = "load")]
mod own_tileset;
mod painting;
mod themes;
#[cfg(feature = "load")]
mod tmx;
mod vtt;

use delvegen::{Dungeon, Generator, Recipe};
use delvegen_formats::{Export, Format, Options, Style, export};
use serde_json::Value;

const DRAGON: &str = "龙 <b> & \"co's\"";

fn generate(seed: u64, settings: &[(&str, &str)]) -> Dungeon {
    let mut recipe = Recipe::from_toml(include_str!("everything.toml")).unwrap();
    settings.iter().for_each(|(key, value)| recipe.set(key, value).unwrap());
    Generator::new(recipe).unwrap().generate(seed).unwrap()
}

/// Levels with everything in them, with narrow and wide doors.
fn furnished() -> Vec<Dungeon> {
    let wide = [("corridors.width", "3"), ("rooms.size", "[7, 12]"), ("layout.leaf_size", "[14, 22]"), ("width", "96")];
    vec![generate(0, &[]), generate(1, &[]), generate(2, &wide)]
}

/// Twelve rooms with every kind of gate, key and warp.
fn mission() -> Dungeon {
    Dungeon::from_json(include_str!("../mission.json")).unwrap()
}

/// Those, and every preset.
fn dungeons() -> Vec<Dungeon> {
    let presets = delvegen::recipe::PRESETS.iter().map(|preset| Recipe::preset(preset.name).unwrap());
    furnished()
        .into_iter()
        .chain([mission()])
        .chain(presets.map(|recipe| Generator::new(recipe).unwrap().generate(5).unwrap()))
        .collect()
}

fn in_tiles() -> Options {
    Options { style: Some(Style::Tiles), ..Options::default() }
}

fn json(dungeon: &Dungeon, format: Format, options: &Options) -> Value {
    let Export { bytes, .. } = export(dungeon, format, options).unwrap();
    serde_json::from_slice(&bytes).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// A PNG's width, height and pixels.
fn decode(bytes: &[u8]) -> (usize, usize, Vec<[u8; 4]>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    (info.width as usize, info.height as usize, pixels.as_chunks().0.to_vec())
}
