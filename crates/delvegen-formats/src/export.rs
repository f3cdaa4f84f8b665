//! The one way in: a dungeon, a format and options become bytes.

use std::path::PathBuf;

use delvegen::{Dungeon, Error, Warning};

use crate::shown::Shown;
use crate::{Format, Options, Style, dot, drawn, editors, invalid, text, tileset, vtt};

/// A file's bytes, and the files that must be saved beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The file itself.
    pub bytes: Vec<u8>,
    /// The files that it refers to, such as a tileset's image.
    pub companions: Vec<Companion>,
    /// What the user should hear of, such as things that the tileset has no picture for.
    pub warnings: Vec<Warning>,
    /// The tileset's files, which saving the export must not replace.
    pub sources: Vec<PathBuf>,
}

/// A file that an [`Export`] refers to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Companion {
    /// Its file name, in the export's folder.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl Export {
    /// A file with no companions.
    pub(crate) fn alone(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), companions: Vec::new(), warnings: Vec::new(), sources: Vec::new() }
    }

    /// Adds what follows from the options' tileset, in any format.
    fn made_with(mut self, format: Format, options: &Options) -> Self {
        let Some(tileset) = &options.tileset else { return self };
        if format == Format::Svg && options.style.is_none() {
            let warning = Warning::new("it is not used, since tiles are made of pixels and svg of shapes");
            self.warnings.push(warning.with_keys(["tileset"]).with_help("use png, or leave the tileset out"));
        }
        Self { sources: tileset.sources().to_vec(), ..self }
    }
}

/// Turns a dungeon into a file.
///
/// # Errors
///
/// The options do not suit the format, or the picture would be too large. The error says what
/// would work.
pub fn export(dungeon: &Dungeon, format: Format, options: &Options) -> Result<Export, Error> {
    let (shown, options) = (Shown::for_export(dungeon, options.players), &*options.with_art(dungeon.recipe(), format)?);
    let export = match format {
        Format::Json | Format::Jsonl if options.players => Err(refusal(
            "players",
            format!("{format} is the whole saved dungeon, so it has no players' version"),
            "leave the option out, or use another format",
        )),
        Format::Dot if options.players => Err(no_mission_for_players("format")),
        Format::Png | Format::Svg if is_mission_for_players(options) => Err(no_mission_for_players("style")),
        Format::Dot => Ok(Export::alone(editors::checksum::after_dot(dot::write(&shown).into()))),
        Format::Json => Ok(Export::alone(dungeon.to_json_pretty().trim_end().to_owned() + "\n")),
        Format::Jsonl => Ok(Export::alone(dungeon.to_json() + "\n")),
        Format::Text => Ok(Export::alone(text::write(&shown, options))),
        Format::Png if options.style(format) == Style::Tiles => tileset::picture::png(&shown, options),
        Format::Tmx => editors::tiled::tmx(&shown, options),
        Format::Tmj => editors::tiled::tmj(&shown, options),
        Format::Ldtk => editors::ldtk::project(&shown, options),
        Format::Uvtt => vtt::map(shown, options),
        Format::Svg if options.style(format) == Style::Tiles => Err(no_tiles_in_svg()),
        Format::Png | Format::Svg => drawn::picture(&shown, format, options).map(Export::alone),
    };
    Ok(export?.made_with(format, options))
}

/// Draws many dungeons side by side as one PNG or SVG, each captioned with its seed, or for players its number.
///
/// # Errors
///
/// There is no dungeon, the format is not a picture, or the picture would be too large.
pub fn contact_sheet(dungeons: &[Dungeon], format: Format, options: &Options) -> Result<Export, Error> {
    check_sheet(format, options)?;
    if dungeons.is_empty() {
        return Err(invalid("a contact sheet needs at least one dungeon"));
    }
    let mut maps: Vec<_> = dungeons.iter().map(|dungeon| Shown::for_export(dungeon, options.players)).collect();
    // Rooms that have art are shown in it unless another style is named, as in a single picture.
    let options = &*options.with_art(dungeons[0].recipe(), format)?;
    let sheet = match options.style(format) {
        Style::Tiles => tileset::sheet::png(&mut maps, options)?,
        _ => Export::alone(drawn::sheet(&maps, format, options)?),
    };
    Ok(sheet.made_with(format, options))
}

/// Refuses options that no contact sheet can have, before its dungeons are made.
pub fn check_sheet(format: Format, options: &Options) -> Result<(), Error> {
    if !matches!(format, Format::Png | Format::Svg) {
        return Err(refusal("format", format!("a contact sheet cannot be {format}"), "use png or svg"));
    }
    if format == Format::Svg && options.style(format) == Style::Tiles {
        return Err(no_tiles_in_svg());
    }
    if is_mission_for_players(options) { Err(no_mission_for_players("style")) } else { Ok(()) }
}

fn is_mission_for_players(options: &Options) -> bool {
    options.players && options.style == Some(Style::Mission)
}

fn no_tiles_in_svg() -> Error {
    refusal("style", "the tiles style is made of pixels", "use png, or another style")
}

fn no_mission_for_players(choice: &str) -> Error {
    let help = format!("leave the option out, or use another {choice}");
    refusal("players", "a mission shows every key and secret, so it has no players' version", &help)
}

fn refusal(option: &str, message: impl Into<String>, help: &str) -> Error {
    invalid(message).with_keys([option]).with_help(help)
}
