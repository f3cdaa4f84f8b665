//! The designer's graph, read from the recipe and checked.

mod checks;
mod names;
mod saved;

pub(super) use self::saved::normalise;
use super::gather::Gather;
use super::web::Web;
use crate::recipe::{Graph, LinkDoor, Node};
use crate::room_graph::{NONE, RoomGraph, Walk};
use crate::{DoorKind, Error};

/// The most rooms that a message names.
const MOST_NAMED: usize = 8;

/// The start is room 0.
pub(super) struct Chart {
    pub names: Vec<String>,
    pub web: Web,
    /// Each room's `[[layout.node]]` and each link's `[[layout.door]]`, with its index in the recipe.
    pub nodes: Vec<Option<(usize, Node)>>,
    pub doors: Vec<Option<(usize, LinkDoor)>>,
    /// The links with no secret door, and the shortest ways along them from the start.
    pub plain: RoomGraph,
    pub walk: Walk,
}

impl Chart {
    /// Refuses a graph that no dungeon can have.
    pub fn checked(graph: &Graph) -> Result<Self, Error> {
        let chart = Self::read(graph)?;
        chart.check()?;
        Ok(chart)
    }

    pub fn node(&self, room: usize) -> Option<&Node> {
        self.nodes[room].as_ref().map(|(_, node)| node)
    }

    /// The key of one of a room's settings, or of the links if the room has no table.
    pub fn node_key(&self, room: usize, field: &str) -> String {
        self.nodes[room].as_ref().map_or("layout.links".into(), |(index, _)| format!("layout.node[{index}].{field}"))
    }

    pub fn door_key(&self, link: usize, field: &str) -> String {
        self.doors[link].as_ref().map_or("layout.links".into(), |(index, _)| format!("layout.door[{index}].{field}"))
    }

    pub fn door(&self, link: usize) -> Option<&LinkDoor> {
        self.doors[link].as_ref().map(|(_, door)| door)
    }

    pub fn kind(&self, link: usize) -> Option<DoorKind> {
        self.door(link).map(|door| door.kind)
    }

    pub fn room(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    pub fn depth(&self, room: usize) -> u32 {
        self.walk.depth(room as u32)
    }

    pub fn is_hidden(&self, room: usize) -> bool {
        self.depth(room) == NONE
    }

    /// The rooms that are not hidden, nearest to the start first.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.walk.order.iter().map(|&room| room as usize)
    }

    pub fn is_dead_end(&self, room: usize) -> bool {
        room != 0 && !self.is_hidden(room) && self.plain.is_leaf(room as u32)
    }

    pub fn links_at(&self, room: usize) -> usize {
        self.web.around[room].len()
    }

    /// The names of some rooms, for a message: `"a", "b" and "c"`.
    pub fn list(&self, rooms: impl IntoIterator<Item = usize>) -> String {
        let mut names: Vec<String> = rooms.into_iter().map(|room| format!("{:?}", self.names[room])).gather();
        if names.len() > MOST_NAMED + 1 {
            names[MOST_NAMED] = format!("{} more", names.len() - MOST_NAMED);
            names.truncate(MOST_NAMED + 1);
        }
        match &names[..] {
            [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }

    pub fn pair(&self, link: usize) -> String {
        self.list(self.web.ends[link])
    }
}
