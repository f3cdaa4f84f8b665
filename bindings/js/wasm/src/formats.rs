//! Pictures, editors' files and tilesets, for src/formats.ts.

use delvegen::Dungeon;
use delvegen_formats::{Animation, Export, FileKind, Format, Options, TileLayer, Tileset};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::dungeon::NativeDungeon;
use crate::fault::{Fault, warnings};

#[wasm_bindgen]
pub fn formats() -> String {
    let describe = |format: &Format| json!({ "name": format.name(), "extension": format.extension(), "mediaType": format.media_type() });
    Value::from_iter(Format::ALL.iter().map(describe)).to_string()
}

/// The file's kind, and then its text.
#[wasm_bindgen]
pub fn read_file(bytes: &[u8]) -> Result<Vec<String>, Fault> {
    let text = delvegen_formats::decode_text(bytes)?;
    let kind = if FileKind::of(&text)? == FileKind::Recipe { "recipe" } else { "dungeon" };
    Ok(vec![kind.into(), text])
}

/// Pairs of a key's name and its CSS colour.
#[wasm_bindgen]
pub fn key_colours(dungeon: &NativeDungeon) -> String {
    let pair = |(name, [red, green, blue]): (&str, [u8; 3])| json!([name, format!("#{red:02x}{green:02x}{blue:02x}")]);
    Value::from_iter(delvegen_formats::key_colours(&dungeon.0).into_iter().map(pair)).to_string()
}

#[wasm_bindgen(getter_with_clone)]
pub struct NativeLayer {
    #[wasm_bindgen(readonly)]
    pub name: String,
    #[wasm_bindgen(readonly, js_name = fullName)]
    pub full_name: String,
    #[wasm_bindgen(readonly)]
    pub tiles: Vec<i16>,
}

#[wasm_bindgen]
pub struct NativeTileset(Tileset);

#[wasm_bindgen]
impl NativeTileset {
    /// With no text, the built-in one.
    #[wasm_bindgen(constructor)]
    pub fn new(toml: Option<String>, png: Option<Vec<u8>>) -> Result<Self, Fault> {
        let Some(toml) = toml else { return Ok(Self(Tileset::built_in())) };
        Tileset::from_toml(&toml, png.as_deref()).map(Self).map_err(|error| Fault::in_text(&error, &toml))
    }

    pub fn with_art(&self, dungeon: &NativeDungeon) -> Result<Self, Fault> {
        Ok(Self(self.0.with_art(dungeon.0.recipe())?))
    }

    pub fn animations(&self) -> String {
        let frame = |&(tile, milliseconds): &(i16, u32)| json!({ "tile": tile, "milliseconds": milliseconds });
        let describe = |it: &Animation| json!([it.tile, Value::from_iter(it.frames.iter().map(frame))]);
        Value::from_iter(self.0.animations().iter().map(describe)).to_string()
    }

    pub fn png(&self) -> Vec<u8> {
        self.0.png().into()
    }

    pub fn warnings(&self, dungeon: &NativeDungeon) -> String {
        warnings(&self.0.warnings(&dungeon.0), "").to_string()
    }

    pub fn grid(&self) -> String {
        let Self(tileset) = self;
        let grid = json!({
            "tileSize": tileset.tile_size(),
            "columns": tileset.columns(),
            "rows": tileset.rows(),
            "margin": tileset.margin(),
            "spacing": tileset.spacing(),
        });
        grid.to_string()
    }

    pub fn paint(&self, dungeon: &NativeDungeon, for_players: bool) -> Vec<NativeLayer> {
        native_layers(if for_players { self.0.paint_for_players(&dungeon.0) } else { self.0.paint(&dungeon.0) })
    }

    pub fn paint_opened(&self, dungeon: &NativeDungeon, doors: &[u32]) -> Vec<NativeLayer> {
        native_layers(self.0.paint_opened(&dungeon.0, doors))
    }

    pub fn paint_without(&self, dungeon: &NativeDungeon, passages: &[u32]) -> Vec<NativeLayer> {
        native_layers(self.0.paint_without(&dungeon.0, passages))
    }
}

fn native_layers(layers: Vec<TileLayer>) -> Vec<NativeLayer> {
    layers
        .into_iter()
        .map(|layer| NativeLayer { name: layer.name.into(), full_name: layer.full_name, tiles: layer.tiles })
        .collect()
}

/// One export's settings. wasm-bindgen takes no lists or options of references, so these are added one by one.
#[wasm_bindgen]
pub struct NativeExporter {
    format: Format,
    options: Options,
    sheet: Vec<Dungeon>,
}

#[wasm_bindgen]
impl NativeExporter {
    #[wasm_bindgen(constructor)]
    pub fn new(format: &str, options: &str) -> Result<Self, Fault> {
        Ok(Self { format: format.parse()?, options: Options::from_json(options)?, sheet: Vec::new() })
    }

    pub fn use_tileset(&mut self, tileset: &NativeTileset) {
        self.options.tileset = Some(tileset.0.clone());
    }

    pub fn add_to_sheet(&mut self, dungeon: &NativeDungeon) {
        self.sheet.push(dungeon.0.as_ref().clone());
    }

    pub fn export_sheet(&self) -> Result<NativeFiles, Fault> {
        Ok(self.files(delvegen_formats::contact_sheet(&self.sheet, self.format, &self.options)?))
    }

    pub fn export_dungeon(&self, dungeon: &NativeDungeon) -> Result<NativeFiles, Fault> {
        Ok(self.files(delvegen_formats::export(&dungeon.0, self.format, &self.options)?))
    }

    fn files(&self, export: Export) -> NativeFiles {
        let mut files = vec![(format!("{}.{}", self.options.name, self.format.extension()), export.bytes)];
        files.extend(export.companions.into_iter().map(|file| (file.name, file.bytes)));
        NativeFiles { files, warnings: warnings(&export.warnings, "") }
    }
}

/// An exported file, and then its companions.
#[wasm_bindgen]
pub struct NativeFiles {
    files: Vec<(String, Vec<u8>)>,
    warnings: Value,
}

#[wasm_bindgen]
impl NativeFiles {
    /// Lists each file's `name` and `mediaType`.
    pub fn list(&self) -> String {
        let describe = |(name, _): &(String, _)| {
            let media_type = Format::from_path(name).map_or("application/octet-stream", Format::media_type);
            json!({ "name": name, "mediaType": media_type })
        };
        Value::from_iter(self.files.iter().map(describe)).to_string()
    }

    pub fn warnings(&self) -> String {
        self.warnings.to_string()
    }

    pub fn bytes(&self, index: usize) -> Vec<u8> {
        self.files[index].1.clone()
    }
}
