//! The recipes that are timed.

use std::hint::black_box;

use delvegen::{Generator, Recipe};

pub fn generator(toml: &str) -> Generator {
    Recipe::from_toml(toml).and_then(Generator::new).unwrap_or_else(|error| panic!("{error}"))
}

/// Builds and drops one whole dungeon a seed.
pub fn work(generator: &Generator) -> impl FnMut(u64) {
    |seed| drop(black_box(generator.generate(seed).expect("the recipe fits")))
}

pub fn mean_rooms(generator: &Generator) -> usize {
    let rooms = |seed| generator.generate(seed).expect("the recipe fits").rooms().len();
    let seeds = (4000 / rooms(0)).max(1);
    ((0..seeds as u64).map(rooms).sum::<usize>() + seeds / 2) / seeds
}

/// The classic partition, with rooms and corridors only.
pub fn bare_bsp([width, height]: [usize; 2]) -> String {
    format!(
        r#"width = {width}
        height = {height}
        layout = {{ kind = "bsp", leaf_size = [10, 24], padding = 2 }}
        rooms = {{ size = [3, 20], aspect = [1, 7] }}
        corridors = {{ loops = 0.15 }}
        "#
    )
}

/// Four special rooms, two locks, two terrains and 30 spawns.
pub const FURNISHING: &str = r#"
    locks = { count = 2 }
    special = [
      { role = "boss", place = "farthest" },
      { role = "treasure" },
      { role = "shop" },
      { role = "secret", place = "hidden" },
    ]
    terrain = [{ name = "lava", coverage = 0.08, blocks = true }, { name = "grass", coverage = 0.15 }]
    spawn = [{ kind = "chest", count = 5, blocks = true }, { kind = "monster", count = 20 }, { kind = "trap", count = 5 }]
"#;

pub fn bare_caves([width, height]: [usize; 2]) -> String {
    format!("width = {width}\nheight = {height}\nlayout.kind = 'caves'\n")
}

pub fn counted(layout: &str, rooms: usize) -> String {
    format!("layout.kind = '{layout}'\nrooms.count = {rooms}\n")
}
