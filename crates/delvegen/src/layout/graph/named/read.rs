//! Turns the names in a graph's tables into rooms and links.

use std::collections::BTreeMap;

use index_vec::{IndexVec, index_vec};

use super::tables::Tables;
use super::{NamedGraph, START};
use crate::ids::{LinkId, RoomId};
use crate::recipe::{LinkDoor, limits, nearest};
use crate::room_graph::RoomGraph;
use crate::{DoorKind, Error};

#[derive(Default)]
struct Reader<'a> {
    names: IndexVec<RoomId, &'a str>,
    rooms: BTreeMap<&'a str, RoomId>,
    ends: IndexVec<LinkId, [RoomId; 2]>,
    /// By their rooms, the lesser first.
    links: BTreeMap<[RoomId; 2], LinkId>,
}

impl NamedGraph {
    pub(super) fn read(tables: &Tables<'_>) -> Result<Self, Error> {
        let mut reader = Reader::default();
        for (key, pair) in &tables.links {
            let count = reader.ends.len();
            let link = reader.link(pair, key)?;
            if link < count {
                return Err(Error::invalid(key, format!("{:?} and {:?} are linked twice", pair[0], pair[1]))
                    .with_keys([&tables.links[link.index()].0])
                    .with_help("remove one, since a link leads both ways"));
            }
        }
        let mut doors = IndexVec::<LinkId, Option<(String, LinkDoor)>>::new();
        for (table, door) in &tables.doors {
            let key = format!("{table}.between");
            if door.kind == DoorKind::Secret {
                reader.check_hidden_name(&door.between, tables, &key)?;
            } else {
                reader.check_spelling(&door.between, tables.links.len(), &key)?;
            }
            let link = reader.link(&door.between, &key)?;
            doors.resize(reader.ends.len(), None);
            if let Some((other, _)) = doors[link].replace((table.clone(), (*door).clone())) {
                let [a, b] = &door.between;
                return Err(Error::invalid(key, format!("the link between {a:?} and {b:?} has two door tables"))
                    .with_keys([format!("{other}.between")])
                    .with_help("remove one"));
            }
        }
        doors.resize(reader.ends.len(), None);
        if reader.names.is_empty() {
            let Some((_, node)) = tables.nodes.first() else {
                return Err(Error::invalid("layout.links", "the graph has no rooms")
                    .with_help("list them in pairs, as in links = [[\"gate\", \"hall\"], [\"hall\", \"crypt\"]]"));
            };
            reader.room(&node.name, "layout.node")?;
        }

        let mut nodes = index_vec![None; reader.names.len()];
        for (table, node) in &tables.nodes {
            let key = format!("{table}.name");
            if let Some((other, _)) = nodes[reader.find(&node.name, &key)?].replace((table.clone(), (*node).clone())) {
                return Err(Error::invalid(key, format!("{:?} has two node tables", node.name))
                    .with_keys([format!("{other}.name")])
                    .with_help("merge them"));
            }
        }
        for (table, door) in &tables.doors {
            door.key_in.iter().try_for_each(|name| reader.find(name, &format!("{table}.key_in")).map(drop))?;
        }
        let graph = RoomGraph::new(reader.names.len(), reader.ends);
        let walk =
            graph.walk_where(START, |link| doors[link].as_ref().is_none_or(|(_, door)| door.kind != DoorKind::Secret));
        let link_keys = tables.links.iter().map(|(key, _)| key.clone()).collect();
        Ok(Self { names: reader.names.into_iter().map(String::from).collect(), graph, walk, nodes, doors, link_keys })
    }
}

impl<'a> Reader<'a> {
    fn known(&self, name: &str) -> Option<RoomId> {
        self.rooms.get(name).copied()
    }

    fn room(&mut self, name: &'a str, key: &str) -> Result<RoomId, Error> {
        if self.known(name).is_none() && self.names.len() >= limits::GRAPH_ROOMS {
            let message = format!("{name:?} is past the limit of {} rooms in a graph", limits::GRAPH_ROOMS);
            return Err(Error::invalid(key, message).with_help("split the graph into several floors"));
        }
        Ok(*self.rooms.entry(name).or_insert_with(|| self.names.push(name)))
    }

    fn link(&mut self, [a, b]: &'a [String; 2], key: &str) -> Result<LinkId, Error> {
        if a == b {
            return Err(Error::invalid(key, format!("{a:?} is linked to itself")).with_help("link two different rooms"));
        }
        let [a, b] = [self.room(a, key)?, self.room(b, key)?];
        Ok(*self.links.entry([a.min(b), a.max(b)]).or_insert_with(|| self.ends.push([a, b])))
    }

    fn find(&self, name: &str, key: &str) -> Result<RoomId, Error> {
        self.known(name).ok_or_else(|| unknown(name, nearest(name, &self.names.raw), key))
    }

    /// A secret door may bring a hidden room. But one that is nearly named like a linked room, numbers
    /// aside, is taken for a slip unless it has a node table.
    fn check_hidden_name(&self, between: &[String; 2], tables: &Tables<'_>, key: &str) -> Result<(), Error> {
        let is_new =
            |name: &&String| self.known(name).is_none() && tables.nodes.iter().all(|(_, node)| node.name != **name);
        for name in between.iter().filter(is_new) {
            let is_lookalike =
                |other: &&str| other.trim_end_matches(char::is_numeric) != name.trim_end_matches(char::is_numeric);
            let linked: Vec<&str> =
                tables.links.iter().flat_map(|(_, pair)| *pair).map(String::as_str).filter(is_lookalike).collect();
            if let Some(meant) = nearest(name, &linked) {
                return Err(Error::invalid(key, format!("no link has a room named {name:?}"))
                    .with_help(format!("did you mean {meant:?}? If it is a new hidden room, give it a node table")));
            }
        }
        Ok(())
    }

    /// A door may bring a new room. But one that nearly names one of the first `listed` links is taken for a slip.
    fn check_spelling(&self, [a, b]: &[String; 2], listed: usize, key: &str) -> Result<(), Error> {
        for (name, other) in [(a, b), (b, a)].into_iter().filter(|(name, _)| self.known(name).is_none()) {
            let Some(other) = self.known(other) else { continue };
            let links = self.ends.raw[..listed].iter().filter(|ends| ends.contains(&other));
            let neighbours: Vec<&str> = links.map(|&[a, b]| self.names[if a == other { b } else { a }]).collect();
            if let Some(meant) = nearest(name, &neighbours) {
                return Err(unknown(name, Some(meant), key));
            }
        }
        Ok(())
    }
}

fn unknown(name: &str, meant: Option<&str>, key: &str) -> Error {
    let help = meant.map_or("add it to layout.links, or name the first room if it is in a run".into(), |meant| {
        format!("did you mean {meant:?}? If not, add it to layout.links")
    });
    Error::invalid(key, format!("no link has a room named {name:?}")).with_help(help)
}
