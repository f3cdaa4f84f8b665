//! Makes passages fork, for `corridors.junctions`.
//!
//! Two passages that leave one room, the *shared* room, become one passage with a single door in that room:
//!
//! ```text
//! A---S---B        A---+---B
//!                      |
//!                      S
//! ```
//!
//! Only passages with no gate are merged, so the same rooms can be reached with the same keys, and the number of loops
//! stays. But A and B become neighbours, which can shorten a loop or the way to the exit. `guard` watches over that.

mod guard;
mod reroute;

use index_vec::IndexVec;
use smallvec::SmallVec;

use self::guard::{DepthRule, Shortening};
use super::carver::Carver;
use crate::dungeon::DoorRecord;
use crate::ids::{LinkId, RegionId, RoomId};
use crate::mission::LinkRule;
use crate::plan::Routing;
use crate::{Brief, Dice, DoorKind, Way};

/// The chance that a new fork takes in a fourth room at once.
const CROSSING_CHANCE: f64 = 0.3;
/// A passage takes in more rooms than four only where the share cannot be met otherwise, and never more than this.
const MOST_ROOMS: usize = 6;

struct Forks<'c, 'a> {
    carver: &'c mut Carver<'a>,
    dice: &'c mut Dice,
    /// For each passage.
    routings: &'c [Routing],
    may_merge: Vec<bool>,
    /// The passages of each room. One that was merged into another has no rooms.
    passages_of: &'c mut IndexVec<RoomId, SmallVec<[usize; 4]>>,
    share: f64,
    /// The forks that the share still asks for.
    missing: f64,
}

/// Merges passages until their share of them fork, or no more can. `shares` has one for each region, or one for the
/// whole level. `routings` stays in step with the passages.
pub(super) fn add(
    carver: &mut Carver<'_>,
    brief: &Brief<'_>,
    routings: &mut Vec<Routing>,
    shares: &[(Option<RegionId>, f64)],
    dice: &mut Dice,
) {
    let mission = &carver.mission;
    let links: Vec<LinkId> = mission.links.indices().filter(|&link| !mission.rule(link).is_warp).collect();
    let mut passages_of: IndexVec<RoomId, SmallVec<_>> = mission.rooms().map(|_| SmallVec::new()).collect();
    for (passage, &link) in links.iter().enumerate() {
        mission.links[link].iter().for_each(|&room| passages_of[room].push(passage));
    }
    for &(region, share) in shares {
        let is_own = |passage: usize| !carver.passages[passage].rooms.is_empty() && carver.lies_in(passage, region);
        let may_merge = |passage: usize| is_own(passage) && carver.may_merge(links[passage], routings[passage]);
        let may_merge = (0..links.len()).map(may_merge).collect();
        let own = (0..links.len()).filter(|&passage| is_own(passage)).count();
        // A fork both adds to the forks and takes from the passages. The count is rounded up or down by chance.
        let missing = share * own as f64 - if share < 1.0 { dice.unit() * (1.0 + share) } else { 0.0 };
        let mut forks = Forks { carver, dice, routings, may_merge, passages_of: &mut passages_of, share, missing };
        forks.merge_anywhere(brief, false);
        forks.merge_on_main_path(brief);
        forks.merge_anywhere(brief, true);
    }

    let is_left: Vec<bool> = carver.passages.iter().map(|passage| !passage.rooms.is_empty()).collect();
    let merged = links.iter().zip(&is_left).filter(|(_, is_left)| !**is_left).map(|(&link, _)| link);
    carver.mission.move_to_end(&merged.collect::<Vec<_>>());
    *routings = routings.iter().zip(is_left).filter(|&(_, is_left)| is_left).map(|(&routing, _)| routing).collect();
    carver.renumber_passages();
}

impl Forks<'_, '_> {
    fn rooms(&self, passage: usize) -> impl Iterator<Item = RoomId> + Clone {
        self.carver.passages[passage].rooms.iter().map(|&room| RoomId::from_raw(room))
    }

    fn size(&self, passage: usize) -> usize {
        self.carver.passages[passage].rooms.len()
    }

    /// Makes the merges that leave the exit at its depth: new forks, or where it `enlarges`, more rooms on old ones.
    fn merge_anywhere(&mut self, brief: &Brief<'_>, enlarges: bool) {
        if self.missing <= 0.0 {
            return;
        }
        let rule = DepthRule::new(self, brief);
        let mut hosts: Vec<usize> = (0..self.may_merge.len()).filter(|&passage| self.may_merge[passage]).collect();
        self.dice.shuffle(&mut hosts);
        // Rooms at the ends of the level have the fewest passages to choose from, so a high share begins with theirs.
        if self.share > 0.3 {
            let choices = |room: RoomId| self.passages_of[room].len();
            hosts.sort_by_cached_key(|&host| self.rooms(host).map(choices).min());
        }
        for host in hosts {
            if self.missing <= 0.0 {
                return;
            }
            if self.size(host) == 2 && !enlarges {
                let fork = self.merge_into(host, &rule);
                if let Some(fork) = fork.filter(|_| self.missing > self.share && self.dice.chance(CROSSING_CHANCE)) {
                    self.merge_into(fork, &rule);
                }
            }
            while enlarges && self.missing > 0.0 && self.size(host) > 2 && self.merge_into(host, &rule).is_some() {}
        }
    }

