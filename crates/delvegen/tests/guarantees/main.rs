//! Property tests over recipes and seeds, with the verifier as the oracle.
//!
//! `SOAK=100000 cargo test --release --test guarantees soak -- --nocapture` runs that many seeds of each layout.
//! `SEEDS` is how many each random recipe gets, and `WALLS` the percentage of those with thick walls.
//! `PLACES` is that of the furnished ones with lakes, themes, decor and encounters.

mod accretion;
mod awkward;
mod courtesies;
mod defaults;
mod flow;
mod flow_advice;
mod flow_recipes;
mod forks;
mod gate_recipes;
mod graph;
mod graph_cells;
mod graph_missions;
mod graph_recipes;
mod grid;
mod lakes;
mod layouts;
mod loops;
mod maze;
mod missions;
mod peers;
mod place_recipes;
mod planners;
mod plausible;
mod pool_recipes;
mod pools;
mod progression;
mod recipes;
mod refusals;
mod region_recipes;
mod regions;
mod shares;
mod sizes;
mod soak;
mod walls;

use delvegen::{Dungeon, Generator, Recipe};

fn generator(toml: &str) -> Generator {
    Generator::new(Recipe::from_toml(toml).unwrap()).unwrap_or_else(|error| panic!("{error}\n{toml}"))
}

/// The first `count` dungeons of a recipe, each verified.
fn dungeons(toml: &str, count: u64) -> Vec<Dungeon> {
    let generator = generator(toml);
    let verified = |seed| {
        let dungeon = generator.generate(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}\n{toml}"));
        dungeon.verify().unwrap_or_else(|violation| panic!("seed {seed}: {violation}\n{toml}"));
        dungeon
    };
    (0..count).map(verified).collect()
}

/// The saved dungeon, less the list of the keys that were filled in.
fn level_of(dungeon: &delvegen::Dungeon) -> serde_json::Value {
    let mut saved: serde_json::Value = dungeon.to_json().parse().unwrap();
    saved["filled"].take();
    saved
}
