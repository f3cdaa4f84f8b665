//! A figure's outline, taken apart into its lines and curves.

use tiny_skia::{PathBuilder, PathSegment, Point};

use super::Figure;

/// A line, or a curve that bends toward a point.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    from: Point,
    bend: Option<Point>,
    to: Point,
}

impl Stretch {
    /// From end to end.
    pub fn length(self) -> f32 {
        self.from.distance(self.to)
    }

    /// The point at this `share` of the way along, and `out` units to the left.
    pub fn beside(self, share: f32, out: f32) -> [f32; 2] {
        let between =
            |a: Point, b: Point, share: f32| Point::from_xy(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
        let bend = self.bend.unwrap_or(between(self.from, self.to, 0.5));
        let (before, after) = (between(self.from, bend, share), between(bend, self.to, share));
        let (at, push) = (between(before, after, share), out / before.distance(after).max(0.01));
        [at.x + (after.y - before.y) * push, at.y - (after.x - before.x) * push]
    }
}

impl Figure {
    /// Its lines and curves, in order.
    pub fn stretches(&self) -> Vec<Stretch> {
        let (mut stretches, mut start, mut from) = (Vec::new(), Point::zero(), Point::zero());
        for segment in self.0.iter().flat_map(|path| path.segments()) {
            let (bend, to) = match segment {
                PathSegment::MoveTo(to) => {
                    (start, from) = (to, to);
                    continue;
                }
                PathSegment::LineTo(to) | PathSegment::CubicTo(.., to) => (None, to),
                PathSegment::QuadTo(bend, to) => (Some(bend), to),
                PathSegment::Close => (None, start),
            };
            stretches.extend((from != to).then_some(Stretch { from, bend, to }));
            from = to;
        }
        stretches
    }

    /// A line to stroke, which is lifted wherever one stretch does not lead to the next.
    pub fn of_stretches(stretches: impl Iterator<Item = Stretch>) -> Self {
        let mut pen = PathBuilder::new();
        for Stretch { from, bend, to } in stretches {
            if pen.last_point() != Some(from) {
                pen.move_to(from.x, from.y);
            }
            match bend {
                Some(bend) => pen.quad_to(bend.x, bend.y, to.x, to.y),
                None => pen.line_to(to.x, to.y),
            }
        }
        pen.into()
    }
}
