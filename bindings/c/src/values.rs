//! The values that the fields of records have.

use std::ffi::c_char;

use delvegen::{Point, Rect};
use serde_json::Value;

use crate::store::Store;

/// A tile's position. x grows to the right and y downward, from 0.
#[repr(C)]
pub struct DelvegenPoint {
    /// Tiles from the left edge.
    pub x: i32,
    /// Tiles from the top edge.
    pub y: i32,
}

/// A box of whole tiles.
#[repr(C)]
pub struct DelvegenRect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

/// A list of ids.
#[repr(C)]
pub struct DelvegenIds {
    /// The ids, or null if there are none.
    pub ids: *const i32,
    /// The length of `ids`.
    pub count: i32,
}

/// A list of points.
#[repr(C)]
pub struct DelvegenPoints {
    /// The points, or null if there are none.
    pub points: *const DelvegenPoint,
    /// The length of `points`.
    pub count: i32,
}

/// The type of a property's value.
#[repr(i32)]
pub enum DelvegenPropertyKind {
    /// Text.
    Text = 0,
    /// A number that was written with a point or an exponent, or that is too large for `integer`.
    Number = 1,
    /// True or false.
    Boolean = 2,
    /// A list or a table.
    Json = 3,
    /// A whole number.
    Integer = 4,
}

/// One of the designer's own values on an entity.
#[repr(C)]
pub struct DelvegenProperty {
    /// Its name.
    pub name: *const c_char,
    /// The type of its value.
    pub kind: DelvegenPropertyKind,
    /// Text as it is, and any other value as JSON.
    pub text: *const c_char,
    /// A number as it is, 1 for true, and 0 for any other value.
    pub number: f64,
    /// A whole number exactly, and 0 for any other value.
    pub integer: i64,
}

pub fn number(value: impl Into<i64>) -> i32 {
    value.into() as i32
}

/// A string or a character, which C gets as a string.
pub trait Text {
    fn keep(self, store: &mut Store) -> *const c_char;
}

impl Text for &str {
    fn keep(self, store: &mut Store) -> *const c_char {
        store.text(self)
    }
}

impl Text for String {
    fn keep(self, store: &mut Store) -> *const c_char {
        store.text(&self)
    }
}

impl Text for char {
    fn keep(self, store: &mut Store) -> *const c_char {
        store.text(&self.to_string())
    }
}

impl From<Point> for DelvegenPoint {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl From<Rect> for DelvegenRect {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x, y, width, height }
    }
}

impl DelvegenIds {
    pub(crate) fn new(ids: impl IntoIterator<Item = u32>, store: &mut Store) -> Self {
        let (ids, count) = store.list(ids.into_iter().map(number));
        Self { ids, count }
    }
}

impl DelvegenPoints {
    pub(crate) fn new(points: impl IntoIterator<Item = Point>, store: &mut Store) -> Self {
        let (points, count) = store.list(points.into_iter().map(DelvegenPoint::from));
        Self { points, count }
    }

    /// Steps, or a count of -1 where there is no way.
    pub(crate) fn steps(steps: Option<Vec<Point>>, store: &mut Store) -> Self {
        steps.map_or(Self { points: std::ptr::null(), count: -1 }, |steps| Self::new(steps, store))
    }
}

impl DelvegenProperty {
    pub(crate) fn new((name, value): (&String, &Value), store: &mut Store) -> Self {
        let (kind, number) = match value {
            Value::String(_) => (DelvegenPropertyKind::Text, 0.0),
            Value::Number(number) => {
                let kind = if number.is_i64() { DelvegenPropertyKind::Integer } else { DelvegenPropertyKind::Number };
                (kind, number.as_f64().unwrap_or_default())
            }
            Value::Bool(holds) => (DelvegenPropertyKind::Boolean, f64::from(*holds)),
            _ => (DelvegenPropertyKind::Json, 0.0),
        };
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        Self { name: store.text(name), kind, text: store.text(&text), number, integer: value.as_i64().unwrap_or(0) }
    }
}
