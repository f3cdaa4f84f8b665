//! A survey's findings, as plain data.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::histogram::{Axis, Histogram};
use crate::Metric;

const HEAT_BINS_SHOWN: u64 = 32;
const TYPICAL_SEEDS: usize = 4;

/// What a [`Survey`](super::Survey) found. In JSON, seeds are strings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How many seeds were tried.
    pub seeds: u64,
    /// How many gave a dungeon that keeps every guarantee.
    pub passed: u64,
    /// How many did not.
    pub failed: u64,
    /// Why they did not, the commonest cause first.
    pub causes: Vec<Cause>,
    /// Each metric, over the seeds that passed. Empty if none did.
    pub metrics: Vec<Summary>,
    /// How two metrics vary together.
    pub heat_map: HeatMap,
    /// A seed from each of the fullest cells of the heat map.
    #[serde(serialize_with = "texts")]
    pub typical: Vec<u64>,
}

impl Report {
    /// The report as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }
}

/// One reason that seeds failed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// `"refused"` if no dungeon fitted, or `"broken"` if one failed the verifier.
    pub kind: &'static str,
    /// The recipe keys in conflict, or the guarantee that was broken.
    pub subject: String,
    /// How many seeds failed so.
    pub count: u64,
    /// The least few of them.
    #[serde(serialize_with = "texts")]
    pub seeds: Vec<u64>,
    /// What was wrong with the first.
    pub message: String,
    /// What to change for the first.
    pub help: Option<String>,
}

/// The distribution of one metric.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The metric's name.
    pub name: String,
    /// What it measures.
    pub description: String,
    /// Whether it is a share from 0 to 1, and not a count.
    pub is_share: bool,
    /// The mean.
    pub mean: f64,
    /// The standard deviation.
    pub deviation: f64,
    /// The least value.
    pub min: Example,
    /// The 1st percentile.
    pub p1: Example,
    /// The 5th percentile.
    pub p5: Example,
    /// The median.
    pub median: Example,
    /// The 95th percentile.
    pub p95: Example,
    /// The 99th percentile.
    pub p99: Example,
    /// The greatest value.
    pub max: Example,
    /// A histogram with no gaps, from the least value to the greatest.
    pub bins: Vec<Bin>,
}

/// A value, and the least seed that has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// The metric's value.
    pub value: f64,
    /// The seed.
    #[serde(serialize_with = "text")]
    pub seed: u64,
}

/// A range of values, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bin {
    /// The least value.
    pub low: f64,
    /// The greatest value.
    pub high: f64,
    /// How many seeds are in it.
    pub count: u64,
}

impl Bin {
    /// Every bin of an axis. `count` is given a bin's least value.
    pub(super) fn along(axis: Axis, metric: &Metric, count: impl Fn(u64) -> u64) -> Vec<Bin> {
        let lows = (axis.low / axis.step..=axis.high / axis.step).map(|index| index * axis.step);
        lows.map(|low| Bin { low: metric.value_of(low), high: metric.value_of(low + axis.step - 1), count: count(low) })
            .collect()
    }
}

/// How two metrics vary together.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HeatMap {
    /// The name of the metric along the columns.
    pub x: String,
    /// The name of the metric along the rows.
    pub y: String,
    /// The bins of `x`, least first.
    pub columns: Vec<Bin>,
    /// The bins of `y`, least first.
    pub rows: Vec<Bin>,
    /// The cells that are not empty.
    pub cells: Vec<HeatCell>,
}

/// One cell of a [`HeatMap`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HeatCell {
    /// An index into the columns.
    pub column: usize,
    /// An index into the rows.
    pub row: usize,
    /// How many seeds are in it.
    pub count: u64,
    /// The least of them.
    #[serde(serialize_with = "text")]
    pub seed: u64,
}

impl HeatMap {
    pub(super) fn of(heat: &Histogram<2>, metrics: [&Metric; 2]) -> Self {
        let Histogram { axes, tallies, .. } = heat.coarsened(HEAT_BINS_SHOWN);
        let [columns, rows] = [0, 1].map(|side| {
            let mut totals = BTreeMap::new();
            tallies.iter().for_each(|(lows, tally)| *totals.entry(lows[side]).or_default() += tally.count);
            Bin::along(axes[side], metrics[side], |low| totals.get(&low).copied().unwrap_or(0))
        });
        let cells = tallies.iter().map(|(lows, tally)| {
            let [column, row] =
                [0, 1].map(|side| Axis { high: lows[side], ..axes[side] }.bins(axes[side].step) as usize - 1);
            HeatCell { column, row, count: tally.count, seed: tally.seed }
        });
        Self { x: metrics[0].name().into(), y: metrics[1].name().into(), columns, rows, cells: cells.collect() }
    }

    pub(super) fn typical(&self) -> Vec<u64> {
        let mut cells = self.cells.clone();
        cells.sort_by_key(|cell| (Reverse(cell.count), cell.seed));
        cells.iter().take(TYPICAL_SEEDS).map(|cell| cell.seed).collect()
    }
}

fn text<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}

fn texts<S: Serializer>(seeds: &[u64], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(seeds.iter().map(u64::to_string))
}
