//! Keeps forks from breaking what the mission has promised: the depth of the exit, and the length of loops.

use std::collections::BTreeSet;

use index_vec::IndexVec;

use super::Forks;
use crate::Brief;
use crate::ids::{LinkId, RoomId};
use crate::mission::is_nearly_as_deep;
use crate::recipe::Place;
use crate::room_graph::{RoomGraph, Walk};

/// Tells which rooms may become neighbours, at a cost that does not grow with the level.
///
/// Each room has a *height*: its depth less its distance from the exit. A step climbs 2 at most, and each step of the
/// main path climbs just that. So while no new neighbours differ by more, no way to the exit is shorter than the main
/// path. Side rooms may come nearer the start, which leaves the exit the deepest all the more.
pub(super) struct DepthRule {
    heights: IndexVec<RoomId, Option<i64>>,
    /// The rooms that may not become dead ends, as they lie deeper than the exit.
    is_too_deep: IndexVec<RoomId, bool>,
}

/// The main path, and by how many steps it may be cut short.
pub(super) struct Shortening {
    path: Vec<RoomId>,
    /// For each of its rooms, the steps that may be saved there and beyond it, or 0 if it must stay on the path.
    spare: Vec<u32>,
}

/// Whether something has been placed by, or waits for, the depth of a room other than the exit's.
fn needs_all_depths(brief: &Brief<'_>) -> bool {
    brief.rules.prefabs.has_depths || brief.caution.least_depth() > 0
}

impl DepthRule {
    pub fn new(forks: &Forks<'_, '_>, brief: &Brief<'_>) -> Self {
        let (graph, exit) = (forks.graph(), forks.exit());
        let (from_start, to_exit) = (forks.walk(&graph, true), forks.walk(&graph, false));
        let height = |room: RoomId| {
            let depth = i64::from(from_start.depth_if_reached(room)?);
            Some(if needs_all_depths(brief) { 2 * depth } else { depth - i64::from(to_exit.depth_if_reached(room)?) })
        };
        let is_too_deep = graph.rooms().map(|room| from_start.depth(room) > from_start.depth(exit)).collect();
        Self { heights: graph.rooms().map(height).collect(), is_too_deep }
    }

    pub fn allows(&self, forks: &Forks<'_, '_>, pair: [usize; 2], shared: RoomId) -> bool {
        let heights = pair.into_iter().flat_map(|passage| forks.rooms(passage)).map(|room| self.heights[room]);
        let (Some(Some(lowest)), Some(Some(highest))) = (heights.clone().min(), heights.max()) else { return false };
        highest - lowest <= 2 && (!self.is_too_deep[shared] || forks.exits(shared) > 2)
    }
}

impl Shortening {
    /// None if the main path must stay as it is.
    pub fn new(forks: &Forks<'_, '_>, brief: &Brief<'_>) -> Option<Self> {
        let (graph, mission) = (forks.graph(), &forks.carver.mission);
        let walk = forks.walk(&graph, true);
        let (path, depth) = (walk.path_to(forks.exit()), walk.depth(forks.exit()));
        let must_be_on_path = |room: RoomId| mission.place(room) == Some(Place::MainPath);
        if needs_all_depths(brief) || graph.rooms().any(|room| must_be_on_path(room) && !walk.is_on(&path, room)) {
            return None;
        }
        // A dead end keeps its depth when the path is cut short beyond its fork, and must not pass the exit.
        let mut spare = vec![depth.saturating_sub(brief.counts.depth.max(2)); path.len()];
        let fork_of = mission.forks(&walk, &path);
        for &room in walk.order.iter().filter(|&&room| room != forks.exit() && forks.exits(room) == 1) {
            let most = spare.get_mut(fork_of[room] as usize)?;
            *most = depth.saturating_sub(walk.depth(room)).min(*most);
            // One that is past it already gains on it, as a share, with each step that is saved before its fork.
            while spare[0] > 0 && !is_nearly_as_deep(depth - spare[0], walk.depth(room).saturating_sub(spare[0])) {
                spare[0] -= 1;
            }
        }
        (1..spare.len()).for_each(|index| spare[index] = spare[index].min(spare[index - 1]));
        spare.iter_mut().zip(&path).filter(|&(_, &room)| must_be_on_path(room)).for_each(|(spare, _)| *spare = 0);
        Some(Self { path, spare })
    }

    /// Each three rooms in a row, the last first, with the steps that may be saved from the middle one on.
    pub fn steps_from_exit(&self) -> impl Iterator<Item = ([RoomId; 3], u32)> {
        let steps = self.path.array_windows().enumerate().rev();
        steps.map(|(index, &rooms)| (rooms, self.spare[index + 1]))
    }
}

impl Forks<'_, '_> {
    fn exit(&self) -> RoomId {
        self.carver.mission.exit.unwrap_or(self.carver.mission.start)
    }

    /// The ways out of a room that are not secret.
    fn exits(&self, room: RoomId) -> usize {
        self.passages_of[room].iter().filter(|&&passage| !self.carver.is_secret(passage)).count()
    }

    /// The mission's links, and after them one between each two rooms of a fork.
    fn graph(&self) -> RoomGraph {
        let mut links = self.carver.mission.links.clone();
        for passage in (0..self.carver.passages.len()).filter(|&passage| self.size(passage) > 2) {
            for (index, a) in self.rooms(passage).enumerate() {
                links.extend(self.rooms(passage).take(index).map(|b| [a, b]));
            }
        }
        RoomGraph::new(self.passages_of.len(), links)
    }

    /// The shortest ways on that graph: from the start, or else to the exit.
    fn walk(&self, graph: &RoomGraph, is_from_start: bool) -> Walk {
        let mission = &self.carver.mission;
        let is_open = |link: LinkId| !mission.is_secret(link);
        if is_from_start {
            mission.walk_where(graph, mission.start, is_open)
        } else {
            mission.walk_back(graph, self.exit(), is_open)
        }
    }

    /// Whether a loop through both of these passages is still long enough without the `shared` room.
    pub(super) fn keeps_loops_long(&self, pair: [usize; 2], shared: RoomId) -> bool {
        let others = |passage: usize| self.rooms(passage).filter(move |&room| room != shared);
        let passages = |room: RoomId| self.passages_of[room].iter().copied().filter(|passage| !pair.contains(passage));
        let is_goal = |room: RoomId| others(pair[0]).any(|goal| goal == room);
        // No two passages may join the same two rooms, whatever their doors.
        let mut frontier: Vec<RoomId> = others(pair[1]).collect();
        if frontier.iter().flat_map(|&room| passages(room)).flat_map(|passage| self.rooms(passage)).any(is_goal) {
            return false;
        }
        let mut seen = BTreeSet::from_iter(frontier.iter().copied());
        for _ in 2..self.carver.rules.of(self.carver.plan.region_of(shared)).min_loop {
            let plain = frontier.iter().flat_map(|&room| passages(room)).filter(|&passage| self.is_plain(passage));
            frontier = plain.flat_map(|passage| self.rooms(passage)).filter(|&room| seen.insert(room)).collect();
        }
        !seen.into_iter().any(is_goal)
    }
}
