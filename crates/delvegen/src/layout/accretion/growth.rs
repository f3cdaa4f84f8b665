//! The order of growth: the start, a main path across the map, and then all the rest around it.

use std::collections::VecDeque;

use super::mix::Mix;
use super::site::{Port, Site};
use super::{AccretionPlanner, PACKING};
use crate::ids::RoomId;
use crate::recipe::Place;
use crate::rules::Special;
use crate::{Brief, Dice, Plan, Point, Rect};

/// The next port is one of this many that have waited longest. The map so fills outward, with a ragged rim.
const OLDEST_PORTS: usize = 128;
/// A cavern or a prefab of the pool is tried at this many ports, before a built room has its turn.
const FEATURE_PORTS: usize = 16;
/// Special rooms are placed while the first of the other rooms are, up to this share, as they need space.
const EARLY: f64 = 0.35;
/// The chance that the next room of the main path is one of its prefabs. They come early, so that most ways pass them.
const CHECKPOINT_CHANCE: f64 = 0.7;

pub(super) struct Growth<'a> {
    planner: &'a AccretionPlanner,
    brief: &'a Brief<'a>,
    mix: Mix<'a>,
    frontier: VecDeque<Port>,
    /// The special rooms that are yet to be placed, the next last. Those that any room can be are left to the matcher.
    specials: Vec<Special>,
    /// About how many rooms the level will have.
    expected: u32,
    /// The depth that the `farthest` room has or is sure of. No other special room grows deeper.
    deepest: u32,
}

impl<'a> Growth<'a> {
    pub fn new(planner: &'a AccretionPlanner, brief: &'a Brief<'a>, dice: &'a mut Dice) -> Self {
        let (map, mut specials) = (brief.area.limit(), brief.specials.clone());
        let window = window(planner, brief);
        let fitting = (PACKING * planner.area_of(window.size()) / planner.usual_area()) as u32;
        let expected = brief.rooms().unwrap_or(fitting.max(brief.fewest_rooms()));
        // The matcher can tell better which room will be the deepest, if it has a choice and needs no space for a prefab.
        let is_pinned = |special: &Special| special.needs_space() && special.place == Place::Farthest;
        let pins_exit = specials.iter().any(is_pinned)
            || brief.caution.keeps_main_path()
            || expected < brief.counts.ample_rooms() + brief.counts.hidden;
        specials.retain(|special| match special.place {
            Place::Farthest => pins_exit,
            _ => special.is_end() || special.needs_space(),
        });
        specials.reverse();
        let ordinary = expected.saturating_sub(1 + brief.specials.len() as u32);
        let mix = Mix::new(planner, brief, Site::new(brief.rules, map, window), ordinary, dice);
        Self { planner, brief, mix, frontier: VecDeque::new(), specials, expected, deepest: u32::MAX }
    }

    /// None if the map has no space for what the level needs.
    pub fn grow(mut self) -> Option<Plan> {
        let middle = self.brief.start().unwrap_or_else(|| self.at_one_end());
        let start = self.mix.add_start(middle)?;
        self.mix.site.plan.mission.fix_start(start);
        let main_path = self.grow_main_path(start)?;
        self.open_all_ports();
        if !self.fill() {
            self.mix.site.window = self.brief.area.inside(self.brief.area.limit());
            self.deepest = u32::MAX;
            self.open_all_ports();
            self.fill().then_some(())?;
        }
        Some(self.mix.into_plan(&main_path))
    }

    /// A tile of one of the window's two short sides.
    fn at_one_end(&mut self) -> Point {
        let (window, dice) = (self.mix.site.window, &mut self.mix.dice);
        let (mut anywhere, end) =
            (|side: i32| dice.between(0, side - 1), |side: i32, is_far| i32::from(is_far) * (side - 1));
        let (x, y, is_far) = (anywhere(window.width), anywhere(window.height), anywhere(2) == 1);
        let is_wide = window.width >= window.height;
        window.corner()
            + if is_wide { Point::new(end(window.width, is_far), y) } else { Point::new(x, end(window.height, is_far)) }
    }

    fn rooms(&self) -> u32 {
        self.mix.site.plan.rooms.len() as u32
    }

    /// How many more rooms the count allows, beside the special ones.
    fn ordinary_left(&self) -> u32 {
        self.brief.rooms().map_or(u32::MAX, |total| total.saturating_sub(self.rooms() + self.specials.len() as u32))
    }

