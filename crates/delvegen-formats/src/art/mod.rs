//! The art of an artist's own rooms: how a recipe holds it, and how it is painted over a dungeon.

pub(crate) mod cells;
pub(crate) mod model;
