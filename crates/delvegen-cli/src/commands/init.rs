//! `delvegen init`

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;

use delvegen::recipe::Preset;
use delvegen_formats::destination;

use crate::failure::{Result, invalid};
use crate::output;
use crate::recipe_args::DEFAULT_PRESET;

/// Print or save a commented recipe to edit
#[derive(clap::Args)]
pub struct Args {
    /// The preset to start from; `delvegen presets` lists them
    #[arg(default_value = DEFAULT_PRESET)]
    preset: String,
    /// Save the recipe in this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

pub fn run(args: &Args) -> Result {
    let preset = Preset::named(&args.preset)?;
    let Some(path) = output::file(args.output.as_deref()) else {
        output::print(preset.toml)?;
        if stdout().is_terminal() {
            output::note(format_args!("\nTo save this: delvegen init {} -o dungeon.toml", preset.name));
        }
        return Ok(());
    };
    if destination(path).exists() && !args.force {
        let error = invalid(format!("{} already exists", path.display()));
        return Err(error.with_help("choose another name, or add --force to replace it").into());
    }
    output::write(Some(path), preset.toml)?;
    output::note(format_args!("Wrote {0}. Try: delvegen generate {0}", path.display()));
    Ok(())
}
