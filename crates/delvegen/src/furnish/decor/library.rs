//! The purposes and patterns that every recipe may use by name.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::Recipe;
use crate::recipe::Decor;

const FILES: [&str; 6] = [
    include_str!("../../../decor/keep.toml"),
    include_str!("../../../decor/crypt.toml"),
    include_str!("../../../decor/cave.toml"),
    include_str!("../../../decor/furniture.toml"),
    include_str!("../../../decor/stonework.toml"),
    include_str!("../../../decor/nature.toml"),
];

static LIBRARY: LazyLock<Decor> =
    LazyLock::new(|| Recipe::from_toml(&FILES.concat()).expect("the tests read the library").decor);

impl Decor {
    /// The built-in purposes and patterns, which any recipe may name without defining them.
    pub fn library() -> &'static Decor {
        &LIBRARY
    }
}

/// Adds the built-in purposes and patterns that a recipe uses and has none of its own for, so that a saved dungeon
/// holds all that it was made from.
pub(crate) fn add_from_library(recipe: &mut Recipe) {
    if recipe.decor.listed().next().is_none() && recipe.decor.purpose.is_empty() {
        return;
    }
    let own: BTreeSet<&String> = recipe.decor.purpose.iter().map(|purpose| &purpose.name).collect();
    let is_wanted = recipe.wants_purpose();
    let purposes = LIBRARY.purpose.iter().filter(|purpose| is_wanted(purpose) && !own.contains(&purpose.name));
    let purposes = Vec::from_iter(purposes.cloned());
    drop(is_wanted);

    let decor = &mut recipe.decor;
    decor.purpose.extend(purposes);
    let steps = decor.purpose.iter().flat_map(|purpose| &purpose.steps);
    let mut wanted: BTreeSet<&String> = steps.map(|step| &step.pattern).collect();
    for pattern in &decor.pattern {
        wanted.remove(&pattern.name);
    }
    decor.pattern.extend(LIBRARY.pattern.iter().filter(|pattern| wanted.contains(&pattern.name)).cloned());
}
