//! Mirrors and turns a room's tiles and objects with the room.

use delvegen::{Placement, Point, Rect};

use super::artwork::DrawnRoom;
use super::cells::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, FLIPS, Gid};
use super::model::{Object, Shape};

/// From a room's art to the dungeon: mirrored first, then turned clockwise, then moved.
#[derive(Clone, Copy, Default)]
pub(crate) struct Turn {
    mirrored: bool,
    turns: u32,
    /// Where the art's top left corner goes, in tiles.
    shift: Point,
}

impl Turn {
    pub fn new(room: &DrawnRoom, placement: Placement) -> Self {
        let turn =
            Self { mirrored: placement.mirrored, turns: u32::from(placement.turns) % 4, shift: Point::default() };
        Self { shift: Point::new(placement.x, placement.y) - turn.rect(room.map).corner(), ..turn }
    }

    /// Every way that a room may lie, wherever that is.
    pub fn all(rotate: bool, mirror: bool) -> impl Iterator<Item = Self> {
        let sides = [false, true].into_iter().filter(move |&mirrored| !mirrored || mirror);
        sides.flat_map(move |mirrored| {
            (0..if rotate { 4 } else { 1 }).map(move |turns| Self { mirrored, turns, shift: Point::default() })
        })
    }

    /// A corner of the grid of tiles, or with `side` pixels a tile, any place.
    fn point(self, [x, y]: [f64; 2], side: f64) -> [f64; 2] {
        let mirrored = [if self.mirrored { -x } else { x }, y];
        let [x, y] = (0..self.turns).fold(mirrored, |[x, y], _| [-y, x]);
        [x + f64::from(self.shift.x) * side, y + f64::from(self.shift.y) * side]
    }

    /// Where a tile goes.
    pub fn place(self, at: Point) -> Point {
        let mirrored = Point::new(if self.mirrored { -1 - at.x } else { at.x }, at.y);
        (0..self.turns).fold(mirrored, |at, _| Point::new(-1 - at.y, at.x)) + self.shift
    }

    /// Where a step from one tile to another goes.
    pub fn step(self, step: Point) -> Point {
        self.place(step) - self.place(Point::default())
    }

    fn rect(self, rect: Rect) -> Rect {
        let [a, b] = [rect.corner(), Point::new(rect.right() - 1, rect.bottom() - 1)].map(|at| self.place(at));
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    pub fn gid(self, gid: Gid) -> Gid {
        let quarter = |gid: Gid, _| {
            let bit = |is_set: bool, bit: Gid| if is_set { bit } else { 0 };
            let flips = bit(gid & FLIP_Y == 0, FLIP_X) | bit(gid & FLIP_X != 0, FLIP_Y);
            gid & !FLIPS | flips | bit(gid & FLIP_DIAGONAL == 0, FLIP_DIAGONAL)
        };
        (0..self.turns).fold(if self.mirrored { gid ^ FLIP_X } else { gid }, quarter)
    }

    /// An object in the dungeon's pixels, of which a tile has `side`.
    pub fn object(self, object: &Object, side: u32) -> Object {
        let mut object = object.clone();
        if self.mirrored {
            match &mut object.shape {
                Shape::Polygon(points) | Shape::Polyline(points) => points.iter_mut().for_each(|at| at[0] = -at[0]),
                shape => {
                    if let Shape::Tile(gid) = shape {
                        *gid ^= FLIP_X;
                    }
                    // Its right corner becomes its left.
                    object.at = object.corner([object.size[0], 0.0]);
                }
            }
            object.rotation = -object.rotation;
        }
        object.at = self.point(object.at, side.into());
        if self.mirrored || self.turns > 0 {
            object.rotation = (object.rotation + 90.0 * f64::from(self.turns)).rem_euclid(360.0);
            straighten(&mut object);
        }
        object
    }
}

/// Gives a box that lies along the axes no rotation, since many games ignore that.
fn straighten(object: &mut Object) {
    if matches!(object.shape, Shape::Rectangle | Shape::Ellipse | Shape::Capsule) && object.rotation % 90.0 == 0.0 {
        let ([x, y], [far_x, far_y]) = (object.at, object.corner(object.size));
        (object.at, object.size) = ([x.min(far_x), y.min(far_y)], [(x - far_x).abs(), (y - far_y).abs()]);
        object.rotation = 0.0;
    }
}
