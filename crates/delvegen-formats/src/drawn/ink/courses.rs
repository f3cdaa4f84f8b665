//! What lines each theme's walls: a course of blocks in the keep, a heavy band in the crypt, and boulders in the cave.

use delvegen::Point;
use tiny_skia::PathBuilder;

use super::Detail;
use crate::drawn::Site;
use crate::drawn::look::Look;
use crate::drawn::outline::dice_at;
use crate::palette::{INK, PAPER, Rgb};
use crate::scene::{Figure, Mark, Stretch, TILE, Tint};

/// How far a course of blocks reaches from the wall's line, and about how long a block is.
const COURSE: f32 = 14.0;
const BLOCK: f32 = 22.0;

/// The marks behind the line of `walls`. The floor is drawn over their inner half.
pub(super) fn draw(site: &Site<'_>, walls: &Figure, detail: Detail) -> Vec<Mark> {
    // A border runs clockwise, so the floor is on its right.
    let look_of = |stretch: &Stretch| {
        let [x, y] = stretch.beside(0.5, -0.45 * TILE).map(|along| (along / TILE).floor() as i32);
        site.look(Point::new(x, y))
    };
    let stretches = Vec::from_iter(walls.stretches().into_iter().map(|stretch| (look_of(&stretch), stretch)));
    let mut marks = Vec::new();
    for look in [Look::Cave, Look::Keep, Look::Crypt].into_iter().filter(|&look| site.looks().any(|it| it == look)) {
        let own = || stretches.iter().filter(|it| it.0 == look).map(|it| it.1);
        let line = if site.looks().count() == 1 { walls.clone() } else { Figure::of_stretches(own()) };
        match (look, detail) {
            (Look::Keep, Detail::Coarse) => marks.push(Mark::stroke(&line, PAPER.mix(INK, 35), TILE)),
            (Look::Cave, Detail::Coarse) => marks.push(Mark::stroke(&line, Rgb::hex(0xb8955e), TILE)),
            (Look::Crypt, Detail::Coarse) => marks.push(Mark::stroke(&line, Rgb::hex(0x5a6460), TILE)),
            (Look::Keep, Detail::Fine) => marks.extend(blocks(&line, own(), Rgb::hex(0xe2dccc), INK)),
            (Look::Crypt, Detail::Fine) => marks.extend(blocks(&line, own(), Rgb::hex(0x46504c), Rgb::hex(0x9aa8a0))),
            (Look::Cave, Detail::Fine) => {
                marks.push(Mark::stroke(&line, Tint(Rgb::hex(0x7a5428), 38), 40.0));
                marks.extend(boulders(own()));
            }
        }
    }
    marks
}

/// Each stretch, with the shares of its length at which things about `apart` from each other go.
fn stations(stretches: impl Iterator<Item = Stretch>, apart: f32) -> impl Iterator<Item = (Stretch, f32)> {
    stretches.flat_map(move |stretch| {
        let count = (stretch.length() / apart).round() as u32;
        (0..count).map(move |step| (stretch, (step as f32 + 0.5) / count as f32))
    })
}

fn blocks(line: &Figure, stretches: impl Iterator<Item = Stretch>, stone: Rgb, mortar: Rgb) -> [Mark; 3] {
    let joint =
        |(stretch, share): (Stretch, f32)| [0.0, COURSE - 2.0].map(|out| stretch.beside(share, out).map(f32::round));
    let joints = Figure::lines(stations(stretches, BLOCK).map(joint));
    [
        Mark::stroke(line, INK, 2.0 * COURSE + 2.0),
        Mark::stroke(line, stone, 2.0 * COURSE - 3.0),
        Mark::stroke(&joints, mortar, 2.0),
    ]
}

fn boulders(stretches: impl Iterator<Item = Stretch>) -> [Mark; 2] {
    let mut pen = PathBuilder::new();
    for (stretch, share) in stations(stretches, BLOCK) {
        let [x, y] = stretch.beside(share, 0.0);
        let mut dice = dice_at(Point::new(x as i32, y as i32));
        let size = dice.between(5, 11) as f32;
        let [x, y] = stretch.beside(share, size * 0.8);
        let corners = [[0.0, -1.0], [0.95, -0.3], [0.6, 0.8], [-0.6, 0.8], [-0.95, -0.3]]
            .map(|[dx, dy]| [x + dx * size, y + dy * size].map(|along| along.round() + dice.between(-2, 2) as f32));
        pen.move_to(corners[0][0], corners[0][1]);
        corners[1..].iter().for_each(|&[x, y]| pen.line_to(x, y));
        pen.close();
    }
    let stones = pen.into();
    [Mark::fill(&stones, Rgb::hex(0xcdb388)), Mark::stroke(&stones, INK, 2.0)]
}
