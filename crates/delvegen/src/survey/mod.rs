//! Testing a recipe on many seeds, and finding the seeds that you want.
//!
//! These pieces start no thread and hold constant memory. Feed them seeds in any order, or give
//! each thread a copy and merge the copies: the result is the same.
//!
//! ```
//! use delvegen::survey::{Conditions, Survey};
//!
//! let generator = delvegen::Generator::new(delvegen::Recipe::preset("bsp")?)?;
//! let mut survey = Survey::new(generator.recipe());
//! for seed in 0..100 {
//!     survey.add(survey.sample(&generator, seed));
//! }
//! assert_eq!(survey.report().failed, 0);
//!
//! let wanted = Conditions::parse(["rooms >= 12", "walk > 60"], generator.recipe())?;
//! let seed = (0..1000).find(|&seed| generator.generate(seed).is_ok_and(|dungeon| wanted.hold(&dungeon)));
//! assert!(seed.is_some());
//! # Ok::<(), delvegen::Error>(())
//! ```

mod best;
mod conditions;
mod distribution;
mod failures;
mod histogram;
mod report;

pub use self::best::{Best, Goal, Score};
pub use self::conditions::Conditions;
use self::distribution::Distribution;
use self::failures::{Failures, Fault};
use self::histogram::Histogram;
pub use self::report::{Bin, Cause, Example, HeatCell, HeatMap, Report, Summary};
use crate::{Error, ErrorKind, Generator, Metric, Recipe};

/// The most bins that are kept along each side of the heat map.
const HEAT_BINS: u64 = 300;

/// What the seeds of one recipe have given so far.
#[derive(Clone, Debug)]
pub struct Survey {
    metrics: Vec<Metric>,
    /// The indices of the heat map's two metrics.
    axes: [usize; 2],
    distributions: Vec<Distribution>,
    heat: Histogram<2>,
    failures: Failures,
    passed: u64,
}

/// What one seed gave, ready for [`Survey::add`].
#[derive(Clone, Debug)]
pub struct Sample {
    seed: u64,
    outcome: Result<Vec<u64>, Fault>,
}

impl Survey {
    /// An empty survey of every metric of [`Generator::recipe`], with a heat map of `walk` against `floor_share`.
    pub fn new(recipe: &Recipe) -> Self {
        Self::with_heat_map(recipe, "floor_share", "walk").expect("every recipe has these metrics")
    }

    /// An empty survey with a heat map of these two metrics.
    pub fn with_heat_map(recipe: &Recipe, x: &str, y: &str) -> Result<Self, Error> {
        let metrics = Metric::of_recipe(recipe);
        let index = |name| Metric::find(name, &metrics).map(|found| metrics.partition_point(|metric| metric < found));
        Ok(Self {
            axes: [index(x)?, index(y)?],
            distributions: vec![Distribution::new(); metrics.len()],
            heat: Histogram::new(HEAT_BINS),
            failures: Failures::default(),
            passed: 0,
            metrics,
        })
    }

    /// Generates, verifies and measures one seed. This is the slow half, and any thread may do it.
    pub fn sample(&self, generator: &Generator, seed: u64) -> Sample {
        let outcome = generator.generate(seed).map_err(Fault::Refused).and_then(|dungeon| {
            dungeon.verify().map_err(Fault::Broken)?;
            Ok(self.metrics.iter().map(|metric| dungeon.metrics().units(metric)).collect())
        });
        Sample { seed, outcome }
    }

    /// Counts a sample that this survey, or a copy of it, has taken.
    pub fn add(&mut self, Sample { seed, outcome }: Sample) {
        match outcome {
            Ok(values) => {
                self.passed += 1;
                self.heat.add(self.axes.map(|axis| values.get(axis).copied().unwrap_or(0)), seed);
                self.distributions.iter_mut().zip(values).for_each(|(all, value)| all.add(value, seed));
            }
            Err(fault) => self.failures.add(&fault, seed),
        }
    }

    /// Counts all that another survey of the same recipe and heat map has counted.
    pub fn merge(&mut self, other: &Survey) -> Result<(), Error> {
        if (&self.metrics, self.axes) != (&other.metrics, other.axes) {
            return Err(Error::new(ErrorKind::Invalid, "these surveys measure different things"));
        }
        self.passed += other.passed;
        self.heat.merge(&other.heat);
        self.failures.merge(&other.failures);
        self.distributions.iter_mut().zip(&other.distributions).for_each(|(mine, theirs)| mine.merge(theirs));
        Ok(())
    }

    /// The findings so far.
    pub fn report(&self) -> Report {
        let causes = self.failures.causes();
        let failed: u64 = causes.iter().map(|cause| cause.count).sum();
        let summaries = self.distributions.iter().zip(&self.metrics).filter_map(|(all, metric)| all.summary(metric));
        let heat_map = HeatMap::of(&self.heat, self.axes.map(|axis| &self.metrics[axis]));
        let typical = heat_map.typical();
        Report {
            seeds: self.passed + failed,
            passed: self.passed,
            failed,
            causes,
            metrics: summaries.collect(),
            heat_map,
            typical,
        }
    }
}
