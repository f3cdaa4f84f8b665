//! A prefab in one orientation, checked and ready to be laid on the map.

use std::sync::Arc;

use super::Contents;
use crate::dungeon::Name;
use crate::ids::PrefabId;
use crate::{Direction, DoorKind, Placement, Point, Rect};

/// One orientation of a prefab. Every point is relative to the top left of its floor's box.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stamp {
    pub prefab: PrefabId,
    /// How the prefab's map lies.
    pub placement: Placement,
    /// The size of the floor's box.
    pub size: Point,
    /// That box, row by row: 1 for floor, inner doors and what chance may make floor, and 0 for the rest.
    pub floor: Vec<u8>,
    /// What must lie inside a room's space: the floor, and all drawn wall but the outermost ring.
    pub footprint: Rect,
    /// Drawn wall that touches no floor, which corridors must still keep out of. The outer tiles of deep marks are among it.
    pub deep_walls: Vec<Point>,
    pub marks: Vec<Mark>,
    /// Floor tiles in plain reach with nothing on them: any marked for stairs, then those nearest the middle. At least one.
    pub free: Vec<Point>,
    /// Whether the first of those is marked for stairs.
    pub has_stairs: bool,
    /// What is within the room, which all orientations share.
    pub contents: Arc<Contents>,
}

/// A straight run of `D`s, with free floor all along its inner face and no drawn wall beyond its depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mark {
    /// The top or left tile of the run, beside the floor.
    pub at: Point,
    pub length: i32,
    /// Out of the room.
    pub facing: Direction,
    /// The tiles of drawn wall that the way out passes through, the door's own included.
    pub depth: i32,
    /// It is joined only to marks with the same socket.
    pub socket: Option<Name>,
    pub kinds: DoorKinds,
    /// Whether it takes doors anywhere along it, as a plain room's wall does, and not just one.
    pub takes_many: bool,
}

impl Stamp {
    /// The most doors that it could have, with the narrowest corridors.
    pub fn most_doors(&self) -> usize {
        self.marks.iter().map(|mark| if mark.takes_many { (mark.length as usize).div_ceil(2) } else { 1 }).sum()
    }

    /// The mark that faces this way and has a tile `at`.
    pub fn mark_at(&self, at: Point, facing: Direction) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.facing == facing && mark.tiles().contains(at))
    }

    /// A copy that has only the marks of one type.
    pub fn with_marks_like(&self, mark: &Mark) -> Self {
        Self { marks: self.marks.iter().copied().filter(|other| other.is_like(mark)).collect(), ..self.clone() }
    }
}

impl Mark {
    /// The box of its tiles beside the floor.
    pub fn tiles(&self) -> Rect {
        Rect::at(self.at, Point::new(1, 1) + self.facing.across() * (self.length - 1))
    }

    /// Whether both have one socket, and take the same kinds of door.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.socket, self.kinds) == (other.socket, other.kinds)
    }

    pub fn is_typed(&self) -> bool {
        self.socket.is_some() || self.kinds != DoorKinds::ANY
    }
}

/// The kinds of door that a mark may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DoorKinds(u8);

impl DoorKinds {
    pub const ANY: Self = Self(0b1111);

    /// An empty list allows any.
    pub fn of(kinds: &[DoorKind]) -> Self {
        kinds.iter().map(|&kind| 1 << kind as u8).reduce(|a, b| a | b).map_or(Self::ANY, Self)
    }

    /// The kinds that both allow.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn first(self) -> Option<DoorKind> {
        [DoorKind::Open, DoorKind::Closed, DoorKind::Locked, DoorKind::Secret]
            .into_iter()
            .find(|&kind| self.allows(kind))
    }

    pub fn allows(self, kind: DoorKind) -> bool {
        self.0 & 1 << kind as u8 != 0
    }
}
