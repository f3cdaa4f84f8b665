//! The pipeline from a recipe to a dungeon, and its budget of tries.

use std::fmt;
use std::sync::Arc;

use crate::brief::Rules;
use crate::dice::Streams;
use crate::dungeon::Glossary;
use crate::furnish::Furnishing;
use crate::layout::{self, Checked};
use crate::level::{Builder, Level};
use crate::recipe::Layout;
use crate::rooms::Prefabs;
use crate::{Brief, Dungeon, Error, ErrorKind, Furnisher, Planner, Recipe};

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
/// Ranges keep their first roll for this many setbacks, so that hard values come up as often as easy ones.
const REROLL_AFTER: u32 = 16;

/// A recipe that is checked and prepared, ready to make any number of dungeons on any thread.
pub struct Generator {
    glossary: Arc<Glossary>,
    rules: Rules,
    planner: Box<dyn Planner>,
    furnishing: Furnishing,
}

impl Generator {
    /// Checks the recipe and fills in its defaults. A recipe that plainly cannot be met is refused
    /// here, with the keys in conflict.
    pub fn new(recipe: Recipe) -> Result<Self, Error> {
        Self::prepare(recipe, layout::prepare)
    }

    /// A generator whose rooms come from your own `planner`, in place of the recipe's layout.
    /// Everything else in the recipe still applies, and every guarantee holds.
    pub fn with_planner(recipe: Recipe, planner: impl Planner + 'static) -> Result<Self, Error> {
        Self::prepare(Recipe { layout: Layout::Custom, ..recipe }, |_, _, _| Ok(Box::new(Checked(planner))))
    }

    /// Adds your own `furnisher`, which runs after the recipe's terrain and spawns, and after any added before it.
    #[must_use]
    pub fn with_furnisher(mut self, furnisher: impl Furnisher + 'static) -> Self {
        self.furnishing.push(Box::new(furnisher));
        self
    }

    fn prepare(
        mut recipe: Recipe,
        make_planner: impl FnOnce(&mut Recipe, &mut Rules, &mut Glossary) -> Result<Box<dyn Planner>, Error>,
    ) -> Result<Self, Error> {
        recipe.check()?;
        Prefabs::inline_library(&mut recipe)?;
        recipe.doors.closed.get_or_insert(if matches!(recipe.layout, Layout::Caves(_)) { 0.0 } else { 0.6 });
        let mut glossary = Glossary::new(Arc::new(recipe.clone()));
        let mut rules = Rules::new(&recipe, &mut glossary)?;
        let planner = make_planner(&mut recipe, &mut rules, &mut glossary)?;
        // Defaults must be within the limits too, or a saved dungeon would not open.
        recipe.check()?;
        let furnishing = Furnishing::new(&recipe, &rules.keys, &mut glossary)?;
        glossary.recipe = Arc::new(recipe);
        Ok(Self { glossary: Arc::new(glossary), rules, planner, furnishing })
    }

    /// The recipe, with defaults filled in.
    pub fn recipe(&self) -> &Recipe {
        &self.glossary.recipe
    }

    /// Makes the dungeon of this seed. For a seed that is text, see [`seed_from_text`](crate::seed_from_text).
    ///
    /// The work is bounded in steps, never in time, so a seed gives one result on every machine.
    pub fn generate(&self, seed: u64) -> Result<Dungeon, Error> {
        let (mut steps, mut setbacks, mut furnishings) = (0, 0, 0);
        let mut refusal: Option<(Stage, Error)> = None;
        let mut best: Option<(Level<'_>, Streams)> = None;
        for attempt in 0.. {
            let streams = Streams::new(seed, self.recipe().level, attempt);
            let is_last = attempt >= self.rules.most_tries || (attempt >= FEWEST_TRIES && steps > STEPS);
            let mut outcome = match self.try_level(seed, streams, setbacks, &mut steps) {
                Ok(level) if level.missing_loops == 0 => Some(self.furnish(level, streams, &mut steps)),
                Ok(level) => {
                    if best.as_ref().is_none_or(|(best, _)| level.missing_loops < best.missing_loops) {
                        best = Some((level, streams));
                    }
                    None
                }
                Err(setback) => Some(Err(setback)),
            };
            let seeks_loops =
                attempt < LOOP_TRIES && steps < LOOP_STEPS && self.recipe().corridors.loops <= LIKELY_LOOPS;
            if !matches!(outcome, Some(Ok(_))) && !seeks_loops {
                outcome = best.take().map(|(level, streams)| self.furnish(level, streams, &mut steps)).or(outcome);
            }
            match outcome {
                Some(Ok(dungeon)) => return Ok(dungeon),
                Some(Err((_, error))) if error.kind() != ErrorKind::NoFit => return Err(error),
                Some(Err(setback)) => {
                    // Once a level is in hand, there is no call for caution.
                    setbacks += u32::from(best.is_none());
                    furnishings += u32::from(setback.0 == Stage::Furnishing);
                    // The try that got farthest says best what is wrong.
                    let setback = refusal.take().filter(|(stage, _)| *stage > setback.0).unwrap_or(setback);
                    if is_last || (furnishings >= FEWEST_FURNISHINGS && steps > STEPS) {
                        return Err(setback.1);
                    }
                    refusal = Some(setback);
                }
                None => {}
            }
        }
        unreachable!("the last try returns")
    }

    #[inline]
    fn try_level(
        &self,
        seed: u64,
        streams: Streams,
        setbacks: u32,
        steps: &mut u64,
    ) -> Result<Level<'_>, (Stage, Error)> {
        let rolls = if setbacks < REROLL_AFTER { Streams::new(seed, self.recipe().level, 0) } else { streams };
        let brief = Brief::roll(self.recipe(), &self.rules, setbacks, &mut rolls.dice("brief"));
        *steps += 64 * u64::from(brief.fewest_rooms());
        let plan = self.planner.plan(&brief, &mut streams.dice("layout")).map_err(|error| (Stage::Planning, error))?;
        let mut builder = Builder { brief: &brief, glossary: &self.glossary, seed, streams, steps };
        builder.build(plan).map_err(|error| (Stage::Building, error))
    }

    #[inline]
    fn furnish(&self, level: Level<'_>, streams: Streams, steps: &mut u64) -> Result<Dungeon, (Stage, Error)> {
        let Level { mut dungeon, fittings, .. } = level;
        *steps += dungeon.tiles.len() as u64;
        self.furnishing.furnish(&mut dungeon, &fittings, streams).map_err(|error| (Stage::Furnishing, error))?;
        Ok(dungeon)
    }
}

/// How far a try got.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Planning,
    Building,
    Furnishing,
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("recipe", self.recipe()).finish_non_exhaustive()
    }
}
