//! One of a recipe's graphs, and the *instances* of it that levels have: each with some of its optional rooms, and a
//! length for each run of rooms.

use index_vec::IndexVec;

use super::floors::Floors;
use super::named::{NamedGraph, START};
use crate::dungeon::{Glossary, Name};
use crate::ids::{KeyId, LinkId, RoomId};
use crate::mission::{Gate, Mission, MissionRoom, Pickup};
use crate::recipe::{Span, limits};
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::Rules;
use crate::{Dice, Error, KeyKind, Recipe};

/// A graph with no more optional rooms than this is checked with every choice of them, and any other with as many choices.
const MOST_COMBINED: usize = 6;

pub(super) struct Design {
    pub named: NamedGraph,
    pub floors: Floors,
    /// With all the optional rooms, and one room for each run.
    whole: Mission,
    /// The rooms that some levels lack, with the chance of each.
    optional: Vec<(RoomId, f64)>,
    runs: Vec<Run>,
}

struct Run {
    first: RoomId,
    length: Span<u32>,
    /// For the rooms after the first.
    names: Vec<Name>,
}

/// Which rooms are left out, and how long each run is.
pub(super) struct Choice {
    left_out: Vec<RoomId>,
    lengths: Vec<u32>,
}

#[derive(Clone)]
pub(super) struct Instance {
    pub mission: Mission,
    pub graph: RoomGraph,
    /// The shortest ways from the start that use no secret door.
    pub walk: Walk,
    /// The design's room for each room, and its link for each link but those within runs, which come last.
    pub rooms: IndexVec<RoomId, RoomId>,
    pub links: IndexVec<LinkId, LinkId>,
}

impl Design {
    pub fn new(
        named: NamedGraph,
        floors: Floors,
        recipe: &Recipe,
        rules: &Rules,
        glossary: &mut Glossary,
    ) -> Result<Self, Error> {
        let whole = named.mission(recipe, rules, glossary)?;
        let (mut optional, mut runs, mut rooms) = (Vec::new(), Vec::new(), named.names.len());
        for (room, node) in named.graph.rooms().filter_map(|room| Some((room, named.node(room)?))) {
            optional.extend(node.chance.filter(|&chance| chance < 1.0).map(|chance| (room, chance)));
            let Some(length) = node.repeat.filter(|length| length.high > 1) else { continue };
            let key = named.node_key(room, "repeat");
            rooms += length.high as usize - 1;
            if rooms > limits::GRAPH_ROOMS {
                let message = format!("this run is past the limit of {} rooms in a graph", limits::GRAPH_ROOMS);
                return Err(Error::invalid(key, message).with_help("make the runs shorter"));
            }
            let names: Vec<String> = (2..=length.high).map(|number| format!("{} {number}", node.name)).collect();
            if let Some(name) = names.iter().find(|name| named.names.contains(name)) {
                return Err(Error::invalid(key, format!("a room of this run would be named {name:?}, as another is"))
                    .with_help("rename one of them"));
            }
            runs.push(Run { first: room, length, names: names.iter().map(|name| glossary.name(name)).collect() });
        }
        Ok(Self { named, floors, whole, optional, runs })
    }

    pub fn varies(&self) -> bool {
        !(self.optional.is_empty() && self.runs.is_empty())
    }

    pub fn roll(&self, dice: &mut Dice) -> Choice {
        let left_out =
            self.optional.iter().filter(|&&(_, chance)| !dice.chance(chance)).map(|&(room, _)| room).collect();
        Choice { left_out, lengths: self.runs.iter().map(|run| dice.within(run.length)).collect() }
    }

    /// The choices that are checked before any seed: the largest, other choices of optional rooms, and the smallest.
    pub fn samples(&self) -> impl Iterator<Item = Choice> {
        let choice = |is_out: &dyn Fn(usize) -> bool, end: fn(Span<u32>) -> u32| {
            let rooms =
                self.optional.iter().enumerate().filter(|&(index, &(_, chance))| is_out(index) || chance == 0.0);
            let lengths = self.runs.iter().map(|run| end(run.length)).collect();
            Choice { left_out: rooms.map(|(_, &(room, _))| room).collect(), lengths }
        };
        let mut samples = vec![choice(&|_| false, |length| length.high)];
        for sample in 1..(1 << self.optional.len().min(MOST_COMBINED)) - 1_usize {
            let is_out =
                |index: usize| if self.is_fully_sampled() { sample >> index & 1 == 1 } else { index == sample - 1 };
            samples.push(choice(&is_out, |length| length.low));
        }
        samples.extend(self.varies().then(|| choice(&|_| true, |length| length.low)));
        samples.into_iter()
    }

    /// Whether those are all the choices that differ in how they are played. A run is played like one room.
    pub fn is_fully_sampled(&self) -> bool {
        self.optional.len() <= MOST_COMBINED
    }

    /// Adds to an error which optional rooms it takes leaving out.
    pub fn blame(&self, choice: &Choice, error: Error) -> Error {
        if choice.left_out.is_empty() {
            return error;
        }
        let reason =
            format!("in a level without {}, {}", self.named.list(choice.left_out.iter().copied()), error.reason());
        let blamed = Error::new(error.kind(), reason).with_keys([self.named.node_key(choice.left_out[0], "chance")]);
        blamed.with_keys(error.keys()).with_help(error.help().unwrap_or("let every level have those rooms"))
    }

