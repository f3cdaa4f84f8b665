//! The recipe's keys: what each is, where it may lie, and the locks that a level is to have.

use std::collections::{BTreeMap, BTreeSet};

use super::Roles;
use crate::dungeon::{Glossary, KeyRecord, Name};
use crate::recipe::{Key, Span, nearest};
use crate::{Dice, DoorKind, Error, Found, KeyKind, Recipe};

const COLOURS: [&str; 8] = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"];

/// One lock to be placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lock {
    pub key: KeyRecord,
    /// The code of the terrain that bars the way, if it is a crossing and not a door.
    pub terrain: Option<u8>,
    /// Whether it is within the low end of its count. The others are placed where a level has links to spare.
    pub is_needed: bool,
}

#[derive(Debug)]
pub(crate) struct KeyRules {
    /// Names for the kept keys that have no table, in the order that they are found.
    pub plain: Vec<Name>,
    /// The locks with such keys, those of a plan's own included.
    pub plain_count: Span<u32>,
    pub shortcuts: Span<u32>,
    pub one_way: Span<u32>,
    /// In the recipe's order, and by name.
    tables: Vec<KeyTable>,
    by_name: BTreeMap<Name, usize>,
    demands: Vec<Demand>,
    /// `locks.roles` and `locks.avoid`.
    roles: Roles,
    avoid: Roles,
}

/// One `[[key]]` table.
#[derive(Debug)]
pub(crate) struct KeyTable {
    pub key: KeyRecord,
    pub style: Option<Name>,
    roles: Roles,
    avoid: Roles,
    /// Whether it lies in a level where it opens nothing: it has `locks = 0`, or there is terrain to cross with it.
    pub is_item: bool,
    is_optional: bool,
}

/// The `locks` of a key, or the `crossings` of a terrain.
#[derive(Debug)]
struct Demand {
    key: KeyRecord,
    terrain: Option<u8>,
    count: Span<u32>,
    /// A default asks for its high end, and gives way where there is no place.
    is_default: bool,
    recipe_key: String,
}

impl KeyRules {
    /// A table for each key that a special room or a terrain names and that has none, which makes it a kept key.
    pub fn missing_tables(recipe: &Recipe) -> Result<Vec<Key>, Error> {
        let locks = recipe.special.iter().enumerate().map(|(index, special)| ("special", index, "lock", &special.lock));
        let items = recipe.terrain.iter().enumerate();
        let items = items.map(|(index, terrain)| ("terrain", index, "crossed_with", &terrain.crossed_with));
        let known: Vec<&str> = recipe.key.iter().map(|key| key.name.as_str()).collect();
        let (mut listed, mut missing) = (BTreeSet::from_iter(known.iter().copied()), Vec::new());
        for (list, index, field, name) in locks.chain(items) {
            let Some(name) = name.as_deref().filter(|name| listed.insert(name)) else { continue };
            if let Some(meant) = nearest(name, &known) {
                return Err(Error::invalid(format!("{list}[{index}].{field}"), format!("no key is named {name:?}"))
                    .with_help(format!("did you mean {meant:?}? If not, give it a [[key]] table")));
            }
            missing.push(Key { name: name.into(), ..Key::default() });
        }
        Ok(missing)
    }

    pub fn new(recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        let locks = &recipe.locks;
        let mut rules = Self {
            plain: plain_names(recipe, glossary)?,
            plain_count: locks.count.unwrap_or_default(),
            shortcuts: locks.shortcuts.unwrap_or_default(),
            one_way: locks.one_way.unwrap_or_default(),
            tables: Vec::new(),
            by_name: BTreeMap::new(),
            demands: Vec::new(),
            roles: Roles::new(&locks.roles, "locks.roles", recipe, glossary)?,
            avoid: Roles::new(&locks.avoid, "locks.avoid", recipe, glossary)?,
        };
        let named = recipe.named_keys();
        for (index, table) in recipe.key.iter().enumerate() {
            rules.add_table(index, table, named.contains(table.name.as_str()), recipe, glossary)?;
        }
        rules.add_crossings(recipe, glossary)?;
        Ok(rules)
    }

