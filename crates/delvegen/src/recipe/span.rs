//! A number that may be a range.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::typed;

/// One number, or a range `[low, high]` with both ends included.
///
/// ```
/// use delvegen::recipe::Span;
/// assert_eq!(Span::from(3..=3), Span::from(3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "Written<T>")]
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

#[derive(Serialize)]
#[serde(untagged)]
enum Written<T> {
    One(T),
    Range([T; 2]),
}

impl<'de, T: Copy + PartialOrd + DeserializeOwned> Deserialize<'de> for Span<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        typed::by_form(deserializer, "a number or a range [low, high]", |written| match written {
            Value::Array(_) => typed::read(written).map(|[low, high]: [T; 2]| Self::new(low, high)),
            _ => typed::read::<T>(written).map(Self::from),
        })
    }
}

impl<T: Copy + PartialOrd> From<Span<T>> for Written<T> {
    fn from(span: Span<T>) -> Self {
        if span.low == span.high { Self::One(span.low) } else { Self::Range([span.low, span.high]) }
    }
}
