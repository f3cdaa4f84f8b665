//! The C interface's structs, as Rust. The header and the C# imports are then made from that.

use heck::ToSnakeCase;

use crate::model::{Field, Record, Type, enums, lists, records};
use crate::text::{NOTICE, comment, emit};

/// Programs that are already compiled rely on where each field lies, so these stay first, in this
/// order. Any other field follows them. Add the new ones here at each release.
const RELEASED: &[(&str, &str)] = &[
    ("Room", "role prefab name bounds anchor depth hidden dead_end on_main_path neighbours doors passages cells slots"),
    ("Door", "kind facing key bounds room passage"),
    ("Passage", "rooms doors tiles secret"),
    ("Entity", "kind key position blocks properties"),
    ("TerrainKind", "name symbol blocks"),
    ("DoorSlot", "cell side door"),
];

const IMPORTS: &str = "use std::ffi::c_char;
use std::ptr;

use delvegen::record::{self, Numbered};

use crate::dungeon::DelvegenDungeon;
use crate::error::{or_none, or_null};
use crate::arguments::{given, item};
use crate::store::Store;
use crate::table::Table;
use crate::values::*;
";

pub fn structs() -> String {
    let mut out = format!("// {NOTICE}\n\n{IMPORTS}");
    for kind in enums() {
        let name = kind.name;
        emit!(out, "\n/// {}\n#[repr(i32)]\n#[derive(Clone, Copy)]\npub enum Delvegen{name} {{", kind.doc);
        for (number, variant) in kind.variants.iter().enumerate() {
            emit!(out, "    /// {}\n    {} = {number},", variant.doc, variant.name);
        }
        let variants: Vec<String> = kind.variants.iter().map(|variant| format!("Self::{}", variant.name)).collect();
        emit!(out, "}}\n\nimpl From<delvegen::{name}> for Delvegen{name} {{");
        emit!(out, "    fn from(value: delvegen::{name}) -> Self {{");
        emit!(out, "        [{}][value.number()]\n    }}\n}}", variants.join(", "));
    }
    records().iter().for_each(|record| structure(record, &mut out));
    functions(&mut out);
    out
}

/// The name of the field that holds the length of a list which is a bare pointer.
pub fn count_name(field: &Field) -> Option<String> {
    match field.kind() {
        Type::Properties => Some("property_count".into()),
        Type::List(item) if !matches!(*item, Type::Id(_) | Type::Point) => {
            Some(format!("{}_count", field.name.trim_end_matches('s')))
        }
        _ => None,
    }
}

fn structure(record: &Record, out: &mut String) {
    let released = RELEASED.iter().find(|(name, _)| *name == record.name).map_or("", |(_, fields)| fields);
    let mut fields: Vec<&Field> = record.fields.iter().collect();
    fields.sort_by_key(|field| released.split(' ').position(|name| name == field.name).unwrap_or(usize::MAX));

    let name = record.name;
    emit!(out, "\n{}\n#[repr(C)]\npub struct Delvegen{name} {{", comment("/// ", &record.doc));
    for field in &fields {
        let absent = match field.kind() {
            Type::Option(inner) if matches!(*inner, Type::Number | Type::Id(_)) => " It is -1 if there is none.",
            Type::Option(_) => " It is null if there is none.",
            _ => "",
        };
        emit!(out, "{}", comment("    /// ", &(field.doc.clone() + absent)));
        emit!(out, "    pub {}: {},", field.name, held(&field.kind()));
        if let Some(count) = count_name(field) {
            emit!(out, "    /// The length of `{}`.\n    pub {count}: i32,", field.name);
        }
    }

    let values: Vec<String> =
        fields.iter().map(|field| value(&field.kind(), &format!("record.{}()", field.name))).collect();
    let store = if values.iter().any(|value| value.contains("store")) { "store" } else { "_" };
    emit!(out, "}}\n\nimpl Delvegen{name} {{");
    emit!(out, "    pub(crate) fn new(record: record::{name}<'_>, {store}: &mut Store) -> Self {{");
    for (field, value) in fields.iter().zip(&values) {
        if let Some(count) = count_name(field) {
            emit!(out, "        let ({}, {count}) = {value};", field.name);
        }
    }
    emit!(out, "        Self {{");
    for (field, value) in fields.iter().zip(&values) {
        match count_name(field) {
            Some(count) => emit!(out, "            {},\n            {count},", field.name),
            None => emit!(out, "            {}: {value},", field.name),
        }
    }
    emit!(out, "        }}\n    }}\n}}");
}

