//! The cells that a flow grows on, and the room that has each.

use smallvec::SmallVec;

use crate::ids::RoomId;
use crate::{Direction, Point};

/// A cell's index. A rim of cells that nothing may take lies around the others, so no step needs a test of its bounds.
pub(super) type Cell = i32;

const FREE: u32 = u32::MAX;
const RIM: u32 = FREE - 1;

pub(super) struct Lattice {
    owners: Vec<u32>,
    /// Columns and rows, less the rim.
    pub size: Point,
    /// What a step each way adds to a cell's index.
    steps: [i32; 4],
}

impl Lattice {
    pub fn new(size: Point) -> Self {
        let stride = size.x + 2;
        let mut owners = vec![RIM; (stride * (size.y + 2)) as usize];
        for row in owners.chunks_mut(stride as usize).skip(1).take(size.y as usize) {
            row[1..=size.x as usize].fill(FREE);
        }
        Self { owners, size, steps: [-stride, 1, stride, -1] }
    }

    pub fn cell(&self, at: Point) -> Cell {
        (at.y + 1) * (self.size.x + 2) + at.x + 1
    }

    pub fn point(&self, cell: Cell) -> Point {
        Point::new(cell % (self.size.x + 2) - 1, cell / (self.size.x + 2) - 1)
    }

    #[inline]
    pub fn beside(&self, cell: Cell, side: Direction) -> Cell {
        cell + self.steps[side as usize]
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.owners[cell as usize] == FREE
    }

    #[inline]
    pub fn owner(&self, cell: Cell) -> Option<RoomId> {
        Some(self.owners[cell as usize]).filter(|&owner| owner < RIM).map(RoomId::from_raw)
    }

    pub fn claim(&mut self, cell: Cell, room: RoomId) {
        self.owners[cell as usize] = room.raw();
    }

    /// How many rooms lie beside a cell.
    pub fn contacts(&self, cell: Cell) -> u32 {
        self.steps.iter().map(|step| u32::from(self.owners[(cell + step) as usize] < RIM)).sum()
    }

    /// How many of the eight cells around one are free, and not `taken`. The next pattern needs most of them.
    pub fn elbow_room(&self, cell: Cell, taken: &[Cell]) -> u32 {
        let around = (0..4).flat_map(|side| [self.steps[side], self.steps[side] + self.steps[(side + 1) % 4]]);
        around.filter(|step| self.is_free(cell + step) && !taken.contains(&(cell + step))).count() as u32
    }

    /// Whether `wanted` free cells can be reached from `cell`, if those that are `taken` were not free.
    pub fn has_space(&self, cell: Cell, wanted: u32, taken: &[Cell]) -> bool {
        let mut found: SmallVec<[Cell; 24]> = SmallVec::from_slice(&[cell]);
        let mut next = 0;
        while found.len() <= wanted as usize {
            let Some(&from) = found.get(next) else { return false };
            for cell in self.steps.map(|step| from + step) {
                if self.is_free(cell) && !found.contains(&cell) && !taken.contains(&cell) {
                    found.push(cell);
                }
            }
            next += 1;
        }
        true
    }
}