    fn add_table(
        &mut self,
        index: usize,
        table: &Key,
        is_named: bool,
        recipe: &Recipe,
        glossary: &mut Glossary,
    ) -> Result<(), Error> {
        let (name, field) = (&table.name, |field: &str| format!("key[{index}].{field}"));
        if table.count.is_some() && table.found != Found::Carried {
            return Err(Error::invalid(field("count"), format!("{name:?} is not carried, so it has no count"))
                .with_help("set locks to the number of doors that it opens, or use found = \"carried\""));
        }
        let count = table.count.filter(|_| table.kind == KeyKind::Spent);
        let key = KeyRecord { name: glossary.name(name), kind: table.kind, found: table.found, count };
        if let Some(first) = self.by_name.insert(key.name, index) {
            return Err(Error::invalid(field("name"), format!("{name:?} has two key tables"))
                .with_keys([format!("key[{first}].name")])
                .with_help("merge them"));
        }
        let locks = table.locks.unwrap_or(u32::from(!is_named).into());
        self.demands.push(Demand { key, terrain: None, count: locks, is_default: false, recipe_key: field("locks") });
        let specials = recipe.special.iter().filter(|special| special.lock.as_ref() == Some(name));
        let on_specials = specials.filter(|special| recipe.selects(special.levels)).map(|special| special.count.high);
        let is_scarce = count.is_some_and(|count| count < locks.high + on_specials.sum::<u32>());
        self.tables.push(KeyTable {
            key,
            style: table.style.as_ref().map(|style| glossary.name(style)),
            roles: Roles::new(&table.roles, &field("roles"), recipe, glossary)?,
            avoid: Roles::new(&table.avoid, &field("avoid"), recipe, glossary)?,
            is_item: table.locks.is_some_and(|locks| locks.high == 0),
            is_optional: table.found == Found::Elsewhere || is_scarce,
        });
        Ok(())
    }

    fn add_crossings(&mut self, recipe: &Recipe, glossary: &mut Glossary) -> Result<(), Error> {
        let mut seen = BTreeSet::new();
        for (index, terrain) in recipe.terrain.iter().enumerate() {
            let (name, field) = (&terrain.name, |field: &str| format!("terrain[{index}].{field}"));
            let Some(item) = &terrain.crossed_with else {
                if terrain.crossings.is_some_and(|count| count.high > 0) {
                    return Err(Error::invalid(field("crossings"), format!("nothing lets a player cross {name:?}"))
                        .with_help("name a key in crossed_with"));
                }
                continue;
            };
            let key = self.record(glossary.name(item));
            if !terrain.blocks {
                return Err(Error::invalid(field("crossed_with"), format!("anyone can cross {name:?}"))
                    .with_help("set blocks = true"));
            }
            if key.kind == KeyKind::Spent {
                return Err(Error::invalid(
                    field("crossed_with"),
                    format!("{item:?} is spent, and terrain needs a key that is kept"),
                )
                .with_help("name a kept key"));
            }
            glossary.add_recipe_terrain()?;
            if recipe.selects(terrain.levels) {
                self.tables[self.by_name[&key.name]].is_item = true;
                let is_named =
                    !seen.insert(name) || recipe.layout.doors().any(|door| door.terrain.as_ref() == Some(name));
                let count = terrain.crossings.unwrap_or(Span::new(0, u32::from(!is_named)));
                let (code, is_default) = (glossary.terrain_code(name), terrain.crossings.is_none());
                self.demands.push(Demand { key, terrain: code, count, is_default, recipe_key: field("crossings") });
            }
        }
        Ok(())
    }

    pub fn tables(&self) -> &[KeyTable] {
        &self.tables
    }

    pub fn table(&self, name: Name) -> Option<&KeyTable> {
        self.by_name.get(&name).map(|&index| &self.tables[index])
    }

    /// The key of this name, which is a plain one if it has no table.
    pub fn record(&self, name: Name) -> KeyRecord {
        self.table(name).map_or(KeyRecord::plain(name), |table| table.key)
    }

    /// Whether a player may never have this key, so that its locks must bar neither the exit nor another key.
    pub fn is_optional(&self, name: Name) -> bool {
        self.table(name).is_some_and(|table| table.is_optional)
    }

    fn roles(&self, name: Name) -> &Roles {
        self.table(name).map(|table| &table.roles).filter(|roles| roles.are_given()).unwrap_or(&self.roles)
    }

    /// Whether only rooms of some roles may hold this key.
    pub fn is_confined(&self, name: Name) -> bool {
        self.roles(name).are_given()
    }

    /// Whether rooms of some roles may not hold this key.
    pub fn is_restricted(&self, name: Name) -> bool {
        self.is_confined(name) || self.avoid.are_given() || self.table(name).is_some_and(|key| key.avoid.are_given())
    }

    /// Whether the generator may put this key in a room of this role.
    pub fn may_lie(&self, name: Name, role: Name) -> bool {
        let is_avoided =
            self.avoid.admit(role, false) || self.table(name).is_some_and(|key| key.avoid.admit(role, false));
        self.roles(name).admit(role, true) && !is_avoided
    }

