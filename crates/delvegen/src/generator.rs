//! The pipeline from a recipe to a dungeon.

use std::fmt;
use std::sync::Arc;

use crate::brief::Rules;
use crate::dice::Streams;
use crate::dungeon::Glossary;
use crate::furnish::Furnishing;
use crate::layout::{self, Checked};
use crate::level::{Builder, Level};
use crate::recipe::{GivenRecipe, Layout};
use crate::rooms::Prefabs;
use crate::tries::{Stage, Tries};
use crate::{Brief, Dungeon, Error, ErrorKind, Furnisher, Planner, Recipe, Warning};

/// Ranges keep their first roll for this many setbacks, so that hard values come up as often as easy ones.
const REROLL_AFTER: u32 = 16;

/// A recipe that is checked and prepared, ready to make any number of dungeons on any thread.
pub struct Generator {
    glossary: Arc<Glossary>,
    rules: Rules,
    planner: Box<dyn Planner>,
    furnishing: Furnishing,
    warnings: Vec<Warning>,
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
        let warnings = recipe.warnings();
        let given = GivenRecipe::new(recipe.clone());
        Prefabs::inline_library(&mut recipe)?;
        recipe.doors.closed.get_or_insert(if matches!(recipe.layout, Layout::Caves(_)) { 0.0 } else { 0.6 });
        let mut glossary = Glossary::new(Arc::new(recipe.clone()), given);
        let mut rules = Rules::new(&recipe, &mut glossary)?;
        let planner = make_planner(&mut recipe, &mut rules, &mut glossary)?;
        // Defaults must be within the limits too, or a saved dungeon would not open.
        recipe.check()?;
        let furnishing = Furnishing::new(&recipe, &rules.keys, &mut glossary)?;
        glossary.recipe = Arc::new(recipe);
        Ok(Self { glossary: Arc::new(glossary), rules, planner, furnishing, warnings })
    }

    /// The recipe, with defaults filled in.
    pub fn recipe(&self) -> &Recipe {
        &self.glossary.recipe
    }

    /// The recipe as it was given.
    pub fn given_recipe(&self) -> &Recipe {
        &self.glossary.given.recipe
    }

    /// The recipe's settings that do nothing, or less than they ask for.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Makes the dungeon of this seed. For a seed that is text, see [`seed_from_text`](crate::seed_from_text).
    ///
    /// The work is bounded in steps, never in time, so a seed gives one result on every machine.
    pub fn generate(&self, seed: u64) -> Result<Dungeon, Error> {
        let mut tries = Tries::default();
        // The level that lacks the fewest loops.
        let mut best: Option<Level<'_>> = None;
        loop {
            match self.try_level(seed, &mut tries) {
                Ok(level) if best.as_ref().is_none_or(|best| level.missing_loops < best.missing_loops) => {
                    best = Some(level);
                }
                Err((stage, error)) if best.is_none() || error.kind() != ErrorKind::NoFit => {
                    tries.set_back(stage, error, self.rules.most_tries)?;
                }
                _ => {}
            }
            let loops = self.recipe().corridors.loops;
            if let Some(level) = best.take_if(|level| level.missing_loops == 0 || !tries.seeks_loops(loops)) {
                let Level { mut dungeon, fittings, streams, .. } = level;
                tries.steps += dungeon.tiles.len() as u64;
                match self.furnishing.furnish(&mut dungeon, &fittings, streams) {
                    Ok(()) => return Ok(dungeon),
                    Err(error) => tries.set_back(Stage::Furnishing, error, self.rules.most_tries)?,
                }
            }
            tries.made += 1;
        }
    }

    #[inline]
    fn try_level(&self, seed: u64, tries: &mut Tries) -> Result<Level<'_>, (Stage, Error)> {
        let streams = Streams::new(seed, self.recipe().level, tries.made);
        let rolls = if tries.setbacks < REROLL_AFTER { Streams::new(seed, self.recipe().level, 0) } else { streams };
        let brief = Brief::roll(self.recipe(), &self.rules, tries.setbacks, &mut rolls.dice("brief"));
        tries.steps += 64 * u64::from(brief.fewest_rooms());
        let plan = self.planner.plan(&brief, &mut streams.dice("layout")).map_err(|error| (Stage::Planning, error))?;
        let mut builder = Builder { brief: &brief, glossary: &self.glossary, seed, streams, steps: &mut tries.steps };
        builder.build(plan).map_err(|error| (Stage::Building, error))
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("recipe", self.recipe()).finish_non_exhaustive()
    }
}
