//! Passages fork as often as `corridors.junctions` asks, and have the dead ends of `corridors.dead_ends`.

use std::collections::BTreeSet;

use delvegen::{Dungeon, Passage};

use crate::{dungeons, generator};

const LAYOUTS: [&str; 5] = ["bsp", "scatter", "caves", "accretion", "maze"];

fn metric(dungeon: &Dungeon, name: &str) -> f64 {
    dungeon.metrics().get(name).unwrap()
}

fn share_of_forks(levels: &[Dungeon]) -> f64 {
    let passages = levels.iter().flat_map(Dungeon::passages).filter(|passage| !passage.is_inner());
    passages.clone().filter(|passage| passage.rooms().len() > 2).count() as f64 / passages.count() as f64
}

fn warns_of(recipe: &str, key: &str) -> bool {
    generator(recipe).warnings().iter().any(|warning| warning.keys().iter().any(|named| named == key))
}

/// The verdict on a level whose saved recipe has another value for a key of `[corridors]`.
fn verdict_with(dungeon: &Dungeon, key: &str, value: u32) -> Result<(), String> {
    let mut saved: serde_json::Value = dungeon.to_json().parse().unwrap();
    saved["recipe"]["corridors"][key] = value.into();
    let loaded = Dungeon::from_json(&saved.to_string()).map_err(|error| error.to_string())?;
    loaded.verify().map_err(|violation| violation.to_string())
}

#[test]
fn the_share_of_forks_is_met_with_loops_and_without() {
    for layout in LAYOUTS {
        for loops in [0.0, 0.2] {
            let recipe =
                format!("layout = '{layout}'\nrooms.count = 20\ncorridors = {{ junctions = 0.3, loops = {loops} }}");
            let share = share_of_forks(&dungeons(&recipe, 8));
            // Accretion's rooms share walls, which leaves less rock for a fork.
            let least = if layout == "accretion" { 0.22 } else { 0.26 };
            assert!((least..0.34).contains(&share), "{share} of {recipe}");
        }
    }
}

#[test]
fn a_fork_is_a_hub_and_no_loop() {
    for dungeon in dungeons("corridors = { junctions = 0.6, loops = 0 }\nlocks.count = 1", 8) {
        assert_eq!([metric(&dungeon, "loops"), metric(&dungeon, "longest_loop")], [0.0; 2]);
        let forks = Vec::from_iter(dungeon.passages().filter(|passage| passage.rooms().len() > 2));
        assert!(!forks.is_empty() && forks.len() as f64 == metric(&dungeon, "junctions"));
        for fork in forks {
            assert_eq!(fork.doors().len(), fork.rooms().len());
            let nearest = fork.rooms().min_by_key(|room| room.depth()).unwrap();
            for room in fork.rooms().filter(|&room| room != nearest) {
                assert_eq!(room.depth(), nearest.depth().map(|depth| depth + 1));
                assert_eq!(
                    fork.rooms().filter(|&other| room.neighbours().any(|it| it == other)).count(),
                    fork.rooms().len() - 1
                );
            }
        }
        assert!(dungeon.winning_steps().is_some());
        assert_eq!(Dungeon::from_json(&dungeon.to_json()).unwrap().to_json(), dungeon.to_json());
    }
}

#[test]
fn forks_move_no_room_and_leave_each_lock_with_the_same_rooms_behind_it() {
    let recipe = "locks = { count = 2, shortcuts = [0, 1] }\nrooms.count = 18
        special = [{ role = 'boss', place = 'farthest' }, { role = 'quest', place = 'main_path' }, { role = 'shop' }]";
    let zones = |dungeon: &Dungeon| {
        let rooms = |zone: delvegen::LockZone<'_>| BTreeSet::from_iter(zone.rooms.iter().map(|room| room.anchor()));
        BTreeSet::from_iter(dungeon.lock_zones().into_iter().map(rooms))
    };
    for (plain, forked) in dungeons(recipe, 8).iter().zip(dungeons(&format!("corridors.junctions = 1\n{recipe}"), 8)) {
        assert!(metric(&forked, "junctions") > 0.0);
        assert_eq!((zones(plain), metric(plain, "loops")), (zones(&forked), metric(&forked, "loops")));
    }
}

#[test]
fn forks_leave_a_large_boss_room_nearly_as_deep_as_the_deepest_dead_end() {
    let recipe = "corridors = { junctions = 1, loops = 0 }\nrooms.count = 24
        special = [{ role = 'boss', place = 'farthest', size = [9, 12] }]";
    for dungeon in dungeons(recipe, 160) {
        let deepest = dungeon.rooms().filter_map(|room| room.depth()).max().unwrap();
        assert!(4 * dungeon.exit_room().depth().unwrap() >= 3 * deepest, "seed {}", dungeon.seed());
    }
}

#[test]
fn the_verifier_counts_the_rooms_of_a_loop_through_forks() {
    let recipe = "rooms.count = 12\ncorridors = { junctions = 1, loops = 0.1, min_loop = 4 }";
    for dungeon in dungeons(recipe, 8).iter().filter(|dungeon| metric(dungeon, "loops") == 1.0) {
        let rooms = metric(dungeon, "longest_loop") as u32;
        assert_eq!(verdict_with(dungeon, "min_loop", rooms), Ok(()));
        assert!(verdict_with(dungeon, "min_loop", rooms + 1).unwrap_err().contains(&format!("has {rooms} rooms")));
    }
}

#[test]
fn dead_ends_are_as_many_as_asked_and_the_verifier_allows_no_more() {
    let others =
        ["layout = 'scatter'", "layout = 'caves'", "layout = 'flow'", "layout = { kind = 'maze', dead_ends = 0 }"];
    for more in ["", "corridors.width = 2", "walls.height = 2"].into_iter().chain(others) {
        for dungeon in dungeons(&format!("corridors.dead_ends = 2\nrooms.count = 10\n{more}"), 3) {
            assert_eq!(dungeon.passages().flat_map(Passage::dead_ends).count(), 2, "{more}");
            assert!(verdict_with(&dungeon, "dead_ends", 1).unwrap_err().contains("2 dead ends"), "{more}");
            assert!(verdict_with(&dungeon, "dead_ends", 0).unwrap_err().contains("stub"), "{more}");
        }
    }
}

#[test]
fn what_cannot_be_had_is_warned_of() {
    for (recipe, key) in [
        ("layout = 'flow'\ncorridors.junctions = 0.3", "corridors.junctions"),
        ("layout = 'scatter'\ncorridors = { junctions = 0.3, length = [0, 4] }", "corridors.junctions"),
        ("rooms.count = 8\nlocks.count = 6\ncorridors.junctions = 0.8", "corridors.junctions"),
        ("layout = 'grid'\ncorridors.dead_ends = 2", "corridors.dead_ends"),
        ("corridors.dead_ends = 500", "corridors.dead_ends"),
    ] {
        assert!(warns_of(recipe, key), "{recipe}");
    }
    assert_eq!(generator("corridors = { junctions = 0.3, dead_ends = 3, loops = 0.2 }").warnings(), []);
}
