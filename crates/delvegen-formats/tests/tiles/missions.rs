use std::collections::BTreeSet;

use delvegen::Dungeon;
use delvegen_formats::{Format, Options, Tileset, export};
use serde_json::{Value, json};

use crate::painting::paint;
use crate::{decode, in_tiles, json, list, mission};

fn edited(edit: impl FnOnce(&mut Value)) -> Dungeon {
    let mut saved: Value = serde_json::from_str(&mission().to_json()).unwrap();
    edit(&mut saved);
    Dungeon::from_json(&saved.to_string()).unwrap()
}

/// The tiles of `fixtures` and `things` at a place.
fn tiles_at(tileset: &Tileset, dungeon: &Dungeon, at: delvegen::Point) -> [i16; 2] {
    let [.., fixtures, things] = paint(tileset, dungeon);
    [fixtures, things].map(|layer| layer[dungeon.index(at).unwrap()])
}

fn door_tiles(tileset: &Tileset, dungeon: &Dungeon, id: u32) -> [i16; 2] {
    tiles_at(tileset, dungeon, dungeon.door(id).unwrap().bounds().corner())
}

/// The first 36 rows of the built-in image, which is all that its first release had.
fn first_rows() -> Vec<u8> {
    decode(Tileset::built_in().png()).2[..384 * 576].concat()
}

#[test]
#[cfg(feature = "load")]
fn the_tiles_that_saved_maps_point_at_never_move() {
    assert_eq!(crc32fast::hash(&first_rows()), 0x207d_0169);
}

#[test]
fn an_image_repainted_before_missions_had_tiles_still_serves() {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 384, 576);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&first_rows()).unwrap();
    let (tileset, dungeon) = (Tileset::from_toml("base = 'old.png'", Some(&png)).unwrap(), mission());
    assert!(paint(&tileset, &dungeon).iter().flatten().all(|&tile| tile < 24 * 36));
    assert!(dungeon.doors().all(|door| door_tiles(&tileset, &dungeon, door.id())[0] >= 0));
    let lacks = tileset.lacks(&dungeon);
    for name in ["arrow.one_way", "arrow.shortcut", "entity.lever", "style.boss", "warp.pad"] {
        assert!(lacks.contains(&name.into()), "{name} is not in {lacks:?}");
    }
}

#[test]
fn each_style_way_and_direction_has_its_own_picture() {
    let built_in = Tileset::built_in();
    let mut seen = BTreeSet::new();
    // One door is in a wall that runs down the page, and the other in one that runs across.
    for (id, directions) in [(0, ["east", "west"]), (7, ["north", "south"])] {
        let styles = ["portcullis", "shutter", "boss", "cracked", "curtain"];
        let styles = styles.map(|style| json!({ "kind": "closed", "style": style }));
        let ways = [("open", "one_way"), ("closed", "one_way"), ("closed", "shortcut")].into_iter();
        let ways = ways.flat_map(|(kind, way)| directions.map(|to| json!({ "kind": kind, "way": way, "toward": to })));
        for fields in styles.into_iter().chain(ways).chain([json!({ "kind": "closed" })]) {
            let dungeon = edited(|saved| {
                saved["doors"][6]["way"] = json!("both");
                saved["doors"][6]["toward"].take();
                saved["doors"][id].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
            });
            assert!(seen.insert(door_tiles(&built_in, &dungeon, id as u32)), "{fields}");
        }
    }
    assert_eq!(built_in.lacks(&mission()), ["entity.amulet", "style.oaken"]);
}

#[test]
fn a_secret_door_shows_no_style_but_a_crack() {
    let secret =
        |style: Value| door_tiles(&Tileset::built_in(), &edited(|saved| saved["doors"][16]["style"] = style), 16);
    assert_eq!(secret(json!("boss")), secret(Value::Null));
    assert_ne!(secret(json!("cracked")), secret(Value::Null));
    let behind =
        |style: Value| door_tiles(&Tileset::built_in(), &edited(|saved| saved["doors"][17]["style"] = style), 17);
    assert_eq!(behind(json!("cracked")), behind(Value::Null));
}

#[test]
fn a_tileset_maps_every_part_of_a_mission_by_name() {
    let lines = "style = { oaken = 1, boss = { vertical = 2 }, portcullis = 3 }\n\
                 door = { ledge.south = 4, barred = 5 }\narrow.one_way.east = 6\n\
                 warp = { stairs = 7, arrival = 8 }\npadlock = 9\nkey.amulet = 10\n\
                 entity = { small_key = 11, big_key = 12, lever = 13, hookshot = 14 }";
    let (tileset, dungeon) = (Tileset::from_toml(lines, None).unwrap(), mission());
    let doors = [9, 23, 1, 18, 6, 11].map(|id| door_tiles(&tileset, &dungeon, id));
    assert_eq!(doors, [1, 2, 3, 3, 4, 5].map(|tile| [tile, -1]));
    assert_eq!(door_tiles(&tileset, &dungeon, 14)[1], 6);
    let ends: Vec<_> =
        dungeon.warps().flat_map(|warp| warp.ends()).map(|at| tiles_at(&tileset, &dungeon, at)).collect();
    assert_eq!(ends[1..4], [[8, -1], [7, 9], [7, 9]]);
    let thing =
        |key| tiles_at(&tileset, &dungeon, dungeon.entities().find(|it| it.key() == Some(key)).unwrap().position());
    assert_eq!(["amulet", "small", "boss", "sluice", "hookshot"].map(|key| thing(key)[1]), [10, 11, 12, 13, 14]);
    assert!(tileset.lacks(&dungeon).is_empty());

    let error = Tileset::from_toml("door.ledge.nrth = 1", None).unwrap_err();
    assert_eq!(error.help(), Some("did you mean `door.ledge.north`?"));
}

