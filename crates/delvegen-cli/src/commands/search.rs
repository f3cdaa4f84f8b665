//! `delvegen search`

use std::ops::ControlFlow;

use delvegen::survey::{Best, Conditions, Goal};
use delvegen::{Dungeon, Error, ErrorKind, Metric};
use indicatif::HumanCount;

use crate::batch::{BatchArgs, Ended};
use crate::failure::{Failure, Result};
use crate::output::{self, Output};
use crate::recipe_args::{Loaded, RecipeArgs};
use crate::seeds::SeedRange;

const USUAL_LIMIT: u64 = 10;
const USUAL_SEEDS: SeedRange = SeedRange { first: 0, last: 999_999 };
/// Ranking cannot stop early, so it tries fewer.
const USUAL_SEEDS_TO_RANK: SeedRange = SeedRange { first: 0, last: 99_999 };

/// Find the seeds that meet conditions, or the best by one metric
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("wish").required(true).multiple(true))]
pub struct Args {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// A condition that must hold, as in 'rooms >= 14' or '100 <= walk <= 150'; `survey --metrics` lists the metrics
    #[arg(short = 'w', long = "where", value_name = "CONDITION", group = "wish")]
    conditions: Vec<String>,
    /// Give the seeds with the most of this metric, the best first
    #[arg(long, value_name = "METRIC", group = "wish", conflicts_with = "lowest")]
    highest: Option<String>,
    /// Give the seeds with the least of this metric, the best first
    #[arg(long, value_name = "METRIC", group = "wish")]
    lowest: Option<String>,
    /// The seeds to try, which leaves out B; left out, the first million, or 100,000 with --highest or --lowest
    #[arg(long, value_name = "A..B")]
    seeds: Option<SeedRange>,
    /// The most seeds to give; left out, every match in --seeds, and otherwise 10
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Add a metric's value to each line, after a tab
    #[arg(long, value_name = "METRIC", value_delimiter = ',')]
    show: Vec<String>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args) -> Result {
    let loaded = args.recipe.load()?;
    let recipe = loaded.generator.recipe();
    let metric = |flag, name: &str| Metric::named(name, recipe).map_err(|error| Failure::within(flag, "", error));
    let ranking = match (&args.highest, &args.lowest) {
        (Some(name), _) => Some((metric("--highest", name)?, Goal::Highest)),
        (None, Some(name)) => Some((metric("--lowest", name)?, Goal::Lowest)),
        (None, None) => None,
    };
    let search = Search {
        batch: &args.batch,
        loaded: &loaded,
        seeds: args.seeds.unwrap_or(if ranking.is_some() { USUAL_SEEDS_TO_RANK } else { USUAL_SEEDS }),
        conditions: Conditions::parse(&args.conditions, recipe).map_err(faulty_condition)?,
        shown: args.show.iter().map(|name| metric("--show", name)).collect::<Result<_>>()?,
    };
    let mut output = Output::to(None)?;
    let tally = if let Some((metric, goal)) = ranking {
        let blank = Best::new(metric, goal, usize::try_from(args.limit.unwrap_or(USUAL_LIMIT)).unwrap_or(usize::MAX));
        let mut best = blank.clone();
        let keep = |score| {
            best.add(score);
            Ok(())
        };
        let tally = search.each(u64::MAX, |dungeon| blank.score(dungeon), keep)?;
        for found in best.ranked() {
            output.write(search.line(&loaded.generator.generate(found.seed)?))?;
        }
        tally
    } else {
        let limit = args.limit.unwrap_or(if args.seeds.is_some() { u64::MAX } else { USUAL_LIMIT });
        // Matches may be minutes apart, so each goes out at once.
        search.each(limit, |dungeon| search.line(dungeon), |line| output.write(line).and_then(|()| output.flush()))?
    };
    output.finish()?;
    search.conclude(tally)
}

struct Search<'a> {
    batch: &'a BatchArgs,
    loaded: &'a Loaded,
    seeds: SeedRange,
    conditions: Conditions,
    shown: Vec<Metric>,
}

#[derive(Default)]
struct Tally {
    tried: u64,
    matched: u64,
    refused: u64,
    first_refusal: Option<(u64, Error)>,
    is_interrupted: bool,
}

impl Search<'_> {
    fn line(&self, dungeon: &Dungeon) -> String {
        let values = self.shown.iter().map(|metric| format!("\t{}", dungeon.metrics().value(metric)));
        format!("{}{}\n", dungeon.seed(), values.collect::<String>())
    }

    /// For up to `limit` matches, runs `prepare` on every core, and `deliver` in seed order.
    fn each<T: Send>(
        &self,
        limit: u64,
        prepare: impl Fn(&Dungeon) -> T + Sync,
        mut deliver: impl FnMut(T) -> Result,
    ) -> Result<Tally> {
        let mut tally = Tally::default();
        let judge = |dungeon: Dungeon| self.conditions.hold(&dungeon).then(|| prepare(&dungeon));
        let work = |seed| self.loaded.generator.generate(seed).map(judge);
        let ended = self.batch.run(self.seeds, work, |seed, made| {
            tally.tried += 1;
            match made {
                Ok(Some(made)) => {
                    tally.matched += 1;
                    deliver(made)?;
                }
                Ok(None) => {}
                Err(error) => {
                    tally.refused += 1;
                    tally.first_refusal.get_or_insert((seed, error));
                }
            }
            Ok(if tally.matched < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        Ok(Tally { is_interrupted: ended == Ended::Interrupted, ..tally })
    }

    fn conclude(&self, tally: Tally) -> Result {
        let (tried, matched) = (HumanCount(tally.tried), HumanCount(tally.matched));
        if let Some((seed, error)) = &tally.first_refusal {
            output::note(format_args!("{} seeds gave no dungeon, such as {seed}: {error}", HumanCount(tally.refused)));
        }
        if tally.is_interrupted {
            let rest = SeedRange { first: self.seeds.first.saturating_add(tally.tried), ..self.seeds };
            output::note(format_args!("Stopped: {matched} of {tried} seeds matched. To go on, use --seeds {rest}"));
            return Err(Failure::Interrupted);
        }
        if tally.matched == 0 {
            let error = Error::new(ErrorKind::NoFit, format!("no seed in {} matches", self.seeds));
            return Err(error.with_help("`delvegen survey` shows the values that this recipe gives").into());
        }
        if tally.matched < tally.tried {
            output::note(format_args!("{matched} of {tried} seeds matched"));
        }
        Ok(())
    }
}

/// A shell takes an unquoted `>` for a redirection, which leaves a condition with no sign.
fn faulty_condition(error: delvegen::Error) -> Failure {
    let help = error.help().filter(|_| error.reason().ends_with("compares nothing"));
    let error = match help.map(|help| format!("{help}. Put it in quotes")) {
        Some(help) => error.with_help(help),
        None => error,
    };
    Failure::within("--where", "", error)
}
