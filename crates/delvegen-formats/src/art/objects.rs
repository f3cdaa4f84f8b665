//! Where an object of a room's art lies.

use delvegen::{Point, Rect};

use super::model::{Object, Shape};

impl Object {
    /// The sine and cosine of its rotation, which are exact at quarter turns and the same on every platform.
    pub fn sin_cos(&self) -> (f64, f64) {
        match self.rotation.rem_euclid(360.0) {
            0.0 => (0.0, 1.0),
            90.0 => (1.0, 0.0),
            180.0 => (0.0, -1.0),
            270.0 => (-1.0, 0.0),
            degrees => libm::sincos(degrees.to_radians()),
        }
    }

    /// Where a point of its own shape lies, once it is rotated and in its place.
    pub fn corner(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (sin, cos) = self.sin_cos();
        [self.at[0] + x * cos - y * sin, self.at[1] + x * sin + y * cos]
    }

    /// The tile under its middle, where a tile has `side` pixels.
    pub fn middle(&self, side: u32) -> Point {
        let [left, top, right, bottom] = self.extent();
        tile_at([(left + right) / 2.0, (top + bottom) / 2.0], side)
    }

    /// The tiles that the box around it touches.
    pub fn tiles(&self, side: u32) -> Rect {
        let [left, top, right, bottom] = self.extent();
        let (first, last) = (tile_at([left, top], side), tile_at([right, bottom], side));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// The left, top, right and bottom of the box around it.
    pub fn extent(&self) -> [f64; 4] {
        let [width, height] = self.size;
        let height = if matches!(self.shape, Shape::Tile(_)) { -height } else { height };
        let of_box = [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]];
        let points = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) if !points.is_empty() => &points[..],
            _ => &of_box,
        };
        let corners = points.iter().map(|&point| self.corner(point));
        corners.fold([f64::MAX, f64::MAX, f64::MIN, f64::MIN], |[left, top, right, bottom], [x, y]| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        })
    }
}

fn tile_at(pixels: [f64; 2], side: u32) -> Point {
    let [x, y] = pixels.map(|pixels| (pixels / f64::from(side)).floor().clamp(-1e6, 1e6) as i32);
    Point::new(x, y)
}
