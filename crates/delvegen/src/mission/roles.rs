//! Matches the brief's special rooms to the rooms of a mission, in every layout.
//!
//! The matcher sees the mission's own links, and after them any links that are only offered. Where links are offered,
//! a room can be *made* a dead end, as long as the other rooms can still be joined without passing through it.

use smallvec::SmallVec;

use super::Mission;
use crate::Dice;
use crate::ids::{LinkId, RegionId, RoleId, RoomId};
use crate::recipe::Place;
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::{Rules, Special};

/// Rooms looked at to show that the others stay joined without one of them. A way round that is longer counts as none.
const DETOUR_ROOMS: usize = 48;
/// Rooms looked at for one that suits a special room better than the first. With no limit, large levels would be slow.
const COMPARED_ROOMS: usize = 256;

/// How well a room's floor suits a special room: none if it does not, 0 if perfectly, and more if another would be better.
/// It is told the room's depth too, which is none for a hidden one.
type Ranking<'a> = &'a dyn Fn(RoomId, Special, Option<u32>) -> Option<u32>;

/// A room that the designer gave a role, and that cannot have it.
pub(crate) struct Misfit {
    pub room: RoomId,
    pub role: RoleId,
    /// What is wrong with the room, or none if there are too many of that role.
    pub reason: Option<&'static str>,
}

pub(crate) struct Matcher<'a> {
    rules: &'a Rules,
    pub mission: &'a mut Mission,
    graph: &'a RoomGraph,
    ranking: Ranking<'a>,
    /// The special rooms that have no room yet.
    pub unplaced: Vec<Special>,
    /// The shortest ways from the start, along the links that the level is likely to get.
    walk: Walk,
    /// The same from the exit, once there is one and a room on the main path is wanted.
    from_exit: Option<Walk>,
    /// The rooms to try for ends, and for the other places, the best first.
    for_ends: Vec<RoomId>,
    for_others: Vec<RoomId>,
    /// The rooms that this matcher has filled, whose specials may move again.
    filled: Vec<RoomId>,
}

impl<'a> Matcher<'a> {
    /// For those of `specials` that the mission lacks. A `farthest` one must come first. `walk` is from the start.
    pub fn new(
        rules: &'a Rules,
        specials: &[Special],
        mission: &'a mut Mission,
        graph: &'a RoomGraph,
        walk: Walk,
        ranking: Ranking<'a>,
    ) -> Self {
        let regions = rules.regions.len().max(1);
        let kind = |special: &Special| special.role.index() * regions + special.region.map_or(0, RegionId::index);
        let mut placed = vec![0; rules.roles.len() * regions];
        for special in mission.described_rooms().filter_map(|(_, room)| room.special) {
            placed[kind(&special)] += 1;
        }
        // A table's first rooms are those that it needs, and those are the ones that count as placed.
        let mut unplaced = specials.to_vec();
        for is_optional in [false, true] {
            unplaced.retain(|special| {
                let is_placed = special.is_optional == is_optional && placed[kind(special)] > 0;
                placed[kind(special)] -= u32::from(is_placed);
                !is_placed
            });
        }
        let (for_ends, for_others, filled) = Default::default();
        Self { rules, mission, graph, ranking, unplaced, walk, from_exit: None, for_ends, for_others, filled }
    }

    /// Counts each room that the designer gave a table's role toward that table.
    pub fn count_given_roles(&mut self, is_likely: impl Fn(LinkId) -> bool) -> Result<(), Misfit> {
        let roles = &self.rules.roles;
        let mut counts = index_vec::index_vec![0; roles.len()];
        for room in self.mission.rooms() {
            let Some(name) = self.mission.room(room).role else { continue };
            self.measure_from_exit(&is_likely);
            let tables = roles.iter_enumerated().filter(|(_, role)| role.name == name).map(|(id, role)| {
                let drawn = self.unplaced.iter().copied().find(|special| special.role == id);
                drawn.unwrap_or(Special {
                    role: id,
                    place: role.place,
                    stamp: None,
                    size: None,
                    region: None,
                    is_optional: true,
                })
            });
            let rank = |&special: &Special| {
                let (count, wanted) = (counts[special.role], roles[special.role].count);
                (self.misfit(room, special).is_some(), count >= wanted.high, count >= wanted.low)
            };
            let Some(special) = tables.min_by_key(rank) else { continue };
            let reason = self.misfit(room, special);
            if reason.is_some() || counts[special.role] == roles[special.role].count.high {
                return Err(Misfit { room, role: special.role, reason });
            }
            counts[special.role] += 1;
            self.mission.set_special(room, Some(special));
            if let Some(index) = self.unplaced.iter().position(|&other| other == special) {
                self.unplaced.remove(index);
            }
        }
        Ok(())
    }

