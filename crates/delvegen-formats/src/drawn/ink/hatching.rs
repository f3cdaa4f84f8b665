//! The bundles of short strokes that stand for rock around the walls. A crypt's are crossed, and a cave has dots instead.
//!
//! The bundles fill the cells of a crooked honeycomb that repeats, so they are one texture. The
//! hatched area is made of whole cells, so its edge is ragged and cuts no bundle.

use std::rc::Rc;

use delvegen::{Direction, Point, Rect};
use tiny_skia::PathBuilder;

use crate::drawn::Site;
use crate::drawn::look::Look;
use crate::drawn::outline::{dice_at, nudged};
use crate::layer::Layer;
use crate::palette::INK;
use crate::scene::{Figure, Mark, TILE, Texture, Tint};

/// The honeycomb repeats after this many tiles.
const PERIOD: u32 = 8;
/// Cells are laid like bricks. These count half bricks across one period, and rows down it.
const HALVES: i32 = 24;
const ROWS: i32 = 14;
const STEP: [f32; 2] = [PERIOD as f32 * TILE / HALVES as f32, PERIOD as f32 * TILE / ROWS as f32];

/// Unit vectors, a twelfth of a half turn apart, none of them level or upright.
const SLANTS: [[f32; 2]; 12] = {
    let [a, b, c, d, e, f] = [0.991, 0.924, 0.793, 0.609, 0.383, 0.131];
    [[a, f], [b, e], [c, d], [d, c], [e, b], [f, a], [-f, a], [-e, b], [-d, c], [-c, d], [-b, e], [-a, f]]
};

fn within_period(at: Point) -> Point {
    Point::new(at.x.rem_euclid(HALVES), at.y.rem_euclid(ROWS))
}

/// Where a corner of the brick lattice lies in the honeycomb.
fn corner(at: Point) -> [f32; 2] {
    let zigzag = if (at.x + at.y) % 2 == 0 { 0.16 } else { -0.16 };
    nudged([at.x as f32 * STEP[0], (at.y as f32 + zigzag) * STEP[1]], within_period(at), 4.0).map(f32::round)
}

/// The top left corner of each cell that a box of this many half bricks and rows touches.
fn cells(halves: i32, rows: i32) -> impl Iterator<Item = Point> {
    (-1..=rows).flat_map(move |y| (-2 + (y & 1)..=halves).step_by(2).map(move |x| Point::new(x, y)))
}

/// Hatches the rock near the open tiles. The floor is drawn over the rest.
pub(super) fn hatch(site: &Site<'_>) -> Vec<Mark> {
    let open = &with_inner_corners(&site.open);
    let [halves, rows] =
        [(open.bounds.width, 0), (open.bounds.height, 1)].map(|(tiles, axis)| tiles as f32 * TILE / STEP[axis]);
    let mut near = Layer::new(halves as i32 + 1, rows as i32 + 1);
    for cell in cells(halves as i32, rows as i32) {
        let middle = [(cell.x + 1) as f32 * STEP[0], (cell.y as f32 + 0.5) * STEP[1]];
        if is_near(open, middle, cell) {
            let label = 1 + site.look(middle.map(|along| (along / TILE) as i32).into()) as u8;
            near.set(cell, label);
            near.set(cell + Point::new(1, 0), label);
        }
    }
    let mut pens = Look::ALL.map(|_| PathBuilder::new());
    near.trace(|label, border| {
        let pen = &mut pens[usize::from(label) - 1];
        let mut corners = border.iter().map(|edge| corner(edge.start()));
        corners.next().into_iter().for_each(|[x, y]| pen.move_to(x, y));
        corners.for_each(|[x, y]| pen.line_to(x, y));
        pen.close();
    });
    let areas = Look::ALL.into_iter().zip(pens).filter(|(_, pen)| !pen.is_empty());
    areas.map(|(look, pen)| Mark::Texture(pen.into(), Rc::new(texture(look)))).collect()
}

