//! Checks a recipe's plain values against the schema, and says exactly what is wrong.
//!
//! It also rewrites each key, word and number in the one spelling that serde reads: `leafSize` becomes
//! `leaf_size`, and `3.0` becomes `3`. A *form* is one of the alternatives that a schema allows.

use serde_json::{Map, Value, json};

use super::hints::{describe, unknown_key, unknown_word, wrong_type};
use super::key_path::{KeyPath, Step, same_word};
use super::schema::{SCHEMA, forms, keys, layout_kind};
use super::source::too_deep;
use super::{Layout, limits};
use crate::Error;

/// What a null means as a key's value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nulls {
    LeftOut,
    /// Typed recipes leave out their `None`s, so a null there was NaN or infinite.
    NotNumbers,
}

pub(super) fn conform(recipe: &mut Value, nulls: Nulls) -> Result<(), Error> {
    if let Some(table) = recipe.as_object_mut() {
        // Editors find a JSON file's schema by this key.
        table.remove("$schema");
    }
    check_value(recipe, &SCHEMA, &mut KeyPath::default(), nulls)
}

fn check_value(given: &mut Value, schema: &Value, key: &mut KeyPath, nulls: Nulls) -> Result<(), Error> {
    if key.0.len() > limits::NESTING {
        return Err(key.invalid(too_deep()));
    }
    let form = form_of(given, schema, key)?;
    match given {
        Value::Null if form["type"].is_null() => Ok(()),
        Value::Null if nulls == Nulls::NotNumbers => Err(key.invalid("must be a finite number")),
        Value::Number(_) if form["type"].is_string() => check_number(given, form, key),
        Value::String(given) => check_text(given, form, key),
        Value::Array(items) => check_list(items, form, key, nulls),
        Value::Object(entries) => check_table(entries, form, key, nulls),
        Value::Null => Err(wrong_type(given, schema, key)),
        _ => Ok(()),
    }
}

/// Picks the form of the schema that a value is meant for.
pub(super) fn form_of<'s>(given: &mut Value, schema: &'s Value, key: &mut KeyPath) -> Result<&'s Value, Error> {
    let forms = forms(schema);
    if forms.iter().any(|form| layout_kind(form).is_some()) {
        return layout_form(given, schema, key);
    }
    if let (Value::String(given), true) = (&mut *given, forms[0]["const"].is_string()) {
        return word_form(given, forms, |form| form["const"].as_str(), key);
    }
    let fits = |form: &&Value| match form["type"].as_str() {
        Some(_) if given.is_null() => true,
        Some("boolean") => given.is_boolean(),
        Some("integer" | "number") => given.is_number(),
        Some("string") => given.is_string(),
        Some("array") => given.is_array(),
        Some(_) => given.is_object(),
        None => true,
    };
    forms.iter().find(fits).ok_or_else(|| wrong_type(given, schema, key))
}

/// The form of `[layout]` that its `kind` names. A bare name, or a missing kind, is written out in full.
fn layout_form<'s>(given: &mut Value, schema: &'s Value, key: &mut KeyPath) -> Result<&'s Value, Error> {
    if given.is_string() {
        *given = json!({ "kind": given.take() });
    }
    let Value::Object(entries) = given else { return Err(wrong_type(given, schema, key)) };
    let name = entries.keys().find(|name| same_word(name, "kind")).map_or("kind", String::as_str).to_owned();
    let kind = entries.entry(name).or_insert(Value::Null);
    if kind.is_null() {
        *kind = Layout::default().kind().into();
    }
    key.inside(Step::Name("kind".into()), |key| match kind {
        Value::String(kind) => word_form(kind, forms(schema), layout_kind, key),
        _ => Err(key.invalid(format!("must be the name of a layout, not {}", describe(kind)))),
    })
}

/// The form whose word was given, in any spelling. `given` gets the proper one.
fn word_form<'s>(
    given: &mut String,
    forms: &'s [Value],
    word_of: fn(&Value) -> Option<&str>,
    key: &KeyPath,
) -> Result<&'s Value, Error> {
    for form in forms {
        if let Some(word) = word_of(form)
            && [Some(word), form["x-alias"].as_str()].into_iter().flatten().any(|known| same_word(known, given))
        {
            word.clone_into(given);
            return Ok(form);
        }
    }
    Err(unknown_word(given, &forms.iter().filter_map(word_of).collect::<Vec<_>>(), key))
}

