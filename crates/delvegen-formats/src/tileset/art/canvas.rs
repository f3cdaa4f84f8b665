//! Pixels, textures and distances that the built-in art is drawn with. All of it repeats from tile to tile.

use crate::tileset::atlas::Pixel;

/// The side of a built-in tile, in pixels.
pub const SIDE: i32 = 16;
pub const CLEAR: Pixel = [0; 4];
pub const OUTLINE: Pixel = rgb(0x16121f);

pub const fn rgb(colour: u32) -> Pixel {
    rgba(colour, 255)
}

pub const fn rgba(colour: u32, alpha: u8) -> Pixel {
    [(colour >> 16) as u8, (colour >> 8) as u8, colour as u8, alpha]
}

/// Lighter, or darker and cooler when `by` is negative.
pub fn lit([r, g, b, a]: Pixel, by: i32) -> Pixel {
    let shift = |value: u8, by: i32| (i32::from(value) + by).clamp(0, 255) as u8;
    [shift(r, by), shift(g, by), shift(b, by * 3 / 4), a]
}

/// The colour that lies `share` of 255 of the way from one to the other.
pub fn mixed(from: Pixel, to: Pixel, share: u32) -> Pixel {
    [0, 1, 2, 3]
        .map(|channel| ((u32::from(from[channel]) * (255 - share) + u32::from(to[channel]) * share) / 255) as u8)
}

/// One tile's picture, row by row.
#[derive(Clone)]
pub struct Sprite(pub Vec<Pixel>);

impl Sprite {
    pub fn draw(pixel: impl Fn(i32, i32) -> Pixel) -> Self {
        Self((0..SIDE * SIDE).map(|index| pixel(index % SIDE, index / SIDE)).collect())
    }

    pub fn at(&self, x: i32, y: i32) -> Pixel {
        if (0..SIDE).contains(&x) && (0..SIDE).contains(&y) { self.0[(y * SIDE + x) as usize] } else { CLEAR }
    }
}

/// A number from 0 up to `limit` that looks random.
pub fn speckle(x: i32, y: i32, salt: i32, limit: i32) -> i32 {
    let mut bits = ((x & 15) + 16 * (y & 15) + 256 * salt + 1) as u32;
    for _ in 0..2 {
        bits = bits.wrapping_mul(0x9E37_79B1);
        bits ^= bits >> 15;
    }
    (bits % limit as u32) as i32
}

/// Smooth noise from 0 to 1, with bumps four pixels apart.
pub fn ripple(x: i32, y: i32, salt: i32) -> f32 {
    let corner = |dx, dy| speckle((x & !3) + dx, (y & !3) + dy, salt, 256) as f32 / 255.0;
    let between = |a: f32, b: f32, at: i32| a + (b - a) * (at & 3) as f32 / 4.0;
    between(between(corner(0, 0), corner(4, 0), x), between(corner(0, 4), corner(4, 4), x), y)
}

/// The stone of a crazy paving that a pixel is in.
pub struct Stone {
    pub id: i32,
    /// From the stone's middle to the pixel.
    pub offset: (i32, i32),
    /// How far the pixel is from the next stone.
    pub gap: f32,
}

pub fn stone(x: i32, y: i32, middles: &[(i32, i32)]) -> Stone {
    let mut nearest = Stone { id: 0, offset: (0, 0), gap: 0.0 };
    let (mut first, mut second) = (f32::MAX, f32::MAX);
    for (id, middle) in (0..).zip(middles) {
        let offset = (((x - middle.0 + 8) & 15) - 8, ((y - middle.1 + 8) & 15) - 8);
        let distance = length(offset.0 as f32, offset.1 as f32);
        second = second.min(distance.max(first));
        if distance < first {
            (first, nearest.id, nearest.offset) = (distance, id, offset);
        }
    }
    Stone { gap: second - first, ..nearest }
}

/// Unlike `hypot`, the same on every platform.
pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// A blob mask, as a shape.
#[derive(Clone, Copy)]
pub struct Blob(pub u8);

impl Blob {
    const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

    /// The steps to the neighbours that it does not join.
    fn gaps(self) -> impl Iterator<Item = (i32, i32)> {
        (0..8).filter(move |bit| self.0 >> bit & 1 == 0).map(|bit| Self::AROUND[bit])
    }

    pub fn ends(self, dx: i32, dy: i32) -> bool {
        self.gaps().any(|step| step == (dx, dy))
    }

    /// The pixels across and down from a pixel to each neighbour that is not joined, drawn `rise` pixels taller.
    pub fn reaches(self, x: i32, y: i32, rise: i32) -> impl Iterator<Item = (i32, i32)> {
        self.gaps().map(move |(dx, dy)| {
            let (left, top) = (dx * SIDE, dy * SIDE);
            (x.clamp(left, left + SIDE - 1) - x, y.clamp(top - rise, top + SIDE - 1) - y)
        })
    }

    /// How far in from the edge a pixel is, from 1, with outer corners rounded to `radius`.
    pub fn depth(self, x: i32, y: i32, radius: f32) -> f32 {
        let straight = self.reaches(x, y, 0).map(|(dx, dy)| length(dx as f32, dy as f32)).fold(99.0, f32::min);
        let into_corner = |before, after, at: i32| {
            let side = |ends: bool, distance: i32| if ends { radius - distance as f32 } else { 0.0 };
            side(before, at + 1).max(side(after, SIDE - at))
        };
        let across = into_corner(self.ends(-1, 0), self.ends(1, 0), x);
        let down = into_corner(self.ends(0, -1), self.ends(0, 1), y);
        if across > 0.0 && down > 0.0 { radius - length(across, down) } else { straight }
    }
}
