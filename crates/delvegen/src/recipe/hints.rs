//! The errors that guess what the designer meant.

use std::collections::BTreeSet;

use serde_json::{Number, Value};

use super::key_path::{KeyPath, Step, letters, same_word, shortened};
use super::schema::{SCHEMA, forms, keys, layout_kind};
use crate::Error;

/// Words that designers write for a key of another name, where a table has that key.
const USUAL_SLIPS: [(&str, &str); 10] = [
    ("key", "lock"),
    ("locked", "lock"),
    ("key", "holds"),
    ("keys", "holds"),
    ("guards", "holds"),
    ("near", "holds"),
    ("group", "pack"),
    ("density", "per_area"),
    ("avoid", "away_from"),
    ("except", "not_roles"),
];
/// The same for values that belong to another key, each beside a value of the key that they are written for.
const MISPLACED_WORDS: [(&str, &str, &str); 3] = [
    ("one_way", "locked", "way = \"one_way\""),
    ("shortcut", "locked", "way = \"shortcut\""),
    ("warp", "locked", "warp = true"),
];

pub(super) fn unknown_key(written: &str, table: &Value, key: &mut KeyPath) -> Error {
    let known: Vec<&str> = keys(table).map(|(name, _)| name).collect();
    let mut all_keys = Vec::new();
    list_keys(&SCHEMA, "", &mut all_keys);
    // Most keys of a region repeat the recipe's own, which are then the likelier.
    let own = BTreeSet::from_iter(all_keys.iter().map(|other| other.path.clone()));
    all_keys.retain(|other| other.path.strip_prefix("region[].").is_none_or(|path| !own.contains(path)));
    let same_name: Vec<&KnownKey> = all_keys.iter().filter(|other| same_word(other.name, written)).collect();
    let other_layout = layout_kind(table).and(same_name.iter().find_map(|other| other.layout));
    // A name such as `room_count` is a whole path run together.
    let paths: Vec<&str> = all_keys.iter().map(|other| other.path.as_str()).filter(|path| path.contains('.')).collect();

    let usual = USUAL_SLIPS.iter().find(|(slip, meant)| same_word(slip, written) && known.contains(meant));

    let help = if let Some((_, meant)) = usual {
        format!("did you mean `{meant}`?")
    } else if key.0.is_empty() && ["door", "node", "links"].iter().any(|name| same_word(name, written)) {
        format!("did you mean `layout.{}`, for a graph?", written.to_lowercase())
    } else if let Some(kind) = other_layout {
        format!("it belongs to the {kind} layout: set `layout.kind = \"{kind}\"`, or use one of {}", known.join(", "))
    } else if let Some(near) = nearest(written, &known) {
        format!("did you mean `{near}`?")
    } else if let Some(top) = same_name.first().filter(|other| other.path == other.name) {
        format!("did you mean `{}`? In TOML, it must stand above the first [table]", top.name)
    } else if !same_name.is_empty() {
        let mut paths: Vec<&str> = same_name.iter().take(4).map(|other| other.path.as_str()).collect();
        paths.dedup();
        format!("did you mean `{}`?", paths.join("` or `"))
    } else if same_word(written, "seed") {
        "a recipe has no seed: give one when you generate".to_owned()
    } else if let Some(path) = nearest(written, &paths) {
        format!("did you mean `{path}`?")
    } else {
        format!("the keys here are {}", known.join(", "))
    };
    key.inside(Step::Name(written.into()), |key| key.invalid("unknown key").with_help(help))
}

/// A key of the schema, and where in a recipe it belongs.
struct KnownKey<'s> {
    name: &'s str,
    path: String,
    layout: Option<&'s str>,
}

/// Lists a table's own keys before those inside it.
fn list_keys<'s>(schema: &'s Value, path: &str, all_keys: &mut Vec<KnownKey<'s>>) {
    for form in forms(schema) {
        all_keys.extend(keys(form).map(|(name, _)| KnownKey {
            name,
            path: format!("{path}{name}"),
            layout: layout_kind(form),
        }));
        for (name, inner) in keys(form) {
            list_keys(inner, &format!("{path}{name}."), all_keys);
            list_keys(&inner["items"], &format!("{path}{name}[]."), all_keys);
        }
    }
}