fn check_number(given: &mut Value, form: &Value, key: &KeyPath) -> Result<(), Error> {
    let number = given.as_f64().unwrap_or(f64::NAN);
    let is_whole = form["type"] == "integer";
    let least = form["minimum"].as_f64().unwrap_or(f64::MIN);
    let most = form["maximum"].as_f64().unwrap_or(if is_whole { u32::MAX.into() } else { f64::MAX });
    if !(least..=most).contains(&number) {
        let error = key.invalid(format!("must be from {least} to {most}, not {given}"));
        let is_percentage = !is_whole && most == 1.0 && (2.0..=100.0).contains(&number);
        return Err(if is_percentage {
            error.with_help(format!("for {number}%, write {}", number / 100.0))
        } else {
            error
        });
    }
    if is_whole {
        if number as i64 as f64 != number {
            return Err(key.invalid(format!("must be a whole number, not {given}")));
        }
        *given = (number as i64).into();
    }
    Ok(())
}

/// Text with a greatest length is a name, which ends up in file formats that cannot hold control characters.
fn check_text(given: &str, form: &Value, key: &KeyPath) -> Result<(), Error> {
    let Some(most) = form["maxLength"].as_u64() else { return Ok(()) };
    let length = given.chars().count() as u64;
    let fault = if most == 1 && length != 1 {
        format!("must be one character, not {length}")
    } else if length > most {
        format!("is {length} characters long, and the limit is {most}")
    } else if given.chars().any(char::is_control) {
        "must not hold a line break, a tab or another control character".to_owned()
    } else if given.trim().is_empty() && (length > 0 || form["minLength"] == 1) {
        "must not be empty".to_owned()
    } else {
        return Ok(());
    };
    Err(key.invalid(fault))
}

fn check_list(items: &mut [Value], form: &Value, key: &mut KeyPath, nulls: Nulls) -> Result<(), Error> {
    let (length, most) = (items.len() as u64, form["maxItems"].as_u64().unwrap_or(u64::MAX));
    let is_range = form["x-range"] == true;
    if form["minItems"] == most && length != most {
        let wanted = if is_range { "one number or a range [low, high]".into() } else { format!("a list of {most}") };
        return Err(key.invalid(format!("must be {wanted}, not a list of {length}")));
    }
    if length > most {
        return Err(key.invalid(format!("has {length} items, and the limit is {most}")));
    }
    for (index, item) in items.iter_mut().enumerate() {
        key.inside(Step::Index(index), |key| check_value(item, &form["items"], key, nulls))?;
    }
    match items {
        [low, high] if is_range && low.as_f64() > high.as_f64() => {
            Err(key.invalid("the range runs backwards").with_help(format!("write [{high}, {low}]")))
        }
        _ => Ok(()),
    }
}

fn check_table(entries: &mut Map<String, Value>, form: &Value, key: &mut KeyPath, nulls: Nulls) -> Result<(), Error> {
    for (written, mut given) in std::mem::take(entries) {
        let (name, schema) = entry(&written, form, key)?;
        if given.is_null() && nulls == Nulls::LeftOut && form["properties"].is_object() {
            continue;
        }
        key.inside(Step::Name(name.clone()), |key| {
            check_value(&mut given, schema, key, nulls)?;
            let earlier = entries.insert(name, given);
            earlier.map_or(Ok(()), |_| Err(key.invalid("this key is given twice, in different spellings")))
        })?;
    }
    let mut required = form["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
    match required.find(|name| !entries.contains_key(*name)) {
        Some(name) => Err(key.inside(Step::Name(name.into()), |key| key.invalid("this key is missing"))),
        None => Ok(()),
    }
}

/// The proper spelling and the schema of a table's key. Keys of the user's own stay as they are.
pub(super) fn entry<'s>(written: &str, form: &'s Value, key: &mut KeyPath) -> Result<(String, &'s Value), Error> {
    if form["properties"].is_object() {
        let known = keys(form).find(|(name, _)| same_word(name, written));
        return known.map(|(name, schema)| (name.to_owned(), schema)).ok_or_else(|| unknown_key(written, form, key));
    }
    key.inside(Step::Name(written.into()), |key| check_text(written, &form["propertyNames"], key))?;
    Ok((written.to_owned(), &form["additionalProperties"]))
}
