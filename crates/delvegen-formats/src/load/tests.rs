use std::io::Write;

use base64::Engine;
use delvegen::recipe::Prefab;
use delvegen::{Error, Recipe};
use serde_json::json;

use super::{inline_prefabs, load_recipe};

const TILESET: &str = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="t.png" width="96" height="16"/>
 <tile id="0" type="wall"/><tile id="1" class="Floor"/><tile id="2" type="door"/>
 <tile id="3"><properties><property name="terrain" value="water"/><property name="blocks" type="bool" value="true"/></properties></tile>
 <tile id="4" type="chest"><properties><property name="gold" type="int" value="5"/></properties></tile>
</tileset>"#;

const TEMPLATE: &str = r#"<template><tileset firstgid="1" source="t.tsx"/>
 <object gid="5" width="16" height="16"><properties><property name="blocks" type="bool" value="true"/></properties></object>
</template>"#;

const JSON_TILESET: &str = r#"{ "type": "tileset", "name": "t", "tilewidth": 16, "tileheight": 16, "tilecount": 6,
 "columns": 6, "image": "t.png", "imagewidth": 96, "imageheight": 16, "tiles": [
  { "id": 0, "type": "wall", "objectgroup": { "type": "objectgroup", "visible": true, "objects": [
    { "id": 1, "x": 0, "y": 0, "polygon": [{ "x": 0, "y": 0 }, { "x": 9, "y": 0 }, { "x": 0, "y": 9.5 }] }] } },
  { "id": 1, "class": "Floor", "animation": [{ "tileid": 1, "duration": 100 }] }, { "id": 2, "type": "door" },
  { "id": 3, "properties": [
    { "name": "terrain", "type": "string", "value": "water" }, { "name": "blocks", "type": "bool", "value": true }] },
  { "id": 4, "type": "chest", "properties": [{ "name": "gold", "type": "int", "value": 5 }] }] }"#;

const JSON_TEMPLATE: &str = r#"{ "type": "template", "tileset": { "firstgid": 1, "source": "t.tsj" },
 "object": { "gid": 5, "width": 16, "height": 16, "visible": true, "properties": [
  { "name": "blocks", "type": "bool", "value": true }] } }"#;

const OBJECTS: &str = r#"<group name="things" offsetx="16"><objectgroup name="loot">
 <object id="1" template="chest.tx" x="0" y="32"/>
 <object id="2" name="Ada" type="npc" x="24" y="40"><properties><property name="luck" type="float" value="0.1"/></properties><point/></object>
 <object id="3" x="0" y="0" width="9" height="9"><text>a note</text></object>
</objectgroup></group>"#;

const FLIPPED: u32 = 0xE000_0000;
const GIDS: [u32; 20] = [1, 1, 3, 1, 1, 1, 2, 2 | FLIPPED, 4, 1, 1 | FLIPPED, 2, 2, 2, 1, 1, 1, 1, 1, 1];
const MAP: &str = "##D##\n#a.b#\n#.c.#\n#####\n";

fn csv(gids: &[u32]) -> String {
    gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

fn packed(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut packed, Default::default()).write_all(&bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut packed, Default::default()).write_all(&bytes).unwrap(),
        "zstd" => packed = zstd::encode_all(&bytes[..], 0).unwrap(),
        _ => packed = bytes,
    }
    base64::engine::general_purpose::STANDARD.encode(packed)
}

fn layer(name: &str, attributes: &str, data: &str) -> String {
    format!("<layer name='{name}' width='5' height='4'><data {attributes}>\n {data}\n</data></layer>")
}

fn tmx(infinite: bool, layers: &str) -> String {
    let size = "width='5' height='4' tilewidth='16' tileheight='16'";
    format!(
        "<?xml version='1.0' encoding='UTF-8'?>\n<map version='1.10' orientation='orthogonal' {size} infinite='{}'>\n\
         <tileset firstgid='1' source='t.tsx'/>\n{layers}</map>",
        u8::from(infinite)
    )
}

fn room(objects: &str) -> String {
    tmx(false, &(layer("room", "encoding='csv'", &csv(&GIDS)) + objects))
}

fn load(file: &str, text: &str) -> Result<Prefab, Error> {
    load_beside(file, text, &[])
}