    /// Grows the main path, and ends it with the `farthest` room. Gives the rooms before that one.
    fn grow_main_path(&mut self, start: RoomId) -> Option<Vec<RoomId>> {
        let last = self.specials.last().copied().filter(|special| special.place == Place::Farthest);
        let has_checkpoint = self.specials.iter().any(|special| special.place == Place::MainPath);
        // The corner is kept for that room, or else others would grow beyond it and lie deeper.
        let plain = last.and_then(|last| last.size).unwrap_or(self.planner.sizes.smallest);
        let size = last.and_then(|last| last.stamp).map_or(plain, |stamp| self.mix.plot(stamp));
        let corner = Rect::around(self.far_corner(start), size, self.mix.site.window);
        let is_kept = last.is_some() && self.mix.site.reserve(corner);
        let path = self.grow_chain(start, corner, last.is_some())?;
        if is_kept {
            self.mix.site.release(corner);
        }
        if last.is_some() {
            let exit = self.end_path(&path, corner.centre())?;
            (self.mix.site.plan.mission.exit, self.deepest) = (Some(exit), self.mix.site.depths[exit]);
        } else if self.brief.counts.farthest > 0 {
            self.deepest = (path.len() as u32 - 1).max(1);
        } else if has_checkpoint {
            let mission = &mut self.mix.site.plan.mission;
            mission.exit = path.last().copied().filter(|&room| mission.is_vacant(room));
        }
        Some(path)
    }

    /// Grows a chain of rooms through the `main_path` prefabs, until it is beside `goal` and as deep as the level must
    /// be. It `has_end` if one more room is to follow.
    fn grow_chain(&mut self, start: RoomId, mut goal: Rect, has_end: bool) -> Option<Vec<RoomId>> {
        let (counts, near) = (self.brief.counts, self.planner.sizes.smallest.y + 2 * self.planner.walls.most());
        let depth = counts.depth.max(self.brief.caution.least_depth()).max(counts.main_path + 1).max(2);
        let least = depth as usize + usize::from(!has_end);
        let mut path = vec![start];
        loop {
            let (host, plan) = (*path.last()?, &self.mix.site.plan);
            let checkpoint = self.specials.iter().rposition(|special| special.place == Place::MainPath);
            let gaps = plan.rooms[host].bounds.gaps(goal);
            let (has_arrived, is_special) = (gaps.x.max(gaps.y) < near, plan.mission.place(host).is_some());
            let may_end = checkpoint.is_none() && path.len() >= least && (has_end || !is_special);
            if has_arrived && may_end || checkpoint.is_none() && self.ordinary_left() == 0 {
                return Some(path);
            }
            if has_arrived {
                goal = Rect::at(self.far_corner(host), Point::new(1, 1));
            }
            let ports = self.ports_toward(host, goal.centre());
            let is_due = path.len() > 1 && self.mix.dice.chance(CHECKPOINT_CHANCE) || self.ordinary_left() == 0;
            let special = checkpoint.filter(|_| is_due).and_then(|index| self.add_special(index, &ports));
            match special.or_else(|| self.add_to_path(&ports)) {
                Some(room) => path.push(room),
                // A path that is hemmed in, and long enough, has gone as far as the map lets it.
                None if may_end && !is_special || checkpoint.is_none() && path.len() == 1 => return Some(path),
                None if is_special => return None,
                None => drop(path.pop()),
            }
        }
    }

    /// Adds the `farthest` room at the last room of `path` that has space for it, beyond any checkpoint.
    fn end_path(&mut self, path: &[RoomId], goal: Point) -> Option<RoomId> {
        for &host in path[1..].iter().rev() {
            let ports = self.ports_toward(host, goal);
            let exit = self.add_special(self.specials.len() - 1, &ports);
            if exit.is_some() || self.mix.site.plan.mission.place(host).is_some() {
                return exit;
            }
        }
        None
    }

    fn far_corner(&self, room: RoomId) -> Point {
        let (window, from) = (self.mix.site.window, self.mix.site.plan.rooms[room].anchor);
        let x = if from.x < window.centre().x { window.right() - 1 } else { window.x };
        Point::new(x, if from.y < window.centre().y { window.bottom() - 1 } else { window.y })
    }

    /// A room's ports, with those that lead toward `goal` first. Chance makes the path wind.
    fn ports_toward(&mut self, room: RoomId, goal: Point) -> Vec<Port> {
        let (longest, dice) = (self.planner.sizes.longest, &mut self.mix.dice);
        let whims = [(); 4].map(|()| dice.between(0, longest));
        let mut ports: Vec<Port> = self.mix.site.ports(room).collect();
        ports.sort_by_cached_key(|&Port { doorway, .. }| {
            let ahead = doorway.at + doorway.facing.step() * (longest / 2);
            ahead.distance(goal) + whims[doorway.facing as usize] + dice.between(0, longest / 2)
        });
        ports
    }

