//! What each new room is: a prefab, a cavern or a built room, and how large. It keeps each kind to its share.

use std::collections::VecDeque;

use super::fit::along;
use super::neighbours::choose_tree;
use super::site::{Port, Site};
use super::{AccretionPlanner, PACKING};
use crate::ids::{PrefabId, RoomId, StampId};
use crate::plan::{Outline, PlannedRoom, Routing, Space};
use crate::rooms::Shaper;
use crate::{Brief, Dice, Plan, Point, Rect};

/// A hallway has this many tiles, and more in step with the corridors' width.
const HALLWAY: [i32; 2] = [3, 7];
/// A room whose wall curves away from its door may have a passage this many tiles longer than was meant.
const CURVE: i32 = 3;
/// Caverns and the pool run this many rooms ahead of their shares, as only small rooms fit toward the end.
const LEAD: f64 = 3.0;
/// A prefab of the pool that has found no place so many times goes to the back of the queue.
const MOST_MISSES: u32 = 3;
/// No cavern is begun in a box with a shorter long side.
const SMALLEST_CAVERN: i32 = 13;
/// What it costs to grow a room, in steps of a seed's allowance.
const ROOM_STEPS: u64 = 200;
/// A yard gets at most this many doors before any loop, as few of the prefabs that it may take have more.
const YARD_DOORS: usize = 2;

pub(super) struct Mix<'a> {
    planner: &'a AccretionPlanner,
    brief: &'a Brief<'a>,
    pub site: Site<'a>,
    pub dice: &'a mut Dice,
    /// The rooms that the level must still get, for which space is saved.
    pub owed: u32,
    /// The tiles that rooms and their walls have taken.
    taken: f64,
    /// The tiles of floor, and those of them in caverns.
    floor: f64,
    cavern_floor: f64,
    /// The built rooms, and those of them that have a shape.
    built: u32,
    shaped: u32,
    pool: VecDeque<PrefabId>,
    /// The pool's rooms that its share has called for so far, less those that it got.
    pool_due: f64,
    misses: u32,
    /// What each yard becomes. Until the plan is finished, it stands there as one large floor.
    yards: Vec<(RoomId, PlannedRoom)>,
}

impl<'a> Mix<'a> {
    /// For a level of about so many `ordinary` rooms.
    pub fn new(
        planner: &'a AccretionPlanner,
        brief: &'a Brief<'a>,
        site: Site<'a>,
        ordinary: u32,
        dice: &'a mut Dice,
    ) -> Self {
        let rules = brief.rules;
        // The corridors of yards may not be found, so after setbacks the pool gives way, as it does in other layouts.
        let share = if planner.sets_prefabs { 1.0 } else { 1.0 - brief.caution.shrink() };
        let rooms = (f64::from(ordinary) * share) as usize;
        let pool = if rules.pool.is_empty() { VecDeque::new() } else { brief.pool_draws(rooms).collect() };
        Self {
            planner,
            brief,
            site,
            owed: brief.rooms().unwrap_or(brief.counts.ample_rooms() + brief.counts.hidden),
            taken: 0.0,
            floor: 0.0,
            cavern_floor: 0.0,
            built: 0,
            shaped: 0,
            pool,
            pool_due: rules.pool_share * LEAD * dice.unit(),
            misses: 0,
            yards: Vec::new(),
            dice,
        }
    }

    /// The tiles of the window that are left for each room that is owed, once `more` are taken.
    fn allowance(&self, more: f64) -> f64 {
        let left = PACKING * self.planner.area_of(self.site.window.size()) - self.taken - more;
        if self.owed <= 1 { f64::INFINITY } else { left.max(0.0) / f64::from(self.owed) }
    }

    /// Whether something that takes so many tiles leaves the other rooms enough. Each setback asks for more to spare.
    fn can_afford(&self, tiles: f64) -> bool {
        let (least, usual) = (self.planner.area_of(self.planner.sizes.smallest), self.planner.usual_area());
        let share = 0.4 + 0.6 * self.brief.caution.shrink();
        self.allowance(tiles) >= least + share * (usual - least)
    }

