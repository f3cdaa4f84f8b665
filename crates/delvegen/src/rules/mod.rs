//! A recipe resolved into what every layout needs, once, and one seed's roll of its ranges.

mod area;
mod brief;
mod counts;

use std::collections::BTreeMap;

use index_vec::IndexVec;

pub(crate) use self::area::{Area, holding, sides};
pub use self::brief::Brief;
pub(crate) use self::brief::Special;
pub(crate) use self::counts::Counts;
use crate::dungeon::{Glossary, Name};
use crate::ids::{PrefabId, RoleId, StampId};
use crate::recipe::{Place, Span, limits};
use crate::rooms::{Prefabs, Shaper, Stamp};
use crate::{DoorKind, Error, Recipe};

const KEY_COLOURS: [&str; 8] = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"];

#[derive(Debug)]
pub(crate) struct Rules {
    /// Of corridors and doors.
    pub width: i32,
    pub prefabs: Prefabs,
    /// The special rooms of this level.
    pub roles: IndexVec<RoleId, Role>,
    /// The prefabs that ordinary rooms are drawn from.
    pub pool: Vec<PrefabId>,
    pub shaper: Option<Shaper>,
    /// The locks in all, those of a plan's own included.
    pub locks: Span<u32>,
    /// Names for the keys that have none of their own, in the order that they are found.
    pub key_names: Vec<Name>,
}

/// One `[[special]]` table.
#[derive(Debug)]
pub(crate) struct Role {
    /// Its index in the recipe.
    pub index: usize,
    pub name: Name,
    /// Its name, for messages.
    pub text: String,
    pub place: Place,
    pub count: Span<u32>,
    pub min_depth: u32,
    pub neighbours: Option<Span<u32>>,
    pub prefabs: Vec<PrefabId>,
}

impl Role {
    pub fn key(&self, field: &str) -> String {
        format!("special[{}].{field}", self.index)
    }
}

impl Rules {
    pub fn new(recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        let width = recipe.corridors.width as i32;
        let prefabs = Prefabs::compile(recipe, glossary)?;
        let mut roles = IndexVec::new();
        for (index, special) in recipe.special.iter().enumerate() {
            let list = prefabs.named(&special.prefabs, &format!("special[{index}].prefabs"))?;
            if recipe.selects(special.levels) && special.count.high > 0 {
                // Wherever a room with one door is, it is a dead end, and those are planned for.
                let has_one_door = list.iter().map(|&prefab| prefabs.upright(prefab).marks.len()).max() == Some(1);
                let is_end = special.place == Place::Anywhere && has_one_door;
                let place = if is_end { Place::DeadEnd } else { special.place };
                let (name, text) = (glossary.name(&special.role), special.role.clone());
                roles.push(Role {
                    index,
                    name,
                    text,
                    place,
                    count: special.count,
                    min_depth: special.min_depth.unwrap_or(0),
                    neighbours: special.neighbours,
                    prefabs: list,
                });
            }
        }
        let mut pool = prefabs.named(&recipe.rooms.prefabs, "rooms.prefabs")?;
        pool.retain(|&prefab| prefabs[prefab].weight > 0.0 && recipe.rooms.prefab_share > 0.0);
        let (shaper, locks) = (Shaper::new(&recipe.rooms, width), recipe.locks.count.unwrap_or_default());
        let rules = Self { width, prefabs, roles, pool, shaper, locks, key_names: key_names(recipe, glossary)? };
        rules.check_roles(recipe)?;
        Ok(rules)
    }

    pub fn stamp(&self, stamp: StampId) -> &Stamp {
        &self.prefabs.stamps[stamp]
    }

    /// The first table whose rooms hold the exit.
    pub fn farthest(&self) -> Option<&Role> {
        self.roles.iter().find(|role| role.place == Place::Farthest)
    }

    /// The longest side that a prefab of the pool needs.
    pub fn pool_side(&self) -> i32 {
        self.pool.iter().map(|&prefab| self.prefabs.size(prefab)).map(|size| size.x.max(size.y)).max().unwrap_or(0)
    }

    /// The counts with each range at one of its ends.
    fn counts(&self, end: impl Fn(Span<u32>) -> u32) -> Counts {
        let mut counts = Counts { locks: end(self.locks), ..Counts::default() };
        self.roles.iter().for_each(|role| counts.add(role.place, end(role.count)));
        counts.depth =
            self.roles.iter().filter(|role| end(role.count) > 0).fold(0, |depth, role| depth.max(role.min_depth));
        counts
    }

    pub fn least(&self) -> Counts {
        self.counts(|span| span.low)
    }

    pub fn most(&self) -> Counts {
        self.counts(|span| span.high)
    }

    /// The special rooms that every level has, the `farthest` first, with no prefab drawn for them.
    pub fn least_specials(&self) -> Vec<Special> {
        let mut specials = Vec::new();
        for (role, &Role { place, count, .. }) in self.roles.iter_enumerated() {
            specials.extend((0..count.low).map(|_| Special { role, place, stamp: None, is_optional: false }));
        }
        specials.sort_by_key(|special| special.place != Place::Farthest);
        specials
    }

