//! A recipe's text as one tree, which gives plain values and finds where a key stands.

use serde_json::{Map, Value};

use super::key_path::{KeyPath, Step, same_word};
use super::source::{Body, Node, Source, Syntax};
use crate::Error;

pub(super) struct Document<'a> {
    source: Source<'a>,
    root: Node,
}

impl<'a> Document<'a> {
    pub fn parse(whole: &'a str, syntax: Syntax) -> Result<Self, Error> {
        let (source, root) = Source::parse(whole, syntax)?;
        Ok(Self { source, root })
    }

    pub fn value(&self) -> Result<Value, Error> {
        self.value_of(&self.root, &mut KeyPath::default())
    }

    fn value_of(&self, node: &Node, key: &mut KeyPath) -> Result<Value, Error> {
        let fault =
            |key: &KeyPath, node: &Node, message| key.invalid(message).with_location(self.source.place(&node.bytes));
        match &node.body {
            Body::Plain(value) => Ok(value.clone()),
            Body::Unusable => Err(fault(key, node, "this number is too large, or is not a number")),
            Body::List(items) => {
                let value = |(index, item)| key.inside(Step::Index(index), |key| self.value_of(item, key));
                items.iter().enumerate().map(value).collect()
            }
            Body::Table(entries) => {
                let mut table = Map::new();
                for (name, node) in entries {
                    key.inside(Step::Name(name.clone()), |key| {
                        let earlier = table.insert(name.clone(), self.value_of(node, key)?);
                        earlier.map_or(Ok(()), |_| Err(fault(key, node, "this key is given twice")))
                    })?;
                }
                Ok(table.into())
            }
        }
    }

    /// Points the error at the first of its keys that the text has, or else at a table that would hold one.
    pub fn locate(&self, error: Error) -> Error {
        if error.location().is_some() {
            return error;
        }
        let found = error.keys().iter().filter_map(|key| self.nearest(&KeyPath::parse(key)?));
        match found.min_by_key(|&(_, is_exact)| !is_exact) {
            Some((node, _)) => error.with_location(self.source.place(&node.bytes)),
            None => error,
        }
    }

    fn nearest(&self, key: &KeyPath) -> Option<(&Node, bool)> {
        let mut found: Option<&Node> = None;
        for step in &key.0 {
            let inner = match (&found.unwrap_or(&self.root).body, step) {
                (Body::List(items), Step::Index(index)) => items.get(*index),
                (Body::Table(entries), Step::Name(name)) => {
                    let exact = entries.iter().find(|(written, _)| written == name);
                    exact.or_else(|| entries.iter().find(|(written, _)| same_word(written, name))).map(|(_, node)| node)
                }
                _ => None,
            };
            match inner {
                Some(inner) => found = Some(inner),
                None => return found.map(|node| (node, false)),
            }
        }
        found.map(|node| (node, true))
    }
}
