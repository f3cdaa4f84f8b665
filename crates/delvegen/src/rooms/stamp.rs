//! A prefab in one orientation, checked and ready to be laid on the map.

use crate::ids::PrefabId;
use crate::{Direction, Point, Rect};

/// One orientation of a prefab. Every point is relative to the top left of its floor's box.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stamp {
    pub prefab: PrefabId,
    /// The size of the floor's box.
    pub size: Point,
    /// That box, row by row: 1 for floor and 0 for the rest.
    pub floor: Vec<u8>,
    /// What must lie inside a room's space: the floor, and all drawn wall but the outermost ring.
    pub footprint: Rect,
    /// Drawn wall that touches no floor, which corridors must still keep out of.
    pub deep_walls: Vec<Point>,
    pub marks: Vec<Mark>,
    /// Floor tiles with no entity and nothing that blocks: any marked for stairs, then those nearest the middle. At least one.
    pub free: Vec<Point>,
    /// Whether the first of those is marked for stairs.
    pub has_stairs: bool,
    /// Each with an index into the glossary's entities.
    pub entities: Vec<(Point, u32)>,
    /// Each with its code in the terrain layer.
    pub terrain: Vec<(Point, u8)>,
}

/// A straight run of `D`s, with free floor all along its inner face and no drawn wall on its outer one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mark {
    /// The top or left tile of the run.
    pub at: Point,
    pub length: i32,
    /// Out of the room.
    pub facing: Direction,
    /// The tiles of drawn wall that the way out passes through, the door's own included.
    pub depth: i32,
}
