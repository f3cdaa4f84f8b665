//! Seeded random planar graphs, and recipes for them.

use delvegen::Dice;
use serde_json::{Value, json};

use crate::recipes::Mood;

pub type Links = Vec<[usize; 2]>;

fn below(dice: &mut Dice, limit: usize) -> usize {
    dice.below(limit as u32) as usize
}

/// A random tree, and then up to `cycles` links that each cut one of its faces in two. No room has
/// more than `most` links. In a `local` graph, links join rooms that are already near each other.
pub fn planar(rooms: usize, cycles: usize, most: usize, local: bool, dice: &mut Dice) -> Links {
    let (mut around, mut links) = (vec![Vec::new(); rooms], Links::new());
    while links.len() + 1 < rooms {
        let room = links.len() + 1;
        let parent = room - 1 - below(dice, if local { room.min(4) } else { room });
        if around[parent].len() < most {
            let place = below(dice, around[parent].len() + 1);
            around[parent].insert(place, room);
            around[room].push(parent);
            links.push([parent, room]);
        }
    }
    let index = |around: &[usize], room: usize| around.iter().position(|&other| other == room).unwrap();
    for _ in 0..if rooms > 2 { 200 * cycles } else { 0 } {
        let from = below(dice, rooms);
        let first = [from, *dice.pick(&around[from]).unwrap()];
        let mut last = first;
        for _ in 0..2 + below(dice, if local { 6 } else { 2 * rooms }) {
            let next = &around[last[1]];
            last = [last[1], next[(index(next, last[0]) + 1) % next.len()]];
        }
        let to = last[0];
        let has_space = around[from].len() < most && around[to].len() < most && links.len() + 1 < rooms + cycles;
        if from != to && !around[from].contains(&to) && has_space {
            for ([room, before], other) in [(first, to), (last, from)] {
                let place = index(&around[room], before);
                around[room].insert(place, other);
            }
            links.push([from, to]);
        }
    }
    links
}

pub fn name(room: usize) -> String {
    format!("room {room}")
}

pub fn layout(links: &[[usize; 2]]) -> Value {
    json!({ "kind": "graph", "links": Vec::from_iter(links.iter().map(|link| link.map(name))) })
}

/// Gives a recipe that was made for any layout a graph. Unless it is wild, the graph has all that the recipe asks for.
pub fn add_graph(recipe: &mut Value, mood: Mood, dice: &mut Dice) {
    let rooms = if dice.chance(0.02) { 60 } else { *dice.pick(&[2, 3, 5, 7, 9, 12, 16, 24]).unwrap() };
    let cycles = if rooms < 10 && dice.chance(0.2) { 2 * rooms } else { below(dice, rooms / 4 + 2) };
    let mut links = planar(rooms, cycles, *dice.pick(&[3, 4, 6, 6]).unwrap(), dice.chance(0.7), dice);
    let secrets = if dice.chance(0.3) { links.split_off(links.len().saturating_sub(2).max(rooms - 1)) } else { vec![] };
    let cycles = links.len() + 1 - rooms;
    let door = |link: [usize; 2], kind: &str| json!({ "between": link.map(name), "kind": kind });
    let mut doors = Vec::from_iter(secrets.into_iter().map(|link| door(link, "secret")));
    let mut nodes = Vec::new();
    if mood != Mood::Bare {
        // A long tail from the deepest room, with dead ends along it, has a place for every role and lock.
        let mut order = vec![0];
        for next in 0..rooms {
            let near = links.iter().filter(|link| link.contains(&order[next])).map(|[a, b]| a + b - order[next]);
            order.extend(Vec::from_iter(near.filter(|room| !order.contains(room))));
        }
        let tail = Vec::from_iter([order[rooms - 1]].into_iter().chain(rooms..rooms + 6));
        links.extend(tail.windows(2).map(|pair| [pair[0], pair[1]]));
        links.extend((1..5).map(|index| [tail[index], rooms + 5 + index]));
        if recipe.get("key").is_none() && dice.chance(0.4) {
            recipe["locks"] = json!({ "keys": ["bone"] });
            doors.extend([door([tail[2], tail[3]], "locked"), door([tail[5], tail[4]], "locked")]);
            doors.last_mut().unwrap()["key_in"] = json!(name(below(dice, rooms)));
        }
        doors.push(door([tail[0], tail[1]], dice.pick(&["open", "closed"]).unwrap()));
        if dice.chance(0.5) {
            links.push([rooms + 10, rooms + 11]);
            doors.push(door([tail[5], rooms + 10], "secret"));
            nodes.push(json!({ "name": name(0), "size": [15, 18], "role": "porch" }));
        }
    }
    if mood == Mood::Wild {
        let mut room = || below(dice, rooms + 10);
        let (link, [a, b, c]) = ([room(), room()], [room(), room(), room()].map(name));
        match dice.below(12) {
            0 => links.push(link),
            1 => doors.push(door(link, "secret")),
            2 => doors.push(json!({ "between": dice.pick(&links).unwrap().map(name), "kind": "locked", "key_in": a })),
            3 => nodes.push(json!({ "name": a, "exit": true })),
            4 => nodes.push(json!({ "name": b, "role": dice.pick(&["boss", "treasure", "quest", "secret"]) })),
            5 => nodes.push(json!({ "name": c, "prefabs": [dice.pick(&["crossing", "crypt", "cache"])] })),
            6 => nodes.push(json!({ "name": c, "size": dice.between(1, 30) })),
            _ => {}
        }
    }
    recipe["layout"] = layout(&links);
    (recipe["layout"]["door"], recipe["layout"]["node"]) = (json!(doors), json!(nodes));
    if recipe.get("key").is_some() {
        crate::gate_recipes::design_gates(recipe, rooms, cycles, mood, dice);
    }
    if mood != Mood::Wild || dice.chance(0.9) {
        recipe.get_mut("rooms").and_then(|rooms| rooms.as_object_mut()?.remove("count"));
    }
    // Few of the wild map sizes can hold a graph, and they would hide every other setting.
    if mood == Mood::Wild && dice.chance(0.8) {
        recipe.as_object_mut().unwrap().retain(|key, _| key != "width" && key != "height");
    }
    if mood != Mood::Wild && recipe.get("width").is_some() {
        let pitch = 24 + 4 * recipe["corridors"]["width"].as_i64().unwrap() as usize;
        let side = ((links.len().isqrt() + 2) * pitch).max(recipe.get("start").map_or(0, |_| 200));
        (recipe["width"], recipe["height"]) = (json!(side + side / 2), json!(side));
        if recipe.get("start").is_some() {
            recipe["start"] = json!([5 + below(dice, side + side / 2 - 10), 5 + below(dice, side - 10)]);
        }
    }
}
