//! `delvegen survey`

mod gallery;
mod page;
mod plots;
mod terminal;
mod wording;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use delvegen::survey::{Report, Survey};
use delvegen::{Generator, Metric};
use delvegen_formats::check_replaceable;
use serde::Serialize;

use crate::batch::{BatchArgs, Ended};
use crate::failure::{Failure, Result, invalid};
use crate::output::{self, Output};
use crate::recipe_args::{Loaded, RecipeArgs};
use crate::seeds::SeedRange;

/// Generate, verify and measure a range of seeds
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The seeds to try, which leaves out B
    #[arg(long, value_name = "A..B", default_value = "0..10000")]
    seeds: SeedRange,
    /// Print JSON in place of histograms
    #[arg(long)]
    json: bool,
    /// Write a report too: a page with plots and pictures (.html), or JSON (.json)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace even a JSON file that delvegen did not write
    #[arg(long, requires = "output")]
    force: bool,
    /// The two metrics of the heat map
    #[arg(long, value_name = "X,Y", value_parser = parse_pair)]
    heat_map: Option<(String, String)>,
    /// List this recipe's metrics, and stop
    #[arg(long, conflicts_with_all = ["json", "output"])]
    metrics: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

fn parse_pair(text: &str) -> std::result::Result<(String, String), &'static str> {
    let (x, y) = text.split_once(',').ok_or("write two metrics, as in rooms,walk")?;
    Ok((x.into(), y.into()))
}

/// A report, and what it is a report of.
#[derive(Serialize)]
struct Findings {
    generator: &'static str,
    recipe: String,
    /// The seeds that were really tried.
    range: String,
    interrupted: bool,
    #[serde(flatten)]
    report: Report,
}

impl Findings {
    fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is text") + "\n"
    }
}

pub fn run(args: &Args) -> Result {
    let Loaded { generator, files, .. } = args.recipe.load()?;
    if args.metrics {
        return output::print(terminal::metric_list(&Metric::of_recipe(generator.recipe())));
    }
    let path = args.output.as_deref();
    path.map_or(Ok(()), |path| check_replaceable(path, &[], &files, args.force))?;
    // Opened first, so that a faulty path does not cost a long survey.
    let file = path.map(|path| Ok::<_, Failure>((is_page(path)?, Output::to(Some(path))?))).transpose()?;
    let findings = survey(args, &generator)?;
    if let Some((is_page, mut file)) = file {
        file.write(if is_page { page::write(&findings, &generator) } else { findings.to_json() })?;
        file.finish()?;
    }
    let shown = if args.json { findings.to_json() } else { terminal::write(&findings, output::has_colour()) };
    match output::print(shown) {
        // The verdict stands even if nobody reads to the end.
        Ok(()) | Err(Failure::ClosedPipe) => {}
        Err(failure) => return Err(failure),
    }
    if findings.interrupted {
        output::note(format_args!("Stopped early: these are the results of seeds {}.", findings.range));
        return Err(Failure::Interrupted);
    }
    if findings.report.failed > 0 {
        output::note(wording::verdict(&findings.report));
        return Err(Failure::Reported(1));
    }
    Ok(())
}

fn is_page(path: &Path) -> Result<bool> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => Ok(true),
        Some("json") => Ok(false),
        _ => Err(invalid(format!("cannot tell what kind of report {} is", path.display()))
            .with_help("end its name with .html or .json")
            .into()),
    }
}

fn survey(args: &Args, generator: &Generator) -> Result<Findings> {
    let blank = match &args.heat_map {
        Some((x, y)) => {
            Survey::with_heat_map(generator.recipe(), x, y).map_err(|error| Failure::within("--heat-map", "", error))?
        }
        None => Survey::new(generator.recipe()),
    };
    let (mut survey, mut last) = (blank.clone(), None);
    let count = |seed, sample| {
        survey.add(sample);
        last = Some(seed);
        Ok(ControlFlow::Continue(()))
    };
    let ended = args.batch.run(args.seeds, |seed| blank.sample(generator, seed), count)?;
    Ok(Findings {
        generator: delvegen::VERSION,
        recipe: args.recipe.path().display().to_string(),
        range: SeedRange { last: last.ok_or(Failure::Interrupted)?, ..args.seeds }.to_string(),
        interrupted: ended == Ended::Interrupted,
        report: survey.report(),
    })
}
