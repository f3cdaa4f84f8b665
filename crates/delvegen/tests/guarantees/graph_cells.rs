//! A graph with `cell_size`: one room to a screen, with corridors only where linked rooms cannot share a wall.

use std::collections::BTreeSet;

use delvegen::recipe::Preset;
use delvegen::{Dice, Dungeon, Generator, Point, Recipe, Room, Tile};
use serde_json::{Value, json};

use crate::graph_recipes::{Links, layout, name, planar};

fn on_cells(links: &[[usize; 2]]) -> Value {
    let mut recipe = json!({ "layout": layout(links) });
    recipe["layout"]["cell_size"] = json!([13, 7]);
    recipe
}

fn levels(recipe: &Value, count: u64) -> Vec<Dungeon> {
    let generator =
        Recipe::from_value(recipe.clone()).and_then(Generator::new).unwrap_or_else(|error| panic!("{error}\n{recipe}"));
    let verified = |seed| {
        let dungeon = generator.generate(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}\n{recipe}"));
        dungeon.verify().unwrap_or_else(|violation| panic!("seed {seed}: {violation}\n{recipe}"));
        dungeon
    };
    (0..count).map(verified).collect()
}

fn refusal(recipe: Value) -> String {
    Recipe::from_value(recipe).and_then(Generator::new).unwrap_err().to_string()
}

fn has_corridor(dungeon: &Dungeon) -> bool {
    dungeon.tiles().contains(&(Tile::Corridor as u8))
}

fn room(dungeon: &Dungeon, number: usize) -> Room<'_> {
    dungeon.rooms().find(|room| room.name() == Some(&name(number))).unwrap()
}

/// The links of a floor of the grid layout, whose rooms are all one cell.
fn links_of_a_grid(seed: u64) -> Links {
    let generator =
        crate::generator("layout = { kind = 'grid', large_rooms = 0 }\nrooms.count = 30\ncorridors.loops = 0.2");
    let dungeon = generator.generate(seed).unwrap();
    let ends = dungeon.passages().map(|passage| Vec::from_iter(passage.rooms().map(|room| room.id() as usize)));
    ends.map(|rooms| [rooms[0], rooms[1]]).collect()
}

#[test]
fn a_graph_from_a_grid_needs_no_corridor_and_differs_for_each_seed() {
    for seed in 0..6 {
        let levels = levels(&on_cells(&links_of_a_grid(seed)), 5);
        assert!(!levels.iter().any(has_corridor), "graph {seed}");
        assert_eq!(BTreeSet::from_iter(levels.iter().map(|dungeon| dungeon.tiles())).len(), 5);
        for dungeon in &levels {
            for slot in dungeon.rooms().flat_map(|room| room.slots()) {
                assert_eq!(dungeon.door_at(dungeon.grid().unwrap().slot(slot.cell, slot.side)), slot.door);
            }
        }
    }
}

