//! Turns a drawing into a saved dungeon, with only the fields that a file must have.
//!
//! `#.+D` are tiles. The capitals of [`KEYS`] are locked doors and the small letters their keys, and `S` is a secret door.
//! `)(v^` are one-way doors that lead east, west, south and north, and `][` shortcuts that lead east and west.
//! `_` is a pit that the key `h` crosses, and `=` one in a corridor. The two `w` are the ends of a warp.
//! `<` is the start, `>` the exit, `~` lava, `o` a boulder, `c` a chest and `t` a trap in a corridor.
//! A digit is floor in the room with that entry of [`ROLES`]. Rooms are numbered in reading order.

use std::collections::BTreeSet;

use delvegen::{Dungeon, Error, Point, Recipe};
use serde_json::{Value, json};

const ROLES: [&str; 4] = ["normal", "boss", "shop", "secret"];
/// Each is what the recipe's table of its name says, or else a kept key.
const KEYS: &str = "abehlpx";

struct Drawing(Vec<Vec<char>>);

impl Drawing {
    fn at(&self, at: Point) -> char {
        *self.0.get(at.y as usize).and_then(|row| row.get(at.x as usize)).unwrap_or(&'#')
    }

    fn find(&self, test: impl Fn(char) -> bool) -> Vec<Point> {
        let all = delvegen::Rect::new(0, 0, self.0[0].len() as i32, self.0.len() as i32).points();
        all.filter(|&at| test(self.at(at))).collect()
    }

    fn pieces(&self, test: impl Fn(char, char) -> bool) -> Vec<Vec<Point>> {
        let (mut seen, mut pieces) = (BTreeSet::new(), Vec::new());
        for first in self.find(|c| test(c, c)) {
            let (mut piece, mut open) = (Vec::new(), vec![first]);
            while let Some(at) = open.pop() {
                if test(self.at(first), self.at(at)) && seen.insert(at) {
                    piece.push(at);
                    open.extend(at.neighbours());
                }
            }
            pieces.extend((!piece.is_empty()).then_some(piece));
        }
        pieces
    }

    fn rows(&self, symbol: fn(char) -> char) -> Vec<String> {
        self.0.iter().map(|row| row.iter().copied().map(symbol).collect()).collect()
    }
}

fn tile(symbol: char) -> char {
    match symbol {
        '#' => '#',
        '+' | 't' | '=' => '+',
        'A'..='Z' | ')' | '(' | 'v' | '^' | ']' | '[' => 'D',
        _ => '.',
    }
}