fn functions(out: &mut String) {
    emit!(out, "\n#[derive(Default)]\npub struct Tables {{");
    for list in lists() {
        emit!(out, "    {}: Table<Delvegen{}>,", list.name, list.record);
    }
    emit!(out, "}}");
    for list in lists() {
        let (name, record, one) = (list.name, list.record, list.record.to_snake_case());
        emit!(
            out,
            r#"
fn {name}(handle: &DelvegenDungeon) -> &[Delvegen{record}] {{
    handle.tables().{name}.get(|| record::{name}(&handle.dungeon), Delvegen{record}::new)
}}

/// The {one_in_words} with this index in `{name}`.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_{one}(dungeon: Option<&DelvegenDungeon>, id: i32) -> *const Delvegen{record} {{
    or_null(|| item("id", {name}(given("dungeon", dungeon)?), id).map(ptr::from_ref))
}}

/// The number of records in `{name}`, or -1 if the call fails.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_dungeon_{one}_count(dungeon: Option<&DelvegenDungeon>) -> i32 {{
    or_none(|| Ok(Some({name}(given("dungeon", dungeon)?).len() as u32)))
}}"#,
            one_in_words = one.replace('_', " "),
        );
    }
}

/// The Rust type of what C is given.
fn held(kind: &Type) -> String {
    match kind {
        Type::Flag => "u8".into(),
        Type::Number | Type::Id(_) => "i32".into(),
        Type::Text => "*const c_char".into(),
        Type::Point => "DelvegenPoint".into(),
        Type::Rect => "DelvegenRect".into(),
        Type::Properties => "*const DelvegenProperty".into(),
        Type::Enum(name) | Type::Record(name) => format!("Delvegen{name}"),
        Type::Option(inner) if matches!(**inner, Type::Number | Type::Id(_) | Type::Text) => held(inner),
        Type::List(item) if matches!(**item, Type::Id(_)) => "DelvegenIds".into(),
        Type::List(item) if **item == Type::Point => "DelvegenPoints".into(),
        Type::Option(inner) | Type::List(inner) => format!("*const {}", held(inner)),
    }
}

/// The Rust expression that turns `source` into what C is given, with its length if that is a field of its own.
fn value(kind: &Type, source: &str) -> String {
    let each = |item: &Type| match item {
        Type::Record(name) => format!("Delvegen{name}::new"),
        Type::Text => "|item, store| store.text(item)".into(),
        Type::Number => "|item, _| number(item)".into(),
        plain => format!("|item, _| {}::from(item)", held(plain)),
    };
    match kind {
        Type::Flag | Type::Point | Type::Rect | Type::Enum(_) => format!("{source}.into()"),
        Type::Number | Type::Id(_) => format!("number({source})"),
        Type::Text => format!("Text::keep({source}, store)"),
        Type::Properties => format!("store.each({source}, DelvegenProperty::new)"),
        Type::Record(name) => format!("Delvegen{name}::new({source}, store)"),
        Type::Option(inner) => match **inner {
            Type::Number | Type::Id(_) => format!("{source}.map_or(-1, number)"),
            Type::Text => format!("{source}.map_or(ptr::null(), |text| text.keep(store))"),
            _ => format!("store.each({source}, {}).0", each(inner)),
        },
        Type::List(item) => match **item {
            Type::Id(_) => format!("DelvegenIds::new({source}, store)"),
            Type::Point => format!("DelvegenPoints::new({source}, store)"),
            _ => format!("store.each({source}, {})", each(item)),
        },
    }
}
