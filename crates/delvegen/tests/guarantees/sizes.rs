//! Special rooms that ask for a size.

use delvegen::{Dungeon, Generator, Recipe};

use crate::dungeons;

const SIZED: &str = "special = [{ role = 'boss', place = 'farthest', size = [13, 15] }, { role = 'cell', size = 4 }]";

#[test]
fn a_special_room_has_its_size_in_every_layout() {
    let graph = "{ kind = 'graph', links = [['a', 'b'], ['b', 'c'], ['b', 'd'], ['d', 'e']] }";
    for layout in ["'bsp'", "'scatter'", "'accretion'", "'maze'", "'flow'", graph, "'caves'", "'grid'"] {
        let has_only_least = ["'caves'", "'grid'"].contains(&layout);
        for dungeon in dungeons(&format!("layout = {layout}\n{SIZED}"), 4) {
            for (role, least, most) in [("boss", 13, 15), ("cell", 4, 4)] {
                let size = dungeon.rooms().find(|room| room.role() == role).unwrap().bounds();
                assert!(
                    size.width.min(size.height) >= least && (has_only_least || size.width.max(size.height) <= most),
                    "{layout} {size:?}"
                );
            }
        }
    }
}

#[test]
fn the_verifier_catches_a_room_of_another_size() {
    let mut saved: serde_json::Value = dungeons(SIZED, 1)[0].to_json().parse().unwrap();
    saved["recipe"]["special"][1]["size"] = 5.into();
    let fault = Dungeon::from_json(&saved.to_string()).unwrap().verify().unwrap_err().to_string();
    assert!(fault.contains("its sides should be 5"), "{fault}");
}

#[test]
fn a_size_that_cannot_be_had_is_refused() {
    for more in
        ["size = 9, prefabs = ['vault'] }]", "size = 60 }]\nlayout = 'grid'", "size = 2 }]\ncorridors.width = 4"]
    {
        let refusal = Recipe::from_toml(&format!("special = [{{ role = 'shop', {more}")).and_then(Generator::new);
        assert_eq!(refusal.unwrap_err().keys()[0], "special[0].size");
    }
}
