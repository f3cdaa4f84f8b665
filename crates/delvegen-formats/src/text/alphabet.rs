//! Gives each thing on a text map a character of its own, one column wide.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthChar;

use crate::palette::Rgb;

/// A character, and how a terminal shows it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Glyph {
    pub letter: char,
    pub style: Style,
}

impl Glyph {
    pub const fn plain(letter: char) -> Self {
        Self { letter, style: Style::new() }
    }

    /// In the nearest of the 216 colours that all terminals have, kept legible on black and on white.
    pub fn coloured(letter: char, Rgb(colour): Rgb) -> Self {
        let [red, green, blue] = colour.map(|value| if value < 48 { 0 } else { (value.max(75) - 35) / 40 });
        let index = match red + green + blue {
            ..3 => 243,
            14.. => 249,
            _ => 16 + 36 * red + 6 * green + blue,
        };
        Self { letter, style: Ansi256Color(index).on_default() }
    }

    pub fn bold(self) -> Self {
        Self { style: self.style.bold(), ..self }
    }
}

/// Whether `letter` takes one column in every terminal, and leaves its neighbours where they are.
pub(super) fn is_narrow(letter: char) -> bool {
    // From Hebrew on come the scripts that run right to left or join up.
    letter.width() == Some(1)
        && (letter < '\u{590}' || ('\u{2010}'..'\u{2c00}').contains(&letter))
        && !letter.is_control()
        && !letter.is_whitespace()
}

/// The characters that are in use, and what they mean.
#[derive(Default)]
pub(super) struct Alphabet {
    taken: BTreeSet<char>,
    pub legend: Vec<(Glyph, String)>,
}

/// Shared by whatever comes after the letters have run out.
const LAST_RESORT: char = '?';

impl Alphabet {
    pub fn reserving(letters: impl Iterator<Item = char>) -> Self {
        Self { taken: letters.chain([LAST_RESORT]).collect(), legend: Vec::new() }
    }

    /// The first of `wishes` that is free, or else any letter that is.
    pub fn claim(&mut self, wishes: impl IntoIterator<Item = char>) -> char {
        let mut letters = wishes.into_iter().chain('a'..='z').chain('A'..='Z').chain('0'..='9');
        letters.find(|&letter| is_narrow(letter) && self.taken.insert(letter)).unwrap_or(LAST_RESORT)
    }

    /// A letter for each key, with its capital for the lock.
    pub fn claim_pairs<'a>(&mut self, keys: BTreeSet<&'a str>) -> BTreeMap<&'a str, [char; 2]> {
        let pair = |key: &'a str| {
            let letters = key.chars().filter(char::is_ascii_alphabetic).chain('a'..='z');
            let mut pairs = letters.map(|letter| [letter.to_ascii_lowercase(), letter.to_ascii_uppercase()]);
            let pair = pairs.find(|pair| pair.iter().all(|letter| !self.taken.contains(letter)));
            self.taken.extend(pair.into_iter().flatten());
            (key, pair.unwrap_or([LAST_RESORT; 2]))
        };
        keys.into_iter().map(pair).collect()
    }

    pub fn explain(&mut self, glyph: Glyph, meaning: impl Into<String>) -> Glyph {
        self.legend.push((glyph, meaning.into()));
        glyph
    }
}
