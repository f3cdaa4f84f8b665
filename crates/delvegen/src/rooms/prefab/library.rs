//! The prefabs that every recipe may use by name.

use std::sync::LazyLock;

use crate::Recipe;
use crate::recipe::Prefab;

const FILES: [&str; 3] = [
    include_str!("../../../prefabs/roles.toml"),
    include_str!("../../../prefabs/halls.toml"),
    include_str!("../../../prefabs/grid.toml"),
];

/// The prefabs, and apart from them the tag of each. A copy has its tag only in a recipe that asks for it, where it
/// cannot add to what a name of the recipe's own stands for.
static LIBRARY: LazyLock<(Vec<Prefab>, Vec<String>)> = LazyLock::new(|| {
    let prefabs = FILES.iter().flat_map(|text| Recipe::from_toml(text).expect("the tests read the library").prefab);
    prefabs.map(|mut prefab| (prefab.tags.remove(0), prefab)).map(|(tag, prefab)| (prefab, tag)).unzip()
});

impl Prefab {
    /// The built-in prefabs, which any recipe may name without defining them.
    pub fn library() -> &'static [Prefab] {
        &LIBRARY.0
    }
}

pub(super) fn tags<'a>() -> impl Iterator<Item = &'a str> {
    LIBRARY.1.iter().map(String::as_str)
}

/// The built-in prefabs that `recipe` asks for, by a name or a tag that none of its own has.
pub(super) fn wanted_by(recipe: &Recipe) -> Vec<Prefab> {
    let mut wanted = recipe.named_prefabs();
    for name in recipe.prefab.iter().flat_map(Prefab::names) {
        wanted.remove(name);
    }
    if wanted.is_empty() {
        return Vec::new();
    }
    let copy = |(prefab, tag): (&Prefab, &String)| {
        let tags = Vec::from_iter(wanted.contains(tag).then(|| tag.clone()));
        let is_taken = || recipe.prefab.iter().flat_map(Prefab::names).any(|name| *name == prefab.name);
        (wanted.contains(&prefab.name) || !tags.is_empty() && !is_taken()).then(|| Prefab { tags, ..prefab.clone() })
    };
    LIBRARY.0.iter().zip(&LIBRARY.1).filter_map(copy).collect()
}
