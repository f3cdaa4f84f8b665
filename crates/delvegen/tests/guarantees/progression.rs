//! Presets, locks, keys and stairs.

use std::collections::BTreeSet;

use delvegen::recipe::PRESETS;
use delvegen::{DoorKind, Dungeon, Generator, Recipe, Room};

use crate::dungeons;

const LAYOUTS: [&str; 5] = ["bsp", "grid", "scatter", "caves", "accretion"];

/// Whether the exit can be reached with every key but one.
fn can_win_without(dungeon: &Dungeon, missing: &str) -> bool {
    let mut reached = BTreeSet::from([dungeon.start_room().id()]);
    loop {
        let is_found = |key: &str| {
            let lying = dungeon.entities().find(|entity| entity.key() == Some(key)).unwrap();
            key != missing && reached.contains(&dungeon.room_at(lying.position()).unwrap().id())
        };
        let open = dungeon.passages().filter(|passage| passage.doors().all(|door| door.key().is_none_or(is_found)));
        let joined = open.filter(|passage| passage.rooms().any(|room| reached.contains(&room.id())));
        let more: BTreeSet<u32> =
            joined.flat_map(|passage| passage.rooms().map(Room::id)).chain(reached.clone()).collect();
        if more == reached {
            return reached.contains(&dungeon.exit_room().id());
        }
        reached = more;
    }
}

#[test]
fn presets_never_fail_at_levels_1_to_20() {
    for (preset, level) in PRESETS.iter().flat_map(|preset| (1..=20).map(move |level| (preset, level))) {
        let generator = Generator::new(Recipe { level, ..Recipe::preset(preset.name).unwrap() }).unwrap();
        for seed in 0..5 {
            let outcome = generator.generate(seed).and_then(|dungeon| Ok(dungeon.verify()?));
            assert_eq!(outcome, Ok(()), "{} at level {level}, seed {seed}", preset.name);
        }
    }
}

#[test]
fn presets_meet_their_loop_count() {
    for name in ["bsp", "scatter", "caves"] {
        let generator = Generator::new(Recipe::preset(name).unwrap()).unwrap();
        let is_short = |&seed: &u64| {
            let metrics = generator.generate(seed).unwrap();
            let tree = metrics.rooms().filter(|room| !room.is_hidden()).count() as f64 - 1.0;
            metrics.metrics().get("loops").unwrap() < (generator.recipe().corridors.loops * tree).round()
        };
        assert!((0..300).filter(is_short).count() <= 3, "{name}");
    }
}

#[test]
fn every_key_is_needed_and_most_reward_a_detour() {
    for layout in LAYOUTS {
        let levels = dungeons(&format!("layout.kind = '{layout}'\nrooms.count = 18\nlocks.count = 3"), 60);
        let (mut keys, mut aside) = (0, 0);
        for dungeon in &levels {
            for key in dungeon.entities() {
                assert!(!can_win_without(dungeon, key.key().unwrap()), "{layout}, seed {}", dungeon.seed());
                keys += 1;
                aside += usize::from(!dungeon.room_at(key.position()).unwrap().is_on_main_path());
            }
        }
        assert!(keys == 180 && 3 * aside > 2 * keys, "{layout}: {aside} of {keys} keys are off the main path");
    }
}

#[test]
fn every_passage_can_be_locked() {
    for layout in LAYOUTS {
        for dungeon in dungeons(
            &format!("layout.kind = '{layout}'\nrooms.count = 10\nlocks = {{ count = 9, keys = ['gold'] }}"),
            20,
        ) {
            assert_eq!(dungeon.doors().filter(|door| door.kind() == DoorKind::Locked).count(), 9);
            assert!(dungeon.doors().any(|door| door.key() == Some("gold")));
        }
    }
}

#[test]
fn stairs_line_up_from_floor_to_floor_whatever_the_layouts() {
    for seed in 0..10 {
        let mut start = None;
        for (level, name) in (1..).zip(["bsp", "caves", "bsp", "grid", "scatter", "grid", "scatter"]) {
            let mut recipe = Recipe { level, start, ..Recipe::preset(name).unwrap() };
            if level <= 3 {
                (recipe.width, recipe.height) = (Some(90.into()), Some(50.into()));
            }
            let dungeon = Generator::new(recipe).and_then(|generator| generator.generate(seed)).unwrap();
            assert!(start.is_none_or(|start| start == dungeon.start()) && dungeon.verify().is_ok());
            start = Some(dungeon.exit());
        }
    }
}

#[test]
fn the_share_of_closed_doors_is_followed() {
    for (share, range) in [(0.0, 0.0..=0.0), (0.3, 0.25..=0.35), (1.0, 1.0..=1.0)] {
        let dungeon = &dungeons(&format!("width = 400\nheight = 400\ndoors.closed = {share}"), 1)[0];
        let closed = dungeon.doors().filter(|door| door.kind() == DoorKind::Closed).count();
        assert!(range.contains(&(closed as f64 / dungeon.doors().len() as f64)));
    }
}

#[test]
fn the_walkable_layer_agrees_with_each_tile() {
    for preset in PRESETS {
        let dungeon = &dungeons(preset.toml, 1)[0];
        let each: Vec<u8> = dungeon.bounds().points().map(|at| dungeon.is_walkable(at).into()).collect();
        assert!(
            dungeon.walkable() == each && each.iter().zip(dungeon.tiles()).any(|(&free, &tile)| free == 0 && tile == 1)
        );
    }
}

#[test]
fn a_prefab_with_one_door_can_go_anywhere() {
    let nook =
        "prefab = [{ name = 'nook', map = \"###     ###\\n#.#     #.#\\n#.###D###.#\\n#.........#\\n###########\" }]";
    let special = "special = [{ role = 'odd', place = 'anywhere', count = 3, prefabs = ['nook'] }]";
    for layout in ["bsp", "scatter", "caves"] {
        for width in [1, 3] {
            let rest = format!("width = 120\nheight = 80\nrooms.count = 10\ncorridors.width = {width}");
            dungeons(&format!("layout.kind = '{layout}'\n{rest}\n{special}\n{nook}"), 20);
        }
    }
}
