//! What a room's floor looks like: generated shapes and hand-made prefabs.

mod prefab;
mod stamp;

pub(crate) use self::prefab::Prefabs;
pub(crate) use self::stamp::{Mark, Stamp};
