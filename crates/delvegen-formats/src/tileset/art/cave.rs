//! The cave: walls of boulders with a crooked foot, and a floor of packed earth.

use super::canvas::{Blob, CLEAR, OUTLINE, SIDE, Sprite, length, lit, mixed, rgb, rgba, ripple, speckle, stone};
use super::masonry::ROCK;
use crate::tileset::atlas::Pixel;

const EARTH: Pixel = rgb(0x65523f);
pub const BOULDER: Pixel = rgb(0xa3937f);
const CLIFF: Pixel = rgb(0x5e4a3e);
const GLOOM: u32 = 0x140a14;
/// How dark the floor is at the foot of a wall, of 255.
const FOOT_SHADE: u8 = 116;
/// How tall a wall's south face is, in pixels.
const FACE: i32 = 8;
/// Deeper than this, a wall is the same dark as the solid rock beside it.
const RIM: f32 = 7.5;

/// How far inside the wall a pixel is, where the wall's south edge is drawn `rise` pixels up. Outer corners are round.
fn depth(blob: Blob, x: i32, y: i32, rise: i32) -> f32 {
    const RADIUS: f32 = 9.0;
    const FAR: f32 = 99.0;
    let across = |dx: i32| (if dx < 0 { x + 1 } else { SIDE - x }) as f32;
    let down = |dy: i32| (if dy < 0 { y + 1 } else { SIDE - rise - y }) as f32;
    let side = [-1, 1].into_iter().filter(|&dx| blob.ends(dx, 0)).map(across).fold(FAR, f32::min);
    let end = [-1, 1].into_iter().filter(|&dy| blob.ends(0, dy)).map(down).fold(FAR, f32::min);
    let edge = if side.max(end) < RADIUS { RADIUS - length(RADIUS - side, RADIUS - end) } else { side.min(end) };
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)].into_iter();
    let corners = corners.filter(|&(dx, dy)| blob.ends(dx, dy) && !blob.ends(dx, 0) && !blob.ends(0, dy));
    corners.map(|(dx, dy)| length(across(dx), down(dy).max(0.0))).fold(edge, f32::min)
}

/// A `variant` above 0 bites into the middle of a straight wall, and leaves its ends as they are.
pub fn wall(blob: Blob, variant: i32) -> Sprite {
    Sprite::draw(|x, y| {
        let along = if blob.ends(-1, 0) || blob.ends(1, 0) { y } else { x };
        let bite = [0.0, 0.45, 0.3][variant as usize] * (5 - (along - 3 * variant - 3).abs()).max(0) as f32;
        let inset = 2.0 * ripple(x, y, 60) + bite;
        let (foot, top) = (depth(blob, x, y, 0) - inset, depth(blob, x, y, FACE));
        match () {
            () if foot < 0.0 => mixed(earth(x, y, 0), rgb(GLOOM), FOOT_SHADE.into()),
            () if foot < 1.0 => OUTLINE,
            () if top - inset < -0.5 => cliff(x, y, foot, variant),
            () => boulders(x, y, top, variant),
        }
    })
}

/// The top of a wall, which fades stone by stone into the dark.
fn boulders(x: i32, y: i32, depth: f32, variant: i32) -> Pixel {
    let piece = stone(x, y, &[(2, 3), (8, 2), (13, 4), (5, 8), (11, 9), (0, 10), (3, 14), (9, 13), (14, 15)]);
    let (dx, dy) = piece.offset;
    let is_inner = (3..13).contains(&(x - dx));
    let tone = speckle(piece.id, 0, 61 + variant * i32::from(is_inner), 4) * 6 - 10;
    let colour = lit(BOULDER, if piece.gap < 0.8 { -46 } else { tone - (dx + 2 * dy).clamp(-3, 3) * 6 });
    let fade = match depth + speckle(piece.id, 1, 61, 3) as f32 * 0.6 {
        _ if depth > RIM => 255,
        ..5.2 => 0,
        ..6.6 => 100,
        _ => 190,
    };
    mixed(colour, ROCK, fade)
}

