//! Godot's values as the core's, and back.

use delvegen::{Error, Point, Rect};
use godot::builtin::{AnyArray, AnyDictionary};
use godot::prelude::*;
use serde_json::{Number, Value, json};

use crate::error::invalid;

/// Deeper than any recipe. It also ends a dictionary that contains itself.
const MAX_DEPTH: usize = 64;

pub fn vector(at: Point) -> Vector2i {
    Vector2i::new(at.x, at.y)
}

pub fn point(at: Vector2i) -> Point {
    Point::new(at.x, at.y)
}

pub fn rect(bounds: Rect) -> Rect2i {
    Rect2i::from_components(bounds.x, bounds.y, bounds.width, bounds.height)
}

pub fn text(value: &Variant) -> Option<String> {
    matches!(value.get_type(), VariantType::STRING | VariantType::STRING_NAME).then(|| value.to_string())
}

/// An int, or a float that can stand for only one, as numbers from Godot's JSON and its sliders are.
pub fn whole(value: &Variant) -> Option<i64> {
    let is_exact = |number: &f64| number.fract() == 0.0 && number.abs() < (1_u64 << f64::MANTISSA_DIGITS) as f64;
    value.try_to().ok().or_else(|| value.try_to().ok().filter(is_exact).map(|number| number as i64))
}

pub fn to_value(variant: &Variant) -> Result<Value, Error> {
    nested(variant, 0)
}

fn nested(variant: &Variant, depth: usize) -> Result<Value, Error> {
    if depth > MAX_DEPTH {
        return Err(invalid(format!("values are nested more than {MAX_DEPTH} deep")));
    }
    let inner = |item: Variant| nested(&item, depth + 1);
    Ok(match variant.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => variant.to::<bool>().into(),
        VariantType::INT => variant.to::<i64>().into(),
        VariantType::FLOAT => {
            Number::from_f64(variant.to()).ok_or_else(|| invalid(format!("{variant} is not a finite number")))?.into()
        }
        VariantType::STRING | VariantType::STRING_NAME => variant.to_string().into(),
        VariantType::VECTOR2I => json!(variant.to::<Vector2i>().to_array()),
        VariantType::PACKED_INT32_ARRAY => json!(variant.to::<PackedInt32Array>().as_slice()),
        VariantType::PACKED_STRING_ARRAY => {
            variant.to::<PackedStringArray>().as_slice().iter().map(GString::to_string).collect()
        }
        VariantType::ARRAY => variant.to::<AnyArray>().iter_shared().map(inner).collect::<Result<_, _>>()?,
        VariantType::DICTIONARY => {
            let entry = |(key, item): (Variant, Variant)| Ok((key.to_string(), inner(item)?));
            Value::Object(variant.to::<AnyDictionary>().iter_shared().map(entry).collect::<Result<_, Error>>()?)
        }
        _ => {
            let help = "use dictionaries, arrays, numbers, text and Vector2i";
            return Err(invalid(format!("{variant} cannot be used here")).with_help(help));
        }
    })
}

pub fn to_variant(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(to_variant).collect::<VarArray>().to_variant(),
        Value::Object(entries) => dictionary(entries).to_variant(),
    }
}

pub fn dictionary<'a>(entries: impl IntoIterator<Item = (&'a String, &'a Value)>) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (key, value) in entries {
        dictionary.set(&key.to_variant(), &to_variant(value));
    }
    dictionary
}

/// An object that the core wrote.
pub fn dictionary_from_json(json: &str) -> VarDictionary {
    dictionary(&serde_json::from_str::<serde_json::Map<_, _>>(json).expect("the core writes JSON"))
}
