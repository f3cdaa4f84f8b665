//! Changes keys of a recipe by name.

use std::str::FromStr;

use serde_json::{Map, Value, json};

use super::Recipe;
use super::conform::{entry, form_of};
use super::document::Document;
use super::hints::describe;
use super::key_path::{KeyPath, Step, same_word, shortened};
use super::schema::{SCHEMA, forms, layout_kind};
use super::source::Syntax;
use crate::{Error, ErrorKind};

/// A key and its new value, for [`Recipe::set_all`]. It parses from `key=value`, with the value written as in TOML.
#[derive(Clone, Debug, PartialEq)]
pub struct Override {
    key: String,
    value: Value,
}

impl Override {
    /// Null gives the key its default again.
    pub fn new(key: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { key: key.into(), value: value.into() }
    }

    /// The key that it changes.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl FromStr for Override {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (key, value) = text.split_once('=').ok_or_else(|| {
            Error::new(ErrorKind::Invalid, format!("the override {:?} has no value", shortened(text)))
                .with_help("write key=value, as in corridors.loops=0.3")
        })?;
        Ok(Self::new(key.trim(), read_value(key.trim(), value)?))
    }
}

/// The value of `key` that some TOML stands for. A bare word is text.
fn read_value(key: &str, toml: &str) -> Result<Value, Error> {
    let text = toml.trim();
    match Document::parse(text, Syntax::TomlValue).and_then(|document| document.value()) {
        Ok(value) => Ok(value),
        Err(error) if text.len() > 1 && text.starts_with(['[', '{', '"', '\'']) => {
            Err(Error::invalid(shortened(key), error.reason())
                .with_help("write the value as in TOML, such as [3, 9] or [\"boss\", \"shop\"]"))
        }
        Err(_) => Ok(text.into()),
    }
}

impl Recipe {
    /// Sets a key to a value written as in TOML. A bare word is text.
    ///
    /// The index just past the end of a list adds an item. A new `layout.kind` drops the old layout's
    /// keys. A table for `rooms` or another top-level key sets only the keys that it has. After an error, the recipe is as it was.
    ///
    /// ```
    /// let mut recipe = delvegen::Recipe::default();
    /// recipe.set("layout.kind", "scatter")?;
    /// recipe.set("rooms.count", "[8, 12]")?;
    /// recipe.set("spawn[0].kind", "chest")?;
    /// assert_eq!(recipe.spawn[0].kind, "chest");
    /// # Ok::<(), delvegen::Error>(())
    /// ```
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.set_value(key, read_value(key, value)?)
    }

    /// Sets a key to a plain value, as [`set`](Self::set) does. Null [unsets](Self::unset) it.
    pub fn set_value(&mut self, key: &str, value: Value) -> Result<(), Error> {
        let KeyPath(steps) = KeyPath::parse_checked(key)?;
        let mut recipe = self.to_value()?;
        let mut put = |steps: &[Step], value| put(&mut recipe, &SCHEMA, steps, value, &mut KeyPath::default());
        match (&steps[..], value) {
            ([table], Value::Object(entries)) => {
                for (name, value) in leading_first(entries.into_iter().collect(), &["kind"]) {
                    put(&[table.clone(), Step::Name(name)], value)?;
                }
            }
            (_, value) => put(&steps, value)?,
        }
        *self = Self::from_value_by_schema(recipe)?;
        Ok(())
    }

    /// Changes many keys. The layout's kind decides which other keys there are, so it goes first, and
    /// the rest keep their order. After an error, the recipe is as it was.
    ///
    /// ```
    /// use delvegen::Recipe;
    /// use delvegen::recipe::Override;
    ///
    /// let mut recipe = Recipe::default();
    /// recipe.set_all([Override::new("layout.gap", 3), "Layout.Kind = scatter".parse()?])?;
    /// assert_eq!(recipe, Recipe::from_toml("layout = { kind = 'scatter', gap = 3 }")?);
    ///
    /// recipe.set_all([Override::new("layout.fill", 0.3), Override::new("layout", "caves")])?;
    /// assert!(recipe.set_all([Override::new("level", 2), Override::new("layout.gap", 3)]).is_err());
    /// assert_eq!(recipe, Recipe::from_toml("layout = { kind = 'caves', fill = 0.3 }")?);
    /// # Ok::<(), delvegen::Error>(())
    /// ```
    pub fn set_all(&mut self, overrides: impl IntoIterator<Item = Override>) -> Result<(), Error> {
        let changes = overrides.into_iter().map(|change| (change.key, change.value)).collect();
        let mut changed = self.clone();
        for (key, value) in leading_first(changes, &["layout", "layout.kind"]) {
            changed.set_value(&key, value)?;
        }
        *self = changed;
        Ok(())
    }

    /// Gives a key its default again, or removes an item such as `spawn[1]` from its list.
    pub fn unset(&mut self, key: &str) -> Result<(), Error> {
        self.set_value(key, Value::Null)
    }
}

