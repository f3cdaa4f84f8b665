//! Random mixes of all the keys of a spawn, in every preset's layout. `RECIPES=2000` tries more.

use delvegen::recipe::PRESETS;
use delvegen::{Dice, Generator, Recipe};

fn one_of<'a>(dice: &mut Dice, choices: &[&'a str]) -> &'a str {
    dice.pick(choices).unwrap()
}

/// Spawns share the kind `rat`, which the verifier must then tell apart.
fn spawn(index: u32, dice: &mut Dice) -> String {
    let amounts = [
        "count = [0, 30]",
        "count = [4, 12]",
        "per_room = [2, 6]",
        "per_room = 12",
        "per_area = 0.03",
        "per_area = 0.6",
        "budget = { base = 2, per_depth = 2 }",
        "budget = { base = -3, per_level = 0.7, per_intensity = 0.1, per_area = 0.1, max = 40 }",
    ];
    let mut keys = format!("[[spawn]]\nkind = 'thing {index}'\n{}\n", one_of(dice, &amounts));
    let table = format!(
        "table = [{{ kind = 'rat', pack = [2, 3] }}, {{ kind = 'thing {index}', cost = 3, depth = [2, 9] }}, \
         {{ kind = 'monster', intensity = [40, 100], pack = [1, 2] }}]"
    );
    let holds = format!("holds = ['key', 'chest', 'thing {}']", index.saturating_sub(1)).replace("'thing 0'", "'key'");
    let optional: [&[&str]; 11] = [
        &[&table],
        &["pack = [3, 5]", "pack = 2", "pack = [1, 9]"],
        &["cost = 2"],
        &["place = 'wall'", "place = 'corner'", "place = 'centre'", "place = 'corridor'"],
        &["blocks = true"],
        &["spacing = 2", "spacing = 6"],
        &["dead_end = true", "dead_end = false"],
        &[&holds, &format!("{holds}\nwithin = 1"), &format!("{holds}\nwithin = 4")],
        &["safe_start = 4", "safe_start = 25"],
        &["not_roles = ['boss']", "roles = ['start', 'normal']"],
        &["intensity = [30, 70]", "depth = [1, 4]"],
    ];
    for choices in optional {
        if dice.chance(0.3) {
            keys += &format!("{}\n", one_of(dice, choices));
        }
    }
    keys
}

#[test]
fn any_mix_that_is_accepted_keeps_every_guarantee_and_moves_no_wall() {
    let recipes = std::env::var("RECIPES").map_or(21, |recipes| recipes.parse().unwrap());
    let generator = |text: &str| Generator::new(Recipe::from_toml(text).unwrap());
    let frames = PRESETS.iter().flat_map(|preset| {
        let (rooms, _) = preset.toml.split_once("[[spawn]]").unwrap();
        ["", "[[terrain]]\nname = 'mire'\nblocks = true\ncoverage = 0.6\n"].map(|lakes| format!("{rooms}{lakes}"))
    });
    let frames = Vec::from_iter(frames.map(|frame| (generator(&frame).unwrap(), frame)));
    let (mut accepted, mut moved) = (0, 0);
    for (index, (bare, frame)) in (0..recipes).zip(frames.iter().cycle()) {
        let mut dice = Dice::new(index);
        let spawns = String::from_iter((0..3).map(|index| spawn(index, &mut dice)));
        let Ok(generator) = generator(&format!("{frame}{spawns}")) else { continue };
        accepted += 1;
        for seed in 1000 * index..1000 * index + 3 {
            let dungeon = generator.generate(seed).unwrap_or_else(|error| panic!("{seed}: {error}\n{spawns}"));
            dungeon.verify().unwrap_or_else(|fault| panic!("seed {seed}: {fault}\n{spawns}"));
            // Only a count, on a rare seed that has no place for it, has another map tried.
            if dungeon.tiles() != bare.generate(seed).unwrap().tiles() {
                assert!(spawns.contains("count = [4"), "seed {seed}\n{spawns}");
                moved += 1;
            }
        }
    }
    println!("{accepted} of {recipes} accepted, and {moved} maps moved");
    assert!(2 * accepted > recipes && 50 * moved <= accepted, "{accepted} accepted, {moved} moved");
}
