//! The exporters, for src/formats.ts alone. This module has its own memory, so a dungeon arrives as its JSON.

use delvegen::Dungeon;
use delvegen_formats::{Format, Options, Tileset};
use delvegen_js_fault::Fault;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn formats() -> String {
    let describe = |format: &Format| json!({ "name": format.name(), "extension": format.extension(), "mediaType": format.media_type() });
    Value::from_iter(Format::ALL.iter().map(describe)).to_string()
}

#[wasm_bindgen(getter_with_clone)]
pub struct NativeFile {
    #[wasm_bindgen(readonly)]
    pub name: String,
    #[wasm_bindgen(readonly)]
    pub media_type: String,
    #[wasm_bindgen(readonly)]
    pub bytes: Vec<u8>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct NativeLayer {
    #[wasm_bindgen(readonly)]
    pub name: String,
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

    pub fn png(&self) -> Vec<u8> {
        self.0.png().into()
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

    pub fn paint(&self, dungeon: &str, for_players: bool) -> Result<Vec<NativeLayer>, Fault> {
        let dungeon = Dungeon::from_json(dungeon)?;
        let layers = if for_players { self.0.paint_for_players(&dungeon) } else { self.0.paint(&dungeon) };
        Ok(layers.into_iter().map(|layer| NativeLayer { name: layer.name.into(), tiles: layer.tiles }).collect())
    }

    /// The file, then its companions. A sheet holds all of `dungeons`; any other file holds the first.
    /// Unless this tileset `is_given`, it is the built-in one and does not choose the style.
    pub fn files(
        &self,
        is_given: bool,
        dungeons: Vec<String>,
        is_sheet: bool,
        format: &str,
        options: &str,
    ) -> Result<Vec<NativeFile>, Fault> {
        let format: Format = format.parse()?;
        let options = Options { tileset: is_given.then(|| self.0.clone()), ..Options::from_json(options)? };
        let dungeons = dungeons.iter().map(|json| Dungeon::from_json(json)).collect::<Result<Vec<_>, _>>()?;
        let export = match dungeons.first() {
            Some(dungeon) if !is_sheet => delvegen_formats::export(dungeon, format, &options)?,
            _ => delvegen_formats::contact_sheet(&dungeons, format, &options)?,
        };
        let file = |name: String, bytes| {
            let media_type = Format::from_path(&name).map_or("application/octet-stream", Format::media_type).into();
            NativeFile { name, media_type, bytes }
        };
        let first = file(format!("{}.{}", options.name, format.extension()), export.bytes);
        Ok([first]
            .into_iter()
            .chain(export.companions.into_iter().map(|other| file(other.name, other.bytes)))
            .collect())
    }
}
