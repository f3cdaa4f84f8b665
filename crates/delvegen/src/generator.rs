//! The pipeline from a recipe to a dungeon, which docs/architecture.md walks through.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::dice::Streams;
use crate::dungeon::Glossary;
use crate::furnish::{self, Furnishing};
use crate::layout::{self, Defaults, Resolved};
use crate::level::{Builder, Level, check_depth};
use crate::plan::CustomPlanner;
use crate::recipe::{GivenRecipe, Layout};
use crate::rooms::Prefabs;
use crate::rules::{KeyRules, Rules};
use crate::tries::{Setback, Stage, Tries};
use crate::{Brief, Dungeon, Error, ErrorKind, Furnisher, Planner, Recipe, Warning, trial};

/// A recipe that is checked and prepared, ready to make any number of dungeons on any thread.
pub struct Generator {
    glossary: Arc<Glossary>,
    rules: Rules,
    layout: Resolved,
    furnishing: Furnishing,
    warnings: OnceLock<Vec<Warning>>,
}

impl Generator {
    /// Checks the recipe and fills in its defaults. A recipe that plainly cannot be met is refused
    /// here, with the keys in conflict.
    pub fn new(recipe: Recipe) -> Result<Self, Error> {
        let generator = Self::prepare(recipe, layout::resolve)?;
        generator.check_snapping().map_err(|error| generator.with_length_that_works(error))?;
        trial::check_mission(&generator.rules, |seed| generator.run(seed))?;
        if generator.furnishing.is_demanding() {
            trial::check_spawns(|seed| generator.run(seed))?;
        }
        Ok(generator)
    }

    /// A generator whose rooms come from your own `planner`, in place of the recipe's layout.
    /// Everything else in the recipe still applies, and every guarantee holds.
    pub fn with_planner(recipe: Recipe, planner: impl Planner + 'static) -> Result<Self, Error> {
        let resolve = |_: &Recipe, rules: &Rules, _: &mut Glossary| {
            Ok(Resolved::new(CustomPlanner(planner), rules, Defaults::default()))
        };
        Self::prepare(Recipe { layout: Layout::Custom, ..recipe }, resolve)
    }

    /// Adds your own `furnisher`, which runs after the recipe's terrain and spawns, and after any added before it.
    #[must_use]
    pub fn with_furnisher(mut self, furnisher: impl Furnisher + 'static) -> Self {
        self.furnishing.push(Box::new(furnisher));
        self
    }

    fn check_snapping(&self) -> Result<(), Error> {
        let Some(most_searches) = self.layout.most_searches else { return Ok(()) };
        trial::check_snapping(most_searches, |seed, searches| {
            let mut tries = Tries::new(self.layout.most_tries, searches);
            (self.generate_within(seed, &mut tries), tries)
        })
    }

    fn with_length_that_works(&self, error: Error) -> Error {
        trial::with_length_that_works(error, self.recipe().corridors.length.unwrap_or_default(), |length| {
            let mut recipe = self.given_recipe().clone();
            recipe.corridors.length = Some(length);
            Self::prepare(recipe, layout::resolve).and_then(|other| other.check_snapping()).is_ok()
        })
    }

    fn prepare(
        mut recipe: Recipe,
        resolve: impl FnOnce(&Recipe, &Rules, &mut Glossary) -> Result<Resolved, Error>,
    ) -> Result<Self, Error> {
        recipe.check()?;
        let given = GivenRecipe::new(recipe.clone());
        recipe.prefab.extend(Prefabs::from_library(&recipe));
        recipe.key.extend(KeyRules::missing_tables(&recipe)?);
        furnish::add_from_library(&mut recipe);
        let mut glossary = Glossary::new(Arc::new(recipe.clone()), given);
        let rules = Rules::new(&recipe, &mut glossary)?;
        rules.walls.fill(&mut recipe);
        let layout = resolve(&recipe, &rules, &mut glossary)?;
        let furnishing = Furnishing::new(&recipe, &rules, &mut glossary)?;
        glossary.recipe = Arc::new(layout.defaults.fill(recipe));
        // Defaults must be within the limits too, or a saved dungeon would not open.
        glossary.recipe.check()?;
        Ok(Self { glossary: Arc::new(glossary), rules, layout, furnishing, warnings: OnceLock::new() })
    }

