//! Rooms, doors and the rest as plain fields, for the saved file and the bindings.
//!
//! `definitions.rs` lists the fields, and the macros here give each record a method for each of
//! its fields. Rust programs use [`crate::Room`] and its like; this module may change in any release.

mod writer;

pub use self::definitions::*;
use self::writer::{Record, Whole, Writer};
use crate::recipe::Properties;
use crate::{Direction, DoorKind, Dungeon, Found, KeyKind, Outcome, Point, Rect, Way};

/// A field that is a list. Most are short enough to need no allocation.
pub type List<T> = smallvec::SmallVec<[T; 4]>;

// Each name tells the bindings which list the id is an index into.
type RoomId = u32;
type DoorId = u32;
type PassageId = u32;
type WarpId = u32;
type EntityId = u32;

/// An enum whose variants the bindings number in the order of `definitions.rs`.
pub trait Numbered {
    /// The variant's number, from 0.
    fn number(self) -> usize;
}

macro_rules! enums {
    ($($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* })*) => {$(
        impl Numbered for $name {
            fn number(self) -> usize {
                enum Order { $($variant,)* }
                match self { $(Self::$variant => Order::$variant as usize,)* }
            }
        }
    )*};
}

macro_rules! records {
    ($($(#[$doc:meta])* $name:ident($view:ident: $view_type:ty) {
        $($(#[$field_doc:meta])* $how:ident $field:ident: $type:ty = $value:expr;)*
    })*) => {$(
        $(#[$doc])*
        pub struct $name<'a>(pub $view_type);

        impl<'a> $name<'a> {$(
            $(#[$field_doc])*
            #[inline]
            pub fn $field(&self) -> $type {
                let $view = &self.0;
                $value
            }
        )*}

        impl Record for $name<'_> {
            fn write<M: serde::ser::SerializeMap>(&self, writer: &mut Writer<M>) -> Result<(), M::Error> {
                $(writer.$how(stringify!($field), || self.$field())?;)*
                Ok(())
            }
        }

        impl serde::Serialize for $name<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Writer::serialize(self, false, serializer)
            }
        }
    )*};
}

macro_rules! lists {
    ($($(#[$doc:meta])* $name:ident($dungeon:ident): $record:ident = $views:expr;)*) => {
        $(
            $(#[$doc])*
            pub fn $name($dungeon: &Dungeon) -> impl ExactSizeIterator<Item = $record<'_>> {
                $views.into_iter().map($record)
            }
        )*

        /// The list of this name as JSON, with the fields that a file leaves out too.
        pub fn list_to_json(dungeon: &Dungeon, name: &str) -> Option<String> {
            match name {
                $(stringify!($name) => serde_json::to_string(&Vec::from_iter($name(dungeon).map(Whole))).ok(),)*
                _ => None,
            }
        }
    };
}

/// A step as JSON, with all its fields.
pub fn step_to_json(step: crate::Step<'_>) -> String {
    serde_json::to_string(&Whole(Step(step))).expect("a step has only text and numbers")
}

// After the macros, so that it can use them.
mod definitions;
