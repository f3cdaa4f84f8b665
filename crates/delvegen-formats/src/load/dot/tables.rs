//! Turns the rooms and links of a DOT file into a recipe's tables.

use std::collections::BTreeMap;

use delvegen::recipe::{Key, LinkDoor, Node, Terrain};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Fault;
use super::attributes::{Attributes, Subject, split_setting};
use super::mentions::Mentions;
use super::statements::{Dot, Link};

#[derive(Default)]
pub(super) struct Tables {
    /// The first name is the start.
    pub links: Vec<[String; 2]>,
    pub nodes: Vec<Node>,
    pub doors: Vec<LinkDoor>,
    pub keys: Vec<Key>,
    pub terrains: Vec<Terrain>,
    pub mentions: Mentions,
}

/// `is_linked` says that the recipe itself has a link to the room of a name.
pub(super) fn of(dot: &Dot, is_linked: impl Fn(&str) -> bool) -> Result<Tables, Fault> {
    let (mut tables, start) = (Tables { mentions: Mentions::of(dot), ..Tables::default() }, start(dot)?);
    let mut has_link = vec![false; dot.rooms.len()];
    for link in &dot.links {
        link.rooms.iter().for_each(|&room| has_link[room] = true);
        let between = link.rooms.map(|room| dot.rooms[room].name.clone());
        tables.doors.extend(door(link, &between)?);
        tables.links.push(between);
    }
    if let Some(first) = dot.links.iter().position(|link| link.rooms.contains(&start)) {
        tables.links[..=first].rotate_right(1);
        if dot.links[first].rooms[0] != start {
            tables.links[0].reverse();
        }
    }
    for (room, has_link) in dot.rooms.iter().zip(has_link) {
        if !has_link && dot.rooms.len() > 1 && !is_linked(&room.name) {
            return Err(Fault::new(room.line, format!("no edge leads to the room {:?}", room.name)));
        }
        let mut attributes = room.attributes.clone();
        // The generator gives these two roles itself.
        attributes.retain(|name, (value, _)| {
            name != "start" && !(name == "role" && (*value == "start" || *value == "normal"))
        });
        let node: Node = table(json!({ "name": room.name }), &attributes, room.line)?;
        if !has_link || node != (Node { name: room.name.clone(), ..Node::default() }) {
            tables.nodes.push(node);
        }
    }

    let mut settings: BTreeMap<(bool, &str), Attributes> = BTreeMap::new();
    for (name, value) in &dot.attributes {
        if let Some((subject, owner, field)) = split_setting(name) {
            settings.entry((subject == Subject::Key, owner)).or_default().insert(field.to_lowercase(), value.clone());
        }
    }
    // Such a key or terrain is only where the graph puts it.
    for ((is_key, name), attributes) in settings {
        let line = attributes.values().map(|&(_, line)| line).min().unwrap_or(1);
        if is_key {
            tables.keys.push(table(json!({ "name": name, "locks": 0 }), &attributes, line)?);
        } else {
            tables.terrains.push(table(json!({ "name": name, "blocks": true, "coverage": 0 }), &attributes, line)?);
        }
    }
    Ok(tables)
}

/// The room that is marked as the start, or else the first.
fn start(dot: &Dot) -> Result<usize, Fault> {
    if dot.rooms.is_empty() {
        return Err(Fault::new(1, "the graph has no rooms"));
    }
    let mark = |room: usize| {
        let has =
            |name: &str, wanted: Value| dot.rooms[room].attributes.get(name).filter(|(value, _)| *value == wanted);
        has("start", true.into()).or_else(|| has("role", "start".into())).map(|&(_, line)| (room, line))
    };
    let mut marked = (0..dot.rooms.len()).filter_map(mark);
    let first = marked.next().map_or(0, |(room, _)| room);
    marked.next().map_or(Ok(first), |(second, line)| {
        Err(Fault::new(
            line,
            format!("both {:?} and {:?} are the start", dot.rooms[first].name, dot.rooms[second].name),
        ))
    })
}

/// The table of a link's door, unless it is an ordinary one.
fn door(link: &Link, between: &[String; 2]) -> Result<Option<LinkDoor>, Fault> {
    let mut attributes = link.attributes.clone();
    attributes.retain(|_, (value, _)| !(value.is_null() || *value == false));
    attributes.retain(|name, (value, _)| name != "way" || *value != "both");
    let Some(line) = attributes.values().map(|&(_, line)| line).min() else { return Ok(None) };
    if let (Some((way, _)), Some(reversed)) = (attributes.get("way"), link.reversed_at) {
        let [a, b] = between;
        return Err(Fault::new(
            reversed,
            format!("the link between {a:?} and {b:?} has way {way}, but is written in both directions"),
        ));
    }
    let has_key = attributes.contains_key("key") || attributes.contains_key("key_in");
    table(json!({ "between": between, "kind": if has_key { "locked" } else { "open" } }), &attributes, line).map(Some)
}

/// The `defaults`, with the attributes written over them.
fn table<T: DeserializeOwned>(mut defaults: Value, attributes: &Attributes, line: usize) -> Result<T, Fault> {
    for (name, (value, _)) in attributes.iter().filter(|(_, (value, _))| !value.is_null()) {
        defaults[name] = value.clone();
    }
    serde_json::from_value(defaults).map_err(|error| Fault::new(line, error.to_string()))
}
