//! Levels in an artist's own art. The rooms of `tests/tomb` have walls two tiles tall, two floors, doors two tiles wide,
//! an animated torch and objects of every shape. The cell's door marks are drawn as plain wall.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use delvegen::{DoorKind, Dungeon, Generator, Point, Recipe, Rect, Room, Tile};
use delvegen_formats::{Format, Options, Style, Tileset, export, inline_prefabs};
use serde_json::json;
use tiled::{Map, ObjectShape, PropertyValue};

use crate::decode;

const SAND: [u32; 3] = [0, 1, 2];
const LAPIS: [u32; 2] = [3, 4];
const COFFIN: [u32; 2] = [5, 6];
const LEAVES: [u32; 4] = [8, 9, 10, 18];
const SHADOW: u32 = 11;
const TORCH: u32 = 12;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tomb")
}

fn recipe_in(folder: &Path, settings: &[(&str, &str)]) -> Recipe {
    let mut recipe = Recipe::from_toml(include_str!("../tomb/tomb.toml")).unwrap();
    settings.iter().for_each(|(key, value)| recipe.set(key, value).unwrap());
    inline_prefabs(&mut recipe, folder).unwrap();
    recipe
}

fn levels(settings: &[(&str, &str)], count: u64) -> Vec<Dungeon> {
    let generator = Generator::new(recipe_in(&folder(), settings)).unwrap();
    (0..count).map(|seed| generator.generate(seed).unwrap()).collect()
}

fn in_tiled(dungeon: &Dungeon, options: &Options) -> Map {
    let bytes = export(dungeon, Format::Tmx, options).unwrap().bytes;
    let reader = move |_: &Path| std::io::Result::Ok(std::io::Cursor::new(bytes.clone()));
    tiled::Loader::with_reader(reader).load_tmx_map("dungeon.tmx").unwrap()
}

fn source(room: Room<'_>) -> Option<(Map, Point)> {
    let map = tiled::Loader::new().load_tmx_map(folder().join(format!("{}.tmx", room.prefab()?))).unwrap();
    room.placement().map(|placement| (map, Point::new(placement.x, placement.y)))
}

/// A tile's id and flips.
fn tile(map: &Map, layer: &str, at: Point) -> Option<(u32, [bool; 3])> {
    let tile = map.layers().find(|it| it.name == layer)?.as_tile_layer()?.get_tile(at.x, at.y)?;
    Some((tile.id(), [tile.flip_h, tile.flip_v, tile.flip_d]))
}

fn has(map: &Map, layer: &str, at: Point, ids: &[u32]) -> bool {
    tile(map, layer, at).is_some_and(|(id, _)| ids.contains(&id))
}

fn objects<'a>(map: &'a Map, layer: &str) -> Vec<tiled::Object<'a>> {
    let layer = map.layers().find(|it| it.name == layer).unwrap();
    let mut objects: Vec<_> = layer.as_object_layer().unwrap().objects().collect();
    objects.sort_by_key(|it| (it.name.clone(), it.x as i32));
    objects
}

/// The tiles of a source map that are in the room, and more than two tiles from any door mark.
fn away_from_doors(map: &Map) -> Vec<Point> {
    let marks = objects(map, "doors").into_iter().map(|mark| {
        let ObjectShape::Rect { width, height } = mark.shape else { panic!() };
        let [x, y, width, height] = [mark.x, mark.y, width, height].map(|pixels| pixels as i32 / 16);
        Rect::new(x, y, width, height).grown(2)
    });
    let marks: Vec<Rect> = marks.collect();
    let is_drawn = |at| tile(map, "ground", at).or(tile(map, "walls", at)).is_some();
    let all = Rect::new(0, 0, map.width as i32, map.height as i32).points();
    all.filter(|&at| is_drawn(at) && !marks.iter().any(|mark| mark.contains(at))).collect()
}