    /// Merges `host` with any passage of two rooms that it may, and gives the fork.
    fn merge_into(&mut self, host: usize, rule: &DepthRule) -> Option<usize> {
        let others = self.rooms(host).flat_map(|room| self.passages_of[room].iter().map(move |&other| (room, other)));
        let mut others: Vec<_> = others.filter(|&(_, other)| other != host && self.size(other) == 2).collect();
        self.dice.shuffle(&mut others);
        others.into_iter().find_map(|(shared, other)| {
            if rule.allows(self, [host, other], shared) { self.merge([host, other], shared) } else { None }
        })
    }

    /// Takes rooms off the main path and sets them beside it, as far as the exit can spare the depth.
    fn merge_on_main_path(&mut self, brief: &Brief<'_>) {
        let Some(shortening) = (self.missing > 0.0).then(|| Shortening::new(self, brief)).flatten() else { return };
        let mut saved = 0;
        for (rooms, spare) in shortening.steps_from_exit() {
            let [before, shared, after] = rooms;
            let to = |room: RoomId| {
                self.passages_of[shared].iter().copied().find(|&passage| self.rooms(passage).any(|it| it == room))
            };
            let (Some(first), Some(second)) = (to(before), to(after)) else { continue };
            let is_new_fork = self.size(first) == 2 && self.size(second) == 2;
            if self.missing > 0.0 && saved < spare && is_new_fork && self.merge([first, second], shared).is_some() {
                saved += 1;
            }
        }
    }

    /// Merges two passages of the `shared` room, of which the second has two rooms, and gives the one that is left.
    fn merge(&mut self, pair: [usize; 2], shared: RoomId) -> Option<usize> {
        let is_allowed = pair.iter().all(|&passage| self.may_merge[passage]) && self.size(pair[0]) < MOST_ROOMS;
        if !is_allowed || !self.keeps_loops_long(pair, shared) {
            return None;
        }
        let rooms: SmallVec<[RoomId; 8]> = pair.iter().flat_map(|&passage| self.rooms(passage)).collect();
        let is_new = self.size(pair[0]) == 2;
        let course = self.carver.course(self.routings[pair[0]], shared);
        let fork = self.carver.reroute(pair, shared, course, self.dice)?;
        for room in rooms {
            self.passages_of[room].retain(|passage| !pair.contains(passage));
            self.passages_of[room].push(fork);
        }
        self.missing -= self.share + if is_new { 1.0 } else { 0.0 };
        Some(fork)
    }

    /// Whether a passage counts toward loops, as one with a secret door or a direction does not.
    fn is_plain(&self, passage: usize) -> bool {
        let mut doors = self.carver.passages[passage].doors.iter().map(|&door| &self.carver.doors[door as usize]);
        doors.all(|door| door.kind != DoorKind::Secret && door.way == Way::Both)
    }
}

impl Carver<'_> {
    /// A passage stays as it is if it has a gate or a designer's settings, or if its course or its doors are exact.
    fn may_merge(&self, link: LinkId, routing: Routing) -> bool {
        let rooms = self.mission.links[link];
        // A special room's style shows on every door of its passage.
        let is_marked = |&room: &RoomId| {
            let room = self.mission.room(room);
            let has_style = room.special.is_some_and(|special| self.rules.roles[special.role].style.is_some());
            has_style || room.name.is_some() || room.is_hidden
        };
        self.mission.rule(link) == LinkRule::default()
            && !matches!(routing, Routing::Drawn | Routing::Bent(_))
            && !rooms.iter().any(is_marked)
            && !self.has_typed_marks(rooms)
    }

    /// Drops the passages that were merged into others, and the doors that none has.
    fn renumber_passages(&mut self) {
        let old_doors = std::mem::take(&mut self.doors);
        self.passages.retain(|passage| !passage.rooms.is_empty());
        for (id, passage) in (0..).zip(&mut self.passages) {
            for door in &mut passage.doors {
                let old = std::mem::replace(door, self.doors.len() as u32);
                self.doors.push(DoorRecord { passage: id, ..old_doors[old as usize] });
            }
        }
    }
}
