//! The tiles that the shape of an object covers.

use std::f64::consts::TAU;

use delvegen::{Point, Rect};

use crate::art::model::{Object, Shape};

/// The corners of a whole circle, which are enough to follow the largest one to within a fifth of a tile.
const CIRCLE_CORNERS: u32 = 64;
/// No room is this many tiles from its map's corner, and sums of such numbers do not overflow.
const FARTHEST: f64 = (1 << 24) as f64;
/// A point that is within this share of a tile from the next one touches both.
const TOUCH: f64 = 0.15;

/// An object's outline, in tiles from the map's corner.
pub(super) struct Outline {
    corners: Vec<[f64; 2]>,
    is_closed: bool,
}

impl Outline {
    pub fn of(object: &Object, tile_size: [u32; 2]) -> Self {
        let (tile, size) = (tile_size.map(f64::from), object.size);
        let corners = match &object.shape {
            Shape::Rectangle if size != [0.0; 2] => rounded_box(size, [0.0; 2], [0.0; 2], tile),
            Shape::Tile(_) => rounded_box(size, [0.0; 2], [0.0, 1.0], tile),
            Shape::Ellipse => rounded_box(size, size.map(|side| side / 2.0), [0.0; 2], tile),
            Shape::Capsule => rounded_box(size, [size[0].min(size[1]) / 2.0; 2], [0.0; 2], tile),
            Shape::Polygon(points) | Shape::Polyline(points) if !points.is_empty() => points.clone(),
            _ => vec![[0.0; 2]],
        };
        let placed = |corner| {
            let corner = turned(corner, object.rotation);
            [0, 1].map(|axis| ((object.at[axis] + corner[axis]) / tile[axis]).clamp(-FARTHEST, FARTHEST))
        };
        let is_closed = !matches!(object.shape, Shape::Polyline(_));
        Self { corners: corners.into_iter().map(placed).collect(), is_closed }
    }

    /// If it is a point, the tiles that it is in or on the side of.
    pub fn touched(&self) -> Option<Vec<Point>> {
        let &[[x, y]] = &self.corners[..] else { return None };
        let nudges = [[-TOUCH, -TOUCH], [TOUCH, -TOUCH], [-TOUCH, TOUCH], [TOUCH, TOUCH]];
        let mut tiles = nudges.map(|[across, down]| tile_under([x + across, y + down])).to_vec();
        tiles.sort();
        tiles.dedup();
        Some(tiles)
    }

    /// The least and the greatest x, and then y.
    fn spans(&self) -> [[f64; 2]; 2] {
        let along = |axis: usize| self.corners.iter().map(move |corner| corner[axis]);
        [0, 1].map(|axis| [along(axis).fold(f64::MAX, f64::min), along(axis).fold(f64::MIN, f64::max)])
    }

    /// The longer side of the box around it.
    pub fn length(&self) -> f64 {
        self.spans().into_iter().map(|[low, high]| high - low).fold(0.0, f64::max)
    }

    /// The most steps that [`tiles`](Self::tiles) takes besides those that give a tile: each edge meets each row.
    pub fn cost(&self) -> u64 {
        self.corners.len() as u64 * self.length().ceil() as u64
    }

    /// The tile under the middle of the box around it.
    pub fn middle(&self) -> Point {
        tile_under(self.spans().map(|[low, high]| (low + high) / 2.0))
    }

    /// The whole tiles that are most like the box around it.
    pub fn footprint(&self) -> Rect {
        let [[x, width], [y, height]] = self.spans().map(|[low, high]| {
            let length = (high - low).round().max(1.0);
            [((low + high - length) / 2.0).round() as i32, length as i32]
        });
        Rect::new(x, y, width, height)
    }

    /// The tiles whose middles it encloses, or that a line runs through. Some may come twice.
    pub fn tiles(&self) -> Box<dyn Iterator<Item = Point> + '_> {
        if !self.is_closed {
            return Box::new(self.corners.windows(2).flat_map(|ends| line(ends[0], ends[1])));
        }
        let [_, [top, bottom]] = self.spans();
        Box::new(middles_between(top, bottom).flat_map(|y| self.row(y).map(move |x| Point::new(x, y))))
    }

    /// The columns that it encloses in a row: those between every other pair of its edges.
    fn row(&self, y: i32) -> impl Iterator<Item = i32> + use<> {
        let middle = f64::from(y) + 0.5;
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let crossing = edges.filter(|(from, to)| (from[1] < middle) != (to[1] < middle));
        let mut crossings: Vec<_> =
            crossing.map(|(from, to)| from[0] + (to[0] - from[0]) * (middle - from[1]) / (to[1] - from[1])).collect();
        crossings.sort_by(f64::total_cmp);
        (0..crossings.len() / 2).flat_map(move |pair| middles_between(crossings[2 * pair], crossings[2 * pair + 1]))
    }
}

/// The rows or columns whose middle is past `low` and not past `high`.
fn middles_between(low: f64, high: f64) -> std::ops::Range<i32> {
    (low + 0.5).floor() as i32..(high + 0.5).floor() as i32
}

fn tile_under(spot: [f64; 2]) -> Point {
    Point::from(spot.map(|along| along.floor() as i32))
}

/// The tiles along a line, in steps of under a tile. An end that only touches a tile leaves it out.
fn line(from: [f64; 2], to: [f64; 2]) -> impl Iterator<Item = Point> {
    let steps = (2.0 * ((to[0] - from[0]).abs() + (to[1] - from[1]).abs())).ceil();
    let spot = move |share: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    (0..steps as u32).map(move |step| tile_under(spot((f64::from(step) + 0.5) / steps)))
}

/// A box with rounded corners, in pixels from the object's position. A side shorter than a tile grows to one, so that a
/// thin box along a wall still covers that wall.
fn rounded_box(size: [f64; 2], radii: [f64; 2], origin: [f64; 2], tile: [f64; 2]) -> Vec<[f64; 2]> {
    let corners = if radii == [0.0; 2] { 4 } else { CIRCLE_CORNERS };
    let corner = |index: u32| {
        let [sin, cos] = sin_cos((f64::from(index) + 0.5) / f64::from(corners) * TAU);
        [(0, cos), (1, sin)].map(|(axis, ratio)| {
            let straight = size[axis].max(tile[axis]) / 2.0 - radii[axis];
            (0.5 - origin[axis]) * size[axis] + straight * ratio.signum() + radii[axis] * ratio
        })
    };
    (0..corners).map(corner).collect()
}

/// A point turned clockwise about the origin, as Tiled turns an object about its position.
pub(in crate::load::rooms) fn turned([x, y]: [f64; 2], degrees: f64) -> [f64; 2] {
    let [sin, cos] = sin_cos(degrees.to_radians());
    [x * cos - y * sin, x * sin + y * cos]
}

/// Rounded, which hides how platforms differ in these.
fn sin_cos(angle: f64) -> [f64; 2] {
    [angle.sin(), angle.cos()].map(|ratio| (ratio * 4096.0).round() / 4096.0)
}
