//! Properties as LDtk's fields, which are declared first and have one type each.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Identifiers, Ids, TILESET_UID};
use crate::editors::level::{Properties, Type};

/// The editor saves a Float as thousandths in a 32-bit integer.
const LARGEST_FLOAT: f64 = i32::MAX as f64 / 1000.0;

/// The fields of a level, or of one kind of entity.
pub struct Fields {
    fields: Vec<Field>,
    identifiers: Identifiers,
}

struct Field {
    name: String,
    identifier: String,
    uid: u32,
    kind: Type,
    is_multiline: bool,
}

impl Fields {
    /// Fields that can hold the properties of each of `owners`.
    pub fn new<'a>(owners: impl IntoIterator<Item = &'a Properties<'a>>, ids: &mut Ids) -> Self {
        let (mut columns, mut places) = (Vec::<(&str, Vec<&Value>)>::new(), BTreeMap::new());
        for (name, value) in owners.into_iter().flatten() {
            let place = *places.entry(name).or_insert_with(|| {
                columns.push((name, Vec::new()));
                columns.len() - 1
            });
            columns[place].1.push(value);
        }
        let mut identifiers = Identifiers::default();
        let field = |(name, values): (&str, Vec<&Value>)| {
            let (identifier, kind) = (identifiers.unique(name, "field"), common_type(&values));
            let is_multiline = kind == Type::Text && needs_multiline(&values);
            Field { name: name.into(), identifier, uid: ids.uid(), kind, is_multiline }
        };
        Self { fields: columns.into_iter().map(field).collect(), identifiers }
    }

    /// One more field, with a name that none of these has.
    pub fn picture(&mut self, ids: &mut Ids) -> PictureField {
        PictureField { identifier: self.identifiers.unique("picture", "field"), uid: ids.uid() }
    }

    pub fn definitions(&self) -> impl Iterator<Item = Value> {
        self.fields.iter().map(Field::definition)
    }

    pub fn instances(&self, properties: &Properties<'_>) -> impl Iterator<Item = Value> {
        let values: BTreeMap<&str, &Value> = properties.iter().map(|(name, value)| (&**name, value)).collect();
        self.fields.iter().map(move |field| field.instance(values.get(&*field.name).copied()))
    }
}

/// The narrowest type in which the editor keeps all of `values`.
fn common_type(values: &[&Value]) -> Type {
    let types = || values.iter().map(|value| Type::of(value));
    let is_too_large = |value: &&Value| value.as_f64().is_some_and(|number| number.abs() > LARGEST_FLOAT);
    match types().max().unwrap_or(Type::Text) {
        widest if widest != Type::Bool && types().any(|kind| kind == Type::Bool) => Type::Text,
        Type::Float if values.iter().any(is_too_large) => Type::Text,
        widest => widest,
    }
}

/// The editor escapes all text when it saves, but unescapes only multiline text when it loads, so any other field
/// doubles its backslashes each time. Multiline text cannot hold a backslash before an `n`: that becomes a line break.
fn needs_multiline(values: &[&Value]) -> bool {
    let has = |part| values.iter().any(|value| Type::Text.cast(value).as_str().is_some_and(|text| text.contains(part)));
    has("\n") || has(r"\") && !has(r"\n")
}

/// What all definitions have, with `own` laid over it.
fn definition(own: Value) -> Value {
    let mut definition = json!({
        "doc": null, "isArray": false, "canBeNull": true, "defaultOverride": null, "editorDisplayPos": "Above",
        "editorDisplayScale": 1, "editorLinkStyle": "StraightArrow", "editorAlwaysShow": false,
        "editorShowInWorld": true, "editorCutLongValues": true, "useForSmartColor": false,
        "exportToToc": false, "searchable": false, "symmetricalRef": false, "autoChainRef": true,
        "allowOutOfLevelRef": true, "allowedRefs": "OnlySame", "allowedRefTags": [],
    });
    own.as_object().into_iter().flatten().for_each(|(key, value)| definition[key] = value.clone());
    definition
}

impl Field {
    fn type_name(&self) -> &'static str {
        ["Bool", "Int", "Float", "String"][self.kind as usize]
    }

    fn definition(&self) -> Value {
        let editor_type = if self.is_multiline { "Text" } else { self.type_name() };
        let is_label = ["role", "key"].contains(&self.name.as_str());
        definition(json!({
            "identifier": self.identifier, "uid": self.uid, "doc": (self.identifier != self.name).then_some(&self.name),
            "__type": self.type_name(), "type": format!("F_{editor_type}"), "canBeNull": self.kind != Type::Bool,
            "editorDisplayMode": if is_label { "ValueOnly" } else { "Hidden" }, "searchable": is_label,
        }))
    }

    fn instance(&self, value: Option<&Value>) -> Value {
        let value = value.map(|value| self.kind.cast(value));
        let for_editor = value.iter().map(|value| {
            let escaped =
                value.as_str().filter(|_| self.is_multiline).map(|it| it.replace('\\', r"\\").replace('\n', r"\n"));
            json!({ "id": format!("V_{}", self.type_name()), "params": [escaped.map_or(value.clone(), Value::from)] })
        });
        let for_editor: Value = for_editor.collect();
        json!({
            "__identifier": self.identifier, "__type": self.type_name(), "__tile": null, "defUid": self.uid,
            "__value": value.or((self.kind == Type::Bool).then_some(false.into())), "realEditorValues": for_editor,
        })
    }
}

/// An entity's own picture. The editor ignores `__tile`, and without this it draws a whole kind alike.
pub struct PictureField {
    identifier: String,
    uid: u32,
}

impl PictureField {
    pub fn definition(&self) -> Value {
        definition(json!({
            "identifier": self.identifier, "uid": self.uid, "__type": "Tile", "type": "F_Tile",
            "tilesetUid": TILESET_UID, "editorDisplayMode": "EntityTile",
        }))
    }

    /// `picture` is a rectangle of the tileset.
    pub fn instance(&self, picture: Option<Value>) -> Value {
        let for_editor = picture.iter().map(|picture| {
            let numbers = ["x", "y", "w", "h"].map(|key| picture[key].to_string());
            json!({ "id": "V_String", "params": [numbers.join(",")] })
        });
        json!({
            "__identifier": self.identifier, "__type": "Tile", "__tile": picture, "defUid": self.uid,
            "__value": picture, "realEditorValues": Value::from_iter(for_editor),
        })
    }
}
