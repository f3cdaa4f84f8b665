//! Turns a value that conforms to the schema into the recipe's types.
//!
//! `serde_json::from_value` does the same, but it also reads structs from lists and words an error for
//! every field. The schema has ruled those out by now, and their code is a tenth of the WebAssembly build.

use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::{Map, Value};

pub(super) fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(Conformed(value)).ok()
}

/// Reads a type that has several forms. Serde's own way of that is one more deserializer, with all its code.
pub(super) fn by_form<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    expected: &str,
    read: impl FnOnce(&mut Value) -> Option<T>,
) -> Result<T, D::Error> {
    read(&mut Value::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(format_args!("expected {expected}")))
}

#[derive(Clone, Copy)]
struct Conformed<'a>(&'a Value);

type Entries<'a> = std::iter::Map<serde_json::map::Iter<'a>, fn((&'a String, &'a Value)) -> (&'a str, Conformed<'a>)>;

fn entries(table: &Map<String, Value>) -> MapDeserializer<'_, Entries<'_>, Mismatch> {
    MapDeserializer::new(table.iter().map(|(key, value)| (key.as_str(), Conformed(value))))
}

/// Reads the types that want one kind of value, and so need no code for the others.
macro_rules! only {
    ($($method:ident($($unused:ty),*): $visit:ident($take:expr);)*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Mismatch> {
            visitor.$visit(Some(self.0).and_then($take).ok_or(Mismatch)?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Conformed<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => self.deserialize_f64(visitor),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    only! {
        deserialize_f64(): visit_f64(Value::as_f64);
        deserialize_string(): visit_str(Value::as_str);
        deserialize_seq(): visit_seq(|list| Some(SeqDeserializer::new(list.as_array()?.iter().map(Conformed))));
        deserialize_map(): visit_map(|table| table.as_object().map(entries));
        deserialize_struct(&str, &[&str]): visit_map(|table| table.as_object().map(entries));
        deserialize_enum(&str, &[&str]): visit_enum(|word| word.as_str().map(StrDeserializer::new));
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 char str bytes byte_buf unit unit_struct newtype_struct tuple
        tuple_struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for Conformed<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The schema allows something that the types do not.
#[derive(Debug)]
struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value has the wrong type")
    }
}

impl std::error::Error for Mismatch {}
