//! Grows a level with no graph given: a main road from the start, branches and loops beside it, and then the special ends.

mod branches;
mod loops;
mod road;

use std::borrow::Cow;

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::kit::Kit;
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
use crate::{Brief, Dice, Plan};

/// The visits that one try may make: some for any level, and more for each room.
const VISITS: u64 = 1_000;
const VISITS_A_ROOM: u64 = 60;

#[derive(Clone, Copy)]
struct Grown {
    special: Option<Special>,
    /// The room before it on a shortest way from the start. The start has itself.
    parent: RoomId,
    depth: u32,
}

/// A room that is to be laid.
struct Pending {
    special: Option<Special>,
    depth: u32,
    /// The doors that it must be able to have, and those that it is likely to get.
    doors: [u32; 2],
    aim: Aim,
}

struct Grower<'a> {
    placer: Placer<'a>,
    floor: Generated<'a>,
    rooms: IndexVec<RoomId, Grown>,
    /// The rooms that may still have space beside them.
    hosts: Vec<RoomId>,
    /// The end of the road, if special rooms need the exit there.
    exit: Option<RoomId>,
    /// Passages that close loops. The level digs as many of them as it wants.
    loops: Vec<[RoomId; 2]>,
    wanted_loops: usize,
    most_visits: u64,
}

/// A plan whose links are a tree, and then those that may become loops.
pub(in crate::layout) fn grow(
    kit: &Kit,
    floor: Generated<'_>,
    brief: &Brief<'_>,
    dice: &mut Dice,
) -> Result<Plan, Stuck> {
    let (counts, rules, total) = (brief.counts, brief.rules, brief.rooms().unwrap_or(1) as usize);
    let through = total - (counts.ends() + counts.hidden) as usize;
    let depth = counts.depth.max(brief.caution.least_depth()).max(counts.main_path + 1).max(counts.locks + 1);
    let mut road = ((3 * total).isqrt() + dice.below(3) as usize - 1).max(depth as usize + 1).min(through);
    let size = Need::new(Cow::Borrowed(PrefabList::EMPTY), floor, false, None, rules, dice).usual_size(rules);
    // A loop that leads around a lock is not dug, so a level with locks needs some to spare.
    let loops = brief.loops(total) + (counts.shortcuts + counts.one_way) as usize;
    let wanted_loops = if counts.locks + counts.main_path > 0 { loops + loops.div_ceil(2) } else { loops };
    let (mut visits, most_visits) = (0, VISITS + VISITS_A_ROOM * total as u64);
    loop {
        let mut placer = Placer::new(kit, brief, brief.area, total, size);
        (placer.pinned, placer.visits) = (brief.start().map(|_| RoomId::default()), visits);
        let (rooms, hosts, loops) = Default::default();
        let mut grower = Grower { placer, floor, rooms, hosts, exit: None, loops, wanted_loops, most_visits };
        let rest = grower.lay_road(road, through, dice);
        if rest.as_ref().is_some_and(|rest| grower.lay_branches(rest, dice)) {
            return Ok(grower.finish(dice));
        }
        // Rooms with few doors have few branches, and then more of them must be on the road.
        if rest.is_none() || road == through || grower.placer.visits > most_visits {
            return Err(Stuck::Count(grower.rooms.len(), total));
        }
        (road, visits) = ((2 * road).min(through), grower.placer.visits);
    }
}

impl Grower<'_> {
    /// Lays a room beside `hosts`, the first of which becomes its parent, and says whether it found a place.
    fn add(&mut self, pending: Pending, hosts: &[RoomId], strain: u32, dice: &mut Dice) -> bool {
        let Pending { special, depth, doors: [doors, likely_doors], aim } = pending;
        let (brief, parent) = (self.placer.brief, hosts.first().copied());
        let role = special.map(|special| brief.role(special));
        let is_hidden = role.is_some_and(|role| role.place == Place::Hidden);
        let own =
            role.map_or(if parent.is_none() { &brief.rules.start } else { PrefabList::EMPTY }, |role| &role.prefabs);
        let is_ordinary = role.is_none() && parent.is_some();
        let sizes = role.and_then(|role| role.sizes.as_ref()).unwrap_or(self.floor.sizes);
        let floor = Generated { sizes, ..self.floor };
        let need = Need::new(Cow::Borrowed(own), floor, is_ordinary, (!is_hidden).then_some(depth), brief.rules, dice);
        let room = self.placer.add_room(Need { doors, likely_doors, ..need });
        self.rooms.push(Grown { special, parent: parent.unwrap_or(room), depth });

        // The gate is only placed later, with its key, but the marks must allow it.
        let lock = role.and_then(|role| role.lock).map(|_| Gate::Locked(KeyId::default()));
        let gates = [if is_hidden { Gate::Secret } else { lock.unwrap_or_default() }, Gate::Free];
        let host = |&room: &RoomId| Host { rule: LinkRule { gates, ..LinkRule::default() }, ..Host::plain(room) };
        let hosts: SmallVec<[Host; 2]> = hosts.iter().map(host).collect();
        let is_laid = self.placer.place(&Visit { room, hosts: &hosts, aim, strain }, dice);
        if !is_laid {
            self.keep(room.index());
        }
        is_laid
    }

    /// Takes up all rooms but the first `count`.
    fn keep(&mut self, count: usize) {
        while self.rooms.len() > count {
            self.placer.drop_room();
            self.rooms.pop();
        }
    }

    fn finish(mut self, dice: &mut Dice) -> Plan {
        self.join_neighbours(dice);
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
        let has_few_loops = self.placer.needs.iter().all(|need| need.doors < 3);
        Plan { mission, has_few_loops, ..self.placer.into_plan(links.collect()) }
    }
}
