use delvegen::{Direction, Generator, Point, Recipe, Rect, Tile};
use delvegen_formats::{Format, Options, Style, contact_sheet};

use crate::{Picture, bytes, generate, lettering, load, samples, small, string, styled};

/// The tiles of paper around a map.
const MARGIN: i32 = 3;

#[test]
fn walls_stay_off_the_middle_of_open_tiles_and_close_around_them() {
    let layouts = ["bsp", "grid", "scatter", "caves"].map(|kind| format!("layout.kind = '{kind}'"));
    let shapes = ["rooms.shapes = { round = 1, polygon = 1 }", "rooms.roughness = 0.8"];
    let shapes = shapes.map(|shapes| format!("{shapes}\n{}", layouts[0]));
    for recipe in layouts.iter().chain(&shapes) {
        let dungeon = Generator::new(Recipe::from_toml(recipe).unwrap()).unwrap().generate(5).unwrap();
        let options = Options { scale: Some(15), grid: false, numbers: false, legend: false, ..Default::default() };
        let picture = Picture::decode(&bytes(&dungeon, Format::Png, &options));
        let open = || dungeon.bounds().points().filter(|&at| dungeon.tile_at(at) != Tile::Wall);
        let corner = Point::new(open().map(|at| at.x).min().unwrap(), open().map(|at| at.y).min().unwrap());
        let blue_at = |at: Point| {
            let at = (at - corner + Point::new(MARGIN, MARGIN)) * 15;
            picture.pixel(at.x as usize + 7, at.y as usize + 7)[2]
        };
        // Floor is bluer than paper and masonry, unless it is tinted or in shade, and ink is darker than both.
        let is_bare =
            |at: &Point| dungeon.tile_at(*at) != Tile::Door && ![dungeon.start(), dungeon.exit()].contains(at);
        for at in open().filter(is_bare) {
            assert!(blue_at(at) > 150, "{recipe}: ink on {at}");
            // A curve or a slant may cut across a wall tile, but never reaches the one behind it.
            let depth = if shapes[0] == *recipe { 2 } else { 1 };
            let is_rock = |&wall: &Point| {
                Rect::new(wall.x, wall.y, 1, 1)
                    .grown(depth - 1)
                    .points()
                    .all(|near| dungeon.tile_at(near) == Tile::Wall)
            };
            for wall in Direction::ALL.map(|way| at + way.step() * depth).into_iter().filter(is_rock) {
                assert!(blue_at(wall) < 220, "{recipe}: floor on {wall}");
            }
        }
    }
}

#[test]
fn every_preset_draws_the_same_small_svg_each_time() {
    for dungeon in samples(2) {
        for style in [Style::Ink, Style::Minimap, Style::Mission] {
            let svg = string(&dungeon, Format::Svg, &styled(style));
            assert!(svg == string(&dungeon, Format::Svg, &styled(style)));
            assert!(svg.len() < 400_000, "{} bytes", svg.len());
            assert!(lettering(&svg).contains(&"exit".into()));
        }
    }
}

#[test]
fn options_take_parts_away() {
    let dungeon = load(&small());
    let svg = |options: &str| string(&dungeon, Format::Svg, &Options::from_json(options).unwrap());
    let legend = ["start", "exit", "door", "red lock", "red key", "water (blocks)", "goblin"];
    assert_eq!(lettering(&svg(r#"{"numbers": false}"#)), legend);
    assert_eq!(lettering(&svg(r#"{"legend": false}"#)), ["1", "start", "2", "boss"]);
    assert!(svg(r#"{"grid": false}"#).len() < svg("{}").len());
}

#[test]
fn a_png_is_a_whole_number_of_tiles() {
    for scale in [1, 6, 7, 50] {
        let options = Options { scale: Some(scale), legend: false, ..Default::default() };
        let picture = Picture::decode(&bytes(&load(&small()), Format::Png, &options));
        let size = [19, 4].map(|tiles| (tiles + 2 * MARGIN) as usize * scale as usize);
        assert_eq!([picture.width, picture.height], size);
    }
}

#[test]
fn a_sheet_captions_each_map_with_its_seed() {
    let dungeons = [generate("bsp", 3), generate("grid", u64::MAX), generate("scatter", 1)];
    for style in [Style::Ink, Style::Minimap, Style::Mission] {
        let svg = contact_sheet(&dungeons, Format::Svg, &styled(style)).unwrap().bytes;
        let mut captions = lettering(str::from_utf8(&svg).unwrap());
        captions.retain(|text| text.starts_with("seed"));
        assert_eq!(captions, ["seed 3", "seed 18446744073709551615", "seed 1"]);
        let png = contact_sheet(&dungeons, Format::Png, &Options { scale: Some(2), ..styled(style) }).unwrap().bytes;
        assert!(Picture::decode(&png).width > 2 * 2 * if style == Style::Mission { 20 } else { 70 });
    }
}

#[test]
fn json_is_the_saved_dungeon() {
    let dungeon = generate("bsp", 4);
    assert_eq!(string(&dungeon, Format::Jsonl, &Options::default()), dungeon.to_json() + "\n");
    let saved = string(&dungeon, Format::Json, &Options::default());
    assert_eq!(delvegen::Dungeon::from_json(&saved).unwrap().to_json(), dungeon.to_json());
}
