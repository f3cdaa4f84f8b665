//! Reads text from a file or from standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::failure::{Failure, Result, invalid};
use crate::output;

/// The most that is held of one document. The largest map, saved with terrain, is about half of it.
const MOST_BYTES: u64 = 256 << 20;

pub struct Input {
    /// What messages call it.
    pub name: String,
    reader: Box<dyn BufRead>,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let Some(path) = output::file(Some(path)) else {
            return Ok(Self { name: "standard input".into(), reader: Box::new(io::stdin().lock()) });
        };
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| cannot_read(&name, &error))?;
        Ok(Self { name, reader: Box::new(BufReader::new(file)) })
    }

    /// Adds the next line to `text`, and returns its length: 0 at the end.
    pub fn read_line(&mut self, text: &mut String) -> Result<usize> {
        self.read(|reader| reader.read_line(text))
    }

    /// Adds all that is left to `text`.
    pub fn read_rest(&mut self, text: &mut String) -> Result {
        self.read(|reader| reader.read_to_string(text)).map(drop)
    }

    fn read(&mut self, read: impl FnOnce(&mut dyn BufRead) -> io::Result<usize>) -> Result<usize> {
        let mut limited = self.reader.by_ref().take(MOST_BYTES + 1);
        let outcome = read(&mut limited);
        if limited.limit() == 0 {
            return Err(invalid(format!("{} is larger than the limit of {} MiB", self.name, MOST_BYTES >> 20)).into());
        }
        outcome.map_err(|error| cannot_read(&self.name, &error))
    }
}

fn cannot_read(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::InvalidData => invalid(format!("cannot read {name}: it is not UTF-8 text"))
            .with_help("if it is a recipe or a saved dungeon, save it again with the encoding UTF-8"),
        _ => invalid(format!("cannot read {name}: {error}")),
    }
    .into()
}
