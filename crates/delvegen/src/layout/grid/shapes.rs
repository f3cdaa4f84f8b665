//! The shapes that a room's cells can have.

use smallvec::SmallVec;

use crate::Point;
use crate::plan::Cells;

pub(super) type CellList = SmallVec<[Point; 4]>;

/// Which cells of a 2 x 2 block a room has, as bits in reading order.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shape(u8);

impl Shape {
    pub const ONE: Self = Self(0b0001);
    const WIDE: Self = Self(0b0011);
    const TALL: Self = Self(0b0101);
    const SQUARE: Self = Self(0b1111);
    /// The smallest first.
    pub const BOXES: [Self; 4] = [Self::ONE, Self::WIDE, Self::TALL, Self::SQUARE];
    /// The large shapes with their weights. Rooms of two cells are the commonest, and the four Ls together are a third.
    pub const LARGE: [(Self, f64); 7] = [
        (Self::WIDE, 3.0),
        (Self::TALL, 3.0),
        (Self::SQUARE, 2.0),
        (Self(0b0111), 1.0),
        (Self(0b1011), 1.0),
        (Self(0b1101), 1.0),
        (Self(0b1110), 1.0),
    ];

    /// That of a room.
    pub fn of(cells: &[Point]) -> Self {
        Self(Cells::bits(cells))
    }

    /// From 0 to 15.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its cells, where the block's top left is at `corner`.
    pub fn cells(self, corner: Point) -> CellList {
        (0..4).filter(|bit| self.0 >> bit & 1 == 1).map(|bit| corner + Point::new(bit & 1, bit >> 1)).collect()
    }

    /// Each way to lay it so that it covers `cell`.
    pub fn over(self, cell: Point) -> impl ExactSizeIterator<Item = CellList> {
        self.cells(Point::default()).into_iter().map(move |offset| self.cells(cell - offset))
    }
}
