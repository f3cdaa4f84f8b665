//! Gives seeded random recipes a pool of random prefabs, with every key that says where one may go.

use delvegen::Dice;
use serde_json::{Value, json};

use crate::gate_recipes::push;
use crate::recipes::{Mood, one_of};

/// What the rooms of one pool have in common.
struct Style {
    /// Of corridors, and so of door marks.
    width: usize,
    /// The floor that each room has, on cells.
    cell: Option<[usize; 2]>,
    has_sockets: bool,
    has_kinds: bool,
}

/// A room with this floor, and in the middle of its north, east, south and west wall each of these characters.
pub fn room_map([columns, rows]: [usize; 2], width: usize, marks: [char; 4]) -> Vec<Vec<char>> {
    let mut map = vec![vec!['#'; columns + 2]; rows + 2];
    map[1..=rows].iter_mut().for_each(|row| row[1..=columns].fill('.'));
    for step in 0..width {
        let [x, y] = [columns, rows].map(|side| 1 + side / 2 - width / 2 + step);
        (map[0][x], map[y][columns + 1], map[rows + 1][x], map[y][0]) = marks.into();
    }
    map
}

pub fn text(map: &[Vec<char>]) -> String {
    map.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}

impl Style {
    fn size(&self, dice: &mut Dice) -> [usize; 2] {
        let least = self.width + 4;
        match self.cell {
            Some(cell) if dice.chance(0.8) => cell,
            Some(cell) => cell.map(|side| side.saturating_sub(2 * dice.below(3) as usize).max(least.min(side))),
            None => [10, 6].map(|spread| least + dice.below(spread) as usize),
        }
    }

    /// A door mark of any type, or plain wall.
    fn mark(&self, dice: &mut Dice) -> char {
        match dice.below(10) {
            0 | 1 => '#',
            2 | 3 if self.has_sockets => 'P',
            4..=6 if self.has_kinds => one_of(dice, &['A', 'A', 'C', 'G', 'L', 'S']),
            _ => 'D',
        }
    }

    fn prefab(&self, name: String, marks: [char; 4], dice: &mut Dice) -> Value {
        let size = self.size(dice);
        let mut map = room_map(size, self.width, marks);
        for (x, y) in [(1, 1), (size[0], 1), (1, size[1]), (size[0], size[1])] {
            map[y][x] = one_of(dice, &['.', '.', '.', '.', '#', 'o']);
        }
        // A closet in the top left corner, behind an inner door or walled up.
        let has_space = size[0] >= self.width + 7 && size[1] >= self.width + 4;
        let closet = (has_space && dice.chance(0.3)).then(|| one_of(dice, &['D', '#']));
        if let Some(way_in) = closet {
            (map[1][1], map[1][2], map[2][1], map[2][2]) = ('.', way_in, '#', '#');
        }
        let legend = json!({
            "o": { "entity": "urn" },
            "P": { "socket": "pipe" },
            "A": { "kinds": ["open"] },
            "C": { "kinds": ["open", "closed"] },
            "G": { "kinds": ["closed", "locked"] },
            "L": { "kinds": ["locked"] },
            "S": { "kinds": ["secret"] },
        });
        let map = text(&map);
        let used = legend.as_object().unwrap().iter().filter(|(symbol, _)| map.contains(*symbol));
        let legend: Value = used.map(|(symbol, entry)| (symbol.clone(), entry.clone())).collect();
        let rotate = self.cell.is_none() && dice.chance(0.5);
        json!({ "name": name, "map": map, "legend": legend, "pockets": closet == Some('#'), "rotate": rotate, "mirror": dice.chance(0.5) })
    }

    /// A room that is of use only in some places.
    fn choosy(&self, name: String, tag: &str, dice: &mut Dice) -> Value {
        let mut marks = [(); 4].map(|()| self.mark(dice));
        if marks == ['#'; 4] {
            marks[dice.below(4) as usize] = 'D';
        }
        let mut prefab = self.prefab(name, marks, dice);
        prefab["tags"] = json!([tag]);
        prefab["weight"] = json!(one_of(dice, &[1.0, 1.0, 0.1, 5.0]));
        let low = dice.below(6);
        let limits = [
            ("max", json!(dice.between(1, 3))),
            ("levels", json!([1 + low, 4 + low])),
            ("depth", json!([low, low + dice.below(8)])),
        ];
        for (key, value) in limits {
            if dice.chance(0.25) {
                prefab[key] = value;
            }
        }
        prefab
    }

