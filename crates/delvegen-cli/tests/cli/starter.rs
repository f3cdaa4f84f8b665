//! The starter folder, which the rooms tutorial begins from.

use std::fs;
use std::path::{Path, PathBuf};

use delvegen::{DoorKind, Dungeon, Generator};
use delvegen_formats::{TileLayer, Tileset, load_recipe};

use crate::shell::Shell;

fn starter(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../starter").join(name)
}

fn generator() -> Generator {
    Generator::new(load_recipe(starter("level.toml")).unwrap()).unwrap()
}

fn layer<'a>(layers: &'a [TileLayer], name: &str) -> Option<&'a [i16]> {
    layers.iter().find(|layer| layer.full_name == name).map(|layer| &layer.tiles[..])
}

#[test]
fn its_levels_verify_and_export_with_no_warning() {
    let (shell, recipe) = (Shell::new(), starter("level.toml").display().to_string());
    for output in ["--seeds 0..12 -o levels.jsonl", "--seed 1 -o level.png", "--seed 1 -o level.tmx"] {
        let ran = shell.run(&format!("generate '{recipe}' {output}"));
        assert!(ran.status == 0 && !ran.stderr.contains("warning"), "{output}: {}", ran.stderr);
    }
    shell.ok("verify levels.jsonl");
    for line in shell.read("levels.jsonl").lines() {
        let dungeon = Dungeon::from_json(line).unwrap();
        assert!(dungeon.rooms().all(|room| room.prefab().is_some()));
        for kind in [DoorKind::Locked, DoorKind::Secret] {
            assert!(dungeon.doors().any(|door| door.kind() == kind), "no {kind:?} door");
        }
    }
}

#[test]
fn its_image_is_the_built_in_one() {
    let shell = Shell::new();
    shell.ok("generate bsp --seed 1 -o map.tmx");
    let is_same = fs::read(starter("dungeon.png")).unwrap() == fs::read(shell.path("map-tiles.png")).unwrap();
    assert!(is_same, "run docs/images/redraw, which copies the built-in image there");
}

#[test]
fn its_walls_shadows_and_doors_are_those_of_any_level() {
    let generator = generator();
    let tileset = Tileset::built_in().with_art(generator.recipe()).unwrap();
    for seed in 0..3 {
        let dungeon = generator.generate(seed).unwrap();
        let (painted, plain) = (tileset.paint(&dungeon), Tileset::built_in().paint(&dungeon));
        for name in ["shadows", "walls", "fixtures"] {
            assert!(layer(&painted, name) == layer(&plain, name), "seed {seed}: {name}");
        }
        let has = |name: &str| layer(&painted, &format!("art {name}")).is_some_and(|it| it.iter().any(|&it| it >= 0));
        assert_eq!(["floor", "terrain", "things", "walls", "doors"].map(has), [true, true, true, false, false]);
    }
}

#[test]
fn a_spawn_on_a_rooms_terrain_is_drawn_though_the_room_has_its_kind() {
    let mut recipe = load_recipe(starter("level.toml")).unwrap();
    let spawns = "[[spawn]]\nkind = 'torch'\nroles = ['boss']\ncount = 60\nproperties.spawned = true";
    recipe.spawn = delvegen::Recipe::from_toml(spawns).unwrap().spawn;
    let dungeon = Generator::new(recipe).unwrap().generate(1).unwrap();
    let painted = Tileset::built_in().with_art(dungeon.recipe()).unwrap().paint(&dungeon);
    let plain = Tileset::built_in().paint(&dungeon);
    let spawned = dungeon.entities().filter(|entity| entity.properties().contains_key("spawned"));
    let on_terrain = spawned.map(|entity| entity.position()).filter(|&at| dungeon.terrain_at(at).is_some());
    let indices: Vec<usize> = on_terrain.filter_map(|at| dungeon.index(at)).collect();
    let things = |layers| indices.iter().map(|&index| layer(layers, "things").unwrap()[index]).collect::<Vec<_>>();
    assert!(!indices.is_empty());
    assert_eq!(things(&painted), things(&plain));
}
