//! What the keys of lakes and rivers mean, and which of them a table has no use for.

use super::{Pattern, Recipe, Terrain};
use crate::Warning;

impl Terrain {
    /// Whether it is a lake or a river, which take the walls in their way.
    pub fn takes_walls(&self) -> bool {
        matches!(self.pattern, Pattern::Lake | Pattern::River)
    }

    /// The terrain of its rim, if it has one.
    pub fn shallows_name(&self) -> Option<&str> {
        self.shallows.as_deref().filter(|_| self.takes_walls())
    }

    /// The terrain of its bridges, if it may need any.
    pub fn bridge_name(&self) -> Option<&str> {
        (self.takes_walls() && self.blocks).then(|| self.bridge.as_deref().unwrap_or("bridge"))
    }

    /// The other terrain that it lays, each with its key.
    pub(crate) fn companions(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let names = [("shallows", self.shallows_name()), ("bridge", self.bridge_name())];
        names.into_iter().filter_map(|(key, name)| Some((key, name?)))
    }

    /// Whether its `coverage` says how much of it there is.
    pub(crate) fn has_coverage(&self) -> bool {
        self.pattern != Pattern::River && !(self.pattern == Pattern::Lake && self.count.is_some())
    }
}

impl Recipe {
    pub(super) fn unused_lake_keys(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for (index, table) in self.terrain.iter().enumerate() {
            let (is_body, has_bridges) = (table.takes_walls(), table.bridge_name().is_some());
            let (of_body, of_bridge) =
                ("only a lake or a river has this", "only a lake or a river that blocks has bridges");
            let has_coverage = table.coverage != Terrain::default().coverage;
            let unused = [
                ("count", table.count.is_some() && !is_body, of_body),
                ("shallows", table.shallows.is_some() && !is_body, of_body),
                ("one_of", table.one_of.is_some() && !is_body, of_body),
                ("size", table.size.is_some() && table.pattern != Pattern::Lake, "only a lake has a size"),
                ("width", table.width.is_some() && table.pattern != Pattern::River, "only a river has a width"),
                ("bridge", table.bridge.is_some() && !has_bridges, of_bridge),
                ("bridge_saves", table.bridge_saves.is_some() && !has_bridges, of_bridge),
                (
                    "shallows_width",
                    table.shallows_width.is_some() && table.shallows_name().is_none(),
                    "it has no shallows",
                ),
                ("coverage", has_coverage && !table.has_coverage(), "rivers, and lakes with a count, have no coverage"),
            ];
            for (key, _, message) in unused.into_iter().filter(|&(_, is_unused, _)| is_unused) {
                warnings
                    .push(Warning::new(message).with_keys([format!("terrain[{index}].{key}")]).with_help("remove it"));
            }
        }
        warnings
    }
}
