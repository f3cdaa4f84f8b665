//! The Python package's dataclasses, and the Rust that fills them.

use crate::model::{Record, Type, enums, lists, records};
use crate::text::{NOTICE, emit};

const IMPORTS: &str = r#""""Rooms, doors and the rest as plain values. They refer to each other by id: an index into their list."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeAlias, cast

from . import _native
from ._geometry import HasBounds, Point, Rect
"#;

pub fn classes() -> String {
    let mut out = format!("# {NOTICE}\n{IMPORTS}\n__all__ = [\n");
    let mut public: Vec<&str> = records().iter().map(|record| record.name).collect();
    public.sort();
    public.iter().for_each(|name| emit!(out, "    {name:?},"));
    emit!(out, "]\n");
    for kind in enums() {
        // As the formatter would have it, on lines of up to 120 characters.
        let (start, words) = (format!("{}: TypeAlias = Literal[", kind.name), kind.quoted_words());
        let line = format!("{start}{}]", words.join(", "));
        emit!(out, "{}", if line.len() <= 120 { line } else { format!("{start}\n    {},\n]", words.join(",\n    ")) });
    }
    records().iter().for_each(|record| dataclass(record, &mut out));

    emit!(out, "\n\nclass RecordLists:\n    \"\"\"A dungeon's lists of records.\"\"\"\n\n    _core: _native.Dungeon");
    for list in lists() {
        let kind = format!("tuple[{}, ...]", list.record);
        emit!(out, "\n    @cached_property\n    def {}(self) -> {kind}:", list.name);
        emit!(out, "        \"\"\"{}\"\"\"", list.doc);
        emit!(out, "        return cast({kind:?}, self._core.records({:?}))", list.name);
    }
    out
}

fn dataclass(record: &Record, out: &mut String) {
    let base = if record.fields.iter().any(|field| field.name == "bounds") { "(HasBounds)" } else { "" };
    emit!(out, "\n\n@dataclass(frozen=True)\nclass {}{base}:\n    \"\"\"{}\"\"\"\n", record.name, record.doc);
    for field in &record.fields {
        // A dict has no hash.
        let default = if field.kind() == Type::Properties { " = field(hash=False)" } else { "" };
        emit!(out, "    {}: {}{default}\n    \"\"\"{}\"\"\"", field.name, name(&field.kind()), field.doc_with_ids());
    }
}

/// Calls of the macros in bindings/python/src/records.rs.
pub fn conversions() -> String {
    let mut out = format!("// {NOTICE}\n\n");
    for kind in enums() {
        emit!(out, "word!({});", kind.name);
    }
    for record in records() {
        let fields: Vec<&str> = record.fields.iter().map(|field| field.name).collect();
        emit!(out, "record!({}: {});", record.name, fields.join(", "));
    }
    let names: Vec<&str> = lists().iter().map(|list| list.name).collect();
    emit!(out, "lists!({});", names.join(", "));
    out
}

fn name(kind: &Type) -> String {
    match kind {
        Type::Flag => "bool".into(),
        Type::Number | Type::Id(_) => "int".into(),
        Type::Text => "str".into(),
        Type::Point => "Point".into(),
        Type::Rect => "Rect".into(),
        Type::Properties => "dict[str, Any]".into(),
        Type::Enum(name) | Type::Record(name) => name.clone(),
        Type::Option(inner) => format!("{} | None", name(inner)),
        Type::List(item) => format!("tuple[{}, ...]", name(item)),
    }
}
