//! Saved dungeons: whole when sound, and harmless when not.

use delvegen::recipe::PRESETS;
use delvegen::{Direction, Dungeon, ErrorKind, Generator, Recipe};
use serde_json::{Value, json};

use crate::sketch::{edited, load, sketch, sound};

fn sample() -> Value {
    sketch("########### #<aA+D.c~.# #..###...># ###########", "")
}

/// A level with a field of each kind that format 2 added.
fn gated_sample() -> Value {
    let saved = sketch(
        "############### #<wxX..)h_.Pw># ###############",
        "layout = 'custom'\nkey = [{ name = 'x', kind = 'spent' }, { name = 'p', kind = 'spent', found = 'carried', count = 1 }]",
    );
    let changes = [
        ("/passages/2/crossed_with", json!("h")),
        ("/doors/1/style", json!("ledge")),
        ("/rooms/1/intensity", json!(40)),
    ];
    changes.into_iter().fold(saved, |saved, (pointer, value)| edited(&saved, pointer, value))
}

fn refusal(text: &str) -> String {
    let error = Dungeon::from_json(text).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    error.to_string()
}

#[test]
fn every_preset_round_trips() {
    for preset in PRESETS {
        let generator = Generator::new(Recipe::preset(preset.name).unwrap()).unwrap();
        for seed in [0, 1, 2, u64::MAX] {
            let dungeon = generator.generate(seed).unwrap();
            let (line, pretty) = (dungeon.to_json(), dungeon.to_json_pretty());
            assert!(!line.contains('\n'));
            for text in [line.clone(), format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n"))] {
                let loaded = Dungeon::from_json(&text).unwrap();
                assert_eq!(loaded.to_json(), line, "{} {seed}", preset.name);
                assert_eq!((loaded.verify(), loaded.metrics().all()), (Ok(()), dungeon.metrics().all()));
            }
        }
    }
}

#[test]
fn what_a_file_leaves_out_is_worked_out() {
    let dungeon = sound(&sample());
    let doors: Vec<_> = dungeon.doors().map(|door| (door.room().id(), door.facing())).collect();
    assert_eq!(doors, [(0, Direction::East), (1, Direction::West)]);
    let saved: Value = serde_json::from_str(&dungeon.to_json()).unwrap();
    assert_eq!(saved["main_path"], json!([0, 1]));
    assert_eq!((&saved["rooms"][1]["depth"], &saved["rooms"][1]["neighbours"]), (&json!(1), &json!([0])));
    assert!(dungeon.to_json_pretty().contains("\n    \"#..D+D....#\",\n"));
}

