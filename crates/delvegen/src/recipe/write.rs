//! Writes recipes out as text.

use serde_json::Value;

use super::source::too_deep;
use super::{Layout, LegendEntry, Properties, Recipe, SizeLimit};
use crate::{Error, ErrorKind};

impl Recipe {
    /// The recipe as indented JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a recipe's keys are all text")
    }

    /// The recipe as TOML. TOML has no null, so those in `properties` are left out.
    pub fn to_toml(&self) -> String {
        let mut recipe = self.clone();
        recipe.properties_mut().for_each(|properties| properties.retain(|_, value| keep_without_nulls(value)));
        let text = toml::to_string(&recipe).expect("a recipe without nulls is valid TOML");
        without_empty_lists(&text, &recipe)
    }

    /// By way of text, to refuse a recipe that is too large or too deep for a saved dungeon to be read back.
    pub(super) fn to_value(&self) -> Result<Value, Error> {
        let text = serde_json::to_string(self).expect("a recipe's keys are all text");
        SizeLimit::new("the recipe").count(&text)?;
        serde_json::from_str(&text).map_err(|_| Error::new(ErrorKind::Invalid, too_deep()))
    }

    fn properties_mut(&mut self) -> impl Iterator<Item = &mut Properties> {
        let spawns = self.spawn.iter_mut().flat_map(|spawn| {
            spawn.table.iter_mut().map(|choice| &mut choice.properties).chain([&mut spawn.properties])
        });
        let legends = self.prefab.iter_mut().flat_map(|prefab| prefab.legend.values_mut());
        let tiles = legends.filter_map(|entry| if let LegendEntry::Detailed(tile) = entry { Some(tile) } else { None });
        spawns.chain(
            tiles.flat_map(|tile| {
                tile.choose.iter_mut().map(|choice| &mut choice.properties).chain([&mut tile.properties])
            }),
        )
    }
}

fn keep_without_nulls(value: &mut Value) -> bool {
    match value {
        Value::Array(items) => items.retain_mut(keep_without_nulls),
        Value::Object(table) => table.retain(|_, value| keep_without_nulls(value)),
        _ => {}
    }
    !value.is_null()
}

/// Drops lines such as `spawn = []`, which would make it an error to add a `[[spawn]]` by hand.
fn without_empty_lists(text: &str, recipe: &Recipe) -> String {
    let mut empty = vec![
        ("special", recipe.special.is_empty()),
        ("prefab", recipe.prefab.is_empty()),
        ("terrain", recipe.terrain.is_empty()),
        ("spawn", recipe.spawn.is_empty()),
    ];
    if let Layout::Graph(graph) = &recipe.layout {
        empty.extend([("node", graph.node.is_empty()), ("door", graph.door.is_empty())]);
    }
    // These lines come before any text of the user's, so the first match is the right one.
    let names = empty.into_iter().filter(|&(_, is_empty)| is_empty);
    names.fold(text.to_owned(), |text, (name, _)| text.replacen(&format!("\n{name} = []\n"), "\n", 1))
}
