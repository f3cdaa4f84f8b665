//! The `[decor]` table, with its purposes and patterns.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{LegendEntry, Span, is_default, limits, schema};

/// What generated rooms are for, and how that furnishes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Decor {
    /// The purposes that rooms are given, by name or by tag. The built-in tags are `keep`, `crypt` and `cave`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub purposes: Vec<String>,
    /// Other purposes for the rooms of a role, or for a graph's room by its name. An empty list leaves them bare.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(transform = schema::names)]
    pub rooms: BTreeMap<String, Vec<String>>,
    /// The largest share of a room's floor that furniture may stand on.
    #[schemars(transform = schema::share)]
    pub density: f64,
    /// Purposes of your own. One takes the place of a built-in purpose with its name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::DECOR_TABLES))]
    pub purpose: Vec<Purpose>,
    /// Patterns of your own. One takes the place of a built-in pattern with its name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::DECOR_TABLES))]
    pub pattern: Vec<DecorPattern>,
}

impl Default for Decor {
    fn default() -> Self {
        Self { purposes: Vec::new(), rooms: BTreeMap::new(), density: 0.4, purpose: Vec::new(), pattern: Vec::new() }
    }
}

impl Decor {
    /// The property of each piece of furniture that holds the name of its pattern.
    pub const PROPERTY: &'static str = "decor";

    /// Every name in a list of purposes.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &String> {
        self.purposes.iter().chain(self.rooms.values().flatten())
    }
}

/// What a room is for, such as a library or a bone pit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Purpose {
    /// What its rooms report. A graph's room or a role of this name takes it unasked.
    #[schemars(transform = schema::name_or_nothing)]
    pub name: String,
    /// Names that it shares with other purposes. A list of purposes may name a tag, for all that have it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub tags: Vec<String>,
    /// How likely it is beside the others that suit a room.
    #[schemars(transform = schema::weight)]
    pub weight: f64,
    /// The tiles of floor in a room that it suits. Left out, it suits any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_AREA, 9, 300))]
    pub area: Option<Span<u32>>,
    /// The roles that it is for. Left out, it is for ordinary rooms, and for those whose role no purpose is for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub roles: Vec<String>,
    /// The themes of the rooms that it suits. Left out, it suits any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub themes: Vec<String>,
    /// The levels that have it. Left out, all do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::levels)]
    pub levels: Option<Span<u32>>,
    /// The terrain that lies wherever the room has no other, such as `floorboards`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub floor: Option<String>,
    /// The names of `[[terrain]]` tables that are not laid in its rooms.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub keep_out: Vec<String>,
    /// Its patterns, in the order that they are placed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::DECOR_STEPS))]
    pub steps: Vec<DecorStep>,
}

impl Default for Purpose {
    fn default() -> Self {
        Self {
            name: String::new(),
            tags: Vec::new(),
            weight: 1.0,
            area: None,
            roles: Vec::new(),
            themes: Vec::new(),
            levels: None,
            floor: None,
            keep_out: Vec::new(),
            steps: Vec::new(),
        }
    }
}

impl Purpose {
    /// Each name by which a list can have it.
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.tags)
    }
}

/// How a purpose uses one pattern. With neither `count` nor `density`, there are as many copies as fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DecorStep {
    /// The pattern's name.
    #[schemars(transform = schema::name_or_nothing)]
    pub pattern: String,
    /// Which of the places that it matches come first.
    #[serde(skip_serializing_if = "is_default")]
    pub place: Arrangement,
    /// The most copies.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::SPAWN_COUNT, 0, 8))]
    pub count: Option<Span<u32>>,
    /// The share of the room's floor at which it stops.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::share)]
    pub density: Option<f64>,
    /// The mirror images that follow each copy, where they fit.
    #[serde(skip_serializing_if = "is_default")]
    pub symmetry: Symmetry,
    /// The fewest tiles between two copies.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(transform = schema::within(limits::DECOR_GAP, 0, 4))]
    pub gap: u32,
    /// Whether the rows of the pattern's map must run along the room's longer side.
    #[serde(skip_serializing_if = "is_default")]
    pub lengthwise: bool,
    /// Whether it is only for rooms where the step before it, and any that it fell back from, placed nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub fallback: bool,
}

/// Where the copies of a pattern go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Arrangement {
    /// At random.
    #[default]
    Anywhere,
    /// Nearest the middle of the room.
    #[serde(alias = "center")]
    #[schemars(extend("x-alias" = "center"))]
    Centre,
    /// On the line down the middle of the room's length.
    Axis,
    /// Evenly spaced, along a wall or across the floor.
    Rows,
    /// In a few patches.
    Clumps,
}

/// The mirror images of a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Symmetry {
    /// It has none.
    #[default]
    None,
    /// One, across the line down the middle of the room's length.
    Mirror,
    /// Three, one in each other quarter of the room.
    Quarters,
}

/// A few tiles of furniture, with the surroundings that they need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DecorPattern {
    /// The name that steps use.
    #[schemars(transform = schema::name_or_nothing)]
    pub name: String,
    /// A row a line: `#` matches wall, `D` a door, `.` floor that stays free, `_` any of the room's floor, and `?` anything.
    pub map: String,
    /// What each other character of the map puts on the floor. What has a `chance` is left out where it does not fit.
    #[schemars(extend("propertyNames" = { "minLength": 1, "maxLength": 1 }))]
    pub legend: BTreeMap<char, LegendEntry>,
    /// Whether it may be turned by quarters.
    pub rotate: bool,
    /// Whether it may be mirrored.
    pub mirror: bool,
}

impl Default for DecorPattern {
    fn default() -> Self {
        Self { name: String::new(), map: String::new(), legend: BTreeMap::new(), rotate: true, mirror: true }
    }
}
