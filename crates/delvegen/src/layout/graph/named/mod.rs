//! The designer's graph, read from the recipe and checked, with the names that messages need.

mod checks;
mod locks;
mod read;
mod saved;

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
    /// The shortest ways from the start that use no secret door.
    pub walk: Walk,
    /// Each room's `[[layout.node]]` and each link's `[[layout.door]]`, with its index in the recipe.
    nodes: IndexVec<RoomId, Option<(usize, Node)>>,
    doors: IndexVec<LinkId, Option<(usize, LinkDoor)>>,
}

impl NamedGraph {
    /// Refuses a graph that no dungeon can have.
    pub fn checked(graph: &Graph) -> Result<Self, Error> {
        let named = Self::read(graph)?;
        named.check()?;
        Ok(named)
    }

    pub fn node(&self, room: RoomId) -> Option<&Node> {
        self.nodes[room].as_ref().map(|(_, node)| node)
    }

    /// The key of one of a room's settings, or of the links if the room has no table.
    pub fn node_key(&self, room: RoomId, field: &str) -> String {
        self.nodes[room].as_ref().map_or("layout.links".into(), |(index, _)| format!("layout.node[{index}].{field}"))
    }

    fn door(&self, link: LinkId) -> Option<&LinkDoor> {
        self.doors[link].as_ref().map(|(_, door)| door)
    }

    fn door_key(&self, link: LinkId, field: &str) -> String {
        self.doors[link].as_ref().map_or("layout.links".into(), |(index, _)| format!("layout.door[{index}].{field}"))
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
