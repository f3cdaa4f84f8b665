//! Points, boxes and directions on the tile grid. x grows to the right and y downward.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A tile's position, or a step between two tiles. Written as `[x, y]` in files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    /// Tiles from the left edge.
    pub x: i32,
    /// Tiles from the top edge.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The four tiles that share a side with this one, in the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Point; 4] {
        let Self { x, y } = self;
        [Self::new(x, y - 1), Self::new(x + 1, y), Self::new(x, y + 1), Self::new(x - 1, y)]
    }

    /// The steps to `other`, walking in four directions with nothing in the way.
    #[inline]
    pub fn distance(self, other: Point) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The same point with x and y swapped, so that code for one axis serves both.
    #[inline]
    pub(crate) fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// Each coordinate raised to that of `least`, where it is lower.
    pub(crate) fn at_least(self, least: Point) -> Self {
        Self::new(self.x.max(least.x), self.y.max(least.y))
    }
}

impl Add for Point {
    type Output = Point;
    #[inline]
    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    #[inline]
    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Point;
    #[inline]
    fn mul(self, times: i32) -> Point {
        Point::new(self.x * times, self.y * times)
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Direction> for Point {
    /// One tile that way.
    fn from(direction: Direction) -> Self {
        direction.step()
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// A box of whole tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// The box whose top left tile is `x`, `y`.
    #[inline]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The box with its top left tile at `corner`, `size.x` wide and `size.y` high.
    #[inline]
    pub(crate) fn at(corner: Point, size: Point) -> Self {
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// The box of `size`, or as much of it as fits inside `limit`, that is most nearly centred on `middle`.
    pub(crate) fn around(middle: Point, size: Point, limit: Rect) -> Self {
        let size = Point::new(size.x.min(limit.width), size.y.min(limit.height));
        let x = (middle.x - size.x / 2).clamp(limit.x, limit.right() - size.x);
        Self::new(x, (middle.y - size.y / 2).clamp(limit.y, limit.bottom() - size.y), size.x, size.y)
    }

    /// The top left tile.
    #[inline]
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    #[inline]
    pub(crate) fn size(self) -> Point {
        Point::new(self.width, self.height)
    }

    /// The first column to the right of the box.
    #[inline]
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the box.
    #[inline]
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle tile, rounded right and down.
    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Whether `point` is one of the box's tiles.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Every tile of the box, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }

    /// The box with `margin` more tiles on every side.
    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)
    }

    /// The box with `margin.x` more columns on the left and the right, and `margin.y` more rows above and below.
    #[inline]
    pub(crate) fn grown_by(self, margin: Point) -> Self {
        Self::at(self.corner() - margin, self.size() + margin * 2)
    }

    /// The box with so many more tiles on each side, in the order of [`Direction::ALL`].
    #[inline]
    pub(crate) fn grown_at(self, [north, east, south, west]: [i32; 4]) -> Self {
        Self::new(self.x - west, self.y - north, self.width + west + east, self.height + north + south)
    }

    #[inline]
    pub(crate) fn moved(self, by: Point) -> Self {
        Self::at(self.corner() + by, self.size())
    }

    #[inline]
    pub(crate) fn encloses(self, other: Rect) -> bool {
        self.x <= other.x && self.y <= other.y && other.right() <= self.right() && other.bottom() <= self.bottom()
    }

    /// Whether the two share a tile.
    #[inline]
    pub(crate) fn overlaps(self, other: Rect) -> bool {
        (self.x < other.right()) & (other.x < self.right()) & (self.y < other.bottom()) & (other.y < self.bottom())
    }

    /// Whether a box of `size` fits inside.
    pub(crate) fn holds(self, size: Point) -> bool {
        size.x <= self.width && size.y <= self.height
    }

    /// The smallest box around both.
    pub(crate) fn union(self, other: Rect) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The tiles that both share. A side is zero or less where they share none.
    #[inline]
    pub(crate) fn intersection(self, other: Rect) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The columns and the rows between two boxes, negative by as much as they overlap.
    pub(crate) fn gaps(self, other: Rect) -> Point {
        let shared = self.intersection(other);
        Point::new(-shared.width, -shared.height)
    }

    /// The side of this box that faces `other`.
    pub(crate) fn side_toward(self, other: Rect) -> Direction {
        let (gaps, toward) = (self.gaps(other), other.centre() - self.centre());
        match (gaps.x > gaps.y, toward.x > 0, toward.y > 0) {
            (true, true, _) => Direction::East,
            (true, false, _) => Direction::West,
            (false, _, true) => Direction::South,
            (false, _, false) => Direction::North,
        }
    }

    #[inline]
    pub(crate) fn transposed(self) -> Self {
        Self::new(self.y, self.x, self.height, self.width)
    }
}

/// One of the four ways to walk. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Toward smaller y.
    North,
    /// Toward larger x.
    East,
    /// Toward larger y.
    South,
    /// Toward smaller x.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Direction; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// One tile this way.
    #[inline]
    pub const fn step(self) -> Point {
        [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)][self as usize]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Whether this is east or west.
    #[inline]
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    /// The name that files use, such as `"north"`.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// One tile along the run of a door that faces this way: right or down.
    #[inline]
    pub(crate) const fn across(self) -> Point {
        if self.is_horizontal() { Point::new(0, 1) } else { Point::new(1, 0) }
    }
}