    /// Gives the first `farthest` room the exit's room, or else the deepest that it fits, which becomes the exit.
    /// A start that is free to move goes as far from it as it can. Says why this cannot be done.
    pub fn place_exit(&mut self, is_likely: impl Fn(LinkId) -> bool) -> Result<(), &'static str> {
        let has_farthest = |room: &RoomId| self.mission.place(*room) == Some(Place::Farthest);
        let given = self.walk.deepest_first().find(has_farthest);
        if let Some(exit) = self.mission.exit.or(given).filter(has_farthest) {
            self.mission.exit = Some(exit);
            return Ok(());
        }
        let Some(&special) = self.unplaced.first().filter(|special| special.place == Place::Farthest) else {
            return given.map_or(Ok(()), |_| Err("has another role"));
        };
        let exit = match self.mission.exit {
            Some(exit) if !self.mission.is_vacant(exit) => return Err("has another role"),
            Some(exit) => self.misfit(exit, special).map_or(Ok(exit), Err)?,
            None => {
                if !self.mission.is_start_fixed {
                    let from_deepest =
                        self.graph.walk_where(self.deepest_for(special).unwrap_or(self.mission.start), &is_likely);
                    let start = from_deepest
                        .deepest_first()
                        .find(|&room| self.mission.is_vacant(room) && !self.mission.is_hidden(room));
                    self.mission.start = start.unwrap_or(self.mission.start);
                    self.walk = self.mission.walk_where(self.graph, self.mission.start, &is_likely);
                }
                self.deepest_for(special).ok_or("has no dead end")?
            }
        };
        self.mission.exit = Some(exit);
        self.mission.set_special(exit, Some(self.unplaced.remove(0)));
        Ok(())
    }

    /// The deepest room that fits. One that holds the prefab that was drawn is worth a little depth.
    fn deepest_for(&self, special: Special) -> Option<RoomId> {
        let suits = |&room: &RoomId| self.mission.is_vacant(room) && self.misfit(room, special).is_none();
        let deepest = self.walk.deepest_first().find(suits)?;
        let mut as_deep =
            self.walk.deepest_first().take_while(|&room| self.walk.depth(room) + 1 >= self.walk.depth(deepest));
        as_deep.find(|&room| self.rank(room, special) == Some(0) && suits(&room)).or(Some(deepest))
    }

    /// Places the `wanted` specials that have one way in.
    pub fn place_ends(
        &mut self,
        is_likely: impl Fn(LinkId) -> bool,
        wanted: impl Fn(Special) -> bool,
        dice: &mut Dice,
    ) {
        let wanted = |special: Special| special.is_end() && wanted(special);
        if !self.unplaced.iter().any(|&special| wanted(special)) {
            return;
        }
        // Rooms that are likely to be ends anyway come first, and the main path last.
        let path = self.walk.path_to(self.mission.exit.unwrap_or(self.mission.start));
        let links = |room: RoomId| self.graph.links(room).iter().filter(|&&link| is_likely(link)).count();
        let mut rooms: Vec<RoomId> = self.mission.rooms().collect();
        dice.shuffle(&mut rooms);
        rooms.sort_by_cached_key(|&room| (self.walk.is_on(&path, room), links(room).min(3)));
        self.for_ends = rooms;
        self.place_all(wanted);
    }

    /// Places the `wanted` specials that lie on the main path or anywhere. The exit must be chosen.
    pub fn place_others(
        &mut self,
        is_likely: impl Fn(LinkId) -> bool,
        wanted: impl Fn(Special) -> bool,
        dice: &mut Dice,
    ) {
        if !self.unplaced.iter().any(|&special| !special.is_end() && wanted(special)) {
            return;
        }
        self.measure_from_exit(&is_likely);
        self.for_others.clone_from(&self.walk.order);
        dice.shuffle(&mut self.for_others);
        for place in [Place::MainPath, Place::Anywhere] {
            self.place_all(|special| special.place == place && wanted(special));
        }
    }

    fn measure_from_exit(&mut self, is_likely: impl Fn(LinkId) -> bool) {
        if self.from_exit.is_none() && self.rules.roles.iter().any(|role| role.place == Place::MainPath) {
            self.from_exit = self.mission.exit.map(|exit| self.mission.walk_back(self.graph, exit, is_likely));
        }
    }

    fn place_all(&mut self, wanted: impl Fn(Special) -> bool) {
        // A room that does not suit one special of a table will not suit the next, so the search goes on from there.
        let (mut first, mut last) = (0, None);
        for special in std::mem::take(&mut self.unplaced) {
            if last.replace((special.role, special.region)) != Some((special.role, special.region)) {
                first = 0;
            }
            if !wanted(special) || !self.place(special, &mut first, &mut Vec::new()) {
                self.unplaced.push(special);
            }
        }
    }

    /// Finds `special` a room among its candidates from `first` on. If all that suit it are taken, another special
    /// moves to make way, unless its role is `moving` already. That is the augmenting path of bipartite matching.
    fn place(&mut self, special: Special, first: &mut usize, moving: &mut Vec<RoleId>) -> bool {
        let room = self.best_vacant(special, first).or_else(|| {
            moving.push(special.role);
            self.filled.clone().into_iter().find(|&room| {
                let other = self.mission.room(room).special.filter(|other| !moving.contains(&other.role));
                other.is_some_and(|other| self.misfit(room, special).is_none() && self.place(other, &mut 0, moving))
            })
        });
        let Some(room) = room else { return false };
        self.mission.set_special(room, Some(special));
        self.filled.push(room);
        true
    }

    fn best_vacant(&self, special: Special, first: &mut usize) -> Option<RoomId> {
        let rooms = if special.is_end() { &self.for_ends } else { &self.for_others };
        let suits = |room: RoomId| self.mission.is_vacant(room) && self.misfit(room, special).is_none();
        *first += rooms[*first..].iter().position(|&room| suits(room))?;
        let rank = |room: RoomId| Some(2 * self.rank(room, special)? + u32::from(Some(room) == self.mission.exit));
        let (mut best, mut best_rank) = (rooms[*first], rank(rooms[*first])?);
        for &room in rooms[*first + 1..].iter().take(COMPARED_ROOMS) {
            if best_rank == 0 {
                break;
            }
            if let Some(rank) = rank(room).filter(|&rank| rank < best_rank && suits(room)) {
                (best, best_rank) = (room, rank);
            }
        }
        Some(best)
    }

    /// Why `room` cannot be `special`.
    pub fn misfit(&self, room: RoomId, special: Special) -> Option<&'static str> {
        let (mission, depth) = (&*self.mission, self.walk.depth(room));
        let own_links = || self.graph.links(room).iter().filter(|&&link| link < mission.links.len_idx());
        let ways_in = || own_links().filter(|&&link| !mission.is_secret(link)).count();
        let can_hide = || own_links().next().is_none() && Some(room) != mission.exit && self.is_spare(room);
        let is_between = |from_exit: &Walk| {
            let before_exit = from_exit.depth(room);
            depth > 0 && before_exit > 0 && depth.checked_add(before_exit) == Some(from_exit.depth(mission.start))
        };
        match special.place {
            _ if mission.room(room).region != special.region => Some("lies in another region"),
            _ if !self.has_prefab_at(room, special) => Some("lies at a depth that none of its prefabs allows"),
            _ if self.rank(room, special).is_none() => Some(
                "can have none of its prefabs, which must have a door mark for each link and be among the room's own",
            ),
            Place::Hidden => (!mission.is_hidden(room) && !can_hide()).then_some("is not hidden"),
            _ if mission.is_hidden(room) => Some("is hidden"),
            Place::DeadEnd | Place::Farthest if room == mission.start || ways_in() > 1 || !self.is_spare(room) => {
                Some("is not a dead end")
            }
            Place::Farthest if mission.exit.is_some_and(|exit| depth > self.walk.depth(exit)) => {
                Some("lies deeper than the exit")
            }
            Place::MainPath if !self.from_exit.as_ref().is_none_or(is_between) => {
                Some("is not on a shortest way between the start and the exit")
            }
            _ => None,
        }
    }

    fn rank(&self, room: RoomId, special: Special) -> Option<u32> {
        (self.ranking)(room, special, self.depth_as(room, special))
    }

    fn depth_as(&self, room: RoomId, special: Special) -> Option<u32> {
        (special.place != Place::Hidden).then(|| self.walk.depth(room))
    }

    fn has_prefab_at(&self, room: RoomId, special: Special) -> bool {
        let (prefabs, list) = (&self.rules.prefabs, &self.rules.roles[special.role].prefabs);
        let depth = self.depth_as(room, special);
        !prefabs.has_depths || list.is_empty() || list.iter().any(|&prefab| prefabs[prefab].suits(depth))
    }

    /// Whether all other rooms can still be joined if `room` becomes an end.
    fn is_spare(&self, room: RoomId) -> bool {
        let (mission, graph) = (&*self.mission, self.graph);
        let neighbours = |from: RoomId| {
            let links = graph.links(from).iter().filter(|&&link| !mission.is_secret(link));
            links.map(move |&link| graph.across(link, from))
        };
        let through = |from: RoomId| neighbours(from).filter(move |&other| other != room && !mission.is_end(other));
        let is_stranded = |end: RoomId| mission.is_end(end) && through(end).next().is_none();
        let mut wanted: SmallVec<[RoomId; 16]> = through(room).collect();
        let Some(first) = wanted.pop().filter(|_| !neighbours(room).any(is_stranded)) else { return false };
        let mut seen: SmallVec<[RoomId; 64]> = SmallVec::from_slice(&[first]);
        for next in 0..DETOUR_ROOMS {
            let Some(&from) = seen.get(next).filter(|_| !wanted.is_empty()) else { break };
            for other in through(from) {
                if !seen.contains(&other) {
                    seen.push(other);
                    wanted.retain(|wanted| *wanted != other);
                }
            }
        }
        wanted.is_empty()
    }
}
