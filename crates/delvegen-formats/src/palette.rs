//! The colours of roles and kinds, the same in every picture and every run.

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

    /// How unlike two colours look, measured in Oklab. Black and white are 1 apart.
    pub fn distance(self, other: Rgb) -> f32 {
        self.weighted_distance(other, 1.0)
    }

    /// The same with lightness counting for little, so that a dark red is nearer to red than orange is.
    pub fn hue_distance(self, other: Rgb) -> f32 {
        self.weighted_distance(other, 0.3)
    }

    fn weighted_distance(self, other: Rgb, lightness_weight: f32) -> f32 {
        let [one, other] = [self, other].map(|colour| oklab::srgb_to_oklab(colour.0.into()));
        let gaps = [(one.l - other.l) * lightness_weight, one.a - other.a, one.b - other.b];
        gaps.iter().map(|gap| gap * gap).sum::<f32>().sqrt()
    }
}

pub(crate) const INK: Rgb = Rgb::hex(0x2b2118);
pub(crate) const PAPER: Rgb = Rgb::hex(0xeee1c3);
pub(crate) const FLOOR: Rgb = Rgb::hex(0xfdf8ea);
pub(crate) const START: Rgb = Rgb::hex(0x3f9150);
pub(crate) const EXIT: Rgb = Rgb::hex(0x3c72b8);
pub(crate) const SECRET: Rgb = Rgb::hex(0x7d55a8);
pub(crate) const WARP: Rgb = Rgb::hex(0x0f8f9f);

const ROLES: &[(&str, u32)] = &[
    ("start", 0x3f9150),
    ("boss", 0xc0392b),
    ("treasure vault", 0xd99a12),
    ("shop", 0x1f8f86),
    ("challenge arena", 0xdd6b20),
    ("quest", 0x3c72b8),
    ("secret", 0x7d55a8),
];

pub(crate) fn role_colour(role: &str) -> Rgb {
    look_up(role, ROLES, |entry| entry.0).map_or_else(|| any_colour(role), |entry| Rgb::hex(entry.1))
}

/// A colour of middling brightness that depends on the name alone.
pub(crate) fn any_colour(name: &str) -> Rgb {
    const WHEEL: [u32; 7] = [0xc8504a, 0xc29a30, 0x5aa046, 0x30a09c, 0x4f74cc, 0xa858b8, 0xc8504a];
    let hue = delvegen::Dice::new(crate::hash(name)).below(600) as usize;
    Rgb::hex(WHEEL[hue / 100]).mix(Rgb::hex(WHEEL[hue / 100 + 1]), (hue % 100) as u16)
}
