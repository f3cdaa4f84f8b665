//! The rooms, links and doors of a graph layout.

use std::collections::{BTreeMap, BTreeSet};

use super::{Subject, Verdict, need};
use crate::recipe::{Graph, Layout, LinkDoor, Node};
use crate::{DoorKind, Dungeon, Passage, Room};

pub(super) fn nodes(dungeon: &Dungeon) -> Vec<Option<&Node>> {
    let Layout::Graph(graph) = &dungeon.recipe().layout else { return Vec::new() };
    let by_name: BTreeMap<&str, &Node> = graph.node.iter().map(|node| (node.name.as_str(), node)).collect();
    dungeon.rooms().map(|room| by_name.get(room.name()?).copied()).collect()
}

fn sorted([a, b]: [&str; 2]) -> [&str; 2] {
    [a.min(b), a.max(b)]
}

fn ends([a, b]: &[String; 2]) -> [&str; 2] {
    sorted([a, b])
}

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Layout::Graph(graph) = &subject.recipe.layout else { return Ok(()) };
    let dungeon = subject.dungeon;
    let pairs = graph.links.iter().chain(graph.door.iter().map(|door| &door.between));
    check_names(dungeon, graph, pairs.clone().flatten())?;
    dungeon.rooms().try_for_each(|room| subject.node(room).map_or(Ok(()), |node| check_node(dungeon, room, node)))?;

    let links: BTreeSet<[&str; 2]> = pairs.map(ends).collect();
    let mut built = BTreeMap::new();
    for passage in dungeon.passages() {
        // A hidden special room is added beside the graph, and has no name.
        let Some(names) = passage.rooms().map(Room::name).collect::<Option<Vec<_>>>() else { continue };
        let link = <[&str; 2]>::try_from(names).ok().map(sorted).filter(|link| links.contains(link));
        let is_link = link.is_some_and(|link| built.insert(link, passage).is_none());
        need!(is_link, Recipe, place(passage), "passage {} is not one of the links", passage.id());
    }
    for link @ [a, b] in &links {
        need!(built.contains_key(link), Recipe, None, "no passage joins {a:?} and {b:?}");
    }
    let key_rooms: BTreeMap<&str, Option<&str>> = (dungeon.entities())
        .filter_map(|entity| {
            let room = subject.plan.room_at(entity.position()).and_then(|id| dungeon.room(id));
            Some((entity.key()?, room.and_then(Room::name)))
        })
        .collect();
    for door in &graph.door {
        if let Some(passage) = built.remove(&ends(&door.between)) {
            check_door(passage, door, &key_rooms)?;
        }
    }
    for ([a, b], passage) in built {
        let is_allowed = !passage.is_secret() || passage.rooms().any(Room::is_hidden);
        need!(is_allowed, Recipe, place(passage), "the link of {a:?} and {b:?} should not be secret");
    }
    Ok(())
}

fn place(passage: Passage<'_>) -> Option<crate::Point> {
    passage.doors().next().map(|door| door.bounds().corner())
}

fn check_names<'a>(dungeon: &Dungeon, graph: &'a Graph, linked: impl Iterator<Item = &'a String>) -> Verdict {
    let mut names = linked.chain(graph.node.iter().map(|node| &node.name)).map(String::as_str).peekable();
    if let Some(&first) = names.peek() {
        need!(dungeon.start_room().name() == Some(first), Recipe, dungeon.start, "the start is not in {first:?}");
    }
    let mut missing: BTreeSet<&str> = names.collect();
    for room in dungeon.rooms() {
        let is_expected = room.name().map_or(room.is_hidden(), |name| missing.remove(name));
        need!(is_expected, Recipe, room.anchor(), "room {} is not in the graph", room.id());
    }
    need!(missing.is_empty(), Recipe, None, "no room is named {:?}", missing.first().unwrap_or(&""));
    Ok(())
}

fn check_node(dungeon: &Dungeon, room: Room<'_>, node: &Node) -> Verdict {
    let (name, at) = (&node.name, room.anchor());
    if let Some(role) = &node.role {
        need!(room.role() == role, Recipe, at, "the role of {name:?} is not {role:?}");
    }
    let has_prefab = node.prefabs.is_empty() || node.prefabs.iter().any(|prefab| room.prefab() == Some(prefab));
    need!(has_prefab, Recipe, at, "{name:?} is not drawn from its prefabs");
    need!(!node.exit || dungeon.exit_room() == room, Recipe, dungeon.exit, "the exit is not in {name:?}");
    Ok(())
}

fn check_door(passage: Passage<'_>, wanted: &LinkDoor, key_rooms: &BTreeMap<&str, Option<&str>>) -> Verdict {
    let LinkDoor { between: [a, b], kind, .. } = wanted;
    let (at, kind_name) = (place(passage), kind.name());
    let door = passage.doors().find(|door| door.kind() == *kind);
    need!(let Some(door) = door, Recipe, at, "the link of {a:?} and {b:?} has no {kind_name} door");
    if *kind == DoorKind::Locked {
        if let Some(key) = &wanted.key {
            need!(door.key() == Some(key), Recipe, at, "the key between {a:?} and {b:?} is not {key:?}");
        }
        if let Some(room) = &wanted.key_in {
            let is_there = door.key().and_then(|key| *key_rooms.get(key)?) == Some(room);
            need!(is_there, Recipe, at, "the key between {a:?} and {b:?} is not in {room:?}");
        }
    }
    Ok(())
}
