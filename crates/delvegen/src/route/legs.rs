//! The tiles of one passage.

use smallvec::{SmallVec, smallvec};

use super::Canvas;
use super::Doorway;
use crate::{Direction, Point, Rect, Tile};

/// Two doorways and the corridor between them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    /// The same tiles twice, where one door joins both rooms.
    pub doors: [Doorway; 2],
    /// Straight stretches, which overlap at the bends. Between doors that touch, the one leg has
    /// a length of 0, and -1 for a shared door, so that its margin still covers the jambs. There is none where
    /// two doorways meet inside a deeper wall.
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
        let length = ahead(a, a.at, b.at) + 1 - i32::from(a.depth + b.depth);
        if length < 2 && a.depth.max(b.depth) > 1 {
            return Self::through_wall(a, b);
        }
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
        let first = if matches!(a.facing, Direction::East | Direction::South) { a } else { b };
        let leg = if a.facing.is_horizontal() {
            Rect::new(first.at.x + i32::from(first.depth), a.lane(width), length, width)
        } else {
            Rect::new(a.lane(width), first.at.y + i32::from(first.depth), width, length)
        };
        (length >= -1).then(|| Self { doors, legs: smallvec![leg] })
    }

    /// The way between doorways in line that have no corridor between their walls, and so share out its length.
    fn through_wall(a: Doorway, b: Doorway) -> Option<Self> {
        let length = ahead(a, a.at, b.at) as i16 + 1;
        if length < 2.max(a.drawn + b.drawn - 1) {
            return None;
        }
        let (mut wide, mut narrow) = if a.width < b.width { (b, a) } else { (a, b) };
        // A wider door needs a row of corridor before it, and that must be outside the other room's wall.
        if length < narrow.depth + wide.drawn.max(2) {
            let at = wide.at + wide.facing.across() * (wide.width / 2 - narrow.width / 2);
            wide = Doorway { at, width: narrow.width, ..wide };
            narrow.depth = (length - wide.drawn).max(1);
        }
        wide.depth = length - narrow.depth;
        Some(Self { doors: if a.width < b.width { [narrow, wide] } else { [wide, narrow] }, legs: SmallVec::new() })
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
        if self.legs.is_empty() {
            return self
                .doors
                .iter()
                .all(|door| !door.meets_door(canvas) && door.has_jambs(canvas) && door.is_clear_beyond_wall(canvas));
        }
        self.legs.iter().all(|&leg| canvas.can_dig(leg))
            && self.doors.iter().all(|door| door.is_clear(canvas))
            && self.keeps_off_itself(canvas)
    }

    /// Whether it leaves the least wall wherever it doubles back. In thin walls, any shortest route does.
    #[inline]
    pub(super) fn keeps_off_itself(&self, canvas: &Canvas) -> bool {
        canvas.walls().are_thin() || self.doubles_back_widely(canvas)
    }

    /// The same, for a route that may not be the shortest.
    pub(super) fn doubles_back_widely(&self, canvas: &Canvas) -> bool {
        let walls = canvas.walls();
        if self.legs.len() < 2 && self.doors[0].facing != self.doors[1].facing {
            return true;
        }
        let parts = self.parts();
        parts.iter().enumerate().all(|(index, &(area, _))| {
            let mut taken = [false; 4];
            parts[index..].iter().all(|&(later, heading)| {
                heading.into_iter().for_each(|heading| taken[heading as usize] = true);
                let has_turned_back = (taken[0] && taken[2]) || (taken[1] && taken[3]);
                !has_turned_back || !walls.are_too_close(area, later)
            })
        })
    }

    /// Its doorways and legs in order, each with the way that it is walked. A leg that is one square has none.
    fn parts(&self) -> SmallVec<[(Rect, Option<Direction>); 8]> {
        let [a, b] = self.doors;
        let mut parts = smallvec![(a.stretch(), Some(a.facing))];
        let width = self.legs[0].width.min(self.legs[0].height);
        let mut at = a.mouth(width);
        for &leg in &self.legs {
            let span = leg.size() - Point::new(width, width);
            let step = if at == leg.corner() { span } else { span * -1 };
            let heading = Point::new(step.x.signum(), step.y.signum());
            parts.push((leg, Direction::ALL.into_iter().find(|side| side.step() == heading)));
            at = at + step;
        }
        parts.push((b.stretch(), Some(b.facing.opposite())));
        parts
    }

    #[inline]
    pub fn dig(&self, canvas: &mut Canvas) {
        for &leg in &self.legs {
            canvas.dig(leg, Tile::Corridor);
        }
        for door in self.doors {
            if door.depth > 1 {
                canvas.dig(door.stretch(), Tile::Corridor);
            }
            canvas.dig(door.tiles(), if door.is_opening { Tile::Corridor } else { Tile::Door });
        }
    }

    /// Fills it in again.
    pub fn erase(&self, canvas: &mut Canvas) {
        self.legs.iter().chain(&self.doors.map(Doorway::stretch)).for_each(|&area| canvas.erase(area));
    }
}
