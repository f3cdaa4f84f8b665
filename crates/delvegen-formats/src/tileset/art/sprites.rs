//! Reads the pixel art in `sprites.txt`, `missions.txt` and `decoration.txt`.

use super::canvas::{CLEAR, OUTLINE, SIDE, Sprite, length, lit, rgb, rgba};
use crate::tileset::atlas::Pixel;

/// One picture of the file.
pub struct Drawing {
    /// Its names in the tileset, the main one first.
    pub names: Vec<&'static str>,
    marks: Vec<&'static str>,
    rows: Vec<Vec<char>>,
}

pub fn drawings(file: &'static str) -> Vec<Drawing> {
    let mut drawings: Vec<Drawing> = Vec::new();
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(title) = line.strip_prefix("= ") {
            let (marks, names) = title.split(' ').partition(|word| word.starts_with('+'));
            drawings.push(Drawing { names, marks, rows: Vec::new() });
        } else if let Some(drawing) = drawings.last_mut() {
            drawing.rows.push(match line.strip_suffix('|') {
                Some(half) => half.chars().chain(half.chars().rev()).collect(),
                None => line.chars().collect(),
            });
        }
    }
    drawings
}

impl Drawing {
    pub fn has(&self, mark: &str) -> bool {
        self.marks.contains(&mark)
    }

    /// In the middle of a tile and outlined, with `tint` for its digits.
    pub fn sprite(&self, tint: Pixel) -> Sprite {
        let has = |mark| self.has(mark);
        let (width, height) = (self.rows.iter().map(Vec::len).max().unwrap_or(0) as i32, self.rows.len() as i32);
        let top = if has("+flat") || has("+flying") { (SIDE - height) / 2 } else { (SIDE - 2 - height).max(1) };
        let body = Sprite::draw(|x, y| {
            let letter = || self.rows.get((y - top) as usize)?.get((x - (SIDE - width) / 2) as usize);
            letter().map_or(CLEAR, |&letter| colour(letter, tint))
        });
        Sprite::draw(|x, y| {
            let from = |middle_y: f32, squash: f32| length(x as f32 - 7.5, (y as f32 - middle_y) * squash);
            if body.at(x, y) != CLEAR {
                body.at(x, y)
            } else if [(0, 1), (1, 0), (0, -1), (-1, 0)].iter().any(|(dx, dy)| body.at(x + dx, y + dy) != CLEAR) {
                OUTLINE
            } else if !has("+flat") && from(14.0, 3.0) < (width as f32 / 2.0 + 1.5).min(7.0) {
                rgba(0x0c0820, 80)
            } else if has("+glowing") && from(7.0, 1.0) < 8.0 {
                rgba(0xffb040, (8.9 - from(7.0, 1.0)) as u8 * 20)
            } else {
                CLEAR
            }
        })
    }
}

pub fn colour(letter: char, tint: Pixel) -> Pixel {
    rgb(match letter {
        '1' => return lit(tint, 60),
        '2' => return tint,
        '3' => return lit(tint, -56),
        'k' => return OUTLINE,
        'w' => 0xf6f2e8,
        'i' => 0xc9bfa5,
        'l' => 0xc4c6d6,
        'g' => 0x9194ad,
        'd' => 0x5e6080,
        'D' => 0x383852,
        'r' => 0xdc4440,
        'R' => 0x922638,
        'o' => 0xf48a2c,
        'y' => 0xffd84a,
        'Y' => 0xc8902a,
        'n' => 0xc48a50,
        'b' => 0x935b34,
        'B' => 0x5a3522,
        'f' => 0xc0f488,
        'e' => 0x6cc04a,
        'E' => 0x3a8040,
        'c' => 0x9ae6f4,
        'u' => 0x4a8ae8,
        'U' => 0x2c4a9c,
        'm' => 0xf040c8,
        'p' => 0xa468d8,
        'P' => 0x623a90,
        's' => 0xf4c49c,
        'S' => 0xd08c78,
        _ => return CLEAR,
    })
}