    /// The keys that ask for rooms, to name when there are too few.
    pub fn demanding_keys(&self) -> Vec<String> {
        let roles = self
            .roles
            .iter()
            .filter(|role| role.count.low > 0)
            .map(|role| role.key(if role.min_depth > 0 { "min_depth" } else { "count" }));
        roles.chain((self.locks.low > 0).then(|| "locks.count".into())).collect()
    }

    /// Refuses a `rooms.count` below `fewest`.
    pub fn check_count(&self, recipe: &Recipe, fewest: u32) -> Result<(), Error> {
        let Some(count) = recipe.rooms.count.filter(|count| count.high < fewest) else { return Ok(()) };
        let message = format!("the special rooms and locks need at least {fewest} rooms, not {count}");
        Err(Error::no_fit(["rooms.count"], message)
            .with_keys(self.demanding_keys())
            .with_help(format!("rooms.count = {} would work", self.least().ample_rooms().max(fewest))))
    }

    /// Refuses a prefab that `fits` in none of its orientations. `fits` is told the role that it is for, or none for
    /// the pool, and `refuse` gets the prefab the way it was drawn.
    pub fn check_prefabs(
        &self,
        fits: impl Fn(&Stamp, Option<&Role>) -> bool,
        refuse: impl Fn(&Stamp) -> Error,
    ) -> Result<(), Error> {
        for (list, role) in self.roles.iter().map(|role| (&role.prefabs, Some(role))).chain([(&self.pool, None)]) {
            if let Some(&prefab) = list.iter().find(|&&prefab| !self.prefabs.any(prefab, |stamp| fits(stamp, role))) {
                let (name, size) = (&self.prefabs[prefab].text, self.prefabs.size(prefab));
                let why = refuse(self.prefabs.upright(prefab));
                let message = format!("prefab {name:?}, of {} columns and {} rows, {}", size.x, size.y, why.reason());
                let key = role.map_or("rooms.prefabs".into(), |role| role.key("prefabs"));
                return Err(Error::no_fit([key], message)
                    .with_keys(why.keys())
                    .with_help(why.help().unwrap_or_default()));
            }
        }
        Ok(())
    }

    fn check_roles(&self, recipe: &Recipe) -> Result<(), Error> {
        let mut farthest = self.roles.iter().filter(|role| role.place == Place::Farthest);
        if let Some(first) = farthest.next()
            && let Some(second) = farthest.find(|role| role.name != first.name)
        {
            let message = format!("{:?} and {:?} cannot both hold the exit", first.text, second.text);
            return Err(Error::no_fit([second.key("place"), first.key("place")], message)
                .with_help("place = \"dead_end\" for one of them would work"));
        }
        for role in self.roles.iter().filter(|role| role.place == Place::MainPath) {
            if let Some(&prefab) = role.prefabs.iter().find(|&&prefab| self.prefabs.upright(prefab).marks.len() < 2) {
                let name = &self.prefabs[prefab].text;
                let message =
                    format!("prefab {name:?} has one door mark, and the main path needs a way in and a way out");
                return Err(Error::no_fit([role.key("prefabs"), role.key("place")], message)
                    .with_help("add a D to its map, or use place = \"dead_end\""));
            }
        }
        let specials: u64 = self.roles.iter().map(|role| u64::from(role.count.high)).sum();
        if specials > limits::SPECIAL_ROOMS {
            let message =
                format!("{specials} special rooms are past the limit of {} on a floor", limits::SPECIAL_ROOMS);
            return Err(Error::invalid(self.roles.raw[0].key("count"), message).with_help("ask for fewer"));
        }
        self.check_count(recipe, self.least().fewest_rooms())
    }
}

/// The designer's names, then colours, then numbered colours, less those that a graph's doors have for their own.
fn key_names(recipe: &Recipe, glossary: &mut Glossary) -> Result<Vec<Name>, Error> {
    let mut taken = BTreeMap::new();
    for (index, name) in recipe.locks.keys.iter().enumerate() {
        if let Some(first) = taken.insert(name.as_str(), index) {
            let message = format!("{name:?} is listed twice, but each lock has a key of its own");
            return Err(Error::invalid(format!("locks.keys[{index}]"), message)
                .with_keys([format!("locks.keys[{first}]")])
                .with_help(format!("give each a name of its own, such as \"{name} 1\" and \"{name} 2\"")));
        }
    }
    let doors = recipe.layout.doors();
    let locked = doors.clone().filter(|door| door.kind == DoorKind::Locked).count();
    let colours = (0..).map(|index: usize| match (KEY_COLOURS[index % 8], index / 8) {
        (colour, 0) => colour.to_string(),
        (colour, round) => format!("{colour}{}", round + 1),
    });
    let names = recipe.locks.keys.iter().cloned().chain(colours.filter(|name| !taken.contains_key(name.as_str())));
    let unowned = names.filter(|name| doors.clone().all(|door| door.key.as_ref() != Some(name)));
    let count = locked.max(recipe.locks.count.unwrap_or_default().high as usize);
    Ok(unowned.take(count).map(|name| glossary.name(&name)).collect())
}
