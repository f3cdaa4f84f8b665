//! A default gives way before anything is refused, and no more than it must.

use std::collections::BTreeSet;

use delvegen::recipe::PRESETS;
use delvegen::{Dice, Generator, Recipe};

use crate::dungeons;

#[test]
fn no_recipe_is_refused_over_a_key_that_it_leaves_out() {
    for recipe in [
        "layout = 'scatter'\nrooms.size = [8, 12]",
        "layout = 'scatter'\nrooms.size = 7",
        "layout = 'scatter'\nrooms.size = [3, 6]\ncorridors.width = 5",
        "layout = 'scatter'\nwidth = 24\nheight = 16",
        "layout = 'scatter'\nrooms.aspect = [5, 6]",
        "rooms.aspect = [8, 10]",
        "layout = { kind = 'grid', cells = [9, 10] }\nlevel = 40",
        "layout = 'grid'\nwidth = 43\nheight = 25",
    ] {
        assert_eq!(dungeons(recipe, 30).len(), 30);
    }
}

#[test]
fn the_count_of_a_grid_rises_only_when_it_must() {
    let counts = |ends: u32| {
        let specials =
            format!("special = [{{ role = 'boss', place = 'farthest' }}, {{ role = 'shop', count = {} }}]", ends - 1);
        BTreeSet::from_iter(
            dungeons(&format!("layout = 'grid'\n{specials}"), 40).iter().map(|dungeon| dungeon.rooms().len()),
        )
    };
    assert_eq!(counts(4), BTreeSet::from([7, 8]));
    assert!(counts(6).first() >= Some(&9));
}

#[test]
fn a_prefab_takes_up_every_cell_of_its_room() {
    let recipe = "layout = { kind = 'grid', large_rooms = 0.6 }
        level = 4
        rooms = { prefabs = ['cell_pond', 'cell_pillars', 'tall_stacks', 'wide_nave'], prefab_share = 1 }
        special = [{ role = 'shop', place = 'anywhere', prefabs = ['market'] }]";
    for dungeon in dungeons(recipe, 40) {
        for room in dungeon.rooms().filter(|room| room.prefab().is_some()) {
            let (bounds, cells) = (room.bounds(), room.cells().len());
            assert_eq!(cells > 1, bounds.width > 13 || bounds.height > 7, "{:?} in {cells} cells", room.prefab());
        }
    }
}

#[test]
fn marks_that_meet_no_door_slot_are_named_at_once() {
    let map = [
        "######D########",
        &["#.............#"; 4].join("\n"),
        "D.............D",
        &["#.............#"; 4].join("\n"),
        "###############",
    ];
    let recipe = format!("layout = 'grid'\n{}", crate::awkward::special(&map.join("\n"), "dead_end", 1));
    let error = Generator::new(Recipe::from_toml(&recipe).unwrap()).unwrap_err();
    assert!(error.reason().contains("\"odd\"") && error.reason().contains("door marks"), "{error}");
    assert!(error.help().unwrap().contains("column 7"), "{error}");
    dungeons(&recipe.replace("######D########", "#######D#######"), 20);
}

#[test]
fn a_key_name_is_never_replaced() {
    let error = Generator::new(Recipe::from_toml("locks = { count = 3, keys = ['small', 'big', 'small'] }").unwrap())
        .unwrap_err();
    assert_eq!(error.keys(), ["locks.keys[2]", "locks.keys[0]"]);
    let dungeon = &dungeons("locks = { count = 3, keys = ['blue'] }", 1)[0];
    assert_eq!(
        BTreeSet::from_iter(dungeon.entities().filter_map(|key| key.key())),
        BTreeSet::from(["blue", "green", "red"])
    );
}

/// The sizes of a run of floors whose stairs line up.
fn chain(seed: u64, recipes: impl Iterator<Item = Recipe>) -> Vec<[i32; 2]> {
    let mut start = None;
    let floors = recipes.map(|recipe| {
        let dungeon =
            Generator::new(Recipe { start, ..recipe }).and_then(|generator| generator.generate(seed)).unwrap();
        dungeon.verify().unwrap();
        start = Some(dungeon.exit());
        [dungeon.width(), dungeon.height()]
    });
    floors.collect()
}

#[test]
fn a_run_of_floors_does_not_drift() {
    for (preset, seed) in PRESETS.iter().flat_map(|preset| [(preset, 1), (preset, 2)]) {
        let mut recipe = Recipe::preset(preset.name).unwrap();
        if matches!(preset.name, "grid" | "flow") {
            recipe.rooms.count = Some(20.into());
        }
        let sizes = chain(seed, (1..=30).map(|level| Recipe { level, ..recipe.clone() }));
        assert!(sizes.iter().all(|&[width, height]| width <= 170 && height <= 130), "{}: {sizes:?}", preset.name);
    }
}

#[test]
fn any_preset_can_follow_any_other() {
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let floor = |level| Recipe { level, ..Recipe::preset(dice.pick(PRESETS).unwrap().name).unwrap() };
        assert_eq!(chain(seed, (1..=12).map(floor)).len(), 12);
    }
}

#[test]
fn a_count_that_gives_way_to_one_room_is_saved_as_it_was_used() {
    let given = crate::generator("width = 9\nheight = 11\nlayout = 'scatter'\ncorridors.width = 5");
    let saved = delvegen::Generator::new(given.recipe().clone()).unwrap();
    for seed in 0..20 {
        assert_eq!(given.generate(seed).unwrap().tiles(), saved.generate(seed).unwrap().tiles());
    }
}
