//! Metrics of maps that are small enough to count by eye.

use std::collections::{BTreeSet, VecDeque};

use delvegen::{DoorKind, Dungeon, Generator, Recipe};

use crate::sketch::{load, sketch, sound};

fn walk(middle: &str) -> f64 {
    let wall = "#".repeat(middle.len());
    load(&sketch(&format!("{wall} {middle} {wall}"), "")).unwrap().metrics().get("walk").unwrap()
}

#[test]
fn every_metric_of_one_map() {
    let drawing = "
        ###############
        #<.D+++D.c.A1>#
        #..#####.a~####
        #..D+++D.c.S3##
        ###############";
    let recipe = "corridors.loops = 1\nspecial = [{ role = 'boss' }, { role = 'secret', place = 'hidden' }]";
    let expected = r#"{"rooms":3,"loops":1,"dead_ends":1,"depth":2,"main_path":3,"walk":14,"longest_corridor":3,
        "floor_share":0.24,"width":15,"height":5,"hidden_rooms":1,"locks":1,"entities":3,"shortcuts":0,
        "one_way_doors":0,"warps":0,"longest_loop":2,"optional_rooms":0,"backtracking":0,"locks_seen_first":0,
        "junctions":0,"corridor_ends":0,"role.boss":1,"role.normal":1,
        "role.secret":1,"role.start":1,"entity.chest":2,"entity.key":1,"terrain.lava":0.0556}"#;
    assert_eq!(sound(&sketch(drawing, recipe)).metrics().to_json(), expected.replace(['\n', ' '], ""));
}

#[test]
fn a_walk_fetches_only_the_keys_that_it_needs() {
    assert_eq!(walk("#a..<A>#"), 8.0);
    assert_eq!(walk("#aB..b<A>#"), 12.0);
    assert_eq!(walk("#.Bb.a<A>#"), 4.0);
    assert_eq!(walk("#.Aa<.>#"), 2.0);
    assert_eq!(walk("#<Aa>#"), 0.0);
}

/// Tries every step with every set of keys.
fn fewest_steps(dungeon: &Dungeon) -> u32 {
    let mut queue = VecDeque::from([(dungeon.start(), BTreeSet::new(), 0)]);
    let mut seen = BTreeSet::new();
    while let Some((at, mut held, steps)) = queue.pop_front() {
        if at == dungeon.exit() {
            return steps;
        }
        held.extend(dungeon.entity_at(at).and_then(|entity| entity.key()));
        for to in at.neighbours() {
            let is_shut = dungeon.door_at(to).is_some_and(|door| {
                door.kind() == DoorKind::Secret || door.key().is_some_and(|key| !held.contains(key))
            });
            if dungeon.is_walkable(to) && !is_shut && seen.insert((to, held.clone())) {
                queue.push_back((to, held.clone(), steps + 1));
            }
        }
    }
    panic!("there is no way to the exit")
}

#[test]
fn no_play_is_shorter_than_the_walk() {
    // The nearer key lies on the way to the exit, so it is best fetched last.
    assert_eq!(walk("#b..<a.A.B>#"), 12.0);
    for locks in [2, 3, 5] {
        let recipe = Recipe::parse(&format!("rooms.count = 14\nlocks.count = {locks}")).unwrap();
        let generator = Generator::new(recipe).unwrap();
        for seed in 0..20 {
            let dungeon = generator.generate(seed).unwrap();
            assert_eq!(dungeon.metrics().get("walk"), Ok(f64::from(fewest_steps(&dungeon))), "{locks}, {seed}");
        }
    }
}

#[test]
fn a_walk_goes_round_whatever_blocks() {
    let dungeon = sound(&sketch("####### #<o.~># #.....# #######", ""));
    assert_eq!(dungeon.metrics().get("walk"), Ok(6.0));
}

#[test]
fn a_wide_corridor_is_measured_along_its_length() {
    let dungeon = sound(&sketch("########## #<D++++D># #.D++++D.# ##########", "corridors.width = 2"));
    assert_eq!(dungeon.metrics().get("longest_corridor"), Ok(4.0));
}

#[test]
fn names_are_forgiving_and_mistakes_get_a_suggestion() {
    let dungeon = sound(&sketch("##### #<c># #####", ""));
    assert_eq!(dungeon.metrics().get(" Dead-Ends "), Ok(0.0));
    for (written, meant) in [("romos", "`rooms`"), ("chest", "`entity.chest`"), ("entity.chets", "`entity.chest`")] {
        assert!(dungeon.metrics().get(written).unwrap_err().help().unwrap().contains(meant), "{written}");
    }
}
