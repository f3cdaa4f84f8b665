//! Plans a short play that wins, room by room.
//!
//! The zones tell which locks the exit needs. What is left to choose is the order of the errands: fetching a key for
//! one of those locks, and spending a key on one. Each round extends every play so far by the shortest way to each
//! errand that it can do next, and keeps the shortest few plays.

use std::collections::{BTreeMap, BTreeSet};

use index_vec::IndexVec;

use super::Links;
use crate::Dungeon;
use crate::dungeon::play::{Gate, GateId, Progress};
use crate::dungeon::{KeyRecord, Name};
use crate::ids::{LinkId, RoomId};
use crate::room_graph::RoomGraph;

/// The most plays that a round keeps.
const MOST_PLAYS: usize = 48;
/// About the most rooms that are searched to compare orders. A larger level gets fewer plays, down to one, which goes
/// to the nearest errand.
const ROOM_BUDGET: usize = 1 << 16;

/// One room of a walk.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    pub room: RoomId,
    /// None at the start.
    pub entry: Option<LinkId>,
    /// The ids of the entities that are taken here.
    pub takes: Vec<u32>,
}

/// A walk that wins, or none if the dungeon cannot be won.
pub(crate) fn plan_walk(dungeon: &Dungeon) -> Vec<Stop> {
    let (zones, links) = (dungeon.derived.zones(dungeon), dungeon.derived.links(dungeon));
    let ends = dungeon.derived.ways(dungeon).graph.ends.iter_enumerated();
    let every_gate = ends.flat_map(|(link, &[room, _])| links.gates(link, room));
    let needed = zones.places[RoomId::from_raw(dungeon.exit_room)].map(|place| zones.locks_before(place.zone));
    // Zones take no account of ways that cannot be walked back. Where those spoil the plan, any lock may be opened:
    // as no play makes a generated level unwinnable, that cannot fail.
    let walk = needed.and_then(|locks| Planner::new(dungeon, locks).run());
    walk.or_else(|| Planner::new(dungeon, every_gate).run()).unwrap_or_default()
}

#[derive(Clone)]
struct Play {
    room: RoomId,
    progress: Progress,
    length: usize,
    /// An index into [`Planner::legs`].
    last_leg: usize,
}

/// The rooms from one errand to the next. Plays that began alike share their legs.
struct Leg {
    before: Option<usize>,
    stops: Vec<Stop>,
}

struct Planner<'a> {
    dungeon: &'a Dungeon,
    graph: &'a RoomGraph,
    links: &'a Links,
    /// The locks that may be opened, by key.
    locks: BTreeMap<Name, BTreeSet<GateId>>,
    most_plays: usize,
    legs: Vec<Leg>,
    /// The link by which the current search reached each room.
    entries: IndexVec<RoomId, Option<LinkId>>,
}

impl<'a> Planner<'a> {
    fn new(dungeon: &'a Dungeon, gates: impl Iterator<Item = Gate>) -> Self {
        let (graph, links) = (&dungeon.derived.ways(dungeon).graph, dungeon.derived.links(dungeon));
        let mut locks: BTreeMap<Name, BTreeSet<GateId>> = BTreeMap::new();
        for (key, id) in gates.filter_map(|gate| Some((gate.key?, gate.id))) {
            locks.entry(key.name).or_default().insert(id);
        }
        let errands = 1 + locks.values().map(BTreeSet::len).sum::<usize>();
        let most_plays = (ROOM_BUDGET / graph.room_count() / errands).clamp(1, MOST_PLAYS);
        Self { dungeon, graph, links, locks, most_plays, legs: Vec::new(), entries: graph.per_room(None) }
    }

    /// Ends, since each round takes a key or opens a lock.
    fn run(mut self) -> Option<Vec<Stop>> {
        let (room, mut progress) = (RoomId::from_raw(self.dungeon.start_room), Progress::new(self.dungeon));
        let takes = self.take_keys(room, &mut progress);
        self.legs.push(Leg { before: None, stops: vec![Stop { room, entry: None, takes }] });
        let (mut plays, mut best) = (vec![Play { room, progress, length: 0, last_leg: 0 }], None::<Play>);
        while !plays.is_empty() {
            let mut longer: Vec<Play> = Vec::new();
            for play in plays {
                if best.as_ref().is_some_and(|best| best.length <= play.length) {
                    break;
                } else if play.room.raw() == self.dungeon.exit_room {
                    best = Some(play);
                } else {
                    longer.extend(self.errands(&play).iter().map(|way| self.extended(&play, way)));
                }
            }
            plays = self.shortest(longer);
        }
        let legs = std::iter::successors(Some(best?.last_leg), |&leg| self.legs[leg].before);
        Some(Vec::from_iter(legs).into_iter().rev().flat_map(|leg| self.legs[leg].stops.clone()).collect())
    }

