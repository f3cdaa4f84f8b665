//! The floors that rooms' purposes bring: pavings from wall to wall, and patches with an edge.

use super::Sheet;
use super::canvas::{Blob, CLEAR, Sprite, lit, rgb, rgba, ripple, speckle};
use super::terrain::{Painter, from_mark, rug, shore};
use crate::tileset::atlas::Pixel;
use crate::tileset::brush::Brush;

/// Gives one pixel of one of four variants.
type Paving = fn(i32, i32, i32) -> Pixel;

const PAVINGS: [(&str, Paving); 3] = [("floorboards", floorboards), ("flagstones", flagstones), ("marble", marble)];

const PATCHES: [(&str, Painter); 4] = [
    ("straw", straw),
    ("blue_rug", |blob, x, y, _| rug(rgb(0x2f4a86), blob, x, y)),
    ("mycelium", mycelium),
    ("bone_dust", bone_dust),
];

impl Sheet {
    pub(super) fn floors(&mut self) {
        for (name, painter) in PATCHES {
            self.blob(&format!("terrain.{name}"), |blob| Sprite::draw(|x, y| painter(blob, x, y, 0)));
        }
        for (name, painter) in PATCHES.into_iter().filter(|(name, _)| *name != "blue_rug") {
            self.vary_middle(name, painter);
        }
        for (name, paving) in PAVINGS {
            let tiles = self.weighted((0..4).map(|variant| (1, Sprite::draw(|x, y| paving(x, y, variant)))));
            self.brushes.insert(format!("terrain.{name}"), Brush::plain(tiles));
        }
    }
}

fn floorboards(x: i32, y: i32, variant: i32) -> Pixel {
    const OAK: Pixel = rgb(0x6b4c38);
    let (board, joint) = (y / 4, speckle(0, y / 4, 30 + variant, 40));
    match y % 4 {
        3 => lit(OAK, -20),
        _ if x == joint => lit(OAK, -20),
        _ if speckle(x / 4, y, 34 + variant, 9) == 0 => lit(OAK, -6),
        row => lit(OAK, [0, 6, -3, 3][board as usize] + if row == 0 { 5 } else { 0 }),
    }
}

fn flagstones(x: i32, y: i32, variant: i32) -> Pixel {
    const SLATE: Pixel = rgb(0x5e606c);
    // Every other course is shifted by half a stone, and only the stones within a tile may differ.
    let along = (x + y / 8 * 8) % 16;
    match (along, y % 8) {
        (15, _) | (_, 7) => lit(SLATE, -18),
        (0, _) | (_, 0) => lit(SLATE, 9),
        _ if speckle(x, y, 40 + variant, 28) == 0 => lit(SLATE, -8),
        _ => lit(SLATE, if y < 8 { variant * 3 - 5 } else { 0 }),
    }
}

fn marble(x: i32, y: i32, variant: i32) -> Pixel {
    let stone = if x / 8 == y / 8 { rgb(0x807c88) } else { rgb(0x646072) };
    let is_vein = (x + 2 * y + 5 * variant) % 19 == 0 && speckle(x, y, 44 + variant, 3) > 0;
    lit(
        stone,
        if is_vein {
            10
        } else if x % 8 == 7 || y % 8 == 7 {
            -6
        } else {
            0
        },
    )
}

fn straw(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    const STRAW: Pixel = rgb(0xa88a48);
    let stalk = speckle((x + y) / 3, y - x / 3, 48 + variant * i32::from((2..14).contains(&x)), 6);
    match (shore(blob, x, y) - speckle(x / 2, y, 47, 4) as f32 + 1.5, stalk) {
        (..0.0, _) => CLEAR,
        (_, 0) => lit(STRAW, 34),
        (_, 1) => lit(STRAW, -26),
        (..1.5, _) => CLEAR,
        _ => lit(STRAW, -8),
    }
}

fn mycelium(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    const MOULD: Pixel = rgb(0x4e4468);
    match (shore(blob, x, y) - speckle(x, y, 52, 2) as f32, from_mark(x, y, variant)) {
        (..0.0, _) => CLEAR,
        (2.0.., (0, 0)) => rgb(0x9ae6d4),
        (2.0.., (-1 | 1, 0) | (0, -1 | 1)) => lit(MOULD, 26),
        _ if (ripple(x, y, 53) - 0.5).abs() < 0.05 => lit(MOULD, 14),
        _ => MOULD,
    }
}

fn bone_dust(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    match (shore(blob, x, y) - speckle(x, y, 54, 3) as f32 + 1.0, from_mark(x, y, variant)) {
        (..0.0, _) => CLEAR,
        (2.0.., (-1..=1, 0) | (2, -1)) => rgb(0xd8d0b8),
        _ if speckle(x, y, 55, 17) == 0 => rgb(0xc0b8a0),
        _ => rgba(0xb0a890, 110),
    }
}
