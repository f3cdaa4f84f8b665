//! Chance that gives the same rolls on every platform.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use xxhash_rust::const_xxh64::xxh64;

use crate::recipe::Span;
use crate::{Error, ErrorKind};

/// The seed that a piece of text stands for: the number itself if it is a whole number that
/// fits 64 bits, and its XXH64 hash otherwise. Spaces around it do not count, and blank text is
/// refused, as an empty box would otherwise give every player one level.
///
/// ```
/// assert_eq!(delvegen::seed_from_text("42")?, 42);
/// assert_ne!(delvegen::seed_from_text("crypt")?, delvegen::seed_from_text("tomb")?);
/// assert!(delvegen::seed_from_text(" ").is_err());
/// # Ok::<(), delvegen::Error>(())
/// ```
pub fn seed_from_text(text: &str) -> Result<u64, Error> {
    match text.trim() {
        "" => Err(Error::new(ErrorKind::Invalid, "a seed is a whole number or some text")),
        text => Ok(text.parse().unwrap_or_else(|_| hash(text))),
    }
}

#[inline]
pub(crate) fn hash(text: &str) -> u64 {
    xxh64(text.as_bytes(), 0)
}

/// Scrambles two numbers into one, for rolls that must not depend on their order.
pub(crate) fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9E37_79B9_7F4A_7C15) * 0xD1B5_4A32_D192_ED03;
    let product = u128::from(product as u64 ^ (product >> 64) as u64 ^ b) * 0xBF58_476D_1CE4_E5B9;
    product as u64 ^ (product >> 64) as u64
}

/// A number below `limit`, from the high half of 64 random bits.
#[inline]
pub(crate) fn scale(bits: u64, limit: u32) -> u32 {
    (((bits >> 32) * u64::from(limit)) >> 32) as u32
}

/// Where the random streams of one attempt at one level come from. Each stage takes its own
/// stream by name, so a change to one stage moves nothing in another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Streams(u64);

impl Streams {
    pub fn new(seed: u64, level: u32, attempt: u32) -> Self {
        Self(mix(seed, u64::from(level) << 32 | u64::from(attempt)))
    }

    #[inline]
    pub fn key(self, stage: &str) -> u64 {
        mix(self.0, hash(stage))
    }

    #[inline]
    pub fn dice(self, stage: &str) -> Dice {
        Dice::new(self.key(stage))
    }
}

/// A stream of rolls that is the same on every platform. Custom stages must take all of their
/// chance from the one they are given, or a seed stops meaning one level.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The stream that `key` names.
    #[inline]
    pub fn new(key: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to `limit`, which is left out. A limit of 0 gives 0.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        scale(self.bits(), limit)
    }

    /// A number from `low` to `high`, both included. Gives `low` if `high` is less.
    #[inline]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add_unsigned(self.below(high.max(low).abs_diff(low).saturating_add(1)))
    }

    /// A number in a recipe's range.
    pub fn within(&mut self, span: Span<u32>) -> u32 {
        span.low + self.below(span.high.saturating_sub(span.low).saturating_add(1))
    }

    /// A number from 0 up to 1, which is left out.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// True with this chance, from 0 to 1.
    #[inline]
    pub fn chance(&mut self, chance: f64) -> bool {
        self.unit() < chance
    }

    /// One of `items`, or none if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// The index of one of `weights`, each as likely as its weight, or none if all are zero.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        let mut left = self.unit() * weights.clone().sum::<f64>();
        let mut chosen = None;
        for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
            chosen = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