pub(super) fn unknown_word(written: &str, known: &[&str], key: &KeyPath) -> Error {
    let misplaced = MISPLACED_WORDS.iter().find(|(word, beside, _)| same_word(word, written) && known.contains(beside));
    let guess = misplaced
        .map(|&(_, _, meant)| meant)
        .or_else(|| nearest(written, known))
        .map(|near| format!("did you mean `{near}`? "))
        .unwrap_or_default();
    let the = if guess.is_empty() { "the" } else { "The" };
    key.invalid(format!("unknown value {:?}", shortened(written)))
        .with_help(format!("{guess}{the} choices are {}", known.join(", ")))
}

/// The known word that `written` is most likely a typo of: one that it begins, or that differs in at most a third of its letters.
pub fn nearest<'a>(written: &str, known: &[&'a str]) -> Option<&'a str> {
    let written: String = letters(written).take(100).collect();
    let distance = |word: &str| {
        let word: String = letters(word).collect();
        let edits = strsim::osa_distance(&word, &written);
        let is_stem = written.len() >= 4 && word.starts_with(&written);
        (is_stem || edits * 3 <= word.len().max(written.len())).then_some(edits)
    };
    known.iter().filter_map(|&word| Some((distance(word)?, word))).min().map(|(_, word)| word)
}

pub(super) fn wrong_type(given: &Value, schema: &Value, key: &KeyPath) -> Error {
    let mut wanted: Vec<String> = forms(schema).iter().map(wanted).collect();
    wanted.dedup();
    let subject = if key.0.is_empty() { "a recipe " } else { "" };
    let error = key.invalid(format!("{subject}must be {}, not {}", wanted.join(" or "), describe(given)));
    let form = &forms(schema)[0];
    let number = |text: &str| text.trim().parse::<Number>();
    let help = match (form["type"].as_str(), given) {
        (Some("array"), Value::Object(_)) if form["items"]["type"] == "object" => {
            format!("in TOML, head each one with double brackets: [[{key}]]")
        }
        (Some("object"), Value::Array(_)) if key.0.len() == 1 => format!("in TOML, use single brackets: [{key}]"),
        (Some("array"), Value::String(name)) if form["items"]["type"] == "string" => {
            format!("write [{:?}]", shortened(name))
        }
        (Some("integer" | "number" | "boolean"), Value::String(text))
            if number(text).is_ok() || text.parse::<bool>().is_ok() =>
        {
            "leave out the quotes".to_owned()
        }
        (Some("string"), Value::Bool(_)) if form["minLength"].is_number() => "give a name, in quotes".to_owned(),
        (Some("string"), Value::Number(_) | Value::Bool(_)) if form["const"].is_null() => "put it in quotes".to_owned(),
        (Some("object"), Value::Number(base)) if form["properties"]["base"].is_object() => {
            format!("write budget = {{ base = {base} }}")
        }
        (Some("object"), _) if key.0.len() == 1 && form["properties"]["count"].is_object() => {
            format!("did you mean `{key}.count`?")
        }
        (_, Value::String(text)) if schema["anyOf"][1]["x-range"] == true => {
            let ends = ["..", "-", ","].into_iter().find_map(|mark| text.split_once(mark));
            let Some((Ok(low), Ok(high))) = ends.map(|(low, high)| (number(low), number(high))) else { return error };
            format!("write [{low}, {high}]")
        }
        _ => return error,
    };
    error.with_help(help)
}

fn wanted(form: &Value) -> String {
    match form["type"].as_str().unwrap_or_default() {
        _ if form["const"].is_string() => form["const"].to_string(),
        "array" if form["x-range"] == true => "a range [low, high]".into(),
        "array" if form["minItems"].is_number() => format!("a list of {}", form["minItems"]),
        "array" => "a list".into(),
        "integer" => "a whole number".into(),
        "number" => "a number".into(),
        "boolean" => "true or false".into(),
        "string" => "text".into(),
        _ => "a table".into(),
    }
}

pub(super) fn describe(given: &Value) -> String {
    match given {
        Value::String(text) => format!("the text {:?}", shortened(text)),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "a table".into(),
        _ => given.to_string(),
    }
}
