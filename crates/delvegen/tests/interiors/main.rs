//! Rooms as roguelikes draw them: inner doors, diagonal joins, pockets, open edges, chance and large entities.
//!
//! `ROOMS=2000 cargo test --release -p delvegen --test interiors random` tries that many random rooms in each layout.

mod contents;
mod random;
mod reading;
mod verifier;

use delvegen::{Dungeon, Generator, Point, Recipe, Room};

const LEGEND: &str = r#"
legend."%" = { tile = "mark" }
legend."+" = { tile = "door" }
legend."'" = { kinds = ["open"] }
legend.S = { kinds = ["secret"] }
legend.L = { kinds = ["locked"] }
legend.">" = "exit"
legend.m = "monster"
legend.o = { entity = "barrel", blocks = true }
legend.A = { entity = "archer", facing = "north" }
legend.T = { entity = "table", blocks = true, size = [2, 1] }
legend.I = { entity = "idol", blocks = true, size = [2, 2], chance = 0.5 }
legend."~" = { terrain = "lava", blocks = true }
legend."^" = { entity = "trap", chance = 0.25 }
legend.x = { tile = "wall", chance = 0.5, together = true }
legend."?" = { choose = [{ entity = "gold", weight = 3 }, { terrain = "lava" }, { tile = "wall" }, { weight = 3 }] }
"#;

/// A recipe with the `rest` of its keys, and a prefab `den` that has the map and the `keys`.
fn recipe(rest: &str, keys: &str, map: &str) -> Recipe {
    let mut recipe = Recipe::from_toml(&format!("{rest}\n[[prefab]]\nname = 'den'\n{keys}\n{LEGEND}")).unwrap();
    recipe.prefab[0].map = map.into();
    recipe
}

const ONE_DEN: &str = "layout = 'scatter'\nrooms.count = 4\nspecial = [{ role = 'den', prefabs = ['den'] }]";

/// The first `count` levels of a recipe, each verified.
fn levels(recipe: Recipe, count: u64) -> Vec<Dungeon> {
    let generator = Generator::new(recipe).unwrap();
    let levels = Vec::from_iter((0..count).map(|seed| generator.generate(seed).unwrap()));
    levels.iter().for_each(|level| level.verify().unwrap());
    levels
}

fn den(level: &Dungeon) -> Room<'_> {
    level.rooms().find(|room| room.prefab() == Some("den")).unwrap()
}

/// Where a tile of the den's map lies in the level.
fn placed(level: &Dungeon, x: i32, y: i32) -> Point {
    let map = &level.recipe().prefab[0].map;
    let size = Point::new(map.lines().map(str::len).max().unwrap() as i32, map.lines().count() as i32);
    den(level).placement().unwrap().tile(Point::new(x, y), size)
}
