//! How many tries a seed is given, and which of their refusals the user sees.

use crate::{Error, ErrorKind};

/// A seed is given up after the rules' most tries, or once it has had the fewest and spent the steps.
const FEWEST_TRIES: u32 = 48;
/// Where it is the furnishing that fails, maps differ less, and each try costs more.
const FEWEST_FURNISHINGS: u32 = 8;
const STEPS: u64 = 6_000_000;
/// A level that lacks a few of its loops is tried again while the work is within these.
const LOOP_TRIES: u32 = 32;
const LOOP_STEPS: u64 = 200_000;
/// More loops than this share are more than most maps can hold, and are not tried for again.
const LIKELY_LOOPS: f64 = 0.4;

/// How far a try got.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Stage {
    Planning,
    Building,
    Furnishing,
}

/// The work done so far for one seed.
#[derive(Default)]
pub(crate) struct Tries {
    /// The tries before this one.
    pub made: u32,
    pub steps: u64,
    /// The tries that failed. Stages take more care as these mount.
    pub setbacks: u32,
    furnishings: u32,
    refusal: Option<(Stage, Error)>,
}

impl Tries {
    /// Whether it is worth another try to get all the loops of this share.
    pub fn seeks_loops(&self, loops: f64) -> bool {
        self.made < LOOP_TRIES && self.steps < LOOP_STEPS && loops <= LIKELY_LOOPS
    }

    /// Notes a failed try. Gives the seed's refusal if that was its last, of at most `most_tries`.
    pub fn set_back(&mut self, stage: Stage, error: Error, most_tries: u32) -> Result<(), Error> {
        if error.kind() != ErrorKind::NoFit {
            return Err(error);
        }
        self.setbacks += 1;
        self.furnishings += u32::from(stage == Stage::Furnishing);
        // The try that got farthest says best what is wrong.
        let refusal = self.refusal.take().filter(|(farthest, _)| *farthest > stage).unwrap_or((stage, error));
        let has_had_enough = self.made >= FEWEST_TRIES || self.furnishings >= FEWEST_FURNISHINGS;
        if self.made >= most_tries || (has_had_enough && self.steps > STEPS) {
            return Err(refusal.1);
        }
        self.refusal = Some(refusal);
        Ok(())
    }
}
