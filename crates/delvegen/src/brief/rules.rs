//! The parts of a recipe that every layout needs, prepared once.

use crate::dungeon::{Glossary, Name};
use crate::recipe::{Place, Span, limits};
use crate::rooms::{Prefabs, Shaper, Stamp};
use crate::{Error, Point, Recipe};

const MOST_TRIES: u32 = 4000;
const KEY_COLOURS: [&str; 8] = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"];

#[derive(Debug)]
pub(crate) struct Rules {
    /// Of corridors and doors.
    pub width: i32,
    pub prefabs: Prefabs,
    /// The special rooms of this level.
    pub roles: Vec<Role>,
    /// The stamps that ordinary rooms are drawn from.
    pub pool: Vec<u32>,
    pub shaper: Option<Shaper>,
    pub locks: Span<u32>,
    /// A name for each lock there can be, in the order that the keys are found.
    pub keys: Vec<Name>,
    /// A layout whose tries are dear lowers this.
    pub most_tries: u32,
    /// For messages.
    stamp_names: Vec<String>,
}

/// One `[[special]]` table.
#[derive(Debug)]
pub(crate) struct Role {
    /// Its index in the recipe.
    pub index: usize,
    pub name: Name,
    pub place: Place,
    pub count: Span<u32>,
    pub stamps: Vec<u32>,
}

impl Role {
    pub fn key(&self, field: &str) -> String {
        format!("special[{}].{field}", self.index)
    }
}

/// How many special rooms and locks a level has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Census {
    pub dead_ends: u32,
    pub farthest: u32,
    pub main_path: u32,
    pub anywhere: u32,
    pub hidden: u32,
    pub locks: u32,
}

impl Census {
    pub fn add(&mut self, place: Place, count: u32) {
        *match place {
            Place::DeadEnd => &mut self.dead_ends,
            Place::Farthest => &mut self.farthest,
            Place::MainPath => &mut self.main_path,
            Place::Anywhere => &mut self.anywhere,
            Place::Hidden => &mut self.hidden,
        } += count;
    }

    /// The rooms that must be dead ends.
    pub fn ends(self) -> u32 {
        self.dead_ends + self.farthest
    }

    /// The fewest rooms, hidden ones left out, that can hold it all.
    pub fn fewest_rooms(self) -> u32 {
        let between = self.main_path + self.anywhere;
        let lacks_approach = self.farthest > 0 && between == 0;
        let lacks_exit = self.main_path > 0 && self.ends() + self.anywhere == 0;
        (1 + self.ends() + between + u32::from(lacks_approach || lacks_exit)).max(self.locks + 1)
    }

    /// The rooms that hold it all with ease, which a default count rises to.
    pub fn ample_rooms(self) -> u32 {
        // A small floor is nearly all rim, and has space for ends; a large one is mostly inside.
        (2 * self.ends()
            + 3 * self.ends().saturating_sub(32)
            + 2 * self.main_path
            + self.anywhere
            + self.hidden / 2
            + 1)
        .max(self.locks + self.locks / 4 + 1)
    }
}

impl Rules {
    pub fn new(recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        let width = recipe.corridors.width as i32;
        let prefabs = Prefabs::compile(recipe, glossary)?;
        let mut roles = Vec::new();
        for (index, special) in recipe.special.iter().enumerate() {
            let stamps = prefabs.stamps_of(&special.prefabs, &format!("special[{index}].prefabs"))?;
            if recipe.selects(special.levels) && special.count.high > 0 {
                let name = glossary.name(&special.role);
                // Wherever a room with one door is, it is a dead end, and those are planned for.
                let has_one_door =
                    !stamps.is_empty() && stamps.iter().all(|&id| prefabs.stamps[id as usize].marks.len() == 1);
                let place =
                    if special.place == Place::Anywhere && has_one_door { Place::DeadEnd } else { special.place };
                roles.push(Role { index, name, place, count: special.count, stamps });
            }
        }
        let pool = prefabs.stamps_of(&recipe.rooms.prefabs, "rooms.prefabs")?;
        let locks = recipe.locks.count.unwrap_or_default();
        let keys = key_names(&recipe.locks.keys, locks.high as usize, glossary);
        let stamp_names = prefabs.stamps.iter().map(|stamp| glossary.text(stamp.name).into()).collect();
        let rules = Self {
            stamp_names,
            width,
            prefabs,
            roles,
            pool,
            shaper: Shaper::new(&recipe.rooms, width),
            locks,
            keys,
            most_tries: MOST_TRIES,
        };
        rules.check_roles(recipe, glossary)?;
        Ok(rules)
    }