    /// The plays to keep, shortest first, and no two alike.
    fn shortest(&self, mut plays: Vec<Play>) -> Vec<Play> {
        plays.sort_by_key(|play| play.length);
        let mut kept: Vec<Play> = Vec::new();
        for play in plays {
            let is_alike = |other: &Play| other.room == play.room && other.progress.has_same_keys(&play.progress);
            let is_won = play.room.raw() == self.dungeon.exit_room;
            if (is_won || kept.len() < self.most_plays) && !kept.iter().any(is_alike) {
                kept.push(play);
            }
        }
        kept
    }

    fn is_wanted(&self, key: KeyRecord, progress: &Progress) -> bool {
        let shut = self.locks.get(&key.name).into_iter().flatten().filter(|&&lock| !progress.has_opened(lock));
        let most = if key.kind == crate::KeyKind::Spent { usize::MAX } else { 1 };
        shut.take(most).nth(progress.count(key.name) as usize).is_some()
    }

    fn take_keys(&self, room: RoomId, progress: &mut Progress) -> Vec<u32> {
        let mut taken = Vec::new();
        for (entity, key) in self.links.pickups(self.dungeon, room) {
            if !progress.has_taken(entity.id()) && self.is_wanted(key, progress) {
                progress.take(entity, key);
                taken.push(entity.id());
            }
        }
        taken
    }

    /// The links to each errand that a play can do next, or to the exit, nearest first.
    fn errands(&mut self, &Play { room: origin, ref progress, .. }: &Play) -> Vec<Vec<LinkId>> {
        let (mut reached, mut ways) = (vec![origin], Vec::new());
        let mut open = std::collections::VecDeque::from([origin]);
        while let Some(from) = open.pop_front().filter(|_| ways.len() < self.most_plays) {
            for &link in self.graph.links(from) {
                let room = self.graph.across(link, from);
                if room == origin || self.entries[room].is_some() || !self.may_pass(link, from, progress) {
                    continue;
                }
                self.entries[room] = Some(link);
                reached.push(room);
                let mut pickups = self.links.pickups(self.dungeon, room);
                let is_errand = room.raw() == self.dungeon.exit_room
                    || self.links.gates(link, from).any(|gate| progress.would_spend(&gate))
                    || pickups.any(|(entity, key)| !progress.has_taken(entity.id()) && self.is_wanted(key, progress));
                if is_errand { ways.push(self.way_to(room)) } else { open.push_back(room) }
            }
        }
        reached.into_iter().for_each(|room| self.entries[room] = None);
        ways
    }

    fn may_pass(&self, link: LinkId, from: RoomId, progress: &Progress) -> bool {
        let is_planned = |gate: Gate| {
            gate.spent_key().is_none_or(|key| self.locks.get(&key).is_some_and(|locks| locks.contains(&gate.id)))
        };
        !self.links.is_secret(link)
            && self.links.barrier(link, from, progress).is_none()
            && self.links.gates(link, from).all(is_planned)
    }

    fn way_to(&self, mut room: RoomId) -> Vec<LinkId> {
        let mut way = Vec::new();
        while let Some(link) = self.entries[room] {
            way.push(link);
            room = self.graph.across(link, room);
        }
        way.reverse();
        way
    }

    fn extended(&mut self, play: &Play, way: &[LinkId]) -> Play {
        let (mut room, mut progress, mut stops) = (play.room, play.progress.clone(), Vec::new());
        for &link in way {
            self.links.pass(link, room, &mut progress);
            room = self.graph.across(link, room);
            let is_won = room.raw() == self.dungeon.exit_room;
            let takes = if is_won { Vec::new() } else { self.take_keys(room, &mut progress) };
            stops.push(Stop { room, entry: Some(link), takes });
        }
        self.legs.push(Leg { before: Some(play.last_leg), stops });
        Play { room, progress, length: play.length + way.len(), last_leg: self.legs.len() - 1 }
    }
}
