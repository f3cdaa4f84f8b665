//! The saved form of a dungeon, as docs/dungeon-format.md describes it.
//!
//! `write` takes each record's fields from [`crate::record`]. `read` parses a file, and `load`
//! checks what it holds and builds the dungeon.

mod layers;
mod load;
mod read;
mod recipe;
mod write;

use crate::{Error, ErrorKind};

/// The format that this release writes, and the newest that it reads.
const FORMAT: u64 = 2;

fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}
