//! A mission cut down to what decides whether it can be won: areas, the gates between them, and the keys in them.

use index_vec::IndexVec;

use crate::ids::{KeyId, LinkId, RoomId};
use crate::mission::{LinkRule, Mission};
use crate::room_graph::RoomGraph;
use crate::sets::Sets;
use crate::{Found, KeyKind, Way};

/// Rooms that a player can walk between freely, and back. Areas are the rooms of the puzzle's own graph.
pub(super) type AreaId = RoomId;
/// Gates are its links.
pub(super) type GateId = LinkId;

pub(super) struct Puzzle<'a> {
    pub mission: &'a Mission,
    pub areas: IndexVec<RoomId, AreaId>,
    /// A gate that has a direction leads from its first area.
    pub graph: RoomGraph,
    pub gates: IndexVec<GateId, Barrier>,
    /// The area and the key of each of the mission's pickups.
    pub pickups: Vec<(AreaId, KeyId)>,
    /// Whether some one-way link may have no way back.
    pub has_drops: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Barrier {
    pub link: LinkId,
    pub way: Way,
    /// The key that must be found or carried.
    pub key: Option<KeyId>,
    pub spends: bool,
    pub is_secret: bool,
    /// Whether a player may get through but cannot count on it: it is secret, or its key is found elsewhere.
    pub is_optional: bool,
}

impl Barrier {
    fn new(link: LinkId, rule: &LinkRule, mission: &Mission) -> Self {
        let record = rule.key().map(|key| mission.keys[key]);
        let is_short = record.is_some_and(|key| key.found == Found::Here || key.count.is_some());
        let (key, is_secret) = (rule.key().filter(|_| is_short), rule.is_secret());
        let spends = is_short && record.is_some_and(|key| key.kind == KeyKind::Spent);
        let is_optional = is_secret || record.is_some_and(|key| key.found == Found::Elsewhere);
        Self { link, way: rule.way, key, spends, is_secret, is_optional }
    }

    /// Whether opening it is a move of its own, after which it stays open.
    pub fn latches(self) -> bool {
        self.spends || self.is_optional || self.way == Way::Shortcut
    }

    fn needs_nothing(self) -> bool {
        self.key.is_none() && !self.is_optional
    }
}

impl<'a> Puzzle<'a> {
    pub fn new(mission: &'a Mission, graph: &RoomGraph) -> Self {
        let barrier = |link: LinkId| Barrier::new(link, &mission.rule(link), mission);
        let barriers: IndexVec<LinkId, Barrier> = mission.links.indices().map(barrier).collect();
        let directed = |link: LinkId| {
            let ([a, b], from) = (mission.links[link], mission.rule(link).from);
            if from == 0 { [a, b] } else { [b, a] }
        };
        let mut sets = Sets::new(mission.room_count());
        for barrier in barriers.iter().filter(|barrier| barrier.needs_nothing() && barrier.way == Way::Both) {
            sets.merge_if(mission.links[barrier.link], || true);
        }
        // A one-way link or a shortcut with a free way back decides nothing.
        for barrier in barriers.iter().filter(|barrier| barrier.needs_nothing() && barrier.way != Way::Both) {
            let [from, to] = directed(barrier.link);
            let is_free = |link: LinkId, room| barriers[link].needs_nothing() && mission.leads_from(link, room);
            sets.merge_if([from, to], || graph.walk_directed(to, is_free).reaches(from));
        }
        join_side_areas(mission, &barriers, &mut sets);

        let (mut ids, mut count) = (graph.per_room(None), 0);
        let mut number = |room: RoomId| {
            *ids[sets.find(room)].get_or_insert_with(|| {
                count += 1;
                AreaId::new(count - 1)
            })
        };
        let areas: IndexVec<RoomId, AreaId> = mission.rooms().map(&mut number).collect();
        let ends = |barrier: &Barrier| directed(barrier.link).map(|room| areas[room]);
        // A lock within one area still tempts a player to waste a key.
        let gates: IndexVec<GateId, Barrier> =
            barriers.into_iter().filter(|gate| gate.spends || ends(gate)[0] != ends(gate)[1]).collect();
        let mut puzzle = Self {
            mission,
            graph: RoomGraph::new(count, gates.iter().map(ends).collect()),
            pickups: mission.pickups.iter().map(|pickup| (areas[pickup.room], pickup.key)).collect(),
            has_drops: false,
            gates,
            areas,
        };
        puzzle.has_drops = puzzle.gates.indices().any(|gate| puzzle.is_drop(gate));
        puzzle
    }

    /// Whether a gate is one-way, and the way back to it needs any gate but those that had to be opened to get there.
    fn is_drop(&self, gate: GateId) -> bool {
        if self.gates[gate].way != Way::OneWay {
            return false;
        }
        let (start, [from, to]) = (self.areas[self.mission.start], self.graph.ends[gate]);
        let leads = |gate: GateId, area: AreaId| self.gates[gate].way == Way::Both || self.graph.ends[gate][0] == area;
        let walk = self.graph.walk_directed(start, leads);
        let mut passed: Vec<GateId> = walk.path_to(from).into_iter().skip(1).map(|area| walk.entry(area)).collect();
        passed.retain(|&needed| {
            self.gates[needed].way != Way::OneWay
                && !self.graph.walk_directed(start, |other, area| other != needed && leads(other, area)).reaches(from)
        });
        !self.graph.walk_where(to, |other| passed.contains(&other)).reaches(from)
    }

    /// Whether nothing that a player does can be regretted.
    pub fn is_monotone(&self) -> bool {
        !self.has_drops && self.gates.iter().all(|gate| !gate.spends)
    }
}

/// Joins each empty area that only one optional gate leads to with the area before it. Whether a player looks in
/// changes nothing, and each such gate would double the states.
fn join_side_areas(mission: &Mission, barriers: &IndexVec<LinkId, Barrier>, sets: &mut Sets) {
    let mut reasons: IndexVec<RoomId, u32> = mission.rooms().map(|_| 0).collect();
    let gated = barriers.iter().filter(|barrier| !barrier.needs_nothing() || barrier.way != Way::Both);
    let contents = mission.pickups.iter().map(|pickup| pickup.room).chain([mission.start]).chain(mission.exit);
    gated
        .flat_map(|barrier| mission.links[barrier.link])
        .chain(contents)
        .for_each(|room| reasons[sets.find(room)] += 1);
    let is_side = |barrier: &&Barrier| barrier.is_optional && barrier.way == Way::Both;
    let mut joins: Vec<[RoomId; 2]> =
        barriers.iter().filter(is_side).map(|barrier| mission.links[barrier.link]).collect();
    joins.retain(|rooms| rooms.iter().any(|&room| reasons[sets.find(room)] == 1));
    for rooms in joins {
        sets.merge_if(rooms, || true);
    }
}
