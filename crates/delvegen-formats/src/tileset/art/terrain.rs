//! What lies on the floor. Each function gives one pixel of a blob; `variant` changes only a tile's middle.

use std::sync::OnceLock;

use super::canvas::{Blob, CLEAR, OUTLINE, SIDE, lit, rgb, rgba, ripple, speckle, stone};
use crate::tileset::atlas::Pixel;

pub type Painter = fn(Blob, i32, i32, i32) -> Pixel;

pub const TERRAINS: [(&str, Painter); 12] = [
    ("water", |blob, x, y, variant| pool(rgb(0x2f6fb5), blob, x, y, variant)),
    ("acid", |blob, x, y, variant| pool(rgb(0x5c9e2c), blob, x, y, variant)),
    ("lava", lava),
    ("grass", grass),
    ("rubble", rubble),
    ("pit", pit),
    ("ice", ice),
    ("carpet", |blob, x, y, _| rug(rgb(0x922c3e), blob, x, y)),
    ("mud", |blob, x, y, variant| patch(rgb(0x553b28), blob, x, y, variant)),
    ("other", |blob, x, y, variant| patch(rgb(0x7a569c), blob, x, y, variant)),
    ("other2", |blob, x, y, variant| patch(rgb(0x3a8a84), blob, x, y, variant)),
    ("other3", |blob, x, y, variant| patch(rgb(0xbfa062), blob, x, y, variant)),
];

const BANK: Pixel = rgb(0x453c42);

/// How far inside an uneven edge a pixel is. It is negative outside. `y` may be up to two rows off the tile.
pub fn shore(blob: Blob, x: i32, y: i32) -> f32 {
    // Most terrains ask this of the same pixels, several times each.
    static SHORES: [OnceLock<Vec<f32>>; 256] = [const { OnceLock::new() }; 256];
    let shores = SHORES[usize::from(blob.0)].get_or_init(|| {
        let pixels = (-2..SIDE + 2).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
        pixels.map(|(x, y)| blob.depth(x, y, 8.0) - 1.0 - 1.6 * ripple(x, y, 5)).collect()
    });
    shores[((y + 2) * SIDE + x) as usize]
}

/// Where a pixel is from the one small mark that a variant has.
pub fn from_mark(x: i32, y: i32, variant: i32) -> (i32, i32) {
    let (left, top) = [(5, 6), (9, 11), (3, 12), (10, 3)][variant as usize % 4];
    (x - left, y - top)
}

fn pool(colour: Pixel, blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    match shore(blob, x, y) {
        ..0.0 => CLEAR,
        ..1.0 => BANK,
        _ if shore(blob, x, y - 1) < 1.0 => lit(BANK, -18),
        _ if shore(blob, x, y - 2) < 1.0 => lit(colour, -20),
        ..2.0 => lit(colour, 62),
        ..3.6 => lit(colour, 20),
        _ => match from_mark(x, y, variant) {
            (0..=2, 0) => lit(colour, 64),
            (-2..=-1 | 3..=4, 1) => lit(colour, 28),
            _ if (y + [0, 0, 1, 1][x as usize / 2 % 4]) % 8 == 1 && (x + y / 8 * 7) % 16 < 9 => lit(colour, -11),
            _ => colour,
        },
    }
}

fn lava(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    let plate = stone(x, y, &[(2, 3), (10, 1), (7, 9), (14, 10), (3, 13)]);
    match shore(blob, x, y) {
        ..-1.5 => CLEAR,
        ..0.0 => rgba(0xff6a20, 64),
        ..1.2 => rgb(0x38202a),
        ..2.2 => rgb(0x98281e),
        ..3.0 => rgb(0xd2421c),
        _ => match (from_mark(x, y, variant), plate.gap) {
            ((0..=1, 0..=1), _) if variant % 2 == 1 => rgb(0xfff0a0),
            (_, ..0.6) => rgb(0xffc23c),
            (_, ..1.7) => rgb(0xfa8a24),
            (_, ..4.2) => rgb(0xe85c1c),
            _ => rgb(0xd2421c),
        },
    }
}

fn grass(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    const GREEN: Pixel = rgb(0x4c8040);
    let edge = |y| shore(blob, x, y) - speckle(x, y / 2, 6, 3) as f32 * 0.7 + 0.5;
    match (edge(y), from_mark(x, y, variant)) {
        (..0.0, _) => CLEAR,
        _ if edge(y + 1) < 0.0 => lit(GREEN, -30),
        (3.0.., (0, 0)) if variant == 3 => rgb(0xffd84a),
        (3.0.., (-1 | 1, 0) | (0, -1 | 1)) if variant == 3 => rgb(0xe8e8d8),
        (2.0.., (-2 | 2, -1) | (-1 | 1, 0) | (0, -2..=-1)) => lit(GREEN, 34),
        _ if speckle(x, y, 7, 13) == 0 => lit(GREEN, 20),
        _ if speckle(x, y - 1, 7, 13) == 0 => lit(GREEN, -16),
        _ => lit(GREEN, if ripple(x, y, 8) > 0.55 { 6 } else { 0 }),
    }
}

