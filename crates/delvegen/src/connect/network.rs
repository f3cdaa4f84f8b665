//! The passages of a map, as they are dug one link at a time.

use super::{Doorway, Effort, Route, Shot, along, burrow, guess, meander, search};
use crate::canvas::Canvas;
use crate::dice::mix;
use crate::dungeon::{DoorRecord, Ids, Name, PassageRecord};
use crate::layout::Plan;
use crate::room_graph::RoomGraph;
use crate::rooms::Stamp;
use crate::{Dice, DoorKind};

/// A* steps that the loops of a map may spend for each room, past which no more are deemed to fit.
const LOOP_STEPS: u64 = 400;

pub(crate) struct Network<'a> {
    plan: &'a Plan,
    stamps: &'a [Stamp],
    width: i32,
    /// Each link has its own rolls from this, so that a repair in one place moves nothing elsewhere.
    key: u64,
    /// Whether each of the plan's links has its passage.
    is_dug: Vec<bool>,
    /// How many of the first links are still sure to be clear.
    sure: usize,
    pub canvas: Canvas,
    pub doors: Vec<DoorRecord>,
    pub passages: Vec<PassageRecord>,
    /// The work that A* has done.
    pub steps: u64,
}

impl<'a> Network<'a> {
    /// The rooms of `plan`, with no passage yet.
    pub fn new(plan: &'a Plan, stamps: &'a [Stamp], width: i32, loops: usize, key: u64) -> Self {
        let passages = (plan.rooms.len() + loops).min(plan.links.len());
        Self {
            plan,
            stamps,
            width,
            key,
            is_dug: vec![false; plan.links.len()],
            sure: plan.sure,
            canvas: plan.carve(stamps),
            doors: Vec::with_capacity(2 * passages),
            passages: Vec::with_capacity(passages),
            steps: 0,
        }
    }

    /// Digs the passage of one of the plan's links, if there is a clear route for it.
    #[inline(always)]
    pub fn try_link(&mut self, link: usize, effort: Effort) -> bool {
        let rooms = self.plan.links[link];
        let (a, b) = (&self.plan.rooms[rooms[0] as usize], &self.plan.rooms[rooms[1] as usize]);
        let is_sure = link < self.sure;
        if (is_sure || (a.is_rectangle() && b.is_rectangle() && self.plan.slots.is_empty()))
            && let Some(shot) = Shot::aim(a.bounds, b.bounds, self.width, mix(self.key, link as u64))
            && if is_sure { shot.has_clear_corners(&self.canvas) } else { shot.is_clear(&self.canvas) }
        {
            shot.dig(&mut self.canvas);
            self.record(link, shot.doors);
            return true;
        }
        // Any other route would spoil the sure links that are still to come.
        (!is_sure || effort == Effort::Search) && self.try_any_route(link, effort)
    }

    #[inline(never)]
    fn try_any_route(&mut self, link: usize, effort: Effort) -> bool {
        let [a, b] = self.plan.links[link].map(|room| self.plan.site(room, self.stamps));
        let (canvas, width, dice) =
            (&self.canvas, self.width, &mut Dice::new(mix(self.key, link as u64) ^ effort as u64));
        let mut find = |dice: &mut Dice| {
            guess(canvas, &a, &b, width, dice)
                .or_else(|| (effort == Effort::Search).then(|| search(canvas, &a, &b, width, &mut self.steps))?)
        };
        let route = match self.plan.slots.get(link) {
            Some(slot) => along(canvas, [&a, &b], slot.facing, slot.lane, width),
            None if self.plan.erosion.is_some() => {
                burrow(canvas, &a, &b, width, dice).or_else(|| Some(meander(canvas, find(dice)?, width, dice)))
            }
            None => find(dice),
        };
        route.map(|route| self.dig(link, &route)).is_some()
    }

    /// Digs a route that is known to be clear, from the link's first room to its second.
    pub fn dig(&mut self, link: usize, route: &Route) {
        route.dig(&mut self.canvas);
        self.sure = 0;
        self.record(link, route.doors);
    }

    #[inline(always)]
    fn record(&mut self, link: usize, [a, b]: [Doorway; 2]) {
        self.is_dug[link] = true;
        let rooms = self.plan.links[link];
        let (first, passage) = (self.doors.len() as u32, self.passages.len() as u32);
        let door = |Doorway { at, width, facing }, room| DoorRecord {
            at,
            width: width as u8,
            facing,
            kind: DoorKind::Open,
            key: None,
            room,
            passage,
        };
        let count = if a.at == b.at { 1 } else { 2 };
        self.doors.extend_from_slice(&[door(a, rooms[0]), door(b, rooms[1])]);
        self.doors.truncate(first as usize + count);
        self.passages.push(PassageRecord { rooms: Ids::few(rooms, 2), doors: Ids::few([first, first + 1], count) });
    }

    #[inline]
    pub fn rooms_of(&self, passage: u32) -> [u32; 2] {
        let rooms = &self.passages[passage as usize].rooms;
        [rooms[0], rooms[1]]
    }

    /// The door of a passage that is in the wall of `room`.
    pub fn door_of(&mut self, passage: u32, room: u32) -> &mut DoorRecord {
        let PassageRecord { rooms, doors } = &self.passages[passage as usize];
        &mut self.doors[doors[if rooms[0] == room { 0 } else { doors.len() - 1 }] as usize]
    }

    /// Locks a passage at the end where the player meets it, in `room`.
    pub fn lock(&mut self, passage: u32, room: u32, key: Name) {
        let door = self.door_of(passage, room);
        (door.kind, door.key) = (DoorKind::Locked, Some(key));
    }

    /// The links that have no passage yet.
    pub fn spare_links(&self) -> impl Iterator<Item = [u32; 2]> {
        self.plan.links.iter().zip(&self.is_dug).filter(|(_, is_dug)| !**is_dug).map(|(&rooms, _)| rooms)
    }

    /// Digs up to `wanted` more of the links that are `allowed`, and says how many it did.
    pub fn add_links(&mut self, wanted: usize, allowed: impl Fn([u32; 2]) -> bool) -> usize {
        let limit = self.steps + LOOP_STEPS * (self.plan.rooms.len() as u64 + 16);
        let mut added = 0;
        for &effort in Effort::worth_trying(self.plan) {
            for link in 0..self.is_dug.len() {
                if added == wanted || self.steps > limit {
                    return added;
                }
                if !self.is_dug[link] && allowed(self.plan.links[link]) && self.try_link(link, effort) {
                    added += 1;
                }
            }
        }
        added
    }

    /// The graph of the passages so far between rooms that are not hidden, labelled by passage.
    pub fn graph(&self, is_hidden: impl Fn(u32) -> bool) -> RoomGraph {
        let mut graph = RoomGraph::new(self.plan.rooms.len(), self.passages.len());
        // Backward, as a dungeon builds its own, so that both settle ties the same way.
        for passage in (0..self.passages.len() as u32).rev() {
            let rooms = self.rooms_of(passage);
            if !rooms.into_iter().any(&is_hidden) {
                graph.join(rooms, passage);
            }
        }
        graph
    }
}
