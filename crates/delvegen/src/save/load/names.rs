//! The names in a file, each stored once.

use std::collections::BTreeMap;

use crate::dungeon::Name;

/// Numbers each distinct name.
pub(super) struct Names {
    pub texts: Vec<String>,
    known: BTreeMap<String, Name>,
}

impl Names {
    pub fn new(texts: &[String]) -> Self {
        Self { texts: texts.to_vec(), known: texts.iter().cloned().zip((0..).map(Name)).collect() }
    }

    pub fn of(&mut self, text: &str) -> Name {
        *self.known.entry(text.into()).or_insert_with(|| {
            self.texts.push(text.into());
            Name(self.texts.len() as u32 - 1)
        })
    }

    pub fn of_any(&mut self, text: &Option<String>) -> Option<Name> {
        text.as_deref().map(|text| self.of(text))
    }
}
