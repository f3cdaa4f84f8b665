//! Rooms, doors and the rest as read-only objects. They refer to each other by id.
//!
//! The classes are generated, and call the functions here to make their fields.

use std::sync::OnceLock;

use delvegen::{Direction, Dungeon, record};
use godot::meta::Element;
use godot::prelude::*;

use crate::values::{dictionary, rect, vector};

include!("records.g.rs");

fn number(value: impl Into<i64>) -> i32 {
    value.into() as i32
}

fn step(direction: Direction) -> Vector2i {
    vector(direction.step())
}

/// A string or a character, which Godot gets as a string.
trait Text {
    fn text(self) -> GString;
}

impl Text for &str {
    fn text(self) -> GString {
        self.into()
    }
}

impl Text for String {
    fn text(self) -> GString {
        self.as_str().into()
    }
}

impl Text for char {
    fn text(self) -> GString {
        [self].as_slice().into()
    }
}

/// Every caller gets the same array, so it is read-only.
fn shared<T: Element, I: Iterator<Item = T>>(kept: &OnceLock<Array<T>>, records: impl FnOnce() -> I) -> Array<T> {
    kept.get_or_init(|| records().collect::<Array<T>>().into_read_only()).clone()
}
