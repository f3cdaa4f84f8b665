//! The attributes that mean something to a recipe, and their values as a recipe has them.

use std::collections::BTreeMap;

use delvegen::Recipe;
use serde_json::{Value, json};

use super::Fault;
use super::tokens::{listed, unescaped};

/// A value and its line. Null takes a default away again.
pub(super) type Written = (Value, usize);
/// By the recipe's name for each.
pub(super) type Attributes = BTreeMap<String, Written>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Node,
    Edge,
    Graph,
    Key,
    Terrain,
}

#[derive(Clone, Copy)]
enum Form {
    Name,
    /// One of a few words, in any letter case.
    Word,
    Names,
    Flag,
    /// One number, or a range such as `2..4`.
    Numbers,
}

impl Subject {
    /// Each attribute's name in DOT, and its form. Graphviz has a `size` and a `style` of its own.
    fn known(self) -> &'static [(&'static str, Form)] {
        use Form::{Flag, Name, Names, Numbers, Word};
        match self {
            Self::Node => &[
                ("start", Flag),
                ("exit", Flag),
                ("role", Name),
                ("holds", Names),
                ("prefabs", Names),
                ("room_size", Numbers),
                ("repeat", Numbers),
                ("chance", Numbers),
                ("intensity", Numbers),
                ("theme", Name),
            ],
            Self::Edge => &[
                ("kind", Word),
                ("key", Name),
                ("key_in", Name),
                ("way", Word),
                ("warp", Flag),
                ("terrain", Name),
                ("door_style", Name),
            ],
            Self::Key => &[
                ("kind", Word),
                ("found", Word),
                ("count", Numbers),
                ("locks", Numbers),
                ("entity", Name),
                ("style", Name),
            ],
            Self::Terrain => &[("crossed_with", Name)],
            Self::Graph => &[],
        }
    }

    /// An attribute as [`Attributes`] keeps it, or none if it is not the recipe's. Both texts are as they were written.
    pub fn attribute(self, name: &str, text: &str, line: usize) -> Result<Option<(String, Written)>, Fault> {
        if self == Self::Graph {
            let name = unescaped(name);
            let Some((subject, owner, field)) = split_setting(&name) else { return Ok(None) };
            subject.check("name", owner.into(), line)?;
            let known = subject.known().iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
            let unknown = || Fault::new(line, format!("{name:?} must end in one of {known}"));
            let (_, value) = subject.attribute(field, text, line)?.ok_or_else(unknown)?;
            return Ok(Some((name, value)));
        }
        let name = name.to_lowercase();
        let Some(&(name, form)) = self.known().iter().find(|&&(known, _)| known == name) else {
            return self.slip(&name).map_or(Ok(None), |cause| Err(Fault::new(line, cause)));
        };
        let field = name.strip_prefix("room_").or(name.strip_prefix("door_")).unwrap_or(name);
        let value = form.read(text).map_err(|wanted| Fault::new(line, format!("{name} must be {wanted}")))?;
        if field == "role" && value == "exit" {
            return Err(Fault::new(line, "a role does not make a room the exit; write exit=true"));
        }
        if !value.is_null() && field != "start" {
            self.check(field, value.clone(), line)?;
        }
        Ok(Some((field.into(), (value, line))))
    }

    /// Why an attribute that this subject does not have was surely meant for the recipe. Any other is Graphviz's or
    /// another tool's.
    fn slip(self, name: &str) -> Option<String> {
        let has = |subject: Self| subject.known().iter().any(|&(known, _)| known == name);
        let written = match name {
            "locked" | "lock" => Some("kind=locked or key=NAME"),
            "secret" => Some("kind=secret"),
            "oneway" | "one_way" => Some("way=one_way"),
            "shortcut" => Some("way=shortcut"),
            _ => None,
        };
        match (self, written) {
            (Self::Node | Self::Edge, Some(written)) => {
                Some(format!("there is no attribute {name:?}; write {written} on an edge"))
            }
            (Self::Node, _) if has(Self::Edge) => {
                let help = if name == "key" { "; a key that lies in a room is written holds=NAME" } else { "" };
                Some(format!("{name} is an attribute of an edge, not of a node{help}"))
            }
            (Self::Edge, _) if has(Self::Node) => {
                Some(format!("{name} is an attribute of a node, not of an edge; give the node a statement of its own"))
            }
            _ => {
                let is_near =
                    |known: &str| known.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(known, name) == 1;
                let (meant, _) = self.known().iter().find(|&&(known, _)| is_near(known))?;
                Some(format!("there is no attribute {name:?}; did you mean {meant}?"))
            }
        }
    }

    /// Has the core check one value, in a recipe that has nothing else.
    pub fn check(self, field: &str, value: Value, line: usize) -> Result<(), Fault> {
        let mut table = if self == Self::Edge { json!({ "between": ["a", "b"] }) } else { json!({ "name": "a" }) };
        table[field] = value;
        let recipe = match self {
            Self::Node => json!({ "layout": { "kind": "graph", "node": [table] } }),
            Self::Edge => json!({ "layout": { "kind": "graph", "door": [table] } }),
            Self::Key => json!({ "key": [table] }),
            Self::Terrain | Self::Graph => json!({ "terrain": [table] }),
        };
        Recipe::from_value(recipe).map(drop).map_err(|error| {
            let help = error.help().map_or(String::new(), |help| format!("; {help}"));
            Fault::new(line, format!("{field}: {}{help}", error.reason()))
        })
    }
}

/// The parts of a graph's attribute such as `key.small.kind`.
pub(super) fn split_setting(name: &str) -> Option<(Subject, &str, &str)> {
    let (table, rest) = name.split_once('.')?;
    let tables = [("key", Subject::Key), ("terrain", Subject::Terrain)];
    let (_, subject) = tables.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(table))?;
    let (owner, field) = rest.rsplit_once('.').unwrap_or((rest, ""));
    Some((subject, owner, field))
}

impl Form {
    /// The value of a text, or what was wanted in its place.
    fn read(self, text: &str) -> Result<Value, &'static str> {
        let word = text.trim().to_lowercase();
        let number = |text: &str| {
            text.trim().parse::<u64>().map(Value::from).ok().or(text
                .trim()
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite())
                .map(Value::from))
        };
        match self {
            _ if word.is_empty() => Ok(Value::Null),
            Self::Name => Ok(unescaped(text).into()),
            Self::Word => Ok(word.into()),
            Self::Names => Ok(listed(text).into()),
            Self::Flag if ["true", "yes", "1"].contains(&word.as_str()) => Ok(true.into()),
            Self::Flag if ["false", "no", "0"].contains(&word.as_str()) => Ok(false.into()),
            Self::Flag => Err("true or false"),
            Self::Numbers => match word.split_once("..") {
                Some((low, high)) => number(low).zip(number(high)).map(|(low, high)| json!([low, high])),
                None => number(&word),
            }
            .ok_or("a number, or a range such as \"2..4\""),
        }
    }
}
