//! The saved form of a dungeon, as docs/dungeon-format.md describes it.

mod load;
mod read;
mod write;

/// The format that this release writes, and the newest that it reads.
const FORMAT: u64 = 1;
