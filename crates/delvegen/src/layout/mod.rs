//! The layouts. Each turns a brief into a [`Plan`].

mod box_index;
mod bsp;
mod caves;
mod graph;
mod grid;
mod links;
mod plan;
mod scatter;

pub(crate) use self::box_index::BoxIndex;
pub(crate) use self::graph::Script;
pub(crate) use self::grid::Cells;
pub(crate) use self::links::{GradedLinks, corridor_length};
pub use self::plan::Plan;
pub(crate) use self::plan::{Outline, PlannedRoom, Slot};
use crate::brief::Rules;
use crate::dungeon::Glossary;
use crate::recipe::{Layout, Span, limits};
use crate::{Brief, Dice, Error, Point, Recipe};

/// A map that is enlarged to hold the start keeps this many tiles beyond it.
const START_MARGIN: i32 = 8;

/// A layout: it decides where rooms lie and which may be joined. The built-in layouts are
/// planners, and [`Generator::with_planner`](crate::Generator::with_planner) takes your own.
pub trait Planner: Send + Sync {
    /// Makes a plan that meets `brief`, taking all chance from `dice`.
    ///
    /// The generator asks again, with other dice, when it cannot finish a plan or gets an error
    /// of kind [`NoFit`](crate::ErrorKind::NoFit).
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error>;
}

/// A planner from outside the crate, whose plans are checked.
pub(crate) struct Checked<P>(pub P);

impl<P: Planner> Planner for Checked<P> {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let mut plan = self.0.plan(brief, dice)?;
        plan.check(brief)?;
        Ok(plan)
    }
}

/// Fills in the defaults that depend on the layout, and refuses a recipe that cannot fit. A recipe
/// that was filled in before gives the same planner again.
pub(crate) fn prepare(
    recipe: &mut Recipe,
    rules: &mut Rules,
    glossary: &mut Glossary,
) -> Result<Box<dyn Planner>, Error> {
    Ok(match recipe.layout.clone() {
        Layout::Bsp(settings) => Box::new(bsp::BspPlanner::new(recipe, settings, rules)?),
        Layout::Grid(settings) => Box::new(grid::GridPlanner::new(recipe, settings, rules)?),
        Layout::Scatter(settings) => Box::new(scatter::ScatterPlanner::new(recipe, &settings, rules)?),
        Layout::Caves(settings) => Box::new(caves::CavesPlanner::new(recipe, settings, rules)?),
        Layout::Graph(graph) => Box::new(graph::GraphPlanner::new(recipe, graph, rules, glossary)?),
        Layout::Custom => {
            return Err(Error::invalid("layout.kind", "a custom layout needs its planner")
                .with_help("call Generator::with_planner from Rust, or choose another kind"));
        }
    })
}

/// The largest map that a layout may fill, where a side that is not given fits the rooms.
fn largest_map(width: Option<i32>, height: Option<i32>) -> Point {
    let beside = |other: Option<i32>| {
        let side = other.map_or(limits::MAP_AREA.isqrt(), |other| limits::MAP_AREA / other as u64);
        side.min(u64::from(*limits::MAP_SIDE.end())) as i32
    };
    Point::new(width.unwrap_or_else(|| beside(height)), height.unwrap_or_else(|| beside(width)))
}

/// The largest map that `recipe` allows. Refuses a start that is not at least `margin` tiles inside it.
fn map_limit(recipe: &Recipe, margin: i32) -> Result<Point, Error> {
    let high = |side: Option<Span<u32>>| side.map(|side| side.high as i32);
    let map = largest_map(high(recipe.width), high(recipe.height));
    let Some(start) = recipe.start else { return Ok(map) };
    let inside = |at: i32, side: i32| at.min(side - 1 - margin).max(margin);
    let nearest = Point::new(inside(start.x, map.x), inside(start.y, map.y));
    if nearest == start {
        return Ok(map);
    }
    let keys = ["start", "width", "height", "layout.padding"].into_iter().take(if margin > 1 { 4 } else { 3 });
    let message =
        format!("no room can be at {start}: rooms keep {margin} from the edge of a {} x {} map", map.x, map.y);
    let holding = |key: &str, at: i32, side: i32| {
        (at + margin >= side).then(|| format!("{key} = {}", at + 1 + margin.max(START_MARGIN)))
    };
    let larger: Vec<String> =
        [holding("width", start.x, map.x), holding("height", start.y, map.y)].into_iter().flatten().collect();
    Err(Error::no_fit(keys, message).with_help(if start.x.min(start.y) < margin {
        format!("start = {nearest} would work")
    } else {
        format!("{} would work, or start = {nearest}", larger.join(" and "))
    }))
}
