//! A player who walks a dungeon by the rules of play.

use std::rc::Rc;

use delvegen::{Dungeon, Player, record};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::dungeon::NativeDungeon;
use crate::fault::Fault;
use crate::to_json;

#[wasm_bindgen]
pub struct NativePlayer(Player<Rc<Dungeon>>);

#[wasm_bindgen]
impl NativePlayer {
    #[wasm_bindgen(constructor)]
    pub fn new(dungeon: &NativeDungeon) -> Self {
        Self(Player::new(dungeon.0.clone()))
    }

    pub fn state(&self) -> String {
        let Self(player) = self;
        let inventory = Vec::from_iter(player.inventory().map(|(key, count)| (key.name(), count)));
        let (position, steps, has_won) = (player.position(), player.steps(), player.has_won());
        json!({ "position": position, "steps": steps, "has_won": has_won, "inventory": inventory }).to_string()
    }

    pub fn step(&mut self, dx: i32, dy: i32) -> String {
        record::step_to_json(self.0.step((dx, dy)))
    }

    pub fn peek(&self, dx: i32, dy: i32) -> String {
        record::step_to_json(self.0.peek((dx, dy)))
    }

    pub fn route_to(&self, x: i32, y: i32) -> String {
        to_json(&self.0.route_to((x, y)))
    }

    pub fn count(&self, key: &str) -> u32 {
        self.0.count(key)
    }

    pub fn is_open(&self, door: u32) -> bool {
        self.0.is_open(door)
    }

    pub fn has_taken(&self, entity: u32) -> bool {
        self.0.has_taken(entity)
    }

    pub fn give(&mut self, key: &str, count: u32) -> Result<(), Fault> {
        Ok(self.0.give(key, count)?)
    }
}
