//! Which rooms ask for a purpose by what they are called, and the keys of `[decor]` that do nothing.

use std::collections::BTreeSet;

use super::{Decor, Layout, Purpose, Recipe, Terrain, nearest};
use crate::Warning;

/// A room's name without its number in a run.
pub(crate) fn unnumbered(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ')
}

/// The name of the purpose that a room or a role of this name takes: `mess_hall` for `Mess hall 2`.
pub(crate) fn purpose_called(name: &str) -> String {
    unnumbered(name).to_lowercase().replace(' ', "_")
}

impl Purpose {
    /// Whether its rooms of this role go without a terrain. A table that names a special role has its way.
    pub(crate) fn keeps_out(&self, terrain: &Terrain, is_ordinary: bool) -> bool {
        terrain.any_purpose != Some(true)
            && self.keep_out.contains(&terrain.name)
            && (is_ordinary || terrain.roles.is_empty())
    }
}

impl Recipe {
    /// The roles that rooms may have, and the names of a graph's rooms.
    fn room_names(&self) -> BTreeSet<&str> {
        let mut names = BTreeSet::from(["start", "normal"]);
        names.extend(self.special.iter().map(|special| special.role.as_str()).chain(self.layout.roles()));
        if let Layout::Graph(graph) = &self.layout {
            let links = graph.links.iter().chain(graph.alternative.iter().flat_map(|other| &other.links));
            let ends = links.chain(self.layout.doors().map(|door| &door.between)).flatten();
            names.extend(ends.chain(self.layout.nodes().map(|node| &node.name)).map(String::as_str));
        }
        names
    }

    /// Tells whether some room may ask for a purpose.
    pub(crate) fn wants_purpose(&self) -> impl Fn(&Purpose) -> bool {
        let listed: BTreeSet<&String> = self.decor.listed().collect();
        let names = if self.decor.purposes.is_empty() { BTreeSet::new() } else { self.room_names() };
        let called: BTreeSet<String> = names.into_iter().map(purpose_called).collect();
        move |purpose| called.contains(&purpose.name) || purpose.names().any(|name| listed.contains(name))
    }

    /// Call this on the recipe as it was given. `whole` has the built-in purposes too, which may use its patterns.
    pub(crate) fn decor_warnings(&self, whole: &Decor) -> Vec<Warning> {
        let used: BTreeSet<&String> = whole.purpose.iter().flat_map(|it| &it.steps).map(|step| &step.pattern).collect();
        let (decor, is_wanted) = (&self.decor, self.wants_purpose());
        let mut warnings = Vec::new();
        let mut warn = |key: String, reason: String, help: &str| {
            warnings.push(Warning::new(reason).with_keys([format!("decor.{key}")]).with_help(help));
        };
        if decor.listed().next().is_none() && decor.density != Decor::default().density {
            warn("density".into(), "no room has a purpose".into(), "set decor.purposes, such as [\"keep\"]");
        }
        let known = Vec::from_iter(self.room_names());
        // A planner of the user's own may give any role.
        if !decor.rooms.is_empty() && !matches!(self.layout, Layout::Custom) {
            let is_of_pattern = |name: &str| matches!(self.layout, Layout::Flow(_)) && name.contains('.');
            for name in decor.rooms.keys().filter(|name| !known.contains(&name.as_str()) && !is_of_pattern(name)) {
                let help = nearest(name, &known).map_or("remove it".into(), |meant| format!("did you mean {meant:?}?"));
                warn(format!("rooms.{name}"), format!("no room has the role or the name {name:?}"), &help);
            }
        }
        for (index, purpose) in decor.purpose.iter().enumerate() {
            if !is_wanted(purpose) {
                let reason = format!("the purpose {:?} is never used", purpose.name);
                warn(format!("purpose[{index}]"), reason, "name it or one of its tags in decor.purposes");
            }
            // One purpose may serve recipes with other roles, so only a near miss is a slip.
            let mut unknown = purpose.roles.iter().filter(|role| *role != "secret" && !known.contains(&role.as_str()));
            if let Some((role, meant)) = unknown.find_map(|role| Some((role, nearest(role, &known)?))) {
                let help = format!("did you mean {meant:?}?");
                warn(format!("purpose[{index}].roles"), format!("no room has the role {role:?}"), &help);
            }
            if purpose.steps.first().is_some_and(|step| step.fallback) {
                let reason = "the first step has none to fall back from".into();
                warn(format!("purpose[{index}].steps[0].fallback"), reason, "remove it");
            }
        }
        for (index, pattern) in decor.pattern.iter().enumerate() {
            let (name, unused) = (&pattern.name, pattern.legend.keys().find(|&&symbol| !pattern.map.contains(symbol)));
            if !used.contains(name) {
                let reason = format!("the pattern {name:?} is never used");
                warn(format!("pattern[{index}]"), reason, "name it in the steps of a purpose");
            } else if let Some(symbol) = unused {
                let reason = format!("the map of pattern {name:?} has no {symbol:?}");
                warn(format!("pattern[{index}].legend"), reason, "draw it in the map, or remove it from the legend");
            }
        }
        warnings
    }
}
