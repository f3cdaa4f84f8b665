//! Copies of a dungeon's layers and records.

use std::rc::Rc;

use delvegen::{Autotile, Dungeon, Room, WallRules, record};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::to_json;

#[wasm_bindgen]
pub struct NativeDungeon(pub(crate) Rc<Dungeon>);

impl From<Dungeon> for NativeDungeon {
    fn from(dungeon: Dungeon) -> Self {
        Self(Rc::new(dungeon))
    }
}

#[wasm_bindgen]
impl NativeDungeon {
    pub fn save(&self) -> String {
        self.0.to_json()
    }

    pub fn recipe(&self) -> String {
        to_json(self.0.recipe())
    }

    pub fn given_recipe(&self) -> String {
        to_json(self.0.given_recipe())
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
        self.0.passage_ids()
    }

    pub fn entity_ids(&self) -> Vec<i32> {
        self.0.bounds().points().map(|at| self.0.entity_at(at).map_or(-1, |entity| entity.id() as i32)).collect()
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

    pub fn outline(&self) -> String {
        let Self(dungeon) = self;
        let main_path: Vec<u32> = dungeon.main_path().map(Room::id).collect();
        let has_grid = dungeon.grid().is_some();
        to_json(
            &json!({ "start": dungeon.start(), "exit": dungeon.exit(), "main_path": main_path, "has_grid": has_grid }),
        )
    }

    pub fn winning_steps(&self) -> String {
        to_json(&self.0.winning_steps())
    }

    /// The list of this name, such as `rooms`.
    pub fn records(&self, name: &str) -> String {
        record::list_to_json(&self.0, name).expect("the generated getters name only lists that exist")
    }
}

fn autotile(name: &str) -> Result<Autotile, Fault> {
    Ok(serde_json::from_value(name.into())?)
}