#[test]
fn a_designers_text_survives() {
    let properties = json!({ "名": "\"}\n", "odds": [0.1, { "deep": null }] });
    for symbol in ["火", "\"", "\\"] {
        let mut saved = edited(&sample(), "/entities/1/properties", properties.clone());
        saved = edited(&saved, "/terrain/kinds/0/symbol", json!(symbol));
        saved = edited(&saved, "/terrain/rows/1", json!(format!("        {symbol}  ")));
        let again: Value = serde_json::from_str(&sound(&saved).to_json_pretty()).unwrap();
        assert_eq!((&again["terrain"], &again["entities"][1]["properties"]), (&saved["terrain"], &properties));
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let text = sound(&sample()).to_json_pretty();
    for end in 1..text.len() {
        assert!(refusal(&text[..end]).contains("truncated"), "{end}");
    }
    let faulty = |pointer, value| edited(&sample(), pointer, value).to_string();
    for (text, words) in [
        (" \n".into(), "empty"),
        ("width = 80".into(), "a recipe"),
        (Recipe::default().to_json(), "a recipe"),
        (r#"{ "type": "map", "layers": [], "width": 3 }"#.into(), "not a saved dungeon"),
        (r#"{ "format": 0.3, "line_of_sight": [] }"#.into(), "not a saved dungeon"),
        ("\u{89}PNG".into(), "not a saved dungeon"),
        (format!("{text}\n{text}"), "more text follows"),
        (faulty("/format", json!(3)), "newer format 3"),
        (r#"{ "layers": [], "format": 4 }"#.into(), "newer format 4"),
        (faulty("/seed", json!("x")), "seed: "),
        (faulty("/rooms/1/id", json!(5)), "rooms[1].id"),
        (faulty("/tiles/2", json!("###")), "tiles[2]: has 3 characters"),
        (faulty("/tiles/2", json!("#..###..?.#")), "'?'"),
        (faulty("/height", json!(5)), "has 4 rows"),
        (faulty("/recipe", json!({ "widht": 3 })), "recipe.widht"),
        ("{\n\"名\": 1, \"width\": true}".replace('{', "{\"format\": 1,"), "line 2, column 21"),
    ] {
        assert!(refusal(&text).contains(words), "{}", refusal(&text));
    }
}

#[test]
fn the_fields_of_missions_are_read_or_their_faults_named() {
    let saved = gated_sample();
    let dungeon = sound(&saved);
    assert_eq!((dungeon.room(1).unwrap().intensity(), dungeon.door(1).unwrap().style()), (40, Some("ledge")));
    assert_eq!(dungeon.warps().next().unwrap().rooms().map(|room| room.id()), [0, 3]);
    assert_eq!(dungeon.key("p").unwrap().count(), Some(1));
    for (pointer, value, words) in [
        ("/rooms/1/intensity", json!(101), "rooms[1].intensity: is 101, and must be from 0 to 100"),
        ("/rooms/1/intensity", json!(-1), "rooms[1].intensity: is -1"),
        ("/keys/1/count", json!(u32::MAX), "keys[1].count"),
        ("/keys/0/kind", json!("small"), "unknown variant `small`"),
        ("/keys/0/name", json!("p"), "\"p\" is listed twice"),
        ("/keys/2/name", json!("y"), "\"x\" is not listed, at [4, 1]"),
        ("/passages/2/crossed_with", json!("y"), "\"y\" of a crossing is not listed"),
        ("/terrain/kinds/1/crossed_with", json!("y"), "\"y\" of \"pit\" is not listed"),
        ("/doors/1/toward", json!(null), "door 1 is \"one_way\", and it has no `toward`"),
        ("/doors/1/way", json!("both"), "door 1 is \"both\", and it has a `toward`"),
        ("/doors/1/toward", json!("north"), "door 1 leads north, into its own wall"),
        ("/warps/0/key", json!("y"), "\"y\" is not listed, at [2, 1]"),
        ("/warps/0/ends", json!([[2, 1]]), "invalid length 1"),
        ("/warps/0/ends/1", json!([4, 1]), "an end of warp 0 is not on floor"),
        ("/warps/0/ends/1", json!([3, 1]), "both ends of warp 0 are in one room"),
        ("/warps", json!([saved["warps"][0], saved["warps"][0]]), "warp 1 shares a tile"),
    ] {
        let error = load(&edited(&saved, pointer, value)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_file_that_would_swell_in_memory_is_refused() {
    let faulty = |pointer, value| refusal(&edited(&sample(), pointer, value).to_string());
    let tables = || json!({ "a": vec![json!({}); 300_000] });
    assert!(faulty("/recipe", tables()).contains("the recipe would pass the limit"));
    assert!(faulty("/entities/1/properties", tables()).contains("properties would pass the limit"));
    assert!(faulty("/tiles", json!(vec!["#"; 20_000])).contains("at most 16384 rows"));
    assert!(faulty("/entities/1/properties", json!(3)).contains("entities[1].properties: must be a table"));
    assert!(faulty("/width", json!("x".repeat(100_000))).len() < 300);
    assert!(refusal(&format!(r#"{{ "width": "{}" }}"#, "x".repeat(33 << 20))).contains("over 32 MiB"));
}

fn pointers(value: &Value, path: &str, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        found.push(format!("{path}/{key}"));
        pointers(child, &format!("{path}/{key}"), found);
    }
}

#[test]
fn no_edit_makes_a_query_panic() {
    let grid = Recipe::from_toml("layout = { kind = 'grid', cell_size = [3, 3] }\nrooms.count = 3").unwrap();
    let grid = Generator::new(grid).unwrap().generate(1).unwrap().to_json();
    let values = [0, 1, 2, 3, -1, 255, i32::MAX, i32::MIN].map(Value::from);
    let words = ["locked", "secret", "shortcut", "west", "spent", "elsewhere", "h"].map(Value::from);
    let mut loaded = 0;
    for saved in
        [sample(), serde_json::from_str(&grid).unwrap(), load(&gated_sample()).unwrap().to_json().parse().unwrap()]
    {
        let mut all = Vec::new();
        pointers(&saved, "", &mut all);
        for pointer in &all {
            for value in values.iter().chain(&words).chain(&[json!(null), json!([]), json!(true)]) {
                let Ok(dungeon) = load(&edited(&saved, pointer, value.clone())) else { continue };
                let again = Dungeon::from_json(&dungeon.to_json()).unwrap();
                assert_eq!(again.verify(), dungeon.verify(), "{pointer} = {value}");
                assert_eq!(again.metrics().all(), dungeon.metrics().all(), "{pointer} = {value}");
                assert!(dungeon.rooms().all(|room| room.tiles().count() > 0));
                assert_eq!(again.winning_steps(), dungeon.winning_steps(), "{pointer} = {value}");
                assert_eq!(again.lock_zones().len(), dungeon.lock_zones().len(), "{pointer} = {value}");
                loaded += 1;
            }
        }
    }
    assert!(loaded > 100);
}
