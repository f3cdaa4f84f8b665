//! A recipe resolved into what every layout needs, once, and one seed's roll of its ranges.

mod area;
mod brief;
mod counts;
mod keys;
mod lists;
mod regions;
mod roles;
mod specials;
mod themes;

use std::sync::{Arc, OnceLock};

use index_vec::IndexVec;

pub(crate) use self::area::{Area, holding, sides};
pub use self::brief::Brief;
pub(crate) use self::brief::Special;
pub(crate) use self::counts::Counts;
pub(crate) use self::keys::{KeyRules, Lock};
pub(crate) use self::regions::{Region, RegionBrief, RegionNames};
pub(crate) use self::roles::{Roles, has_role};
pub(crate) use self::specials::Role;
use self::themes::Themes;
use crate::dungeon::{Glossary, Name};
use crate::ids::{RegionId, RoleId, StampId};
use crate::recipe::{Place, SMALLEST_LOOP, Span, limits};
use crate::rooms::{Capacity, PrefabList, Prefabs, Shaper, Stamp, Walls};
use crate::{Error, Recipe};

#[derive(Debug)]
pub(crate) struct Rules {
    /// Of corridors and doors.
    pub width: i32,
    /// The fewest rooms around a loop.
    pub min_loop: u32,
    pub walls: Walls,
    pub prefabs: Arc<Prefabs>,
    /// The special rooms of this level.
    pub roles: IndexVec<RoleId, Role>,
    /// The prefabs that ordinary rooms are drawn from.
    pub pool: PrefabList,
    /// The share of ordinary rooms that come from the pool.
    pub pool_share: f64,
    /// Whether a room with no prefabs of its own must come from the pool, whatever its role.
    pub only_prefabs: bool,
    /// Whether the pool has rooms from an artist's files.
    pub has_art_in_pool: bool,
    /// The start room's own prefabs.
    pub start: PrefabList,
    /// The key that names them.
    pub start_key: String,
    pub pool_capacity: Capacity,
    pub start_capacity: Capacity,
    /// The pool's prefabs for each kind of room within 2 x 2 cells, and those of their stamps that can have the
    /// most doors. They are found when such a room is first met.
    pub pool_by_cells: [OnceLock<(PrefabList, Vec<StampId>)>; 16],
    pub shaper: Option<Shaper>,
    pub keys: KeyRules,
    /// The styles that closed doors are drawn from.
    pub door_styles: Vec<Name>,
    pub themes: Themes,
    pub regions: IndexVec<RegionId, Region>,
}

impl Rules {
    pub fn new(recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        let mut prefabs = Prefabs::compile(recipe, glossary)?;
        let walls = Walls::new(recipe, &prefabs);
        prefabs.stamps.iter_mut().for_each(|stamp| stamp.allow_for(walls));
        let keys = KeyRules::new(recipe, glossary)?;
        let roles = Role::all(recipe, &prefabs, &keys, glossary)?;
        let mut rules = Self { roles, ..Self::plain(recipe, Arc::new(prefabs), walls, keys, glossary)? };
        rules.has_art_in_pool = rules.pool.iter().any(|prefab| !recipe.prefab[prefab.index()].art.is_empty());
        rules.add_regions(recipe, glossary)?;
        rules.check_locks(glossary)?;
        rules.check_roles(recipe)?;
        rules.check_lists(recipe)?;
        Ok(rules)
    }

