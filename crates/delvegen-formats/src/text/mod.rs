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

    /// The legend, in as many columns as fit in `width`. A long entry takes more than one.
    fn explain(&mut self, legend: &[(Glyph, String)], width: usize) {
        const WIDEST_COLUMN: usize = 30;
        let needs = |meaning: &String| meaning.width() + 5;
        let widths = legend.iter().map(|(_, meaning)| needs(meaning));
        let column = widths.filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or(WIDEST_COLUMN);
        self.put(Glyph::plain('\n'));
        let (mut written, mut next) = (0, 0);
        for (glyph, meaning) in legend {
            if next > 0 && next + needs(meaning).max(column) > width + 3 {
                self.put(Glyph::plain('\n'));
                (written, next) = (0, 0);
            }
            self.text += &" ".repeat(next - written);
            self.put(*glyph);
            self.put(Glyph::plain(' '));
            self.text += meaning;
            (written, next) = (next + 2 + meaning.width(), next + needs(meaning).next_multiple_of(column));
        }
        self.put(Glyph::plain('\n'));
    }
}
