//! `delvegen convert`

use std::collections::BTreeSet;
use std::path::PathBuf;

use rayon::prelude::*;

use crate::collection::{Collection, Piece};
use crate::export_args::ExportArgs;
use crate::failure::{Result, invalid};
use crate::input;
use crate::saved::{Saved, SavedFile};

/// Turn a saved dungeon into another format
#[derive(clap::Args)]
pub struct Args {
    /// A JSON or JSON Lines file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    export: ExportArgs,
}

pub fn run(args: &Args) -> Result {
    let target = args.export.target(vec![input::source(&args.file)])?;
    let mut file = SavedFile::open(&args.file)?;
    let name = file.name().to_owned();
    let load = |saved: &Saved| saved.load().map_err(|error| saved.blame(&name, error));
    let mut round = file.next_round()?;
    if let [only] = &round[..] {
        return target.write(&load(only)?);
    }
    let mut collection = Collection::new(&target, round.len() as u64)?;
    let mut seeds_with_files = BTreeSet::new();
    while !round.is_empty() {
        // An export can be far larger than its dungeon, so only a few are held at once.
        for few in round.chunks(4 * rayon::current_num_threads()) {
            let prepare = |saved| load(saved).and_then(|dungeon| Ok((dungeon.seed(), Piece::new(dungeon, &target)?)));
            for prepared in few.par_iter().map(prepare).collect::<Vec<_>>() {
                let (seed, piece) = prepared?;
                if target.is_one_file_a_seed() && !seeds_with_files.insert(seed) {
                    let error = invalid(format!(
                        "two dungeons of {name} have the seed {seed}, so one file would replace the other"
                    ));
                    return Err(error.with_help("convert them one at a time").into());
                }
                collection.add(piece)?;
            }
        }
        round = file.next_round()?;
    }
    collection.finish()
}
