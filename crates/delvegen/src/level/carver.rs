//! Carves a plan into tiles. Each passage that is dug becomes a link of the mission.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use super::depth::DepthGuard;
use super::loops::{LoopGauge, rounds};
use super::spanning::span;
use crate::dice::mix;
use crate::dungeon::{DoorRecord, PassageRecord};
use crate::ids::{LinkId, RoomId};
use crate::mission::{Gate, LinkRule, Mission, Zones};
use crate::plan::{Plan, PlannedDoors, PlannedLink, Routing};
use crate::route::{Canvas, Course, Doorway, Effort, Floor, Route, Router, Straight};
use crate::rules::Rules;
use crate::{Brief, Dice, DoorKind, Point, Way};

/// Steps of search that the loops of a map may spend for each room, past which no more are deemed to fit.
const LOOP_STEPS: u64 = 200;

pub(super) struct Carver<'a> {
    pub plan: &'a Plan,
    pub mission: Mission,
    pub canvas: Canvas,
    pub doors: Vec<DoorRecord>,
    pub passages: Vec<PassageRecord>,
    /// The first door of each passage whose two doors are on adjoining tiles.
    pub adjoining: Vec<usize>,
    /// The work that searches have done.
    pub steps: u64,
    /// How each link of the mission was planned and routed. It is kept only where the choice of prefabs is exacting.
    pub dug: IndexVec<LinkId, (PlannedLink, Option<Route>)>,
    /// Once all rooms are joined, if any is a prefab that keeps to some depths.
    pub depths: Option<DepthGuard>,
    pub rules: &'a Rules,
    /// Whether the recipe sets the length of corridors.
    pub has_set_length: bool,
    /// The tile where the player starts, if it is given.
    pub start: Option<Point>,
    is_exacting: bool,
    /// Each link has its own rolls from this, so that a repair in one place moves nothing elsewhere.
    key: u64,
    is_dug: IndexVec<LinkId, bool>,
    /// Whether the map has only thin walls, plain rooms and straight corridors so far.
    is_plain: bool,
}

impl<'a> Carver<'a> {
    /// The rooms of `plan`, with no passage yet.
    #[inline]
    pub fn new(plan: &'a Plan, brief: &Brief<'a>, key: u64) -> Self {
        let (prefabs, walls) = (&brief.rules.prefabs, brief.rules.walls);
        let (mut canvas, mut is_plain) = (Canvas::new(plan.size, walls), walls.are_thin());
        for (id, room) in plan.rooms.iter_enumerated() {
            plan.floor(id, prefabs).carve(&mut canvas);
            is_plain &= room.is_rectangle();
        }
        let passages = (plan.rooms.len() + brief.loops(plan.rooms.len())).min(plan.links.len());
        let mut mission = plan.mission.clone();
        mission.links.clear();
        mission.links.reserve(passages);
        Self {
            plan,
            mission,
            canvas,
            doors: Vec::with_capacity(2 * passages),
            passages: Vec::with_capacity(passages),
            adjoining: Vec::new(),
            steps: 0,
            dug: IndexVec::new(),
            depths: None,
            rules: brief.rules,
            has_set_length: brief.recipe().corridors.length.is_some(),
            start: brief.start(),
            is_exacting: brief.rules.is_exacting(),
            key,
            is_dug: index_vec![false; plan.links.len()],
            is_plain: is_plain && !brief.rules.is_exacting(),
        }
    }

    /// Digs the links that the plan requires, and then a spanning tree. On failure, gives the links that would have helped.
    #[inline]
    pub fn join_all_rooms(&mut self) -> Result<(), Vec<[RoomId; 2]>> {
        let plan = self.plan;
        for (link, &rooms) in plan.mission.links.iter_enumerated() {
            if plan.mission.rule(link).is_warp {
                self.record_link(plan.links[link], None);
                self.is_dug[link] = true;
            } else if !self.try_link(link, Effort::Search) {
                return Err(vec![rooms]);
            }
        }
        span(plan, &plan.mission, |link, effort| self.try_link(link, effort))
    }

    /// Whether a door opens onto this tile of floor.
    pub fn has_door_at(&self, tile: Option<Point>) -> bool {
        tile.is_some_and(|tile| tile.neighbours().into_iter().any(|at| self.canvas.is_way(at)))
    }

    /// The links with no passage yet that could become loops.
    pub fn spare_links(&self) -> impl Iterator<Item = (LinkId, [RoomId; 2])> {
        let links = self.plan.links.iter_enumerated().map(|(id, link)| (id, link.rooms));
        links.filter(|&(id, rooms)| !self.is_dug[id] && self.mission.may_loop(rooms))
    }

