//! A map on its page, with a frame and a legend.

use delvegen::{Error, Rect};

use super::diagram::Diagram;
use super::ink::{self, Detail};
use super::legend::Legend;
use super::symbols::Symbols;
use super::{Site, minimap};
use crate::palette::{INK, PAPER, Rgb};
use crate::scene::{Figure, Mark, Placement, Scene, TILE};
use crate::shown::Shown;
use crate::{Format, Options, Style, raster};

/// What differs between the pages of the styles.
pub(super) struct Stationery {
    pub ground: Rgb,
    pub pen: Rgb,
    /// Pixels a tile, unless the user or the map's size says otherwise.
    pub scale: u32,
    /// The least size of the legend's signs, in tiles.
    zoom: f32,
    style: Style,
}

/// One dungeon, ready to be drawn.
pub(super) enum Subject<'a> {
    /// With the tiles of the dungeon that the map covers.
    Map(&'a Shown<'a>, Rect),
    Diagram(Diagram<'a>),
}

impl Subject<'_> {
    /// In tiles.
    pub fn size(&self) -> [u32; 2] {
        match self {
            Self::Map(_, area) => [area.width as u32, area.height as u32],
            Self::Diagram(diagram) => diagram.size,
        }
    }
}

impl Stationery {
    pub fn of(style: Style) -> Self {
        match style {
            Style::Minimap => Self { ground: minimap::NIGHT, pen: minimap::CHALK, scale: 8, zoom: 3.0, style },
            Style::Mission => Self { ground: PAPER, pen: INK, scale: 28, zoom: 1.0, style },
            _ => Self { ground: PAPER, pen: INK, scale: 24, zoom: 1.0, style },
        }
    }

    /// With a margin of so many tiles.
    pub fn subject<'a>(&self, shown: &'a Shown<'a>, margin: i32) -> Subject<'a> {
        match self.style {
            Style::Mission => Subject::Diagram(Diagram::new(shown, margin)),
            Style::Minimap => Subject::Map(shown, minimap::extent(shown).grown(margin)),
            _ => Subject::Map(shown, shown.extent().grown(margin)),
        }
    }

    pub fn draw<'a>(
        &self,
        subject: &Subject<'a>,
        options: &Options,
        detail: Detail,
        has_compass: bool,
        symbols: &mut Symbols<'a>,
    ) -> Vec<Mark> {
        let site = match subject {
            Subject::Diagram(diagram) => return diagram.draw(symbols),
            Subject::Map(shown, area) => Site::new(shown, *area),
        };
        if self.style == Style::Minimap {
            return minimap::draw(&site, symbols);
        }
        let mut marks = ink::draw(&site, options, detail, symbols);
        if has_compass {
            marks.extend(ink::compass::in_a_free_corner(&site.open));
        }
        marks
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
        if self.style != Style::Minimap {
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
    let subject = stationery.subject(shown, 3);
    stationery.print(subject.size(), format, options, Symbols::new([shown.dungeon]), |detail, symbols| {
        stationery.draw(&subject, options, detail, options.legend, symbols)
    })
}
