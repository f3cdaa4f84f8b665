//! The recipes that are timed.

use std::hint::black_box;

use delvegen::{Dungeon, Generator, Recipe};

use crate::timing::mean_count;

pub fn generator(toml: &str) -> Generator {
    Recipe::from_toml(toml).and_then(Generator::new).unwrap_or_else(|error| panic!("{error}"))
}

pub fn level(generator: &Generator, seed: u64) -> Dungeon {
    generator.generate(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"))
}

/// Builds and drops one whole dungeon a seed.
pub fn work(generator: &Generator) -> impl FnMut(u64) {
    |seed| drop(black_box(level(generator, seed)))
}

pub fn mean_rooms(generator: &Generator) -> usize {
    mean_count(|seed| level(generator, seed).rooms().len())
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

/// Three regions, each with a layout of its own.
pub const REGIONS: &str = r#"
    region = [
      { name = "keep", layout = { kind = "accretion" } },
      { name = "grotto", layout = { kind = "caves" } },
      { name = "tombs", layout = { kind = "maze" } },
    ]
"#;

pub fn bare_caves(size: [usize; 2]) -> String {
    sized("caves", size)
}

pub fn sized(layout: &str, [width, height]: [usize; 2]) -> String {
    format!("width = {width}\nheight = {height}\nlayout.kind = '{layout}'\n")
}

pub fn counted(layout: &str, rooms: usize) -> String {
    format!("layout.kind = '{layout}'\nrooms.count = {rooms}\n")
}

/// A designer's graph: a tree of rings of four rooms, each with one dead end.
pub fn ringed_graph(rings: usize) -> String {
    let links = (0..rings).flat_map(|ring| {
        let first = 5 * ring;
        let within = [[0, 1], [1, 2], [2, 3], [3, 0], [2, 4]].map(|link| link.map(|room| first + room));
        let to_parent = ring.checked_sub(1).map(|before| [5 * (before / 2) + 1 + 2 * (before % 2), first]);
        within.into_iter().chain(to_parent).map(|link| link.map(|room| room.to_string()))
    });
    format!("layout.kind = 'graph'\nlayout.links = {:?}\n", links.collect::<Vec<_>>())
}

/// Prefabs for a layout whose rooms may have any size.
pub const HALLS: &[&str] = &["pillared_hall", "crossing", "library", "storeroom", "guard_post", "crypt"];
/// Prefabs for the grid.
pub const CELLS: &[&str] = &["cell_pillars", "cell_pond", "cell_traps", "wide_nave", "tall_stacks", "great_hall"];

/// Every feature at once, with spawns and terrain that grow with the map.
pub fn everything(pool: &[&str]) -> String {
    format!("rooms.prefabs = {pool:?}\n{}", include_str!("everything.toml"))
}
