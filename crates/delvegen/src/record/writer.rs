//! Serializes a record: by itself as the saved file has it, and inside [`Whole`] with every field.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::List;
use crate::recipe::Properties;

pub(super) trait Record {
    /// Gives each field to the method of `writer` that its definition names.
    fn write<M: SerializeMap>(&self, writer: &mut Writer<M>) -> Result<(), M::Error>;
}

pub(super) struct Whole<R>(pub R);

impl<R: Record> Serialize for Whole<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Writer::serialize(&self.0, true, serializer)
    }
}

/// Each method takes its value as a function, so that a field which is left out costs nothing.
pub(super) struct Writer<M> {
    map: M,
    is_whole: bool,
}

impl<M: SerializeMap> Writer<M> {
    pub fn serialize<S>(record: &impl Record, is_whole: bool, serializer: S) -> Result<M::Ok, M::Error>
    where
        S: Serializer<SerializeMap = M, Error = M::Error>,
    {
        let mut writer = Self { map: serializer.serialize_map(None)?, is_whole };
        record.write(&mut writer)?;
        writer.map.end()
    }

    /// A field that the file holds, and that loading reads back.
    pub fn saved<T: Serialize>(&mut self, name: &str, value: impl FnOnce() -> T) -> Result<(), M::Error> {
        self.map.serialize_entry(name, &value())
    }

    /// A field that the file holds for games to read. Loading works it out again.
    pub fn derived<T: Serialize>(&mut self, name: &str, value: impl FnOnce() -> T) -> Result<(), M::Error> {
        self.saved(name, value)
    }

    /// A field that only the bindings have.
    pub fn unsaved<T: Serialize>(&mut self, name: &str, value: impl FnOnce() -> T) -> Result<(), M::Error> {
        if self.is_whole { self.saved(name, value) } else { Ok(()) }
    }

    /// As [`saved`](Self::saved), but left out when it is empty.
    pub fn saved_if_any<T: Collection>(&mut self, name: &str, value: impl FnOnce() -> T) -> Result<(), M::Error> {
        let value = value();
        if value.has_any() { self.map.serialize_entry(name, &value) } else { Ok(()) }
    }

    /// As [`derived`](Self::derived), but left out when it is empty.
    pub fn derived_if_any<T: Collection>(&mut self, name: &str, value: impl FnOnce() -> T) -> Result<(), M::Error> {
        self.saved_if_any(name, value)
    }
}

pub(super) trait Collection: Serialize {
    fn has_any(&self) -> bool;
}

impl<T: Serialize> Collection for List<T> {
    fn has_any(&self) -> bool {
        !self.is_empty()
    }
}

impl Collection for &Properties {
    fn has_any(&self) -> bool {
        !self.is_empty()
    }
}
