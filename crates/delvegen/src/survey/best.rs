//! The best few seeds by one metric.

use std::collections::BTreeSet;

use super::Example;
use crate::{Dungeon, Metric};

/// Which end of a metric is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The greatest values.
    Highest,
    /// The least values.
    Lowest,
}

/// How one dungeon did, ready for [`Best::add`]. Better scores sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    rank: u64,
    seed: u64,
    units: u64,
}

/// The best seeds so far. Of equals, the lesser seed wins.
#[derive(Clone, Debug)]
pub struct Best {
    metric: Metric,
    goal: Goal,
    count: usize,
    scores: BTreeSet<Score>,
}

impl Best {
    /// An empty list that keeps `count` seeds.
    pub fn new(metric: Metric, goal: Goal, count: usize) -> Self {
        Self { metric, goal, count, scores: BTreeSet::new() }
    }

    /// Measures a dungeon. Any thread may do this.
    pub fn score(&self, dungeon: &Dungeon) -> Score {
        let units = dungeon.metrics().units(&self.metric);
        Score { rank: if self.goal == Goal::Highest { !units } else { units }, seed: dungeon.seed(), units }
    }

    /// Keeps a score from this list, or from a copy of it, if it is among the best.
    pub fn add(&mut self, score: Score) {
        self.scores.insert(score);
        if self.scores.len() > self.count {
            self.scores.pop_last();
        }
    }

    /// Keeps the best of a copy too.
    pub fn merge(&mut self, other: &Best) {
        other.scores.iter().for_each(|&score| self.add(score));
    }

    /// The seeds with their values, the best first.
    pub fn ranked(&self) -> Vec<Example> {
        self.scores.iter().map(|score| Example { value: self.metric.value_of(score.units), seed: score.seed }).collect()
    }
}
