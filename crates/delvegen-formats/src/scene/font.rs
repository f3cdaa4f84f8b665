//! The pen strokes of PNG lettering: capitals, small capitals, digits and punctuation.

use std::collections::BTreeMap;

use tiny_skia::{Path, PathBuilder, Transform};
use unicode_width::UnicodeWidthChar;

use super::{Figure, Text};

/// A capital runs from 0 at its top to this at its foot.
const HEIGHT: f32 = 10.0;
const SPACING: f32 = 2.7;
const SMALL: f32 = 0.8;

/// Each character, its width and its strokes.
const GLYPHS: &[(char, f32, &str)] = &[
    (' ', 2.5, ""),
    ('A', 8.0, "M0 10 4 0 8 10M1.4 6.8H6.6"),
    ('B', 6.4, "M0 4.7H3Q6.4 4.7 6.4 7.3 6.4 10 3 10H0V0H2.8Q5.7 0 5.7 2.3 5.7 4.7 2.8 4.7"),
    ('C', 7.4, "M7.4 1.2Q6.3 0 4.6 0 0 0 0 5 0 10 4.6 10 6.3 10 7.4 8.8"),
    ('D', 7.4, "M0 0V10H2.6Q7.4 10 7.4 5 7.4 0 2.6 0Z"),
    ('E', 5.8, "M5.7 0H0V10H5.8M0 4.8H4.6"),
    ('F', 5.5, "M5.5 0H0V10M0 4.9H4.4"),
    ('G', 7.8, "M7.4 1.2Q6.3 0 4.6 0 0 0 0 5 0 10 4.6 10 6.6 10 7.8 9V5.5H5"),
    ('H', 7.0, "M0 0V10M7 0V10M0 4.9H7"),
    ('I', 2.4, "M1.2 0V10M0 0H2.4M0 10H2.4"),
    ('J', 4.4, "M4.4 0V7Q4.4 10 2 10 0.7 10 0 8.8"),
    ('K', 6.6, "M0 0V10M6.2 0 0 6M2.2 4 6.6 10"),
    ('L', 5.4, "M0 0V10H5.4"),
    ('M', 9.4, "M0 10 0.7 0 4.7 8.4 8.7 0 9.4 10"),
    ('N', 7.2, "M0 10V0L7.2 10V0"),
    ('O', 8.6, "M4.3 0Q0 0 0 5 0 10 4.3 10 8.6 10 8.6 5 8.6 0 4.3 0Z"),
    ('P', 6.0, "M0 10V0H2.8Q6 0 6 2.8 6 5.7 2.8 5.7H0"),
    ('Q', 8.6, "M4.3 0Q0 0 0 5 0 10 4.3 10 8.6 10 8.6 5 8.6 0 4.3 0ZM5 7.5 8.6 11.2"),
    ('R', 6.5, "M0 10V0H2.8Q6 0 6 2.7 6 5.4 2.8 5.4H0M3 5.4 6.5 10"),
    ('S', 6.0, "M5.6 1Q4.6 0 3 0 0.2 0 0.2 2.4 0.2 4 3 4.8 6 5.7 6 7.5 6 10 3 10 1 10 0 8.8"),
    ('T', 7.2, "M0 0H7.2M3.6 0V10"),
    ('U', 7.0, "M0 0V6.3Q0 10 3.5 10 7 10 7 6.3V0"),
    ('V', 7.8, "M0 0 3.9 10 7.8 0"),
    ('W', 11.6, "M0 0 2.8 10 5.8 0.8 8.8 10 11.6 0"),
    ('X', 7.0, "M0.2 0 7 10M6.8 0 0 10"),
    ('Y', 7.2, "M0 0 3.6 5.6 7.2 0M3.6 5.6V10"),
    ('Z', 6.6, "M0.3 0H6.5L0 10H6.6"),
    ('0', 6.2, "M3.1 0Q0 0 0 5 0 10 3.1 10 6.2 10 6.2 5 6.2 0 3.1 0Z"),
    ('1', 4.8, "M0.2 1.8 2.6 0V10M0.2 10H4.8"),
    ('2', 6.0, "M0.2 1.8Q0.9 0 3 0 5.7 0 5.7 2.7 5.7 4.8 0 10H6"),
    ('3', 6.0, "M0.4 1Q1.4 0 3 0 5.5 0 5.5 2.3 5.5 4.6 2.3 4.7 6 4.7 6 7.3 6 10 2.8 10 1 10 0 9"),
    ('4', 6.8, "M5 10V0L0 7H6.8"),
    ('5', 6.0, "M5.4 0H1L0.5 4.4Q1.6 3.8 2.8 3.8 6 3.8 6 6.9 6 10 2.7 10 1 10 0 9"),
    ('6', 6.2, "M5 0Q0 0.4 0 6.4 0 10 3.1 10 6.2 10 6.2 6.9 6.2 4 3.3 4 1 4 0 6"),
    ('7', 6.0, "M0 0H6L2 10"),
    (
        '8',
        6.2,
        "M3.1 4.6Q0.4 4 0.4 2.2 0.4 0 3.1 0 5.8 0 5.8 2.2 5.8 4 3.1 4.6 0 5.3 0 7.4 0 10 3.1 10 6.2 10 6.2 7.4 6.2 5.3 3.1 4.6",
    ),
    ('9', 6.2, "M1.2 10Q6.2 9.6 6.2 3.6 6.2 0 3.1 0 0 0 0 3.1 0 6 2.9 6 5.2 6 6.2 4"),
    ('.', 0.6, "O0.3 9.7 0.3"),
    (',', 1.0, "M1 9.3 0 11.8"),
    (':', 0.6, "O0.3 9.7 0.3 0.3 3.7 0.3"),
    (';', 1.2, "M1 9.3 0 11.8O0.9 3.7 0.3"),
    ('!', 0.6, "M0.3 0V6.6O0.3 9.7 0.3"),
    ('?', 5.2, "M0 1.4Q0.8 0 2.6 0 5.2 0 5.2 2.3 5.2 3.6 3.8 4.5 2.5 5.3 2.5 6.8O2.5 9.7 0.3"),
    ('\'', 0.6, "M0.3 0V3"),
    ('`', 1.6, "M0 0 1.6 2"),
    ('"', 2.6, "M0 0V3M2.6 0V3"),
    ('-', 3.6, "M0 6H3.6"),
    ('_', 5.0, "M0 11H5"),
    ('+', 6.0, "M0 5.5H6M3 2.5V8.5"),
    ('=', 6.0, "M0 4H6M0 7H6"),
    ('*', 5.0, "M2.5 0V5.4M0 1.3 5 4.1M5 1.3 0 4.1"),
    ('/', 4.0, "M4 -0.5 0 10.5"),
    ('\\', 4.0, "M0 -0.5 4 10.5"),
    ('|', 0.6, "M0.3 -1V11"),
    ('(', 2.4, "M2.4 -1Q-2.2 5 2.4 11"),
    (')', 2.4, "M0 -1Q4.6 5 0 11"),
    ('[', 2.4, "M2.4 -1H0V11H2.4"),
    (']', 2.4, "M0 -1H2.4V11H0"),
    ('{', 3.2, "M3.2 -1 1.6 0V4L0 5 1.6 6V10L3.2 11"),
    ('}', 3.2, "M0 -1 1.6 0V4L3.2 5 1.6 6V10L0 11"),
    ('<', 5.4, "M5.4 2.4 0 5.5 5.4 8.6"),
    ('>', 5.4, "M0 2.4 5.4 5.5 0 8.6"),
    ('^', 5.0, "M0 4 2.5 0 5 4"),
    ('~', 6.0, "M0 6Q1.5 3.6 3 5.5 4.5 7.4 6 5"),
    ('#', 7.0, "M2.6 0.5 1.4 9.5M5.6 0.5 4.4 9.5M0.4 3.4H7M0 6.6H6.6"),
    ('$', 5.6, "M5.2 1.8Q0.2 -0.4 0.2 3 0.2 4.4 2.8 5 5.6 5.6 5.6 7 5.6 10.4 0 8.2M2.8 -1V11"),
    ('%', 8.4, "M7 0 1.4 10O1.7 2.2 1.7 6.7 7.8 1.7"),
    ('&', 8.0, "M8 10 2.2 3.6Q0 0 3.2 0 6.4 0.4 3.6 3.8L1.4 5.6Q-1.4 9.4 2.8 10 6 10 7.4 5.4"),
    ('@', 9.4, "O4.5 5.3 1.9M6.4 3.2V6.6Q9.4 8.6 9.4 5 9.4 0.4 4.7 0.4 0 0.4 0 5.3 0 10.8 6.4 10"),
    ('…', 6.6, "O0.3 9.7 0.3 3.3 9.7 0.3 6.3 9.7 0.3"),
];

