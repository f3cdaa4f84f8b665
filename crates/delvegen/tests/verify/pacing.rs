//! The winning walk, zones and intensity, on maps that are small enough to follow by eye.

use delvegen::{Dungeon, Generator, Recipe};
use serde_json::{Value, json};

use crate::sketch::{breaks, edited, load, sketch};

/// A drawing with these values set. Its keys `a` and `b` are kept, unless a change says otherwise.
pub fn level(drawing: &str, changes: &[(&str, Value)]) -> Dungeon {
    let wall = "#".repeat(drawing.len());
    let mut saved =
        sketch(&if drawing.contains(' ') { drawing.into() } else { format!("{wall} {drawing} {wall}") }, "");
    (saved["format"], saved["keys"]) = (json!(2), json!([{ "name": "a" }, { "name": "b" }]));
    load(&changes.iter().fold(saved, |saved, (pointer, value)| edited(&saved, pointer, value.clone()))).unwrap()
}

pub fn spent() -> (&'static str, Value) {
    ("/keys/0/kind", json!("spent"))
}

fn rooms(dungeon: &Dungeon) -> Vec<u32> {
    dungeon.winning_walk().map(|visit| visit.room.id()).collect()
}

fn metrics<const N: usize>(dungeon: &Dungeon, names: [&str; N]) -> [f64; N] {
    names.map(|name| dungeon.metrics().get(name).unwrap())
}

/// Rooms 0 to 2 are along the top, and 3 and 4 below. Door 2 is under the start.
const RING: &str = "
    ###########
    #>.A.<.D..#
    #####D###D#
    #####a.D..#
    ###########";

#[test]
fn the_walk_fetches_only_what_the_exit_needs() {
    let dungeon = level("#.BbDaD<A>#", &[]);
    assert_eq!(rooms(&dungeon), [3, 2, 3, 4]);
    assert_eq!(Vec::from_iter(dungeon.winning_walk().flat_map(|visit| visit.takes).map(|key| key.key())), [Some("a")]);
    assert_eq!(metrics(&dungeon, ["optional_rooms", "backtracking", "locks_seen_first"]), [2.0, 0.3333, 1.0]);
    assert_eq!(metrics(&level("#<DaD.A>#", &[]), ["backtracking", "locks_seen_first"]), [0.0, 0.0]);
}

