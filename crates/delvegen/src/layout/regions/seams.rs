//! Where the way crosses from one region to the next, and the links that are offered there.

use crate::ids::RoomId;
use crate::layout::links::corridor_length;
use crate::plan::{LoopQuota, PlannedLink, PlannedRegion, Routing};
use crate::rules::Rules;
use crate::{Brief, Dice, Plan, Point, Rect};

/// The rooms on each side of a crossing that are paired, and the pairs that are offered.
const NEAR_ROOMS: usize = 5;
const MOST_LINKS: usize = 12;
/// A region's first room is planned about this far from its edges, beside what its walls and corridors take.
const INSET: i32 = 5;

/// Where a player comes into a region.
pub(super) struct Entry {
    /// The place on the seam.
    crossing: Point,
    /// The tile that its first room covers.
    pub start: Point,
}

/// The rock between the areas of two regions. With their borders, it has space for a corridor to run along it.
pub(super) fn thickness(rules: &Rules) -> Point {
    let widest = rules.regions.iter().map(|region| region.rules.width).max().unwrap_or(1);
    (Point::new(widest, widest) + (rules.walls.gap - rules.walls.border()) * 2).at_least(Point::default())
}

/// The stretch of seam between two areas, if they touch.
fn between(a: Rect, b: Rect, rules: &Rules) -> Option<Rect> {
    let (gaps, seam) = (a.gaps(b), thickness(rules));
    let is_shared = gaps.x <= seam.x && gaps.y <= seam.y && gaps.x.min(gaps.y) < 0;
    let across = if gaps.x < 0 { Point::new(0, seam.y + 1) } else { Point::new(seam.x + 1, 0) };
    is_shared.then(|| a.grown_by(across).intersection(b.grown_by(across)))
}

/// A random tile of `area`, and of a few the farthest from `away`.
fn far_from(away: Point, area: Rect, dice: &mut Dice) -> Point {
    let mut tile =
        || area.corner() + Point::from([area.width, area.height].map(|side| dice.below(side.max(1) as u32) as i32));
    [(); 3].map(|()| tile()).into_iter().max_by_key(|at| at.distance(away)).unwrap_or(away)
}

/// The entry of each area. It is far from the one before, so that the way leads through a region and not past its corner.
pub(super) fn entries(areas: &[Rect], brief: &Brief<'_>, dice: &mut Dice) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::with_capacity(areas.len());
    for (place, &area) in areas.iter().enumerate() {
        let rules = brief.rules.of(Some(brief.regions[place].id));
        let prefab = brief.space_for_start().filter(|_| place == 0).map_or(0, |size| size.x.max(size.y) / 2);
        // After setbacks the first room moves toward the middle, where any layout has space for it.
        let inset = |side: i32| {
            let usual = INSET + prefab + rules.width + 2 * rules.walls.most();
            (usual + (f64::from(side) * brief.caution.shrink() / 4.0) as i32).min((side - 1) / 2)
        };
        let inner = area.grown_by(Point::new(inset(area.width), inset(area.height)) * -1);
        let crossing = match entries.last() {
            Some(last) => far_from(last.start, between(areas[place - 1], area, brief.rules).unwrap_or(inner), dice),
            None => far_from(areas.get(1).unwrap_or(&area).centre(), inner, dice),
        };
        let start = brief.start().filter(|_| place == 0);
        entries
            .push(Entry { crossing, start: start.unwrap_or(Rect::around(crossing, Point::new(1, 1), inner).corner()) });
    }
    entries
}

/// Offers links from each region to the next. If `joins_all`, any other two that touch get a loop between them.
pub(super) fn link(plan: &mut Plan, entries: &[Entry], joins_all: bool, brief: &Brief<'_>) {
    let regions = plan.regions.clone();
    for (pair, entry) in regions.windows(2).zip(&entries[1..]) {
        offer(plan, [&pair[0], &pair[1]], entry.crossing, brief.rules);
    }
    for (place, a) in regions.iter().enumerate().filter(|_| joins_all) {
        for b in regions.iter().skip(place + 2) {
            let Some(seam) = between(a.area, b.area, brief.rules) else { continue };
            offer(plan, [a, b], seam.centre(), brief.rules);
            plan.loop_quotas.push(LoopQuota { regions: [a.id, b.id], loops: 1 });
        }
    }
}

/// Offers the shortest links between two regions that pass near `crossing`.
fn offer(plan: &mut Plan, regions: [&PlannedRegion; 2], crossing: Point, rules: &Rules) {
    let away = |room: RoomId| {
        let gaps = plan.rooms[room].bounds.gaps(Rect::at(crossing, Point::new(1, 1))).at_least(Point::default());
        gaps.x + gaps.y
    };
    let [ours, theirs] = regions.map(|region| {
        let mut rooms: Vec<RoomId> = region.rooms().filter(|&room| !plan.mission.is_end(room)).collect();
        rooms.sort_by_cached_key(|&room| away(room));
        rooms.truncate(NEAR_ROOMS);
        rooms
    });
    let width = regions.map(|region| rules.of(Some(region.id)).width).into_iter().fold(i32::MAX, i32::min);
    let mut pairs: Vec<[RoomId; 2]> = ours.iter().flat_map(|&a| theirs.iter().map(move |&b| [a, b])).collect();
    pairs.sort_by_cached_key(|&[a, b]| {
        2 * corridor_length(plan.rooms[a].bounds, plan.rooms[b].bounds, width) + away(a) + away(b)
    });
    pairs.truncate(MOST_LINKS);
    let is_tunnel = regions.iter().any(|region| region.has_tunnels);
    for (index, rooms) in pairs.into_iter().enumerate() {
        let built = if index == 0 { Routing::Preferred } else { Routing::Any };
        plan.links.push(PlannedLink { rooms, routing: if is_tunnel { Routing::Winding } else { built } });
    }
}