    /// The rooms of those that would close a loop that is long enough.
    pub fn spare_loops(&self) -> Vec<[RoomId; 2]> {
        let mut gauge = self.loop_gauge();
        self.spare_links().map(|(_, rooms)| rooms).filter(|&rooms| gauge.is_long(rooms, self.rules.min_loop)).collect()
    }

    /// Secret doors, shortcuts and one-way doors are no part of a loop.
    #[inline]
    fn loop_gauge(&self) -> LoopGauge {
        let mission = &self.mission;
        let is_plain = |&link: &LinkId| !mission.is_secret(link) && mission.rule(link).way == Way::Both;
        LoopGauge::new(self.plan, self.rules, mission.links.indices().filter(is_plain).map(|link| mission.links[link]))
    }

    /// The steps at which a search for more loops, begun now, is to be given up.
    pub fn loop_limit(&self) -> u64 {
        self.steps + LOOP_STEPS * (self.plan.rooms.len() as u64 + 16)
    }

    /// Digs a spare link that is to lead only `from` one of its rooms, if there is a clear route for it. It becomes the
    /// mission's last.
    #[inline(never)]
    pub fn add_link(&mut self, link: LinkId, from: RoomId, effort: Effort) -> bool {
        let [a, b] = self.plan.links[link].rooms;
        self.try_within_depths(link, &[if from == a { [a, b] } else { [b, a] }], effort)
    }

    /// Digs a link that leads these `ways`, unless that would bring a prefab too near the start.
    #[inline(never)]
    fn try_within_depths(&mut self, link: LinkId, ways: &[[RoomId; 2]], effort: Effort) -> bool {
        let is_dug = self.depths.as_ref().is_none_or(|depths| depths.allows(ways)) && self.try_link(link, effort);
        self.depths.iter_mut().filter(|_| is_dug).for_each(|depths| depths.add(ways));
        is_dug
    }

    /// Digs up to `wanted` more links, each inside one zone, and says how many it did.
    #[inline]
    pub fn add_loops(&mut self, wanted: usize, zones: &Zones) -> usize {
        let limit = self.loop_limit();
        let mut added = 0;
        let mut gauge = self.loop_gauge();
        for effort in [Effort::Guess, Effort::Search] {
            for least in rounds(self.plan, self.rules) {
                for (id, &PlannedLink { rooms, .. }) in self.plan.links.iter_enumerated() {
                    if added == wanted || self.steps > limit {
                        return added;
                    }
                    let is_allowed = !self.is_dug[id] && self.mission.may_loop(rooms) && zones.are_together(rooms);
                    if is_allowed && gauge.is_long(rooms, least) && self.try_loop(id, effort) {
                        gauge.add(rooms);
                        added += 1;
                    }
                }
            }
        }
        added
    }

    #[inline(always)]
    fn try_loop(&mut self, link: LinkId, effort: Effort) -> bool {
        let [a, b] = self.plan.links[link].rooms;
        match self.depths {
            None => self.try_link(link, effort),
            Some(_) => self.try_within_depths(link, &[[a, b], [b, a]], effort),
        }
    }

    #[inline]
    pub fn add_secret_links(&mut self, zones: &Zones) {
        for (index, &link) in self.plan.secret_links.iter().enumerate() {
            let gates =
                [1, 0].map(|end| if self.mission.is_hidden(link.rooms[end]) { Gate::Secret } else { Gate::Free });
            let doors = PlannedDoors { rule: LinkRule { gates, ..LinkRule::default() }, marks: [None; 2] };
            if zones.are_together(link.rooms)
                && self.try_route(link, doors, Effort::Guess, !mix(self.key, index as u64))
            {
                self.mission.hide_ways_in(self.mission.links.last_idx());
            }
        }
    }

    /// Digs the passage of one of the plan's links, if there is a clear route for it.
    #[inline(always)]
    fn try_link(&mut self, id: LinkId, effort: Effort) -> bool {
        let (link, roll) = (self.plan.links[id], mix(self.key, id.raw().into()));
        let (a, b) = (&self.plan.rooms[link.rooms[0]], &self.plan.rooms[link.rooms[1]]);
        let is_sure = self.is_plain && link.routing == Routing::InLine;
        let may_be_straight = || {
            matches!(link.routing, Routing::Any | Routing::InLine | Routing::Preferred)
                && self.canvas.walls().are_thin()
        };
        let is_dug = if (is_sure || (a.is_rectangle() && b.is_rectangle() && may_be_straight()))
            && !self.is_exacting
            && let Some(straight) =
                Straight::between(a.bounds, b.bounds, self.plan.width_between(link.rooms, self.rules), roll)
            && if is_sure { straight.has_clear_corners(&self.canvas) } else { straight.is_clear(&self.canvas) }
        {
            straight.dig(&mut self.canvas);
            self.record(link.rooms, straight.doors);
            true
        } else if link.routing == Routing::Drawn {
            self.dig_drawn(id)
        } else {
            // A bent corridor could cross the straight lanes that the planner has kept for later links, so it waits for the last round.
            (!is_sure || effort == Effort::Search) && self.try_planned(id, effort, roll)
        };
        self.is_dug[id] = is_dug;
        is_dug
    }

