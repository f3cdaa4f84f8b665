use std::collections::BTreeSet;

use delvegen::{DoorKind, Dungeon, Generator, Recipe, Tile};
use delvegen_formats::{Format, Options, Style, Tileset, contact_sheet, export};
use serde_json::{Value, json};

use crate::painting::paint;
use crate::{decode, in_tiles, list};

/// A keep with a cavern, three rooms of crypt, and a hidden one that shares its walls with the others.
pub fn mixed(seed: u64) -> Dungeon {
    let recipe = "layout = 'accretion'\nwidth = 60\nheight = 32\nspecial = [\
        { role = 'burial', count = 3, theme = 'crypt' }, { role = 'secret', place = 'hidden', theme = 'crypt' }]";
    let dungeon = Generator::new(Recipe::from_toml(recipe).unwrap()).unwrap().generate(seed).unwrap();
    assert_eq!(dungeon.themes().names(), ["cave", "keep", "crypt"]);
    dungeon
}

/// The same level, with another theme for each room that `picks`.
fn rethemed(dungeon: &Dungeon, theme: &str, picks: impl Fn(&Value) -> bool) -> Dungeon {
    let mut saved: Value = dungeon.to_json().parse().unwrap();
    let rooms = saved["rooms"].as_array_mut().unwrap().iter_mut();
    rooms.filter(|room| picks(room)).for_each(|room| room["theme"] = json!(theme));
    Dungeon::from_json(&saved.to_string()).unwrap()
}

/// The pictures that a layer has on the tiles of one theme and kind.
fn pictures(dungeon: &Dungeon, layer: &[i16], theme: &str, tile: Tile) -> BTreeSet<i16> {
    let is_wanted = |at| dungeon.theme_at(at) == Some(theme) && dungeon.tile_at(at) == tile;
    dungeon.bounds().points().zip(layer).filter(|&(at, _)| is_wanted(at)).map(|(_, &picture)| picture).collect()
}

#[test]
fn each_built_in_theme_has_its_own_floors_and_walls_which_collide() {
    let dungeon = mixed(0);
    let [floor, _, _, mut walls, ..] = paint(&Tileset::built_in(), &dungeon);
    // Solid rock is the same everywhere.
    walls.iter_mut().zip(dungeon.wall_kinds(true)).filter(|it| it.1 == 2).for_each(|it| *it.0 = -1);
    for (a, b) in [("keep", "cave"), ("keep", "crypt"), ("cave", "crypt")] {
        for (layer, tile) in [(&floor, Tile::Floor), (&walls, Tile::Wall)] {
            let [a, b] = [a, b].map(|theme| pictures(&dungeon, layer, theme, tile));
            assert!(a.len() > 3 && b.len() > 3 && a.intersection(&b).all(|&picture| picture < 0));
        }
    }
    let map = crate::json(&dungeon, Format::Tmj, &Options::default());
    let solid = list(&map["tilesets"][0]["tiles"]).iter().filter(|tile| tile["objectgroup"].is_object());
    let solid = BTreeSet::from_iter(solid.map(|tile| tile["id"].as_i64().unwrap() as i16));
    assert!(walls.iter().all(|wall| *wall < 0 || solid.contains(wall)));
}

#[test]
fn a_tileset_maps_any_theme_and_falls_back_on_its_own_tiles() {
    let dungeon = rethemed(&mixed(1), "Salt Mines", |room| room["theme"] == "cave");
    let own = |lines: &str| {
        let text =
            format!("image = 'own.png'\nfloor = 1\ncorridor = 2\nwall = 3\ndoor.closed = 4\ndoor.open = 4\n{lines}");
        Tileset::from_toml(&text, Some(Tileset::built_in().png())).unwrap()
    };
    let tileset = own("[theme.mine]\nfloor = 11\ndoor.closed = 14");
    let [floor, _, _, walls, fixtures, _] = paint(&tileset, &dungeon);
    assert_eq!(pictures(&dungeon, &floor, "Salt Mines", Tile::Floor), [11].into());
    assert_eq!(pictures(&dungeon, &floor, "crypt", Tile::Floor), [1].into());
    assert_eq!(pictures(&dungeon, &walls, "Salt Mines", Tile::Wall), [3].into());
    for at in dungeon.doors().filter(|door| door.kind() == DoorKind::Closed).flat_map(|door| door.tiles()) {
        let expected = if dungeon.theme_at(at) == Some("Salt Mines") { 14 } else { 4 };
        assert_eq!(fixtures[dungeon.index(at).unwrap()], expected);
    }
    let lacked =
        |tileset: Tileset| Vec::from_iter(tileset.lacks(&dungeon).into_iter().filter(|it| it.contains("theme")));
    assert_eq!(lacked(tileset), ["theme.crypt"]);
    assert!(lacked(own("")).is_empty() && lacked(own("theme = { mine.floor = 5, crypt = [] }")).is_empty());
}

