//! Generators and seeds.

use std::ffi::c_char;

use delvegen::{Generator, Warning};

use crate::arguments::{given, text};
use crate::dungeon::DelvegenDungeon;
use crate::error::{handle, or_null};
use crate::recipe::DelvegenRecipe;
use crate::warning::DelvegenWarnings;

/// A recipe that is checked and prepared, ready to make any number of dungeons.
pub struct DelvegenGenerator {
    generator: Generator,
    warnings: DelvegenWarnings,
}

/// Checks a recipe and prepares a copy of it.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_generator_new(recipe: Option<&DelvegenRecipe>) -> Option<Box<DelvegenGenerator>> {
    handle(|| {
        let DelvegenRecipe { recipe, source, warnings } = given("recipe", recipe)?;
        let generator = Generator::new(recipe.clone()).map_err(|error| error.locate(source))?;
        let warnings = DelvegenWarnings::new(Warning::locate_all(&[warnings, generator.warnings()].concat(), source));
        Ok(DelvegenGenerator { generator, warnings })
    })
}

/// The recipe's settings that do nothing, or less than they ask for.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_generator_warnings(generator: Option<&DelvegenGenerator>) -> *const DelvegenWarnings {
    or_null(|| Ok(&raw const given("generator", generator)?.warnings))
}

/// Makes the dungeon of this seed.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_generate(generator: Option<&DelvegenGenerator>, seed: u64) -> Option<Box<DelvegenDungeon>> {
    handle(|| Ok(given("generator", generator)?.generator.generate(seed)?.into()))
}

/// Makes the dungeon of a seed that is any text. "42" is the same seed as 42.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_generate_from_text(
    generator: Option<&DelvegenGenerator>,
    seed: *const c_char,
) -> Option<Box<DelvegenDungeon>> {
    handle(|| Ok(given("generator", generator)?.generator.generate(delvegen::seed_from_text(text!(seed)?)?)?.into()))
}

/// Frees a generator. Its dungeons live on.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_generator_free(generator: Option<Box<DelvegenGenerator>>) {
    drop(generator);
}