#[test]
fn a_room_keeps_every_layer_and_flip_in_each_layout() {
    let mut seen = BTreeSet::new();
    let wide = [("layout", "bsp"), ("width", "130"), ("height", "80"), ("layout.leaf_size", "[24, 34]")];
    for dungeon in [levels(&[], 8), levels(&wide, 4)].concat() {
        let level = in_tiled(&dungeon, &Options::default());
        for (room, (map, corner)) in dungeon.rooms().filter_map(|room| Some((room, source(room)?))) {
            seen.insert(room.prefab().unwrap().to_owned());
            for (at, layer) in away_from_doors(&map)
                .into_iter()
                .flat_map(|at| ["ground", "shade", "walls", "decor"].map(|it| (at, it)))
            {
                assert_eq!(tile(&level, layer, at + corner), tile(&map, layer, at), "{layer} at {at}");
            }
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn objects_properties_and_animations_reach_tiled() {
    let dungeon =
        &levels(&[("special", r#"[{ role = "boss", prefabs = ["chapel"] }]"#), ("rooms.prefabs", "[]")], 1)[0];
    let room = dungeon.rooms().find(|room| room.role() == "boss").unwrap();
    let ((map, corner), level) = (source(room).unwrap(), in_tiled(dungeon, &Options::default()));
    for layer in ["things", "scripts"] {
        let (drawn, placed) = (objects(&map, layer), objects(&level, layer));
        assert_eq!(drawn.len(), placed.len());
        for (drawn, placed) in drawn.iter().zip(placed) {
            assert_eq!((placed.x - drawn.x, placed.y - drawn.y), (16.0 * corner.x as f32, 16.0 * corner.y as f32));
            assert_eq!((&placed.name, &placed.user_type, &placed.shape), (&drawn.name, &drawn.user_type, &drawn.shape));
            assert_eq!(placed.get_tile().map(|it| it.flip_h), drawn.get_tile().map(|it| it.flip_h));
            assert_eq!(placed.properties.get("glow"), drawn.properties.get("glow"));
        }
    }
    let things = objects(&level, "things");
    assert_eq!(things[2].properties["guard"], PropertyValue::ObjectValue(things[0].id()));
    assert!(things[0].get_tile().unwrap().get_tile().unwrap().collision.is_some());
    let music = PropertyValue::StringValue("chapel.ogg".into());
    assert_eq!(objects(&level, "rooms").iter().find(|it| it.name == "boss").unwrap().properties["music"], music);
    let layer = |name: &str| level.layers().find(|it| it.name == name).unwrap();
    assert_eq!((layer("shade").opacity, layer("scripts").visible), (0.4, false));
    assert_eq!(layer("decor").properties["sorted"], PropertyValue::BoolValue(true));
    assert_eq!(level.tilesets()[0].get_tile(TORCH).unwrap().animation.as_ref().unwrap().len(), 2);

    let ldtk = String::from_utf8(export(dungeon, Format::Ldtk, &Options::default()).unwrap().bytes).unwrap();
    assert!(["art_decor", "pharaoh", "ambush", "chapel.ogg"].iter().all(|word| ldtk.contains(word)));
    for format in [Format::Tmx, Format::Tmj, Format::Ldtk] {
        let handout = export(dungeon, format, &Options { players: true, ..Options::default() }).unwrap().bytes;
        let handout = String::from_utf8(handout).unwrap();
        assert!(["pharaoh", "ambush", "chapel"].iter().all(|word| !handout.contains(word)), "{format}");
    }
}

#[test]
fn a_turned_room_is_its_picture_turned() {
    let plain = [("locks.count", "0"), ("special", r#"[{ role = "hall", count = 3, prefabs = ["chapel"] }]"#)];
    let turning = [&plain[..], &[("prefab[0].rotate", "true"), ("prefab[0].mirror", "true")]].concat();
    let map = tiled::Loader::new().load_tmx_map(folder().join("chapel.tmx")).unwrap();
    let pixels = |dungeon: &Dungeon| {
        let (width, _, picture) = decode(&export(dungeon, Format::Png, &Options::default()).unwrap().bytes);
        let has_stairs = |room: &Room<'_>| [dungeon.start_room(), dungeon.exit_room()].contains(room);
        let rooms = dungeon.rooms().filter(|room| room.prefab() == Some("chapel") && !has_stairs(room));
        let read = |placement: delvegen::Placement| {
            let inside =
                away_from_doors(&map).into_iter().flat_map(|at| Rect::new(16 * at.x, 16 * at.y, 16, 16).points());
            let turned = inside.map(|at| {
                let size = Point::new(16 * map.width as i32, 16 * map.height as i32);
                let at = Point::new(if placement.mirrored { size.x - 1 - at.x } else { at.x }, at.y);
                let quarter =
                    |(at, size): (Point, Point), _| (Point::new(size.y - 1 - at.y, at.x), Point::new(size.y, size.x));
                (0..placement.turns).fold((at, size), quarter).0 + Point::new(placement.x, placement.y) * 16
            });
            let way = (placement.turns, placement.mirrored);
            (way, turned.map(|at| picture[at.y as usize * width + at.x as usize]).collect::<Vec<_>>())
        };
        rooms.map(|room| read(room.placement().unwrap())).collect::<Vec<_>>()
    };
    let (_, upright) = pixels(&levels(&plain, 1)[0]).remove(0);
    let mut ways = BTreeSet::new();
    for (way, turned) in levels(&turning, 8).iter().flat_map(pixels) {
        assert!(turned == upright, "{way:?}");
        ways.insert(way);
    }
    assert!(ways.len() >= 6, "{ways:?}");
}

#[test]
fn the_rest_is_drawn_as_the_artist_would() {
    let (mut faces, mut torches, mut floors) = (0, 0, BTreeSet::new());
    for dungeon in levels(&[], 8) {
        let level = in_tiled(&dungeon, &Options::default());
        let is_open = |at: Point| dungeon.tile_at(at) != Tile::Wall;
        let is_generated = |at: Point| dungeon.room_at(at).is_none_or(|room| room.prefab().is_none());
        for at in dungeon.bounds().points() {
            let above = Point::new(at.x, at.y - 1);
            assert_eq!(tile(&level, "ground", at).is_some(), is_open(at), "{at}");
            assert!(!has(&level, "decor", at, &COFFIN) || !is_generated(at));
            if is_open(at) && !is_open(above) && is_generated(at) && dungeon.tile_at(at) != Tile::Door {
                assert!(has(&level, "shade", at, &[SHADOW]) && tile(&level, "walls", above).is_some(), "{at}");
                assert!(tile(&level, "walls", Point::new(at.x, at.y - 2)).is_some(), "{at}");
                (faces, torches) = (faces + 1, torches + usize::from(has(&level, "decor", above, &[TORCH])));
            }
            assert!(!has(&level, "decor", above, &[TORCH]) || !is_open(above) && is_open(at), "{above}");
        }
        for room in dungeon.rooms().filter(|room| room.prefab().is_none()) {
            let is_all = |ids: &[u32]| room.tiles().all(|at| has(&level, "ground", at, ids));
            assert!(is_all(&SAND) || is_all(&LAPIS));
            floors.insert(is_all(&SAND));
        }
    }
    assert_eq!(floors.len(), 2);
    // The artist hung one on about every sixth tile of wall.
    assert!((faces / 12..faces / 3).contains(&torches), "{torches} of {faces}");
}

#[test]
fn doors_are_drawn_where_the_level_has_them_and_nowhere_else() {
    let hidden =
        [("special", r#"[{ role = "secret", place = "hidden", prefabs = ["hall"] }]"#), ("doors.closed", "0.5")];
    for dungeon in [levels(&[], 6), levels(&hidden, 6)].concat() {
        let level = in_tiled(&dungeon, &Options::default());
        for at in dungeon.bounds().points() {
            let kind = dungeon.door_at(at).map(|door| door.kind());
            assert_eq!(
                has(&level, "decor", at, &LEAVES),
                matches!(kind, Some(DoorKind::Closed | DoorKind::Locked)),
                "{at}"
            );
            let is_wall = dungeon.tile_at(at) == Tile::Wall || kind == Some(DoorKind::Secret);
            let is_by_floor = at.neighbours().into_iter().any(|near| dungeon.tile_at(near) == Tile::Floor);
            assert!(tile(&level, "walls", at).is_some() == is_wall || !is_by_floor && is_wall, "{at}");
            assert_eq!(tile(&level, "delvegen_walls", at).is_some(), is_wall, "{at}");
        }
    }
}

#[test]
fn a_game_gets_the_art_as_layers_of_one_image() {
    let dungeon = &levels(&[], 1)[0];
    let tileset = Tileset::built_in().with_art(dungeon.recipe()).unwrap();
    let layers = tileset.paint(dungeon);
    let names: Vec<&str> = layers.iter().map(|layer| layer.full_name.as_str()).collect();
    assert_eq!(names[..7], ["floor", "art ground", "terrain", "shadows", "walls", "art shade", "art walls"]);
    let decor = |layers: &[delvegen_formats::TileLayer]| {
        layers.iter().find(|it| it.full_name == "art decor").unwrap().tiles.clone()
    };
    let (torch, door) =
        (&tileset.animations()[0], dungeon.doors().find(|door| door.kind() == DoorKind::Closed).unwrap());
    assert!(decor(&layers).contains(&torch.tile));
    assert_eq!(torch.frames.iter().map(|frame| frame.1).collect::<Vec<_>>(), [200, 150]);
    let opened = decor(&tileset.paint_opened(dungeon, &[door.id()]));
    for index in door.tiles().filter_map(|at| dungeon.index(at)) {
        assert!(decor(&layers)[index] >= 0 && opened[index] < 0);
    }
    assert!(tileset.warnings(dungeon).is_empty(), "{:?}", tileset.warnings(dungeon));
}

#[test]
fn a_missing_piece_is_named() {
    let dungeon = &levels(&[("prefab[0].file", "cell.tmx"), ("prefab[0].read", "{}")], 1)[0];
    let warnings = export(dungeon, Format::Png, &Options::default()).unwrap().warnings;
    assert!(warnings[0].to_string().contains("wall with floor to its north and east"), "{warnings:?}");
    let narrow = &levels(&[("corridors.width", "1")], 1)[0];
    let warnings = export(narrow, Format::Png, &Options::default()).unwrap().warnings;
    assert!(warnings[0].to_string().contains("a door 1 wide"), "{warnings:?}");
}

/// A level of the tomb's rooms, once `edit` has changed the text of each map.
fn edited(edit: impl Fn(&str) -> String, settings: &[(&str, &str)]) -> Dungeon {
    let copy = tempfile::tempdir().unwrap();
    for entry in std::fs::read_dir(folder()).unwrap().flatten() {
        let bytes = std::fs::read(entry.path()).unwrap();
        let is_map = entry.path().extension().unwrap() == "tmx";
        let bytes = if is_map { edit(&String::from_utf8(bytes).unwrap()).into() } else { bytes };
        std::fs::write(copy.path().join(entry.file_name()), bytes).unwrap();
    }
    Generator::new(recipe_in(copy.path(), settings)).unwrap().generate(1).unwrap()
}

#[test]
fn the_wall_behind_a_stamped_door_is_opened() {
    // The hall's top row becomes unbroken wall, with no ground under it.
    let close_top = |text: &str| {
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        for index in (2..lines.len()).filter(|_| text.contains("hall.ogg")) {
            if lines[index - 1].contains("<data") {
                let mut row: Vec<&str> = lines[index].split(',').collect();
                (row[6], row[7], row[8], row[9]) = (row[4], row[4], row[4], row[4]);
                lines[index] = row.join(",");
            }
        }
        lines.join("\n")
    };
    let dungeon = edited(close_top, &[("rooms.only_prefabs", "true"), ("rooms.count", "14")]);
    let level = in_tiled(&dungeon, &Options::default());
    for at in dungeon.bounds().points().filter(|&at| dungeon.tile_at(at) == Tile::Corridor) {
        assert!(tile(&level, "ground", at).is_some() && tile(&level, "walls", at).is_none(), "{at}");
    }
}

#[test]
fn a_handout_shows_a_rooms_scenery_but_not_its_monsters() {
    let one_jackal = |text: &str| text.replace(r#"id="10" type="statue""#, r#"id="10" type="jackal""#);
    let dungeon =
        edited(one_jackal, &[("special", r#"[{ role = "boss", prefabs = ["chapel"] }]"#), ("rooms.prefabs", "[]")]);
    let pictures = |players| {
        let level = in_tiled(&dungeon, &Options { players, ..Options::default() });
        objects(&level, "things").iter().filter(|object| object.get_tile().is_some()).count()
    };
    assert_eq!((pictures(false), pictures(true)), (2, 1));
}

#[test]
fn a_named_tileset_draws_all_but_the_rooms() {
    let png = std::fs::read(folder().join("tomb.png")).unwrap();
    let tileset = Tileset::from_toml("image = 'tomb.png'\ntile_size = 16\nfloor = 3\nwall = 5", Some(&png)).unwrap();
    for dungeon in levels(&[], 3) {
        let level = in_tiled(&dungeon, &Options { tileset: Some(tileset.clone()), ..Options::default() });
        for (room, at) in dungeon.rooms().flat_map(|room| room.tiles().map(move |at| (room, at))) {
            let is_drawn = room.prefab().is_some();
            assert_eq!((tile(&level, "ground", at).is_some(), has(&level, "floor", at, &[3])), (is_drawn, !is_drawn));
        }
    }
}

#[test]
fn a_saved_level_needs_no_file_and_a_missing_image_is_named() {
    let copy = tempfile::tempdir().unwrap();
    for entry in std::fs::read_dir(folder()).unwrap().flatten() {
        std::fs::copy(entry.path(), copy.path().join(entry.file_name())).unwrap();
    }
    let generate = || Generator::new(recipe_in(copy.path(), &[])).unwrap().generate(1).unwrap();
    let whole = generate();
    std::fs::remove_file(copy.path().join("tomb.png")).unwrap();
    let lacking = generate();
    drop(copy);
    let opened = Dungeon::from_json(&whole.to_json()).unwrap();
    for format in [Format::Png, Format::Tmx, Format::Ldtk] {
        assert!(export(&opened, format, &Options::default()) == export(&whole, format, &Options::default()));
        assert!(export(&lacking, format, &Options::default()).unwrap_err().to_string().contains("tomb.png"));
    }
    assert!(export(&lacking, Format::Png, &Options { style: Some(Style::Ink), ..Options::default() }).is_ok());
}

#[test]
fn art_that_was_saved_in_format_2_is_painted() {
    let dungeon = Dungeon::from_json(include_str!("../../../delvegen/tests/format-2/tomb.json")).unwrap();
    let level = in_tiled(&dungeon, &Options::default());
    assert!(dungeon.rooms().flat_map(Room::tiles).all(|at| tile(&level, "ground", at).is_some()));
}

#[test]
fn edited_art_is_refused_or_drawn_and_never_panics() {
    let saved: serde_json::Value = serde_json::from_str(&levels(&[], 1)[0].to_json()).unwrap();
    let sheet =
        ["count", "columns", "margin", "spacing", "tile_size/0", "image/png"].map(|key| format!("/art/sheets/0/{key}"));
    let room = ["size/0", "map/0", "map/2", "parts", "layers/0/tiles", "layers/1/opacity"]
        .map(|key| format!("/prefab/0/art/{key}"));
    let mut refused = 0;
    for pointer in sheet.into_iter().chain(room).chain(["/art/tile_size".into()]) {
        for value in [json!(0), json!(4_000_000_000u32), json!("7*9")] {
            let mut edited = saved.clone();
            *edited["recipe"].pointer_mut(&pointer).unwrap() = value;
            let dungeon = Dungeon::from_json(&edited.to_string()).unwrap();
            let painted = Tileset::built_in().with_art(dungeon.recipe()).map(|tileset| tileset.paint(&dungeon));
            refused += usize::from(painted.is_err());
        }
    }
    assert!(refused >= 20, "{refused}");
}
