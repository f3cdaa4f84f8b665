//! The .NET library's records, which copy the C interface's structs and turn ids into objects.

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};

use crate::c::count_name;
use crate::model::{List, Record, Type, enums, lists, records};
use crate::text::{NOTICE, comment, emit};

const IMPORTS: &str = "#nullable enable
using System.Collections.Generic;
using Delvegen.Interop;
using static Delvegen.Interop.Imports;
";

pub fn classes() -> String {
    let mut out = format!("// {NOTICE}\n{IMPORTS}\nnamespace Delvegen\n{{\n");
    for kind in enums() {
        emit!(out, "{}\n    public enum {}\n    {{", summary(4, &kind.doc), kind.name);
        for variant in &kind.variants {
            emit!(out, "{}\n        {1} = (int)Delvegen{2}.{1},", summary(8, &variant.doc), variant.name, kind.name);
        }
        emit!(out, "    }}\n");
    }
    records().iter().for_each(|record| class(record, &mut out));
    linked_lists(&mut out);
    dungeon_lists(&mut out);
    out + "}\n"
}

/// A listed record is a class that is filled in after it is made, since others may already point to it.
fn class(record: &Record, out: &mut String) {
    let name = record.name;
    emit!(out, "{}", summary(4, &record.doc));
    if record.is_listed() {
        emit!(out, "    public sealed unsafe partial class {name}\n    {{\n        internal {name}() {{ }}\n");
        emit!(out, "        internal {name} Read(Delvegen{name}* source, Linked linked)\n        {{");
    } else {
        emit!(out, "    public readonly unsafe partial struct {name}\n    {{");
        emit!(out, "        internal {name}(Delvegen{name}* source, Linked linked)\n        {{");
    }
    for field in &record.fields {
        let count = count_name(field).map(|count| format!("source->{count}")).unwrap_or_default();
        let value = value(&field.kind(), &format!("source->@{}", field.name), &count);
        emit!(out, "            {} = {value};", field.property_name());
    }
    emit!(out, "{}        }}", if record.is_listed() { "            return this;\n" } else { "" });
    for field in &record.fields {
        let kind = field.kind();
        let access = match kind {
            _ if !record.is_listed() => "{ get; }",
            Type::Text | Type::Properties | Type::Id(_) | Type::List(_) => "{ get; private set; } = null!;",
            _ => "{ get; private set; }",
        };
        emit!(out, "\n{}", summary(8, &field.doc));
        emit!(out, "        public {} {} {access}", held(&kind), field.property_name());
    }
    emit!(out, "    }}\n");
}

fn linked_lists(out: &mut String) {
    let linked: Vec<List> = lists().into_iter().filter(List::is_linked).collect();
    emit!(out, "{}", summary(4, "The records that point to each other. They are copied out together."));
    emit!(out, "    internal sealed unsafe class Linked\n    {{\n        public readonly Dungeon Owner;");
    for list in &linked {
        emit!(out, "        public readonly {}[] {};", list.record, list.name.to_upper_camel_case());
    }
    emit!(out, "\n        public Linked(Dungeon owner, DelvegenDungeon* dungeon)\n        {{");
    emit!(out, "            Owner = owner;");
    for list in &linked {
        let (all, one) = (list.name.to_upper_camel_case(), list.record.to_snake_case());
        emit!(
            out,
            "            {all} = Records.List(delvegen_dungeon_{one}_count(dungeon), _ => new {}());",
            list.record
        );
    }
    for list in &linked {
        let (all, one) = (list.name.to_upper_camel_case(), list.record.to_snake_case());
        emit!(out, "            for (int id = 0; id < {all}.Length; id++)");
        emit!(out, "                {all}[id].Read(delvegen_dungeon_{one}(dungeon, id), this);");
    }
    emit!(out, "        }}\n    }}\n");
}

fn dungeon_lists(out: &mut String) {
    emit!(out, "    public sealed unsafe partial class Dungeon\n    {{");
    for list in lists().iter().filter(|list| !list.is_linked()) {
        emit!(out, "        {}[]? {};", list.record, list.name.to_lower_camel_case());
    }
    for list in lists() {
        let (all, record) = (list.name.to_upper_camel_case(), list.record);
        emit!(out, "\n{}", summary(8, &list.doc));
        if list.is_linked() {
            emit!(out, "        public IReadOnlyList<{record}> {all} => Linked.{all};");
            continue;
        }
        let (kept, one) = (list.name.to_lower_camel_case(), record.to_snake_case());
        emit!(out, "        public IReadOnlyList<{record}> {all} => Once(ref {kept}, (self, dungeon) => Records.List(");
        emit!(out, "            delvegen_dungeon_{one}_count(dungeon),");
        emit!(out, "            id => new {record}().Read(delvegen_dungeon_{one}(dungeon, id), self.Linked)));");
    }
    emit!(out, "    }}");
}

fn summary(indent: usize, doc: &str) -> String {
    let doc = doc.replace('&', "&amp;").replace('<', "&lt;").replace('`', "\"");
    comment(&format!("{:indent$}/// ", ""), &format!("<summary>{doc}</summary>"))
}

fn held(kind: &Type) -> String {
    match kind {
        Type::Flag => "bool".into(),
        Type::Number => "int".into(),
        Type::Text => "string".into(),
        Type::Point => "TilePoint".into(),
        Type::Rect => "TileRect".into(),
        Type::Properties => "IReadOnlyDictionary<string, object>".into(),
        Type::Id(name) | Type::Enum(name) | Type::Record(name) => name.clone(),
        Type::Option(inner) => format!("{}?", held(inner)),
        Type::List(item) => format!("IReadOnlyList<{}>", held(item)),
    }
}

/// The C# expression that copies the C value `source`. `count` is the length of a list that is a bare pointer.
fn value(kind: &Type, source: &str, count: &str) -> String {
    let all = |record: &str| {
        let list = List::of(record);
        format!("linked.{}{}", if list.is_linked() { "" } else { "Owner." }, list.name.to_upper_camel_case())
    };
    match kind {
        Type::Flag => format!("{source} != 0"),
        Type::Number => source.into(),
        Type::Text => format!("Native.Text({source})"),
        Type::Point | Type::Rect => format!("new {}({source})", held(kind)),
        Type::Properties => format!("Records.Properties({source}, {count})"),
        Type::Id(record) => format!("{}[{source}]", all(record)),
        Type::Enum(name) => format!("({name}){source}"),
        Type::Record(name) => format!("new {name}(&{source}, linked)"),
        Type::Option(inner) => match **inner {
            Type::Text => format!("Native.TextOrNull({source})"),
            Type::Number | Type::Id(_) => format!("{source} < 0 ? null : {}", value(inner, source, "")),
            _ => format!("{source} == null ? null : {}", value(inner, &format!("{source}[0]"), "")),
        },
        Type::List(item) => match &**item {
            Type::Id(record) => format!("Records.Pick({}, {source})", all(record)),
            Type::Point => format!("Records.Points({source})"),
            other => format!("Records.List({count}, i => {})", value(other, &format!("{source}[i]"), "")),
        },
    }
}
