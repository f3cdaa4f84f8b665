//! The designer's graph, read from the recipe and checked, with the names that messages need.

mod checks;
mod mission;
mod read;
mod saved;
mod tables;

use index_vec::IndexVec;

pub(super) use self::saved::saved_form;
use crate::Error;
use crate::ids::{LinkId, RoomId};
use crate::recipe::{Graph, LinkDoor, Node};
use crate::room_graph::{RoomGraph, Walk};

/// The most rooms that a message names.
const MOST_NAMED: usize = 8;

/// The first room that a graph names.
pub(super) const START: RoomId = RoomId::from_raw_unchecked(0);

pub(super) struct NamedGraph {
    pub names: IndexVec<RoomId, String>,
    pub graph: RoomGraph,
    /// The shortest ways from the start that use no secret door, whichever way their doors lead.
    pub walk: Walk,
    /// Each room's `[[layout.node]]` and each link's `[[layout.door]]`, with its key in the recipe.
    nodes: IndexVec<RoomId, Option<(String, Node)>>,
    doors: IndexVec<LinkId, Option<(String, LinkDoor)>>,
    /// The keys of the links that come from a `links` list, which are the first.
    link_keys: IndexVec<LinkId, String>,
}

impl NamedGraph {
    /// Refuses a graph that no dungeon can have.
    pub fn checked(graph: &Graph, alternative: Option<usize>) -> Result<Self, Error> {
        let named = Self::read(&tables::Tables::of(graph, alternative))?;
        named.check()?;
        Ok(named)
    }

    pub fn node(&self, room: RoomId) -> Option<&Node> {
        self.nodes[room].as_ref().map(|(_, node)| node)
    }

    /// The key of one of a room's settings, or of the links if the room has no table.
    pub fn node_key(&self, room: RoomId, field: &str) -> String {
        self.nodes[room].as_ref().map_or("layout.links".into(), |(key, _)| format!("{key}.{field}"))
    }

    fn door(&self, link: LinkId) -> Option<&LinkDoor> {
        self.doors[link].as_ref().map(|(_, door)| door)
    }

    pub fn door_key(&self, link: LinkId, field: &str) -> String {
        self.doors[link].as_ref().map_or("layout.links".into(), |(key, _)| format!("{key}.{field}"))
    }

    fn is_warp(&self, link: LinkId) -> bool {
        self.door(link).is_some_and(|door| door.warp)
    }

    /// The room that a link's door table names first.
    fn first_room(&self, link: LinkId) -> RoomId {
        let [a, b] = self.graph.ends[link];
        if self.door(link).is_some_and(|door| door.between[0] == self.names[b]) { b } else { a }
    }

    /// The most doors that a room needs. In a run, the rooms are joined to each other too.
    pub fn door_count(&self, room: RoomId) -> usize {
        let doors = self.graph.links(room).iter().filter(|&&link| !self.is_warp(link)).count();
        let is_run = self.node(room).and_then(|node| node.repeat).is_some_and(|length| length.high > 1);
        if is_run { (doors + usize::from(room == START || doors < self.graph.links(room).len())).max(2) } else { doors }
    }

    fn is_hidden(&self, room: RoomId) -> bool {
        !self.walk.reaches(room)
    }

    /// The names of some rooms, for a message: `"a", "b" and "c"`.
    pub fn list(&self, rooms: impl IntoIterator<Item = RoomId>) -> String {
        let mut names: Vec<String> = rooms.into_iter().map(|room| format!("{:?}", self.names[room])).collect();
        if names.len() > MOST_NAMED + 1 {
            names[MOST_NAMED] = format!("{} more", names.len() - MOST_NAMED);
            names.truncate(MOST_NAMED + 1);
        }
        match &names[..] {
            [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }

    fn pair(&self, link: LinkId) -> String {
        self.list(self.graph.ends[link])
    }
}
