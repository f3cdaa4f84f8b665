//! Many drawn maps on one page, each above its seed or its number.

use delvegen::Error;

use super::page::{Stationery, Subject};
use super::symbols::Symbols;
use crate::scene::{Mark, Placement, TILE};
use crate::sheet::SheetLayout;
use crate::shown::Shown;
use crate::{Format, Options};

pub(crate) fn sheet(maps: &[Shown<'_>], format: Format, options: &Options) -> Result<Vec<u8>, Error> {
    let mut stationery = Stationery::of(options.style(format));
    let subjects: Vec<_> = maps.iter().map(|shown| stationery.subject(shown, 2)).collect();
    let sizes = Vec::from_iter(subjects.iter().map(Subject::size));
    let layout = SheetLayout::new(maps, &sizes);
    stationery.scale = layout.usual_scale(stationery.scale);
    let symbols = Symbols::new(maps.iter().map(|shown| shown.dungeon));
    stationery.print(layout.size, format, options, symbols, |detail, symbols| {
        let mut marks = Vec::new();
        for ((subject, [left, top]), caption) in
            subjects.iter().zip(layout.corners()).zip(layout.captions(stationery.pen))
        {
            let map = stationery.draw(subject, options, detail, false, symbols);
            marks.extend([Mark::Place(map.into(), Placement::at(left as f32 * TILE, top as f32 * TILE)), caption]);
        }
        marks
    })
}
