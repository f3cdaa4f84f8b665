//! Why a map is refused.

use super::drawing::rows;
use crate::{Error, Point};

/// What is wrong with a drawing, and where.
#[derive(Debug)]
pub(super) struct Fault {
    pub at: Option<Point>,
    what: String,
    help: &'static str,
}

impl Fault {
    pub fn whole(what: impl Into<String>, help: &'static str) -> Self {
        Self { at: None, what: what.into(), help }
    }

    pub fn at(at: Point, what: impl Into<String>, help: &'static str) -> Self {
        Self { at: Some(at), what: what.into(), help }
    }

    pub fn into_error(self, key: String, name: &str, map: &str) -> Error {
        let place = self.at.map_or(String::new(), |at| {
            // Counted as an editor counts, blank lines and indentation included.
            let row = rows(map)[at.y as usize];
            let before = map[..row.as_ptr().addr() - map.as_ptr().addr()].trim_start_matches('\u{FEFF}');
            let before = before.replace("\r\n", "\n");
            let mut lines = before.split(['\n', '\r']);
            let indent = lines.next_back().map_or(0, |indent| indent.chars().count());
            format!(", line {}, column {} (in {row:?})", lines.count() + 1, indent + at.x as usize + 1)
        });
        Error::invalid(key, format!("prefab {name:?}{place}: {}", self.what)).with_help(self.help)
    }
}