    /// A room with a plain mark in each wall, and no limit.
    fn hub(&self, name: String, tag: &str, dice: &mut Dice) -> Value {
        let mut prefab = self.prefab(name, ['D'; 4], dice);
        prefab["tags"] = json!([tag]);
        prefab
    }
}

/// Unless the recipe is wild, each list has a room that fits anywhere, and the map is left to follow the pool.
pub fn add_pool(recipe: &mut Value, mood: Mood, dice: &mut Dice) {
    let (is_wild, kind) = (mood == Mood::Wild, recipe["layout"]["kind"].as_str().unwrap().to_owned());
    let width = recipe["corridors"]["width"].as_u64().unwrap() as usize;
    let given = recipe["layout"].get("cell_size").map(|size| [0, 1].map(|axis| size[axis].as_u64().unwrap() as usize));
    let cell = given.or((kind == "grid").then_some([13, 7])).map(|cell| cell.map(|side| side.max(width + 2)));
    let style = Style { width, cell, has_sockets: dice.chance(0.4), has_kinds: dice.chance(0.5) };
    // A graph's rooms may have any number of links, which only generated ones are sure to take.
    let is_only = dice.chance(0.5) && (is_wild || kind != "graph" || most_links(recipe) <= 3);

    let add_list = |recipe: &mut Value, tag: &str, choosy: u32, dice: &mut Dice| {
        for index in 0..choosy {
            push(&mut recipe["prefab"], style.choosy(format!("{tag}_{index}"), tag, dice));
        }
        if !is_wild || choosy == 0 || dice.chance(0.6) {
            push(&mut recipe["prefab"], style.hub(format!("{tag}_hub"), tag, dice));
        }
        json!([tag])
    };
    recipe["rooms"]["prefabs"] = add_list(recipe, "pooled", one_of(dice, &[0, 3, 10, 10, 40]), dice);
    recipe["rooms"]["only_prefabs"] = json!(is_only);
    let has_crossings = recipe["terrain"].to_string().contains("crossed_with");
    recipe["rooms"]["prefab_share"] = json!(if has_crossings { 0.3 } else { one_of(dice, &[0.3, 0.7, 1.0]) });
    for index in 0..recipe["special"].as_array().map_or(0, Vec::len) {
        if dice.chance(0.4) {
            recipe["special"][index]["prefabs"] = add_list(recipe, &format!("role{index}"), dice.below(4), dice);
        }
    }
    if dice.chance(0.4) && (is_wild || kind != "graph" || most_links(recipe) <= 3) {
        let prefabs = add_list(recipe, "entry", dice.below(4), dice);
        push(&mut recipe["special"], json!({ "role": "start", "prefabs": prefabs }));
    }
    if cell.is_none() && !["bsp", "caves"].contains(&kind.as_str()) && dice.chance(0.3) {
        let most = if is_wild { dice.below(12) } else { 30 + 10 * width as u32 };
        recipe["corridors"]["length"] = json!([dice.below(4).min(most), most]);
    }
    if !is_wild {
        make_space(recipe, is_only);
    }
}

fn most_links(recipe: &Value) -> usize {
    let links = recipe["layout"]["links"].as_array().unwrap();
    let ends: Vec<&Value> = links.iter().flat_map(|link| link.as_array().unwrap()).collect();
    ends.iter().map(|end| ends.iter().filter(|other| *other == end).count()).max().unwrap_or(0)
}

/// Leaves out what was sized for generated rooms, or needs them.
fn make_space(recipe: &mut Value, is_only: bool) {
    let remove = |table: &mut Value, keys: &[&str]| {
        table.as_object_mut().into_iter().for_each(|table| table.retain(|key, _| !keys.contains(&key.as_str())));
    };
    remove(&mut recipe["layout"], &["leaf_size", "chamber_size", "padding", "cells"]);
    if is_only || !matches!(recipe["layout"]["kind"].as_str(), Some("bsp" | "caves")) {
        remove(recipe, &["width", "height"]);
    }
    if let Some(start) = recipe.get_mut("start") {
        *start = json!([0, 1].map(|axis| start[axis].as_u64().unwrap().max(12)));
    }
    for (list, key) in [("/terrain", "crossings"), ("/layout/door", "terrain")] {
        let tables = recipe.pointer_mut(list).filter(|_| is_only).and_then(Value::as_array_mut);
        tables.into_iter().flatten().for_each(|table| remove(table, &[key, "crossed_with"]));
    }
}
