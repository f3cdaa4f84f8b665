//! The kinds and ways of door, which recipes and dungeons share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What it takes to pass a door.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DoorKind {
    /// An archway.
    #[default]
    Open,
    /// Anyone can open it.
    Closed,
    /// It needs its key.
    Locked,
    /// It looks like wall.
    Secret,
}

impl DoorKind {
    /// The name that files use, such as `"locked"`.
    pub fn name(self) -> &'static str {
        ["open", "closed", "locked", "secret"][self as usize]
    }
}

/// Which way a door or a warp can be passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Way {
    /// Either way.
    #[default]
    Both,
    /// Only ever one way.
    OneWay,
    /// One way the first time, and then either.
    Shortcut,
}

impl Way {
    /// The name that files use, such as `"one_way"`.
    pub fn name(self) -> &'static str {
        ["both", "one_way", "shortcut"][self as usize]
    }
}
