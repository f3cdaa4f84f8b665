//! The kinds of ground that pictures know by name, and their colours.

use crate::keys::KeySign;
use crate::names::{LONGEST_IN_LEGEND, look_up, printable};
use crate::palette::{FLOOR, Rgb, any_colour};

/// What a terrain's name says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Water,
    Lava,
    Grass,
    Rubble,
    Carpet,
    Pit,
    Ice,
    Boards,
    Flagstones,
    Marble,
    Straw,
    Mould,
    Other,
}

const KNOWN: &[(&str, Ground, u32)] = &[
    ("water pool pond lake river puddle", Ground::Water, 0x9ccbe0),
    ("lava magma", Ground::Lava, 0xee7433),
    ("grass moss", Ground::Grass, 0xc3d797),
    ("rubble gravel debris scree", Ground::Rubble, 0xe2dac7),
    ("carpet rug", Ground::Carpet, 0xb8504a),
    ("pit chasm abyss hole", Ground::Pit, 0x40362f),
    ("ice frost snow", Ground::Ice, 0xd9eef4),
    ("blue_rug", Ground::Carpet, 0x6683b0),
    ("floorboards", Ground::Boards, 0xf0dcb4),
    ("flagstones", Ground::Flagstones, 0xe6e3da),
    ("marble", Ground::Marble, 0xf4f2f0),
    ("straw", Ground::Straw, 0xf2e2a4),
    ("mycelium", Ground::Mould, 0xd9cbe2),
    ("bone_dust", Ground::Mould, 0xdfd8c4),
    ("sand", Ground::Other, 0xecd79c),
    ("mud dirt", Ground::Other, 0xbb9c76),
];

impl Ground {
    /// Whether it is a floor that is laid from wall to wall.
    pub fn is_paving(self) -> bool {
        matches!(self, Self::Boards | Self::Flagstones | Self::Marble)
    }

    pub fn of(name: &str) -> Self {
        look_up(name, KNOWN, |entry| entry.0).map_or(Self::Other, |entry| entry.1)
    }
}

pub(crate) fn terrain_colour(name: &str) -> Rgb {
    look_up(name, KNOWN, |entry| entry.0).map_or_else(|| any_colour(name).mix(FLOOR, 45), |entry| Rgb::hex(entry.2))
}

/// All that a picture says of a terrain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TerrainSign<'a> {
    pub name: &'a str,
    pub blocks: bool,
    pub crossed_with: Option<KeySign<'a>>,
}

impl TerrainSign<'_> {
    /// Its entry in a legend.
    pub fn meaning(self) -> String {
        let name = printable(self.name, LONGEST_IN_LEGEND);
        match self.crossed_with {
            Some(key) => format!("{name} (needs {})", key.title()),
            None if self.blocks => format!("{name} (blocks)"),
            None => name,
        }
    }
}
