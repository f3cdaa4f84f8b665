//! Corner Wang sets and tall wall faces, with a tileset that is drawn here.
//!
//! `PICTURES=folder` keeps the pictures.

use std::fs;
use std::path::Path;

use delvegen::{DoorKind, Dungeon, Generator, Point, Recipe, Tile};
use delvegen_formats::{Format, Options, Tileset, export};

use crate::{decode, in_tiles};

const SIDE: usize = 8;
const STONE: [u8; 3] = [60, 56, 80];
const SAND: [u8; 3] = [214, 190, 140];
const WATER: [u8; 3] = [60, 120, 220];
/// Tiles 0 to 15 are stone on sand, by the sum of NE=1, SE=2, SW=4 and NW=8. Then come these.
const STONE_ON_WATER: usize = 16;
const FACES: usize = 17;
const TILES: usize = FACES + 4;

/// Stone fills the quarter of a tile at each of its corners. A face has a dark edge where it ends.
fn pixel(tile: usize, x: usize, y: usize) -> [u8; 3] {
    let corner = [[3, 0], [2, 1]][2 * y / SIDE][2 * x / SIDE];
    match tile {
        ..STONE_ON_WATER => [SAND, STONE][tile >> corner & 1],
        STONE_ON_WATER => [WATER, STONE][0b0011 >> corner & 1],
        _ if (tile, x) == (FACES + 2, 0) || (tile, x) == (FACES + 3, SIDE - 1) || y % 4 == 3 => [90, 50, 40],
        _ => [if tile == FACES + 1 { 190 } else { 160 }, 90, 70],
    }
}

