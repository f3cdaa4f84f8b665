//! What a room is drawn with, for a user who is writing its `read` table.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::drawn::{Content, Drawn};
use crate::art::cells::{FLIPS, Gid};

/// The most items that are listed for one layer.
const MOST_LISTED: usize = 16;

/// The layers of some rooms, and how often each tile, IntGrid value and object is on each.
#[derive(Clone, Default)]
pub struct Contents {
    /// Bottom first.
    lists: Vec<List>,
    names: BTreeSet<String>,
}

#[derive(Clone)]
struct List {
    layer: String,
    /// Such as `objects`.
    of: String,
    counts: BTreeMap<String, usize>,
}

impl Contents {
    pub(super) fn of(drawn: &Drawn) -> Self {
        let mut contents = Self::default();
        for layer in &drawn.layers {
            contents.names.extend(layer.names.iter().cloned());
            let name = layer.names.iter().find(|name| **name != layer.look.class).unwrap_or(&layer.look.name);
            for (gid, count) in tally(layer.tiles().iter().map(|&(_, gid)| gid & !FLIPS)) {
                let (tileset, id) = drawn.tile(gid);
                let item = contents.labelled(id, tileset.classes(id));
                contents.names.insert(tileset.sheet.name.clone());
                contents.count(name, &format!("tiles of {:?}", tileset.sheet.name), item, count);
            }
            match &layer.content {
                Content::IntGrid(cells, names) => {
                    for (value, count) in tally(cells.iter().map(|&(_, value)| value)) {
                        let item =
                            contents.labelled(value, names.get(&value).into_iter().flatten().map(String::as_str));
                        contents.count(name, "IntGrid values", item, count);
                    }
                }
                Content::Objects(objects) => {
                    for (object, tags) in objects {
                        contents.names.extend([&object.name, &object.class].into_iter().chain(tags).cloned());
                        let item = match (object.name.as_str(), object.class.as_str()) {
                            ("", "") => "unnamed".into(),
                            (word, "") | ("", word) => format!("{word:?}"),
                            (name, class) => format!("{name:?} ({class})"),
                        };
                        contents.count(name, "objects", item, 1);
                    }
                }
                _ => {}
            }
        }
        contents
    }

    /// A number with its names, as in `1 (walls)`.
    fn labelled<'a>(&mut self, number: u32, names: impl Iterator<Item = &'a str>) -> String {
        let names: Vec<_> = names.map(str::to_owned).collect();
        let label = if names.is_empty() { number.to_string() } else { format!("{number} ({})", names.join(", ")) };
        self.names.extend(names);
        label
    }

    fn count(&mut self, layer: &str, of: &str, item: String, count: usize) {
        let index = self.lists.iter().position(|list| list.layer == layer && list.of == of).unwrap_or_else(|| {
            let place =
                self.lists.iter().rposition(|list| list.layer == layer).map_or(self.lists.len(), |last| last + 1);
            self.lists.insert(place, List { layer: layer.into(), of: of.into(), counts: BTreeMap::new() });
            place
        });
        *self.lists[index].counts.entry(item).or_default() += count;
    }

    /// Counts those of other rooms too.
    pub fn add(&mut self, other: &Self) {
        for List { layer, of, counts } in &other.lists {
            counts.iter().for_each(|(item, &count)| self.count(layer, of, item.clone(), count));
        }
    }

    /// Every name that a selector could use.
    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        self.names.iter().filter(|name| !name.is_empty()).cloned()
    }
}

fn tally(numbers: impl Iterator<Item = Gid>) -> BTreeMap<Gid, usize> {
    let mut counts = BTreeMap::new();
    numbers.for_each(|number| *counts.entry(number).or_default() += 1);
    counts
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for List { layer, of, counts } in &self.lists {
            let mut items: Vec<_> = counts.iter().collect();
            items.sort_by_key(|&(item, count)| (Reverse(count), item.len()));
            let listed: Vec<_> =
                items.iter().take(MOST_LISTED).map(|(item, count)| format!("{item} x{count}")).collect();
            write!(f, "layer {layer:?}, {of}: {}", listed.join(", "))?;
            match items.len() - listed.len() {
                0 => writeln!(f)?,
                more => writeln!(f, " and {more} more")?,
            }
        }
        Ok(())
    }
}
