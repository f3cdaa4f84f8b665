//! The `delvegen` command.

mod batch;
mod collection;
mod commands;
mod export_args;
mod failure;
mod input;
mod interrupt;
mod output;
mod recipe_args;
mod saved;
mod seeds;
mod warnings;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands::{completions, convert, generate, init, pack, presets, rooms, schema, search, survey, verify};

const EXAMPLES: &str = "\
Examples:
  delvegen generate                                 print a dungeon
  delvegen generate grid --seed 42 -o floor.png     draw one from a preset
  delvegen init scatter -o crypt.toml               start a recipe of your own
  delvegen generate crypt.toml --seeds 0..16 -o sheet.png

Exit status: 0 when done, 1 when no dungeon fits or a check fails, 2 for bad input.";

/// Generates dungeons for games: one recipe and one seed give one level that can always be won.
#[derive(Parser)]
#[command(name = "delvegen", bin_name = "delvegen", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Args),
    Verify(verify::Args),
    Convert(convert::Args),
    Survey(survey::Args),
    Search(search::Args),
    Rooms(rooms::Args),
    Pack(pack::Args),
    Init(init::Args),
    /// List the built-in recipes
    Presets,
    /// Print the JSON Schema of a recipe
    Schema,
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    interrupt::install();
    let outcome = match cli.command {
        Command::Generate(args) => generate::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Survey(args) => survey::run(&args),
        Command::Search(args) => search::run(&args),
        Command::Rooms(args) => rooms::run(&args),
        Command::Pack(args) => pack::run(&args),
        Command::Init(args) => init::run(&args),
        Command::Presets => presets::run(),
        Command::Schema => schema::run(),
        Command::Completions(args) => completions::run(&args),
    };
    outcome.map_or_else(|failure| ExitCode::from(failure.report()), |()| ExitCode::SUCCESS)
}
