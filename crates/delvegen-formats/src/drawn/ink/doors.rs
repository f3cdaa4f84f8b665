//! Door signs, drawn for a way that runs up the page and is `width` tiles wide.

use crate::drawn::icons::outlined;
use crate::palette::{FLOOR, INK, Rgb, SECRET};
use crate::scene::{Figure, Mark, Placement, TILE, Text};

/// The size of the padlock on a locked door. It is placed apart from the door, so that it stays upright.
pub(in crate::drawn) const LOCK_ZOOM: f32 = 0.8;

fn half(width: i32) -> f32 {
    width as f32 * TILE / 2.0
}

pub(in crate::drawn) fn archway(width: i32) -> Vec<Mark> {
    let half = half(width);
    vec![Mark::fill(&Figure::parse(&format!("R{} -7 10 14R{} -7 10 14", -half, half - 10.0)), INK)]
}

fn leaf(width: i32, colour: Rgb) -> Vec<Mark> {
    let reach = half(width) - 6.0;
    let leaf = Figure::rect(-reach, -7.0, 2.0 * reach, 14.0);
    let mut marks = archway(width);
    marks.extend([Mark::fill(&leaf, colour), Mark::stroke(&leaf, INK, 2.8)]);
    if width > 1 {
        marks.push(Mark::stroke(&Figure::parse("M0 -7V7"), INK, 2.4));
    }
    marks
}

pub(in crate::drawn) fn closed(width: i32) -> Vec<Mark> {
    leaf(width, Rgb::hex(0xd6a869))
}

pub(in crate::drawn) fn locked(colour: Rgb, width: i32) -> Vec<Mark> {
    leaf(width, colour)
}

/// The wall, unbroken.
pub(in crate::drawn) fn secret(width: i32) -> Vec<Mark> {
    let mut marks = vec![Mark::fill(&Figure::rect(-half(width), -5.0, 2.0 * half(width), 10.0), INK)];
    marks.extend(outlined("O0 0 13.5", SECRET));
    marks
}

/// The letter on a secret door, which also stays upright.
pub(in crate::drawn) fn secret_letter(at: Placement) -> Mark {
    Mark::Text(Text::centred("S", at.x, at.y, 15.0, FLOOR))
}

/// A scrap of corridor for a door to stand in, in the legend.
pub(in crate::drawn) fn doorway() -> Vec<Mark> {
    let jambs = Figure::parse("M-20 -16V16M20 -16V16");
    vec![Mark::fill(&Figure::rect(-20.0, -17.0, 40.0, 34.0), FLOOR), Mark::stroke(&jambs, INK, 4.0)]
}
