//! LDtk's fields, as properties of Tiled's types.

use std::collections::BTreeMap;

use serde_json::Value;

use super::file::Field;
use crate::art::model::Property;

/// The object id of each entity of a level, by its `iid`.
pub(super) type Ids<'a> = BTreeMap<&'a str, u32>;

/// The fields that are set, in order of name.
pub(super) fn properties(fields: &[Field], ids: &Ids<'_>) -> Vec<Property> {
    let property =
        |field: &Field| Some(Property { name: field.identifier.clone(), ..typed(&field.kind, &field.value, ids)? });
    let mut all: Vec<_> = fields.iter().filter_map(property).collect();
    all.sort_by(|a, b| a.name.cmp(&b.name));
    all
}

fn typed(kind: &str, value: &Value, ids: &Ids<'_>) -> Option<Property> {
    let mut custom_type = "";
    let (tiled_kind, value) = match (kind, value) {
        (_, Value::Null) => return None,
        (_, Value::Array(items)) => {
            let inner = kind.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>')).unwrap_or(kind);
            ("list", items.iter().filter_map(|item| Some(typed(inner, item, ids)?.value)).collect())
        }
        ("EntityRef", _) => {
            let iid = value["entityIid"].as_str()?;
            // An entity of another level has no id here.
            ids.get(iid).map_or(("string", iid.into()), |&id| ("object", id.into()))
        }
        (_, Value::Object(members)) => {
            custom_type = kind;
            ("class", members.iter().filter(|(_, member)| !member.is_null()).map(|(k, v)| (k, v.clone())).collect())
        }
        ("Color", Value::String(colour)) => ("color", colour.to_lowercase().replacen('#', "#ff", 1).into()),
        ("FilePath", _) => ("file", value.clone()),
        ("Int", _) => ("int", value.clone()),
        (_, Value::Number(_)) => ("float", value.clone()),
        (_, Value::Bool(_)) => ("bool", value.clone()),
        (_, Value::String(_)) => {
            custom_type = kind.split_once("Enum.").map_or("", |(_, name)| name);
            ("string", value.clone())
        }
    };
    Some(Property { name: String::new(), kind: tiled_kind.into(), custom_type: custom_type.into(), value })
}
