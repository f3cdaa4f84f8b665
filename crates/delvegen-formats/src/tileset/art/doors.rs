//! Doors, in pieces that make up a run of any width.

use delvegen::Direction;

use super::canvas::{Blob, CLEAR, OUTLINE, SIDE, Sprite, lit, rgb, rgba, speckle};
use super::masonry::{self, Wear};
use crate::tileset::atlas::Pixel;

const WOOD: Pixel = rgb(0x9a6236);
const BRONZE: Pixel = rgb(0x3f8a74);
const IRON: Pixel = rgb(0x50526a);
const GOLD: Pixel = rgb(0xe0a830);
const BONE: Pixel = rgb(0xf6f2e8);
const BEAM: Pixel = rgb(0xdcae70);
const CLOTH: Pixel = rgb(0xb03450);

/// What fills a doorway.
#[derive(Clone, Copy)]
pub enum Leaf {
    None,
    Wood,
    /// Green with age, and studded.
    Bronze,
    /// Iron, banded in its key's colour.
    Locked(Pixel),
    Portcullis(Pixel),
    Shutter(Pixel),
    Boss(Pixel),
    Cracked,
    Curtain,
    /// Wood, with a beam on the side of those who walk this way.
    Barred(Direction),
}

/// One tile of a door. `ends` says whether its run starts here, and whether it stops here.
pub fn door(leaf: Leaf, frame: Pixel, is_vertical: bool, ends: [bool; 2]) -> Sprite {
    if let Leaf::Cracked = leaf {
        return cracked(&masonry::wall(thin_wall(is_vertical), Wear::None), frame, is_vertical);
    }
    Sprite::draw(|x, y| {
        let along = if is_vertical { y } else { x };
        let from_end = [along, SIDE - 1 - along].into_iter().zip(ends).filter(|end| end.1).map(|end| end.0).min();
        (if is_vertical { from_the_side } else { from_the_front })(leaf, frame, x, y, from_end.unwrap_or(SIDE))
    })
}

fn from_the_front(leaf: Leaf, frame: Pixel, x: i32, y: i32, from_end: i32) -> Pixel {
    match (leaf, y) {
        (_, 0) => OUTLINE,
        (Leaf::Boss(_), 1 | 2) => lit(GOLD, if y == 1 { 40 } else { -30 * (x % 2) }),
        (_, 1) => lit(frame, 40),
        (_, 2) => lit(frame, if x % 4 == 3 { -26 } else { 8 }),
        _ if from_end + y < 6 => lit(frame, -6),
        (_, 15) if from_end < 2 => OUTLINE,
        _ if from_end < 2 => lit(frame, if y % 4 == 2 { -52 } else { -8 - 14 * from_end }),
        _ if from_end == 2 || y == 3 || from_end + y == 6 => OUTLINE,
        (Leaf::None, ..8) => rgba(0x0c0820, (170 - 20 * y) as u8),
        (Leaf::None | Leaf::Cracked, _) => CLEAR,
        (Leaf::Portcullis(colour), _) => match (x % 4, y) {
            (1, ..15) => lit(colour, 36),
            (2, ..14) => lit(colour, -30),
            (_, 6 | 11) => lit(colour, -10),
            _ => rgba(0x0c0820, 215),
        },
        (Leaf::Curtain, 4) => GOLD,
        (Leaf::Curtain, _) if y + i32::from(x % 4 < 2) > 14 => rgba(0x0c0820, 120),
        (Leaf::Curtain, _) if y + i32::from(x % 4 < 2) == 14 => GOLD,
        (Leaf::Curtain, _) => fold(x),
        (_, 15) => OUTLINE,
        (Leaf::Shutter(colour), _) => slat(colour, y),
        (Leaf::Boss(colour), _) => skull(x, y - 6).unwrap_or(lit(colour, if x % 3 == 0 { -80 } else { -56 })),
        (Leaf::Barred(Direction::North), 9..=12) => [OUTLINE, lit(BEAM, 20), lit(BEAM, -30), OUTLINE][y as usize - 9],
        (Leaf::Barred(Direction::South), 6 | 9) => lit(IRON, if x % 2 == 0 { 70 } else { 0 }),
        (Leaf::Barred(_), _) => lit(plank(x, y, x % 3 == 0), -22),
        (Leaf::Bronze, _) if x == 7 => lit(BRONZE, -56),
        (Leaf::Bronze, 9 | 10) if x == 6 || x == 8 => GOLD,
        (Leaf::Bronze, _) => studded(x, y),
        (Leaf::Wood, 9 | 10) if x == 10 || x == 11 => lit(rgb(0xffd84a), (9 - y) * 60),
        (Leaf::Wood, 6 | 12) => lit(IRON, if x % 3 == 1 { 56 } else { 0 }),
        (Leaf::Wood, _) => plank(x, y, x % 3 == 0),
        (Leaf::Locked(colour), _) => lock(colour, x, y - 9).unwrap_or(match y {
            5 | 13 => lit(colour, -24),
            _ => lit(IRON, if x % 3 == 0 { -22 } else { 0 }),
        }),
    }
}