    pub fn stamp(&self, stamp: u32) -> &Stamp {
        &self.prefabs.stamps[stamp as usize]
    }

    /// The longest side that a prefab of the pool needs.
    pub fn pool_side(&self) -> i32 {
        let footprints = self.pool.iter().map(|&stamp| self.stamp(stamp).footprint);
        footprints.map(|area| area.width.max(area.height)).max().unwrap_or(0)
    }

    /// The census with each range at one of its ends.
    pub fn census(&self, end: impl Fn(Span<u32>) -> u32) -> Census {
        let mut census = Census { locks: end(self.locks), ..Census::default() };
        self.roles.iter().for_each(|role| census.add(role.place, end(role.count)));
        census
    }

    pub fn least(&self) -> Census {
        self.census(|span| span.low)
    }

    pub fn most(&self) -> Census {
        self.census(|span| span.high)
    }

    /// The keys that ask for rooms, to name when there are too few.
    pub fn demanding_keys(&self) -> Vec<String> {
        let roles = self.roles.iter().filter(|role| role.count.low > 0).map(|role| role.key("count"));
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

    /// Refuses a prefab that `fits` in none of its orientations. `fits` is told whether it is for
    /// the pool, and `refuse` gets the prefab's size, walls left out.
    pub fn check_prefabs(
        &self,
        fits: impl Fn(&Stamp, bool) -> bool,
        refuse: impl Fn(Point, bool) -> Error,
    ) -> Result<(), Error> {
        let lists = self.roles.iter().map(|role| (&role.stamps, Some(role))).chain([(&self.pool, None)]);
        for (stamps, role) in lists {
            for turns in stamps.chunk_by(|&a, &b| self.stamp(a).name == self.stamp(b).name) {
                if !turns.iter().any(|&stamp| fits(self.stamp(stamp), role.is_none())) {
                    let size = self.stamp(turns[0]).footprint.size();
                    let (name, why) = (&self.stamp_names[turns[0] as usize], refuse(size, role.is_none()));
                    let message =
                        format!("prefab {name:?}, of {} columns and {} rows, {}", size.x, size.y, why.reason());
                    let key = role.map_or("rooms.prefabs".into(), |role| role.key("prefabs"));
                    let error = Error::no_fit([key], message).with_keys(why.keys());
                    return Err(error.with_help(why.help().unwrap_or_default()));
                }
            }
        }
        Ok(())
    }

    fn check_roles(&self, recipe: &Recipe, glossary: &Glossary) -> Result<(), Error> {
        let mut farthest = self.roles.iter().filter(|role| role.place == Place::Farthest);
        if let Some(first) = farthest.next()
            && let Some(second) = farthest.find(|role| role.name != first.name)
        {
            let [a, b] = [first, second].map(|role| glossary.text(role.name));
            let message = format!("{a:?} and {b:?} cannot both hold the exit");
            return Err(Error::no_fit([second.key("place"), first.key("place")], message)
                .with_help("place = \"dead_end\" for one of them would work"));
        }
        for role in self.roles.iter().filter(|role| role.place == Place::MainPath) {
            if let Some(&stamp) = role.stamps.iter().find(|&&stamp| self.stamp(stamp).marks.len() < 2) {
                let name = &self.stamp_names[stamp as usize];
                let message =
                    format!("prefab {name:?} has one door mark, and the main path needs a way in and a way out");
                return Err(Error::no_fit([role.key("prefabs"), role.key("place")], message)
                    .with_help("add a D to its map, or use place = \"dead_end\""));
            }
        }
        let (specials, most) =
            (self.roles.iter().map(|role| u64::from(role.count.high)).sum::<u64>(), limits::SPECIAL_ROOMS);
        if specials > most {
            return Err(Error::invalid(
                self.roles[0].key("count"),
                format!("{specials} special rooms are past the limit of {most} on a floor"),
            )
            .with_help("ask for fewer"));
        }
        self.check_count(recipe, self.least().fewest_rooms())
    }
}

/// The designer's names, then colours, then numbered colours, each once.
pub(crate) fn key_names(given: &[String], count: usize, glossary: &mut Glossary) -> Vec<Name> {
    let colours = (0..).map(|index: usize| match (KEY_COLOURS[index % 8], index / 8) {
        (colour, 0) => colour.to_string(),
        (colour, round) => format!("{colour}{}", round + 1),
    });
    let mut names = Vec::new();
    for name in given.iter().cloned().chain(colours) {
        if names.len() == count {
            break;
        }
        let name = glossary.name(&name);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
