//! The form in which a graph is saved with its dungeons.

use super::{NamedGraph, START};
use crate::DoorKind;
use crate::recipe::{Graph, LinkDoor, Node};

/// Makes `links` exactly the pairs of rooms that are not hidden, with the start first, and gives
/// each other pair a secret door. Doing so twice changes nothing more.
pub(in super::super) fn saved_form(given: &Graph, named: &NamedGraph) -> Graph {
    let mut graph = Graph { links: Vec::new(), ..given.clone() };
    for (link, rooms) in named.graph.ends.iter_enumerated() {
        let between = rooms.map(|room| named.names[room].clone());
        if !rooms.iter().any(|&room| named.is_hidden(room)) {
            graph.links.push(between);
        } else if named.door(link).is_none() {
            graph.door.push(LinkDoor { between, kind: DoorKind::Secret, ..LinkDoor::default() });
        }
    }
    // With a node table, a hidden room's name is not taken for a slip.
    let bare = named.graph.rooms().filter(|&room| named.is_hidden(room) && named.node(room).is_none());
    graph.node.extend(bare.map(|room| Node { name: named.names[room].clone(), ..Node::default() }));
    if graph.links.is_empty() {
        put_first(&mut graph.door, |door| &mut door.between, &named.names[START]);
    } else {
        put_first(&mut graph.links, |pair| pair, &named.names[START]);
    }
    graph
}

fn put_first<T>(items: &mut [T], pair: impl Fn(&mut T) -> &mut [String; 2], start: &String) {
    if let Some(index) = items.iter_mut().position(|item| pair(item).contains(start)) {
        items[..=index].rotate_right(1);
        let pair = pair(&mut items[0]);
        if pair[0] != *start {
            pair.reverse();
        }
    }
}
