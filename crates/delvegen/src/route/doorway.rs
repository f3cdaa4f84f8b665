//! A door's place in a wall, and the straight way from it through the rest of that wall.

use super::Canvas;
use crate::rooms::{Mark, Walls};
use crate::{Direction, Point, Rect};

/// A place for a door in a room's wall.
///
/// A *lane* is the first row of a corridor that runs east or west, or the first column of one that
/// runs north or south.
///
/// ```text
/// . # # # + #
/// . D + + m #      A depth of 3. No corridor bends before its mouth, m.
/// . # # # # #
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Doorway {
    /// The top or left tile of the run.
    pub at: Point,
    /// The corridors' width, or less in a prefab.
    pub width: i32,
    /// Out of the room.
    pub facing: Direction,
    /// The tiles that the way runs straight through the wall, the door's own included.
    pub depth: i16,
    /// Those of them that a prefab drew, or 1.
    pub drawn: i16,
    /// Whether it is in the wall of a corridor, where a branch leaves that with no door.
    pub is_opening: bool,
}

/// The coordinate of `point` that lanes are counted in, for corridors that run this way.
#[inline]
pub(crate) fn lane_of(point: Point, facing: Direction) -> i32 {
    if facing.is_horizontal() { point.y } else { point.x }
}

impl Doorway {
    /// A doorway in a wall of one tile.
    #[inline]
    pub fn new(at: Point, width: i32, facing: Direction) -> Self {
        Self { at, width, facing, depth: 1, drawn: 1, is_opening: false }
    }

    /// The same doorway, deep enough that a corridor at its mouth is clear of the room's floor and drawn wall.
    #[inline]
    pub fn through(self, walls: Walls) -> Self {
        let depth = walls.ahead(self.facing).max(i32::from(self.drawn) + walls.own(self.facing.opposite()));
        Self { depth: depth as i16, ..self }
    }

    /// The fewest tiles from floor to floor between this doorway and one that faces it.
    pub fn least_length(self, other: Doorway, walls: Walls) -> i32 {
        if walls.ahead(self.facing) == 1 {
            return i32::from(self.drawn + other.drawn - 1);
        }
        let own = |doorway: Doorway| walls.own(doorway.facing).max(doorway.drawn.into());
        walls.ahead(self.facing).max(own(self) + own(other))
    }

    #[inline]
    pub fn tiles(self) -> Rect {
        Rect::at(self.at, Point::new(1, 1) + self.facing.across() * (self.width - 1))
    }

    /// The door and the way through the wall.
    #[inline]
    pub fn stretch(self) -> Rect {
        self.stretch_from(0)
    }

    /// That way without its first tiles, of which it must have more.
    #[inline]
    fn stretch_from(self, first: i16) -> Rect {
        let row = |steps: i16| self.tiles().moved(self.facing.step() * steps.into());
        row(first).union(row(self.depth - 1))
    }

    /// The lane of the corridor outside, which is centred on a narrow door.
    #[inline]
    pub fn lane(self, width: i32) -> i32 {
        lane_of(self.at, self.facing) - (width / 2 - self.width / 2)
    }

    /// The top left of the square of corridor just outside the wall. With corridors two wide:
    ///
    /// ```text
    /// . D m +      m + D .
    /// . D + +      + + D .
    /// ```
    #[inline]
    pub fn mouth(self, width: i32) -> Point {
        let reach = if matches!(self.facing, Direction::East | Direction::South) { 0 } else { width - 1 };
        let ahead = self.facing.step() * (i32::from(self.depth) + reach);
        self.at + ahead - self.facing.across() * (width / 2 - self.width / 2)
    }

    /// Whether some of `area` lies level with the doorway or ahead of it.
    #[inline]
    pub fn faces(self, area: Rect) -> bool {
        match self.facing {
            Direction::North => area.y <= self.at.y,
            Direction::East => area.right() > self.at.x,
            Direction::South => area.bottom() > self.at.y,
            Direction::West => area.x <= self.at.x,
        }
    }

    /// Whether two doorways look straight at each other.
    #[inline]
    pub fn is_in_line_with(self, other: Doorway, width: i32) -> bool {
        self.facing == other.facing.opposite() && self.lane(width) == other.lane(width)
    }

    /// Whether it can be dug. The corridor's own margin covers the tiles beyond it.
    #[inline]
    pub fn is_clear(self, canvas: &Canvas) -> bool {
        let is_shallow = self.depth == 1 && canvas.walls().are_thin();
        !self.meets_door(canvas) && !canvas.is_kept(self.tiles()) && (is_shallow || self.has_jambs(canvas))
    }

    /// Whether another door meets this one diagonally at a corner of the room.
    ///
    /// ```text
    /// # D      the new door
    /// D .      an older one
    /// ```
    #[inline]
    pub(super) fn meets_door(self, canvas: &Canvas) -> bool {
        let (face, across) = (self.at - self.facing.step(), self.facing.across());
        !self.is_opening & (canvas.is_way(face - across) | canvas.is_way(face + across * self.width))
    }

    /// Whether the part of its way that runs on past a thick wall has the least wall all around it, as any corridor must.
    pub(super) fn is_clear_beyond_wall(self, canvas: &Canvas) -> bool {
        let (walls, wall) = (canvas.walls(), self.through(canvas.walls()).depth);
        walls.are_thin() || self.depth <= wall || canvas.is_solid(self.stretch_from(wall).grown_by(walls.gap))
    }

    /// Whether the way through the wall has the least wall on either hand, and keeps off other prefabs' drawn wall.
    pub(super) fn has_jambs(self, canvas: &Canvas) -> bool {
        let (walls, stretch) = (canvas.walls(), self.stretch());
        let is_across = |side: Direction| i32::from(side.is_horizontal() != self.facing.is_horizontal());
        let undrawn =
            || self.stretch_from(self.drawn).grown_at(Direction::ALL.map(|side| is_across(side) * walls.own(side)));
        canvas.inside().encloses(stretch)
            && canvas.is_solid(stretch.grown_by(self.facing.across() * walls.beside(self.facing)))
            && (self.depth <= self.drawn || !canvas.is_kept(undrawn()))
    }
}

impl Mark {
    /// The door in this mark that is nearest to `lane`, for a prefab with its floor's box at `origin`. It is as deep
    /// as it was drawn, until it is led [`through`](Doorway::through) the map's walls.
    pub fn doorway(&self, origin: Point, lane: i32, width: i32) -> Doorway {
        let (at, width, depth) = (origin + self.at, width.min(self.length), self.depth as i16);
        let offset = (lane - lane_of(at, self.facing)).clamp(0, self.length - width);
        Doorway { depth, drawn: depth, ..Doorway::new(at + self.facing.across() * offset, width, self.facing) }
    }
}
