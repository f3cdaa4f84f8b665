//! Free-standing rooms of one proportion, placed by a diagonal walk and joined in that order.

mod walk;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use self::walk::{Newcomer, Walker};
use super::{GradedLinks, Plan, PlannedRoom, Planner, corridor_length, largest_map, map_limit};
use crate::brief::Rules;
use crate::order::OrderBy;
use crate::recipe::{Place, Scatter, Span, limits};
use crate::rooms::RoomSizes;
use crate::{Brief, Dice, Error, Point, Recipe, Rect};

const USUAL_COUNT: u32 = 12;
/// On a map of a given size, rooms shrink to the smallest allowed over this many setbacks.
const SHRINK_OVER: u32 = 8;
/// After this many setbacks there, every other walk keeps to rows and columns.
const ALIGN_AFTER: u32 = 12;
/// The most extra links that a room is offered to earlier rooms.
const MOST_EXTRAS: usize = 4;
/// Rooms that a special room is tried beside before it may make the map larger.
const NEAR_HOSTS: usize = 16;

pub(super) struct ScatterPlanner {
    gap: i32,
    sizes: RoomSizes,
}

impl ScatterPlanner {
    pub fn new(recipe: &mut Recipe, settings: &Scatter, rules: &Rules) -> Result<Self, Error> {
        let map = map_limit(recipe, 1)?;
        let count = *recipe.rooms.count.get_or_insert(USUAL_COUNT.max(rules.most().ample_rooms()).into());
        let aspect = *recipe.rooms.aspect.get_or_insert(Span::new(1.6, 2.0));
        let (gap, rooms) = ((settings.gap as i32).max(1), count.low + rules.least().hidden);
        let door = if count.high + rules.most().hidden == 1 { 1 } else { rules.width };
        let with_size = |size| Ok::<_, Error>((size, Self { gap, sizes: RoomSizes::new(size, aspect, door)? }));
        let (size, planner) = match recipe.rooms.size {
            Some(size) => with_size(size)?,
            None => {
                let longest = (libm::ceil(aspect.low * 7.0) as u32).clamp(16, *limits::ROOM_SIDE.end());
                let (size, planner) = with_size(Span::new(5, longest))?;
                if planner.capacity(map) >= 2 * rooms { (size, planner) } else { with_size(Span::new(3, longest))? }
            }
        };
        recipe.rooms.size = Some(size);
        if planner.capacity(map) < rooms {
            return Err(planner.crowded(recipe, rules, map, rooms));
        }
        let inside = Rect::new(1, 1, map.x - 2, map.y - 2);
        rules.check_prefabs(
            |stamp, _| inside.holds(stamp.footprint.size()),
            |_, _| Error::no_fit(["width", "height"], "is too big for the map").with_help("leave out width and height"),
        )?;
        Ok(planner)
    }

    /// How many of the smallest rooms fit a map, in rows and columns.
    fn capacity(&self, map: Point) -> u32 {
        let along = |map: i32, side: i32| ((map - 2 + self.gap) / (side + self.gap)) as u32;
        let size =
            if map.x - 2 < self.sizes.smallest.x { self.sizes.smallest.transposed() } else { self.sizes.smallest };
        along(map.x, size.x) * along(map.y, size.y)
    }

    fn crowded(&self, recipe: &Recipe, rules: &Rules, map: Point, rooms: u32) -> Error {
        let sides = [recipe.width.map(|_| "width"), recipe.height.map(|_| "height")];
        let fewer = (self.capacity(map) / 2).min(rooms - 1);
        let changes = [
            (fewer >= rules.least().ample_rooms()).then(|| format!("rooms.count = {fewer}")),
            Some(
                if sides.iter().any(Option::is_some) { "leaving out width and height" } else { "smaller rooms" }.into(),
            ),
        ];
        let message = format!("{rooms} rooms with gaps of {} do not fit a {} x {} map", self.gap, map.x, map.y);
        Error::no_fit(["rooms.count"], message)
            .with_keys(sides.into_iter().flatten().chain(["rooms.size", "layout.gap"]))
            .with_help(format!("{} would work", changes.into_iter().flatten().collect::<Vec<_>>().join(", or ")))
    }

