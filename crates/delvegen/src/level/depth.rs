//! Holds the `farthest` room to its `min_depth`, and prefabs to their `depth`.

use index_vec::IndexVec;
use smallvec::SmallVec;

use crate::ids::{PrefabId, RoomId};
use crate::mission::Mission;
use crate::plan::Plan;
use crate::rooms::Prefabs;
use crate::rules::Rules;
use crate::tries::{Setback, Stage};
use crate::{Dungeon, Error};

/// Sets back a level whose exit is too near, so that the next try is asked for that depth.
pub(crate) fn check_depth(dungeon: &Dungeon, rules: &Rules) -> Result<(), Setback> {
    let (exit, depth) = (dungeon.exit_room(), dungeon.exit_room().depth().unwrap_or(0));
    let tables = rules.roles.iter().filter(|role| role.min_depth > 0 && role.text == exit.role());
    let Some(role) = tables.max_by_key(|role| role.min_depth).filter(|role| role.min_depth > depth) else {
        return Ok(());
    };
    let message = format!(
        "the {:?} room must lie at depth {} or more, and levels of {} rooms have it at about {depth}",
        role.text,
        role.min_depth,
        dungeon.rooms().len(),
    );
    let error = Error::no_fit([role.depth_key()], message).with_help("lower it, or give the level more rooms");
    Err(Setback { stage: Stage::Furnishing, error, depth: role.min_depth })
}

/// The rooms' depths while links are added to a mission whose rooms are all joined, which can only make them less.
pub(super) struct DepthGuard {
    depths: IndexVec<RoomId, u32>,
    /// The least depth that each room's prefab allows.
    least: IndexVec<RoomId, u32>,
    /// The rooms that each leads to.
    ahead: IndexVec<RoomId, SmallVec<[RoomId; 4]>>,
}

impl DepthGuard {
    /// None if no room has a least depth. It is an error if some room's prefab does not allow the depth that the room has.
    pub fn new(plan: &Plan, mission: &Mission, rules: &Rules) -> Result<Option<Self>, Error> {
        if !rules.prefabs.has_depths {
            return Ok(None);
        }
        let graph = mission.graph();
        let is_open =
            |link| !mission.is_secret(link) && !mission.links[link].iter().any(|&room| mission.is_hidden(room));
        let walk = mission.walk_where(&graph, mission.start, is_open);
        let mut least = graph.per_room(0);
        for (room, stamp) in plan.rooms.iter_enumerated().filter_map(|(id, room)| Some((id, room.stamp()?))) {
            let prefab = rules.stamp(stamp).prefab;
            if !rules.prefabs[prefab].suits(walk.depth_if_reached(room)) {
                return Err(wrong_depth(prefab, rules));
            }
            least[room] = rules.prefabs[prefab].depth.map_or(0, |depth| depth.low);
        }
        let ahead = |room: RoomId| {
            let links = graph.links(room).iter().filter(|&&link| is_open(link) && mission.leads_from(link, room));
            links.map(|&link| graph.across(link, room)).collect()
        };
        Ok(least.iter().any(|&depth| depth > 1).then(|| Self {
            depths: graph.rooms().map(|room| walk.depth(room)).collect(),
            ahead: graph.rooms().map(ahead).collect(),
            least,
        }))
    }

    /// Whether links that each lead from their first room to their second would leave each room deep enough.
    pub fn allows(&self, ways: &[[RoomId; 2]]) -> bool {
        ways.iter().all(|&way| self.nearer(way).is_some())
    }

    pub fn add(&mut self, ways: &[[RoomId; 2]]) {
        for &way in ways {
            self.nearer(way).into_iter().flatten().for_each(|(room, depth)| self.depths[room] = depth);
            self.ahead[way[0]].push(way[1]);
        }
    }

    /// The rooms that such a link brings nearer the start, with their new depths, or none if one comes too near.
    fn nearer(&self, [from, to]: [RoomId; 2]) -> Option<Vec<(RoomId, u32)>> {
        let first = (to, self.depths[from].saturating_add(1));
        let (mut found, mut next) = (Vec::from_iter((first.1 < self.depths[to]).then_some(first)), 0);
        while let Some(&(room, depth)) = found.get(next) {
            if depth < self.least[room] {
                return None;
            }
            for &other in self.ahead[room].iter().filter(|&&other| depth + 1 < self.depths[other]) {
                if found.iter().all(|&(known, _)| known != other) {
                    found.push((other, depth + 1));
                }
            }
            next += 1;
        }
        Some(found)
    }
}

/// For a prefab that the corridors which could be dug have left at another depth than was planned.
fn wrong_depth(prefab: PrefabId, rules: &Rules) -> Error {
    let message = format!("no map left prefab {:?} at a depth that it allows", rules.prefabs[prefab].text);
    Error::no_fit([Prefabs::key(prefab, "depth")], message).with_help("widen its depth, or make the map larger")
}
