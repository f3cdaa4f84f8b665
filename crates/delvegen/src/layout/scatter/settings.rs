//! The scatter layout's defaults, and the recipes that it refuses.

use std::sync::Arc;

use super::{ScatterPlanner, SnappingPlanner};
use crate::layout::snap::Kit;
use crate::layout::{Defaults, Resolved};
use crate::recipe::{Scatter, Span, limits};
use crate::rooms::RoomSizes;
use crate::rules::{Area, Rules};
use crate::{Error, Point, Recipe, Rect};

const USUAL_COUNT: u32 = 12;
const USUAL_SIZE: Span<u32> = Span::new(5, 16);
const USUAL_ASPECT: Span<f64> = Span::new(1.6, 2.0);
/// The usual least size gives way to this on a crowded map.
const SMALLEST_SIDE: u32 = 3;

pub(in super::super) fn resolve(recipe: &Recipe, settings: &Scatter, rules: &Rules) -> Result<Resolved, Error> {
    let map = Area::largest_of(recipe, rules.walls)?.limit();
    let (least, most) = (rules.least(), rules.most());
    let usual = recipe.rooms.count.unwrap_or(USUAL_COUNT.max(most.ample_rooms()).into());
    // A lone room has no door to fit.
    let door_for = |count: Span<u32>| if count.high + most.hidden == 1 { 1 } else { rules.width };
    let door = door_for(usual);
    let aspect = recipe.rooms.aspect.unwrap_or_else(|| usual_aspect(recipe.rooms.size, door));
    let kit = Kit::new(recipe, rules);
    let least_gap = kit.as_ref().map_or(settings.gap, |kit| kit.length.low);
    let (walls, gap) = (rules.walls, rules.walls.gap.at_least(Point::new(1, 1) * least_gap as i32));
    let with_size = |size| {
        let sizes = RoomSizes::new(size, aspect, door)?;
        Ok::<_, Error>((size, ScatterPlanner { gap, walls, sizes }))
    };
    let (size, planner) = match recipe.rooms.size {
        Some(size) => with_size(size)?,
        None => {
            let shortest = rules.shaper.as_ref().map_or(0, |shaper| shaper.least_side() as u32).max(USUAL_SIZE.low);
            let longest = libm::ceil(aspect.low * f64::from(shortest + 2)) as u32;
            let longest = longest.clamp(USUAL_SIZE.high, *limits::ROOM_SIDE.end());
            let (size, planner) = with_size(Span::new(shortest, longest))?;
            let has_ease = planner.capacity(map) >= 2 * (usual.low + least.hidden);
            if has_ease { (size, planner) } else { with_size(Span::new(SMALLEST_SIDE, longest))? }
        }
    };
    // A walk fills about half of the places that rows and columns would.
    let with_ease = (planner.capacity(map) / 2).saturating_sub(most.hidden).max(most.ample_rooms());
    let count = recipe.rooms.count.unwrap_or(usual.low.min(with_ease).into());
    // The count may have given way to one room, and the saved recipe must give the same sizes.
    let planner = ScatterPlanner { sizes: RoomSizes::new(size, aspect, door_for(count))?, ..planner };
    if planner.capacity(map) < count.low + least.hidden {
        return Err(planner.crowded(recipe, rules, map, count.low + least.hidden));
    }
    let inside = Rect::at(Point::default(), map - walls.border() * 2);
    rules.check_prefabs(
        |stamp, _| inside.holds(stamp.footprint.size()),
        |_| Error::no_fit(["width", "height"], "is too big for the map").with_help("leave out width and height"),
    )?;
    let defaults = Defaults { count: Some(count), size: Some(size), aspect: Some(aspect), ..Defaults::default() };
    let Some(kit) = kit else { return Ok(Resolved::new(planner, rules, defaults)) };
    let planner = SnappingPlanner { kit: Arc::clone(&kit), sizes: planner.sizes };
    Ok(Resolved::new(planner, rules, defaults).snapping(Some(&kit), count.high as usize))
}

/// The usual aspect, or a squarer one where that would leave the given sizes only one short side or none.
fn usual_aspect(size: Option<Span<u32>>, door: i32) -> Span<f64> {
    let Some(size) = size else { return USUAL_ASPECT };
    let widest = f64::from(size.high) / f64::from(size.low.max(door as u32) + 1);
    Span::new((libm::floor(10.0 * widest) / 10.0).clamp(1.0, USUAL_ASPECT.low), USUAL_ASPECT.high)
}

impl ScatterPlanner {
    /// How many of the smallest rooms fit a map, in rows and columns.
    pub(super) fn capacity(&self, map: Point) -> u32 {
        self.sizes.places_in(map - self.walls.border() * 2, self.gap)
    }

    pub(super) fn crowded(&self, recipe: &Recipe, rules: &Rules, map: Point, rooms: u32) -> Error {
        let sides = [recipe.width.map(|_| "width"), recipe.height.map(|_| "height")];
        let fewer = (self.capacity(map) / 2).min(rooms - 1);
        let changes = [
            (fewer >= rules.least().ample_rooms()).then(|| format!("rooms.count = {fewer}")),
            Some(
                if sides.iter().any(Option::is_some) { "leaving out width and height" } else { "smaller rooms" }.into(),
            ),
        ];
        let gap = self.gap.x.max(self.gap.y);
        let message = format!("{rooms} rooms with gaps of {gap} do not fit a {} x {} map", map.x, map.y);
        Error::no_fit(["rooms.count"], message)
            .with_keys(sides.into_iter().flatten().chain(["rooms.size", "layout.gap"]))
            .with_keys(self.walls.keys())
            .with_help(format!("{} would work", changes.into_iter().flatten().collect::<Vec<_>>().join(", or ")))
    }
}
