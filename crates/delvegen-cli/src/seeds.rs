//! Seeds and ranges of seeds as they are typed.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

pub fn parse(text: &str) -> Result<u64, String> {
    if text.parse::<SeedRange>().is_ok() {
        return Err("for a range, use --seeds".into());
    }
    delvegen::seed_from_text(text).map_err(|error| error.to_string())
}

/// A new seed, short enough to copy by eye.
pub fn random() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// At least one seed. It is written `A..B`, which leaves out B, or `A..=B`.
#[derive(Clone, Copy, Debug)]
pub struct SeedRange {
    pub first: u64,
    pub last: u64,
}

impl SeedRange {
    /// How many seeds there are, up to `u64::MAX`.
    pub fn count(self) -> u64 {
        (self.last - self.first).saturating_add(1)
    }
}

impl FromStr for SeedRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let usage = "write two whole numbers, as in 0..100";
        let number = |text: &str| text.trim().replace('_', "").parse::<u64>().map_err(|_| usage);
        let (first, end) = text.split_once("..").ok_or(usage)?;
        let first = number(first)?;
        let last = match end.strip_prefix('=') {
            Some(last) => Some(number(last)?),
            None => number(end)?.checked_sub(1),
        };
        let last = last.filter(|&last| last >= first).ok_or("this range is empty, as A..B leaves out B")?;
        Ok(Self { first, last })
    }
}

impl fmt::Display for SeedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last.checked_add(1) {
            Some(end) => write!(f, "{}..{end}", self.first),
            None => write!(f, "{}..={}", self.first, self.last),
        }
    }
}
