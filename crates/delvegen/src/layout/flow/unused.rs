//! Warns of the patterns that a recipe asks for by name, and that no level of it can have.

use super::FlowPlanner;
use super::growth::MOST_SHARED;
use super::pattern::Pattern;
use super::stock::{Slot, Sorts, Stock};
use crate::recipe::{Flow, FlowPattern, LockSort};
use crate::rules::Rules;
use crate::{Recipe, Warning};

/// What a pattern needs and the recipe does not give, and how to give it.
struct Lack {
    what: String,
    help: String,
}

impl FlowPlanner {
    /// For levels of at most this many `rooms`.
    pub(super) fn unused_patterns(&self, recipe: &Recipe, flow: &Flow, rules: &Rules, rooms: u32) -> Vec<Warning> {
        let stock = Stock::new(self, recipe, &rules.keys, &rules.keys.locks(|count| count.high), rooms);
        let lack = |pattern: &Pattern| {
            self.lack_of_locks(pattern, &stock, recipe)
                .or_else(|| lack_of_ways(pattern, recipe))
                .or_else(|| lack_of_rooms(pattern, rules, rooms))
        };
        let library = FlowPattern::library();
        let warning = |variants: &[Pattern]| {
            let table = variants[0].table;
            let (name, key) = match table.checked_sub(library.len()) {
                Some(own) => (&flow.pattern[own].name, format!("layout.pattern[{own}]")),
                None => (flow.weights.get_key_value(&library[table].name)?.0, "layout.weights".into()),
            };
            // The last variant has the fewest of the optional nodes.
            let Lack { what, help } = variants.iter().map(lack).collect::<Option<Vec<_>>>()?.pop()?;
            let reason = format!("the pattern {name:?} is never used, as it needs {what}");
            Some(Warning::new(reason).with_keys([key]).with_help(help))
        };
        self.patterns.weighted.chunk_by(|a, b| a.table == b.table).filter_map(warning).collect()
    }

    fn lack_of_locks(&self, pattern: &Pattern, stock: &Stock, recipe: &Recipe) -> Option<Lack> {
        // Terrain that is left to other floors is how a designer turns a crossing off.
        let is_turned_off = |sorts: Sorts| {
            sorts == Sorts::only(LockSort::Crossing)
                && recipe
                    .terrain
                    .iter()
                    .any(|terrain| terrain.crossed_with.is_some() && !recipe.selects(terrain.levels))
        };
        let given = self.finale_key.and(pattern.exit_slot);
        let wanted = pattern.slots.iter().enumerate().filter_map(|(index, slot)| match *slot {
            Slot::Any { locks, sorts } if Some(index) != given && !is_turned_off(sorts) => Some((locks, sorts)),
            _ => None,
        });
        if let Some((locks, sorts)) = wanted.clone().find(|&(locks, sorts)| !stock.offers(sorts, locks)) {
            let (what, table) = match sorts {
                _ if sorts == Sorts::only(LockSort::Switch) => ("a switch", "a [[key]] with kind = \"switch\""),
                _ if sorts == Sorts::only(LockSort::Crossing) => ("a crossing", "a [[terrain]] with crossed_with"),
                _ if sorts == Sorts::only(LockSort::Spent) => ("a spent key", "a [[key]] with kind = \"spent\""),
                _ => ("a key", "a [[key]]"),
            };
            let count = if locks > 1 { format!(" with {locks} locks") } else { String::new() };
            let help =
                format!("add {table}, whose key is found here, may lie in a normal room and locks no special room");
            return Some(Lack { what: format!("{what}{count} that the recipe does not offer"), help });
        }
        let (locks, offered) = (wanted.map(|(locks, _)| locks as u32).sum::<u32>(), stock.offered());
        let help = if stock.is_free() { format!("set locks.count = {locks}") } else { "ask for more locks".into() };
        (locks > offered).then(|| Lack { what: format!("{locks} locks, and a level has {offered} for patterns"), help })
    }
}

fn lack_of_ways(pattern: &Pattern, recipe: &Recipe) -> Option<Lack> {
    let counts = [("locks.shortcuts", recipe.locks.shortcuts), ("locks.one_way", recipe.locks.one_way)];
    let ((key, _), ways) = counts
        .into_iter()
        .zip(pattern.ways)
        .find(|&((_, count), ways)| count.is_some_and(|count| count.high < ways))?;
    Some(Lack { what: format!("{key} to be at least {ways}"), help: format!("raise {key}, or leave it out") })
}

fn lack_of_rooms(pattern: &Pattern, rules: &Rules, rooms: u32) -> Option<Lack> {
    let counts = rules.least();
    // The start, the exit and the special rooms are set aside, and a nested pattern may share rooms with its host.
    let set_aside = 1 + u32::from(counts.farthest == 0) + counts.ends() + counts.main_path;
    let fewest = set_aside + pattern.shapes[0].size.saturating_sub(MOST_SHARED).max(1);
    (fewest > rooms).then(|| Lack {
        what: format!("a level of at least {fewest} rooms"),
        help: format!("raise rooms.count well above {fewest}, or make the pattern smaller"),
    })
}
