//! The crypt: green-grey ashlar with niches for the dead, and a floor of dark slabs.

use super::canvas::{Blob, OUTLINE, SIDE, Sprite, lit, rgb, ripple, speckle};
use super::masonry;
use crate::tileset::atlas::Pixel;

pub const CAP: Pixel = rgb(0x7d9486);
const ASHLAR: Pixel = rgb(0x4a5f58);
const SLAB: Pixel = rgb(0x434d52);
const BONE: Pixel = rgb(0xddd6bc);

/// What a wall's face has in it.
#[derive(Clone, Copy)]
pub enum Niche {
    None,
    Skull,
    Bones,
    Candle,
}

pub fn wall(blob: Blob, niche: Niche) -> Sprite {
    masonry::built_wall(blob, CAP, |x, y| in_niche(niche, x, y).unwrap_or_else(|| face(x, y)))
}

/// A frieze of dentils over two courses of great blocks.
fn face(x: i32, y: i32) -> Pixel {
    match y {
        0 => lit(ASHLAR, -40),
        1 => lit(ASHLAR, if x % 2 == 0 { 26 } else { -30 }),
        2 | 6 => lit(ASHLAR, -30),
        _ if x == if y < 6 { 15 } else { 7 } => lit(ASHLAR, -30),
        _ => lit(ASHLAR, if y == 3 || y == 7 { 10 } else { 0 } - 10 * i32::from(y > 6) + speckle(x, y, 80, 3) * 3),
    }
}

fn in_niche(niche: Niche, x: i32, y: i32) -> Option<Pixel> {
    let rows: [&str; 7] = match niche {
        Niche::None => return None,
        Niche::Skull => {
            ["  ,kkkk,  ", " ,kwwwwk, ", " kkwwwwkk ", " kwkwwkwk ", " kkwwwwkk ", " kkikkikk ", " ,,,,,,,, "]
        }
        Niche::Bones => {
            ["          ", ",,,,,,,,,,", "kkkkkkkkkk", "kwwkikikkk", "kwikwwwiik", ",,,,,,,,,,", "          "]
        }
        Niche::Candle => {
            ["   ,kk,   ", "  ,gfgk,  ", "  kgffgk  ", "  kgffgk  ", "  kkwikk  ", "  kkwikk  ", "  ,,,,,,  "]
        }
    };
    Some(match rows.get(usize::try_from(y - 2).ok()?)?.as_bytes().get(usize::try_from(x - 3).ok()?)? {
        b'k' => OUTLINE,
        b',' => lit(ASHLAR, 30),
        b'w' => BONE,
        b'i' => lit(BONE, -56),
        b'f' => rgb(0xc4f8b0),
        b'g' => rgb(0x2f7050),
        _ => return None,
    })
}

/// Whole slabs with clipped corners. Variant 4 is cracked, and 5 and 6 are graves.
pub fn floor(variant: i32) -> Sprite {
    const CRACK: [(i32, i32); 10] = [(0, 5), (1, 5), (2, 6), (3, 6), (4, 7), (5, 8), (6, 8), (7, 9), (5, 9), (4, 10)];
    Sprite::draw(|x, y| {
        let (across, down) = (x.min(SIDE - 2 - x), y.min(SIDE - 2 - y));
        let is_carved = match variant {
            4 => CRACK.contains(&(x, y)),
            5 => across.min(down) == 2 || x == 7 && (4..11).contains(&y) || y == 6 && (5..10).contains(&x),
            6 => across.min(down) == 2 || across > 3 && down > 3 && y % 2 == 1 && speckle(x, y, 81, 4) > 0,
            _ => false,
        };
        let tone = [0, 4, -4, 1, -2, 8, 6][variant as usize];
        match () {
            () if across + down < 1 && across.max(down) < 2 => lit(SLAB, -26),
            () if across.min(down) < 0 => lit(SLAB, -20),
            () if is_carved => lit(SLAB, -14),
            () if x == 0 || y == 0 => lit(SLAB, tone + 9),
            () => lit(SLAB, tone + 4 * i32::from(ripple(x, y, 82 + variant) > 0.66)),
        }
    })
}

/// Small bricks, laid in pairs that turn by quarters.
pub fn corridor(variant: i32) -> Sprite {
    Sprite::draw(|x, y| {
        let (along, across) = if x / 8 == y / 8 { (x, y) } else { (y, x) };
        let tone = speckle(along / 8, across / 4, 90 + variant, 3) * 4 - 8;
        lit(SLAB, if along % 8 == 7 || across % 4 == 3 { -24 } else { tone + 6 * i32::from(across % 4 == 0) })
    })
}

pub fn inlaid_marble(x: i32, y: i32, variant: i32) -> Pixel {
    let from_middle = (2 * x - 15).abs() + (2 * y - 15).abs();
    let stone = if from_middle < 16 { rgb(0x52625f) } else { rgb(0x363a48) };
    let is_vein = (2 * x + y + 7 * variant) % 23 == 0 && speckle(x, y, 93 + variant, 3) > 0;
    lit(stone, if is_vein { 12 } else { 14 * i32::from(from_middle == 16) })
}

pub fn worn_flagstones(x: i32, y: i32, variant: i32) -> Pixel {
    const STONE: Pixel = rgb(0x56605c);
    let along = (x + y / 8 * 6) % SIDE;
    match (along, y % 8) {
        (15, _) | (_, 7) if ripple(x, y, 97 + variant) > 0.68 => rgb(0x466846),
        (15, _) | (_, 7) | (0 | 14, 0 | 6) => lit(STONE, -22),
        (_, 0) => lit(STONE, 8),
        _ => lit(STONE, if y < 8 { variant * 3 - 6 } else { -1 } - 7 * i32::from(speckle(x, y, 97 + variant, 20) == 0)),
    }
}
