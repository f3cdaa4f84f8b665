//! A level's mission as a graph: its rooms, the keys that they hold, and what stands on each link.

use std::collections::BTreeMap;

use delvegen::{Door, DoorKind, Dungeon, Passage, Point, Room, Warp, Way};

pub(crate) struct Mission<'a> {
    /// By room id.
    pub nodes: Vec<Node<'a>>,
    pub links: Vec<Link<'a>>,
}

pub(crate) struct Node<'a> {
    pub room: Room<'a>,
    /// Its number on an ink map.
    pub number: u32,
    /// The keys that lie in it, each as often as it does.
    pub holds: Vec<&'a str>,
}

pub(crate) struct Link<'a> {
    /// Room ids. Unless its way is both, it leads from the first to the second.
    pub ends: [usize; 2],
    pub way: Way,
    /// The hardest to pass of its doors.
    pub kind: DoorKind,
    /// The key of each of its locks.
    pub keys: Vec<&'a str>,
    pub crossing: Option<Crossing<'a>>,
    pub style: Option<&'a str>,
    /// Its id, if it is a warp.
    pub warp: Option<u32>,
    /// Its passage, if that forks. The links of one fork all lead from the same room.
    pub fork: Option<u32>,
}

/// Terrain that bars a passage.
#[derive(Clone, Copy)]
pub(crate) struct Crossing<'a> {
    pub terrain: &'a str,
    pub key: &'a str,
}

impl<'a> Mission<'a> {
    pub fn of(dungeon: &'a Dungeon) -> Self {
        let mut nodes: Vec<_> = dungeon.rooms().map(|room| Node { room, number: 0, holds: Vec::new() }).collect();
        for (number, room) in numbered(dungeon.rooms()) {
            nodes[room.id() as usize].number = number;
        }
        for entity in dungeon.entities() {
            if let (Some(key), Some(room)) = (entity.key(), dungeon.room_at(entity.position())) {
                nodes[room.id() as usize].holds.push(key);
            }
        }
        let passages = dungeon.passages().filter(|passage| !passage.is_inner()).flat_map(|passage| {
            // A fork is a link to each room from the one where a player enters it, so it closes no loop.
            let first = passage.rooms().min_by_key(|room| (room.depth().unwrap_or(u32::MAX), is_aside(passage, *room)));
            let others = passage.rooms().filter(move |&room| Some(room) != first);
            others.filter_map(move |other| Some(Link::of_passage(dungeon, passage, [first?, other])))
        });
        Self { nodes, links: passages.chain(dungeon.warps().map(Link::of_warp)).collect() }
    }

    /// Whether a link joins two rooms that follow each other on the main path.
    pub fn is_on_main_path(&self, link: &Link<'_>) -> bool {
        let [from, to] = link.ends.map(|end| self.nodes[end].room);
        let is_step = from.depth().zip(to.depth()).is_some_and(|(from, to)| from + 1 == to);
        is_step && link.kind != DoorKind::Secret && from.is_on_main_path() && to.is_on_main_path()
    }
}

impl<'a> Node<'a> {
    /// Each key that lies in it, and how many times.
    pub fn counted_keys(&self) -> BTreeMap<&'a str, u32> {
        let mut counts = BTreeMap::new();
        self.holds.iter().for_each(|&key| *counts.entry(key).or_default() += 1);
        counts
    }
}

/// Numbers run from 1 in order of id, hidden rooms last, so that a handout agrees with the game master's map.
pub(crate) fn numbered<'a>(rooms: impl Iterator<Item = Room<'a>>) -> impl Iterator<Item = (u32, Room<'a>)> {
    let mut rooms: Vec<_> = rooms.collect();
    rooms.sort_by_key(|room| room.is_hidden());
    (1..).zip(rooms)
}

impl<'a> Link<'a> {
    fn of_passage(dungeon: &'a Dungeon, passage: Passage<'a>, rooms: [Room<'a>; 2]) -> Self {
        let [from, to] = nearer_first(rooms);
        let rooms = if passage.leads(from, to) { [from, to] } else { [to, from] };
        let doors = passage.doors().filter(|door| rooms.iter().any(|&room| door.facing_from(room).is_some()));
        let has_way = |&way: &Way| doors.clone().any(|door| door.way() == way);
        let gates = doors.clone().filter(|door| door.key().is_some() || door.way() != Way::Both);
        Self {
            ends: rooms.map(|room| room.id() as usize),
            way: [Way::OneWay, Way::Shortcut].into_iter().find(has_way).unwrap_or_default(),
            kind: doors.clone().map(Door::kind).max_by_key(|&kind| kind as u8).unwrap_or_default(),
            keys: doors.clone().filter_map(Door::key).collect(),
            crossing: Crossing::of(dungeon, passage),
            style: gates.chain(doors).find_map(Door::style),
            warp: None,
            fork: (passage.rooms().len() > 2).then(|| passage.id()),
        }
    }

    fn of_warp(warp: Warp<'a>) -> Self {
        let rooms = if warp.way() == Way::Both { nearer_first(warp.rooms()) } else { warp.rooms() };
        Self {
            ends: rooms.map(|room| room.id() as usize),
            way: warp.way(),
            kind: if warp.key().is_some() { DoorKind::Locked } else { DoorKind::Open },
            keys: warp.key().into_iter().collect(),
            crossing: None,
            style: warp.style(),
            warp: Some(warp.id()),
            fork: None,
        }
    }
}

/// Whether a room of a fork is off the main path, which has to be drawn whole.
fn is_aside(passage: Passage<'_>, room: Room<'_>) -> bool {
    passage.rooms().len() > 2 && !room.is_on_main_path()
}

fn nearer_first(mut rooms: [Room<'_>; 2]) -> [Room<'_>; 2] {
    rooms.sort_by_key(|room| room.depth().unwrap_or(u32::MAX));
    rooms
}

impl<'a> Crossing<'a> {
    /// A passage names only the key, and several terrains may share one. The nearest to its doors is the one.
    pub fn of(dungeon: &'a Dungeon, passage: Passage<'a>) -> Option<Self> {
        let key = passage.crossed_with()?;
        let distance = |at: Point| passage.doors().map(|door| door.bounds().centre().distance(at)).min();
        let tiles = passage.tiles().into_iter().chain(passage.rooms().flat_map(Room::tiles));
        let terrains = tiles.filter_map(|at| Some((at, dungeon.terrain_at(at)?)));
        let crossable = terrains.filter(|(_, kind)| kind.crossed_with.as_deref() == Some(key));
        let nearest = crossable.min_by_key(|&(at, _)| distance(at));
        Some(Self { terrain: nearest.map_or("terrain", |(_, kind)| &kind.name), key })
    }
}