    #[inline(never)]
    fn dig_drawn(&mut self, id: LinkId) -> bool {
        let route = &self.plan.routes[id];
        route.dig(&mut self.canvas);
        self.record(self.plan.links[id].rooms, route.doors);
        self.dug.extend(self.is_exacting.then(|| (self.plan.links[id], Some(route.clone()))));
        true
    }

    #[inline(never)]
    fn try_planned(&mut self, id: LinkId, effort: Effort, roll: u64) -> bool {
        let unplanned = || PlannedDoors { rule: self.plan.mission.rule(id), marks: [None; 2] };
        self.try_route(self.plan.links[id], self.plan.doors.get(id).copied().unwrap_or_else(unplanned), effort, roll)
    }

    fn try_route(&mut self, link: PlannedLink, doors: PlannedDoors, effort: Effort, roll: u64) -> bool {
        let Some(route) = self.route(link, doors, effort, roll) else { return false };
        route.dig(&mut self.canvas);
        self.is_plain = false;
        self.record_link(link, Some(route));
        true
    }

    /// A clear route for a link, between marks that take its doors.
    pub fn route(&mut self, link: PlannedLink, doors: PlannedDoors, effort: Effort, roll: u64) -> Option<Route> {
        if self.has_typed_marks(link.rooms) {
            return self.route_between_marks(link, doors, effort, roll);
        }
        self.find_route(link, link.rooms.map(|room| self.plan.floor(room, &self.rules.prefabs)), effort, roll)
    }

    pub fn find_route(
        &mut self,
        link: PlannedLink,
        [a, b]: [Floor<'_>; 2],
        effort: Effort,
        roll: u64,
    ) -> Option<Route> {
        let router = Router { canvas: &self.canvas, width: self.plan.width_between(link.rooms, self.rules) };
        let dice = || Dice::new(roll ^ effort as u64);
        match link.routing {
            Routing::Along(lane) => router.along([&a, &b], lane),
            Routing::Bent(index) => {
                let bent = &self.plan.bent_lanes[usize::from(index)];
                router.bent([&a, &b], bent.lanes, &bent.corners)
            }
            routing => match self.course(routing, link.rooms[0]) {
                Course::On(lattice) => router.on_lattice([&a, &b], lattice, effort, &mut dice(), &mut self.steps),
                Course::Winding => router.winding([&a, &b], effort, &mut dice(), &mut self.steps),
                Course::Straight => router.between([&a, &b], effort, &mut dice(), &mut self.steps),
            },
        }
    }

    /// Adds a link to the mission: a passage along a route that is dug, or else a warp.
    pub fn record_link(&mut self, link: PlannedLink, route: Option<Route>) {
        match &route {
            Some(route) => self.record(link.rooms, route.doors),
            None => self.mission.links.extend([link.rooms]),
        }
        if self.is_exacting {
            self.dug.push((link, route));
        }
    }

    #[inline(always)]
    fn record(&mut self, rooms: [RoomId; 2], [a, b]: [Doorway; 2]) {
        let (first, passage) = (self.doors.len(), self.passages.len() as u32);
        self.mission.links.push(rooms);
        let door = |Doorway { at, width, facing, .. }, room: RoomId| DoorRecord {
            at,
            width: width as u8,
            facing,
            kind: DoorKind::Open,
            key: None,
            way: Way::Both,
            toward: None,
            style: None,
            room: room.raw(),
            passage,
        };
        let count = if a.at == b.at { 1 } else { 2 };
        self.doors.extend_from_slice(&[door(a, rooms[0]), door(b, rooms[1])]);
        self.doors.truncate(first + count);
        self.passages.push(PassageRecord {
            rooms: SmallVec::from_buf(rooms.map(RoomId::raw)),
            doors: SmallVec::from_buf_and_len([first as u32, first as u32 + 1], count),
            crossed_with: None,
        });
        if a.at.distance(b.at) == 1 {
            self.adjoining.push(first);
        }
    }
}
