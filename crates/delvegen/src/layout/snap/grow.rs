//! Grows a level with no graph given: a main road from the start, branches beside it, and then the special ends.
//!
//! The road is laid first and whole, so that the exit is the deepest room and the rooms of the main path lie before it.

use std::borrow::Cow;

use index_vec::IndexVec;

use super::kit::Kit;
use super::luby;
use super::need::{Generated, Need};
use super::placer::{Host, Placer, Visit};
use super::score::Aim;
use super::stuck::Stuck;
use crate::ids::{KeyId, RoomId};
use crate::mission::{Gate, LinkRule, Mission};
use crate::plan::{PlannedLink, Routing};
use crate::recipe::Place;
use crate::rooms::PrefabList;
use crate::rules::Special;
use crate::{Brief, Dice, Plan, Point};

/// Times that the road may be stuck, and more for each of its rooms.
const ROAD_FAILURES: usize = 40;
/// Times that all rooms are offered as hosts for one new room, each with more strain.
const PASSES: u32 = 4;
/// How often a branch goes on from its last room.
const RUN_CHANCE: f64 = 0.55;
/// Rooms near a host that a loop is tried with.
const LOOP_PARTNERS: usize = 3;
/// A long wall counts as no more doors than this.
const MOST_DOORS: u32 = 4;

#[derive(Clone, Copy)]
struct Grown {
    special: Option<Special>,
    /// The room that it was joined to first. The start has itself.
    parent: RoomId,
    depth: u32,
}

struct Grower<'a> {
    placer: Placer<'a>,
    floor: Generated<'a>,
    rooms: IndexVec<RoomId, Grown>,
    /// The rooms that may still have space beside them.
    hosts: Vec<RoomId>,
    exit: Option<RoomId>,
    /// Passages that close loops. The level digs as many of them as it wants.
    loops: Vec<[RoomId; 2]>,
    wanted_loops: usize,
    total: usize,
}

