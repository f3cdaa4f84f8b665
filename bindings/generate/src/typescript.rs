//! The npm package's types, and the getters of a dungeon's lists.

use heck::ToLowerCamelCase;

use crate::model::{Type, enums, lists, records};
use crate::text::{NOTICE, emit};

pub fn types() -> String {
    let mut out = format!("// {NOTICE}\n\nimport type {{ Point, Rect }} from \"./geometry.js\";\n");
    for kind in enums() {
        emit!(out, "\n/** {} */\nexport type {} = {};", kind.doc, kind.name, kind.quoted_words().join(" | "));
    }
    for record in records() {
        emit!(out, "\n/** {} */\nexport interface {} {{", record.doc, record.name);
        for field in &record.fields {
            let optional = if field.is_left_out_if_empty() { "?" } else { "" };
            emit!(out, "  /** {} */\n  {}{optional}: {};", field.doc_with_ids(), field.name, name(&field.kind()));
        }
        emit!(out, "}}");
        let in_file = record.fields.iter().filter(|field| field.is_in_file());
        let in_file: Vec<String> = in_file.map(|field| format!("{:?}", field.name)).collect();
        if record.is_listed() && !in_file.is_empty() {
            emit!(out, "\n/** The fields that a saved file has. */");
            emit!(out, "export type Saved{0} = Pick<{0}, {1}>;", record.name, in_file.join(" | "));
        }
    }
    out
}

pub fn list_getters() -> String {
    let mut out = format!("// {NOTICE}\n\nimport type * as Records from \"./records.g.js\";\n\n");
    emit!(out, "/** A dungeon's lists of records. */\nexport abstract class RecordLists {{");
    for list in lists() {
        emit!(out, "  #{}: Records.{}[] | undefined;", list.name.to_lower_camel_case(), list.record);
    }
    emit!(out, "\n  protected abstract readList(name: string): unknown;");
    for list in lists() {
        let (getter, record) = (list.name.to_lower_camel_case(), list.record);
        emit!(out, "\n  /** {} */\n  get {getter}(): readonly Records.{record}[] {{", list.doc);
        emit!(out, "    return (this.#{getter} ??= this.readList({:?}) as Records.{record}[]);\n  }}", list.name);
    }
    out + "}\n"
}

fn name(kind: &Type) -> String {
    match kind {
        Type::Flag => "boolean".into(),
        Type::Number | Type::Id(_) => "number".into(),
        Type::Text => "string".into(),
        Type::Point => "Point".into(),
        Type::Rect => "Rect".into(),
        Type::Properties => "Record<string, unknown>".into(),
        Type::Enum(name) | Type::Record(name) => name.clone(),
        Type::Option(inner) => format!("{} | null", name(inner)),
        Type::List(item) if matches!(**item, Type::Option(_)) => format!("({})[]", name(item)),
        Type::List(item) => format!("{}[]", name(item)),
    }
}
