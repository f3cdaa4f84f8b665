use delvegen::{Dice, Point, Rect};
use serde_json::{Value, json};

use super::{Project, art, drawn, recipe};
use crate::art::model::Shape;

const GRID: &str = "000000 111111 100000 100001 111111";
const READ: &str = "floor = { values = 0 }, outside = 'corners', door = 'edge'";

fn tile(x: i32, y: i32, id: u32, alpha: f64) -> Value {
    json!({ "px": [x, y], "t": id, "f": 0, "a": alpha })
}

fn level(name: &str, tiles: &[Value]) -> Value {
    let values: Vec<_> = GRID.chars().filter_map(|digit| digit.to_digit(10)).collect();
    let field =
        |name: &str, kind: &str, value: Value| json!({ "__identifier": name, "__type": kind, "__value": value });
    let entities = json!([
        { "__identifier": "Lever", "iid": "l", "px": [12, 24], "__pivot": [0.5, 1], "width": 8, "height": 8,
          "__tile": { "tilesetUid": 1, "x": 16, "y": 0, "w": 8, "h": 8 }, "fieldInstances": [
            field("opens", "Array<EntityRef>", json!([{ "entityIid": "b" }])), field("unset", "Int", Value::Null),
            field("glow", "Color", "#FF8000".into()), field("metal", "LocalEnum.Metal", "Iron".into())] },
        { "__identifier": "Bed", "iid": "b", "px": [16, 24], "__pivot": [0, 0], "width": 16, "height": 8,
          "__tile": { "tilesetUid": 1, "x": 4, "y": 0, "w": 16, "h": 8 } },
    ]);
    json!({
        "identifier": name, "pxWid": 48, "pxHei": 40, "__bgColor": "#102030", "fieldInstances": [field("weight", "Float", 2.into())],
        "layerInstances": [
            { "__identifier": "Things", "__type": "Entities", "__gridSize": 4, "entityInstances": entities },
            { "__identifier": "Solid", "__type": "IntGrid", "__gridSize": 8, "__cWid": 6, "layerDefUid": 7,
              "__tilesetDefUid": 1, "__opacity": 0.5, "intGridCsv": values, "autoLayerTiles": tiles },
        ],
    })
}

fn project(levels: Value, worlds: Value) -> String {
    let defs = json!({
        "layers": [{ "uid": 7, "intGridValues": [{ "value": 1, "identifier": "walls" }] }],
        "tilesets": [{ "uid": 1, "identifier": "Stone", "relPath": "art/stone.png", "pxWid": 64, "pxHei": 8, "tileGridSize": 8 }],
    });
    json!({ "defs": defs, "levels": levels, "worlds": worlds }).to_string()
}

#[test]
fn a_level_is_a_room_with_its_entities_and_fields() {
    let folder = Project::new();
    folder.write("keep.ldtk", project(json!([level("Hall", &[tile(8, 16, 1, 1.0)])]), json!([])));
    for table in [READ.to_owned(), format!("{READ}, wall = 'Solid'")] {
        let (map, legend) = drawn(&folder.read(&recipe("keep.ldtk", &table)), 0);
        assert_eq!(map, "######|#a...D|#.b..#|######");
        assert_eq!(legend["a"]["properties"], json!({ "opens": [2], "glow": "#ffff8000", "metal": "Iron" }));
        assert_eq!(legend["b"], json!({ "entity": "Bed", "size": [2, 1] }));
    }
    let loaded = folder.load(&recipe("keep.ldtk", READ)).unwrap();
    let (shared, room) = art(&loaded, 0);
    assert_eq!((&loaded.prefab[0].name[..], loaded.prefab[0].weight), ("keep/Hall", 2.0));
    assert_eq!((shared.tile_size, shared.background.as_deref()), (8, Some("#102030")));
    let shapes: Vec<_> = room.layers[1].objects.iter().map(|object| (object.at, object.shape.clone())).collect();
    assert_eq!(shapes, [([8.0, 16.0], Shape::Tile(3)), ([16.0, 24.0], Shape::Tile(9))]);
    assert_eq!(shared.sheets[1].tile_size, [16, 8]);
}