#[test]
fn rooms_take_more_cells_for_links_sizes_and_odd_cycles() {
    let mut hub = on_cells(&Vec::from_iter((1..=20).map(|spoke| [0, spoke])));
    hub["layout"]["node"] = json!([{ "name": name(1), "size": 14 }]);
    for dungeon in levels(&hub, 3) {
        assert_eq!([0, 1, 2].map(|number| room(&dungeon, number).cells().len()), [25, 4, 1]);
        assert_eq!(Dungeon::from_json(&dungeon.to_json()).unwrap().grid(), dungeon.grid());
    }
    for dungeon in levels(&on_cells(&[[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]), 10) {
        assert!(!has_corridor(&dungeon));
        assert_eq!(dungeon.rooms().map(|room| room.cells().len()).sum::<usize>(), 6);
    }
}

#[test]
fn any_planar_graph_is_drawn_with_any_rooms_and_width() {
    for (seed, (rooms, cycles)) in
        (0..).zip([(2, 0), (4, 3), (9, 100), (16, 100), (24, 6), (30, 100), (40, 15), (120, 20)])
    {
        let links = planar(rooms, cycles, 12, seed % 2 == 0, &mut Dice::new(seed));
        let mut recipe = on_cells(&links);
        recipe["corridors"] = json!({ "width": 1 + seed % 5 });
        recipe["rooms"] = json!({ "shapes": { "round": 1, "l": 1, "cross": 1 }, "prefabs": ["crossing", "wide_nave"] });
        if seed % 3 == 2 {
            recipe["start"] = json!([1, 1]);
        }
        assert_eq!(levels(&recipe, 1)[0].passages().len(), links.len());
    }
}

#[test]
fn a_start_near_an_edge_leaves_space_for_nested_cycles() {
    for (seed, start) in (0..).zip([[9, 30], [20, 10], [16, 1], [30, 18]]) {
        let mut recipe = on_cells(&planar(11, 100, 12, false, &mut Dice::new(seed)));
        recipe["start"] = json!(start);
        assert!(levels(&recipe, 2).iter().all(|dungeon| dungeon.start() == Point::from(start)));
    }
}

#[test]
fn the_preset_keeps_its_prefabs_locks_and_secrets() {
    let mut recipe = Recipe::from_toml(Preset::named("graph").unwrap().toml).unwrap();
    recipe.set("layout.cell_size", "[13, 7]").unwrap();
    for dungeon in levels(&serde_json::to_value(recipe).unwrap(), 10) {
        assert_eq!(dungeon.exit_room().prefab(), Some("throne_room"));
    }
}

#[test]
fn the_pool_is_dealt_to_ordinary_rooms() {
    let mut recipe = on_cells(&links_of_a_grid(0));
    let pool = Recipe::from_toml(Preset::named("grid").unwrap().toml).unwrap().rooms.prefabs;
    recipe["rooms"] = json!({ "prefabs": pool, "prefab_share": 1 });
    assert!(
        levels(&recipe, 3).iter().all(|dungeon| dungeon.rooms().filter(|room| room.prefab().is_some()).count() > 20)
    );
}

#[test]
fn rooms_that_only_warps_lead_to_are_placed() {
    let mut recipe = on_cells(&[[0, 1], [1, 2], [2, 3], [3, 4], [4, 2], [4, 5]]);
    recipe["layout"]["door"] = json!([[1, 2], [4, 5]].map(|link| json!({ "between": link.map(name), "warp": true })));
    assert!(levels(&recipe, 10).iter().all(|dungeon| dungeon.warps().len() == 2));
}

#[test]
fn a_given_map_and_start_are_kept() {
    for start in [None, Some([1, 1]), Some([111, 63]), Some([60, 2]), Some([50, 30])] {
        let mut recipe = on_cells(&planar(20, 3, 4, true, &mut Dice::new(1)));
        (recipe["width"], recipe["height"]) = (json!(113), json!(65));
        if let Some(start) = start {
            recipe["start"] = json!(start);
        }
        for dungeon in levels(&recipe, 4) {
            assert_eq!((dungeon.width(), dungeon.height()), (113, 65));
            assert!(start.is_none_or(|start| dungeon.start() == Point::from(start)));
        }
    }
}

#[test]
fn what_the_cells_cannot_hold_is_refused() {
    let star = on_cells(&Vec::from_iter((1..=6).map(|spoke| [0, spoke])));
    let with = |path: &[&str], value: Value| {
        let mut recipe = star.clone();
        *path.iter().fold(&mut recipe, |table, key| &mut table[key]) = value;
        refusal(recipe)
    };
    assert!(with(&["layout", "node"], json!([{ "name": name(0), "prefabs": ["crossing"] }])).contains("line up"));
    assert!(with(&["layout", "node"], json!([{ "name": name(0), "size": 900 }])).contains("the limit is 400"));
    assert!(with(&["layout", "cell_size"], json!([2, 7])).contains("would meet at the corners"));
    assert!(with(&["width"], json!(12)).contains("fits the map"));
}
