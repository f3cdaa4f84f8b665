//! The form in which a graph is saved with its dungeons.

use super::Chart;
use crate::DoorKind;
use crate::layout::graph::gather::{Both, Gather};
use crate::recipe::{Graph, LinkDoor, Node};

/// Makes `links` exactly the pairs of rooms that are not hidden, with the start first, and gives
/// each other pair a secret door. Doing so twice changes nothing more.
pub(in super::super) fn normalise(graph: &mut Graph, chart: &Chart) {
    graph.links.clear();
    for (link, rooms) in chart.web.ends.iter().enumerate() {
        let between = rooms.both(|room| chart.names[room].clone());
        if !rooms.iter().any(|&room| chart.is_hidden(room)) {
            graph.links.push(between);
        } else if chart.door(link).is_none() {
            graph.door.push(LinkDoor { between, kind: DoorKind::Secret, ..LinkDoor::default() });
        }
    }
    // With a node table, a hidden room's name is not taken for a slip.
    let bare = (0..chart.names.len()).filter(|&room| chart.is_hidden(room) && chart.node(room).is_none());
    bare.map(|room| Node { name: chart.names[room].clone(), ..Node::default() }).add_to(&mut graph.node);
    if graph.links.is_empty() {
        put_first(&mut graph.door, |door| &mut door.between, &chart.names[0]);
    } else {
        put_first(&mut graph.links, |pair| pair, &chart.names[0]);
    }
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
