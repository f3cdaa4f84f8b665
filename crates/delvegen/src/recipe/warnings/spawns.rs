//! The keys of a `[[spawn]]` that do nothing.

use crate::recipe::{Span, SpawnChoice};
use crate::{Recipe, Warning};

impl Recipe {
    pub(super) fn unused_spawn_keys(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for (index, spawn) in self.spawn.iter().enumerate() {
            let mut warn = |fields: [&str; 2], reason: &str, help: &str| {
                let keys = fields.map(|field| format!("spawn[{index}].{field}"));
                warnings.push(Warning::new(reason).with_keys(keys).with_help(help));
            };
            if spawn.within.is_some() && spawn.holds.is_empty() {
                warn(["within", "holds"], "there is nothing to stand near", "add holds = [\"key\"], or name a kind");
            }
            if !spawn.roles.is_empty() && !spawn.not_roles.is_empty() {
                warn(
                    ["not_roles", "roles"],
                    "roles already says which rooms may have them",
                    "keep one of the two lists",
                );
            }
            let is_overruled = |has: fn(&SpawnChoice) -> bool| !spawn.table.is_empty() && spawn.table.iter().all(has);
            if spawn.cost.is_some() && is_overruled(|row| row.cost.is_some()) {
                warn(["cost", "table"], "every row has a cost of its own", "remove it");
            }
            if spawn.pack.is_some() && is_overruled(|row| row.pack.is_some()) {
                warn(["pack", "table"], "every row has a pack of its own", "remove it");
            }
            let counts = [("count", spawn.count), ("per_room", spawn.per_room)];
            let is_by_default = spawn.per_area.is_none() && spawn.budget.is_none();
            let given = counts.into_iter().find_map(|(field, count)| Some((field, count?.high)));
            let Some((field, most @ 1..)) = given.or(is_by_default.then_some(("count", 1))) else { continue };
            for (number, row) in spawn.table.iter().enumerate().filter(|(_, row)| spawn.pack_of(row).low > most) {
                let reason = format!("{:?} is never drawn, as its pack is larger than {field}", row.kind);
                warn([&format!("table[{number}].pack"), field], &reason, "ask for more entities, or for smaller packs");
            }
        }
        warnings
    }

    /// The rows of a spawn's table that ask for levels, depths or intensities which the spawn itself never has.
    pub(super) fn unused_spawn_rows(&self) -> Vec<Warning> {
        let are_apart = |a: Option<Span<u32>>, b: Option<Span<u32>>| {
            a.zip(b).is_some_and(|(a, b)| a.high < b.low || b.high < a.low)
        };
        let mut warnings = Vec::new();
        for (index, spawn) in self.spawn.iter().enumerate() {
            for (number, row) in spawn.table.iter().enumerate() {
                for (name, of_row, of_spawn) in [
                    ("levels", row.levels, spawn.levels),
                    ("depth", row.depth, spawn.depth),
                    ("intensity", row.intensity, spawn.intensity),
                ] {
                    if are_apart(of_row, of_spawn) {
                        let reason = format!("{:?} is never drawn, as these two ranges do not overlap", row.kind);
                        let keys = [format!("spawn[{index}].table[{number}].{name}"), format!("spawn[{index}].{name}")];
                        warnings.push(Warning::new(reason).with_keys(keys).with_help("widen one of them"));
                    }
                }
            }
        }
        warnings
    }
}