#[test]
fn a_file_changes_the_built_in_themes() {
    let (dungeon, tweaked) = (mixed(0), |text| Tileset::from_toml(text, None).unwrap());
    let [floor, ..] = paint(&tweaked("floor = 7\ntheme.crypt.floor = 8"), &dungeon);
    let floors = ["keep", "cave", "crypt"].map(|theme| pictures(&dungeon, &floor, theme, Tile::Floor));
    assert_eq!(floors, [[7].into(), [7].into(), [8].into()]);

    let tomb = rethemed(&dungeon, "tomb", |room| room["theme"] == "crypt");
    assert!(paint(&tweaked("theme.tomb = 'crypt'"), &tomb) == paint(&Tileset::built_in(), &dungeon));
    let keep = rethemed(&dungeon, "keep", |_| true);
    assert!(paint(&tweaked("theme = { cave = [], crypt = [] }"), &dungeon) == paint(&Tileset::built_in(), &keep));
}

#[test]
fn a_hidden_rooms_theme_changes_nothing_that_players_see() {
    for dungeon in (0..2).map(mixed) {
        let other = rethemed(&dungeon, "cave", |room| room["hidden"] == true);
        let tileset = Tileset::from_toml("theme.crypt.rock = 5", None).unwrap();
        assert!(tileset.paint_for_players(&dungeon) == tileset.paint_for_players(&other));
        let handout = |dungeon| export(dungeon, Format::Svg, &Options { players: true, ..Options::default() }).unwrap();
        assert!(handout(&dungeon) == handout(&other));
        // A game may paint everything, and hide the room under fog.
        let [seen, unseen] = [&dungeon, &other].map(|dungeon| paint(&tileset, dungeon)[3].clone());
        assert!(seen != unseen);
        for at in dungeon.rooms().filter(|room| !room.is_hidden()).flat_map(|room| room.tiles()) {
            assert!(at.neighbours().into_iter().filter_map(|at| dungeon.index(at)).all(|at| seen[at] == unseen[at]));
        }
    }
}

#[test]
fn ink_has_the_textures_of_just_the_themes_that_are_there() {
    let (dungeon, textures) = (mixed(0), ["hatching", "stipple", "crossed"]);
    let drawn = |dungeon: &Dungeon| {
        let svg = export(dungeon, Format::Svg, &Options { style: Some(Style::Ink), ..Options::default() }).unwrap();
        let svg = String::from_utf8(svg.bytes).unwrap();
        Vec::from_iter(textures.into_iter().filter(|name| svg.contains(&format!("{name})"))))
    };
    assert_eq!(drawn(&dungeon), textures);
    for (theme, texture) in [("swamp", "hatching"), ("ice cave", "stipple"), ("crypt", "crossed")] {
        assert_eq!(drawn(&rethemed(&dungeon, theme, |_| true)), [texture]);
    }
}

#[test]
fn a_sheet_holds_each_maps_own_picture() {
    let (dungeons, options) = ([mixed(0), mixed(1), mixed(2)], Options { scale: Some(4), players: true, ..in_tiles() });
    let (width, _, sheet) = decode(&contact_sheet(&dungeons, Format::Png, &options).unwrap().bytes);
    for dungeon in &dungeons {
        let (side, _, picture) = decode(&export(dungeon, Format::Png, &options).unwrap().bytes);
        let starts_at = |corner: usize| {
            let rows = picture.chunks(side).enumerate();
            rows.rev().all(|(y, row)| sheet.get(corner + y * width..).is_some_and(|rest| rest.starts_with(row)))
        };
        assert!((0..sheet.len()).step_by(4).any(starts_at));
    }
    let refusal = contact_sheet(&dungeons, Format::Svg, &options).unwrap_err();
    assert_eq!(refusal.keys(), ["style"]);
}
