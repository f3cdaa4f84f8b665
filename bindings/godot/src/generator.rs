//! From a recipe to dungeons.

use std::path::PathBuf;

use delvegen::recipe::{Override, PRESETS};
use delvegen::{Error, Generator, Recipe, Warning};
use delvegen_formats::RecipeSource;
use godot::builtin::AnyDictionary;
use godot::prelude::*;

use crate::dungeon::DelvegenDungeon;
use crate::error::{attempt, invalid};
use crate::warning::{self, DelvegenWarning};
use crate::{files, values};

/// A recipe that is checked and prepared, ready to make any number of dungeons on any thread.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenGenerator {
    core: Generator,
    /// The core's, with their lines.
    warnings: Vec<Warning>,
}

#[godot_api]
impl DelvegenGenerator {
    /// The names of the presets.
    #[func]
    fn get_presets() -> PackedStringArray {
        PRESETS.iter().map(|preset| GString::from(preset.name)).collect()
    }

    /// Prepares a preset's name, the path of a `.toml`, `.json`, `.dot` or `.gv` file, TOML or JSON text, or a dictionary.
    /// Each override is like `rooms.count=12`, with its value written as in TOML. Returns null after an error.
    #[func]
    fn create(
        recipe: Variant,
        #[opt(default = &PackedStringArray::new())] overrides: PackedStringArray,
    ) -> Option<Gd<Self>> {
        // The inspector adds an empty line before one can type in it.
        let lines = overrides.as_slice().iter().map(GString::to_string).filter(|line| !line.trim().is_empty());
        Self::prepare(&recipe, lines.map(|line| line.parse()).collect())
    }

    /// The same as `create`, with overrides like `{"rooms.count": 12}`. Null gives a key its default again.
    #[func]
    fn create_with(recipe: Variant, overrides: AnyDictionary) -> Option<Gd<Self>> {
        let read = |(key, value): (Variant, Variant)| {
            let value = values::to_value(&value).map_err(|error| error.with_keys([key.to_string()]))?;
            Ok(Override::new(key.to_string(), value))
        };
        Self::prepare(&recipe, overrides.iter_shared().map(read).collect())
    }

    /// Makes the dungeon of a seed: a whole number or any text. `42`, `42.0` and `"42"` are one seed. Returns null
    /// after an error.
    #[func]
    fn generate(&self, seed: Variant) -> Option<Gd<DelvegenDungeon>> {
        attempt(|| {
            let text = values::whole(&seed).map(|number| number.to_string()).or_else(|| values::text(&seed));
            self.core.generate(delvegen::seed_from_text(&text.unwrap_or_default())?).map(DelvegenDungeon::wrap)
        })
    }

    /// The recipe's settings that do nothing, or less than they ask for. They have been sent to the debugger too.
    #[func]
    fn get_warnings(&self) -> Array<Gd<DelvegenWarning>> {
        self.warnings.iter().map(DelvegenWarning::of).collect()
    }

    /// A copy of the recipe, with defaults filled in and prefab files inlined.
    #[func]
    fn get_recipe(&self) -> VarDictionary {
        values::dictionary_from_json(&self.core.recipe().to_json())
    }
}

impl DelvegenGenerator {
    fn prepare(source: &Variant, overrides: Result<Vec<Override>, Error>) -> Option<Gd<Self>> {
        attempt(|| {
            let ((mut recipe, text, folder), overrides) = (read(source)?, overrides?);
            // The text no longer says what an override has changed.
            let text = if overrides.is_empty() { text } else { String::new() };
            recipe.set_all(overrides)?;
            let inlined = delvegen_formats::inline_prefab_files(&mut recipe, &folder)?;
            let core = Generator::new(recipe).map_err(|error| error.locate(&text))?;
            let warnings = Warning::locate_all(&[&inlined.warnings, core.warnings()].concat(), &text);
            warning::report(&warnings);
            Ok(Gd::from_object(Self { core, warnings }))
        })
    }
}

/// The recipe, its text if it has any, and the folder that its prefab files are relative to.
fn read(source: &Variant) -> Result<(Recipe, String, PathBuf), Error> {
    let project = files::on_disk("res://");
    if source.get_type() == VariantType::DICTIONARY {
        return Ok((Recipe::from_value(values::to_value(source)?)?, String::new(), project));
    }
    let given =
        values::text(source).ok_or_else(|| invalid("a recipe is a preset's name, a path, text or a dictionary"))?;
    let text = match RecipeSource::of(&given)? {
        RecipeSource::File => {
            let text = files::read_text(&given)?;
            return Ok((delvegen_formats::parse_recipe_file(given.as_ref(), &text)?, text, files::folder_of(&given)));
        }
        RecipeSource::Preset(preset) => preset.toml.into(),
        RecipeSource::Text => given,
    };
    Ok((Recipe::parse(&text)?, text, project))
}
