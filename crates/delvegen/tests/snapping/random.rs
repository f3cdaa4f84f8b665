//! Random recipes over lengths, widths, walls, pools and gates.

use delvegen::{Dice, ErrorKind};

use super::{KEEP, ONLY, pools, try_generator};

const SEEDS: u64 = 4;

fn recipe(layout: &str, dice: &mut Dice) -> String {
    let count = dice.between(1, 30);
    let mut pick = |choices: &[&str]| format!("{}\n", dice.pick(choices).unwrap());
    let mut toml =
        if layout == "graph" { KEEP.into() } else { format!("layout = '{layout}'\nrooms.count = {}\n", 8 + count) };
    toml +=
        &format!("corridors.length = {}", pick(&["0", "[0, 2]", "[0, 9]", "[1, 6]", "[3, 14]", "[0, 40]", "[9, 20]"]));
    toml += &pick(&["", "", "corridors.width = 2", "corridors.width = 3"]);
    toml += &pick(&["", "", "walls.thickness = 2", "walls.height = 3", "walls = { thickness = 3, height = 4 }"]);
    toml += &pick(&[
        "",
        "rooms.shapes = { rectangle = 1, round = 1, l = 1, cross = 1, polygon = 1 }",
        "rooms.roughness = 0.5",
    ]);
    toml += &pick(&["", "", "", "start = [40, 9]", "width = 170\nheight = 130"]);
    toml += &pick(&["", "locks.count = 2", "locks = { count = 1, shortcuts = 1 }", "locks.one_way = 1"]);
    toml += &pick(&[
        "",
        "special = [{ role = 'boss', place = 'farthest' }, { role = 'den', place = 'hidden' }]",
        "special = [{ role = 'shop', place = 'main_path' }, { role = 'hoard', place = 'dead_end', prefabs = ['vault'] }]",
        "special = [{ role = 'shrine', count = [1, 2] }]",
    ]);
    let (share, wall) = (pick(&[ONLY, ONLY, "rooms.prefabs = ['room']"]), dice.between(1, 2) as usize);
    match dice.below(5) {
        0 => toml + &share + &pools::screens(wall),
        1 => toml + &share + &pools::mixed(wall),
        2 => toml + &share + &pools::outlines(),
        _ => toml,
    }
}

fn check(layout: &str) {
    let recipes: u64 = std::env::var("RECIPES").map_or(12, |count| count.parse().unwrap());
    let (mut refused, mut failed) = (0, 0);
    for number in 0..recipes {
        let toml = recipe(layout, &mut Dice::new(number));
        let settings = toml.split("[[prefab]]").next().unwrap_or_default();
        let generator = match try_generator(&toml) {
            Ok(generator) => generator,
            Err(error) => {
                assert_eq!(error.kind(), ErrorKind::NoFit, "{error}\n{toml}");
                println!("recipe {number} is refused: {error}\n{settings}");
                refused += 1;
                continue;
            }
        };
        for seed in 100..100 + SEEDS {
            match generator.generate(seed) {
                Ok(dungeon) => dungeon.verify().unwrap_or_else(|violation| panic!("seed {seed}: {violation}\n{toml}")),
                Err(error) => {
                    println!("seed {seed} of recipe {number} fails: {error}\n{settings}");
                    failed += 1;
                }
            }
        }
    }
    println!("{layout}: {refused} of {recipes} recipes are refused, and {failed} seeds of the others fail");
    assert!(4 * refused <= recipes && 100 * failed <= recipes * SEEDS);
}

#[test]
fn random_scatters_keep_every_guarantee() {
    check("scatter");
}

#[test]
fn random_flows_keep_every_guarantee() {
    check("flow");
}

#[test]
fn random_graphs_keep_every_guarantee() {
    check("graph");
}
