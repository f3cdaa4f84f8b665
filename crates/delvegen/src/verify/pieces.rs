//! Finds the 4-connected pieces of a layer, a run of a row at a time.

use super::sets::Sets;
use crate::Point;

/// Neighbouring tiles of one row that have the same value, other than 0.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub y: i32,
    pub left: i32,
    /// The first column past the run.
    pub right: i32,
    pub piece: u32,
    pub value: u8,
}

impl Run {
    pub fn first(self) -> Point {
        Point::new(self.left, self.y)
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.left..self.right).map(move |x| Point::new(x, self.y))
    }
}

pub(super) struct Pieces {
    /// In reading order.
    pub runs: Vec<Run>,
    /// The index of each row's first run, and then the number of runs.
    rows: Vec<u32>,
    pub count: usize,
    /// Pairs of runs of one value that meet only at a corner.
    corners: Vec<[u32; 2]>,
}

impl Pieces {
    /// Labels a layer whose border is 0.
    pub fn of(layer: &[u8], width: usize) -> Self {
        let (mut runs, rows) = find_runs(layer, width);
        let mut sets = Sets::new(runs.len());
        let mut corners = Vec::new();
        for bounds in rows.windows(3) {
            let (mut above, mut below) = (bounds[0], bounds[1]);
            while above < bounds[1] && below < bounds[2] {
                let (upper, lower) = (runs[above as usize], runs[below as usize]);
                let shared = upper.right.min(lower.right) - upper.left.max(lower.left);
                if upper.value == lower.value && shared > 0 {
                    sets.join(above, below);
                } else if upper.value == lower.value && shared == 0 {
                    corners.push([above, below]);
                }
                if upper.right == lower.right && below + 1 < bounds[2] {
                    // Stepping past `upper` would miss its corner with the run after `lower`.
                    let next = runs[below as usize + 1];
                    if next.left == upper.right && next.value == upper.value {
                        corners.push([above, below + 1]);
                    }
                }
                let is_upper_done = upper.right <= lower.right;
                above += u32::from(is_upper_done);
                below += u32::from(!is_upper_done);
            }
        }
        let (pieces, count) = sets.numbered();
        runs.iter_mut().zip(pieces).for_each(|(run, piece)| run.piece = piece as u32);
        Self { runs, rows, count, corners }
    }

    #[inline]
    pub fn run_at(&self, at: Point) -> Option<Run> {
        let y = usize::try_from(at.y).ok()?;
        let row = &self.runs[*self.rows.get(y)? as usize..*self.rows.get(y + 1)? as usize];
        row.get(row.partition_point(|run| run.right <= at.x)).filter(|run| run.left <= at.x).copied()
    }

    #[inline]
    pub fn piece_at(&self, at: Point) -> Option<u32> {
        self.run_at(at).map(|run| run.piece)
    }

    /// The pairs of pieces that are one step apart. A pair may be listed many times.
    pub fn contacts(&self, has_diagonals: bool) -> Vec<[usize; 2]> {
        let (mut pairs, slack) = (Vec::new(), i32::from(has_diagonals));
        for bounds in self.rows.windows(3) {
            let [row, below] = [0, 1].map(|index| &self.runs[bounds[index] as usize..bounds[index + 1] as usize]);
            for (index, run) in row.iter().enumerate() {
                let beside = row.get(index + 1).filter(|next| next.left == run.right);
                let under = below[below.partition_point(|other| other.right + slack <= run.left)..].iter();
                let near = under.take_while(|other| other.left < run.right + slack).chain(beside);
                let others = near.filter(|other| other.piece != run.piece);
                pairs.extend(others.map(|other| [run.piece as usize, other.piece as usize]));
            }
        }
        pairs
    }

    /// A tile of this value that touches a piece of the same value and another owner diagonally.
    pub fn corner_contact<T: PartialEq>(&self, value: u8, owner: impl Fn(u32) -> T) -> Option<Point> {
        let mut pairs = self.corners.iter().map(|pair| pair.map(|index| self.runs[index as usize]));
        let [upper, lower] =
            pairs.find(|[upper, lower]| upper.value == value && owner(upper.piece) != owner(lower.piece))?;
        Some(Point::new(if lower.left == upper.right { lower.left } else { lower.right - 1 }, lower.y))
    }
}

fn find_runs(layer: &[u8], width: usize) -> (Vec<Run>, Vec<u32>) {
    let mut runs = Vec::with_capacity(256);
    let mut rows = Vec::with_capacity(layer.len() / width + 1);
    for (y, row) in layer.chunks_exact(width).enumerate() {
        rows.push(runs.len() as u32);
        let (mut left, mut value) = (0, 0);
        for (block, (tiles, before)) in row[1..].chunks(64).zip(row.chunks(64)).enumerate() {
            let mut changes = differences(tiles, before);
            while changes != 0 {
                let right = 1 + 64 * block as i32 + changes.trailing_zeros() as i32;
                if value != 0 {
                    runs.push(Run { y: y as i32, left, right, piece: 0, value });
                }
                (left, value) = (right, row[right as usize]);
                changes &= changes - 1;
            }
        }
    }
    rows.push(runs.len() as u32);
    (runs, rows)
}

/// A bit for each of up to 64 places where two slices differ.
#[inline]
fn differences(a: &[u8], b: &[u8]) -> u64 {
    let (words, _) = a.as_chunks::<8>();
    let mut bits = 0;
    for (index, (a, b)) in words.iter().zip(b.as_chunks::<8>().0).enumerate() {
        let unlike = u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b);
        // The sum carries into the top bit of each byte that has a lower bit set.
        let tops = ((unlike & 0x7f7f_7f7f_7f7f_7f7f) + 0x7f7f_7f7f_7f7f_7f7f) | unlike;
        // The product gathers the low bit of each byte into the top byte.
        let gathered = (tops >> 7 & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        bits |= gathered << (8 * index);
    }
    (8 * words.len()..a.len()).fold(bits, |bits, index| bits | u64::from(a[index] != b[index]) << index)
}
