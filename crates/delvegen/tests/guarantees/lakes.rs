//! Lakes and rivers: their sizes, the walls that they take, their bridges, and what the verifier makes of a changed one.

use std::collections::BTreeSet;

use delvegen::{Dungeon, Generator, Point, Recipe, Tile};
use serde_json::{Value, json};

use crate::{dungeons, generator};

const LAKE: &str = "[[terrain]]\nname = 'water'\npattern = 'lake'\ncount = 1\nsize = 250\nblocks = true\n";

fn tiles_of(dungeon: &Dungeon, name: &str) -> Vec<Point> {
    dungeon.bounds().points().filter(|&at| dungeon.terrain_at(at).is_some_and(|kind| kind.name == name)).collect()
}

#[test]
fn a_lake_is_about_its_size_and_runs_across_rooms_in_every_layout() {
    for layout in ["bsp", "grid", "scatter", "caves", "accretion", "maze", "flow"] {
        let levels = dungeons(&format!("layout = '{layout}'\nlocks.count = 1\n{LAKE}"), 6);
        let is_good = |dungeon: &&Dungeon| {
            let water = tiles_of(dungeon, "water");
            let rooms = BTreeSet::from_iter(water.iter().filter_map(|&at| Some(dungeon.room_at(at)?.id())));
            (170..300).contains(&water.len()) && rooms.len() > 1 && dungeon.breaches().len() > 0
        };
        assert!(levels.iter().filter(is_good).count() >= 4, "{layout}");
    }
}

#[test]
fn a_lake_changes_no_depth_and_takes_only_wall() {
    let dry = "layout = 'accretion'\nlocks.count = 2\nspecial = [{ role = 'secret', place = 'hidden' }]\n";
    for (dry, wet) in dungeons(dry, 8).iter().zip(dungeons(&format!("{dry}{LAKE}bridge_saves = 4"), 8)) {
        assert!(dry.rooms().map(|room| room.depth()).eq(wet.rooms().map(|room| room.depth())));
        for at in wet.bounds().points().filter(|&at| dry.tile_at(at) != wet.tile_at(at)) {
            assert_eq!((dry.tile_at(at), wet.room_at(at)), (Tile::Wall, None));
            assert_eq!(wet.is_breach(at), wet.tile_at(at) == Tile::Floor);
        }
    }
}

#[test]
fn a_river_reaches_across_the_map_and_is_bridged() {
    let river = "terrain = [{ name = 'water', pattern = 'river', blocks = true, bridge = 'planks' }]";
    let levels = dungeons(&format!("layout = 'caves'\n{river}"), 6);
    for dungeon in &levels {
        let water = tiles_of(dungeon, "water");
        let [columns, rows] =
            [|at: &Point| at.x, |at: &Point| at.y].map(|axis| BTreeSet::from_iter(water.iter().map(axis)).len());
        assert!(columns as i32 * 4 > dungeon.width() * 3 || rows as i32 * 4 > dungeon.height() * 3);
        assert!(
            tiles_of(dungeon, "planks").into_iter().all(|at| dungeon.terrain_at(at).is_some_and(|kind| !kind.blocks))
        );
    }
    assert!(levels.iter().filter(|dungeon| !tiles_of(dungeon, "planks").is_empty()).count() >= 4);
}

#[test]
fn shallows_keep_to_the_shore() {
    for dungeon in dungeons(&format!("layout = 'caves'\n{LAKE}shallows = 'reeds'\nshallows_width = 1"), 4) {
        let (water, reeds) = (tiles_of(&dungeon, "water"), tiles_of(&dungeon, "reeds"));
        assert!(reeds.len() > 10 && reeds.iter().all(|&at| water.iter().any(|&wet| wet.distance(at) <= 2)));
    }
}

#[test]
fn a_bridge_that_saves_a_walk_is_a_passage() {
    let passages = |saves: u32| -> usize {
        let recipe = format!("layout = 'accretion'\ncorridors.loops = 0.05\n{LAKE}bridge_saves = {saves}");
        dungeons(&recipe, 16).iter().map(|dungeon| dungeon.passages().len()).sum()
    };
    assert!(passages(4) > passages(200));
}

#[test]
fn a_level_has_one_of_the_tables_that_share_a_name() {
    let recipe = format!("{LAKE}one_of = 'great'\n{}one_of = 'great'", LAKE.replace("water", "lava"));
    let kinds = |dungeon: &Dungeon| ["water", "lava"].map(|name| !tiles_of(dungeon, name).is_empty());
    assert_eq!(BTreeSet::from_iter(dungeons(&recipe, 10).iter().map(kinds)), [[false, true], [true, false]].into());
}

#[test]
fn the_verifier_catches_a_lake_that_can_be_walked_or_that_hides_its_breaches() {
    let dungeon = &dungeons(&format!("layout = 'accretion'\n{}", LAKE.replace("250", "500")), 1)[0];
    let fault = |change: fn(&mut Value)| {
        let mut saved: Value = dungeon.to_json().parse().unwrap();
        change(&mut saved);
        Dungeon::from_json(&saved.to_string())
            .map_or_else(|error| error.to_string(), |it| it.verify().unwrap_err().to_string())
    };
    assert!(fault(|saved| saved["terrain"]["kinds"][0]["blocks"] = json!(false)).contains("through a breach"));
    assert!(fault(|saved| saved["breaches"] = json!([])).contains("room"));
    assert!(fault(|saved| saved["breaches"] = json!([[0, 0, 3]])).contains("breaches[0]"));
    assert!(fault(|saved| saved["recipe"]["terrain"][0]["pattern"] = json!("noise")).contains("in no lake or river"));
}

#[test]
fn what_cannot_work_is_refused_or_warned_of() {
    let refusal = Generator::new(Recipe::from_toml(&format!("{LAKE}shallows = 'water'")).unwrap()).unwrap_err();
    assert_eq!(refusal.keys()[0], "terrain[0].shallows");
    for (recipe, key) in [
        (format!("{LAKE}width = 3"), "terrain[0].width"),
        ("terrain = [{ name = 'moss', size = 30 }]".into(), "terrain[0].size"),
        (format!("special = [{{ role = 'shop', prefabs = ['stall'] }}]\n{LAKE}roles = ['shop']"), "terrain[0].pattern"),
    ] {
        assert_eq!(generator(&recipe).warnings()[0].keys()[0], key);
    }
}
