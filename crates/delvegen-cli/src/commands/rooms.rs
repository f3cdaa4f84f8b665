//! `delvegen rooms`

use std::fmt::Write;
use std::path::{Path, PathBuf};

use delvegen::recipe::{LegendEntry, Override, Prefab};
use delvegen::{Point, Recipe};
use delvegen_formats::{Contents, Room, Rooms, check_replaceable, read_rooms};

use crate::failure::{Failure, Result, invalid, printable};
use crate::recipe_args::{RecipeArgs, Source};
use crate::{input, output, warnings};

/// Show how each hand-made room is read, and list every one that is refused
#[derive(clap::Args)]
pub struct Args {
    /// A recipe, or rooms: Tiled, LDtk or text files, folders or patterns
    #[arg(required = true, value_name = "RECIPE_OR_FILES")]
    paths: Vec<PathBuf>,
    /// Try a key of the `read` table on every file, as in floor=22 or wall=rest
    #[arg(long, value_name = "KEY=VALUE")]
    read: Vec<String>,
    /// Draw the rooms over their art in this PNG, in place of printing their maps
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Pixels a tile in the picture
    #[arg(long, value_name = "PIXELS", requires = "output")]
    scale: Option<u32>,
    /// Show only the rooms that are refused
    #[arg(long)]
    refused: bool,
    /// List the layers, tile ids, IntGrid values and objects that the rooms have
    #[arg(long)]
    contents: bool,
    /// Replace the picture even if it may hold someone's work
    #[arg(long, requires = "output")]
    force: bool,
}

pub fn run(args: &Args) -> Result {
    let mut read = args.read_rooms()?;
    let (all, refused) = (read.rooms.len(), read.rooms.iter().filter(|room| room.fault.is_some()).count());
    read.rooms.retain(|room| room.fault.is_some() || !args.refused);

    let mut report = String::new();
    if let Some(path) = &args.output {
        draw(args, path, &read)?;
    }
    read.rooms.iter().for_each(|room| describe(room, args.output.is_none(), &mut report));
    let is_unread = |room: &Room| room.contents.is_some() && room.inspection.is_none();
    if args.contents || read.rooms.iter().any(is_unread) {
        let mut contents = Contents::default();
        read.rooms.iter().flat_map(|room| &room.contents).for_each(|more| contents.add(more));
        let _ = writeln!(report, "The rooms are drawn with these, bottom layer first:\n{contents}");
    }
    list_refusals(&read.rooms, &mut report);
    let _ = writeln!(report, "{all} {}, {refused} refused", if all == 1 { "room" } else { "rooms" });
    output::print(printable(&report))?;
    if refused == 0 { Ok(()) } else { Err(Failure::Reported(1)) }
}

impl Args {
    fn read_rooms(&self) -> Result<Rooms> {
        let (source, mut recipe) = self.recipe()?;
        for index in 0..recipe.prefab.len() {
            let changes = self.read.iter().filter(|_| recipe.prefab[index].file.is_some());
            let changes: std::result::Result<Vec<Override>, _> =
                changes.map(|change| format!("prefab[{index}].read.{change}").parse()).collect();
            let changes = changes.map_err(|error| Failure::within("--read", "", error))?;
            if !changes.is_empty() {
                recipe.set_all(changes).map_err(|error| Failure::within("--read", "", error))?;
            }
        }
        let folder = source.as_ref().map(Source::folder).unwrap_or_default();
        let mut read = read_rooms(&recipe, &folder).map_err(|error| match &source {
            Some(source) => source.blame(error),
            None => error.help().into_iter().fold(invalid(error.reason()), delvegen::Error::with_help).into(),
        })?;
        match &source {
            Some(source) => source.warn(&read.warnings),
            None => {
                read.warnings.iter().for_each(|it| output::note(format!("warning: {}", warnings::with_keys(it, []))))
            }
        }
        let written = (0..recipe.prefab.len()).filter(|&table| recipe.prefab[table].file.is_none());
        read.rooms.extend(written.map(|table| Room::written(&recipe, table)));
        read.rooms.sort_by_key(|room| room.table);
        if read.rooms.is_empty() {
            return Err(invalid("this recipe has no [[prefab]]").into());
        }
        Ok(read)
    }

