//! Counts in one or two dimensions, in bounded memory.
//!
//! Bins start 1 wide, and widen tenfold whenever the values span too many. Their final width
//! depends only on the least and the greatest value, so the order of adding never matters.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub count: u64,
    /// The least seed in the bin.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub low: u64,
    pub high: u64,
    /// The width of a bin.
    pub step: u64,
}

impl Axis {
    /// The number of bins of this width that the values span.
    pub fn bins(self, step: u64) -> u64 {
        (self.high / step).saturating_sub(self.low / step) + 1
    }
}

#[derive(Clone, Debug)]
pub(super) struct Histogram<const N: usize> {
    most_bins: u64,
    pub axes: [Axis; N],
    /// By the least value of each bin.
    pub tallies: BTreeMap<[u64; N], Tally>,
}

impl<const N: usize> Histogram<N> {
    pub fn new(most_bins: u64) -> Self {
        Self { most_bins, axes: [Axis { low: u64::MAX, high: 0, step: 1 }; N], tallies: BTreeMap::new() }
    }

    pub fn add(&mut self, values: [u64; N], seed: u64) {
        if self.axes.iter().zip(values).any(|(axis, value)| !(axis.low..=axis.high).contains(&value)) {
            self.cover(values.map(|value| (value, value)));
        }
        self.count(values, Tally { count: 1, seed });
    }

    pub fn merge(&mut self, other: &Self) {
        self.cover(other.axes.map(|axis| (axis.low, axis.high)));
        other.tallies.iter().for_each(|(&values, &tally)| self.count(values, tally));
    }

    /// The same counts in at most this many bins a side, of a round width.
    pub fn coarsened(&self, most_bins: u64) -> Self {
        let axes = self.axes.map(|axis| {
            let tens = std::iter::successors(Some(axis.step), |step| step.checked_mul(10));
            let mut steps = tens.flat_map(|step| [1, 2, 5].map(|times| step.saturating_mul(times)));
            Axis { step: steps.find(|&step| axis.bins(step) <= most_bins).unwrap_or(u64::MAX), ..axis }
        });
        let mut coarse = Self { most_bins, axes, tallies: BTreeMap::new() };
        self.tallies.iter().for_each(|(&values, &tally)| coarse.count(values, tally));
        coarse
    }

    fn cover(&mut self, ranges: [(u64, u64); N]) {
        let steps = self.axes.map(|axis| axis.step);
        for (axis, (low, high)) in self.axes.iter_mut().zip(ranges) {
            (axis.low, axis.high) = (axis.low.min(low), axis.high.max(high));
            while axis.bins(axis.step) > self.most_bins {
                axis.step *= 10;
            }
        }
        if steps != self.axes.map(|axis| axis.step) {
            std::mem::take(&mut self.tallies).into_iter().for_each(|(values, tally)| self.count(values, tally));
        }
    }

    fn count(&mut self, values: [u64; N], Tally { count, seed }: Tally) {
        let bin = std::array::from_fn(|index| values[index] - values[index] % self.axes[index].step);
        let tally = self.tallies.entry(bin).or_insert(Tally { count: 0, seed });
        *tally = Tally { count: tally.count + count, seed: tally.seed.min(seed) };
    }
}