/// The changes of the `leading` keys, and then the others, each in their order.
fn leading_first(mut changes: Vec<(String, Value)>, leading: &[&str]) -> Vec<(String, Value)> {
    changes.sort_by_key(|(changed, _)| !leading.iter().any(|key| same_word(changed, key)));
    changes
}

/// Stores `new` at the end of `steps`, making tables and lists on the way. Null removes what is there.
pub(super) fn put(
    holder: &mut Value,
    schema: &Value,
    steps: &[Step],
    new: Value,
    key: &mut KeyPath,
) -> Result<(), Error> {
    let Some((step, rest)) = steps.split_first() else {
        *holder = new;
        return Ok(());
    };
    if holder.is_null() {
        let is_list = matches!(step, Step::Index(_)) || schema["type"] == "array";
        *holder = if is_list { Vec::<Value>::new().into() } else { Map::new().into() };
    }
    // A legend's `"boss"` is short for `{ entity = "boss" }`.
    if holder.is_string() && forms(schema).iter().any(|form| form["properties"]["entity"].is_object()) {
        *holder = json!({ "entity": holder.take() });
    }
    let form = form_of(holder, schema, key)?;
    let is_removal = new.is_null();
    match (holder, step) {
        (Value::Object(table), Step::Name(written)) => {
            let (name, schema) = entry(written, form, key)?;
            if let Some(kind) = layout_kind(form).filter(|_| name == "kind")
                && !new.as_str().is_some_and(|new| same_word(new, kind))
            {
                table.clear();
            }
            let inner = table.entry(&name).or_insert(Value::Null);
            let was_absent = inner.is_null();
            key.inside(Step::Name(name.clone()), |key| put(inner, schema, rest, new, key))?;
            if is_removal && (rest.is_empty() || was_absent) {
                table.remove(&name);
            }
        }
        (Value::Array(items), _) => {
            let index = index_in(items.len(), step, is_removal, key)?;
            if index == items.len() {
                items.push(Value::Null);
            }
            key.inside(Step::Index(index), |key| put(&mut items[index], &form["items"], rest, new, key))?;
            if is_removal && rest.is_empty() {
                items.remove(index);
            }
        }
        (holder, _) => {
            let error = key.invalid(format!("is {}, so it has no such part", describe(holder)));
            return Err(error.with_help("set it as a whole"));
        }
    }
    Ok(())
}

fn index_in(length: usize, step: &Step, must_exist: bool, key: &KeyPath) -> Result<usize, Error> {
    let index = match step {
        Step::Index(index) => *index,
        Step::Name(name) => name.parse().map_err(|_| {
            key.invalid("is a list").with_help(format!("say which item, as in `{key}[0].{}`", shortened(name)))
        })?,
    };
    if index > length || (index == length && must_exist) {
        let error = key.invalid(format!("has no item {index}, as its length is {length}"));
        return Err(error.with_help(format!("items count from 0, and setting `{key}[{length}]` adds one")));
    }
    Ok(index)
}
