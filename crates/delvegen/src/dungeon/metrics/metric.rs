//! The names of the metrics.

use std::collections::BTreeSet;
use std::fmt;

use crate::recipe::nearest;
use crate::{DoorKind, Dungeon, Error, ErrorKind, Found, Recipe};

/// Shares are measured to four decimal places.
pub(super) const SHARE_UNITS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Measure {
    Rooms,
    Loops,
    DeadEnds,
    Depth,
    MainPath,
    Walk,
    LongestCorridor,
    FloorShare,
    Width,
    Height,
    HiddenRooms,
    Locks,
    Entities,
    Shortcuts,
    OneWayDoors,
    Warps,
    LongestLoop,
    OptionalRooms,
    Backtracking,
    LocksSeenFirst,
    Junctions,
    CorridorEnds,
    Role,
    Entity,
    Terrain,
}

/// The metrics that every dungeon has, in the order of [`Measure`].
const GENERAL: [(Measure, &str, &str); 22] = [
    (Measure::Rooms, "rooms", "Rooms that are not hidden"),
    (Measure::Loops, "loops", "Passages and warps beyond a spanning tree, secret ones left out"),
    (Measure::DeadEnds, "dead_ends", "Rooms with one warp, or one passage that is not secret"),
    (Measure::Depth, "depth", "Passages and warps from the start to the deepest room"),
    (Measure::MainPath, "main_path", "Rooms on the shortest way from the start to the exit, both included"),
    (Measure::Walk, "walk", "The fewest steps to the exit, fetching the keys that it needs"),
    (Measure::LongestCorridor, "longest_corridor", "Tiles between the doors of the longest passage"),
    (Measure::FloorShare, "floor_share", "The share of the map that is room floor"),
    (Measure::Width, "width", "The map's columns"),
    (Measure::Height, "height", "The map's rows"),
    (Measure::HiddenRooms, "hidden_rooms", "Rooms behind secret doors"),
    (Measure::Locks, "locks", "Locked doors and warps, and crossings"),
    (Measure::Entities, "entities", "Entities of all kinds, keys too"),
    (Measure::Shortcuts, "shortcuts", "Passages and warps that open only from the far side"),
    (Measure::OneWayDoors, "one_way_doors", "Passages and warps that only ever lead one way"),
    (Measure::Warps, "warps", "Pairs of stairs or teleporters"),
    (Measure::LongestLoop, "longest_loop", "Rooms on the longest loop that is the shortest way round for some link"),
    (Measure::OptionalRooms, "optional_rooms", "Rooms that the winning walk leaves out, hidden ones aside"),
    (Measure::Backtracking, "backtracking", "The share of the winning walk that retraces a passage or a warp"),
    (Measure::LocksSeenFirst, "locks_seen_first", "The share of the winning walk's locks that it meets without a key"),
    (Measure::Junctions, "junctions", "Passages that join three rooms or more"),
    (Measure::CorridorEnds, "corridor_ends", "Ends of corridors that lead nowhere"),
];

/// Something that can be measured in a dungeon, such as `loops` or `entity.chest`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Metric {
    pub(super) measure: Measure,
    name: String,
}

impl Metric {
    /// Every metric of a recipe's dungeons: the general ones, then its roles, entities and terrain.
    ///
    /// Give it [`Generator::recipe`](crate::Generator::recipe), which has the built-in prefabs filled in.
    pub fn of_recipe(recipe: &Recipe) -> Vec<Metric> {
        Self::list(subjects(recipe))
    }

