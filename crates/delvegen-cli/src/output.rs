//! Results go to standard output or to files, and a file appears whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use delvegen_formats::destination;
use tempfile::TempPath;

use crate::failure::{Failure, Result, invalid, printable};
use crate::interrupt::RemovedOnInterrupt;

const BUFFER_BYTES: usize = 1 << 16;
const STDOUT: &str = "standard output";

/// The file that an argument names. `-` is standard input or output.
pub fn file(argument: Option<&Path>) -> Option<&Path> {
    argument.filter(|path| *path != Path::new("-"))
}

/// Whether standard output shows colour, by the terminal, `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Writes a result to standard output.
pub fn print(bytes: impl AsRef<[u8]>) -> Result {
    write(None, bytes)
}

/// Writes a result to a file, or with none to standard output.
pub fn write(path: Option<&Path>, bytes: impl AsRef<[u8]>) -> Result {
    let mut output = Output::to(path)?;
    output.write(bytes)?;
    output.finish()
}

/// Writes a line for the user on standard error.
pub fn note(message: impl Display) {
    // There is nowhere left to report that this failed.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Somewhere to write. Dropped before [`finish`](Self::finish), it leaves an existing file as it was.
pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    name: PathBuf,
    draft: Option<Draft>,
}

/// A hidden file beside the real one, which takes its place once it is complete.
struct Draft {
    path: TempPath,
    destination: PathBuf,
    /// Set when an older file is at stake, which must not go before the new one is on the disk.
    to_sync: Option<File>,
    _cleanup: RemovedOnInterrupt,
}

impl Output {
    pub fn to(path: Option<&Path>) -> Result<Self> {
        match file(path) {
            Some(path) => Self::open(path).map_err(|error| cannot_write(path, &error)),
            // A line at a time on a terminal, where old Windows consoles also need colour codes translated.
            None if io::stdout().is_terminal() => Ok(Self::new(0, AutoStream::always(io::stdout()), STDOUT, None)),
            None => Ok(Self::new(BUFFER_BYTES, io::stdout(), STDOUT, None)),
        }
    }

    fn new(buffer: usize, writer: impl Write + 'static, name: impl Into<PathBuf>, draft: Option<Draft>) -> Self {
        Self { writer: BufWriter::with_capacity(buffer, Box::new(writer)), name: name.into(), draft }
    }

    fn open(path: &Path) -> io::Result<Self> {
        // The file that the checks against overwriting looked at.
        let path = &destination(path);
        let existing = fs::metadata(path).ok();
        match &existing {
            // A device or a pipe cannot be replaced, and a folder is refused here.
            Some(found) if !found.is_file() => return Ok(Self::new(BUFFER_BYTES, File::create(path)?, path, None)),
            Some(found) if found.permissions().readonly() => return Err(io::Error::other("it is read-only")),
            _ => {}
        }
        // Through a link, the file that it points to is the one replaced.
        let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = destination.parent().unwrap_or(&destination);
        fs::create_dir_all(folder)?;
        // Made by hand, since `tempfile`'s own files are readable by their owner alone.
        let made = tempfile::Builder::new().prefix(".delvegen-").make_in(folder, |path| File::create_new(path));
        let (file, draft) = made?.into_parts();
        let _cleanup = RemovedOnInterrupt::new(&draft);
        let to_sync = existing.map(|old| file.set_permissions(old.permissions()).and_then(|()| file.try_clone()));
        let draft = Draft { path: draft, destination, to_sync: to_sync.transpose()?, _cleanup };
        Ok(Self::new(BUFFER_BYTES, file, path, Some(draft)))
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result {
        self.writer.write_all(bytes.as_ref()).map_err(|error| cannot_write(&self.name, &error))
    }

    /// Finds out whether everything written so far has room.
    pub fn flush(&mut self) -> Result {
        self.writer.flush().map_err(|error| cannot_write(&self.name, &error))
    }

    pub fn finish(mut self) -> Result {
        self.flush()?;
        drop(self.writer);
        self.draft.map_or(Ok(()), Draft::publish).map_err(|error| cannot_write(&self.name, &error))
    }
}

impl Draft {
    fn publish(self) -> io::Result<()> {
        self.to_sync.map_or(Ok(()), |file| file.sync_all())?;
        Ok(self.path.persist(&self.destination)?)
    }
}

fn cannot_write(name: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => invalid(format!("cannot write {}: {error}", name.display())).into(),
    }
}
