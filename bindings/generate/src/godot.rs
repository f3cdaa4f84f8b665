//! The Godot extension's record classes.

use crate::model::{Record, Type, lists, records};
use crate::text::{NOTICE, comment, emit};

pub fn classes() -> String {
    let mut out = format!("// {NOTICE}\n");
    records().iter().for_each(|record| class(record, &mut out));

    emit!(
        out,
        "\n/// A dungeon's lists of records. Each is made on first use.\n#[derive(Default)]\npub struct Lists {{"
    );
    for list in lists() {
        emit!(out, "    {}: OnceLock<Array<Gd<Delvegen{}>>>,", list.name, list.record);
    }
    emit!(out, "}}\n\nimpl Lists {{");
    for list in lists() {
        emit!(out, "    pub fn {}(&self, dungeon: &Dungeon) -> Array<Gd<Delvegen{}>> {{", list.name, list.record);
        emit!(out, "        shared(&self.{0}, || record::{0}(dungeon).map(Delvegen{1}::of))", list.name, list.record);
        emit!(out, "    }}");
    }
    out + "}\n"
}

fn class(record: &Record, out: &mut String) {
    let name = record.name;
    emit!(out, "\n{}\n#[derive(GodotClass)]\n#[class(no_init, tool)]", comment("/// ", &record.doc));
    emit!(out, "pub struct Delvegen{name} {{");
    for field in &record.fields {
        let doc = field.doc_with_ids() + &note(&field.kind());
        emit!(out, "{}\n    #[var(no_set)]", comment("    /// ", &doc));
        emit!(out, "    {}: {},", field.name, form(&field.kind()).0);
    }
    emit!(out, "}}\n\nimpl Delvegen{name} {{\n    pub fn of(record: record::{name}<'_>) -> Gd<Self> {{");
    emit!(out, "        Gd::from_object(Self {{");
    for field in &record.fields {
        emit!(out, "            {}: {},", field.name, value(&field.kind(), &format!("record.{}()", field.name)));
    }
    emit!(out, "        }})\n    }}\n}}");
}

/// What a script must know about how Godot holds this type.
fn note(kind: &Type) -> String {
    match kind {
        Type::Enum(name) if name == "Direction" => " It is a step, such as `Vector2i.UP`.".into(),
        Type::Enum(name) => {
            let words = crate::model::enums().iter().find(|kind| kind.name == name).map(|kind| kind.quoted_words());
            format!(" It is one of {}.", words.unwrap_or_default().join(", "))
        }
        Type::Option(inner) => format!("{} It is {} if there is none.", note(inner), absent(inner).1),
        _ => String::new(),
    }
}

/// The type that Godot holds, and for a plain value the function in bindings/godot/src/records.rs that makes it.
fn form(kind: &Type) -> (String, String) {
    let (held, function) = match kind {
        Type::Flag => ("bool", ""),
        Type::Number | Type::Id(_) => ("i32", "number"),
        Type::Text => ("GString", "Text::text"),
        Type::Point => ("Vector2i", "vector"),
        Type::Rect => ("Rect2i", "rect"),
        Type::Properties => ("VarDictionary", "dictionary"),
        Type::Enum(name) if name == "Direction" => ("Vector2i", "step"),
        Type::Enum(_) => ("GString", "|word| word.name().text()"),
        Type::Record(name) => return (format!("Gd<Delvegen{name}>"), format!("Delvegen{name}::of")),
        Type::Option(inner) => match **inner {
            Type::Record(_) => return (format!("Option<{}>", form(inner).0), String::new()),
            _ => return form(inner),
        },
        Type::List(item) => match form(item).0.as_str() {
            "i32" => ("PackedInt32Array", ""),
            "GString" => ("PackedStringArray", ""),
            other => return (format!("Array<{other}>"), String::new()),
        },
    };
    (held.into(), function.into())
}

/// What stands for a value that is missing: as Rust, and in words.
fn absent(kind: &Type) -> (&'static str, &'static str) {
    match kind {
        Type::Number | Type::Id(_) => ("-1", "-1"),
        Type::Point => ("Vector2i::new(-1, -1)", "(-1, -1)"),
        Type::Enum(name) if name == "Direction" => ("Vector2i::ZERO", "zero"),
        Type::Record(_) => ("None", "null"),
        _ => ("Default::default()", "empty"),
    }
}

/// The Rust expression that turns `source` into what Godot holds.
fn value(kind: &Type, source: &str) -> String {
    match kind {
        Type::Flag => source.into(),
        Type::Enum(name) if name != "Direction" => format!("{source}.name().text()"),
        Type::Option(inner) => match (&**inner, absent(inner).0) {
            (Type::Record(_), _) => format!("{source}.map({})", form(inner).1),
            (_, "Default::default()") => format!("{source}.map({}).unwrap_or_default()", form(inner).1),
            (_, absent) => format!("{source}.map_or({absent}, {})", form(inner).1),
        },
        Type::List(item) => format!("{source}.into_iter().map({}).collect()", form(item).1),
        plain => format!("{}({source})", form(plain).1),
    }
}
