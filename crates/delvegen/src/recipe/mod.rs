//! The recipe: a designer's description of a floor, as typed values.
//!
//! Each field has the name of its key in a recipe file. End every struct with
//! `..Default::default()`, so that your code still builds when a release adds a key. A field that
//! is `None` gets a default that suits the rest of the recipe.
//!
//! ```
//! use delvegen::recipe::{Layout, Recipe, Rooms, Scatter};
//!
//! let recipe = Recipe {
//!     layout: Layout::Scatter(Scatter::default()),
//!     rooms: Rooms { count: Some((8..=10).into()), ..Default::default() },
//!     ..Default::default()
//! };
//! let dungeon = delvegen::Generator::new(recipe)?.generate(7)?;
//! assert!((8..=10).contains(&dungeon.rooms().len()));
//! # Ok::<(), delvegen::Error>(())
//! ```

mod check;
mod conform;
mod decor;
mod decor_names;
mod document;
mod door_kind;
mod flow;
mod furnishing;
mod given;
mod graph;
mod hints;
mod key_path;
mod keys;
mod lakes;
mod layout;
mod legend;
pub mod limits;
mod overrides;
mod prefab;
mod presets;
mod read;
mod reading;
mod region;
mod rooms;
mod schema;
mod size_limit;
mod source;
mod span;
mod warnings;
mod write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::decor::*;
pub(crate) use self::decor_names::{purpose_called, unnumbered};
pub use self::door_kind::{DoorKind, Way};
pub use self::flow::*;
pub use self::furnishing::*;
pub(crate) use self::given::{FilledKeys, GivenRecipe};
pub use self::graph::*;
pub use self::keys::*;
pub(crate) use self::size_limit::SizeLimit;
// For the formats crate, whose own keys get the same guesses.
#[doc(hidden)]
pub use self::hints::nearest;
pub(crate) use self::key_path::shortened_to;
pub use self::layout::*;
pub use self::legend::{LegendChoice, LegendEntry, LegendTile, PrefabTile};
pub use self::overrides::Override;
pub use self::prefab::Prefab;
pub use self::presets::{PRESETS, Preset};
pub use self::reading::*;
pub use self::region::*;
pub use self::rooms::*;
pub use self::span::Span;
use crate::Point;

/// Everything that decides a level, apart from the seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    /// The map's width in tiles, border included. Left out, it is 80 in bsp, caves and an accretion with no `rooms.count`, and fits the rooms in other layouts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::MAP_SIDE, 20, 200))]
    pub width: Option<Span<u32>>,
    /// The map's height in tiles, border included. Left out, it is 40 in bsp, caves and an accretion with no `rooms.count`, and fits the rooms in other layouts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::MAP_SIDE, 20, 200))]
    pub height: Option<Span<u32>>,
    /// How deep this floor is. It is mixed into the seed, scales the grid's room count, and selects whatever has `levels`.
    #[schemars(transform = schema::levels)]
    pub level: u32,
    /// The tile where the player starts, so that stairs can line up with the exit of the floor above.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[u32; 2]>", transform = schema::within(limits::COORDINATE, 1, 200))]
    pub start: Option<Point>,
    /// Whether `width` and `height` grow to hold a `start` that lies beyond them, as the exit of a larger floor may.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub grow: bool,
    /// The steps that a player can take, which the guarantees allow for.
    #[serde(skip_serializing_if = "is_default")]
    pub movement: Movement,
    /// The rooms' look, which chooses their tiles, ink and purposes: `keep`, `cave`, `crypt` or a name of your own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub theme: Option<String>,
    /// How rooms are arranged.
    pub layout: Layout,
    /// How many rooms there are, and how they look.
    pub rooms: Rooms,
    /// The passages between rooms.
    pub corridors: Corridors,
    /// How thick and how tall walls are.
    #[serde(skip_serializing_if = "is_default")]
    pub walls: Walls,
    /// The doors that are neither locked nor secret.
    pub doors: Doors,
    /// Parts of the map that each have their own layout, rooms, corridors and theme.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::REGIONS))]
    pub region: Vec<Region>,
    /// The order in which a player comes to the regions.
    #[serde(skip_serializing_if = "is_default")]
    pub region_order: RegionOrder,
    /// Locked doors, shortcuts and one-way doors.
    pub locks: Locks,
    /// Small keys, items and switches.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::KEYS))]
    pub key: Vec<Key>,
    /// Rooms with a role.
    pub special: Vec<Special>,
    /// Hand-made rooms.
    pub prefab: Vec<Prefab>,
    /// Water, lava, grass, carpets and whatever else lies on the floor.
    #[schemars(length(max = limits::TERRAINS))]
    pub terrain: Vec<Terrain>,
    /// The purposes of generated rooms, with their furniture and floors.
    #[serde(skip_serializing_if = "is_default")]
    pub decor: Decor,
    /// Chests, traps, monsters and whatever else stands on a tile.
    pub spawn: Vec<Spawn>,
    /// The tilesets of the prefabs' art, with their images. It is filled in when their files are read.
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub art: Properties,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            width: None,
            height: None,
            level: 1,
            start: None,
            grow: false,
            movement: Movement::default(),
            theme: None,
            layout: Layout::default(),
            rooms: Rooms::default(),
            corridors: Corridors::default(),
            walls: Walls::default(),
            doors: Doors::default(),
            region: Vec::new(),
            region_order: RegionOrder::default(),
            locks: Locks::default(),
            key: Vec::new(),
            special: Vec::new(),
            prefab: Vec::new(),
            terrain: Vec::new(),
            decor: Decor::default(),
            spawn: Vec::new(),
            art: Properties::new(),
        }
    }
}

/// Keeps a key out of a saved recipe while it says nothing.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Recipe {
    /// Whether something with these `levels` is used on this floor.
    pub(crate) fn selects(&self, levels: Option<Span<u32>>) -> bool {
        levels.is_none_or(|levels| levels.contains(self.level))
    }
}
