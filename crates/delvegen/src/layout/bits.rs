//! A map of one bit a tile, on which the automaton runs 64 tiles at a time.

use smallvec::SmallVec;

use crate::{Dice, Point, Rect};

#[derive(Clone)]
pub(super) struct Bits {
    /// Words a row. The last always has a spare bit, which stays clear, so that a shift carries
    /// nothing from one row into the next.
    stride: usize,
    /// With a clear row above and below the map, and a word more.
    words: Vec<u64>,
}

/// The sum of three bits in each lane: its low bit, and its carry.
#[inline]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

impl Bits {
    pub fn new(size: Point) -> Self {
        let stride = size.x as usize / 64 + 1;
        Self { stride, words: vec![0; stride * (size.y as usize + 2) + 1] }
    }

    /// Every bit set with this chance, spare ones too, so mask it before use.
    pub fn random(size: Point, chance: f64, dice: &mut Dice) -> Self {
        let (mut bits, odds) = (Self::new(size), (chance * 128.0 + 0.5) as u32);
        for word in &mut bits.words {
            // Each binary digit of the chance, lowest first, halves it or halves what it lacks.
            let digits = (0..7).map(|digit| odds >> digit & 1 == 1);
            *word = digits.fold(0, |word, is_set| if is_set { word | dice.bits() } else { word & dice.bits() });
            *word |= if odds >= 128 { !0 } else { 0 };
        }
        bits
    }

    #[inline]
    fn place(&self, at: Point) -> usize {
        (at.y + 1) as usize * self.stride * 64 + at.x as usize
    }

    /// The 64 bits from `place` on.
    #[inline]
    fn word_at(&self, place: usize) -> u64 {
        let pair = u128::from(self.words[place / 64 + 1]) << 64 | u128::from(self.words[place / 64]);
        (pair >> (place % 64)) as u64
    }

    /// Applies `change` to each word that `length` bits from `place` lie in, with their mask there.
    #[inline]
    fn edit(&mut self, mut place: usize, length: usize, change: impl Fn(u64, u64) -> u64) {
        let end = place + length;
        while place < end {
            let count = (64 - place % 64).min(end - place);
            self.words[place / 64] = change(self.words[place / 64], !0 >> (64 - count) << (place % 64));
            place += count;
        }
    }

    pub fn fill(&mut self, area: Rect) {
        for y in area.y..area.bottom() {
            self.edit(self.place(Point::new(area.x, y)), area.width as usize, |word, mask| word | mask);
        }
    }

    /// Sets a row from bytes of 0 and 1, a multiple of 64 of them.
    pub fn set_row(&mut self, y: usize, bytes: &[u8]) {
        // The product gathers the low bits of eight bytes into its top byte.
        let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        for (word, bytes) in self.words[(y + 1) * self.stride..].iter_mut().zip(bytes.chunks_exact(64)) {
            *word = bytes.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight));
        }
    }

    pub fn combine(&mut self, other: &Bits, combine: impl Fn(u64, u64) -> u64) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, &other)| *word = combine(*word, other));
    }

    /// The map in which each tile has the bit of the tile one `step` away.
    fn shifted(&self, step: Point) -> Bits {
        let mut shifted = Bits { stride: self.stride, words: vec![0; self.words.len()] };
        let offset = (step.y * self.stride as i32 * 64 + step.x) as isize;
        for index in self.stride..self.words.len() - self.stride - 1 {
            shifted.words[index] = self.word_at((index * 64).wrapping_add_signed(offset));
        }
        shifted
    }

    /// Clears each bit whose neighbour one `step` away is clear.
    pub fn require(&mut self, step: Point) {
        self.combine(&self.shifted(step), |word, neighbour| word & neighbour);
    }

    /// Runs the automaton for some `rounds`, with nothing open but what is `allowed`, and all that is `kept` open.
    pub fn erode(&mut self, allowed: &Bits, kept: &Bits, rounds: u32) {
        for round in 0..=rounds {
            if round > 0 {
                self.smooth();
            }
            self.combine(allowed, |open, allowed| open & allowed);
            self.combine(kept, |open, kept| open | kept);
        }
    }

    /// One round: a tile is open if at least five of the nine around it are.
    fn smooth(&mut self) {
        let mut sums = vec![(0, 0); self.words.len()];
        for (sum, words) in sums[1..].iter_mut().zip(self.words.windows(3)) {
            *sum = add(words[1] << 1 | words[0] >> 63, words[1], words[1] >> 1 | words[2] << 63);
        }
        let stride = self.stride;
        let columns = sums.iter().zip(&sums[stride..]).zip(&sums[2 * stride..]);
        for (word, ((above, here), below)) in self.words[stride..].iter_mut().zip(columns) {
            let (ones, carried) = add(above.0, here.0, below.0);
            let (twos, fours) = add(above.1, here.1, below.1);
            *word = (fours & (twos | carried | ones)) | (twos & carried & ones);
        }
    }

    /// Clears every bit that is in no full square of this side.
    pub fn keep_squares(&mut self, side: i32) {
        let steps = || (1..side).flat_map(|_| [Point::new(1, 0), Point::new(0, 1)]);
        steps().for_each(|step| self.require(step));
        steps().for_each(|step| self.combine(&self.shifted(step * -1), |word, neighbour| word | neighbour));
    }

    /// Clears the piece that joins `seed`, appends it to `masks` as a floor, and gives its box. The border must be clear.
    pub fn take_floor(&mut self, seed: Point, masks: &mut Vec<u8>) -> Rect {
        let runs = self.take_piece(seed);
        let (first, bounds) = (masks.len(), runs.iter().copied().fold(runs[0], Rect::union));
        masks.resize(first + (bounds.width * bounds.height) as usize, 0);
        for run in runs {
            let at = first + ((run.y - bounds.y) * bounds.width + run.x - bounds.x) as usize;
            masks[at..][..run.width as usize].fill(1);
        }
        bounds
    }

    /// Clears that piece, and gives its rows.
    fn take_piece(&mut self, seed: Point) -> SmallVec<[Rect; 64]> {
        let (mut runs, mut next) = (SmallVec::<[Rect; 64]>::new(), 0);
        runs.push(self.take_run(seed));
        while let Some(&run) = runs.get(next) {
            next += 1;
            for y in [run.y - 1, run.y + 1] {
                let mut x = run.x;
                while x < run.right() {
                    let skipped = self.word_at(self.place(Point::new(x, y))).trailing_zeros() as i32;
                    x += skipped;
                    if skipped < 64 && x < run.right() {
                        runs.push(self.take_run(Point::new(x, y)));
                    }
                }
            }
        }
        runs
    }

    fn take_run(&mut self, seed: Point) -> Rect {
        let place = self.place(seed);
        let measure = |ones: &dyn Fn(usize) -> u32| {
            let mut length = 0;
            loop {
                let more = ones(length) as usize;
                length += more;
                if more < 64 {
                    return length;
                }
            }
        };
        let left = measure(&|length| self.word_at(place - length - 64).leading_ones());
        let right = measure(&|length| self.word_at(place + length).trailing_ones());
        self.edit(place - left, left + right, |word, mask| word & !mask);
        Rect::new(seed.x - left as i32, seed.y, (left + right) as i32, 1)
    }
}
