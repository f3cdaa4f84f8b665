//! The compass rose.

use delvegen::Rect;

use crate::drawn::icons::outlined;
use crate::layer::Layer;
use crate::palette::{FLOOR, INK};
use crate::scene::{Drawing, Figure, Mark, Placement, TILE, Text};

/// The side of the corner that a rose needs, in tiles, with room for the frame and the hatching.
const CORNER: i32 = 8;

/// A rose in the first corner of the map that is empty, if one is.
pub(in crate::drawn) fn in_a_free_corner(open: &Layer) -> Option<Mark> {
    let (right, bottom) = (open.bounds.width - CORNER, open.bounds.height - CORNER);
    let corners = [(right, bottom), (0, bottom), (right, 0), (0, 0)].map(|(x, y)| Rect::new(x, y, CORNER, CORNER));
    let free = corners.into_iter().find(|corner| corner.points().all(|at| open.get(at) == 0))?;
    let middle = free.centre();
    Some(Mark::Place(rose(), Placement::at(middle.x as f32 * TILE, middle.y as f32 * TILE + 12.0)))
}

fn rose() -> Drawing {
    let point = |light: &str, dark: &str| -> Drawing {
        outlined(light, FLOOR).into_iter().chain(outlined(dark, INK)).collect()
    };
    let points = [point("M0 0 36 -36 14 0Z", "M0 0 36 -36 0 -14Z"), point("M0 0 0 -76 -13 -13Z", "M0 0 0 -76 13 -13Z")];
    let mut marks = vec![Mark::stroke(&Figure::parse("O0 0 54 0 0 48"), INK, 1.6)];
    for point in points {
        marks.extend((0..4).map(|turns| Mark::Place(point.clone(), Placement::at(0.0, 0.0).turned(turns))));
    }
    marks.push(Mark::Text(Text::centred("N", 0.0, -97.0, 22.0, INK)));
    marks.into()
}