fn from_the_side(leaf: Leaf, frame: Pixel, x: i32, y: i32, from_end: i32) -> Pixel {
    match (leaf, x) {
        (Leaf::Barred(Direction::East), 1..=4) if from_end > 0 => beam(x - 1, y),
        (Leaf::Barred(Direction::West), 11..=14) if from_end > 0 => beam(x - 11, y),
        (Leaf::Boss(_), 4..=11) if from_end < 2 => lit(GOLD, if y % 2 == 0 { 30 } else { -20 }),
        (_, ..3 | 13..) => CLEAR,
        (_, 3 | 12) if from_end < 3 => OUTLINE,
        _ if from_end < 2 => lit(frame, if y % 2 == 0 { 30 } else { -6 }),
        _ if from_end == 2 => OUTLINE,
        (Leaf::None, 5..=10) => lit(rgb(0x847d80), if x == 10 || y % 5 == 2 { -30 } else { 10 * i32::from(x == 5) }),
        (Leaf::None | Leaf::Cracked, _) | (_, 3) => CLEAR,
        (Leaf::Portcullis(colour), _) => match (x, y % 4) {
            (6..=9, 1) => lit(colour, 36),
            (6..=9, 2) => lit(colour, -30),
            (7 | 8, _) => lit(colour, -10),
            (5..=10, 1 | 2) | (6..=9, _) => OUTLINE,
            _ => CLEAR,
        },
        (Leaf::Curtain, _) => match x - [0, 1, 1, 0][y as usize % 4] {
            5 | 10 => OUTLINE,
            9 => GOLD,
            6..=8 => fold(y),
            _ => CLEAR,
        },
        (_, 12) => rgba(0x0c0820, 90),
        (_, 4 | 11) => OUTLINE,
        (Leaf::Shutter(colour), _) => slat(colour, x),
        (Leaf::Boss(colour), _) => skull(x, y - 5).unwrap_or(lit(colour, -60)),
        (Leaf::Barred(_), _) => lit(plank(x, y, x % 3 == 1), -22),
        (Leaf::Bronze, 7 | 8) if y == 7 || y == 8 => GOLD,
        (Leaf::Bronze, _) => studded(x, y),
        (Leaf::Wood, 8 | 9) if y == 7 || y == 8 => lit(rgb(0xffd84a), (7 - y) * 60),
        (Leaf::Wood, _) if y == 4 || y == 11 => lit(IRON, if x % 3 == 0 { 56 } else { 0 }),
        (Leaf::Wood, _) => plank(x, y, x % 3 == 1),
        (Leaf::Locked(colour), _) => lock(colour, x, y - 7).unwrap_or(lit(IRON, 16 * i32::from(x == 5))),
    }
}

fn plank(x: i32, y: i32, is_gap: bool) -> Pixel {
    lit(WOOD, if is_gap { -34 } else { speckle(x, y / 3, 14, 3) * 7 })
}

fn studded(x: i32, y: i32) -> Pixel {
    lit(BRONZE, if x % 3 == 1 && y % 3 == 1 { 60 } else { speckle(x, y / 4, 15, 3) * 9 - 12 })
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

fn slat(colour: Pixel, across: i32) -> Pixel {
    lit(colour, [-70, 36, 0][(across + 2) as usize % 3])
}

fn fold(along: i32) -> Pixel {
    lit(CLOTH, [-50, 0, 30, -10][along as usize % 4])
}

fn beam(across: i32, along: i32) -> Pixel {
    let body = if along == 4 || along == 11 { IRON } else { BEAM };
    [OUTLINE, lit(body, 20), lit(body, -30), OUTLINE][across as usize]
}

/// A horned skull, from row 0.
fn skull(x: i32, y: i32) -> Option<Pixel> {
    const HALF: [&str; 6] = ["wk.", "www", "wkw", "www", "kww", ".wk"];
    let row = HALF.get(usize::try_from(y).ok()?)?;
    match row.as_bytes().get(usize::try_from(x.min(SIDE - 1 - x) - 5).ok()?)? {
        b'w' => Some(BONE),
        b'k' => Some(OUTLINE),
        _ => None,
    }
}

/// A straight wall that is one tile thick.
pub fn thin_wall(is_vertical: bool) -> Blob {
    Blob(if is_vertical { 0b0001_0001 } else { 0b0100_0100 })
}

/// A piece of thin `wall` with a crack through it.
pub fn cracked(wall: &Sprite, frame: Pixel, is_vertical: bool) -> Sprite {
    const CRACK: [u16; 16] = [
        0x0000, 0x0100, 0x0100, 0x0180, 0x1080, 0x08c4, 0x0d88, 0x07f0, 0x03c0, 0x07c0, 0x0cf0, 0x1998, 0x1108, 0x2180,
        0x0080, 0x0000,
    ];
    let is_crack = |x: i32, y: i32| x >= 0 && y >= 0 && CRACK[y as usize] >> x & 1 == 1;
    Sprite::draw(|x, y| {
        // The dark core of a wall that runs up the page would hide the crack.
        let stone =
            if is_vertical && (4..12).contains(&x) { lit(frame, -20 - 5 * speckle(x, y, 3, 3)) } else { wall.at(x, y) };
        match () {
            () if is_crack(x, y) => OUTLINE,
            () if is_crack(x - 1, y) || is_crack(x, y - 1) => lit(stone, 50),
            () => lit(stone, 8),
        }
    })
}
