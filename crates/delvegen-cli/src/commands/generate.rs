//! `delvegen generate`

use std::ops::ControlFlow;

use delvegen::{Error, ErrorKind};

use crate::batch::{BatchArgs, Ended};
use crate::collection::{Collection, Piece};
use crate::export_args::{ExportArgs, Target};
use crate::failure::{Failure, Result};
use crate::output;
use crate::recipe_args::{Loaded, RecipeArgs};
use crate::seeds::{self, SeedRange};

/// Make a dungeon, or one for each seed of a range
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// A 64-bit number or any text; left out, one is picked and printed
    #[arg(short, long, value_parser = seeds::parse, allow_negative_numbers = true, conflicts_with = "seeds")]
    seed: Option<u64>,
    /// A range of seeds, which leaves out B
    ///
    /// Text and jsonl come out in seed order, and png and svg as one contact sheet. With {seed} in the
    /// output's name, each dungeon gets a file of its own, in any format.
    #[arg(long, value_name = "A..B")]
    seeds: Option<SeedRange>,
    /// Skip the seeds that give no dungeon; the exit status is still 1
    #[arg(long, requires = "seeds")]
    keep_going: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    export: ExportArgs,
}

pub fn run(args: &Args) -> Result {
    let loaded = args.recipe.load()?;
    let mut target = args.export.target(loaded.files.clone())?;
    let Some(seeds) = args.seeds else {
        let seed = args.seed.or(loaded.saved_seed).unwrap_or_else(|| {
            let seed = seeds::random();
            output::note(format_args!("seed {seed}"));
            seed
        });
        return target.write(&loaded.generator.generate(seed).map_err(|error| loaded.blame(error))?);
    };
    if target.is_one_file_a_seed() {
        target.options = target.options.with_art(loaded.generator.recipe(), target.format)?.into_owned();
    }
    generate_range(args, &loaded, &target, seeds)
}

fn generate_range(args: &Args, loaded: &Loaded, target: &Target, seeds: SeedRange) -> Result {
    let mut collection = Collection::new(target, seeds.count())?;
    let mut skipped = 0;
    let work = |seed| loaded.generator.generate(seed).map(|dungeon| Piece::new(dungeon, target));
    let ended = args.batch.run(seeds, work, |seed, made| {
        match made {
            Ok(piece) => collection.add(piece?)?,
            Err(error) if args.keep_going => {
                output::note(format_args!("seed {seed}: {error}"));
                skipped += 1;
            }
            Err(error) => {
                output::note(format_args!("Stopped at seed {seed}. Add --keep-going to skip such seeds."));
                return Err(loaded.blame(error));
            }
        }
        Ok(ControlFlow::Continue(()))
    })?;
    if ended == Ended::Interrupted {
        return Err(Failure::Interrupted);
    }
    collection.finish()?;
    if skipped > 0 {
        return Err(
            Error::new(ErrorKind::NoFit, format!("{skipped} of {} seeds gave no dungeon", seeds.count())).into()
        );
    }
    Ok(())
}
