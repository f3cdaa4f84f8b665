//! The arguments that say where a dungeon goes, in which format, and how it looks.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::ColorChoice;
use clap::builder::{PossibleValue, TypedValueParser};
use delvegen::{Dungeon, Error};
use delvegen_formats::{Export, Format, Options, Style, Tileset, check_replaceable, companion_to_save, export};

use crate::failure::{Failure, Result, invalid};
use crate::output::{self, Output};
use crate::warnings::Warnings;

const SEED_MARK: &str = "{seed}";

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ExportArgs {
    /// Write to this file; {seed} in its name stands for the seed
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace even an edited map, a file that delvegen did not write, or an image that another map uses
    #[arg(long, requires = "output")]
    force: bool,
    /// The format; left out, it follows the file's extension, or is text
    #[arg(short, long, value_parser = Named(Format::ALL, Format::name))]
    format: Option<Format>,
    /// How a picture looks
    #[arg(long, value_parser = Named(Style::ALL, Style::name))]
    style: Option<Style>,
    /// Your own tiles for PNG, Tiled, LDtk and Universal VTT: a .toml, .tsx, .tsj, .tmx or .png file
    #[arg(long, value_name = "FILE")]
    tileset: Option<PathBuf>,
    /// A handout for players: only walls, ordinary doors, stairs, terrain and scenery
    #[arg(long)]
    players: bool,
    /// Pixels a tile
    #[arg(long, value_name = "PIXELS")]
    scale: Option<u32>,
    /// Leave the grid off an ink map's floor
    #[arg(long)]
    no_grid: bool,
    /// Leave room numbers and labels off an ink map or text
    #[arg(long)]
    no_numbers: bool,
    /// Leave out the legend
    #[arg(long)]
    no_legend: bool,
    /// When text is coloured; auto is on a terminal only
    #[arg(long, visible_alias = "color", value_name = "WHEN", default_value = "auto", ignore_case = true)]
    colour: ColorChoice,
}

/// Where dungeons go, and as what.
pub struct Target {
    /// None for standard output.
    pub path: Option<PathBuf>,
    pub format: Format,
    pub options: Options,
    /// The files that the command has read.
    sources: Vec<PathBuf>,
    force: bool,
}

impl ExportArgs {
    /// Refuses what cannot work before any dungeon is made. `sources` are the files that have been read.
    pub fn target(&self, mut sources: Vec<PathBuf>) -> Result<Target> {
        let path = output::file(self.output.as_deref());
        let format = match (self.format, path) {
            (Some(format), _) => format,
            (None, Some(path)) => Format::from_path(path).map_err(|error| {
                let help = format!("{}, or add --format", error.help().unwrap_or_default());
                error.with_help(help)
            })?,
            (None, None) => Format::Text,
        };
        if path.is_none() && format.is_binary() && io::stdout().is_terminal() {
            let help = format!("save it with -o dungeon.{}", format.extension());
            return Err(invalid(format!("a terminal cannot show {format}")).with_help(help).into());
        }
        let options = Options {
            style: self.style,
            tileset: self.tileset.as_deref().map(open_tileset).transpose()?,
            players: self.players,
            scale: self.scale,
            grid: !self.no_grid,
            numbers: !self.no_numbers,
            legend: !self.no_legend,
            colour: match self.colour {
                ColorChoice::Auto => path.is_none() && output::has_colour(),
                choice => choice == ColorChoice::Always,
            },
            ..Options::default()
        };
        sources.extend(options.tileset.iter().flat_map(Tileset::sources).cloned());
        let target = Target { path: path.map(Path::to_owned), format, options, sources, force: self.force };
        path.map_or(Ok(()), |path| check_replaceable(path, &[], &target.sources, target.force))?;
        if self.players && target.is_one_file_a_seed() {
            output::note("warning: the files' names hold their seeds, from which players can make the whole levels");
        }
        Ok(target)
    }
}

fn open_tileset(path: &Path) -> Result<Tileset> {
    Tileset::load(path).map_err(|error| Failure::within(&path.display().to_string(), "", error))
}

impl Target {
    pub fn is_one_file_a_seed(&self) -> bool {
        self.pattern().is_some()
    }

    fn pattern(&self) -> Option<&str> {
        self.path.as_deref()?.to_str().filter(|path| path.contains(SEED_MARK))
    }

    fn path_for(&self, seed: u64) -> Option<PathBuf> {
        let named = self.pattern().map(|pattern| pattern.replace(SEED_MARK, &seed.to_string()).into());
        named.or_else(|| self.path.clone())
    }

    pub fn write(&self, dungeon: &Dungeon) -> Result {
        let (export, mut warnings) = (self.export(dungeon)?, Warnings::default());
        self.save(dungeon.seed(), &export)?;
        warnings.add(&export.warnings);
        warnings.show();
        Ok(())
    }

    pub fn export(&self, dungeon: &Dungeon) -> std::result::Result<Export, Error> {
        let mut options = self.options.clone();
        if let Some(stem) = self.path_for(dungeon.seed()).as_deref().and_then(Path::file_stem) {
            options.name = stem.to_string_lossy().into_owned();
        }
        export(dungeon, self.format, &options)
    }

    /// Writes the file and its companions. None is replaced until all have been written.
    pub fn save(&self, seed: u64, export: &Export) -> Result {
        let Some(path) = self.path_for(seed) else {
            for companion in &export.companions {
                output::note(format_args!("This refers to {}, which only -o FILE writes.", companion.name));
            }
            return output::print(&export.bytes);
        };
        check_replaceable(&path, &export.bytes, &self.sources, self.force)?;
        let mut companions = Vec::new();
        for file in &export.companions {
            let bytes = companion_to_save(&path, &file.name, &file.bytes, &self.sources, self.force)?;
            companions.extend(bytes.map(|bytes| (path.with_file_name(&file.name), bytes)));
        }
        let companions = companions.iter().map(|(path, bytes)| (path.clone(), bytes));
        let draft = |(path, bytes): (PathBuf, &Vec<u8>)| {
            let mut output = Output::to(Some(&path))?;
            output.write(bytes).and_then(|()| output.flush()).map(|()| output)
        };
        let drafts: Vec<Output> =
            companions.chain([(path.clone(), &export.bytes)]).map(draft).collect::<Result<_>>()?;
        drafts.into_iter().try_for_each(Output::finish)
    }
}

/// Parses as the library does, other spellings included, and gives the names to `--help` and completions.
#[derive(Clone)]
struct Named<T: 'static>(&'static [T], fn(T) -> &'static str);

impl<T: Copy + Send + Sync + std::str::FromStr<Err = Error>> TypedValueParser for Named<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> std::result::Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&value| PossibleValue::new(self.1(value)))))
    }
}
