//! The styles of door and warp that pictures know by name.

use delvegen::{Warp, Way};

use crate::names::{has_word, look_up};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DoorStyle {
    Portcullis,
    Shutter,
    Boss,
    Cracked,
    Curtain,
}

impl DoorStyle {
    /// Each with the words for it.
    const ALL: [(Self, &str); 5] = [
        (Self::Portcullis, "portcullis gate grate grille bars"),
        (Self::Shutter, "shutter"),
        (Self::Boss, "boss"),
        (Self::Cracked, "cracked crack bombable breakable"),
        (Self::Curtain, "curtain drape tapestry"),
    ];

    pub fn of(name: &str) -> Option<Self> {
        look_up(name, &Self::ALL, |entry| entry.1).map(|entry| entry.0)
    }

    /// Its name in a tileset's `style` table.
    pub fn name(self) -> &'static str {
        ["portcullis", "shutter", "boss", "cracked", "curtain"][self as usize]
    }

    pub fn meaning(self) -> &'static str {
        ["portcullis", "shutter", "boss door", "cracked wall", "curtain"][self as usize]
    }
}

/// The words for a warp that is drawn as stairs. Any other is a pad.
const STAIRS: &str = "stairs stair staircase stairway steps ladder";

/// How one end of a warp is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WarpLook {
    Pad,
    Stairs,
    /// Where a one-way warp lets out.
    Arrival,
    /// The end of a shortcut that works once the other has been used.
    Dormant,
}

impl WarpLook {
    pub fn of_style(style: Option<&str>) -> Self {
        if style.is_some_and(|style| has_word(style, STAIRS)) { Self::Stairs } else { Self::Pad }
    }

    pub fn of_ends(warp: Warp<'_>) -> [Self; 2] {
        let first = Self::of_style(warp.style());
        match warp.way() {
            Way::OneWay => [first, Self::Arrival],
            Way::Shortcut => [first, Self::Dormant],
            _ => [first; 2],
        }
    }

    /// Its name in a tileset's `warp` table.
    pub fn name(self) -> &'static str {
        ["pad", "stairs", "arrival", "dormant"][self as usize]
    }

    pub fn meaning(self) -> &'static str {
        ["warp", "warp stairs", "end of a one-way warp", "warp that its other end opens"][self as usize]
    }
}
