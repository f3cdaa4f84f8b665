//! Properties as LDtk's fields, which are declared first and have one type each.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Identifiers, Ids};
use crate::editors::level::{Properties, Type};

/// The fields of a level, or of one kind of entity.
pub struct Fields(Vec<Field>);

struct Field {
    name: String,
    identifier: String,
    uid: u32,
    kind: Type,
    has_lines: bool,
}

impl Fields {
    /// Fields that can hold the properties of each of `owners`.
    pub fn new<'a>(owners: impl IntoIterator<Item = &'a Properties<'a>>, ids: &mut Ids) -> Self {
        let (mut fields, mut places, mut identifiers) = (Vec::new(), BTreeMap::new(), Identifiers::default());
        for (name, value) in owners.into_iter().flatten() {
            let kind = Type::of(value);
            let place = *places.entry(name).or_insert_with(|| {
                let identifier = identifiers.unique(name, "field");
                fields.push(Field { name: name.to_string(), identifier, uid: ids.uid(), kind, has_lines: false });
                fields.len() - 1
            });
            let field = &mut fields[place];
            let is_mixed = (field.kind == Type::Bool) != (kind == Type::Bool);
            field.kind = if is_mixed { Type::Text } else { field.kind.max(kind) };
            field.has_lines |= value.as_str().is_some_and(|text| text.contains('\n'));
        }
        Self(fields)
    }

    pub fn definitions(&self) -> Value {
        self.0.iter().map(Field::definition).collect()
    }

    pub fn instances(&self, properties: &Properties<'_>) -> Value {
        let values: BTreeMap<&str, &Value> = properties.iter().map(|(name, value)| (&**name, value)).collect();
        self.0.iter().map(|field| field.instance(values.get(&*field.name).copied())).collect()
    }
}

impl Field {
    fn type_name(&self) -> &'static str {
        ["Bool", "Int", "Float", "String"][self.kind as usize]
    }

    fn definition(&self) -> Value {
        let editor_type = if self.has_lines { "Text" } else { self.type_name() };
        let is_label = ["role", "key"].contains(&self.name.as_str());
        json!({
            "identifier": self.identifier, "uid": self.uid, "doc": (self.identifier != self.name).then_some(&self.name),
            "__type": self.type_name(), "type": format!("F_{editor_type}"),
            "isArray": false, "canBeNull": self.kind != Type::Bool, "defaultOverride": null,
            "editorDisplayMode": if is_label { "ValueOnly" } else { "Hidden" }, "editorDisplayPos": "Above",
            "editorDisplayScale": 1, "editorLinkStyle": "StraightArrow", "editorAlwaysShow": false,
            "editorShowInWorld": true, "editorCutLongValues": true, "useForSmartColor": false,
            "exportToToc": false, "searchable": is_label, "symmetricalRef": false, "autoChainRef": true,
            "allowOutOfLevelRef": true, "allowedRefs": "OnlySame", "allowedRefTags": [],
        })
    }

    fn instance(&self, value: Option<&Value>) -> Value {
        let value = value.map(|value| self.kind.cast(value));
        let for_editor = value.iter().map(|value| {
            // The editor unescapes text of several lines once more after reading the JSON.
            let escaped =
                value.as_str().filter(|_| self.has_lines).map(|it| it.replace('\\', r"\\").replace('\n', r"\n"));
            json!({ "id": format!("V_{}", self.type_name()), "params": [escaped.map_or(value.clone(), Value::from)] })
        });
        let for_editor: Value = for_editor.collect();
        json!({
            "__identifier": self.identifier, "__type": self.type_name(), "__tile": null, "defUid": self.uid,
            "__value": value.or((self.kind == Type::Bool).then_some(false.into())), "realEditorValues": for_editor,
        })
    }
}
