//! The colours of keys, roles and kinds, the same in every picture and every run.

use crate::names::look_up;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        Self([(code >> 16) as u8, (code >> 8) as u8, code as u8])
    }

    /// The colour that lies `percent` of the way to `other`.
    pub fn mix(self, other: Rgb, percent: u16) -> Self {
        let blend = |a: u8, b: u8| ((u16::from(a) * (100 - percent) + u16::from(b) * percent) / 100) as u8;
        Self(std::array::from_fn(|channel| blend(self.0[channel], other.0[channel])))
    }
}

pub(crate) const INK: Rgb = Rgb::hex(0x2b2118);
pub(crate) const PAPER: Rgb = Rgb::hex(0xeee1c3);
pub(crate) const FLOOR: Rgb = Rgb::hex(0xfdf8ea);
pub(crate) const START: Rgb = Rgb::hex(0x3f9150);
pub(crate) const EXIT: Rgb = Rgb::hex(0x3c72b8);
pub(crate) const SECRET: Rgb = Rgb::hex(0x7d55a8);

const COLOURS: &[(&str, u32)] = &[
    ("red ruby crimson scarlet", 0xd63c32),
    ("blue sapphire azure", 0x3577d9),
    ("green emerald jade", 0x37a24a),
    ("yellow topaz", 0xf2d02c),
    ("purple violet amethyst", 0x9450c8),
    ("orange amber", 0xf08524),
    ("cyan turquoise", 0x35c3d6),
    ("pink rose", 0xf48fb8),
    ("magenta", 0xd03aa8),
    ("teal", 0x1f8f86),
    ("lime", 0x9fd132),
    ("indigo navy", 0x4a48a8),
    ("gold golden brass", 0xdfa920),
    ("silver steel", 0xbcc4cc),
    ("bronze copper", 0xb8733a),
    ("brown wooden rusty", 0x8a5a34),
    ("white bone ivory skeleton", 0xf4f0e4),
    ("grey gray iron stone", 0x85898f),
    ("black obsidian", 0x45424c),
];

const ROLES: &[(&str, u32)] = &[
    ("start", 0x3f9150),
    ("boss", 0xc0392b),
    ("treasure vault", 0xd99a12),
    ("shop", 0x1f8f86),
    ("challenge arena", 0xdd6b20),
    ("quest", 0x3c72b8),
    ("secret", 0x7d55a8),
];

/// The colour that a key's name says, or else [`any_colour`].
pub(crate) fn key_colour(name: &str) -> Rgb {
    named(name, COLOURS)
}

pub(crate) fn role_colour(role: &str) -> Rgb {
    named(role, ROLES)
}

fn named(name: &str, known: &[(&str, u32)]) -> Rgb {
    look_up(name, known, |entry| entry.0).map_or_else(|| any_colour(name), |entry| Rgb::hex(entry.1))
}

/// A colour of middling brightness that depends on the name alone.
pub(crate) fn any_colour(name: &str) -> Rgb {
    const WHEEL: [u32; 7] = [0xc8504a, 0xc29a30, 0x5aa046, 0x30a09c, 0x4f74cc, 0xa858b8, 0xc8504a];
    let hue = delvegen::Dice::new(crate::hash(name)).below(600) as usize;
    Rgb::hex(WHEEL[hue / 100]).mix(Rgb::hex(WHEEL[hue / 100 + 1]), (hue % 100) as u16)
}
