//! The core's record definitions as data.
//!
//! The definitions are one file of macro calls. The core's macros turn them into methods, and the
//! macros here keep only their names, types and comments.

use heck::{ToSnakeCase, ToUpperCamelCase};

pub struct Enum {
    pub name: &'static str,
    pub doc: String,
    pub variants: Vec<Variant>,
}

pub struct Variant {
    pub name: &'static str,
    pub doc: String,
}

pub struct Record {
    pub name: &'static str,
    pub doc: String,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub name: &'static str,
    pub doc: String,
    /// How the saved file treats it, such as `saved` or `derived_if_any`.
    how: &'static str,
    /// Its Rust type, as it is written.
    written: &'static str,
}

/// One of a dungeon's lists of records.
pub struct List {
    pub name: &'static str,
    pub doc: String,
    pub record: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Flag,
    Number,
    Text,
    Point,
    Rect,
    Properties,
    /// An index into the dungeon's list of the record with this name.
    Id(String),
    Enum(String),
    Record(String),
    Option(Box<Type>),
    List(Box<Type>),
}

macro_rules! enums {
    ($($(#[doc = $doc:literal])* $name:ident { $($(#[doc = $variant_doc:literal])* $variant:ident,)* })*) => {
        pub fn enums() -> Vec<Enum> {
            vec![$(Enum {
                name: stringify!($name),
                doc: one_line(&[$($doc),*]),
                variants: vec![$(Variant { name: stringify!($variant), doc: one_line(&[$($variant_doc),*]) }),*],
            }),*]
        }
    };
}

macro_rules! records {
    ($($(#[doc = $doc:literal])* $name:ident($view:ident: $view_type:ty) {
        $($(#[doc = $field_doc:literal])* $how:ident $field:ident: $type:ty = $value:expr;)*
    })*) => {
        pub fn records() -> Vec<Record> {
            vec![$(Record {
                name: stringify!($name),
                doc: one_line(&[$($doc),*]),
                fields: vec![$(Field {
                    name: stringify!($field),
                    doc: one_line(&[$($field_doc),*]),
                    how: stringify!($how),
                    written: stringify!($type),
                }),*],
            }),*]
        }
    };
}

macro_rules! lists {
    ($($(#[doc = $doc:literal])* $name:ident($dungeon:ident): $record:ident = $views:expr;)*) => {
        pub fn lists() -> Vec<List> {
            vec![$(List { name: stringify!($name), doc: one_line(&[$($doc),*]), record: stringify!($record) }),*]
        }
    };
}

#[path = "../../../crates/delvegen/src/record/definitions.rs"]
mod definitions;
pub use self::definitions::{enums, lists, records};

fn one_line(lines: &[&str]) -> String {
    lines.concat().trim().to_owned()
}

impl Enum {
    /// Each variant's name in files, in quotes.
    pub fn quoted_words(&self) -> Vec<String> {
        self.variants.iter().map(|variant| format!("{:?}", variant.name.to_snake_case())).collect()
    }
}

impl Record {
    /// Whether a dungeon has a list of them. Any other record is a field of another, or the result of a call.
    pub fn is_listed(&self) -> bool {
        lists().iter().any(|list| list.record == self.name)
    }
}

impl List {
    /// The list that ids of this record are indices into.
    pub fn of(record: &str) -> Self {
        let list = lists().into_iter().find(|list| list.record == record);
        list.unwrap_or_else(|| panic!("{record}Id is used, but a dungeon has no list of {record}"))
    }

    /// Whether its records both hold ids and are referred to by id, so that they may point to each other.
    pub fn is_linked(&self) -> bool {
        let ids = |record: &Record| Vec::from_iter(record.fields.iter().filter_map(Field::refers_to));
        let records = records();
        records.iter().any(|record| record.name == self.record && !ids(record).is_empty())
            && records.iter().flat_map(ids).any(|name| name == self.record)
    }
}

impl Field {
    pub fn kind(&self) -> Type {
        Type::parse(&self.written.split_whitespace().collect::<String>())
    }

    /// The record whose ids it holds.
    fn refers_to(&self) -> Option<String> {
        match self.kind().innermost() {
            Type::Id(record) => Some(record.clone()),
            _ => None,
        }
    }

    pub fn is_in_file(&self) -> bool {
        self.how != "unsaved"
    }

    pub fn is_derived(&self) -> bool {
        self.how.starts_with("derived")
    }

    pub fn is_left_out_if_empty(&self) -> bool {
        self.how.ends_with("_if_any")
    }

    /// Its comment, for a language in which an id is a bare number.
    pub fn doc_with_ids(&self) -> String {
        match self.refers_to() {
            Some(record) => format!("{} By index into `{}`.", self.doc, List::of(&record).name),
            None => self.doc.clone(),
        }
    }

    /// Its name in C#, where a flag is `IsHidden`, unless its name is a verb such as `blocks` or `moved`.
    pub fn property_name(&self) -> String {
        let is_verb = self.name.ends_with('s') || self.name.ends_with("ed");
        let prefix = if self.kind() == Type::Flag && !is_verb { "Is" } else { "" };
        format!("{prefix}{}", self.name.to_upper_camel_case())
    }
}

impl Type {
    /// Reads a Rust type that has no spaces in it.
    fn parse(text: &str) -> Self {
        let inside = |outer: &str| text.strip_prefix(outer)?.strip_suffix('>').map(Self::parse).map(Box::new);
        if let Some(inner) = inside("Option<") {
            return Self::Option(inner);
        }
        if let Some(item) = inside("List<") {
            return Self::List(item);
        }
        match text.trim_end_matches("<'a>") {
            "bool" => Self::Flag,
            "i32" | "u32" => Self::Number,
            "&'astr" | "String" | "char" => Self::Text,
            "Point" => Self::Point,
            "Rect" => Self::Rect,
            "&'aProperties" => Self::Properties,
            name if enums().iter().any(|known| known.name == name) => Self::Enum(name.into()),
            name if records().iter().any(|known| known.name == name) => Self::Record(name.into()),
            name => match name.strip_suffix("Id") {
                Some(record) => Self::Id(record.into()),
                None => panic!("a field cannot have the type {text}: the top of definitions.rs lists the types"),
            },
        }
    }

    /// What is inside any options and lists.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Option(inner) | Self::List(inner) => inner.innermost(),
            plain => plain,
        }
    }
}