#[test]
fn the_nearer_key_is_fetched_last_if_it_lies_on_the_way() {
    assert_eq!(rooms(&level("#bD.D<DaA.B>#", &[])), [2, 1, 0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_small_key_is_not_spent_on_a_lock_that_can_be_spared() {
    let dungeon = level("#aA<aD.A>#", &[spent()]);
    assert_eq!(rooms(&dungeon), [1, 2, 3]);
    let dungeon = level("#aaA<aD.A.A>#", &[spent()]);
    assert_eq!(rooms(&dungeon), [1, 0, 1, 2, 3, 4]);
    assert_eq!(dungeon.lock_zones().last().unwrap().keys, ["a", "a", "a"]);
    assert_eq!(metrics(&dungeon, ["walk"]), [15.0]);
}

#[test]
fn a_shortcut_leads_back_from_the_long_way_round() {
    assert_eq!(rooms(&level(RING, &[])), [1, 3, 1, 0]);
    for (way, counts) in [("shortcut", [1.0, 0.0]), ("one_way", [0.0, 1.0])] {
        let dungeon = level(RING, &[("/doors/2/way", json!(way)), ("/doors/2/toward", json!("north"))]);
        assert_eq!(rooms(&dungeon), [1, 2, 4, 3, 1, 0]);
        assert_eq!(metrics(&dungeon, ["shortcuts", "one_way_doors"]), counts);
        assert_eq!(
            metrics(&dungeon, ["backtracking", "longest_loop", "walk", "optional_rooms"]),
            [0.0, 4.0, 16.0, 0.0]
        );
    }
}

#[test]
fn a_warp_is_a_link_like_any_other() {
    let warps = ("/warps", json!([{ "ends": [[1, 1], [9, 1]], "key": "a" }]));
    let dungeon = level("#.<aD.D.D.>#", &[warps]);
    assert_eq!(Vec::from_iter(dungeon.winning_walk().map(|visit| visit.warp.is_some())), [false; 4]);
    assert_eq!(metrics(&dungeon, ["warps", "loops", "longest_loop", "locks"]), [1.0, 1.0, 4.0, 1.0]);
    let dungeon = level("#.<.D.D.D.>#", &[("/warps", json!([{ "ends": [[1, 1], [9, 1]] }]))]);
    assert_eq!(Vec::from_iter(dungeon.winning_walk().map(|visit| visit.warp.is_some())), [false, true]);
    assert_eq!(metrics(&dungeon, ["walk"]), [2.0]);
}

#[test]
fn a_plan_that_a_drop_spoils_is_made_again() {
    // Its key and its lock lie beyond different drops, so the door is no way to the exit. The warp is.
    let mut changes = vec![("/warps", json!([{ "ends": [[10, 1], [2, 1]], "key": "b" }]))];
    changes.extend([("/doors/1/way", json!("one_way")), ("/doors/1/toward", json!("west"))]);
    changes.extend([("/doors/2/way", json!("one_way")), ("/doors/2/toward", json!("east"))]);
    let dungeon = level("#>.A.D<Dab.#", &changes);
    assert_eq!(dungeon.lock_zones()[1].keys, ["a"]);
    assert_eq!(rooms(&dungeon), [2, 3, 0]);
}

#[test]
fn a_level_that_cannot_be_won_has_no_walk() {
    for dungeon in [level("#<Aa>#", &[]), level("#<aA.A>#", &[spent()]), level("#<S>#", &[])] {
        assert_eq!((rooms(&dungeon), dungeon.winning_steps()), (vec![], None));
        assert_eq!(dungeon.lock_zones().iter().map(|zone| zone.rooms.len()).sum::<usize>(), dungeon.rooms().len());
    }
}

#[test]
fn small_loops_side_by_side_are_no_large_one() {
    let drawing = "########### #<.D...D..# #D###D###D# #..D...D.># ###########";
    assert_eq!(metrics(&level(drawing, &[]), ["longest_loop"]), [4.0]);
    assert_eq!(metrics(&level(&drawing.replace("#D###D###D#", "#D###S###D#"), &[]), ["longest_loop"]), [6.0]);
    assert_eq!(metrics(&level("#<D.D>#", &[]), ["longest_loop"]), [0.0]);
}

#[test]
fn intensity_rises_to_each_lock_and_eases_behind_it() {
    let intensities = |dungeon: Dungeon| Vec::from_iter(dungeon.rooms().map(|room| room.intensity()));
    let drawing = "#<D.D.DaA.D.D.D.D>#";
    assert_eq!(intensities(level(drawing, &[])), [0, 18, 36, 54, 36, 54, 72, 90, 100]);
    assert_eq!(intensities(level(drawing, &[("/rooms/1/intensity", json!(77))]))[1], 77);
}

#[test]
fn spawns_keep_to_their_intensity_and_a_count_is_met_whatever_the_level_has() {
    let recipe = "rooms.count = 9
        locks.count = 2
        spawn = [
            { kind = 'ogre', per_room = 1, intensity = [60, 100] },
            { kind = 'altar', count = 3, intensity = 41 },
            { kind = 'coin', count = 150, intensity = 100 },
            { kind = 'trap', count = 1, place = 'corridor', intensity = 3 },
            { per_room = 1, table = [{ kind = 'rat', intensity = [0, 40] }, { kind = 'bat', intensity = [41, 99] }] },
        ]";
    let generator = Generator::new(Recipe::parse(recipe).unwrap()).unwrap();
    for dungeon in (0..40).map(|seed| generator.generate(seed).unwrap()) {
        dungeon.verify().unwrap();
        let others = dungeon.rooms().filter(|&room| room != dungeon.start_room());
        let nearest = others.map(|room| room.intensity().abs_diff(41)).min();
        assert_eq!(metrics(&dungeon, ["entity.altar", "entity.coin", "entity.trap"]), [3.0, 150.0, 1.0]);
        for entity in dungeon.entities() {
            let intensity = dungeon.room_at(entity.position()).map_or(0, |room| room.intensity());
            match entity.kind() {
                "ogre" => assert!(intensity >= 60),
                "rat" => assert!(intensity <= 40),
                "bat" => assert!((41..100).contains(&intensity)),
                "altar" => assert_eq!(Some(intensity.abs_diff(41)), nearest),
                _ => {}
            }
        }
    }
}

#[test]
fn the_verifier_knows_intensity() {
    let drawing = "######### #<Dc.D.># #########";
    breaks(
        &sketch(drawing, "spawn = [{ kind = 'chest', count = 1, intensity = 100 }]"),
        "recipe",
        "misses its intensity",
    );
    breaks(
        &sketch(drawing, "spawn = [{ kind = 'chest', per_room = [0, 1], intensity = 100 }]"),
        "recipe",
        "no spawn puts",
    );
}
