//! The part of a plan that leaves the builder nothing to decide.

use super::locks::Lock;
use crate::DoorKind;
use crate::connect::Route;
use crate::dungeon::Name;

/// Every corridor, door, role and key of a level. The start is room 0.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub parts: Vec<Part>,
    /// For each of the plan's links: its route, and its kind of door unless that is left to chance.
    pub passages: Vec<(Route, Option<DoorKind>)>,
    /// Each with its link.
    pub locks: Vec<(u32, Lock)>,
    pub exit: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub name: Option<Name>,
    pub role: Name,
    pub is_hidden: bool,
}
