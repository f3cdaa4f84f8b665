use delvegen::Recipe;
use delvegen::recipe::{Layout, LegendEntry, PRESETS, Span, Spot};
use serde_json::json;

use crate::{FULL, recipe};

#[test]
fn values_arrive_in_their_fields() {
    let full = recipe(FULL);
    assert_eq!((full.width, full.height, full.level), (Some(Span::new(90, 100)), Some(60.into()), 3));
    assert_eq!((full.rooms.shapes.rectangle, full.rooms.shapes.cross), (6.0, 0.0));
    assert_eq!(full.spawn[0].place, Spot::Centre);
    assert_eq!(full.spawn[1].table[1].levels, Some(Span::new(2, 9)));
    assert_eq!(recipe(""), Recipe::default());
    assert_eq!(recipe("{}"), Recipe::default());
}

#[test]
fn the_designers_own_names_are_untouched() {
    let full = recipe(FULL);
    assert_eq!([&full.special[0].role, &full.prefab[0].name, &full.terrain[0].name], ["Boss", "王座", "лава"]);
    assert_eq!(full.prefab[0].legend[&'B'], LegendEntry::Entity("Lich".into()));
    let LegendEntry::Detailed(bat) = &full.prefab[0].legend[&'b'] else { panic!("b has a table") };
    assert_eq!(json!(bat.properties).to_string(), r#"{"HP":3.0,"hp":4}"#);
    assert_eq!(json!(full.spawn[0].properties), json!({ "Loot": { "Gold": [1, 2.5], "a.b": true } }));
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let clean = recipe(FULL);
    let variants = [
        format!("\u{feff}{FULL}"),
        FULL.replace('\n', "\r\n"),
        FULL.replace(" = ", "\t=\t").replace("\n[", "\n\n  ["),
        FULL.replace("\"bsp\"", "\"BSP\"").replace("kind =", "Kind =").replace("[rooms]", "[ROOMS]"),
        FULL.replace("leaf_size", "leafSize").replace("per_room", "per-room"),
        FULL.replace("[1.0, 3.0]", "[1, 3]").replace("count = 12", "count = 12.0").replace("[10, 8]", "[1e1, 0x8]"),
        FULL.replace("kind = \"bsp\"\n", ""),
        FULL.replace("centre", "Center"),
        format!("\u{feff}\n {}", clean.to_json().replace('\n', "\r\n")),
        clean.to_json().replacen('{', r#"{ "$schema": "recipe.schema.json","#, 1),
    ];
    for text in variants {
        assert_ne!(text, FULL);
        assert_eq!(recipe(&text), clean, "{text}");
    }
}

#[test]
fn a_layout_may_be_named_alone() {
    assert_eq!(recipe("layout = 'Grid'").layout, Layout::Grid(Default::default()));
}

#[test]
fn null_leaves_a_key_out_but_stays_in_properties() {
    let value =
        json!({ "width": null, "layout": { "kind": null }, "spawn": [{ "kind": "a", "properties": { "p": null } }] });
    let read = Recipe::from_value(value).unwrap();
    assert_eq!((read.width, &read.layout), (None, &Layout::default()));
    assert!(read.spawn[0].properties["p"].is_null());
    assert!(recipe(&read.to_toml()).spawn[0].properties.is_empty());
}

#[test]
fn what_is_written_reads_back() {
    let awkward = r#"{ "layout": { "kind": "graph", "links": [["a \"b\"", "'''"]] },
        "prefab": [{ "name": "p", "map": "a\r\nb\nspawn = []\n" }],
        "spawn": [{ "kind": "k", "properties": { "": 18446744073709551615, "low": -9223372036854775808, "tiny": 1e-300 } }] }"#;
    for text in PRESETS.iter().map(|preset| preset.toml).chain([FULL, awkward]) {
        let original = recipe(text);
        assert_eq!(Recipe::from_toml(&original.to_toml()), Ok(original.clone()));
        assert_eq!(Recipe::from_json(&original.to_json()), Ok(original));
    }
}

#[test]
fn written_toml_can_be_added_to() {
    let text = recipe("layout = 'graph'").to_toml() + "[[spawn]]\nkind = 'rat'\n[[layout.node]]\nname = 'hall'\n";
    assert_eq!(recipe(&text).spawn[0].kind, "rat");
}

#[test]
fn no_cut_or_slip_in_a_file_panics() {
    for text in [FULL.to_owned(), recipe(FULL).to_json()] {
        for (at, c) in text.char_indices() {
            let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
            for damaged in [before.to_owned(), format!("{before}{after}"), format!("{before}é{after}")] {
                if let Err(error) = Recipe::parse(&damaged) {
                    let location = error.location().unwrap_or_else(|| panic!("{error}\n{damaged}"));
                    assert!(damaged.get(location.bytes.clone()).is_some(), "{error}");
                    assert!(!error.reason().contains("untagged"), "{error}");
                }
            }
        }
    }
}
