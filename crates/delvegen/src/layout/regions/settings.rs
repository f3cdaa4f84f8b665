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
        let (mut layout, room_area) = density::measure(region, glossary).map_err(|error| error.in_region(id))?;
        let own = std::mem::take(&mut layout.defaults);
        warnings.extend(layout.warnings.drain(..).map(|warning| Warning(warning.0.in_region(id))));
        parts.push(Part { layout, room_area, needs_count: own.count.is_some() });
        defaults.regions.push(own);
    }
    let has_outlines = parts.iter().any(|part| part.layout.outliner.is_some());
    let planner = RegionsPlanner(Arc::new(parts.into()));
    let outliner = has_outlines.then(|| Box::new(planner.clone()) as _);
    Ok(Resolved { outliner, warnings, ..Resolved::new(planner, rules, defaults) })
}
