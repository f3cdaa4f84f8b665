//! Keys such as `spawn[2].count`: how they are written, split and compared.

use std::fmt::{self, Write};

use super::limits;
use super::source::too_deep;
use crate::{Error, ErrorKind};

/// One step from a table or a list to a value inside it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Name(String),
    Index(usize),
}

/// The way from the top of a recipe to one value.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct KeyPath(pub Vec<Step>);

impl KeyPath {
    /// Splits a key. A name with odd characters is in double quotes, as in `legend."."`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut steps = Vec::new();
        let mut rest = text.trim();
        loop {
            let end = if rest.starts_with('"') {
                let mut names = serde_json::Deserializer::from_str(rest).into_iter();
                steps.push(Step::Name(names.next()?.ok()?));
                names.byte_offset()
            } else {
                let end = rest.find(['.', '[']).unwrap_or(rest.len());
                steps.push(Step::Name(Some(rest[..end].trim()).filter(|name| !name.is_empty())?.to_owned()));
                end
            };
            rest = &rest[end..];
            while let Some(inside) = rest.strip_prefix('[') {
                let (index, after) = inside.split_once(']')?;
                steps.push(Step::Index(index.trim().parse().ok()?));
                rest = after;
            }
            if rest.is_empty() {
                return Some(Self(steps));
            }
            rest = rest.strip_prefix('.')?;
        }
    }

    /// As [`parse`](Self::parse), for a key that a user wrote.
    pub fn parse_checked(text: &str) -> Result<Self, Error> {
        let key = Self::parse(text).ok_or_else(|| {
            Error::new(ErrorKind::Invalid, format!("{:?} is not a key", shortened(text)))
                .with_help("keys look like `corridors.loops` or `spawn[0].count`")
        })?;
        if key.0.len() > limits::NESTING {
            return Err(Error::invalid(shortened(text), too_deep()));
        }
        Ok(key)
    }

    /// Runs `visit` one step further in.
    pub fn inside<T>(&mut self, step: Step, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.0.push(step);
        let result = visit(self);
        self.0.pop();
        result
    }

    /// An error about the value at this key.
    pub fn invalid(&self, message: impl Into<String>) -> Error {
        let keys = (!self.0.is_empty()).then(|| self.to_string());
        Error::new(ErrorKind::Invalid, message).with_keys(keys)
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::Name(name) => {
                    if position > 0 {
                        f.write_char('.')?;
                    }
                    let is_bare =
                        name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-' || c > '\u{a0}');
                    let name = shortened(name);
                    if is_bare && !name.is_empty() {
                        f.write_str(&name)?
                    } else {
                        write!(f, "{}", serde_json::Value::from(name))?
                    }
                }
            }
        }
        Ok(())
    }
}

/// Users' text, cut to a length that a message can quote.
pub(super) fn shortened(text: &str) -> String {
    shortened_to(text, 60)
}

pub(crate) fn shortened_to(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// A word without its case and separators, so that `Dead-End` is `dead_end`.
pub(super) fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).map(|c| c.to_ascii_lowercase())
}

pub(super) fn same_word(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}
