//! Gives each door of a room a mark of its prefab, whose type suits the link and the mark at its other end.

use index_vec::{IndexVec, index_vec};
use smallvec::{SmallVec, smallvec};

use super::{Lie, Setting};
use crate::Point;
use crate::ids::{LinkId, RoomId};
use crate::mission::{Gate, LinkRule, Mission};
use crate::plan::DoorSide;
use crate::room_graph::{RoomGraph, Walk};
use crate::rooms::{DoorKinds, Mark};
use crate::rules::Rules;

/// Doors that are this many tiles apart are not in each other's way.
pub(crate) const APART: i32 = 2;

/// What is planned for one link's doors, where marks are typed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlannedDoors {
    /// With the gates that it is going to get.
    pub rule: LinkRule,
    /// A mark of the type that each end is to have.
    pub marks: [Option<Mark>; 2],
}

/// The links that a level has or is likely to get.
pub(crate) struct Doors {
    graph: RoomGraph,
    is_likely: IndexVec<LinkId, bool>,
    rules: IndexVec<LinkId, LinkRule>,
    start: RoomId,
}

impl Doors {
    /// Those of a mission that has all its links.
    pub fn of(mission: &Mission, rules: &Rules) -> Self {
        Self::new(mission.graph(), index_vec![true; mission.links.len()], mission, rules)
    }

    /// A link with no rule yet gets the gate that it is going to have for leading into a hidden room or a locked one.
    pub fn new(graph: RoomGraph, is_likely: IndexVec<LinkId, bool>, mission: &Mission, rules: &Rules) -> Self {
        let walk = mission.walk_where(&graph, mission.start, |link| is_likely[link] && !mission.is_secret(link));
        let expected = |(link, &[a, b]): (LinkId, &[RoomId; 2])| {
            let leads_into = |room: RoomId| mission.is_end(room) || room != mission.start && walk.entry(room) == link;
            let gates = [b, a].map(|room| match mission.lock_of(room, rules) {
                _ if mission.is_hidden(room) => Gate::Secret,
                Some(_) if leads_into(room) => LinkRule::locked().gates[0],
                _ => Gate::Free,
            });
            let rule = mission.rule(link);
            if rule == LinkRule::default() { LinkRule { gates, ..rule } } else { rule }
        };
        Self { rules: graph.ends.iter_enumerated().map(expected).collect(), graph, is_likely, start: mission.start }
    }

    /// A link's rule, with the gate that it is going to get.
    pub fn rule(&self, link: LinkId) -> LinkRule {
        self.rules[link]
    }

    /// The ways by which depth is counted.
    pub(super) fn walk(&self) -> Walk {
        self.graph.walk_directed(self.start, |link, room| {
            let rule = &self.rules[link];
            self.is_likely[link] && !rule.is_secret() && rule.leads_from(self.graph.end(link, room))
        })
    }

    /// The links of a room that need a door.
    pub(super) fn at(&self, room: RoomId) -> impl Iterator<Item = (LinkId, LinkRule)> {
        let links = self.graph.links(room).iter().filter(|&&link| self.is_likely[link]);
        links.map(|&link| (link, self.rules[link])).filter(|(_, rule)| !rule.is_warp)
    }
}

/// One end of a link: its mark, and its door's tile if that is known.
#[derive(Clone, Copy)]
struct End {
    mark: Mark,
    at: Option<Point>,
}

/// A mark for each door of one room.
#[derive(Default)]
pub(super) struct Matching {
    ends: SmallVec<[(LinkId, End); 4]>,
    /// The locks and secret doors that have no mark that was drawn for them.
    pub plain_gates: u32,
}

/// The marks that a door could have, the best first, each with its index.
type Choices = SmallVec<[(usize, End); 4]>;

/// The marks that the rooms laid so far have given their links.
pub(super) struct Joins {
    pub doors: Doors,
    ends: IndexVec<LinkId, [Option<End>; 2]>,
}

impl Joins {
    pub fn new(doors: Doors) -> Self {
        Self { ends: doors.graph.per_link([None; 2]), doors }
    }

    pub fn neighbours(&self, room: RoomId) -> impl Iterator<Item = RoomId> {
        self.doors.at(room).map(move |(link, _)| self.doors.graph.across(link, room))
    }

    pub fn set(&mut self, room: RoomId, matching: &Matching) {
        for &(link, end) in &matching.ends {
            self.ends[link][self.doors.graph.end(link, room)] = Some(end);
        }
    }

