//! All that a survey keeps of one metric.

use std::cmp::Reverse;

use super::histogram::Histogram;
use super::{Bin, Example, Summary};
use crate::Metric;

/// Enough that shares, and counts that span up to this, have exact percentiles.
const KEPT_BINS: u64 = 10_001;
const SHOWN_BINS: u64 = 40;

#[derive(Clone, Debug)]
pub(super) struct Distribution {
    histogram: Histogram<1>,
    sum: u128,
    sum_of_squares: u128,
    /// Each extreme value with the least seed that has it.
    lowest: (u64, u64),
    highest: (Reverse<u64>, u64),
}

impl Distribution {
    pub fn new() -> Self {
        let (lowest, highest) = ((u64::MAX, u64::MAX), (Reverse(0), u64::MAX));
        Self { histogram: Histogram::new(KEPT_BINS), sum: 0, sum_of_squares: 0, lowest, highest }
    }

    pub fn add(&mut self, value: u64, seed: u64) {
        self.histogram.add([value], seed);
        self.sum += u128::from(value);
        self.sum_of_squares += u128::from(value).pow(2);
        self.lowest = self.lowest.min((value, seed));
        self.highest = self.highest.min((Reverse(value), seed));
    }

    pub fn merge(&mut self, other: &Self) {
        self.histogram.merge(&other.histogram);
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
        self.lowest = self.lowest.min(other.lowest);
        self.highest = self.highest.min(other.highest);
    }

    /// None until something is added.
    pub fn summary(&self, metric: &Metric) -> Option<Summary> {
        let total: u64 = self.histogram.tallies.values().map(|tally| tally.count).sum();
        let example = |(units, seed): (u64, u64)| Example { value: metric.value_of(units), seed };
        let percentile = |percent: u128| {
            let mut seen = 0;
            let (&[units], tally) = self.histogram.tallies.iter().find(|(_, tally)| {
                seen += u128::from(tally.count);
                100 * seen >= percent * u128::from(total)
            })?;
            Some(example((units.max(self.lowest.0), tally.seed)))
        };
        let median = percentile(50)?;
        let mean = self.sum as f64 / total as f64;
        let variance = (self.sum_of_squares as f64 / total as f64 - mean * mean).max(0.0);
        let shown = self.histogram.coarsened(SHOWN_BINS);
        let bins = Bin::along(shown.axes[0], metric, |low| shown.tallies.get(&[low]).map_or(0, |tally| tally.count));
        Some(Summary {
            name: metric.name().into(),
            description: metric.description(),
            is_share: metric.is_share(),
            mean: mean / metric.scale(),
            deviation: libm::sqrt(variance) / metric.scale(),
            min: example(self.lowest),
            p1: percentile(1)?,
            p5: percentile(5)?,
            median,
            p95: percentile(95)?,
            p99: percentile(99)?,
            max: example((self.highest.0.0, self.highest.1)),
            bins,
        })
    }
}
