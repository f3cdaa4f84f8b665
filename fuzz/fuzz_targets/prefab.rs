//! A prefab's map. Its length chooses the layout and the corridors' width.

#![no_main]

use std::sync::LazyLock;

use delvegen::Recipe;

const LAYOUTS: [(&str, &str); 7] = [
    ("layout", "bsp"),
    ("layout", "grid"),
    ("layout", "scatter"),
    ("layout", "caves"),
    ("layout", "accretion"),
    ("layout", "maze"),
    ("region", r#"[{ name = "a" }, { name = "b", layout = { kind = "maze" } }]"#),
];

static RECIPE: LazyLock<Recipe> = LazyLock::new(|| {
    let text = r#"
        special = [{ role = "vault", prefabs = ["drawn"] }]
        [[prefab]]
        name = "drawn"
        rotate = true
        mirror = true
        legend.B = "boss"
        legend.O = { entity = "pillar", blocks = true }
        legend."~" = { terrain = "water" }
        legend."^" = { terrain = "lava", blocks = true }
    "#;
    Recipe::from_toml(text).expect("the recipe is valid")
});

libfuzzer_sys::fuzz_target!(|map: &str| {
    let mut recipe = RECIPE.clone();
    let (key, value) = LAYOUTS[map.len() % LAYOUTS.len()];
    recipe.set(key, value).expect("the layout exists");
    recipe.corridors.width = 1 + (map.len() / LAYOUTS.len() % 2) as u32;
    recipe.prefab[0].map = map.to_owned();
    delvegen_fuzz::exercise(recipe, map);
});
