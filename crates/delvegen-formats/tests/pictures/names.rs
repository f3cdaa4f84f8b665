use delvegen::Dungeon;
use delvegen_formats::{Format, Options, Style};
use serde_json::json;

use crate::{bytes, lettering, load, small, string, styled};

/// The small dungeon with one name for its role, key, terrain and monster.
fn named(name: &str) -> Dungeon {
    let mut saved = small();
    for place in ["/rooms/1/role", "/doors/1/key", "/entities/0/key", "/entities/1/kind", "/terrain/kinds/0/name"] {
        *saved.pointer_mut(place).unwrap() = json!(name);
    }
    load(&saved)
}

const AWKWARD: [&str; 6] = ["</text><script>", "salt & \"pepper's\"", "宝物库", "Żmija Ñ", "מפתח", "]]>&amp;"];

#[test]
fn names_stay_text_in_svg() {
    for name in AWKWARD {
        for style in [Style::Ink, Style::Minimap, Style::Mission] {
            let svg = string(&named(name), Format::Svg, &styled(style));
            let texts = lettering(&svg);
            assert!(!svg.contains("<script"));
            assert!(
                texts.iter().any(|text| text.ends_with(name)) && texts.contains(&format!("{name} key")),
                "{texts:?}"
            );
        }
    }
}

#[test]
fn names_keep_a_text_map_square() {
    for name in AWKWARD {
        let text = string(&named(name), Format::Text, &Options::default());
        let (map, legend) = text.split_once("\n\n").unwrap();
        assert!(map.lines().all(|row| row.chars().count() == 21 && row.chars().all(|sign| sign < '\u{590}')), "{map}");
        assert!(legend.contains(&format!("{name} key")));
    }
}

#[test]
fn control_characters_never_come_through() {
    let dungeon = named("a\x1b[2J\x07\0\r\n\u{9b}\u{202e}\u{ffff}z");
    for format in [Format::Text, Format::Svg, Format::Dot] {
        let text = string(&dungeon, format, &Options::default());
        assert!(!text.contains(|c: char| c.is_control() && c != '\n' || "\u{202e}\u{ffff}".contains(c)));
        assert!(text.contains("a\u{fffd}[2J\u{fffd}\u{fffd}  \u{fffd}\u{fffd}\u{fffd}z key"), "{text}");
    }
}

#[test]
fn an_endless_name_is_cut_short() {
    let dungeon = named(&"x".repeat(100_000));
    assert!(string(&dungeon, Format::Text, &Options::default()).len() < 1000);
    assert!(lettering(&string(&dungeon, Format::Svg, &Options::default())).contains(&("x".repeat(59) + "…")));
}

#[test]
fn png_tells_names_in_other_scripts_apart() {
    // Both are goblins, so only their lettering can differ.
    let draw = |kind: &str| {
        let mut saved = small();
        saved["entities"][1]["kind"] = json!(kind);
        bytes(&load(&saved), Format::Png, &Options::default())
    };
    assert!(draw("goblin 宝") != draw("goblin 龙"));
}

#[test]
fn every_kind_and_terrain_has_its_own_look() {
    let kinds = "chest trap torch monster goblin skeleton ghost rat bat spider slime boss merchant npc statue pillar \
                 altar barrel crate table throne coffin bookshelf fountain potion gold gem mushroom rock sword key";
    let draw = |place: &str, name: &str| {
        let mut saved = small();
        *saved.pointer_mut(place).unwrap() = json!(name);
        string(&load(&saved), Format::Svg, &Options { legend: false, numbers: false, ..Default::default() })
    };
    let entity = |kind| draw("/entities/1/kind", kind);
    let mut looks = std::collections::BTreeSet::new();
    for kind in kinds.split_whitespace() {
        assert_eq!(lettering(&entity(kind)), [""; 0], "{kind} is a lettered disc");
        assert!(looks.insert(entity(kind)), "{kind}");
    }
    looks.clear();
    for terrain in ["water", "lava", "grass", "rubble", "carpet", "pit", "ice", "goo", "tar"] {
        assert!(looks.insert(draw("/terrain/kinds/0/name", terrain)), "{terrain}");
    }
    assert_eq!(lettering(&entity("widget")), ["W"]);
    assert!(["GiantRat", "cave_rats", "RAT"].into_iter().all(|kind| entity(kind) == entity("rat")));
    assert!(entity("pirate") != entity("rat") && entity("goblin statue") == entity("statue"));
}