    /// A size for a built room, which is smaller where the map is crowded.
    fn wished_size(&mut self) -> Point {
        let (sizes, least) = (&self.planner.sizes, self.planner.sizes.smallest.y);
        let spare = self.allowance(0.0) * (1.0 - 0.6 * self.brief.caution.shrink());
        let mean = libm::sqrt(spare).min(sizes.longest.into()) as i32 - self.planner.walls.most();
        let longest = if spare >= self.planner.usual_area() { sizes.longest } else { 2 * mean - least };
        let for_shape = self.site.rules.shaper.as_ref().filter(|_| self.shapes_due() >= 1.0).map(Shaper::least_side);
        let least = for_shape.unwrap_or(0).min(longest).min(sizes.longest).max(least);
        let wish = [(); 2].map(|()| self.dice.between(least, longest.min(sizes.longest)));
        sizes.snap(wish.into(), Point::new(1, 1) * sizes.longest)
    }

    /// The lengths of hallway to try at a port. The last ones get a room clear of a wall that bulges beside the door.
    fn hallways(&mut self) -> impl Iterator<Item = i32> + use<> {
        let width = self.site.rules.width;
        let is_long = self.dice.chance(self.planner.hallways) && self.can_afford(0.0);
        let long = is_long.then(|| self.dice.between(HALLWAY[0], HALLWAY[1]) + width - 1);
        long.into_iter().chain([0, width + 1])
    }

    fn count(&mut self, room: RoomId, tiles: Option<u32>) -> RoomId {
        let size = self.site.plan.rooms[room].bounds.size();
        self.taken += self.planner.area_of(size);
        self.floor += tiles.map_or(f64::from(size.x * size.y), f64::from);
        self.owed = self.owed.saturating_sub(1);
        room
    }

    /// Adds the start room, over the given start or else as near to `middle` as it can be.
    pub fn add_start(&mut self, middle: Point) -> Option<RoomId> {
        let (brief, window, sizes) = (self.brief, self.site.window, &self.planner.sizes);
        let drawn = brief.start_stamp.filter(|_| !brief.rules.start.is_empty());
        let room = match drawn.map(|stamp| brief.rules.stamp(stamp).prefab) {
            Some(prefab) if self.planner.sets_prefabs => {
                // Some rock is left around it, since its doors may face any way.
                let (id, stamp) = brief.rules.prefabs.any_orientation(prefab, self.dice);
                let middle = Rect::around(middle, stamp.footprint.grown(sizes.longest / 2).size(), window).centre();
                let space = Space { area: window, middle, cells: None, start: brief.start() };
                self.site.prefab_room(id, space.origin_for(stamp, &[], brief.rules.width)?)
            }
            Some(_) => {
                let size = self.yard_space(drawn?);
                let middle = brief
                    .start()
                    .unwrap_or(Rect::around(middle, size + self.planner.street(self.site.rules) * 2, window).centre());
                let space = Rect::around(middle, size, window);
                self.note_yard(RoomId::default(), space, middle)?;
                plain(space.grown_by(self.planner.street(self.site.rules)).intersection(window))
            }
            None if sizes.fit(window.size()) => {
                let wish = self.wished_size();
                let size = sizes.snap(Rect::around(middle, wish, window).size(), window.size());
                let bounds = Rect::around(middle, size, window);
                // A shape might cut away the tile of a given start.
                if brief.start().is_some() { plain(bounds) } else { self.outlined(bounds) }
            }
            None => return None,
        };
        let id = self.site.add_first(room);
        drawn.into_iter().for_each(|stamp| self.limit_doors(id, stamp));
        Some(self.count(id, None))
    }

    pub fn has_cavern(&self) -> bool {
        self.cavern_floor > 0.0
    }

    /// Notes that the level has one more room that is not special.
    pub fn note_ordinary(&mut self) {
        self.pool_due += self.site.rules.pool_share;
    }

    /// Adds a prefab of the pool at one of `ports`, if one is due and fits.
    pub fn add_from_pool(&mut self, ports: &[Port]) -> Option<RoomId> {
        let (prefabs, &prefab) = (&self.site.rules.prefabs, self.pool.front().filter(|_| self.pool_due > 0.0)?);
        let stamp = prefabs.any_orientation(prefab, self.dice).0;
        let is_affordable = self.can_afford(self.planner.area_of(prefabs.size(prefab)));
        let room = ports.iter().filter(|_| is_affordable).find_map(|&port| self.add_prefab(port, stamp));
        self.misses += 1;
        if room.is_some() {
            self.pool.pop_front();
            (self.pool_due, self.misses) = (self.pool_due - 1.0, 0);
        } else if self.misses == MOST_MISSES {
            self.pool.rotate_left(1);
            self.misses = 0;
        }
        room
    }

