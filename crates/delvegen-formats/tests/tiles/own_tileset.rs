use std::fs;

use delvegen::{Autotile, DoorKind, Tile, WallRules};
use delvegen_formats::{Format, Options, Tileset, export};

use crate::painting::paint;
use crate::{furnished, generate};

const HIDING: WallRules = WallRules { hide_secret_doors: true, skip_rock: false };

/// Any image of enough tiles will do.
fn own(lines: &str) -> Result<Tileset, delvegen::Error> {
    Tileset::from_toml(&format!("image = 'own.png'\n{lines}"), Some(Tileset::built_in().png()))
}

#[test]
fn a_few_lines_map_everything() {
    let dungeon = &furnished()[2];
    let lines = "floor = [1, 2]\nwall = { blob = 100 }\nunknown = 9\nterrain.LAVA = { edges = 200 }\n\
                 door.open = 3\ndoor.closed = { horizontal = 4, vertical = { first = 5, middle = 6, last = 7 } }\n\
                 [entity]\nrat = 'torch'\ntorch = 8";
    let [floor, terrain, shadows, walls, fixtures, things] = paint(&own(lines).unwrap(), dungeon);
    let (blobs, edges) = (dungeon.wall_masks(Autotile::Blob, HIDING), dungeon.terrain_masks(Autotile::Edges));
    for (index, at) in dungeon.bounds().points().enumerate() {
        assert_eq!([1, 2].contains(&floor[index]), dungeon.tile_at(at) != Tile::Wall);
        assert_eq!(walls[index], if blobs[index] == Autotile::NO_MASK { -1 } else { 100 + i16::from(blobs[index]) });
        let lava = 200 + i16::from(edges[index]);
        assert_eq!(
            terrain[index],
            dungeon.terrain_at(at).map_or(-1, |kind| if kind.name == "lava" { lava } else { 9 })
        );
        let is_named = |kind| ["torch", "Giant_Rats"].contains(&kind);
        assert_eq!(things[index], dungeon.entity_at(at).map_or(-1, |it| if is_named(it.kind()) { 8 } else { 9 }));
    }
    assert!(floor.contains(&1) && floor.contains(&2) && shadows.iter().all(|&tile| tile < 0));
    for door in dungeon.doors() {
        let expected = match door.kind() {
            DoorKind::Open => [3; 3],
            DoorKind::Secret => [-1; 3],
            _ if door.facing().is_horizontal() => [5, 6, 7],
            _ => [4; 3],
        };
        assert!(door.tiles().map(|at| fixtures[dungeon.index(at).unwrap()]).eq(expected));
    }
}

#[test]
fn thin_walls_can_stand_on_floor_with_nothing_behind() {
    let dungeon = generate(0, &[]);
    let lines = "floor = 0\nwall = { edges = 16 }\nrock = []\nfloor_under_walls = true\nwalls_join_rock = false";
    let [floor, _, _, walls, ..] = paint(&own(lines).unwrap(), &dungeon);
    let edges = dungeon.wall_masks(Autotile::Edges, WallRules { skip_rock: true, ..HIDING });
    assert!(
        walls.iter().zip(edges).all(|(&tile, it)| tile == if it == Autotile::NO_MASK { -1 } else { 16 + it as i16 })
    );
    assert!(floor.iter().zip(dungeon.wall_kinds(false)).all(|(&tile, kind)| (tile == 0) == (kind < 2)));
}

