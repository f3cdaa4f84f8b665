//! Digs passages between typed door marks.

use smallvec::{SmallVec, smallvec};

use super::carver::Carver;
use crate::DoorKind;
use crate::ids::{LinkId, RoomId};
use crate::mission::{FittedDoors, LinkRule};
use crate::plan::{APART, PlannedDoors, PlannedLink, Routing, is_plain_gate};
use crate::rooms::{Mark, Stamp};
use crate::route::{Effort, Floor, FloorTiles, Route};

impl<'a> Carver<'a> {
    fn stamp(&self, room: RoomId) -> Option<&'a Stamp> {
        self.plan.rooms[room].stamp().map(|stamp| self.rules.stamp(stamp))
    }

    pub(super) fn has_typed_marks(&self, rooms: [RoomId; 2]) -> bool {
        let mut marks = rooms.into_iter().filter_map(|room| self.stamp(room)).flat_map(|stamp| &stamp.marks);
        self.rules.prefabs.has_typed_marks && marks.any(Mark::is_typed)
    }

    /// A route between two marks that the link may join. The types that were planned for it are tried first, as other
    /// links may need the others.
    pub(super) fn route_between_marks(
        &mut self,
        link: PlannedLink,
        PlannedDoors { rule, marks: planned }: PlannedDoors,
        effort: Effort,
        roll: u64,
    ) -> Option<Route> {
        let stamps = link.rooms.map(|room| self.stamp(room));
        let [ours, theirs] = stamps.map(one_of_each_type);
        let mut pairs: Vec<[Option<&Mark>; 2]> =
            ours.iter().flat_map(|&a| theirs.iter().map(move |&b| [a, b])).collect();
        pairs.retain(|&pair| rule.may_join(pair, APART) || rule.may_join(pair, 0));
        pairs.sort_by_key(|pair| {
            let strays = |end: &usize| pair[*end].zip(planned[*end]).is_some_and(|(a, b)| !a.is_like(&b));
            ((0..2).filter(strays).count(), pair.iter().flatten().all(|mark| is_plain_gate(&rule, mark)))
        });
        pairs.into_iter().find_map(|pair| {
            let narrowed = [0, 1].map(|end| Some(stamps[end]?.with_marks_like(pair[end]?)));
            let floors = [0, 1].map(|end| {
                let floor = self.plan.floor(link.rooms[end], &self.rules.prefabs);
                Floor { tiles: narrowed[end].as_ref().map_or(floor.tiles, FloorTiles::Stamp), ..floor }
            });
            let route = self.find_route(link, floors, effort, roll)?;
            self.fitted(link.rooms, &rule, &route).map(|_| route)
        })
    }

    /// The doors that a link of this rule has along a route, if its marks allow any.
    fn fitted(&self, rooms: [RoomId; 2], rule: &LinkRule, route: &Route) -> Option<FittedDoors> {
        let marks = [0, 1].map(|end| {
            let (door, corner) = (route.doors[end], self.plan.rooms[rooms[end]].bounds.corner());
            self.stamp(rooms[end])?.mark_at(door.at - corner, door.facing)
        });
        rule.fitted(marks, route.doors[0].at.distance(route.doors[1].at))
    }

    /// The same for a link that is dug.
    pub(super) fn doors_of(&self, link: LinkId, rule: &LinkRule) -> Option<FittedDoors> {
        let (planned, route) = self.dug.get(link)?;
        self.fitted(planned.rooms, rule, route.as_ref()?)
    }

    /// Whether a link that is dug may be locked: where it is or, if it `may_move`, in a mark that is still free.
    pub(super) fn may_lock(&self, link: LinkId, may_move: bool) -> bool {
        let Some((planned, Some(route))) = self.dug.get(link).filter(|_| self.rules.prefabs.has_typed_marks) else {
            return true;
        };
        let has_free_mark = |room: RoomId| {
            let is_free = |mark: &Mark| !self.canvas.is_way(self.plan.rooms[room].bounds.corner() + mark.at);
            let mut marks = self.stamp(room).into_iter().flat_map(|stamp| &stamp.marks);
            marks.any(|mark| mark.kinds.allows(DoorKind::Locked) && is_free(mark))
        };
        self.fitted(planned.rooms, &LinkRule::locked(), route).is_some()
            || may_move && self.may_reroute(planned.routing) && planned.rooms.into_iter().any(has_free_mark)
    }

    /// A passage keeps its lane if it has one, and its length if the recipe sets that.
    pub(super) fn may_reroute(&self, routing: Routing) -> bool {
        match routing {
            Routing::Along(_) | Routing::Bent(_) => false,
            Routing::Drawn => !self.has_set_length,
            _ => true,
        }
    }

    /// The links whose marks do not take the doors that the mission has given them since they were dug.
    pub(super) fn unsuited_links(&self) -> Vec<LinkId> {
        let is_unsuited = |&link: &LinkId| {
            let rule = self.mission.rule(link);
            !rule.is_warp && self.doors_of(link, &rule).is_none()
        };
        if self.rules.prefabs.has_typed_marks { self.dug.indices().filter(is_unsuited).collect() } else { Vec::new() }
    }
}

/// A mark of each type that a stamp has, or for a generated room the one choice of no mark.
fn one_of_each_type(stamp: Option<&Stamp>) -> SmallVec<[Option<&Mark>; 4]> {
    let Some(stamp) = stamp else { return smallvec![None] };
    let is_first = |&(index, mark): &(usize, &Mark)| !stamp.marks[..index].iter().any(|other| other.is_like(mark));
    stamp.marks.iter().enumerate().filter(is_first).map(|(_, mark)| Some(mark)).collect()
}
