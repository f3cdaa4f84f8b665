//! What covers the floors of caves and crypts. It is duller than a lawn or a beach, so that what stands on it shows.

use super::canvas::{Blob, CLEAR, lit, rgb, rgba, ripple, speckle};
use super::terrain::{Painter, from_mark, shore};
use crate::tileset::atlas::Pixel;

pub const COVERS: [(&str, Painter); 3] = [("moss", moss), ("sand", sand), ("frost", frost)];

/// How far inside a cover a pixel is, where the edge breaks up into specks.
fn inside(blob: Blob, x: i32, y: i32, salt: i32) -> f32 {
    shore(blob, x, y) - speckle(x, y, salt, 4) as f32 + 1.5
}

fn moss(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    const MOSS: Pixel = rgb(0x47663e);
    match (inside(blob, x, y, 100), from_mark(x, y, variant)) {
        (..0.0, _) => CLEAR,
        (..1.2, _) => rgba(0x3e5c38, 170),
        (3.0.., (-1..=1, 0) | (0..=1, -1)) if variant % 2 == 1 => lit(MOSS, 30),
        (3.0.., (-1..=2, 1)) if variant % 2 == 1 => lit(MOSS, -16),
        _ if speckle(x, y, 101 + variant, 11) == 0 => lit(MOSS, 14),
        _ => lit(MOSS, (ripple(x, y, 105) * 3.0) as i32 * 4 - 5),
    }
}

fn sand(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    const SAND: Pixel = rgb(0x9c8459);
    match (inside(blob, x, y, 106), from_mark(x, y, variant)) {
        (..0.0, _) => CLEAR,
        (..1.5, _) => rgba(0x9c8459, 150),
        (3.0.., (-2..=0, 0) | (1..=3, 1)) => lit(SAND, -14),
        (3.0.., (-2..=0, -1) | (1..=3, 0)) => lit(SAND, 12),
        _ => lit(SAND, [-7, 8].get(speckle(x, y, 107 + variant, 20) as usize).copied().unwrap_or(0)),
    }
}

fn frost(blob: Blob, x: i32, y: i32, variant: i32) -> Pixel {
    const RIME: Pixel = rgb(0x8c9ba3);
    match (inside(blob, x, y, 111), from_mark(x, y, variant)) {
        (..0.0, _) => CLEAR,
        (..2.0, _) => rgba(0x9cacb4, 130),
        (3.0.., (0, 0)) if variant > 1 => rgb(0xf0f8fc),
        (3.0.., (-1 | 1, 0) | (0, -1 | 1)) if variant > 1 => lit(RIME, 40),
        _ if speckle(x, y, 112 + variant, 16) == 0 => lit(RIME, 22),
        _ => lit(RIME, 7 * i32::from(ripple(x, y, 116) > 0.55)),
    }
}
