//! Outlines, and the short notation that icons and letters are written in.

use std::rc::Rc;

use tiny_skia::{Path, PathBuilder, Rect};

/// An outline, which may be empty. A copy shares the original's points, in SVG too.
#[derive(Clone)]
pub(crate) struct Figure(pub(super) Option<Rc<Path>>);

impl From<PathBuilder> for Figure {
    fn from(pen: PathBuilder) -> Self {
        Self(pen.finish().map(Rc::new))
    }
}

impl Figure {
    /// Reads SVG's absolute `M L H V Q Z` commands, with two more: `O x y radius` is a circle, and
    /// `R x y width height` a rectangle. A command repeats for as long as numbers follow it.
    pub fn parse(notation: &str) -> Self {
        let mut pen = PathBuilder::new();
        for (start, command) in notation.match_indices(char::is_uppercase) {
            let rest = notation[start + 1..].split(char::is_uppercase).next().unwrap_or_default();
            let numbers: Vec<f32> = rest.split_whitespace().filter_map(|number| number.parse().ok()).collect();
            let last = pen.last_point().unwrap_or_default();
            match (command, numbers.as_slice()) {
                ("M", [x, y, rest @ ..]) => {
                    pen.move_to(*x, *y);
                    rest.chunks_exact(2).for_each(|to| pen.line_to(to[0], to[1]));
                }
                ("L", _) => numbers.chunks_exact(2).for_each(|to| pen.line_to(to[0], to[1])),
                ("H", &[x]) => pen.line_to(x, last.y),
                ("V", &[y]) => pen.line_to(last.x, y),
                ("Q", _) => numbers.chunks_exact(4).for_each(|to| pen.quad_to(to[0], to[1], to[2], to[3])),
                ("O", _) => numbers.chunks_exact(3).for_each(|disc| pen.push_circle(disc[0], disc[1], disc[2])),
                ("R", &[x, y, width, height]) => push_rect(&mut pen, x, y, width, height),
                ("Z", []) => pen.close(),
                _ => debug_assert!(false, "bad command {command} in {notation}"),
            }
        }
        pen.into()
    }

    pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Self {
        let mut pen = PathBuilder::new();
        push_rect(&mut pen, x, y, width, height);
        pen.into()
    }

    /// Separate straight lines, each from one `[x, y]` to another.
    pub fn lines(lines: impl IntoIterator<Item = [[f32; 2]; 2]>) -> Self {
        let mut pen = PathBuilder::new();
        for [from, to] in lines {
            pen.move_to(from[0], from[1]);
            pen.line_to(to[0], to[1]);
        }
        pen.into()
    }
}

fn push_rect(pen: &mut PathBuilder, x: f32, y: f32, width: f32, height: f32) {
    if let Some(rect) = Rect::from_xywh(x, y, width, height) {
        pen.push_rect(rect);
    }
}
