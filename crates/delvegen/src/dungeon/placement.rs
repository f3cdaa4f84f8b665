//! Where a prefab's map lies in a level.

use serde::{Deserialize, Serialize};

use crate::{Direction, Point, Rect};

/// How a prefab lies in a level. Its map is mirrored left to right if so, then turned clockwise, and its top left
/// corner is then at `x`, `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    /// The leftmost column of the map as it lies.
    pub x: i32,
    /// The top row of the map as it lies.
    pub y: i32,
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: u8,
    /// Whether it was mirrored before it was turned.
    pub mirrored: bool,
}

impl Placement {
    /// The tile of the level where the tile `at` of a map of this `size` lies.
    pub fn tile(self, at: Point, size: Point) -> Point {
        let (mut at, mut size) = (if self.mirrored { Point::new(size.x - 1 - at.x, at.y) } else { at }, size);
        for _ in 0..self.turns % 4 {
            (at, size) = (Point::new(size.y - 1 - at.y, at.x), size.transposed());
        }
        at + Point::new(self.x, self.y)
    }

    /// The tiles of the level where a box of such a map lies.
    pub fn area(self, area: Rect, size: Point) -> Rect {
        let corners = [area.corner(), Point::new(area.right() - 1, area.bottom() - 1)];
        let [first, last] = corners.map(|at| Rect::at(self.tile(at, size), Point::new(1, 1)));
        first.union(last)
    }

    /// The direction in the level of one in the map.
    pub fn direction(self, drawn: Direction) -> Direction {
        let drawn = if self.mirrored && drawn.is_horizontal() { drawn.opposite() } else { drawn };
        Direction::ALL[(drawn as usize + usize::from(self.turns)) % 4]
    }

    pub(crate) fn moved(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }
}