/// Upright crags, darker toward the ground.
fn cliff(x: i32, y: i32, foot: f32, variant: i32) -> Pixel {
    let crag = stone(x, y / 2 * 2 / 3, &[(1, 7), (5, 9), (9, 6), (13, 9), (11, 12), (3, 3), (14, 3)]);
    let height = (foot.min(7.0) * 5.0) as i32 - 22;
    match (variant, x, y) {
        (2, 7..=8, 11) | (2, 9, 10) | (2, 5, 12) => rgb(0x7fd0c8),
        _ if crag.gap < 0.8 => lit(CLIFF, height - 24),
        _ => lit(CLIFF, height - crag.offset.0.clamp(-1, 1) * 9 + speckle(crag.id, 0, 62, 3) * 5),
    }
}

/// Only the middle of a tile differs between variants, so that no seam shows.
fn earth(x: i32, y: i32, variant: i32) -> Pixel {
    let inland = (x.min(SIDE - 1 - x).min(y).min(SIDE - 1 - y) as f32 / 4.0).min(1.0);
    let swell = 0.5 + (ripple(x, y, 63 + variant) - 0.5) * inland;
    let grit = [-9, 8, -6].get(speckle(x, y, 70 + variant, 44) as usize).unwrap_or(&0);
    lit(EARTH, grit + if swell > 0.62 { 5 } else { -5 * i32::from(swell < 0.36) })
}

/// A stone of this `size` that lies at `middle`, with its shadow.
fn pebble(x: i32, y: i32, middle: (i32, i32), size: f32) -> Option<Pixel> {
    let (dx, dy) = (x - middle.0, y - middle.1);
    let is_stone = |dy: i32| length(dx as f32, dy as f32 * 1.25) <= size;
    let body = is_stone(dy).then(|| lit(BOULDER, -12 - (dx + 2 * dy).clamp(-2, 3) * 9));
    body.or(is_stone(dy - 1).then_some(lit(EARTH, -44)))
}

/// From variant 5 on, it has pebbles or a crack.
pub fn floor(variant: i32) -> Sprite {
    const CRACK: [(i32, i32); 10] = [(3, 9), (4, 9), (5, 8), (6, 8), (7, 7), (8, 7), (9, 8), (10, 8), (8, 6), (9, 5)];
    Sprite::draw(|x, y| {
        let mark = match variant {
            5 => pebble(x, y, (5, 10), 1.5).or(pebble(x, y, (9, 12), 0.5)),
            6 => pebble(x, y, (11, 4), 1.0).or(pebble(x, y, (4, 7), 0.5)).or(pebble(x, y, (12, 10), 0.5)),
            7 => CRACK.contains(&(x, y)).then_some(lit(EARTH, -24)),
            _ => None,
        };
        mark.unwrap_or(earth(x, y, variant))
    })
}

/// Gloom along every wall, which rounds off the floor's corners.
pub fn shadow(blob: Blob) -> Sprite {
    Sprite::draw(|x, y| {
        let gap = blob.depth(x, y, 12.0) + 1.4 * ripple(x, y, 64) - 0.7;
        let under_face = if blob.ends(0, -1) { 1.5 - y as f32 / 8.0 } else { 0.0 };
        match gap - under_face.max(0.0) {
            ..1.0 => rgba(GLOOM, FOOT_SHADE),
            ..2.4 => rgba(GLOOM, 76),
            ..4.0 => rgba(GLOOM, 36),
            _ => CLEAR,
        }
    })
}

/// Where one cave opens into the next, nobody has built an arch.
pub fn opening() -> Sprite {
    Sprite::draw(|x, y| pebble(x, y, (10, 9), 1.0).or(pebble(x, y, (6, 6), 0.5)).unwrap_or(CLEAR))
}
