//! Resolves each region's layout, and gathers their defaults.

use std::sync::Arc;

use super::{Part, RegionsPlanner, density};
use crate::dungeon::Glossary;
use crate::layout::{Defaults, Resolved};
use crate::rules::{Area, Rules, sides};
use crate::{Error, Recipe, Warning};

pub(in super::super) fn resolve(recipe: &Recipe, rules: &Rules, glossary: &mut Glossary) -> Result<Resolved, Error> {
    let [width, height] = sides(recipe, rules.walls);
    Recipe { width, height, ..Recipe::default() }.check_area()?;
    Area::largest_of(recipe, rules.walls)?;
    let (mut parts, mut defaults, mut warnings) = (Vec::new(), Defaults::default(), Vec::new());
    for (id, region) in rules.regions.iter_enumerated() {
        let mut measure =
            |recipe: &Recipe| density::measure(recipe, &region.rules, glossary).map_err(|error| error.in_region(id));
        let (Resolved { defaults: own, warnings: more, .. }, _) = measure(&region.recipe)?;
        warnings.extend(more.into_iter().map(|warning| Warning(warning.0.in_region(id))));
        // It is measured again with its defaults written out, so that a saved recipe makes the same dungeon.
        let mut filled = Recipe { width: None, height: None, ..own.fill(region.recipe.clone()) };
        filled.rooms.count = None;
        let (layout, room_area) = measure(&filled)?;
        parts.push(Part { recipe: filled, layout, room_area, needs_count: own.count.is_some() });
        defaults.regions.push(own);
    }
    let has_outlines = parts.iter().any(|part| part.layout.outliner.is_some());
    let planner = RegionsPlanner(Arc::new(parts.into()));
    let outliner = has_outlines.then(|| Box::new(planner.clone()) as _);
    Ok(Resolved { outliner, warnings, ..Resolved::new(planner, rules, defaults) })
}
