//! Refuses a graph that cannot be drawn, or whose tables contradict it.

use super::{NamedGraph, START};
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::planar::embed;
use crate::recipe::limits;
use crate::room_graph::RoomGraph;
use crate::{DoorKind, Error};

/// The most links that a message proposes as warps.
const MOST_WARPS: usize = 12;

impl NamedGraph {
    pub(super) fn check(&self) -> Result<(), Error> {
        self.check_joined()?;
        if let Some(room) = self.graph.rooms().find(|&room| self.graph.links(room).len() > limits::GRAPH_ROOM_LINKS) {
            let (name, links, most) = (&self.names[room], self.graph.links(room).len(), limits::GRAPH_ROOM_LINKS);
            return Err(Error::invalid("layout.links", format!("{name:?} has {links} links, and the limit is {most}"))
                .with_help("split it into several rooms"));
        }
        self.check_planar()?;
        self.graph.ends.indices().try_for_each(|link| self.check_door(link))?;
        self.check_nodes()
    }

    fn check_joined(&self) -> Result<(), Error> {
        let walk = self.graph.walk(START);
        if walk.order.len() == self.graph.room_count() {
            return Ok(());
        }
        let apart = self.graph.rooms().filter(|&room| !walk.reaches(room));
        let joined: Vec<&str> = walk.order.iter().map(|&room| self.names[room].as_str()).collect::<Vec<_>>();
        let slip =
            apart.clone().take(32).find_map(|room| Some((room, crate::recipe::nearest(&self.names[room], &joined)?)));
        let help = slip.map_or("link one of them to the rest".into(), |(room, meant)| {
            format!("link one of them to the rest, or if {:?} means {meant:?}, spell both alike", self.names[room])
        });
        let message = format!("no way leads from the start, {:?}, to {}", self.names[START], self.list(apart));
        Err(Error::no_fit(["layout.links"], message).with_help(help))
    }

    fn check_planar(&self) -> Result<(), Error> {
        let graph_of = |links: &[LinkId]| {
            RoomGraph::new(self.graph.room_count(), links.iter().map(|&link| self.graph.ends[link]).collect())
        };
        let is_planar = |links: &[LinkId]| embed(&graph_of(links)).is_some();
        // Links that could not be warps go first, so that they are the last to be blamed.
        let mut all: Vec<LinkId> = self.graph.ends.indices().filter(|&link| !self.is_warp(link)).collect();
        all.sort_by_key(|&link| self.may_warp(link));
        let first_too_many = |links: &[LinkId]| {
            let counts: Vec<usize> = (1..=links.len()).collect();
            (!is_planar(links)).then(|| counts.partition_point(|&count| is_planar(&links[..count])))
        };
        let Some(index) = first_too_many(&all) else { return Ok(()) };
        // Drop all that the knot can do without. Five or six forks remain.
        let (culprit, mut knot, mut chunk) = (all[index], all[..=index].to_vec(), index + 1);
        while chunk > 1 {
            chunk = chunk.div_ceil(4);
            for first in (0..knot.len()).step_by(chunk).rev() {
                let rest = [&knot[..first], &knot[knot.len().min(first + chunk)..]].concat();
                if !is_planar(&rest) {
                    knot = rest;
                }
            }
        }
        let knot = graph_of(&knot);
        let forks = self.list(knot.rooms().filter(|&room| knot.links(room).len() > 2));
        let message = format!("the graph is not planar: on any map, two of the ways between {forks} would cross");
        let mut warps = Vec::new();
        while let Some(index) = first_too_many(&all).filter(|_| warps.len() < MOST_WARPS) {
            warps.push(format!("between {}", self.pair(all.remove(index))));
        }
        let enough = if is_planar(&all) { "would work" } else { "would be a start" };
        let key = self.link_keys.get(culprit).cloned().unwrap_or_else(|| self.door_key(culprit, "between"));
        Err(Error::no_fit([key], message).with_help(format!(
            "a door table with warp = true {} {enough}, as would leaving out such links",
            warps.join(", and ")
        )))
    }

