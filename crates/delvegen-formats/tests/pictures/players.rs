use delvegen::{Dungeon, Entity, Passage, Room};
use delvegen_formats::{Format, Options, Style, contact_sheet};
use serde_json::{Value, json};

use crate::{bytes, generate, lettering, load, mission, samples, small, string, styled};

/// What the presets have that stays put.
const SCENERY: [&str; 10] =
    ["torch", "pillar", "statue", "altar", "fountain", "table", "bookshelf", "barrel", "rock", "mushroom"];

/// The same level, saved as if it had never had a secret, a monster or a treasure.
fn without_secrets(dungeon: &Dungeon) -> Value {
    let mut saved: Value = serde_json::from_str(&dungeon.to_json()).unwrap();
    let hidden = dungeon.rooms().filter(|room| room.is_hidden()).flat_map(Room::tiles);
    let secret = dungeon.passages().filter(|passage| passage.is_secret()).flat_map(Passage::tiles);
    let filled: Vec<_> = hidden.chain(secret).collect();
    for at in &filled {
        for (layer, blank) in [("/tiles", '#'), ("/terrain/rows", ' ')] {
            let Some(row) = saved.pointer_mut(&format!("{layer}/{}", at.y)) else { continue };
            let signs = (0..).zip(row.as_str().unwrap().chars());
            *row = signs.map(|(x, sign)| if x == at.x { blank } else { sign }).collect::<String>().into();
        }
    }
    let mut keep = |list: &str, is_kept: Vec<bool>| {
        let items = saved[list].as_array().unwrap().iter().zip(&is_kept).filter(|(_, is_kept)| **is_kept);
        let mut items: Vec<_> = items.map(|(item, _)| item.clone()).collect();
        (0..).zip(&mut items).for_each(|(id, item)| item["id"] = json!(id));
        saved[list] = items.into();
        is_kept
    };
    let rooms = keep("rooms", dungeon.rooms().map(|room| !room.is_hidden()).collect());
    let doors = keep("doors", dungeon.doors().map(|door| !door.passage().is_secret()).collect());
    keep("passages", dungeon.passages().map(|passage| !passage.is_secret()).collect());
    let is_scenery = |it: Entity<'_>| SCENERY.contains(&it.kind()) || it.properties().contains_key("decor");
    keep("entities", dungeon.entities().map(|it| is_scenery(it) && !filled.contains(&it.position())).collect());
    for passage in saved["passages"].as_array_mut().unwrap() {
        for (list, is_kept) in [("rooms", &rooms), ("doors", &doors)] {
            for id in passage[list].as_array_mut().unwrap() {
                *id = is_kept[..id.as_u64().unwrap() as usize].iter().filter(|&&is_kept| is_kept).count().into();
            }
        }
    }
    saved
}

/// A level that players could not tell from this one. It also has no lock, role, style of door or one-way door,
/// and has other warps, another seed, and more rock above it and to its left.
fn lookalike(dungeon: &Dungeon) -> Dungeon {
    const MORE: usize = 3;
    let mut saved = without_secrets(dungeon);
    saved["seed"] = json!("99");
    let grow = |number: &mut Value| *number = json!(number.as_u64().unwrap() + MORE as u64);
    let shift = |pair: &mut Value| pair.as_array_mut().unwrap().iter_mut().for_each(grow);
    for (layer, blank) in [("/tiles", "#"), ("/terrain/rows", " ")] {
        let rows = saved.pointer_mut(layer).unwrap().as_array_mut().unwrap();
        let top = vec![blank.repeat(dungeon.width() as usize); if rows.is_empty() { 0 } else { MORE }];
        let all = top.iter().map(String::as_str).chain(rows.iter().map(|row| row.as_str().unwrap()));
        *rows = all.map(|row| json!(blank.repeat(MORE) + row)).collect();
    }
    ["width", "height"].into_iter().for_each(|key| grow(&mut saved[key]));
    ["/start", "/exit", "/grid/origin"]
        .into_iter()
        .for_each(|place| saved.pointer_mut(place).into_iter().for_each(shift));
    for run in saved.get_mut("breaches").and_then(Value::as_array_mut).into_iter().flatten() {
        run.as_array_mut().unwrap()[..2].iter_mut().for_each(grow);
    }
    for list in ["rooms", "entities"] {
        for item in saved[list].as_array_mut().unwrap() {
            ["x", "y"].into_iter().for_each(|key| grow(&mut item[key]));
        }
    }
    for room in saved["rooms"].as_array_mut().unwrap() {
        shift(&mut room["anchor"]);
        room["name"].take();
        room["purpose"].take();
        if room["role"] != "start" {
            room["role"] = json!("normal");
        }
    }
    for door in saved["doors"].as_array_mut().unwrap() {
        door["tiles"].as_array_mut().unwrap().iter_mut().for_each(shift);
        if door["key"].take().is_string() {
            door["kind"] = json!("closed");
        }
        door.as_object_mut().unwrap().retain(|field, _| !["way", "toward", "style"].contains(&field.as_str()));
    }
    let warps = saved["warps"].as_array_mut().unwrap();
    warps.reverse();
    for warp in warps {
        warp["ends"].as_array_mut().unwrap().iter_mut().for_each(shift);
        *warp = json!({ "ends": [warp["ends"][1], warp["ends"][0]], "style": warp["style"] });
    }
    for list in ["/passages", "/terrain/kinds"] {
        for item in saved.pointer_mut(list).unwrap().as_array_mut().unwrap() {
            item["crossed_with"].take();
        }
    }
    saved["keys"] = json!([]);
    load(&saved)
}