    /// The recipe, with defaults filled in.
    pub fn recipe(&self) -> &Recipe {
        &self.glossary.recipe
    }

    /// The recipe as it was given.
    pub fn given_recipe(&self) -> &Recipe {
        &self.glossary.given.recipe
    }

    /// The recipe's settings that do nothing, or less than they ask for. To tell the latter, the first call makes a few
    /// levels if the recipe has shares or weights.
    pub fn warnings(&self) -> &[Warning] {
        self.warnings.get_or_init(|| {
            let mut warnings = self.given_recipe().warnings();
            warnings.extend(self.given_recipe().decor_warnings(&self.recipe().decor));
            warnings.extend_from_slice(&self.layout.warnings);
            warnings.extend(trial::shortfalls(self.recipe(), |seed| self.run(seed)));
            warnings
        })
    }

    /// Makes the dungeon of this seed. For a seed that is text, see [`seed_from_text`](crate::seed_from_text).
    ///
    /// The work is bounded in steps, never in time, so a seed gives one result on every machine.
    pub fn generate(&self, seed: u64) -> Result<Dungeon, Error> {
        self.generate_within(seed, &mut self.layout.tries())
    }

    /// The same, with the work that it took.
    fn run(&self, seed: u64) -> (Result<Dungeon, Error>, Tries) {
        let mut tries = self.layout.tries();
        (self.generate_within(seed, &mut tries), tries)
    }

    fn generate_within(&self, seed: u64, tries: &mut Tries) -> Result<Dungeon, Error> {
        loop {
            let Level { mut dungeon, plan, streams, .. } = self.best_level(seed, tries)?;
            tries.steps += dungeon.tiles.len() as u64;
            let furnished = self.furnishing.furnish(&mut dungeon, &plan, &self.rules.prefabs, streams);
            match furnished.and_then(|()| check_depth(&dungeon, &self.rules)) {
                Ok(()) => return Ok(dungeon),
                Err(setback) => tries.set_back(setback)?,
            }
            tries.made += 1;
        }
    }

    /// Tries until there is a level, and then for a while for one with fewer flaws.
    #[inline]
    fn best_level(&self, seed: u64, tries: &mut Tries) -> Result<Level, Error> {
        let mut best = loop {
            match self.try_level(seed, tries) {
                Ok(level) => break level,
                Err(setback) => tries.set_back(setback)?,
            }
            tries.made += 1;
        };
        while best.flaws > 0 && tries.may_polish() {
            tries.made += 1;
            match self.try_level(seed, tries) {
                Ok(level) if level.flaws < best.flaws => best = level,
                Err(setback) if setback.error.kind() != ErrorKind::NoFit => return Err(setback.error),
                _ => {}
            }
        }
        Ok(best)
    }

    /// One try: a brief, a plan, and the level that is carved from it.
    #[inline]
    fn try_level(&self, seed: u64, tries: &mut Tries) -> Result<Level, Setback> {
        let level = self.recipe().level;
        let streams = Streams::new(seed, level, tries.made);
        let ranges = if tries.caution.rerolls_ranges() { streams } else { Streams::new(seed, level, 0) };
        let brief = Brief::roll(&self.glossary, &self.rules, tries.caution, &mut ranges.dice("brief"));
        tries.steps += 64 * u64::from(brief.fewest_rooms());
        let plan = self
            .layout
            .planner
            .plan(&brief, &mut streams.dice("layout"))
            .map_err(|error| Stage::Planning.failed(error))?;
        let outliner = self.layout.outliner.as_deref();
        let mut builder = Builder { brief: &brief, outliner, seed, streams, steps: &mut tries.steps };
        builder.build(plan).map_err(|error| Stage::Carving.failed(error))
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("recipe", self.recipe()).finish_non_exhaustive()
    }
}
