//! Reads saved dungeons: one to a file, or one to a line.

use std::path::Path;

use delvegen::{Dungeon, Error};

use crate::failure::{Failure, Result, invalid};
use crate::input::Input;

/// About how much text is read at a time, to be shared among the cores.
const ROUND_BYTES: usize = 4 << 20;

pub struct SavedFile {
    input: Input,
    lines_read: usize,
    has_begun: bool,
}

/// The text of one dungeon.
pub struct Saved {
    text: String,
    /// Its line, in JSON Lines.
    line: Option<usize>,
}

/// The dungeon of a file that holds just one.
pub fn load_one(path: &Path) -> Result<Dungeon> {
    let mut file = SavedFile::open(path)?;
    match &file.next_round()?[..] {
        [saved] => saved.load().map_err(|error| saved.blame(file.name(), error)),
        _ => Err(invalid(format!("{} holds more than one dungeon", file.name())).into()),
    }
}

fn is_blank(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim().is_empty()
}

impl SavedFile {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self { input: Input::open(path)?, lines_read: 0, has_begun: false })
    }

    pub fn name(&self) -> &str {
        &self.input.name
    }

    /// The next dungeons: two or more, unless the file ends first. At the end there are none.
    pub fn next_round(&mut self) -> Result<Vec<Saved>> {
        let (mut round, mut bytes) = (Vec::new(), 0);
        while (round.len() < 2 || bytes < ROUND_BYTES)
            && let Some(saved) = self.next()?
        {
            bytes += saved.text.len();
            round.push(saved);
        }
        Ok(round)
    }

    fn next(&mut self) -> Result<Option<Saved>> {
        let mut text = String::new();
        while is_blank(&text) {
            text.clear();
            self.lines_read += 1;
            if self.input.read_line(&mut text)? == 0 {
                let nothing = || invalid(format!("{} holds no dungeon", self.name())).into();
                return if self.has_begun { Ok(None) } else { Err(nothing()) };
            }
        }
        // The first line tells which it is: in JSON Lines, it closes its object.
        if std::mem::replace(&mut self.has_begun, true) || text.trim_end().ends_with('}') {
            return Ok(Some(Saved { text, line: Some(self.lines_read) }));
        }
        text.insert_str(0, &"\n".repeat(self.lines_read - 1));
        self.input.read_rest(&mut text)?;
        Ok(Some(Saved { text, line: None }))
    }
}

impl Saved {
    pub fn load(&self) -> std::result::Result<Dungeon, Error> {
        Dungeon::from_json(self.text.trim_end())
    }

    /// The file's name, and in JSON Lines the line.
    pub fn place(&self, file: &str) -> String {
        self.line.map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"))
    }

    /// Shows an error of [`load`](Self::load) at its place in the file.
    pub fn blame(&self, file: &str, error: Error) -> Failure {
        match self.line {
            None => Failure::within(file, &self.text, error),
            Some(_) => Failure::in_line(&self.place(file), error),
        }
    }
}
