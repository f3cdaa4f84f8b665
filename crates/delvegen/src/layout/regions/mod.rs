//! Several layouts in one map.
//!
//! The map is divided among the regions (`division`) by the space that their rooms take (`density`). Each region's own
//! planner fills its area as if that were a level, beginning where the way comes in. The plans are then set side by side,
//! with links across the seams between them (`seams`). All later steps see one plan.

mod density;
mod division;
mod outlines;
mod seams;
mod settings;

use std::collections::BTreeSet;
use std::sync::Arc;

use index_vec::IndexVec;

use self::division::{Claim, Division};
pub(super) use self::settings::resolve;
use super::Resolved;
use crate::ids::RegionId;
use crate::recipe::RegionOrder;
use crate::rules::{Area, RegionBrief};
use crate::{Brief, Dice, Error, ErrorKind, Plan, Planner, Point, Recipe, Rect};

/// A region that must have an exact number of rooms gets this much more area than they take on average.
const EASE: f64 = 1.2;
/// On a larger map than that, such regions keep together, and take at most this much more again.
const MOST_SPREAD: f64 = 1.5;
/// A map that fits its rooms is this many times as wide as it is high.
const ASPECT: f64 = 1.8;

/// A region's own layout.
struct Part {
    /// The region as a level by itself, with its defaults.
    recipe: Recipe,
    layout: Resolved,
    /// The tiles of map that one of its rooms takes, on average.
    room_area: f64,
    /// Whether it must be told how many rooms to plan, where other layouts fill their area.
    needs_count: bool,
}

#[derive(Clone)]
struct RegionsPlanner(Arc<IndexVec<RegionId, Part>>);

impl Planner for RegionsPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        check_counts(brief)?;
        let mut claims = Vec::from_iter(brief.regions.iter().map(|region| self.claim(region, brief)));
        let wanted = Vec::from_iter(claims.iter().map(|claim| claim.area));
        let (window, areas) = fit(&wanted, brief);
        claims.iter_mut().zip(areas).for_each(|(claim, area)| claim.area = area);
        let division = Division::new(&claims, window, seams::thickness(brief.rules), brief.area, dice);
        let is_beyond_limit = !Rect::at(Point::default(), brief.area.limit()).holds(division.map);
        if is_beyond_limit {
            return Err(Error::no_fit(["rooms.count"], "the regions need a map that is past the limit of size")
                .with_help("ask for fewer rooms, or smaller ones"));
        }
        let entries = seams::entries(&division.areas, brief, dice);
        let mut plan = Plan::new(division.map.x, division.map.y);
        for (place, region) in brief.regions.iter().enumerate() {
            let (part, area) = (&self.0[region.id], division.areas[place]);
            let fitting = region.rooms * f64::from(area.width) * f64::from(area.height) / wanted[place];
            let shown = region.shown.or(part.needs_count.then(|| region.counts.fewest_rooms().max(fitting as u32)));
            let own = brief_of(part, brief, RegionBrief { shown, ..*region }, area, Some(entries[place].start));
            let has_space = own.area.inside(area.size()).contains(entries[place].start - area.corner());
            // A planner that fills its area may give fewer rooms than it was asked for.
            let is_whole = |fragment: &Plan| region.shown.is_none() || Some(fragment.rooms.len() as u32) == own.rooms();
            match has_space.then(|| part.layout.planner.plan(&own, dice)) {
                Some(Ok(fragment)) if is_whole(&fragment) => plan.append(fragment, region.id, area, brief),
                Some(Err(error)) if error.kind() != ErrorKind::NoFit => return Err(error.in_region(region.id)),
                _ => return Err(crowded(region, area, wanted.iter().sum(), brief)),
            }
        }
        seams::link(&mut plan, &entries, brief.recipe().region_order == RegionOrder::Any, brief);
        Ok(plan)
    }
}

impl RegionsPlanner {
    /// The part of the map that a region's rooms call for.
    fn claim(&self, region: &RegionBrief, brief: &Brief<'_>) -> Claim {
        let (part, rules) = (&self.0[region.id], brief.rules.of(Some(region.id)));
        let street = f64::from(rules.width + 2 * rules.walls.most() + 3);
        let is_first = brief.regions[0].id == region.id;
        let spaces = brief.specials_of(region.id).filter_map(|special| brief.space_for(special));
        let spaces = Vec::from_iter(spaces.chain(brief.space_for_start().filter(|_| is_first)));
        let longest =
            spaces.iter().map(|size| f64::from(size.x.max(size.y))).fold(libm::sqrt(part.room_area), f64::max);
        let plots = spaces.iter().map(|size| (f64::from(size.x) + street) * (f64::from(size.y) + street));
        let for_plots: f64 = plots.map(|plot| (EASE * plot - part.room_area).max(0.0)).sum();
        let ease = if region.shown.is_some() || part.needs_count { EASE } else { 1.0 };
        let rooms = (region.rooms + f64::from(region.counts.hidden)) * part.room_area * ease;
        // A small area wastes more of itself along its edges.
        let side = libm::sqrt((rooms + for_plots) * (1.0 + brief.caution.shrink())) + street / 2.0;
        Claim { area: side * side, least_side: (longest + street).min(side) as i32 }
    }
}

