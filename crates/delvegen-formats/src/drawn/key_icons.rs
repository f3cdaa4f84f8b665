//! The icons of keys, items, switches, locks, crossings and warps. Each fills the square from -20 to 20.

use super::icons::Part::{Dark, Line, Plain, Shape};
use super::icons::{self, BONE, GOLD, PALE_STONE, Part, STONE, WOOD, draw, outlined};
use super::ink::terrain::swatch;
use crate::keys::Sort;
use crate::names::look_up;
use crate::palette::{FLOOR, INK, Rgb, WARP};
use crate::scene::{Figure, Mark, Placement, Text};
use crate::styles::WarpLook;

/// The items that open ways, each after the words that call for it.
#[rustfmt::skip]
const ITEMS: &[(&str, &[Part<'_>])] = &[
    ("hookshot grapple grappling hook", &[
        Shape(0x4f74cc, "M-17 11 -10 4 -4 10 -11 17Z"), Shape(GOLD, "M-12 2 -9 -1 1 9 -2 12Z"),
        Shape(PALE_STONE, "O-1.5 1.5 2.8"), Shape(PALE_STONE, "O2.5 -2.5 2.8"),
        Shape(PALE_STONE, "M16 -16 -3 -13 -1 -8 5 -9 3 -6 6 -3 9 -5 8 1 13 3Z"),
    ]),
    ("bomb", &[
        Line("M5 -9Q8 -16 13 -13"), Shape(STONE, "M1 -11 8 -7 5 -2 -2 -6Z"), Shape(0x454a66, "O-2 4 11.5"),
        Plain(BONE, "M-9 3Q-9 -3 -3 -4 -7 -1 -9 3Z"), Plain(0xf28a24, "M14 -19 15 -15 19 -13 15 -11 14 -7 12 -11 9 -13 12 -15Z"),
    ]),
    ("boots boot", &[Shape(WOOD, "M-10 -12H3V2L13 7Q16 10 14 13H-10Z"), Shape(GOLD, "R-12 -15 17 6"), Line("M-10 9H14")]),
];

/// The icon of an item that opens ways, such as a hookshot.
pub(super) fn item(kind: &str) -> Option<Vec<Mark>> {
    look_up(kind, ITEMS, |entry| entry.0).map(|entry| draw(entry.1))
}

/// What gives a key, on a disc of its colour.
pub(super) fn key(sort: Sort<'_>, colour: Rgb) -> Vec<Mark> {
    let disc = Figure::parse("O0 0 20");
    let mut marks = vec![Mark::fill(&disc, colour.mix(FLOOR, 70))];
    let own = |kind| item(kind).or_else(|| icons::known(kind));
    match sort {
        Sort::Key => {
            marks.extend(outlined("M-3 -7 15 11 11 15 9 13 5 17 2 14 6 10 4 8 1 11 -2 8 1 5 -7 -3Z", colour));
            marks.extend(outlined("O-7 -7 9", colour).into_iter().chain(outlined("O-8 -8 3", FLOOR)));
        }
        Sort::SmallKey => {
            marks.extend(outlined("M-2.5 -3H2.5V5H8V9H2.5V11H8V15H-2.5Z", colour));
            marks.extend(outlined("O0 -8 7.5", colour).into_iter().chain(outlined("O0 -8 2.6", FLOOR)));
        }
        Sort::BigKey => {
            marks.extend(outlined("M-3.5 0H3.5V7H11V12H7V14H11V19H-3.5Z", colour));
            marks.extend(outlined("M-14 -19 -7 -13 0 -20 7 -13 14 -19 13 -4 5 3H-5L-13 -4Z", colour));
            marks.extend(draw(&[Shape(0xcf4436, "M0 -12 5 -6.5 0 -1 -5 -6.5Z")]));
        }
        Sort::Item(kind) | Sort::Switch(kind) => match own(kind) {
            // The icon has colours of its own, so a ring has the key's.
            Some(icon) => marks.extend([Mark::stroke(&disc, colour, 3.5), shrunk(icon, 0.0, 0.85)]),
            None if matches!(sort, Sort::Switch(_)) => marks.extend(lever(colour)),
            None => marks.extend(outlined("M0 -17 5 -6 17 -5 8 3 11 15 0 9 -11 15 -8 3 -17 -5 -5 -6Z", colour)),
        },
    }
    marks
}

fn shrunk(marks: Vec<Mark>, offset: f32, zoom: f32) -> Mark {
    Mark::Place(marks.into(), Placement::at(offset, offset).zoomed(zoom))
}

pub(super) fn lever(colour: Rgb) -> Vec<Mark> {
    let mut marks = draw(&[Shape(WOOD, "M-3 6 5 -10 9 -8 1 8Z"), Shape(STONE, "M-10 11Q-9 2 0 2 9 2 10 11Z")]);
    marks.extend(outlined("O8 -11 6.5", colour).into_iter().chain(outlined("R-14 10 28 6", colour)));
    marks
}

/// A padlock, which is round for a small key and horned for a big one, or a switch's gate.
pub(super) fn lock(sort: Sort<'_>, colour: Rgb) -> Vec<Mark> {
    let body = match sort {
        Sort::Switch(_) => return gate(colour),
        Sort::SmallKey => "O0 6 12.5",
        Sort::BigKey => "M-19 -11 -11 -4H11L19 -11 16 10 0 20 -16 10Z",
        Sort::Key | Sort::Item(_) => "R-14 -4 28 20",
    };
    let shackle = draw(&[Shape(PALE_STONE, "M-10 0V-8Q-10 -18 0 -18 10 -18 10 -8V0H5V-8Q5 -13 0 -13 -5 -13 -5 -8V0Z")]);
    let keyhole = draw(&[Dark("O0 3.5 3.2R-1.4 4 2.8 7")]);
    shackle.into_iter().chain(outlined(body, colour)).chain(keyhole).collect()
}

fn gate(colour: Rgb) -> Vec<Mark> {
    let bars = Mark::stroke(&Figure::parse("M-8 -14V15M0 -17V15M8 -14V15M-15 -3H15M-15 7H15"), INK, 2.6);
    outlined("M-15 16V-4Q-15 -17 0 -17 15 -17 15 -4V16Z", colour).into_iter().chain([bars]).collect()
}

/// A tile of terrain, under what it is crossed with.
pub(super) fn crossing(terrain: &str, sort: Sort<'_>, colour: Rgb) -> Vec<Mark> {
    let rim = Mark::fill(&Figure::rect(-23.0, -23.0, 42.0, 42.0), FLOOR);
    vec![rim, shrunk(swatch(terrain), -2.0, 1.1), shrunk(key(sort, colour), 7.0, 0.7)]
}

pub(super) fn warp(look: WarpLook) -> Vec<Mark> {
    let swirl = Figure::parse("M1 1Q-3 2 -3 -1 -3 -5 2 -5 7 -4 7 2 6 8 -1 8 -9 7 -9 -1 -9 -11 2 -11 8 -11 11 -6");
    let (ground, sign) = match look {
        WarpLook::Pad => (outlined("O0 0 18", WARP), Mark::stroke(&swirl, FLOOR, 2.8)),
        WarpLook::Dormant => (outlined("O0 0 18", Rgb::hex(PALE_STONE)), Mark::stroke(&swirl, WARP, 2.8)),
        WarpLook::Arrival => (outlined("O0 0 16", FLOOR), Mark::stroke(&Figure::parse("O0 0 10.5 0 0 2"), WARP, 4.0)),
        WarpLook::Stairs => {
            let steps = Figure::parse("M-12 -11H12M-9.5 -4H9.5M-7 3H7M-4 10H4");
            (outlined("R-18 -18 36 36", WARP), Mark::stroke(&steps, FLOOR, 3.6))
        }
    };
    ground.into_iter().chain([sign]).collect()
}

/// The number that the two ends of a warp share, at the corner of one.
pub(super) fn warp_number(number: u32, at: Placement) -> Mark {
    let text = Text::centred(number.to_string(), 17.0, -15.0, if number < 10 { 13.0 } else { 9.0 }, INK);
    Mark::Place(outlined("O17 -15 11", FLOOR).into_iter().chain([Mark::Text(text)]).collect(), at)
}

/// Points up the page. It is solid for a one-way door, and hollow for a shortcut.
pub(super) fn arrow(is_shortcut: bool) -> Vec<Mark> {
    let figure = Figure::parse("M0 -15 14 1H5.5V14H-5.5V1H-14Z");
    let body = if is_shortcut { FLOOR } else { INK };
    vec![Mark::stroke(&figure, FLOOR, 6.5), Mark::fill(&figure, body), Mark::stroke(&figure, INK, 2.6)]
}
