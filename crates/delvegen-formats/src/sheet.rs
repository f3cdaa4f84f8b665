//! Where the maps of a contact sheet and their captions go, in any style.

use crate::palette::Rgb;
use crate::scene::{Mark, TILE, Text, text_width};
use crate::shown::Shown;

/// About how many pixels wide a sheet is, unless the user gives a scale.
const USUAL_WIDTH: u32 = 3000;

/// Lengths are in tiles.
pub(crate) struct SheetLayout<'a> {
    pub size: [u32; 2],
    sizes: &'a [[u32; 2]],
    captions: Vec<String>,
    across: u32,
    cell: [u32; 2],
    tallest: u32,
    /// The height of a caption, in a scene's units.
    lettering: f32,
}

impl<'a> SheetLayout<'a> {
    /// For at least one map, each of which takes up one of `sizes`.
    pub fn new(maps: &[Shown<'_>], sizes: &'a [[u32; 2]]) -> Self {
        let caption = |(number, shown): (u32, &Shown<'_>)| match shown.seed() {
            Some(seed) => format!("seed {seed}"),
            None => format!("map {number}"),
        };
        let captions: Vec<_> = (1..).zip(maps).map(caption).collect();
        let [widest, tallest] = [0, 1].map(|axis| sizes.iter().map(|size| size[axis]).max().unwrap_or(1));
        let across = (maps.len() as u32 - 1).isqrt() + 1;
        let down = (maps.len() as u32).div_ceil(across);
        let caption_rows = (widest * across / 90).clamp(1, widest.div_ceil(8)) + 1;
        let lettering = caption_rows as f32 * TILE * 0.42;
        let longest = captions.iter().map(|caption| text_width(caption, lettering)).fold(0.0, f32::max);
        let cell = [widest.max((longest * 1.1 / TILE) as u32 + 2), tallest + caption_rows];
        Self { size: [across * cell[0] + 2, down * cell[1] + 3], sizes, captions, across, cell, tallest, lettering }
    }

    /// Pixels a tile, for a style that draws one map at `single`.
    pub fn usual_scale(&self, single: u32) -> u32 {
        (USUAL_WIDTH / self.size[0]).max(3).min(single)
    }

    /// The top left corner of each map.
    pub fn corners(&self) -> impl Iterator<Item = [u32; 2]> {
        (0..).zip(self.sizes).map(|(index, [width, height])| {
            let (left, top) = (1 + index % self.across * self.cell[0], 1 + index / self.across * self.cell[1]);
            [left + (self.cell[0] - width) / 2, top + (self.tallest - height) / 2]
        })
    }

    pub fn captions(&self, colour: Rgb) -> impl Iterator<Item = Mark> {
        self.corners().zip(self.sizes).zip(&self.captions).map(move |(([left, top], [width, height]), caption)| {
            let x = (left as f32 + *width as f32 / 2.0) * TILE;
            let y = (top + height) as f32 * TILE + self.lettering * 0.7;
            Mark::Text(Text::centred(caption, x, y, self.lettering, colour))
        })
    }
}
