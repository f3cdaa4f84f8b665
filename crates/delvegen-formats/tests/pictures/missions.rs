use delvegen::{Dungeon, Generator, Recipe};
use delvegen_formats::{Format, Options, Style, contact_sheet, export, key_colours};
use serde_json::{Value, json};

use crate::{Picture, bytes, lettering, load, mission, string, styled};

fn legend(saved: &Value, style: Style) -> Vec<String> {
    lettering(&string(&load(saved), Format::Svg, &Options { numbers: false, ..styled(style) }))
}

#[test]
fn text_shows_each_gate_and_explains_it() {
    let text = string(&load(&mission()), Format::Text, &Options { numbers: false, ..Default::default() });
    let (map, legend) = text.split_once("\n\n").unwrap();
    let rows: Vec<_> = map.lines().collect();
    assert_eq!(rows[3], "#.......+..|.......M..\".......B..'.......#");
    assert_eq!(rows[6], "####↓####  ####'####  #########  #########");
    assert_eq!(rows[9], "####'####  ####▲####  #########  #########");
    // A locked door keeps its letter, and has its arrow before it.
    assert_eq!(rows[12], "#.......→..K....~~.'..'......→R..'.......#");
    let entries: Vec<_> = legend.lines().flat_map(|line| line.split("   ")).map(str::trim).collect();
    for entry in [
        "m small key (used once)",
        "l sluice lever",
        "L sluice gate",
        "h hookshot",
        "B bomb lock (key found elsewhere), cracked wall",
        "K door (oaken)",
        "▲ shortcut north",
        "1 one-way warp to 2",
        "3 warp stairs (needs red key)",
        "~ pit (needs hookshot)",
    ] {
        assert!(entries.contains(&entry), "{entry} is not in {entries:?}");
    }
    assert_eq!(['1', '2', '3'].map(|warp| map.matches(warp).count()), [1, 1, 2]);
}

#[test]
fn every_drawn_style_explains_the_mission() {
    let shared = "one way|shortcut, opens this way|warp|warp stairs|red lock|sluice gate|sluice lever|hookshot|\
                  small key (used once)|pit (needs hookshot)|bomb lock (key found elsewhere)";
    for (style, own) in [
        (Style::Ink, "ledge|barred door|portcullis|shutter|boss door|cracked wall|curtain|end of a one-way warp"),
        (Style::Minimap, "portcullis|end of a one-way warp"),
        (Style::Mission, "main path|secret door|intensity|3 armoury|treasure|x2"),
    ] {
        let legend = legend(&mission(), style);
        for entry in shared.split('|').chain(own.split('|')) {
            assert!(legend.contains(&entry.into()), "{style} lacks {entry}");
        }
    }
}

#[test]
fn each_part_of_a_mission_changes_the_map_itself() {
    let changes = [
        ("/doors/6/toward", json!("north")),
        ("/doors/6/way", json!("shortcut")),
        ("/doors/14/toward", json!("west")),
        ("/warps/0/way", json!("both")),
        ("/warps/1/key", json!("boss")),
        ("/warps/1/style", json!("teleporter")),
        ("/keys/0/kind", json!("kept")),
        ("/entities/2/kind", json!("boots")),
    ];
    for style in [Style::Ink, Style::Minimap, Style::Tiles, Style::Mission] {
        let options = Options { legend: false, scale: Some(8), ..styled(style) };
        let before = bytes(&load(&mission()), Format::Png, &options);
        for (place, value) in &changes {
            let mut saved = mission();
            *saved.pointer_mut(place).unwrap() = value.clone();
            assert!(bytes(&load(&saved), Format::Png, &options) != before, "{style} does not show {place}");
        }
    }
}

#[test]
fn a_style_goes_by_its_words_and_an_unknown_one_is_a_plain_door() {
    let draw = |style: Value| {
        let mut saved = mission();
        saved["doors"][1]["style"] = style;
        string(&load(&saved), Format::Svg, &Options::default())
    };
    assert!(draw(json!("Iron_Grate")) == draw(json!("portcullis")));
    assert!(draw(json!("mossy")) == draw(Value::Null) && draw(Value::Null) != draw(json!("portcullis")));
}

