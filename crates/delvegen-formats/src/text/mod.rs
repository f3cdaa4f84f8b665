//! A dungeon as text, one column a tile.

mod alphabet;
mod chart;
mod gates;

use anstyle::Style;
use delvegen::Point;
use unicode_width::UnicodeWidthStr;

use self::alphabet::Glyph;
use self::chart::Chart;
use crate::Options;
use crate::shown::Shown;

pub(crate) fn write(shown: &Shown<'_>, options: &Options) -> String {
    let chart = Chart::new(shown, options.numbers);
    let area = shown.area;
    let mut page = Page { text: String::new(), style: Style::new(), has_colour: options.colour };
    let mut signs = chart.signs.iter().peekable();
    for y in area.y..area.bottom() {
        for x in area.x..area.right() {
            while signs.next_if(|&(&at, _)| at < (y, x)).is_some() {}
            let sign = signs.next_if(|&(&at, _)| at == (y, x));
            page.put(sign.map_or_else(|| chart.ground(Point::new(x, y)), |(_, &glyph)| glyph));
        }
        page.put(Glyph::plain('\n'));
    }
    if options.legend {
        page.explain(&chart.alphabet.legend, area.width.clamp(60, 100) as usize);
    }
    page.text
}

struct Page {
    text: String,
    style: Style,
    has_colour: bool,
}

impl Page {
    fn put(&mut self, Glyph { letter, style }: Glyph) {
        if self.has_colour && style != self.style {
            self.text += &format!("{:#}{style}", self.style);
            self.style = style;
        }
        self.text.push(letter);
    }

    /// The legend, in as many columns as fit in `width`.
    fn explain(&mut self, legend: &[(Glyph, String)], width: usize) {
        let column = legend.iter().map(|(_, meaning)| meaning.width()).max().unwrap_or(0) + 5;
        self.put(Glyph::plain('\n'));
        for row in legend.chunks(((width + 3) / column).max(1)) {
            let mut gap = 0;
            for (glyph, meaning) in row {
                self.text += &" ".repeat(gap);
                self.put(*glyph);
                self.put(Glyph::plain(' '));
                self.text += meaning;
                gap = column - 2 - meaning.width();
            }
            self.put(Glyph::plain('\n'));
        }
    }
}
