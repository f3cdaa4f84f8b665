//! From a recipe to dungeons.

use std::path::PathBuf;

use delvegen::recipe::PRESETS;
use delvegen::{Error, Generator, Recipe};
use delvegen_formats::RecipeSource;
use godot::builtin::AnyDictionary;
use godot::prelude::*;

use crate::dungeon::DelvegenDungeon;
use crate::error::{attempt, invalid};
use crate::{files, values};

/// A recipe that is checked and prepared, ready to make any number of dungeons on any thread.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenGenerator {
    core: Generator,
}

#[godot_api]
impl DelvegenGenerator {
    /// The names of the presets.
    #[func]
    fn get_presets() -> PackedStringArray {
        PRESETS.iter().map(|preset| GString::from(preset.name)).collect()
    }

    /// Prepares a preset's name, the path of a `.toml` or `.json` file, TOML or JSON text, or a dictionary.
    /// Each override is like `rooms.count=12`, with its value written as in TOML. Returns null after an error.
    #[func]
    fn create(
        recipe: Variant,
        #[opt(default = &PackedStringArray::new())] overrides: PackedStringArray,
    ) -> Option<Gd<Self>> {
        Self::prepare(&recipe, |recipe| {
            // The inspector adds an empty line before one can type in it.
            let lines = Vec::from_iter(overrides.as_slice().iter().map(GString::to_string));
            let changes = lines.iter().filter(|line| !line.trim().is_empty()).map(|line| {
                line.split_once('=').ok_or_else(|| invalid(format!("write the override {line:?} as key=value")))
            });
            recipe.set_all(changes.collect::<Result<Vec<_>, _>>()?, Recipe::set)
        })
    }

    /// The same as `create`, with overrides like `{"rooms.count": 12}`. Null gives a key its default again.
    #[func]
    fn create_with(recipe: Variant, overrides: AnyDictionary) -> Option<Gd<Self>> {
        Self::prepare(&recipe, |recipe| {
            let changes = overrides.iter_shared().map(|(key, value)| (key.to_string(), value));
            recipe.set_all(changes, |recipe, key, value| {
                recipe.set_value(key, values::to_value(&value).map_err(|error| error.with_keys([key]))?)
            })
        })
    }

    /// Makes the dungeon of a seed: a whole number or any text. `42`, `42.0` and `"42"` are one seed. Returns null
    /// after an error.
    #[func]
    fn generate(&self, seed: Variant) -> Option<Gd<DelvegenDungeon>> {
        attempt(|| {
            let text = values::whole(&seed).map(|number| number.to_string()).or_else(|| values::text(&seed));
            let text = text.filter(|text| !text.trim().is_empty());
            let seed = delvegen::seed_from_text(&text.ok_or_else(|| invalid("a seed is a whole number or some text"))?);
            self.core.generate(seed).map(DelvegenDungeon::wrap)
        })
    }

    /// A copy of the recipe, with defaults filled in and prefab files inlined.
    #[func]
    fn get_recipe(&self) -> VarDictionary {
        values::dictionary_from_json(&self.core.recipe().to_json())
    }
}

impl DelvegenGenerator {
    fn prepare(source: &Variant, change: impl FnOnce(&mut Recipe) -> Result<(), Error>) -> Option<Gd<Self>> {
        attempt(|| {
            let (mut recipe, folder) = read(source)?;
            change(&mut recipe)?;
            delvegen_formats::inline_prefabs(&mut recipe, folder)?;
            Ok(Gd::from_object(Self { core: Generator::new(recipe)? }))
        })
    }
}

/// The recipe, and the folder that its prefab files are relative to.
fn read(source: &Variant) -> Result<(Recipe, PathBuf), Error> {
    let recipe = match values::text(source) {
        Some(text) => match RecipeSource::of(&text)? {
            RecipeSource::File => return Ok((Recipe::parse(&files::read_text(&text)?)?, files::folder_of(&text))),
            RecipeSource::Preset(preset) => Recipe::parse(preset.toml),
            RecipeSource::Text => Recipe::parse(&text),
        },
        None if source.get_type() == VariantType::DICTIONARY => Recipe::from_value(values::to_value(source)?),
        None => Err(invalid("a recipe is a preset's name, a path, text or a dictionary")),
    };
    Ok((recipe?, files::on_disk("res://")))
}
