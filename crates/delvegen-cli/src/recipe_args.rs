//! The arguments that choose a recipe: a file or a preset, and changes to it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use delvegen::recipe::Override;
use delvegen::{Dungeon, Error, Generator, Recipe, Warning};
use delvegen_formats::{FileKind, Inlined, RecipeSource, inline_prefab_files, parse_recipe_file};

use crate::failure::{Failure, Result, invalid};
use crate::{input, output, saved, warnings};

pub const DEFAULT_PRESET: &str = "bsp";
const MOST_WARNINGS_PER_KEY: usize = 3;

#[derive(clap::Args)]
pub struct RecipeArgs {
    /// A recipe file, a graph in a .dot or .gv file, a preset's name, a saved dungeon, a recipe's text, or - for standard input [default: bsp, or the recipe of the dungeon in --below]
    recipe: Option<PathBuf>,
    /// Change a key of the recipe, as in corridors.loops=0.3 or 'rooms.count=[8, 12]'
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<Override>,
    /// Give a key its default again, or drop an item such as 'spawn[0]'; done before any --set
    #[arg(long, value_name = "KEY")]
    unset: Vec<String>,
    /// Make the floor under a saved dungeon: one level deeper, starting at its exit, with its seed
    #[arg(long, value_name = "FILE")]
    below: Option<PathBuf>,
}

/// A recipe that is ready to generate.
pub struct Loaded {
    pub generator: Generator,
    /// The seed of a saved dungeon that stood in for the recipe, or that lies above.
    pub saved_seed: Option<u64>,
    /// Every file that was read, so that none is written over.
    pub files: Vec<PathBuf>,
    source: Source,
}

/// Where a recipe came from, so that errors can quote it.
#[derive(Default)]
pub struct Source {
    name: String,
    /// Empty for a saved dungeon, whose recipe nobody typed.
    text: String,
    /// None for a preset, or a recipe that is its own argument.
    path: Option<PathBuf>,
    changed_keys: Vec<String>,
    /// For each prefab, the index of its table in the text, since one table may name many rooms.
    tables: Vec<usize>,
}

impl RecipeArgs {
    /// The argument as it was given.
    pub fn path(&self) -> &Path {
        self.recipe.as_deref().or(self.below.as_deref()).unwrap_or(DEFAULT_PRESET.as_ref())
    }

    /// The arguments that choose this recipe, and change nothing.
    pub fn of(recipe: PathBuf) -> Self {
        Self { recipe: Some(recipe), set: Vec::new(), unset: Vec::new(), below: None }
    }

    /// Reads the recipe and all that it names, and shows its warnings.
    pub fn load(&self) -> Result<Loaded> {
        let (mut source, mut recipe, saved_seed) = self.parse()?;
        let Inlined { mut files, warnings, tables } =
            inline_prefab_files(&mut recipe, &source.folder()).map_err(|error| source.blame(error))?;
        source.tables = tables;
        source.warn(&warnings);
        files.extend(source.path.iter().chain(&self.below).map(|path| input::source(path)));
        let generator = Generator::new(recipe).map_err(|error| source.blame(error))?;
        source.warn(generator.warnings());
        Ok(Loaded { generator, saved_seed, files, source })
    }

    /// The recipe with the flags' changes and its files still unread, and the seed of any saved dungeon.
    pub fn parse(&self) -> Result<(Source, Recipe, Option<u64>)> {
        let above = self.below.as_deref().map(saved::load_one).transpose()?;
        let (mut source, (mut recipe, mut saved_seed)) = match (&self.recipe, &above) {
            (None, Some(above)) => (Source::file(self.path(), String::new()), (above.given_recipe().clone(), None)),
            _ => {
                let mut source = self.read()?;
                let parsed = source.recipe()?;
                (source, parsed)
            }
        };
        source.changed_keys = self.set.iter().map(|change| change.key().to_owned()).chain(self.unset.clone()).collect();
        if let Some(above) = above {
            (recipe.level, recipe.start) = (above.recipe().level + 1, Some(above.exit()));
            saved_seed = Some(above.seed());
            source.changed_keys.extend(["level".into(), "start".into()]);
        }
        self.change(&mut recipe)?;
        Ok((source, recipe, saved_seed))
    }