/// The properties of a part of a TMJ map, as an object.
fn properties(part: &Value) -> Value {
    let all = part["properties"].as_array().into_iter().flatten();
    all.map(|it| (it["name"].as_str().unwrap(), it["value"].clone())).collect()
}

fn assert_has(part: &Value, expected: Value) {
    let found = properties(part);
    assert!(
        expected.as_object().unwrap().iter().all(|(name, value)| found[name] == *value),
        "{found} lacks {expected}"
    );
}

#[test]
fn a_tiled_map_has_the_whole_mission() {
    let dungeon = mission();
    let map = json(&dungeon, Format::Tmj, &Options::default());
    let layer = |name: &str| &list(&map["layers"]).iter().find(|layer| layer["name"] == name).unwrap()["objects"];
    assert_has(&map, json!({ "key_1": "small", "key_1_kind": "spent", "key_6_found": "elsewhere" }));
    assert_has(&map, json!({ "terrain_1_blocks": true, "terrain_1_crossed_with": "hookshot" }));
    assert_has(&layer("doors")[0], json!({ "way": null, "toward": null, "style": null }));
    assert_has(&layer("doors")[8], json!({ "way": "one_way", "toward": "east", "style": "shutter" }));
    assert_has(&layer("doors")[12], json!({ "crossed_with": "hookshot" }));
    assert_has(&layer("doors")[18], json!({ "key": "sluice", "key_kind": "switch" }));
    assert_has(&layer("entities")[0], json!({ "key": "small", "key_kind": "spent" }));
    let intensity = dungeon.room(3).unwrap().intensity();
    assert_has(&layer("rooms")[3], json!({ "neighbours": "2,9", "intensity": intensity }));
    assert_has(&layer("warps")[0], json!({ "warp": 0, "end": 0, "way": "one_way", "room": 7, "leads_to": 1 }));
    assert_has(&layer("warps")[3], json!({ "end": 1, "key": "red", "style": "stairs", "to_x": 39, "to_y": 4 }));
    let signs: Vec<_> = list(layer("signs")).iter().map(|sign| sign["type"].as_str().unwrap()).collect();
    assert_eq!(signs, ["arrow", "arrow", "padlock", "padlock"]);
}

#[test]
fn only_the_tiles_of_crossable_terrain_name_its_key_whatever_shares_their_picture() {
    let dungeon = edited(|saved| {
        let more = [
            json!({ "name": "abyss", "symbol": "a", "blocks": true }),
            json!({ "name": "hole", "symbol": "h", "blocks": false }),
        ];
        saved["terrain"]["kinds"].as_array_mut().unwrap().extend(more);
        saved["terrain"]["rows"][1] = json!(format!("{:42}", "     ah"));
    });
    let map = json(&dungeon, Format::Tmj, &Options::default());
    assert_eq!(list(&map["tilesets"]).len(), 3);
    for (at, gid) in dungeon.bounds().points().zip(list(&map["layers"][1]["data"])) {
        let Some(kind) = dungeon.terrain_at(at) else { continue };
        let tileset = list(&map["tilesets"]).iter().rfind(|it| it["firstgid"].as_i64() <= gid.as_i64()).unwrap();
        let id = gid.as_i64().unwrap() - tileset["firstgid"].as_i64().unwrap();
        let tile = list(&tileset["tiles"]).iter().find(|tile| tile["id"] == id).unwrap_or(&Value::Null);
        assert_has(tile, json!({ "collides": kind.blocks.then_some(true), "crossed_with": kind.crossed_with }));
    }
}

#[test]
fn a_tabletop_can_shut_a_ledge_and_its_picture_does_not_pair_warps() {
    let shuffled = edited(|saved| {
        saved["warps"].as_array_mut().unwrap().reverse();
        saved["warps"][0]["key"] = json!("red");
        saved["warps"][2]["way"] = json!("both");
    });
    for options in [Options::default(), in_tiles()].map(|options| Options { scale: Some(8), ..options }) {
        let [one, other] = [&mission(), &shuffled].map(|dungeon| export(dungeon, Format::Uvtt, &options).unwrap());
        assert!(one.bytes == other.bytes);
        let map = json(&mission(), Format::Uvtt, &options);
        assert!(list(&map["portals"]).iter().any(|portal| portal["position"] == json!({ "x": 4.5, "y": 6.5 })));
    }
}
