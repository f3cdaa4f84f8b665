//! The built-in layouts. Each resolves its defaults once, and then turns each brief into a [`Plan`](crate::Plan).

mod accretion;
mod axis;
mod bits;
mod bsp;
mod caves;
mod flow;
mod graph;
mod grid;
mod links;
mod maze;
mod regions;
mod scatter;
mod snap;

use crate::dungeon::Glossary;
use crate::plan::{Outliner, RecipeShapes};
use crate::recipe::{Layout, Span};
use crate::rules::Rules;
use crate::tries::{MOST_TRIES, Tries, most_snappings};
use crate::{Error, Planner, Recipe, Warning};

/// The chance that a door is closed, where neither the recipe nor its layout says.
const USUAL_CLOSED: f64 = 0.6;

/// A layout that is ready to plan.
pub(crate) struct Resolved {
    pub planner: Box<dyn Planner>,
    pub outliner: Option<Box<dyn Outliner>>,
    pub most_tries: u32,
    /// Where rooms snap together: the searches for a plan that may fail.
    pub most_searches: Option<u32>,
    pub defaults: Defaults,
    /// Of settings that only the layout can tell do nothing.
    pub warnings: Vec<Warning>,
}

/// The values that a layout has settled on. They are saved with each dungeon, and give the same planner again.
#[derive(Default)]
pub(crate) struct Defaults {
    layout: Option<Layout>,
    width: Option<Span<u32>>,
    height: Option<Span<u32>>,
    count: Option<Span<u32>>,
    size: Option<Span<u32>>,
    aspect: Option<Span<f64>>,
    closed_doors: Option<f64>,
    length: Option<Span<u32>>,
    /// Those of each region's own layout.
    regions: Vec<Defaults>,
}

impl Defaults {
    /// `recipe` with these filled in.
    pub fn fill(&self, mut recipe: Recipe) -> Recipe {
        for (region, own) in recipe.region.iter_mut().zip(&self.regions) {
            region.layout = own.layout.clone().or(region.layout.take());
            region.rooms.size = own.size.or(region.rooms.size);
            region.rooms.aspect = region.rooms.aspect.or(own.aspect);
            region.doors.closed =
                region.doors.closed.or(recipe.doors.closed).or(own.closed_doors).or(Some(USUAL_CLOSED));
        }
        recipe.layout = self.layout.clone().unwrap_or(recipe.layout);
        recipe.width = recipe.width.or(self.width);
        recipe.height = recipe.height.or(self.height);
        recipe.rooms.count = recipe.rooms.count.or(self.count);
        recipe.rooms.size = self.size.or(recipe.rooms.size);
        recipe.rooms.aspect = recipe.rooms.aspect.or(self.aspect);
        recipe.corridors.length = recipe.corridors.length.or(self.length);
        recipe.doors.closed = recipe.doors.closed.or(self.closed_doors).or(Some(USUAL_CLOSED));
        recipe
    }
}

impl Resolved {
    /// A seed's allowance.
    pub fn tries(&self) -> Tries {
        Tries::new(self.most_tries, self.most_searches.unwrap_or(u32::MAX))
    }

    /// For a planner whose rooms take the recipe's shapes.
    pub fn new(planner: impl Planner + 'static, rules: &Rules, defaults: Defaults) -> Self {
        let outliner = rules.shaper.as_ref().map(|_| Box::new(RecipeShapes) as _);
        Self {
            planner: Box::new(planner),
            outliner,
            most_tries: MOST_TRIES,
            most_searches: None,
            defaults,
            warnings: Vec::new(),
        }
    }

    /// For a planner that snaps up to this many `rooms` with this kit, if it has one. It gives them their floors itself.
    fn snapping(self, kit: Option<&snap::Kit>, rooms: usize) -> Self {
        let Some(kit) = kit else { return self };
        let defaults = Defaults { length: Some(kit.length), ..self.defaults };
        Self { outliner: None, most_tries: MOST_TRIES, most_searches: Some(most_snappings(rooms)), defaults, ..self }
    }
}

/// Works out the defaults that depend on the layout, and refuses a recipe that cannot fit.
pub(crate) fn resolve(recipe: &Recipe, rules: &Rules, glossary: &mut Glossary) -> Result<Resolved, Error> {
    match &recipe.layout {
        _ if !rules.regions.is_empty() => regions::resolve(recipe, rules, glossary),
        Layout::Bsp(settings) => bsp::resolve(recipe, settings, rules),
        Layout::Grid(settings) => grid::resolve(recipe, settings, rules),
        Layout::Scatter(settings) => scatter::resolve(recipe, settings, rules),
        Layout::Caves(settings) => caves::resolve(recipe, settings, rules),
        Layout::Accretion(settings) => accretion::resolve(recipe, settings, rules),
        Layout::Maze(settings) => maze::resolve(recipe, settings, rules),
        Layout::Graph(graph) => graph::resolve(recipe, graph, rules, glossary),
        Layout::Flow(flow) => flow::resolve(recipe, flow, rules, glossary),
        Layout::Custom => Err(Error::invalid("layout.kind", "a custom layout needs its planner")
            .with_help("call Generator::with_planner from Rust, or choose another kind")),
    }
}
