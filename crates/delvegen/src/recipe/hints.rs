//! The errors that guess what the designer meant.

use serde_json::Value;

use super::key::{Key, Step, letters, same_word, shortened};
use super::schema::{SCHEMA, forms, keys, layout_kind};
use crate::Error;

pub(super) fn unknown_key(written: &str, table: &Value, key: &mut Key) -> Error {
    let known: Vec<&str> = keys(table).map(|(name, _)| name).collect();
    let mut homes = Vec::new();
    find_homes(written, &SCHEMA, "", &mut homes);
    let help = if let Some(Home { layout: Some(kind), .. }) = homes.first().filter(|_| layout_kind(table).is_some()) {
        format!("it belongs to the {kind} layout: set `layout.kind = \"{kind}\"`, or use one of {}", known.join(", "))
    } else if let Some(near) = nearest(written, &known) {
        format!("did you mean `{near}`?")
    } else if !homes.is_empty() {
        let paths: Vec<String> = homes.iter().take(4).map(|home| format!("`{}`", home.path)).collect();
        let order = if homes[0].path.contains('.') { "" } else { " In TOML, it must stand above the first [table]." };
        format!("did you mean {}?{order}", paths.join(" or "))
    } else if same_word(written, "seed") {
        "a recipe has no seed: give one when you generate".to_owned()
    } else {
        format!("the keys here are {}", known.join(", "))
    };
    key.inside(Step::Name(written.into()), |key| key.invalid("unknown key").with_help(help))
}

/// A place in the recipe that has a key of some name.
struct Home<'s> {
    path: String,
    layout: Option<&'s str>,
}

/// Lists the keys with this name, or with this whole path, the shallowest first.
fn find_homes<'s>(written: &str, schema: &'s Value, path: &str, homes: &mut Vec<Home<'s>>) {
    for form in forms(schema) {
        for (name, inner) in keys(form) {
            let path = format!("{path}{name}");
            let is_match = same_word(name, written) || same_word(&path.replace('.', ""), &written.replace('.', ""));
            if is_match && homes.iter().all(|home| home.path != path) {
                homes.push(Home { path: path.clone(), layout: layout_kind(form) });
            }
            find_homes(written, inner, &format!("{path}."), homes);
            find_homes(written, &inner["items"], &format!("{path}[]."), homes);
        }
    }
    if path.is_empty() {
        homes.sort_by_key(|home| home.path.matches(['.', '[']).count());
    }
}

pub(super) fn unknown_word(written: &str, known: &[&str], key: &Key) -> Error {
    let guess = nearest(written, known).map(|near| format!("did you mean `{near}`? ")).unwrap_or_default();
    let the = if guess.is_empty() { "the" } else { "The" };
    key.invalid(format!("unknown value {:?}", shortened(written)))
        .with_help(format!("{guess}{the} choices are {}", known.join(", ")))
}

/// The known word that a slip of the hand could have turned into this one.
pub(crate) fn nearest<'a>(written: &str, known: &[&'a str]) -> Option<&'a str> {
    let written: String = letters(written).take(100).collect();
    let distance = |word: &str| {
        let word: String = letters(word).collect();
        let slips = strsim::osa_distance(&word, &written);
        let is_stem = word.len().min(written.len()) >= 4 && (word.starts_with(&written) || written.starts_with(&word));
        (is_stem || slips * 3 <= word.len().max(written.len())).then_some(slips)
    };
    known.iter().filter_map(|&word| Some((distance(word)?, word))).min().map(|(_, word)| word)
}

pub(super) fn wrong_type(given: &Value, schema: &Value, key: &Key) -> Error {
    let mut wanted: Vec<String> = forms(schema).iter().map(wanted).collect();
    wanted.dedup();
    let subject = if key.0.is_empty() { "a recipe " } else { "" };
    let error = key.invalid(format!("{subject}must be {}, not {}", wanted.join(" or "), describe(given)));
    let form = &forms(schema)[0];
    let help = match (form["type"].as_str(), given) {
        (Some("array"), Value::Object(_)) if form["items"]["type"] == "object" => {
            format!("in TOML, head each one with double brackets: [[{key}]]")
        }
        (Some("object"), Value::Array(_)) if key.0.len() == 1 => format!("in TOML, use single brackets: [{key}]"),
        (Some("array"), Value::String(name)) if form["items"]["type"] == "string" => {
            format!("write [{:?}]", shortened(name))
        }
        (Some("integer" | "number" | "boolean"), Value::String(text))
            if text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok() =>
        {
            "leave out the quotes".to_owned()
        }
        (Some("string"), Value::Number(_) | Value::Bool(_)) if form["const"].is_null() => "put it in quotes".to_owned(),
        (Some("object"), _) if key.0.len() == 1 && form["properties"]["count"].is_object() => {
            format!("did you mean `{key}.count`?")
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