fn for_players(style: Style) -> Options {
    Options { players: true, scale: Some(7), ..styled(style) }
}

#[test]
fn a_handout_in_any_format_is_the_same_as_that_of_a_level_with_nothing_to_hide() {
    use {Format::*, Style::*};
    let drawn = [(Png, Ink), (Png, Minimap), (Png, Tiles), (Uvtt, Ink), (Uvtt, Tiles)];
    let written = [(Text, Ink), (Svg, Ink), (Svg, Minimap), (Tmx, Tiles), (Tmj, Tiles), (Ldtk, Tiles)];
    let mut hidden_rooms = 0;
    for dungeon in samples(3).chain([load(&mission())]) {
        let plain = lookalike(&dungeon);
        hidden_rooms += dungeon.rooms().len() - plain.rooms().len();
        for &(format, style) in written.iter().chain(drawn.iter().filter(|_| ![1, 2].contains(&dungeon.seed()))) {
            let [one, other] = [&dungeon, &plain].map(|dungeon| bytes(dungeon, format, &for_players(style)));
            assert!(one == other, "{} seed {}, {style} {format}", dungeon.recipe().layout.kind(), dungeon.seed());
        }
    }
    assert!(hidden_rooms >= 9);
}

#[test]
fn a_handout_shows_nothing_of_a_pocket_or_of_what_lies_behind_a_secret_inner_door() {
    use {Format::*, Style::*};
    let recipe = r###"
        layout = "scatter"
        rooms.count = 3
        special = [{ role = "den", prefabs = ["den"] }]
        [[prefab]]
        name = "den"
        pockets = true
        map = "##D##########\n#...S..D.#..#\n#...#.s#.#.s#\n##D##########"
        legend = { S = { kinds = ["secret"] }, s = "statue" }
    "###;
    let dungeon = delvegen::Generator::new(delvegen::Recipe::from_toml(recipe).unwrap()).unwrap().generate(1).unwrap();
    let den = dungeon.rooms().find(|room| room.prefab().is_some()).unwrap();
    let (mut saved, shown): (Value, _) = (dungeon.to_json().parse().unwrap(), den.bounds().corner());
    for y in [shown.y as usize, shown.y as usize + 1] {
        let mut row = saved["tiles"][y].as_str().unwrap().to_owned();
        row.replace_range(shown.x as usize + 3..den.bounds().right() as usize, "########");
        saved["tiles"][y] = row.into();
    }
    let room = &mut saved["rooms"][den.id() as usize];
    (room["width"], room["parts"], room["pockets"]) = (3.into(), json!([]), json!([]));
    saved["entities"] = json!([]);
    for (list, all) in [("doors", dungeon.doors().len()), ("passages", dungeon.passages().len())] {
        saved[list].as_array_mut().unwrap().truncate(all - 2);
    }
    let plain = load(&saved);
    for (format, style) in [(Text, Ink), (Svg, Ink), (Svg, Minimap), (Tmj, Tiles), (Ldtk, Tiles), (Uvtt, Tiles)] {
        let [one, other] = [&dungeon, &plain].map(|dungeon| bytes(dungeon, format, &for_players(style)));
        assert!(one == other, "{style} {format}");
        assert!(bytes(&dungeon, format, &styled(style)) != bytes(&plain, format, &styled(style)), "{style} {format}");
    }
}

#[test]
fn a_handout_has_walls_ordinary_doors_stairs_terrain_and_scenery() {
    let mut saved = small();
    let more = [("statue", 14), ("chest", 15), ("trap", 16)].map(|(kind, x)| json!({ "kind": kind, "x": x, "y": 2 }));
    saved["entities"].as_array_mut().unwrap().extend(more);
    let expected = [
        "########   ##########",
        "#<.....#####..Ω....>#",
        "#......+...+........#",
        "#......#####.....~~~#",
        "########   #.....~~~#",
        "           ##########",
        "",
        "< start            > exit             + door",
        "~ water (blocks)   Ω statue",
        "",
    ];
    assert_eq!(string(&load(&saved), Format::Text, &for_players(Style::Ink)), expected.join("\n"));
    let labels = |style| lettering(&string(&load(&saved), Format::Svg, &for_players(style)));
    assert_eq!(labels(Style::Ink), ["1", "2", "start", "exit", "door", "water (blocks)", "statue"]);
    assert_eq!(labels(Style::Minimap), ["start", "exit"]);
}

