//! The prefabs that every recipe may use by name.

use std::sync::LazyLock;

use crate::Recipe;
use crate::recipe::Prefab;

const FILES: [&str; 3] = [
    include_str!("../../../prefabs/roles.toml"),
    include_str!("../../../prefabs/halls.toml"),
    include_str!("../../../prefabs/grid.toml"),
];

static LIBRARY: LazyLock<Vec<Prefab>> = LazyLock::new(|| {
    FILES.iter().flat_map(|text| Recipe::from_toml(text).expect("the tests read the library").prefab).collect()
});

impl Prefab {
    /// The built-in prefabs, which any recipe may name without defining them.
    pub fn library() -> &'static [Prefab] {
        &LIBRARY
    }
}

/// The built-in prefabs that `recipe` names and does not define itself.
pub(super) fn wanted_by(recipe: &Recipe) -> Vec<Prefab> {
    let mut names: Vec<&String> = recipe.rooms.prefabs.iter().collect();
    names.extend(recipe.special.iter().flat_map(|special| &special.prefabs));
    names.extend(recipe.layout.nodes().flat_map(|node| &node.prefabs));
    if names.is_empty() {
        return Vec::new();
    }
    let is_wanted = |name| names.contains(&name) && recipe.prefab.iter().all(|own| own.name != *name);
    Prefab::library().iter().filter(|prefab| is_wanted(&prefab.name)).cloned().collect()
}