    /// The recipe and its source, or else one that only has a prefab for each argument.
    fn recipe(&self) -> Result<(Option<Source>, Recipe)> {
        if let [path] = &self.paths[..]
            && is_recipe(path)?
        {
            let (source, recipe, _) = RecipeArgs::of(path.clone()).parse()?;
            return Ok((Some(source), recipe));
        }
        let prefab = |path: &PathBuf| Prefab { file: Some(path.to_string_lossy().into()), ..Prefab::default() };
        Ok((None, Recipe { prefab: self.paths.iter().map(prefab).collect(), ..Recipe::default() }))
    }
}

fn is_recipe(path: &Path) -> Result<bool> {
    Ok(match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("toml") => true,
        // Tiled's maps may have this ending too.
        Some("json") if path.is_file() => {
            let file: serde_json::Value = serde_json::from_str(&input::read_text(path)?).unwrap_or_default();
            file.get("layers").is_none()
        }
        _ => output::file(Some(path)).is_none(),
    })
}

fn draw(args: &Args, path: &Path, read: &Rooms) -> Result {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png")) {
        return Err(invalid(format!("{} does not end in .png", path.display())).into());
    }
    let png = read.picture(args.scale)?;
    check_replaceable(path, &png, &[&read.files[..], &args.paths].concat(), args.force)?;
    output::write(Some(path), png)
}

/// A room's name and notes, with its map and legend if those are wanted.
fn describe(room: &Room, with_map: bool, report: &mut String) {
    let rows = if with_map { room.prefab.rows() } else { Vec::new() };
    if rows.is_empty() && room.notes.is_empty() {
        return;
    }
    let _ = writeln!(report, "{}{}", room.prefab.name, if room.fault.is_some() { " (refused)" } else { "" });
    let faulty = room.inspection.as_ref().and_then(|inspection| inspection.error_at());
    for (row, y) in rows.iter().zip(0..) {
        let _ = match faulty.filter(|at| at.y == y) {
            Some(Point { x, .. }) => writeln!(report, "  {row}  <- character {}", x + 1),
            None => writeln!(report, "  {row}"),
        };
    }
    for (symbol, entry) in room.prefab.legend.iter().filter(|(symbol, _)| rows.iter().any(|row| row.contains(**symbol)))
    {
        let _ = writeln!(report, "  {symbol}: {}", entry_text(entry));
    }
    room.notes.iter().for_each(|note| _ = writeln!(report, "  note: {note}"));
    report.push('\n');
}

/// As in `chest, blocks, size [2,1]`.
fn entry_text(entry: &LegendEntry) -> String {
    let plain = |value: &serde_json::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let value = serde_json::json!(entry);
    let Some(keys) = value.as_object() else { return plain(&value) };
    let is_kind = |key: &str| ["tile", "entity", "terrain"].contains(&key);
    let kinds = keys.iter().filter(|(key, _)| is_kind(key)).map(|(_, value)| plain(value));
    let others = keys.iter().filter(|(key, value)| !is_kind(key) && **value != false);
    let others =
        others.map(|(key, value)| if *value == true { key.clone() } else { format!("{key} {}", plain(value)) });
    kinds.chain(others).collect::<Vec<_>>().join(", ")
}

/// Advice that is the same for several rooms is given once, after them.
fn list_refusals(rooms: &[Room], report: &mut String) {
    let mut refused: Vec<_> = rooms.iter().filter_map(|room| Some((room, room.fault.as_ref()?.help()))).collect();
    refused.sort_by_key(|&(_, help)| help);
    for run in refused.chunk_by(|a, b| a.1 == b.1) {
        for (room, _) in run {
            let file =
                if room.path.as_os_str().is_empty() { String::new() } else { format!(" ({})", room.path.display()) };
            let _ = writeln!(report, "refused: {}{file}: {}", room.prefab.name, room.refusal().unwrap_or_default());
        }
        run[0].1.iter().for_each(|help| _ = writeln!(report, "  help: {help}"));
    }
}
