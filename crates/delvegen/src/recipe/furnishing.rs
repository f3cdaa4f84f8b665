//! The `[[terrain]]` and `[[spawn]]` tables.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Span, limits, schema};

/// Values of the designer's own, passed through untouched.
pub type Properties = BTreeMap<String, serde_json::Value>;

/// Something that lies on the floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Terrain {
    /// Any name, such as `water` or `lava`.
    #[schemars(transform = schema::name_or_nothing)]
    pub name: String,
    /// The share of the floor that it covers, among the rooms that may have it.
    #[schemars(transform = schema::share)]
    pub coverage: f64,
    /// How it is laid.
    pub pattern: Pattern,
    /// About how many tiles lie between patches of noise.
    #[schemars(transform = schema::within(limits::TERRAIN_SCALE, 3.0, 40.0))]
    pub scale: f64,
    /// Whether it cannot be walked through.
    pub blocks: bool,
    /// The kept `[[key]]` with which a player can cross it although it blocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub crossed_with: Option<String>,
    /// How many ways it bars, as a lock would, with `crossed_with`. Left out, it bars one if it can, or none if a graph's door names it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LOCK_COUNT, 0, 8))]
    pub crossings: Option<Span<u32>>,
    /// The roles of the rooms that may have it. Left out, all may.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub roles: Vec<String>,
    /// The levels that have it. Left out, all do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::levels)]
    pub levels: Option<Span<u32>>,
    /// Its character in text and in a saved dungeon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol: Option<char>,
}

impl Default for Terrain {
    fn default() -> Self {
        Self {
            name: String::new(),
            coverage: 0.1,
            pattern: Pattern::default(),
            scale: 10.0,
            blocks: false,
            crossed_with: None,
            crossings: None,
            roles: Vec::new(),
            levels: None,
            symbol: None,
        }
    }
}

/// How terrain is laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pattern {
    /// Patches of Perlin noise.
    #[default]
    Noise,
    /// A rectangle in the middle of a room.
    Carpet,
}

/// Entities to place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Spawn {
    /// Any name, such as `chest` or `goblin`. With a `table`, it names the group.
    #[schemars(transform = schema::name_or_nothing)]
    pub kind: String,
    /// Kinds to draw from by weight.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub table: Vec<SpawnChoice>,
    /// How many there are in the whole dungeon.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::SPAWN_COUNT, 0, 50))]
    pub count: Option<Span<u32>>,
    /// How many there are in each room that may have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::SPAWN_COUNT, 0, 8))]
    pub per_room: Option<Span<u32>>,
    /// The roles of the rooms that may have them. Left out, any room but the start may.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub roles: Vec<String>,
    /// The levels that have them. Left out, all do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::levels)]
    pub levels: Option<Span<u32>>,
    /// The depths of the rooms that may have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::some_rooms)]
    pub depth: Option<Span<u32>>,
    /// The intensities of the rooms that may have them, from 0 to 100. A `count` that those rooms cannot hold goes on into the nearest.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::intensity)]
    pub intensity: Option<Span<u32>>,
    /// Where they stand.
    pub place: Spot,
    /// The fewest steps between two of them, ignoring walls.
    #[schemars(transform = schema::within(limits::DISTANCE, 0, 12))]
    pub spacing: u32,
    /// Whether they cannot be walked through.
    pub blocks: bool,
    /// Values of your own, passed through to each entity.
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
}

/// One row of a spawn's weighted table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SpawnChoice {
    /// The entity's kind.
    #[schemars(transform = schema::name_or_nothing)]
    pub kind: String,
    /// How likely it is beside the other rows.
    #[schemars(transform = schema::weight)]
    pub weight: f64,
    /// The levels that have it. Left out, all do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::levels)]
    pub levels: Option<Span<u32>>,
    /// The depths of the rooms that may have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::some_rooms)]
    pub depth: Option<Span<u32>>,
    /// The intensities of the rooms that may have it, from 0 to 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::intensity)]
    pub intensity: Option<Span<u32>>,
    /// Values of your own, laid over the spawn's.
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
}

impl Default for SpawnChoice {
    fn default() -> Self {
        Self {
            kind: String::new(),
            weight: 1.0,
            levels: None,
            depth: None,
            intensity: None,
            properties: Properties::new(),
        }
    }
}

/// Where an entity stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spot {
    /// On any floor tile.
    #[default]
    Anywhere,
    /// On floor with wall on a side.
    Wall,
    /// On floor with wall on two sides that meet.
    Corner,
    /// On the free floor nearest the middle of the room.
    #[serde(alias = "center")]
    #[schemars(extend("x-alias" = "center"))]
    Centre,
    /// In a corridor.
    Corridor,
}
