//! The `[layout]` table of a flow, and the built-in patterns.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Layout, LinkDoor, Node, Recipe, Span, limits, schema};

/// The settings of the flow layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Flow {
    /// The width and height of one screen's floor, in tiles. Left out, rooms take `rooms.size` and corridors join them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_SIDE, 3, 25))]
    pub cell_size: Option<[u32; 2]>,
    /// About what share of the rooms are in patterns that are nested in others, off the way to the exit.
    #[schemars(transform = schema::share)]
    pub nesting: f64,
    /// Whether the built-in patterns that `weights` does not name are used.
    pub library: bool,
    /// New weights for built-in patterns, by name. A weight of 0 turns one off.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(transform = schema::weight)]
    pub weights: BTreeMap<String, f64>,
    /// Patterns of your own. One with the name of a built-in pattern takes its place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::PATTERNS))]
    pub pattern: Vec<FlowPattern>,
}

impl Default for Flow {
    fn default() -> Self {
        Self { cell_size: None, nesting: 0.3, library: true, weights: BTreeMap::new(), pattern: Vec::new() }
    }
}

/// A small graph that a flow's missions are grown from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FlowPattern {
    /// Any name. Each of its rooms is named `pattern.node`.
    #[schemars(transform = schema::names)]
    pub name: String,
    /// How likely it is beside the others.
    #[serde(default = "one")]
    #[schemars(transform = schema::weight)]
    pub weight: f64,
    /// The levels that may have it. Left out, all may.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::levels)]
    pub levels: Option<Span<u32>>,
    /// The most times that one level has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::some_rooms)]
    pub max: Option<u32>,
    /// The pairs of rooms that a passage joins. The first name is the entrance.
    #[schemars(transform = schema::names)]
    pub links: Vec<[String; 2]>,
    /// Settings for single rooms. The level goes on from the one with `exit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub node: Vec<Node>,
    /// Settings for single links. A key with no `[[key]]` table stands for any of the level's keys.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub door: Vec<LinkDoor>,
    /// The sort of lock that such a key must stand for, by its name in this pattern.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub needs: BTreeMap<String, LockSort>,
}

fn one() -> f64 {
    1.0
}

impl Default for FlowPattern {
    fn default() -> Self {
        let (name, links, node, door, needs) = Default::default();
        Self { name, weight: one(), levels: None, max: None, links, node, door, needs }
    }
}

/// A sort of lock that a pattern can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LockSort {
    /// A door with a kept key.
    Kept,
    /// A door with a spent key.
    Spent,
    /// A door that a switch opens.
    Switch,
    /// Terrain that is crossed with an item.
    Crossing,
}

static LIBRARY: LazyLock<Vec<FlowPattern>> = LazyLock::new(|| {
    match Recipe::from_toml(include_str!("../../patterns/library.toml")).map(|recipe| recipe.layout) {
        Ok(Layout::Flow(flow)) => flow.pattern,
        _ => unreachable!("the tests read the library"),
    }
});

impl FlowPattern {
    /// The built-in patterns.
    pub fn library() -> &'static [FlowPattern] {
        &LIBRARY
    }
}

impl Flow {
    /// The role of the rooms that a detour leads to, unless they have a key or a role of their own.
    pub(crate) const REWARD: &'static str = "reward";
}

impl Recipe {
    /// Whether it is a flow that says nothing of locks, so that the patterns bring their own.
    pub(crate) fn leaves_locks_to_patterns(&self) -> bool {
        matches!(self.layout, Layout::Flow(_)) && self.locks.count.is_none() && self.key.is_empty()
    }
}