    /// The same for a cavern.
    pub fn add_cavern(&mut self, ports: &[Port]) -> Option<RoomId> {
        let (share, largest, window) = (self.planner.caverns, self.planner.cavern_size, self.site.window);
        let is_due = self.cavern_floor < share * (self.floor + LEAD * self.planner.usual_area());
        if !is_due || !self.dice.chance(share.max(0.6)) {
            return None;
        }
        // The first is the level's great cavern, and lies along the map.
        let is_first = !self.has_cavern();
        let shortest = if is_first { largest * 3 / 4 } else { SMALLEST_CAVERN.min(largest) };
        let long = self.dice.between(shortest, largest);
        let size = Point::new(long, self.dice.between(long / 2, long * 3 / 4));
        let is_wide = self.dice.below((window.width + window.height) as u32) < window.width as u32;
        let is_wide = if is_first { window.width >= window.height } else { is_wide };
        let size = if is_wide { size } else { size.transposed() };
        if !self.can_afford(self.planner.area_of(size)) {
            return None;
        }
        let longest = self.planner.walls.most() + self.site.rules.width + 2 * CURVE;
        let (room, tiles) = ports.iter().find_map(|&port| {
            let (room, tiles) = self.site.erode(self.site.threshold(port, 0), port.doorway.facing, size, self.dice)?;
            Some((self.site.attach(port, room, longest)?, tiles))
        })?;
        self.cavern_floor += f64::from(tiles);
        Some(self.count(room, Some(tiles)))
    }

    /// Adds a built room, cut down to the rock that is left.
    pub fn add_built(&mut self, port: Port) -> Option<RoomId> {
        let (sizes, facing) = (&self.planner.sizes, port.doorway.facing);
        let room = self.hallways().find_map(|hallway| {
            let threshold = self.site.threshold(port, hallway);
            let stub = self.site.free_stub(threshold, facing, sizes.smallest.y)?;
            let wish = self.wished_size();
            let mut area = self.site.free_box(stub, facing, wish, self.dice);
            if !sizes.fit(area.size()) {
                area = self.site.free_box(stub, facing, wish.transposed(), self.dice);
            }
            if !sizes.fit(area.size()) {
                return None;
            }
            if self.can_afford(0.0) {
                area = self.site.stretched(area, facing, sizes);
            }
            let bounds = Rect::around(threshold.centre(), sizes.snap(area.size(), area.size()), area);
            let room = self.outlined(bounds);
            let longest = self.planner.walls.most() + i32::from(port.doorway.depth) + hallway + CURVE;
            self.site.attach(port, room, longest)
        })?;
        self.built += 1;
        self.shaped += u32::from(!self.site.plan.rooms[room].is_rectangle());
        Some(self.count(room, None))
    }

    /// Adds a built room of just this size.
    pub fn add_sized(&mut self, port: Port, size: Point) -> Option<RoomId> {
        let room = self.hallways().find_map(|hallway| {
            let bounds = self.free_plot(port, hallway, size)?;
            let room = self.outlined(bounds);
            self.site.attach(port, room, i32::MAX)
        })?;
        Some(self.count(room, None))
    }

    /// A free box of just this size at the end of a `hallway`.
    fn free_plot(&mut self, port: Port, hallway: i32, size: Point) -> Option<Rect> {
        let facing = port.doorway.facing;
        let stub = self.site.free_stub(self.site.threshold(port, hallway), facing, along(size, facing))?;
        Some(self.site.free_box(stub, facing, size, self.dice)).filter(|plot| plot.holds(size))
    }

    /// The shapes that their share has called for, with the next room, less those that the level has.
    fn shapes_due(&self) -> f64 {
        let rooms = &self.brief.recipe().rooms;
        // Rough edges make masks of rectangles too, which the count of shapes cannot tell apart.
        let (built, shaped) = if rooms.roughness > 0.0 { (0, 0) } else { (self.built, self.shaped) };
        rooms.shapes.share() * f64::from(built + 1) - f64::from(shaped)
    }

