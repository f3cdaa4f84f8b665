//! Walls, rock, floors and the shadows between them. The light comes from the upper left.

use super::canvas::{Blob, CLEAR, OUTLINE, SIDE, Sprite, lit, rgb, rgba, ripple, speckle, stone};
use crate::tileset::atlas::Pixel;

pub const CAP: Pixel = rgb(0x9194ad);
pub const ROCK: Pixel = rgb(0x1b1826);
const BRICK: Pixel = rgb(0x565a7a);
const FLAGSTONE: Pixel = rgb(0x74675f);
const COBBLE: Pixel = rgb(0x5e5453);
const MOSS: Pixel = rgb(0x62784c);

/// How tall a wall's south face is, in pixels.
const FACE: i32 = 10;

/// What time has done to a piece of stonework.
#[derive(Clone, Copy, PartialEq)]
pub enum Wear {
    None,
    Moss,
    Cracks,
}

pub fn wall(blob: Blob, wear: Wear) -> Sprite {
    built_wall(blob, CAP, |x, y| bricks(x, y, wear))
}

/// A wall with a top of `cap`. `face` gives the pixels of its south side, counting rows from that side's top.
pub fn built_wall(blob: Blob, cap: Pixel, face: impl Fn(i32, i32) -> Pixel) -> Sprite {
    Sprite::draw(|x, y| {
        let steps = |&(dx, dy): &(i32, i32)| dx.abs().max(dy.abs());
        let Some(reach @ (dx, dy)) = blob.reaches(x, y, FACE).min_by_key(|it| (steps(it), it.0.abs())) else {
            return ROCK;
        };
        let is_joint = if dx.abs() > dy.abs() { y % 8 == 2 } else { x % 8 == 3 };
        let grain = if is_joint { -30 } else { [0, 0, 0, 0, -8, 6][speckle(x, y, 1, 6) as usize] };
        match steps(&reach) {
            0 if y == SIDE - 1 => lit(OUTLINE, 8),
            0 if (x == 0 && blob.ends(-1, 0)) || (x == SIDE - 1 && blob.ends(1, 0)) => OUTLINE,
            0 => face(x, y - (SIDE - FACE)),
            1 if dy > 0 && dx == 0 => lit(cap, 36 + grain),
            1 => OUTLINE,
            2 if dy <= 0 => lit(cap, 26 + grain),
            2 | 3 => lit(cap, grain),
            4 => lit(cap, grain - 14),
            5 => lit(cap, -72),
            6 => lit(ROCK, 12),
            _ => ROCK,
        }
    })
}

/// Three courses of brick, darker toward the ground.
fn bricks(x: i32, y: i32, wear: Wear) -> Pixel {
    let (course, along) = (y / 3, x + y / 3 % 2 * 4 + 1);
    let is_mortar = y % 3 == 0 || along % 8 == 0;
    let tone = speckle(along / 8 % 2, course, 2, 3) * 6 - course * 7 + if y % 3 == 1 { 12 } else { -2 };
    match wear {
        Wear::Moss if (2..14).contains(&x) && ripple(x, y, 3) * 9.0 > 7.5 - (y - 4).abs() as f32 => {
            lit(MOSS, if is_mortar { -34 } else { tone - 6 })
        }
        Wear::Cracks if course == 1 && (4..11).contains(&x) && y != 3 => lit(ROCK, if y == 4 { 0 } else { 16 }),
        _ if is_mortar => lit(BRICK, -38),
        _ => lit(BRICK, tone),
    }
}

/// Solid rock, with a few stones showing unless `seed` is 0.
pub fn rock(seed: i32) -> Sprite {
    let (left, top) = (2 + speckle(0, 0, seed, 7), 2 + speckle(1, 0, seed, 7));
    Sprite::draw(|x, y| match (x - left, y - top) {
        _ if seed == 0 => ROCK,
        (1..=2, 0) | (5, 4) => lit(ROCK, 12),
        (0..=3, 1) | (4..=5, 5) => lit(ROCK, 6),
        _ => ROCK,
    })
}

/// Flagstones. The tile is cut into slabs at column `across` and row `down`; 0 makes no cut.
pub fn floor(across: i32, down: i32, wear: Wear, seed: i32) -> Sprite {
    const CRACK: [(i32, i32); 11] =
        [(10, 0), (10, 1), (9, 2), (9, 3), (8, 4), (7, 5), (7, 6), (6, 7), (9, 5), (10, 6), (11, 6)];
    // Moss creeps out from the joints.
    let is_mossy = |x: i32, y: i32| (x - 9).abs() + 3 * (y - 8).abs() < 2 + speckle(x, y, seed, 8);
    Sprite::draw(|x, y| {
        let (left, top) = (if x >= across { across } else { 0 }, if y >= down { down } else { 0 });
        let is_joint = [SIDE, across].contains(&(x + 1)) || [SIDE, down].contains(&(y + 1));
        let tone = speckle(left, top, seed, 4) * 3 - 4;
        match wear {
            Wear::Moss if is_mossy(x, y) => lit(MOSS, if is_joint { -18 } else { speckle(x, y, seed, 3) * 6 - 4 }),
            Wear::Cracks if CRACK.contains(&(x, y)) => lit(FLAGSTONE, -22),
            _ if is_joint => lit(FLAGSTONE, -20),
            _ if x == left || y == top => lit(FLAGSTONE, tone + 8),
            _ => lit(FLAGSTONE, tone + [-7, 6, -4].get(speckle(x, y, seed, 30) as usize).unwrap_or(&0)),
        }
    })
}

pub fn corridor(seed: i32) -> Sprite {
    Sprite::draw(|x, y| {
        let cobble = stone(x, y, &[(2, 2), (8, 3), (13, 1), (4, 8), (10, 8), (15, 7), (1, 13), (7, 13), (12, 12)]);
        // Only the stones that lie wholly inside the tile may differ between variants.
        let tone = speckle(cobble.id, 0, if [3, 4].contains(&cobble.id) { seed } else { 0 }, 4) * 4 - 4;
        lit(COBBLE, if cobble.gap < 0.9 { -16 } else { tone + 7 * i32::from(cobble.offset.1 < 0) })
    })
}

/// What the walls cast on an open tile that joins the open tiles in `blob`.
pub fn shadow(blob: Blob) -> Sprite {
    Sprite::draw(|x, y| {
        let darkness = |(dx, dy): (i32, i32)| {
            let fade: &[u8] = match (dx.signum(), dy.signum()) {
                (_, 1) => &[],
                (1, _) => &[56, 24],
                (0, _) => &[120, 96, 72, 44, 20],
                _ => &[104, 76, 44, 20],
            };
            fade.get(dx.abs().max(dy.abs()) as usize - 1).copied().unwrap_or(0)
        };
        blob.reaches(x, y, 0)
            .map(darkness)
            .max()
            .filter(|&alpha| alpha > 0)
            .map_or(CLEAR, |alpha| rgba(0x0c0820, alpha))
    })
}
