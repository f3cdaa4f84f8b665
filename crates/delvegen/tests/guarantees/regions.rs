//! Several layouts in one map.

use std::collections::BTreeSet;

use delvegen::{Dungeon, Generator, Point, Recipe, Room};
use serde_json::{Value, json};

use crate::{dungeons, generator};

const THREE: &str = "
    [[region]]\nname = 'keep'\nshare = 0.5\ncorridors = { width = 2, junctions = 0.4 }
    [[region]]\nname = 'grotto'\nshare = 0.3\nlayout = 'caves'
    [[region]]\nname = 'tombs'\nlayout = 'maze'\ntheme = 'crypt'\nrooms.size = [5, 7]\n";

fn rooms_in<'a>(dungeon: &'a Dungeon, region: &'a str) -> impl Iterator<Item = Room<'a>> {
    dungeon.rooms().filter(move |room| room.region() == Some(region))
}

fn order(dungeon: &Dungeon) -> Vec<&str> {
    let mut regions = Vec::from_iter(dungeon.main_path().filter_map(Room::region));
    regions.dedup();
    regions
}

#[test]
fn each_region_has_its_share_its_look_and_its_corridors_in_the_listed_order() {
    for dungeon in dungeons(&format!("rooms.count = 20\nlocks.count = 2\n{THREE}"), 6) {
        assert_eq!(order(&dungeon), ["keep", "grotto", "tombs"]);
        for (region, count, theme) in [("keep", 10, None), ("grotto", 6, Some("cave")), ("tombs", 4, Some("crypt"))] {
            assert_eq!(Vec::from_iter(rooms_in(&dungeon, region).map(Room::theme)), vec![theme; count]);
        }
        assert!(rooms_in(&dungeon, "tombs").all(|room| room.bounds().width.max(room.bounds().height) <= 7));
        for passage in dungeon.passages() {
            let is_in = |region| passage.rooms().all(|room| room.region() == Some(region));
            assert!(passage.doors().all(|door| door.tiles().count() == if is_in("keep") { 2 } else { 1 }));
            assert!(passage.rooms().len() == 2 || is_in("keep"));
            assert!(passage.dead_ends().is_empty() || is_in("tombs"));
        }
        assert!(["junctions", "corridor_ends"].iter().all(|name| dungeon.metrics().get(name).unwrap() > 0.0));
    }
}

#[test]
fn in_any_order_each_region_may_come_first() {
    let levels = dungeons(&format!("region_order = 'any'\n{THREE}"), 12);
    assert_eq!(BTreeSet::from_iter(levels.iter().map(|dungeon| order(dungeon)[0])).len(), 3);
}

#[test]
fn specials_terrain_and_spawns_keep_to_their_regions() {
    let tables = "special = [{ role = 'shrine', count = 2, regions = ['grotto'] }]
        spawn = [{ kind = 'ghost', per_room = 1, regions = ['tombs'] }]
        terrain = [{ name = 'moss', coverage = 0.4, corridors = true, regions = ['tombs'] },
                   { name = 'water', pattern = 'lake', count = 1, blocks = true, regions = ['grotto'] }]";
    for dungeon in dungeons(&format!("{tables}\n{THREE}"), 4) {
        let region_at = |at| dungeon.room_at(at).and_then(Room::region);
        let under = |name: &str| {
            let tiles =
                dungeon.bounds().points().filter(|&at| dungeon.terrain_at(at).is_some_and(|it| it.name == name));
            BTreeSet::from_iter(tiles.filter_map(region_at))
        };
        assert_eq!([under("moss"), under("water")], [["tombs"].into(), ["grotto"].into()]);
        assert_eq!(rooms_in(&dungeon, "grotto").filter(|room| room.role() == "shrine").count(), 2);
        let haunted = Vec::from_iter(dungeon.entities().map(|ghost| region_at(ghost.position())));
        assert_eq!(haunted, vec![Some("tombs"); rooms_in(&dungeon, "tombs").count()]);
    }
}

