//! Refuses spawns whose keys clash, or that no map could meet.

use std::collections::BTreeSet;

use super::amount::wholes_around;
use super::{Amount, SpawnRule};
use crate::dungeon::{Glossary, check_kind};
use crate::recipe::{Layout, LegendEntry, Properties, Spawn, Special, Spot, nearest};
use crate::rules::has_role;
use crate::{Error, Recipe};

pub(super) fn check_keys(index: usize, spawn: &Spawn) -> Result<(), Error> {
    let key = |field: &str| format!("spawn[{index}].{field}");
    check_kind(&spawn.kind, || key("kind"))?;
    for (row, choice) in spawn.table.iter().enumerate() {
        check_kind(&choice.kind, || key(&format!("table[{row}].kind")))?;
    }
    let clash = |one: &str, other: &str, message: &str, help: &str| {
        Err(Error::invalid(key(one), message).with_keys([key(other)]).with_help(help))
    };
    let amount = Amount::of(spawn);
    let amounts =
        [("count", spawn.count.is_some()), ("per_area", spawn.per_area.is_some()), ("budget", spawn.budget.is_some())];
    if let Some((other, _)) = amounts.into_iter().find(|&(name, is_given)| is_given && name != amount.key()) {
        return clash(amount.key(), other, "a spawn has one of these", "remove the other");
    }
    if spawn.place.is_in_corridor() && amount.is_by_room() {
        return clash(amount.key(), "place", "a corridor is in no room", "use count");
    }
    if spawn.place == Spot::CorridorEnd && spawn.has_packs() {
        return clash("pack", "place", "a corridor's end is one tile", "remove the packs, or use place = \"corridor\"");
    }
    if spawn.place.is_in_corridor() && spawn.within.is_some() && !spawn.holds.is_empty() {
        return clash("within", "place", "guards stand in the room of what they guard", "remove one of these");
    }
    match own_property(spawn, "cost").filter(|_| spawn.has_costs()) {
        Some(field) => {
            let message = "each entity of this spawn is given its cost as this property";
            Err(Error::invalid(key(&field), message).with_help("write `cost` beside `kind`, or rename the property"))
        }
        None => Ok(()),
    }
}

/// The key, within a spawn, of a property of the designer's that has this name.
fn own_property(spawn: &Spawn, name: &str) -> Option<String> {
    let row = spawn.table.iter().position(|row| row.properties.contains_key(name));
    let of_spawn = spawn.properties.contains_key(name).then(|| format!("properties.{name}"));
    of_spawn.or(row.map(|row| format!("table[{row}].properties.{name}")))
}

/// Where there are packs, the property `pack` tells their members from all other entities.
pub(super) fn check_pack_property(recipe: &Recipe) -> Result<(), Error> {
    let Some(packed) = recipe.spawn.iter().position(Spawn::has_packs) else { return Ok(()) };
    let has_it = |properties: &Properties| properties.contains_key("pack");
    let is_in_entry = |entry: &LegendEntry| {
        matches!(entry, LegendEntry::Detailed(tile)
            if has_it(&tile.properties) || tile.choose.iter().any(|choice| has_it(&choice.properties)))
    };
    let mut spawns = recipe.spawn.iter().enumerate();
    let of_spawn = spawns.find_map(|(index, spawn)| Some(format!("spawn[{index}].{}", own_property(spawn, "pack")?)));
    let prefab = recipe.prefab.iter().position(|prefab| prefab.legend.values().any(is_in_entry));
    let Some(key) = of_spawn.or(prefab.map(|index| format!("prefab[{index}].legend"))) else { return Ok(()) };
    Err(Error::invalid(key, "the property \"pack\" holds the number of an entity's pack, in a recipe that has packs")
        .with_keys([format!("spawn[{packed}]")])
        .with_help("rename the property"))
}

/// Refuses a name in `holds` that nothing has on any level, since it can only be a slip.
pub(super) fn check_holds(recipe: &Recipe, glossary: &Glossary) -> Result<(), Error> {
    // A layout of the user's own may have any key.
    if recipe.layout == Layout::Custom || recipe.spawn.iter().all(|spawn| spawn.holds.is_empty()) {
        return Ok(());
    }
    let mut known = BTreeSet::from(["key"]);
    known.extend(recipe.spawn.iter().flat_map(Spawn::kinds).map(String::as_str));
    known.extend(recipe.prefab.iter().flat_map(|prefab| prefab.legend.values()).flat_map(LegendEntry::entities));
    for entity in glossary.entities.iter().filter(|entity| !entity.is_furniture()) {
        known.extend([entity.kind.as_str()].into_iter().chain(entity.key.map(|name| glossary.text(name))));
    }
    for (index, spawn) in recipe.spawn.iter().enumerate() {
        if let Some(name) = spawn.holds.iter().find(|name| !known.contains(name.as_str())) {
            let help = match nearest(name, &Vec::from_iter(known)) {
                Some(nearest) => format!("did you mean {nearest:?}?"),
                None => "name a kind that a spawn or a prefab has, a key, or \"key\" for any key".into(),
            };
            let message = format!("no entity or key is called {name:?}");
            return Err(Error::invalid(format!("spawn[{index}].holds"), message).with_help(help));
        }
    }
    Ok(())
}

impl SpawnRule {
    pub(super) fn check_possible(&self, spawn: &Spawn, recipe: &Recipe) -> Result<(), Error> {
        let label = &self.label;
        if self.place == Spot::Corridor && self.blocks && recipe.widest_corridor(&spawn.regions) == 1 {
            let message = format!("{label:?} would block a corridor that is one tile wide");
            return Err(Error::no_fit([self.key("blocks"), self.key("place"), "corridors.width".into()], message)
                .with_help("set blocks = false, or corridors.width = 2"));
        }
        let is_sure = |special: &Special| recipe.selects(special.levels) && special.count.low > 0;
        let has_room = spawn.roles.is_empty() || spawn.roles.iter().any(|role| has_role(recipe, role, is_sure));
        if let Amount::Count(count) = self.amount
            && !has_room
            && count.low > 0
        {
            let message =
                format!("level {} has no room, or not always one, with a role that {label:?} needs", recipe.level);
            let help = format!("per_room = {count} in place of count would put them in each such room that there is");
            return Err(Error::no_fit([self.key("roles"), self.key("count")], message).with_help(help));
        }
        self.check_packs(spawn)
    }

    /// Refuses a number of entities that does not divide into packs.
    fn check_packs(&self, spawn: &Spawn) -> Result<(), Error> {
        let Some(count) = self.amount.count() else { return Ok(()) };
        let (_, least) = wholes_around(0, count.low.max(1), self.rows.iter().map(|row| row.pack));
        if least <= count.high {
            return Ok(());
        }
        let (field, is_own) = (self.amount.key(), spawn.table.iter().all(|row| row.pack.is_none()));
        let sizes = if is_own { format!("packs of {}", self.rows[0].pack) } else { "the packs of any row".into() };
        let message = format!("{field} is a number of entities, and {count} does not divide into {sizes}");
        Err(Error::no_fit([self.key(field), self.key(if is_own { "pack" } else { "table" })], message)
            .with_help(format!("{field} = {least} would work")))
    }
}
