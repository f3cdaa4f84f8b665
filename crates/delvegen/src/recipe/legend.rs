//! What the characters of a prefab's map stand for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DoorKind, Properties, limits, schema};
use crate::Direction;

const ENTITY_SIDE: std::ops::RangeInclusive<u32> = 1..=limits::PREFAB_SIDE as u32;

/// What a character of a prefab's map stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum LegendEntry {
    /// The kind of entity that stands there.
    Entity(#[schemars(transform = schema::names)] String),
    /// A kind of tile, an entity, terrain, or a choice among those.
    Detailed(LegendTile),
}

impl LegendEntry {
    /// The kinds of entity that it may stand for.
    pub(crate) fn entities(&self) -> impl Iterator<Item = &str> {
        let (own, choices) = match self {
            Self::Entity(kind) => (Some(kind), &[][..]),
            Self::Detailed(tile) => (tile.entity.as_ref(), &tile.choose[..]),
        };
        own.into_iter().chain(choices.iter().flat_map(|choice| &choice.entity)).map(String::as_str)
    }

    /// The kinds of terrain that it may stand for.
    pub(crate) fn terrains(&self) -> impl Iterator<Item = &str> {
        let tile = if let Self::Detailed(tile) = self { Some(tile) } else { None };
        let choices = tile.into_iter().flat_map(|tile| &tile.choose).flat_map(|choice| &choice.terrain);
        tile.and_then(|tile| tile.terrain.as_ref()).into_iter().chain(choices).map(String::as_str)
    }
}

/// One tile of a prefab, and what is on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LegendTile {
    /// What the tile is. Left out, it is floor, or a door if it has a `socket` or `kinds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<PrefabTile>,
    /// The kind of entity that stands there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub entity: Option<String>,
    /// The terrain that lies there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub terrain: Option<String>,
    /// Whether the entity, or with no entity the terrain, cannot be walked through.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocks: Option<bool>,
    /// The way that the entity looks in the map. It turns with the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Direction>,
    /// The columns and rows that the entity covers, from this tile at its top left.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(ENTITY_SIDE, 1, 4))]
    pub size: Option<[u32; 2]>,
    /// Values of your own, passed through to the entity.
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
    /// A door mark with a socket is joined only to marks with the same one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub socket: Option<String>,
    /// The kinds of door that may go here. Left out, any may, and an inner door is closed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<DoorKind>,
    /// How likely this is to be there. Otherwise the tile is bare floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::share)]
    pub chance: Option<f64>,
    /// What may be there, of which one is chosen by weight.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choose: Vec<LegendChoice>,
    /// Whether `chance` and `choose` are rolled once for all of a room's tiles with this character.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub together: bool,
}

/// What a tile of a prefab's map is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PrefabTile {
    /// As `.` is.
    Floor,
    /// As `#` is.
    Wall,
    /// As `D` is: a door mark in the outer wall, and an inner door elsewhere.
    Door,
    /// A door mark in the outer wall, and wall elsewhere.
    Mark,
    /// As a space is.
    Outside,
}

/// One thing that a tile may turn out to be. With nothing but a weight, it is bare floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LegendChoice {
    /// How likely it is beside the others.
    #[schemars(transform = schema::weight)]
    pub weight: f64,
    /// Floor or wall. Left out, it is floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<PrefabTile>,
    /// The kind of entity that stands there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub entity: Option<String>,
    /// The terrain that lies there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub terrain: Option<String>,
    /// Whether the entity, or with no entity the terrain, cannot be walked through.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocks: Option<bool>,
    /// The way that the entity looks in the map. It turns with the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Direction>,
    /// Values of your own, passed through to the entity.
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
}

impl Default for LegendChoice {
    fn default() -> Self {
        let properties = Properties::new();
        Self { weight: 1.0, tile: None, entity: None, terrain: None, blocks: None, facing: None, properties }
    }
}
