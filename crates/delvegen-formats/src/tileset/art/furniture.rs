//! The tiles of decoration. Furniture is drawn once from above, and then turned, outlined and cut into tiles.

use delvegen::Direction;

use super::canvas::{CLEAR, OUTLINE, SIDE, Sprite, length, lit, rgb, rgba};
use super::{Sheet, sprites};
use crate::tileset::atlas::Pixel;
use crate::tileset::brush::Brush;
use crate::tileset::names::parts_name;

/// A piece that faces south: its kind, its sizes in tiles, and the boxes that it is painted with.
///
/// A box is a colour of the pixel art, and then its left, top, right and bottom. One below 0 counts from the far edge.
/// A sixth number repeats the box to the right, that many pixels apart.
type Design = (&'static str, &'static [[i32; 2]], &'static str);

#[rustfmt::skip]
const DESIGNS: [Design; 15] = [
    ("bed", &[[1, 2]], "b 2 2 -2 -2, n 2 2 -2 3, i 3 4 -3 12, w 4 5 -4 9, U 2 12 -2 -4, u 3 13 -3 -5, w 2 11 -2 13"),
    ("bedroll", &[[1, 2]], "E 4 5 -4 -4, e 5 11 -5 12, i 3 4 -3 9, w 4 5 -4 7, B 4 -9 -4 -8"),
    ("table", &[[1, 1], [2, 1], [3, 1]], "n 2 2 -2 -2, b 2 5 -2 6, b 2 10 -2 11, l 6 6 10 10 16, w 7 6 9 9 16, o 7 7 9 9 32"),
    ("desk", &[[2, 1]], "b 2 3 -2 -2, n 3 4 -3 -3, R 10 5 22 12, w 11 5 21 11, i 15 5 17 11, k 25 6 27 8, y 5 6 7 8"),
    ("bench", &[[2, 1], [1, 1]], "n 2 5 -2 10, b 2 3 -2 5"),
    ("chair", &[[1, 1]], "n 5 8 11 14, R 6 9 10 13, b 4 6 12 8"),
    ("bookshelf", &[[2, 1], [1, 1]], "b 1 2 -1 12, n 1 2 -1 3, k 2 4 -2 11, r 2 5 4 11 14, u 4 4 6 11 14, y 6 6 7 11 7, e 7 5 9 11 14, \
      i 9 4 11 11 14, p 11 6 13 11 14"),
    ("hearth", &[[2, 1]], "g 1 2 -1 -2, l 1 2 -1 4, d 4 4 5 14 22, k 6 6 -6 -2, R 8 9 -8 -2, o 10 8 12 13 5, o 10 10 -10 13, y 13 10 15 13 4"),
    ("alembic", &[[2, 1]], "b 2 3 -2 -3, n 3 4 -3 -4, E 5 6 11 11, f 6 6 9 9, c 8 4 17 5, P 15 6 20 11, m 16 6 18 8, u 23 5 25 8, r 26 8 28 11"),
    ("fence", &[[1, 2]], "n 7 2 9 -3, b 6 2 10 5, b 6 14 10 17, b 6 -6 10 -3"),
    ("trough", &[[2, 1]], "b 2 2 -2 11, U 4 4 -4 9, u 4 5 -4 9, c 7 6 10 7 11"),
    ("cask", &[[1, 2]], "b 4 2 -4 -5, b 3 4 -3 -7, b 2 8 -2 -11, n 6 2 10 -5, B 5 2 6 -5 5, g 3 6 -3 7, g 2 14 -2 15, g 3 -10 -3 -9, y 7 -5 9 -3"),
    ("sarcophagus", &[[1, 2]], "g 2 2 -2 -2, d 4 4 -4 -4, l 6 5 10 9, l 5 10 11 19, l 6 19 10 -5, w 7 6 9 8, Y 7 11 9 22, Y 6 13 10 14"),
    ("coffin", &[[1, 2]], "b 5 3 -5 -3, b 4 5 -4 -8, b 3 8 -3 15, n 6 4 -6 -4, B 7 8 9 20, B 5 11 11 13"),
    ("slab", &[[1, 2]], "g 2 2 -2 -2, i 6 5 10 9, i 5 9 11 20, i 6 20 10 -5, w 7 6 9 -6, w 6 10 10 12, w 6 14 10 16, w 6 18 10 20"),
];

/// A picture of any number of tiles.
struct Picture {
    /// In pixels.
    size: [i32; 2],
    pixels: Vec<Pixel>,
}

impl Picture {
    fn draw(size: [i32; 2], pixel: impl Fn(i32, i32) -> Pixel) -> Self {
        Self { size, pixels: (0..size[0] * size[1]).map(|index| pixel(index % size[0], index / size[0])).collect() }
    }

    fn of_boxes(tiles: [i32; 2], boxes: &str) -> Self {
        let size @ [width, height] = tiles.map(|tiles| tiles * SIDE);
        let mut pixels = vec![CLEAR; (width * height) as usize];
        for text in boxes.split(',').map(str::trim) {
            let colour = text.chars().next().map_or(CLEAR, |letter| sprites::colour(letter, CLEAR));
            let numbers: Vec<i32> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
            let [left, top, right, bottom] = [0, 1, 2, 3].map(|edge| numbers[edge].rem_euclid(size[edge % 2]));
            for shift in (0..width - right).step_by(numbers.get(4).map_or(usize::MAX, |&apart| apart as usize)) {
                for y in top..bottom {
                    (left..right).for_each(|x| pixels[(y * width + x + shift) as usize] = colour);
                }
            }
        }
        Self { size, pixels }
    }

    fn at(&self, x: i32, y: i32) -> Pixel {
        let [width, height] = self.size;
        if (0..width).contains(&x) && (0..height).contains(&y) { self.pixels[(y * width + x) as usize] } else { CLEAR }
    }

    fn turned_from_south(&self, facing: Direction) -> Self {
        let [width, height] = self.size;
        match facing {
            Direction::South => Self::draw(self.size, |x, y| self.at(x, y)),
            Direction::North => Self::draw(self.size, |x, y| self.at(width - 1 - x, height - 1 - y)),
            Direction::East => Self::draw([height, width], |x, y| self.at(width - 1 - y, x)),
            Direction::West => Self::draw([height, width], |x, y| self.at(y, height - 1 - x)),
        }
    }

    /// With its south side showing, as the rest of the art has, and outlined.
    fn raised(&self) -> Self {
        let body = Self::draw(self.size, |x, y| {
            let over = (0..3).map(|up| (up, self.at(x, y + 1 - up))).find(|&(_, pixel)| pixel != CLEAR);
            over.map_or(CLEAR, |(up, pixel)| if up == 0 { pixel } else { lit(pixel, -36 - 10 * up) })
        });
        Self::draw(self.size, |x, y| match body.at(x, y) {
            CLEAR if [(0, 1), (1, 0), (0, -1), (-1, 0)].iter().any(|(dx, dy)| body.at(x + dx, y + dy) != CLEAR) => {
                OUTLINE
            }
            pixel => pixel,
        })
    }

    fn tiles(&self) -> impl Iterator<Item = Sprite> {
        let [columns, rows] = self.size.map(|pixels| pixels / SIDE);
        (0..columns * rows)
            .map(move |index| Sprite::draw(|x, y| self.at(index % columns * SIDE + x, index / columns * SIDE + y)))
    }
}

impl Sheet {
    pub(super) fn decoration(&mut self) {
        self.floors();
        self.scenery(include_str!("decoration.txt"));
        for (kind, sizes, boxes) in DESIGNS {
            for &size in sizes {
                let plan = Picture::of_boxes(size, boxes);
                for facing in Direction::ALL {
                    self.cut(kind, Some(facing), &plan.turned_from_south(facing).raised());
                }
            }
        }
        for facing in Direction::ALL {
            self.cut("cobweb", Some(facing), &web(0.0).turned_from_south(facing));
        }
        self.cut("cobweb", None, &web(0.0));
        self.cut("web", None, &web(7.0));
        self.cut("fountain", None, &fountain().raised());
        self.cut("sigil", None, &sigil(1));
        self.cut("sigil", None, &sigil(3));
    }

    /// Adds each picture of a file of pixel art.
    pub(super) fn scenery(&mut self, file: &'static str) {
        for drawing in sprites::drawings(file) {
            self.name(drawing.names[0].into(), drawing.sprite(CLEAR));
            drawing.names[1..].iter().for_each(|synonym| self.synonym(synonym, drawing.names[0]));
        }
    }

    fn cut(&mut self, kind: &str, facing: Option<Direction>, picture: &Picture) {
        let tiles = picture.tiles().map(|sprite| self.add(sprite)).collect();
        let size = picture.size.map(|pixels| pixels / SIDE);
        self.brushes.insert(format!("entity.{kind}{}", parts_name(facing, size.into())), Brush::plain(tiles));
    }
}

/// Threads around a point that is this far along the tile's diagonal.
fn web(hub: f32) -> Picture {
    Picture::draw([SIDE; 2], |x, y| {
        let (dx, dy) = ((x as f32 - hub).abs(), (y as f32 - hub).abs());
        let (far, near, reach) = (dx.max(dy), dx.min(dy), if hub == 0.0 { 14.0 } else { 7.0 });
        let ring = (far + near * 0.6).round();
        let is_spoke = near == 0.0 || near == far || (hub == 0.0 && near == (far / 3.0).round());
        match () {
            () if ring > reach + 1.0 => CLEAR,
            () if is_spoke => rgba(0xe8e8f0, 190),
            () if ring % (reach / 3.0).floor().max(3.0) == 0.0 => rgba(0xe8e8f0, 130),
            () => CLEAR,
        }
    })
}

fn fountain() -> Picture {
    Picture::draw([2 * SIDE; 2], |x, y| match length(x as f32 - 15.5, y as f32 - 15.5) {
        ..1.5 => rgb(0xf6f2e8),
        ..3.0 => rgb(0x9ae6f4),
        ..5.0 => rgb(0xc4c6d6),
        7.0..8.0 if (x + y) % 3 > 0 => rgb(0x9ae6f4),
        ..10.0 => rgb(0x4a8ae8),
        ..11.0 => rgb(0x2c4a9c),
        ..13.0 => rgb(0xc4c6d6),
        ..14.0 => rgb(0x9194ad),
        _ => CLEAR,
    })
}

/// A triangle between circles.
fn sigil(tiles: i32) -> Picture {
    let middle = (tiles * SIDE - 1) as f32 / 2.0;
    Picture::draw([tiles * SIDE; 2], |x, y| {
        let (dx, dy, inner) = (x as f32 - middle, y as f32 - middle, middle * 0.8);
        let circles = [middle - 1.0, inner, inner / 2.0].map(|radius| length(dx, dy) - radius);
        let triangle = dy.max(dx.abs() * 0.866 - dy / 2.0) - inner / 2.0;
        match circles.into_iter().chain([triangle]).map(f32::abs).fold(f32::MAX, f32::min) {
            ..0.6 => rgb(0xe8485c),
            ..1.5 => rgba(0x70142c, 110),
            _ => CLEAR,
        }
    })
}
