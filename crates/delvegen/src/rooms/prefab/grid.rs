//! A value for each tile of a box, and the pieces that tiles form.

use crate::{Point, Rect};

/// The four sides, and then the four corners.
const STEPS: [[i32; 2]; 8] = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];

/// The tiles that are one step from `at`.
pub(super) fn around(at: Point, has_diagonals: bool) -> impl Iterator<Item = Point> + Clone {
    STEPS[..if has_diagonals { 8 } else { 4 }].iter().map(move |&step| at + step.into())
}

/// The smallest box around some tiles.
pub(super) fn box_of(tiles: impl Iterator<Item = Point>) -> Rect {
    tiles.map(|at| Rect::at(at, Point::new(1, 1))).reduce(Rect::union).unwrap_or_default()
}

/// All around its box lies the default value.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Grid<T> {
    pub bounds: Rect,
    values: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(bounds: Rect) -> Self {
        Self { bounds, values: vec![T::default(); (bounds.width * bounds.height) as usize] }
    }

    pub fn from_fn(bounds: Rect, value: impl FnMut(Point) -> T) -> Self {
        Self { bounds, values: bounds.points().map(value).collect() }
    }

    fn index(&self, at: Point) -> usize {
        ((at.y - self.bounds.y) * self.bounds.width + at.x - self.bounds.x) as usize
    }

    pub fn get(&self, at: Point) -> T {
        if self.bounds.contains(at) { self.values[self.index(at)] } else { T::default() }
    }

    /// The tile must be in the box.
    pub fn set(&mut self, at: Point, value: T) {
        let index = self.index(at);
        self.values[index] = value;
    }

    /// The tiles whose values pass a test, row by row.
    pub fn find(&self, test: impl Fn(T) -> bool) -> impl Iterator<Item = Point> {
        self.bounds.points().zip(&self.values).filter(move |&(_, &value)| test(value)).map(|(at, _)| at)
    }
}

/// The groups of tiles that join, in the order of their first tiles.
pub(super) struct Pieces {
    ids: Grid<Option<u32>>,
    /// Each begins with its first tile, row by row.
    pub list: Vec<Vec<Point>>,
}

impl Pieces {
    pub fn of(bounds: Rect, has_diagonals: bool, is_in: impl Fn(Point) -> bool) -> Self {
        let (mut unseen, mut ids) = (Grid::from_fn(bounds, is_in), Grid::new(bounds));
        let mut list = Vec::new();
        for first in bounds.points() {
            let (mut piece, mut open) = (Vec::new(), Vec::from_iter(unseen.get(first).then_some(first)));
            unseen.set(first, false);
            while let Some(at) = open.pop() {
                piece.push(at);
                ids.set(at, Some(list.len() as u32));
                for near in around(at, has_diagonals) {
                    if unseen.get(near) {
                        unseen.set(near, false);
                        open.push(near);
                    }
                }
            }
            list.extend((!piece.is_empty()).then_some(piece));
        }
        Self { ids, list }
    }

    /// The index of the piece that holds a tile.
    pub fn at(&self, at: Point) -> Option<usize> {
        self.ids.get(at).map(|id| id as usize)
    }

    /// Whether two tiles are in one piece.
    pub fn join(&self, a: Point, b: Point) -> bool {
        self.at(a).is_some() && self.at(a) == self.at(b)
    }

    pub fn firsts(&self) -> impl Iterator<Item = Point> {
        self.list.iter().map(|piece| piece[0])
    }
}
