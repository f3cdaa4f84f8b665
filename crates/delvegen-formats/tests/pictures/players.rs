use delvegen::{Dungeon, Passage, Room};
use delvegen_formats::{Format, Options, Style, contact_sheet};
use serde_json::{Value, json};

use crate::{bytes, generate, lettering, load, samples, small, string, styled};

/// The same level, saved as if it had never had a secret.
fn without_secrets(dungeon: &Dungeon) -> Dungeon {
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
    keep("entities", dungeon.entities().map(|it| it.kind() != "trap" && !filled.contains(&it.position())).collect());
    for passage in saved["passages"].as_array_mut().unwrap() {
        for (list, is_kept) in [("rooms", &rooms), ("doors", &doors)] {
            for id in passage[list].as_array_mut().unwrap() {
                *id = is_kept[..id.as_u64().unwrap() as usize].iter().filter(|&&is_kept| is_kept).count().into();
            }
        }
    }
    load(&saved)
}

fn for_players(style: Style) -> Options {
    Options { players: true, scale: Some(7), ..styled(style) }
}

#[test]
fn the_players_version_is_the_picture_of_a_level_without_secrets() {
    let mut hidden_rooms = 0;
    for dungeon in samples(3) {
        let plain = without_secrets(&dungeon);
        hidden_rooms += dungeon.rooms().len() - plain.rooms().len();
        let text = for_players(Style::Ink);
        assert_eq!(string(&dungeon, Format::Text, &text), string(&plain, Format::Text, &text));
        for style in [Style::Ink, Style::Minimap] {
            let whole = Options { players: false, ..for_players(style) };
            for format in [Format::Svg, Format::Png].into_iter().take(if dungeon.seed() == 0 { 2 } else { 1 }) {
                let is_same = bytes(&dungeon, format, &for_players(style)) == bytes(&plain, format, &whole);
                assert!(is_same, "{} seed {}, {style} {format}", dungeon.recipe().layout.kind(), dungeon.seed());
            }
        }
    }
    assert!(hidden_rooms >= 9);
}

#[test]
fn the_game_master_sees_the_secrets_under_the_same_room_numbers() {
    let dungeon = generate("bsp", 1);
    let labels = |options: &Options| lettering(&string(&dungeon, Format::Svg, options));
    let (all, known) = (labels(&Options::default()), labels(&for_players(Style::Ink)));
    for secret in ["secret door", "secret", "trap"] {
        assert!(all.contains(&secret.into()) && !known.contains(&secret.into()), "{secret}");
    }
    let from_one = |labels: &[String]| labels[labels.iter().position(|label| label == "1").unwrap()..].to_vec();
    let last = dungeon.rooms().filter(|room| !room.is_hidden()).count().to_string();
    let end = from_one(&known).iter().position(|label| *label == last).unwrap();
    assert_eq!(from_one(&all)[..=end], from_one(&known)[..=end]);
}

#[test]
fn a_property_hides_or_shows_an_entity() {
    let cases = [
        ("Spike_TRAP", json!({}), false),
        ("trapdoor", json!({ "hidden": false }), true),
        ("lurker", json!({ "hidden": true }), false),
        ("lurker", json!({}), true),
    ];
    for (kind, properties, is_shown) in cases {
        let mut saved = small();
        saved["entities"][1]["kind"] = json!(kind);
        saved["entities"][1]["properties"] = properties;
        assert_eq!(string(&load(&saved), Format::Text, &for_players(Style::Ink)).contains(kind), is_shown);
    }
}

#[test]
fn a_sheet_keeps_secrets_too() {
    let (dungeon, options) = (generate("grid", 2), for_players(Style::Ink));
    let sheet = |dungeon| contact_sheet(&[dungeon], Format::Svg, &options).unwrap();
    assert!(sheet(without_secrets(&dungeon)) == sheet(dungeon));
}