    /// The metric of a recipe that has this name. The error for an unknown one suggests the nearest.
    pub fn named(name: &str, recipe: &Recipe) -> Result<Metric, Error> {
        Self::find(name, &Self::of_recipe(recipe)).cloned()
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it measures, in a line.
    pub fn description(&self) -> String {
        match self.measure {
            Measure::Role => format!("Rooms with the role {}", self.subject()),
            Measure::Entity => format!("Entities of the kind {}", self.subject()),
            Measure::Terrain => format!("The share of the floor that is {}", self.subject()),
            general => GENERAL[general as usize].2.into(),
        }
    }

    /// Whether it is a share from 0 to 1, and not a count.
    pub fn is_share(&self) -> bool {
        matches!(self.measure, Measure::FloorShare | Measure::Terrain | Measure::Backtracking | Measure::LocksSeenFirst)
    }

    /// Whether it walks the tiles, or plays the level.
    pub(crate) fn is_costly(&self) -> bool {
        use Measure::{Backtracking, CorridorEnds, LocksSeenFirst, LongestCorridor, OptionalRooms, Walk};
        matches!(self.measure, Walk | LongestCorridor | CorridorEnds | OptionalRooms | Backtracking | LocksSeenFirst)
    }

    /// How many units make 1.
    pub(crate) fn scale(&self) -> f64 {
        if self.is_share() { SHARE_UNITS as f64 } else { 1.0 }
    }

    pub(crate) fn value_of(&self, units: u64) -> f64 {
        units as f64 / self.scale()
    }

    /// The role, kind or terrain after the dot.
    pub(super) fn subject(&self) -> &str {
        self.name.split_once('.').map_or("", |(_, subject)| subject)
    }

    /// A game's own code may have added what the recipe does not name.
    pub(super) fn of_dungeon(dungeon: &Dungeon) -> Vec<Metric> {
        let mut subjects = subjects(dungeon.recipe());
        subjects.extend(dungeon.rooms().map(|room| (Measure::Role, room.role())));
        subjects.extend(dungeon.entities().map(|entity| (Measure::Entity, entity.kind())));
        subjects.extend(dungeon.terrain_kinds().iter().map(|kind| (Measure::Terrain, kind.name.as_str())));
        Self::list(subjects)
    }

    fn list(subjects: BTreeSet<(Measure, &str)>) -> Vec<Metric> {
        let general = GENERAL.map(|(measure, name, _)| Self { measure, name: name.into() });
        let particular = subjects.into_iter().map(|(measure, subject)| {
            let family = ["role", "entity", "terrain"][measure as usize - GENERAL.len()];
            Self { measure, name: format!("{family}.{subject}") }
        });
        general.into_iter().chain(particular).collect()
    }

    pub(crate) fn find<'a>(name: &str, known: &'a [Metric]) -> Result<&'a Metric, Error> {
        let name = name.trim();
        let plain = |text: &str| text.to_lowercase().replace(['-', ' '], "_");
        let wanted = plain(name);
        let exact = known.iter().find(|metric| metric.name.trim() == name);
        exact.or_else(|| known.iter().find(|metric| plain(&metric.name) == wanted)).ok_or_else(|| {
            let names: Vec<&str> = known.iter().map(Metric::name).collect();
            let bare = known.iter().find(|metric| !wanted.is_empty() && plain(metric.subject()) == wanted);
            let help = match bare.map(Metric::name).or_else(|| nearest(name, &names)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("the metrics of this recipe are {}", names.join(", ")),
            };
            Error::new(ErrorKind::Invalid, format!("there is no metric named {name:?}")).with_help(help)
        })
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// The roles, entity kinds and terrains that a recipe names.
fn subjects(recipe: &Recipe) -> BTreeSet<(Measure, &str)> {
    let mut roles = vec!["normal", "start"];
    let mut kinds = Vec::new();
    let mut terrains: Vec<&str> = recipe.terrain.iter().map(|terrain| terrain.name.as_str()).collect();
    let mut has_keys = recipe.locks.count.is_some_and(|count| count.high > 0);
    roles.extend(recipe.special.iter().map(|special| special.role.as_str()));
    roles.extend(recipe.layout.roles());
    has_keys |= recipe.leaves_locks_to_patterns();
    has_keys |= recipe.layout.doors().any(|door| door.kind == DoorKind::Locked || door.key.is_some());
    has_keys |= recipe.special.iter().any(|special| special.lock.is_some());
    kinds.extend(has_keys.then_some("key"));
    for key in recipe.key.iter().filter(|key| key.found == Found::Here) {
        kinds.push(key.entity.as_deref().unwrap_or(key.kind.usual_entity()));
    }
    for spawn in &recipe.spawn {
        kinds.extend(spawn.table.is_empty().then_some(spawn.kind.as_str()));
        kinds.extend(spawn.table.iter().map(|row| row.kind.as_str()));
    }
    for entry in recipe.prefab.iter().flat_map(|prefab| prefab.legend.values()) {
        kinds.extend(entry.entities());
        terrains.extend(entry.terrains());
    }
    let families = [(Measure::Role, roles), (Measure::Entity, kinds), (Measure::Terrain, terrains)];
    families.into_iter().flat_map(|(measure, names)| names.into_iter().map(move |name| (measure, name))).collect()
}
