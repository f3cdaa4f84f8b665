//! Perlin noise over a whole map or room.
//!
//! A noise library answers one point at a time. Here all the rows of tiles between two rows of
//! the lattice share their work, which leaves a few vectorised operations a tile.

use crate::Dice;
use crate::dice::mix;

/// The lattice's step, as a share of the distance between the noise's peaks.
const STEP_PER_SCALE: f64 = 0.7;
/// Past this step, a finer octave keeps shores from being bare curves.
const SMOOTH_STEP: f32 = 9.0;
/// Takes Perlin noise, which stays within 0.7072 of zero, to within 124 of it.
const AMPLITUDE: f32 = 175.0;
/// Adding this to a small float leaves it, rounded and raised by 128, in the lowest byte.
const TO_BYTE: f32 = 12_582_912.0 + 128.0;

/// A height within 124 of 128 for each tile, row by row, with peaks about `scale` tiles apart.
pub(crate) fn heights(width: usize, height: usize, scale: f64, dice: &mut Dice) -> Vec<u8> {
    let step = (scale * STEP_PER_SCALE) as f32;
    let octaves: &[_] = if step > SMOOTH_STEP { &[(step, 0.72), (step * 0.4, 0.28)] } else { &[(step, 1.0)] };
    let mut octaves: Vec<Octave> =
        octaves.iter().map(|&(step, share)| Octave::new(width, step, share * AMPLITUDE, dice)).collect();
    let mut heights = vec![0; width * height];
    let mut sums = vec![0.0; width];
    for (y, row) in heights.chunks_exact_mut(width).enumerate() {
        sums.fill(TO_BYTE);
        for octave in &mut octaves {
            octave.add_row(y, &mut sums);
        }
        for (height, sum) in row.iter_mut().zip(&sums) {
            *height = sum.to_bits() as u8;
        }
    }
    heights
}

/// Where a tile lies along one axis of the lattice.
#[derive(Clone, Copy)]
struct Between {
    line: u32,
    /// From 0 at that line to 1 at the next.
    past: f32,
    /// The next line's share.
    fade: f32,
}

impl Between {
    fn new(position: f32) -> Self {
        let line = position as u32;
        let past = position - line as f32;
        Self { line, past, fade: past * past * (3.0 - 2.0 * past) }
    }
}

struct Octave {
    key: u64,
    frequency: f32,
    amplitude: f32,
    top: f32,
    columns: Vec<Between>,
    /// The line of the lattice that `above` holds.
    line: Option<u32>,
    /// Along a line: the noise at each column, and then its slope southward at each column.
    above: Vec<f32>,
    below: Vec<f32>,
}

impl Octave {
    fn new(width: usize, step: f32, amplitude: f32, dice: &mut Dice) -> Self {
        let frequency = 1.0 / step;
        let (left, top) = (dice.unit() as f32, dice.unit() as f32);
        let columns = (0..width as i32).map(|x| Between::new(left + x as f32 * frequency)).collect();
        let (above, below) = (vec![0.0; 2 * width], vec![0.0; 2 * width]);
        Self { key: dice.bits(), frequency, amplitude, top, columns, line: None, above, below }
    }

    fn add_row(&mut self, y: usize, sums: &mut [f32]) {
        let Between { line, past, fade } = Between::new(self.top + y as f32 * self.frequency);
        if self.line != Some(line) {
            if self.line.is_none_or(|last| last + 1 != line) {
                self.advance_to(line);
            }
            self.advance_to(line + 1);
            self.line = Some(line);
        }
        let (near, far) = ((1.0 - fade) * self.amplitude, fade * self.amplitude);
        let (near_slope, far_slope) = (near * past, far * (past - 1.0));
        let [above, below] = [&self.above, &self.below].map(|line| {
            let (values, slopes) = line.split_at(sums.len());
            values.iter().zip(slopes)
        });
        for (sum, (above, below)) in sums.iter_mut().zip(above.zip(below)) {
            *sum += above.0 * near + above.1 * near_slope + below.0 * far + below.1 * far_slope;
        }
    }

    /// Moves `below` up, and fills it with this line.
    fn advance_to(&mut self, line: u32) {
        std::mem::swap(&mut self.above, &mut self.below);
        let gradient = |column: u32| gradient(mix(self.key, u64::from(line) << 32 | u64::from(column)));
        let (values, slopes) = self.below.split_at_mut(self.columns.len());
        let (mut cell, mut left, mut right) = (u32::MAX, (0.0, 0.0), (0.0, 0.0));
        for (column, (value, slope)) in self.columns.iter().zip(values.iter_mut().zip(slopes)) {
            if column.line != cell {
                (cell, left, right) = (column.line, gradient(column.line), gradient(column.line + 1));
            }
            let (from_left, from_right) = (left.0 * column.past, right.0 * (column.past - 1.0));
            *value = from_left + (from_right - from_left) * column.fade;
            *slope = left.1 + (right.1 - left.1) * column.fade;
        }
    }
}

/// One of sixteen unit vectors, none along an axis.
fn gradient(hash: u64) -> (f32, f32) {
    const COSINES: [f32; 16] =
        [0.98, 0.83, 0.55, 0.19, -0.19, -0.55, -0.83, -0.98, -0.98, -0.83, -0.55, -0.19, 0.19, 0.55, 0.83, 0.98];
    let turn = (hash >> 60) as usize;
    (COSINES[turn], COSINES[(turn + 12) % 16])
}
