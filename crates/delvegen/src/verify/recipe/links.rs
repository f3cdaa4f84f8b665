//! Passages and warps alike, as the ways between rooms.

use smallvec::SmallVec;

use crate::dungeon::PassageRecord;
use crate::{Dungeon, Passage, Point, Room, Warp, Way};

#[derive(Clone, Copy)]
pub(super) enum Link<'a> {
    Passage(Passage<'a>),
    Warp(Warp<'a>),
}

/// The passages, and then the warps. A link's index here is its number.
pub(super) fn all(dungeon: &Dungeon) -> Vec<Link<'_>> {
    dungeon
        .passages()
        .filter(|passage| !passage.is_inner())
        .map(Link::Passage)
        .chain(dungeon.warps().map(Link::Warp))
        .collect()
}

impl<'a> Link<'a> {
    pub fn rooms(self) -> SmallVec<[Room<'a>; 2]> {
        match self {
            Self::Passage(passage) => passage.rooms().collect(),
            Self::Warp(warp) => warp.rooms().into(),
        }
    }

    pub fn is_secret(self) -> bool {
        matches!(self, Self::Passage(passage) if passage.is_secret())
    }

    /// The key of each of its locks.
    pub fn keys(self) -> SmallVec<[&'a str; 2]> {
        match self {
            Self::Passage(passage) => passage.doors().filter_map(|door| door.key()).collect(),
            Self::Warp(warp) => warp.key().into_iter().collect(),
        }
    }

    pub fn crossed_with(self) -> Option<&'a str> {
        match self {
            Self::Passage(passage) => passage.crossed_with(),
            Self::Warp(_) => None,
        }
    }

    pub fn way(self) -> Way {
        match self {
            Self::Passage(passage) => {
                passage.doors().map(|door| door.way()).find(|&way| way != Way::Both).unwrap_or_default()
            }
            Self::Warp(warp) => warp.way(),
        }
    }

    /// Whether going from one of its rooms to another goes against no one-way door or shortcut.
    pub fn leads(self, dungeon: &Dungeon, from: Room<'_>, to: Room<'_>) -> bool {
        match self {
            Self::Passage(passage) => {
                let PassageRecord { doors, .. } = &dungeon.passages[passage.id() as usize];
                doors.iter().map(|&id| dungeon.doors[id as usize]).all(|door| {
                    let bars_leaving = door.room == from.id() && door.toward == Some(door.facing.opposite());
                    let bars_entering = door.room == to.id() && door.toward == Some(door.facing);
                    !bars_leaving && !bars_entering
                })
            }
            Self::Warp(warp) => warp.way() == Way::Both || warp.rooms()[0] == from,
        }
    }

    pub fn place(self) -> Option<Point> {
        match self {
            Self::Passage(passage) => passage.doors().next().map(|door| door.bounds().corner()),
            Self::Warp(warp) => Some(warp.ends()[0]),
        }
    }
}

impl std::fmt::Display for Link<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Passage(passage) => write!(f, "passage {}", passage.id()),
            Self::Warp(warp) => write!(f, "warp {}", warp.id()),
        }
    }
}
