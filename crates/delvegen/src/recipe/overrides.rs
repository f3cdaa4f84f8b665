//! Changes one key of a recipe by name.

use serde_json::{Map, Value};

use super::conform::{entry, form_of, remove, table_of};
use super::document::Document;
use super::hints::describe;
use super::key::{Key, Step, same_word, shortened};
use super::schema::{SCHEMA, forms, layout_kind};
use super::source::{Syntax, too_deep};
use super::{Recipe, limits};
use crate::{Error, ErrorKind};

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
        let text = value.trim();
        let read = Document::parse(text, Syntax::TomlValue).and_then(|document| document.value());
        match read {
            Ok(value) => self.set_value(key, value),
            Err(error) if text.len() > 1 && text.starts_with(['[', '{', '"', '\'']) => {
                Err(Error::invalid(shortened(key), error.message())
                    .with_help("write the value as in TOML, such as [3, 9] or [\"boss\", \"shop\"]"))
            }
            Err(_) => self.set_value(key, text.into()),
        }
    }

    /// Sets a key to a plain value, as [`set`](Self::set) does. Null [unsets](Self::unset) it.
    pub fn set_value(&mut self, key: &str, value: Value) -> Result<(), Error> {
        let Key(steps) = Key::parse(key).ok_or_else(|| {
            Error::new(ErrorKind::Invalid, format!("{:?} is not a key", shortened(key)))
                .with_help("keys look like `corridors.loops` or `spawn[0].count`")
        })?;
        if steps.len() > limits::NESTING {
            return Err(Error::invalid(shortened(key), too_deep()));
        }
        let mut recipe = self.to_value()?;
        let mut put = |steps: &[Step], value| put(&mut recipe, &SCHEMA, steps, value, &mut Key::default());
        match (&steps[..], value) {
            ([table], Value::Object(entries)) => {
                for (name, value) in leading_first(entries.into_iter().collect(), &["kind"]) {
                    put(&[table.clone(), Step::Name(name)], value)?;
                }
            }
            (_, value) => put(&steps, value)?,
        }
        *self = Self::typed(recipe)?;
        Ok(())
    }

    /// Changes many keys with `set`, which is [`Recipe::set`], [`Recipe::set_value`] or a function that calls them.
    ///
    /// The layout's kind decides which other keys there are, so it goes first. The rest keep their order.
    /// After an error, the recipe is as it was.
    ///
    /// ```
    /// use delvegen::Recipe;
    ///
    /// let mut recipe = Recipe::default();
    /// recipe.set_all([("layout.gap", "3"), ("Layout.Kind", "scatter")], Recipe::set)?;
    /// assert_eq!(recipe, Recipe::from_toml("layout = { kind = 'scatter', gap = 3 }")?);
    ///
    /// recipe.set_all([("layout.fill", "0.3"), ("layout", "caves")], Recipe::set)?;
    /// assert!(recipe.set_all([("level", "2"), ("layout.gap", "3")], Recipe::set).is_err());
    /// assert_eq!(recipe, Recipe::from_toml("layout = { kind = 'caves', fill = 0.3 }")?);
    /// # Ok::<(), delvegen::Error>(())
    /// ```
    pub fn set_all<K: AsRef<str>, V>(
        &mut self,
        changes: impl IntoIterator<Item = (K, V)>,
        mut set: impl FnMut(&mut Self, &str, V) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut changed = self.clone();
        for (key, value) in leading_first(Vec::from_iter(changes), &["layout", "layout.kind"]) {
            set(&mut changed, key.as_ref(), value)?;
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
fn leading_first<K: AsRef<str>, V>(mut changes: Vec<(K, V)>, leading: &[&str]) -> Vec<(K, V)> {
    let mut led = 0;
    for index in 0..changes.len() {
        if leading.iter().any(|key| same_word(changes[index].0.as_ref(), key)) {
            let change = changes.remove(index);
            changes.insert(led, change);
            led += 1;
        }
    }
    changes
}

/// Stores `new` at the end of `steps`, making tables and lists on the way. Null removes what is there.
fn put(holder: &mut Value, schema: &Value, steps: &[Step], new: Value, key: &mut Key) -> Result<(), Error> {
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
        *holder = table_of("entity", holder.take());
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
                remove(table, &name);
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

fn index_in(length: usize, step: &Step, must_exist: bool, key: &Key) -> Result<usize, Error> {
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
