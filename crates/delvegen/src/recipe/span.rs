//! A number that may be a range.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// One number, or a range `[low, high]` with both ends included.
///
/// ```
/// use delvegen::recipe::Span;
/// assert_eq!(Span::from(3..=3), Span::from(3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written<T>", into = "Written<T>")]
pub struct Span<T: Copy + PartialOrd> {
    /// The least value.
    pub low: T,
    /// The greatest value.
    pub high: T,
}

impl<T: Copy + PartialOrd> Span<T> {
    /// From `low` to `high`, both included.
    pub const fn new(low: T, high: T) -> Self {
        Self { low, high }
    }

    /// Whether `value` is in the range.
    pub fn contains(self, value: T) -> bool {
        self.low <= value && value <= self.high
    }
}

impl<T: Copy + PartialOrd> From<T> for Span<T> {
    fn from(value: T) -> Self {
        Self::new(value, value)
    }
}

impl<T: Copy + PartialOrd> From<RangeInclusive<T>> for Span<T> {
    fn from(range: RangeInclusive<T>) -> Self {
        Self::new(*range.start(), *range.end())
    }
}

impl<T: Copy + PartialOrd + fmt::Display> fmt::Display for Span<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high { self.low.fmt(f) } else { write!(f, "[{}, {}]", self.low, self.high) }
    }
}

impl<T: Copy + PartialOrd + JsonSchema> JsonSchema for Span<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Span_of_{}", T::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let number = generator.subschema_for::<T>();
        let mut range = generator.subschema_for::<[T; 2]>();
        range.insert("x-range".into(), true.into());
        json_schema!({ "anyOf": [number, range] })
    }
}

/// A span as a recipe has it.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a number or a range [low, high]")]
enum Written<T> {
    One(T),
    Range([T; 2]),
}

impl<T: Copy + PartialOrd> From<Written<T>> for Span<T> {
    fn from(written: Written<T>) -> Self {
        match written {
            Written::One(value) => value.into(),
            Written::Range([low, high]) => Self::new(low, high),
        }
    }
}

impl<T: Copy + PartialOrd> From<Span<T>> for Written<T> {
    fn from(span: Span<T>) -> Self {
        if span.low == span.high { Self::One(span.low) } else { Self::Range([span.low, span.high]) }
    }
}
