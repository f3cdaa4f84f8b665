//! What stands on each link of the graph of rooms, and which keys lie in each room.

use std::collections::BTreeMap;

use index_vec::IndexVec;
use smallvec::SmallVec;

use crate::dungeon::KeyRecord;
use crate::dungeon::play::{Gate, Progress};
use crate::ids::{LinkId, RoomId};
use crate::{Direction, Door, Dungeon, Entity, Passage, Room, Warp, Way};

#[derive(Clone, Debug)]
pub(crate) struct Links {
    links: IndexVec<LinkId, Link>,
    pickups: BTreeMap<RoomId, Vec<(u32, KeyRecord)>>,
}

#[derive(Clone, Debug)]
struct Link {
    first_room: RoomId,
    is_secret: bool,
    /// Those that may bar it, as they are met from its first room.
    gates: Vec<Gate>,
}

impl Links {
    pub fn of(dungeon: &Dungeon) -> Self {
        let ways = dungeon.derived.ways(dungeon);
        let link = |(link, &[first_room, other]): (LinkId, &[RoomId; 2])| {
            let passage = ways.passages.get(link).map(|&id| Passage::new(dungeon, id));
            let mut gates = match passage {
                Some(passage) => passage_gates(dungeon, passage, [first_room, other]),
                None => SmallVec::from_elem(Gate::warp(dungeon, Self::warp(dungeon, link), 0), 1),
            };
            gates.retain(|gate| gate.key.is_some() || gate.way != Way::Both);
            Link { first_room, is_secret: passage.is_some_and(Passage::is_secret), gates: gates.to_vec() }
        };
        let mut pickups: BTreeMap<RoomId, Vec<_>> = BTreeMap::new();
        for (entity, key) in dungeon.entities().filter_map(|entity| Some((entity, dungeon.key(entity.key()?)?))) {
            // Nobody has to find a hidden room.
            if let Some(room) = dungeon.room_at(entity.position()).filter(|room| !room.is_hidden()) {
                pickups.entry(RoomId::from_raw(room.id())).or_default().push((entity.id(), *key.record()));
            }
        }
        Self { links: ways.graph.ends.iter_enumerated().map(link).collect(), pickups }
    }

    /// The warp of a link that has no passage.
    pub fn warp(dungeon: &Dungeon, link: LinkId) -> Warp<'_> {
        Warp::new(dungeon, link.raw() - dungeon.derived.ways(dungeon).passages.len() as u32)
    }

    pub fn is_secret(&self, link: LinkId) -> bool {
        self.links[link].is_secret
    }

    /// The gates of a link, in the order that they are met from one of its rooms.
    pub fn gates(&self, link: LinkId, from: RoomId) -> impl Iterator<Item = Gate> + Clone {
        let Link { first_room, gates, .. } = &self.links[link];
        let is_reversed = *first_room != from;
        (0..gates.len())
            .map(move |index| if is_reversed { gates[gates.len() - 1 - index].reversed() } else { gates[index] })
    }

    /// The first gate of a link that would stop a player who sets out from one of its rooms.
    pub fn barrier(&self, link: LinkId, from: RoomId, progress: &Progress) -> Option<Gate> {
        let gates = self.gates(link, from);
        gates.clone().enumerate().find_map(|(index, gate)| {
            let same_key = gates.clone().take(index + 1).filter(|other| other.spent_key() == gate.spent_key());
            let needed = same_key.filter(|other| progress.would_spend(other)).count() as u32;
            let runs_out = gate.spent_key().is_some_and(|key| progress.count(key) < needed);
            (runs_out || progress.bars(&gate).is_some()).then_some(gate)
        })
    }

    pub fn pass(&self, link: LinkId, from: RoomId, progress: &mut Progress) {
        for gate in self.gates(link, from) {
            progress.pass(&gate);
        }
    }

    /// The entities of a room that give keys.
    pub fn pickups<'a>(&self, dungeon: &'a Dungeon, room: RoomId) -> impl Iterator<Item = (Entity<'a>, KeyRecord)> {
        self.pickups.get(&room).into_iter().flatten().map(|&(id, key)| (Entity::new(dungeon, id), key))
    }
}

fn passage_gates(dungeon: &Dungeon, passage: Passage<'_>, rooms: [RoomId; 2]) -> SmallVec<[Gate; 3]> {
    let [from, to] = rooms.map(|room| Room::new(dungeon, room.raw()));
    let gate = |door: Door<'_>, heading: Option<Direction>| Some(Gate::door(dungeon, door, heading?.step()));
    let doors_out = passage.doors().filter_map(|door| gate(door, door.facing_from(from)));
    let others = passage.doors().filter(|door| door.facing_from(from).is_none());
    let doors_in = others.filter_map(|door| gate(door, door.facing_from(to).map(Direction::opposite)));
    doors_out.chain([Gate::crossing(dungeon, passage)]).chain(doors_in).collect()
}
