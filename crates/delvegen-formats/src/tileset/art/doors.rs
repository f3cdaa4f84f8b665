//! Doors, in pieces that make up a run of any width.

use super::canvas::{CLEAR, OUTLINE, SIDE, Sprite, lit, rgb, rgba, speckle};
use super::masonry::CAP;
use crate::tileset::atlas::Pixel;

const WOOD: Pixel = rgb(0x9a6236);
const IRON: Pixel = rgb(0x50526a);

/// What fills a doorway.
#[derive(Clone, Copy)]
pub enum Leaf {
    None,
    Wood,
    /// Iron, banded in its key's colour.
    Locked(Pixel),
}

/// One tile of a door. `ends` says whether its run starts here, and whether it stops here.
pub fn door(leaf: Leaf, is_vertical: bool, ends: [bool; 2]) -> Sprite {
    Sprite::draw(|x, y| {
        let along = if is_vertical { y } else { x };
        let from_end = [along, SIDE - 1 - along].into_iter().zip(ends).filter(|end| end.1).map(|end| end.0).min();
        (if is_vertical { from_the_side } else { from_the_front })(leaf, x, y, from_end.unwrap_or(SIDE))
    })
}

fn from_the_front(leaf: Leaf, x: i32, y: i32, from_end: i32) -> Pixel {
    match (leaf, y) {
        (_, 0) => OUTLINE,
        (_, 1) => lit(CAP, 40),
        (_, 2) => lit(CAP, if x % 4 == 3 { -26 } else { 8 }),
        _ if from_end + y < 6 => lit(CAP, -6),
        (_, 15) if from_end < 2 => OUTLINE,
        _ if from_end < 2 => lit(CAP, if y % 4 == 2 { -52 } else { -8 - 14 * from_end }),
        _ if from_end == 2 || y == 3 || from_end + y == 6 => OUTLINE,
        (Leaf::None, ..8) => rgba(0x0c0820, (170 - 20 * y) as u8),
        (Leaf::None, _) => CLEAR,
        (_, 15) => OUTLINE,
        (Leaf::Wood, 9 | 10) if x == 10 || x == 11 => lit(rgb(0xffd84a), (9 - y) * 60),
        (Leaf::Wood, 6 | 12) => lit(IRON, if x % 3 == 1 { 56 } else { 0 }),
        (Leaf::Wood, _) => plank(x, y, x % 3 == 0),
        (Leaf::Locked(colour), _) => lock(colour, x, y - 9).unwrap_or(match y {
            5 | 13 => lit(colour, -24),
            _ => lit(IRON, if x % 3 == 0 { -22 } else { 0 }),
        }),
    }
}

fn from_the_side(leaf: Leaf, x: i32, y: i32, from_end: i32) -> Pixel {
    match (leaf, x) {
        (_, ..3 | 13..) => CLEAR,
        (_, 3 | 12) if from_end < 3 => OUTLINE,
        _ if from_end < 2 => lit(CAP, if y % 2 == 0 { 30 } else { -6 }),
        _ if from_end == 2 => OUTLINE,
        (Leaf::None, 5..=10) => lit(rgb(0x847d80), if x == 10 || y % 5 == 2 { -30 } else { 10 * i32::from(x == 5) }),
        (Leaf::None, _) | (_, 3) => CLEAR,
        (_, 12) => rgba(0x0c0820, 90),
        (_, 4 | 11) => OUTLINE,
        (Leaf::Wood, 8 | 9) if y == 7 || y == 8 => lit(rgb(0xffd84a), (7 - y) * 60),
        (Leaf::Wood, _) if y == 4 || y == 11 => lit(IRON, if x % 3 == 0 { 56 } else { 0 }),
        (Leaf::Wood, _) => plank(x, y, x % 3 == 1),
        (Leaf::Locked(colour), _) => lock(colour, x, y - 7).unwrap_or(lit(IRON, 16 * i32::from(x == 5))),
    }
}

fn plank(x: i32, y: i32, is_gap: bool) -> Pixel {
    lit(WOOD, if is_gap { -34 } else { speckle(x, y / 3, 14, 3) * 7 })
}

/// A plate with a keyhole, around row 0.
fn lock(colour: Pixel, x: i32, y: i32) -> Option<Pixel> {
    match (x, y) {
        (7 | 8, -2..=2) | (6..=9, -1) => Some(OUTLINE),
        (5..=10, -3) => Some(lit(colour, 50)),
        (5..=10, 3) => Some(lit(colour, -50)),
        (5..=10, -2..=2) => Some(colour),
        _ => None,
    }
}