pub fn sketch(drawing: &str, recipe: &str) -> Value {
    let map = Drawing(drawing.split_whitespace().map(|row| row.chars().collect()).collect());
    let rooms = map.pieces(|_, c| tile(c) == '.');
    let doors = map.pieces(|first, c| tile(c) == 'D' && c == first);
    let room = |(id, tiles): (usize, &Vec<Point>)| {
        let (xs, ys) = (tiles.iter().map(|at| at.x), tiles.iter().map(|at| at.y));
        let (x, y) = (xs.clone().min().unwrap(), ys.clone().min().unwrap());
        let role = ROLES[tiles.iter().find_map(|&at| map.at(at).to_digit(10)).unwrap_or(0) as usize];
        let role = if tiles.iter().any(|&at| map.at(at) == '<') { "start" } else { role };
        json!({ "id": id, "role": role, "x": x, "y": y, "width": xs.max().unwrap() + 1 - x,
            "height": ys.max().unwrap() + 1 - y, "anchor": tiles[0], "hidden": role == "secret" })
    };
    let door = |(id, tiles): (usize, &Vec<Point>)| match map.at(tiles[0]) {
        'D' => json!({ "id": id, "kind": "open", "tiles": tiles }),
        'S' => json!({ "id": id, "kind": "secret", "tiles": tiles }),
        arrow @ (')' | '(' | 'v' | '^' | ']' | '[') => {
            let index = ")(v^][".find(arrow).unwrap();
            let (way, toward) = (["one_way", "shortcut"][index / 4], ["east", "west", "south", "north"][index % 4]);
            json!({ "id": id, "kind": "closed", "way": way, "toward": toward, "tiles": tiles })
        }
        key => json!({ "id": id, "kind": "locked", "key": key.to_ascii_lowercase(), "tiles": tiles }),
    };
    let passage = |(id, tiles): (usize, &Vec<Point>)| {
        let doors: Vec<usize> = (0..doors.len()).filter(|&door| tiles.contains(&doors[door][0])).collect();
        let faces = || tiles.iter().filter(|&&at| tile(map.at(at)) == 'D').flat_map(|at| at.neighbours());
        let rooms: Vec<usize> = (0..rooms.len()).filter(|&room| faces().any(|at| rooms[room].contains(&at))).collect();
        json!({ "id": id, "rooms": rooms, "doors": doors })
    };
    let entity = |at: Point| match map.at(at) {
        'o' => json!({ "kind": "boulder", "x": at.x, "y": at.y, "blocks": true }),
        'c' => json!({ "kind": "chest", "x": at.x, "y": at.y }),
        't' => json!({ "kind": "trap", "x": at.x, "y": at.y }),
        'l' => json!({ "kind": "lever", "key": "l", "x": at.x, "y": at.y }),
        key => json!({ "kind": "key", "key": key, "x": at.x, "y": at.y }),
    };
    let recipe = Recipe::from_toml(recipe).unwrap();
    let mut saved = json!({
        "format": 2, "generator": "0.1.0", "seed": "7", "recipe": recipe,
        "width": map.0[0].len(), "height": map.0.len(), "tiles": map.rows(tile),
        "terrain": {
            "kinds": [{ "name": "lava", "symbol": "~", "blocks": true, "crossed_with": null }],
            "rows": map.rows(|c| match c { '~' | '_' => c, '=' => '_', _ => ' ' }),
        },
        "start": map.find(|c| c == '<')[0], "exit": map.find(|c| c == '>')[0],
        "rooms": rooms.iter().enumerate().map(room).collect::<Value>(),
        "doors": doors.iter().enumerate().map(door).collect::<Value>(),
        "passages": map.pieces(|_, c| "+D".contains(tile(c))).iter().enumerate().map(passage).collect::<Value>(),
        "entities": map.find(|c| "oct".contains(c) || KEYS.contains(c)).into_iter().map(entity).collect::<Value>(),
    });
    let has_pit = drawing.contains(['_', '=']);
    if has_pit {
        let pit = json!({ "name": "pit", "symbol": "_", "blocks": true, "crossed_with": "h" });
        saved["terrain"]["kinds"].as_array_mut().unwrap().push(pit);
    }
    if drawing.contains('w') {
        saved["warps"] = json!([{ "ends": map.find(|c| c == 'w') }]);
    }
    if !recipe.key.is_empty() {
        let is_named = |&key: &char| drawing.to_lowercase().contains(key) || key == 'h' && has_pit;
        let record = |key: char| match recipe.key.iter().find(|table| table.name == key.to_string()) {
            Some(table) => json!({ "name": key, "kind": table.kind, "found": table.found, "count": table.count }),
            None => json!({ "name": key }),
        };
        saved["keys"] = KEYS.chars().filter(is_named).map(record).collect();
    }
    saved
}

/// A drawing of one row gets a row of wall above and below.
pub fn walled(drawing: &str) -> String {
    let wall = "#".repeat(drawing.len());
    if drawing.contains(char::is_whitespace) { drawing.into() } else { format!("{wall} {drawing} {wall}") }
}

pub fn load(saved: &Value) -> Result<Dungeon, Error> {
    Dungeon::from_json(&saved.to_string())
}

/// Asserts that a dungeon is refused with a message that starts with the guarantee and holds the words.
#[track_caller]
pub fn breaks(saved: &Value, guarantee: &str, words: &str) {
    let error = load(saved).and_then(|dungeon| Ok(dungeon.verify()?)).expect_err("the map is sound");
    assert_eq!(error.kind(), delvegen::ErrorKind::Broken, "{error}");
    assert!(error.reason().starts_with(&format!("{guarantee}: ")) && error.reason().contains(words), "{error}");
}

#[track_caller]
pub fn sound(saved: &Value) -> Dungeon {
    let dungeon = load(saved).unwrap();
    dungeon.verify().unwrap();
    dungeon
}

/// A copy with the value at a JSON pointer set.
pub fn edited(saved: &Value, pointer: &str, value: Value) -> Value {
    let (mut saved, (parent, key)) = (saved.clone(), pointer.rsplit_once('/').unwrap());
    match saved.pointer_mut(parent).unwrap() {
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    saved
}
