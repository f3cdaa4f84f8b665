//! Free-standing rooms of one proportion, placed by a diagonal walk and joined in that order.

mod settings;
mod walk;

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;

pub(super) use self::settings::resolve;
use self::walk::{PendingRoom, Walker};
use super::links::{GradedLinks, corridor_length};
use super::snap::{self, Generated, Kit};
use crate::ids::RoomId;
use crate::mission::Mission;
use crate::plan::{PlannedLink, PlannedRoom, Routing};
use crate::recipe::Place;
use crate::rooms::{RoomSizes, Walls};
use crate::rules::Special;
use crate::{Brief, Caution, Dice, Error, Plan, Planner, Point, Rect};

/// The most extra links that a room is offered to earlier rooms.
const MOST_EXTRAS: usize = 4;
/// Rooms that a special room is tried beside before it may make the map larger.
const NEAR_HOSTS: usize = 16;

struct ScatterPlanner {
    /// The least wall between two boxes: side by side, and one above the other.
    gap: Point,
    walls: Walls,
    sizes: RoomSizes,
}

/// With `corridors.length`, rooms are grown doorway to doorway instead.
struct SnappingPlanner {
    kit: Arc<Kit>,
    sizes: RoomSizes,
}

impl Planner for SnappingPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let floor = Generated { sizes: &self.sizes, scale: (0.0, 1.0), is_wide: true };
        snap::grow(&self.kit, floor, brief, dice).map_err(|stuck| stuck.into_error(brief, |_| "a room".into()))
    }
}

impl ScatterPlanner {
    /// A room that is wider than tall, unless the map is too narrow for that.
    fn draw_size(&self, longest: i32, inside: Point, dice: &mut Dice) -> Point {
        let is_turned = inside.x < self.sizes.smallest.x;
        let space = if is_turned { inside.transposed() } else { inside };
        let long = dice.between(self.sizes.smallest.x, longest.min(space.x));
        let size = self.sizes.snap(Point::new(long, dice.between(self.sizes.smallest.y, long.min(space.y))), space);
        if is_turned { size.transposed() } else { size }
    }

    /// The rooms of the main road. Some are given space for a prefab, which they may get later.
    fn road_rooms(
        &self,
        brief: &Brief<'_>,
        count: usize,
        shrink: f64,
        mut draw: impl FnMut(&mut Dice) -> Point,
        dice: &mut Dice,
    ) -> Vec<PendingRoom> {
        let mut rooms: Vec<PendingRoom> = (0..count).map(|_| PendingRoom::new(draw(dice))).collect();
        let needs_space = brief.rules.prefabs.len() > 0 || brief.specials.iter().any(|special| special.needs_space());
        let mut spare: Vec<usize> = (1..if needs_space { count } else { 0 }).collect();
        brief.space_for_start().into_iter().for_each(|space| rooms[0].make_space(space));
        let others = brief.specials.iter().filter(|special| !special.is_end());
        let mut spaces: Vec<Point> = others.clone().filter_map(|&special| brief.space_for(special)).collect();
        // Special rooms go in the first half of the road, which is the likeliest to be on the main path.
        let early = (count / 2).max(spaces.len()).min(spare.len());
        dice.shuffle(&mut spare[..early]);
        dice.shuffle(&mut spare[spaces.len().min(early)..]);
        if !brief.rules.pool.is_empty() && shrink < 1.0 {
            let pool = brief.pool_draws(count.saturating_sub(1 + others.count()));
            spaces.extend(pool.map(|prefab| brief.rules.prefabs.any_orientation(prefab, dice).1.footprint.size()));
        }
        spare.into_iter().zip(spaces).for_each(|(room, space)| rooms[room].make_space(space));
        rooms
    }

    /// Offers extra corridors between near rooms, first those that are near on the road too.
    fn add_extras(&self, plan: &mut Plan, walker: &Walker<'_>, width: i32) {
        let reach = self.gap.x.max(self.gap.y) + width + 2 * self.walls.most() + self.sizes.longest;
        let mut extras = GradedLinks::new(MOST_EXTRAS * plan.rooms.len(), 2 * reach);
        for (room, planned) in plan.rooms.iter_enumerated().skip(1) {
            // Each is its length above its id, so that a few steps of min and max keep them in order with no branch.
            let mut nearest = [u64::MAX; MOST_EXTRAS];
            let host = plan.links[room.index() - 1].rooms[0];
            let _ = walker.index.visit(planned.space.grown(reach), room, |other| {
                let length = corridor_length(planned.bounds, plan.rooms[other].bounds, width);
                let mut entry = (length as u64) << 32 | u64::from(other.raw());
                if other != host && !nearest.contains(&entry) {
                    nearest.iter_mut().for_each(|kept| (*kept, entry) = (entry.min(*kept), entry.max(*kept)));
                }
                ControlFlow::Continue(())
            });
            for (length, other) in nearest
                .into_iter()
                .take_while(|&entry| entry != u64::MAX)
                .map(|entry| ((entry >> 32) as i32, RoomId::from_raw(entry as u32)))
            {
                extras.push([other, room], length + 2 * (room.raw() - other.raw()).ilog2() as i32);
            }
        }
        extras.append_to(&mut plan.links, [Routing::Any; 2]);
    }
}