#[test]
fn levels_are_found_in_worlds_and_in_their_own_files() {
    let folder = Project::new();
    let apart = json!({ "identifier": "Pit", "layerInstances": null, "externalRelPath": "keep/Pit.ldtkl" });
    let worlds = json!([
        { "identifier": "Upper", "levels": [level("Hall", &[]), level("Title", &[])] },
        { "identifier": "Lower", "levels": [level("Hall", &[]), apart] },
    ]);
    folder.write("keep.ldtk", format!("\u{feff}{}", project(json!([]), worlds)));
    folder.write("keep/Pit.ldtkl", level("Pit", &[]).to_string());
    let load = |levels: &str| folder.load(&recipe("keep.ldtk", &format!("{READ}, levels = {levels}")));
    let names: Vec<_> = load("['hall', 'Lower/*']").unwrap().prefab.into_iter().map(|prefab| prefab.name).collect();
    assert_eq!(names, ["keep/Upper/Hall", "keep/Lower/Hall", "keep/Lower/Pit"]);
    assert!(load("'Upper/Titel'").unwrap_err().help().unwrap().contains("Upper/Title"));
    folder.write("keep/Pit.ldtkl", "{ \"pxWid\": -1 }");
    assert!(load("'Pit'").unwrap_err().reason().contains("Pit.ldtkl"));
}

#[test]
fn split_layers_draw_each_pixel_from_the_same_tiles_in_the_same_order() {
    let folder = Project::new();
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let mut pixels = |most: u32| dice.below(most) as i32 * 8 + [0, 0, 0, 3, -4][dice.below(5) as usize];
        let placed: Vec<_> =
            (0..40).map(|n| (pixels(6), pixels(5), n % 8, if n % 5 == 0 { 0.5 } else { 1.0 })).collect();
        let tiles: Vec<_> = placed.iter().map(|&(x, y, id, alpha)| tile(x, y, id, alpha)).collect();
        folder.write("keep.ldtk", project(json!([level("Hall", &tiles)]), json!([])));
        let (_, room) = art(&folder.load(&recipe("keep.ldtk", READ)).unwrap(), 0);

        // The room's map starts in the level's second row.
        let (origin, mut kept) = (Point::new(room.map[0], room.map[1] - 1), Vec::new());
        for layer in &room.layers {
            let cells = Rect::new(0, 0, room.size[0] as i32, room.size[1] as i32).points();
            for (at, &gid) in cells.zip(layer.tiles.iter().flat_map(|tiles| &tiles.0)).filter(|(_, gid)| **gid != 0) {
                let corner = (at - origin) * 8 + layer.look.offset.into();
                kept.push((corner.x, corner.y, gid - 1, layer.look.opacity.unwrap() * 2.0));
            }
        }
        for pixel in Rect::new(-8, -8, 64, 56).points() {
            let over = |tiles: &[(i32, i32, u32, f64)]| {
                Vec::from_iter(tiles.iter().copied().filter(|&(x, y, ..)| Rect::new(x, y, 8, 8).contains(pixel)))
            };
            assert_eq!(over(&kept), over(&placed), "seed {seed} at {pixel}");
        }
    }
}

#[test]
fn no_number_in_a_project_causes_a_panic() {
    fn paths(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Number(_) => found.push(path),
            Value::Array(items) => {
                items.iter().take(2).zip(0..).for_each(|(it, n)| paths(it, format!("{path}/{n}"), found))
            }
            Value::Object(keys) => keys.iter().for_each(|(key, it)| paths(it, format!("{path}/{key}"), found)),
            _ => {}
        }
    }
    let whole: Value =
        serde_json::from_str(&project(json!([level("Hall", &[tile(8, 16, 1, 1.0)])]), json!([]))).unwrap();
    let (folder, mut numbers, mut refused) = (Project::new(), Vec::new(), 0);
    paths(&whole, String::new(), &mut numbers);
    for path in &numbers {
        for number in [json!(0), json!(-1), json!(65_535), json!(u32::MAX), json!(1e308)] {
            let mut spoilt = whole.clone();
            *spoilt.pointer_mut(path).unwrap() = number;
            refused +=
                usize::from(folder.write("keep.ldtk", spoilt.to_string()).load(&recipe("keep.ldtk", READ)).is_err());
        }
    }
    assert!((1..5 * numbers.len()).contains(&refused));
}