    fn may_warp(&self, link: LinkId) -> bool {
        let is_hidden = self.graph.ends[link].iter().any(|&room| self.is_hidden(room));
        !is_hidden && self.door(link).is_none_or(|door| door.kind != DoorKind::Secret && door.terrain.is_none())
    }

    fn check_door(&self, link: LinkId) -> Result<(), Error> {
        let Some(door) = self.door(link) else { return Ok(()) };
        let (kind, pair) = (door.kind.name(), || self.pair(link));
        if door.warp && !self.may_warp(link) {
            let message = format!(
                "the link between {} is a warp, which cannot be secret, lead to a hidden room or have terrain",
                pair()
            );
            return Err(Error::invalid(self.door_key(link, "warp"), message).with_help("leave out warp, or let it join two rooms that are not hidden and have a door of their own for the rest"));
        }
        if door.terrain.is_some() && (matches!(door.kind, DoorKind::Locked | DoorKind::Secret) || door.key.is_some()) {
            let message = format!("terrain bars the link between {}, so it has no lock or secret door", pair());
            return Err(Error::invalid(self.door_key(link, "terrain"), message)
                .with_help("leave out kind and key, as the terrain's crossed_with names the key"));
        }
        let field = door.key.as_ref().map(|_| "key").or(door.key_in.as_ref().map(|_| "key_in"));
        if let Some(field) = field.filter(|_| door.kind != DoorKind::Locked && door.terrain.is_none()) {
            let message = format!("the door between {} is {kind}, so it has no key", pair());
            return Err(Error::invalid(self.door_key(link, field), message).with_help("use kind = \"locked\""));
        }
        if door.kind != DoorKind::Secret && self.is_hidden(self.graph.ends[link][0]) {
            let message = format!("{} are hidden, so the door between them is secret and cannot be {kind}", pair());
            return Err(Error::no_fit([self.door_key(link, "kind")], message)
                .with_help("use kind = \"secret\", or give them a way in that is not secret"));
        }
        Ok(())
    }

    fn check_nodes(&self) -> Result<(), Error> {
        let rooms = || self.graph.rooms().filter_map(|room| Some((room, self.node(room)?)));
        if let Some((room, _)) = rooms().find(|(room, node)| *room != START && node.role.as_deref() == Some("start")) {
            let message = format!("the start is {:?}, the first name in the links", self.names[START]);
            return Err(Error::invalid(self.node_key(room, "role"), message)
                .with_help(format!("to start in {:?}, put it first", self.names[room])));
        }
        for (room, node) in rooms() {
            let (field, what) = match (
                node.chance.is_some_and(|chance| chance < 1.0),
                node.repeat.is_some_and(|length| length.high > 1),
            ) {
                (true, _) if room == START => ("chance", "the start, so every level has it"),
                (true, _) if node.exit => ("chance", "the exit, so every level has it"),
                (_, true) if node.exit => ("repeat", "the exit, which is in one room"),
                _ => continue,
            };
            return Err(Error::invalid(self.node_key(room, field), format!("{:?} holds {what}", node.name))
                .with_help(format!("give the {field} to a room beside it")));
        }
        let exits: Vec<RoomId> = rooms().filter(|(_, node)| node.exit).map(|(room, _)| room).collect::<Vec<_>>();
        let keys = exits.iter().map(|&room| self.node_key(room, "exit"));
        match exits[..] {
            [a, b, ..] => Err(Error::no_fit(keys.take(2), format!("{} cannot both hold the exit", self.list([a, b])))
                .with_help("keep exit = true for one of them")),
            [room] if self.is_hidden(room) => Err(Error::no_fit(
                keys,
                format!("the exit is in {:?}, which only secret doors lead to", self.names[room]),
            )
            .with_help("give that room a link that is not secret, or move the exit")),
            _ => Ok(()),
        }
    }
}