    fn add_special(&mut self, index: usize, ports: &[Port]) -> Option<RoomId> {
        let special = self.specials[index];
        let room = ports.iter().find_map(|&port| match (special.stamp, special.size) {
            _ if self.mix.site.depths[port.room] >= self.deepest => None,
            (Some(stamp), _) => self.mix.add_prefab(port, stamp),
            (None, Some(size)) => self.mix.add_sized(port, size),
            (None, None) => self.mix.add_built(port),
        })?;
        self.mix.site.plan.mission.set_special(room, Some(special));
        self.specials.remove(index);
        Some(room)
    }

    /// The great cavern is the only one on the path, which would otherwise cross the map in too few rooms to be deep.
    fn add_to_path(&mut self, ports: &[Port]) -> Option<RoomId> {
        if self.ordinary_left() == 0 {
            return None;
        }
        let best = &ports[..ports.len().min(FEATURE_PORTS)];
        let cavern = if self.mix.has_cavern() { None } else { self.mix.add_cavern(best) };
        let feature = cavern.or_else(|| self.mix.add_from_pool(best));
        let room = feature.or_else(|| ports.iter().find_map(|&port| self.mix.add_built(port)))?;
        self.mix.note_ordinary();
        Some(room)
    }

    fn open_all_ports(&mut self) {
        self.frontier.clear();
        self.mix.site.plan.rooms.indices().for_each(|room| self.open_ports(room));
    }

    fn open_ports(&mut self, room: RoomId) {
        // Where no loop will shorten the main path, the `farthest` room is sure to be the deepest if none grows deeper.
        let is_too_deep = self.brief.caution.keeps_main_path() && self.mix.site.depths[room] >= self.deepest;
        if !self.mix.site.plan.mission.is_end(room) && !is_too_deep {
            self.frontier.extend(self.mix.site.ports(room));
        }
    }

    /// Grows rooms at the frontier until the count is met or no port is left. Says whether the level has all that it needs.
    fn fill(&mut self) -> bool {
        let (others, specials) = (self.expected.saturating_sub(self.rooms()), self.specials.len().max(1) as u32);
        let between = f64::from(others.saturating_sub(specials)) / f64::from(specials);
        // Ends take no more rooms, so a crowd of them side by side would choke the frontier.
        let between =
            (EARLY * between * (1.0 - self.brief.caution.shrink())).max(between.min(f64::from(specials / 4)).min(3.0));
        let mut waited = 0.0;
        loop {
            let is_due = !self.specials.is_empty() && (waited >= between || self.ordinary_left() == 0);
            let special = if is_due { self.add_next_special() } else { None };
            let Some(room) = special.or_else(|| self.add_at_frontier()) else {
                let is_met = self.brief.rooms().is_none() || self.ordinary_left() == 0;
                return is_met && self.specials.is_empty() && self.rooms() >= self.brief.fewest_rooms();
            };
            // One that finds no place waits for another turn, by when the frontier has moved.
            waited = if is_due { f64::from(special.is_none()).min(waited - between) } else { waited + 1.0 };
            self.open_ports(room);
        }
    }

    fn add_next_special(&mut self) -> Option<RoomId> {
        let mut frontier = std::mem::take(&mut self.frontier);
        let ports = frontier.make_contiguous();
        let (before, after) = ports.split_at(self.mix.dice.below(ports.len() as u32) as usize);
        let index = self.specials.len() - 1;
        let room = self.add_special(index, after).or_else(|| self.add_special(index, before));
        self.frontier = frontier;
        room
    }

    /// Each port that has no space for a built room is dropped, so all of them together cost one look each.
    fn add_at_frontier(&mut self) -> Option<RoomId> {
        if self.ordinary_left() == 0 || self.frontier.is_empty() {
            return None;
        }
        let ports =
            [(); FEATURE_PORTS].map(|()| self.frontier[self.mix.dice.below(self.frontier.len() as u32) as usize]);
        let mut room = self.mix.add_cavern(&ports).or_else(|| self.mix.add_from_pool(&ports));
        while room.is_none() {
            let oldest = self.mix.dice.below(self.frontier.len().min(OLDEST_PORTS) as u32);
            room = self.mix.add_built(self.frontier.swap_remove_front(oldest as usize)?);
        }
        self.mix.note_ordinary();
        room
    }
}

/// The part of the map that suits a given count, so that the rooms of a large map still lie together.
fn window(planner: &AccretionPlanner, brief: &Brief<'_>) -> Rect {
    let inside = brief.area.inside(brief.area.limit());
    let Some(rooms) = brief.rooms().filter(|_| brief.caution.shrink() < 1.0) else { return inside };
    let scale = libm::sqrt(planner.area_with_prefabs(brief.rules, rooms) / f64::from(inside.width * inside.height));
    let least = planner.least_map(brief.rules);
    let size = Point::from([inside.width, inside.height].map(|side| (f64::from(side) * scale.min(1.0)) as i32));
    Rect::around(brief.start().unwrap_or(inside.centre()), size.at_least(least), inside)
}