    /// With no special rooms and no regions.
    fn plain(
        recipe: &Recipe,
        prefabs: Arc<Prefabs>,
        walls: Walls,
        keys: KeyRules,
        glossary: &mut Glossary,
    ) -> Result<Self, Error> {
        let width = recipe.corridors.width as i32;
        let only_prefabs = recipe.rooms.only_prefabs;
        let pool_share = if only_prefabs { 1.0 } else { recipe.rooms.prefab_share };
        let pool = prefabs.listed(&recipe.rooms.prefabs, "rooms.prefabs")?;
        let pool = pool.only(|prefab| prefabs[prefab].weight > 0.0 && pool_share > 0.0);
        let start = lists::start(recipe, &prefabs)?;
        let [pool_capacity, start_capacity] = [&pool, &start].map(|list| Capacity::new(&prefabs, list.iter().copied()));
        let door_styles = recipe.doors.styles.iter().map(|style| glossary.name(style)).collect();
        Ok(Self {
            width,
            min_loop: recipe.corridors.min_loop.unwrap_or(SMALLEST_LOOP),
            walls,
            prefabs,
            roles: IndexVec::new(),
            has_art_in_pool: false,
            pool,
            pool_share,
            only_prefabs,
            start,
            start_key: format!("special[{}].prefabs", recipe.start_table().unwrap_or(0)),
            pool_capacity,
            start_capacity,
            pool_by_cells: Default::default(),
            shaper: Shaper::new(&recipe.rooms, width, walls),
            keys,
            door_styles,
            themes: Themes::new(recipe, glossary),
            regions: IndexVec::new(),
        })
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
        let ((locks, side_locks), shortcuts, one_way) =
            (self.keys.count(&end), end(self.keys.shortcuts), end(self.keys.one_way));
        let mut counts = Counts { locks, side_locks, shortcuts, one_way, ..Counts::default() };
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
            specials.extend((0..count.low).map(|_| Special {
                role,
                place,
                stamp: None,
                size: None,
                region: None,
                is_optional: false,
            }));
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
            .map(|role| if role.min_depth > 0 { role.depth_key() } else { role.key("count") });
        let ways = [("locks.shortcuts", self.keys.shortcuts), ("locks.one_way", self.keys.one_way)];
        let ways = ways.into_iter().filter(|(_, count)| count.low > 0).map(|(key, _)| key.into());
        roles.chain(self.keys.demanding_keys()).chain(ways).collect()
    }

    /// Refuses a `rooms.count` below `fewest`.
    pub fn check_count(&self, recipe: &Recipe, fewest: u32) -> Result<(), Error> {
        let Some(count) = recipe.rooms.count.filter(|count| count.high < fewest) else { return Ok(()) };
        let message = format!("the special rooms and locks need at least {fewest} rooms, not {count}");
        let for_regions: u32 = recipe.region.iter().map(|region| region.rooms.count.map_or(2, |own| own.high)).sum();
        let ample = self.least().ample_rooms().max(fewest) + for_regions;
        Err(Error::no_fit(["rooms.count"], message)
            .with_keys(self.demanding_keys())
            .with_help(format!("rooms.count = {ample} would work")))
    }

    /// Refuses a prefab that `fits` in none of its orientations. `fits` is told the role that it is for, or none for
    /// the pool and the start, and `refuse` gets the prefab the way it was drawn.
    pub fn check_prefabs(
        &self,
        fits: impl Fn(&Stamp, Option<&Role>) -> bool,
        refuse: impl Fn(&Stamp) -> Error,
    ) -> Result<(), Error> {
        let of_roles = self.roles.iter().map(|role| (&role.prefabs, Some(role)));
        for (list, role) in of_roles.chain([(&self.pool, None), (&self.start, None)]) {
            if let Some(&prefab) = list.iter().find(|&&prefab| !self.prefabs.any(prefab, |stamp| fits(stamp, role))) {
                let (name, size) = (&self.prefabs[prefab].text, self.prefabs.size(prefab));
                let why = refuse(self.prefabs.upright(prefab));
                let message = format!("prefab {name:?}, of {} columns and {} rows, {}", size.x, size.y, why.reason());
                let key = match role {
                    Some(role) => role.key("prefabs"),
                    None if self.pool.contains(&prefab) => "rooms.prefabs".into(),
                    None => self.start_key.clone(),
                };
                return Err(Error::no_fit([key], message)
                    .with_keys(why.keys())
                    .with_help(why.help().unwrap_or_default()));
            }
        }
        Ok(())
    }

    fn check_locks(&self, glossary: &Glossary) -> Result<(), Error> {
        for (role, key) in self.roles.iter().filter_map(|role| Some((role, role.lock?))) {
            let (name, keys) = (glossary.text(key.name), [role.key("lock"), role.key("place")]);
            if role.place == Place::Hidden {
                let message = format!("the door of {:?} is secret, so it cannot be locked too", role.text);
                return Err(Error::no_fit(keys, message).with_help("use place = \"dead_end\", or leave out the lock"));
            }
            if role.place != Place::DeadEnd && self.keys.is_optional(key.name) {
                let message = format!("a player may have no {name:?} key for {:?}, which bars the exit", role.text);
                return Err(Error::no_fit(keys, message)
                    .with_help("use place = \"dead_end\", or a key that is found here or carried for every lock"));
            }
        }
        let locks = self.most().locks;
        if locks > limits::LOCKS {
            let message = format!("{locks} locks are past the limit of {} on a floor", limits::LOCKS);
            return Err(Error::invalid("key", message).with_help("ask for fewer"));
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
            if let Some(&prefab) = role.prefabs.iter().find(|&&prefab| self.prefabs.upright(prefab).most_doors() < 2) {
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
