//! A diagram's rooms: a box with a number, a name, a role, a row of what the room holds, and its intensity.

use std::collections::BTreeSet;

use delvegen::{Direction, Found, Warp};
use tiny_skia::{PathBuilder, Rect};

use crate::drawn::symbols::{Symbol, Symbols};
use crate::mission::Node;
use crate::names::printable;
use crate::palette::{FLOOR, INK, Rgb, SECRET, role_colour};
use crate::scene::{Figure, Mark, Placement, Text, Tint, text_width};
use crate::shown::{Shown, WarpEnd};

const LONGEST_NAME: usize = 24;
/// Lettering and signs shrink to stay within this width.
const WIDEST: f32 = 170.0;
const PADDING: f32 = 11.0;
const TITLE: f32 = 17.0;
const SUBTITLE: f32 = 12.5;
const LEADING: f32 = 9.0;
const SIGN: f32 = 44.0;
const GAUGE: f32 = 5.0;

/// What a room's box says.
pub(super) struct Card<'a> {
    /// Each with the height of its capitals.
    lines: Vec<(String, f32)>,
    /// Each with how many there are.
    signs: Vec<(Symbol<'a>, u32)>,
    warps: Vec<&'a WarpEnd<'a>>,
    /// From 0 to 1.
    intensity: f32,
    /// None for an ordinary room.
    colour: Option<Rgb>,
    pub size: [f32; 2],
}

impl<'a> Card<'a> {
    /// It has a sign for the warps with these ids.
    pub fn new(shown: &'a Shown<'a>, node: &Node<'a>, warps: &BTreeSet<u32>) -> Self {
        let (dungeon, room) = (shown.dungeon, node.room);
        let role = Some(room.role()).filter(|&role| role != "normal");
        let name = shown.label(room).or(shown.name(room));
        let title = match name {
            Some(name) => format!("{} {}", node.number, printable(name, LONGEST_NAME)),
            None => node.number.to_string(),
        };
        let subtitle = role.filter(|&role| role != "start" && name != Some(role));
        let pattern = shown.pattern(room).map(|pattern| pattern.replace('_', " "));
        let subtitles = subtitle.into_iter().chain(pattern.as_deref());
        let lines = [(title, TITLE)].into_iter().chain(subtitles.map(|text| (printable(text, LONGEST_NAME), SUBTITLE)));
        let fitted = |(text, height): (String, f32)| {
            let squeeze = (WIDEST / width_of(&text, height)).min(1.0);
            (text, height * squeeze)
        };
        let lines: Vec<_> = lines.map(fitted).collect();

        let mut signs = Vec::new();
        if room == dungeon.start_room() {
            let carried = dungeon.keys().filter(|key| key.found() == Found::Carried);
            signs.push((Symbol::Start, 1));
            signs.extend(carried.map(|key| (Symbol::Key(shown.key(key.name())), key.count().unwrap_or(1))));
        }
        signs.extend(node.counted_keys().into_iter().map(|(key, count)| (Symbol::Key(shown.key(key)), count)));
        signs.extend((room == dungeon.exit_room()).then_some((Symbol::Exit, 1)));

        let is_here = |(warp, end): (Warp<'_>, usize)| warps.contains(&warp.id()) && warp.rooms()[end] == room;
        let warps: Vec<_> = shown.warps.iter().filter(|end| end.part_of.is_some_and(is_here)).collect();
        let count = signs.len() + warps.len();

        let widths = lines.iter().map(|(text, height)| width_of(text, *height));
        let width = widths.fold((count as f32 * SIGN).clamp(30.0, WIDEST), f32::max);
        let lettering: f32 = lines.iter().map(|(_, height)| height + LEADING).sum();
        let height = lettering + GAUGE + if count == 0 { 0.0 } else { SIGN };
        let intensity = room.intensity() as f32 / 100.0;
        let colour = if room.is_hidden() { Some(SECRET) } else { role.map(role_colour) };
        Self {
            lines,
            signs,
            warps,
            intensity,
            colour,
            size: [width, height].map(|side| (side + 2.0 * PADDING).round()),
        }
    }

    pub fn draw(&self, shown: &Shown<'a>, bounds: Rect, symbols: &mut Symbols<'a>) -> Vec<Mark> {
        let (outline, middle) = (rounded(bounds), bounds.x() + bounds.width() / 2.0);
        let pen = self.colour.map_or(INK, |colour| colour.mix(INK, 35));
        let mut marks = vec![
            Mark::fill(&outline, self.colour.map_or(FLOOR, |colour| colour.mix(FLOOR, 76))),
            Mark::stroke(&outline, pen, if self.colour.is_some() { 4.5 } else { 2.5 }),
        ];
        symbols.mention(Symbol::Intensity);
        marks.extend(gauge(middle, bounds.bottom() - PADDING + 1.0, self.intensity));
        let mut top = bounds.top() + PADDING;
        for (text, height) in &self.lines {
            let y = top + (height + LEADING) / 2.0 - 1.0;
            marks.push(Mark::Text(Text::centred(text, middle, y, *height, pen.mix(INK, 50))));
            top += height + LEADING;
        }
        let count = (self.signs.len() + self.warps.len()) as f32;
        let spacing = (WIDEST / count).min(SIGN);
        let offsets = (0..count as u32).map(|index| (index as f32 - (count - 1.0) / 2.0) * spacing);
        let mut places = offsets.map(|offset| Placement::at(middle + offset, top + SIGN / 2.0).zoomed(spacing / SIGN));
        for (&(sign, copies), at) in self.signs.iter().zip(&mut places) {
            marks.push(symbols.place(sign, at));
            if copies > 1 {
                let text = Text::centred(format!("x{copies}"), at.x + 0.3 * spacing, at.y + 15.0, 14.0, INK);
                marks.push(Mark::Text(Text { halo: Some(FLOOR), ..text }));
            }
        }
        for (end, at) in self.warps.iter().zip(places) {
            marks.extend(symbols.place_warp(shown, end, at.moved(Direction::South, 4.0).zoomed(0.85 * at.zoom)));
        }
        marks
    }
}

/// A short bar around this place, filled to `share` of its length.
pub(in crate::drawn) fn gauge(x: f32, y: f32, share: f32) -> [Mark; 2] {
    const LENGTH: f32 = 32.0;
    let bar = |share: f32| Figure::rect(x - LENGTH / 2.0, y - GAUGE / 2.0, LENGTH * share, GAUGE);
    [Mark::fill(&bar(1.0), Tint(INK, 14)), Mark::fill(&bar(share), Rgb::hex(0xd2502c))]
}

/// An SVG viewer's bold serif runs a little wider than our own lettering.
fn width_of(text: &str, height: f32) -> f32 {
    1.12 * text_width(text, height)
}

fn rounded(bounds: Rect) -> Figure {
    const RADIUS: f32 = 13.0;
    let (left, top, right, bottom) = (bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
    let mut pen = PathBuilder::new();
    pen.move_to(left, top + RADIUS);
    pen.quad_to(left, top, left + RADIUS, top);
    pen.line_to(right - RADIUS, top);
    pen.quad_to(right, top, right, top + RADIUS);
    pen.line_to(right, bottom - RADIUS);
    pen.quad_to(right, bottom, right - RADIUS, bottom);
    pen.line_to(left + RADIUS, bottom);
    pen.quad_to(left, bottom, left, bottom - RADIUS);
    pen.close();
    pen.into()
}
