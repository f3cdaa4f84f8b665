//! `delvegen verify`

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use delvegen::ErrorKind;
use rayon::prelude::*;

use crate::failure::{Failure, Result, invalid, printable};
use crate::output;
use crate::saved::SavedFile;

/// Check saved dungeons against every guarantee
#[derive(clap::Args)]
pub struct Args {
    /// JSON or JSON Lines files; left out, or -, it is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result {
    if args.files.is_empty() && stdin().is_terminal() {
        return Err(invalid("there is nothing to verify").with_help("name a saved dungeon's file").into());
    }
    let piped = args.files.is_empty().then_some(Path::new("-"));
    let paths = args.files.iter().map(PathBuf::as_path).chain(piped);
    match paths.map(|path| check(path).map_or_else(Failure::report, |()| 0)).max() {
        Some(status @ 1..) => Err(Failure::Reported(status)),
        _ => Ok(()),
    }
}

fn check(path: &Path) -> Result {
    let mut file = SavedFile::open(path)?;
    let (mut count, mut failed) = (0, 0);
    while let round @ [_, ..] = &file.next_round()?[..] {
        let verdicts = round.par_iter().map(|saved| saved.load().map(|dungeon| (dungeon.seed(), dungeon.verify())));
        for (saved, verdict) in round.iter().zip(verdicts.collect::<Vec<_>>()) {
            count += 1;
            let fault = match verdict {
                Ok((_, Ok(()))) => continue,
                Ok((seed, Err(violation))) => format!("seed {seed}: {violation}"),
                Err(error) if error.kind() == ErrorKind::Broken => error.to_string(),
                Err(error) => return Err(saved.blame(file.name(), error)),
            };
            failed += 1;
            say(&format!("{}: {fault}", saved.place(file.name())))?;
        }
    }
    match (failed, count) {
        (0, 1) => say(&format!("{}: ok", file.name()))?,
        (0, _) => say(&format!("{}: ok, {count} dungeons", file.name()))?,
        (_, 1) => {}
        _ => say(&format!("{}: {failed} of {count} dungeons failed", file.name()))?,
    }
    if failed == 0 { Ok(()) } else { Err(Failure::Reported(1)) }
}

/// The exit status is the verdict, so the check goes on when nobody reads the lines.
fn say(line: &str) -> Result {
    match output::print(printable(line) + "\n") {
        Err(Failure::ClosedPipe) => Ok(()),
        outcome => outcome,
    }
}
