//! Text, ink maps, minimaps and contact sheets, as their users see them.

mod decor;
mod drawing;
mod missions;
mod names;
mod players;
mod refusals;
mod text;

use delvegen::recipe::PRESETS;
use delvegen::{Dungeon, Generator, Recipe};
use delvegen_formats::{Format, Options, Style, export};
use quick_xml::events::Event;
use serde_json::{Value, json};

fn generate(preset: &str, seed: u64) -> Dungeon {
    Generator::new(Recipe::preset(preset).unwrap()).unwrap().generate(seed).unwrap()
}

/// A few dungeons of every preset.
fn samples(seeds: u64) -> impl Iterator<Item = Dungeon> {
    PRESETS.iter().flat_map(move |preset| (0..seeds).map(|seed| generate(preset.name, seed)))
}

/// Two rooms and a corridor, with a locked door, its key, water and a goblin.
fn small() -> Value {
    json!({
        "format": 1, "generator": "0.1.0", "seed": "7", "recipe": {}, "width": 21, "height": 7,
        "tiles": [
            "#####################",
            "#####################",
            "#......#####........#",
            "#......D+++D........#",
            "#......#####........#",
            "############........#",
            "#####################",
        ],
        "terrain": {
            "kinds": [{ "name": "water", "symbol": "~", "blocks": true }],
            "rows": (0..7).map(|y| format!("{:>20} ", if (4..6).contains(&y) { "~~~" } else { "" })).collect::<Vec<_>>(),
        },
        "start": [1, 2], "exit": [19, 2],
        "rooms": [
            { "id": 0, "role": "start", "x": 1, "y": 2, "width": 6, "height": 3, "anchor": [4, 3] },
            { "id": 1, "role": "boss", "x": 12, "y": 2, "width": 8, "height": 4, "anchor": [16, 3] },
        ],
        "doors": [
            { "id": 0, "kind": "closed", "tiles": [[7, 3]] },
            { "id": 1, "kind": "locked", "key": "red", "tiles": [[11, 3]] },
        ],
        "passages": [{ "id": 0, "rooms": [0, 1], "doors": [0, 1] }],
        "entities": [{ "kind": "key", "key": "red", "x": 2, "y": 4 }, { "kind": "goblin", "x": 13, "y": 5 }],
    })
}

/// Twelve rooms with every kind of gate, key and warp.
fn mission() -> Value {
    serde_json::from_str(include_str!("../mission.json")).unwrap()
}

fn load(saved: &Value) -> Dungeon {
    Dungeon::from_json(&saved.to_string()).unwrap()
}

fn styled(style: Style) -> Options {
    Options { style: Some(style), ..Default::default() }
}

fn bytes(dungeon: &Dungeon, format: Format, options: &Options) -> Vec<u8> {
    export(dungeon, format, options).unwrap().bytes
}

fn string(dungeon: &Dungeon, format: Format, options: &Options) -> String {
    String::from_utf8(bytes(dungeon, format, options)).unwrap()
}

/// The lettering of an SVG, which must be well formed and define all that it refers to.
fn lettering(svg: &str) -> Vec<String> {
    for reference in svg.split("href=\"#").skip(1).chain(svg.split("url(#").skip(1)) {
        let id = reference.split(['"', ')']).next().unwrap();
        assert_eq!(svg.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
    }
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(svg), 0);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(depth, 0);
    let texts =
        svg.split("<text ").skip(1).map(|text| text.split_once('>').unwrap().1.split("</text>").next().unwrap());
    texts.map(|text| quick_xml::escape::unescape(text).unwrap().into_owned()).collect()
}

struct Picture {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

impl Picture {
    fn decode(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut rgb).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb);
        Self { width: frame.width as usize, height: frame.height as usize, rgb }
    }

    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.rgb[3 * (y * self.width + x)..][..3].try_into().unwrap()
    }
}