#[test]
fn a_diagrams_locked_links_have_their_keys_colours() {
    let dungeon = load(&mission());
    let svg = string(&dungeon, Format::Svg, &Options { legend: false, ..styled(Style::Mission) });
    for key in ["small", "red", "boss", "sluice", "bomb", "hookshot"] {
        let [red, green, blue] = key_colours(&dungeon)[key];
        assert!(svg.contains(&format!("stroke=\"#{red:02x}{green:02x}{blue:02x}\"")), "{key}");
    }
}

#[test]
fn a_level_of_one_room_or_of_very_many_has_a_diagram() {
    for recipe in ["layout.kind = 'scatter'\nrooms.count = 1", "width = 260\nheight = 200\nrooms.count = 200"] {
        let dungeon = Generator::new(Recipe::from_toml(recipe).unwrap()).unwrap().generate(1).unwrap();
        let labels = lettering(&string(&dungeon, Format::Svg, &Options { legend: false, ..styled(Style::Mission) }));
        assert_eq!(labels.len(), dungeon.rooms().len());
        let png = bytes(&dungeon, Format::Png, &Options { scale: Some(2), ..styled(Style::Mission) });
        assert!(Picture::decode(&png).width > 10);
    }
}

#[test]
fn only_a_diagram_names_a_flows_patterns() {
    let dungeon = crate::generate("flow", 1);
    let (pattern, part) =
        dungeon.rooms().filter(|room| room.role() == "normal").find_map(|room| room.name()?.split_once('.')).unwrap();
    let labels = |style| lettering(&string(&dungeon, Format::Svg, &styled(style)));
    assert!(labels(Style::Mission).contains(&pattern.replace('_', " ")));
    assert!(labels(Style::Mission).iter().any(|label| label.ends_with(&format!(" {part}"))));
    assert!(labels(Style::Ink).iter().all(|label| !label.contains(pattern)));
}

#[test]
fn a_mission_has_no_players_version() {
    let (dungeon, options) = (load(&mission()), Options { players: true, ..styled(Style::Mission) });
    let alone = [Format::Dot, Format::Png, Format::Svg].map(|format| export(&dungeon, format, &options));
    for result in alone.into_iter().chain([contact_sheet(&[dungeon], Format::Svg, &options)]) {
        assert!(result.unwrap_err().reason().contains("no players' version"));
    }
}

fn dot(dungeon: &Dungeon) -> String {
    string(dungeon, Format::Dot, &Options::default())
}

#[test]
fn dot_has_a_recipes_attributes_for_each_room_link_and_key() {
    let dot = dot(&load(&mission()));
    for start in [
        r#""key.small.kind" = "spent";"#,
        r#""key.bomb.found" = "elsewhere";"#,
        r#""key.hookshot.entity" = "hookshot";"#,
        r#""terrain.pit.crossed_with" = "hookshot";"#,
        r#""gate" [start=true, "#,
        r#""cellar" [holds="small, small", "#,
        r#""lair" [exit=true, role="boss", "#,
        r#""pump room" -> "hall" [way=shortcut, "#,
        r#""pump room" -> "bridge" [terrain="pit", "#,
        r#""bridge" -> "gallery" [kind=locked, key="red", way=one_way, "#,
        r#""cellar" -> "niche" [kind=secret, "#,
        r#""well" -> "shrine" [kind=locked, key="red", warp=true, door_style="stairs", "#,
    ] {
        assert!(dot.lines().any(|line| line.trim().starts_with(start)), "{start} is not in {dot}");
    }
    assert_eq!(dot.matches(" -> ").count(), 12 + 3);
}

#[test]
fn names_stay_text_in_dot_and_rooms_stay_apart() {
    let mut saved = mission();
    for (room, name) in [(1, json!("a\"]; x \\")), (2, json!("&lt;\x1b")), (3, json!("room 5")), (4, Value::Null)] {
        saved["rooms"][room]["name"] = name;
    }
    let dot = dot(&load(&saved));
    assert!(
        dot.contains(r#""gate" -> "a\"]; x \\" ["#) && dot.contains("label=\"&amp;lt;\u{fffd} (treasure)"),
        "{dot}"
    );
    assert!(dot.contains("\n  \"room 5\" [") && dot.contains("\n  \"room 5 (5)\" ["), "{dot}");
}