    fn read(&self) -> Result<Source> {
        let path = self.path();
        let source = |name, text| Source { name, text, ..Source::default() };
        // A folder of output may well be named after its preset.
        if output::file(Some(path)).is_some() && (path.is_dir() || !path.exists()) {
            let argument = path.to_string_lossy();
            let unknown = |error: Error| {
                invalid(format!("there is no file or preset named {path:?}"))
                    .with_help(error.help().unwrap_or_default())
            };
            match RecipeSource::of(&argument).map_err(unknown)? {
                RecipeSource::Preset(preset) => {
                    return Ok(source(format!("preset {}", preset.name), preset.toml.into()));
                }
                RecipeSource::Text => return Ok(source("the recipe".into(), argument.into())),
                RecipeSource::File => {}
            }
        }
        let source = Source::file(path, input::read_text(path)?);
        if source.text.trim().is_empty() {
            output::note(format_args!("{} is empty, so every key has its default.", source.name));
        }
        Ok(source)
    }

    fn change(&self, recipe: &mut Recipe) -> Result {
        for key in &self.unset {
            recipe.unset(key).map_err(|error| Failure::within("--unset", "", error))?;
        }
        recipe.set_all(self.set.clone()).map_err(|error| Failure::within("--set", "", error))
    }
}

impl Loaded {
    /// Shows an error of the generator at the recipe's line.
    pub fn blame(&self, error: Error) -> Failure {
        self.source.blame(error)
    }
}

impl Source {
    fn file(path: &Path, text: String) -> Self {
        Self { name: input::name(path), text, path: Some(path.into()), ..Self::default() }
    }

    /// What the recipe's paths start from.
    pub fn folder(&self) -> PathBuf {
        self.path.as_ref().map(|path| path.with_file_name("")).unwrap_or_default()
    }

    fn recipe(&mut self) -> Result<(Recipe, Option<u64>)> {
        let Ok(FileKind::Dungeon { release }) = FileKind::of(&self.text) else {
            let path = self.path.as_deref().unwrap_or("".as_ref());
            return Ok((parse_recipe_file(path, &self.text).map_err(|error| self.blame(error))?, None));
        };
        let text = std::mem::take(&mut self.text);
        let dungeon = Dungeon::from_json(&text).map_err(|error| Failure::within(&self.name, &text, error))?;
        if release != delvegen::VERSION {
            let name = &self.name;
            output::note(format_args!("{name} is from release {release}, so its seed may give another dungeon now."));
        }
        Ok((dungeon.given_recipe().clone(), Some(dungeon.seed())))
    }

    pub fn blame(&self, error: Error) -> Failure {
        let keys = self.written_keys(error.keys());
        let error = if keys == error.keys() {
            error
        } else {
            error.help().into_iter().fold(Error::new(error.kind(), error.reason()).with_keys(keys), Error::with_help)
        };
        let error = if self.is_changed(error.keys()) { error } else { error.locate(&self.text) };
        Failure::within(&self.name, &self.text, error)
    }

    /// Shows only the first few about one `[[prefab]]` table, which may stand for hundreds of rooms.
    pub fn warn(&self, all: &[Warning]) {
        let mut counts: BTreeMap<Vec<String>, usize> = BTreeMap::new();
        for warning in all {
            let warning = warnings::with_keys(warning, &self.written_keys(warning.keys()));
            if warning.keys().first().is_some_and(|key| key.starts_with("prefab[")) {
                let count = counts.entry(warning.keys().into()).or_default();
                *count += 1;
                if *count > MOST_WARNINGS_PER_KEY {
                    continue;
                }
            }
            let warning = if self.is_changed(warning.keys()) { warning } else { warning.locate(&self.text) };
            warnings::show_within(&self.name, &warning);
        }
        for (keys, count) in counts.into_iter().filter(|(_, count)| *count > MOST_WARNINGS_PER_KEY) {
            let rest = Warning::new(format!("and {} more like these", count - MOST_WARNINGS_PER_KEY));
            warnings::show_within(&self.name, &rest.with_keys(keys));
        }
    }

    /// These keys as the text has them.
    fn written_keys(&self, keys: &[String]) -> Vec<String> {
        let written = |key: &str| {
            let (index, rest) = key.strip_prefix("prefab[")?.split_once(']')?;
            Some(format!("prefab[{}]{rest}", self.tables.get(index.parse::<usize>().ok()?)?))
        };
        keys.iter().map(|key| written(key).unwrap_or_else(|| key.clone())).collect()
    }

    /// Whether a flag has changed one of these keys, so that the text no longer says what it is.
    fn is_changed(&self, keys: &[String]) -> bool {
        let changed = || self.changed_keys.iter().map(|changed| changed.to_lowercase());
        keys.iter().any(|key| changed().any(|changed| key.to_lowercase().starts_with(&changed)))
    }
}
