//! The policy of tries: when a seed is tried again, what the next try does differently, and when the seed is given up.
//!
//! A stage that cannot go on returns a [`NoFit`](ErrorKind::NoFit) error, which is a *setback*. The whole map is then tried
//! again with new dice and more [`Caution`]. Work is counted in steps, never in time, so every machine gets one answer.

use crate::{Error, ErrorKind};

/// A seed is given up after this many tries, unless its layout allows fewer.
pub(crate) const MOST_TRIES: u32 = 4000;
/// It is also given up once it has spent these steps, about a tenth of a second, and has had the fewest tries.
const MOST_STEPS: u64 = 6_000_000;
/// Enough for every step of caution to have its turn. A layout whose tries are costly allows fewer.
const FEWEST_TRIES: u32 = 48;
/// Where it is the furnishing that fails, maps differ less, and each try costs more.
const FEWEST_FURNISHINGS: u32 = 8;
/// A valid level with a flaw, such as a missing loop, is tried again only while that is cheap.
const POLISH_TRIES: u32 = 32;
const POLISH_STEPS: u64 = 200_000;
/// More loops than this share are more than most maps can hold, so missing some is no flaw.
pub(crate) const LIKELY_LOOPS: f64 = 0.4;
/// Times that one plan is carved, each with the rooms that no corridor could reach made plain.
pub(crate) const CARVINGS: u32 = 6;

/// The tries allowed to a layout that searches for a drawing of this many rooms, which costs far more than a try at a plan.
/// Larger graphs get fewer, so that a refusal takes about as long at any size.
pub(crate) fn most_drawings(rooms: usize) -> u32 {
    (800 / rooms as u32).clamp(7, 40)
}

/// The searches that may fail for a layout that snaps this many rooms together. Those that succeed are cheap.
pub(crate) fn most_snappings(rooms: usize) -> u32 {
    (1600 / rooms.max(1) as u32).clamp(12, 40)
}

/// How much variety a try should give up to be sure of a level. It grows with each try that fails.
///
/// The mildest steps come first. Those that make a level duller apply only to some tries, so that the others keep their chance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Caution {
    setbacks: u32,
    /// The depth that a spawn needs, once a try has fallen short of it.
    depth: u32,
}

impl Caution {
    /// How far rooms should shrink toward their least size where space is short, from 0 to 1.
    pub fn shrink(self) -> f64 {
        (f64::from(self.setbacks) / 6.0).min(1.0)
    }

    /// Whether to leave more rock between rooms, for corridors to run along.
    pub fn spreads_rooms(self) -> bool {
        self.setbacks >= 3 && self.setbacks % 4 != 1
    }

    /// Whether to set rooms in rows and columns, which pack best.
    pub fn aligns_rooms(self) -> bool {
        self.setbacks >= 9 && self.setbacks % 2 == 1
    }

    /// The depth that some room must have, or 0.
    pub fn least_depth(self) -> u32 {
        self.depth
    }

    /// For a region that has this `share` of the rooms, and so of the depth.
    pub(crate) fn for_part(self, share: f64) -> Self {
        Self { depth: (f64::from(self.depth) * share) as u32, ..self }
    }

    /// How much the level may outgrow its usual size around a given start, as a factor.
    pub(crate) fn reach(self) -> i32 {
        1 + (self.setbacks * self.setbacks / 2).min(1000) as i32
    }

    /// Whether to keep loops from shortening the way to the exit.
    pub(crate) fn keeps_main_path(self) -> bool {
        self.depth > 0 || (self.setbacks >= 8 && self.setbacks % 4 >= 2)
    }

    /// Whether the recipe's ranges are rolled anew. Until then they keep their first roll, so that hard values come
    /// up as often as easy ones.
    pub(crate) fn rerolls_ranges(self) -> bool {
        self.setbacks >= 16
    }

    /// Whether a `farthest` prefab that is deep enough may stay, even where a deeper room might have held it.
    pub(crate) fn accepts_nearer_exit(self) -> bool {
        self.setbacks >= 24
    }

    /// Whether ranges take whichever end asks the least.
    pub(crate) fn eases_ranges(self) -> bool {
        self.setbacks >= 32
    }
}

/// How far a try got.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Stage {
    Planning,
    Carving,
    Furnishing,
    Spawning,
}

/// Why a try was given up.
pub(crate) struct Setback {
    pub stage: Stage,
    pub error: Error,
    /// The depth that a spawn needed and no room had, or 0.
    pub depth: u32,
}

impl Stage {
    pub fn failed(self, error: Error) -> Setback {
        Setback { stage: self, error, depth: 0 }
    }
}

/// The work done so far for one seed.
pub(crate) struct Tries {
    /// The tries before this one.
    pub made: u32,
    pub steps: u64,
    pub caution: Caution,
    /// The tries that failed in the furnishing.
    furnishings: u32,
    most: u32,
    /// The tries that failed in the planning, and how many may.
    plannings: u32,
    most_plannings: u32,
    refusal: Option<Setback>,
}

impl Tries {
    pub fn new(most: u32, most_plannings: u32) -> Self {
        Self {
            made: 0,
            steps: 0,
            caution: Caution::default(),
            furnishings: 0,
            most,
            plannings: 0,
            most_plannings,
            refusal: None,
        }
    }

    /// Whether another try is worth making for a level with fewer flaws.
    pub fn may_polish(&self) -> bool {
        self.made < POLISH_TRIES.min(self.most / 4) && self.steps < POLISH_STEPS
    }

    /// The share of a seed's allowance that is spent, from 0 to 1.
    pub fn spent(&self) -> f64 {
        let had = (f64::from(self.made) / f64::from(FEWEST_TRIES))
            .max(f64::from(self.furnishings) / f64::from(FEWEST_FURNISHINGS));
        let tried = (f64::from(self.made) / f64::from(self.most))
            .max(f64::from(self.plannings) / f64::from(self.most_plannings));
        tried.max(had.min(self.steps as f64 / MOST_STEPS as f64))
    }

    /// Notes a failed try. Gives the seed's refusal if that was its last.
    pub fn set_back(&mut self, setback: Setback) -> Result<(), Error> {
        if setback.error.kind() != ErrorKind::NoFit {
            return Err(setback.error);
        }
        // A level that was only too shallow needs depth, and none of the other steps.
        let is_news = setback.depth > self.caution.depth;
        self.caution.setbacks += u32::from(!is_news);
        self.caution.depth = self.caution.depth.max(setback.depth);
        self.plannings += u32::from(setback.stage == Stage::Planning);
        self.furnishings += u32::from(setback.stage >= Stage::Furnishing);
        // The try that got farthest says best what is wrong. If a spawn failed, the first such try does, as later maps
        // are bent by caution.
        let is_better = |earlier: &Setback| {
            earlier.stage > setback.stage || (earlier.stage == Stage::Spawning && earlier.depth <= setback.depth)
        };
        let (is_last, earlier) = (self.spent() >= 1.0, self.refusal.take().filter(is_better));
        let refusal = self.refusal.insert(earlier.unwrap_or(setback));
        if is_last { Err(refusal.error.clone()) } else { Ok(()) }
    }

    /// The tries that have failed in the planning.
    pub fn plannings(&self) -> u32 {
        self.plannings
    }

    /// The most telling of the setbacks so far.
    pub fn refusal(&self) -> Option<&Setback> {
        self.refusal.as_ref()
    }
}
