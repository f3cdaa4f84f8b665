//! The kinds of ground that pictures know by name, and their colours.

use delvegen::Point;

use crate::keys::KeySign;
use crate::names::{LONGEST_IN_LEGEND, look_up, printable};
use crate::palette::{FLOOR, Rgb, any_colour};
use crate::shown::Shown;

/// What a terrain's name says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Water,
    Shallows,
    Bridge,
    Cinders,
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
    ("shallows shallow_water ford", Ground::Shallows, 0xcfe6e8),
    ("bridge boardwalk planks", Ground::Bridge, 0xd2a86c),
    ("cinders ash obsidian", Ground::Cinders, 0xa3958f),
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

/// A kind of lake or river, by its codes in the terrain layer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Body {
    pub deep: u8,
    pub shallows: Option<u8>,
    pub bridge: Option<u8>,
}

/// The lakes and rivers in sight. Pictures draw each as one sheet, which lies on its shallows and runs under its bridges.
pub(crate) struct Bodies {
    pub kinds: Vec<Body>,
    /// The terrain layer, with what each bridge spans in its place. It is empty if there are none.
    beneath: Vec<u8>,
}

impl Bodies {
    pub fn of(shown: &Shown<'_>) -> Self {
        let (dungeon, mut kinds) = (shown.dungeon, Vec::new());
        if !dungeon.recipe().terrain.iter().any(|table| table.takes_walls()) {
            return Self { kinds, beneath: Vec::new() };
        }
        let in_sight = shown.terrain_kinds();
        let code = |name: &str| in_sight.iter().find(|(_, kind)| kind.name == name).map(|&(code, _)| code);
        for table in dungeon.recipe().terrain.iter().filter(|table| table.takes_walls()) {
            let (shallows, bridge) = (table.shallows_name().and_then(code), table.bridge_name().and_then(code));
            let body = code(&table.name).map(|deep| Body { deep, shallows, bridge });
            kinds.extend(body.filter(|body| !kinds.contains(body)));
        }
        let (mut beneath, width) = (Vec::from_iter(shown.terrain()), dungeon.width() as usize);
        for &Body { deep, bridge, .. } in &kinds {
            let mut open = Vec::from_iter((0..beneath.len()).filter(|&tile| beneath[tile] == deep));
            while let Some(tile) = open.pop() {
                for side in [tile - width, tile - 1, tile + 1, tile + width] {
                    if Some(beneath[side]) == bridge {
                        beneath[side] = deep;
                        open.push(side);
                    }
                }
            }
        }
        Self { kinds, beneath }
    }

    /// The code of the terrain at a point, or of what a bridge there spans.
    pub fn beneath(&self, shown: &Shown<'_>, at: Point) -> u8 {
        let spanned = shown.dungeon.index(at).and_then(|tile| self.beneath.get(tile));
        spanned.copied().unwrap_or_else(|| shown.terrain_code(at))
    }

    /// The codes of their shallows, each once.
    pub fn shallows(&self) -> impl Iterator<Item = u8> + use<> {
        std::collections::BTreeSet::from_iter(self.kinds.iter().filter_map(|body| body.shallows)).into_iter()
    }

    /// Whether these shallows lie at a point, or would show there if the body that they rim were gone.
    pub fn is_over(&self, shallows: u8, shown: &Shown<'_>, at: Point) -> bool {
        let code = self.beneath(shown, at);
        code == shallows || self.kinds.iter().any(|body| body.deep == code && body.shallows == Some(shallows))
    }
}