/// Adds the wall tiles in the crooks of steps, which a slanted or curved wall cuts across.
fn with_inner_corners(open: &Layer) -> Layer {
    let mut wider = open.clone();
    for (at, _) in open.labelled() {
        for out in Direction::ALL.map(Direction::step).into_iter().filter(|&out| open.get(at + out) == 0) {
            let along = Point::new(out.y, out.x);
            if [-2, -1, 1, 2].into_iter().any(|steps| open.get(at + out + along * steps) != 0) {
                wider.set(at + out, 1);
            }
        }
    }
    wider
}

/// Whether a cell's middle is close enough to an open tile. How close varies from cell to cell.
fn is_near(open: &Layer, [x, y]: [f32; 2], cell: Point) -> bool {
    let tile = Point::new((x / TILE) as i32, (y / TILE) as i32);
    let gap = |along: f32, tile: i32| ((along - (tile as f32 + 0.5) * TILE).abs() - TILE / 2.0).max(0.0);
    let around = Rect::new(tile.x - 1, tile.y - 1, 3, 3).points().filter(|&at| open.get(at) != 0);
    let nearest = around.map(|at| gap(x, at.x) * gap(x, at.x) + gap(y, at.y) * gap(y, at.y)).reduce(f32::min);
    nearest.is_some_and(|squared| squared == 0.0 || squared.sqrt() < TILE * (0.62 + 0.26 * dice_at(cell).unit() as f32))
}

fn texture(look: Look) -> Texture {
    let strokes = |turn| Figure::lines(cells(HALVES, ROWS).flat_map(|cell| bundle(cell, turn)));
    let (name, marks) = match look {
        Look::Keep => ("hatching", vec![Mark::stroke(&strokes(0), Tint(INK, 90), 1.8)]),
        Look::Crypt => ("crossed", [0, 6].map(|turn| Mark::stroke(&strokes(turn), Tint(INK, 90), 1.8)).into()),
        Look::Cave => ("stipple", vec![Mark::stroke(&stipple(), Tint(INK, 75), 2.6)]),
    };
    Texture { name, tiles: PERIOD, marks }
}

/// Lines so short that their round ends are dots.
fn stipple() -> Figure {
    const APART: f32 = 10.0;
    let side = (PERIOD as f32 * TILE / APART) as i32;
    Figure::lines(Rect::new(0, 0, side, side).points().map(|at| {
        let [x, y] = nudged([at.x, at.y].map(|along| (along as f32 + 0.5) * APART), at, 3.4).map(f32::round);
        [[x, y], [x, y + 0.1]]
    }))
}

/// The parallel strokes that fill one cell, turned by so many of [`SLANTS`].
fn bundle(cell: Point, turn: usize) -> Vec<[[f32; 2]; 2]> {
    let outline = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)].map(|step| corner(cell + step.into()));
    let middle = [0, 1].map(|axis| outline.iter().map(|at| at[axis]).sum::<f32>() / 6.0);
    let home = within_period(cell);
    let mut dice = dice_at(home + Point::new(HALVES, 0));
    // Three families of slants take turns, so that no two cells side by side run the same way.
    let family = (home.x + 3 * (home.y & 1)) / 2 % 3;
    let along = SLANTS[((4 * family + dice.between(0, 3)) as usize + turn) % SLANTS.len()];
    let measure = |at: [f32; 2]| {
        let [x, y] = [at[0] - middle[0], at[1] - middle[1]];
        [x * along[0] + y * along[1], y * along[0] - x * along[1]]
    };
    let outline = outline.map(measure);
    let stroke = |aside: f32| {
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        let crossings = sides.filter(|(a, b)| (a[1] < aside) != (b[1] < aside));
        let ends = crossings.map(|(a, b)| a[0] + (b[0] - a[0]) * (aside - a[1]) / (b[1] - a[1]));
        let ends = [ends.clone().reduce(f32::min)? + 0.5, ends.reduce(f32::max)? - 0.5];
        let point =
            |end: f32| [middle[0] + end * along[0] - aside * along[1], middle[1] + end * along[1] + aside * along[0]];
        (ends[1] - ends[0] > 4.0).then(|| ends.map(|end| point(end).map(f32::round)))
    };
    [-9.6, -3.2, 3.2, 9.6].into_iter().filter_map(stroke).collect()
}
