//! Finds the keys of a recipe that do nothing.
//!
//! A count of 0, and `levels` that leave out this floor, get no warning: they are how a designer
//! turns something off.

mod regions;
mod spawns;

use std::collections::BTreeSet;

use serde_json::Value;

use super::schema::{SCHEMA, keys};
use super::{DoorKind, KeyKind, Layout, LinkDoor, Pattern, Recipe, Rooms, Terrain};
use crate::Warning;

impl Recipe {
    /// Call this on the recipe as it was given, so that no default is blamed on the designer.
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Ok(recipe) = self.to_value() {
            ignored_by_layout(&recipe, &SCHEMA, "", &Vec::from_iter(self.layouts().map(Layout::kind)), &mut warnings);
        }
        warnings.extend(self.unused_region_keys());
        warnings.extend(self.unused_special_size());
        warnings.extend(self.unused_pool());
        warnings.extend(self.unused_min_loop());
        warnings.extend(self.unused_grid_keys());
        warnings.extend(self.unused_room_sizes());
        warnings.extend(self.unused_on_cells());
        warnings.extend(self.unused_when_snapping());
        warnings.extend(self.unused_key_names());
        warnings.extend(self.unused_mission_keys());
        warnings.extend(self.unused_prefabs());
        warnings.extend(self.unused_read_tables());
        warnings.extend(self.unused_legend_entries());
        warnings.extend(self.unused_terrain_scales());
        warnings.extend(self.unused_terrain_gaps());
        warnings.extend(self.unused_terrain_corridors());
        warnings.extend(self.unused_lake_keys());
        warnings.extend(self.unused_spawn_rows());
        warnings.extend(self.unused_spawn_keys());
        warnings
    }

    fn unused_mission_keys(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if !matches!(self.layout, Layout::Graph(_))
            && let Some(index) = self.special.iter().position(|special| !special.beside.is_empty())
        {
            let warning = Warning::new(format!("the {} layout ignores this key", self.layout.kind()));
            warnings.push(warning.with_keys([format!("special[{index}].beside")]).with_help("remove it"));
        }
        for (index, key) in self.key.iter().enumerate() {
            if key.count.is_some() && key.kind != KeyKind::Spent {
                let warning = Warning::new(format!("{:?} is never used up, so its count does nothing", key.name));
                warnings.push(warning.with_keys([format!("key[{index}].count")]).with_help("use kind = \"spent\""));
            }
        }
        warnings
    }

    fn unused_pool(&self) -> Option<Warning> {
        let Rooms { prefabs, prefab_share, only_prefabs, size, aspect, shapes, roughness, .. } = &self.rooms;
        if *only_prefabs {
            let usual = Rooms::default();
            let changed = [
                ("rooms.prefab_share", *prefab_share != usual.prefab_share && *prefab_share < 1.0),
                ("rooms.size", size.is_some()),
                ("rooms.aspect", aspect.is_some()),
                ("rooms.shapes", *shapes != usual.shapes),
                ("rooms.roughness", *roughness != usual.roughness),
                ("decor.purposes", !self.decor.purposes.is_empty()),
            ];
            let (key, _) = changed.into_iter().find(|&(_, is_changed)| is_changed)?;
            let warning = Warning::new("every room is a prefab, so this key does nothing");
            return Some(warning.with_keys([key, "rooms.only_prefabs"]).with_help("remove it"));
        }
        if !self.region.is_empty() {
            return None;
        }
        if prefabs.is_empty() && *prefab_share > 0.0 && *prefab_share != Rooms::default().prefab_share {
            let warning = Warning::new("the share does nothing, as there is no pool of prefabs to draw from")
                .with_keys(["rooms.prefab_share", "rooms.prefabs"]);
            return Some(warning.with_help("name some prefabs in rooms.prefabs"));
        }
        if !prefabs.is_empty() && *prefab_share == 0.0 {
            let warning = Warning::new("no room is drawn from this pool, as its share is 0")
                .with_keys(["rooms.prefabs", "rooms.prefab_share"]);
            return Some(warning.with_help("raise rooms.prefab_share"));
        }
        None
    }

    fn unused_min_loop(&self) -> Option<Warning> {
        (self.corridors.min_loop.is_some()
            && self.corridors.loops == 0.0
            && self.layout.adds_loops()
            && self.region.is_empty())
        .then(|| {
            Warning::new("there are no loops, so this key does nothing")
                .with_keys(["corridors.min_loop", "corridors.loops"])
                .with_help("remove it, or raise corridors.loops")
        })
    }

    fn unused_special_size(&self) -> Option<Warning> {
        let index = self.special.iter().position(|special| special.size.is_some())?;
        let (reason, cause) = match &self.layout {
            _ if self.rooms.only_prefabs => ("every room is a prefab", "rooms.only_prefabs"),
            Layout::Graph(super::Graph { cell_size: Some(_), .. })
            | Layout::Flow(super::Flow { cell_size: Some(_), .. }) => ("rooms fill their cells", "layout.cell_size"),
            _ => return None,
        };
        let warning = Warning::new(format!("{reason}, so this key does nothing"));
        Some(warning.with_keys([format!("special[{index}].size"), cause.into()]).with_help("remove it"))
    }

    fn unused_room_sizes(&self) -> Option<Warning> {
        let key = self.rooms.size.map(|_| "rooms.size").or(self.rooms.aspect.map(|_| "rooms.aspect"))?;
        matches!(&self.layout, Layout::Flow(flow) if flow.cell_size.is_some()).then(|| {
            Warning::new("each room of this flow fills a cell")
                .with_keys([key, "layout.cell_size"])
                .with_help("remove one")
        })
    }

    fn unused_when_snapping(&self) -> Option<Warning> {
        let has_length = self.corridors.length.is_some();
        let (reason, keys) = match &self.layout {
            Layout::Graph(super::Graph { cell_size: Some(_), .. })
            | Layout::Flow(super::Flow { cell_size: Some(_), .. })
                if has_length =>
            {
                ("rooms on cells share their walls, so this key does nothing", ["corridors.length", "layout.cell_size"])
            }
            Layout::Scatter(scatter)
                if *scatter != super::Scatter::default() && (has_length || self.rooms.only_prefabs) =>
            {
                let cause = if has_length { "corridors.length" } else { "rooms.only_prefabs" };
                ("rooms that snap together keep no gap, so this key does nothing", ["layout.gap", cause])
            }
            Layout::Accretion(accretion)
                if *accretion != super::Accretion::default() && (has_length || self.rooms.only_prefabs) =>
            {
                let cause = if has_length { "corridors.length" } else { "rooms.only_prefabs" };
                (
                    "rooms that snap together have no caverns or hallways, so these settings do nothing",
                    ["layout", cause],
                )
            }
            Layout::Accretion(super::Accretion { caverns: 0.0, cavern_size: Some(_), .. }) => {
                ("there are no caverns, so this key does nothing", ["layout.cavern_size", "layout.caverns"])
            }
            Layout::Accretion(super::Accretion { caverns: 0.0, cavern_theme: Some(_), .. }) => {
                ("there are no caverns, so this key does nothing", ["layout.cavern_theme", "layout.caverns"])
            }
            _ => return None,
        };
        Some(Warning::new(reason).with_keys(keys).with_help("remove it"))
    }

    fn unused_key_names(&self) -> Option<Warning> {
        if self.leaves_locks_to_patterns() {
            return None;
        }
        // A pattern's locks stand for those of `locks.count`.
        let is_own_lock = |door: &&LinkDoor| door.kind == DoorKind::Locked && !matches!(self.layout, Layout::Flow(_));
        let locked: Vec<&LinkDoor> = self.layout.doors().filter(is_own_lock).collect();
        let is_taken = |name: &String| locked.iter().any(|door| door.key.as_ref() == Some(name));
        let names: Vec<&String> = self.locks.keys.iter().filter(|name| !is_taken(name)).collect();
        let (count, unnamed) =
            (self.locks.count.unwrap_or_default(), locked.iter().filter(|door| door.key.is_none()).count());
        let locks = if locked.is_empty() { count.high as usize } else { unnamed.max(count.low as usize) };
        let first_unused = names.get(locks)?;
        let warning = Warning::new(format!("no key is named {first_unused:?}, as there are more names than locks"))
            .with_keys(["locks.keys"]);
        Some(if locked.is_empty() {
            warning.with_keys(["locks.count"]).with_help(format!("locks.count = {} would use every name", names.len()))
        } else {
            warning.with_help("give it as the `key` of a locked [[layout.door]], or remove it")
        })
    }

    /// Every name in a `prefabs` list.
    pub(crate) fn named_prefabs(&self) -> BTreeSet<&String> {
        let of_specials = self.special.iter().flat_map(|special| &special.prefabs);
        let of_nodes = self.layout.nodes().flat_map(|node| &node.prefabs);
        let of_regions = self.region.iter().flat_map(|region| region.rooms.prefabs.iter().flatten());
        self.rooms.prefabs.iter().chain(of_regions).chain(of_specials).chain(of_nodes).collect()
    }

    fn unused_on_cells(&self) -> Option<Warning> {
        let Layout::Graph(super::Graph { cell_size: Some(_), .. }) = &self.layout else { return None };
        let key = self.rooms.size.map(|_| "rooms.size").or(self.rooms.aspect.map(|_| "rooms.aspect"))?;
        Some(
            Warning::new("rooms fill their cells, so this key does nothing")
                .with_keys([key, "layout.cell_size"])
                .with_help("remove it"),
        )
    }

    fn unused_grid_keys(&self) -> Option<Warning> {
        let Layout::Grid(grid) = &self.layout else {
            let index = self.special.iter().position(|special| special.neighbours.is_some())?;
            let warning = Warning::new(format!("the {} layout ignores this key", self.layout.kind()));
            return Some(warning.with_keys([format!("special[{index}].neighbours")]).with_help("remove it"));
        };
        let usual = super::Grid::default();
        let changed = [
            ("layout.base_rooms", grid.base_rooms != usual.base_rooms),
            ("layout.rooms_per_level", grid.rooms_per_level != usual.rooms_per_level),
            ("layout.max_rooms", grid.max_rooms.is_some()),
        ];
        let (key, _) = changed.into_iter().find(|&(_, is_changed)| is_changed && self.rooms.count.is_some())?;
        let warning = Warning::new("the count does not follow the level, as rooms.count is given");
        Some(warning.with_keys([key, "rooms.count"]).with_help("remove one of them"))
    }

    /// Reading a file takes the table away, so one that is still here had none.
    fn unused_read_tables(&self) -> impl Iterator<Item = Warning> {
        let unused = self.prefab.iter().enumerate().filter(|(_, prefab)| !super::is_default(&prefab.read));
        unused.map(|(index, _)| {
            Warning::new("this table does nothing, as the prefab has no file")
                .with_keys([format!("prefab[{index}].read")])
                .with_help("remove it, or say what a map's characters are in `legend`")
        })
    }

    fn unused_prefabs(&self) -> impl Iterator<Item = Warning> {
        let named = self.named_prefabs();
        let unused =
            self.prefab.iter().enumerate().filter(move |(_, prefab)| !prefab.names().any(|name| named.contains(name)));
        unused.map(|(index, prefab)| {
            Warning::new(format!("the prefab {:?} is never used", prefab.name))
                .with_keys([format!("prefab[{index}]")])
                .with_help("name it or one of its tags in rooms.prefabs, or in the prefabs of a [[special]]")
        })
    }

    fn unused_legend_entries(&self) -> impl Iterator<Item = Warning> {
        self.prefab.iter().enumerate().filter_map(|(index, prefab)| {
            let unused: Vec<&char> = prefab.legend.keys().filter(|&&symbol| !prefab.map.contains(symbol)).collect();
            (!unused.is_empty()).then(|| {
                Warning::new(format!("the map of prefab {:?} has none of {unused:?}", prefab.name))
                    .with_keys([format!("prefab[{index}].legend")])
                    .with_help("draw them in the map, or remove them from the legend")
            })
        })
    }

    fn unused_terrain_gaps(&self) -> impl Iterator<Item = Warning> {
        let is_unused = |terrain: &Terrain| terrain.gap.is_some() && terrain.away_from.is_empty();
        self.terrain.iter().enumerate().filter(move |(_, terrain)| is_unused(terrain)).map(|(index, _)| {
            Warning::new("there is nothing to keep this gap from")
                .with_keys([format!("terrain[{index}].gap")])
                .with_help("name other terrain in away_from")
        })
    }

    fn unused_terrain_corridors(&self) -> impl Iterator<Item = Warning> {
        let is_unused = |terrain: &Terrain| terrain.corridors && (terrain.blocks || terrain.pattern != Pattern::Noise);
        self.terrain.iter().enumerate().filter(move |(_, terrain)| is_unused(terrain)).map(|(index, _)| {
            Warning::new("only noise that does not block can lie in corridors")
                .with_keys([format!("terrain[{index}].corridors")])
                .with_help("remove it")
        })
    }

    fn unused_terrain_scales(&self) -> impl Iterator<Item = Warning> {
        let is_unused =
            |terrain: &Terrain| terrain.pattern == Pattern::Carpet && terrain.scale != Terrain::default().scale;
        self.terrain.iter().enumerate().filter(move |(_, terrain)| is_unused(terrain)).map(|(index, _)| {
            Warning::new("a carpet has no scale")
                .with_keys([format!("terrain[{index}].scale")])
                .with_help("remove it, or use pattern = \"noise\"")
        })
    }
}

/// Warns of each key of `table` that is not at its default, and whose `x-unused-in` names all `layouts`.
fn ignored_by_layout(table: &Value, schema: &Value, prefix: &str, layouts: &[&str], warnings: &mut Vec<Warning>) {
    for (name, schema) in keys(schema) {
        let Some(value) = table.get(name) else { continue };
        let is_ignored = schema["x-unused-in"]
            .as_array()
            .is_some_and(|unused| layouts.iter().all(|&kind| unused.contains(&kind.into())));
        if !is_ignored {
            ignored_by_layout(value, schema, &format!("{prefix}{name}."), layouts, warnings);
        } else if *value != schema["default"] {
            let warning = Warning::new(format!("the {} layout ignores this key", layouts[0]));
            warnings.push(warning.with_keys([format!("{prefix}{name}")]).with_help("remove it, or change layout.kind"));
        }
    }
}
