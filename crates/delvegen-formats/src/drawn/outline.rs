//! Turns a border of tile edges into a line that a pen might have drawn.

use delvegen::{Dice, Point};
use tiny_skia::PathBuilder;

use crate::layer::Edge;
use crate::scene::TILE;

/// How an edge is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    /// Along the tile grid, with sharp corners.
    Straight,
    /// As part of a straight cut across the outer corners of a flight of steps.
    Bevelled,
    /// As part of a clean curve.
    Curved,
    /// As part of an uneven curve.
    Rocky,
}

impl Line {
    fn flows(self) -> bool {
        matches!(self, Self::Curved | Self::Rocky)
    }
}

/// A point that the line passes through, or only bends toward.
#[derive(Clone, Copy)]
struct Knot {
    at: [f32; 2],
    home: [f32; 2],
    line: Line,
}

/// How far smoothing may move a curve from its edge.
const SLACK: f32 = 0.36 * TILE;

/// Adds `border` to `pen`, each edge as `lines` says. A straight line wavers by `waver` units.
pub(super) fn draw(pen: &mut PathBuilder, border: &[Edge], lines: &[Line], waver: f32) {
    let mut knots: Vec<Knot> = Vec::new();
    // How many of the latest knots lie within a bevel, and so may be cut off.
    let mut loose = 0;
    for (index, (&edge, &line)) in border.iter().zip(lines).enumerate() {
        let before = (index + border.len() - 1) % border.len();
        let corner = edge.start();
        let start = [corner.x as f32 * TILE, corner.y as f32 * TILE];
        let is_corner = match (lines[before], line) {
            (Line::Straight, Line::Straight) => {
                border[before].side != edge.side || waver > 0.0 && (corner.x + corner.y) % 2 == 0
            }
            (Line::Bevelled, Line::Bevelled) => {
                let side = |ahead: usize| border[(index + 3 * border.len() + ahead - 3) % border.len()].side;
                let is_deep = side(2) != side(3) && [0, 1, 3, 4].iter().all(|&at| side(at) == side(at + 1));
                border[before].heading() == edge.side || is_deep
            }
            (before, line) => !before.flows() || !line.flows(),
        };
        if is_corner {
            let at = if waver > 0.0 { nudged(start, corner, waver) } else { start };
            let is_free = lines[before] == Line::Bevelled && line == Line::Bevelled;
            // Outer corners zigzag a little along an uneven slope. Only the outermost are kept.
            while loose > 0 && matches!(knots[..], [.., a, b] if is_shallow_dent(a.home, b.home, start)) {
                knots.pop();
                loose -= 1;
            }
            loose = if is_free { loose + 1 } else { 0 };
            knots.push(Knot { at, home: start, line: Line::Straight });
        }
        if line.flows() {
            let step = edge.heading().step();
            let at = [start[0] + step.x as f32 * TILE / 2.0, start[1] + step.y as f32 * TILE / 2.0];
            knots.push(Knot { at, home: at, line });
        }
    }
    if border.len() <= 8 {
        swell(&mut knots);
    } else if lines.iter().any(|line| line.flows()) {
        relax(&mut knots);
        widen(&mut knots);
    }
    for knot in knots.iter_mut().filter(|knot| knot.line == Line::Rocky) {
        knot.at = nudged(knot.at, Point::new(knot.home[0] as i32, knot.home[1] as i32), 3.0 * waver);
    }
    join(pen, &knots);
}

/// Whether a clockwise border that goes by `b` dips inside the line from `a` to `c`, by under half a tile.
fn is_shallow_dent(a: [f32; 2], b: [f32; 2], c: [f32; 2]) -> bool {
    let [x, y] = [c[0] - a[0], c[1] - a[1]];
    let depth = (x * (b[1] - a[1]) - y * (b[0] - a[0])) / (x * x + y * y).sqrt();
    (0.0..TILE / 2.0).contains(&depth)
}

/// `at`, moved by up to `reach` in a way that depends on `place` alone.
pub(super) fn nudged(at: [f32; 2], place: Point, reach: f32) -> [f32; 2] {
    let mut dice = dice_at(place);
    at.map(|along| along + (dice.unit() as f32 * 2.0 - 1.0) * reach)
}

/// Chance that belongs to a place, so that a change elsewhere on the map leaves it alone.
pub(super) fn dice_at(place: Point) -> Dice {
    Dice::new(u64::from(place.x as u32) << 32 | u64::from(place.y as u32))
}

/// Irons out stair-steps. Each pull toward the neighbours is followed by a push away, or the shape would shrink.
fn relax(knots: &mut [Knot]) {
    for round in 0..14 {
        for pull in [0.6, -0.55] {
            let (first, mut before) = (knots[0].at, knots[knots.len() - 1].at);
            for index in 0..knots.len() {
                let after = knots.get(index + 1).map_or(first, |next| next.at);
                let Knot { at, home, line } = knots[index];
                if line == Line::Curved || line == Line::Rocky && round < 2 {
                    knots[index].at = [0, 1].map(|axis| {
                        let moved = at[axis] + pull * ((before[axis] + after[axis]) / 2.0 - at[axis]);
                        moved.clamp(home[axis] - SLACK, home[axis] + SLACK)
                    });
                }
                before = at;
            }
        }
        if round == 1 && knots.iter().all(|knot| knot.line != Line::Curved) {
            return;
        }
    }
}

/// Moves a curve outward, clear of whatever stands on the tiles along it.
fn widen(knots: &mut [Knot]) {
    let (first, mut before) = (knots[0].at, knots[knots.len() - 1].at);
    for index in 0..knots.len() {
        let (at, after) = (knots[index].at, knots.get(index + 1).map_or(first, |next| next.at));
        let [x, y] = [after[0] - before[0], after[1] - before[1]];
        let tiles = match knots[index].line {
            Line::Curved => 0.2,
            // Rock is smoothed less, and its walls are often one tile thin.
            Line::Rocky => 0.08,
            _ => 0.0,
        };
        let push = tiles * TILE / (x * x + y * y).sqrt().max(1.0);
        knots[index].at = [at[0] + y * push, at[1] - x * push];
        before = at;
    }
}

/// A curve cuts inside its knots, which would leave little of a boulder or a puddle.
fn swell(knots: &mut [Knot]) {
    let middle = [0, 1].map(|axis| knots.iter().map(|knot| knot.at[axis]).sum::<f32>() / knots.len() as f32);
    let growth = if knots.len() <= 4 { 0.3 } else { 0.1 };
    for knot in knots.iter_mut().filter(|knot| knot.line != Line::Straight) {
        knot.at = [0, 1].map(|axis| knot.at[axis] + (knot.at[axis] - middle[axis]) * growth);
    }
}

fn join(pen: &mut PathBuilder, knots: &[Knot]) {
    let Some(&last) = knots.last() else { return };
    let leave = |knot: Knot, next: Knot| match (knot.line, next.line) {
        (Line::Straight, _) => knot.at.map(f32::round),
        (_, Line::Straight) => next.at.map(f32::round),
        _ => [0, 1].map(|axis| ((knot.at[axis] + next.at[axis]) / 2.0).round()),
    };
    let mut from = leave(last, knots[0]);
    pen.move_to(from[0], from[1]);
    for (&knot, &next) in knots.iter().zip(knots.iter().cycle().skip(1)) {
        let to = leave(knot, next);
        if knot.line != Line::Straight {
            pen.quad_to(knot.at[0].round(), knot.at[1].round(), to[0], to[1]);
        } else if to != from {
            pen.line_to(to[0], to[1]);
        }
        from = to;
    }
    pen.close();
}
