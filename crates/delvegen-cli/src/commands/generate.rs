//! `delvegen generate`

use std::ops::ControlFlow;

use delvegen::{Dungeon, ErrorKind};
use delvegen_formats::{Format, contact_sheet, export};

use crate::batch::{BatchArgs, Ended};
use crate::export_args::{ExportArgs, Target};
use crate::failure::{Failure, Result, invalid};
use crate::output::{self, Output};
use crate::recipe_args::{Loaded, RecipeArgs};
use crate::seeds::{self, SeedRange};

/// A sheet's dungeons are all in memory at once.
const SHEET_SEEDS: u64 = 400;
const SHEET_TILES: usize = 16 << 20;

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
    let target = args.export.target(args.recipe.path())?;
    let loaded = args.recipe.load()?;
    let Some(seeds) = args.seeds else {
        let seed = args.seed.or(loaded.saved_seed).unwrap_or_else(|| {
            let seed = seeds::random();
            output::note(format_args!("seed {seed}"));
            seed
        });
        return target.write(&loaded.generator.generate(seed).map_err(|error| loaded.blame(error))?);
    };
    let range = Range { args, loaded: &loaded, target: &target, seeds };
    let skipped = match target.format {
        _ if target.is_one_file_a_seed() => range.files()?,
        Format::Text | Format::Jsonl => range.stream()?,
        Format::Png | Format::Svg => range.sheet()?,
        format => {
            let help = format!("use --format jsonl, or a file for each seed: -o '{{seed}}.{}'", format.extension());
            return Err(invalid(format!("a {format} file holds only one dungeon")).with_help(help).into());
        }
    };
    if skipped > 0 {
        let message = format!("{skipped} of {} seeds gave no dungeon", seeds.count());
        return Err(delvegen::Error::new(ErrorKind::NoFit, message).into());
    }
    Ok(())
}

/// The ways to deliver a range. Each returns how many seeds it skipped.
struct Range<'a> {
    args: &'a Args,
    loaded: &'a Loaded,
    target: &'a Target,
    seeds: SeedRange,
}

impl Range<'_> {
    fn files(&self) -> Result<u64> {
        self.each(|dungeon| self.target.export(&dungeon), |seed, export| self.target.save(seed, &export?))
    }

    fn stream(&self) -> Result<u64> {
        let Target { format, options, .. } = self.target;
        let mut output = Output::to(self.target.path.as_deref())?;
        let skipped = self.each(
            |dungeon| export(&dungeon, *format, options),
            |seed, export| {
                if *format == Format::Text {
                    let gap = if seed == self.seeds.first { "" } else { "\n" };
                    output.write(format!("{gap}seed {seed}\n"))?;
                }
                output.write(export?.bytes)
            },
        )?;
        output.finish()?;
        Ok(skipped)
    }

    fn sheet(&self) -> Result<u64> {
        let too_large = |limit: String| {
            let help = format!("use fewer seeds, or a file for each: -o '{{seed}}.{}'", self.target.format.extension());
            Failure::from(invalid(format!("a contact sheet holds at most {limit}")).with_help(help))
        };
        if self.seeds.count() > SHEET_SEEDS {
            return Err(too_large(format!("{SHEET_SEEDS} dungeons")));
        }
        let (mut dungeons, mut tiles) = (Vec::new(), 0);
        let skipped = self.each(std::convert::identity, |_, dungeon: Dungeon| {
            tiles += dungeon.tiles().len();
            dungeons.push(dungeon);
            if tiles > SHEET_TILES { Err(too_large(format!("{SHEET_TILES} tiles"))) } else { Ok(()) }
        })?;
        if !dungeons.is_empty() {
            self.target.save(self.seeds.first, &contact_sheet(&dungeons, self.target.format, &self.target.options)?)?;
        }
        Ok(skipped)
    }

    /// Runs `prepare` on every core, and `deliver` in seed order.
    fn each<T: Send>(
        &self,
        prepare: impl Fn(Dungeon) -> T + Sync,
        mut deliver: impl FnMut(u64, T) -> Result,
    ) -> Result<u64> {
        let mut skipped = 0;
        let work = |seed| self.loaded.generator.generate(seed).map(&prepare);
        let ended = self.args.batch.run(self.seeds, work, |seed, made| {
            match made {
                Ok(made) => deliver(seed, made)?,
                Err(error) if self.args.keep_going => {
                    output::note(format_args!("seed {seed}: {error}"));
                    skipped += 1;
                }
                Err(error) => {
                    output::note(format_args!("Stopped at seed {seed}. Add --keep-going to skip such seeds."));
                    return Err(self.loaded.blame(error));
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        if ended == Ended::Interrupted { Err(Failure::Interrupted) } else { Ok(skipped) }
    }
}
