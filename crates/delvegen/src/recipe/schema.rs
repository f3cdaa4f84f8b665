//! The recipe's JSON Schema. Reading and checking follow it too, so each type and limit is stated once.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use schemars::Schema;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::Value;

use super::{Recipe, limits};

/// A test derives the file from the types, so that editors and the bindings can read it too.
pub(super) static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../recipe.schema.json")).expect("the schema is JSON"));

impl Recipe {
    /// The JSON Schema of a recipe, with descriptions, defaults and limits, and no `$ref`.
    ///
    /// For forms, `x-slider` holds a number's usual range, `x-range` marks a pair that is `[low, high]`, and
    /// `x-unused-in` lists the layouts that ignore a key.
    pub fn schema() -> Value {
        SCHEMA.clone()
    }
}

/// The forms that a value may take: those of `anyOf` or `oneOf`, or else the schema itself.
pub(super) fn forms(schema: &Value) -> &[Value] {
    let listed = schema.get("anyOf").or_else(|| schema.get("oneOf")).and_then(Value::as_array);
    listed.map_or(std::slice::from_ref(schema), Vec::as_slice)
}

/// The keys of a table, each with its schema.
pub(super) fn keys(schema: &Value) -> impl Iterator<Item = (&str, &Value)> + Clone {
    schema["properties"].as_object().into_iter().flatten().map(|(key, schema)| (key.as_str(), schema))
}

/// Which layout a schema is for, if it is a form of `[layout]`.
pub(super) fn layout_kind(form: &Value) -> Option<&str> {
    form["properties"]["kind"]["const"].as_str()
}

/// Limits every number of a key, and says that `low` to `high` is in common use.
pub(super) fn within<T: Copy + Into<Value>>(limit: RangeInclusive<T>, low: T, high: T) -> impl Transform {
    bounds([*limit.start(), *limit.end(), low, high].map(Into::into))
}

fn bounds([least, most, low, high]: [Value; 4]) -> impl Transform {
    RecursiveTransform(move |schema: &mut Schema| {
        if has_type(schema, "integer") || has_type(schema, "number") {
            schema.insert("minimum".into(), least.clone());
            schema.insert("maximum".into(), most.clone());
            schema.insert("x-slider".into(), vec![low.clone(), high.clone()].into());
        }
    })
}

pub(super) fn share(schema: &mut Schema) {
    within(limits::SHARE, 0.0, 1.0).transform(schema);
}

pub(super) fn weight(schema: &mut Schema) {
    within(limits::WEIGHT, 0.0, 10.0).transform(schema);
}

pub(super) fn levels(schema: &mut Schema) {
    within(limits::LEVEL, 0, 20).transform(schema);
}

pub(super) fn intensity(schema: &mut Schema) {
    within(limits::INTENSITY, 0, 100).transform(schema);
}

/// A number of rooms or a depth, which may be 0.
pub(super) fn some_rooms(schema: &mut Schema) {
    within(0..=*limits::ROOM_COUNT.end(), 0, 10).transform(schema);
}

/// Makes every text of a key a name: short, not empty, and on one line.
pub(super) fn names(schema: &mut Schema) {
    RecursiveTransform(|schema: &mut Schema| {
        if has_type(schema, "string") {
            name_or_nothing(schema);
            schema.insert("minLength".into(), 1.into());
        }
    })
    .transform(schema);
}

pub(super) fn name_or_nothing(schema: &mut Schema) {
    schema.insert("maxLength".into(), limits::NAME_CHARS.into());
}

fn has_type(schema: &Schema, name: &str) -> bool {
    schema.get("type").is_some_and(|types| types == name || types[0] == name)
}

#[cfg(test)]
mod tests {
    use schemars::generate::SchemaSettings;

    use super::*;

    #[test]
    fn the_schema_file_follows_the_types() {
        let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
        let mut schema = settings.into_generator().into_root_schema_for::<Recipe>();
        RecursiveTransform(tidy).transform(&mut schema);
        let schema = schema.to_value();
        if std::env::var_os("UPDATE_SCHEMA").is_some() {
            let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
            std::fs::write(folder.join("recipe.schema.json"), format!("{schema:#}\n")).unwrap();
        } else {
            assert!(schema == *SCHEMA, "the schema is stale: UPDATE_SCHEMA=1 cargo test -p delvegen --lib schema");
        }
    }

    /// TOML has no null and forms have no use for one, so an optional key is just its value.
    fn tidy(schema: &mut Schema) {
        let Some(keywords) = schema.as_object_mut() else { return };
        if let Some(Value::Array(forms)) = keywords.get_mut("anyOf") {
            forms.retain(|form| form["type"] != "null");
            if let [Value::Object(only)] = forms.as_mut_slice() {
                let only = std::mem::take(only);
                keywords.remove("anyOf");
                for (keyword, value) in only {
                    keywords.entry(keyword).or_insert(value);
                }
            }
        }
        if let Some(types) = keywords.get_mut("type").filter(|types| types[1] == "null") {
            *types = types[0].take();
        }
        if keywords.get("type").is_some_and(|name| name == "array") {
            keywords.entry("maxItems").or_insert(limits::LIST_ITEMS.into());
        }
        if keywords.get("default").is_some_and(Value::is_null) {
            keywords.remove("default");
        }
        keywords.remove("format");
    }
}
