//! The manual's tables of fields.

use crate::model::{Field, List, Type, enums, records};
use crate::text::{NOTICE, emit};

const INTRODUCTION: &str = "# Records

Rooms, doors and the rest have these fields in C, .NET, Godot, Python and JavaScript. The last column says which of them
[a saved file](dungeon-format.md) has too. A *derived* field is there for your game, and is worked out again when the file is loaded.
One marked *if any* is left out of the file, and of JavaScript's record, when it is empty.

| | A point | A box | An id | A choice of words | None |
|---|---|---|---|---|---|
| File, JavaScript | `[x, y]` | `{ x, y, width, height }` | An index | Text | `null` |
| Python | `Point` | `Rect` | An index | Text | `None` |
| Godot | `Vector2i` | `Rect2i` | An index | Text; a direction is a step | -1, empty or `null` |
| C | `DelvegenPoint` | `DelvegenRect` | An index | An enum | -1 or null |
| .NET | `TilePoint` | `TileRect` | The record itself | An enum | `null` |

In .NET, `on_main_path` is `IsOnMainPath`, `blocks` is `Blocks`, and so on.
";

pub fn page() -> String {
    let mut out = format!("{INTRODUCTION}\n<!-- {NOTICE} -->\n");
    for record in records() {
        emit!(out, "\n## {}\n\n{}\n\n| Field | Type | Holds | In a file |\n|---|---|---|---|", record.name, record.doc);
        for field in &record.fields {
            emit!(out, "| `{}` | {} | {} | {} |", field.name, name(&field.kind()), field.doc, in_file(field));
        }
    }
    out
}

fn in_file(field: &Field) -> String {
    let how = match (field.is_in_file(), field.is_derived()) {
        (false, _) => "no",
        (true, false) => "yes",
        (true, true) => "derived",
    };
    format!("{how}{}", if field.is_left_out_if_empty() { ", if any" } else { "" })
}

fn name(kind: &Type) -> String {
    match kind {
        Type::Flag => "true or false".into(),
        Type::Number => "number".into(),
        Type::Text => "text".into(),
        Type::Point => "point".into(),
        Type::Rect => "box".into(),
        Type::Properties => "table".into(),
        Type::Id(record) => format!("id in `{}`", List::of(record).name),
        Type::Enum(name) => {
            let words = enums().iter().find(|kind| kind.name == name).map(|kind| kind.quoted_words());
            words.unwrap_or_default().join(", ").replace('"', "`")
        }
        Type::Record(name) => format!("[{name}](#{})", name.to_lowercase()),
        Type::Option(inner) => format!("{}, or none", name(inner)),
        Type::List(item) => format!("list of {}", name(item)),
    }
}
