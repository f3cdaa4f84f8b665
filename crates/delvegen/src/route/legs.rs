//! The tiles of one passage.

use smallvec::{SmallVec, smallvec};

use super::Canvas;
use super::Doorway;
use crate::{Point, Rect, Tile};

/// Two doorways and the corridor between them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    /// The same tiles twice, where one door joins both rooms.
    pub doors: [Doorway; 2],
    /// Straight stretches, which overlap at the bends. Between doors that touch, the one leg has
    /// a length of 0, and -1 for a shared door, so that its margin still covers the jambs.
    pub legs: SmallVec<[Rect; 3]>,
}

/// The corridor swept by a square from one top left corner to another in line with it.
#[inline]
fn leg(from: Point, to: Point, width: i32) -> Rect {
    let side = Point::new(width, width);
    Rect::at(from, side).union(Rect::at(to, side))
}

/// How far `to` lies ahead of `from`, for someone who leaves by `doorway`.
#[inline]
pub(super) fn ahead(doorway: Doorway, from: Point, to: Point) -> i32 {
    let step = doorway.facing.step();
    (to.x - from.x) * step.x + (to.y - from.y) * step.y
}

impl Route {
    /// The straight, L or Z corridor between two doorways, if they lie so that there is one.
    /// `bend` picks where a Z turns, from how many places there are.
    #[inline]
    pub fn simple(a: Doorway, b: Doorway, width: i32, bend: impl FnOnce(i32) -> i32) -> Option<Self> {
        if a.is_in_line_with(b, width) {
            return Self::straight(a, b, width);
        }
        let (from, to) = (a.mouth(width), b.mouth(width));
        let reach = ahead(a, from, to);
        if reach < 0 || a.facing == b.facing {
            return None;
        }
        if a.facing == b.facing.opposite() {
            let near = from + a.facing.step() * bend(reach + 1);
            let far = to + b.facing.step() * ahead(b, to, near);
            let legs = smallvec![leg(from, near, width), leg(near, far, width), leg(far, to, width)];
            return Some(Self { doors: [a, b], legs });
        }
        let corner = from + a.facing.step() * reach;
        (ahead(b, to, corner) >= 0).then(|| Self::through([a, b], &[from, corner, to], width))
    }

    #[inline]
    fn straight(a: Doorway, b: Doorway, width: i32) -> Option<Self> {
        let length = ahead(a, a.at, b.at) - 1;
        let mut doors = [a, b];
        if length < 2 && a.width.min(b.width) < width {
            match length {
                -1 => {
                    let narrow = if a.width < b.width { a } else { b };
                    doors = [a, b].map(|doorway| Doorway { facing: doorway.facing, ..narrow });
                }
                // The wider door would open onto the narrow one's jambs.
                0 if a.width != b.width => return None,
                // The ends of so short a corridor would be stubs.
                1 if a.width.max(b.width) < width => return None,
                _ => {}
            }
        }
        let leg = if a.facing.is_horizontal() {
            Rect::new(a.at.x.min(b.at.x) + 1, a.lane(width), length, width)
        } else {
            Rect::new(a.lane(width), a.at.y.min(b.at.y) + 1, width, length)
        };
        (length >= -1).then(|| Self { doors, legs: smallvec![leg] })
    }

    /// The corridor through these top left corners, from the first door's mouth to the second's.
    pub fn through(doors: [Doorway; 2], corners: &[Point], width: i32) -> Self {
        Self { doors, legs: corners.windows(2).map(|pair| leg(pair[0], pair[1], width)).collect() }
    }

    /// The box around its doors and its corridor.
    pub fn bounds(&self) -> Rect {
        let [a, b] = self.doors.map(Doorway::tiles);
        self.legs.iter().fold(a.union(b), |bounds, &leg| bounds.union(leg))
    }

    /// Whether it can be dug without touching anything but its own two rooms.
    #[inline]
    pub fn is_clear(&self, canvas: &Canvas) -> bool {
        self.legs.iter().all(|&leg| canvas.can_dig(leg)) && self.doors.iter().all(|door| door.is_clear(canvas))
    }

    #[inline]
    pub fn dig(&self, canvas: &mut Canvas) {
        for &leg in &self.legs {
            canvas.dig(leg, Tile::Corridor);
        }
        for door in self.doors {
            canvas.dig(door.tiles(), Tile::Door);
        }
    }
}