fn load_beside(file: &str, text: &str, others: &[(&str, &[u8])]) -> Result<Prefab, Error> {
    let folder = tempfile::tempdir().unwrap();
    let recipe = format!("[[prefab]]\nfile = '{file}'");
    let files = [("t.tsx", TILESET), ("chest.tx", TEMPLATE), (file, text), ("recipe.toml", &recipe)];
    let looped = ("loop.tx", "<template><object template='./loop.tx'/></template>");
    let in_json = [("t.tsj", JSON_TILESET), ("t.json", JSON_TILESET), ("chest.tj", JSON_TEMPLATE)];
    for (name, text) in files.into_iter().chain([looped]).chain(in_json) {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    others.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    // Art has tests of its own.
    Ok(Prefab { art: Default::default(), ..load_recipe(folder.path().join("recipe.toml"))?.prefab.remove(0) })
}

#[test]
fn a_tiled_room_becomes_a_map_and_a_legend() {
    let prefab = load("密室.TMX", &room(OBJECTS)).unwrap();
    assert_eq!((&prefab.name[..], &prefab.file, &prefab.map[..]), ("密室", &None, MAP));
    let legend = json!({
        "a": { "entity": "chest", "blocks": true, "properties": { "gold": 5 } },
        "b": { "terrain": "water", "blocks": true },
        "c": { "entity": "npc", "properties": { "luck": 0.1, "name": "Ada" } },
    });
    assert_eq!(serde_json::to_value(&prefab.legend).unwrap(), legend);
    delvegen::Generator::new(Recipe { prefab: vec![prefab], ..Recipe::default() }).unwrap();
}

#[test]
fn every_encoding_gives_one_room() {
    let expected = load("room.tmx", &room(OBJECTS)).unwrap();
    let elements: String = GIDS.iter().map(|gid| format!("<tile gid='{gid}'/>\n")).collect();
    let mut encodings = vec![(String::new(), elements), ("encoding='csv'".into(), csv(&GIDS))];
    encodings.push(("encoding='base64'".into(), packed(&GIDS, "")));
    encodings.extend(
        ["zlib", "gzip", "zstd"].map(|how| (format!("encoding='base64' compression='{how}'"), packed(&GIDS, how))),
    );
    for (attributes, data) in encodings {
        let finite = tmx(false, &(layer("room", &attributes, &data) + OBJECTS));
        let chunk = format!("<chunk x='-2' y='-1' width='5' height='4'>{data}</chunk>");
        let objects = format!("<group offsetx='-32' offsety='-16'>{OBJECTS}</group>");
        let infinite = tmx(true, &(layer("room", &attributes, &chunk) + &objects));
        let from_windows = format!("\u{FEFF}{}", finite.replace('\n', "\r\n"));
        for text in [finite, infinite, from_windows] {
            assert_eq!(load("room.tmx", &text).as_ref(), Ok(&expected), "{text}");
        }
    }
}

#[test]
fn json_or_old_tilesets_automapping_and_utf_16_change_nothing() {
    let (text, expected) = (room(OBJECTS), load("room.tmx", &room(OBJECTS)).unwrap());
    let automap = "<tileset firstgid='7' source=':/automap-tiles.tsx'/>".to_owned();
    let rules = automap + &layer("rules", "encoding='csv'", &csv(&[8; 20])) + "<layer";
    for text in [
        text.replace("t.tsx", "t.tsj"),
        text.replace("t.tsx", "t.json"),
        text.replace("chest.tx", "chest.tj"),
        text.replacen("<layer", &rules, 1),
    ] {
        assert_eq!(load("room.tmx", &text).as_ref(), Ok(&expected), "{text}");
    }
    let uncounted = TILESET.replace(r#"tilecount="6" columns="6""#, "");
    assert_eq!(load_beside("room.tmx", &text, &[("t.tsx", uncounted.as_bytes())]).as_ref(), Ok(&expected));
    let utf_16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (map, tileset) = (utf_16(&text.replace("UTF-8", "UTF-16")), utf_16(TILESET));
    assert_eq!(load_beside("room.tmx", "", &[("room.tmx", &map), ("t.tsx", &tileset)]), Ok(expected));
}

#[test]
fn properties_of_every_type_are_read_from_xml_and_json() {
    let xml = r##"<template><object type="bat"><properties>
        <property name="unset" type="color" value=""/><property name="tint" type="color" value="#ff102030"/>
        <property name="stats" type="class" propertytype="Stats"><properties>
          <property name="hp" type="int" value="3"/><property name="eyes" type="color" value=""/>
          <property name="flies" type="bool" value="true"/><property name="pace" type="float" value="1.5"/>
        </properties></property>
        <property name="says" type="list"><item value="&lt;eek&gt;"/><item type="color" value=""/></property>
        </properties><point/></object></template>"##;
    let in_json = json!({ "type": "template", "object": { "type": "bat", "point": true, "properties": [
        { "name": "unset", "type": "color", "value": "" }, { "name": "tint", "type": "color", "value": "#ff102030" },
        { "name": "stats", "type": "class", "value": { "hp": 3, "eyes": "", "flies": true, "pace": 1.5 } },
        { "name": "says", "type": "list", "value": [{ "value": "<eek>" }, { "type": "color", "value": "" }] },
    ] } });
    let expected = json!({
        "unset": "", "tint": "#ff102030", "says": ["<eek>", ""],
        "stats": { "hp": 3, "eyes": "", "flies": true, "pace": 1.5 },
    });
    for (name, template) in [("bat.tx", xml), ("bat.tj", &in_json.to_string())] {
        let text = room(&format!("<objectgroup><object id='1' template='{name}' x='24' y='24'/></objectgroup>"));
        let prefab = load_beside("room.tmx", &text, &[(name, template.as_bytes())]).unwrap();
        assert_eq!(serde_json::to_value(&prefab.legend).unwrap()["a"]["properties"], expected, "{name}");
    }
}

#[test]
fn terrain_covers_the_tiles_inside_its_shape() {
    let cases = [
        ("x='16' y='16'><polygon points='0,0 88,0 0,88'/>", "aaaaa aaaa. aaa.. aa... a...."),
        (
            "x='16' y='16'><polygon points='0,0 16,0 16,64 64,64 64,0 80,0 80,80 0,80'/>",
            "a...a a...a a...a a...a aaaaa",
        ),
        ("x='96' y='16' rotation='90'><polygon points='0,0 32,0 32,48 0,48'/>", "..aaa ..aaa ..... ..... ....."),
        ("x='34' y='34'><polygon points='0,0 3,0 0,3'/>", "..... .a... ..... ..... ....."),
        ("x='16' y='24'><polyline points='0,0 56,0 56,56'/>", "aaaa. ...a. ...a. ...a. ....."),
        ("x='16' y='16' width='80' height='80'><ellipse/>", ".aaa. aaaaa aaaaa aaaaa .aaa."),
        ("x='56' y='20' width='51' height='51' rotation='45'>", "..a.. .aaa. aaaaa .aaa. ..a.."),
        ("x='32' y='50' width='48' height='2'>", "..... ..... .aaa. ..... ....."),
    ];
    for (shape, expected) in cases {
        let objects = format!(
            "<objectgroup><object type='floor' x='16' y='16' width='80' height='80'/>\
             <object type='wall' x='8' y='8'><polyline points='0,0 96,0 96,96 0,96 0,0'/></object>\
             <object type='door' x='56' y='8'><point/></object>\
             <object {shape}<properties><property name='terrain' value='moss'/></properties></object></objectgroup>"
        );
        let map = load("room.tmx", &tmx(false, &objects)).unwrap().map;
        let floor: Vec<_> = map.lines().skip(1).take(5).map(|row| row.trim_matches('#')).collect();
        assert_eq!(floor.join(" "), expected, "{shape}");
    }
}

#[test]
fn layers_and_boxes_give_meaning_to_plain_tiles() {
    let plain = |name, gids: [u32; 20]| layer(name, "encoding='csv'", &csv(&gids));
    let walls =
        format!("<group name='Walls'>{}</group>", plain("stone", GIDS.map(|gid| if gid % 2 == 1 { 6 } else { 0 })));
    let boxes = "<objectgroup><object type='door' x='16' y='48' width='32' height='16'/>\
        <object name='rug' x='64' y='16' width='16' height='32' rotation='90'>\
        <properties><property name='terrain' value='carpet'/></properties></object></objectgroup>";
    let layers = plain("floor", [6; 20]) + &walls + &plain("cobwebs", [6; 20]) + boxes;
    assert_eq!(load("room.tmx", &tmx(false, &layers)).unwrap().map, "#####\n#.aa#\n#...#\n#DD##\n");
}

#[test]
fn a_faulty_tiled_map_is_refused_with_its_cause() {
    let object = |attributes: &str| room(&format!("<objectgroup><object id='7' {attributes}/></objectgroup>"));
    let zigzag = ["0,0 0,4000"; 9999].join(" ");
    let faults = [
        (tmx(false, &layer("art", "encoding='csv'", &csv(&[6; 20]))), "nothing is read as floor"),
        (tmx(false, &layer("art", "encoding='csv'", &csv(&GIDS[1..]))), "fewer than the 20 tiles"),
        (
            tmx(false, &layer("art", "encoding='base64' compression='zstd'", &packed(&[0; 99_999], "zstd"))),
            "more than the 20",
        ),
        (room("").replace("width='5'", "width='2000000000'"), "span more than"),
        (room(&TILESET.replace("tilecount=\"6", "firstgid='9' tilecount=\"4000000000")), "span more than"),
        (room("").replace("t.tsx", "lost.tsx"), "lost.tsx"),
        (room("").replace("t.tsx", "lost.tsj"), "lost.tsj"),
        (room("").replace("orthogonal", "isometric"), "is isometric"),
        (room("").replace("</map>", ""), "cut short"),
        (room(&("<group>".repeat(50) + &"</group>".repeat(50))), "nested more than"),
        (object("template='loop.tx'"), "refers to itself"),
        (object("type='wall' width='1e30' height='1e30'"), "larger than the limit"),
        (
            room(&"<objectgroup><object type='floor' width='4000' height='4000'/></objectgroup>".repeat(99)),
            "cover more than",
        ),
        (
            room(&format!("<objectgroup><object type='floor'><polygon points='{zigzag}'/></object></objectgroup>")),
            "cover more than",
        ),
    ];
    for (text, cause) in faults {
        let error = load("room.tmx", &text).unwrap_err();
        assert!(error.reason().contains(cause), "{cause}: {error}");
        assert_eq!(error.keys(), ["prefab[0].file"]);
    }
}

#[test]
fn a_text_file_becomes_the_map() {
    let prefab = load("cell.txt", "#D#\n#.#\n###\n").unwrap();
    assert_eq!((&prefab.name[..], &prefab.map[..]), ("cell", "#D#\n#.#\n###\n"));
    assert!(load("big.txt", &"#".repeat(17 << 20)).unwrap_err().reason().contains("larger than 16 MiB"));
    assert!(load("long.txt", &"#\n".repeat(1000)).unwrap_err().reason().contains("limit is 256"));
}

#[test]
fn a_missing_file_leaves_the_recipe_as_it_was() {
    let mut recipe = Recipe::from_toml("[[prefab]]\nfile = 'lost.txt'").unwrap();
    let before = recipe.clone();
    let error = inline_prefabs(&mut recipe, tempfile::tempdir().unwrap().path()).unwrap_err();
    assert!(error.reason().contains("lost.txt"));
    assert_eq!(recipe, before);
}

#[test]
fn a_faulty_room_is_refused_at_its_place_in_its_file() {
    let error = load("cell.txt", "\u{feff}\r\n  #D##\r\n  #.?#\r\n  ####\r\n").unwrap_err();
    assert!(error.keys() == ["prefab[0].file"] && error.help().unwrap().contains("legend"), "{error}");
    assert!(error.reason().contains(r#"cell.txt", prefab "cell", line 3, column 5"#), "{error}");
}

#[test]
fn a_windows_path_that_reads_as_an_escape_is_told_how_to_be_written() {
    let mut recipe = Recipe::from_toml(r#"prefab = [{ file = "rooms\throne.txt" }]"#).unwrap();
    assert!(inline_prefabs(&mut recipe, "").unwrap_err().help().unwrap().contains("'single quotes'"));
}

#[test]
fn a_text_file_gives_one_map_however_it_was_saved() {
    let clean = "#D##\n#..#\n####\n";
    for saved in ["\u{feff}#D##\r\n#..#\r\n####\r\n", "#D##  \r#..#\r####", "#D##\n#..#\t\n####\n \n\n"] {
        assert_eq!(load("cell.txt", saved).unwrap().map, clean);
    }
}
