use std::collections::BTreeSet;

use delvegen_formats::{Format, Options, Tileset, export};
use serde_json::{Value, json};

use crate::painting::paint;
use crate::{DRAGON, furnished, generate, json, list};

fn named<'a>(items: &'a Value, identifier: &str) -> &'a Value {
    list(items).iter().find(|item| item["__identifier"] == identifier).unwrap()
}

fn gather<'a>(value: &'a Value, key: &str, found: &mut Vec<&'a Value>) {
    found.extend(value.get(key));
    let inner = value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()));
    inner.for_each(|value| gather(value, key, found));
}

#[test]
fn layers_hold_the_tiles_and_every_id_is_sound() {
    for dungeon in furnished() {
        let project = json(&dungeon, Format::Ldtk, &Options::default());
        let layers = &project["levels"][0]["layerInstances"];
        let codes: Vec<_> = dungeon.tiles().iter().map(|code| code + 1).collect();
        assert!(named(layers, "grid")["intGridCsv"] == json!(codes));
        assert!(named(layers, "terrain_grid")["intGridCsv"] == json!(dungeon.terrain()));
        let mut walls = vec![-1; codes.len()];
        for tile in list(&named(layers, "walls")["gridTiles"]) {
            walls[tile["d"][0].as_u64().unwrap() as usize] = tile["t"].as_i64().unwrap() as i16;
        }
        assert!(walls == paint(&Tileset::built_in(), &dungeon)[3]);

        let all = |key| {
            let mut found = Vec::new();
            gather(&project, key, &mut found);
            found.into_iter().map(Value::to_string).collect::<Vec<_>>()
        };
        let (uids, iids) = (all("uid"), all("iid"));
        assert_eq!(uids.iter().chain(&iids).collect::<BTreeSet<_>>().len(), uids.len() + iids.len());
        assert!(uids.iter().all(|uid| uid.parse::<u64>().ok() < project["nextUid"].as_u64()));
        assert!(["defUid", "layerDefUid", "levelId"].into_iter().flat_map(all).all(|uid| uids.contains(&uid)));
        let is_legal = |name: &str| name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        assert!(all("identifier").iter().all(|name| is_legal(name.trim_matches('"'))));
    }
}

#[test]
fn one_kind_with_unlike_properties_gets_fields_that_hold_them_all() {
    let table = r#"[{ kind = "imp", properties = { a = 1, b = true, c = true, "甲" = 1, "乙" = 2 } },
                    { kind = "imp", properties = { a = 1.5, b = 3 } }]"#;
    let dungeon = generate(0, &[("spawn[0].table", table), ("spawn[0].count", "20")]);
    let project = json(&dungeon, Format::Ldtk, &Options::default());
    let entities = &named(&project["levels"][0]["layerInstances"], "entities")["entityInstances"];
    let imps = list(entities).iter().filter(|entity| entity["__identifier"] == "imp");
    let values = imps.map(|imp| ["a", "b", "c"].map(|name| &named(&imp["fieldInstances"], name)["__value"]));
    let values: BTreeSet<_> = values.map(|values| json!(values).to_string()).collect();
    assert!(values.iter().eq([r#"[1,"true",true]"#, r#"[1.5,"3",false]"#]), "{values:?}");
    let fields = list(&named(entities, "imp")["fieldInstances"]);
    assert_eq!(fields.iter().map(|field| field["__identifier"].as_str()).collect::<BTreeSet<_>>().len(), fields.len());

    let dragon = &named(entities, "b_co_s")["fieldInstances"];
    assert_eq!(named(dragon, "kind")["__value"], DRAGON);
    assert_eq!(named(dragon, "hp")["realEditorValues"], json!([{ "id": "V_Int", "params": [12] }]));
    assert_eq!(named(dragon, "field")["__value"], "<小> & \"龙\"\n\\n\ttwo");
    assert_eq!(named(dragon, "field")["realEditorValues"][0]["params"][0], "<小> & \"龙\"\\n\\\\n\ttwo");
}

/// The entities of one kind, and the definitions of their fields.
fn kind<'a>(project: &'a Value, identifier: &str) -> (Vec<&'a Value>, &'a [Value]) {
    let entities = list(&named(&project["levels"][0]["layerInstances"], "entities")["entityInstances"]);
    let definition = list(&project["defs"]["entities"]).iter().find(|it| it["identifier"] == identifier).unwrap();
    (entities.iter().filter(|it| it["__identifier"] == identifier).collect(), list(&definition["fieldDefs"]))
}

#[test]
fn each_key_has_its_own_picture_in_a_field_that_the_editor_draws() {
    let project = json(&generate(0, &[]), Format::Ldtk, &Options::default());
    let (keys, fields) = kind(&project, "key");
    let field = fields.iter().find(|field| field["type"] == "F_Tile").unwrap();
    assert_eq!(field["editorDisplayMode"], "EntityTile");
    assert_eq!(field["tilesetUid"], project["defs"]["tilesets"][0]["uid"]);
    assert_ne!(keys[0]["__tile"], keys[1]["__tile"]);
    for key in keys {
        let (picture, tile) = (named(&key["fieldInstances"], "picture"), &key["__tile"]);
        assert_eq!((&picture["__value"], &picture["defUid"]), (tile, &field["uid"]));
        assert_eq!(picture["realEditorValues"][0]["params"][0], format!("{},{},16,16", tile["x"], tile["y"]));
    }
    assert!(kind(&project, "torch").1.iter().all(|field| field["type"] != "F_Tile"));
}

#[test]
fn backslashes_and_large_numbers_get_types_that_the_editor_saves_unchanged() {
    let cases = [
        (r"'art\rat.png'", "F_Text", json!(r"art\rat.png"), json!(r"art\\rat.png")),
        (r"'art\npc.png'", "F_String", json!(r"art\npc.png"), json!(r"art\npc.png")),
        (r#"['a"b']"#, "F_Text", json!(r#"["a\"b"]"#), json!(r#"["a\\"b"]"#)),
        ("2147483647", "F_Int", json!(2147483647), json!(2147483647)),
        ("2147483648", "F_String", json!("2147483648"), json!("2147483648")),
        ("2000000.5", "F_Float", json!(2000000.5), json!(2000000.5)),
        ("-3000000.5", "F_String", json!("-3000000.5"), json!("-3000000.5")),
    ];
    for (given, editor_type, for_games, for_editor) in cases {
        let dungeon = generate(0, &[("spawn[0].properties", &format!("{{ it = {given} }}"))]);
        let project = json(&dungeon, Format::Ldtk, &Options::default());
        let (torches, fields) = kind(&project, "torch");
        assert_eq!(fields.iter().find(|field| field["identifier"] == "it").unwrap()["type"], editor_type, "{given}");
        let field = named(&torches[0]["fieldInstances"], "it");
        assert_eq!((&field["__value"], &field["realEditorValues"][0]["params"][0]), (&for_games, &for_editor));
    }
}

#[test]
fn a_map_too_large_for_the_editor_is_refused() {
    let recipe = delvegen::Recipe::from_toml("width = 2048\nheight = 1025").unwrap();
    let dungeon = delvegen::Generator::new(recipe).unwrap().generate(0).unwrap();
    let error = export(&dungeon, Format::Ldtk, &Options::default()).unwrap_err();
    assert!(error.reason().contains("the limit for this format is 2097152"), "{error}");
}
