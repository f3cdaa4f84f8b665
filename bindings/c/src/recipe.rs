//! Presets and recipes.

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

use delvegen::recipe::PRESETS;
use delvegen::{Recipe, Warning};

use crate::arguments::{given, text};
use crate::error::{DelvegenStatus, handle, or_null, status};
use crate::store::give;

/// The settings that a generator is made from.
pub struct DelvegenRecipe {
    pub(crate) recipe: Recipe,
    /// The text that it was read from, so that later errors can name a line. Empty once a key has changed.
    pub(crate) source: String,
    /// About the files that it named.
    pub(crate) warnings: Vec<Warning>,
}

impl From<Recipe> for DelvegenRecipe {
    fn from(recipe: Recipe) -> Self {
        Self { recipe, source: String::new(), warnings: Vec::new() }
    }
}

/// The name of the preset with this index, from 0, or null past the last.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_preset_name(index: i32) -> *const c_char {
    static NAMES: LazyLock<Vec<CString>> =
        LazyLock::new(|| PRESETS.iter().flat_map(|preset| CString::new(preset.name)).collect());
    NAMES.get(index as usize).map(|name| name.as_ptr()).unwrap_or_default()
}

/// The preset of this name, such as "bsp".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_recipe_preset(name: *const c_char) -> Option<Box<DelvegenRecipe>> {
    handle(|| Ok(Recipe::preset(text!(name)?)?.into()))
}

/// Reads a recipe written in TOML or JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_recipe_parse(text: *const c_char) -> Option<Box<DelvegenRecipe>> {
    handle(|| {
        let source = text!(text)?;
        Ok(DelvegenRecipe { source: source.into(), ..Recipe::parse(source)?.into() })
    })
}

/// Reads a recipe's file, and the prefab files that it names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_recipe_load(path: *const c_char) -> Option<Box<DelvegenRecipe>> {
    handle(|| {
        let (recipe, warnings) = delvegen_formats::load_recipe_with_warnings(text!(path)?.as_ref())?;
        Ok(DelvegenRecipe { warnings, ..recipe.into() })
    })
}

/// Sets a key, such as "rooms.count", to a value written as in TOML, such as "[8, 12]". A bare word is text. After an
/// error, the recipe is as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_recipe_set(
    recipe: Option<&mut DelvegenRecipe>,
    key: *const c_char,
    value: *const c_char,
) -> DelvegenStatus {
    status(|| {
        let DelvegenRecipe { recipe, source, .. } = given("recipe", recipe)?;
        recipe.set(text!(key)?, text!(value)?)?;
        source.clear();
        Ok(())
    })
}

/// Gives a key its default again, or removes an item such as `spawn[1]` from its list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_recipe_unset(
    recipe: Option<&mut DelvegenRecipe>,
    key: *const c_char,
) -> DelvegenStatus {
    status(|| {
        let DelvegenRecipe { recipe, source, .. } = given("recipe", recipe)?;
        recipe.unset(text!(key)?)?;
        source.clear();
        Ok(())
    })
}

/// The recipe as TOML.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_recipe_to_toml(recipe: Option<&DelvegenRecipe>) -> *mut c_char {
    or_null(|| Ok(give(&given("recipe", recipe)?.recipe.to_toml())))
}

/// The recipe as JSON.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_recipe_to_json(recipe: Option<&DelvegenRecipe>) -> *mut c_char {
    or_null(|| Ok(give(&given("recipe", recipe)?.recipe.to_json())))
}

/// Frees a recipe.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_recipe_free(recipe: Option<Box<DelvegenRecipe>>) {
    drop(recipe);
}
