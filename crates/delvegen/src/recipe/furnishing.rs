//! The `[[terrain]]` and `[[spawn]]` tables.

use std::borrow::Cow;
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
    /// About how many tiles lie between patches of noise, or between the bays of a lake or the bends of a river.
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
    /// How many lakes or rivers there are, as far as there is space. Left out, there is one river, or lakes up to the coverage.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LAKE_COUNT, 0, 6))]
    pub count: Option<Span<u32>>,
    /// About how many tiles a lake has. Left out, it is from 120 to 300.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LAKE_SIZE, 20, 600))]
    pub size: Option<Span<u32>>,
    /// How many tiles wide a river is, at its narrowest and its widest. Left out, it is from 2 to 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::RIVER_WIDTH, 1, 8))]
    pub width: Option<Span<u32>>,
    /// The name of the terrain that rims a lake or a river, and does not block. Left out, there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub shallows: Option<String>,
    /// How many tiles wide that rim is. Left out, it is from 1 to 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::SHALLOWS_WIDTH, 0, 4))]
    pub shallows_width: Option<Span<u32>>,
    /// The name of the terrain that bridges a lake or a river. Left out, it is `bridge`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub bridge: Option<String>,
    /// The fewest steps that a bridge must save, where no way needs it. Left out, it is 20.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::BRIDGE_SAVING, 4, 100))]
    pub bridge_saves: Option<u32>,
    /// Any name. Of the lakes' and rivers' tables that share it, each level has one, drawn by chance.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub one_of: Option<String>,
    /// The roles of the rooms that may have it. Left out, all may.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub roles: Vec<String>,
    /// Whether it lies in corridors too. Only noise that does not block can.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub corridors: bool,
    /// Whether it lies even in rooms whose purpose keeps it out. Left out, it does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub any_purpose: Option<bool>,
    /// The regions that may have it. Left out, all may.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub regions: Vec<String>,
    /// The names of other terrain that it keeps away from, and that keeps away from it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub away_from: Vec<String>,
    /// The fewest tiles between it and that terrain, diagonally too. Left out, it is 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::TERRAIN_GAP, 1, 8))]
    pub gap: Option<u32>,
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
            count: None,
            size: None,
            width: None,
            shallows: None,
            shallows_width: None,
            bridge: None,
            bridge_saves: None,
            one_of: None,
            roles: Vec::new(),
            corridors: false,
            any_purpose: None,
            regions: Vec::new(),
            away_from: Vec::new(),
            gap: None,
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
    /// Large bodies that run across rooms and corridors, and take the walls in their way.
    Lake,
    /// The same, as a band that winds from one edge of the map to the other.
    River,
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
    /// How many there are for each floor tile of a room that may have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::SHARE, 0.0, 0.2))]
    pub per_area: Option<f64>,
    /// The cost to spend on them in each room that may have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<Budget>,
    /// What each takes from the budget, unless its row says. Left out, it is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::COST, 1, 10))]
    pub cost: Option<u32>,
    /// How many of one kind stand together, unless their row says. Left out, each stands alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::PACK, 1, 8))]
    pub pack: Option<Span<u32>>,
    /// The roles of the rooms that may have them. Left out, any room but the start may.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub roles: Vec<String>,
    /// The roles of the rooms that may not have them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub not_roles: Vec<String>,
    /// The regions that may have them. Left out, all may.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub regions: Vec<String>,
    /// Whether only dead ends may have them, or only other rooms. Left out, both may.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead_end: Option<bool>,
    /// Only rooms that hold one of these may have them: a kind of entity, the name of a key, or `key` for any key.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub holds: Vec<String>,
    /// The most steps from what their room `holds`, ignoring walls. Left out, they stand anywhere in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::WITHIN, 1, 8))]
    pub within: Option<u32>,
    /// The fewest steps from the start, around walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::DISTANCE, 0, 30))]
    pub safe_start: Option<u32>,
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
    /// The fewest steps between two of them that are not in one pack, ignoring walls.
    #[schemars(transform = schema::within(limits::DISTANCE, 0, 12))]
    pub spacing: u32,
    /// Whether they cannot be walked through.
    pub blocks: bool,
    /// Values of your own, passed through to each entity.
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
}

impl Spawn {
    /// The kinds of entity that it may place.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &String> {
        self.table.iter().map(|row| &row.kind).chain(self.table.is_empty().then_some(&self.kind))
    }

    /// The rows of its table. A spawn with no table is its own row.
    pub(crate) fn rows(&self) -> Cow<'_, [SpawnChoice]> {
        let own = || vec![SpawnChoice { kind: self.kind.clone(), ..SpawnChoice::default() }];
        if self.table.is_empty() { own().into() } else { self.table.as_slice().into() }
    }

    pub(crate) fn cost_of(&self, row: &SpawnChoice) -> u32 {
        row.cost.or(self.cost).unwrap_or(1)
    }

    pub(crate) fn pack_of(&self, row: &SpawnChoice) -> Span<u32> {
        row.pack.or(self.pack).unwrap_or(1.into())
    }

    /// Whether its entities are told their cost.
    pub(crate) fn has_costs(&self) -> bool {
        self.budget.is_some() || self.cost.is_some() || self.table.iter().any(|row| row.cost.is_some())
    }

    pub(crate) fn has_packs(&self) -> bool {
        self.rows().iter().any(|row| self.pack_of(row).high > 1)
    }
}

/// What a room has to spend: the sum of these parts, rounded down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Budget {
    /// What every room has.
    #[schemars(transform = schema::within(limits::BUDGET, -10.0, 20.0))]
    pub base: f64,
    /// More for each step of the room's depth.
    #[schemars(transform = schema::within(limits::BUDGET, 0.0, 5.0))]
    pub per_depth: f64,
    /// More for each level: the recipe's `level` times this.
    #[schemars(transform = schema::within(limits::BUDGET, 0.0, 5.0))]
    pub per_level: f64,
    /// More for each point of the room's intensity, which runs from 0 to 100.
    #[schemars(transform = schema::within(limits::BUDGET, 0.0, 0.3))]
    pub per_intensity: f64,
    /// More for each tile of the room's floor.
    #[schemars(transform = schema::within(limits::BUDGET, 0.0, 0.2))]
    pub per_area: f64,
    /// The most for any room.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::SPAWN_COUNT, 0, 50))]
    pub max: Option<u32>,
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
    /// What each takes from the budget. Left out, it is the spawn's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::COST, 1, 10))]
    pub cost: Option<u32>,
    /// How many stand together. Left out, it is the spawn's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::PACK, 1, 8))]
    pub pack: Option<Span<u32>>,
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
            cost: None,
            pack: None,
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
    /// At the end of a corridor that leads nowhere.
    CorridorEnd,
}

impl Spot {
    pub(crate) fn is_in_corridor(self) -> bool {
        matches!(self, Self::Corridor | Self::CorridorEnd)
    }
}