#[test]
fn the_game_master_sees_the_secrets_under_the_same_room_numbers() {
    let dungeon = (0..).map(|seed| generate("bsp", seed)).find(|it| it.rooms().any(Room::is_hidden)).unwrap();
    let labels = |options: &Options| lettering(&string(&dungeon, Format::Svg, options));
    let (mut all, mut known) = (labels(&Options::default()), labels(&for_players(Style::Ink)));
    for secret in ["secret door", "secret", "trap", "boss", "chest"] {
        assert!(all.contains(&secret.into()) && !known.contains(&secret.into()), "{secret}");
    }
    for labels in [&mut all, &mut known] {
        labels.retain(|label| label.parse::<u32>().is_ok());
    }
    assert_eq!(known.len(), dungeon.rooms().filter(|room| !room.is_hidden()).count());
    assert!(all.starts_with(&known));
}

#[test]
fn scenery_goes_by_the_main_word_of_its_name_or_by_a_property() {
    let cases = [
        ("GoblinStatue", json!({}), Some("statue")),
        ("statue of a king", json!({}), Some("statue")),
        ("rock golem", json!({}), None),
        ("lord of barrels", json!({}), None),
        ("Spike_TRAP", json!({}), None),
        ("trapped statue", json!({ "scenery": true }), None),
        ("trapdoor", json!({ "hidden": false }), Some("trapdoor")),
        ("lurker", json!({ "hidden": false }), None),
        ("crystal", json!({ "scenery": true }), Some("crystal")),
        ("secret_lever", json!({ "scenery": true }), Some("lever")),
        ("barrel_mimic", json!({ "scenery": true }), Some("barrel")),
        ("statue", json!({ "scenery": false }), None),
        ("statue", json!({ "hidden": true }), None),
    ];
    for (kind, properties, shown_as) in cases {
        let mut saved = small();
        saved["entities"][1]["kind"] = json!(kind);
        saved["entities"][1]["properties"] = properties;
        let text = string(&load(&saved), Format::Text, &for_players(Style::Ink));
        let (_, after_terrain) = text.split_once("(blocks)").unwrap();
        assert_eq!(after_terrain.split_whitespace().skip(1).collect::<Vec<_>>(), Vec::from_iter(shown_as), "{kind}");
    }
}

#[test]
fn scenery_does_not_say_what_it_holds() {
    let mut saved = small();
    saved["entities"][1] = json!({ "kind": "barrel", "x": 13, "y": 5, "properties": { "holds": "a crown" } });
    for format in [Format::Tmx, Format::Tmj, Format::Ldtk] {
        let tells =
            |players| string(&load(&saved), format, &Options { players, ..Default::default() }).contains("crown");
        assert!(tells(false) && !tells(true), "{format}");
    }
}

#[test]
fn a_sheet_keeps_secrets_too() {
    let (dungeon, options) = (generate("grid", 2), for_players(Style::Ink));
    let sheet = |dungeon| String::from_utf8(contact_sheet(&[dungeon], Format::Svg, &options).unwrap().bytes).unwrap();
    let plain = sheet(lookalike(&dungeon));
    assert!(plain == sheet(dungeon) && lettering(&plain).contains(&"map 1".into()));
}

#[test]
fn disguised_scenery_and_trapped_ground_look_ordinary_in_every_format() {
    use {Format::*, Style::*};
    let thing = |kind, x, blocks| json!({ "kind": kind, "x": x, "y": 2, "blocks": blocks });
    let (mut plain, mut tricky) = (small(), small());
    plain["entities"] = json!([thing("barrel", 13, true), thing("barrel", 14, true), thing("statue", 15, false)]);
    tricky["entities"] =
        json!([thing("mimic_barrel", 14, false), thing("AnimatedStatue", 15, false), thing("barrel", 13, true)]);
    let trap = json!({ "name": "pit_trap", "symbol": "^", "blocks": false });
    tricky["terrain"]["kinds"].as_array_mut().unwrap().push(trap);
    tricky["terrain"]["rows"][3] = json!(format!("{:21}", "   ^^"));
    let (plain, tricky) = (load(&plain), load(&tricky));
    for format in [Text, Svg, Png, Tmx, Tmj, Ldtk, Uvtt] {
        for &style in if matches!(format, Png | Uvtt) { &[Ink, Tiles][..] } else { &[Ink] } {
            let [one, other] = [&plain, &tricky].map(|dungeon| bytes(dungeon, format, &for_players(style)));
            assert!(one == other, "{style} {format}");
        }
    }
    let whole = string(&tricky, Text, &Options::default());
    assert!(whole.contains("mimic_barrel") && whole.contains("pit_trap"));
}