#[test]
fn the_verifier_catches_a_wrong_region() {
    let dungeon = &dungeons("region = [{ name = 'a', rooms.count = 4 }, { name = 'b' }, { name = 'c' }]", 1)[0];
    let fault = |change: &dyn Fn(&mut Value)| {
        let mut saved: Value = dungeon.to_json().parse().unwrap();
        change(&mut saved);
        Dungeon::from_json(&saved.to_string()).unwrap().verify().unwrap_err().to_string()
    };
    let exit = dungeon.exit_room().id() as usize;
    for (region, words) in
        [("z", "none of the recipe's regions"), ("a", "rooms in \"a\""), ("b", "not in the last region")]
    {
        let fault = fault(&|saved| saved["rooms"][exit]["region"] = json!(region));
        assert!(fault.contains(words), "{fault}");
    }
    assert!(fault(&|saved| saved["recipe"]["region"].as_array_mut().unwrap().swap(0, 1)).contains("first region"));
}

#[test]
fn faulty_regions_are_refused_by_their_keys() {
    for (recipe, key) in [
        ("region = [{ name = 'a' }, { name = 'a' }]", "region[1].name"),
        ("region = [{ name = 'a', share = 1 }, { name = 'b' }]", "region[1].share"),
        ("region = [{ name = 'a', layout = 'flow' }]", "region[0].layout"),
        ("region = [{ name = 'a', share = 0.5, rooms.count = 3 }]", "region[0].share"),
        ("region = [{ name = 'a' }]\nspawn = [{ kind = 'rat', regions = ['b'] }]", "spawn[0].regions"),
        ("rooms.count = 2\nregion = [{ name = 'a' }, { name = 'b' }, { name = 'c' }]", "rooms.count"),
        ("width = 20\nheight = 20\nrooms.count = 30\nregion = [{ name = 'a' }, { name = 'b' }]", "width"),
    ] {
        assert_eq!(Recipe::from_toml(recipe).and_then(Generator::new).unwrap_err().keys()[0], key, "{recipe}");
    }
}

#[test]
fn a_regions_share_that_is_not_met_is_warned_of() {
    let warned = |recipe: &str| Vec::from_iter(generator(recipe).warnings().iter().map(|it| it.keys()[0].clone()));
    assert_eq!(warned("region = [{ name = 'a' }, { name = 'b', corridors.loops = 5 }]"), ["region[1].corridors.loops"]);
    assert_eq!(
        warned("region = [{ name = 'a', layout = 'caves', rooms.roughness = 1 }]"),
        ["region[0].rooms.roughness"]
    );
    assert!(warned(THREE).is_empty());
}

#[test]
fn a_river_keeps_out_of_the_rock_of_other_regions() {
    let recipe = "rooms.count = 16\nregion = [{ name = 'wet', layout = 'caves' }, { name = 'dry', layout = 'caves' }]
        terrain = [{ name = 'water', pattern = 'river', blocks = true, regions = ['wet'] }]";
    for dungeon in dungeons(recipe, 30) {
        let boxes = Vec::from_iter(rooms_in(&dungeon, "wet").map(|room| room.bounds().grown(1)));
        let is_inside = |at: &Point| {
            boxes.iter().any(|it| it.x <= at.x)
                && boxes.iter().any(|it| it.right() > at.x)
                && boxes.iter().any(|it| it.y <= at.y)
                && boxes.iter().any(|it| it.bottom() > at.y)
        };
        let river = Vec::from_iter(dungeon.bounds().points().filter(|&at| dungeon.terrain_at(at).is_some()));
        assert!(river.len() > 20 && river.iter().all(is_inside), "seed {}", dungeon.seed());
    }
}

#[test]
fn the_count_of_rooms_that_a_refusal_suggests_works() {
    let recipe = "locks.count = 2\nregion = [{ name = 'a' }, { name = 'b' }, { name = 'c' }]
        special = [{ role = 'boss', place = 'farthest' }, { role = 'shop', regions = ['a'] }]";
    let error = Recipe::from_toml(&format!("rooms.count = 3\n{recipe}")).and_then(Generator::new).unwrap_err();
    let setting = error.help().unwrap().strip_suffix(" would work").unwrap();
    assert_eq!(dungeons(&format!("{setting}\n{recipe}"), 4).len(), 4);
}
