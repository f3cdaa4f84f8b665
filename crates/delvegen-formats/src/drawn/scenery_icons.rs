//! The icons of what stands or grows in a decorated room. They are paler than monsters and treasure, which must stand out.

use super::icons::Part::{Dark, Fine, Line, Plain, Shape};
use super::icons::{BONE, DARK_WOOD, FLAME, IRON, LEAF, PALE_STONE, Part, STONE, WATER, WOOD};

const STRAW: u32 = 0xe6c86e;
const CLAY: u32 = 0xc98f66;
const BRIGHT: u32 = 0xffe066;

/// Each icon, after the words that call for it.
#[rustfmt::skip]
pub(super) const ICONS: &[(&str, &[Part<'_>])] = &[
    ("armour armor", &[
        Shape(IRON, "R-8 13 16 4"), Shape(PALE_STONE, "M-12 -5H12L13 2H8L6 13H-6L-8 2H-13Z"),
        Shape(PALE_STONE, "M-6 -5V-11Q-6 -17 0 -17 6 -17 6 -11V-5Z"), Line("M-3.5 -11H3.5M0 -11V-7"), Fine("M0 -3V12M-7 7H7"),
    ]),
    ("dummy", &[
        Line("M0 8V17M-6 17H6"), Shape(WOOD, "R-15 -5 30 4"), Shape(STRAW, "M-7 -6H7L6 10H-6Z"), Shape(STRAW, "O0 -11 5"), Fine("O0 2 3.5"),
    ]),
    ("anvil", &[Shape(WOOD, "R-10 7 20 8"), Shape(IRON, "M-17 -9H14V-3Q6 -2 6 3L9 7H-8L-4 3Q-4 -1 -8 -2 -15 -3 -17 -9Z")]),
    ("cauldron", &[Line("M-11 11 -14 15M11 11 14 15M0 -14V-18"), Shape(0x5d5a5e, "O0 0 14.5"), Shape(0xb9c46a, "O0 0 10"), Fine("O-3 -2 2.5 4 3 1.7")]),
    ("sack", &[
        Shape(0xdcc79a, "M-4 -7 -7 -13H7L4 -7Q13 0 12 9 12 14 0 14 -12 14 -12 9 -13 0 -4 -7Z"), Line("M-5 -7H5"), Fine("M-3 -4 -5 2M3 -4 4 0"),
    ]),
    ("hay haystack", &[
        Shape(STRAW, "M-16 13Q-14 -11 0 -13 14 -11 16 13L9 11 4 14 -3 11 -9 14Z"), Fine("M-2 -13 -4 -17M2 -13 5 -17M-5 -7 -9 3M1 -8V1M6 -5 10 6M-3 2 -4 9M4 4 5 10"),
    ]),
    ("cage", &[Shape(PALE_STONE, "R-16 -16 32 32"), Line("M-8 -16V16M0 -16V16M8 -16V16"), Shape(IRON, "R-17 -17 34 4R-17 13 34 4")]),
    ("candles", &[
        Shape(BONE, "R-10 1 5 10R-2 -4 5 16R6 3 5 8"),
        Plain(FLAME, "M-7.5 0Q-12 -2 -7.5 -8 -3 -2 -7.5 0ZM0.5 -5Q-4 -7 0.5 -13 5 -7 0.5 -5ZM8.5 2Q4 0 8.5 -6 13 0 8.5 2Z"),
    ]),
    ("brazier", &[
        Shape(IRON, "O0 0 13"), Plain(0x4a3a34, "O0 0 9.5"), Plain(FLAME, "M0 8Q-9 7 -7 -2L-4 1Q-4 -7 1 -11 1 -4 7 -3 9 7 0 8Z"), Plain(BRIGHT, "M0 7Q-5 4 0 -2 5 4 0 7Z"),
    ]),
    ("campfire", &[
        Shape(STONE, "O0 -14 4 10 -10 4 14 0 4 10 10 4 0 14 4 -10 10 4 -14 0 4 -10 -10 4"),
        Shape(FLAME, "M0 9Q-10 8 -8 -2L-4 1Q-4 -8 1 -12 1 -4 8 -3 10 8 0 9Z"), Plain(BRIGHT, "M0 7Q-5 4 0 -2 5 4 0 7Z"),
    ]),
    ("urn vase amphora", &[Shape(CLAY, "M-6 -14H6L4 -9Q12 -5 10 3 8 9 4 12L6 14H-6L-4 12Q-8 9 -10 3 -12 -5 -4 -9Z"), Fine("M-10 -2H10M-9 3H9")]),
    ("gravestone tombstone headstone", &[Shape(PALE_STONE, "M-11 16V-4Q-11 -13 0 -13 11 -13 11 -4V16Z"), Line("M0 -6V8M-5 -1H5M-14 16H14")]),
    ("menhir monolith obelisk", &[Shape(STONE, "M-10 16 -11 -4 -6 -17 4 -18 10 -6 11 16Z"), Fine("M0 -9 4 -4 0 1 -4 -4ZM0 5V11"), Line("M-15 16H15")]),
    ("cart minecart", &[
        Shape(STONE, "M-12 -6 -8 -13 -2 -10 4 -15 12 -6Z"), Shape(WOOD, "M-16 -6H16L12 9H-12Z"), Fine("M-14 1H14"), Shape(IRON, "O-8 11 4.5 8 11 4.5"),
    ]),
    ("well", &[
        Shape(STONE, "O0 0 17"), Fine("M0 -17V17M-12 -12 12 12M12 -12 -12 12"), Shape(WATER, "O0 0 10.5"), Shape(DARK_WOOD, "R-19 -2 38 4"),
    ]),
    ("skulls", &[
        Shape(0xe9e0c8, "O-8 8 7 8 8 7"), Shape(0xe9e0c8, "O0 -4 7"),
        Dark("O-10.5 8 1.7 -5.5 8 1.7 5.5 8 1.7 10.5 8 1.7 -2.5 -4 1.7 2.5 -4 1.7"), Fine("M-8 12V15M8 12V15M0 0V3"),
    ]),
    ("bones", &[
        Shape(BONE, "M-6 8 5 -9Q3 -14 8 -13 14 -10 9 -7L-3 10Q-1 15 -6 14 -12 11 -6 8Z"),
        Shape(BONE, "M-9 -6 10 2Q15 -1 15 4 13 11 8 6L-10 -2Q-15 1 -15 -4 -13 -11 -9 -6Z"),
    ]),
    ("bush shrub hedge", &[
        Shape(LEAF, "M-9 -10Q-5 -19 3 -14 13 -16 13 -6 20 0 13 7 13 16 3 14 -4 19 -9 11 -18 10 -14 1 -19 -8 -9 -10Z"), Fine("M-7 -2Q-4 -7 0 -4M1 6Q6 7 7 1M-8 6Q-6 9 -3 8"),
    ]),
    ("fern", &[Plain(0x5f9450, "M0 11Q-5 -2 0 -13 5 -2 0 11ZM0 11Q-13 4 -13 -7 -4 -3 0 11ZM0 11Q13 4 13 -7 4 -3 0 11ZM0 11Q-9 13 -15 5 -6 4 0 11ZM0 11Q9 13 15 5 6 4 0 11Z")]),
    ("toadstool", &[
        Shape(BONE, "M-4 0 -6 18H6L4 0Z"), Shape(0x9a78b8, "M-19 3Q-17 -18 0 -18 17 -18 19 3 0 8 -19 3Z"), Plain(0xeadff2, "O-9 -4 3 0 -11 2.6 9 -3 3.2 0 0 1.6"),
    ]),
    ("crystals", &[
        Shape(0xa9dde2, "M-4 15 -14 3 -15 -6 -7 -2 0 12ZM3 15 7 0 15 -4 15 5 8 15Z"), Shape(0xc9eef0, "M-4 15 -6 -8 0 -18 6 -8 4 15Z"), Fine("M0 -18V15"),
    ]),
    ("stalagmite", &[
        Shape(STONE, "M3 13 9 -5 15 13Z"), Shape(PALE_STONE, "M-14 14Q-7 4 -4 -17 0 4 7 14 -4 17 -14 14Z"), Fine("M-7 2Q-4 4 -1 2M-10 9Q-4 11 2 8"),
    ]),
    ("web", &[Fine("M0 -19V19M-17 -10 17 10M17 -10 -17 10M0 -15Q4 -8 13 -8 9 0 13 8 4 8 0 15 -4 8 -13 8 -9 0 -13 -8 -4 -8 0 -15M0 -7 6 -4V4L0 7 -6 4V-4Z")]),
    ("eggs", &[Shape(0xe4ead2, "O1 -6 7"), Shape(0xe4ead2, "O-7 5 6.5"), Shape(0xe4ead2, "O7 7 6"), Plain(LEAF, "O2 -7 1.6 -8 4 1.6 8 6 1.4")]),
];