impl Planner for ScatterPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let (map, start) = (brief.area.limit(), brief.start());
        let (total, inside) = (brief.rooms().unwrap_or(1), brief.area.inside(map));
        let crowded = || self.crowded(brief.recipe(), brief.rules, map, total);
        if self.capacity(map) < total {
            return Err(crowded());
        }
        // Smaller and neater rooms help only where the map has edges to run into.
        let may_be_tight = brief.width().is_some() || brief.height().is_some() || total > 1000;
        let caution = if may_be_tight { brief.caution } else { Caution::default() };
        let spread = f64::from(self.sizes.longest - self.sizes.smallest.x) * (1.0 - caution.shrink());
        let draw = |dice: &mut Dice| self.draw_size(self.sizes.smallest.x + spread as i32, inside.size(), dice);
        let count = (total - brief.counts.ends() - brief.counts.hidden) as usize;
        let road = self.road_rooms(brief, count, caution.shrink(), draw, dice);
        let mut ends = Vec::new();
        for &special in brief.specials.iter().filter(|special| special.is_end()) {
            ends.push((special, PendingRoom::new(brief.space_for(special).unwrap_or_else(|| draw(dice)))));
        }
        let all = road.iter().chain(ends.iter().map(|(_, end)| end));
        // Where the rim has too little space for the ends, the road leaves streets that hold them.
        let has_streets = ends.len() > NEAR_HOSTS && brief.caution.spreads_rooms() && !caution.aligns_rooms();
        let gap = if has_streets { self.gap * 2 + Point::new(1, 1) * self.sizes.longest } else { self.gap };
        let mut walker = Walker::new(inside, gap, brief.rules, all, caution.aligns_rooms(), dice);
        if !walker.walk(&road, brief) {
            return Err(crowded());
        }
        walker.gap = self.gap;
        let mut mission = Mission::with_rooms(total as usize);
        mission.fix_start(RoomId::default());
        attach_ends(&mut walker, &ends, &mut mission).ok_or_else(crowded)?;

        // A prefab's door may face outward, and need a corridor around the room.
        let street = self.walls.gap + Point::new(1, 1) * brief.rules.width;
        let margin =
            self.walls.border() + if brief.prefab_sizes().next().is_some() { street } else { Point::default() };
        let used = walker.rooms.iter().map(|room| room.space).reduce(Rect::union).unwrap_or_default();
        let shift = |given: Option<i32>, first: i32, side: i32, margin: i32| match given {
            _ if start.is_some() => 0,
            Some(map) => (map - side) / 2 - first,
            None => margin - first,
        };
        let shift = Point::new(
            shift(brief.width(), used.x, used.width, margin.x),
            shift(brief.height(), used.y, used.height, margin.y),
        );
        let fitted = used.moved(shift).grown_by(margin);
        let mut plan = Plan::new(brief.width().unwrap_or(fitted.right()), brief.height().unwrap_or(fitted.bottom()));
        plan.rooms = std::mem::take(&mut walker.rooms);
        plan.links.reserve((1 + MOST_EXTRAS) * plan.rooms.len());
        plan.links.extend(walker.road.iter().map(|&rooms| PlannedLink { rooms, routing: Routing::Preferred }));
        self.add_extras(&mut plan, &walker, brief.rules.width);
        for room in &mut plan.rooms {
            *room = PlannedRoom::new(room.bounds.moved(shift), room.space.moved(shift));
        }
        Ok(Plan { mission, ..plan })
    }
}

/// Sets the special rooms beside the finished road: the farthest at its deepest room, and the
/// others no deeper than that.
fn attach_ends(walker: &mut Walker<'_>, ends: &[(Special, PendingRoom)], mission: &mut Mission) -> Option<()> {
    let mut hosts: Vec<RoomId> = if ends.is_empty() { Vec::new() } else { walker.rooms.indices().collect() };
    let mut next = 0;
    for &(special, end) in ends {
        if special.place == Place::Farthest && mission.exit.is_none() {
            mission.exit = Some(walker.rooms.next_idx());
            hosts.sort_by_key(|&host| Reverse(walker.depths[host]));
            hosts.drain(..hosts.iter().position(|&host| host != mission.start && walker.place_beyond(host, end))?);
        } else {
            if next == 0 {
                walker.dice.shuffle(&mut hosts);
            }
            let turns = || (next..next + hosts.len()).map(|turn| turn % hosts.len());
            let within = turns().take(NEAR_HOSTS).find(|&turn| walker.place_beside(hosts[turn], end));
            next = within.or_else(|| turns().find(|&turn| walker.place_beyond(hosts[turn], end)))? + 1;
        }
        mission.set_special(walker.rooms.last_idx(), Some(special));
    }
    Some(())
}