/// A plan whose links are a tree, and then those that may become loops.
pub(in crate::layout) fn grow(
    kit: &Kit,
    floor: Generated<'_>,
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> Result<Plan, Stuck> {
    let (counts, total) = (brief.counts, brief.rooms().unwrap_or(1) as usize);
    let through = total - (counts.ends() + counts.hidden) as usize;
    let depth = counts.depth.max(brief.caution.least_depth()).max(counts.main_path + 1).max(counts.locks + 1);
    let mut road = ((4 * total).isqrt() + dice.below(3) as usize - 1).max(depth as usize + 1).min(through);
    let size =
        Need::new(Cow::Borrowed(PrefabList::EMPTY), floor, false, None, brief.rules, dice).usual_size(brief.rules);
    // A loop that leads around a lock is not dug, so a level with locks needs some to spare.
    let loops = brief.loops(total) + (counts.shortcuts + counts.one_way) as usize;
    let wanted_loops = if counts.locks + counts.main_path > 0 { loops + loops.div_ceil(2) } else { loops };
    let mut visits = 0;
    loop {
        let mut placer = Placer::new(kit, brief, brief.area, total, size);
        (placer.pinned, placer.visits) = (brief.start().map(|_| RoomId::default()), visits);
        let (rooms, hosts, loops) = Default::default();
        let mut grower = Grower { placer, floor, rooms, hosts, exit: None, loops, wanted_loops, total };
        let has_road = grower.lay_road(road, through, dice);
        if has_road.as_ref().is_some_and(|rest| grower.lay_branches(rest, dice)) {
            return Ok(grower.finish(dice));
        }
        // Rooms with few doors have few branches, and then more of them must be on the road.
        if has_road.is_none() || road == through {
            return Err(Stuck::Count(grower.rooms.len(), total));
        }
        (road, visits) = ((2 * road).min(through), grower.placer.visits);
    }
}

impl<'a> Grower<'a> {
    /// Lays `length` of the `through` rooms that are no ends, and then a `farthest` room. Gives the rooms that are left.
    fn lay_road(&mut self, length: usize, through: usize, dice: &mut Dice) -> Option<Vec<Option<Special>>> {
        let brief = self.placer.brief;
        let placed =
            |place: Place| brief.specials.iter().filter(move |special| special.place == place).copied().map(Some);
        let (mut farthest, has_main_path) = (placed(Place::Farthest), brief.counts.main_path > 0);
        let goal = farthest.next();
        let (mut road, last) = (vec![None; through], length - usize::from(goal.is_none() && has_main_path));
        let mut vacant: Vec<usize> = (1..last).collect();
        dice.shuffle(&mut vacant);
        for special in placed(Place::MainPath) {
            road[vacant.pop()?] = special;
        }
        vacant.extend(length..through);
        dice.shuffle(&mut vacant);
        // The exit's own room is the last resort.
        vacant.splice(..0, last.max(1)..length);
        for special in placed(Place::Anywhere) {
            road[vacant.pop()?] = special;
        }
        let mut rest = road.split_off(length);
        road.extend(goal);
        rest.extend(farthest.chain(placed(Place::DeadEnd)).chain(placed(Place::Hidden)));

        let (mut failures, mut in_a_row, mut longest) = (0, 0, 0);
        while let Some(&special) = road.get(self.rooms.len()) {
            let (index, is_last) = (self.rooms.len(), self.rooms.len() + 1 == road.len());
            let goes_on = !is_last || (goal.is_none() && !has_main_path && !rest.is_empty());
            let doors = u32::from(index > 0) + u32::from(goes_on);
            let forks = goes_on && dice.chance(rest.len() as f64 / (2 * road.len()).min(self.total) as f64 + 0.1);
            let host = index.checked_sub(1).map(RoomId::new);
            let load = ((road.len() - index - 1) as u32).min(2 + in_a_row);
            let strain = dice.below(in_a_row.min(8) + 1);
            if self.add(special, host.as_slice(), [doors, doors + u32::from(forks)], load, strain, dice) {
                (in_a_row, longest) = if index >= longest { (0, index + 1) } else { (in_a_row, longest) };
                continue;
            }
            (failures, in_a_row) = (failures + 1, in_a_row + 1);
            if failures > ROAD_FAILURES + 4 * road.len() {
                return None;
            }
            for _ in 0..if in_a_row % 2 == 0 { (luby(in_a_row / 2) as usize).min(index) } else { 0 } {
                self.placer.drop_room();
                self.rooms.pop();
            }
        }
        self.exit = (goal.is_some() || has_main_path).then(|| self.rooms.last_idx());
        Some(rest)
    }

    /// Lays a room beside `hosts`, the first of which becomes its parent. `doors` are those it needs and is likely to get.
    fn add(
        &mut self,
        special: Option<Special>,
        hosts: &[RoomId],
        [doors, likely_doors]: [u32; 2],
        load: u32,
        strain: u32,
        dice: &mut Dice,
    ) -> bool {
        let (brief, parent) = (self.placer.brief, hosts.first().copied());
        let (role, depth) =
            (special.map(|special| brief.role(special)), parent.map_or(0, |host| self.rooms[host].depth + 1));
        let is_hidden = role.is_some_and(|role| role.place == Place::Hidden);
        let own =
            role.map_or(if parent.is_none() { &brief.rules.start } else { PrefabList::EMPTY }, |role| &role.prefabs);
        let is_ordinary = role.is_none() && parent.is_some();
        let need =
            Need::new(Cow::Borrowed(own), self.floor, is_ordinary, (!is_hidden).then_some(depth), brief.rules, dice);
        let room = self.placer.add_room(Need { doors, likely_doors, ..need });
        // The gate is only placed later, with its key, but the marks must allow it.
        let lock = role.and_then(|role| role.lock).map(|_| Gate::Locked(KeyId::default()));
        let rule = LinkRule {
            gates: [if is_hidden { Gate::Secret } else { lock.unwrap_or_default() }, Gate::Free],
            ..LinkRule::default()
        };
        let hosts: Vec<Host> = hosts.iter().map(|&host| Host { rule, ..Host::plain(host) }).collect();
        let is_laid =
            self.placer.place(&Visit { room, hosts: &hosts, aim: Aim { load, ..Aim::default() }, strain }, dice);
        if is_laid {
            self.rooms.push(Grown { special, parent: parent.unwrap_or(room), depth });
        } else {
            self.placer.drop_room();
        }
        is_laid
    }

    /// The doors that a room could still have, if it is no end.
    fn spare_doors(&self, room: RoomId) -> u32 {
        let is_end = self.rooms[room].special.is_some_and(Special::is_end) || self.exit == Some(room);
        let laid = self.placer.board.rooms[room].as_ref().filter(|_| !is_end);
        laid.map_or(0, |laid| {
            self.placer.board.piece(laid.piece).doors.saturating_sub(laid.doors.len() as u32).min(MOST_DOORS)
        })
    }

    /// Whether a room beside this one would be no deeper than the exit.
    fn may_host(&self, room: RoomId, special: Option<Special>) -> bool {
        let is_hidden = special.is_some_and(|special| special.place == Place::Hidden);
        self.spare_doors(room) > 0
            && (is_hidden || self.exit.is_none_or(|exit| self.rooms[room].depth < self.rooms[exit].depth))
    }

    fn lay_branches(&mut self, rest: &[Option<Special>], dice: &mut Dice) -> bool {
        self.placer.needs.iter_mut().for_each(|need| need.doors = 0);
        self.hosts = self.rooms.indices().collect();
        let through = rest.iter().take_while(|special| !special.is_some_and(Special::is_end)).count();
        rest.iter().enumerate().all(|(index, &special)| {
            let is_due =
                index < through && self.loops.len() * through < self.wanted_loops * (2 * index + 1).min(through);
            (0..PASSES).any(|strain| {
                if strain > 0 {
                    self.hosts = self.rooms.indices().collect();
                }
                self.lay_branch(special, (rest.len() - index - 1) as u32, is_due, strain, dice)
            })
        })
    }

    /// Lays one room beside any of the hosts, with `left` more to come. Hosts that have no space are struck off.
    fn lay_branch(
        &mut self,
        special: Option<Special>,
        left: u32,
        wants_loop: bool,
        strain: u32,
        dice: &mut Dice,
    ) -> bool {
        let is_end = special.is_some_and(Special::is_end);
        while !self.hosts.is_empty() {
            let runs_on = !is_end && dice.chance(RUN_CHANCE);
            let index = if runs_on { self.hosts.len() - 1 } else { dice.below(self.hosts.len() as u32) as usize };
            let host = self.hosts[index];
            if self.may_host(host, special) {
                // The doors that would be left for the rooms to come, counted only as far as that matters.
                let spare =
                    self.hosts.iter().rev().take(16).map(|&room| self.spare_doors(room)).sum::<u32>().saturating_sub(1);
                let onward = u32::from(!is_end && left > 0 && spare == 0);
                let likely = if is_end || spare >= left { 0 } else { onward.max(dice.below(3)) };
                let partner = self
                    .partners(host, if wants_loop { LOOP_PARTNERS } else { 0 }, 2, dice)
                    .into_iter()
                    .find(|&other| {
                        let mut hosts = [host, other];
                        hosts.sort_by_key(|&room| self.rooms[room].depth);
                        self.add(special, &hosts, [2 + onward, 2 + likely], 0, strain, dice)
                    });
                if partner.is_some() || self.add(special, &[host], [1 + onward, 1 + likely], likely, strain, dice) {
                    let room = self.rooms.last_idx();
                    let other = partner.map(|other| if self.rooms[room].parent == host { other } else { host });
                    self.loops.extend(other.map(|other| [other, room]));
                    self.placer.needs[room].doors = 0;
                    self.hosts.extend((!is_end).then_some(room));
                    return true;
                }
            }
            self.hosts.swap_remove(index);
        }
        false
    }

    /// Up to `count` rooms near `room` that a way of this many `links` may join it to, as a loop.
    fn partners(&self, room: RoomId, count: usize, links: u32, dice: &mut Dice) -> Vec<RoomId> {
        let board = &self.placer.board;
        let Some(laid) = board.rooms[room].as_ref().filter(|_| count > 0) else { return Vec::new() };
        // Where depths matter, no loop may be a shorter way to any room.
        let keeps_depths = self.exit.is_some() || self.placer.brief.rules.prefabs.has_depths;
        let reach = [self.placer.pitch.x, self.placer.pitch.y].map(|pitch| pitch * (2 * links as i32 - 1) / 2);
        let reach = Point::new(reach[0], reach[1]);
        let mut near = board.rooms_in(board.bounds(laid).grown_by(reach));
        near.retain(|&mut other| {
            let is_level = self.rooms[room].depth.abs_diff(self.rooms[other].depth) <= links;
            other != room
                && self.spare_doors(other) > 0
                && (is_level || !keeps_depths)
                && laid.doors.iter().all(|door| door.other != other)
        });
        dice.shuffle(&mut near);
        near.into_iter().take(count).collect()
    }

    /// Joins rooms whose doorways happen to meet, while loops are lacking.
    fn add_loops(&mut self, dice: &mut Dice) {
        let mut rooms: Vec<RoomId> = self.rooms.indices().collect();
        dice.shuffle(&mut rooms);
        for (strain, &room) in [0, 2].into_iter().flat_map(|strain| rooms.iter().map(move |room| (strain, room))) {
            if self.loops.len() >= self.wanted_loops {
                return;
            }
            for other in self.partners(room, if self.spare_doors(room) > 0 { usize::MAX } else { 0 }, 1, dice) {
                if self.loops.len() < self.wanted_loops && self.placer.join(&Host::plain(other), room, strain, dice) {
                    self.loops.push([other, room]);
                }
            }
        }
    }

    fn finish(mut self, dice: &mut Dice) -> Plan {
        self.add_loops(dice);
        self.placer.refit(dice);
        let mut mission = Mission::with_rooms(self.rooms.len());
        mission.fix_start(RoomId::default());
        self.exit.inspect(|&exit| mission.fix_exit(exit));
        mission.has_all_specials = true;
        for (room, grown) in self.rooms.iter_enumerated().filter(|(_, grown)| grown.special.is_some()) {
            mission.set_special(room, grown.special);
        }
        let tree = self.rooms.iter_enumerated().skip(1).map(|(room, grown)| [grown.parent, room]);
        let links = tree.chain(self.loops.iter().copied()).map(|rooms| PlannedLink { rooms, routing: Routing::Drawn });
        Plan { mission, ..self.placer.into_plan(links.collect()) }
    }
}
