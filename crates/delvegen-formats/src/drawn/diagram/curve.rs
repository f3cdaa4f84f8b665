//! The line of a link, from the edge of one box to the edge of another.

use tiny_skia::{PathBuilder, Point, Rect};

use crate::scene::Figure;

/// A quadratic curve.
#[derive(Clone, Copy)]
pub(in crate::drawn) struct Curve {
    from: Point,
    control: Point,
    to: Point,
}

fn mix(from: Point, to: Point, share: f32) -> Point {
    Point::from_xy(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

fn middle(bounds: Rect) -> Point {
    Point::from_xy(bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0)
}

/// Where the line from a box's middle to `target` leaves the box.
fn edge(bounds: Rect, target: Point) -> Point {
    let way = target - middle(bounds);
    let share = (bounds.width() / way.x.abs()).min(bounds.height() / way.y.abs()) / 2.0;
    mix(middle(bounds), target, share.min(1.0))
}

impl Curve {
    pub fn straight(from: Point, to: Point) -> Self {
        Self { from, control: mix(from, to, 0.5), to }
    }

    /// Its middle lies about `bend` to one side of the straight line.
    pub fn between(from: Rect, to: Rect, bend: f32) -> Self {
        if bend == 0.0 {
            return Self::straight(edge(from, middle(to)), edge(to, middle(from)));
        }
        let way = middle(to) - middle(from);
        let mut aside = Point::from_xy(-way.y, way.x);
        aside.set_length(1.6 * bend);
        let control = mix(middle(from), middle(to), 0.5) + aside;
        Self { from: edge(from, control), control, to: edge(to, control) }
    }

    pub fn at(&self, share: f32) -> Point {
        mix(mix(self.from, self.control, share), mix(self.control, self.to, share), share)
    }

    /// The way that it runs there, one unit long.
    pub fn heading(&self, share: f32) -> Point {
        let mut way = mix(self.control, self.to, share) - mix(self.from, self.control, share);
        way.normalize();
        way
    }

    /// Near enough for spacing signs and dashes.
    pub fn length(&self) -> f32 {
        (self.from.distance(self.at(0.5)) + self.at(0.5).distance(self.to)).max(1.0)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        let count = (self.length() / 24.0) as u32 + 1;
        (0..=count).map(move |index| self.at(index as f32 / count as f32))
    }

    pub fn passes(&self, at: Point) -> bool {
        self.at(0.5).distance(at) < self.length() && self.points().any(|near| near.distance(at) < 26.0)
    }

    /// The same, stopping `length` before its end.
    pub fn shortened(&self, length: f32) -> Self {
        let share = (1.0 - length / self.length()).max(0.1);
        Self { from: self.from, control: mix(self.from, self.control, share), to: self.at(share) }
    }

    pub fn figure(&self) -> Figure {
        let mut pen = PathBuilder::new();
        pen.move_to(self.from.x, self.from.y);
        pen.quad_to(self.control.x, self.control.y, self.to.x, self.to.y);
        pen.into()
    }

    /// Dashes of about this `length`, one every `period`.
    pub fn dashes(&self, length: f32, period: f32) -> Figure {
        let count = (self.length() / period).round().max(1.0);
        Figure::lines((0..count as u32).map(|index| {
            let share = |offset: f32| (index as f32 + 0.5 + offset * length / period) / count;
            [self.at(share(-0.5)), self.at(share(0.5))].map(|at| [at.x, at.y])
        }))
    }
}
