//! The `[[key]]` tables and `[locks]`.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Recipe, Span, limits, schema};

/// A key, an item or a switch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Key {
    /// Any name, such as `small` or `hookshot`.
    #[schemars(transform = schema::names)]
    pub name: String,
    /// How it is used.
    #[serde(default)]
    pub kind: KeyKind,
    /// Where the player gets it.
    #[serde(default)]
    pub found: Found,
    /// How many doors the generator locks with it. Left out, it is 1, or 0 if something else names this key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LOCK_COUNT, 0, 8))]
    pub locks: Option<Span<u32>>,
    /// How many of a spent key the player carries in. Left out, it is one for each of its locks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::CARRIED, 1, 8))]
    pub count: Option<u32>,
    /// The kind of entity that gives it. Left out, it is `key`, or `lever` for a switch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub entity: Option<String>,
    /// The style of the doors that it opens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub style: Option<String>,
    /// The roles of the rooms where the generator may put it. Left out, they are those of `locks.roles`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub roles: Vec<String>,
    /// The roles of the rooms where it may not, besides those of `locks.avoid`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub avoid: Vec<String>,
}

impl Recipe {
    /// The keys that a special room, a terrain, or a graph's node or door names.
    pub(crate) fn named_keys(&self) -> BTreeSet<&str> {
        let locks = self.special.iter().flat_map(|special| &special.lock);
        let items = self.terrain.iter().flat_map(|terrain| &terrain.crossed_with);
        let held = self.layout.nodes().flat_map(|node| &node.holds);
        locks
            .chain(items)
            .chain(held)
            .chain(self.layout.doors().flat_map(|door| &door.key))
            .map(String::as_str)
            .collect()
    }
}

/// How a key is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum KeyKind {
    /// It is picked up, and opens all its locks.
    #[default]
    Kept,
    /// One is used up at each lock.
    Spent,
    /// It is worked where it stands, and opens all its locks.
    Switch,
}

impl KeyKind {
    /// The name that files use, such as `"spent"`.
    pub fn name(self) -> &'static str {
        ["kept", "spent", "switch"][self as usize]
    }

    /// The kind of entity that gives such a key, unless its table names another.
    pub(crate) fn usual_entity(self) -> &'static str {
        if self == Self::Switch { "lever" } else { "key" }
    }
}

/// Where the player gets a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Found {
    /// In this level.
    #[default]
    Here,
    /// The player arrives with it.
    Carried,
    /// The game hands it out, and the level can be won without it.
    Elsewhere,
}

impl Found {
    /// The name that files use, such as `"carried"`.
    pub fn name(self) -> &'static str {
        ["here", "carried", "elsewhere"][self as usize]
    }
}

/// Locked doors, shortcuts and one-way doors.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Locks {
    /// The number of locked doors that have a kept key of their own. The locks of `[[key]]` tables come on top.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LOCK_COUNT, 0, 8))]
    pub count: Option<Span<u32>>,
    /// Names for those keys, in the order that they are found. Colours follow when these run out.
    #[schemars(transform = schema::names)]
    pub keys: Vec<String>,
    /// The number of doors that open only from the far side, and then stay open.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LOCK_COUNT, 0, 8))]
    pub shortcuts: Option<Span<u32>>,
    /// The number of doors that can only ever be passed one way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LOCK_COUNT, 0, 8))]
    pub one_way: Option<Span<u32>>,
    /// The roles of the rooms where the generator may put keys. Left out, it may in any that is not hidden.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub roles: Vec<String>,
    /// The roles of the rooms where it may not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = schema::names)]
    pub avoid: Vec<String>,
}

/// The steps that a player can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Movement {
    /// North, east, south and west.
    #[default]
    FourWay,
    /// Diagonally too, even between two walls.
    EightWay,
}
