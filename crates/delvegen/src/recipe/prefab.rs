//! The `[[prefab]]` tables.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{LegendEntry, Properties, Span, schema};

/// A hand-made room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Prefab {
    /// The name that `prefabs` lists use. Left out, it is the file's name without its extension.
    #[schemars(transform = schema::name_or_nothing)]
    pub name: String,
    /// A text, Tiled or LDtk file, a folder of them or a pattern such as `rooms/*.tmx`, relative to the recipe.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// What is floor, wall and door in a Tiled or LDtk `file`.
    #[serde(skip_serializing_if = "super::is_default")]
    pub read: super::Reading,
    /// The room, a row a line: `#` is wall, `.` floor, `D` a place where a door may go, and a space is outside.
    pub map: String,
    /// What each other character of the map stands for.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(extend("propertyNames" = { "minLength": 1, "maxLength": 1 }))]
    pub legend: BTreeMap<char, LegendEntry>,
    /// How likely this prefab is beside the others of a list.
    #[schemars(transform = schema::weight)]
    pub weight: f64,
    /// Whether the room may be turned by quarters.
    pub rotate: bool,
    /// Whether the room may be mirrored.
    pub mirror: bool,
    /// Names that it shares with other prefabs. A `prefabs` list may name a tag, for all that have it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub tags: Vec<String>,
    /// The most rooms on one floor that are drawn from it, special rooms included. Left out, there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::some_rooms)]
    pub max: Option<u32>,
    /// The levels that may have it. Left out, all may.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::levels)]
    pub levels: Option<Span<u32>>,
    /// The depths of the rooms that may be drawn from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::some_rooms)]
    pub depth: Option<Span<u32>>,
    /// Whether it has floor that cannot be walked to, on purpose.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pockets: bool,
    /// The room's layers and objects. It is filled in when a Tiled or LDtk file is read.
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub art: Properties,
}

impl Prefab {
    /// Each name by which a `prefabs` list can have it.
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.tags)
    }
}

impl Default for Prefab {
    fn default() -> Self {
        Self {
            name: String::new(),
            file: None,
            read: super::Reading::default(),
            map: String::new(),
            legend: BTreeMap::new(),
            weight: 1.0,
            rotate: false,
            mirror: false,
            tags: Vec::new(),
            max: None,
            levels: None,
            depth: None,
            pockets: false,
            art: Properties::new(),
        }
    }
}
