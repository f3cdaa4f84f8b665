//! Many maps on one page, each above its seed or its number.

use delvegen::Error;

use super::page::Stationery;
use super::symbols::Symbols;
use crate::scene::{Mark, Placement, TILE, Text, text_width};
use crate::shown::Shown;
use crate::{Format, Options};

/// About how many pixels wide a sheet is, unless the user gives a scale.
const USUAL_WIDTH: u32 = 3000;

pub(crate) fn sheet(maps: &[Shown<'_>], format: Format, options: &Options) -> Result<Vec<u8>, Error> {
    let mut stationery = Stationery::of(options.style(format));
    let subjects: Vec<_> = maps.iter().map(|shown| stationery.subject(shown, 2)).collect();
    let caption = |(number, shown): (u32, &Shown<'_>)| match shown.seed() {
        Some(seed) => format!("seed {seed}"),
        None => format!("map {number}"),
    };
    let captions: Vec<_> = (1..).zip(maps).map(caption).collect();
    let widest = subjects.iter().map(|subject| subject.size()[0]).max().unwrap_or(1);
    let tallest = subjects.iter().map(|subject| subject.size()[1]).max().unwrap_or(1);
    let across = (maps.len() as u32 - 1).isqrt() + 1;
    let down = (maps.len() as u32).div_ceil(across);
    let caption_rows = (widest * across / 90).clamp(1, widest.div_ceil(8)) + 1;
    let lettering = caption_rows as f32 * TILE * 0.42;
    let longest = captions.iter().map(|caption| text_width(caption, lettering)).fold(0.0, f32::max);
    let cell = [widest.max((longest * 1.1 / TILE) as u32 + 2), tallest + caption_rows];
    let size = [across * cell[0] + 2, down * cell[1] + 3];
    stationery.scale = (USUAL_WIDTH / size[0]).clamp(3, stationery.scale);
    let symbols = Symbols::new(maps.iter().map(|shown| shown.dungeon));
    stationery.print(size, format, options, symbols, |detail, symbols| {
        let mut marks = Vec::new();
        for (index, (subject, caption)) in (0..).zip(subjects.iter().zip(captions)) {
            let [width, height] = subject.size();
            let (left, top) = (1 + index % across * cell[0], 1 + index / across * cell[1]);
            let corner = [left + (cell[0] - width) / 2, top + (tallest - height) / 2];
            let map = stationery.draw(subject, options, detail, false, symbols);
            marks.push(Mark::Place(map.into(), Placement::at(corner[0] as f32 * TILE, corner[1] as f32 * TILE)));
            let x = (left as f32 + cell[0] as f32 / 2.0) * TILE;
            let y = (corner[1] + height) as f32 * TILE + lettering * 0.7;
            marks.push(Mark::Text(Text::centred(caption, x, y, lettering, stationery.pen)));
        }
        marks
    })
}
