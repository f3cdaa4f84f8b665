//! Many dungeons on their way out: one after another, a file each, or as one contact sheet.

use delvegen::{Dungeon, Error};
use delvegen_formats::{Export, Format, check_sheet, contact_sheet};

use crate::export_args::Target;
use crate::failure::{Failure, Result, invalid};
use crate::output::Output;
use crate::warnings::Warnings;

/// A sheet's dungeons are all in memory at once.
const SHEET_DUNGEONS: u64 = 400;
const SHEET_TILES: usize = 16 << 20;

pub struct Collection<'a> {
    target: &'a Target,
    /// Open when dungeons follow one another.
    stream: Option<Output>,
    sheet: Vec<Dungeon>,
    count: u64,
    warnings: Warnings,
}

/// One dungeon, with as much of the work done as any thread can do.
pub enum Piece {
    Exported(u64, Export),
    ForSheet(Box<Dungeon>),
}

impl Piece {
    pub fn new(dungeon: Dungeon, target: &Target) -> std::result::Result<Self, Error> {
        Ok(if is_sheet(target) {
            Self::ForSheet(dungeon.into())
        } else {
            Self::Exported(dungeon.seed(), target.export(&dungeon)?)
        })
    }
}

fn is_sheet(target: &Target) -> bool {
    !target.is_one_file_a_seed() && matches!(target.format, Format::Png | Format::Svg)
}

impl<'a> Collection<'a> {
    /// Refuses a target that cannot hold `at_least` dungeons.
    pub fn new(target: &'a Target, at_least: u64) -> Result<Self> {
        let mut collection = Self { target, stream: None, sheet: Vec::new(), count: 0, warnings: Warnings::default() };
        match target.format {
            _ if target.is_one_file_a_seed() => {}
            _ if is_sheet(target) => {
                check_sheet(target.format, &target.options)?;
                collection.check_size(at_least)?;
            }
            Format::Text | Format::Jsonl => collection.stream = Some(Output::to(target.path.as_deref())?),
            format => {
                return Err(collection.refusal(format!("a {format} file holds only one dungeon"), "--format jsonl"));
            }
        }
        Ok(collection)
    }

    pub fn add(&mut self, piece: Piece) -> Result {
        self.count += 1;
        if let Piece::Exported(_, export) = &piece {
            self.warnings.add(&export.warnings);
        }
        match (piece, &mut self.stream) {
            (Piece::ForSheet(dungeon), _) => {
                self.sheet.push(*dungeon);
                self.check_size(self.count)
            }
            (Piece::Exported(seed, export), Some(stream)) => {
                if self.target.format == Format::Text {
                    // With the seed, players could make the whole level again.
                    let is_handout = self.target.options.players;
                    let title = if is_handout { format!("map {}", self.count) } else { format!("seed {seed}") };
                    stream.write(format!("{}{title}\n", if self.count == 1 { "" } else { "\n" }))?;
                }
                stream.write(export.bytes)
            }
            (Piece::Exported(seed, export), None) => self.target.save(seed, &export),
        }
    }

    /// With no dungeon at all, an older file stays.
    pub fn finish(mut self) -> Result {
        if let Some(first) = self.sheet.first() {
            let sheet = contact_sheet(&self.sheet, self.target.format, &self.target.options)?;
            self.target.save(first.seed(), &sheet)?;
            self.warnings.add(&sheet.warnings);
        }
        self.warnings.show();
        self.stream.filter(|_| self.count > 0).map_or(Ok(()), Output::finish)
    }

    fn check_size(&self, dungeons: u64) -> Result {
        let tiles: usize = self.sheet.iter().map(|dungeon| dungeon.tiles().len()).sum();
        if dungeons > SHEET_DUNGEONS || tiles > SHEET_TILES {
            let message = format!("a contact sheet holds at most {SHEET_DUNGEONS} dungeons and {SHEET_TILES} tiles");
            return Err(self.refusal(message, "fewer dungeons"));
        }
        Ok(())
    }

    fn refusal(&self, message: String, way_out: &str) -> Failure {
        let extension = self.target.format.extension();
        invalid(message).with_help(format!("use {way_out}, or a file for each seed: -o '{{seed}}.{extension}'")).into()
    }
}