/// Writes the image and Tiled's file for it, and opens them through a TOML file with these further `lines`.
fn tileset(folder: &Path, lines: &str) -> Tileset {
    let pixels = (0..SIDE).flat_map(|y| (0..TILES * SIDE).flat_map(move |x| pixel(x / SIDE, x % SIDE, y)));
    let mut encoder = png::Encoder::new(fs::File::create(folder.join("cave.png")).unwrap(), (TILES * SIDE) as u32, 8);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&pixels.collect::<Vec<_>>()).unwrap();

    let tile = |id: usize, corners: usize, other: u8| {
        let [ne, se, sw, nw] = [0, 1, 2, 3].map(|corner| if corners >> corner & 1 == 1 { 1 } else { other });
        format!(r#"<wangtile tileid="{id}" wangid="0,{ne},0,{se},0,{sw},0,{nw}"/>"#)
    };
    let tiles: String = (0..16).map(|id| tile(id, id, 2)).chain([tile(STONE_ON_WATER, 0b0011, 3)]).collect();
    let colour = |name| format!(r##"<wangcolor name="{name}" color="#ff0000" tile="-1" probability="1"/>"##);
    let tsx = format!(
        r#"<tileset name="cave" tilewidth="8" tileheight="8" tilecount="{TILES}" columns="{TILES}">
        <image source="cave.png" width="{}" height="8"/>
        <wangsets><wangset name="Cave" type="corner" tile="-1">{}{tiles}</wangset></wangsets></tileset>"#,
        TILES * SIDE,
        ["Stone", "Sand", "Water"].map(colour).concat(),
    );
    fs::write(folder.join("cave.tsx"), tsx).unwrap();
    let blank = "start = []\nexit = []\ndoor.closed = []";
    let toml = format!("base = 'cave.tsx'\nwall = 'Cave.Stone'\nfloor = 'Cave.Sand'\n{blank}\n{lines}");
    fs::write(folder.join("cave.toml"), toml).unwrap();
    Tileset::load(folder.join("cave.toml")).unwrap()
}

fn level(layout: &str, [thickness, height]: [u32; 2], seed: u64) -> Dungeon {
    let recipe = format!(
        "layout = '{layout}'\nwalls = {{ thickness = {thickness}, height = {height} }}\n\
         rooms = {{ count = 6, shapes = {{ rectangle = 1, round = 1 }} }}\nspecial = [{{ role = 'den', place = 'hidden' }}]"
    );
    Generator::new(Recipe::from_toml(&recipe).unwrap()).unwrap().generate(seed).unwrap()
}

fn picture(name: &str, dungeon: &Dungeon, tileset: &Tileset) -> Vec<u8> {
    let options = Options { tileset: Some(tileset.clone()), scale: Some(8), ..in_tiles() };
    let png = export(dungeon, Format::Png, &options).unwrap().bytes;
    if let Some(folder) = std::env::var_os("PICTURES") {
        fs::write(Path::new(&folder).join(format!("{name}.png")), &png).unwrap();
    }
    png
}

fn walls(tileset: &Tileset, dungeon: &Dungeon) -> Vec<i16> {
    tileset.paint(dungeon).into_iter().find(|layer| layer.name == "walls").unwrap().tiles
}

/// The pairs of pixels that differ across the edge between two tiles.
fn seams(png: &[u8]) -> usize {
    let (width, height, pixels) = decode(png);
    let across = (0..height).flat_map(|y| (SIDE..width).step_by(SIDE).map(move |x| (y * width + x, 1)));
    let down = (SIDE..height).step_by(SIDE).flat_map(|y| (0..width).map(move |x| (y * width + x, width)));
    across.chain(down).filter(|&(index, back)| pixels[index] != pixels[index - back]).count()
}

#[test]
fn a_corner_set_has_no_seam_in_walls_of_two_tiles() {
    let folder = tempfile::tempdir().unwrap();
    let tileset = tileset(folder.path(), "");
    for (layout, thick) in [("caves", [2, 2]), ("grid", [2, 2]), ("scatter", [2, 3]), ("bsp", [3, 2])] {
        for seed in 0..2 {
            let dungeon = level(layout, thick, seed);
            assert_eq!(seams(&picture(layout, &dungeon, &tileset)), 0, "{layout}, seed {seed}");
            assert_eq!(tileset.warnings(&dungeon), []);
            // Each wall tile shows some stone, and so does each secret door.
            let secret = dungeon.doors().filter(|door| door.kind() == DoorKind::Secret).flat_map(|door| door.tiles());
            let solid = dungeon.bounds().points().filter(|&at| dungeon.tile_at(at) == Tile::Wall).chain(secret);
            let walls = walls(&tileset, &dungeon);
            assert!(solid.into_iter().all(|at| (1..16).contains(&walls[dungeon.index(at).unwrap()])));
        }
    }
}

#[test]
fn thinner_walls_get_a_warning_with_the_settings_to_change() {
    let folder = tempfile::tempdir().unwrap();
    let (corners, thin) = (tileset(folder.path(), ""), level("grid", [1, 1], 0));
    assert!(seams(&picture("thin", &thin, &corners)) > 0);
    let help = |tileset: &Tileset, dungeon| {
        Vec::from_iter(tileset.warnings(dungeon).iter().map(|it| it.help().unwrap().to_owned()))
    };
    assert_eq!(help(&corners, &thin), ["set walls.thickness = 2 and walls.height = 2 in the recipe"]);
    let (tall, low) = (tileset(folder.path(), "face = { 1 = 17, 2 = 18 }"), level("grid", [2, 3], 0));
    assert_eq!(help(&tall, &low), ["set walls.height = 4 in the recipe"]);
}

#[test]
fn a_corner_set_is_the_same_from_a_list_and_from_an_exported_map() {
    let folder = tempfile::tempdir().unwrap();
    let (from_tiled, dungeon) = (tileset(folder.path(), ""), level("caves", [2, 2], 3));
    let toml = "image = 'cave.png'\ntile_size = 8\nfloor = 0\nwall = { corners = 0 }";
    let listed = Tileset::from_toml(toml, Some(from_tiled.png())).unwrap();
    assert!(walls(&listed, &dungeon) == walls(&from_tiled, &dungeon));

    let map = export(&dungeon, Format::Tmx, &Options { tileset: Some(from_tiled), ..Options::default() }).unwrap();
    assert!(String::from_utf8_lossy(&map.bytes).contains(r#"type="corner""#));
    fs::write(folder.path().join("map.tmx"), map.bytes).unwrap();
    fs::write(folder.path().join(&map.companions[0].name), &map.companions[0].bytes).unwrap();
    assert!(walls(&Tileset::load(folder.path().join("map.tmx")).unwrap(), &dungeon) == walls(&listed, &dungeon));
}

#[test]
fn a_face_stands_over_each_open_tile_and_hides_a_secret_door() {
    let folder = tempfile::tempdir().unwrap();
    let tileset = tileset(folder.path(), "face.1 = { middle = 17, first = 19, last = 20 }\nface.2 = 18");
    for (layout, seed) in [("grid", 0), ("grid", 1), ("grid", 2), ("scatter", 0)] {
        let dungeon = level(layout, [2, 4], seed);
        picture(&format!("faces-{layout}"), &dungeon, &tileset);
        let layer = walls(&tileset, &dungeon);
        let tile = |at: Point| dungeon.index(at).map_or(15, |index| layer[index]);
        for at in dungeon.bounds().points().filter(|&at| tile(at) < 0 && tile(at - Point::new(0, 1)) >= 0) {
            let [lower, upper, top] = [1, 2, 3].map(|rows| tile(at - Point::new(0, rows)));
            let is_lower = |side: i32| [17, 19, 20].contains(&tile(at + Point::new(side, -1)));
            assert_eq!(lower, [[17, 20], [19, 17]][usize::from(!is_lower(-1))][usize::from(!is_lower(1))]);
            // The top ends over the face, so it has no stone at its lower corners.
            assert!(upper == 18 && (1..16).contains(&top) && top & 0b0110 == 0, "{layout}, seed {seed}, at {at}");
        }
        // From inside its room, the wall looks as it would with no passage behind it.
        let plain = tileset.paint_for_players(&dungeon).into_iter().find(|layer| layer.name == "walls").unwrap().tiles;
        let secret: Vec<_> = dungeon.doors().filter(|door| door.kind() == DoorKind::Secret).collect();
        assert!(!secret.is_empty());
        for at in secret.iter().filter(|door| !door.room().is_hidden()).flat_map(|door| door.tiles()) {
            assert_eq!(tile(at), plain[dungeon.index(at).unwrap()], "{layout}, seed {seed}, at {at}");
        }
    }
}

#[test]
fn a_handout_shows_no_notch_at_a_secret_door_and_keeps_the_walls_around_it() {
    let folder = tempfile::tempdir().unwrap();
    let (tileset, dungeon) = (tileset(folder.path(), ""), level("grid", [3, 4], 0));
    let layers = tileset.paint_for_players(&dungeon);
    let floor = &layers.iter().find(|layer| layer.name == "floor").unwrap().tiles;
    let secret: Vec<_> = dungeon.passages().filter(|way| way.is_secret()).flat_map(|way| way.tiles()).collect();
    assert!(secret.len() >= 3 && secret.iter().all(|&at| floor[dungeon.index(at).unwrap()] < 0));

    let options = Options { tileset: Some(tileset), scale: Some(8), players: true, ..in_tiles() };
    let (width, _, pixels) = decode(&export(&dungeon, Format::Png, &options).unwrap().bytes);
    let first_sand = pixels.iter().position(|pixel| pixel[..3] == SAND).unwrap();
    assert_eq!(first_sand / width, 3 * SIDE - SIDE / 2);
}