/// Accented capitals, the plain capitals under them, and the accent's strokes about x = 0.
const ACCENTS: &[(&str, &str, &str)] = &[
    ("ÁĆÉÍĹŃÓŔŚÚÝŹ", "ACEILNORSUYZ", "M-0.8 -2 1.2 -3.6"),
    ("ÀÈÌÒÙ", "AEIOU", "M0.8 -2 -1.2 -3.6"),
    ("ÂÊÎÔÛ", "AEIOU", "M-1.8 -2 0 -3.6 1.8 -2"),
    ("ČĎĚĞŇŘŠŤŽĂ", "CDEGNRSTZA", "M-1.8 -3.6 0 -2 1.8 -3.6"),
    ("ÄËÏÖÜŸŐŰ", "AEIOUYOU", "O-1.6 -2.4 0.2 1.6 -2.4 0.2"),
    ("ÃÑÕĀĒĪŌŪ", "ANOAEIOU", "M-2 -2.4Q-1 -3.4 0 -2.6 1 -1.8 2 -2.8"),
    ("ÅŮĖİŻ", "AUEIZ", "O0 -2.6 0.7"),
    ("ÇŞȘȚĄĘ", "CSSTAE", "M0.4 10.4Q1.6 12.4 -0.8 12.8"),
    ("ØŁĐ", "OLD", "M-3.6 8 2.4 2"),
];