#[test]
fn a_file_with_no_image_changes_the_built_in_tileset_however_it_was_saved() {
    let as_cyan = paint(&Tileset::built_in(), &generate(0, &[("locks.keys", r#"["cyan", "red"]"#)]));
    let dungeon = generate(0, &[("locks.keys", r#"["bone", "red"]"#)]);
    for text in [
        "key.bone = 'cyan'\nlock.bone = 'cyan'",
        "\u{feff}[Key]\r\n\tBone = 'CYAN'\r\n\r\n[lock]\r\nbone = 'lock.cyan'",
    ] {
        assert!(paint(&Tileset::from_toml(text, None).unwrap(), &dungeon) == as_cyan);
    }
}

#[test]
fn faults_are_named() {
    let count = Tileset::built_in().columns() * Tileset::built_in().rows();
    for (lines, expected) in [
        ("floor = 0", "the tileset has no wall"),
        ("flor = 0", "flor: a tileset has no such key; did you mean `floor`?"),
        ("tilesize = 9", "did you mean `tile_size`?"),
        ("[terrains]\nlava = 0", "did you mean `terrain`?"),
        ("door.lokced.vertcal = 0", "did you mean `door.locked.vertical`?"),
        ("lock.opne.horizontl = 0", "did you mean `lock.opne.horizontal`?"),
        ("entity.rat = 0\nentity.bat = 'ratt'", "did you mean \"rat\"?"),
        ("sky = 0", "sky: a tileset has no such key; the keys are"),
        (r#"base = "art\cave.tsx""#, "'single quotes'"),
        (&"#".repeat(1 << 20), "limit of 1 MiB"),
        ("door.shut = 0", "door.shut: a tileset has no such key"),
        ("floor = -1", "floor: there is no tile -1"),
        (
            &format!("wall = {{ blob = {} }}", count - 24),
            &format!("no tile {count}: the image has tiles 0 to {}", count - 1),
        ),
        ("theme.cave.flor = 0", "did you mean `theme.cave.floor`?"),
        ("theme.cave.entity.rat = 0", "theme.cave.entity.rat: a tileset has no such key; name theme.NAME and then"),
        ("theme.cave = 3", "theme.cave: a theme is not one tile"),
        ("wall = { edges = [1, 2] }", "wall: this set has 16 tiles, but 2 are listed"),
        ("floor = 1.5", "floor: expected a tile's number"),
        ("wall = 'Stone'", "wall: no tile or Wang set is called \"Stone\""),
        ("tile_size = 0", "has 0 tiles at tile_size 0"),
        ("tile_size = 1", "not 1 to 32768"),
        ("spacing = 4294967295", "has 0 tiles"),
        ("tile_size = 'big'", "tile_size: invalid type"),
        ("base = 'a.tsx'", "image, base: a tileset has only one"),
        ("floor = ", "line 2"),
    ] {
        let error = own(lines).unwrap_err().to_string();
        assert!(error.contains(expected), "{lines}: {error}");
    }
    let cut = Tileset::from_toml("image = 'a.png'", Some(&Tileset::built_in().png()[..999])).unwrap_err();
    assert!(cut.reason().contains("not a PNG that can be read"), "{cut}");
}

#[test]
fn an_exported_map_or_its_image_serves_as_a_tileset() {
    let (folder, dungeon) = (tempfile::tempdir().unwrap(), generate(1, &[]));
    let map = export(&dungeon, Format::Tmx, &Options::default()).unwrap();
    fs::write(folder.path().join("dungeon.tmx"), map.bytes).unwrap();
    fs::write(folder.path().join(&map.companions[0].name), &map.companions[0].bytes).unwrap();
    for file in ["dungeon.tmx", "dungeon-tiles.png"] {
        let tileset = Tileset::load(folder.path().join(file)).unwrap();
        for dungeon in [&dungeon, &crate::mission(), &crate::themes::mixed(0)] {
            let (read, built_in) = (paint(&tileset, dungeon).concat(), paint(&Tileset::built_in(), dungeon).concat());
            assert_eq!(read.into_iter().zip(built_in).find(|(read, built_in)| read != built_in), None, "{file}");
        }
    }
}

#[test]
fn a_json_tileset_draws_as_its_xml_does() {
    let (folder, dungeon) = (tempfile::tempdir().unwrap(), generate(1, &[]));
    let map = crate::json(&dungeon, Format::Tmj, &Options::default());
    fs::write(folder.path().join("t.tsj"), map["tilesets"][0].to_string()).unwrap();
    fs::write(folder.path().join("dungeon-tiles.png"), Tileset::built_in().png()).unwrap();
    let tilesets = "<tileset firstgid='1' source=':/automap-tiles.tsx'/><tileset firstgid='6' source='t.tsj'/>";
    let size = "width='1' height='1' tilewidth='16' tileheight='16'";
    let tmx = format!("<map version='1.10' orientation='orthogonal' {size}>{tilesets}</map>");
    fs::write(folder.path().join("t.tmx"), tmx).unwrap();
    for file in ["t.tsj", "t.tmx"] {
        let tileset = Tileset::load(folder.path().join(file)).unwrap();
        assert!(paint(&tileset, &dungeon) == paint(&Tileset::built_in(), &dungeon), "{file}");
    }
    fs::write(folder.path().join("t.tsj"), "{\"tiles\": 3}").unwrap();
    assert!(Tileset::load(folder.path().join("t.tsj")).unwrap_err().reason().contains("not a Tiled"));
}

#[test]
fn a_wang_sets_colour_draws_the_walls() {
    let tiles = (1..16).map(|edges| {
        let [n, e, s, w] = [0, 1, 2, 3].map(|side| (edges >> side & 1) * 2);
        format!(r#"<wangtile tileid="{}" wangid="{n},0,{e},0,{s},0,{w},0"/>"#, 30 + edges)
    });
    let colour = |name| format!(r##"<wangcolor name="{name}" color="#ff0000" tile="-1" probability="1"/>"##);
    let tsx = format!(
        r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="48" columns="24">
        <image source="瓦.png" width="384" height="32"/>
        <tile id="1" type="Floor"/><tile id="2" type="torch"/><tile id="30" type="Hedges"/>
        <wangsets><wangset name="Hedges" type="edge" tile="-1">{}{}{}</wangset></wangsets></tileset>"#,
        colour("Light"),
        colour("Dark"),
        tiles.collect::<String>()
    );
    let (folder, dungeon) = (tempfile::tempdir().unwrap(), generate(0, &[]));
    fs::create_dir(folder.path().join("art")).unwrap();
    fs::write(folder.path().join("art/瓦.png"), Tileset::built_in().png()).unwrap();
    fs::write(folder.path().join("art/t.tsx"), tsx).unwrap();
    fs::write(folder.path().join("t.toml"), "base = 'art\\t.tsx'\nwall = 'Hedges.Dark'").unwrap();

    let [floor, _, _, walls, _, things] = paint(&Tileset::load(folder.path().join("t.toml")).unwrap(), &dungeon);
    let edges = dungeon.wall_masks(Autotile::Edges, HIDING);
    assert!(
        walls.iter().zip(edges).all(|(&tile, it)| tile == if it == Autotile::NO_MASK { -1 } else { 30 + it as i16 })
    );
    assert!(floor.contains(&1) && things.iter().filter(|&&tile| tile == 2).count() == 6);
    assert!(Tileset::load(folder.path().join("art/t.tsx")).unwrap_err().reason().contains("has no wall"));
}
