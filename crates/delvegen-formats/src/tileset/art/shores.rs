//! The bridges and the rims of lakes and rivers.

use super::Sheet;
use super::canvas::{Blob, CLEAR, OUTLINE, Sprite, lit, rgb, rgba, ripple, speckle, stone};
use super::terrain::shore;
use crate::tileset::atlas::Pixel;

type Painter = fn(Blob, i32, i32) -> Pixel;

/// Each with its other names.
const TERRAINS: [(&str, &str, Painter); 3] = [
    ("bridge", "boardwalk planks", bridge),
    ("shallows", "shallow_water ford", shallows),
    ("cinders", "ash obsidian", cinders),
];

impl Sheet {
    pub(super) fn shores(&mut self) {
        for (name, synonyms, painter) in TERRAINS {
            let name = format!("terrain.{name}");
            self.blob(&name, |blob| Sprite::draw(|x, y| painter(blob, x, y)));
            synonyms.split(' ').for_each(|synonym| self.synonym(&format!("terrain.{synonym}"), &name));
        }
    }
}

/// Planks across the way, and a rail with posts along each side that it does not join.
fn bridge(blob: Blob, x: i32, y: i32) -> Pixel {
    const WOOD: Pixel = rgb(0xa8763e);
    let is_upright = (blob.ends(-1, 0) || blob.ends(1, 0)) && !(blob.ends(0, -1) && blob.ends(0, 1));
    let (along, across) = if is_upright { (y, x) } else { (x, y) };
    let edge = blob.reaches(x, y, 0).min_by_key(|(dx, dy)| dx.abs().max(dy.abs()));
    let (depth, on_rail) = edge.map_or((99, 0), |(dx, dy)| (dx.abs().max(dy.abs()), if dx == 0 { x } else { y }));
    match depth {
        1 => OUTLINE,
        2 | 3 if (3..=4).contains(&(on_rail % 8)) => lit(WOOD, 46),
        2 => lit(WOOD, -8),
        3 => lit(WOOD, -66),
        _ if along % 4 == 3 => lit(WOOD, -52),
        _ if speckle(along, across / 3, 31, 9) == 0 => lit(WOOD, -16),
        _ => lit(WOOD, speckle(along / 4, 0, 30, 3) * 9 - 9 + if along % 4 == 0 { 12 } else { 0 }),
    }
}

/// The floor shows through.
fn shallows(blob: Blob, x: i32, y: i32) -> Pixel {
    match shore(blob, x, y) {
        ..0.0 => CLEAR,
        ..1.0 => rgba(0xbfe4f0, 130),
        _ if y % 8 == 3 && (x + y / 8 * 7) % 16 < 3 => rgba(0xbfe4f0, 170),
        _ => rgba(0x5aa4d4, if ripple(x, y, 32) > 0.6 { 165 } else { 145 }),
    }
}

fn cinders(blob: Blob, x: i32, y: i32) -> Pixel {
    let plate = stone(x, y, &[(3, 2), (11, 4), (6, 9), (14, 12), (2, 14)]);
    match shore(blob, x, y) - speckle(x, y, 33, 3) as f32 * 0.6 {
        ..-0.5 => CLEAR,
        ..1.0 => rgba(0x201a20, 120),
        _ if plate.gap < 0.7 && speckle(x, y, 34, 4) == 0 => rgb(0xc8501e),
        _ if plate.gap < 0.7 => rgb(0x1c161e),
        _ => lit(rgb(0x38303a), speckle(plate.id, 0, 35, 3) * 5 - 5),
    }
}
