//! Copies of a dungeon's layers and records.

use delvegen::{Autotile, Dungeon, WallRules};
use delvegen_js_fault::Fault;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct NativeDungeon(pub(crate) Dungeon);

#[wasm_bindgen]
impl NativeDungeon {
    #[wasm_bindgen(constructor)]
    pub fn load(json: &str) -> Result<Self, Fault> {
        Dungeon::from_json(json).map(Self).map_err(|error| Fault::in_text(&error, json))
    }

    pub fn save(&self, is_pretty: bool) -> String {
        if is_pretty { self.0.to_json_pretty() } else { self.0.to_json() }
    }

    pub fn recipe(&self) -> String {
        self.0.recipe().to_json()
    }

    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    pub fn width(&self) -> i32 {
        self.0.width()
    }

    pub fn height(&self) -> i32 {
        self.0.height()
    }

    pub fn tiles(&self) -> Vec<u8> {
        self.0.tiles().into()
    }

    pub fn terrain(&self) -> Vec<u8> {
        self.0.terrain().into()
    }

    pub fn room_ids(&self) -> Vec<i32> {
        self.0.room_ids().into()
    }

    pub fn passage_ids(&self) -> Vec<i32> {
        let mut ids = vec![-1; self.0.tiles().len()];
        for passage in self.0.passages() {
            let indices = passage.tiles().into_iter().filter_map(|at| self.0.index(at));
            indices.for_each(|index| ids[index] = passage.id() as i32);
        }
        ids
    }

    pub fn walkable(&self) -> Vec<u8> {
        self.0.walkable()
    }

    pub fn wall_masks(&self, numbering: &str, hide_secret_doors: bool, skip_rock: bool) -> Result<Vec<u8>, Fault> {
        Ok(self.0.wall_masks(autotile(numbering)?, WallRules { hide_secret_doors, skip_rock }))
    }

    pub fn wall_kinds(&self, hide_secret_doors: bool) -> Vec<u8> {
        self.0.wall_kinds(hide_secret_doors)
    }

    pub fn terrain_masks(&self, numbering: &str) -> Result<Vec<u8>, Fault> {
        Ok(self.0.terrain_masks(autotile(numbering)?))
    }

    pub fn floor_variants(&self, count: u8) -> Vec<u8> {
        self.0.floor_variants(count)
    }

    pub fn lock_zones(&self) -> String {
        let zones = self.0.lock_zones().into_iter().map(
            |zone| json!({ "keys": zone.keys, "rooms": Value::from_iter(zone.rooms.iter().map(|room| room.id())) }),
        );
        Value::from_iter(zones).to_string()
    }

    pub fn metrics(&self) -> String {
        self.0.metrics().to_json()
    }

    pub fn violation(&self) -> Option<String> {
        let violation = self.0.verify().err()?;
        let (guarantee, tile) = (violation.guarantee().name(), violation.tile());
        Some(json!({ "guarantee": guarantee, "message": violation.to_string(), "tile": tile }).to_string())
    }
}

fn autotile(name: &str) -> Result<Autotile, Fault> {
    Ok(serde_json::from_value(name.into())?)
}
