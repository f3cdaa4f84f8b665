//! Tells a recipe from a saved dungeon, and both from any other file.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::{Error, Recipe};
use serde_json::value::RawValue;
use toml::de::DeTable;

use crate::invalid;

/// Far more than a recipe has at its top level, so the rest cannot change the answer.
const MOST_KEYS: usize = 200;
/// Parsing takes many times a text's size in memory, and this much of it is enough to tell.
const MOST_TOML_BYTES: usize = 1 << 20;

/// What a file that delvegen opens holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A recipe in TOML or JSON. It may have faults, which reading it will name.
    Recipe,
    /// One saved dungeon.
    Dungeon {
        /// The release that made it.
        release: String,
    },
}

impl FileKind {
    /// Says what a file's text is meant to be, or why it is neither kind.
    ///
    /// A text is a recipe if at least half of what stands at its top level is a recipe's keys. So a slip does not
    /// disown one, while a text map, which TOML reads as nothing but comments, is none.
    ///
    /// ```
    /// use delvegen_formats::FileKind;
    ///
    /// assert_eq!(FileKind::of("width = 60\nhieght = 30")?, FileKind::Recipe);
    /// assert!(FileKind::of("#####\n#...#\n#####").is_err());
    /// # Ok::<(), delvegen::Error>(())
    /// ```
    pub fn of(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        match text.trim_start().chars().next() {
            None => Err(invalid("it is empty")),
            Some('{') => Self::of_json(text),
            Some(_) => {
                let text = &text[..text.floor_char_boundary(MOST_TOML_BYTES)];
                let (table, faults) = DeTable::parse_recoverable(text);
                let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
                let line_of = |byte: usize| line_ends.partition_point(|&end| end < byte);
                let faulty_lines: BTreeSet<usize> =
                    faults.iter().map(|fault| line_of(fault.span().unwrap_or_default().start)).collect();
                Self::of_keys(table.get_ref().keys().map(|key| &**key.get_ref()), &faulty_lines)
            }
        }
    }

    fn of_json(text: &str) -> Result<Self, Error> {
        let mut objects = serde_json::Deserializer::from_str(text).into_iter::<BTreeMap<String, &RawValue>>();
        let fields = objects.next().transpose().map_err(|error| invalid(format!("it is not valid JSON: {error}")))?;
        let fields = fields.unwrap_or_default();
        let release = fields.get("generator").and_then(|release| serde_json::from_str(release.get()).ok());
        match release.filter(|_| fields.contains_key("format")) {
            Some(_) if matches!(objects.next(), Some(Ok(_))) => {
                Err(invalid("it holds more than one dungeon").with_help("save one of its lines as a file of its own"))
            }
            Some(release) => Ok(Self::Dungeon { release }),
            None => Self::of_keys(fields.keys().map(String::as_str), &BTreeSet::new()),
        }
    }

    fn of_keys<'a>(keys: impl Iterator<Item = &'a str>, faulty_lines: &BTreeSet<usize>) -> Result<Self, Error> {
        // A null counts as left out, but only for a key that recipes have.
        let is_known = |key: &&str| Recipe::from_value(serde_json::json!({ *key: null })).is_ok();
        let (known, unknown): (Vec<&str>, Vec<&str>) = keys.take(MOST_KEYS).partition(is_known);
        if known.is_empty() || known.len() < unknown.len() + faulty_lines.len() {
            let fault = faulty_lines.first().filter(|_| !known.is_empty());
            let fault = fault.map_or(String::new(), |line| format!(", and line {} is not valid TOML", line + 1));
            return Err(invalid(format!("it is neither a recipe nor a saved dungeon{fault}")));
        }
        Ok(Self::Recipe)
    }
}

#[cfg(test)]
mod tests {
    use delvegen::recipe::PRESETS;
    use delvegen::{Generator, Recipe};

    use super::FileKind;
    use crate::{Format, Options, export};

    #[test]
    fn recipes_are_known_even_with_a_slip() {
        let others = [
            "\u{feff}Width = 40\r\n",
            "width = 40\nhieght = 30",
            "width = 40\n[rooms]\ncount = [4, \n",
            r#"{ "spawn": [{ "kind": "rug", "properties": { "tiles": 4, "format": 1, "generator": "x" } }] }"#,
        ];
        for text in PRESETS.iter().map(|preset| preset.toml).chain(others) {
            assert_eq!(FileKind::of(text).unwrap(), FileKind::Recipe, "{text}");
        }
    }

    #[test]
    fn of_all_exports_only_a_saved_dungeon_opens() {
        let dungeon = Generator::new(Recipe::parse("width = 30\nheight = 20").unwrap()).unwrap().generate(1).unwrap();
        for &format in Format::ALL {
            let bytes = export(&dungeon, format, &Options::default()).unwrap().bytes;
            let expected = matches!(format, Format::Json | Format::Jsonl)
                .then(|| FileKind::Dungeon { release: delvegen::VERSION.into() });
            assert_eq!(FileKind::of(&String::from_utf8_lossy(&bytes)).ok(), expected, "{format:?}");
        }
    }

    #[test]
    fn other_files_are_refused_with_the_reason() {
        let line = "{\"format\": 1, \"generator\": \"0.1.0\"}\n";
        for (text, reason) in [
            ("\u{feff} \n", "empty"),
            ("# Notes\n\nSet it so:\n\n```toml\nwidth = 40\n```\n", "neither"),
            ("#####\n#...#\n#####\n", "neither"),
            ("[package]\nname = 'game'", "neither"),
            ("width = 50\n[layout\nkind = 'bsp'", "line 2"),
            ("{}", "neither"),
            (&line[..20], "line 1 column 20"),
            (&line.repeat(2), "more than one"),
        ] {
            assert!(FileKind::of(text).unwrap_err().to_string().contains(reason), "{text}");
        }
    }
}
