//! Prefabs, keys, terrain and spawns in whole dungeons, with the verifier as the oracle.

mod away;
mod custom;
mod decor;
mod prefabs;
mod spawns;
mod terrain;
mod themes;

use delvegen::{Dungeon, Error, Generator, Point, Recipe};

const LAYOUTS: [&str; 5] = ["bsp", "grid", "scatter", "caves", "accretion"];

fn generator(recipe: &str) -> Result<Generator, Error> {
    Generator::new(Recipe::from_toml(recipe)?)
}

/// The verified dungeons of the first `seeds` seeds.
fn dungeons(recipe: &str, seeds: u64) -> Vec<Dungeon> {
    let generator = generator(recipe).unwrap_or_else(|error| panic!("{error}\n{recipe}"));
    let verified = |seed| {
        let dungeon = generator.generate(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}\n{recipe}"));
        dungeon.verify().unwrap_or_else(|violation| panic!("seed {seed}: {violation}\n{recipe}"));
        dungeon
    };
    (0..seeds).map(verified).collect()
}

fn refusal(recipe: &str) -> Error {
    generator(recipe).and_then(|generator| generator.generate(0)).err().unwrap_or_else(|| panic!("met:\n{recipe}"))
}

fn positions(dungeon: &Dungeon, kind: &str) -> Vec<Point> {
    dungeon.entities().filter(|entity| entity.kind() == kind).map(|entity| entity.position()).collect()
}

fn covered(dungeon: &Dungeon, terrain: &str) -> Vec<Point> {
    dungeon.bounds().points().filter(|&at| dungeon.terrain_at(at).is_some_and(|kind| kind.name == terrain)).collect()
}

const HOSTILE: &str = r#"
terrain = [
    { name = "lava", coverage = 0.3, blocks = true },
    { name = "pit", coverage = 0.15, scale = 2, blocks = true },
    { name = "pool", coverage = 0.05, pattern = "carpet", blocks = true },
    { name = "grass", coverage = 0.3 },
]
spawn = [
    { kind = "chest", count = 60, blocks = true },
    { kind = "statue", per_room = [0, 3], place = "corner", blocks = true },
    { kind = "torch", per_room = 1, place = "wall" },
    { kind = "altar", count = 2, place = "centre", blocks = true },
    { kind = "rock", count = [0, 400], blocks = true, spacing = 2 },
    { kind = "rat", count = [0, 9], place = "corridor" },
]
"#;

const FRAME: &str = r#"
locks.count = 2
special = [{ role = "boss", place = "farthest" }, { role = "secret", place = "hidden" }]
"#;

#[test]
fn hostile_furnishing_keeps_every_guarantee_and_moves_no_wall() {
    let shaped = "rooms = { shapes = { round = 1, l = 1, cross = 1, polygon = 1 }, roughness = 0.4 }";
    for layout in LAYOUTS {
        for extra in ["", "corridors.width = 2", shaped] {
            let bare = format!("layout.kind = '{layout}'\n{extra}{FRAME}");
            for (bare, furnished) in dungeons(&bare, 25).iter().zip(dungeons(&(bare.clone() + HOSTILE), 25)) {
                assert_eq!(bare.tiles(), furnished.tiles());
                assert_eq!((bare.start(), bare.exit()), (furnished.start(), furnished.exit()));
                assert_eq!(positions(bare, "key"), positions(&furnished, "key"));
            }
        }
    }
}

#[test]
fn keys_lie_away_from_doors() {
    for dungeon in dungeons("locks.count = 3\nrooms.size = [7, 14]", 40) {
        for key in positions(&dungeon, "key") {
            let doors = dungeon.room_at(key).unwrap().doors().flat_map(|door| door.tiles());
            assert!(doors.map(|at| at.distance(key)).min() > Some(2), "seed {}", dungeon.seed());
        }
    }
}
