//! A player who walks a dungeon by the rules of play.

use std::sync::Arc;

use delvegen::record;
use pyo3::prelude::*;

use crate::dungeon::Dungeon;
use crate::error::Result;
use crate::values::{Object, ToPython, steps};

#[pyclass(module = "delvegen._native")]
pub struct Player(delvegen::Player<Arc<delvegen::Dungeon>>);

#[pymethods]
impl Player {
    #[new]
    fn new(dungeon: &Dungeon) -> Self {
        Self(delvegen::Player::new(dungeon.0.clone()))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn position<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.position().to_python(py)
    }

    fn steps(&self) -> u32 {
        self.0.steps()
    }

    fn has_won(&self) -> bool {
        self.0.has_won()
    }

    fn inventory(&self) -> Vec<(&str, u32)> {
        self.0.inventory().map(|(key, count)| (key.name(), count)).collect()
    }

    fn count(&self, key: &str) -> u32 {
        self.0.count(key)
    }

    fn is_open(&self, door: u32) -> bool {
        self.0.is_open(door)
    }

    fn has_taken(&self, entity: u32) -> bool {
        self.0.has_taken(entity)
    }

    fn give(&mut self, key: &str, count: u32) -> Result<()> {
        Ok(self.0.give(key, count)?)
    }

    fn step<'py>(&mut self, py: Python<'py>, dx: i32, dy: i32) -> Object<'py> {
        record::Step(self.0.step((dx, dy))).to_python(py)
    }

    fn peek<'py>(&self, py: Python<'py>, dx: i32, dy: i32) -> Object<'py> {
        record::Step(self.0.peek((dx, dy))).to_python(py)
    }

    fn route_to<'py>(&self, py: Python<'py>, x: i32, y: i32) -> Object<'py> {
        steps(py, self.0.route_to((x, y)))
    }
}
