//! The keys and terrain that a DOT file names, checked while their lines are known.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::Recipe;
use delvegen::recipe::{Layout, nearest};
use serde_json::Value;

use super::Fault;
use super::statements::Dot;

/// Each name with a line that has it.
#[derive(Default)]
pub(super) struct Mentions {
    held: BTreeMap<String, usize>,
    terrains: BTreeMap<String, usize>,
}

impl Mentions {
    pub fn of(dot: &Dot) -> Self {
        let named = |value: &Value, line: usize| Some((value.as_str()?.to_owned(), line));
        let holds = dot.rooms.iter().rev().filter_map(|room| room.attributes.get("holds"));
        let held =
            holds.flat_map(|(names, line)| names.as_array().into_iter().flatten().map(move |name| (name, *line)));
        let terrains = dot.links.iter().rev().filter_map(|link| link.attributes.get("terrain"));
        Self {
            held: held.filter_map(|(name, line)| named(name, line)).collect(),
            terrains: terrains.filter_map(|(name, line)| named(name, *line)).collect(),
        }
    }

    /// Refuses a name that the `recipe`, which has taken in all its files, does not know.
    pub fn check(&self, recipe: &Recipe) -> Result<(), Fault> {
        let crossable = recipe.terrain.iter().filter(|terrain| terrain.crossed_with.is_some());
        if let Some((name, line, guess)) = first_unknown(&self.terrains, crossable.map(|terrain| &terrain.name)) {
            let setting = format!("terrain.{name}.crossed_with");
            let help = guess.unwrap_or_else(|| format!("give the graph the attribute {setting:?} = KEY"));
            return Err(Fault::new(line, format!("no terrain named {name:?} can be crossed; {help}")));
        }
        if let Some((name, line, guess)) = first_unknown(&self.held, key_names(recipe)) {
            let setting = format!("key.{name}.kind");
            let help = guess
                .unwrap_or_else(|| format!("give an edge key={name:?}, or the graph the attribute {setting:?} = kept"));
            return Err(Fault::new(line, format!("no key is named {name:?}; {help}")));
        }
        Ok(())
    }
}

fn key_names(recipe: &Recipe) -> impl Iterator<Item = &String> {
    let graph = if let Layout::Graph(graph) = &recipe.layout { Some(graph) } else { None };
    let doors = graph
        .into_iter()
        .flat_map(|graph| graph.door.iter().chain(graph.alternative.iter().flat_map(|other| &other.door)));
    (recipe.key.iter().map(|key| &key.name))
        .chain(&recipe.locks.keys)
        .chain(doors.filter_map(|door| door.key.as_ref()))
        .chain(recipe.special.iter().filter_map(|special| special.lock.as_ref()))
        .chain(recipe.terrain.iter().filter_map(|terrain| terrain.crossed_with.as_ref()))
}

/// The earliest name that is not `known`, its line, and a guess at what was meant.
fn first_unknown<'a, 'b>(
    mentions: &'a BTreeMap<String, usize>,
    known: impl Iterator<Item = &'b String>,
) -> Option<(&'a str, usize, Option<String>)> {
    let known: BTreeSet<&str> = known.map(String::as_str).collect();
    let unknown = mentions.iter().filter(|(name, _)| !known.contains(name.as_str()));
    let (name, &line) = unknown.min_by_key(|&(_, line)| line)?;
    Some((name, line, nearest(name, &Vec::from_iter(known)).map(|meant| format!("did you mean {meant:?}?"))))
}
