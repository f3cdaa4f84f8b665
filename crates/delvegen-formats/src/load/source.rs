//! What a user means by the text that they give for a recipe.

use delvegen::Error;
use delvegen::recipe::Preset;

/// Where a recipe comes from, when one argument takes a preset's name, a path or the recipe itself.
///
/// ```
/// use delvegen_formats::RecipeSource;
///
/// assert!(matches!(RecipeSource::of("Caves")?, RecipeSource::Preset(preset) if preset.name == "caves"));
/// assert!(matches!(RecipeSource::of("levels/a=b.TOML")?, RecipeSource::File));
/// assert!(matches!(RecipeSource::of("width = 96")?, RecipeSource::Text));
/// assert!(RecipeSource::of("castle").is_err());
/// # Ok::<(), delvegen::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub enum RecipeSource {
    /// It names this preset.
    Preset(&'static Preset),
    /// It is the path of a `.toml`, `.json`, `.dot` or `.gv` file.
    File,
    /// It is a recipe in TOML or JSON.
    Text,
}

impl RecipeSource {
    /// Goes by the text alone, and opens nothing. A bare name that no preset has is an error.
    pub fn of(text: &str) -> Result<Self, Error> {
        if !text.contains('\n')
            && ["toml", "json", "dot", "gv"].iter().any(|ending| super::has_extension(text.as_ref(), ending))
        {
            Ok(Self::File)
        } else if text.contains(['\n', '=', '{', '[']) {
            Ok(Self::Text)
        } else {
            Preset::named(text).map(Self::Preset)
        }
    }
}
