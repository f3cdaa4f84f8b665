//! A map on its page, with a frame and a legend.

use delvegen::{Error, Rect};

use super::ink::{self, Detail};
use super::legend::Legend;
use super::symbols::Symbols;
use super::{Site, minimap};
use crate::palette::{INK, PAPER, Rgb};
use crate::scene::{Figure, Mark, Placement, Scene, TILE};
use crate::shown::Shown;
use crate::{Format, Options, Style, raster};

/// What differs between the page of an ink map and that of a minimap.
pub(super) struct Stationery {
    pub ground: Rgb,
    pub pen: Rgb,
    /// Pixels a tile, unless the user or the map's size says otherwise.
    pub scale: u32,
    /// The least size of the legend's signs, in tiles.
    zoom: f32,
    is_ink: bool,
}

impl Stationery {
    pub fn of(style: Style) -> Self {
        match style {
            Style::Minimap => Self { ground: minimap::NIGHT, pen: minimap::CHALK, scale: 8, zoom: 3.0, is_ink: false },
            _ => Self { ground: PAPER, pen: INK, scale: 24, zoom: 1.0, is_ink: true },
        }
    }

    /// The tiles of the dungeon that its map covers, with a margin.
    pub fn area(&self, shown: &Shown<'_>, margin: i32) -> Rect {
        if self.is_ink { shown.extent() } else { minimap::extent(shown) }.grown(margin)
    }

    pub fn draw<'a>(&self, site: &Site<'a>, options: &Options, detail: Detail, symbols: &mut Symbols<'a>) -> Vec<Mark> {
        if self.is_ink { ink::draw(site, options, detail, symbols) } else { minimap::draw(site, symbols) }
    }

    /// Writes a page of `columns` by `rows` tiles of maps, and the legend of `symbols` below them.
    pub fn print<'a>(
        &self,
        [columns, rows]: [u32; 2],
        format: Format,
        options: &Options,
        mut symbols: Symbols<'a>,
        draw: impl FnOnce(Detail, &mut Symbols<'a>) -> Vec<Mark>,
    ) -> Result<Vec<u8>, Error> {
        let scale = |columns, rows| match format {
            Format::Png => raster::scale(columns, rows, options.scale, self.scale),
            _ => raster::scale(1, 1, options.scale, self.scale),
        };
        // The legend's size is not known yet, so a refusal waits until it can name a scale that truly fits.
        let detail = match format {
            Format::Png => scale(columns, rows).map_or(Detail::Coarse, Detail::at_scale),
            _ => Detail::Fine,
        };
        let maps = draw(detail, &mut symbols);
        let mut scene = Scene { columns, rows, ground: self.ground, marks: maps };
        // Signs keep a legible size beside a big map.
        let zoom = self.zoom.max((columns.max(rows) as f32 / 40.0).floor().min(columns as f32 / 20.0).floor() / 2.0);
        if options.legend {
            let legend = Legend::new(symbols.explained(), columns, zoom, self.pen);
            let indent = ((legend.columns - columns) / 2) as f32 * TILE;
            let maps = Mark::Place(scene.marks.into(), Placement::at(indent, 0.0));
            let key = Mark::Place(legend.marks.into(), Placement::at(0.0, rows as f32 * TILE));
            scene = Scene { columns: legend.columns, rows: rows + legend.rows, marks: vec![maps, key], ..scene };
        }
        if self.is_ink {
            scene.marks.extend(frame(&scene, options.legend.then_some(rows)));
        }
        let scale = scale(scene.columns, scene.rows)?;
        if format == Format::Png { scene.to_png(scale) } else { Ok(scene.to_svg(scale).into_bytes()) }
    }
}

/// A double rule around the page, and a single one above the legend.
fn frame(scene: &Scene, legend_row: Option<u32>) -> Vec<Mark> {
    let (right, bottom) = (scene.columns as f32 * TILE, scene.rows as f32 * TILE);
    let rule = |inset: f32| Figure::rect(inset, inset, right - 2.0 * inset, bottom - 2.0 * inset);
    let divider = Figure::lines(legend_row.map(|row| [24.0, right - 24.0].map(|x| [x, row as f32 * TILE - 12.0])));
    vec![Mark::stroke(&rule(15.0), INK, 4.5), Mark::stroke(&rule(24.0), INK, 1.5), Mark::stroke(&divider, INK, 1.5)]
}

/// One dungeon as a PNG or an SVG.
pub(crate) fn picture(shown: &Shown<'_>, format: Format, options: &Options) -> Result<Vec<u8>, Error> {
    let stationery = Stationery::of(options.style(format));
    let site = Site::new(shown, stationery.area(shown, 3));
    let size = [site.open.bounds.width as u32, site.open.bounds.height as u32];
    stationery.print(size, format, options, Symbols::new([shown.dungeon]), |detail, symbols| {
        let mut marks = stationery.draw(&site, options, detail, symbols);
        if stationery.is_ink && options.legend {
            marks.extend(ink::compass::in_a_free_corner(&site.open));
        }
        marks
    })
}