fn rubble(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    let piece = stone(x, y, &[(3, 3), (9, 2), (14, 5), (7, 8), (2, 10), (12, 11), (6, 14), (15, 15)]);
    let (dx, dy) = piece.offset;
    let size = [5, 2, 4, [8, 2, 5, 4][variant as usize % 4], 2, 5, 2, 1][piece.id as usize];
    let is_stone =
        |dy: i32| dx * dx + dy * dy + (dx * dy).max(0) <= size && blob.depth(x - dx, y - piece.offset.1, 6.0) > 2.0;
    if is_stone(dy) {
        lit(rgb(0x8c8890), speckle(piece.id, 0, 9, 3) * 8 - 8 - (dx + 2 * dy).clamp(-2, 2) * 11)
    } else if is_stone(dy - 1) {
        rgba(0x16121f, 170)
    } else if shore(blob, x, y) > speckle(x, y, 10, 3) as f32 {
        if speckle(x, y, 11, 14) == 0 { rgb(0x8c8890) } else { rgba(0x2a2228, 84) }
    } else {
        CLEAR
    }
}

/// A cliff falls from the far edge into mist, which tells a wide chasm from the rock around the level.
fn pit(blob: Blob, x: i32, y: i32, _variant: i32) -> Pixel {
    const DEPTHS: Pixel = rgb(0x0a0818);
    let edge = |y| blob.depth(x, y, 5.0) - 1.0 - ripple(x, y, 5);
    let cliff = 9 + speckle(x / 2, 0, 13, 4);
    match (edge(y), (1..cliff).find(|up| edge(y - up) < 1.0)) {
        (..0.0, _) => CLEAR,
        (..1.0, _) => rgb(0x95877b),
        (_, Some(up)) => lit(BANK, 34 - up * 6 - speckle(x / 2, 0, 12, 3) * 8),
        (..2.0, _) => OUTLINE,
        _ if (x + y) % 2 == 0 && ripple(x, y, 14) > 0.62 => rgb(0x1e1c44),
        _ => DEPTHS,
    }
}

fn ice(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    const ICE: Pixel = rgb(0x9ccbe0);
    match (shore(blob, x, y), from_mark(x, y, variant)) {
        (..0.0, _) => CLEAR,
        _ if shore(blob, x, y + 1) < 0.0 => lit(ICE, -60),
        (..1.4, _) => rgb(0xe4f4fa),
        (_, (dx @ -2..=2, dy)) if dx + dy == 0 || (dx + dy == 3 && dx > 0) => lit(ICE, 52),
        _ if stone(x, y, &[(2, 3), (11, 6), (6, 12)]).gap < 0.6 => lit(ICE, -13),
        _ => lit(ICE, if (x + y) % 16 < 5 { 8 } else { 0 }),
    }
}

pub fn rug(wool: Pixel, blob: Blob, x: i32, y: i32) -> Pixel {
    const GOLD: Pixel = rgb(0xd8a648);
    let depth = blob.reaches(x, y, 0).map(|(dx, dy)| dx.abs().max(dy.abs())).min();
    match (depth, (x - 8).abs() + (y - 8).abs()) {
        (Some(1), _) => CLEAR,
        (Some(2), _) => lit(wool, -46),
        (Some(3 | 6), _) => lit(wool, -16),
        (Some(4), _) => GOLD,
        (Some(5), _) => {
            if (x + y) % 2 == 0 {
                lit(GOLD, -44)
            } else {
                lit(wool, -16)
            }
        }
        (_, 0) => GOLD,
        (_, 2 | 15..) => lit(wool, 26),
        (_, 8) => lit(wool, -15),
        _ => wool,
    }
}

fn patch(colour: Pixel, blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    match (shore(blob, x, y), from_mark(x, y, variant)) {
        (..0.0, _) => CLEAR,
        (..1.0, _) => lit(colour, -26),
        (_, (0..=2, 0)) => lit(colour, 28),
        (_, (-1 | 3, 1)) => lit(colour, -18),
        _ => lit(colour, (ripple(x, y, 13) * 3.0) as i32 * 6 - 6),
    }
}