    pub fn clear(&mut self, room: RoomId) {
        for &link in self.doors.graph.links(room) {
            self.ends[link][self.doors.graph.end(link, room)] = None;
        }
    }

    pub fn into_planned(self) -> IndexVec<LinkId, PlannedDoors> {
        let marks = self.ends.into_iter().map(|ends| ends.map(|end| end.map(|end| end.mark)));
        self.doors.rules.into_iter().zip(marks).map(|(rule, marks)| PlannedDoors { rule, marks }).collect()
    }

    /// If the room `is_alone`, the marks of its neighbours do not count.
    pub fn matching(
        &self,
        room: RoomId,
        (id, origin): Lie,
        is_alone: bool,
        setting: &impl Setting,
        rules: &Rules,
    ) -> Option<Matching> {
        let (marks, width) = (&rules.stamp(id).marks, rules.width);
        let mut doors: SmallVec<[(LinkId, LinkRule, Choices); 4]> = SmallVec::new();
        for (link, rule) in self.doors.at(room) {
            let (ours, side) = (self.doors.graph.end(link, room), setting.door(room, link, id));
            let theirs = self.ends[link][1 - ours].filter(|_| !is_alone);
            let end_in = |mark: &Mark| {
                let at = match side {
                    Some(DoorSide::On(lane)) => {
                        let doorway = mark.doorway(origin, lane.at.into(), width);
                        let is_there = mark.facing == lane.facing && doorway.lane(width) == i32::from(lane.at);
                        is_there.then(|| setting.is_on_map().then_some(doorway.at))?
                    }
                    _ => None,
                };
                let distance = at.zip(theirs.and_then(|end| end.at)).map_or(APART, |(a, b)| a.distance(b));
                let mut pair = [theirs.as_ref().map(|end| &end.mark); 2];
                pair[ours] = Some(mark);
                rule.may_join(pair, distance).then_some(End { mark: *mark, at })
            };
            let mut choices: Choices =
                marks.iter().enumerate().filter_map(|(index, mark)| Some((index, end_in(mark)?))).collect();
            if choices.is_empty() {
                return None;
            }
            let faces_away = |mark: &Mark| side.is_some_and(|side| side.facing() != mark.facing);
            choices.sort_by_key(|(_, end)| (is_plain_gate(&rule, &end.mark), faces_away(&end.mark)));
            doors.push((link, rule, choices));
        }

        let choices: SmallVec<[&Choices; 4]> = doors.iter().map(|(_, _, choices)| choices).collect();
        let mut chosen: SmallVec<[(usize, End); 4]> = SmallVec::new();
        for door in 0..doors.len() {
            chosen.push((usize::MAX, choices[door][0].1));
            if !place(door, &choices, &mut chosen, &mut smallvec![]) {
                return None;
            }
        }
        let pairs = doors.iter().zip(&chosen);
        Some(Matching {
            plain_gates: pairs.clone().filter(|((_, rule, _), (_, end))| is_plain_gate(rule, &end.mark)).count() as u32,
            ends: pairs.map(|(&(link, ..), &(_, end))| (link, end)).collect(),
        })
    }
}

/// Whether a link has a lock or a secret door that this mark was not drawn for.
pub(crate) fn is_plain_gate(rule: &LinkRule, mark: &Mark) -> bool {
    let mut kinds = rule.gates.into_iter().filter_map(Gate::door);
    kinds.any(|kind| mark.kinds == DoorKinds::ANY || !mark.kinds.allows(kind))
}

/// Gives a door a free mark, or one whose door can move to another: the augmenting path of bipartite matching.
fn place(door: usize, choices: &[&Choices], chosen: &mut [(usize, End)], tried: &mut SmallVec<[usize; 8]>) -> bool {
    let holder = |chosen: &[(usize, End)], mark: usize| chosen.iter().position(|&(taken, _)| taken == mark);
    let free = choices[door].iter().find(|(mark, end)| end.mark.takes_many || holder(chosen, *mark).is_none());
    let found = free.or_else(|| {
        choices[door].iter().find(|&&(mark, _)| {
            !tried.contains(&mark) && {
                tried.push(mark);
                holder(chosen, mark).is_some_and(|other| place(other, choices, chosen, tried))
            }
        })
    });
    found.map(|&choice| chosen[door] = choice).is_some()
}