    /// A room in this box, with a shape if one is due. Large rooms so make up for small ones.
    fn outlined(&mut self, bounds: Rect) -> PlannedRoom {
        let chance = self.shapes_due();
        let (masks, Some(shaper)) = (&mut self.site.plan.masks, &self.site.rules.shaper) else { return plain(bounds) };
        let first = masks.len() as u32;
        let is_shaped = shaper.draw(bounds.size(), chance, masks, self.dice);
        if is_shaped { PlannedRoom::settled(bounds, bounds.centre(), Outline::Mask(first)) } else { plain(bounds) }
    }

    /// Adds the prefab of this stamp, turned any way that it may be, or a yard for it.
    pub fn add_prefab(&mut self, port: Port, stamp: StampId) -> Option<RoomId> {
        let prefab = self.site.rules.stamp(stamp).prefab;
        let room = self.hallways().find_map(|hallway| {
            if self.planner.sets_prefabs {
                return self.site.attach_prefab(port, hallway, prefab, self.dice);
            }
            let yard = self.free_plot(port, hallway, self.plot(stamp))?;
            let room = self.site.attach(port, plain(yard), i32::MAX)?;
            self.note_yard(room, yard.grown_by(self.planner.street(self.site.rules) * -1), yard.centre());
            self.limit_doors(room, stamp);
            Some(room)
        })?;
        Some(self.count(room, None))
    }

    fn limit_doors(&mut self, room: RoomId, stamp: StampId) {
        if !self.planner.sets_prefabs {
            let doors = self.site.rules.stamp(stamp).most_doors().min(YARD_DOORS) as u32;
            self.site.spare_doors[room] = doors.saturating_sub(u32::from(room != RoomId::default()));
        }
    }

    /// The box that a prefab takes, with its yard if it has one.
    pub fn plot(&self, stamp: StampId) -> Point {
        let own = self.site.rules.stamp(stamp).footprint.size();
        self.planner.plot(self.site.rules, if self.planner.sets_prefabs { own } else { self.yard_space(stamp) })
    }

    /// It holds a built room too. After some setbacks, it holds whichever prefab may have to stand in.
    fn yard_space(&self, stamp: StampId) -> Point {
        let rules = self.site.rules;
        let size = rules.stamp(stamp).footprint.size().at_least(self.planner.sizes.smallest);
        if !self.brief.caution.spreads_rooms() {
            return size;
        }
        let lists = rules.roles.iter().map(|role| &role.prefabs).chain([&rules.start]);
        let others = lists.filter(|list| list.contains(&rules.stamp(stamp).prefab)).flat_map(|list| list.iter());
        others.map(|&prefab| rules.prefabs.size(prefab)).fold(size, Point::at_least)
    }

    fn note_yard(&mut self, room: RoomId, space: Rect, middle: Point) -> Option<()> {
        let sizes = Some(&self.planner.sizes).filter(|sizes| sizes.fit(space.size()))?;
        let bounds = Rect::around(middle, sizes.snap(space.size(), space.size()), space);
        self.yards.push((room, PlannedRoom { space, ..plain(bounds) }));
        Some(())
    }

    /// Offers the loops, and leaves the corridors of yards to the router.
    pub fn into_plan(mut self, main_path: &[RoomId]) -> Plan {
        self.site.offer_neighbours(libm::sqrt(self.planner.usual_area()) as i32, self.dice);
        let mut plan = self.site.plan;
        let is_yard = |room: &RoomId| self.yards.binary_search_by_key(room, |&(yard, _)| yard).is_ok();
        let tree = plan.rooms.len() - 1;
        for (id, link) in plan.links.iter_mut_enumerated().filter(|(_, link)| link.rooms.iter().any(is_yard)) {
            link.routing = if id.index() < tree { Routing::Preferred } else { Routing::Any };
        }
        self.yards.iter().for_each(|&(id, room)| plan.rooms[id] = room);
        choose_tree(&mut plan, main_path);
        Plan { saves_walks: true, steps: ROOM_STEPS * plan.rooms.len() as u64, ..plan }
    }
}

fn plain(bounds: Rect) -> PlannedRoom {
    PlannedRoom::settled(bounds, bounds.centre(), Outline::Rectangle)
}
