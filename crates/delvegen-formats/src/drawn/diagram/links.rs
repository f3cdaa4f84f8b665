//! A diagram's links: their lines, their arrows, and the signs on them.

use delvegen::{DoorKind, Way};
use tiny_skia::{PathBuilder, Point};

use super::curve::Curve;
use crate::drawn::symbols::{Symbol, Symbols};
use crate::mission::Link;
use crate::palette::{FLOOR, INK, PAPER, Rgb, SECRET, WARP};
use crate::scene::{Figure, Mark, Placement};
use crate::shown::Shown;
use crate::styles::WarpLook;

const ARROW: f32 = 26.0;
const THIN: f32 = 3.5;
const THICK: f32 = 8.0;

/// What a line's look says. The legend lists them in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::drawn) enum LineSign {
    MainPath,
    Secret,
    OneWay,
    Shortcut,
}

impl LineSign {
    pub fn meaning(self) -> &'static str {
        ["main path", "secret door", "one way", "shortcut, opens this way"][self as usize]
    }

    /// A piece of such a line, for the legend.
    pub fn sample(self) -> Vec<Mark> {
        let curve = Curve::straight(Point::from_xy(-22.0, 0.0), Point::from_xy(22.0, 0.0));
        match self {
            Self::MainPath => vec![Mark::stroke(&curve.figure(), INK, THICK)],
            Self::Secret => vec![secret(&curve)],
            Self::OneWay | Self::Shortcut => {
                let line = Mark::stroke(&curve.shortened(ARROW).figure(), INK, THIN);
                [line].into_iter().chain(arrowhead(&curve, self)).collect()
            }
        }
    }

    fn of_way(way: Way) -> Option<Self> {
        match way {
            Way::OneWay => Some(Self::OneWay),
            Way::Shortcut => Some(Self::Shortcut),
            _ => None,
        }
    }
}

fn secret(curve: &Curve) -> Mark {
    Mark::stroke(&curve.dashes(8.0, 16.0), SECRET, 4.5)
}

/// Solid for a one-way door, and hollow for a shortcut.
fn arrowhead(curve: &Curve, sign: LineSign) -> [Mark; 2] {
    let (tip, way) = (curve.shortened(3.0).at(1.0), curve.heading(1.0));
    let corner = |side: f32| [tip.x - ARROW * way.x - side * way.y, tip.y - ARROW * way.y + side * way.x];
    let mut pen = PathBuilder::new();
    pen.move_to(tip.x, tip.y);
    [corner(13.0), corner(-13.0)].into_iter().for_each(|[x, y]| pen.line_to(x, y));
    pen.close();
    let head = Figure::from(pen);
    [Mark::fill(&head, if sign == LineSign::OneWay { INK } else { FLOOR }), Mark::stroke(&head, INK, 3.0)]
}

pub(super) fn line<'a>(link: &Link<'a>, curve: &Curve, is_main: bool, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let (arrow, is_secret) = (LineSign::of_way(link.way), link.kind == DoorKind::Secret);
    for sign in [is_main.then_some(LineSign::MainPath), is_secret.then_some(LineSign::Secret), arrow] {
        sign.into_iter().for_each(|sign| symbols.mention(Symbol::Line(sign)));
    }
    let shaft = if arrow.is_some() { curve.shortened(ARROW) } else { *curve };
    let key = link.keys.first().copied().or(link.crossing.map(|crossing| crossing.key));
    let width = if is_main { THICK } else { THIN };
    let mut marks = match key.map(|key| symbols.colour(key)) {
        _ if is_secret => vec![secret(&shaft)],
        _ if link.warp.is_some() => vec![Mark::stroke(&shaft.dashes(0.5, 14.0), WARP, width + 3.5)],
        Some(colour) => coloured(&shaft, colour, width),
        None => vec![Mark::stroke(&shaft.figure(), INK, width)],
    };
    marks.extend(arrow.into_iter().flat_map(|sign| arrowhead(curve, sign)));
    marks
}

/// Edged in ink, so that a pale key's line shows on the paper.
fn coloured(curve: &Curve, colour: Rgb, width: f32) -> Vec<Mark> {
    let figure = curve.figure();
    vec![Mark::stroke(&figure, INK, width + 5.0), Mark::stroke(&figure, colour, width + 1.5)]
}

/// The warp, locks and crossing of a link, in a row at its middle.
pub(super) fn signs<'a>(shown: &Shown<'a>, link: &Link<'a>, curve: &Curve, symbols: &mut Symbols<'a>) -> Vec<Mark> {
    let warp = link.warp.is_some().then(|| Symbol::Warp(WarpLook::of_style(link.style)));
    let locks = link.keys.iter().map(|key| Symbol::Lock(shown.key(key)));
    let crossing = link.crossing.map(|crossing| Symbol::Crossing(shown.crossing_sign(crossing)));
    let signs: Vec<_> = warp.into_iter().chain(locks).chain(crossing).collect();
    let shaft = if link.way == Way::Both { *curve } else { curve.shortened(ARROW) };
    let (middle, way, count) = (shaft.at(0.5), shaft.heading(0.5), signs.len() as f32);
    let spacing = (shaft.length() / count).min(48.0);
    let mut marks = Vec::new();
    for (index, sign) in signs.into_iter().enumerate() {
        let offset = (index as f32 - (count - 1.0) / 2.0) * spacing;
        let at = Placement::at(middle.x + way.x * offset, middle.y + way.y * offset).zoomed(1.15 * spacing / 48.0);
        marks.push(Mark::Place([Mark::fill(&Figure::parse("O0 0 19"), PAPER)].into(), at));
        marks.push(symbols.place(sign, at));
    }
    marks
}
