//! Sorts rooms into the zones between locks, in an order in which a player can open them.
//!
//! A zone is filled before any lock is opened, so a lock that can be walked around is never needed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use index_vec::IndexVec;

use super::Links;
use crate::dungeon::Name;
use crate::dungeon::play::{Gate, Progress};
use crate::ids::{LinkId, RoomId};
use crate::room_graph::RoomGraph;
use crate::{Dungeon, Found, KeyKind};

#[derive(Clone, Debug)]
pub(crate) struct Zones {
    pub list: Vec<Zone>,
    /// None only where no link at all leads to a room.
    pub places: IndexVec<RoomId, Option<Place>>,
    /// The zone of each copy of a key, in the order that they are found. Those that are carried are in the first.
    copies: BTreeMap<Name, Vec<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    /// Nearest its entrance first.
    pub rooms: Vec<RoomId>,
    /// The zone that leads to it, and the locks between. The start's has none.
    pub parent: Option<usize>,
    pub locks: Vec<Gate>,
    /// The zone that a player comes from: its parent, or that of its key if that is later.
    pub follows: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub zone: usize,
    /// The links from the zone's first room.
    pub depth: u32,
}

/// A link out of a zone, and its room there.
type Exit = (LinkId, RoomId);

struct Explorer<'a> {
    dungeon: &'a Dungeon,
    graph: &'a RoomGraph,
    links: &'a Links,
    zones: Zones,
    progress: Progress,
    /// Locks to try, and those that wait for a key.
    untried: VecDeque<Exit>,
    waiting: BTreeMap<Name, Vec<Exit>>,
    /// Every link that was left aside. Those to rooms that no play reaches, as with a key from elsewhere, come last.
    aside: VecDeque<Exit>,
}

impl Zones {
    pub fn of(dungeon: &Dungeon) -> Self {
        let (graph, links) = (&dungeon.derived.ways(dungeon).graph, dungeon.derived.links(dungeon));
        let carried = dungeon.keys.iter().filter(|key| key.found == Found::Carried);
        // More copies than links could never be used.
        let copies =
            carried.map(|key| (key.name, vec![0; (key.count.unwrap_or(1) as usize).min(2 * graph.ends.len())]));
        let mut explorer = Explorer {
            dungeon,
            graph,
            links,
            zones: Self { list: Vec::new(), places: graph.per_room(None), copies: copies.collect() },
            progress: Progress::new(dungeon),
            untried: VecDeque::new(),
            waiting: BTreeMap::new(),
            aside: VecDeque::new(),
        };
        explorer.fill(RoomId::from_raw(dungeon.start_room), None, Vec::new());
        while let Some((link, from)) = explorer.next_exit() {
            links.pass(link, from, &mut explorer.progress);
            let locks = links.gates(link, from).filter(|gate| gate.key.is_some()).collect();
            explorer.fill(graph.across(link, from), explorer.zones.places[from].map(|place| place.zone), locks);
        }
        explorer.zones
    }

    /// The locks that it takes to get into a zone, in an order in which they can be opened.
    ///
    /// The copies of a spent key that are found first serve them, so none is fetched from behind a lock that can be spared.
    pub fn locks_before(&self, zone: usize) -> impl Iterator<Item = Gate> {
        let (mut needed, mut open) = (BTreeSet::new(), vec![zone]);
        let mut spent: BTreeMap<Name, usize> = BTreeMap::new();
        while let Some(next) = open.pop() {
            if !needed.insert(next) {
                continue;
            }
            open.extend(self.list[next].parent);
            for key in self.list[next].locks.iter().filter_map(|gate| gate.key) {
                let copy = spent.entry(key.name).or_default();
                open.extend(self.copies.get(&key.name).and_then(|zones| zones.get(*copy)).filter(|&&at| at < zone));
                *copy += usize::from(key.kind == KeyKind::Spent);
            }
        }
        needed.into_iter().flat_map(|zone| self.list[zone].locks.iter().copied())
    }
}

impl Explorer<'_> {
    fn leads_somewhere_new(&self, (link, from): Exit) -> bool {
        self.zones.places[self.graph.across(link, from)].is_none()
    }

    fn next_exit(&mut self) -> Option<Exit> {
        while let Some(exit) = self.untried.pop_front() {
            if self.leads_somewhere_new(exit) {
                let Some(gate) = self.links.barrier(exit.0, exit.1, &self.progress) else { return Some(exit) };
                if let Some(key) = gate.key {
                    self.waiting.entry(key.name).or_default().push(exit);
                }
            }
        }
        loop {
            let exit = self.aside.pop_front()?;
            if self.leads_somewhere_new(exit) {
                return Some(exit);
            }
        }
    }

    /// Makes a zone of every room that `first` reaches through no lock.
    fn fill(&mut self, first: RoomId, parent: Option<usize>, locks: Vec<Gate>) {
        let key_zones = locks.iter().filter_map(|gate| self.zones.copies.get(&gate.key?.name)?.last().copied());
        let (zone, follows) = (self.zones.list.len(), key_zones.chain(parent).max());
        self.zones.places[first] = Some(Place { zone, depth: 0 });
        let (mut rooms, mut next) = (vec![first], 0);
        while let Some(&room) = rooms.get(next) {
            next += 1;
            self.take_keys(room, zone);
            let beyond = self.zones.places[room].map(|place| Place { zone, depth: place.depth + 1 });
            for &link in self.graph.links(room) {
                if self.leads_somewhere_new((link, room)) && self.walks_through((link, room)) {
                    self.zones.places[self.graph.across(link, room)] = beyond;
                    rooms.push(self.graph.across(link, room));
                }
            }
        }
        self.zones.list.push(Zone { rooms, parent, locks, follows });
    }

    fn take_keys(&mut self, room: RoomId, zone: usize) {
        for (entity, key) in self.links.pickups(self.dungeon, room) {
            self.progress.take(entity, key);
            self.zones.copies.entry(key.name).or_default().push(zone);
            self.untried.extend(self.waiting.remove(&key.name).unwrap_or_default());
        }
    }

    /// Whether a link leads on inside its zone. One that does not is noted for later.
    fn walks_through(&mut self, (link, from): Exit) -> bool {
        let is_hidden = |room: RoomId| self.dungeon.rooms[room.index()].hidden;
        // A secret way may lead past a lock, so it is followed only into a hidden room.
        let is_secret = (self.links.is_secret(link) || is_hidden(from)) && !is_hidden(self.graph.across(link, from));
        let is_locked = self.links.gates(link, from).any(|gate| gate.key.is_some());
        if !is_secret && !is_locked && self.links.barrier(link, from, &self.progress).is_none() {
            return true;
        }
        self.untried.extend((is_locked && !is_secret).then_some((link, from)));
        self.aside.push_back((link, from));
        false
    }
}