struct Glyph {
    width: f32,
    /// Its size beside a capital's.
    size: f32,
    strokes: &'static str,
    accent: &'static str,
}

fn glyph(letter: char) -> Option<Glyph> {
    let capital = letter.to_uppercase().next()?;
    let accented = ACCENTS.iter().find_map(|&(accented, plain, accent)| {
        Some((accented.chars().zip(plain.chars()).find(|pair| pair.0 == capital)?.1, accent))
    });
    let (plain, accent) = accented.unwrap_or((capital, ""));
    let &(_, width, strokes) = GLYPHS.iter().find(|entry| entry.0 == plain)?;
    Some(Glyph { width, size: if capital == letter { 1.0 } else { SMALL }, strokes, accent })
}

fn advance(letter: char) -> f32 {
    match (glyph(letter), letter.width().unwrap_or(0)) {
        (Some(glyph), _) => glyph.width * glyph.size + SPACING,
        (None, 0) => 0.0,
        (None, 1) => 7.0 + SPACING,
        (None, _) => 11.5 + SPACING,
    }
}

/// How wide `text` is when its capitals are `height` tall. It is a fair guess for SVG too.
pub(crate) fn text_width(text: &str, height: f32) -> f32 {
    (text.chars().map(advance).sum::<f32>() - SPACING).max(0.0) * height / HEIGHT
}

/// The strokes of one character. One from another script is a box with a sign made from its
/// number, so that two names can still be told apart and matched with the legend.
fn strokes(letter: char) -> Option<Path> {
    let mut pen = PathBuilder::new();
    let mut add = |notation: &str, transform: Transform| {
        if let Some(path) = Figure::parse(notation).0.and_then(|path| (*path).clone().transform(transform)) {
            pen.push_path(&path);
        }
    };
    if let Some(Glyph { width, size, strokes, accent }) = glyph(letter) {
        let transform = Transform::from_row(size, 0.0, 0.0, size, 0.0, HEIGHT * (1.0 - size));
        add(strokes, transform);
        add(accent, transform.pre_translate(width / 2.0, 0.0));
    } else if advance(letter) > 0.0 {
        let transform = Transform::from_scale((advance(letter) - SPACING) / HEIGHT, 1.0);
        add("R0 0 10 10", transform);
        let spokes = ["M5 5V0", "M5 5H10", "M5 5V10", "M5 5H0", "M5 5 10 0", "M5 5 0 10"];
        let sign = u32::from(letter) % 63 + 1;
        (0..).zip(spokes).filter(|(bit, _)| sign >> bit & 1 == 1).for_each(|(_, spoke)| add(spoke, transform));
    }
    pen.finish()
}

/// Turns text into strokes, and remembers each character's.
#[derive(Default)]
pub(super) struct Font(BTreeMap<char, Option<Path>>);

impl Font {
    pub fn write(&mut self, text: &Text) -> Option<Path> {
        let size = text.height / HEIGHT;
        let mut x = text.x - if text.is_centred { text_width(&text.text, text.height) / 2.0 } else { 0.0 };
        let mut pen = PathBuilder::new();
        for letter in text.text.chars() {
            let place = Transform::from_row(size, 0.0, 0.0, size, x, text.y - text.height / 2.0);
            let path = self.0.entry(letter).or_insert_with(|| strokes(letter)).clone();
            if let Some(path) = path.and_then(|path| path.transform(place)) {
                pen.push_path(&path);
            }
            x += advance(letter) * size;
        }
        pen.finish()
    }
}