    pub fn instance(&self, choice: &Choice, rules: &Rules) -> Instance {
        let whole = &self.whole;
        let (mut mission, mut rooms) = (Mission::default(), IndexVec::new());
        let mut add_room = |mission: &mut Mission, source: RoomId, room: MissionRoom| {
            rooms.push(source);
            let id = mission.add_room();
            *mission.room_mut(id) = room;
            id
        };
        let is_kept = self.kept_rooms(&choice.left_out);
        let firsts: IndexVec<RoomId, Option<RoomId>> =
            whole.rooms().map(|room| is_kept[room].then(|| add_room(&mut mission, room, whole.room(room)))).collect();
        let (mut lasts, mut within_runs) = (firsts.clone(), Vec::new());
        for (run, &length) in self.runs.iter().zip(&choice.lengths) {
            let Some(last) = &mut lasts[run.first] else { continue };
            for &name in &run.names[..length as usize - 1] {
                let next = add_room(&mut mission, run.first, MissionRoom { name: Some(name), ..whole.room(run.first) });
                within_runs.push([std::mem::replace(last, next), next]);
            }
        }

        // The way from the start arrives at the first room of a run, and all other links leave the last.
        let is_left = |link: LinkId| self.named.graph.ends[link].iter().all(|&room| is_kept[room]);
        let walks = [true, false].map(|is_plain| {
            whole.walk_where(&self.named.graph, START, |link| is_left(link) && !(is_plain && whole.is_secret(link)))
        });
        let mut links = IndexVec::new();
        for (link, ends) in whole.links.iter_enumerated() {
            let is_way_in =
                |room: RoomId| room != START && walks[usize::from(whole.is_hidden(room))].entry(room) == link;
            if let [Some(a), Some(b)] = ends.map(|room| if is_way_in(room) { firsts[room] } else { lasts[room] }) {
                links.push(link);
                mission.links.push([a, b]);
            }
        }
        mission.links.extend(within_runs);
        mission.fix_start(START);
        self.copy_gates(&mut mission, &links, &firsts);
        let graph = mission.graph();
        let walk = mission.walk(&graph, START);
        mission.is_designed = mission.has_gates() || !mission.pickups.is_empty();
        if mission.is_designed {
            mission.face_locks(rules, &graph, &walk);
        }
        Instance { mission, graph, walk, rooms, links }
    }

    /// A room stays if a way still leads to it, which must not be secret unless the room is hidden.
    fn kept_rooms(&self, left_out: &[RoomId]) -> IndexVec<RoomId, bool> {
        let (whole, graph) = (&self.whole, &self.named.graph);
        let mut is_kept = graph.per_room(true);
        left_out.iter().for_each(|&room| is_kept[room] = false);
        for is_hidden in [false, true].into_iter().filter(|_| !left_out.is_empty()) {
            let is_left = |link: LinkId| graph.ends[link].iter().all(|&room| is_kept[room]);
            let walk = whole.walk_where(graph, START, |link| is_left(link) && (is_hidden || !whole.is_secret(link)));
            graph
                .rooms()
                .filter(|&room| whole.is_hidden(room) == is_hidden)
                .for_each(|room| is_kept[room] = walk.reaches(room));
        }
        is_kept
    }

    /// Gives an instance the rules of its `links`, and the keys that lie in its `rooms`.
    fn copy_gates(
        &self,
        mission: &mut Mission,
        links: &IndexVec<LinkId, LinkId>,
        rooms: &IndexVec<RoomId, Option<RoomId>>,
    ) {
        let whole = &self.whole;
        for pickup in &whole.pickups {
            if let Some(room) = rooms[pickup.room] {
                let key = mission.key_id(whole.keys[pickup.key]);
                mission.pickups.push(Pickup { key, room });
            }
        }
        // The keys so far are those that a room holds. Where that room is left out, the generator places the key.
        let held = mission.keys.len_idx();
        for (link, &source) in links.iter_enumerated() {
            let mut rule = whole.rule(source);
            for gate in &mut rule.gates {
                if let Gate::Locked(key) | Gate::Terrain(key, _) = gate {
                    *key = mission.key_id(whole.keys[*key]);
                    mission.unkeyed.extend((*key >= held || whole.unkeyed.contains(&source)).then_some(link));
                }
            }
            *mission.rule_mut(link) = rule;
        }
        // It also makes up for each spent key that is left out, as far as locks are left for them.
        for lost in
            whole.pickups.iter().filter(|pickup| rooms[pickup.room].is_none()).map(|pickup| whole.keys[pickup.key])
        {
            let is_for = |key: KeyId| mission.keys[key] == lost && lost.kind == KeyKind::Spent;
            let locks = mission
                .ruled_links()
                .filter(|(link, rule)| rule.key().is_some_and(is_for) && !mission.unkeyed.contains(link));
            let lying = mission.pickups.iter().filter(|pickup| is_for(pickup.key)).count();
            let lock = (locks.clone().count() > lying).then(|| locks.map(|(link, _)| link).next()).flatten();
            mission.unkeyed.extend(lock);
        }
        mission.links.indices().skip(links.len()).for_each(|link| mission.hide_ways_in(link));
    }
}
