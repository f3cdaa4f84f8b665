//! How a play goes wrong, in the mission's own rooms and links.

use index_vec::IndexVec;

use super::{Move, Search};
use crate::KeyKind;
use crate::ids::{LinkId, RoomId};
use crate::mission::Pickup;
use crate::room_graph::RoomGraph;

#[derive(Debug)]
pub(crate) struct Loss {
    pub outcome: Outcome,
    /// The fewest choices that lead to it.
    pub story: Vec<Event>,
    /// The exit, or the room that is out of reach.
    pub goal: RoomId,
    /// Each lock that is met after that and can never be opened, with the room before it. The one that bars the goal is
    /// first, or else the one that bars the key to that.
    pub shut: Vec<(LinkId, RoomId)>,
    /// Whether the goal lies behind any of those.
    pub is_locked_out: bool,
    /// The rooms that can still be reached.
    pub reached: IndexVec<RoomId, bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// No play reaches the exit.
    Unwinnable,
    /// After the story, no play does.
    Stuck,
    /// Every play can be won, but none reaches the goal.
    Unreached,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Take(Pickup),
    Leave(Pickup),
    /// A link, and the room that it is taken from.
    Pass(LinkId, RoomId),
}

impl Search<'_> {
    /// What becomes of a player in the state `lost`, who wants to get to `goal`.
    pub(super) fn loss(&self, outcome: Outcome, lost: usize, goal: RoomId, graph: &RoomGraph) -> Loss {
        let (puzzle, mission) = (self.puzzle, self.puzzle.mission);
        let areas = if outcome == Outcome::Unreached { self.is_reached.clone() } else { self.reach(lost) };
        let reached: IndexVec<RoomId, bool> = puzzle.areas.iter().map(|&area| areas[area]).collect();
        let to_goal = mission.walk_back(graph, goal, |link| !mission.is_secret(link));
        let mut shut = Vec::new();
        for (link, _) in mission.ruled_links().filter(|(_, rule)| rule.key().is_some()) {
            let is_near =
                |&room: &RoomId| reached[room] && !reached[graph.across(link, room)] && mission.leads_from(link, room);
            shut.extend(mission.links[link].into_iter().filter(is_near).map(|near| (link, near)));
        }
        shut.sort_by_key(|&(link, near)| to_goal.depth(graph.across(link, near)));
        let is_locked_out = shut.first().is_some_and(|&(link, near)| to_goal.reaches(graph.across(link, near)));
        // A lock whose key lies behind another is not the cause. Each step moves that other to the front.
        for tried in 1..shut.len() {
            let lock = mission.rule(shut[0].0).key().filter(|&key| mission.keys[key].kind != KeyKind::Spent);
            let lying = mission.pickups.iter().find(|pickup| Some(pickup.key) == lock && !reached[pickup.room]);
            let Some(to_key) =
                lying.map(|pickup| mission.walk_back(graph, pickup.room, |link| !mission.is_secret(link)))
            else {
                break;
            };
            let before_key =
                (0..shut.len()).map(|index| (to_key.depth(graph.across(shut[index].0, shut[index].1)), index));
            match before_key.min().filter(|&(depth, index)| index >= tried && depth < u32::MAX) {
                Some((_, index)) => shut[..=index].rotate_right(1),
                None => break,
            }
        }
        let is_missed = |pickup: Pickup| {
            !reached[pickup.room] && shut.iter().any(|&(link, _)| mission.rule(link).key() == Some(pickup.key))
        };
        Loss { outcome, story: self.story(lost, is_missed), goal, shut, is_locked_out, reached }
    }

    /// The areas that a player can count on reaching from a state, one way or another.
    fn reach(&self, state: usize) -> IndexVec<RoomId, bool> {
        let (mut reached, mut is_seen) = (self.puzzle.graph.per_room(false), vec![false; self.states.len()]);
        let mut open = vec![state];
        while let Some(state) = open.pop() {
            if !std::mem::replace(&mut is_seen[state], true) {
                self.puzzle.view(&self.states[state]).ahead.order.iter().for_each(|&area| reached[area] = true);
                open.extend(self.next[state].iter().filter(|(_, is_sure)| *is_sure).map(|&(next, _)| next as usize));
            }
        }
        reached
    }

    /// The moves that lead to a state. A spent key is told of when it is spent, and one that `is_missed` when it is left.
    fn story(&self, state: usize, is_missed: impl Fn(Pickup) -> bool) -> Vec<Event> {
        let (puzzle, mission) = (self.puzzle, self.puzzle.mission);
        let moves: Vec<_> = std::iter::successors(self.origins[state], |&(before, _)| self.origins[before]).collect();
        let (mut story, mut is_told) = (Vec::new(), vec![false; puzzle.pickups.len()]);
        for (before, choice) in moves.into_iter().rev() {
            let before = &self.states[before];
            let mut tell = |wanted: &dyn Fn(usize) -> bool| {
                let index = (0..is_told.len()).find(|&index| !is_told[index] && wanted(index))?;
                is_told[index] = true;
                Some(mission.pickups[index])
            };
            let (gate, end) = match choice {
                Move::Take(index) => {
                    let pickup = mission.pickups[index];
                    story.extend((mission.keys[pickup.key].kind != KeyKind::Spent).then_some(Event::Take(pickup)));
                    continue;
                }
                Move::Open(gate, end) => {
                    let key = puzzle.gates[gate].key.filter(|_| puzzle.gates[gate].spends);
                    story.extend(
                        tell(&|index| before.has(index) && Some(puzzle.pickups[index].1) == key).map(Event::Take),
                    );
                    (gate, end)
                }
                Move::Drop(gate) => {
                    let view = puzzle.view(before);
                    let is_left = |index: usize| {
                        !before.has(index) && view.roams(puzzle.pickups[index].0) && is_missed(mission.pickups[index])
                    };
                    story.extend(tell(&is_left).map(Event::Leave));
                    (gate, 0)
                }
            };
            let link = puzzle.gates[gate].link;
            // A one-way lock is opened and then passed, which is one step of a story.
            if !matches!(story.last(), Some(Event::Pass(last, _)) if *last == link) {
                story.push(Event::Pass(link, mission.links[link][end ^ mission.rule(link).from]));
            }
        }
        story
    }
}
