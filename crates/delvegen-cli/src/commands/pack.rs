//! `delvegen pack`

use std::path::PathBuf;

use delvegen_formats::{check_replaceable, destination};

use crate::failure::{Result, invalid};
use crate::output;
use crate::recipe_args::RecipeArgs;

/// Write a recipe with its rooms, art and graph inside, so that it needs no other file
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The file to write: TOML if it ends in .toml, and otherwise JSON [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

pub fn run(args: &Args) -> Result {
    let loaded = args.recipe.load()?;
    let (recipe, path) = (loaded.generator.given_recipe(), output::file(args.output.as_deref()));
    let is_toml = path.and_then(|path| path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    let text = if is_toml { recipe.to_toml() } else { format!("{}\n", serde_json::json!(recipe)) };
    if let Some(path) = path {
        check_replaceable(path, text.as_bytes(), &loaded.files, true)?;
        if destination(path).is_file() && !args.force {
            let error = invalid(format!("{} already exists", path.display()));
            return Err(error.with_help("choose another name, or add --force to replace it").into());
        }
    }
    output::write(path, text)
}