    /// The recipe's keys that say where this key may lie.
    pub fn confining_keys(&self, name: Name) -> Vec<String> {
        let own = self.by_name.get(&name).map(|&index| (format!("key[{index}]"), &self.tables[index]));
        let own = own.map(|(prefix, table)| (prefix, &table.roles, &table.avoid));
        let mut keys = Vec::new();
        for (prefix, roles, avoid) in own.into_iter().chain([("locks".into(), &self.roles, &self.avoid)]) {
            keys.extend(roles.are_given().then(|| format!("{prefix}.roles")));
            keys.extend(avoid.are_given().then(|| format!("{prefix}.avoid")));
        }
        keys
    }

    /// The recipe's keys that ask for locks.
    pub fn demanding_keys(&self) -> impl Iterator<Item = String> {
        let tables = self.demands.iter().filter(|demand| demand.count.low > 0).map(|demand| demand.recipe_key.clone());
        (self.plain_count.low > 0).then(|| "locks.count".into()).into_iter().chain(tables)
    }

    /// Whether some maps may have no place for a key or a gate, although they have rooms enough.
    pub fn is_demanding(&self) -> bool {
        let is_choosy =
            |demand: &Demand| demand.terrain.is_some() || (demand.count.high > 0 && self.is_optional(demand.key.name));
        self.shortcuts.low + self.one_way.low > 0
            || self.demands.iter().any(is_choosy)
            || [&self.roles, &self.avoid]
                .into_iter()
                .chain(self.tables.iter().flat_map(|key| [&key.roles, &key.avoid]))
                .any(Roles::are_given)
    }

    /// How many locks there are with each range at one of its ends, and how many of those are optional.
    pub fn count(&self, end: impl Fn(Span<u32>) -> u32) -> (u32, u32) {
        let optional = self.demands.iter().filter(|demand| self.is_optional(demand.key.name));
        let all = end(self.plain_count) + self.demands.iter().map(|demand| end(demand.count)).sum::<u32>();
        (all, optional.map(|demand| end(demand.count)).sum())
    }

    /// The locks of one level, with `roll` choosing from each range. Those that are needed come first.
    pub fn locks(&self, mut roll: impl FnMut(Span<u32>) -> u32) -> Vec<Lock> {
        let plain = (0..roll(self.plain_count)).zip(&self.plain).map(|(index, &name)| Lock {
            key: KeyRecord::plain(name),
            terrain: None,
            is_needed: index < self.plain_count.low,
        });
        let mut locks: Vec<Lock> = plain.collect();
        for &Demand { key, terrain, count, is_default, .. } in &self.demands {
            let rolled = if is_default { count.high } else { roll(count) };
            locks.extend((0..rolled).map(|index| Lock { key, terrain, is_needed: index < count.low }));
        }
        locks.sort_by_key(|lock| !lock.is_needed);
        locks
    }

    /// The numbers of shortcuts and one-way doors for one level.
    pub fn roll_ways(&self, dice: &mut Dice) -> [u32; 2] {
        [self.shortcuts, self.one_way].map(|count| if count.high == 0 { 0 } else { dice.within(count) })
    }
}

/// The designer's names, then colours, then numbered colours, less those that a table or a graph's door has.
fn plain_names(recipe: &Recipe, glossary: &mut Glossary) -> Result<Vec<Name>, Error> {
    let mut listed = BTreeMap::new();
    for (index, name) in recipe.locks.keys.iter().enumerate() {
        let key = format!("locks.keys[{index}]");
        if let Some(first) = listed.insert(name.as_str(), index) {
            return Err(Error::invalid(key, format!("{name:?} is listed twice, but each lock has a key of its own"))
                .with_keys([format!("locks.keys[{first}]")])
                .with_help(format!("give each a name of its own, or add a [[key]] named {name:?} with locks = 2")));
        }
        if recipe.key.iter().any(|table| table.name == *name) {
            return Err(Error::invalid(key, format!("{name:?} is also a [[key]], or the key of a room or a terrain"))
                .with_help("take it out of locks.keys, and give its [[key]] table a number of locks"));
        }
    }
    let doors = recipe.layout.doors();
    let mut owned: BTreeSet<&str> = doors.clone().filter_map(|door| door.key.as_deref()).collect();
    owned.extend(recipe.key.iter().map(|table| table.name.as_str()));
    let colours = (0..).map(|index: usize| match (COLOURS[index % 8], index / 8) {
        (colour, 0) => colour.to_string(),
        (colour, round) => format!("{colour}{}", round + 1),
    });
    let names = recipe.locks.keys.iter().cloned().chain(colours.filter(|name| !listed.contains_key(name.as_str())));
    let locked = doors.filter(|door| door.kind == DoorKind::Locked).count();
    let usual = if recipe.leaves_locks_to_patterns() { COLOURS.len() } else { 0 };
    let count = locked.max(recipe.locks.count.map_or(usual, |count| count.high as usize));
    Ok(names.filter(|name| !owned.contains(name.as_str())).take(count).map(|name| glossary.name(&name)).collect())
}