    /// A room that is wider than tall, unless the map is too narrow for that.
    fn draw_size(&self, longest: i32, inside: Point, dice: &mut Dice) -> Point {
        let is_turned = inside.x < self.sizes.smallest.x;
        let space = if is_turned { inside.transposed() } else { inside };
        let long = dice.between(self.sizes.smallest.x, longest.min(space.x));
        let size = self.sizes.snap(Point::new(long, dice.between(self.sizes.smallest.y, long.min(space.y))), space);
        if is_turned { size.transposed() } else { size }
    }

    /// The rooms of the main road. Some are given space for a prefab, which they may get later.
    fn newcomers(
        &self,
        brief: &Brief<'_>,
        count: usize,
        mut draw: impl FnMut(&mut Dice) -> Point,
        dice: &mut Dice,
    ) -> Vec<Newcomer> {
        let mut rooms: Vec<Newcomer> = (0..count).map(|_| Newcomer::new(draw(dice))).collect();
        let (rules, share) = (brief.rules, brief.recipe().rooms.prefab_share);
        for room in rooms.iter_mut().skip(1).filter(|_| !rules.pool.is_empty() && brief.setbacks < SHRINK_OVER) {
            let drawn =
                dice.chance(share).then(|| dice.weighted(rules.pool.iter().map(|&stamp| rules.stamp(stamp).weight)));
            if let Some(index) = drawn.flatten() {
                room.make_space(rules.stamp(rules.pool[index]).footprint.size());
            }
        }
        let passed = || brief.specials.iter().filter(|special| special.stamp.is_some() && !special.is_end());
        if passed().next().is_some() {
            // The first half of the road is the likeliest to be on the main path.
            let mut early: Vec<usize> = (1..count.min((count / 2).max(passed().count()) + 1)).collect();
            dice.shuffle(&mut early);
            passed().zip(early).for_each(|(special, room)| rooms[room].make_space(special.need));
        }
        rooms
    }

    /// Offers extra corridors between near rooms, first those that are near on the road too.
    fn add_extras(&self, plan: &mut Plan, walker: &Walker<'_>, width: i32) {
        let reach = self.gap + width + 2 + self.sizes.longest;
        let mut extras = GradedLinks::new(MOST_EXTRAS * plan.rooms.len(), 2 * reach);
        for (room, planned) in (0..).zip(&plan.rooms).skip(1) {
            // Each as its length above its id, shortest first.
            let mut nearest = [u64::MAX; MOST_EXTRAS];
            let host = plan.links[room as usize - 1][0];
            let _ = walker.index.visit(planned.space.grown(reach), room, |other| {
                let length = corridor_length(planned.bounds, plan.rooms[other as usize].bounds, width);
                let mut entry = (length as u64) << 32 | u64::from(other);
                if other != host && !nearest.contains(&entry) {
                    nearest.iter_mut().for_each(|kept| (*kept, entry) = (entry.min(*kept), entry.max(*kept)));
                }
                ControlFlow::Continue(())
            });
            for (length, other) in nearest
                .into_iter()
                .take_while(|&entry| entry != u64::MAX)
                .map(|entry| ((entry >> 32) as i32, entry as u32))
            {
                extras.push([other, room], length + 2 * (room - other).ilog2() as i32);
            }
        }
        extras.append_to(&mut plan.links);
    }
}

