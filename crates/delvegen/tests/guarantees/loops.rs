//! No loop is shorter than `corridors.min_loop`, and long ones are still found.

use std::collections::{BTreeMap, VecDeque};

use delvegen::{Dungeon, Generator, Passage, Recipe, Way};

use crate::{dungeons, generator};

/// For each passage on a loop, the rooms around the shortest one.
fn loop_lengths(dungeon: &Dungeon) -> Vec<u32> {
    let is_plain = |passage: &Passage<'_>| {
        !passage.is_secret() && !passage.is_inner() && passage.doors().all(|door| door.way() == Way::Both)
    };
    let ends = |passage: Passage<'_>| Vec::from_iter(passage.rooms().map(|room| room.id()));
    let links = Vec::from_iter(dungeon.passages().filter(is_plain).map(ends));
    let way_round = |link: &Vec<u32>| {
        let (mut lengths, mut queue) = (BTreeMap::from([(link[0], 1)]), VecDeque::from([link[0]]));
        while let Some(room) = queue.pop_front() {
            let length = lengths[&room] + 1;
            for &next in links.iter().filter(|&other| other != link && other.contains(&room)).flatten() {
                lengths.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    length
                });
            }
        }
        lengths.get(&link[1]).copied()
    };
    links.iter().filter_map(way_round).collect()
}

#[test]
fn every_layout_that_adds_loops_has_some_and_none_too_short() {
    for layout in ["bsp", "grid", "scatter", "caves", "accretion", "maze"] {
        for least in [4, 6, 8] {
            let recipe = format!(
                "layout = '{layout}'\nrooms.count = 24\ncorridors = {{ loops = 0.3, min_loop = {least} }}
                locks = {{ count = 1, shortcuts = 1 }}"
            );
            let lengths = Vec::from_iter(dungeons(&recipe, 8).iter().map(loop_lengths));
            assert!(lengths.iter().flatten().all(|&length| length >= least), "{recipe}");
            assert!(lengths.iter().filter(|lengths| !lengths.is_empty()).count() >= 6, "{recipe}: {lengths:?}");
        }
    }
}

#[test]
fn accretion_spends_its_loops_on_long_walks() {
    let levels = dungeons("layout = 'accretion'\ncorridors.loops = 0.1", 10);
    let lengths = Vec::from_iter(levels.iter().flat_map(loop_lengths));
    assert!(lengths.len() > 100 && lengths.iter().all(|&length| length >= 5), "{lengths:?}");
}

#[test]
fn half_the_levels_of_the_presets_have_a_loop_of_six_rooms() {
    for name in ["bsp", "scatter"] {
        let generator = Generator::new(Recipe::preset(name).unwrap()).unwrap();
        let has_one = |&seed: &u64| loop_lengths(&generator.generate(seed).unwrap()).iter().any(|&length| length >= 6);
        let count = (0..100).filter(has_one).count();
        println!("{name}: {count} of 100");
        assert!(count >= 50, "{name}: {count} of 100");
    }
}

#[test]
fn the_verifier_finds_a_loop_that_is_one_room_short() {
    for dungeon in dungeons("corridors = { loops = 0.3, min_loop = 5 }", 10) {
        let shortest = loop_lengths(&dungeon).into_iter().min().unwrap();
        let verdict = |least: u32| {
            let mut saved: serde_json::Value = dungeon.to_json().parse().unwrap();
            saved["recipe"]["corridors"]["min_loop"] = least.into();
            Dungeon::from_json(&saved.to_string()).unwrap().verify()
        };
        verdict(shortest).unwrap();
        let violation = verdict(shortest + 1).unwrap_err().to_string();
        assert!(violation.contains(&format!("has {shortest} rooms")), "{violation}");
    }
}

#[test]
fn a_least_that_does_nothing_or_leaves_no_loops_is_warned_of() {
    for recipe in [
        "corridors = { loops = 0, min_loop = 5 }",
        "layout = 'flow'\ncorridors.min_loop = 5",
        "corridors.min_loop = 30",
    ] {
        let generator = generator(recipe);
        let names_it = |warning: &delvegen::Warning| warning.keys().iter().any(|key| key == "corridors.min_loop");
        assert!(generator.warnings().iter().any(names_it), "{recipe}");
    }
}
