//! Reads text from a file or from standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use delvegen_formats::decode_text;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Result, invalid};
use crate::output;

/// The most that is held of one document. The largest map, saved with terrain, is about half of it.
const MOST_BYTES: u64 = 256 << 20;

/// The file that an argument reads. Standard input may have been redirected from one, which Unix names this way.
pub fn source(argument: &Path) -> PathBuf {
    output::file(Some(argument)).unwrap_or("/dev/stdin".as_ref()).into()
}

/// What messages call a file, or standard input for `-`.
pub fn name(path: &Path) -> String {
    output::file(Some(path)).map_or("standard input".into(), |path| path.display().to_string())
}

/// All the text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Result<String> {
    let (name, mut bytes) = (name(path), Vec::new());
    read_within_limit(&name, open(path)?, |reader| reader.read_to_end(&mut bytes))?;
    decode_text(&bytes).map_err(|error| Failure::within(&name, "", error))
}

/// Text that is read a line at a time, since JSON Lines may be larger than memory.
pub struct Input {
    /// What messages call it.
    pub name: String,
    reader: Box<dyn BufRead>,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(open(path)?);
        Ok(Self { name: name(path), reader: Box::new(BufReader::new(decoded)) })
    }

    /// Adds the next line to `text`, and returns its length: 0 at the end.
    pub fn read_line(&mut self, text: &mut String) -> Result<usize> {
        read_within_limit(&self.name, &mut self.reader, |reader| reader.read_line(text))
    }

    /// Adds all that is left to `text`.
    pub fn read_rest(&mut self, text: &mut String) -> Result {
        read_within_limit(&self.name, &mut self.reader, |reader| reader.read_to_string(text)).map(drop)
    }
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    match output::file(Some(path)) {
        Some(path) => Ok(Box::new(File::open(path).map_err(|error| cannot_read(&name(path), &error))?)),
        None => Ok(Box::new(io::stdin().lock())),
    }
}

fn read_within_limit<R: Read>(
    name: &str,
    reader: R,
    read: impl FnOnce(&mut io::Take<R>) -> io::Result<usize>,
) -> Result<usize> {
    let mut limited = reader.take(MOST_BYTES + 1);
    let outcome = read(&mut limited);
    if limited.limit() == 0 {
        return Err(invalid(format!("{name} is larger than the limit of {} MiB", MOST_BYTES >> 20)).into());
    }
    outcome.map_err(|error| cannot_read(name, &error))
}

fn cannot_read(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::InvalidData => invalid(format!("cannot read {name}: it is not UTF-8 text"))
            .with_help("if it is a saved dungeon, save it again with the encoding UTF-8"),
        _ => invalid(format!("cannot read {name}: {error}")),
    }
    .into()
}