impl Planner for ScatterPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let (map, start) = (largest_map(brief.width(), brief.height()), brief.recipe().start);
        let (total, inside) = (brief.rooms().unwrap_or(1), Rect::new(1, 1, map.x - 2, map.y - 2));
        let crowded = || self.crowded(brief.recipe(), brief.rules, map, total);
        if self.capacity(map) < total {
            return Err(crowded());
        }
        let may_be_tight = brief.width().is_some() || brief.height().is_some() || total > 1000;
        let pressure = if may_be_tight { brief.setbacks } else { 0 };
        let spread = (self.sizes.longest - self.sizes.smallest.x) * SHRINK_OVER.saturating_sub(pressure) as i32;
        let draw =
            |dice: &mut Dice| self.draw_size(self.sizes.smallest.x + spread / SHRINK_OVER as i32, inside.size(), dice);
        let road = self.newcomers(brief, (total - brief.census.ends() - brief.census.hidden) as usize, draw, dice);
        let mut ends = Vec::new();
        for (index, special) in (0..).zip(&brief.specials).filter(|(_, special)| special.is_end()) {
            ends.push((index, Newcomer::new(if special.stamp.is_some() { special.need } else { draw(dice) })));
        }
        let all = road.iter().chain(ends.iter().map(|(_, end)| end));
        let is_aligned = pressure >= ALIGN_AFTER && pressure % 2 == 1;
        // Where the rim has too little space for the ends, the road leaves streets that hold them.
        let has_streets = ends.len() > NEAR_HOSTS && brief.setbacks % 4 == 2;
        let gap = if has_streets { 2 * self.gap + self.sizes.longest } else { self.gap };
        let mut walker = Walker::new(inside, gap, brief.rules.width, all, is_aligned, dice);
        if !walker.walk(&road, start) {
            return Err(crowded());
        }
        walker.gap = self.gap;
        let ends = attach_ends(&mut walker, &ends, brief).ok_or_else(crowded)?;

        // A prefab's door may face outward, and need a corridor around the room.
        let margin = if brief.prefab_sizes().next().is_some() { brief.rules.width + 2 } else { 1 };
        let used = walker.rooms.iter().map(|room| room.space).reduce(Rect::union).unwrap_or_default();
        let shift = |given: Option<i32>, first: i32, side: i32| match given {
            _ if start.is_some() => 0,
            Some(map) => (map - side) / 2 - first,
            None => margin - first,
        };
        let shift = Point::new(shift(brief.width(), used.x, used.width), shift(brief.height(), used.y, used.height));
        let fitted = used.moved(shift).grown(margin);
        let mut plan = Plan::new(brief.width().unwrap_or(fitted.right()), brief.height().unwrap_or(fitted.bottom()));
        plan.rooms = std::mem::take(&mut walker.rooms);
        plan.links = std::mem::take(&mut walker.road);
        plan.road = plan.links.len();
        self.add_extras(&mut plan, &walker, brief.rules.width);
        for room in &mut plan.rooms {
            *room = PlannedRoom::new(room.bounds.moved(shift), room.space.moved(shift));
        }
        Ok(Plan { start: Some(0), ends, ..plan })
    }
}

/// Sets the special rooms beside the finished road: the farthest at its deepest room, and the
/// others no deeper than that.
fn attach_ends(walker: &mut Walker<'_>, ends: &[(u32, Newcomer)], brief: &Brief<'_>) -> Option<Vec<(u32, u32)>> {
    let mut placed = Vec::new();
    let mut hosts: Vec<u32> = (0..if ends.is_empty() { 0 } else { walker.rooms.len() as u32 }).collect();
    let mut next = 0;
    for (order, &(special, end)) in ends.iter().enumerate() {
        let is_exit = order == 0 && brief.specials[special as usize].role.place == Place::Farthest;
        if is_exit {
            hosts.order_by(|&host| Reverse(walker.depths[host as usize]));
            hosts.drain(..hosts.iter().position(|&host| host != 0 && walker.place_beyond(host, end))?);
        } else {
            if next == 0 {
                walker.dice.shuffle(&mut hosts);
            }
            let turns = || (next..next + hosts.len()).map(|turn| turn % hosts.len());
            let within = turns().take(NEAR_HOSTS).find(|&turn| walker.place_beside(hosts[turn], end));
            next = within.or_else(|| turns().find(|&turn| walker.place_beyond(hosts[turn], end)))? + 1;
        }
        placed.push((walker.rooms.len() as u32 - 1, special));
    }
    Some(placed)
}