/// The size of the part of the map that the regions take up, and the area of each, from those that they have `wanted`.
fn fit(wanted: &[f64], brief: &Brief<'_>) -> (Point, Vec<f64>) {
    let total: f64 = wanted.iter().sum();
    let (width, height) = (brief.width().map(f64::from), brief.height().map(f64::from));
    let flexible = |place: usize| if brief.regions[place].shown.is_none() { wanted[place] } else { 0.0 };
    let of_flexible: f64 = (0..wanted.len()).map(flexible).sum();
    let used = match width.zip(height).map(|(width, height)| width * height) {
        Some(map) if of_flexible > 0.0 => map,
        Some(map) => map.min(MOST_SPREAD * total),
        None => total,
    };
    let usual = libm::sqrt(used * ASPECT);
    let across = match (width, height) {
        (Some(width), Some(height)) => libm::sqrt(used * width / height),
        (Some(width), None) => width.min(2.0 * usual),
        (None, Some(height)) => used / height.min(2.0 * usual / ASPECT),
        (None, None) => usual,
    };
    let whole = |side: f64, most: Option<f64>| libm::round(side).min(most.unwrap_or(1e6)) as i32;
    // Regions with a count keep the area that they wanted, and the others share the rest.
    let scale = if of_flexible > 0.0 { ((used - total) / of_flexible + 1.0).max(0.25) } else { 1.0 };
    let areas = (0..wanted.len()).map(|place| wanted[place] + flexible(place) * (scale - 1.0));
    (Point::new(whole(across, width), whole(used / across, height)), areas.collect())
}

/// What a region's own planner is asked for, on this `area` of the map and with its first room over `start`.
fn brief_of<'a>(part: &'a Part, brief: &Brief<'a>, region: RegionBrief, area: Rect, start: Option<Point>) -> Brief<'a> {
    let own = &brief.rules.regions[region.id];
    let all_rooms: f64 = brief.regions.iter().map(|region| region.rooms).sum();
    Brief {
        recipe: &part.recipe,
        rules: &own.rules,
        area: Area {
            width: Some(area.width),
            height: Some(area.height),
            start: start.map(|start| start - area.corner()),
            ..brief.area
        },
        shown: region.shown,
        counts: region.counts,
        specials: brief.specials_of(region.id).collect(),
        locks: Vec::new(),
        regions: Vec::new(),
        exit_region: None,
        caution: brief.caution.for_part(region.rooms / all_rooms),
        start_stamp: brief.start_stamp.filter(|_| brief.regions[0].id == region.id),
        pool_key: brief.pool_key_of(Some(region.id)),
        ..*brief
    }
}

/// Refuses a deal in which the special rooms leave some region, or the whole level, short of rooms.
fn check_counts(brief: &Brief<'_>) -> Result<(), Error> {
    let is_short = |region: &&RegionBrief| region.shown.is_some_and(|shown| shown < region.counts.fewest_rooms());
    let dealt: u32 = brief.regions.iter().filter_map(|region| region.shown).sum();
    let (key, ample) = match brief.regions.iter().find(is_short) {
        Some(region) => (format!("region[{}].rooms.count", region.id.raw()), region.counts.ample_rooms()),
        None if brief.recipe().rooms.count.is_some_and(|count| dealt > count.high) => {
            ("rooms.count".into(), dealt + brief.counts.ample_rooms())
        }
        None => return Ok(()),
    };
    Err(Error::no_fit([&key], "there are too few rooms for the regions and their special rooms")
        .with_keys(brief.rules.demanding_keys())
        .with_help(format!("{key} = {ample} would work")))
}

/// For a region that does not fit its `area`, on a map whose regions `wanted` so many tiles in all.
fn crowded(region: &RegionBrief, area: Rect, wanted: f64, brief: &Brief<'_>) -> Error {
    let (recipe, index) = (brief.recipe(), region.id.index());
    let (name, rooms) = (&recipe.region[index].name, region.shown.unwrap_or(region.counts.fewest_rooms()));
    let what = if rooms == 1 { "a room does".into() } else { format!("{rooms} rooms do") };
    let message = match area.size() {
        Point { x: x @ 1.., y: y @ 1.. } => format!("{what} not fit the {x} x {y} tiles of the region {name:?}"),
        _ => format!("the other regions leave no space for {name:?}"),
    };
    let sized = brief.specials.iter().filter(|special| special.size.is_some());
    let sizes = BTreeSet::from_iter(sized.map(|&special| brief.role(special).key("size")));
    let sides = [recipe.width.map(|_| "width"), recipe.height.map(|_| "height")];
    let width = libm::sqrt(wanted * ASPECT);
    let help = if sides.iter().any(Option::is_some) {
        format!("leave out width and height, or try width = {width:.0} and height = {:.0}", width / ASPECT)
    } else {
        "give it more rooms or fewer special rooms, or another layout".into()
    };
    Error::no_fit(sides.into_iter().flatten(), message)
        .with_keys([format!("region[{index}].layout")])
        .with_keys(recipe.rooms.count.map(|_| "rooms.count"))
        .with_keys(sizes)
        .with_keys(recipe.start.map(|_| "start"))
        .with_help(help)
}
